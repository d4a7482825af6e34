"""Writing to Slack. The engine gets each call approved first."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Annotated, Any, TypeVar

from pydantic import Field

from bot.delivery.posting import stamp
from bot.delivery.reaching import Reaching, names_a_person, outgoing
from bot.features import ThisTurn
from bot.features.workspace.notifying import Named, named_in
from bot.features.workspace.reading import MessageReader, message_ts
from bot.slack.client import QUIET, Slack, SlackError
from bot.slack.directory import Channel
from bot.slack.markup import mention
from bot.slack.rereading import read_one
from bot.slack.uploads import sharing, upload
from bot.store import policy
from bot.views.blocks import context as context_block
from bot.views.blocks import short
from core.store.database import Database
from core.text import one_line
from core.tools import Source, Tool, ToolError, ToolOutput, tool
from core.tools.tool import AccessRefused, OutcomeUnknown, Preview, with_preview
from core.types import Json

T = TypeVar("T")
Text = Annotated[str, Field(min_length=1)]


class Writing:
    def __init__(self, slack: Slack, database: Database, turn: ThisTurn, reading: MessageReader) -> None:
        self._database = database
        self._turn = turn
        self._reaching = Reaching(slack, database, turn.audience)
        self._reading = reading
        self._slack = slack
        self._audience = turn.audience

    def tools(self) -> list[Tool]:
        return [
            with_preview(tool(self.post_message), self._preview_post),
            with_preview(tool(self.upload_file), self._preview_upload),
            with_preview(tool(self.add_reaction), self._preview_reaction),
        ]

    async def _preview_post(self, channel: str, text: str, thread: str = "") -> Preview:
        if names_a_person(channel):
            person = await self._reaching.recipient(channel)
            shown = await self._reaching.shown(person, self._turn.answer.known)
            shown["text"] = outgoing(await self._audience.directory.spelled_out(text))
            return Preview(f"Send {person.name} a message", shown, terms=person.id)
        target = await self._writable(channel)
        named = await self._named_in(text, target)
        shown = {**named.shown, **await self._replying_to(target, thread), "text": outgoing(named.text)}
        return Preview(f"Post in {target.label}", shown, terms=" ".join(named.notified))

    async def _named_in(self, text: str, target: Channel) -> Named:
        return await named_in(text, target, self._audience, (await policy.load(self._database)).groups)

    async def _preview_upload(self, channel: str, filename: str, content: str, thread: str = "") -> Preview:
        target = await self._writable(channel)
        shown = {**await self._replying_to(target, thread), "filename": filename, "content": content}
        return Preview(f"Upload {one_line(filename, 60)} to {target.label}", shown)

    async def _preview_reaction(self, channel: str, message: str, emoji: str) -> Preview:
        target = await self._writable(channel)
        quote = await self._quote(target, message_ts(message, "message", of_thread=False))
        return Preview(f"React with :{emoji.strip(': ')}: in {target.label}", {"to the message": quote})

    async def _replying_to(self, channel: Channel, thread: str) -> Json:
        if not thread:
            return {}
        return {"in the thread of": await self._quote(channel, message_ts(thread, "thread", of_thread=True))}

    async def _quote(self, channel: Channel, ts: str) -> str:
        """It also makes sure that the message exists: a reply to one that is gone lands at the top level."""
        if (message := await read_one(self._slack, channel.id, ts)) is None:
            raise ToolError(f"There is no such message in {channel.label}.")
        [line] = await self._reading.lines([message], channel)
        return one_line(line.text, 200)

    async def _writable(self, reference: str) -> Channel:
        audience = self._audience
        channel = await audience.find(reference)
        if channel.is_archived:
            raise ToolError(f"channel: {channel.label} is archived, so nothing can be added to it.")
        if channel.id != audience.place.id:
            members = {each async for each in audience.directory.members(channel.id)}
            if audience.asker.id not in members:
                raise AccessRefused(
                    f"channel: refused, because only its members may have me write in {channel.label}."
                )
            if self._slack.identity.user not in members:
                raise ToolError(
                    f"channel: I am not in {channel.label}. Someone there can add me with /invite @Spadework."
                )
        return channel

    async def post_message(self, channel: str, text: Text, thread: str = "") -> ToolOutput:
        """Post Markdown in a channel that the asker belongs to; with `thread` (a reference or a link), as a
        reply. Each @name or <@id> in the text is notified. With a person as `channel`, in one of those
        forms, it is a DM. Your answer is posted for you, so do not use this for it."""
        if names_a_person(channel):
            return await self._send_to(channel, text)
        target = await self._writable(channel)
        root = message_ts(thread, "thread", of_thread=True) if thread else ""
        named = await self._named_in(text, target)
        text, pings = outgoing(named.text), " ".join(map(mention, named.notified))
        signature = f"Posted for {short(self._audience.asker.name, 80)}"
        blocks = [
            {"type": "markdown", "text": text},
            context_block(f"{signature} · to {pings}" if pings else signature),
        ]
        posted = await write(
            self._slack,
            "chat.postMessage",
            channel=target.id,
            thread_ts=root or None,
            text=f"{pings} {short(text, 200)}".strip(),
            blocks=blocks,
            metadata=stamp("write"),
            **QUIET,
        )
        link = self._slack.identity.permalink(target.id, posted["ts"], root)
        missed = f"\nThis will not notify:\n{named.reasons}" if named.left_out else ""
        source = Source(label=f"the post in {target.label}", url=link)
        return ToolOutput(f"Posted: {link}{missed}", [source], links=[link])

    async def _send_to(self, reference: str, text: str) -> ToolOutput:
        person = await self._reaching.recipient(reference)
        text = outgoing(await self._audience.directory.spelled_out(text))
        await at_most_once(self._slack, partial(self._reaching.send, person, text, "A message"))
        return ToolOutput(f"Sent to {person.name}. Their reply will not come to this conversation.", links=())

    async def upload_file(self, channel: str, filename: Text, content: Text, thread: str = "") -> str:
        """Upload a small text file, such as a CSV, to one of the asker's channels, or to a thread there."""
        target = await self._writable(channel)
        root = message_ts(thread, "thread", of_thread=True) if thread else ""
        id = await upload(self._slack, filename, content.encode())
        await write(self._slack, "files.completeUploadExternal", **sharing(id, filename, target.id, root))
        return f"Uploaded to #{target.name} as file {id}."

    async def add_reaction(self, channel: str, message: str, emoji: Text) -> str:
        """Add an emoji, by name, to a message given by its reference, link or timestamp."""
        target, ts = await self._writable(channel), message_ts(message, "message", of_thread=False)
        try:
            await self._slack.call("reactions.add", channel=target.id, timestamp=ts, name=emoji.strip(": "))
        except SlackError as error:
            if error.code != "already_reacted":
                raise
        return "The reaction is there."


async def write(slack: Slack, method: str, **arguments: Any) -> Json:
    return await at_most_once(slack, partial(slack.once, method, **arguments))


async def at_most_once(slack: Slack, attempt: Callable[[], Awaitable[T]]) -> T:
    try:
        return await slack.persist(attempt, repeatable=False)
    except SlackError as error:
        if error.maybe_applied:
            raise OutcomeUnknown("Slack did not confirm it.") from None
        raise
