"""`spadework archive import`: loading the zip file that Slack exports."""

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from rich.console import Console
from rich.progress import track

from bot.config.logs import Scrubber
from bot.config.settings import SetupError
from bot.features.archive import coverage
from bot.features.archive.coverage import Coverage
from bot.features.archive.message import Change, Kept, day_of, is_worth_keeping, posted
from bot.features.archive.store import ArchiveFull, Store
from bot.features.archive.tidying import Tidying
from core.text import counted
from core.types import Json

_LARGEST_FILE = 200_000_000  # unpacked; each holds one channel's day
_LISTS = ("channels.json", "groups.json")
_DAY_FILE = re.compile(r"\d{4}-\d\d-\d\d\.json")
_TIMESTAMP = re.compile(r"[0-9]{10}\.[0-9]{6}")
# Some exports keep the earlier versions of edited and deleted messages, as entries of their own.
_REVISIONS = ("message_changed", "message_deleted")


@dataclass(frozen=True)
class Importer:
    store: Store
    tidying: Tidying
    scrub: Scrubber

    async def load(self, path: Path) -> list[str]:
        """Returns the lines of a report."""
        try:
            export = ZipFile(path)
        except OSError as error:
            raise SetupError(f"{path} cannot be read ({error.strerror}).") from None
        except Exception:  # which one zipfile raises depends on which byte is wrong
            raise SetupError(f"{path} is not a whole zip file. Give the file that Slack exported.") from None
        with export:
            return await self._load(export)

    async def _load(self, export: ZipFile) -> list[str]:
        folders = _channel_folders(export)
        await self.tidying.settle_limits()
        await self.tidying.settle_channels()
        kept, first_day = await coverage.load_all(self.store), (await self.store.state()).first_day
        days = [
            (member, channel)
            for member in export.infolist()
            if _DAY_FILE.fullmatch((name := _name_of(member)).name)
            and (channel := folders.get(name.parent, "")) in kept
        ]
        days.sort(key=lambda each: _name_of(each[0]).name, reverse=True)  # the newest, in case room runs out
        counts, problems = Counter[str](), []
        for member, channel in track(days, "Importing", console=Console(stderr=True), transient=True):
            try:
                covered = await coverage.load(self.store, channel) or Coverage()
                changes = self._changes_in(_entries_of(export, member), first_day, covered.since, counts)
                counts["added"] += await self.store.update(channel, changes)
            except SetupError as error:
                problems.append(str(error))
            except ArchiveFull:
                problems.append(
                    f"The archive is full, so {_name_of(member).stem} and the days before it were not all "
                    "imported. Raise SPADEWORK_ARCHIVE_MB, or give Redis more memory, and import again."
                )
                break
        taken = len(set(folders.values()) & set(kept))
        report = [f"Added {counted(counts.pop('added', 0), 'message')} from {counted(taken, 'channel')}."]
        if others := len(set(folders.values())) - taken:
            report.append(
                f"Left out {counted(others, 'channel')} that the bot is not in or does not archive."
            )
        report += [f"Left out {counted(count, 'message')} {why}." for why, count in counts.items()]
        if problems:
            raise SetupError("\n".join([*report, *problems[:20]]))
        return report

    def _changes_in(
        self, entries: list[Json], first_day: int, complete_from: str, counts: Counter[str]
    ) -> dict[str, Change]:
        changes = {}
        for entry in filter(is_worth_keeping, entries):
            if entry.get("subtype") in _REVISIONS:
                continue
            try:
                root = entry.get("thread_ts") or entry["ts"]
                if not (_TIMESTAMP.fullmatch(entry["ts"]) and _TIMESTAMP.fullmatch(root)):
                    raise KeyError("ts")
                if day_of(entry["ts"]) < first_day:
                    counts["older than the archive keeps"] += 1
                # What the archive has read from Slack is newer than the export, also in what it lacks.
                elif root < complete_from:
                    kept = Kept.from_slack(entry, self.scrub)
                    kept.stored()  # fails here for this message alone, and not later for its whole day
                    changes[entry["ts"]] = posted(kept)
            except Exception:  # an edited export can be wrong in any way, and the report counts it
                counts["that could not be read"] += 1
        return changes


def _name_of(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _channel_folders(export: ZipFile) -> dict[PurePosixPath, str]:
    """To channel ids. An export that was unpacked and zipped again has everything inside one more folder."""
    folders = {}
    for member in export.infolist():
        if (name := _name_of(member)).name in _LISTS:
            for channel in _entries_of(export, member):
                if isinstance(channel.get("name"), str) and isinstance(channel.get("id"), str):
                    # Slack's zip files do not say that their names are UTF-8, so they are read as CP437.
                    for spelling in (
                        channel["name"],
                        channel["name"].encode(errors="replace").decode("cp437"),
                    ):
                        folders[name.parent / spelling] = channel["id"]
    if not folders:
        raise SetupError(
            "That zip file lists no channel in a channels.json, so it is not an export of Slack's."
        )
    return folders


def _entries_of(export: ZipFile, member: ZipInfo) -> list[Json]:
    if member.file_size > _LARGEST_FILE:
        raise SetupError(f"{member.filename!r} was left out: it has over {_LARGEST_FILE // 1_000_000} MB.")
    try:
        entries = json.loads(export.read(member))
    except Exception as error:
        raise SetupError(
            f"{member.filename!r} was left out: it is damaged ({type(error).__name__})."
        ) from None
    if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
        raise SetupError(f"{member.filename!r} was left out: it is not a list of objects.")
    return entries
