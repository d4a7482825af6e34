"""What a released version stored must open whole. Each format version has a fixture; never edit one."""

import json

import pytest
from pydantic import TypeAdapter

from bot.slack.thread import Thread
from bot.store import edits, inbox, interactions, outbox, policy, runs, usage
from bot.store.audit import AuditEntry
from bot.store.forms import Form
from bot.store.traces import PricedEvent
from core.planexec.state import ENTRY
from core.records import UnreadableRecord, parse
from tests.support.chat import Chat, text_of
from tests.support.script import FILLED, FINALIZE, reply, request_of, use_then_report
from tests.support.world import ROOT

FIXTURES = sorted((ROOT / "tests/fixtures").glob("format-*.json"))
THREAD = Thread.from_id("T:C:1")
RECORDS = {
    "sw:log:": ENTRY,
    ":inbox": inbox.Item,
    ":outbox": outbox.Post,
    ":forms": Form,
    "sw:run:": runs.RunRecord,
    "sw:trace:": PricedEvent,
    "sw:edit:": edits.Edit,
    "sw:errand:": interactions.Interaction,
    "sw:policy": policy.Policy,
    "sw:audit": AuditEntry,
}


def holds_all_of(new, old):
    """Under the same names, so that an older process can still read what a newer one stores."""
    if isinstance(old, dict):
        return all(name in new and holds_all_of(new[name], value) for name, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.fixture(params=FIXTURES, ids=lambda path: path.stem)
def stored(request):
    return json.loads(request.param.read_text())


@pytest.mark.parametrize("kind", RECORDS)
def test_every_kind_of_record_opens_and_an_unknown_version_is_refused(stored, kind):
    adapter = RECORDS[kind] if RECORDS[kind] is ENTRY else TypeAdapter(RECORDS[kind])
    records = [
        value.encode("latin-1")
        for key, values in stored["redis"].items()
        if kind in key
        for value in values
        if value.startswith('{"v"')
    ]
    assert records
    for raw in records:
        record = parse(adapter, raw, thread=THREAD)
        assert holds_all_of(json.loads(record.model_dump_json()), json.loads(raw))
        with pytest.raises(UnreadableRecord, match="format version 99"):
            parse(adapter, json.dumps({**json.loads(raw), "v": 99}), thread=THREAD)
        with pytest.raises(UnreadableRecord, match="damaged"):
            parse(adapter, raw[:-5])


async def test_stored_work_of_every_kind_is_carried_on(bare, stored):
    world = bare
    world.channel.messages |= {message["ts"]: message for message in stored["slack"]}
    for key, (command, *values) in stored["redis"].items():
        await world.database.redis.execute_command(
            command, key, *(value.encode("latin-1") for value in values)
        )
    await world.lapse_leases()
    for interaction in await world.database.redis.zrange(interactions.DUE, 0, -1):
        await world.database.redis.zadd(interactions.DUE, {interaction: 0})
    assert (await usage.totals(world.database, usage.OVERALL, [stored["day"]])).calls > 10
    world.gadgets.gates["slow"].set()
    world.script(
        planner=lambda call: reply("Dequeued.") if request_of(call) == "queued" else FINALIZE,
        task=use_then_report("probe", name="again"),
    )
    await world.start("up")

    chats = {name: Chat(world, world.channel, root) for name, root in stored["threads"].items()}
    await chats["form"].click(chats["form"].posts[-1], "Submit", FILLED)
    await chats["approval"].click(chats["approval"].posts[-1], "Approve")
    turns = {"form": 3, "approval": 2, "running": 1, "outbox": 1, "queued": 1}
    said = [text_of(await chats[name].answer(number)).split("\n")[0] for name, number in turns.items()]
    await world.idle()
    assert said == ["The answer."] * 3 + ["Unsent answer.", "Dequeued."]
    assert world.gadgets.tickets == ["Stored"] and world.gadgets.started == ["slow"]
    assert any(
        "finding-a" in call.text and "Antarctica" in call.text and "Name the region." in call.system
        for call in world.calls()
    )
    assert any("EU only" in call.text for call in world.calls("task"))
    assert any(note["text"] == "The answer." for note in world.workspace.ephemerals)
