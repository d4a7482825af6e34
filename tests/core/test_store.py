"""Leases, fencing and scheduling, on a real Redis."""

import asyncio
import itertools
import signal

import pytest
from redis import ConnectionError as RedisIsAway
from redis import ResponseError
from redis import TimeoutError as RedisTimeout

from bot.store import audit, edits, policy
from bot.views.blocks import notice
from core.jobs.queue import WorkQueue
from core.store import batching
from core.store.database import Database, pack
from core.store.lease import LeaseLost
from core.store.once import write_once
from core.store.rates import Rate
from tests.support.world import RQ_QUEUE


@pytest.fixture
def schedule(bare):
    return WorkQueue(bare.database, "any.function")


async def add(schedule, conversation, person="p", item="1"):
    return await schedule.accept(conversation, person, item, "{}", once=f"{conversation}/{item}")


async def test_only_one_of_many_claims_wins_and_work_left_at_release_is_requeued(schedule):
    assert [await add(schedule, "c") for _ in range(2)] == ["accepted", "duplicate"]
    [lease] = filter(None, await asyncio.gather(*(schedule.claim() for _ in range(20))))
    await add(schedule, "c", item="2")
    assert await schedule.claim() is None
    await schedule.release(lease)
    assert (await schedule.claim()).conversation_id == "c"


async def test_a_superseded_lease_can_neither_write_nor_release(bare, schedule):
    await add(schedule, "c")
    old = await schedule.claim()
    await bare.lapse_leases()
    await schedule.recover(1)
    new = await schedule.claim()
    with pytest.raises(LeaseLost):
        await old.write(("SET", "sw:mark", "old"))
    await schedule.release(old)
    await new.write(("APPEND", "sw:mark", "new"))
    assert (await bare.database.redis.get("sw:mark"), new.crashes) == ("new", 1)


async def test_a_write_sent_twice_counts_once_and_one_after_a_gap_is_refused(bare, schedule):
    await add(schedule, "c")
    lease = await schedule.claim()
    results = [
        await bare.database.script("fenced_write", "c", lease.token, number, pack([("INCR", "sw:n")]), 1)
        for number in (1, 1, 3)
    ]
    assert (results, await bare.database.redis.get("sw:n")) == ([1, 1, -1], "1")


async def test_people_take_turns_and_lost_jobs_are_made_again(bare, schedule):
    for person, count in (("a", 4), ("b", 2)):
        for number in range(count):
            await add(schedule, f"{person}{number}", person)
    await bare.database.redis.delete(RQ_QUEUE)
    await schedule.recover(50)
    assert await bare.database.redis.llen(RQ_QUEUE) == 6
    assert [(await schedule.claim()).conversation_id for _ in range(6)] == [
        "a0",
        "b0",
        "a1",
        "b1",
        "a2",
        "a3",
    ]


async def test_edits_coalesce_take_turns_put_last_states_first_and_keep_to_the_budget(bare):
    database, budget = bare.database, Rate("test", per_minute=1, burst=4)

    async def put(ts, text, last=False):
        await database.write(*edits.put("C1", ts, notice(text), last=last))

    for ts, text in (("1", "a1"), ("2", "b1"), ("1", "a2")):
        await put(ts, text)
    await put("3", "c-last", last=True)
    sent = []
    while taken := await edits.take(database, budget):
        sent.append(taken.edit.content.text)
        if taken.edit.ts == "1":
            await put("1", f"a{len(sent) + 1}")  # a busy run changes again while it is sent
        await edits.finish(database, taken, settled=True)
    assert sent == ["c-last", "a2", "b1", "a3"]
    assert await database.redis.zrange(edits.DUE, 0, -1) == ["C1:1"]


async def test_a_redis_call_never_swallows_a_cancellation(bare):
    """A swallowed one leaves a finished turn waiting for its helpers, so that it never answers."""

    async def read_a_while():
        for _ in range(100):
            await bare.database.redis.get("a")

    for head_start in range(1, 30):
        task = asyncio.create_task(read_a_while())
        for _ in range(head_start):
            await asyncio.sleep(0)
        task.cancel()
        with pytest.raises(asyncio.CancelledError):
            await task


async def test_commands_sent_together_keep_their_own_replies_and_errors(bare):
    redis = bare.database.redis
    await redis.set("word", "text")
    await redis.config_resetstat()
    unwanted = redis.submit("SET", "unwanted", 1)
    commands = [redis.submit("INCR", "word" if number == 50 else "count") for number in range(101)]
    unwanted.cancel()
    replies = await asyncio.gather(*commands, return_exceptions=True)
    assert isinstance(replies.pop(50), ResponseError) and replies == list(range(1, 101))
    assert (await redis.info("stats"))["total_reads_processed"] < 10
    assert not await redis.exists("unwanted")


async def test_a_frozen_redis_fails_every_waiting_command_at_the_deadline(bare):
    database = Database(bare.redis.url, patience=0)
    await database.redis.ping()
    bare.redis.process.send_signal(signal.SIGSTOP)
    replies = await asyncio.gather(*(database.redis.get("a") for _ in range(3)), return_exceptions=True)
    bare.redis.process.send_signal(signal.SIGCONT)
    assert [type(reply) for reply in replies] == [RedisTimeout] * 3
    assert await database.redis.echo("mine") == "mine"
    await database.close()


async def test_a_restart_is_waited_for_except_by_a_command_that_was_cancelled(bare):
    redis = bare.database.redis
    await bare.redis.kill()
    unwanted, wanted = redis.submit("SET", "unwanted", 1), redis.submit("SET", "wanted", 1)
    with pytest.raises(UnicodeEncodeError):
        await redis.get("\ud83d")
    await asyncio.wait([wanted], timeout=0.1)  # the batch has left, and found nobody there
    unwanted.cancel()
    await bare.redis.start()
    assert await wanted and await redis.keys("*wanted") == ["wanted"]


async def test_any_text_reaches_redis_unchanged_through_a_script(bare):
    text = 'nul \0 quote " slash \\u0041 \u2028 é 👀 \r\n' * 1000
    await bare.database.write(("SET", "text", text), ("ZADD", "times", 1798207838.100568, "a"))
    stored = await bare.database.read(("GET", "text"), ("ZSCORE", "times", "a"))
    assert stored == [text, 1798207838.100568]


async def test_a_batch_that_is_sent_again_has_one_effect_and_gets_the_same_replies(
    bare, schedule, monkeypatch
):
    database, parse, replies = bare.database, bare.database.redis.parse_response, itertools.count()

    async def lose_every_other_reply(*arguments, **options):
        reply = await parse(*arguments, **options)
        if next(replies) % 2 == 0:
            raise RedisIsAway
        return reply

    monkeypatch.setattr(batching, "_RETRY_PAUSE", 0)
    monkeypatch.setattr(database.redis, "parse_response", lose_every_other_reply)
    assert await add(schedule, "c") == "accepted" and await write_once(database, "vote", ("INCR", "sw:n"))
    await database.write(("INCR", "sw:n"))
    await policy.change(database, "U1", "paused", lambda rules: setattr(rules, "paused", True))
    assert await database.redis.get("sw:n") == "2" and len(await audit.latest(database, 9)) == 1
    assert await add(schedule, "c") == "duplicate" and not await write_once(database, "vote")
