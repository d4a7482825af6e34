"""Matching Slack's events against the watches, and reading what they matched."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from bot.config.logs import Scrubber
from bot.features.automations import store
from bot.features.automations.automation import Automation, emoji_name
from bot.features.automations.store import Hit
from bot.slack.client import Slack, SlackError
from bot.slack.content import content_of
from bot.slack.directory import Directory
from bot.slack.lines import as_lines
from bot.slack.markup import mentions_in
from core.store.database import Database
from core.store.once import REMEMBER_SECONDS, write_once
from core.text import clip, one_line
from core.types import Json

MOST_HITS = 2000  # that wait for one watch
_MOST_LOOKED_UP = 10  # for one run, since each costs a call to Slack
_LONGEST_MESSAGE = 6000
_LONGEST_BATCH = 30_000
_POSTS = (None, "bot_message", "file_share", "me_message")


@dataclass(frozen=True)
class Watching:
    slack: Slack
    database: Database
    directory: Directory
    scrub: Scrubber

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
                    await self._add(id, Hit(ts=event["ts"], message=self._reduced(event)))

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

    def _reduced(self, message: Json) -> Json:
        kept = ("ts", "thread_ts", "user", "bot_id", "username")
        app = {"username": name} if (name := (message.get("bot_profile") or {}).get("name")) else {}
        text = clip(self.scrub(content_of(message)), _LONGEST_MESSAGE).encode(errors="replace").decode()
        return {**{name: message[name] for name in kept if name in message}, **app, "text": text}

    async def messages_of(self, automation: Automation, hits: Sequence[Hit]) -> tuple[list[Hit], list[Json]]:
        """The hits that are dealt with, and their messages, without those that are gone or do not match."""
        later = [hit for hit in hits if hit.message is None][_MOST_LOOKED_UP:]
        taken = [hit for hit in hits if hit not in later]
        messages = [hit.message or await self._look_up(automation, hit.ts) for hit in taken]
        return taken, [message for message in messages if message]

    async def _look_up(self, automation: Automation, ts: str) -> Json | None:
        window: Json = {
            "channel": automation.channel,
            "ts": ts,
            "oldest": ts,
            "latest": ts,
            "inclusive": "true",
        }
        try:
            page = await self.slack.once("conversations.replies", **window)
        except SlackError as error:
            if error.work_can_wait:
                raise
            return None
        message = next((each for each in page["messages"] if each["ts"] == ts), None)
        is_wanted = message and automation.watch and automation.watch.matches(content_of(message))
        return self._reduced(message) if message and is_wanted else None

    async def describe(self, automation: Automation, messages: Sequence[Json]) -> tuple[str, list[str]]:
        """For the model, with the links in it. The latest message comes first, and whole."""
        zone = (await self.directory.person(automation.owner, max_age=3600)).zone
        latest, *earlier = await as_lines(
            messages[::-1], automation.channel, zone, self.directory, self.slack.identity
        )
        text, links = ["The message that set this off:", latest.cited], [latest.permalink, *latest.links]
        if earlier:
            shown = earlier[: _LONGEST_BATCH // 100]
            at_least = "At least " if len(messages) >= MOST_HITS else ""
            text.append(
                f"{at_least}{len(earlier):,} more matched before it. The latest {len(shown)} of them:"
            )
            text += [one_line(line.cited, _LONGEST_BATCH // len(shown)) for line in shown]
            links += [line.permalink for line in shown]
        return "\n".join(text), links


def _is_new_at_the_top_level(event: Json) -> bool:
    is_post = event["type"] == "message" and event.get("subtype") in _POSTS
    return is_post and event.get("thread_ts", event["ts"]) == event["ts"]


def _is_a_request_to(me: str, event: Json) -> bool:
    """That gets its own answer. An app's mention gets none."""
    return not event.get("bot_id") and me in mentions_in(event.get("text") or "")
