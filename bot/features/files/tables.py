"""The tables that one turn can query, and running a job over some of them."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import tzinfo
from functools import partial
from zoneinfo import ZoneInfo

from bot.features import ThisTurn
from bot.features.files.channel_table import channel_table
from bot.features.files.labels.examples import footer
from bot.features.files.labels.store import NAME, UNLABELLED, Labelling, Labellings, Moment
from bot.features.files.reading import FileReader
from bot.slack.archived import MessageArchive
from bot.slack.client import Slack
from bot.slack.door import Door
from bot.slack.file_info import FILE_ID
from bot.slack.ground import WHOLE_CHANNEL, Ground
from core.text import counted, one_line
from core.tools import Source, ToolContext, ToolError
from core.tools.documents.document import Document, Download, OpenDocuments
from core.tools.documents.helpers import File
from core.types import Json


@dataclass(frozen=True)
class Table:
    name: str
    key: str  # among the turn's open documents
    download: Download
    sources: Sequence[Source]
    reference: str  # as a later call must give it


@dataclass(frozen=True)
class Outcome:
    reply: Json
    doubts: dict[str, str]  # each line for people, with its detail
    notes: list[str]  # for the model


def agent_of(context: ToolContext) -> str:
    return context.call_key.partition("#")[0]


def sources_of(tables: Sequence[Table]) -> list[Source]:
    return list(dict.fromkeys(source for each in tables for source in each.sources))


def labels_of(tables: Sequence[Table]) -> str:
    return ", ".join(each.label for each in sources_of(tables))


@dataclass(frozen=True)
class Tables:
    turn: ThisTurn
    slack: Slack
    door: Door
    archive: MessageArchive | None
    reading: FileReader
    documents: OpenDocuments

    async def find(
        self, references: Sequence[str], agent: str = "", until: Moment | None = None
    ) -> list[Table]:
        tables = [await self._find(each.strip(), agent, until) for each in references]
        return list({each.key: each for each in tables}.values())

    async def run(
        self, job: str, tables: Sequence[Table], sql: str, output: File | None = None, **more: object
    ) -> Outcome:
        async with self.documents.using({each.key: each.download for each in tables}) as documents:
            files = [file for each in documents for file in (each.file, each.tables)]
            arguments: Json = {
                "sources": [
                    each.as_source(table.name) for each, table in zip(documents, tables, strict=True)
                ],
                "sql": sql,
                "zone": _zone_name(self.turn.audience.asker.zone),
                **({"output": output.fileno()} if output else {}),
                **more,
            }
            text = await self.documents.helpers.queries.text(job, arguments, filter(None, [*files, output]))
        reply = json.loads(text)
        doubts = {self.door.clean(line): self.door.clean(detail) for line, detail in reply["doubts"]}
        doubts |= {line: "" for each in documents for line in each.doubts}
        return Outcome(reply, doubts, [each.note for each in documents if each.note])

    async def _find(self, reference: str, agent: str, until: Moment | None) -> Table:
        if NAME.fullmatch(reference):
            return await self.of_labelling(
                await Labellings(self.turn.answer).named(reference, agent), reference
            )
        if "#" not in reference and FILE_ID.search(reference):
            info = await self.reading.describe(reference)
            key, download = self.reading.content_of(info)
            source = Source(label=info.get("name") or "a file", url=info.get("permalink", ""))
            return Table(info["id"], key, download, [source], info["id"])
        if re.search(r"\.\w{2,7}$", reference) and "/archives/" not in reference:
            raise ToolError(
                "sources: give a file by the id that is shown with its message, such as F0123ABCD."
            )
        channel = await self.turn.audience.find(reference)
        source = Source(label=channel.label, url=self.slack.identity.permalink(channel.id))
        await self.turn.rest_on([Ground(WHOLE_CHANNEL, channel.id)])
        make = partial(channel_table, self.archive, self.turn, self.door, self.slack.identity, channel, until)
        key = f"{channel.id} until {until.at}" if until else channel.id
        return Table(channel.name, key, make, [source], channel.id)

    async def under(self, labelling: Labelling) -> list[Table]:
        """Its sources without later messages, if they may still be read, by the names in its query."""
        found = await self.find(list(labelling.sources.values()), until=labelling.moment)
        return [replace(table, name=name) for table, name in zip(found, labelling.sources, strict=True)]

    async def of_labelling(self, labelling: Labelling, name: str) -> Table:
        under = await self.under(labelling)

        async def make() -> Document:
            document = Document("labels")
            try:
                await self.fill(document, labelling, under)
            except BaseException:
                document.close()
                raise
            return document

        # Documents are locked in the order of their keys, and making this one locks its sources.
        key = f"!{999_999 - labelling.number:06d}"
        return Table(name.lower(), key, make, sources_of(under), labelling.name)

    async def fill(self, document: Document, labelling: Labelling, under: Sequence[Table]) -> Json:
        """With the labelled rows that still exist. Returns their counts and examples."""
        labels = await Labellings(self.turn.answer).final_labels(labelling)
        outcome = await self.run("with_labels", under, labelling.sql, document.file, labels=labels)
        counts = dict(outcome.reply["counts"])
        gone, unlabelled = len(labels) - sum(counts.values()), counts.get(UNLABELLED, 0)
        of = labels_of(under)
        notes = []
        if len(labels) < labelling.count:
            notes.append(f"This is a sample, of {len(labels):,} of {labelling.count:,} rows.")
        if unlabelled:
            notes.append(f"The model gave no usable label for {counted(unlabelled, 'row')}.")
        if labelling.cut:
            notes.append(f"The model read only the start of {counted(labelling.cut, 'long row')}.")
        if gone:
            notes.append(f"Left out: {counted(gone, 'row')} that changed or went after the labelling.")
        own = [f"{of}: {note}" for note in notes]
        document.columns, document.doubts = outcome.reply["columns"], [*own, *outcome.doubts]
        about = f"{labelling.name} has a model's answers to “{one_line(labelling.question, 200)}”."
        document.note = " ".join([about, *own, *(note.partition("\n")[0] for note in outcome.notes)])
        block = footer(labelling, of, len(labels) - unlabelled - gone, self.turn.answer.run.id)
        await self.turn.answer.add_footer(labelling.name, block)
        return outcome.reply


def _zone_name(zone: tzinfo) -> str:
    return zone.key if isinstance(zone, ZoneInfo) else "UTC"
