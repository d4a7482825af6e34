"""Having the bot propose one write."""

import json
import re

from tests.support.chat import text_of
from tests.support.script import use_then_report


async def propose(world, tool, *, by=None, where=None, tools="slack_write", **arguments):
    world.script(planner={"direct": {"tools": [tools]}}, answer=use_then_report(tool, **arguments))
    chat = await world.ask("do it", by=by, channel=where)
    return chat, await chat.answer()


async def approved(world, tool, *, by=None, **arguments):
    """The text of the approval, and that of the answer."""
    chat, form = await propose(world, tool, by=by, **arguments)
    shown = text_of(form)
    await chat.click(form, "Approve", by=by)
    return shown, text_of(await chat.answer(2))


def dm_with(world, person):
    channels = world.workspace.channels.values()
    return next((each for each in channels if each.kind == "im" and person.id in each.members), None)


def pings_in(message):
    """Whom Slack could notify. It does not parse rich text's own words."""
    parsed = [message["text"], *(each for each in message["blocks"] if each["type"] != "rich_text")]
    everything = json.dumps(parsed, ensure_ascii=False)
    found = re.findall(
        r"<(?:@|!subteam\^)([UWS]\w+)|(?:<!|(?<!\w)@)(here|channel|everyone)\b", everything, re.I
    )
    return {person or broadcast for person, broadcast in found}
