"""Matching Slack's events against the watches, and reading what they matched."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.automations import store
from bot.features.automations.automation import Automation, emoji_name
from bot.features.automations.store import Hit
from bot.slack.client import Slack
from bot.slack.content import content_of
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.ground import Ground, of_messages
from bot.slack.lines import MOST_IN_A_BATCH, as_lines, what_set_it_off
from bot.slack.markup import mentions_in
from bot.slack.rereading import read_one
from bot.store import grounds
from core.store.database import Database
from core.store.once import REMEMBER_SECONDS, write_once
from core.text import clip, storable
from core.types import Json

MOST_HITS = 2000  # that wait for one watch
_MOST_LOOKED_UP = 10  # for one run, since each costs a call to Slack
_LONGEST_MESSAGE = 6000
_POSTS = (None, "bot_message", "file_share", "me_message")


@dataclass(frozen=True)
class Watching:
    slack: Slack
    database: Database
    directory: Directory
    door: Door

    async def hear(self, event: Json) -> None:
        me = self.slack.identity
        if event.get("user") == me.user or event.get("bot_id") == me.bot:
            return
        if event["type"] == "reaction_added" and event["item"].get("type") == "message":
            name = emoji_name(event["reaction"])
            for id, watch in (await store.watches_in(self.database, event["item"]["channel"])).items():
                if watch.reaction == name:
                    await self._add(id, Hit(ts=event["item"]["ts"]))
        elif _is_new_at_the_top_level(event) and not _is_a_request_to(me.user, event):
            watches = await store.watches_in(self.database, event["channel"])
            text = content_of(event) if watches else ""
            for id, watch in watches.items():
                if not watch.reaction and float(event["ts"]) > watch.since and watch.matches(text):
                    await self._add(
                        id, Hit(ts=event["ts"], message=await self._reduced(event["channel"], event))
                    )
        elif ts := event.get("deleted_ts") or (event.get("message") or {}).get("ts"):
            await self._drop_words(event["channel"], ts)

    async def _drop_words(self, channel: str, ts: str) -> None:
        """Of a message that was edited or deleted while it waits. It is read again when its turn comes."""
        for id in await store.watches_in(self.database, channel):
            key = store.hits_key(id)
            await self.database.write_if(
                {("HEXISTS", key, ts): 1}, ("HSET", key, ts, Hit(ts=ts).model_dump_json())
            )

    async def _add(self, id: str, hit: Hit) -> None:
        """Once for each message, however often Slack sends it and however many people react."""
        if await self.database.redis.hlen(store.hits_key(id)) < MOST_HITS:
            await write_once(
                self.database,
                f"hit:{id}:{hit.ts}",
                ("HSET", store.hits_key(id), hit.ts, hit.model_dump_json()),
                ("ZADD", store.DUE, "LT", time.time(), id),
                # Someone may add the same reaction weeks later.
                seconds=REMEMBER_SECONDS if hit.message else self.database.retention,
            )

    async def _reduced(self, channel: str, raw: Json) -> Json | None:
        [message] = await self.door.admit(channel, [raw])
        kept = ("ts", "thread_ts", "user", "bot_id", "username")
        app = {"username": name} if (name := (message.get("bot_profile") or {}).get("name")) else {}
        text = storable(clip(message["text"], _LONGEST_MESSAGE))
        reduced = {**{name: message[name] for name in kept if name in message}, **app, "text": text}
        return None if message.get("taken_out") else reduced

    async def messages_of(self, automation: Automation, hits: Sequence[Hit]) -> tuple[list[Hit], list[Json]]:
        """The hits that are dealt with, and their messages, without those that are gone or do not match."""
        channel = automation.channel
        # A deletion's event may have overtaken the message's own.
        changed = (await grounds.changed_since(self.database, [channel], float(hits[0].ts)))[channel]
        hits = [Hit(ts=hit.ts) if hit.ts in changed else hit for hit in hits]
        later = [hit for hit in hits if hit.message is None][_MOST_LOOKED_UP:]
        taken = [hit for hit in hits if hit not in later]
        messages = [hit.message or await self._look_up(automation, hit.ts) for hit in taken]
        admitted = await self.door.admit(channel, [message for message in messages if message])
        return taken, [message for message in admitted if not message.get("taken_out")]

    async def _look_up(self, automation: Automation, ts: str) -> Json | None:
        if (message := await read_one(self.slack, automation.channel, ts)) is None:
            return None
        is_wanted = automation.watch and automation.watch.matches(content_of(message))
        return await self._reduced(automation.channel, message) if is_wanted else None

    async def describe(
        self, automation: Automation, messages: Sequence[Json]
    ) -> tuple[str, list[str], list[Ground]]:
        """For the model, with the links in it, and what it rests on."""
        zone = (await self.directory.person(automation.owner, max_age=3600)).zone
        lines = await as_lines(messages, automation.channel, zone, self.directory, self.slack.identity)
        links = [*lines[-1].links, *(line.permalink for line in lines[-1 - MOST_IN_A_BATCH :])]
        return (
            what_set_it_off(lines),
            links,
            of_messages(automation.channel, messages[-1 - MOST_IN_A_BATCH :]),
        )


def _is_new_at_the_top_level(event: Json) -> bool:
    is_post = event["type"] == "message" and event.get("subtype") in _POSTS
    return is_post and event.get("thread_ts", event["ts"]) == event["ts"]


def _is_a_request_to(me: str, event: Json) -> bool:
    """That gets its own answer. An app's mention gets none."""
    return not event.get("bot_id") and me in mentions_in(event.get("text") or "")
