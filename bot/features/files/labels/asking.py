"""The calls to the model: proposing themes, and labelling rows in batches."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

from pydantic import BaseModel

from bot.features.files.labels.store import OTHER, UNLABELLED
from core.models import ContextOverflow, Message, Model, ModelRequest, Refused
from core.models.schema import find_object, schema_for
from core.text import one_line
from core.tools import ToolError

Row = tuple[str, str]  # its key and its words
AT_ONCE = 8
LONGEST_LABEL = 80
_TRIES = 3
_MOST_IN_A_BATCH = 250
_SMALLEST_BATCH, _LARGEST_BATCH = 6000, 16_000  # characters
_MOST_THEMES = 20
_SAMPLE_CHARACTERS, _SAMPLED_OF_A_ROW = 24_000, 300
_LABELLER = (files(__package__) / "labeller.md").read_text(encoding="utf-8")
_THEME_FINDER = (files(__package__) / "theme_finder.md").read_text(encoding="utf-8")


class _Label(BaseModel):
    row: int
    label: str


class Labels(BaseModel):
    labels: list[_Label]


class Themes(BaseModel):
    themes: list[str]


def folded(label: str) -> str:
    return " ".join(label.casefold().split()).strip("\"'“”.")


def distinct(labels: Sequence[str]) -> list[str]:
    """The first spelling of each."""
    by_folded: dict[str, str] = {}
    for label in labels:
        by_folded.setdefault(folded(label), one_line(label, LONGEST_LABEL))
    return [label for name, label in by_folded.items() if name not in ("", UNLABELLED)]


@dataclass(frozen=True)
class Asking:
    model: Model
    question: str
    clean: Callable[[str], str]

    async def themes(self, rows: Sequence[Row], taken: Sequence[str] = ()) -> list[str]:
        """`rows` are in no order, so their start is spread over all of them."""
        sample = next(_batches([(key, words[:_SAMPLED_OF_A_ROW]) for key, words in rows], _SAMPLE_CHARACTERS))
        known = "; ".join(each for each in taken if each != OTHER)
        also = (
            f" These rows fitted none of the following, so propose only new ones: {known}." if known else ""
        )
        system = _THEME_FINDER.format(question=self.question, most=_MOST_THEMES, taken=also)
        for _ in range(_TRIES):
            listed = await self._ask(system, sample, Themes)
            if themes := [each for each in listed if isinstance(each, str) and folded(each) != OTHER]:
                return distinct([*(each for each in taken if each != OTHER), *themes[:_MOST_THEMES], OTHER])
        if taken:
            return list(taken)
        raise ToolError("The model proposed no themes. Give `labels`.")

    async def label(
        self, rows: Sequence[Row], labels: Sequence[str], keep: Callable[[dict[str, str]], Awaitable[None]]
    ) -> None:
        """`keep` gets each batch's labels. A row is asked for again in smaller batches, and then left."""
        system = _LABELLER.format(question=self.question, labels="\n".join(labels))
        # Large enough that the instructions are a small part of each call.
        room, left = min(max(7 * len(system), _SMALLEST_BATCH), _LARGEST_BATCH), dict(rows)
        spellings = {folded(label): label for label in labels}

        async def work(batches: Iterator[list[Row]]) -> None:
            for batch in batches:
                if given := _valid(await self._ask(system, batch, Labels), batch, spellings):
                    await keep(given)
                    for key in given:
                        del left[key]

        for attempt in range(_TRIES):
            batches = _batches(list(left.items()), room // 3**attempt)
            await _all_or_none([work(batches) for _ in range(AT_ONCE)])
            if attempt and len(left) == len(rows):  # the model cannot do this at all
                return

    async def _ask(self, system: str, rows: Sequence[Row], shape: type[BaseModel]) -> list[object]:
        """The reply's one list. Empty if it is of no use."""
        lines = self.clean("\n".join(f"{number}: {words}" for number, (_, words) in enumerate(rows, 1)))
        request = ModelRequest(system, [Message(role="user", text=lines)], schema=schema_for(shape))
        try:
            reply = await self.model.complete(request)
            listed = find_object(reply.message.text).get(shape.__name__.lower())
        except (ValueError, Refused, ContextOverflow):
            return []
        return listed if isinstance(listed, list) else []


def _batches(rows: Sequence[Row], room: int) -> Iterator[list[Row]]:
    batch: list[Row] = []
    size = 0
    for row in rows:
        if batch and (size + len(row[1]) > room or len(batch) == _MOST_IN_A_BATCH):
            yield batch
            batch, size = [], 0
        batch.append(row)
        size += len(row[1])
    if batch:
        yield batch


def _valid(listed: list[object], batch: Sequence[Row], spellings: dict[str, str]) -> dict[str, str]:
    """A row counts if it was given one label of the list, and no other."""
    said: dict[str, set[str | None]] = {str(number): set() for number in range(1, len(batch) + 1)}
    for each in listed:
        if isinstance(each, dict):
            if str(each.get("row")) not in said:  # it has lost count, so no row can be trusted
                return {}
            said[str(each["row"])].add(spellings.get(folded(str(each.get("label")))))
    return {
        key: label
        for (key, _), labels in zip(batch, said.values(), strict=True)
        if len(labels) == 1 and (label := labels.pop())
    }


async def _all_or_none(work: Sequence[Awaitable[None]]) -> None:
    tasks = [asyncio.ensure_future(each) for each in work]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
