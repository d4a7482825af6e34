"""A channel's archived messages as a table."""

import json
from collections.abc import Mapping, Sequence
from datetime import datetime

from bot.features import ThisTurn
from bot.slack.client import Identity
from bot.slack.directory import Channel
from bot.slack.lines import author_of
from bot.slack.markup import mentions_in, to_plain
from bot.slack.person import Person
from core.tools import ToolError
from core.tools.documents.document import Document
from core.types import Json

MOST_MESSAGES = 500_000
_AT_A_TIME = 500  # few enough that other runs are not held up
_COLUMNS = {
    "time": "TIMESTAMP",
    "author": "VARCHAR",
    "text": "VARCHAR",
    "thread": "VARCHAR",
    "is_reply": "BOOLEAN",
    "replies": "BIGINT",
    "reactions": "VARCHAR[]",
    "author_id": "VARCHAR",  # two people may have one name
}


async def channel_table(turn: ThisTurn, identity: Identity, channel: Channel) -> Document:
    kept, audience = turn.kept_messages, turn.audience
    if kept is None or (reach := await kept.reach(channel.id)) is None:
        raise ToolError(f"{channel.label} is not in my archive, so it has no table. Use read_channel for it.")
    request = turn.request_ts if channel.id == audience.place.id else ""
    document, oldest, count = Document(channel.label, columns=_COLUMNS), None, 0
    try:
        while count < MOST_MESSAGES:
            if (messages := await kept.before(channel.id, oldest, _AT_A_TIME)) is None:
                raise ToolError("My copy of the archive is still being built. Use read_channel for now.")
            if not messages:
                break
            oldest, count = messages[-1]["ts"], count + len(messages)
            evidence = [
                each
                for each in messages
                if each["bot_id"] != identity.bot
                and each["ts"] != request
                and not audience.is_forgotten(channel.id, each)
            ]
            people = await audience.directory.at_hand(_people_in(evidence))
            document.file.write(_records(evidence, people, audience.asker))
    except BaseException:
        document.close()
        raise
    since = float(oldest or 0) if count >= MOST_MESSAGES else reach.since
    document.note = _coverage(channel, audience.asker, since, reach.is_current)
    return document


def _people_in(messages: Sequence[Json]) -> set[str]:
    return {id for each in messages for id in [each["user"], *mentions_in(each["text"])] if id}


def _records(messages: Sequence[Json], people: Mapping[str, Person], asker: Person) -> bytes:
    names = {id: person.name for id, person in people.items()}
    records = (
        {
            "time": f"{datetime.fromtimestamp(float(each['ts']), asker.zone):%Y-%m-%d %H:%M:%S}",
            "author": author_of(each, people),
            "text": to_plain(each["text"], names),
            "thread": each["thread_ts"] or each["ts"],
            "is_reply": bool(each["thread_ts"]),
            "replies": each["reply_count"],
            "reactions": [one["name"] for one in each["reactions"] for _ in range(one["count"])],
            "author_id": each["user"] or each["bot_id"],
        }
        for each in messages
    )
    return "".join(f"{json.dumps(each)}\n" for each in records).encode()


def _coverage(channel: Channel, asker: Person, since: float, is_current: bool) -> str:
    if since:
        start = f"{datetime.fromtimestamp(since, asker.zone):%Y-%m-%d %H:%M}"
        covers = (
            f"is complete only from {start}. If the question reaches further back, the answer must say so"
        )
    else:
        covers = "covers its whole history"
    late = "" if is_current else " The archive is catching up, so the latest messages may be missing."
    return f"{channel.label} {covers}. Its times are in {asker.zone}, and my own messages are left out.{late}"
