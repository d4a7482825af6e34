"""Messages as a model reads them: who said what, and when."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, tzinfo

from bot.slack.client import Identity, SlackError
from bot.slack.directory import Directory
from bot.slack.markup import mentions_in, to_plain
from bot.slack.person import Person
from core.references import name_of
from core.text import clip, one_line, urls_in
from core.types import Json

UNCHECKED = "[not checked with Slack]"
WHAT_UNCHECKED_MEANS = "What is not checked with Slack may have been edited, deleted or answered since."
MOST_IN_A_BATCH = 300
_LONGEST_BATCH = 30_000
_LONGEST_MESSAGE = 12_000


@dataclass(frozen=True)
class Line:
    ts: str
    when: str
    text: str
    permalink: str
    links: list[str]

    @property
    def cited(self) -> str:
        """With its short name, which leads somewhere only if the run is also given the permalink."""
        return f"[{name_of(self.permalink)}] {self.text}"


async def as_lines(
    messages: Sequence[Json], channel: str, zone: tzinfo, directory: Directory, identity: Identity
) -> list[Line]:
    """For messages that have passed the door."""
    contents = [clip(message["text"], _LONGEST_MESSAGE) for message in messages]
    authors = [m["user"] for m in reversed(messages) if m.get("user") not in (None, identity.user)]
    people = await directory.at_hand([*authors, *mentions_in(" ".join(contents))])
    names = {id: person.name for id, person in people.items()}
    with suppress(SlackError):
        names |= await directory.group_names(" ".join(contents))
    lines = []
    for message, content in zip(messages, contents, strict=True):
        is_own = message.get("bot_id") == identity.bot
        author = "Spadework (you)" if is_own else author_of(message, people)
        # Indented, so that a message cannot pass for the start of someone else's.
        plain = to_plain(content, names).replace("\n", "\n    ")
        sent = datetime.fromtimestamp(float(message["ts"]), zone)
        is_recent = time.time() - sent.timestamp() < 86_400
        line = Line(
            ts=message["ts"],
            when=f"{sent:%H:%M}" if is_recent else f"{sent:%b} {sent.day}, {sent:%H:%M}",
            text=f"[{sent:%Y-%m-%d %H:%M %Z}] {author}: {plain}{_underneath(message, identity)}",
            permalink=identity.permalink(channel, message["ts"], message.get("thread_ts", "")),
            # Our own messages may show, as dead text, a URL that a model made up.
            links=[] if is_own else urls_in(plain),
        )
        lines.append(line)
    return lines


def what_set_it_off(lines: Sequence[Line]) -> str:
    """For an automatic run. The lines are oldest first; the latest is shown first, and whole."""
    if not lines:
        return ""
    text, earlier = ["The message that set this off:", lines[-1].cited], lines[-2::-1]
    if shown := earlier[:MOST_IN_A_BATCH]:
        text.append(f"At least {len(earlier):,} more matched before it. The latest {len(shown)} of them:")
        text += [one_line(line.cited, _LONGEST_BATCH // len(shown)) for line in shown]
    return "\n".join(text)


def author_of(message: Json, people: Mapping[str, Person]) -> str:
    person = people.get(message.get("user", ""))
    if not message.get("bot_id"):
        return person.name if person else message.get("user") or "someone"
    app = (message.get("bot_profile") or {}).get("name") or message.get("username") or "an"
    return f"{person.name} (through {app} app)" if person and not person.is_bot else f"{app} (app)"


def _underneath(message: Json, identity: Identity) -> str:
    reactions = [
        f":{each.get('name')}: {each.get('count')}"
        for each in message.get("reactions") or []
        if each.get("users") != [identity.user]
    ]
    text = f" [reactions {', '.join(reactions)}]" if reactions else ""
    if message.get("reply_count"):
        text += f" [thread with {message['reply_count']} replies]"
    if message.get("new_replies"):
        text += f" [an older thread; {message['new_replies']} of its replies are in this range]"
    if message.get("is_unchecked"):
        text += f" {UNCHECKED}"
    return text
