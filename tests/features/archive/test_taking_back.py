"""Words that were deleted, edited away or forgotten reach no later prompt, by any route."""

import asyncio
import shutil
import time
from contextlib import suppress
from types import SimpleNamespace

import pytest

from bot.sandbox.demo import labels
from bot.store import hearing, private_redis
from bot.store.hearing import Gap
from core.store.database import Database
from tests.support.archive import ago
from tests.support.automations import Automating
from tests.support.chat import Chat, text_of
from tests.support.script import (
    FILLED,
    FINALIZE,
    QUESTION,
    after,
    error,
    never,
    plan,
    reply,
    tasks,
    use,
    use_then_report,
)
from tests.support.servers import eventually

TOKEN = "ghp_" + "a1B2" * 9


async def follow_up(chat, by=None):
    """All that the planner is given for the next request."""
    world, turns = chat.world, len(chat.posts)
    await world.idle()
    world.script(planner=reply("Noted."))
    await chat.say("@Spadework and now?", by=by or world.colleague)
    await chat.answer(turns + 1)
    return world.calls()[-1].text


async def reading(world, tool, tools="slack", channel=None, **arguments):
    """A conversation whose findings hold what the tool gave, though no post shows it."""
    world.script(planner=plan("a", tools=[tools]), task=use_then_report(tool, **arguments))
    chat = await world.ask("look", channel=channel)
    await chat.answer()
    return chat


@pytest.mark.parametrize("how", ["request edited", "request deleted", "reply deleted", "edited unheard"])
async def test_a_follow_up_starts_from_the_thread_as_it_now_stands(archive, how):
    world = archive.world
    world.script(planner=reply("First answer."))
    root = await world.colleague.say(world.channel, "the root")
    chat = Chat(world, world.channel, root["ts"])
    said = await chat.say("HUNTER2" if how == "reply deleted" else "talk", by=world.admin)
    request = await chat.say("@Spadework log in" + ("" if how == "reply deleted" else " with HUNTER2"))
    await chat.answer()
    assert "HUNTER2" in await follow_up(chat)
    if how == "request edited":
        await world.asker.edit(world.channel, request, "@Spadework log in")
    elif how == "edited unheard":
        request |= {"text": "log in", "edited": {"ts": world.workspace.new_ts()}}
        await world.database.write(*hearing.add(Gap(start=time.time() - 600, end=time.time())))
    else:
        await world.asker.delete(world.channel, said if how == "reply deleted" else request)
    prompt = await follow_up(chat)
    assert "HUNTER2" not in prompt and "the root" in prompt and "First answer." in prompt


@pytest.mark.parametrize("how", ["deleted", "private", "denied", "forgotten", "counted", "file deleted"])
async def test_findings_go_with_what_they_rest_on(archive, how):
    world, alerts = archive.world, archive.new_channel(members=[archive.world.asker])
    await archive.join(alerts)
    other = await world.asker.say(world.channel, "something else")
    message = await world.admin.say(alerts, "HERON", files={"notes.txt": b"HERON"})
    file = message["files"][0]["id"]
    if how == "counted":
        chat = await reading(world, "query_tables", "data", sources=[alerts.id], sql=f'FROM "{alerts.name}"')
    elif how == "file deleted":
        chat = await reading(world, "read_file", file=file)
    else:
        chat = await reading(world, "search_messages", query="heron")
    # Neither a change to something else nor a link's preview costs the findings.
    await world.asker.delete(world.channel, other)
    preview = {**message, "attachments": [{"title": "A page"}]}
    if how == "deleted":
        await asyncio.gather(
            *world.sandbox.announce_change(
                alerts,
                "message_changed",
                message={**preview, "files": []},
                previous_message={**message, "files": []},
            )
        )
    assert "HERON" in await follow_up(chat)

    if how == "private":
        alerts.kind = "private"
    elif how == "denied":
        await world.command(f"channels deny <#{alerts.id}>")
    elif how == "forgotten":
        await world.forget(f"<@{world.admin.id}>")
    elif how == "file deleted":
        del world.workspace.files[file]
    else:
        await world.admin.delete(alerts, message)
    assert "HERON" not in await follow_up(chat)


async def test_a_question_that_is_answered_after_a_change_starts_its_run_again(archive):
    world = archive.world
    world.script(planner=[QUESTION, reply("Done afresh.")])
    chat = await world.ask("use HUNTER2")
    form = await chat.answer()
    await world.asker.edit(world.channel, chat.messages[0], "@Spadework use the vault")
    await chat.click(form, "Submit", FILLED)
    assert "I started this again" in text_of(await chat.answer(2))
    prompt = world.calls()[-1].text
    assert "HUNTER2" not in prompt and "use the vault" in prompt and "Antarctica" in prompt


async def test_an_approved_write_is_made_after_a_change_but_no_model_sees_the_old_words(archive):
    world = archive.world
    world.script(planner=[tasks("a", tools=["gadgets"]), reply("Noted.")], task=use("ticket", title="T"))
    chat = await world.ask("use HUNTER2")
    form = await chat.answer()
    await world.asker.edit(world.channel, chat.messages[0], "@Spadework use the vault")
    await follow_up(chat)  # while the run waits, so that it is parked
    world.model.calls.clear()
    await chat.click(form, "Approve")
    ending = await chat.answer(3)
    assert world.gadgets.tickets == ["T"] and not world.calls()
    assert "has since been changed" in text_of(ending) and "✅ Done" in text_of(ending)
    await chat.click(ending, "Retry")
    await chat.answer(4)
    assert "use the vault" in world.calls()[-1].text and "HUNTER2" not in world.calls()[-1].text


async def test_a_request_that_is_edited_while_it_is_queued_runs_as_it_now_stands(archive):
    world = archive.world
    world.script(planner=after(go := asyncio.Event(), reply("Done.")))
    chat = await world.ask("first")
    queued = await chat.say("@Spadework use HUNTER2", by=world.colleague)
    await world.colleague.edit(world.channel, queued, "@Spadework use the vault")
    go.set()
    await chat.answer(2)
    assert "use the vault" in world.calls()[-1].text and "HUNTER2" not in world.calls()[-1].text


async def test_a_message_that_is_deleted_while_it_waits_for_a_watch_starts_no_run(archive):
    world, auto = archive.world, Automating(archive.world)
    await auto.watch(containing="FIRING")
    world.script(planner=after(go := asyncio.Event(), reply("Looked.")))
    await auto.alert("FIRING: first")
    await world.until(world.calls)
    await world.colleague.delete(world.channel, await world.colleague.say(world.channel, "FIRING WAITED"))
    assert "WAITED" not in await world.stored()
    go.set()
    last = await auto.alert("FIRING: last")
    await Chat(world, world.channel, last["ts"]).answer()
    assert len(world.calls()) == 2 and "WAITED" not in world.calls()[-1].text


async def test_forgetting_and_scrubbing_hold_for_what_is_read_from_slack(archive):
    world, quiet = archive.world, archive.new_channel()
    root = world.colleague.write(quiet, "THEIRS", ts=ago(400), files={"theirs.txt": b"THEIRS"})
    world.admin.write(quiet, f"try {TOKEN}", root["ts"], ts=ago(399))
    share = {"is_share": True, "channel_id": quiet.id, "ts": root["ts"], "author_id": world.colleague.id}
    world.admin.write(quiet, f"see {TOKEN}", ts=ago(398), attachments=[{**share, "text": "THEIRS"}])
    await archive.join(quiet)
    await world.forget(f"<@{world.colleague.id}>")
    world.model.calls.clear()
    assert "see [secret]" in await archive.use("read_channel", channel=quiet.id)
    assert "try [secret]" in await archive.use("read_thread", channel=quiet.id, thread=root["ts"])
    assert "refused" in await archive.use("read_file", file=root["files"][0]["id"])
    world.script()
    await world.asker.say(quiet, f"@Spadework or {TOKEN}", root["ts"])
    await Chat(world, quiet, root["ts"]).answer()
    everything = "".join(call.text for call in world.calls()) + await world.stored()
    assert "try [secret]" in world.calls()[-1].text and "THEIRS" not in everything and TOKEN not in everything


async def test_a_forgotten_persons_words_leave_the_bots_replies_and_both_files(idle_archive):
    archive, world, folder = idle_archive, idle_archive.world, idle_archive.world.folder / "own"
    world.database = archive.store.database = Database(f"unix://{folder}/redis.sock", patience=5)
    archive.store.redis = world.database.redis
    await world.start("up", REDIS_URL=None, SPADEWORK_DATA_DIR=str(folder))
    await archive.caught_up(world.channel)
    await world.admin.say(world.channel, "zzstaying")
    await (await world.ask("my cat is zzheron", by=world.colleague)).answer()
    await archive.search("zzstaying")

    def files_with(word):
        with suppress(FileNotFoundError):  # Redis replaces its files
            return {path.suffix for path in folder.rglob("*") if path.is_file() and word in path.read_bytes()}
        return {"?"}

    assert {".aof", ".sqlite-wal"} <= files_with(b"zzheron") and "You said: my cat" in await archive.stored()
    await world.forget(f"<@{world.colleague.id}>")
    assert "zzheron" not in await world.stored()
    await eventually(lambda: not files_with(b"heron"))
    assert ".sqlite" in files_with(b"zzstaying")
    await world.database.close()


def test_a_full_disk_is_named_when_the_private_redis_dies(tmp_path, monkeypatch):
    assert "is full" not in private_redis.advice_after_death(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=4096))
    assert f"{tmp_path} is full" in private_redis.advice_after_death(tmp_path)


async def test_an_undone_fact_leaves_a_dm_and_its_answer_says_so(archive):
    world, fact = archive.world, "my locker is HERON-7"
    chat = await world.ask("earlier talk", channel=world.add_channel("im", [world.asker]))
    await chat.answer()
    world.script(
        planner={"direct": {"tools": ["memory"]}},
        answer=lambda call: f"Saved: {fact}" if call.tool_results else use("remember", fact=fact),
    )
    await chat.say(f"remember that {fact}")
    answer = await chat.answer(2)
    await chat.click(answer, "Undo")
    await chat.shows(answer, "no longer remembered")
    assert "Undo" not in labels(answer) and "Remembered" not in text_of(answer)
    prompt = await follow_up(chat, by=world.asker)
    assert "HERON" not in prompt and "earlier talk" in prompt


async def test_deleting_an_automation_closes_its_forms(archive):
    world, auto = archive.world, Automating(archive.world)
    await auto.watch()
    world.script(planner={"direct": {"tools": ["gadgets"]}}, answer=use("ticket", title="LATE"))
    chat = Chat(world, world.channel, (await auto.alert("one"))["ts"])
    form = await chat.answer()
    still_open = dict(form)
    await auto.settled(1)
    await auto.press("Delete", by=world.admin)
    assert "already settled" in text_of(
        await world.note_after(world.asker, chat.click(still_open, "Approve"))
    )
    await chat.shows(form, "Stopped by")
    assert "LATE" not in world.gadgets.tickets


async def test_with_slack_switched_off_no_query_reads_a_channel(archive):
    world = archive.world
    await world.colleague.say(world.channel, "HERON")
    await world.command(f"tools <#{world.channel.id}> off slack")
    await reading(
        world, "query_tables", "data", sources=[world.channel.id], sql=f'FROM "{world.channel.name}"'
    )
    assert "There is no tool" in (result := world.calls("task")[-1].tool_results[0]) and "HERON" not in result


async def test_a_side_question_is_not_seen_by_a_task_that_reads_its_thread(archive):
    world, go = archive.world, asyncio.Event()

    async def task(call):
        await go.wait()
        steps = [
            use("read_thread", channel=world.channel.id, thread=chat.root),
            use("search_messages", query="aside"),
        ]
        return [*steps, "Done."][len(call.tool_results)]

    world.script(planner=[tasks("a", tools=["slack"]), FINALIZE], task=task)
    chat = await world.ask("look")
    await chat.card("Check a")
    await world.note_after(world.asker, chat.say("btw an aside about HERON"))
    go.set()
    await chat.answer()
    assert "look" in world.calls("task")[-1].tool_results[0]
    assert "HERON" not in world.calls("task")[-1].text + await archive.stored()


async def test_retry_does_not_run_a_deleted_request(archive):
    world = archive.world
    world.script(planner=error(400, message="no"))
    chat = await world.ask("use HUNTER2")
    failure = await chat.answer()
    await world.asker.delete(world.channel, chat.messages[0])
    await chat.click(failure, "Retry")
    assert "has been deleted" in text_of(await chat.answer(2))
    assert "HUNTER2" not in await follow_up(chat)


async def test_a_correction_that_is_edited_while_it_is_queued_goes_in_as_it_now_stands(archive):
    world, go = archive.world, asyncio.Event()
    world.script(planner=[after(go, reply("Done.")), tasks("a"), FINALIZE], task=never)
    chat = await world.ask("first")
    await chat.say("@Spadework second", by=world.colleague)
    await world.colleague.edit(
        world.channel, await chat.say("use HUNTER2", by=world.colleague), "use the vault"
    )
    go.set()
    [hub] = await world.until(lambda: world.calls("hub"))
    await chat.say("stop", by=world.colleague)
    assert "use the vault" in hub.text and "HUNTER2" not in hub.text


async def test_an_automation_is_not_reminded_of_a_post_that_was_deleted(archive):
    world, auto = archive.world, Automating(archive.world)
    await auto.watch(containing="FIRING")
    world.script(planner=reply("It says HUNTER2."))
    for number in (1, 2, 3):
        answer = await Chat(world, world.channel, (await auto.alert("FIRING"))["ts"]).answer()
        await auto.settled(number)
        assert ("HUNTER2" in world.calls()[-1].text) == (number == 2)
        if number == 2:
            await world.admin.delete(world.channel, answer)


async def test_a_forgotten_persons_words_leave_the_messages_that_forward_them(archive):
    world = archive.world
    original = await world.colleague.say(world.channel, "FORWARDED")
    share = {"is_share": True, "channel_id": world.channel.id, "author_id": world.colleague.id, **original}
    await world.asker.say(world.channel, "look at this", attachments=[share])
    assert (await archive.stored()).count("FORWARDED") == 2
    await world.forget(f"<@{world.colleague.id}>")
    assert "look at this" in (stored := await archive.stored()) and "FORWARDED" not in stored


async def test_checking_a_history_takes_few_calls_and_keeps_what_has_not_changed(archive):
    world = archive.world
    for word in ["HERON one", *["filler"] * 5, "HERON two"]:
        await world.colleague.say(world.channel, word)
    for _ in range(15):
        world.add_channel()
    await archive.join(archive.new_channel())
    steps = [use("search_messages", query="heron", channel=world.channel.id), use("list_channels")]
    world.script(
        planner=plan("a", tools=["slack"]),
        task=lambda call: [*steps, *call.tool_results][len(call.tool_results)],
    )
    await (chat := await world.ask("look")).answer()
    await world.database.write(*hearing.add(Gap(start=time.time() - 3, end=time.time())))
    world.sandbox.methods.largest_page = 3
    world.sandbox.calls.clear()
    assert "HERON one" in await follow_up(chat) and len(world.api_calls("conversations.info")) < 5
