"""The `label_rows` tool."""

import asyncio
import re
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from bot.config.prices import Prices
from bot.features.files.data import Sources, Sql, working
from bot.features.files.labels.asking import LONGEST_LABEL, Asking, Row, distinct
from bot.features.files.labels.store import MOST_KEPT, OTHER, Example, Labelling, Labellings, Moment
from bot.features.files.tables import Table, Tables, agent_of, labels_of, sources_of
from bot.slack.ground import FILE, WHOLE_CHANNEL
from core.models import ModelError, Usage
from core.text import one_line
from core.tools import ToolContext, ToolError, ToolOutput
from core.tools.documents.document import Document
from core.tools.tool import ApprovalNeeded, Preview

MOST_ROWS = 25_000
ASKS_ABOVE_ROWS, ASKS_ABOVE_TOKENS = 5000, 250_000
_LARGE_OTHER = 0.15
_FEWEST_TO_SPLIT = 20
_OUTPUT_TOKENS_A_ROW = 14
_RANDOM = re.compile(r"\b(using\s+sample|tablesample|random\s*\()", re.IGNORECASE)
# Two runs in a row agree on these, but one after a deletion, or a minute later, may not.
_ARBITRARY_GROUPS = re.compile(r"\bgroup\s+by\b((?!\border\s+by\b).)*\blimit\s+\d", re.IGNORECASE | re.DOTALL)
_CLOCK = re.compile(r"\b((now|today)\s*\(|current_(date|time|localtime)|localtime)", re.IGNORECASE)
_UNSTABLE = (
    "sql: it must give the same rows each time, or their labels cannot be found again. Before a LIMIT, and "
    "inside string_agg or list, put an ORDER BY that leaves no ties. Write out a date in place of now(), "
    "or select the words to be read as `text`."
)
Label = Annotated[str, Field(min_length=1, max_length=LONGEST_LABEL)]


@dataclass(frozen=True)
class Labeller:
    tables: Tables
    prices: Prices
    run_tokens: int
    _numbering: asyncio.Lock = field(default_factory=asyncio.Lock)

    async def label_rows(
        self,
        sources: Sources,
        sql: Sql,
        question: Annotated[str, Field(min_length=3, max_length=1000)],
        context: ToolContext,
        labels: Annotated[list[Label], Field(max_length=100)] | None = None,
        sample: Annotated[int, Field(ge=0, le=MOST_ROWS)] = 0,
    ) -> ToolOutput:
        """Count by meaning, such as themes or sentiment. A model reads every row of the query (as for
        query_tables) and answers `question` with one of `labels`. Without `labels`, it finds the themes
        itself. It reads the column `text`, or else all columns. Select every other column that you may
        want later: the result is the source and table `labels`, with those and `label`. For a channel,
        use its threads, with their `reference`. `sample` labels only that many rows."""
        if _RANDOM.search(sql):
            raise ToolError("sql: it must give the same rows each time. For a sample, give `sample`.")
        if _ARBITRARY_GROUPS.search(sql):
            raise ToolError(_UNSTABLE)
        labelling = await self._open(sources, sql, question, distinct(labels or ()), sample, context)
        under = await self.tables.under(labelling)
        context.show(f"Reading the rows of {labels_of(under)}")
        began = time.time()
        found = (await self.tables.run("rows_to_label", under, sql, most=sample or MOST_ROWS)).reply
        rows, labelling.count, labelling.cut = found.pop("rows"), found["count"], found["cut"]
        if not rows:
            raise ToolError("sql: it gives no rows.")
        if not found["is_stable"] or (found["read"] != ["text"] and _CLOCK.search(sql)):
            raise ToolError(_UNSTABLE)
        done = await self._store.labels(labelling, 0)
        self._weigh(labelling, [row for row in rows if row[0] not in done], labels_of(under), context)
        try:
            await self._label(labelling, rows, context)
        except ModelError as error:
            raise ToolError(f"Labelling broke off: {error}. The same call goes on from there.") from None
        await self._store.keep_rows(labelling, [key for key, _ in rows])
        return await self._report(labelling, under, began)

    @property
    def _store(self) -> Labellings:
        return Labellings(self.tables.turn.answer)

    async def _open(
        self,
        sources: Sequence[str],
        sql: str,
        question: str,
        labels: list[str],
        sample: int,
        context: ToolContext,
    ) -> Labelling:
        """After a crash or an approval, it is the one that this call began."""
        call = f"{self.tables.turn.answer.run.id}/{context.call_key}"
        tables = await self.tables.find(sources, agent_of(context))
        async with self._numbering:
            earlier = await self._store.all()
            for each in earlier:
                if (each.call, each.sql, each.question) == (call, sql, question):
                    return each
            if len(earlier) >= MOST_KEPT:
                raise ToolError(f"A conversation can label rows {MOST_KEPT} times. Start a new thread.")
            labelling = Labelling(
                number=len(earlier) + 1,
                call=call,
                sources={each.name: each.reference for each in tables},
                sql=sql,
                question=question,
                asked_labels=labels,
                sample=sample,
                moment=Moment(at=time.time(), request_ts=self.tables.turn.request_ts),
                rounds=[labels] if labels else [],
            )
            if alike := [each for each in earlier if each.job == labelling.job]:
                labelling.rounds = alike[-1].rounds
            await self._store.save(labelling)
        return labelling

    def _weigh(self, labelling: Labelling, rows: Sequence[Row], of: str, context: ToolContext) -> None:
        """Refuse what is too much, and ask before what is much."""
        assert context.model
        read = sum(len(words.encode()) + 6 for _, words in rows) * 3 // 10  # with each call's instructions
        usage = Usage(input_tokens=read, output_tokens=len(rows) * _OUTPUT_TOKENS_A_ROW)
        # Half of the run's tokens, which leaves room for second tries and for the answer.
        fitting = (
            min(len(rows) * self.run_tokens // 2 // max(usage.total, 1), MOST_ROWS) if rows else MOST_ROWS
        )
        if len(rows) > fitting or (labelling.count > MOST_ROWS and not labelling.sample):
            raise ToolError(
                f"The query has {labelling.count:,} rows, and about {fitting:,} of this length can be "
                "labelled. Narrow it, or offer the person a sample, which `sample` gives."
            )
        if (len(rows) > ASKS_ABOVE_ROWS or usage.total > ASKS_ABOVE_TOKENS) and not context.is_allowed:
            dollars = self.prices.of(context.model.name, usage)
            price = "at an unknown price" if dollars is None else f"or ${max(dollars, 0.01):,.2f}"
            shown = {
                "question": labelling.question,
                "cost": f"About {round(usage.total, -3):,} tokens, {price}",
            }
            raise ApprovalNeeded(Preview(f"Have a model read {len(rows):,} rows of {of}", shown))

    async def _label(self, labelling: Labelling, rows: Sequence[Row], context: ToolContext) -> None:
        assert context.model
        asking = Asking(context.model, labelling.question, self.tables.door.clean)
        if not labelling.rounds:
            context.show("Looking for themes in a sample")
            labelling.rounds = [await asking.themes(rows)]
            await self._store.save(labelling)
        labels = await self._round(labelling, 0, rows, asking, context)
        if not labels:
            raise ToolError("The model gave no usable label for any row.")
        other = [row for row in rows if labels.get(row[0]) == OTHER]
        is_large = len(other) >= max(_LARGE_OTHER * len(rows), _FEWEST_TO_SPLIT)
        if is_large and not labelling.asked_labels and not labelling.rounds[1:]:
            context.show("Looking for more themes among the rest")
            labelling.rounds = [*labelling.rounds, await asking.themes(other, labelling.rounds[0])]
            await self._store.save(labelling)
        if labelling.rounds[-1] != labelling.rounds[0]:
            await self._round(labelling, 1, other, asking, context)

    async def _round(
        self, labelling: Labelling, round: int, rows: Sequence[Row], asking: Asking, context: ToolContext
    ) -> dict[str, str]:
        labels = await self._store.labels(labelling, round)
        waiting = [row for row in rows if row[0] not in labels]
        done = len(rows) - len(waiting)

        async def keep(batch: dict[str, str]) -> None:
            nonlocal done
            await self._store.add_labels(labelling, round, batch)
            labels.update(batch)
            done += len(batch)
            context.show(f"Labelled {done:,} of {len(rows):,} {'other ' if round else ''}rows")

        await asking.label(waiting, labelling.rounds[round], keep)
        return labels

    async def _report(self, labelling: Labelling, under: Sequence[Table], began: float) -> ToolOutput:
        tables, answer = self.tables, self.tables.turn.answer
        with closing(Document("labels")) as document:
            found = await tables.fill(document, labelling, under)
        labelling.ended, labelling.counts = began, [(label, count) for label, count in found["counts"]]
        labelling.examples = [
            Example(label=each["label"], words=tables.door.clean(each["words"]), url=each["url"])
            for each in found["examples"]
        ]
        labelling.grounds = sorted(each for each in answer.known if each.kind in (FILE, WHOLE_CHANNEL))
        await self._store.save(labelling)
        read = f"Columns read: {one_line(', '.join(found['read']), 1000)}."
        asked = (
            f"-- A model labelled each row: {one_line(labelling.question, 1000)}\n-- {read}\n{labelling.sql}"
        )
        await answer.add_working(
            tables.door.clean(working(labels_of(under), asked, dict.fromkeys(document.doubts, ""))),
            document.doubts,
        )
        total = sum(count for _, count in labelling.counts)
        columns = ", ".join(f'"{name}" {type}' for name, type in document.columns.items())
        made = (
            f"The source and table `labels`, also called `{labelling.name}`, has {total:,} rows: {columns}."
        )
        cited = [each for each in sources_of(under) if each.url]
        lines = [
            *(f"Source: {each.url}" for each in cited),
            f"{made} {read} {document.note}",
            "label | rows | percent",
            *(f"{label} | {count} | {100 * count / total:.1f}" for label, count in labelling.counts),
            "Under the answer, the person is told how this was made, and can open examples of each label.",
        ]
        memo = (
            f"{made} Its labels answer “{one_line(labelling.question, 200)}”. "
            "Query it for that question, and label again only for another."
        )
        return ToolOutput("\n".join(lines), cited, links=[each.url for each in cited], memo=memo)

    async def overview(self) -> str:
        """A history that was begun afresh has lost its memos, and the labels are still there."""
        turn, lines = self.tables.turn, []
        if not turn.extras or not turn.extras.run.history_restarted_at:
            return ""
        for each in await self._store.all():
            with suppress(ToolError):  # its sources are no longer open to this conversation
                if each.ended:
                    of = labels_of(await self.tables.under(each))
                    lines.append(
                        f"The `data` source {each.name} has labels for {of}: {one_line(each.question, 200)}"
                    )
        return "\n".join(lines)
