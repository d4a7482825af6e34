"""`/spadework join`: the bot joins public channels, which spares an invitation to each."""

from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call
from bot.delivery.private import Declined
from bot.slack.client import Slack, SlackError
from bot.slack.directory import Channel
from bot.store import audit, policy
from bot.views.reports import place
from core.store.database import Database
from core.text import counted

_MOST_AT_ONCE = 200  # Slack allows about 50 a minute
_MOST_NAMED = 30
_REFUSALS = {
    "is_archived": "it is archived",
    "channel_not_found": "it is private or gone, so a member has to `/invite` me",
    "method_not_supported_for_channel_type": "it is not a public channel",
}


@dataclass(frozen=True)
class Joining:
    slack: Slack
    database: Database

    async def command(self, call: Call) -> list[str]:
        wanted = await self._wanted(call)
        if not wanted:
            return ["I am in every public channel already, apart from any that are denied or shared."]
        joined, refused = [], []
        for channel in wanted[:_MOST_AT_ONCE]:
            try:
                answer = await self.slack.call("conversations.join", channel=channel)
                if "already_in_channel" in answer.get("warning", ""):
                    refused.append(f"I am in {place(channel)} already.")
                else:
                    joined.append(channel)
            except SlackError as error:
                if error.code == "missing_scope":
                    raise Declined(
                        "The app lacks the channels:join scope. `spadework doctor` shows what to add. "
                        "Until then, `/invite` me to each channel."
                    ) from None
                refused.append(f"Not {place(channel)}: {_REFUSALS.get(error.code, error.code)}.")
        lines = []
        if joined:
            names = ", ".join(map(place, joined[:_MOST_NAMED])) + ("…" if joined[_MOST_NAMED:] else "")
            await self.database.write(*audit.add(call.user, f"had the bot join {len(joined)}: {names}"))
            await call.directory.channels(max_age=0)
            lines.append(f"I joined {counted(len(joined), 'channel')}: {names}")
        if rest := wanted[_MOST_AT_ONCE:]:
            lines.append(f"{len(rest):,} are left. Send the command again for the next {_MOST_AT_ONCE}.")
        return [*lines, *refused[:_MOST_NAMED]]

    async def _wanted(self, call: Call) -> list[str]:
        if not call.take_one_of("all"):
            named = []
            while channel := await call.take_channel():
                named.append(channel)
                call.take_one_of("and")
            call.finish()
            if not named:
                raise BadArgument("Name the channels, or say `all`.")
            return list(dict.fromkeys(named))
        call.finish()
        joined = [each.id for each in await call.directory.channels(max_age=0)]
        skipped = {*joined, *(await policy.load(self.database)).denied}
        listed = self.slack.each("conversations.list", "channels", exclude_archived=True, limit=999)
        channels = [Channel.from_slack(raw) async for raw in listed]
        return [each.id for each in channels if each.id not in skipped and not each.is_shared]
