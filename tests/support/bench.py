"""The engine without Slack or Redis."""

from core.models.openai import OpenAIModel
from core.planexec import Budget, MemoryHistory, MemoryTraces, Runner, RunRequest, Sink
from core.tools import ToolSet, resolver
from tests.support.script import ROLES, Script


class RecordingSink(Sink):
    def __init__(self):
        self.events = []

    async def notify(self, line):
        self.events.append(("notify", line))

    async def plan_proposed(self, round, reasoning, is_replan, direct):
        self.events.append(("plan", round, is_replan, direct))

    async def phase_started(self, phase, tasks):
        self.events.append(("phase", phase, [task.id for task in tasks]))

    async def task_progress(self, task_id, line):
        self.events.append(("progress", task_id, line))

    async def task_finished(self, result):
        self.events.append(("finished", result.id, result.status))


class Bench:
    def __init__(self, server, client, url):
        self.server, self.client, self.url = server, client, url
        self.others = []  # clients to close
        self.history, self.traces, self.sink = MemoryHistory(), MemoryTraces(), RecordingSink()

    def script(self, **roles):
        self.server.brain = Script(**roles)

    def calls(self, role=None):
        return [call for call in self.server.calls if role in (None, ROLES.get(call.role))]

    def model(self, api="responses", name="stand-in", **options):
        if api == "anthropic":
            from core.models.anthropic import AnthropicModel, anthropic_client

            self.others.append(anthropic_client(self.client.api_key, self.url))
            return AnthropicModel(self.others[-1], name, **{"patience": 0, **options})
        return OpenAIModel(self.client, name, api, **{"patience": 0, **options})

    def runner(self, api="responses", **budget):
        return Runner(self.model(api), self.history, self.traces, Budget(**budget))

    def request(self, text="Why?", run="run-1", tools=(), **options):
        if tools:
            options |= {
                "known_tools": {"kit": "Test tools"},
                "tool_resolver": resolver([ToolSet("kit", "", tools)]),
            }
        defaults = {"history_key": "thread", "system_prompt": "You are PERSONA.", "sink": self.sink}
        return RunRequest(trace_id=run, user_input=text, **defaults | options)
