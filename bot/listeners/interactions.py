"""Clicks, commands, the shortcut and App Home. Each becomes an errand before it is acked."""

import json
import re

from redis import RedisError
from slack_bolt.async_app import AsyncAck, AsyncApp

from bot.controls.dispatch import BUTTONS, submit
from bot.manifest import COMMAND, SHORTCUT
from bot.services import Services
from bot.slack.thread import Thread
from bot.store.errands import Errand
from bot.views.shortcut import question_in, shortcut_modal
from core.types import Json

_REDIS_IS_DOWN = "Spadework can't reach Redis, so nothing was done. Try again once Redis is back."


class Interactions:
    def __init__(self, services: Services) -> None:
        self._services = services

    def listen_on(self, app: AsyncApp) -> None:
        app.action(re.compile(".*"))(self.on_click)
        app.command(COMMAND)(self.on_command)
        app.shortcut(SHORTCUT)(self.on_shortcut)
        app.view(SHORTCUT)(self.on_shortcut_question)
        app.event("app_home_opened")(self.on_home_opened)
        app.event("agent_session_stopped")(self.on_native_stop)

    def _thread(self, channel: str, ts: str | None) -> Thread:
        return Thread(team=self._services.identity.team, channel=channel, ts=ts or "")

    def _without_secrets(self, state: Json) -> Json:
        for field in (field for block in state.values() for field in block.values()):
            if field.get("value"):
                field["value"] = self._services.scrub(field["value"])
        return state

    async def on_click(self, ack: AsyncAck, body: Json, action: Json) -> None:
        if action["action_id"] in BUTTONS:  # the others are a form's fields, being filled in
            container, message = body.get("container") or {}, body.get("message") or {}
            channel = container.get("channel_id")
            root = message.get("thread_ts") or container.get("thread_ts")
            errand = Errand(
                kind=action["action_id"],
                user=body["user"]["id"],
                thread=self._thread(channel, root) if channel else None,
                ts=container.get("message_ts") or "",
                value=action.get("value") or "",
                state=self._without_secrets((body.get("state") or {}).get("values") or {}),
                response_url=body.get("response_url") or "",
            )
            await submit(self._services, errand)
        await ack()

    async def on_command(self, ack: AsyncAck, command: Json) -> None:
        errand = Errand(
            kind="command",
            user=command["user_id"],
            thread=self._thread(command["channel_id"], None),
            value=self._services.scrub(command.get("text") or ""),
            response_url=command["response_url"],
        )
        try:
            await submit(self._services, errand)
        except RedisError:  # Slack does not retry a command, so say what happened
            await ack(_REDIS_IS_DOWN)
        else:
            await ack()

    async def on_shortcut(self, ack: AsyncAck, body: Json) -> None:
        message = body["message"]
        modal = shortcut_modal(message, body["channel"]["id"], body.get("response_url") or "")
        await self._services.slack.once("views.open", trigger_id=body["trigger_id"], view=modal)
        await ack()

    async def on_shortcut_question(self, ack: AsyncAck, body: Json, view: Json) -> None:
        about = json.loads(view["private_metadata"])
        errand = Errand(
            kind="shortcut",
            user=body["user"]["id"],
            thread=self._thread(about["channel"], about["thread_ts"]),
            ts=about["ts"],
            value=self._services.scrub(question_in(view)),
            response_url=about["response_url"],
        )
        await submit(self._services, errand)
        await ack()

    async def on_home_opened(self, event: Json) -> None:
        if event.get("tab") == "home":
            await submit(self._services, Errand(kind="home", user=event["user"]))

    async def on_native_stop(self, event: Json, body: Json) -> None:
        errand = Errand(
            kind="stop", user=event["user"], thread=self._thread(event["channel"], event["thread_ts"])
        )
        await submit(self._services, errand, once=f"event:{body['event_id']}")
