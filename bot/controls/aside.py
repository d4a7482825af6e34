"""Side questions: a private answer from what has completed, with no lease and no trace in the history."""

from functools import partial

from bot.controls.access import thread_of
from bot.delivery.private import Declined, reply
from bot.services import Services
from bot.store import policy, threads
from bot.store.errands import Errand
from bot.store.traces import RedisTraces
from bot.tools.audience import Audience
from bot.turns.context import LANGUAGE, persona, words_of
from bot.turns.gate import check_limits
from bot.views.answer import markdown_messages
from core.models import ModelError
from core.planexec import OutOfBudget, Runner, RunRequest
from core.store.history import RedisHistory


async def answer(services: Services, errand: Errand) -> None:
    thread, database = thread_of(errand), services.database
    rules, run_id = await policy.load(database), await threads.last_run(database, thread)
    audience = await Audience.of(errand.user, thread.channel, services.directory, rules.denied)
    if rules.paused or not rules.answers_in(thread.channel):
        raise Declined("An admin has turned off new questions here for now.")
    if run_id is None:
        raise Declined("I haven't started on this yet, so there is nothing to tell.")
    runner = Runner(
        services.model(services.model_names(rules)[0]),
        RedisHistory(database),
        RedisTraces(database.write, services.prices, services.retention),
        services.budget,
    )
    request = RunRequest(
        history_key=thread.history_key(audience.view),
        trace_id=run_id,
        metadata={"person": errand.user, "channel": thread.channel},
        user_input=await words_of(services, errand.value),
        system_prompt=persona(rules, thread.channel),
        language=LANGUAGE,
        before_call=partial(check_limits, database, rules, errand.user, thread.channel),
    )
    try:
        text, links = await runner.aside(request)
    except (ModelError, OutOfBudget) as error:
        raise Declined(f"I couldn't answer that on the side: {error}. The work itself goes on.") from None
    for content in markdown_messages(text.strip() or "I have nothing to tell yet.", links):
        await reply(services, errand, content)
