"""With more runs than Slack's rate limits have room for."""

import asyncio
import math

import pytest

from bot.sandbox.slack.limits import Fault
from tests.support.chat import text_of
from tests.support.script import plan, use_then_report


async def test_rights_come_from_lists_while_slack_limits_single_look_ups(bare):
    guest = bare.person("visitor", "guest")
    bare.channel.members.add(guest.id)
    elsewhere = bare.add_channel()
    bare.colleague.write(elsewhere, "MEMBERS-ONLY")
    await bare.start("up")
    limits = [Fault(method, status=429, times=math.inf) for method in ("users.info", "conversations.info")]
    bare.sandbox.faults += limits
    bare.script(
        planner={"direct": {"tools": ["slack"]}}, answer=use_then_report("read_channel", channel=elsewhere.id)
    )

    for person, may_read in ((bare.asker, True), (guest, False)):
        await (await bare.ask("what is said there?", by=person)).answer()
        assert ("MEMBERS-ONLY" in bare.calls("answer")[-1].tool_results[0]) == may_read
    assert all(limit.hits for limit in limits)


@pytest.mark.long
async def test_runs_go_without_a_card_once_the_workspace_has_no_edits_to_finish_one(bare):
    await bare.start("up", SPADEWORK_EDITS_PER_MINUTE="1", SPADEWORK_CONCURRENCY="50")
    bare.script(planner=plan("slow", tools=["gadgets"]), task=use_then_report("probe", name="slow"))
    people = [bare.person(f"person-{number}") for number in range(34)]
    chats = [await bare.ask("look", person, bare.add_channel(members=[person])) for person in people]
    await bare.until(lambda: len(bare.gadgets.started) == 34 and sum(len(c.cards) for c in chats) >= 30)
    bare.gadgets.gates["slow"].set()

    answers = await asyncio.gather(*(chat.answer() for chat in chats))
    assert all("The answer." in text_of(answer) for answer in answers)
    assert sum(len(chat.cards) for chat in chats) == 30
