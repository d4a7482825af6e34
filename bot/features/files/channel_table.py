"""A channel's archived messages as a table."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from bot.features import ThisTurn
from bot.features.files.labels.store import Moment
from bot.slack.archived import Completeness, MessageArchive
from bot.slack.client import Identity
from bot.slack.directory import Channel
from bot.slack.door import Door
from bot.slack.lines import author_of
from bot.slack.markup import mentions_in, to_plain
from bot.slack.person import Person
from core.text import counted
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
    "reference": "VARCHAR",  # its link
}
# A thread's first message may be missing. Its id still tells when it began.
_THREADS = """
    SELECT coalesce(first.time, to_timestamp(floor(thread::DOUBLE))::TIMESTAMP) AS time,
        first.author, first.author_id, thread,
        coalesce(first.reference, min(reply.reference)) AS reference, first.reactions,
        first.text AS question,
        concat_ws(chr(10), first.text,
            string_agg(reply.author || ': ' || reply.text, chr(10) ORDER BY reply.reference)) AS text,
        count(reply.text) AS replies,
        arg_min(reply.author, reply.reference) FILTER (reply.author_id != first.author_id) AS first_reply_by,
        round(epoch(min(reply.time::TIMESTAMPTZ) FILTER (reply.author_id != first.author_id)
            - first.time::TIMESTAMPTZ) / 60, 1) AS minutes_to_first_reply,
        coalesce(max(reply.time), first.time) AS last_time
    FROM (FROM {table} WHERE NOT is_reply) first FULL JOIN (FROM {table} WHERE is_reply) reply USING (thread)
    GROUP BY thread, first.time, first.author, first.author_id, first.reference, first.reactions, first.text
    ORDER BY thread
"""
_ABOUT_THREADS = (
    '"{table}_threads" has one row for each thread: time, author, author_id, thread, reference, reactions, '
    "question (its first message), text (all of it), replies, first_reply_by and minutes_to_first_reply (by "
    "someone else, or NULL), last_time. If the first message is gone or is my own, question, author and "
    "the first reply are NULL, though the thread has replies."
)


async def channel_table(
    archive: MessageArchive | None,
    turn: ThisTurn,
    door: Door,
    identity: Identity,
    channel: Channel,
    until: Moment | None,
) -> Document:
    audience = turn.audience
    if archive is None or (completeness := await archive.completeness(channel.id)) is None:
        raise ToolError(f"{channel.label} is not in my archive, so it has no table. Use read_channel for it.")
    requests = [turn.request_ts, until and until.request_ts] if channel.id == audience.place.id else []
    views = {"{table}_threads": _THREADS}
    document = Document(channel.label, columns=_COLUMNS, views=views)
    oldest, count, unchecked, later = None, 0, 0, 0
    try:
        while count < MOST_MESSAGES:
            if (messages := await archive.before(channel.id, oldest, _AT_A_TIME)) is None:
                raise ToolError("My copy of the archive is still being built. Use read_channel for now.")
            if not messages:
                break
            oldest, count = messages[-1]["ts"], count + len(messages)
            evidence = [
                each
                for each in await audience.admit(door, channel.id, messages)
                if not each.get("taken_out") and each["bot_id"] != identity.bot and each["ts"] not in requests
            ]
            if until:
                earlier = [each for each in evidence if float(each["ts"]) < until.at]
                evidence, later = earlier, later + len(evidence) - len(earlier)
            unchecked += sum(each["is_unchecked"] for each in evidence)
            people = await audience.directory.at_hand(_people_in(evidence))
            document.file.write(
                _records(evidence, people, audience.asker, partial(identity.permalink, channel.id))
            )
    except BaseException:
        document.close()
        raise
    if count >= MOST_MESSAGES:
        completeness = replace(completeness, since=max(float(oldest or 0), completeness.since), exported=None)
    document.note = _coverage(channel, audience.asker, completeness, unchecked)
    if later:
        document.note += f" {_left_out(later)} For those, join the channel's own tables."
    document.note += f"\n{_ABOUT_THREADS.format(table=channel.name)}"
    document.doubts = _doubts(channel, audience.asker, completeness, unchecked, later)
    return document


def _people_in(messages: Sequence[Json]) -> set[str]:
    return {id for each in messages for id in [each["user"], *mentions_in(each["text"])] if id}


def _records(
    messages: Sequence[Json], people: Mapping[str, Person], asker: Person, link: Callable[[str, str], str]
) -> bytes:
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
            "reference": link(each["ts"], each["thread_ts"] or ""),
        }
        for each in messages
    )
    return "".join(f"{json.dumps(each)}\n" for each in records).encode()


def _coverage(channel: Channel, asker: Person, completeness: Completeness, unchecked: int) -> str:
    notes = [f"{channel.label} covers its whole history."]
    if completeness.since:
        further = "If the question reaches further, the answer must say so."
        notes = [f"{channel.label}: {completeness.in_words(asker.zone)}. {further}"]
    notes.append(f"Its times are in {asker.zone}, and my own messages are left out.")
    if not completeness.is_current:
        notes.append("The archive is catching up, so the latest messages may be missing.")
    if unchecked:
        notes.append(
            f"{unchecked:,} of its rows are from an export or from before an outage, "
            "and were not checked since."
        )
    return " ".join(notes)


def _left_out(later: int) -> str:
    return f"The labelled rows leave out {counted(later, 'message')} that came after the labelling."


def _doubts(
    channel: Channel, asker: Person, completeness: Completeness, unchecked: int, later: int
) -> list[str]:
    doubts = []
    if completeness.since:
        doubts.append(f"{completeness.in_words(asker.zone)}.")
    if not completeness.is_current:
        doubts.append("My archive is catching up, so the latest messages may be missing.")
    if unchecked:
        doubts.append(f"{counted(unchecked, 'message')} may have been edited or deleted since I read them.")
    if later:
        doubts.append(_left_out(later))
    return [f"{channel.label}: {each}" for each in doubts]
