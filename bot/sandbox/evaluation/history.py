"""Five months of the fictional shop's messages, on top of the sample workspace."""

import random
from collections.abc import Iterator
from datetime import UTC, datetime

from bot.sandbox.evaluation import corpus, samples
from bot.sandbox.slack.monitors import alert
from bot.sandbox.slack.workspace import BOT_USER, Channel, Workspace
from core.types import Json

_DAY = 86_400
NOISE_MESSAGES = 3400
_PURPOSES = {
    "platform": "Infrastructure and services",
    "payments": "Payments and billing",
    "product": "What we build next",
    "data": "Analytics and reports",
    "people-ops": "Leave, pay and the office",
    "random": "Everything else",
    "finance": "Exports and contracts",
    "warehouse-move": "Moving to the new warehouse",
    "pager": "Pages from Monitor",
}


def add_channels(workspace: Workspace) -> None:
    roles = {line.partition(": ")[0] for thread in _threads() for line in thread["messages"]}
    for role in sorted(roles - {user.name for user in workspace.users.values()}):
        workspace.add_user(role)
    staff = {user.id for user in workspace.users.values() if user.role in ("member", "admin")}
    for name, purpose in _PURPOSES.items():
        workspace.add_channel(name, "public", {*staff, BOT_USER}, purpose)


def add_messages(workspace: Workspace) -> list[tuple[Channel, Json]]:
    channels = {each.name: each for each in workspace.channels.values()}
    people, files = {user.name: user.id for user in workspace.users.values()}, samples.files()
    midnight = datetime.now(UTC).replace(hour=0, minute=0, second=0, microsecond=0).timestamp()
    dice, added = random.Random(1), []

    def moment(days_ago: int) -> float:
        return midnight - days_ago * _DAY + dice.uniform(9, 16) * 3600

    for thread in _threads():
        channel, began = channels[thread["channel"]], moment(thread.get("days_ago") or dice.randint(3, 150))
        times = [began + 180 * number for number in range(len(thread["messages"]))]
        if "late" in thread:
            times[-1] = moment(thread["late"])
        for at, line in zip(times, thread["messages"], strict=True):
            role, _, text = line.partition(": ")
            message: Json = {"user": people[role], "text": text, "ts": f"{at:.6f}"}
            if at != began:
                message["thread_ts"] = f"{began:.6f}"
            elif name := thread.get("file"):
                shared = workspace.add_file(name, files[name], channel)
                message |= {"subtype": "file_share", "files": [shared.info]}
            added.append((channel, workspace.add_message(channel, message)))
    for number, (title, detail) in enumerate(samples.pages()):
        message = {**alert(title, detail), "ts": f"{midnight - 60 * _DAY + number * 9000:.6f}"}
        added.append((channels["pager"], workspace.add_message(channels["pager"], message)))
    for channel in channels.values():
        channel.messages = dict(sorted(channel.messages.items()))
    return added


def _threads() -> Iterator[Json]:
    yield from corpus.labelled("stories.yml")
    yield from corpus.labelled()
    yield from corpus.noise(NOISE_MESSAGES)
