"""An upgrade: the released version is killed with work of every kind open, and this one must carry it on."""

import argparse
import asyncio
import logging
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from bot.store import usage
from tests.chaos.upgraded_features import Features
from tests.support.chat import Chat, text_of
from tests.support.protected_server import open_wiki
from tests.support.script import (
    FILLED,
    QUESTION,
    plan,
    reply,
    request_of,
    task_id,
    use_then_report,
)
from tests.support.world import ROOT, open_world

RELEASED = "c8d603d"
GUIDANCE = "Always name the region."
# The checkout is installed too, so each process makes sure that it has not imported that by mistake.
LAUNCHER = """
import sys
sys.path.insert(0, {folder!r})
from bot.cli import main
ours = [module for name, module in sys.modules.items() if name.partition(".")[0] in ("bot", "core")]
assert all(module.__file__.startswith({folder!r}) for module in ours), "This is not the released code."
main()
"""


@dataclass
class LeftBehind:
    finished: Chat
    form: Chat
    approval: Chat
    killed: Chat
    queued: Chat
    spent: usage.Totals


def unpack(commit, folder):
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, stdout=subprocess.PIPE, check=True)
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)


def planner(call):
    plans = {
        "ask me": reply("Resumed.") if "Antarctica" in call.text else QUESTION,
        "file it": plan("write", tools=["gadgets"]),
        "look into it": plan("quick", "slow", tools=["gadgets"]),
    }
    return plans.get(request_of(call), reply(f"You said: {request_of(call)}"))


def task(call):
    if task_id(call) == "write":
        return use_then_report("ticket", title="Pool is 5")
    return use_then_report("probe", name=task_id(call))


async def spent(world):
    return await usage.totals(world.database, usage.OVERALL, usage.last_days(2))


async def run_the_release(world, folder, features):
    manifest = yaml.safe_load((folder / "manifest.yml").read_text())
    manifest["oauth_config"]["redirect_urls"] = features.redirect_urls
    world.sandbox.install(manifest)
    program = (sys.executable, "-c", LAUNCHER.format(folder=f"{folder}/"))
    listener, worker = await asyncio.gather(
        world.start("serve", program, port=features.port), world.start("worker", program)
    )
    await features.use(program)

    world.script(planner=planner, task=task)
    await world.command(f"instructions {GUIDANCE}")
    finished, form, approval = [
        await world.ask(text) for text in ("where is the walrus", "ask me", "file it")
    ]
    for chat in (finished, form, approval):
        await chat.answer()
    await world.idle()
    killed = await world.ask("look into it")
    await world.until(lambda: "slow" in world.gadgets.started)
    await killed.card("✅")
    await world.stop(worker)

    queued = await world.ask("anyone there")
    await asyncio.gather(*world.sandbox.deliveries)  # acknowledged, so Slack will not send it again
    await world.stop(listener)
    assert killed.is_spinning and not (killed.posts or queued.posts or world.gadgets.tickets)
    assert "anyone there" in await world.stored()
    return LeftBehind(finished, form, approval, killed, queued, await spent(world))


async def carry_on(world, left, features):
    """Each promise, and whether it was kept."""
    world.model.calls.clear()
    world.gadgets.gates["slow"].set()
    await asyncio.gather(world.start("serve", port=features.port), world.start("worker"))

    await left.finished.say("and the seal")
    await left.form.click(left.form.posts[0], "Submit", FILLED)
    await left.approval.click(left.approval.posts[0], "Approve")
    for chat in (left.finished, left.form, left.approval):
        await chat.answer(2)
    for chat in (left.killed, left.queued):
        await chat.answer()
    await world.idle()

    def said(chat):
        return [text_of(post).split("\n")[0] for post in chat.posts]

    planned = {request_of(call): call for call in world.calls("planner")}
    chats = (left.finished, left.form, left.approval, left.killed, left.queued)
    calls = left.spent.calls + len(world.calls())
    return {
        "The follow-up is answered": said(left.finished)[1:] == ["You said: and the seal"],
        "The follow-up sees the history": "<answer_given>\nYou said: where is the walrus"
        in planned["and the seal"].text,
        "The form resumes": said(left.form)[1:] == ["Resumed."]
        and "Answered by" in text_of(left.form.posts[0]),
        "The approved write runs once": world.gadgets.tickets == ["Pool is 5"],
        "The run that made it is answered": said(left.approval)[1:] == ["The answer."],
        "The killed run gets one answer": said(left.killed) == ["The answer."],
        "It keeps its card": len(left.killed.cards) == 1,
        "Only its unfinished call is repeated": sorted(world.gadgets.started) == ["quick", "slow", "slow"],
        "The queued mention gets one answer": said(left.queued) == ["You said: anyone there"],
        "No card spins": not any(chat.is_spinning for chat in chats),
        "The admin's guidance holds": GUIDANCE in planned["and the seal"].system,
        "The audit record remains": "instructions" in await world.command("audit"),
        "Usage adds up": left.spent.calls > 0 and f"{calls} calls" in await world.command("usage"),
        **await features.promises(),
        "Slack refused no content": not world.refused_calls(),
        "No error is logged": '"level": "error"' not in world.log and "Traceback" not in world.log,
    }


async def upgrade(folder):
    async with open_world(forks=False) as world, open_wiki() as wiki:
        promises = {}
        try:
            features = Features(world, wiki)
            left = await run_the_release(world, folder, features)
            promises = await carry_on(world, left, features)
        finally:
            if not (promises and all(promises.values())):
                print(world.log, file=sys.stderr)
        return promises


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--released", default=RELEASED, help="the commit to upgrade from")
    logging.disable(logging.INFO)  # the MCP server's
    with tempfile.TemporaryDirectory() as temporary:
        unpack(parser.parse_args().released, temporary)
        promises = asyncio.run(upgrade(Path(temporary)))
    for promise, is_kept in promises.items():
        print(f"{'ok    ' if is_kept else 'FAILED'} {promise}")
    sys.exit(not all(promises.values()))
