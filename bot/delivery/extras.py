"""What a run's tools add to its answer. Each is stored before the tool returns, so a crash loses none."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.slack.ground import Ground
from bot.slack.guests import Guests
from bot.store import attachments, grounds, runs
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
    guests: Guests
    known: set[Ground]  # what the history rests on already

    async def rest_on(self, read: Iterable[Ground], also: Sequence[Command] = ()) -> None:
        if (new := set(read) - self.known) or also:
            await self.spare_guests(new)
            # No later than whatever a model makes of them.
            self.lease.write_soon(
                *runs.save(self.run, self.lease.database.retention),
                *grounds.add(self.run.thread, self.run.history_scope, new),
                *also,
            )
            self.known.update(new)

    def no_longer_rest_on(self, replaced: Iterable[Ground]) -> None:
        """For what the run has itself changed, once it rests on the result."""
        self.known.difference_update(replaced)
        self.lease.write_soon(*grounds.replace(self.run.thread, self.run.history_scope, self.known))

    async def spare_guests(self, read: Iterable[Ground]) -> None:
        """Make the run private if one of them may not read all this. The caller saves that."""
        run = self.run
        # An automation's approval has said who reads along.
        if not run.is_private and (run.is_unasked or not run.origin.automatic):
            may_all_read = await self.guests.may_all_read({each.channel for each in read if each.channel})
            run.is_private |= not may_all_read

    async def add_notice(self, sentence: str) -> None:
        self.run.notices = list(dict.fromkeys([*self.run.notices, sentence]))
        await self._save()

    async def attach(
        self, key: str, name: str, content: bytes, title: str = "", alt: str = "", doubts: Sequence[str] = ()
    ) -> str:
        """Returns its name. It replaces one with the same key, so a step done again leaves one file."""
        (stem, _, ending), copies = name.rpartition("."), 1
        while name in self.run.attachments and self.run.attachments[name].key != key:
            copies += 1
            name = f"{stem}-{copies}.{ending}"
        others = [each for each in self.run.attachments.values() if each.name != name]
        if len(others) >= MOST_FILES or len(content) + sum(each.size for each in others) > MOST_BYTES:
            raise ToolError(f"An answer can have {MOST_FILES} files, of {MOST_BYTES // 10**6} MB together.")
        attachment = Attachment(
            name=name, title=title or name, size=len(content), alt=alt, key=key, doubts=tuple(doubts)
        )
        self.run.attachments[name] = attachment
        await self._save(attachments.save(self.run.thread, self.run.id, attachment, content))
        return name

    async def add_working(self, markdown: str, doubts: Sequence[str] = ()) -> None:
        """The latest calculation's doubts come first, since the answer most likely rests on that."""
        self.run.doubts = list(dict.fromkeys([*doubts, *self.run.doubts]))[:_MOST_WORKINGS]
        self.run.workings = list(dict.fromkeys([*self.run.workings, markdown]))[-_MOST_WORKINGS:]
        await self._save()

    async def add_footer(self, name: str, block: Json) -> None:
        self.run.footers[name] = block
        await self._save()

    async def _save(self, *also: Command) -> None:
        await self.lease.write(*runs.save(self.run, self.lease.database.retention), *also)
