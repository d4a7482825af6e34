"""A conversation's labellings. Labels are stored by a hash of their row, a batch at a time."""

import re
from dataclasses import dataclass
from hashlib import sha256
from uuid import uuid4

from pydantic import BaseModel, TypeAdapter

from bot.delivery.extras import Extras
from bot.slack.ground import Ground
from bot.store import kept
from bot.store.runs import RunRecord
from core.records import Record, parse
from core.store.database import Database
from core.tools import ToolError

NAME = re.compile(r"labels(_\d{1,4})?", re.IGNORECASE)
UNLABELLED, OTHER = "unlabelled", "other"
MOST_KEPT = 20


class Example(BaseModel):
    label: str
    words: str
    url: str  # of its message, if it is one


class Moment(BaseModel):
    """When a labelling began. Its channels are read up to then, so that a reply changes no row."""

    at: float
    request_ts: str  # it was no row then, and so is none later


class Labelling(Record):
    number: int
    call: str  # the run, and the call in it
    sources: dict[str, str]  # by the name of their table
    sql: str
    question: str
    asked_labels: list[str]
    sample: int
    moment: Moment | None = None
    # The labels to choose from: first for all rows, and then perhaps for those that were "other".
    rounds: list[list[str]] = []
    count: int = 0  # of the query's rows
    cut: int = 0  # how many were too long
    ended: float = 0
    counts: list[tuple[str, int]] = []
    examples: list[Example] = []
    grounds: list[Ground] = []  # of the examples

    @property
    def name(self) -> str:
        return f"labels_{self.number}"

    @property
    def job(self) -> str:
        """Two with the same share their labels, so that asking again reads only new and changed rows."""
        same = self.model_dump_json(include={"sources", "sql", "question", "asked_labels", "sample"})
        return sha256(same.encode()).hexdigest()[:16]


class _Batch(Record):
    labels: dict[str, str]


_LABELLING, _BATCH = TypeAdapter(Labelling), TypeAdapter(_Batch)


async def _values(database: Database, run: RunRecord, prefix: str) -> dict[str, str]:
    key = kept.key(run.thread, run.history_scope)
    names = [name for name in await database.redis.hkeys(key) if name.startswith(prefix)]
    values = await database.redis.hmget(key, names) if names else []
    return {name: value for name, value in zip(names, values, strict=True) if value}


async def labellings_in(database: Database, run: RunRecord) -> list[Labelling]:
    """Of its conversation, oldest first."""
    stored = await _values(database, run, "labelling:")
    return sorted((parse(_LABELLING, raw) for raw in stored.values()), key=lambda each: each.number)


@dataclass(frozen=True)
class Labellings:
    extras: Extras

    async def all(self) -> list[Labelling]:
        return await labellings_in(self.extras.lease.database, self.extras.run)

    async def named(self, name: str, agent: str) -> Labelling:
        """Plain `labels` is the latest, or the agent's own latest, since tasks may label side by side."""
        done = [each for each in await self.all() if each.ended]
        own = [each for each in done if each.call.startswith(f"{self.extras.run.id}/{agent}#")]
        found = (own or done) if "_" not in name else [each for each in done if each.name == name.lower()]
        if not found:
            raise ToolError(f"sources: there is no {name} in this conversation. Make it with label_rows.")
        return found[-1]

    async def save(self, labelling: Labelling) -> None:
        await self._put(f"labelling:{labelling.number}", labelling.model_dump_json())

    async def add_labels(self, labelling: Labelling, round: int, labels: dict[str, str]) -> None:
        await self._put(
            f"labels:{labelling.job}:{round}:{uuid4().hex}", _Batch(labels=labels).model_dump_json()
        )

    async def labels(self, labelling: Labelling, round: int) -> dict[str, str]:
        stored = await _values(
            self.extras.lease.database, self.extras.run, f"labels:{labelling.job}:{round}:"
        )
        labels: dict[str, str] = {}
        for raw in stored.values():
            labels |= parse(_BATCH, raw).labels
        return labels

    async def keep_rows(self, labelling: Labelling, keys: list[str]) -> None:
        """Which rows it is of. Its job may have labelled others, at another time."""
        await self._put(f"rows:{labelling.number}", " ".join(keys))

    async def final_labels(self, labelling: Labelling) -> dict[str, str]:
        run, labels = self.extras.run, dict[str, str]()
        for round in range(len(labelling.rounds)):
            labels |= await self.labels(labelling, round)
        key = kept.key(run.thread, run.history_scope)
        rows = await self.extras.lease.database.redis.hget(key, f"rows:{labelling.number}") or ""
        return {row: labels.get(row, UNLABELLED) for row in rows.split()}

    async def _put(self, name: str, value: str) -> None:
        run, lease = self.extras.run, self.extras.lease
        await lease.write(*kept.put(run.thread, run.history_scope, name, value), lease.progress())
