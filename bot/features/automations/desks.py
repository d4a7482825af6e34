"""`/spadework helpdesk`, the buttons under its answers, and what becomes of them."""

import time
from collections import Counter
from dataclasses import dataclass

from bot.commands.lists import require_owner
from bot.commands.parsing import BadArgument, Call
from bot.delivery.posting import stamp, stamp_of
from bot.delivery.private import Declined, reply
from bot.features.automations import notes, store
from bot.features.automations.automation import Automation, Desk, Watch
from bot.features.automations.changes import Changes
from bot.features.automations.clock import SET
from bot.slack.client import QUIET, Slack, SlackError
from bot.slack.directory import Directory
from bot.slack.markup import mention, mentions_in
from bot.slack.thread import Thread, is_dm
from bot.store import audit, policy, runs, usage
from bot.store.interactions import Interaction
from bot.store.runs import RunRecord
from bot.views.blocks import notice, short
from core.store.database import Command, Database, once_key
from core.store.once import write_once

_MOST_HELPERS = 10
_RECENT, _FEWEST_DISLIKED = 10, 3  # answers
_DAYS_REPORTED = 30
_INSTRUCTION = "Help desk: answer new questions when sure"


def desk_id(channel: str) -> str:
    return f"desk-{channel.lower()}"


def _counts_key(channel: str, day: str) -> str:
    return f"sw:desk:{channel}:{day}"


def _recent_key(channel: str) -> str:
    """The latest answers' runs, newest first."""
    return f"sw:desk:{channel}:recent"


def _disliked_key(run_id: str) -> str:
    return f"sw:desk:disliked:{run_id}"


def _count(run: RunRecord, what: str) -> list[Command]:
    key = _counts_key(run.thread.channel, usage.last_days(1)[0])
    return [("HINCRBY", key, what, 1), ("EXPIRE", key, (_DAYS_REPORTED + 1) * 86_400, "NX")]


@dataclass(frozen=True)
class Desks:
    slack: Slack
    database: Database
    directory: Directory
    changes: Changes

    async def command(self, call: Call) -> list[str]:
        channel, mode, helpers = None, None, list[str]()
        for _ in range(3):  # they may come in any order
            channel = channel or await call.take_channel()
            mode = mode or call.take_one_of("on", "private", "off")
            helpers = helpers or await call.take_people_and_groups()
        call.finish()
        if not mode and not helpers:
            lines = await self.report()
            return lines or ["There is no help desk. Start one with `/spadework helpdesk #channel on`."]
        if not channel or not mode or is_dm(channel):
            raise BadArgument("Name a channel, and `on`, `private` or `off`.")
        if len(helpers) > _MOST_HELPERS:
            raise BadArgument(f"A question can be handed over to {_MOST_HELPERS} people or groups at most.")
        current = await store.get(self.database, desk_id(channel))
        if mode == "off":
            if current:
                await self.changes.delete(call.user, current)
            return [f"<#{channel}> has no help desk now."]
        await self._require_usable(channel)
        earlier = current.desk.helpers if current and current.desk else []
        desk = Desk(helpers=helpers or earlier or [f"<@{call.user}>"], is_on_trial=mode == "private")
        members = {each async for each in self.directory.members(channel)}
        absent = ", ".join(mention(id) for id in mentions_in(" ".join(desk.helpers)) if id not in members)
        await self._set_up(call.user, channel, desk, is_new=current is None)
        how = "to its writer alone" if desk.is_on_trial else "in its thread"
        return [
            f"In <#{channel}>, I now answer each new question {how}, when I am sure. "
            f"*Ask a person* notifies {', '.join(desk.helpers)}. The channel is told.",
            *([f"⚠️ Add {absent} to the channel, or Slack will not notify them."] if absent else []),
        ]

    async def _require_usable(self, channel: str) -> None:
        rules, about = await policy.load(self.database), await self.directory.channel(channel, 0)
        if not about.is_member:
            raise Declined(f"I am not in <#{channel}>. Add me with `/invite @Spadework` first.")
        if not rules.answers_in(channel):
            raise Declined("I am turned off there. See `/spadework channels`.")
        if not rules.tool_is_on(SET, channel, needs_opt_in=about.is_shared):
            raise Declined(
                f"A help desk is an automation. Run `/spadework tools <#{channel}> on {SET}` first."
            )

    async def _set_up(self, admin: str, channel: str, desk: Desk, *, is_new: bool) -> None:
        name = (await self.directory.person(admin)).name
        settings = {
            "owner": admin,
            "owner_name": name,
            "desk": desk,
            "paused": "",
            "watch": Watch(since=time.time()),
        }

        def change(automation: Automation) -> list[Command]:
            handed_over = [store.disown(automation)] if automation.owner != admin else []
            for field, value in settings.items():
                setattr(automation, field, value)
            return [*handed_over, ("DEL", _recent_key(channel)), *notes.announcement(automation)]

        if is_new:
            thread = Thread(team=self.slack.identity.team, channel=channel, ts="")
            new = {"id": desk_id(channel), "thread": thread, "instruction": _INSTRUCTION, **settings}
            await self.changes.create(Automation.model_validate(new))
        else:
            await self.changes.change(admin, desk_id(channel), "changed", change)

    def with_outcome(self, run: RunRecord) -> list[Command]:
        if not run.is_unasked:
            return []
        ended = ("HDEL", store.questions_key(desk_id(run.thread.channel)), run.id)
        if run.status != "answered":
            return [ended, *_count(run, "failed" if run.status == "failed" else "silent")]
        recent = _recent_key(run.thread.channel)
        kept = [
            ("LPUSH", recent, run.id),
            ("LTRIM", recent, 0, _RECENT - 1),
            ("EXPIRE", recent, self.database.retention),
        ]
        return [ended, *_count(run, "answered"), *kept]

    async def tell_of_trouble(self, run: RunRecord) -> None:
        """In its channel, a desk that is broken looks like one that is not sure."""
        if run.status != "failed" and run.hindrance not in ("switched off", "too late"):
            return
        if automation := await store.get(self.database, desk_id(run.thread.channel)):
            why = short(run.problem.rstrip("."), 300)
            news = f"left a question unanswered: {why}. Run `{run.id}`. I tell you this once a day at most."
            told = notes.to_owner(automation, news)
            await write_once(self.database, f"trouble:{automation.id}", *told, seconds=86_400)

    async def solved(self, click: Interaction) -> None:
        run = await self._run_of(click)
        await require_owner(self.directory, click, run.origin.user, "say that")
        await write_once(
            self.database, f"solved:{run.id}", *_count(run, "solved"), seconds=self.database.retention
        )
        await reply(self.slack, click, "Good. That is counted.")

    async def hand_over(self, click: Interaction) -> None:
        run, database = await self._run_of(click), self.database
        automation = await store.get(database, desk_id(run.thread.channel))
        if not automation or not automation.desk:
            raise Declined("This channel no longer has a help desk. Please ask in the thread.")
        name = f"hand-over:{run.id}"
        if not await write_once(database, name, seconds=database.retention, claimant=click.id):
            raise Declined("A person has been asked already.")
        text = f"{' '.join(automation.desk.helpers)}, <@{click.user}> would like a person to look at this."
        try:
            await self._post_once(run.thread, name, text)
        except SlackError:
            await database.write(("DEL", once_key(name)))  # so that another click can try
            raise
        counts = _count(run, "handed over")
        await write_once(database, f"handed-over:{run.id}", *counts, seconds=database.retention)

    async def _post_once(self, thread: Thread, key: str, text: str) -> None:
        async def attempt() -> None:
            """An earlier one may have landed, before a crash or an error."""
            if key not in [stamp_of(each).get("key") async for each in thread.messages(self.slack)]:
                message = {**notice(text).model_dump(), "metadata": stamp(key), **QUIET}
                await self.slack.once("chat.postMessage", **thread.address, **message)

        await self.slack.persist(attempt)

    async def disliked(self, run: RunRecord) -> None:
        database, channel = self.database, run.thread.channel
        await database.write(("SET", _disliked_key(run.id), 1, "EX", database.retention))
        recent = await database.redis.lrange(_recent_key(channel), 0, -1)
        disliked = await database.redis.exists(*map(_disliked_key, recent)) if recent else 0

        async def put_on_trial(automation: Automation) -> list[Command]:
            if not automation.desk or automation.desk.is_on_trial:
                return []
            automation.desk.is_on_trial = True
            why = f"{disliked} of its last {len(recent)} answers were disliked"
            news = f"now answers privately, because {why}. `/spadework feedback` lists them."
            record = audit.add(automation.owner, f"the help desk in <#{channel}> went private, because {why}")
            return [*notes.to_owner(automation, news), *notes.announcement(automation), *record]

        if disliked >= _FEWEST_DISLIKED and disliked > len(recent) / 2:
            await self.changes.apply(desk_id(channel), put_on_trial)

    async def report(self) -> list[str]:
        ids = [id for id in await store.ids_of(self.database) if id.startswith(desk_id(""))]
        lines = []
        for each in await store.get_many(self.database, ids):
            days = [("HGETALL", _counts_key(each.channel, day)) for day in usage.last_days(_DAYS_REPORTED)]
            counts = Counter[str]()
            for day in await self.database.read(*days):
                counts.update({what: int(count) for what, count in day.items()})
            state = "private" if each.is_on_trial else "on"
            if each.paused:
                state = "paused"
            failed = f" {counts['failed']:,} runs failed." if counts["failed"] else ""
            lines.append(
                f"• <#{each.channel}> ({state}): "
                f"{counts['answered']:,} answered, {counts['solved']:,} solved, "
                f"{counts['handed over']:,} handed over, {counts['silent']:,} left to people.{failed}"
            )
        return [f"*Help desks*, in the last {_DAYS_REPORTED} days", *lines] if lines else []

    async def _run_of(self, click: Interaction) -> RunRecord:
        run = await runs.get(self.database, click.value)
        if not run or not run.is_unasked or not click.thread or click.thread.channel != run.thread.channel:
            raise Declined("I no longer have that answer. Please ask in the thread.")
        return run
