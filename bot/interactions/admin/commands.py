"""The table of subcommands. Help, usage lines and the check of admin rights all come from it."""

from bot.commands import Subcommand
from bot.commands.parsing import BadArgument, Call, nearest, quoted
from bot.delivery.private import Declined, reply
from bot.interactions.admin.configure import Configuration
from bot.interactions.admin.forget import Forgetting
from bot.interactions.admin.guidance import Guidance
from bot.interactions.admin.operations import Operations
from bot.interactions.admin.reports import Reports
from bot.interactions.approvers import Approvers
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import policy
from bot.store.interactions import Interaction
from bot.store.outbox import Content
from bot.views.blocks import sections
from bot.views.home import how_to
from core.store.database import Database

_MOST_BLOCKS = 4  # of up to 3,000 characters each


def subcommands(
    reports: Reports,
    operations: Operations,
    configuration: Configuration,
    guidance: Guidance,
    forgetting: Forgetting,
    approvers: Approvers,
) -> dict[str, Subcommand]:
    return {
        "usage": Subcommand(
            "[person|channel|model|day|me|@name|#channel] [today|30d]",
            "Tokens, cost and feedback",
            reports.usage_report,
            for_everyone=True,
        ),
        "runs": Subcommand(
            "[running|waiting|me|@name]", "The latest runs", reports.runs_report, for_everyone=True
        ),
        "status": Subcommand("", "Workers, queue, model and tools", reports.status),
        "stop": Subcommand("RUN", "Stop a run", operations.stop),
        "trace": Subcommand("RUN", "A run's calls, tokens and cost", reports.trace),
        "pause": Subcommand("[note]", "Take no new work; running work finishes", operations.pause),
        "resume": Subcommand("", "Take work again", operations.resume),
        "limit": Subcommand(
            "[overall|person|channel|@name|#channel $5|50k|off]", "Daily limits", configuration.limit
        ),
        "channels": Subcommand("[allow|deny|clear #channel… dms]", "Where I work", configuration.channels),
        "tools": Subcommand("[#channel] [on|off|clear SET]", "Switch tool sets", configuration.tools),
        "approvers": Subcommand("[SET @who…|clear]", "Who approves a set's writes", approvers.command),
        "instructions": Subcommand(
            "[#channel|everywhere] [TEXT|clear]", "Standing guidance", guidance.command
        ),
        "model": Subcommand("[task] [NAME|clear]", "Which model I use", configuration.model),
        "forget": Subcommand("THREAD-LINK|RUN|@name", "Delete what I have stored", forgetting.propose),
        "audit": Subcommand("[PAGE]", "Admin changes, approvals and writes", reports.audit_report),
    }


class Commands:
    def __init__(
        self, slack: Slack, database: Database, directory: Directory, table: dict[str, Subcommand]
    ) -> None:
        self.table = {"help": Subcommand("", "This list", self._help, for_everyone=True), **table}
        self._slack = slack
        self._database = database
        self._directory = directory

    def usage_line(self, name: str) -> str:
        return f"`{f'/spadework {name} {self.table[name].arguments}'.strip()}`"

    async def run(self, interaction: Interaction) -> None:
        assert interaction.thread  # a command is always typed somewhere
        call = Call(
            self._directory,
            interaction.user,
            interaction.thread.channel,
            interaction.value,
            interaction.trigger_id,
            interaction.response_url,
        )
        typed = call.take().lower().strip("-/?.!") or "help"
        name = next((each for each in self.table if each.removesuffix("s") == typed.removesuffix("s")), None)
        if name is None:
            hint = nearest(typed, self.table) or " To ask me something, mention me."
            raise Declined(f"There is no command {quoted(typed)}.{hint} `/spadework help` lists them all.")
        call.is_admin = await self._directory.is_admin(interaction.user)
        if not call.is_admin and not self.table[name].for_everyone:
            raise Declined(f"`{name}` is for admins. `/spadework help` lists what you can use.")
        if call.text.lower().strip("- ") in ("help", "?", "h"):
            raise Declined(f"{self.usage_line(name)}  {self.table[name].does}")
        try:
            answer = await self.table[name].run(call)
        except BadArgument as problem:
            raise Declined(f"{problem} Nothing was changed.\nUsage: {self.usage_line(name)}") from None
        if not isinstance(answer, Content):
            blocks = sections(answer)
            cut = sections(["…and more than fits here."]) if len(blocks) > _MOST_BLOCKS else []
            answer = Content(text=answer[0][:300], blocks=blocks[:_MOST_BLOCKS] + cut)
        await reply(self._slack, interaction, answer)

    async def _help(self, call: Call) -> list[str]:
        lines = [
            f"`/spadework {name}`  {each.does}"
            for name, each in self.table.items()
            if each.for_everyone or call.is_admin
        ]
        if call.is_admin:
            lines += ["", "Add `help` to see a command's arguments, as in `/spadework limit help`."]
        rules = await policy.load(self._database)
        return [*how_to(answers_dms=rules.answers_dms), "", *lines]
