"""`/spadework feedback`, and the trend in an admin's App Home."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.commands.parsing import Call
from bot.features.feedback import store
from bot.features.feedback.grouping import like_ones
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.slack.markup import to_plain
from bot.slack.thread import is_dm
from bot.store import grounds, runs, usage
from bot.store.outbox import Content
from bot.store.runs import RunRecord
from bot.views.blocks import context, header, link, notice, page_of, section, sections, short, when
from bot.views.reports import place
from bot.views.safety import defuse
from core.store.database import Database
from core.text import counted
from core.types import Json

DeskReport = Callable[[], Awaitable[list[str]]]  # lines of mrkdwn
_WEEKS, _WEEK = 4, 7 * 86_400
_LINKS_IN_A_GROUP = 3


@dataclass(frozen=True)
class Report:
    slack: Slack
    database: Database
    directory: Directory
    desks: DeskReport | None

    async def command(self, call: Call) -> Content:
        wants_gaps, page = call.take_one_of("gap"), call.take_page()
        return await (self._gaps(call.user, page) if wants_gaps else self._dislikes(call.user, page))

    async def _dislikes(self, admin: str, page: int) -> Content:
        shown, footer = page_of(await store.dislikes(self.database), page, "feedback")
        by_id = {run.id: run for run in await runs.get_many(self.database, [each.run_id for each in shown])}
        readable, asked = await self._readable_by(admin), await self._words_of(list(by_id.values()))
        blocks = []
        for each in shown:
            channel, words = each.thread.channel, asked.get(each.run_id)
            may_read = channel in readable or (is_dm(channel) and each.asker == admin)
            answer = link(self.slack.identity.permalink(channel, each.ts, each.thread.root), "An answer")
            named = answer if may_read else "An answer"
            lines = [f"{named} in {place(channel)} · {when(each.at)} · run `{each.run_id}`"]
            if words and (may_read or each.shows_question):
                lines.append(f"Asked: “{short(defuse(words), 200)}”")
            reason = f"“{short(defuse(each.reason), 1500)}”" if each.reason else "no reason given"
            blocks.append(section("\n".join([*lines, f"<@{each.user}>: {reason}"])))
        desks = sections(await self.desks()) if self.desks else []
        hint = context("`/spadework feedback gaps` lists the questions that found no answer.")
        return notice(
            "*Disliked answers*" if blocks else "No answer has been disliked.", *blocks, *footer, *desks, hint
        )

    async def _gaps(self, admin: str, page: int) -> Content:
        found = await runs.latest(self.database, store.GAPS, 0)
        readable, asked = await self._readable_by(admin), await self._words_of(found)
        own = [run for run in found if run.id in asked]
        visible = [
            run
            for run in own
            if run.thread.channel in readable or (is_dm(run.thread.channel) and run.origin.user == admin)
        ]
        groups = await asyncio.to_thread(like_ones, [asked[run.id] for run in visible])
        shown, footer = page_of(groups, page, "feedback gaps")
        blocks = []
        for positions in shown:
            group = [visible[at] for at in positions]
            links = []
            for number, run in enumerate(group[:_LINKS_IN_A_GROUP], 1):
                url = self.slack.identity.permalink(run.thread.channel, run.origin.ts, run.thread.root)
                links.append(link(url, str(number)))
            people = len({run.origin.user for run in group})
            how_often = f"{counted(len(group), 'time')}, by {people} {'person' if people == 1 else 'people'}"
            question = short(defuse(asked[group[0].id]), 200)
            about = f"{how_often} · last {when(group[0].started)} · {', '.join(links)}"
            blocks.append(section(f"“{question}”\n{about}"))
        if hidden := len(own) - len(visible):
            footer.append(context(f"{hidden:,} more are from DMs and channels that you are not in."))
        heading = "*Questions that found no answer*, most asked first"
        return notice(heading if own else "Every question has found an answer.", *blocks, *footer)

    async def _readable_by(self, admin: str) -> set[str]:
        person, own = await self.directory.person(admin), await self.directory.channels(admin)
        is_member = not person.is_guest and not person.is_external
        public = [each for each in await self.directory.channels(max_age=0) if each.is_public and is_member]
        return {each.id for each in [*own, *public]}

    async def _words_of(self, found: Sequence[RunRecord]) -> dict[str, str]:
        """By run. A request that has since been edited or deleted is left out."""
        changed = await grounds.changed_since(self.database, {run.thread.channel for run in found}, 0)
        mention = f"<@{self.slack.identity.user}>"
        names = await self.directory.names_for(" ".join(run.origin.text for run in found))
        return {
            run.id: to_plain(run.origin.text.replace(mention, ""), names).strip()
            for run in found
            if run.origin.ts not in changed[run.thread.channel]
        }

    async def trend(self, user: str) -> list[Json]:
        if not await self.directory.is_admin(user):
            return []
        days, lines = usage.last_days(7 * _WEEKS), []
        kept_from = await store.gaps_kept_from(self.database)
        for week in range(_WEEKS):
            votes = await usage.totals(self.database, usage.OVERALL, days[7 * week : 7 * week + 7])
            first_day = days[7 * week + 6]
            start = datetime.fromisoformat(first_day).replace(tzinfo=UTC).timestamp()
            [gaps] = await self.database.read(("ZCOUNT", store.GAPS, start, f"({start + _WEEK}"))
            lines.append(
                f"The 7 days from {first_day}: 👍 {votes.helpful:,} · 👎 {votes.unhelpful:,} · "
                f"{'at least ' if start < kept_from else ''}{counted(gaps, 'question')} with no answer"
            )
        return [
            header("Feedback"),
            section("\n".join(lines)),
            context("`/spadework feedback` has the details."),
        ]
