"""Asking Slack how some messages stand now."""

from collections.abc import Collection

from bot.slack.client import Slack, SlackError
from bot.slack.ground import Ground
from core.types import Json

_PAGE = 999


def calls_for(grounds: Collection[Ground]) -> dict[tuple[str, str], list[Ground]]:
    """By channel and thread. A channel's top level takes one call, as each thread does."""
    calls: dict[tuple[str, str], list[Ground]] = {}
    threads = {(each.channel, each.thread) for each in grounds}
    for each in grounds:
        thread = each.id if (each.channel, each.id) in threads else each.thread
        calls.setdefault((each.channel, thread), []).append(each)
    return calls


async def read_again(slack: Slack, grounds: Collection[Ground]) -> dict[Ground, Json]:
    """Without those that Slack no longer shows. They have not passed the door."""
    found: dict[Ground, Json] = {}
    for (channel, thread), wanted in calls_for(grounds).items():
        listed = await _listed(slack, channel, thread, sorted(each.id for each in wanted))
        found |= {each: listed[each.id] for each in wanted if each.id in listed}
    return found


async def _listed(slack: Slack, channel: str, thread: str, timestamps: list[str]) -> dict[str, Json]:
    method = "conversations.replies" if thread else "conversations.history"
    listed: dict[str, Json] = {}
    while timestamps:
        window: Json = {
            "oldest": timestamps[0],
            "latest": timestamps[-1],
            "inclusive": "true",
            "limit": _PAGE,
        }
        try:
            page = await slack.call(method, channel=channel, ts=thread or None, **window)
        except SlackError as error:
            if error.work_can_wait:
                raise
            break
        listed |= {each["ts"]: each for each in page["messages"] if each.get("subtype") != "tombstone"}
        if not page.get("has_more") or not page["messages"]:
            break
        # A thread's page starts at the oldest end, and a channel's at the newest.
        end = page["messages"][-1]["ts"]
        left = [ts for ts in timestamps if (ts > end if thread else ts < end)]
        timestamps = left if left != timestamps else []
    return listed


async def read_one(slack: Slack, channel: str, ts: str, thread: str = "") -> Json | None:
    """Slack takes any message's own timestamp for that of its thread. It has not passed the door."""
    return (await _listed(slack, channel, thread or ts, [ts])).get(ts)
