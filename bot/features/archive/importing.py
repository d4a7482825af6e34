"""`spadework archive import`."""

from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from zipfile import ZipInfo

from rich.console import Console
from rich.progress import track

from bot.config.settings import SetupError
from bot.features.archive import coverage
from bot.features.archive.channels import Channels
from bot.features.archive.export import Export, open_zip
from bot.features.archive.limits import Limits
from bot.features.archive.message import posted
from bot.features.archive.store import NotTaking, Store
from core.text import counted

_MOST_NAMED = 50


@dataclass(frozen=True)
class Importer:
    store: Store
    limits: Limits
    channels: Channels

    async def load(self, path: Path) -> list[str]:
        """Returns the lines of a report."""
        with open_zip(path) as zipped:
            return await self._load(Export(zipped))

    async def _load(self, export: Export) -> list[str]:
        await self.limits.settle()
        await self.channels.adopt_closed(export.channels)
        await self.channels.settle()
        kept = await coverage.held(self.store, export.channels)
        days = [(day, channel) for day, channel in export.days if channel in kept]
        added, problems = 0, []
        for day, channel in track(days, "Importing", console=Console(stderr=True), transient=True):
            try:
                added += await self._load_day(export, day, channel)
            except SetupError as error:
                problems.append(str(error))
            except NotTaking:
                problems.append(
                    f"The archive is full, so {PurePosixPath(day.filename).stem} and the days before it were "
                    "not all imported. Raise SPADEWORK_ARCHIVE_MB or Redis's memory, and import again."
                )
                break
        report = [f"Added {counted(added, 'message')} from {counted(len(kept), 'channel')}."]
        if others := len(export.channels) - len(kept):
            report.append(
                f"Left out {counted(others, 'channel')} that the bot is not in or does not archive."
            )
        report += [f"Left out {counted(count, 'message')} {why}." for why, count in export.left_out.items()]
        if names := export.unmatched:
            named = ", ".join(map(repr, names[:_MOST_NAMED])) + ("…" if names[_MOST_NAMED:] else "")
            report.append(f"Left out {counted(len(names), 'folder')} of DMs or of no listed channel: {named}")
        if problems:
            raise SetupError("\n".join([*report, *problems[:20]]))
        return report

    async def _load_day(self, export: Export, day: ZipInfo, id: str) -> int:
        if (channel := (await coverage.held(self.store, [id])).get(id)) is None:
            return 0
        admit = await self.store.door.for_channel(id)
        messages = export.messages_in(day, admit, channel.state.first_wanted_day)
        # What the archive has read from Slack is newer than the export, also in what it lacks.
        listed_from = channel.covered.listed_from
        changes = {ts: posted(each) for ts, each in messages.items() if (each.thread or ts) < listed_from}
        added = await self.store.update(id, changes)
        if changes:
            await self.store.database.write(coverage.note_exported(channel, [*map(float, changes)]))
        return added
