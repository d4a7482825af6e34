"""Reading the zip file that Slack exports."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import BinaryIO
from zipfile import ZipFile, ZipInfo

from bot.config.settings import SetupError
from bot.features.archive.message import Archived, day_of, is_worth_keeping
from core.types import Json

_LARGEST_FILE = 200_000_000  # unpacked; each holds one channel's day
_LISTS = ("channels.json", "groups.json")
_DAY_FILE = re.compile(r"\d{4}-\d\d-\d\d\.json")
_DIRECT_MESSAGES = re.compile(r"D[A-Z0-9]+|mpdm-.*")
_TIMESTAMP = re.compile(r"[0-9]{10}\.[0-9]{6}")
# Some exports keep the earlier versions of edited and deleted messages, as entries of their own.
_REVISIONS = ("message_changed", "message_deleted")


def open_zip(path: Path | BinaryIO) -> ZipFile:
    try:
        return ZipFile(path)
    except OSError as error:
        raise SetupError(f"{path} cannot be read ({error.strerror}).") from None
    except Exception:  # which one zipfile raises depends on which byte is wrong
        raise SetupError(f"{path} is not a whole zip file. Give the file that Slack exported.") from None


class Export:
    def __init__(self, zipped: ZipFile) -> None:
        self._zipped = zipped
        folders = _channel_folders(zipped)
        files = [each for each in zipped.infolist() if _DAY_FILE.fullmatch(_name_of(each).name)]
        files.sort(key=lambda each: _name_of(each).name, reverse=True)
        self.channels = set(folders.values())
        # Each with its channel's id, the newest first.
        self.days = [(each, folders[_folder_of(each)]) for each in files if _folder_of(each) in folders]
        unmatched = {_folder_of(each).name for each in files if _folder_of(each) not in folders}
        # Those of direct messages are expected, so they come last.
        self.unmatched = sorted(unmatched, key=lambda name: (bool(_DIRECT_MESSAGES.fullmatch(name)), name))
        self.left_out = Counter[str]()  # messages, by the reason

    def messages_in(self, day: ZipInfo, admit: Callable[[Json], Json], first_day: int) -> dict[str, Archived]:
        """By timestamp. `admit` is the door of their channel."""
        messages = {}
        for entry in filter(is_worth_keeping, _entries_of(self._zipped, day)):
            if entry.get("subtype") in _REVISIONS:
                continue
            try:
                root = entry.get("thread_ts") or entry["ts"]
                if not (_TIMESTAMP.fullmatch(entry["ts"]) and _TIMESTAMP.fullmatch(root)):
                    raise KeyError("ts")
                if day_of(entry["ts"]) < first_day:
                    self.left_out["older than the archive keeps"] += 1
                    continue
                kept = Archived.from_slack(admit(entry))
                kept.stored()  # fails here for this message alone, and not later for its whole day
                messages[entry["ts"]] = kept
            except Exception:  # an edited export can be wrong in any way, and the report counts it
                self.left_out["that could not be read"] += 1
        return messages


def _name_of(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))


def _spelling(name: str) -> str:
    """Slack's zip files do not say that their names are UTF-8, so they are read as CP437.

    And macOS writes an accent apart from its letter.
    """
    with suppress(UnicodeError):
        name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name)


def _folder_of(member: ZipInfo) -> PurePosixPath:
    return PurePosixPath(*map(_spelling, _name_of(member).parent.parts))


def _channel_folders(export: ZipFile) -> dict[PurePosixPath, str]:
    """To channel ids. An export that was unpacked and zipped again has everything inside one more folder."""
    folders = {}
    for member in export.infolist():
        if _name_of(member).name in _LISTS:
            for channel in _entries_of(export, member):
                if isinstance(channel.get("name"), str) and isinstance(channel.get("id"), str):
                    folders[_folder_of(member) / _spelling(channel["name"])] = channel["id"]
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
