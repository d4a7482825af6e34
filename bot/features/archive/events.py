"""Keeping the archive current from Slack's events, in a listener."""

from bot.config.manifest import FILE_EVENTS
from bot.features.archive import coverage
from bot.features.archive.documents.record import SLACK
from bot.features.archive.documents.shelf import Shelf
from bot.features.archive.message import Archived, Change, deleted, edited, is_worth_keeping, posted, reacted
from bot.features.archive.store import CHANNELS, STATE, NotTaking, Store
from bot.slack.client import Slack
from core.records import UnreadableRecord
from core.types import Json


class Events:
    """It goes by what Redis says is kept, and not by this process's settings, which may be the wrong ones."""

    def __init__(self, slack: Slack, store: Store) -> None:
        self._slack = slack
        self._store = store

    async def hear(self, event: Json) -> None:
        kind = event["type"]
        is_invitation = kind == "member_joined_channel" and event["user"] == self._slack.identity.user
        if is_invitation or kind in ("channel_left", "group_left"):
            # Even if no worker ever sees the bot gone, the channel must catch up.
            moved = (coverage.note_missed(event["channel"]), ("HINCRBY", STATE, "moves", 1))
            await self._store.database.write_if({("EXISTS", STATE): 1}, *moved)
        elif kind in ("reaction_added", "reaction_removed") and (item := event["item"])["type"] == "message":
            change = reacted(event["reaction"], event["user"], is_added=kind == "reaction_added")
            await self._update(item["channel"], {item["ts"]: change})
        elif kind == "file_deleted":
            await Shelf(self._store).empty(f"{SLACK}:{event['file_id']}")
        elif kind in FILE_EVENTS:
            await Shelf(self._store).note_change(f"{SLACK}:{event['file_id']}")
        elif kind == "message" and await self._store.redis.hexists(CHANNELS, event["channel"]):
            await self._update(event["channel"], await self._changes_in(event))

    async def _update(self, channel: str, changes: dict[str, Change]) -> None:
        """An event that is not taken is acknowledged all the same, and its channel catches up later."""
        try:
            await self._store.update(channel, changes)
        except (NotTaking, UnreadableRecord):
            await self._store.database.write(coverage.note_missed(channel))

    async def _changes_in(self, event: Json) -> dict[str, Change]:
        if event.get("subtype") == "message_deleted":
            return {event["deleted_ts"]: deleted}
        is_edit = event.get("subtype") == "message_changed"
        if not is_edit and (event.get("hidden") or not is_worth_keeping(event)):
            return {}
        [message] = await self._store.door.admit(event["channel"], [event["message"] if is_edit else event])
        new = Archived.from_slack(message)
        if new.gone == "deleted":
            return {message["ts"]: deleted}
        return {message["ts"]: edited(new, at=event["ts"]) if is_edit else posted(new)}
