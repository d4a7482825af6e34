"""Matching Slack's events against the watches, and reading what they matched."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass

from bot.features.automations import store
from bot.features.automations.automation import Automation, Watch, emoji_name
from bot.features.automations.store import Hit
from bot.slack.client import Identity, Slack, SlackError
from bot.slack.content import content_of
from bot.slack.directory import Directory
from bot.slack.door import Door
from bot.slack.ground import Ground, of_messages
from bot.slack.lines import MOST_IN_A_BATCH, as_lines, what_set_it_off
from bot.slack.markup import mentions_in, named_only_by_id
from bot.slack.rereading import read_one
from bot.store import grounds
from core.store.database import Database
from core.store.once import REMEMBER_SECONDS, write_once
from core.text import clip, storable
from core.types import Json

MOST_HITS = 2000  # that wait for one watch
_MOST_LOOKED_UP = 10  # for one run, since each costs a call to Slack
_MOST_NAMES = 20
_LONGEST_MESSAGE = 6000
_POSTS = (None, "bot_message", "file_share", "me_message", "thread_broadcast")
_PLACEHOLDER_SECONDS = 30
_PLACEHOLDER = re.compile(
    r"(?is)|.{0,60}(…|\.\.\.|⏳|:hourglass\w*:|:loading\w*:)\W*|\W*(loading|please wait)\W*"
)


@dataclass(frozen=True)
class Watching:
    slack: Slack
    database: Database
    directory: Directory
    door: Door

    async def hear(self, event: Json) -> None:
        if event["type"] == "reaction_added" and event["item"].get("type") == "message":
            name = emoji_name(event["reaction"])
            for id, watch in (await store.watches_in(self.database, event["item"]["channel"])).items():
                if watch.reaction == name and event.get("user") != self.slack.identity.user:
                    await self._add(id, Hit(ts=event["item"]["ts"]))
        elif event["type"] == "message":
            for id, watch in (await store.watches_in(self.database, event["channel"])).items():
                await self._hear_message(id, watch, event)

    async def _hear_message(self, id: str, watch: Watch, event: Json) -> None:
        """An edit counts as a post if it makes a message match, as when a warning turns into an alert."""
        message, before = event.get("message") or event, event.get("previous_message")
        if message is not event or event.get("deleted_ts"):
            # If it still waits, its words are dropped. It is read again when its turn comes.
            hit, key = _hit_for(message, ts=event.get("deleted_ts") or message["ts"]), store.hits_key(id)
            await self.database.write_if(
                {("HEXISTS", key, hit.ts): 1}, ("HSET", key, hit.ts, hit.model_dump_json())
            )
        if (
            watch.reaction
            or float(event["ts"]) <= watch.since
            or not _is_a_post(message, self.slack.identity)
        ):
            return
        if before and watch.matches(content_of(before)):
            return
        text, hit = content_of(message), _hit_for(message, message["ts"])
        earlier = self.door.words_of(before) if before else ""
        hit.is_unsure = not watch.matches(text) or bool(named_only_by_id(earlier))
        if not hit.is_unsure or (named_only_by_id(text + earlier) and self.door.words_of(message) != earlier):
            hit.message = await self._reduced(event["channel"], message)
            hit.before = clip(storable(earlier), _LONGEST_MESSAGE) if hit.is_unsure else ""
            await self._add(id, hit)

    async def _add(self, id: str, hit: Hit) -> None:
        """Once for each message, however often Slack sends it and however many people react."""
        key, wake = store.hits_key(id), ("ZADD", store.DUE, "LT", time.time(), id)
        if await self.database.redis.hlen(key) >= MOST_HITS:
            return
        if hit.is_unsure:  # it comes here again if it matches
            return await self.database.write(("HSETNX", key, hit.ts, hit.model_dump_json()), wake)
        # Someone may add the same reaction weeks later.
        seconds = REMEMBER_SECONDS if hit.message else self.database.retention
        put = ("HSET", key, hit.ts, hit.model_dump_json())
        await write_once(self.database, f"hit:{id}:{hit.ts}", put, wake, seconds=seconds)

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
        is_wanted = await self._matches(automation, content_of(message))
        return await self._reduced(automation.channel, message) if is_wanted else None

    async def settle(self, automation: Automation, hit: Hit) -> None:
        """One that is unsure. A listener may not ask Slack for names before its acknowledgement."""
        key = store.hits_key(automation.id)
        matches = hit.message and await self._matches(automation, hit.message["text"])
        if matches and not (hit.before and await self._matches(automation, hit.before)):
            await self._add(automation.id, hit.model_copy(update={"is_unsure": False, "before": ""}))
        await self.database.write_if({("HGET", key, hit.ts): hit.model_dump_json()}, ("HDEL", key, hit.ts))

    async def _matches(self, automation: Automation, markup: str) -> bool:
        """Raises SlackError while Slack is away, since a name that is missing would lose the alert."""
        names = await self.directory.group_names(markup)
        for id in named_only_by_id(markup)[:_MOST_NAMES]:
            try:
                if id[0] in "UW":
                    names[id] = (await self.directory.person(id)).name
                elif id[0] == "C" and (channel := await self.directory.channel(id)).is_public:
                    names[id] = channel.name
            except SlackError as error:
                if error.work_can_wait:
                    raise
        return bool(automation.watch and automation.watch.matches(markup, names))

    async def describe(
        self, automation: Automation, messages: Sequence[Json]
    ) -> tuple[str, list[str], list[Ground]]:
        """For the model, with the links in it, and what it rests on."""
        zone = (await self.directory.person(automation.owner, max_age=3600)).zone
        lines = await as_lines(messages, automation.channel, zone, self.directory, self.slack.identity)
        links = [*lines[-1].links, *(line.permalink for line in lines[-1 - MOST_IN_A_BATCH :])]
        rests_on = of_messages(automation.channel, messages[-1 - MOST_IN_A_BATCH :])
        return what_set_it_off(lines), links, rests_on


def _is_a_post(message: Json, me: Identity) -> bool:
    """One that shows in the channel itself. A person's request to the bot gets its own answer."""
    if (
        message.get("subtype") not in _POSTS
        or message.get("user") == me.user
        or message.get("bot_id") == me.bot
    ):
        return False
    is_a_request = not message.get("bot_id") and me.user in mentions_in(message.get("text") or "")
    is_a_reply = message.get("thread_ts", message["ts"]) != message["ts"]
    return not is_a_request and (not is_a_reply or message.get("subtype") == "thread_broadcast")


def _hit_for(message: Json, ts: str) -> Hit:
    """Without its words."""
    is_from_an_app = bool(message.get("bot_id"))
    waits = is_from_an_app and _PLACEHOLDER.fullmatch(content_of(message).strip())
    return Hit(
        ts=ts, is_from_an_app=is_from_an_app, not_before=float(ts) + _PLACEHOLDER_SECONDS if waits else 0
    )
