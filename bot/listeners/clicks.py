"""Clicks, commands, the shortcut and App Home. Each is stored before it is acked."""

import json
import re
from dataclasses import dataclass

from redis import RedisError
from slack_bolt.async_app import AsyncAck, AsyncApp

from bot.config.manifest import COMMAND, SHORTCUT
from bot.interactions.dispatch import Dispatcher
from bot.slack.client import Slack
from bot.slack.door import Door
from bot.slack.markup import to_plain
from bot.slack.thread import Thread
from bot.store import interactions
from bot.store.interactions import Interaction
from bot.views import guidance
from bot.views.blocks import typed_into
from bot.views.private import IN_THREAD
from bot.views.shortcut import question_in, shortcut_modal
from core.store.database import Database
from core.store.faults import describe
from core.types import Json


def _form_values(body: Json) -> Json:
    """A message's come with the click. App Home's and a dialog's come inside the view."""
    state = body.get("state") or (body.get("view") or {}).get("state") or {}
    return state.get("values") or {}


@dataclass(frozen=True)
class Clicks:
    slack: Slack
    database: Database
    dispatcher: Dispatcher
    door: Door

    def listen_on(self, app: AsyncApp) -> None:
        app.action(re.compile(".*"))(self.on_click)
        app.command(COMMAND)(self.on_command)
        app.shortcut(SHORTCUT)(self.on_shortcut)
        app.view(SHORTCUT)(self.on_shortcut_question)
        app.view(guidance.DIALOG)(self.on_guidance_saved)
        app.view(re.compile(".*"))(self.on_dialog_saved)  # Bolt takes the first that matches
        app.event("app_home_opened")(self.on_home_opened)
        app.event("agent_session_stopped")(self.on_native_stop)

    async def _submit(self, interaction: Interaction, once: str = "") -> None:
        if await interactions.add(self.database, interaction, once):
            self.dispatcher.start(interaction)

    def _thread(self, channel: str, ts: str | None) -> Thread:
        return Thread(team=self.slack.identity.team, channel=channel, ts=ts or "")

    def _without_secrets(self, state: Json) -> Json:
        for field in (field for block in state.values() for field in block.values()):
            if field.get("value"):
                field["value"] = self.door.clean(field["value"])
        return state

    async def on_click(self, ack: AsyncAck, body: Json, action: Json) -> None:
        if action["action_id"] in self.dispatcher.buttons:  # the others are a form's fields, being filled in
            container, message = body.get("container") or {}, body.get("message") or {}
            channel = container.get("channel_id")
            root = message.get("thread_ts") or container.get("thread_ts")
            if root == container.get("message_ts"):  # at a DM's top level, once someone has replied under it
                root = None
            value = action.get("value") or ""
            if container.get("is_ephemeral") and IN_THREAD in value:
                value, _, root = value.rpartition(IN_THREAD)
            interaction = Interaction(
                kind=action["action_id"],
                user=body["user"]["id"],
                thread=self._thread(channel, root) if channel else None,
                ts=container.get("message_ts") or "",
                value=value,
                state=self._without_secrets(_form_values(body)),
                trigger_id=body.get("trigger_id") or "",
                response_url=body.get("response_url") or "",
                clicked_in="note" if container.get("is_ephemeral") else "" if channel else "home",
            )
            await self._submit(interaction)
        await ack()

    async def on_dialog_saved(self, ack: AsyncAck, body: Json, view: Json) -> None:
        """For a dialog from `dialog` in bot/views/blocks.py."""
        interaction = Interaction(
            kind=view["callback_id"],
            user=body["user"]["id"],
            state=self._without_secrets(_form_values(body)),
            **json.loads(view["private_metadata"]),
        )
        await interactions.add(self.database, interaction)
        if not (problem := to_plain(await self.dispatcher.save_dialog(interaction), {})):
            await ack()
            return
        fields = [block["block_id"] for block in view["blocks"] if block["type"] == "input"]
        field = next((each for each in fields if f"{each}: " in problem), fields[0])
        await ack(response_action="errors", errors={field: re.sub(rf"\w*{field}: ", "", problem)})

    async def on_command(self, ack: AsyncAck, command: Json) -> None:
        interaction = Interaction(
            kind="command",
            user=command["user_id"],
            thread=self._thread(command["channel_id"], None),
            value=self.door.clean(command.get("text") or ""),
            response_url=command["response_url"],
            trigger_id=command.get("trigger_id") or "",
        )
        try:
            await self._submit(interaction)
        except RedisError as error:  # Slack does not retry a command, so say what happened
            await ack(f"Nothing was done. {describe(error)}")
        else:
            await ack()

    async def on_shortcut(self, ack: AsyncAck, body: Json) -> None:
        message = body["message"]
        modal = shortcut_modal(message, body["channel"]["id"], body.get("response_url") or "")
        await self.slack.once("views.open", trigger_id=body["trigger_id"], view=modal)
        await ack()

    async def on_shortcut_question(self, ack: AsyncAck, body: Json, view: Json) -> None:
        about = json.loads(view["private_metadata"])
        interaction = Interaction(
            kind="shortcut",
            user=body["user"]["id"],
            thread=self._thread(about["channel"], about["thread_ts"]),
            ts=about["ts"],
            value=self.door.clean(question_in(view)),
            response_url=about["response_url"],
        )
        await self._submit(interaction)
        await ack()

    async def on_guidance_saved(self, ack: AsyncAck, body: Json, view: Json) -> None:
        about = json.loads(view["private_metadata"])
        interaction = Interaction(
            kind="save_instructions",
            user=body["user"]["id"],
            value=self.door.clean(typed_into(_form_values(body), guidance.FIELD)),
            state={"where": about["where"]},
            response_url=about["response_url"],
        )
        await self._submit(interaction)
        await ack()

    async def on_home_opened(self, event: Json) -> None:
        if event.get("tab") == "home":
            await self._submit(Interaction(kind="home", user=event["user"]))

    async def on_native_stop(self, event: Json, body: Json) -> None:
        interaction = Interaction(
            kind="stop", user=event["user"], thread=self._thread(event["channel"], event["thread_ts"])
        )
        await self._submit(interaction, once=f"event:{body['event_id']}")
