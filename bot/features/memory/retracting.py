"""Taking back the request that made a fact, and the answer that repeated it.

They are still in Slack, and would tell the fact to every later turn of their conversation.
"""

from bot.delivery.posting import stamp_of
from bot.features.memory.fact import Fact
from bot.slack.client import Slack, SlackError
from bot.slack.door import withhold
from bot.slack.thread import Thread
from bot.store import edits, grounds, inbox
from bot.store.outbox import Content
from bot.views.blocks import context
from core.store.database import Command, Database
from core.types import Json

_ANSWERED_WITHIN_SECONDS = 86_400
_NO_LONGER = "🧠 That is no longer remembered."


async def retraction(slack: Slack, database: Database, fact: Fact) -> list[Command]:
    """To be written in one step with the fact's deletion."""
    thread, request = Thread.from_id(fact.thread), fact.request_ts
    posts = await _posts_for(slack, thread, request)
    commands = [
        *withhold(thread.channel, [request, *(each["ts"] for each in posts)]),
        *grounds.note_change(thread.channel, request, database.retention),
    ]
    for post in posts:
        if any(_is_footer_of(fact, block) for block in post.get("blocks") or []):
            blocks = [context(_NO_LONGER) if _is_footer_of(fact, each) else each for each in post["blocks"]]
            commands += edits.put(
                thread.channel, post["ts"], Content(text=post["text"], blocks=blocks), last=True
            )
    return commands


async def _posts_for(slack: Slack, thread: Thread, request: str) -> list[Json]:
    run_ids = inbox.run_ids_for(thread, request)
    window = {"oldest": request, "latest": f"{float(request) + _ANSWERED_WITHIN_SECONDS:.6f}"}
    try:
        messages = [each async for each in thread.messages(slack, **window, limit=999)]
    except SlackError as error:
        if error.work_can_wait:
            raise
        return []  # the thread is gone, or the bot has left
    return [each for each in messages if stamp_of(each).get("key", "").partition(":")[0] in run_ids]


def _is_footer_of(fact: Fact, block: Json) -> bool:
    return (block.get("accessory") or {}).get("value") == fact.key
