"""Subcommands that only read."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call
from bot.delivery.private import Declined
from bot.features import Feature
from bot.interactions.health import Health
from bot.slack.client import Identity, SlackError
from bot.slack.directory import Directory
from bot.slack.markup import escape
from bot.store import audit, model_health, policy, runs, traces, usage
from bot.store.runs import RunRecord
from bot.store.usage import DAYS_KEPT, OVERALL
from bot.turns.models import Models
from bot.views.blocks import duration, short, when
from bot.views.reports import place, run_line, timeline, trace_totals, usage_line
from core.jobs.queue import WorkQueue
from core.store.database import Database

_ROWS = 15
_OWN_ONLY = "Only admins can see other people's. Without an argument, you get your own."


@dataclass(frozen=True)
class Reports:
    identity: Identity
    database: Database
    queue: WorkQueue
    directory: Directory
    models: Models
    health: Health
    features: Sequence[Feature]

    async def status_lines(self) -> list[str]:
        database = self.database
        backlog, rules = await self.queue.backlog(), await policy.load(database)
        problems = (await self.health.check()).problems
        heading = "*In trouble*" if problems else "*Taking work*"
        if rules.paused:
            heading = f"*Paused:* {short(rules.pause_note, 300)}" if rules.pause_note else "*Paused*"
        age = f", the oldest for {duration(backlog.oldest_seconds)}" if backlog.queued else ""
        models = [f"`{short(name, 100)}`" for name in dict.fromkeys(self.models.names(rules))]
        lines = [
            heading,
            *(f"⚠️ {short(problem, 400)}" for problem in problems),
            f"Workers: {backlog.workers}",
            f"Queued: {backlog.queued}{age}",
            f"Running: {await runs.count(database, runs.RUNNING)} · "
            f"waiting for a person: {await runs.count(database, runs.WAITING)}",
            f"Model: {', tasks: '.join(models)}",
        ]
        if self.models.fallback:
            because = await model_health.fallback_because(database)
            state = f"⚠️ in use, because {short(because, 200)}" if because else "standing by"
            lines.append(f"Fallback model: `{short(self.models.fallback.name, 100)}`, {state}")
        for feature in self.features:
            lines += await feature.status()
        return lines

    async def status(self, call: Call) -> list[str]:
        call.finish()
        return await self.status_lines()

    async def _keep_to_own(self, call: Call) -> None:
        """Before any look-up, whose result would tell a member whether a name exists."""
        if call.is_admin:
            return
        own_names = "|".join(map(re.escape, (await self.directory.person(call.user)).spellings))
        call.text = re.sub(
            rf"<@{call.user}(\|[^>]*)?>|@({own_names})(?!\S)", "me", call.text, flags=re.IGNORECASE
        )
        if re.search("[@#]", call.text):
            raise Declined(_OWN_ONLY)

    async def runs_report(self, call: Call) -> list[str]:
        await self._keep_to_own(call)
        state = call.take_one_of("running", "waiting")
        person = call.user if call.take_one_of("me", "mine") else await call.take_person()
        call.finish()
        if not call.is_admin and person not in (None, call.user):
            raise Declined(_OWN_ONLY)
        if person or not call.is_admin:
            index = runs.of_person(person or call.user, "waiting" if state == "waiting" else "runs")
        else:
            index = {"running": runs.RUNNING, "waiting": runs.WAITING}.get(state or "", runs.ALL)
        found = [run for run in await runs.latest(self.database, index, _ROWS) if state in (None, run.status)]
        lines = [run_line(self.identity, run, own=run.origin.user == call.user) for run in found]
        return lines or ["No runs."]

    async def usage_report(self, call: Call) -> list[str]:
        await self._keep_to_own(call)
        database, days = self.database, usage.last_days(7)
        scope = breakdown = None
        while call.text.strip():
            if period := re.match(r"(?:last\s+)?(\d{1,3})\s*d(?:ays?)?\b", call.text, re.IGNORECASE):
                if not 1 <= int(period[1]) <= DAYS_KEPT:
                    raise BadArgument(f"Usage is kept for {DAYS_KEPT} days.")
                days, call.text = usage.last_days(int(period[1])), call.text[period.end() :].strip()
            elif word := call.take_one_of("today", "week", "month"):
                days = usage.last_days({"today": 1, "week": 7, "month": 30}[word])
            elif word := call.take_one_of("person", "people", "user", "channel", "model", "day"):
                breakdown = {"people": "person", "user": "person"}.get(word, word)
            elif person := (call.user if call.take_one_of("me", "mine") else await call.take_person()):
                scope = ("person", person)
            elif channel := await call.take_channel():
                scope = ("channel", channel)
            elif not call.take_one_of("by", "per", "for"):
                call.finish()
                break
        own = ("person", call.user)
        if not call.is_admin and (scope not in (None, own) or breakdown not in (None, "day")):
            raise Declined(_OWN_ONLY)
        if scope and breakdown not in (None, "day"):
            raise BadArgument("One person's or one channel's usage can be split only by day.")
        scope = scope or (OVERALL if call.is_admin else own)
        period_name = "today" if len(days) == 1 else f"the last {len(days)} days"
        lines = [
            f"*Usage of {_label(*scope)}, {period_name}* (UTC)",
            usage_line(await usage.totals(database, scope, days)),
        ]
        if breakdown == "day":
            daily = {day: await usage.totals(database, scope, [day]) for day in days}
            lines += [f"• {day}: {usage_line(totals)}" for day, totals in daily.items() if totals.calls]
        elif breakdown:
            heaviest = await usage.heaviest(database, breakdown, days, _ROWS)
            lines += [f"• {_label(breakdown, id)}: {usage_line(totals)}" for id, totals in heaviest.items()]
        limits = (await policy.load(database)).limits
        if limit := limits.get(scope[1]) or limits.get(scope[0]):
            lines.append(
                f"Daily limit: {limit}. Today: {usage_line(await usage.totals(database, scope, days[:1]))}"
            )
        return lines

    async def trace(self, call: Call) -> list[str]:
        run_id = call.take_run_id()
        run = await runs.get(self.database, run_id)
        if run is None:
            raise Declined(f"I have no run `{run_id}`.")
        events, may_see = await traces.load(self.database, run_id), await self._may_see(call, run)
        return [
            run_line(self.identity, run, own=False),
            usage_line(trace_totals(events)),
            *([f"Problem: {short(run.problem, 300)}"] if run.problem else []),
            *([] if may_see else ["_Content is hidden, because you can't see that conversation._"]),
            *(
                f"```{escape(line.strip()).replace('`', 'ˋ')}```"
                for line in timeline(events, with_content=may_see)
            ),
        ]

    async def _may_see(self, call: Call, run: RunRecord) -> bool:
        directory = self.directory
        try:
            viewer, channel = await directory.person(call.user), await directory.channel(run.thread.channel)
            if viewer.is_guest or viewer.is_external:
                # A run in their channel may have read further than they can.
                return run.origin.user == viewer.id
            return channel.is_public or await directory.is_member(viewer.id, channel.id)
        except SlackError:
            return False

    async def audit_report(self, call: Call) -> list[str]:
        page = int(call.take()) if re.fullmatch(r"[1-9]\d{0,4}", call.next) else 1
        call.finish()
        size = _ROWS * 2
        entries = await audit.latest(self.database, size + 1, skip=(page - 1) * size)
        lines = [
            f"{when(entry.at)} <@{entry.actor}> {entry.action}"
            + (f" · run `{entry.run_id}`" if entry.run_id else "")
            for entry in entries[:size]
        ]
        more = [f"`/spadework audit {page + 1}` shows older entries."] if entries[size:] else []
        return [*lines, *more] or ["Nothing is recorded there."]


def _label(scope: str, id: str) -> str:
    labels = {"person": f"<@{id}>", "channel": place(id), "model": f"`{short(id, 100)}`"}
    return labels.get(scope, "the workspace")
