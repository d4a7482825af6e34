"""The search tool: in the archive if there is one, and otherwise in Slack itself."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Annotated

from pydantic import Field

from bot.features import ThisTurn
from bot.features.workspace.hits import PAGE_CHARACTERS, PAGE_THREADS, as_page
from bot.features.workspace.live_search import LiveSearch, Wanted, joined
from bot.features.workspace.operators import operators_in
from bot.features.workspace.reading import USER_ID, MessageReader, Moment
from bot.slack.archived import DOCUMENTS, Author, Found, MessageArchive, Query, Unavailable
from bot.slack.client import Slack
from bot.slack.directory import Channel
from core.tools import ToolError, ToolOutput

_WITHOUT_ARCHIVE = "My archive could not be searched, so older messages and replies may be missing."
_OWN_CURSOR = re.compile(r"threads:(\d{1,3})")


class Search:
    def __init__(
        self, slack: Slack, archive: MessageArchive | None, turn: ThisTurn, reading: MessageReader
    ) -> None:
        self._archive = archive
        self._turn = turn
        self._audience = turn.audience
        self._reading = reading
        self._live = LiveSearch(slack, turn.audience, reading, turn.action_token)

    async def search_messages(
        self,
        query: Annotated[str, Field(min_length=1, max_length=500)],
        channel: str = "",
        author: Annotated[str, Field(description="A person's name or id, or an app's name")] = "",
        since: Moment = "",
        until: Moment = "",
        cursor: str = "",
    ) -> ToolOutput:
        """Search what the team has written: Slack messages, the text of shared files and canvases, and the
        handbook. Give a few telling words or a question. Words in "quotes" must appear just so. The result
        says how far the search reached. If it finds nothing, try other words."""
        typed = operators_in(query, datetime.now(self._audience.asker.zone).date())
        if not typed.words.strip("\"'“” "):
            raise ToolError("query: give at least one word. To list what was said, use read_channel.")
        only = [await self._audience.find(each) for each in [channel, *typed.channels] if each.strip()]
        oldest = self._reading.timestamp(since or typed.since, "since")
        latest = self._reading.timestamp(until or typed.until, "until")
        wanted = Wanted(typed.words, oldest, latest, await self._author(author or typed.author), cursor)
        output = await self._search(wanted, only)
        if typed.ignored:
            return replace(
                output, text=f"Not supported, and so ignored: {' '.join(typed.ignored)}\n{output.text}"
            )
        return output

    async def _search(self, wanted: Wanted, only: list[Channel]) -> ToolOutput:
        if not wanted.cursor or _OWN_CURSOR.fullmatch(wanted.cursor):
            if from_archive := await self._search_archive(wanted, only):
                return from_archive
            wanted = replace(wanted, cursor="")
        if not only and self._live.can_ask_slack and (from_slack := await self._live.ask_slack(wanted)):
            output = from_slack
        else:
            channels = only or [
                each for each in await self._audience.readable_channels() if not each.is_archived
            ]
            output = await self._live.scan(wanted, channels)
        return replace(
            output,
            text=f"{output.text}\nThe text of files was not searched.",
            found_nothing=not output.sources,
        )

    async def _author(self, name: str) -> Author | None:
        """A name that nobody has is no error, which would tell a guest who is in the workspace."""
        if not (name := name.strip("@ ")):
            return None
        if id := USER_ID.search(name):
            return Author([id[0]], app=name)
        if name.lower() in ("me", "asker"):
            return Author([self._audience.asker.id], app=self._audience.asker.id)
        found = await self._audience.directory.roster.find(name, also_former=True)
        return Author([each.id for each in found.people], app=name)

    async def _search_archive(self, wanted: Wanted, only: list[Channel]) -> ToolOutput | None:
        if (archive := self._archive) is None:
            return None
        directory = self._audience.directory
        if not only and set(await archive.channels()) - {each.id for each in await directory.channels()}:
            await directory.channels(max_age=0)  # the bot has just been invited somewhere
        channels = {each.id: each for each in only or await self._audience.readable_channels()}
        skip = int(found[1]) if (found := _OWN_CURSOR.fullmatch(wanted.cursor)) else 0
        query = Query(
            wanted.query,
            list(channels),
            wanted.author,
            wanted.oldest,
            wanted.latest,
            named=directory.roster.named_in(wanted.query),
            with_files=self._turn.is_on(DOCUMENTS),
            with_handbook=self._turn.is_on(DOCUMENTS) and self._audience.is_among_members and not only,
            asker=self._audience.asker.id,
            place=self._audience.place.id,
            request_ts=self._turn.request_ts,
            most_threads=skip + PAGE_THREADS + 1,
            skip=skip,
        )
        if (hits := await self._hits(archive, query, channels)) is None:
            return None
        elsewhere = None
        if not only and not skip and self._live.can_ask_slack:
            whole = [id for id, completeness in hits.completeness.items() if not completeness.is_filling]
            elsewhere = await self._live.ask_slack_besides(wanted, searched=whole)
        room = PAGE_CHARACTERS - (len(elsewhere.text) + 1 if elsewhere else 0)
        await self._turn.rest_on(each.ground for each in hits.passages)
        page = await as_page(self._reading, self._audience.asker.zone, hits, channels, skip, room)
        if not elsewhere:
            return replace(page, found_nothing=hits.is_weak)
        return replace(joined("", [page, elsewhere], None), transient=True, lasting=page.text)

    async def _hits(
        self, archive: MessageArchive, query: Query, channels: Mapping[str, Channel]
    ) -> Found | None:
        try:
            hits = await archive.search(query)
        except Unavailable:
            if self._turn.extras:
                await self._turn.extras.add_notice(_WITHOUT_ARCHIVE)
            return None
        if hits is None:
            return None
        # That an archived channel is public may be an hour old, so Slack is asked about those with hits.
        with_hits = [each.channel for each in hits.threads] + [each.ground.channel for each in hits.passages]
        archived = {id for id in with_hits if id in channels and channels[id].is_archived}
        if refused := {id for id in archived if not await self._audience.may_read(id)}:
            return await self._hits(archive, replace(query, channels=set(query.channels) - refused), channels)
        return hits
