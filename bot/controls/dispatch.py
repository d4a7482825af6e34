"""Running errands: at once in the listener that took them, or later in any process if that one died."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

import structlog
from redis import RedisError

from bot.admin import commands, forget
from bot.controls import answers, aside, branch, forms, home, shortcut, stop
from bot.delivery.private import Declined, reply
from bot.services import Services
from bot.slack.client import SlackError
from bot.store import errands
from bot.store.errands import Errand
from core.records import UnreadableRecord
from core.store.database import Command
from core.store.once import write_once
from core.tasks import alongside

log = structlog.get_logger()
_TAKEOVERS_ALLOWED = 3
Handler = Callable[[Services, Errand], Awaitable[None]]

# Posted messages hold these action ids, so they never change.
BUTTONS: dict[str, Handler] = {
    "submit": forms.submit,
    "dismiss": forms.dismiss,
    "approve": forms.rule,
    "deny": forms.rule,
    "stop": stop.stop,
    "retry": answers.retry,
    "show_answer": answers.show_held,
    "feedback": answers.feedback,
    "branch": branch.branch,
    "forget": forget.confirmed,
    "home_pause": home.pause,
    "home_stop": home.stop,
}
_HANDLERS = BUTTONS | {
    "aside": aside.answer,
    "command": commands.run,
    "shortcut": shortcut.ask,
    "home": home.publish,
}


async def submit(services: Services, errand: Errand, once: str = "", also: Sequence[Command] = ()) -> bool:
    """Commit the errand and start it. False if one with the same `once` came before."""
    if not once:
        await services.database.write(*errands.add(errand))
    elif not await write_once(services.database, once, *errands.add(errand), *also):
        return False
    services.in_background(_run(services, errand))
    return True


async def take_over_abandoned(services: Services) -> None:
    for raw, takeovers in await errands.take_over(services.database):
        try:
            services.in_background(_run(services, errands.read(raw), takeovers))
        except UnreadableRecord as error:
            log.error("record_unreadable", problem=str(error))


async def _run(services: Services, errand: Errand, takeovers: int = 0) -> None:
    """If Redis fails, or the note cannot be sent, the errand stays and is taken over."""
    async with alongside(_hold(services, errand)):
        if takeovers <= _TAKEOVERS_ALLOWED:
            if problem := await _attempt(services, errand):
                await reply(services, errand, problem)
        elif takeovers == _TAKEOVERS_ALLOWED + 1:
            await reply(services, errand, "That didn't work, even after several tries. Please try again.")
    await services.database.write(*errands.done(errand))
    services.edits_waiting.set()


async def _attempt(services: Services, errand: Errand) -> str:
    try:
        await _HANDLERS[errand.kind](services, errand)
    except Declined as reason:
        return str(reason)
    except SlackError as error:
        if error.can_heal:
            raise
        return f"That didn't work. Slack answered: {error}."
    except UnreadableRecord as error:
        return f"That didn't work: {error}."
    except RedisError:
        raise
    except Exception as error:
        log.exception("errand_crashed", kind=errand.kind)
        return f"That didn't work, because of an internal error ({type(error).__name__})."
    return ""


async def _hold(services: Services, errand: Errand) -> None:
    while True:
        await asyncio.sleep(errands.HOLD_SECONDS / 3)
        with suppress(RedisError):
            await services.database.write(errands.hold(errand))
