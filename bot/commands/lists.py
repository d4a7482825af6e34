"""What the lists with buttons share, in a command's reply and in App Home."""

from collections.abc import Sequence

from bot.delivery.private import Declined
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store.interactions import Interaction
from bot.views.blocks import header, section
from core.types import Json

IN_HOME = 10


def home_part(
    title: str, rows: Sequence[Json], how_to_add: str, command: str, *, has_more: bool
) -> list[Json]:
    more = [section(f"`/spadework {command}` lists the rest.")] if has_more else []
    return [header(title), *(rows or [section(how_to_add)]), *more]


async def require_owner(directory: Directory, click: Interaction, owner: str, doing: str = "do that") -> None:
    if click.user != owner and not await directory.is_admin(click.user):
        raise Declined(f"Only <@{owner}> or an admin can {doing}.")


async def open_dialog(slack: Slack, click: Interaction, view: Json) -> None:
    await slack.once("views.open", trigger_id=click.trigger_id, view=view)
