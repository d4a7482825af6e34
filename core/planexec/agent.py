"""The tool loop that tasks, direct replies, answers and the hub all run."""

import re
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from core.models import Message, ModelError, Reply, ToolCall
from core.planexec.findings import unanswered_calls
from core.planexec.prompts import render, without_our_tags
from core.planexec.result import Pause
from core.planexec.state import MailRead
from core.planexec.tool_list import LOAD, offered, result_of_loading
from core.planexec.tool_use import ToolResult, use_tool
from core.planexec.transcript import NOT_STORED, Transcript
from core.tools import Tool

CUT_OFF = "\n\n_[Cut off here: the model reached its output limit.]_"
_BAD_REPLIES_ALLOWED = 1
# How a reply starts when it is a tool call that the server did not parse, or an imitation of a plan.
_MACHINERY = re.compile(
    r'\s*(<tool_call>|(<\w+>\s*)?\[?\s*\{\s*"(name|message)":\s*"[^"]*",\s*'
    r'"(arguments|parameters|tasks|direct|finalize)":)'
)


class OutOfSteps(ModelError):
    pass


@dataclass
class Agent:
    transcript: Transcript
    system: str
    tools: Sequence[Tool]
    last_turn: int
    on_tool: Callable[[str], None] = lambda line: None
    on_text: Callable[[str], None] | None = None
    before_step: Callable[[], Awaitable[None]] | None = None
    reply_is_read: bool = True  # the hub's is not: it works through its tools alone

    async def converse(self) -> str | Pause:
        """Go on from wherever the transcript stands, until the model replies without calling a tool."""
        transcript, bad_replies = self.transcript, 0
        await self._fetch_unstored_results()
        while True:
            for position, call in unanswered_calls(transcript.messages):
                result = await self._use(call, f"{transcript.agent}#{transcript.turns}.{position}")
                if isinstance(result, Pause):
                    return result
                await transcript.add(result.message, also=result.changes)
            steps_left = self.last_turn - transcript.turns
            if steps_left > 0:
                await self._read_mail()
            if transcript.messages[-1].role == "assistant":
                return without_our_tags(transcript.messages[-1].text)
            if steps_left <= 0:
                raise OutOfSteps("the model used all its steps without finishing")
            if steps_left == 1 and transcript.messages[-1].role == "tool":
                await transcript.tell("This is your last step. Reply now, without tools.")

            tools = offered(self.tools, transcript.messages, transcript.run.budget.context_tokens)
            reply = await transcript.ask(self.system, tools, on_text=self.on_text)
            if fault := _fault_in(reply):
                if (bad_replies := bad_replies + 1) > _BAD_REPLIES_ALLOWED:
                    raise ModelError(fault)
                await transcript.tell(render("unusable", fault=fault))
            elif reply.truncated:
                await transcript.add(Message(role="assistant", text=reply.message.text + CUT_OFF))
            else:
                await transcript.add(reply.message)
            if self.on_text and (fault or reply.message.tool_calls):
                self.on_text("")  # those words were not the answer after all

    async def _use(self, call: ToolCall, key: str) -> ToolResult | Pause:
        if call.name == LOAD and all(each.name != LOAD for each in self.tools):
            return ToolResult(Message(role="tool", call_id=call.id, text=result_of_loading(call, self.tools)))
        return await use_tool(self.transcript.run, self.transcript.agent, self.tools, call, key, self.on_tool)

    async def _read_mail(self) -> None:
        if self.before_step:
            await self.before_step()
        agent = self.transcript.agent
        if mail := self.transcript.run.state.mailbox(agent).unread:
            held_back = self.reply_is_read and self.transcript.messages[-1].role == "assistant"
            letter = render("mail", mail=mail, held_back=held_back)
            await self.transcript.tell(letter, MailRead(agent=agent, count=len(mail)))

    async def _fetch_unstored_results(self) -> None:
        messages = list(self.transcript.messages)
        calls: dict[str, ToolCall] = {}
        for index, message in enumerate(messages):
            calls |= {call.id: call for call in message.tool_calls}
            if message.role == "tool" and message.text == NOT_STORED and message.transient:
                result = await self._use(calls[message.call_id], f"{self.transcript.agent}#again.{index}")
                if isinstance(result, ToolResult):
                    messages[index] = result.message
                    await self.transcript.replace(messages, result.changes)


def _fault_in(reply: Reply) -> str:
    if reply.message.tool_calls:
        return ""
    if not without_our_tags(reply.message.text):
        return "the model ran out of output tokens" if reply.truncated else "the model said nothing"
    if _MACHINERY.match(reply.message.text):
        return "the model wrote a tool call or a plan as text; its server may not have tool calls turned on"
    return ""
