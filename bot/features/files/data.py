"""The `data` tool set: SQL over files and channels, and the charts and files that go with an answer."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import PurePosixPath
from typing import Annotated, Literal
from unicodedata import category
from zlib import crc32

from pydantic import Field

from bot.features import ThisTurn
from bot.features.files.tables import Tables, agent_of, labels_of, sources_of
from bot.slack.door import Door
from bot.store import kept
from core.formats import whole
from core.references import name_of
from core.text import clip, one_line
from core.tools import Source, ToolContext, ToolError, ToolOutput
from core.tools.documents.helpers import File, new_file
from core.types import Json

Sources = Annotated[list[str], Field(min_length=1, max_length=10)]
Sql = Annotated[str, Field(min_length=1, max_length=10_000)]
Name = Annotated[str, Field(min_length=1)]
_TEXT_ENDINGS = (".md", ".txt", ".json", ".yaml", ".yml", ".log", ".sql", ".diff", ".patch", ".toml")
_A_FIRST_LOOK = re.compile(r"\s*(SELECT \* )?FROM \S+ LIMIT \d;?\s*", re.IGNORECASE)
_ATTACHED = "{name} will appear under the answer, by itself. It has no link."
_LAST_QUERIED = "last_queried"  # in which history, by when that was begun afresh
_QUERIES_LOST = (
    "I no longer have my earlier queries here, since something that I had read has changed or is closed to "
    "me. These figures come from a new query, and may not match earlier ones."
)


@dataclass(frozen=True)
class Data:
    turn: ThisTurn
    door: Door
    tables: Tables

    async def query_tables(self, sources: Sources, sql: Sql, context: ToolContext) -> ToolOutput:
        """Run one DuckDB query. Use it for every total, count or trend, and never add up rows yourself.
        A source is a file id (CSV, Excel, JSON, Parquet, or a log, as `line` and `text`) or a #channel.
        A file's table is named by its id: FROM F0123ABCD. A channel's has its name: FROM "on-call", with
        time, author, author_id, text, thread, is_reply, replies, reactions (a list) and reference (to cite
        it by). "on-call_threads" has a row for each thread, with all its text and minutes_to_first_reply.
        If you have not seen a file's columns, start with SELECT * … LIMIT 3. Each doubt is shown to the
        person for you."""
        return await self._run("query", sources, sql, context)

    async def draw_chart(
        self,
        sources: Sources,
        sql: Sql,
        kind: Literal["line", "bar", "horizontal_bar", "scatter"],
        title: Name,
        context: ToolContext,
        stacked: bool = False,
        second_axis: bool = False,
    ) -> ToolOutput:
        """Draw a query's result, as for query_tables, and attach the picture to the answer. The first column
        is x, and each other one is a series of numbers. Column names label the axes, so give them units.
        Bars can be `stacked`. With `second_axis`, the last column is a line with a scale of its own.
        You get the figures too. Drawing again with the same title replaces the chart."""
        title = self.door.clean(one_line(title, 120))
        name = _file_name(f"{title}.png", [".png"])

        async def attach(reply: Json, picture: File, doubts: Sequence[str]) -> str:
            alt = self.door.clean(reply["alt"])
            await self.turn.answer.attach(title, name, whole(picture.fileno()), title, alt, doubts)
            return "The chart"

        looks = {"kind": kind, "title": title, "stacked": stacked, "second_axis": second_axis}
        return await self._run("draw", sources, sql, context, attach, **looks)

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
        **more: object,
    ) -> ToolOutput:
        tables = await self.tables.find(sources, agent_of(context))
        context.show(f"Querying {labels_of(tables)}")
        is_first_look = bool(_A_FIRST_LOOK.fullmatch(sql))
        with new_file() as made:
            outcome = await self.tables.run(job, tables, sql, made if attach else None, **more)
            doubts, text = outcome.doubts, outcome.reply["text"]
            if not is_first_look and await self._are_queries_lost():
                doubts[_QUERIES_LOST] = ""
            if attach:
                text += f"\n{_ATTACHED.format(name=await attach(outcome.reply, made, list(doubts)))}"
        await self.turn.answer.add_working(
            self.door.clean(working(labels_of(tables), sql, doubts)), list(doubts)
        )
        if not is_first_look:
            await self._note_query()
        cited = [each for each in sources_of(tables) if each.url]
        text, messages = _with_references(text, cited)
        lines = [*(f"Source: {each.url}" for each in cited), *outcome.notes, text]
        # A query can put any address together, so its result vouches only for messages of its own channels.
        links = [*(each.url for each in cited), *messages]
        memo = "" if is_first_look else self._memo(sources, sql, outcome.reply["tables"])
        return ToolOutput("\n".join(lines), cited, links, memo=memo)

    async def _are_queries_lost(self) -> bool:
        """They go with their history, because SQL can quote words that have since been taken back."""
        run, redis = self.turn.answer.run, self.turn.answer.lease.database.redis
        last = await redis.hget(kept.key(run.thread, run.history_scope), _LAST_QUERIED)
        return last is not None and float(last) < run.history_restarted_at

    async def _note_query(self) -> None:
        run, lease = self.turn.answer.run, self.turn.answer.lease
        await lease.write(
            *kept.put(run.thread, run.history_scope, _LAST_QUERIED, str(run.history_restarted_at))
        )

    def _memo(self, sources: Sequence[str], sql: str, described: Sequence[str]) -> str:
        now = datetime.now(self.turn.audience.asker.zone)
        about = "\n".join(one_line(line, 600) for line in described[:3])
        return f"at {now:%Y-%m-%d %H:%M}, over {', '.join(sources)}:\n{clip(sql.strip(), 2000)}\n{about}"


def _with_references(text: str, sources: Sequence[Source]) -> tuple[str, list[str]]:
    """A message's link becomes its short name. Returns those links too."""
    links: list[str] = []

    def shorten(found: re.Match[str]) -> str:
        links.append(found[0])
        return f"[{name_of(found[0])}]"

    for source in sources:
        text = re.sub(rf"{re.escape(source.url)}/p\d{{16}}(?:\?thread_ts=[\d.]+&cid=\w+)?", shorten, text)
    return text, links


def working(labels: str, sql: str, doubts: Mapping[str, str]) -> str:
    """Markdown for Show queries. What comes from a file or a model stands in a block, where it stays text."""
    details = "\n".join(f"{line} {detail}".strip() for line, detail in doubts.items())
    fence = "`" * max([3, *(len(each) + 1 for each in re.findall("`+", sql + details))])
    working = f"On {labels}:\n{fence}sql\n{sql.strip()}\n{fence}"
    return f"{working}\nWhat may bear on it:\n{fence}\n{details}\n{fence}" if details else working


def _key(name: str, context: ToolContext) -> str:
    """A task replaces its own file of that name, and never another task's."""
    return f"{agent_of(context)} {crc32(name.encode(errors='replace'))}"


def _file_name(wanted: str, endings: Sequence[str]) -> str:
    """With one of the endings, and else with the first."""
    kept = "".join(each if each in "_.()+" or category(each)[0] in "LMN" else "-" for each in wanted)
    path = PurePosixPath(re.sub("-+", "-", kept).strip("-.") or "file")
    if path.suffix.lower() in endings:
        return f"{path.stem[:80]}{path.suffix.lower()}"
    return f"{path.name[:80]}{endings[0]}"
