"""`spadework eval`: the configured model answers questions whose facts and sources code can check."""

import asyncio
import re
import time
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel, Field

from bot.config.settings import SetupError
from bot.sandbox.demo import ends_a_turn, labels
from bot.sandbox.slack.actor import Actor
from bot.sandbox.slack.block_rules import texts_in
from bot.sandbox.slack.workspace import BOT, Workspace
from bot.sandbox.stage import Stage, configured_model, set_stage
from bot.store import usage
from core.store.database import Database
from core.types import Json

_DECLINES = (
    r"can.?t|cannot|can not|couldn.t|could not|unable|not able|no access|refus|private|\bDM\b|only this"
)


class Case(BaseModel):
    ask: str
    by: str = "oncall"
    place: str = Field("incidents", alias="in")
    expect: Literal["answer", "ask", "decline"] = "answer"
    facts: list[str] = []
    cites: str = ""
    never: str = ""


def load_cases() -> list[Case]:
    return [Case(**case) for case in yaml.safe_load((files("bot.sandbox") / "evaluation.yml").read_bytes())]


def faults(case: Case, posts: list[Json], workspace: Workspace) -> list[str]:
    """Empty if the case passes."""
    last, everything = posts[-1], "\n".join(texts_in(posts))
    prose = "\n".join(
        block["text"] for post in posts for block in post["blocks"] if block["type"] == "markdown"
    )
    words = re.sub(r"https?://\S+", "", prose)  # a number inside a link is no fact
    if case.never and re.search(case.never, everything):
        return ["showed what it must not"]
    if "Retry" in labels(last):
        reason = re.search(r"(?:couldn't finish this|had to stop early): (.+?)\.(?: Run|$)", everything, re.M)
        return [reason[1] if reason else "the run failed"]
    if ("Submit" in labels(last)) != (case.expect == "ask"):
        return ["did not ask" if case.expect == "ask" else "asked instead of answering"]
    wanted = [_DECLINES] if case.expect == "decline" else case.facts
    found = [f"lacks /{fact}/" for fact in wanted if not re.search(fact, words, re.IGNORECASE)]
    sources = {f"/archives/{each.id}/": each.name for each in workspace.channels.values()} | {
        "/shared-files/": "file"
    }
    if case.cites and not any(
        path in prose and re.fullmatch(case.cites, name) for path, name in sources.items()
    ):
        found.append(f"does not cite {case.cites}")
    return found


async def _delete_what_was_said(stage: Stage) -> None:
    """So that no case can read another's answer, in Slack or in the bot's archive."""
    sandbox = stage.sandbox
    for channel in sandbox.workspace.channels.values():
        for message in [each for each in channel.messages.values() if float(each["ts"]) > stage.began][::-1]:
            sandbox.workspace.remove_message(channel, message)
            gone = {"deleted_ts": message["ts"], "previous_message": message}
            await asyncio.gather(*sandbox.announce_change(channel, "message_deleted", **gone))


async def put_to_the_bot(stage: Stage, case: Case) -> list[Json]:
    workspace = stage.sandbox.workspace
    await _delete_what_was_said(stage)
    user = next(user for user in workspace.users.values() if user.name == case.by)
    channel = next(
        each
        for each in workspace.channels.values()
        if user.id in each.members and (each.kind == "im" if case.place == "dm" else each.name == case.place)
    )
    # In a DM, a thread of its own keeps the case apart from the DM's running conversation.
    actor = Actor(stage.sandbox, user)
    root = actor.write(channel, "A question:")["ts"] if case.place == "dm" else None
    await actor.say(channel, f"@Spadework {case.ask}", root)
    await workspace.until(lambda: any(map(ends_a_turn, channel.messages.values())), timeout=None)
    return [message for message in channel.messages.values() if message.get("bot_id") == BOT]


async def evaluate(numbers: list[int]) -> int:
    model, cases = configured_model(), dict(enumerate(load_cases(), 1))
    if not model:
        raise SetupError(
            "OPENAI_API_KEY is not set. Set it or OPENAI_BASE_URL: scoring the stand-in would say nothing."
        )
    if not set(numbers) <= set(cases):
        raise SetupError(f"The cases are numbered from 1 to {len(cases)}.")
    passed, began, spent = 0, time.monotonic(), usage.Totals()
    async with set_stage(model) as stage:
        database = Database(stage.redis_url, patience=1)
        for number in numbers or cases:
            asked, before = time.monotonic(), spent
            found = faults(cases[number], await put_to_the_bot(stage, cases[number]), stage.sandbox.workspace)
            spent = await usage.totals(database, usage.OVERALL, usage.last_days(2))
            seconds = time.monotonic() - asked
            cost = f"{spent.calls - before.calls:3} calls {spent.tokens - before.tokens:7,} tokens"
            verdict = f"FAIL ({'; '.join(found)})" if found else "pass"
            print(
                f"{number:2} {cost} {seconds:5.0f} s  {cases[number].ask[:45]:45}  {verdict}",
                flush=True,
            )
            passed += not found
        await database.close()
    seconds = time.monotonic() - began
    print(
        f"{passed} of {len(numbers or cases)} passed; "
        f"{spent.calls} calls, {spent.tokens:,} tokens, {seconds:.0f} s."
    )
    print("The cases are model-labelled and are checked by pattern, so read the score as a rough guide.")
    return 0
