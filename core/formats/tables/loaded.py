"""A source's tables, which are loaded by its first job and kept in a file for the later ones."""

import json
import os
import re
import zipfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import IO, NotRequired, TypedDict

import duckdb

from core.formats import Refusal, whole
from core.formats.tables import loading, plain
from core.formats.tables.database import quoted, temporary
from core.formats.tables.loading import Table
from core.formats.tables.notes import Note


class SourceFile(TypedDict):
    table: str  # the name of its first table
    name: str
    file: int
    loaded: int  # an empty file at first, which then keeps its tables for later jobs
    columns: dict[str, str]  # if there are any, the file is JSON Lines of just these types
    views: NotRequired[dict[str, str]]  # our own queries of it, by name; both have {table} for its name


@dataclass(frozen=True)
class Loaded:
    name: str
    label: str
    about: Table  # without its rows
    file: IO[bytes]
    source: SourceFile
    saved_name: str = ""  # of its sheet as it was saved

    def is_in(self, query: str) -> bool:
        return mentions(query, self.name)

    def as_saved(self) -> "Loaded":
        """Made only for a query that wants it."""
        assert self.about.sheet
        parquet = loading.as_saved(self.source["name"], whole(self.source["file"]), self.about.sheet)
        return Loaded(
            self.saved_name, f"{self.label}, as it was saved", Table(b""), temporary(parquet), self.source
        )


def views_of(source: SourceFile) -> dict[str, str]:
    table = source["table"]
    return {
        name.format(table=table): query.format(table=quoted(table))
        for name, query in source.get("views", {}).items()
    }


def mentions(query: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", query, re.IGNORECASE))


def load(source: SourceFile) -> list[Loaded]:
    """What is kept is the Parquet of a plain file, or else a zip of its tables and their notes."""
    kept = open(source["loaded"], "r+b", closefd=False)  # noqa: SIM115 - a plain table is read from it
    if not _is_parquet(kept) and not zipfile.is_zipfile(kept):
        kept.seek(0)
        kept.truncate()
        if source["columns"] or not plain.write_parquet(source["name"], source["file"], kept):
            _keep(_tables_of(source), kept)
    if _is_parquet(kept):
        name = source["table"]
        return [Loaded(name, source["name"], Table(b"", sheet=(0, 0)), kept, source, f"{name}_as_saved")]
    with kept, zipfile.ZipFile(kept) as packed:
        return _unpacked(packed, source)


def _is_parquet(file: IO[bytes]) -> bool:
    """By its end, since a job may have been stopped while it wrote."""
    return os.pread(file.fileno(), 4, max(os.fstat(file.fileno()).st_size - 4, 0)) == b"PAR1"


def _unpacked(packed: zipfile.ZipFile, source: SourceFile) -> list[Loaded]:
    tables: list[Loaded] = []
    saved_names: dict[tuple[int, int] | None, str] = {None: ""}
    for number, fields in enumerate(json.loads(packed.read("about"))):
        notes, sheet = [Note(**each) for each in fields["notes"]], fields["sheet"]
        about = Table(**fields | {"parquet": b"", "notes": notes, "sheet": sheet and tuple(sheet)})
        name = _table_name(source["table"], about.label, [*(x.name for x in tables), *saved_names.values()])
        label = ", ".join(filter(None, [source["name"], about.label]))
        saved_name = saved_names.setdefault(about.sheet, f"{name}_as_saved")
        tables.append(Loaded(name, label, about, temporary(packed.read(str(number))), source, saved_name))
    return tables


def _tables_of(source: SourceFile) -> list[Table]:
    name = source["name"]
    try:
        if source["columns"]:
            return [loading.table_of_records(whole(source["file"]), source["columns"])]
        return loading.tables_of(name, whole(source["file"]))
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from None
    except duckdb.OutOfMemoryException:
        raise Refusal(f"{name} needs more memory than it may have. Ask for a part of it.") from None


def _keep(tables: Sequence[Table], kept: IO[bytes]) -> None:
    with zipfile.ZipFile(kept, "w") as packed:
        packed.writestr("about", json.dumps([asdict(each) | {"parquet": None} for each in tables]))
        for number, table in enumerate(tables):
            packed.writestr(str(number), table.parquet)
    kept.flush()


def _table_name(first: str, label: str, taken: Sequence[str]) -> str:
    if first not in taken:
        return first
    words = re.findall(r"\w+", re.sub(r"^\S*/|\.\w{2,7}\b", "", label).lower())
    name = "_".join([first, *words])[:60]
    return f"{name}_{len(taken) + 1}" if name in taken else name
