"""The hub: a model that wakes only for mail, and routes it to the tasks of one phase."""

import asyncio
from collections.abc import Callable, Mapping
from operator import methodcaller
from typing import Any

import structlog

from core.planexec.agent import Agent, OutOfSteps
from core.planexec.prompts import render
from core.planexec.result import Phase
from core.planexec.run import Run
from core.planexec.state import Change, Corrected, HubWoke, Mailed, WrapUp
from core.planexec.transcript import Transcript
from core.steering.mail import PERSON, Mail
from core.steering.tools import Dropped, SteeringTools
from core.tasks import wait_at_most

log = structlog.get_logger()
_TURNS_PER_WAKE = 3
_LONGEST_HOLD_SECONDS = 20
_LEFT_FOR_THE_PLANNER = "Your message goes to the planner when these tasks end."


def next_sequence(run: Run) -> int:
    return 1 + sum(len(mailbox.mail) for mailbox in run.state.mailboxes.values())


async def take_corrections(run: Run, reader: str, on_taken: Callable[[], None] = lambda: None) -> None:
    """Move the person's messages into the run's state, and into `reader`'s mailbox."""
    while True:
        correction = await run.control.corrections.get()
        if any(correction.id == known.id for known in run.state.corrections):
            continue
        changes: list[Change] = [Corrected(correction=correction)]
        if not run.state.mailbox(reader).is_full:
            id = f"msg-user-{next_sequence(run)}"
            mail = Mail(
                id=id, sender=PERSON, kind="context_update", text=correction.text, origin=correction.id
            )
            changes.append(Mailed(to=reader, mail=mail))
        run.sink.emit(methodcaller("correction_taken", correction.text))
        on_taken()
        await run.journal.record(*changes)


class Hub:
    """Also the handle that the steering tools use."""

    def __init__(self, run: Run, phase: Phase, working: Mapping[str, asyncio.Task[Any]]) -> None:
        """`working` holds the phase's tasks by id, as they start."""
        self._run = run
        self._phase = phase
        self._working = working
        self._transcript = Transcript(run, phase.hub, run.task_model)
        self._has_mail = asyncio.Event()
        self._routed = asyncio.Event()  # clear while a message from the person is on its way
        self._routed.set()
        interrupted = self._transcript.messages and self._transcript.messages[-1].role != "assistant"
        if interrupted or run.state.mailbox(phase.hub).unread:
            self.hear_person()

    def hear_person(self) -> None:
        self._routed.clear()
        self._has_mail.set()

    async def hold_for_routing(self) -> None:
        """Tasks wait here between steps, so that a correction is in their very next request."""
        await wait_at_most(self._routed, _LONGEST_HOLD_SECONDS)

    async def serve(self) -> None:
        while True:
            await self._has_mail.wait()
            self._has_mail.clear()
            sequence, from_person = self._forwards(), not self._routed.is_set()
            try:
                await self._wake()
            except OutOfSteps:
                pass
            except Exception as error:
                log.warning("hub_failed", error=type(error).__name__)
            if from_person and self._forwards() == sequence and self._run.state.wrap_up is None:
                self._run.sink.notify(_LEFT_FOR_THE_PLANNER)
            if not self._has_mail.is_set():
                self._routed.set()

    def _forwards(self) -> int:
        return sum(
            len(self._run.state.mailbox(self._phase.agent(task.id)).mail) for task in self._phase.tasks
        )

    async def _wake(self) -> None:
        run, transcript = self._run, self._transcript
        if run.state.hub_wakes >= run.budget.hub_wakes_max:
            return
        await run.journal.record(HubWoke())
        if not transcript.messages:
            await transcript.tell(render("hub_brief", tasks=self._phase.tasks))

        async def mail_is_about_to_be_read() -> None:
            self._has_mail.clear()

        await Agent(
            transcript,
            render("hub", language=run.request.language),
            SteeringTools(self, "the hub").for_hub(),
            last_turn=transcript.turns + _TURNS_PER_WAKE,
            before_step=mail_is_about_to_be_read,
            reply_is_read=False,
        ).converse()

    def next_sequence(self) -> int:
        return next_sequence(self._run)

    def progress(self, line: str) -> None:
        self._run.sink.notify(line)

    async def route(self, target_step_id: str | None, mail: Mail) -> str:
        run, phase = self._run, self._phase
        to = phase.hub if target_step_id is None else phase.agent(target_step_id)
        if sent := next((each for each in run.state.mailbox(to).mail if each.origin == mail.origin), None):
            return sent.id
        titles = {task.id: task.title for task in phase.tasks}
        if run.control.stopped.is_set():
            raise Dropped("the run was cancelled.")
        if target_step_id is not None and target_step_id not in titles:
            raise Dropped(f"there is no task {target_step_id!r}. The tasks are: {', '.join(titles)}.")
        if target_step_id is not None and phase.result_of(target_step_id):
            raise Dropped(f"task {target_step_id!r} has finished.")
        if run.state.mailbox(to).is_full and mail.kind != "cancel":
            raise Dropped("that mailbox is full. Wait until it has been read.")
        await run.journal.record(Mailed(to=to, mail=mail))
        if target_step_id is None:
            self._has_mail.set()
        elif mail.kind == "cancel":
            if task := self._working.get(target_step_id):
                task.cancel()
            self.progress(f"Cancelled “{titles[target_step_id]}”.")
        else:
            self.progress(f"Passed on to “{titles[target_step_id]}”.")
        return mail.id

    async def request_finalize(self, summary: str) -> bool:
        if not any(mail.sender == PERSON for mail in self._run.state.mailbox(self._phase.hub).mail):
            return False
        await self._run.journal.record(WrapUp(summary=summary))
        self._run.wrapping_up.set()
        return True
