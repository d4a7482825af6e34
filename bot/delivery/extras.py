"""What a run's tools add to its answer. Each is stored before the tool returns, so a crash loses none."""

from dataclasses import dataclass

from bot.store import attachments, runs
from bot.store.attachments import Attachment
from bot.store.runs import RunRecord
from core.store.database import Command
from core.store.lease import Lease
from core.tools import ToolError
from core.types import Json

MOST_FILES = 10
MOST_BYTES = 10_000_000  # of all files together, because they wait in Redis
_MOST_WORKINGS = 100


@dataclass(frozen=True)
class Extras:
    lease: Lease
    run: RunRecord

    async def attach(self, key: str, name: str, content: bytes, title: str = "", alt: str = "") -> str:
        """Returns its name. It replaces one with the same key, so a step done again leaves one file."""
        (stem, _, ending), copies = name.rpartition("."), 1
        while name in self.run.attachments and self.run.attachments[name].key != key:
            copies += 1
            name = f"{stem}-{copies}.{ending}"
        others = [each for each in self.run.attachments.values() if each.name != name]
        if len(others) >= MOST_FILES or len(content) + sum(each.size for each in others) > MOST_BYTES:
            raise ToolError(f"An answer can have {MOST_FILES} files, of {MOST_BYTES // 10**6} MB together.")
        attachment = Attachment(name=name, title=title or name, size=len(content), alt=alt, key=key)
        self.run.attachments[name] = attachment
        await self._save(attachments.save(self.run.thread, self.run.id, attachment, content))
        return name

    async def add_working(self, markdown: str) -> None:
        self.run.workings = list(dict.fromkeys([*self.run.workings, markdown]))[-_MOST_WORKINGS:]
        await self._save()

    async def add_footer(self, name: str, block: Json) -> None:
        self.run.footers[name] = block
        await self._save()

    async def _save(self, *also: Command) -> None:
        await self.lease.write(*runs.save(self.run, self.lease.database.retention), *also)
