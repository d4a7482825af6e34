"""All that is different about a run that nobody typed. Whatever started it reads its record afterwards."""

import time
from dataclasses import replace

from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from bot.slack.origin import Automatic
from bot.store.policy import Policy
from bot.store.runs import Hindrance, RunRecord
from bot.turns.context import ThreadNews
from bot.views.blocks import duration

_SILENCE_RULE = (
    "Choose `silent`, with a `reason`, if the request wants a message only in some cases and this is not "
    "one, as when nothing has changed since the last post. Nothing is posted then. To keep that choice, "
    "check with `tasks`: `direct` always posts. Never be silent because a check failed."
)
_UNASKED_RULE = (
    "Choose `silent`, with a `reason`, unless the message asks for help and what was found settles it. Be "
    "silent for news, thanks, words for a colleague, and requests that only a person can carry out. If the "
    "hits above settle it, write the answer in `direct`'s `reply`, and cite them by reference."
)
REQUEST_GONE: tuple[Hindrance, str] = "message gone", "the message that set it off has been deleted"
NOT_WANTED: tuple[Hindrance, str] = (
    "answered by a person",
    "a person has replied, or the question has changed or is too old",
)


def silence_rule(automatic: Automatic | None) -> str:
    if automatic is None:
        return ""
    return _UNASKED_RULE if automatic.is_unasked else _SILENCE_RULE


async def hindrance(
    run: RunRecord, automatic: Automatic, rules: Policy, audience: Audience, *, is_beginning: bool
) -> tuple[Hindrance, str]:
    """Why its turn may not go ahead, and the same in words. Both are empty if it may."""
    asker, place = audience.asker, audience.place
    if is_beginning and not rules.tool_is_on(automatic.switch, place.id, needs_opt_in=audience.has_outsiders):
        return "switched off", f"{automatic.switch} are off there until an admin switches them on"
    if is_beginning and 0 < automatic.expires < run.started:
        return "too late", f"no worker took it until {duration(run.started - automatic.due)} after it was due"
    # Whoever writes in a channel is in it. This run's asker may have left since.
    if asker.has_left or not (place.is_dm or await audience.directory.is_member(asker.id, place.id)):
        return "no access", "its owner has left the workspace or the channel"
    return "", ""


def with_what_set_it_off(news: ThreadNews, automatic: Automatic, scope: str) -> ThreadNews:
    may_be_shown = automatic.last_said and automatic.last_scope == scope
    last = f"What this automation last posted:\n{automatic.last_said}" if may_be_shown else ""
    return replace(
        news,
        text="\n".join(filter(None, [news.text, automatic.about, last])),
        about="\n".join(filter(None, [automatic.about or news.about, last])),
        links=[*news.links, *automatic.links],
    )


async def is_still_wanted(slack: Slack, run: RunRecord) -> bool:
    """For an unasked answer: its question is recent and as it was posted, and no person has replied."""
    if run.origin.automatic and 0 < run.origin.automatic.expires < time.time():
        return False
    try:
        first, *replies = [each async for each in run.thread.messages(slack)] or [{"subtype": "tombstone"}]
    except SlackError as error:
        if error.work_can_wait:
            raise
        return False
    is_changed = first.get("subtype") == "tombstone" or first.get("edited")
    return not is_changed and all(each.get("bot_id") for each in replies)
