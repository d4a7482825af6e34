"""Who may be reached through the bot: a person's own refusal, and the user groups that admins allow."""

from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call
from bot.config.manifest import GROUPS_SCOPE
from bot.delivery.private import Declined, reply
from bot.slack.client import Slack
from bot.slack.markup import mention, named_only_by_id
from bot.store import direct_messages, policy
from bot.store.interactions import Interaction
from bot.store.policy import Policy
from core.store.database import Database

_REFUSED = "I send you no messages or reminders for other people. `/spadework messages on` allows them again."
_ALLOWED = "People can have me send you messages and reminders. `/spadework messages off` stops that."


@dataclass(frozen=True)
class Permissions:
    slack: Slack
    database: Database

    async def messages(self, call: Call) -> list[str]:
        switch = call.take_one_of("on", "off")
        call.finish()
        if switch:
            await self.database.write(direct_messages.set_refusal(call.user, refuses=switch == "off"))
        return [_REFUSED if await direct_messages.refuses(self.database, call.user) else _ALLOWED]

    async def refuse(self, click: Interaction) -> None:
        await self.database.write(direct_messages.set_refusal(click.user, refuses=True))
        await reply(self.slack, click, _REFUSED)

    async def groups(self, call: Call) -> list[str]:
        rules = await self._change_groups(call) if call.next else await policy.load(self.database)
        if not rules.groups:
            return ["An approved post notifies no user group."]
        return [f"An approved post may notify {', '.join(map(mention, rules.groups))}."]

    async def _change_groups(self, call: Call) -> Policy:
        verb, named = call.take_one_of("allow", "clear"), " ".join(await call.take_people_and_groups())
        call.finish()
        ids = named_only_by_id(named)
        if not verb or "<@" in named or (verb == "allow" and not ids):
            raise BadArgument("Say allow or clear, and name user groups.")
        if verb == "allow" and not await self.slack.has_scope(GROUPS_SCOPE):
            raise Declined(f"I can't name a group until the app has the `{GROUPS_SCOPE}` scope.")

        def edit(rules: Policy) -> None:
            others = [id for id in rules.groups if ids and id not in ids]
            rules.groups = sorted([*others, *ids]) if verb == "allow" else others

        return await policy.change(self.database, call.user, f"groups: {verb} {named or 'all'}", edit)
