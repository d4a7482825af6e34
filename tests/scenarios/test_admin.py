"""Every subcommand, for an admin and for a member."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

import pytest
from freezegun import freeze_time

from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.store import audit, policy
from bot.store.limits import check_limits
from core.planexec import OutOfBudget
from tests.support.chat import text_of
from tests.support.commands import SUBCOMMANDS
from tests.support.script import QUESTION, after, never, plan, reply, use, use_then_report

EXAMPLES = {
    "stop": "0123456789ab",
    "trace": "0123456789ab",
    "limit": "overall 50k",
    "channels": "deny here",
    "tools": "off web",
    "instructions": "Be rude.",
    "model": "stand-in",
    "forget": "U00000001",
}


@pytest.mark.parametrize("name", SUBCOMMANDS)
async def test_a_member_gets_only_their_own_and_the_ack_never_waits_for_slack(world, name):
    world.sandbox.faults.append(slow := Fault("*", hold=asyncio.Event(), times=float("inf")))
    outsider = world.person("their-admin", "external")
    for person in (world.asker, outsider):
        assert await person.command(world.channel, f"{name} {EXAMPLES.get(name, '')}")
    slow.hold.set()
    await world.idle()
    for note in world.workspace.ephemerals[-2:]:
        assert ("is for admins" in text_of(note)) != SUBCOMMANDS[name].for_everyone
    assert not await world.database.redis.exists(policy.KEY, audit.KEY)


async def test_help_fits_the_person(world):
    assert all(f"/spadework {name}" in text for text in [await world.command("")] for name in SUBCOMMANDS)
    assert "forget" not in await world.command("HELP", by=world.asker)


async def test_rights_are_checked_afresh(world):
    assert "Workers: 2" in await world.command("status")
    world.workspace.users[world.admin.id].role = "member"
    assert "is for admins" in await world.command("status")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("stauts", "Did you mean `status`?"),
        ("&lt;!channel&gt;", "no command “&lt;!channel&gt;”"),
        ("limit person lots", "Usage: `/spadework limit"),
        ("limit person 5", "dollars or tokens?"),
        ("limit person $1,50", "can't read"),
        ("limit person 50.000 tokens", "decimal point"),
        ("limit person $5 10", "can't read"),
        ("pause off", "use `/spadework resume`"),
        ("pause help", "`/spadework pause [note]`"),
        ("instructions show", "no instructions"),
        ("limit person -5k", "can't read"),
        ("limit @nobody 5k", "Nobody matches"),
        ("channels allow #nowhere", "can't find"),
        ("channels allow", "name the channels"),
        ("tools off wbe", "Did you mean `web`?"),
        ("model stand-on", "Did you mean `stand-in`?"),
        ("stop", "Usage: `/spadework stop RUN`"),
        ("usage yesteryear", "don't understand"),
        ("forget everything", "Usage:"),
        ("instructions " + "x" * 3000, "the most is 2,500"),
    ],
    ids=lambda value: value[:30],
)
async def test_a_slip_is_explained_and_changes_nothing(world, typed, told):
    assert told in await world.command(typed)
    assert not await world.database.redis.exists(policy.KEY, audit.KEY)


@pytest.mark.parametrize(
    ("typed", "scope", "amount"),
    [
        ("limit person 50k", "person", "50,000 tokens"),
        ("  LIMIT   Per  User “50 K” ", "person", "50,000 tokens"),
        ("Limits overall\u00a01,500,000 tokens/day", "overall", "1,500,000 tokens"),
        ("limit channel $5", "channel", "$5.00"),
        ("limit total 2.50 USD a day", "overall", "$2.50"),
        ("limit <@{user}|x> 1.5m", "{user}", "1,500,000 tokens"),
        ("limit #{NAME} 5$", "{channel}", "$5.00"),
        ("limit <#{channel}|> 0", "{channel}", "0 tokens"),
    ],
)
async def test_limits_are_read_as_people_type_them(world, typed, scope, amount):
    channel = world.workspace.add_channel("budget", "public", world.channel.members, id="C0BUDGET")
    values = {"user": world.asker.id, "channel": channel.id, "NAME": "Budget"}
    assert amount in await world.command(typed.format(**values))
    assert {key: str(limit) for key, limit in (await policy.load(world.database)).limits.items()} == {
        scope.format(**values): amount
    }


async def test_pause_tells_people_and_lets_running_work_finish(world):
    go = asyncio.Event()
    world.script(planner=plan("a"), task=after(go, "found"))
    running = await world.ask("why?")
    await running.card()
    await world.command("pause “back at 5”")
    assert "paused me: back at 5." in text_of(await (await world.ask("new")).answer())
    assert "Paused" in await world.command("status")
    go.set()
    assert "The answer." in text_of(await running.answer())
    await world.command("resume")
    assert "The answer." in text_of(await (await world.ask("new")).answer())
    assert re.findall(r"> (paused|resumed)", await world.command("audit")) == ["resumed", "paused"]


async def test_a_pilot_in_two_channels(world):
    second, third, dm = world.add_channel(), world.add_channel(), world.add_channel("im", [world.asker])

    async def answers_in():
        return [
            "You said" in text_of(await (await world.ask("hi", channel=each)).answer(number))
            for each, number in places
        ]

    await world.command(f"channels allow here, <#{second.id}|x>")
    places = [(world.channel, 1), (second, 1), (third, 1), (dm, 1)]
    assert await answers_in() == [True, True, False, False]
    await world.command("channels allow DMs")
    await world.command(f"channels deny <#{second.id}>")
    places[-1] = dm, 2
    assert await answers_in() == [True, False, False, True]

    world.script(planner=plan("a", tools=["slack"]), task=use_then_report("read_channel", channel=second.id))
    await (await world.ask("read it")).answer()
    assert "refused" in world.calls("task")[-1].tool_results[0]
    assert "nothing was changed" in await world.command(f"channels remove here dms <#{second.id}>")
    assert "wherever I am invited" in await world.command("channels clear")
    await world.command("channels deny here")
    assert await world.command("channels allow here") == "I answer wherever I am invited, and in DMs."


async def test_tools_instructions_and_model_take_effect_at_once(world):
    world.model.models.append("Other-Model")
    await world.command("tools off WEB here")
    await world.command("instructions “Always name the *region*.”")
    assert "`Other-Model`" in await world.command("model other-model")
    for channel in (world.channel, world.add_channel()):
        await (await world.ask("hi", channel=channel)).answer()
    here, elsewhere = world.calls()
    assert ("`web`" in here.system, "`web`" in elsewhere.system) == (False, True)
    assert "\nAlways name the *region*." in here.system and "region" not in elsewhere.system
    assert here.body["model"] == elsewhere.body["model"] == "Other-Model"
    assert "cost unknown" in await world.command("usage model") and "$" not in await world.command("usage")
    assert "don't know the price" in await world.command("limit overall $5")
    assert "no instructions" in await world.command(f"instructions clear <#{world.channel.id}|x>")
    assert "`stand-in`" in await world.command("model reset")


async def test_usage_equals_what_the_model_server_reported(world):
    world.script(planner=plan("a", "b", tools=["gadgets"]), task=use_then_report("probe", name="slow"))
    chat = await world.ask("why?")
    await world.until(lambda: len(world.gadgets.started) == 2)
    await world.note_after(world.asker, chat.say("btw, how is it going?"))
    await chat.say("EU only")
    await chat.card("goes to the planner")
    world.gadgets.gates["slow"].set()
    answer = await chat.answer()
    for person, vote in (
        (world.asker, "Helpful"),
        (world.asker, "Helpful"),
        (world.colleague, "Not helpful"),
    ):
        await chat.click(answer, vote, by=person)
    await world.idle()

    total = f"{len(world.calls())} calls · {sum(call.tokens for call in world.calls()):,} tokens ("
    assert world.calls("hub") and "👍 1 👎 1" in await world.command("usage")
    for split, label in (
        ("by person", f"<@{world.asker.id}>"),
        ("channels 30d", f"<#{world.channel.id}>"),
        ("model today", "`stand-in`"),
        ("day", f"{datetime.now(UTC).date()}"),
    ):
        assert f"• {label}: {total}" in await world.command(f"usage {split}")
    assert total in await world.command("usage", by=world.asker)
    assert "0 calls" in await world.command("usage", by=world.colleague)
    assert "Only admins" in await world.command(f"usage <@{world.asker.id}>", by=world.colleague)


async def test_a_limit_holds_across_workers_and_resets_at_midnight(world):
    await world.command("limit overall 60k")
    world.script(planner=plan("a", tools=["gadgets"]), task=use("probe", name="again"))
    chats = await asyncio.gather(*(world.ask("why?") for _ in range(20)))
    for chat in chats:
        assert "daily limit of 60,000 tokens is used up" in text_of(await chat.answer())
    spent, calls = 0, sorted(world.calls(), key=lambda call: call.ended)
    beyond = [call for call in calls if (spent := spent + call.tokens) - call.tokens >= 60_000]
    assert spent >= 60_000 and len(beyond) <= 19  # each other run had at most one call past its check

    rules = await policy.load(world.database)
    midnight = datetime.now(UTC).replace(hour=0, minute=0, second=0) + timedelta(days=1)
    with freeze_time(midnight - timedelta(seconds=1), real_asyncio=True) as clock:
        with pytest.raises(OutOfBudget):
            await check_limits(world.database, rules, world.colleague.id, "C0OTHER")
        clock.tick(2)
        await check_limits(world.database, rules, world.colleague.id, "C0OTHER")


async def test_runs_trace_and_stop_show_content_only_to_those_who_may_see_it(world):
    world.script(planner=plan("SECRET-ID", tools=["gadgets"]), task=use("probe", name="slow SECRET"))
    private = world.add_channel("private", [world.asker])
    chat = await world.ask("SECRET question", channel=private)
    await chat.card("Probe")
    assert "SECRET question" in await world.command("runs", by=world.asker)
    assert await world.command("runs", by=world.colleague) == "No runs."
    listed, traced = (
        await world.command("runs running"),
        await world.command(f"trace `{chat.run_id.upper()}`"),
    )
    assert chat.run_id in listed and "2 calls" in traced and "SECRET" not in listed + traced
    private.members.add(world.admin.id)
    assert "SECRET" in await world.command(f"trace {chat.run_id}")
    await world.command(f"stop {chat.run_id}")
    assert "Stopped by boss" in text_of(await chat.answer())
    assert "already ended" in await world.command(f"stop {chat.run_id}")


@pytest.mark.parametrize("target", ["person", "thread"])
async def test_forget_removes_history_traces_and_pending_work_after_confirmation(world, target):
    world.script(planner=[reply("kept"), reply("SECRET reply"), QUESTION, plan("a")], task=never)
    await (await world.ask("KEPT words", by=world.colleague)).answer()
    chat = await world.ask("SECRET words")
    await chat.answer()
    await chat.say("SECRET again")
    form = await chat.answer(2)
    await chat.say("@Spadework SECRET too", by=world.admin)
    card = await chat.card()
    path = f"archives/{world.channel.id}/p{form['ts'].replace('.', '')}?thread_ts={chat.root}&amp;cid=C1"
    link = f"<{world.workspace.url}{path}>"
    prompt = await world.note_after(
        world.admin,
        world.admin.command(
            world.channel, f"forget {link if target == 'thread' else f'<@{world.asker.id}>'}"
        ),
    )
    assert "for admins" in text_of(await world.note_after(world.asker, chat.click(prompt, "Forget")))
    assert "SECRET" in await world.stored()

    await chat.click(prompt, "Forget", by=world.admin)
    await chat.shows(prompt, "Forgotten: 1 conversation")
    await world.until(lambda: world.calls("task")[0].ended)
    await world.idle()
    stored = await world.stored()
    assert "SECRET" not in stored and "KEPT" in stored
    assert not labels(form) and not labels(card) and "forgot" in await world.command("audit")
    assert "Running: 0 · waiting for a person: 0" in await world.command("status")


async def test_app_home_shows_my_work_and_gives_admins_controls(world):
    async def home(person, showing):
        return await world.until(
            lambda: showing in text_of(view := world.workspace.homes.get(person.id, {})) and view
        )

    world.script(planner=[QUESTION, never])
    await (await world.ask("my &lt;!here&gt; question")).answer()
    running = await world.ask("THEIRS", by=world.colleague)
    await world.until(lambda: world.calls()[1:])
    await asyncio.gather(world.asker.open_home(), world.admin.open_home())
    mine, theirs = await home(world.asker, "Waiting for you"), await home(world.admin, "Workers: 2")
    assert "my &lt;!here&gt; question" in text_of(mine) and "1 call" in text_of(mine) and not labels(mine)
    assert "THEIRS" not in text_of(mine) + text_of(theirs)

    await world.asker.click(None, theirs, "Pause")
    await world.admin.click(None, theirs, "Stop")
    await running.answer()
    await world.idle()
    assert not (await policy.load(world.database)).paused
    await world.admin.click(None, theirs, "Pause")
    assert "Resume" in labels(await home(world.admin, "Paused"))


async def test_forgetting_a_dm_thread_never_falls_back_to_the_rest_of_the_dm(world):
    dm = world.add_channel("im", [world.asker])
    ts = (await (await world.ask("hello", channel=dm)).answer())["ts"]
    link = f"{world.workspace.url}archives/{dm.id}/p{ts.replace('.', '')}"
    assert "nothing stored" in await world.command(f"forget {link}?thread_ts={ts}")
    assert "everything said in that DM" in await world.command(f"forget {link}")
