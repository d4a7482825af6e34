"""Scripted brains for the stand-in model server."""

import asyncio
import inspect
import json
import re

from aiohttp import web

from bot.sandbox.model.calls import Say

ROLES = {
    "planner": "planner",
    "task worker": "task",
    "hub": "hub",
    "sorter": "sorter",
    "labeller": "labeller",
    "theme finder": "themes",
    "answer writer": "answer",
    "summariser": "summary",
    "planner's research": "research",
}
FINALIZE = {"message": "Enough.", "finalize": {}}
QUESTION = {
    "message": "I must ask.",
    "question": {
        "reason": "It depends.",
        "items": [
            {
                "id": "env",
                "text": "Which environment?",
                "type": "select",
                "options": ["production", "staging " + "long " * 40 + "one"],
            },
            {
                "id": "regions",
                "text": "Which regions?",
                "type": "multi_select",
                "options": ["EU", "US", "APAC"],
            },
            {"id": "more", "text": "Anything else?", "type": "free_text"},
        ],
    },
}
FILLED = {"item0": "1", "item1": ["0", "2"], "other1": "Antarctica", "item2": "after 21:00"}


def request_of(call):
    return re.findall(r"<request>\n(.*?)\n</request>", call.text, re.S)[-1]


def this_turn(call):
    return call.text[call.text.rfind("<request>") :]


def task_id(call):
    return re.search(r'<task id="([^"]+)"', call.text)[1]


def tasks(*ids, tools=(), about=""):
    listed = [
        {
            "id": id,
            "title": f"Check {id}",
            "description": f"Look at {id}. {about}",
            "acceptance_criteria": "Facts.",
            "tools": list(tools),
        }
        for id in ids
    ]
    return {"message": "Splitting it up.", "tasks": listed}


def reply(text):
    return {"message": "", "direct": {"reply": text}}


def plan(*ids, tools=()):
    """A planner that runs these tasks for each request, then finalizes."""
    return lambda call: (
        FINALIZE if "<task_result" in this_turn(call) else tasks(*ids, tools=tools, about=request_of(call))
    )


def use(name, /, **arguments):
    return Say(calls=[(name, arguments)])


def use_then_report(name, /, **arguments):
    return lambda call: f"Saw: {call.tool_results[-1]}" if call.tool_results else use(name, **arguments)


def error(status, **body):
    return lambda call: web.json_response(
        {"error": body or {"message": "down"}}, status=status, headers={"Retry-After": "0.01"}
    )


def events(*chunks):
    """A stream of exactly these chunks."""
    lines = (each if isinstance(each, str) else json.dumps(each) for each in chunks)
    text = "".join(f"data: {line}\n\n" for line in lines)
    return lambda call: web.Response(text=text, content_type="text/event-stream")


def after(event, then):
    async def respond(call):
        await event.wait()
        return then

    return respond


def never(call):
    return asyncio.Future()


class Script:
    """For each role: a reply, a function of the call, or a list of those, whose last one repeats."""

    def __init__(self, **roles):
        self.roles = {
            "planner": lambda call: reply(f"You said: {request_of(call)}"),
            "task": lambda call: f"finding-{task_id(call)}",
            "answer": "The answer.",
            "hub": "done",
            "sorter": "answer",
            "summary": "A summary.",
            **roles,
        }

    async def __call__(self, call):
        response = self.roles[ROLES.get(call.role, "answer")]
        if isinstance(response, list):
            response = response.pop(0) if len(response) > 1 else response[0]
        while inspect.isawaitable(response) or inspect.isroutine(response):
            response = await response if inspect.isawaitable(response) else response(call)
        if isinstance(response, dict):
            response = json.dumps(response)
        return Say(response) if isinstance(response, str) else response
