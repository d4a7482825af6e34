"""Searching in Slack itself: through its search when the event allows it, or else by a bounded scan."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from yarl import URL

from bot.features.workspace.reading import MessageReader
from bot.slack.archived import Author
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Channel
from bot.slack.markup import unescape
from core.references import name_of
from core.tools import Source, ToolOutput
from core.types import Json
from core.words import folded

SCANNED_CHANNELS = 10
SCANNED_MESSAGES = 500
_MATCHES_PER_CHANNEL = 15
_BRIEF_HITS = 4
_BRIEF_CHARACTERS = 400


@dataclass(frozen=True)
class Wanted:
    query: str
    oldest: str | None
    latest: str | None
    author: Author | None
    cursor: str

    def is_by_the_author(self, message: Json) -> bool:
        if self.author is None or message.get("user") in self.author.people:
            return True
        app = (message.get("bot_profile") or {}).get("name") or message.get("username") or ""
        return self.author.app.casefold() in app.casefold()


class LiveSearch:
    def __init__(self, slack: Slack, audience: Audience, reading: MessageReader, action_token: str) -> None:
        self._slack = slack
        self._audience = audience
        self._reading = reading
        self._action_token = action_token

    @property
    def can_ask_slack(self) -> bool:
        """Slack's search reaches public channels only, and cannot be narrowed to what a guest may see."""
        return bool(self._action_token) and not self._audience.history_scope

    async def ask_slack(self, wanted: Wanted) -> ToolOutput | None:
        """None if it does not answer."""
        try:
            hits, cursor = await self._hits(wanted, searched=(), patience=3)
        except SlackError:
            self._action_token = ""  # expired, throttled or not enabled
            return None
        reach = f"Slack's search, which covers public channels only, found {len(hits)}."
        return replace(joined(reach, hits, cursor), transient=True)

    async def ask_slack_besides(self, wanted: Wanted, searched: Collection[str]) -> ToolOutput | None:
        """A few hits from the other public channels, if Slack has any and answers at once."""
        try:
            hits, _ = await self._hits(wanted, searched, patience=0)
        except SlackError:
            self._action_token = ""
            return None
        if not hits:
            return None
        brief = [replace(hit, text=hit.text[:_BRIEF_CHARACTERS]) for hit in hits[:_BRIEF_HITS]]
        return joined("Slack's own search found these in other public channels:", brief, None)

    async def _hits(
        self, wanted: Wanted, searched: Collection[str], patience: float
    ) -> tuple[list[ToolOutput], str | None]:
        page = await self._slack.call(
            "assistant.search.context",
            patience=patience,
            query=wanted.query,
            action_token=self._action_token,
            after=wanted.oldest and int(float(wanted.oldest)),
            before=wanted.latest and int(float(wanted.latest)),
            cursor=wanted.cursor or None,
            include_bots=True,
            limit=20,
        )
        outputs = []
        for hit in page["results"].get("messages") or []:
            if hit["channel_id"] not in searched and await self._audience.may_read(hit["channel_id"]):
                channel = await self._audience.directory.channel(hit["channel_id"])
                message = {"ts": hit["message_ts"], "user": hit.get("author_user_id"), "text": hit["content"]}
                message["thread_ts"] = URL(hit.get("permalink") or "").query.get("thread_ts", "")
                [admitted] = await self._reading.admit([message], channel)
                if admitted.get("taken_out") or not wanted.is_by_the_author(message):
                    continue
                if message["user"] == self._slack.identity.user:
                    message["bot_id"] = self._slack.identity.bot
                [line] = await self._reading.lines([message], channel)
                link = hit.get("permalink") or line.permalink
                # Only what its address tells is kept with the run: Slack forbids storing search results.
                source = Source(label=f"{channel.label}, {line.when}", url=link)
                outputs.append(
                    ToolOutput(f"#{channel.name}\n[{name_of(link)}] {line.text}", [source], line.links)
                )
        return outputs, (page.get("response_metadata") or {}).get("next_cursor")

    async def scan(self, wanted: Wanted, channels: list[Channel]) -> ToolOutput:
        skip = int(wanted.cursor) if wanted.cursor.isdecimal() else 0
        words = [word.strip("\"'") for word in folded(wanted.query).split()]
        channels = sorted(channels, key=lambda each: (each.id != self._audience.place.id, each.name))
        outputs, reach = [], []
        for channel in channels[skip : skip + SCANNED_CHANNELS]:
            page = await self._slack.call(
                "conversations.history",
                channel=channel.id,
                oldest=wanted.oldest,
                latest=wanted.latest,
                limit=SCANNED_MESSAGES,
            )
            messages = [
                m for m in await self._reading.admit(page["messages"], channel) if not m.get("taken_out")
            ]
            matches = [
                m
                for m in messages
                if wanted.is_by_the_author(m) and all(word in folded(unescape(m["text"])) for word in words)
            ]
            extent = f"the latest {len(messages)}" if page.get("has_more") else f"all {len(messages)}"
            reach.append(f"#{channel.name} ({extent} messages, {len(matches)} matching)")
            if matches:
                lines = await self._reading.lines(matches[:_MATCHES_PER_CHANNEL][::-1], channel)
                outputs.append(self._reading.output(channel, lines))
        summary = (
            f"Scanned {len(reach)} of {len(channels)} channels for messages that hold every word, without "
            f"thread replies, showing the latest {_MATCHES_PER_CHANNEL} matches in each: {', '.join(reach)}."
        )
        following = skip + SCANNED_CHANNELS
        return joined(summary, outputs, str(following) if following < len(channels) else None)


def joined(heading: str, outputs: list[ToolOutput], cursor: str | None) -> ToolOutput:
    more = [f'There is more: call again with cursor="{cursor}".'] if cursor else []
    return ToolOutput(
        "\n".join([heading, *(output.text for output in outputs), *more]).strip(),
        sources=[source for output in outputs for source in output.sources],
        links=[url for output in outputs for url in output.links or ()],
    )
