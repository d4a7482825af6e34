"""The ways in which monitors post. Few of them put the alert in a message's `text`."""

import asyncio

from bot.sandbox.slack.server import Sandbox
from bot.sandbox.slack.workspace import Channel
from core.types import Json


def alert(title: str, detail: str = "") -> Json:
    """An attachment under an empty text, as from Alertmanager, Grafana and Datadog."""
    content = {"text": "", "attachments": [{"title": title, "text": detail}]}
    return {"bot_id": "B0MONITOR", "subtype": "bot_message", "username": "Monitor", **content}


class Monitor:
    def __init__(self, sandbox: Sandbox, channel: Channel) -> None:
        self._sandbox = sandbox
        self._channel = channel

    async def post(self, message: Json) -> Json:
        message = self._sandbox.workspace.add_message(self._channel, message)
        await asyncio.gather(*self._sandbox.announce(self._channel, message))
        return message

    async def update(self, message: Json, title: str, detail: str = "") -> None:
        """In place, as paging tools show an incident's state. An app's edit is not marked as one."""
        before = dict(message)
        message |= alert(title, detail)
        change = {"message": dict(message), "previous_message": before}
        await asyncio.gather(*self._sandbox.announce_change(self._channel, "message_changed", **change))
