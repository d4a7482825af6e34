"""Putting cases to the real bot, as the sandbox's people."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.sandbox.demo import is_card, labels
from bot.sandbox.evaluation import history
from bot.sandbox.evaluation.cases import Case, Request
from bot.sandbox.slack import sample
from bot.sandbox.slack.actor import Actor
from bot.sandbox.slack.workspace import BOT, Channel
from bot.sandbox.stage import Stage, set_stage, until_all_is_read
from bot.store import interactions, usage
from core.jobs.queue import LEASES, READY
from core.store.database import Database
from core.types import Json

_EVENTS_AT_ONCE = 50
_QUESTIONS = f"sw:automation:desk-{sample.HELP.lower()}:hits"  # that wait for the help desk
_WORK = (READY, LEASES, interactions.DUE)


class Examiner:
    def __init__(self, stage: Stage, database: Database) -> None:
        self.workspace = stage.sandbox.workspace
        self._stage = stage
        self._sandbox = stage.sandbox
        self._database = database

    async def tell_the_history(self) -> None:
        """As events, because reading it at the pace that Slack allows would take a quarter of an hour."""
        messages = history.add_messages(self.workspace)
        for start in range(0, len(messages), _EVENTS_AT_ONCE):
            batch = messages[start : start + _EVENTS_AT_ONCE]
            await asyncio.gather(*(ack for each in batch for ack in self._sandbox.announce(*each)))
        await until_all_is_read(self._sandbox)

    async def spent(self) -> usage.Totals:
        return await usage.totals(self._database, usage.OVERALL, usage.last_days(2))

    async def put(self, case: Case) -> list[Json]:
        """The bot's posts for the case's last message."""
        for request in case.before:
            actor, channel, _, posts = await self._ask(request)
            if posts and "Approve" in labels(posts[-1]):
                await actor.click(channel, posts[-1], "Approve")
                await self._until_idle()
        actor, channel, root, posts = await self._ask(case)
        if case.then:
            return await self._posts_after(await actor.say(channel, case.then, root), channel)
        return posts

    async def _ask(self, request: Request) -> tuple[Actor, Channel, str, list[Json]]:
        await self._delete_what_was_said()
        user = next(user for user in self.workspace.users.values() if user.name == request.by)
        channel = next(
            each
            for each in self.workspace.channels.values()
            if user.id in each.members and request.place == ("dm" if each.kind == "im" else each.name)
        )
        # In a DM, a thread of its own keeps the case apart from the DM's running conversation.
        actor = Actor(self._sandbox, user)
        root = actor.write(channel, "A question:")["ts"] if request.place == "dm" else None
        message = await actor.say(
            channel, request.ask if request.unasked else f"@Spadework {request.ask}", root
        )
        return actor, channel, root or message["ts"], await self._posts_after(message, channel)

    async def _posts_after(self, message: Json, channel: Channel) -> list[Json]:
        await self._until_idle()
        later = [each for each in channel.messages.values() if each["ts"] > message["ts"]]
        return [
            each for each in later if each.get("bot_id") == BOT and "blocks" in each and not is_card(each)
        ]

    async def _until_idle(self) -> None:
        redis = self._database.redis
        while await redis.exists(_QUESTIONS) or await redis.exists(*_WORK):  # noqa: ASYNC110 - another process
            await asyncio.sleep(0.05)

    async def _delete_what_was_said(self) -> None:
        """So that no case can read another's answer, in Slack or in the bot's archive."""
        for channel in self.workspace.channels.values():
            said = [each for each in channel.messages.values() if float(each["ts"]) > self._stage.began]
            for message in reversed(said):
                self.workspace.remove_message(channel, message)
                gone = {"deleted_ts": message["ts"], "previous_message": message}
                await asyncio.gather(*self._sandbox.announce_change(channel, "message_deleted", **gone))
        await self._until_idle()  # a deleted request takes its open form with it


@asynccontextmanager
async def open_examiner(settings: dict[str, str]) -> AsyncIterator[Examiner]:
    async with set_stage(settings, prepare=history.add_channels) as stage:
        stage.sandbox.tiers.enforced = False  # or else the times would be Slack's, and not the model's
        database = Database(stage.redis_url, patience=1)
        try:
            examiner = Examiner(stage, database)
            await examiner.tell_the_history()
            yield examiner
        finally:
            await database.close()
