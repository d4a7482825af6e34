"""A mention becomes a run and an answer, through the real processes."""

import asyncio
import json
import re

import pytest

from bot.sandbox.model.calls import Say
from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import TEAM
from tests.support.chat import Chat, text_of
from tests.support.script import after, error, plan, reply, task_id, use, use_then_report
from tests.support.world import API_KEY


def markdown_of(chat):
    return [block["text"] for post in chat.posts for block in post["blocks"] if block["type"] == "markdown"]


async def test_one_card_is_updated_in_place_and_the_answer_follows(world):
    go = asyncio.Event()
    work = {"a": "finding-a", "b": use_then_report("probe", name="slow"), "c": after(go, "finding-c")}
    world.script(planner=plan(*work, tools=["gadgets"]), task=lambda call: work[task_id(call)])
    chat = await world.ask("why?")
    for shown in ("Splitting it up.", "✅ *Check a*\nfinding-a", "⏳ *Check b*\nProbe: slow", "⏳ *Check c*"):
        await chat.card(shown)
    go.set()
    world.gadgets.gates["slow"].set()

    answer = await chat.answer()
    card = await chat.card("3 of 3 tasks done")
    await world.idle()
    assert "The answer." in text_of(answer) and answer["text"] == "The answer."
    assert chat.messages[1:] == [card, answer] and not chat.is_spinning
    assert chat.messages[0]["reactions"][0]["name"] == "eyes"
    assert all(
        call.arguments["unfurl_links"] is call.arguments["unfurl_media"] is False
        for call in world.api_calls("chat.postMessage")
    )


async def test_three_tasks_make_six_calls_and_overlap(world):
    everyone = asyncio.Barrier(3)
    world.script(planner=plan("a", "b", "c"), task=lambda call: after(everyone, "found"))
    await (await world.ask("why?")).answer()
    assert len(world.calls()) == 6


async def test_thanks_makes_one_call_and_shows_no_card(world):
    chat = await world.ask("thanks")
    await chat.answer()
    await world.idle()
    assert (len(world.calls()), chat.cards, markdown_of(chat)) == (1, [], ["You said: thanks"])


@pytest.mark.parametrize(
    "deliveries", [[(0, 0), (1, 0)], [(1, 0), (0, 0)], [(1, 2)], [(0, 1)], [(1, 0), (1, 1), (0, 0), (0, 3)]]
)
async def test_one_post_starts_one_run_however_its_events_arrive(world, deliveries):
    message = world.asker.write(world.channel, "@Spadework hello")
    events = [world.sandbox.wrap(event) for event in world.sandbox.events_for(world.channel, message)]
    for which, attempt in deliveries:
        assert await world.sandbox.event_delivery.deliver("events_api", events[which], attempt)
    await world.idle()
    assert (len(world.calls()), len(Chat(world, world.channel, message["ts"]).posts)) == (1, 1)


@pytest.mark.parametrize("size", [4001, 12_001, 50_000])
async def test_a_long_answer_arrives_whole_and_in_order(world, size):
    text = "\n\n".join(f"Paragraph {n} is **bold**." for n in range(size // 20))[: size - 1] + "."
    world.script(planner=reply(text))
    chat = await world.ask("go on")
    await chat.answer()
    assert "\n\n".join(markdown_of(chat)) == text


async def test_a_long_table_keeps_its_header_in_every_message(world):
    rows = [f"| {n} | **row** |" for n in range(250)]
    world.script(planner=reply("\n".join(["| n | what |", "|---|---|", *rows])))
    chat = await world.ask("table")
    await chat.answer()
    parts = [part.split("\n") for part in markdown_of(chat)]
    assert all(part[:2] == ["| n | what |", "|---|---|"] and len(part) <= 101 for part in parts)
    assert [row for part in parts for row in part[2:]] == rows


async def test_nothing_a_model_writes_pings_or_links(world):
    nasty = "<!channel> @here <@U123> <!subteam^S1|@ops> [click](https://evil.example/x?s=1) <https://evil.example|b>"
    decision = {
        "message": nasty,
        "tasks": [{"id": "a", "title": nasty, "description": "d", "acceptance_criteria": "c"}],
    }
    go = asyncio.Event()
    world.script(
        planner=[decision, after(go, {"finalize": {}})],
        task=nasty,
        answer=f"{nasty} [ok](https://ok.example/page)",
    )
    chat = await world.ask("see <https://ok.example/page>")
    await chat.card("✅")
    go.set()
    await chat.answer()
    await world.idle()
    sent = json.dumps([call.arguments for call in world.sandbox.calls], ensure_ascii=False)
    assert not re.search(r"<!|<@U123|<https://evil", sent)
    [markdown] = markdown_of(chat)
    assert (
        "[ok](https://ok.example/page)" in markdown
        and "evil.example/x" not in markdown
        and "@here" not in markdown
    )


async def test_a_thought_signature_survives_the_trip_through_redis(world):
    world.script(
        planner=plan("a", tools=["gadgets"]),
        task=[Say(calls=[("ticket", {"title": "t"})], signature="SIGNED=="), "done"],
    )
    chat = await world.ask("file it")
    await chat.click(await chat.answer(), "Approve")
    await chat.answer(2)
    assert {"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": "SIGNED=="} in world.calls(
        "task"
    )[1].body["input"]


@pytest.mark.parametrize(
    ("failure", "words"),
    [(error(503), "model server is failing"), (error(429, type="insufficient_quota"), "out of credit")],
)
async def test_a_failing_model_gives_a_plain_message_and_no_spinner(world, failure, words):
    go = asyncio.Event()
    world.script(planner=[plan("a"), failure], task=after(go, failure), answer=failure)
    chat = await world.ask("why?")
    await chat.card()
    go.set()
    said = text_of(await chat.answer())
    await chat.card("Ended early")
    assert words in said and chat.run_id in said and not chat.is_spinning


async def test_half_an_answer_is_never_passed_off_as_whole(world):
    world.script(planner=plan("a"), answer=Say("HALF " * 40, breaks_off=True))
    chat = await world.ask("why?")
    said = text_of(await chat.answer())
    assert "broke off" in said and "finding-a" in said and "HALF" not in text_of({"posts": chat.posts})


async def test_a_bare_mention_gets_a_hint_or_works_on_its_thread(world):
    assert "Tell me what you need" in text_of(await (await world.ask("")).answer())
    assert not world.calls()
    chat = Chat(world, world.channel, world.colleague.write(world.channel, "The build is red.")["ts"])
    await chat.say("@Spadework")
    await chat.answer()
    assert "The build is red." in world.calls()[0].text


async def test_a_workspace_that_refuses_newer_blocks_still_gets_the_answer(world):
    world.sandbox.faults.append(
        Fault(
            "chat.postMessage", "invalid_blocks", times=99, when=lambda given: "markdown" in json.dumps(given)
        )
    )
    assert "You said: hi" in text_of(await (await world.ask("hi")).answer())


async def test_secrets_and_words_stay_out_of_logs_prompts_and_storage(world):
    token = world.variables()["SLACK_BOT_TOKEN"]
    world.script(planner=plan("a", tools=["gadgets"]), task=[use("leak"), "PRIVATE-FINDING"])
    chat = await world.ask(f"PRIVATE-WORDS {API_KEY}")
    await chat.answer()
    await world.idle()
    everywhere = world.log + await world.stored() + "".join(call.text for call in world.calls())
    assert "[secret] [secret]" in everywhere and token not in everywhere and API_KEY not in everywhere
    assert "PRIVATE-" not in world.log
    assert any(
        line["event"] == "turn_ended" and line["run"] == chat.run_id
        for line in map(json.loads, world.log.splitlines())
    )


async def test_rq_info_sees_the_workers(world):
    code, output = await world.run("info", "--url", world.redis.url, program="rq")
    assert code == 0 and "2 workers" in output and "spadework" in output


async def test_slacks_notice_of_dropped_events_is_acked_and_logged(world):
    notice = {"type": "app_rate_limited", "team_id": TEAM, "minute_rate_limited": 1_700_000_040}
    assert await world.sandbox.event_delivery.deliver("events_api", notice)
    assert "slack_is_dropping_events" in world.log


@pytest.mark.parametrize("planner", [plan("a", tools=["slack"]), {"direct": {"tools": ["slack"]}}])
@pytest.mark.parametrize("looks", [False, True])
async def test_an_answer_says_so_when_the_model_had_tools_and_called_none(world, planner, looks):
    def work(call):
        return use("list_channels") if looks and call.tools and not call.tool_results else "It was DNS."

    world.script(planner=planner, task=work, answer=work)
    assert ("checked no source" in text_of(await (await world.ask("why?")).answer())) != looks
