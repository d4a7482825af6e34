"""The `data` tool set: SQL over files and channels, and the charts and files that go with an answer."""

import json
import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo
from functools import partial
from pathlib import PurePosixPath
from typing import Annotated, Literal
from unicodedata import category
from zlib import crc32
from zoneinfo import ZoneInfo

from pydantic import Field

from bot.features import ThisTurn
from bot.features.files.channel_table import channel_table
from bot.features.files.reading import FileReader
from bot.slack.archived import MessageArchive
from bot.slack.client import Slack
from bot.slack.door import Door
from bot.slack.file_info import FILE_ID
from bot.slack.ground import WHOLE_CHANNEL, Ground
from core.formats import whole
from core.text import one_line
from core.tools import Source, ToolContext, ToolError, ToolOutput
from core.tools.documents.document import Download, OpenDocuments
from core.tools.documents.helpers import File, new_file
from core.types import Json

Sources = Annotated[list[str], Field(min_length=1, max_length=10)]
Sql = Annotated[str, Field(min_length=1, max_length=10_000)]
Name = Annotated[str, Field(min_length=1)]
_TEXT_ENDINGS = (".md", ".txt", ".json", ".yaml", ".yml", ".log", ".sql", ".diff", ".patch", ".toml")
_ATTACHED = "{name} will appear under the answer, by itself. It has no link."


@dataclass(frozen=True)
class _Table:
    name: str
    key: str  # among the turn's open documents
    download: Download
    source: Source


@dataclass(frozen=True)
class Data:
    turn: ThisTurn
    slack: Slack
    door: Door
    archive: MessageArchive | None
    reading: FileReader
    documents: OpenDocuments

    async def query_tables(self, sources: Sources, sql: Sql, context: ToolContext) -> ToolOutput:
        """Run one DuckDB query. Use it for every total, count or trend, and never add up rows yourself.
        A source is a file id (CSV, Excel, JSON, Parquet, or a log, as `line` and `text`) or a #channel.
        A file's table is named by its id: FROM F0123ABCD. A channel's has its name: FROM "on-call", with
        time, author, author_id, text, thread, is_reply, replies and reactions (a list). Every result
        describes the tables, so start with SELECT * … LIMIT 3. Each doubt is shown to the person for you."""
        return await self._run("query", sources, sql, context)

    async def draw_chart(
        self,
        sources: Sources,
        sql: Sql,
        kind: Literal["line", "bar", "scatter"],
        title: Name,
        context: ToolContext,
    ) -> ToolOutput:
        """Draw a query's result, as for query_tables, and attach the picture to the answer. The first column
        is x, and each other one is a series of numbers. Column names label the axes, so give them units.
        You get the figures too. Drawing again with the same title replaces the chart."""
        title = self.door.clean(one_line(title, 120))
        name = _file_name(f"{title}.png", [".png"])

        async def attach(reply: Json, picture: File, doubts: Sequence[str]) -> str:
            alt = self.door.clean(reply["alt"])
            await self.turn.answer.attach(title, name, whole(picture.fileno()), title, alt, doubts)
            return "The chart"

        return await self._run("draw", sources, sql, context, attach, kind=kind, title=title)

    async def export_table(self, sources: Sources, sql: Sql, name: Name, context: ToolContext) -> ToolOutput:
        """Attach a query's result, as for query_tables, to the answer. `name` ends in .csv or .xlsx."""
        key, name = _key(name, context), _file_name(self.door.clean(name), [".csv", ".xlsx"])

        async def attach(reply: Json, table: File, doubts: Sequence[str]) -> str:
            return await self.turn.answer.attach(key, name, whole(table.fileno()), doubts=doubts)

        return await self._run("export", sources, sql, context, attach, format=name.rpartition(".")[2])

    async def attach_file(self, name: Name, content: Name, context: ToolContext) -> ToolOutput:
        """Attach a text or Markdown file that you write, such as a long report, to the answer."""
        if name.strip().lower().endswith((".csv", ".tsv", ".xlsx")):
            raise ToolError("name: for a table, use export_table.")
        key, name = _key(name, context), _file_name(self.door.clean(name), _TEXT_ENDINGS)
        name = await self.turn.answer.attach(key, name, self.door.clean(content).encode(errors="replace"))
        return ToolOutput(_ATTACHED.format(name=name), links=())

    async def _run(
        self,
        job: str,
        sources: Sequence[str],
        sql: str,
        context: ToolContext,
        attach: Callable[[Json, File, Sequence[str]], Awaitable[str]] | None = None,
        **more: str,
    ) -> ToolOutput:
        tables = list({each.key: each for each in [await self._find(name) for name in sources]}.values())
        labels = ", ".join(each.source.label for each in tables)
        context.show(f"Querying {labels}")
        async with self.documents.using({each.key: each.download for each in tables}) as documents:
            files = [file for each in documents for file in (each.file, each.tables)]
            arguments: Json = {
                "sources": [
                    each.as_source(table.name) for each, table in zip(documents, tables, strict=True)
                ],
                "sql": sql,
                "zone": _zone_name(self.turn.audience.asker.zone),
                **more,
            }
            with new_file() as made:
                if attach:
                    arguments["output"] = made.fileno()
                reply = json.loads(await self.documents.helpers.queries.text(job, arguments, [*files, made]))
                doubts = {self.door.clean(line): self.door.clean(detail) for line, detail in reply["doubts"]}
                doubts |= {line: "" for each in documents for line in each.doubts}
                text = reply["text"]
                if attach:
                    text += f"\n{_ATTACHED.format(name=await attach(reply, made, list(doubts)))}"
        await self.turn.answer.add_working(self.door.clean(_working(labels, sql, doubts)), list(doubts))
        cited = [each.source for each in tables if each.source.url]
        lines = [*(f"Source: {each.url}" for each in cited), *(each.note for each in documents if each.note)]
        # A query can put any address together, so its result vouches for none.
        return ToolOutput("\n".join([*lines, text]), cited, links=[each.url for each in cited])

    async def _find(self, reference: str) -> _Table:
        if "#" not in reference and FILE_ID.search(reference):
            info = await self.reading.describe(reference)
            key, download = self.reading.content_of(info)
            source = Source(label=info.get("name") or "a file", url=info.get("permalink", ""))
            return _Table(info["id"], key, download, source)
        if re.search(r"\.\w{2,7}$", reference) and "/archives/" not in reference:
            raise ToolError(
                "sources: give a file by the id that is shown with its message, such as F0123ABCD."
            )
        channel = await self.turn.audience.find(reference)
        source = Source(label=channel.label, url=self.slack.identity.permalink(channel.id))
        await self.turn.rest_on([Ground(WHOLE_CHANNEL, channel.id)])
        make = partial(channel_table, self.archive, self.turn, self.door, self.slack.identity, channel)
        return _Table(channel.name, channel.id, make, source)


def _working(labels: str, sql: str, doubts: Mapping[str, str]) -> str:
    """Markdown for Show queries. What comes from a file or a model stands in a block, where it stays text."""
    details = "\n".join(f"{line} {detail}".strip() for line, detail in doubts.items())
    fence = "`" * max([3, *(len(each) + 1 for each in re.findall("`+", sql + details))])
    working = f"On {labels}:\n{fence}sql\n{sql.strip()}\n{fence}"
    return f"{working}\nWhat may bear on it:\n{fence}\n{details}\n{fence}" if details else working


def _key(name: str, context: ToolContext) -> str:
    """A task replaces its own file of that name, and never another task's."""
    return f"{context.call_key.partition('#')[0]} {crc32(name.encode(errors='replace'))}"


def _file_name(wanted: str, endings: Sequence[str]) -> str:
    """With one of the endings, and else with the first."""
    kept = "".join(each if each in "_.()+" or category(each)[0] in "LMN" else "-" for each in wanted)
    path = PurePosixPath(re.sub("-+", "-", kept).strip("-.") or "file")
    if path.suffix.lower() in endings:
        return f"{path.stem[:80]}{path.suffix.lower()}"
    return f"{path.name[:80]}{endings[0]}"


def _zone_name(zone: tzinfo) -> str:
    return zone.key if isinstance(zone, ZoneInfo) else "UTC"
