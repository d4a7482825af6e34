"""Nobody approves what cannot work, and "Done" is said only of what was done."""

import pytest

from bot.features.workspace.canvas_markdown import for_a_canvas
from bot.sandbox.demo import labels
from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import BOT_USER
from core.tools import ToolError
from core.tools.tool import for_people
from tests.support.chat import text_of
from tests.support.script import use

DIRECT = {"direct": {"tools": ["slack_write"]}}


@pytest.mark.parametrize(
    ("given", "sent"),
    [
        ("1. Fix\n   - pool\n   - alert\n2. Test", "1. Fix\n   1. pool\n   1. alert\n2. Test"),
        ("- Fix\n  1. pool\n  2. alert", "- Fix\n  - (1) pool\n  - (2) alert"),
        ("- Said:\n  > it is down", "- Said:\n  it is down"),
        ("> - one\n> - two", "- one\n- two"),
        ("1. When\n   - 2024-01-05 -5%\n   - **b** - c", "1. When\n   1. 2024-01-05 -5%\n   1. **b** - c"),
        ("#### Deep", "### Deep"),
        *((each, each) for each in ("```\n#### code\n```", "- a\n  - b", "> a quote")),
    ],
)
def test_markdown_is_made_acceptable(given, sent):
    assert for_a_canvas(given) == sent


def test_a_table_that_is_too_large_is_refused():
    with pytest.raises(ToolError, match="300 cells"):
        for_a_canvas("|a|b|\n|-|-|\n" + "|1|2|\n" * 150)


async def after_approving_a_canvas(world, markdown):
    world.script(planner=DIRECT, answer=[use("create_canvas", title="Report", markdown=markdown), "So."])
    chat = await world.ask("write it")
    await chat.click(await chat.answer(), "Approve")
    return text_of(await chat.answer(2))


async def test_slack_takes_a_canvas_with_mixed_lists(world):
    assert "✅ Done" in await after_approving_a_canvas(world, "#### A\n1. b\n   - c\n     > d")


async def test_slacks_detail_reaches_the_model(world):
    refusal = {"ok": False, "error": "canvas_creation_failed", "detail": "line 3 is odd"}
    world.sandbox.faults.append(Fault("canvases.create", body=refusal))
    await after_approving_a_canvas(world, "Hi")
    assert "line 3 is odd" in world.calls("answer")[-1].tool_results[0]


async def test_a_canvas_that_was_not_shared_is_not_done(world):
    partly = {"failed_to_update_channel_ids": [world.channel.id]}
    world.sandbox.faults.append(Fault("canvases.access.set", body=partly))
    text = await after_approving_a_canvas(world, "Hi")
    assert "Not done" in text and "would not share" in text and "attach_file" not in text


@pytest.mark.parametrize("fault", ["private", "without the bot", "wrong arguments"])
async def test_a_refusal_is_a_plain_sentence_and_comes_before_any_approval(world, fault):
    channel = world.add_channel("private" if fault == "private" else "public")
    channel.members -= {BOT_USER} if fault == "without the bot" else set()
    words = {"words" if fault == "wrong arguments" else "text": "Hi"}
    world.script(planner=DIRECT, answer=[use("post_message", channel=channel.id, **words), "No."])
    answer = await (await world.ask("post it")).answer()
    said = {"private": "ask me in a DM", "without the bot": "/invite"}.get(fault, "could not be done")
    assert said in (text := text_of(answer)) and "Approve" not in labels(answer)
    assert not any(each in text for each in ("post_message", "channel:", "they can", "none of my tools"))


def test_an_outside_servers_reason_stays_whole():
    assert for_people(reason := "It was made. But due_date was refused for a_b@acme.example.") == reason
