"""The four steering tools. They know a small handle on the run, not the runner."""

from typing import Protocol

from core.steering.mail import LONGEST_MAIL, Mail, MailKind
from core.tools import Tool, ToolContext, ToolError, tool


class Dropped(Exception):
    """Mail was not delivered, for the reason given."""


class RunnerHandle(Protocol):
    def next_sequence(self) -> int: ...

    async def route(self, target_step_id: str | None, mail: Mail) -> str:
        """Deliver to a task, or to the hub for None. Returns the mail's id or raises Dropped."""

    def progress(self, line: str) -> None: ...

    async def request_finalize(self, summary: str) -> bool:
        """False if the request is not honoured."""


class SteeringTools:
    def __init__(self, handle: RunnerHandle, step_id: str) -> None:
        self._handle = handle
        self._step_id = step_id

    def for_hub(self) -> list[Tool]:
        return [tool(each, writes=False) for each in (self.forward_to_agent, self.narrate, self.finalize)]

    def for_task(self) -> list[Tool]:
        return [tool(self.send_message, writes=False)]

    async def forward_to_agent(
        self, target_step_id: str, text: str, kind: MailKind, context: ToolContext
    ) -> str:
        """Send a message to one running task. `context_update` changes what it should do, `info` passes on
        a fact, and `cancel` ends it at once."""
        return await self._send("fwd", target_step_id, kind, text, context)

    async def send_message(self, text: str, context: ToolContext) -> str:
        """Tell the coordinator of a finding that another running task needs now. Your final report reaches
        the planner anyway, so do not repeat it here."""
        return await self._send("send", None, "info", text, context)

    async def narrate(self, text: str) -> str:
        """Show one short line on the progress card."""
        self._handle.progress(_checked(text))
        return "Shown."

    async def finalize(self, summary: str) -> str:
        """Cancel the remaining work and answer now from what is known. Only when the person asks for that."""
        if await self._handle.request_finalize(_checked(summary)):
            return "Wrapping up."
        return "Not honoured: only a message from the person can end the work early."

    async def _send(
        self, verb: str, target: str | None, kind: MailKind, text: str, context: ToolContext
    ) -> str:
        text = _checked(text)
        id = f"msg-{verb}-{self._handle.next_sequence()}"
        mail = Mail(id=id, sender=self._step_id, kind=kind, text=text, origin=context.call_key)
        try:
            return await self._handle.route(target, mail)
        except Dropped as reason:
            return f"Dropped: {reason}"


def _checked(text: str) -> str:
    if not text.strip():
        raise ToolError("The text is blank. Say what you want to pass on.")
    if len(text) > LONGEST_MAIL:
        raise ToolError(f"The text is longer than {LONGEST_MAIL} characters. Shorten it.")
    return text.strip()
