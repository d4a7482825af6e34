"""Reading a folder that SPADEWORK_DOCS names."""

import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from bot.features.archive.documents.record import About
from bot.features.archive.documents.shelf import LARGEST_FILE, Entry, Shelf, text_of
from bot.features.archive.documents.source import Source, unreadable
from bot.features.archive.index import Index
from bot.features.archive.message import DAY
from bot.features.archive.replica import Replica
from bot.store.loops import Trouble
from core.formats.passages import title_in
from core.references import UNLINKED
from core.tools import ToolError
from core.tools.documents.document import Document
from core.tools.documents.helpers import Helpers

MOST_FILES = 50_000
SCAN_SECONDS = 20
# Settings, keys and code may lie among the documents, so only these are read.
_ENDINGS = frozenset(
    ".md .markdown .mdx .txt .rst .adoc .html .htm .pdf .docx .doc .odt .rtf .pptx .ppt .odp "  # noqa: SIM905
    ".xlsx .xlsm .xls .ods .csv .tsv".split()
)
_NEVER = 10.0**10  # a change is noticed by the scan


class Folder(Source):
    per_minute = 600

    def __init__(
        self, id: str, path: Path, url: str, shelf: Shelf, replica: Replica, helpers: Helpers
    ) -> None:
        super().__init__(shelf, replica, helpers)
        self.id = id
        self._path = path
        self._url = f"{url.rstrip('/')}/" if url else f"{UNLINKED}{id}/"
        self._scan_at = 0.0
        self._noticed: object = None

    async def notice(self, index: Index) -> float:
        if time.time() >= self._scan_at:
            try:
                files = await self._helpers.in_thread(lambda: files_in(self._path))
            except OSError as error:
                raise Trouble(f"it cannot be listed ({error.strerror}), so changes are missed") from None
            # An empty one is more likely not mounted. See handbook.py for what follows if it stays so.
            if files and (now := (index.opening, hash(frozenset(files.items())))) != self._noticed:
                changes = await self._replica.read(self._differences, index, files)
                self._noticed = now if await self._enter(changes) else None
            self._scan_at = time.time() + SCAN_SECONDS
        return self._scan_at

    def _differences(
        self, index: Index, files: dict[str, tuple[float, int]]
    ) -> list[tuple[Entry, About | None]]:
        entries = {each.key: each for each in index.documents.entries(self.id)}
        changes: list[tuple[Entry, About | None]] = [
            (entries[key], None) for key in entries.keys() - files.keys()
        ]
        for key, (changed, size) in files.items():
            entry = entries.get(key) or Entry(f"{self.id}:{key}", "")
            old, version, url = entry.about, f"{changed} {size}", self._url + quote(key)
            if (old.version, old.url) != (version, url):
                look_at = -time.time() if entry.raw else 0
                new = old.but(version=version, url=url, date=changed, places=[self.id], look_at=look_at)
                changes.append((entry, new))
        return changes

    async def look_at(self, entry: Entry) -> bool:
        path, about = self._path / entry.key, entry.about
        try:
            text = await text_of(await self._helpers.in_thread(lambda: self._open(path)), self._helpers)
        except OSError as error:
            await self._shelf.describe(entry, unreadable(about, f"{error.strerror}.", 300))
        except ToolError as error:
            await self._shelf.describe(entry, unreadable(about, str(error), DAY))
        else:
            title = f"{title} ({entry.key})" if (title := title_in(text)) else entry.key
            await self._shelf.put(entry, about.but(title=title, look_at=_NEVER), text, self._helpers)
        return True

    def _open(self, path: Path) -> Document:
        if not path.resolve().is_relative_to(self._path.resolve()):
            raise ToolError("It is a link that leads out of the folder.")
        if path.is_dir():
            raise ToolError("Permission denied.")
        if path.stat().st_size > LARGEST_FILE:
            raise ToolError(f"It is larger than {LARGEST_FILE // 1_000_000} MB.")
        with path.open("rb") as file:
            document = Document(path.name)
            shutil.copyfileobj(file, document.file)
        return document


def files_in(folder: Path, most: int = MOST_FILES + 1) -> dict[str, tuple[float, int]]:
    """The time and size of each, by its path in the folder. Hidden ones and Office's locks are left out.

    A subfolder that may not be listed stands for its files. Any other OSError is raised, since what a partial
    list lacks would count as deleted.
    """
    found: dict[str, tuple[float, int]] = {}
    top = folder.resolve()
    waiting, seen = [("", top)], {top}
    while waiting and len(found) < most:
        prefix, directory = waiting.pop()
        try:
            entries = list(os.scandir(directory))
        except PermissionError:
            if not prefix:
                raise
            found[prefix] = 0, 0
            continue
        for each in entries:
            if (
                each.name.startswith((".", "~$"))
                or each.name in ("node_modules", "lost+found")
                or not each.name.isprintable()
            ):
                continue
            if each.is_dir():
                if (real := Path(each.path).resolve()).is_relative_to(top) and real not in seen:
                    seen.add(real)
                    waiting.append((f"{prefix}{each.name}/", real))
            elif os.path.splitext(each.name)[1].lower() in _ENDINGS and each.is_file():
                with suppress(FileNotFoundError):
                    found[prefix + each.name] = each.stat().st_mtime, each.stat().st_size
    if len(found) > MOST_FILES:
        raise Trouble(f"it has more than {MOST_FILES:,} documents, which is the limit")
    return found
