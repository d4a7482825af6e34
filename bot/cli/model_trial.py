"""`spadework doctor`'s calls to the models. They hold what a real run sends, so they fail where it would."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack

from bot.config.container import advice_on_reaching
from bot.config.settings import Settings
from bot.features import Finding
from bot.store.policy import Policy
from bot.turns.models import Models
from core.models import Message, Model, ModelError, ModelRequest, ToolSpec
from core.planexec.plan import Offer
from core.planexec.prompts import render
from core.planexec.request import set_with_reader
from core.planexec.tool_list import offered
from core.tools import ToolSet

_CLOCK = ToolSpec("read_clock", "Read the office clock.", {"type": "object", "properties": {}})


async def try_models(
    settings: Settings, sets: Sequence[ToolSet], search_tool: str = ""
) -> AsyncIterator[Finding]:
    models = Models(settings.model_copy(update={"spadework_outage_seconds": 0}))
    planner, worker = models.names(Policy())
    first = settings.server_for(settings.model_api)
    trials = [
        (models.without_fallback(name), first, name == planner) for name in dict.fromkeys([planner, worker])
    ]
    if models.fallback:
        trials.append((models.fallback, settings.fallback_server, True))
    async with AsyncExitStack() as stack:
        stack.push_async_callback(models.close)
        for model, server, plans in trials:
            name = model.name
            try:
                if plans:
                    yield await _try_a_plan(model, sets, search_tool)
                tools = [tool for each in sets for tool in each.tools]
                yield await _try_a_tool(model, offered(tools, (), settings.spadework_context_tokens))
            except ModelError as error:
                api = "SPADEWORK_FALLBACK_API" if model is models.fallback else "SPADEWORK_MODEL_API"
                names = f"{server.prefix}_API_KEY, {server.prefix}_BASE_URL, {api}"
                fix = f"Check {names} and the account's billing. {advice_on_reaching(server.url)}".strip()
                yield Finding("FAIL", f"{name}: {error}. {error.detail[:200]} {fix}")
            left_out = model.left_out
            refused = [*left_out.parameters, *(f"the {each} schema" for each in left_out.schemas)]
            refused += [f"the tool {tool}" for tool, _ in left_out.tools]
            if refused:
                yield Finding(
                    "warn", f"{name} works only without {', '.join(sorted(refused))}. Runs do the same."
                )
            if not models.prices.knows(name):
                fix = f"To see costs, set SPADEWORK_PRICES={name}=INPUT/OUTPUT."
                yield Finding("warn", f"{name} has no known price. {fix}")


async def _try_a_plan(model: Model, tool_sets: Sequence[ToolSet], search_tool: str) -> Finding:
    tools = {each.id: each.tools for each in tool_sets}
    search_set = set_with_reader(tools, search_tool)
    skills = [each.id for each in tool_sets if each.is_skill]
    offer = Offer(
        list(tools),
        direct=True,
        question=True,
        finalize=True,
        round=1,
        silent=True,
        search_set=search_set,
        skills=skills,
    )
    system = render(
        "planner",
        persona="A helpful assistant.",
        language="English",
        tool_sets=tools,
        descriptions={each.id: each.description for each in tool_sets},
        skills=skills,
        allow_direct=True,
        allow_question=True,
        can_search=search_set is not None,
        can_write=True,
        confirm_writes=True,
    )
    thanks = Message(role="user", text="<request>\nthanks\n</request>")
    reply = await model.complete(ModelRequest(system, [thanks], schema=offer.schema(), cache_key="doctor"))
    try:
        offer.parse(reply.message.text)
    except ValueError as fault:
        return Finding("FAIL", f"{model.name} gave an invalid plan ({fault}). Choose a stronger model.")
    return Finding("ok", f"{model.name} gives a valid plan under the JSON schema")


async def _try_a_tool(model: Model, real_tools: Sequence[ToolSpec]) -> Finding:
    """The real tools are only offered. The one that is asked for does nothing."""
    system, tools = render("task", loops=3, can_write=False), [_CLOCK, *real_tools]
    messages = [Message(role="user", text="What time is it? Call read_clock.")]

    async def ask() -> Message:
        request = ModelRequest(system, messages, tools, cache_key="doctor", on_text=lambda text: None)
        return (await model.complete(request)).message

    first = await ask()
    if not any(call.name == _CLOCK.name for call in first.tool_calls):
        fix = (
            "Choose a model that can, and turn tool calls on in its server (vLLM: --enable-auto-tool-choice)."
        )
        return Finding("FAIL", f"{model.name} did not call a tool when told to. {fix}")
    messages += [first, *(Message(role="tool", call_id=call.id, text="09:41") for call in first.tool_calls)]
    await ask()
    return Finding("ok", f"{model.name} calls tools, and takes their results")
