"""Named approvers: the command that names them, and the copies of a request that they get in a DM."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call, nearest, quoted
from bot.config.manifest import GROUPS_SCOPE
from bot.delivery.private import Declined, tell_privately
from bot.interactions.access import thread_of
from bot.slack.approvers import MOST_ASKED, present_approvers, who_may_see
from bot.slack.client import QUIET, Slack, SlackError
from bot.slack.directory import Directory
from bot.store import edits, form_copies, forms, policy
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.store.policy import Policy
from bot.views.approval import copy_for_an_approver
from bot.views.blocks import notice, short
from core.planexec import PendingWrite
from core.store.database import Database


@dataclass(frozen=True)
class Approvers:
    slack: Slack
    database: Database
    directory: Directory
    tool_set_ids: Sequence[str]

    async def command(self, call: Call) -> list[str]:
        rules = await self._change(call) if call.next else await policy.load(self.database)
        if not rules.approvers:
            return ["No tool set has named approvers, so people approve their own writes."]
        return [
            "*Approvers.* Only they approve that set's writes, and never their own.",
            *(f"• `{id}`: {', '.join(named)}" for id, named in rules.approvers.items()),
        ]

    async def _change(self, call: Call) -> Policy:
        known = {id.lower(): id for id in self.tool_set_ids}
        is_cleared = call.take_one_of("clear")
        if (typed := call.take().lower().rstrip(":")) not in known:
            raise BadArgument(f"There is no tool set {quoted(typed)}.{nearest(typed, known)}")
        tool_set, is_cleared = known[typed], is_cleared or call.take_one_of("clear", "none", "off")
        named = [] if is_cleared else await call.take_people_and_groups()
        call.finish()
        if not is_cleared:
            await self._require_usable(named)

        def edit(rules: Policy) -> None:
            rules.approvers.pop(tool_set, None)
            if named:
                rules.approvers[tool_set] = named

        description = f"approvers of `{tool_set}`: {', '.join(named) or 'clear'}"
        return await policy.change(self.database, call.user, description, edit)

    async def _require_usable(self, named: list[str]) -> None:
        if not 0 < len(named) <= MOST_ASKED:
            raise BadArgument(f"Name up to {MOST_ASKED} people or user groups, or say `clear`.")
        if "<!subteam^" in "".join(named) and not await self.slack.has_scope(GROUPS_SCOPE):
            raise Declined(f"I can't tell who is in a group until the app has the `{GROUPS_SCOPE}` scope.")
        if not await present_approvers(self.directory, named, asker=""):
            raise Declined("That list has no person who could approve, so nothing was changed.")

    async def send_copies(self, job: Interaction) -> None:
        thread, directory = thread_of(job), self.directory
        form = next((x for x in await forms.open_in(self.database, thread) if x.nonce == job.value), None)
        if form and isinstance(write := form.subject, PendingWrite):
            named = (await policy.load(self.database)).approvers.get(write.tool_set, [])
            people = await present_approvers(directory, named, job.user)
            place, asker = await directory.channel(thread.channel, 0), await directory.person(job.user)
            url = self.slack.identity.permalink(thread.channel, thread.ts)
            copy = copy_for_an_approver(write, asker.name, thread, form.nonce, url)
            unsure = [
                short(person.name, 80)
                for person in await who_may_see(directory, people, place, is_private=form.is_private)
                if not await self._send_once(form.nonce, person.id, copy)
            ]
            if unsure:
                text = (
                    f"I can't tell whether {', '.join(unsure)} got my request for approval. Please ask them."
                )
                await tell_privately(self.slack, thread, job.user, notice(text))
        await self.redraw_copies(job)  # it may have been settled meanwhile

    async def _send_once(self, nonce: str, user: str, copy: Content) -> bool:
        key = form_copies.key(nonce)
        if not await self.database.write_if({("HEXISTS", key, user): 0}, ("HSET", key, user, "")):
            return bool(await self.database.redis.hget(key, user))
        try:
            sent = await self.slack.call(
                "chat.postMessage", repeatable=False, channel=user, **copy.model_dump(), **QUIET
            )
        except SlackError:
            return False
        await self.database.write(("HSET", key, user, f"{sent['channel']} {sent['ts']}"))
        return True

    async def redraw_copies(self, job: Interaction) -> None:
        if record := await form_copies.outcome(self.database, job.value):
            copies = await self.database.redis.hvals(form_copies.key(job.value))
            redraws = []
            for channel, ts in (each.split() for each in copies if each):
                redraws += edits.put(channel, ts, record, last=True)
            await self.database.write(*redraws, form_copies.let_expire(job.value))
