"""What a person can do in the sandbox. The tests, the demo and the browser page all act through this."""

import asyncio
import re
import time
from collections.abc import Mapping, Sequence
from typing import Any
from uuid import uuid4

from bot.config.manifest import COMMAND, SHORTCUT
from bot.sandbox.slack.event_delivery import Ack
from bot.sandbox.slack.server import Sandbox
from bot.sandbox.slack.workspace import APP, BOT_USER, TEAM, Channel, File, User
from core.types import Json

Filled = Mapping[str, str | Sequence[str] | None]  # by block id: text, an option's value, or several


def buttons_in(surface: Json) -> list[Json]:
    found = []
    for block in surface.get("blocks", []):
        for element in [*block.get("elements", []), block.get("accessory", {})]:
            if element.get("type") == "button":
                found.append(element)
            elif element.get("type") == "feedback_buttons":
                found += [
                    {**element[f"{side}_button"], "action_id": element["action_id"]}
                    for side in ("positive", "negative")
                ]
    return found


def form_state(surface: Json, filled: Filled) -> Json:
    """As Slack sends it: every field, the empty ones too."""
    values = {}
    for block in surface.get("blocks", []):
        if block["type"] == "input":
            element, given = block["element"], filled.get(block["block_id"])
            state: Json = {"type": element["type"]}
            if element["type"] == "static_select":
                state["selected_option"] = {"value": given} if given else None
            elif element["type"] == "multi_static_select":
                state["selected_options"] = [{"value": value} for value in given or []]
            else:
                state["value"] = (element.get("initial_value") if given is None else given) or None
            values[block["block_id"]] = {element["action_id"]: state}
    return {"values": values}


def _with_mentions(text: str) -> str:
    return re.sub(r"(?<![\w.])@Spadework(?!\.\w)", f"<@{BOT_USER}>", text)


class Actor:
    def __init__(self, sandbox: Sandbox, user: User) -> None:
        self.id = user.id
        self._sandbox = sandbox
        self._workspace = sandbox.workspace

    def write(
        self,
        channel: Channel,
        text: str,
        thread_ts: str | None = None,
        files: Mapping[str, bytes] | None = None,
        **more: Any,
    ) -> Json:
        """Add a message without telling the bot. "@Spadework" becomes a mention."""
        text = _with_mentions(text)
        message = {"user": self.id, "text": text, "thread_ts": thread_ts, **more}
        if files:
            shared = [self._workspace.add_file(name, data, channel).info for name, data in files.items()]
            for info in shared:
                info["user"] = self.id
            message |= {"subtype": "file_share", "files": shared}
        return self._workspace.add_message(channel, message)

    async def say(self, channel: Channel, text: str, thread_ts: str | None = None, **more: Any) -> Json:
        """Returns once the bot has acked, or Slack has given up."""
        message = self.write(channel, text, thread_ts, **more)
        await asyncio.gather(*self._sandbox.announce(channel, message))
        return message

    async def edit(self, channel: Channel, message: Json, text: str) -> None:
        before, edited = dict(message), {"user": self.id, "ts": self._workspace.new_ts()}
        message |= {"text": _with_mentions(text), "edited": edited}
        sent = self._sandbox.announce_change(
            channel, "message_changed", message=dict(message), previous_message=before
        )
        for mention in self._sandbox.events_for(channel, message)[1:]:  # Slack sends this one again
            sent += self._sandbox.emit(mention)
        await asyncio.gather(*sent)

    async def delete(self, channel: Channel, message: Json) -> None:
        """A message with replies leaves a tombstone."""
        before = dict(message)
        if message.get("reply_count"):
            message |= {"subtype": "tombstone", "text": "This message was deleted.", "user": "USLACKBOT"}
            sent = self._sandbox.announce_change(
                channel, "message_changed", message=dict(message), previous_message=before
            )
        else:
            self._workspace.remove_message(channel, message)
            sent = self._sandbox.announce_change(
                channel, "message_deleted", deleted_ts=message["ts"], previous_message=before
            )
        await asyncio.gather(*sent)

    async def share_file(self, channel: Channel, file: File, text: str = "") -> Json:
        """One that is already in Slack."""
        self._workspace.share(file, channel)
        message = self._workspace.add_message(channel, {"user": self.id, "text": text, "files": [file.info]})
        await asyncio.gather(*self._sandbox.announce(channel, message))
        return message

    async def edit_file(self, file: File, data: bytes) -> None:
        file.write(data)
        await self._tell_of(file, "file_change")

    async def delete_file(self, file: File) -> None:
        del self._workspace.files[file.info["id"]]
        await self._tell_of(file, "file_deleted")

    async def _tell_of(self, file: File, kind: str) -> None:
        event = {"type": kind, "file_id": file.info["id"], "event_ts": self._workspace.new_ts()}
        await asyncio.gather(*self._sandbox.emit(event))

    async def react(self, channel: Channel, message: Json, name: str) -> None:
        """Gives the reaction, or takes it away if they have given it."""
        users = {each["name"]: each["users"] for each in message.get("reactions", [])}
        is_added = self.id not in users.setdefault(name, [])
        users[name] = [*users[name], self.id] if is_added else [id for id in users[name] if id != self.id]
        message["reactions"] = [
            {"name": each, "users": ids, "count": len(ids)} for each, ids in users.items() if ids
        ]
        event = {
            "type": "reaction_added" if is_added else "reaction_removed",
            "user": self.id,
            "reaction": name,
            "item": {"type": "message", "channel": channel.id, "ts": message["ts"]},
            "event_ts": self._workspace.new_ts(),
        }
        self._workspace.touch()
        if BOT_USER in channel.members:
            await asyncio.gather(*self._sandbox.emit(event))

    async def invite_bot(self, channel: Channel) -> None:
        channel.members.add(BOT_USER)
        event = {"type": "member_joined_channel", "user": BOT_USER, "channel": channel.id, "inviter": self.id}
        await asyncio.gather(*self._sandbox.emit(event))

    async def remove_bot(self, channel: Channel) -> None:
        channel.members.remove(BOT_USER)
        event = {"type": "group_left" if channel.is_private else "channel_left", "channel": channel.id}
        await asyncio.gather(*self._sandbox.emit({**event, "actor_id": self.id}))

    async def archive(self, channel: Channel) -> None:
        """Slack removes bots from it, and they cannot join again."""
        channel.archived = True
        if BOT_USER in channel.members:
            await self.remove_bot(channel)

    async def click(
        self,
        channel: Channel | None,
        surface: Json,
        label: str,
        filled: Filled | None = None,
        value: str | None = None,
    ) -> Ack | None:
        """Press a button on a message, or with no channel, on App Home."""
        button = next(
            b for b in buttons_in(surface) if b["text"]["text"] == label and value in (None, b.get("value"))
        )
        payload = self._interaction("block_actions")
        payload["actions"] = [
            {"type": "button", **button, "block_id": "b", "action_ts": self._workspace.new_ts()}
        ]
        if channel is None:
            view = {**surface, "state": form_state(surface, filled or {})}
            return await self._interact({**payload, "container": {"type": "view"}, "view": view})
        is_ephemeral = "recipient" in surface
        payload |= {
            "channel": {"id": channel.id},
            "container": {
                "type": "message",
                "channel_id": channel.id,
                "message_ts": surface["ts"],
                "is_ephemeral": is_ephemeral,
            },
            "state": form_state(surface, filled or {}),
            "response_url": self._sandbox.new_response_url(channel.id, self.id, surface),
        }
        return await self._interact(payload if is_ephemeral else {**payload, "message": surface})

    async def command(self, channel: Channel, text: str) -> Ack | None:
        payload = {
            "command": COMMAND,
            "text": text,
            "user_id": self.id,
            "channel_id": channel.id,
            "team_id": TEAM,
            "api_app_id": APP,
            "trigger_id": self._trigger(),
            "response_url": self._sandbox.new_response_url(channel.id, self.id),
        }
        ack = await self._sandbox.event_delivery.deliver("slash_commands", payload)
        if ack and ack.body.get("text"):
            self._workspace.add_ephemeral(channel.id, self.id, {"text": ack.body["text"], "blocks": []})
        return ack

    async def shortcut(self, channel: Channel, message: Json) -> Ack | None:
        about = {"callback_id": SHORTCUT, "channel": {"id": channel.id}, "message": message}
        url = self._sandbox.new_response_url(channel.id, self.id)
        return await self._interact({**self._interaction("message_action"), **about, "response_url": url})

    async def submit_modal(self, filled: Filled) -> Ack | None:
        """It stays open if the acknowledgement has errors."""
        view = self._workspace.modals.pop(self.id)
        state = form_state(view, filled)
        ack = await self._interact({**self._interaction("view_submission"), "view": {**view, "state": state}})
        if ack and ack.body.get("response_action") == "errors":
            self._workspace.modals[self.id] = {**view, "errors": ack.body["errors"]}
        self._workspace.touch()
        return ack

    async def open_home(self) -> None:
        await asyncio.gather(*self._sandbox.emit({"type": "app_home_opened", "user": self.id, "tab": "home"}))

    def _trigger(self) -> str:
        self._sandbox.methods.triggers[trigger := uuid4().hex] = self.id, time.monotonic()
        return trigger

    def _interaction(self, kind: str) -> Json:
        return {
            "type": kind,
            "api_app_id": APP,
            "team": {"id": TEAM},
            "user": {"id": self.id},
            "trigger_id": self._trigger(),
        }

    async def _interact(self, payload: Json) -> Ack | None:
        return await self._sandbox.event_delivery.deliver("interactive", payload)
