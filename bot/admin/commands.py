"""The table of subcommands. Help, usage lines and the check of admin rights all come from it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.admin import configure, forget, operations, reports
from bot.admin.parsing import BadArgument, Call, nearest, quoted
from bot.delivery.private import Declined, reply
from bot.services import Services
from bot.store.errands import Errand
from bot.store.outbox import Content
from bot.views.blocks import sections
from bot.views.home import HOW_TO

_MOST_BLOCKS = 4  # of up to 3,000 characters each


@dataclass(frozen=True)
class Subcommand:
    arguments: str
    does: str
    run: Callable[[Call], Awaitable[list[str] | Content]]
    for_everyone: bool = False


async def _help(call: Call) -> list[str]:
    lines = [
        f"`/spadework {name}`  {each.does}"
        for name, each in SUBCOMMANDS.items()
        if each.for_everyone or call.is_admin
    ]
    more = ["", "Add `help` to see a command's arguments, as in `/spadework limit help`."] * call.is_admin
    return [*HOW_TO, "", *lines, *more]


SUBCOMMANDS = {
    "help": Subcommand("", "This list", _help, for_everyone=True),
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
        "[overall|person|channel|@name|#channel $5|50k|off]", "Daily limits", configure.limit
    ),
    "channels": Subcommand("[allow|deny|clear #channel… dms]", "Where I work", configure.channels),
    "tools": Subcommand("[#channel] [on|off|clear SET]", "Switch tool sets", configure.tools),
    "instructions": Subcommand(
        "[#channel|everywhere] [TEXT|clear]", "Standing guidance", configure.instructions
    ),
    "model": Subcommand("[task] [NAME|clear]", "Which model I use", configure.model),
    "forget": Subcommand("THREAD-LINK|@name", "Delete what I have stored", forget.propose),
    "audit": Subcommand("[PAGE]", "Admin changes, approvals and writes", reports.audit_report),
}


def usage_line(name: str) -> str:
    return f"`{f'/spadework {name} {SUBCOMMANDS[name].arguments}'.strip()}`"


async def run(services: Services, errand: Errand) -> None:
    assert errand.thread  # a command is always typed somewhere
    call = Call(services, errand.user, errand.thread.channel, errand.value)
    typed = call.take().lower().strip("-/?.!") or "help"
    name = next((each for each in SUBCOMMANDS if each.removesuffix("s") == typed.removesuffix("s")), None)
    if name is None:
        hint = nearest(typed, SUBCOMMANDS) or " To ask me something, mention me or send me a DM."
        raise Declined(f"There is no command {quoted(typed)}.{hint} `/spadework help` lists them all.")
    call.is_admin = await services.is_admin(errand.user)
    if not call.is_admin and not SUBCOMMANDS[name].for_everyone:
        raise Declined(f"`{name}` is for admins. `/spadework help` lists what you can use.")
    if call.text.lower().strip("- ") in ("help", "?", "h"):
        raise Declined(f"{usage_line(name)}  {SUBCOMMANDS[name].does}")
    try:
        answer = await SUBCOMMANDS[name].run(call)
    except BadArgument as problem:
        raise Declined(f"{problem} Nothing was changed.\nUsage: {usage_line(name)}") from None
    if not isinstance(answer, Content):
        blocks = sections(answer)
        cut = sections(["…and more than fits here."]) if len(blocks) > _MOST_BLOCKS else []
        answer = Content(text=answer[0][:300], blocks=blocks[:_MOST_BLOCKS] + cut)
    await reply(services, errand, answer)
