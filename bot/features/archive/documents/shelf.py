"""Changing the documents in Redis. A change is refused if another has come in between."""

import asyncio
import hashlib
import math
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from bot.features.archive.documents.record import SLACK, About, Content, State, source_of
from bot.features.archive.message import DAY
from bot.features.archive.store import DOCUMENT_COUNTS, DOCUMENTS, Store, document_key
from bot.slack import archived
from bot.slack.door import Marks
from bot.store import policy
from core.formats.passages import passages_of
from core.text import storable
from core.tools.documents.document import Document
from core.tools.documents.helpers import Helpers

LARGEST_FILE = 20_000_000
LONGEST_TEXT = 500_000  # characters; of a longer one, only the start is searched
_AFTER_ALL_FILES = 10**10  # added to a date, so that the handbook gives way last
_INSTEAD_OF_TEXT = re.compile(
    r"\[(PDF page \d|Page \d+ is a scan|It is empty|The page holds no readable).*\]"
)
_NO_TEXT = "It has no text, as when it is a scan or needs JavaScript."


class Entry(NamedTuple):
    name: str
    raw: str  # empty if there is no such document yet

    @property
    def about(self) -> About:
        return About.read(self.raw) if self.raw else About()

    @property
    def key(self) -> str:
        return self.name.partition(":")[2]


@dataclass(frozen=True)
class Shelf:
    store: Store

    async def takes_more(self) -> bool:
        state, rules = await asyncio.gather(self.store.state(), policy.load(self.store.database))
        return state.is_taking and rules.tool_is_on(archived.DOCUMENTS, "", needs_opt_in=False)

    async def entry(self, name: str) -> Entry:
        return Entry(name, await self.store.redis.hget(document_key(name), "about") or "")

    async def describe(self, entry: Entry, about: About, marks: Marks | None = None) -> bool:
        """Its content stays only if it is still said to be read."""
        fields: dict[str, str | float] = {"rank": _rank(entry.name, about)}
        if about.state != "read":
            about, fields = about.but(digest=""), {"rank": math.inf, "content": "", "vector": ""}
        return await self.store.put_document(
            entry.name, entry.raw, marks, about=about.model_dump_json(), **fields
        )

    async def put(
        self, entry: Entry, about: About, text: str, helpers: Helpers, marks: Marks | None = None
    ) -> None:
        if text and not _INSTEAD_OF_TEXT.sub("", text).strip():
            await self.describe(entry, about.but(state="unreadable", problem=_NO_TEXT), marks)
            return
        problem = f"Only its first {LONGEST_TEXT:,} characters are searched." if text[LONGEST_TEXT:] else ""
        content = await helpers.in_thread(lambda: _content_of(text[:LONGEST_TEXT], self.store.door.clean))
        digest = hashlib.sha256(f"{about.title}\n{content}".encode(errors="replace")).hexdigest()[:16]
        about = about.but(
            state="read", problem=problem, digest=digest, title=self.store.door.clean(about.title)
        )
        changed = {} if digest == entry.about.digest else {"content": content, "vector": ""}
        await self.store.put_document(
            entry.name,
            entry.raw,
            marks,
            about=about.model_dump_json(),
            rank=_rank(entry.name, about),
            **changed,
        )

    async def note_change(self, name: str) -> None:
        """Its source then looks at it before any other."""
        await self._change(name, lambda about: about.but(look_at=-time.time()))

    async def empty(self, name: str) -> None:
        """Nothing is left of it, unless its source finds that it may still be read."""
        await self._change(
            name,
            lambda old: About(
                state="skipped", look_at=-time.time(), named_in=old.named_in, listed_as=old.listed_as
            ),
        )

    async def _change(self, name: str, change: Callable[[About], About]) -> None:
        while (entry := await self.entry(name)).raw and not await self.describe(entry, change(entry.about)):
            pass

    async def content(self, name: str) -> tuple[About, Content] | None:
        about, content = await self.store.redis.hmget(document_key(name), ["about", "content"])
        return (About.read(about), Content.read(content)) if about and content else None

    async def crowd_out_one(self, before: float) -> bool:
        """The oldest, if it is from before that time. It is read again when there is room."""
        for name in await self.store.redis.zrangebyscore(DOCUMENTS, "-inf", f"({before}", start=0, num=1):
            entry = await self.entry(name)
            await self.describe(entry, entry.about.but(state="crowded out", look_at=time.time() + DAY))
            return True
        return False

    async def counts(self) -> dict[str, Counter[State]]:
        """By source."""
        found: defaultdict[str, Counter[State]] = defaultdict(Counter)
        for field, count in (await self.store.redis.hgetall(DOCUMENT_COUNTS)).items():
            source, _, state = field.partition(" ")
            found[source][state] = int(count)  # type: ignore[index]
        return found


async def text_of(document: Document, helpers: Helpers) -> str:
    """Raises ToolError. It closes the document."""
    try:
        return await document.as_text(helpers)
    finally:
        document.close()


def _content_of(text: str, clean: Callable[[str], str]) -> str:
    text = storable(clean(text))
    return Content(text=text, passages=passages_of(text)).stored()


def _rank(name: str, about: About) -> float:
    return about.date + (0 if source_of(name) == SLACK else _AFTER_ALL_FILES)
