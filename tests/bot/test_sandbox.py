"""The other tests mean something only if the sandbox refuses what Slack refuses."""

import pytest

from bot.sandbox.slack.server import BOT_TOKEN
from bot.slack.client import Slack, SlackError
from bot.views.blocks import actions, button, section


@pytest.fixture
def slack(bare):
    return Slack(BOT_TOKEN, bare.sandbox.bot_settings["SLACK_API_URL"], bare.http)


async def refusal(call):
    with pytest.raises(SlackError) as caught:
        await call
    return caught.value


async def test_content_limits(bare, slack):
    cases = [
        ({"text": "x" * 4001}, "msg_too_long"),
        ({}, "no_text"),
        ({"blocks": [section("x")] * 51}, "invalid_blocks"),
        ({"blocks": [section("x" * 3001)]}, "invalid_blocks"),
        ({"blocks": [section("x" * 3000)] * 5}, "msg_blocks_too_long"),
        ({"blocks": [{"type": "markdown", "text": "x" * 6001}] * 2}, "msg_blocks_too_long"),
        ({"blocks": [actions(button("a", "same"), button("b", "same"))]}, "invalid_blocks"),
    ]
    for content, code in cases:
        assert (
            await refusal(slack.once("chat.postMessage", channel=bare.channel.id, **content))
        ).code == code
    bare.sandbox.calls.clear()


async def test_scopes_and_events_follow_the_manifest(bare, slack):
    bare.sandbox.scopes.remove("groups:history")
    await slack.once("conversations.history", channel=bare.channel.id)
    assert "groups:history" in str(
        await refusal(slack.once("conversations.history", channel=bare.add_channel("private").id))
    )
    assert bare.sandbox.emit({"type": "pin_added"}) == []


async def test_rate_tiers(bare, slack):
    bare.sandbox.tiers.enforced = True
    ts = (await slack.once("chat.postMessage", channel=bare.channel.id, text="x"))["ts"]
    for _ in range(50):
        await slack.once("chat.update", channel=bare.channel.id, ts=ts, text="y")
    error = await refusal(slack.once("chat.update", channel=bare.channel.id, ts=ts, text="y"))
    assert error.throttled and error.retry_after > 1
