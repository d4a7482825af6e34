"""A bad day: short outages cost time and not requests, and the health check tells the truth."""

import asyncio
import time

import pytest
from aiohttp import web
from redis import ConnectionError as RedisIsAway

from bot.sandbox.slack.limits import Fault
from core.jobs.queue import RQ_WORKERS
from core.jobs.worker import LoopWorker
from core.store.database import Database
from core.tasks import alongside
from tests.support.chat import text_of
from tests.support.script import error, never, plan, request_of, task_id, use_then_report
from tests.support.servers import RedisServer, eventually, free_port
from tests.support.world import RQ_STARTED, open_world

FOR_EVER = float("inf")


@pytest.fixture(scope="module")
async def running_world():
    """One process that sits out outages, as it does by default."""
    async with open_world() as world:
        world.listener = await world.start("up", SPADEWORK_OUTAGE_SECONDS=None)
        yield world


async def problem(world, listener, words):
    """Waits until /healthz is 503 for this cause."""

    async def is_named():
        health = await world.health(listener)
        return health["status"] == 503 and not health["ok"] and words in " ".join(health["problems"])

    await eventually(is_named)


async def healthy(world, listener):
    async def is_ok():
        return (await world.health(listener))["status"] == 200

    await eventually(is_ok)


@pytest.mark.long
async def test_a_request_that_begins_while_slack_is_down_is_answered(world):
    world.sandbox.faults.append(outage := Fault("*", "service_unavailable", status=503, times=FOR_EVER))
    chat = await world.ask("hello")
    await world.until(lambda: len(world.api_calls("users.info")) > 4)  # more than a few quick tries
    outage.times = 0
    assert "You said: hello" in text_of(await chat.answer())


async def test_the_card_says_that_the_model_is_busy_until_it_is_not(world):
    def too_many(call):
        return web.json_response({"error": {"message": "Slow down"}}, status=429)

    world.script(planner=plan("a"), task=too_many)
    chat = await world.ask("why?")
    await chat.card("Waiting, because the model")
    world.script(planner=plan("a"))
    await chat.answer()
    assert "Waiting" not in text_of(await chat.card("1 of 1 task done"))


@pytest.mark.long
async def test_a_revoked_token_is_named_and_no_request_is_given_up(world):
    world.sandbox.token_is_revoked = True
    chat = await world.ask("hello")
    await problem(world, world.listener, "SLACK_BOT_TOKEN")
    assert "token_revoked" in await world.command("status")
    for tries in range(1, 6):
        await world.until(
            lambda tries=tries: (
                sum(c.arguments["user"] == world.asker.id for c in world.api_calls("users.info")) >= tries
            )
        )
        await eventually(lambda tries=tries: world.log.count("work_postponed") >= tries)
        await world.lapse_leases()
    world.sandbox.token_is_revoked = False
    await eventually(lambda: answered_once_leases_lapse(world, chat))
    assert [post["text"] for post in chat.posts] == ["You said: hello"]
    await healthy(world, world.listener)


async def answered_once_leases_lapse(world, chat):
    if not world.calls():
        await world.lapse_leases()
    return chat.posts


async def test_a_model_that_keeps_failing_and_suspended_workers_fail_the_health_check(world):
    for failure in (error(400, code="content_filter"), error(401)):
        assert not (await world.health(world.listener))["problems"]  # one person's request is no outage
        world.script(planner=failure)
        for _ in range(3):
            await (await world.ask("hello")).answer()
    await problem(world, world.listener, "calls to the model all failed")
    world.script()
    await (await world.ask("hello")).answer()
    await healthy(world, world.listener)
    await world.database.redis.set("rq:suspended", 1)
    await problem(world, world.listener, "rq resume")
    await world.database.redis.delete("rq:suspended")
    await world.database.redis.zadd("sw:ready-since", {"T:C:1": (time.time() - 400) * 1000})
    await problem(world, world.listener, "has waited 6 min")


@pytest.mark.long
async def test_a_full_redis_is_named_running_work_finishes_and_the_mention_comes_again(world):
    world.script(planner=plan("a", tools=["gadgets"]), task=use_then_report("probe", name="slow"))
    running = await world.ask("why?")
    await world.until(lambda: world.gadgets.started)
    await world.database.redis.config_set("maxmemory", 1)
    world.sandbox.event_delivery.retry_pauses = [0] * 9
    try:
        late = asyncio.create_task(world.ask("and me?", by=world.colleague))
        await problem(world, world.listener, "Redis is full")
        assert "Redis is full" in await world.command("status")
        world.gadgets.gates["slow"].set()
        assert "The answer." in text_of(await running.answer())
        await world.until(lambda: any("can't store" in note["text"] for note in world.workspace.ephemerals))
    finally:
        await world.database.redis.config_set("maxmemory", 0)
    assert "The answer." in text_of(await (await late).answer())
    await world.database.redis.delete(RQ_STARTED)  # RQ could not close its job, and would list it for 90 s


async def test_blocking_tools_and_a_tools_own_error_class_trouble_nobody_else(world):
    calls = {"block": use_then_report("block", name="slow"), "other": use_then_report("fussy")}
    world.script(
        planner=lambda call: plan(request_of(call), tools=["gadgets"]),
        task=lambda call: calls[task_id(call)],
    )
    blocked = [await world.ask("block") for _ in range(12)]
    await world.until(lambda: len(world.gadgets.started) == 12)
    [worker] = await world.database.redis.smembers("rq:workers:spadework")
    beat = await world.database.redis.hget(worker, "last_heartbeat")
    await (await world.ask("other")).answer()
    assert "Error: No ticket 7." in world.calls("answer")[0].text

    async def has_beaten():
        return await world.database.redis.hget(worker, "last_heartbeat") != beat

    await eventually(has_beaten)
    world.gadgets.gates["slow"].set()
    for chat in blocked:
        await chat.answer()


async def test_the_card_says_when_redis_is_away(world):
    world.script(planner=plan("a"), task=never)
    chat = await world.ask("why?")
    await chat.card("Check a")
    await world.redis.kill()
    await chat.card("Waiting, because Redis is not answering")
    await world.redis.start()
    await world.until(lambda: "Waiting" not in text_of(chat.cards[0]))


@pytest.mark.long
async def test_twenty_connections_are_enough_for_bursts(bare):
    await bare.database.redis.config_set("maxclients", 20)
    listener, _ = await bare.start_all("serve", "worker")
    for _ in range(5):
        chats = await asyncio.gather(*(bare.ask("hello") for _ in range(40)))
        for chat in chats:
            await chat.answer()
    assert (await bare.database.redis.info("stats"))["rejected_connections"] == 0
    await healthy(bare, listener)


@pytest.mark.long
async def test_after_a_failover_under_load_every_conversation_gets_one_answer(bare):
    world, ports = bare, [free_port(), free_port()]
    (world.folder / "replica").mkdir()
    replica = RedisServer(world.folder / "replica", "--bind", "127.0.0.1", "--port", str(ports[1]))
    await replica.start()
    primary, promoted = world.database, Database(replica.url, patience=5)
    try:
        await primary.redis.config_set("bind", "127.0.0.1", "port", ports[0], "repl-diskless-sync-delay", 0)
        await promoted.redis.replicaof("127.0.0.1", ports[0])

        async def is_in_step():
            return (await primary.redis.info("replication")).get("slave0", {}).get("state") == "online"

        await eventually(is_in_step)
        # The link stands for a host's endpoint, which follows the primary. Open connections do not.
        (endpoint := world.folder / "endpoint").symlink_to(world.folder / "r.sock")
        process = await world.start("up", REDIS_URL=f"unix://{endpoint}")
        world.sandbox.event_delivery.retry_pauses = [0.1] * 9
        world.script(planner=plan("a", "b", tools=["gadgets"]), task=use_then_report("probe", name="slow"))
        chats = list(await asyncio.gather(*(world.ask("before") for _ in range(15))))
        await world.until(lambda: len(world.gadgets.started) == 30)

        world.gadgets.gates["slow"].set()
        during = asyncio.gather(*(world.ask("during") for _ in range(15)))
        await primary.redis.execute_command("FAILOVER")

        async def has_failed_over():
            return (await promoted.redis.info("replication"))["role"] == "master"

        await eventually(has_failed_over)
        (moved := world.folder / "moved").symlink_to(replica.folder / "r.sock")
        moved.replace(endpoint)
        world.database = promoted
        chats += [*await during, await world.ask("after")]
        for chat in chats:
            await chat.answer()
        await world.idle()
        assert [[post["text"] for post in chat.posts] for chat in chats] == [["The answer."]] * 31
        assert (await primary.redis.info("replication"))["role"] == "slave" and process.returncode is None
        await healthy(world, process)
    finally:
        await world.stop()
        await promoted.close()
        await replica.kill()


@pytest.mark.long
async def test_up_warns_of_a_redis_that_evicts_and_works_without_info(bare):
    await bare.database.redis.config_set("maxmemory-policy", "allkeys-lru")
    await bare.stop(await bare.start("up"))
    assert "discards accepted requests" in bare.log
    acl = "ACL SETUSER bot on >a-password ~sw:* ~rq:* &rq:* +@all -@dangerous"
    await bare.database.redis.execute_command(*acl.split())
    await bare.start("up", REDIS_URL=bare.redis.url.replace("://", "://bot:a-password@"))
    assert "You said: hello" in text_of(await (await bare.ask("hello")).answer())
    await bare.idle()
    assert "bookkeeping_failed" not in bare.log and "heartbeat_failed" not in bare.log


async def test_a_worker_that_could_not_register_at_its_start_shows_as_alive(bare, monkeypatch):
    def redis_is_away(worker):
        raise RedisIsAway

    monkeypatch.setattr(LoopWorker, "register_birth", redis_is_away)
    async with alongside(LoopWorker(bare.redis.url, 1, work=None).serve()):
        await eventually(lambda: bare.database.redis.scard(RQ_WORKERS), timeout=10)
