"""Side questions: a private answer from what has completed, with no lease and no trace in the history."""

from dataclasses import dataclass
from functools import partial

from bot.delivery.private import Declined, reply
from bot.interactions.access import thread_of
from bot.slack.audience import Audience
from bot.slack.client import Slack
from bot.slack.directory import Directory
from bot.store import policy, threads
from bot.store.interactions import Interaction
from bot.store.limits import check_limits
from bot.turns.context import LANGUAGE, ThreadReader, persona
from bot.turns.engine import Engine
from bot.turns.taking_back import CHANGED, TakingBack
from bot.views.answer import markdown_messages
from core.models import ModelError
from core.planexec import OutOfBudget, RunRequest
from core.store.database import Database


@dataclass(frozen=True)
class SideQuestions:
    slack: Slack
    database: Database
    directory: Directory
    reader: ThreadReader
    engine: Engine
    taking_back: TakingBack

    async def answer(self, interaction: Interaction) -> None:
        thread, database = thread_of(interaction), self.database
        rules, run_id = await policy.load(database), await threads.last_run(database, thread)
        audience = await Audience.of(interaction.user, thread.channel, self.directory, rules.denied)
        if rules.paused or not rules.answers_in(thread.channel):
            raise Declined("An admin has turned off new questions here for now.")
        if run_id is None:
            raise Declined("I haven't started on this yet, so there is nothing to tell.")
        basis = await self.taking_back.load(thread, audience.history_scope)
        if await self.taking_back.is_outdated(basis, audience):
            raise Declined(f"I can't answer that on the side, because {CHANGED}. Ask without `btw`.")
        request = RunRequest(
            history_key=thread.history_key(audience.history_scope),
            trace_id=run_id,
            metadata={"person": interaction.user, "channel": thread.channel},
            user_input=await self.reader.words_of(interaction.value),
            system_prompt=persona(rules, thread.channel),
            language=LANGUAGE,
            before_call=partial(check_limits, database, rules, interaction.user, thread.channel),
        )
        try:
            text, links = await self.engine.aside(request, rules)
        except (ModelError, OutOfBudget) as error:
            raise Declined(f"I couldn't answer that on the side: {error}. Any work here goes on.") from None
        text = await self.directory.spelled_out(text)
        for content in markdown_messages(text.strip() or "I have nothing to tell yet.", links):
            await reply(self.slack, interaction, content)
