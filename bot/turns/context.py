"""What the model is told about a request: the words, the thread before it, and the circumstances."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from importlib.resources import files

from bot.delivery.posting import stamp_of
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.ground import MESSAGE, Ground, of_messages
from bot.slack.lines import Line, as_lines
from bot.slack.markup import mentions_in, to_plain
from bot.slack.origin import Origin
from bot.slack.rereading import read_again
from bot.slack.thread import Thread
from bot.store import direct_messages, grounds, runs, threads
from bot.store.policy import EVERYWHERE, Policy
from bot.store.runs import RunRecord
from core.store.database import Database
from core.text import urls_in
from core.types import Json

LANGUAGE = "the language that the asker writes in"
_PERSONA = (files("bot.turns") / "persona.md").read_text(encoding="utf-8").strip()
_MOST_MESSAGES = 5000
_MOST_OF_A_DM = 100


def persona(policy: Policy, channel: str, abilities: str = "") -> str:
    guidance = [policy.instructions[place] for place in (EVERYWHERE, channel) if place in policy.instructions]
    return "\n\n".join(
        [
            f"{_PERSONA}\n\n{abilities}".strip(),
            *(f"Standing guidance from this workspace's admins:\n{text}" for text in guidance),
        ]
    )


async def audience_of(directory: Directory, origin: Origin, policy: Policy, forgotten_at: str) -> Audience:
    audience = await Audience.of(origin.user, origin.thread.channel, directory, policy.denied)
    return replace(
        audience, can_ask_in_dm=policy.answers_dms, thread_ts=origin.thread.ts, forgotten_at=forgotten_at
    )


def situation(run: RunRecord, audience: Audience) -> str:
    asker, place = audience.asker, audience.place
    sent = datetime.fromtimestamp(float(run.origin.ts), asker.zone)
    where = "a direct message" if place.is_dm else f"#{place.name}"
    thread = f", thread {run.thread.root}" if run.thread.root else ""
    now = datetime.fromtimestamp(run.started, asker.zone)
    # A request can be far older than its run, as when an edit adds the mention.
    later = f" It is now {now:%A %Y-%m-%d %H:%M %Z}." if now - sent > timedelta(minutes=10) else ""
    if run.origin.automatic:
        later += f"\n{run.origin.automatic.situation}"
    if audience.forgotten_at:
        later += " An admin has had the earlier part of this conversation forgotten, so it cannot be read."
    return (
        f"Asker: {asker.name} ({asker.id}), time zone {asker.zone}.\n"
        f"Asked: {sent:%A %Y-%m-%d %H:%M %Z}, in {where} (channel {place.id}{thread}).{later}"
    )


def _subject(origin: Origin, lines: list[Line]) -> str:
    """The message that the request links to, as a shortcut's does, or else the thread's first."""
    linked = [line for line in lines if f"/p{line.ts.replace('.', '')}" in origin.text]
    first = [line for line in lines if line.ts == origin.thread.ts]
    return "\n".join(line.cited for line in linked or first)


class RequestGone(Exception):
    """Its message has been deleted or forgotten."""


@dataclass
class ThreadNews:
    text: str = ""
    about: str = ""  # the message that the request is about, if it is in `text`
    links: list[str] = field(default_factory=list)
    grounds: list[Ground] = field(default_factory=list)
    gap: str = ""  # what is missing, to be said under the answer
    read_up_to: str = ""
    is_first: bool = False  # this history has had no turn yet


@dataclass(frozen=True)
class ThreadReader:
    slack: Slack
    database: Database
    directory: Directory
    door: Door
    most_characters: int

    async def words_of(self, markup: str) -> str:
        """A message as plain text, without the mention that opens it."""
        me = self.slack.identity.user
        names = {me: "Spadework", **await self.directory.names(set(mentions_in(markup)) - {me})}
        words = to_plain(markup, names).strip()
        if mentions_in(markup.lstrip()[: len(me) + 3]) == [me]:
            words = words.removeprefix("@Spadework").lstrip(" :,\n\u00a0")
        return self.door.clean(words)

    async def as_it_stands(self, origin: Origin) -> Origin:
        """For a typed request. Raises RequestGone."""
        found = await read_again(self.slack, origin.grounds)
        for raw in found.values():
            [message] = await self.door.admit(origin.thread.channel, [raw])
            if not message.get("taken_out"):
                typed = self.door.clean(raw.get("text") or "")
                return origin.model_copy(update={"text": message["text"], "typed": typed})
        raise RequestGone

    async def current_words(self, origin: Origin) -> str:
        """Of a typed message that may have been edited while it was queued. Empty if it is gone."""
        channel = origin.thread.channel
        try:
            if (
                origin.ts
                in (await grounds.changed_since(self.database, [channel], float(origin.ts)))[channel]
            ):
                origin = await self.as_it_stands(origin)
        except RequestGone:
            return ""
        return await self.words_of(origin.text)

    async def catch_up(self, run: RunRecord, audience: Audience, before: str) -> ThreadNews:
        """What was said in the thread since this history last heard from it, and `before` this turn."""
        thread = run.thread
        if thread.ts == before or thread.is_unposted:  # nothing comes before a root
            return ThreadNews(read_up_to=run.origin.ts, is_first=True)
        since, known = await asyncio.gather(
            threads.read_up_to(self.database, thread, run.history_scope), threads.known(self.database, thread)
        )
        # Nobody else speaks in a DM, so it is read only after its history was dropped.
        if not thread.ts and (since or not run.history_restarted_at):
            news = await self._posts_above(run, audience, max(since, audience.forgotten_at))
            return replace(news, read_up_to=run.origin.ts, is_first=not since)
        has_history, since = bool(since), max(since, audience.forgotten_at)
        if since >= before:
            return ThreadNews()

        first: list[Json] = []
        latest: deque[Json] = deque(maxlen=_MOST_MESSAGES)
        news, count = ThreadNews(read_up_to=max(since, run.origin.ts)), 0
        try:
            async for message in self._unread(run, since, before, has_history, known):
                (latest if first else first).append(message)
                count += 1
                # Not `before`, which for a click is by our clock and not by Slack's.
                news.read_up_to = max(news.read_up_to, message["ts"])
        except SlackError as error:
            news = ThreadNews(gap=f"I couldn't read all of this thread (Slack answered: {error}).")

        news.is_first, zone = not has_history, audience.asker.zone
        admitted = await audience.admit(self.door, thread.channel, [*first, *latest])
        shown = [each for each in admitted if each.get("taken_out") != "withheld"]
        count -= len(admitted) - len(shown)
        kept = self._fit(await as_lines(shown, thread.channel, zone, self.directory, self.slack.identity))
        given = {line.ts for line in kept}
        news.grounds = of_messages(thread.channel, (each for each in shown if each["ts"] in given))
        if len(kept) < count and thread.ts:
            left_out = count - len(kept)
            news.gap = (
                f"This thread is too long to take in whole: {left_out:,} earlier replies were left out."
            )
        heading = ["Earlier in this thread:"] if kept else []
        news.text = "\n".join([*heading, *(line.cited for line in kept), news.gap]).strip()
        news.about = _subject(run.origin, kept)
        vouched = {url for line in kept for url in line.links}
        news.links = [url for url in urls_in(news.text) if url in vouched]
        news.links += [line.permalink for line in kept]
        return news

    async def _posts_above(self, run: RunRecord, audience: Audience, since: str) -> ThreadNews:
        """What the bot has put in a DM unasked: an automation's report, and other people's messages."""
        channel, news = run.thread.channel, ThreadNews()
        other, sent = await asyncio.gather(
            runs.latest_post_in_dm(self.database, channel),
            direct_messages.sent_between(self.database, channel, since, run.origin.ts),
        )
        if other and since < other.origin.ts < run.origin.ts and other.history_scope == run.history_scope:
            news.text = f"An automation has posted this above the request:\n{other.said}"
        found = await read_again(self.slack, [Ground(MESSAGE, channel, ts) for ts in sent])
        if messages := await audience.admit(self.door, channel, list(found.values())):
            lines = await as_lines(
                messages, channel, audience.asker.zone, self.directory, self.slack.identity
            )
            news.text += "\n".join(["\nSent to the asker above the request:", *(x.cited for x in lines)])
            news.links, news.grounds = [x.permalink for x in lines], of_messages(channel, messages)
        return news

    async def _unread(
        self, run: RunRecord, since: str, before: str, has_history: bool, known: set[str]
    ) -> AsyncIterator[Json]:
        async for message in self._oldest_first(run.thread, since, before):
            stamp = stamp_of(message)
            is_card = stamp.get("key", "").endswith(":card")
            is_in_history = has_history and (message["ts"] in known or stamp.get("view") == run.history_scope)
            is_the_request = message["ts"] == run.origin.ts
            if since < message["ts"] < before and not (is_card or is_in_history or is_the_request):
                yield message

    async def _oldest_first(self, thread: Thread, since: str, before: str) -> AsyncIterator[Json]:
        window: Json = {"oldest": since or None, "latest": before}
        if thread.ts:
            async for message in thread.messages(self.slack, **window, limit=1000):
                yield message
            return
        page = await self.slack.call(
            "conversations.history",
            channel=thread.channel,
            **window,
            limit=_MOST_OF_A_DM,
            include_all_metadata=True,
        )
        for message in reversed(page["messages"]):
            yield message

    def _fit(self, lines: list[Line]) -> list[Line]:
        """The first message says what the thread is about. After it, the newest matter most."""
        room, start = self.most_characters - sum(len(line.cited) for line in lines[:1]), len(lines)
        while start > 1 and (room := room - len(lines[start - 1].cited)) > 0:
            start -= 1
        return lines[:1] + lines[start:]
