"""One agent's messages: saved as they complete, and kept within the model's context."""

from collections.abc import Callable, Sequence

from core.boundary import Tracker
from core.models import ContextOverflow, Message, Model, ModelRequest, Reply, Schema, ToolSpec
from core.models.tokens import estimate_usage, shortfall
from core.planexec.compaction import compact_past, summarise
from core.planexec.prompts import render
from core.planexec.run import Run
from core.planexec.state import Change, Said
from core.text import clip

NOT_STORED = "[This result was not stored.]"
_FULL = 0.8  # of the context; the rest is for the reply, and for errors of the estimate
_SHORTEST_CLIP = 1000


class Transcript:
    def __init__(
        self, run: Run, agent: str, model: Model, lead: Callable[[], list[Message]] | None = None
    ) -> None:
        """`lead` gives the conversation that comes before this agent's own messages."""
        self.run = run
        self.agent = agent
        self.turns = run.state.turns.get(agent, 0)
        self._model = model
        self._lead = lead
        self._clip_at: int | None = None
        self._shortfall = 1.0  # of the estimate for the latest call
        if lead:  # the planner has had that conversation counted, in this run or the one before
            earlier = [each.shortfall for each in run.journal.conversation.past[-1:]]
            self._shortfall = run.state.shortfall or max([1.0, *earlier])
        self._id = f"{run.state.id}/{agent}"
        self._tracker = Tracker(self._id, run.state.transcripts.get(agent, ()))
        self._tracker.set_initial_durable(self._id, run.journal.anchor)

    @property
    def messages(self) -> tuple[Message, ...]:
        return self._tracker.completed.messages

    async def add(self, *messages: Message, also: Sequence[Change] = ()) -> None:
        """Save these messages and the changes that go with them in one write."""
        self.turns += sum(message.role == "assistant" for message in messages)
        await self._save((*self.messages, *messages), also)

    async def tell(self, text: str, *also: Change) -> None:
        await self.add(Message(role="user", text=text), also=also)

    async def replace(self, messages: Sequence[Message], also: Sequence[Change] = ()) -> None:
        self._tracker.invalidate_durable(self._id)
        await self._save(messages, also)

    async def _save(self, messages: Sequence[Message], also: Sequence[Change]) -> None:
        turn = self._tracker.completed.turn + 1
        self._tracker.commit(self._id, turn, messages)
        keep = len(self._tracker.durable.messages) if self._tracker.durable else 0
        hidden = {"text": NOT_STORED, "images": ()}
        said = Said(
            agent=self.agent,
            keep=keep,
            messages=tuple(m.model_copy(update=hidden) if m.transient else m for m in messages[keep:]),
            turns=self.turns,
            tokens=self.run.state.tokens,
            seconds=self.run.seconds_used,
            shortfall=self._shortfall,
        )
        self._tracker.publish_durable(self._id, turn, await self.run.journal.record(said, *also))

    async def ask(
        self,
        system: str,
        tools: Sequence[ToolSpec] = (),
        schema: Schema | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Reply:
        """One model turn. The caller adds the reply, together with what it makes of it."""

        def on_partial(text: str) -> None:
            self._tracker.update_assistant(self._id, text)
            if on_text:
                on_text(text)

        def request_with(messages: Sequence[Message]) -> ModelRequest:
            lasting, passing = self._in_two_parts(messages)
            return ModelRequest(
                system,
                self._clipped([*lasting, *passing]),
                tools,
                schema,
                cache_key=self.run.request.history_key[-64:],
                shared_up_to=len(lasting),
                on_text=on_partial if on_text else None,
            )

        while self._is_too_large(request_with(self._tracker.live.messages)) and await self._shrink():
            pass
        while True:
            request = request_with(self.messages)
            try:
                reply = await self.run.call_model(self.agent, self._model, request)
            except ContextOverflow:
                if not await self._shrink():
                    raise
            else:
                self._shortfall = shortfall(request, reply.usage)
                return reply

    def _is_too_large(self, request: ModelRequest) -> bool:
        return estimate_usage(request).input_tokens * self._shortfall > self.run.budget.context_tokens * _FULL

    def _in_two_parts(self, own: Sequence[Message]) -> tuple[list[Message], list[Message]]:
        """What later requests will start with too, and the rest.

        Notes are never stored, so they come as late as they can: all before them stays in the prompt cache.
        """
        if not self._lead:
            return list(own), []
        notes = self.run.request.notes
        shown = [Message(role="user", text=render("notes", text=notes))] if notes else []
        at = len(own) - 1 if own[-1].scaffold else 0  # the planner's messages end with a note on its round
        return [*self._lead(), *own[:at]], [*shown, *own[at:]]

    def _clipped(self, messages: list[Message]) -> list[Message]:
        if (limit := self._clip_at) is None:
            return messages
        return [
            m.model_copy(update={"text": clip(m.text, limit), "opaque": None}) if len(m.text) > limit else m
            for m in messages
        ]

    async def _shrink(self) -> bool:
        """Give up the least that makes room: earlier runs, then older steps, then long texts."""
        if self._lead and await compact_past(self.run):
            self._tracker.invalidate_durable(self._id)
            return True
        # The tail starts at a model turn, so that calls stay with their results.
        turns = [index for index, message in enumerate(self.messages) if message.role == "assistant"]
        if len(turns) >= 2:
            summary = await summarise(self.run, self.messages[1 : turns[-1]])
            await self.replace([self.messages[0], summary, *self.messages[turns[-1] :]])
            return True
        lasting, passing = self._in_two_parts(self.messages)
        self._clip_at = max(len(message.text) for message in self._clipped([*lasting, *passing])) // 2
        return self._clip_at >= _SHORTEST_CLIP
