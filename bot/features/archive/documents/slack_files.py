"""Reading the files and canvases that are shared in the archived channels.

A file is known by the messages that name it. A canvas may have none, as when it is a channel's tab, so
Slack's list of canvases is read too.
"""

import re
import time
from collections.abc import Collection, Mapping

import structlog

from bot.features.archive.documents.record import SLACK, About
from bot.features.archive.documents.shelf import LARGEST_FILE, Entry, Shelf, text_of
from bot.features.archive.documents.source import Source, unreadable
from bot.features.archive.index import Index
from bot.features.archive.message import DAY
from bot.features.archive.replica import Replica
from bot.features.archive.store import CHANNELS, WAITING
from bot.slack.client import Slack, SlackError
from bot.slack.door import Marks
from bot.slack.download import Unavailable, download
from bot.slack.file_info import CANVASES, file_info, main_part, places_of, version_of
from bot.slack.uploads import shared_in
from core.store.rates import Rate
from core.tools import ToolError
from core.tools.documents.document import TABLE
from core.tools.documents.helpers import Helpers
from core.types import Json

log = structlog.get_logger()
_LISTING_SECONDS = 300
_MOST_PAGES = 25  # of 200 canvases
_RECHECK_SECONDS = 7 * DAY  # in case an event was missed
_POSTPONED_SECONDS = 600
_FIRST_ROWS = 8  # of a sheet, among which its header will be
_TO_QUERY = "[Only its first rows are kept for search. Read or query the file for the rest.]"
_PICTURES = ("png", "jpg", "jpeg", "gif", "webp", "heic", "bmp", "tiff", "svg")
# Slack allows 100 calls of files.info in a minute. While runs are working, most are left to them.
_IDLE = Rate("archive:files", per_minute=50, burst=10)
_BUSY = Rate("archive:busy:files", per_minute=10, burst=8)


class SlackFiles(Source):
    id = SLACK
    per_minute = int(_IDLE.per_minute)

    def __init__(self, slack: Slack, shelf: Shelf, replica: Replica, helpers: Helpers) -> None:
        super().__init__(shelf, replica, helpers)
        self._slack = slack
        self._canvases: dict[str, Json] | None = None  # by name; None until Slack has listed them
        self._list_at = 0.0
        self._kept: set[str] = set()
        self._noticed: object = None

    async def notice(self, index: Index) -> float:
        kept = set(await self._store.redis.hkeys(CHANNELS))
        if kept and (time.time() >= self._list_at or kept - self._kept):
            self._list_at, self._kept = time.time() + _LISTING_SECONDS, kept
            await self._list_canvases()
        if (now := (index.opening, index.share_changes, kept, self._canvases)) != self._noticed:
            changes = await self._replica.read(_differences, index, self._canvases, kept)
            self._noticed = now if await self._enter(changes) else None
        return max(self._list_at, time.time() + 1) if self._noticed else 0

    async def _list_canvases(self) -> None:
        found = {}
        try:
            for number in range(1, _MOST_PAGES + 1):
                page = await self._slack.once("files.list", types="canvas", count=200, page=number)
                for each in page["files"]:
                    listed = {
                        "version": version_of(each),
                        "shared_in": shared_in(each),
                        "date": date_of(each),
                    }
                    found[f"{SLACK}:{each['id']}"] = listed
                if number >= (page.get("paging") or {}).get("pages", 0):
                    break
        except SlackError as error:  # files are read all the same
            log.warning("canvases_not_listed", code=error.code)
        else:
            self._canvases = found

    async def look_at(self, entry: Entry) -> bool:
        database, about = self._store.database, entry.about
        kept, hidden = map(set, await database.read(("HKEYS", CHANNELS), ("HKEYS", WAITING)))
        later = about.but(look_at=time.time() + _POSTPONED_SECONDS)
        if about.state == "waiting" and about.places and hidden.issuperset(about.places):
            await self._shelf.describe(entry, later)
            return True
        if (await self._is_busy() and not await _BUSY.allows(database)) or not await _IDLE.allows(database):
            return False
        try:
            marks = await self._store.door.marks()
            info = await file_info(self._slack, entry.key, patience=0)
            await self._read(entry, info, sorted(readable_from(info, marks, about.named_in) & kept), marks)
        except SlackError as error:
            if error.work_can_wait:
                # To the end of the queue, in case it fails only for this one. A changed one's text is stale.
                state = "waiting" if about.look_at < 0 else about.state
                await self._shelf.describe(entry, about.but(look_at=time.time(), state=state))
                raise
            await self._shelf.describe(entry, unreadable(about, f"Slack answered: {error}.", DAY))
        except (Unavailable, TimeoutError):  # what it had is out of date, or it would not be downloaded
            await self._shelf.describe(entry, later.but(state="waiting"))
        return True

    async def _read(self, entry: Entry, info: Json, places: list[str], marks: Marks) -> None:
        old, look_at = entry.about, time.time() + _RECHECK_SECONDS
        about = About(look_at=look_at, named_in=old.named_in, listed_as=old.listed_as, state="skipped")
        is_picture = str(info.get("mimetype")).startswith("image/") or info.get("filetype") in _PICTURES
        if not places or is_picture:
            await self._shelf.describe(entry, about)
            return
        about = about.but(
            places=places, version=version_of(info), owner=info.get("user") or "", date=date_of(info)
        )
        title = self._store.door.clean(_title_of(info))
        if old.state == "read" and (old.version, old.title) == (about.version, title):
            await self._shelf.describe(entry, old.but(places=places, look_at=look_at), marks)
            return
        try:
            if (wanted := main_part(info)).size > LARGEST_FILE:
                raise ToolError(f"It is larger than {LARGEST_FILE // 1_000_000} MB.")
            document = await download(self._slack, wanted)
            text = await text_of(document, self._helpers)
        except Unavailable:
            raise
        except ToolError as error:
            # Without the reason, which may quote the file.
            log.info("file_not_indexed", file=entry.key, error=type(error).__name__)
            await self._shelf.describe(entry, unreadable(about, "", _RECHECK_SECONDS), marks)
            return
        about = about.but(title=title, url=info["permalink"])
        text = _first_rows(text) if TABLE.search(document.name) else text
        await self._shelf.put(entry, about, text, self._helpers, marks)


def readable_from(info: Json, marks: Marks, named_in: Collection[str]) -> set[str]:
    """A file goes with its message, when that is deleted, forgotten or too old for the archive."""
    places = places_of(info, marks)
    return places if info.get("filetype") in CANVASES else places.intersection(named_in)


def date_of(info: Json) -> float:
    return float(max(info.get(name) or 0 for name in ("created", "updated", "edit_timestamp")))


def _first_rows(text: str) -> str:
    sheets = [each.strip().split("\n", _FIRST_ROWS + 1) for each in re.split(r"\n(?=## Sheet: )", text)]
    return "\n\n".join(
        "\n".join([*rows[:-1], _TO_QUERY] if rows[_FIRST_ROWS + 1 :] else rows) for rows in sheets
    )


def _title_of(info: Json) -> str:
    name, title = info.get("name") or "", info.get("title") or ""
    if info.get("filetype") in CANVASES or title in ("", name):
        return title or name or "unnamed"
    return f"{title} ({name})"


def _differences(
    index: Index, canvases: Mapping[str, Json] | None, kept: set[str]
) -> list[tuple[Entry, About | None]]:
    """The newest first."""
    shares, entries = index.documents.shares(), {each.name: each for each in index.documents.entries(SLACK)}
    changes: list[tuple[Entry, About | None]] = []
    for name in {*shares, *entries, *(canvases or ())}:
        entry = entries.get(name) or Entry(name, "")
        old, listed = entry.about, (canvases or {}).get(name)
        named_in, date = shares.get(name, ([], 0))
        listed_in = sorted(listed["shared_in"] & kept) if listed else []
        if listed:
            listed_as = " ".join([listed["version"], *listed_in])
        else:
            listed_as = old.listed_as if canvases is None else ""
        if not named_in and not listed_as:
            if entry.raw:
                changes.append((entry, None))
        elif not entry.raw:
            places, date = sorted({*named_in, *listed_in}), listed["date"] if listed else date
            changes.append((entry, About(places=places, date=date, named_in=named_in, listed_as=listed_as)))
        elif (named_in, listed_as) != (old.named_in, old.listed_as) or not kept.issuperset(old.places):
            places = [each for each in old.places if each in kept and (listed_as or each in named_in)]
            new = old.but(places=places, named_in=named_in, listed_as=listed_as, look_at=-time.time())
            changes.append((entry, new))
    return sorted(changes, key=lambda each: each[1].date if each[1] else time.time(), reverse=True)
