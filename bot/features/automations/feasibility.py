"""Whether an automation could do what it is asked, where it will run."""

import re
from dataclasses import replace

from bot.delivery.reaching import WRITING
from bot.features.automations.clock import SET
from bot.slack.audience import Audience
from bot.slack.directory import Channel
from bot.slack.person import Person
from bot.store.policy import Policy
from core.tools import ToolError
from core.tools.tool import AccessRefused

_CHANNEL = r"<#\w+(?:\|[^<>]*)?>|(?<![\w/&<])#[^\W\d][\w-]*"
_CLAUSE = r"(?:^|\n|\b(?:and|then|also|please) |[,.;:] )"  # a verb after this is an order
_POSTING = re.compile(
    rf"{_CLAUSE}(?:post|send|share|publish)\b[^.#<]{{0,80}}\b(?:in|to|into) ({_CHANNEL})",
    re.IGNORECASE,
)
_MESSAGING = re.compile(
    rf"{_CLAUSE}(?:(?:dm|message|ping|notify|remind|tell|ask|alert|nudge|page|tag|mention|send)"
    r"|(?:dm|send|post|write|forward|share)\b[^.@<]{0,80}\b(?:to|with)) "
    r"(?:<!subteam\^|<?@)(?=\w)",
    re.IGNORECASE,
)
_MOST_CHECKED = 20


async def usable_channel(audience: Audience, rules: Policy, reference: str, own_user: str) -> Channel:
    """A channel for an automation to answer in."""
    channel = await audience.find(reference)
    if channel.is_dm:
        raise ToolError("channel: a DM cannot be used for that.")
    members = {each async for each in audience.directory.members(channel.id)}
    if audience.asker.id not in members:
        raise AccessRefused(
            f"channel: refused, because only its members may have me work in {channel.label}."
        )
    if own_user not in members:
        raise ToolError("channel: I am not in it. Someone there can add me with /invite @Spadework.")
    is_on = rules.tool_is_on(SET, channel.id, needs_opt_in=channel.is_shared)
    if not rules.answers_in(channel.id) or not is_on:
        raise AccessRefused("channel: refused, because an admin has not allowed automations there.")
    return channel


async def approvals_needed(instruction: str, place: Channel, audience: Audience, rules: Policy) -> str:
    """In words, for its approval. Raises ToolError if a channel or a person is out of its runs' reach."""
    there = replace(audience, place=place)
    for reference in list(dict.fromkeys(re.findall(_CHANNEL, instruction)))[:_MOST_CHECKED]:
        try:
            channel = await there.find(reference)
        except AccessRefused:
            raise AccessRefused(
                f"Its runs, in {place.label}, could not use {reference}: "
                "that does not exist or may not be read from there. If it is no channel, leave out the #."
            ) from None
        if not (channel.is_member or channel.is_archived or channel.id == place.id):
            raise ToolError(f"I am not in {channel.label}. Someone there can add me with /invite @Spadework.")
    posting, writes = _POSTING.search(instruction), {}
    if posting and (target := await there.find(posting[1])).id != place.id:
        writes[f"post in {target.label}"] = f"it posts in {target.label}"
    if _writes_to_others(instruction, audience.asker):
        writes["notify or write to anyone"] = "each message that notifies someone"
    if not writes:
        return "Its answer needs none. Any other post or change will wait for one, at each run."
    if not rules.tool_is_on(WRITING, place.id, needs_opt_in=False):
        raise AccessRefused(
            f"Its runs could not {' or '.join(writes)}, because an admin has switched that off."
        )
    return f"Each run will stop and wait for an approval before {', and before '.join(writes.values())}."


def _writes_to_others(instruction: str, owner: Person) -> bool:
    own = re.compile(rf"(?:{'|'.join(map(re.escape, (owner.id, *owner.spellings)))})\b", re.IGNORECASE)
    return any(not own.match(instruction, each.end()) for each in _MESSAGING.finditer(instruction))
