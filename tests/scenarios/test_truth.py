"""The card and the thread show what happened, whatever a model says."""

import pytest

from bot.sandbox.demo import labels
from bot.sandbox.model.calls import Say
from tests.support.chat import text_of
from tests.support.script import (
    FINALIZE,
    error,
    never,
    plan,
    reply,
    request_of,
    task_id,
    tasks,
    use,
    use_then_report,
)


def post_then(then, channel, text="Deploy at 5"):
    return lambda call: then if call.tool_results else use("post_message", channel=channel.id, text=text)


async def waiting_post(world, then="Outcome: done\nI posted it.", text="Deploy at 5", **asked):
    target = world.add_channel()
    world.script(planner=plan("a", tools=["slack_write"]), task=post_then(then, target, text))
    chat = await world.ask("announce it", **asked)
    return chat, await chat.answer(), target


@pytest.mark.parametrize(
    ("how", "why"), [("Deny", "it was denied"), ("Approve", "its tool was switched off")]
)
async def test_a_post_that_did_not_go_out_is_not_ticked(world, how, why):
    chat, form, target = await waiting_post(world)
    if how == "Approve":
        await world.command("tools off slack_write")
    await chat.click(form, how)
    answer, card = text_of(await chat.answer(2)), text_of(await chat.card("0 of 1 task done"))
    assert "✅" not in card + answer and f"Post in #{target.name} was not done: {why}" in card
    assert f"Not done: Post in #{target.name} ({why}" in answer and not target.messages
    assert "Outcome: refused" in world.calls("answer")[0].text


@pytest.mark.parametrize("then", ["Stop", "a model error"])
async def test_a_post_that_went_out_is_named_however_the_run_ends(world, then):
    chat, form, target = await waiting_post(world, never if then == "Stop" else error(401))
    await chat.click(form, "Approve")
    if then == "Stop":
        await world.until(lambda: len(world.calls("task")) == 2)
        await chat.click(await chat.card("Stop"), "Stop")
    [posted] = await world.until(lambda: target.messages)
    link = world.workspace.permalink(target, target.messages[posted])
    assert f"✅ Done: <{link}|Post in #{target.name}>" in text_of(await chat.answer(2))


async def test_a_task_that_fell_short_is_not_shown_as_a_success(world):
    private = world.add_channel("private")
    reports = {
        "empty": "**Outcome:** Nothing found.\nNo alert fired.",
        "half": "Outcome: partly done\nOnly Monday.",
        "locked": lambda call: "All clear." if call.tool_results else use("read_channel", channel=private.id),
        "fine": "Outcome: done\nIt was the pool.",
    }
    world.script(planner=plan(*reports, tools=["slack"]), task=lambda call: reports[task_id(call)])
    chat = await world.ask("why?")
    assert text_of(await chat.card("Finished")).split("\n")[1:] == [
        "➖ Check empty · nothing found. No alert fired.",
        "🟡 Check half · partly done. Only Monday.",
        "🚫 Check locked · refused. Access was refused.",
        "✅ Check fine",
    ]
    assert "1 of 4 tasks done" in text_of(chat.cards[0]) and len(world.calls()) == 8


async def test_when_every_task_fails_the_thread_gets_the_reason_and_a_retry_with_one_effect(world):
    world.script(planner=plan("a", "b"), task=error(401))
    chat = await world.ask("why?")
    failure = await chat.answer()
    assert "every task failed: the model" in text_of(failure) and "Retry" in labels(failure)
    world.script(planner=plan("a", "b"))
    notes = [text_of(await world.note_after(world.asker, chat.click(failure, "Retry"))) for _ in range(2)]
    assert notes == ["Trying again.", "That has already been retried."]
    await chat.card("2 of 2 tasks done")
    answer = await chat.answer(2)
    votes = [text_of(await world.note_after(world.asker, chat.click(answer, "Helpful"))) for _ in range(2)]
    assert "is counted" in votes[0] and "already rated" in votes[1]
    assert "👍 1 👎 0" in await world.command("usage") and len(chat.posts) == 2


async def test_a_call_to_a_tool_that_does_not_exist_is_no_use_of_a_tool(world):
    world.script(planner=plan("a", tools=["slack"]), task=use_then_report("made_up"))
    assert "I used none of my tools" in text_of(await (await world.ask("why?")).answer())


async def test_activity_and_sources_use_names(world):
    message = world.colleague.write(world.channel, "here", files={"orders.csv": b"a,b"})
    steps = {
        "a": ("read_file", {"file": message["files"][0]["id"]}),
        "b": ("read_channel", {"channel": world.channel.id}),
    }
    world.script(
        planner=plan("a", "b", tools=["slack"]),
        task=lambda call: (
            never if call.tool_results else use(steps[task_id(call)][0], **steps[task_id(call)][1])
        ),
    )
    chat = await world.ask("why?")
    await chat.card("Reading orders.csv")
    await chat.card(f"Reading #{world.channel.name}")
    shown = str([call.arguments["blocks"] for call in world.sandbox.calls if "blocks" in call.arguments])
    assert world.channel.id not in shown and message["files"][0]["id"] not in shown


async def test_a_direct_answer_with_tools_has_a_card_and_a_failed_plain_one_has_none(world):
    world.script(
        planner={"message": "Looking.", "direct": {"tools": ["gadgets"]}}, answer=use("probe", name="slow")
    )
    assert "Stop" in labels(await (await world.ask("look")).card("Probe: slow"))
    world.script(planner=error(401))
    chat = await world.ask("hello")
    await chat.answer()
    assert not chat.cards


async def test_what_goes_out_is_exactly_what_was_shown(world):
    text = "See config.py and https://wiki.example/a?b=1 or [this](https://x.example) @oncall <!here>"
    chat, form, target = await waiting_post(world, text=text)
    shown = form["blocks"][1]["elements"][-1]["elements"][0]["text"]
    assert f"Post in #{target.name}" in form["text"] and target.id not in text_of(form)
    await chat.click(form, "Approve")
    await chat.answer(2)
    [posted] = target.messages.values()
    assert (
        posted["blocks"][0]["text"] == shown == text.replace("@oncall <!here>", "＠oncall ＠here")
        and "․" not in posted["text"]
    )


async def test_a_long_write_is_shown_in_part_and_can_be_read_whole(world):
    title = "".join(f"line {number}\n" for number in range(2000))
    world.script(planner=plan("a", tools=["gadgets"]), task=use_then_report("ticket", title=title))
    chat = await world.ask("file it")
    form = await chat.answer()
    assert "only part 1 of 3" in text_of(form)
    await chat.click(form, "Read it all", by=world.colleague)
    await world.until(lambda: len(world.api_calls("chat.postEphemeral")) == 3)
    parts = [call.arguments for call in world.api_calls("chat.postEphemeral")]
    assert "".join(part["blocks"][1]["elements"][1]["elements"][0]["text"] for part in parts) == title
    await chat.click(form, "Approve")
    await world.until(lambda: world.gadgets.tickets == [title])


@pytest.mark.parametrize(("words", "kind"), [("yes, go ahead", "public"), ("what time is it?", "im")])
async def test_words_decide_no_approval(world, words, kind):
    chat, form, target = await waiting_post(world, channel=world.add_channel(kind, [world.asker]))
    posting = world.model.brain.roles["task"]
    world.script(
        planner=lambda call: reply("Posted!") if request_of(call) == words else FINALIZE, task=posting
    )
    await chat.say(words)
    assert "has not run. It still waits for Approve" in text_of(await chat.answer(2))
    told = world.calls("planner")[-1]
    assert "Waiting for approval: post_message" in told.text and "choose one of: silent" not in told.text
    assert not target.messages and "denied" not in await world.command("audit")
    await chat.click(form, "Approve")
    await world.until(lambda: target.messages)


async def test_a_new_write_in_reply_withdraws_the_old_one(world):
    chat, old, target = await waiting_post(world)
    stale = dict(old)
    world.script(
        planner=[tasks("b", tools=["slack_write"]), FINALIZE], task=post_then("Done.", target, "At 5")
    )
    await chat.say("make it shorter")
    new = await chat.answer(2)
    await chat.shows(old, "Withdrawn")
    await chat.shows(chat.cards[0], "Replaced by a later proposal")
    assert "already settled" in text_of(await world.note_after(world.asker, chat.click(stale, "Approve")))
    await chat.click(new, "Approve")
    await chat.answer(3)
    await world.idle()
    assert [each["text"] for each in target.messages.values()] == ["At 5"] and len(chat.posts) == 3


async def test_a_corrections_words_stay_on_the_card(world):
    forwards = [("forward_to_agent", {"target_step_id": id, "text": "EU", "kind": "info"}) for id in "abc"]
    world.script(planner=plan("a", "b", "c"), task=never, hub=[Say(calls=forwards), "done"])
    chat = await world.ask("why?")
    await chat.card("Check c")
    await chat.say("only the EU matters")
    assert "only the EU matters" in text_of(await chat.card("Passed on to “Check c”"))


@pytest.mark.parametrize(("words", "old_one"), [("also tell them", "stays"), ("tell them instead", "goes")])
async def test_a_write_for_another_place_withdraws_the_old_one_only_if_asked(world, words, old_one):
    chat, old, _ = await waiting_post(world)
    world.script(planner=tasks("b", tools=["slack_write"]), task=post_then("Done.", world.add_channel()))
    await chat.say(words)
    new = await chat.answer(2)
    await world.idle()
    assert ("Approve" in labels(old)) == ("still waits" in text_of(new)) == (old_one == "stays")


@pytest.mark.parametrize(
    ("first_is", "outcome"), [("for another channel", "partly done"), ("a slip", "1 of 1")]
)
async def test_a_failed_write_is_forgiven_only_if_the_same_one_then_works(world, first_is, outcome):
    target = world.add_channel()
    first = (target if first_is == "a slip" else world.add_channel()).id
    steps = [use("post_message", channel=first, text="a", thread="1700000000.000100")]
    steps += [use("post_message", channel=target.id, text="a"), "Outcome: done"]
    world.script(planner=plan("a", tools=["slack_write"]), task=steps)
    chat = await world.ask("post it")
    await chat.click(await chat.answer(), "Approve")
    assert outcome in text_of(await chat.card("Finished"))


async def test_a_thread_of_figures_stays_within_the_context_from_turn_to_turn(bare):
    bare.model.characters_per_token = 1.5
    await bare.start("up", SPADEWORK_CONTEXT_TOKENS="20000")
    bare.script(planner=reply("Noted."))
    chat = await bare.ask("12,5 " * 1200)
    for number in range(1, 7):
        await chat.answer(number)
        await chat.say(f"@Spadework {'12,5 ' * 1200}")
    await chat.answer(7)
    assert max(call.tokens for call in bare.calls()) <= 20_000
