"""Processes that die, freeze, stop and restart."""

import asyncio
import re
import signal

import psutil
import pytest
from redis import Redis
from rq import Queue
from rq.serializers import JSONSerializer

from bot.sandbox.model.calls import Say
from bot.sandbox.slack.limits import Fault
from bot.store import interactions, runs, traces, usage
from core.jobs.queue import QUEUE_NAME
from tests.support.chat import Chat, text_of
from tests.support.script import (
    FILLED,
    FINALIZE,
    QUESTION,
    never,
    plan,
    reply,
    task_id,
    tasks,
    use,
    use_then_report,
)
from tests.support.servers import eventually
from tests.support.world import RQ_STARTED


async def ask_and_block(world):
    """One task finishes, and the other is left inside a tool call."""
    world.script(
        planner=plan("quick", "slow", tools=["gadgets"]),
        task=lambda call: use_then_report("probe", name=task_id(call)),
    )
    chat = await world.ask("why?")
    await world.until(lambda: "slow" in world.gadgets.started)
    await chat.card("✅")
    return chat


async def finishes_once(world, chat):
    world.gadgets.gates["slow"].set()
    await chat.answer()
    await chat.card("Finished in")
    await world.idle()
    assert (len(chat.cards), [post["text"] for post in chat.posts]) == (1, ["The answer."])
    assert (len(world.calls()), world.gadgets.started.count("quick")) == (7, 1)


async def test_a_lone_restarted_worker_goes_on_after_kill_9(bare):
    listener, worker = await bare.start_all("serve", "worker")
    chat = await ask_and_block(bare)
    await bare.stop(listener, worker)
    await bare.start("worker")
    await finishes_once(bare, chat)


async def test_sigterm_hands_work_over_without_waiting_for_the_lease(bare):
    _, first = await bare.start_all("serve", "worker")
    chat = await ask_and_block(bare)
    await bare.start("worker")
    await bare.stop(first, how=signal.SIGTERM)
    await finishes_once(bare, chat)
    assert first.returncode == 0 and "conversations_recovered" not in bare.log


@pytest.mark.long
async def test_a_worker_that_froze_and_wakes_writes_and_posts_nothing(bare):
    _, frozen = await bare.start_all("serve", "worker")
    chat = await ask_and_block(bare)
    frozen.send_signal(signal.SIGSTOP)
    await bare.start("worker")
    await bare.lapse_leases()
    await finishes_once(bare, chat)
    stored, calls = await bare.database.redis.lrange(traces.key(chat.run_id), 0, -1), len(bare.sandbox.calls)

    frozen.send_signal(signal.SIGCONT)
    await eventually(lambda: "lease_lost" in bare.log)
    await bare.stop(frozen, how=signal.SIGTERM)
    assert await bare.database.redis.lrange(traces.key(chat.run_id), 0, -1) == stored
    since_waking = [call for call in list(bare.sandbox.calls)[calls:] if call.method.startswith("chat.")]
    # If it froze in the middle of an edit, it paints the card's last state once more.
    assert all(call.method == "chat.update" for call in since_waking)
    await chat.card("Finished in")


async def test_a_post_that_a_frozen_worker_had_on_its_way_is_taken_back(bare):
    _, frozen = await bare.start_all("serve", "worker")
    bare.sandbox.faults.append(late := Fault("chat.postMessage", hold=asyncio.Event()))
    chat = await bare.ask("hello")
    await bare.until(lambda: late.hits)
    frozen.send_signal(signal.SIGSTOP)
    await bare.lapse_leases()
    await bare.start("worker")
    await chat.answer()
    late.hold.set()
    await chat.answer(2)
    frozen.send_signal(signal.SIGCONT)
    await bare.until(lambda: len(chat.posts) == 1)


async def test_death_between_posting_and_recording_gives_no_second_answer(bare):
    _, worker = await bare.start_all("serve", "worker")
    bare.sandbox.faults.append(Fault("chat.postMessage", applied=True, hold=asyncio.Event()))
    chat = await bare.ask("hello")
    await chat.answer()
    await eventually(lambda: bare.database.redis.exists(RQ_STARTED))
    await bare.stop(worker)
    await bare.lapse_leases()
    await bare.start("worker")
    await bare.idle()

    # RQ now finds the dead worker's job abandoned, and someone requeues it.
    queue = Queue(QUEUE_NAME, Redis.from_url(bare.redis.url), serializer=JSONSerializer)
    queue.started_job_registry.cleanup(timestamp=2**32)
    abandoned = min(queue.failed_job_registry.get_job_ids())
    queue.failed_job_registry.requeue(abandoned)
    await eventually(lambda: queue.fetch_job(abandoned) is None)
    assert (len(chat.posts), len(bare.calls())) == (1, 1)


@pytest.mark.long
async def test_a_redis_restart_is_ridden_out_and_nothing_is_acked_meanwhile(bare):
    listener, _ = await bare.start_all("serve", "worker")
    chat = await ask_and_block(bare)
    await bare.redis.kill()
    message = bare.asker.write(bare.channel, "@Spadework during the outage")
    event = bare.sandbox.wrap(bare.sandbox.events_for(bare.channel, message)[0])
    assert await bare.sandbox.event_delivery.deliver("events_api", event) is None
    assert "can't reach Redis" in await bare.command("status")
    assert (await bare.health(listener)).items() >= {"redis": False, "status": 503}.items()

    await bare.redis.start()
    await finishes_once(bare, chat)
    assert await bare.sandbox.event_delivery.deliver("events_api", event, attempt=1)
    await Chat(bare, bare.channel, message["ts"]).answer()


async def test_a_form_outlives_a_restart_of_everything(bare):
    bare.script(planner=[tasks("a"), QUESTION, FINALIZE, reply("Follow-up.")])
    await bare.start_all("serve", "worker")
    chat = await bare.ask("why?")
    form = await chat.answer()
    await bare.idle()
    await bare.stop()
    await bare.redis.kill()
    await bare.redis.start()
    for key in await bare.database.redis.keys("sw:*"):  # a week goes by
        if 0 <= await bare.database.redis.ttl(key) <= 7 * 86_400:
            await bare.database.redis.delete(key)

    await bare.start_all("serve", "worker")
    await chat.click(form, "Submit", FILLED)
    assert "The answer." in text_of(await chat.answer(2))
    await chat.say("and?")
    await chat.answer(3)
    assert "finding-a" in bare.calls()[-1].text and "Antarctica" in bare.calls()[-1].text
    assert (len(bare.calls("task")), len(bare.calls("answer"))) == (1, 1)


async def test_a_write_cut_off_by_a_crash_is_reported_and_not_repeated(bare):
    bare.script(planner=plan("a", tools=["gadgets"]), task=use_then_report("ticket", title="slow"))
    _, worker = await bare.start_all("serve", "worker")
    chat = await bare.ask("file it")
    await chat.click(await chat.answer(), "Approve")
    await bare.until(lambda: bare.gadgets.tickets)
    await bare.stop(worker)
    await bare.lapse_leases()
    await bare.start("worker")
    assert "can't tell whether ticket went through" in text_of(await chat.answer(2))
    assert bare.gadgets.tickets == ["slow"] and "not confirmed" in await bare.command("audit")


async def test_a_run_that_keeps_killing_its_worker_is_given_up(bare):
    await bare.start("serve")
    chat = await bare.ask("poison")
    async with bare.bot() as bot:
        for _ in range(3):
            await eventually(bot.queue.claim)  # and dies
            await bare.lapse_leases()
    await bare.start("worker")
    assert "its worker kept dying" in text_of(await chat.answer())
    await chat.click(chat.posts[0], "Retry")
    assert "You said: poison" in text_of(await chat.answer(2))


async def two_runs_on_their_last_try(world):
    """Returns their worker, the thread that it let go first, and the one that waits."""
    world.script(
        planner=plan("a", tools=["gadgets"]),
        task=lambda call: use_then_report("probe", name=re.search(r"slow-\w+", call.text)[0]),
    )
    _, worker = await world.start_all("serve", "worker")
    chats = {name: await world.ask(name) for name in ("slow-one", "slow-two")}
    await world.until(lambda: len(world.gadgets.started) == 2)
    metas, redis = await world.database.redis.keys("sw:c:*:meta"), world.database.redis
    await world.stop(worker)
    for key in metas:
        await redis.hset(key, "crashes", 1)  # as if a worker had died before this one
    for run in await runs.latest(world.database, runs.RUNNING, 2):
        await world.database.write(*runs.save(run.model_copy(update={"attempts": 2}), 60))
    await world.lapse_leases()
    worker = await world.start("worker")

    async def one_runs_and_one_waits():
        crashes = sorted([await redis.hget(key, "crashes") for key in metas])
        return len(world.gadgets.started) == 3 and crashes == ["1", "2"]

    await eventually(one_runs_and_one_waits)
    return worker, chats.pop(world.gadgets.started[-1]), *chats.values()


async def test_a_run_that_only_shared_the_dying_workers_is_not_given_up(bare):
    worker, culprit, bystander = await two_runs_on_their_last_try(bare)
    await bare.stop(worker)
    await bare.lapse_leases()
    for gate in bare.gadgets.gates.values():
        gate.set()
    await bare.start("worker")
    assert "its worker kept dying" in text_of(await culprit.answer())
    assert (await bystander.answer())["text"] == "The answer."


async def test_a_run_that_waits_for_its_last_try_can_be_stopped(bare):
    _, _, waiting = await two_runs_on_their_last_try(bare)
    await waiting.say("stop")
    assert "Stopped by" in text_of(await waiting.answer(timeout=20))
    assert len(bare.gadgets.started) == 3


async def test_a_side_question_outlives_its_listener(bare):
    listener, _ = await bare.start_all("serve", "worker")
    chat = await ask_and_block(bare)
    bare.model.brain.roles["answer"] = [never, "On the side."]
    await chat.say("btw, anything yet?")
    await bare.until(lambda: bare.calls("answer"))
    await bare.stop(listener)
    [interaction] = await bare.database.redis.zrange(interactions.DUE, 0, -1)
    assert "On the side." in text_of(
        await bare.note_after(bare.asker, bare.database.redis.zadd(interactions.DUE, {interaction: 0}))
    )


async def test_a_tool_that_swallows_cancellation_meets_its_deadline_and_cannot_block_exit(bare):
    bare.script(planner=plan("a", tools=["gadgets"]), task=[use("stubborn"), "gave up"])
    process = await bare.start("up", SPADEWORK_TOOL_TIMEOUT="0.2")
    await (await bare.ask("why?")).answer()
    assert "did not finish within 0.2 s" in bare.calls("task")[1].text
    await bare.stop(process, how=signal.SIGTERM)
    assert process.returncode == 0


@pytest.mark.parametrize("victim", ["redis", "up"])
@pytest.mark.long
async def test_up_notices_a_death_and_leaves_no_orphan(bare, victim):
    own = {"REDIS_URL": None, "SPADEWORK_DATA_DIR": str(bare.folder / "data")}
    bare.script(planner=[QUESTION, reply("Still here.")])
    process = await bare.start("up", **own)
    chat = await bare.ask("why?")
    form = await chat.answer()
    family = psutil.Process(process.pid).children(recursive=True)
    [redis] = psutil.Process(process.pid).children()
    (redis if victim == "redis" else process).send_signal(signal.SIGKILL)
    await process.wait()
    await eventually(
        lambda: all(not each.is_running() or each.status() == psutil.STATUS_ZOMBIE for each in family)
    )
    if victim == "redis":
        assert process.returncode == 1 and "its private Redis died" in bare.log

    await bare.start("up", **own)
    await chat.click(form, "Submit", FILLED)
    assert "Still here." in text_of(await chat.answer(2))


async def test_calls_that_die_with_their_worker_or_break_off_are_counted(bare):
    _, worker = await bare.start_all("serve", "worker")
    bare.script(planner=plan("a", "b"), task=never)
    chat = await bare.ask("why?")
    await bare.until(lambda: len(bare.calls("task")) == 2)
    await bare.stop(worker)
    bare.script(planner=plan("a", "b"), answer=[Say("Half an answer", breaks_off=True), "The answer."])
    await bare.lapse_leases()
    await bare.start("worker")
    await chat.answer()
    await bare.idle()

    counted = await usage.totals(bare.database, usage.OVERALL, usage.last_days(2))
    events = [each.event for each in await traces.load(bare.database, chat.run_id)]
    assert counted.calls == len(bare.calls()) == 8
    assert sum(each.estimated and each.usage.input_tokens > 100 for each in events) == 3
