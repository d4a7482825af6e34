"""Writing to Slack. The engine gets each call approved first."""

import json
from dataclasses import replace
from typing import Annotated, Any

import aiohttp
from pydantic import Field

from bot.delivery.posting import stamp
from bot.features.workspace.reading import message_ts
from bot.slack.audience import Audience
from bot.slack.client import QUIET, Slack, SlackError
from bot.slack.directory import Channel
from bot.views.answer import markdown_messages
from bot.views.blocks import context as context_block
from bot.views.blocks import short
from core.tools import Source, Tool, ToolContext, ToolError, ToolOutput, tool
from core.tools.tool import OutcomeUnknown
from core.types import Json

Text = Annotated[str, Field(min_length=1)]


class Writing:
    def __init__(self, slack: Slack, audience: Audience) -> None:
        self._slack = slack
        self._audience = audience

    def tools(self) -> list[Tool]:
        return [
            self._with_access_check(tool(each))
            for each in (self.post_message, self.upload_file, self.add_reaction)
        ]

    def _with_access_check(self, plain: Tool) -> Tool:
        async def check(arguments: Json) -> None:
            await plain.check(arguments)
            await self._writable(arguments["channel"])

        return replace(plain, check=check)

    async def _writable(self, reference: str) -> Channel:
        audience = self._audience
        channel = await audience.find(reference)
        if channel.id != audience.place.id and not await audience.directory.is_member(
            audience.asker.id, channel.id
        ):
            raise ToolError("channel: refused, because the asker is not a member of it.")
        return channel

    async def post_message(
        self, channel: str, text: Text, context: ToolContext, thread: str = ""
    ) -> ToolOutput:
        """Post Markdown in a channel that the asker belongs to; with `thread` (a link or a timestamp), as a
        reply. Your answer is posted for you, so do not use this for it."""
        target = await self._writable(channel)
        root = message_ts(thread, "thread", of_thread=True) if thread else ""
        parts = markdown_messages(text, context.links)
        if len(parts) != 1:
            raise ToolError("text: it is blank, or too long for one message.")
        blocks = [*parts[0].blocks, context_block(f"Posted for {short(self._audience.asker.name, 80)}")]
        posted = await self._write(
            "chat.postMessage",
            channel=target.id,
            thread_ts=root or None,
            text=parts[0].text,
            blocks=blocks,
            metadata=stamp("write"),
            **QUIET,
        )
        link = self._slack.identity.permalink(target.id, posted["ts"], root)
        return ToolOutput(f"Posted: {link}", [Source(label=f"the post in #{target.name}", url=link)])

    async def upload_file(self, channel: str, filename: Text, content: Text, thread: str = "") -> str:
        """Upload a small text file, such as a CSV, to one of the asker's channels, or to a thread there."""
        target, data = await self._writable(channel), content.encode()
        root = message_ts(thread, "thread", of_thread=True) if thread else None
        slot = await self._slack.call("files.getUploadURLExternal", filename=filename, length=len(data))
        try:
            async with self._slack.http.post(slot["upload_url"], data=data, raise_for_status=True):
                pass
        except aiohttp.ClientError as error:
            raise ToolError(f"The upload failed ({type(error).__name__}). Nothing was shared.") from None
        files = json.dumps([{"id": slot["file_id"], "title": filename}])
        await self._write("files.completeUploadExternal", files=files, channel_id=target.id, thread_ts=root)
        return f"Uploaded to #{target.name} as file {slot['file_id']}."

    async def add_reaction(self, channel: str, message: str, emoji: Text) -> str:
        """Add an emoji, by name, to a message given by its link or timestamp."""
        target, ts = await self._writable(channel), message_ts(message, "message", of_thread=False)
        try:
            await self._slack.call("reactions.add", channel=target.id, timestamp=ts, name=emoji.strip(": "))
        except SlackError as error:
            if error.code != "already_reacted":
                raise
        return "The reaction is there."

    async def _write(self, method: str, **arguments: Any) -> Json:
        try:
            return await self._slack.call(method, repeatable=False, **arguments)
        except SlackError as error:
            if error.maybe_applied:
                raise OutcomeUnknown("Slack did not confirm it.") from None
            raise
