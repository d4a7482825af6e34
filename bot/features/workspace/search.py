"""Searching messages: through Slack's search when the event allows it, or else by a bounded scan."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field
from yarl import URL

from bot.features.workspace.reading import Moment, Reading
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from bot.slack.content import content_of
from bot.slack.directory import Channel
from bot.slack.markup import unescape
from core.tools import Source, ToolError, ToolOutput
from core.types import Json

SCANNED_CHANNELS = 10
SCANNED_MESSAGES = 500
_MATCHES_PER_CHANNEL = 15


class Search:
    def __init__(self, slack: Slack, audience: Audience, reading: Reading, action_token: str) -> None:
        self._slack = slack
        self._audience = audience
        self._reading = reading
        self._action_token = action_token

    async def search_messages(
        self,
        query: Annotated[str, Field(min_length=1, max_length=500)],
        channel: str = "",
        since: Moment = "",
        until: Moment = "",
        cursor: str = "",
    ) -> ToolOutput:
        """Search Slack messages for a few distinctive words, all of which must appear. Name a `channel` to
        search only there. The result says how far the search reached."""
        if not query.strip("\"'“” "):
            raise ToolError("query: give at least one word.")
        only = await self._audience.find(channel) if channel.strip() else None
        oldest, latest = self._reading.timestamp(since, "since"), self._reading.timestamp(until, "until")
        # Slack's search reaches public channels only, and cannot be narrowed to what a guest may see.
        if self._action_token and not only and not self._audience.history_scope:
            try:
                return await self._ask_slack(query, oldest, latest, cursor)
            except SlackError:
                self._action_token = ""  # expired, throttled or not enabled
        channels = [only] if only else await self._audience.readable_channels()
        return await self._scan(query, channels, oldest, latest, int(cursor) if cursor.isdecimal() else 0)

    async def _ask_slack(self, query: str, oldest: str | None, latest: str | None, cursor: str) -> ToolOutput:
        page = await self._slack.call(
            "assistant.search.context",
            patience=3,
            query=query,
            action_token=self._action_token,
            after=oldest and int(float(oldest)),
            before=latest and int(float(latest)),
            cursor=cursor or None,
            include_bots=True,
            limit=20,
        )
        outputs = []
        for hit in page["results"].get("messages") or []:
            if await self._audience.may_read(hit["channel_id"]):
                channel = await self._audience.directory.channel(hit["channel_id"])
                message = {"ts": hit["message_ts"], "user": hit.get("author_user_id"), "text": hit["content"]}
                message["thread_ts"] = URL(hit.get("permalink") or "").query.get("thread_ts", "")
                if self._audience.is_forgotten(channel.id, message):
                    continue
                if message["user"] == self._slack.identity.user:
                    message["bot_id"] = self._slack.identity.bot
                [line] = await self._reading.lines([message], channel)
                link = hit.get("permalink") or line.permalink
                # Only what its address tells is kept with the run: Slack forbids storing search results.
                source = Source(label=f"{channel.label}, {line.when}", url=link)
                outputs.append(ToolOutput(f"#{channel.name} {line.text} ({link})", [source], line.links))
        following = (page.get("response_metadata") or {}).get("next_cursor")
        reach = f"Slack's search, which covers public channels only, found {len(outputs)}."
        return replace(_joined(reach, outputs, following), transient=True)

    async def _scan(
        self, query: str, channels: list[Channel], oldest: str | None, latest: str | None, skip: int
    ) -> ToolOutput:
        words = [word.strip("\"'“”") for word in query.casefold().split()]
        channels = sorted(channels, key=lambda each: (each.id != self._audience.place.id, each.name))
        outputs, reach = [], []
        for channel in channels[skip : skip + SCANNED_CHANNELS]:
            page = await self._slack.call(
                "conversations.history",
                channel=channel.id,
                oldest=oldest,
                latest=latest,
                limit=SCANNED_MESSAGES,
            )
            messages: list[Json] = [
                m for m in page["messages"] if not self._audience.is_forgotten(channel.id, m)
            ]
            matches = [
                m for m in messages if all(word in unescape(content_of(m)).casefold() for word in words)
            ]
            extent = f"the latest {len(messages)}" if page.get("has_more") else f"all {len(messages)}"
            reach.append(f"#{channel.name} ({extent} messages, {len(matches)} matching)")
            if matches:
                lines = await self._reading.lines(matches[:_MATCHES_PER_CHANNEL][::-1], channel)
                outputs.append(self._reading.output(channel, lines))
        summary = (
            f"Scanned {len(reach)} of {len(channels)} channels, without thread replies, showing the latest "
            f"{_MATCHES_PER_CHANNEL} matches in each: {', '.join(reach)}."
        )
        return _joined(
            summary,
            outputs,
            str(skip + SCANNED_CHANNELS) if skip + SCANNED_CHANNELS < len(channels) else None,
        )


def _joined(heading: str, outputs: list[ToolOutput], cursor: str | None) -> ToolOutput:
    more = [f'There is more: call again with cursor="{cursor}".'] if cursor else []
    return ToolOutput(
        "\n".join([heading, *(output.text for output in outputs), *more]),
        sources=[source for output in outputs for source in output.sources],
        links=[url for output in outputs for url in output.links or ()],
    )
