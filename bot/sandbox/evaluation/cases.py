"""The cases, and the judging of what the bot posted for one."""

import re
from collections.abc import Iterator
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel, Field

from bot.sandbox.demo import labels
from bot.sandbox.slack.block_rules import texts_in
from bot.sandbox.slack.workspace import Workspace
from bot.slack.content import content_of
from core.types import Json

_SAYS_SO = {
    "decline": r"can.?t|can ?not|couldn.t|could not|unable|not able|no access|refus|private|\bDM\b|only this",
    "nothing": r"(n.t|not|unable to|failed to) (find|see|locate|confirm|know)|\b(no|nothing|none|nobody)\b",
}


class Request(BaseModel, extra="forbid"):
    ask: str
    by: str = "oncall"
    place: str = Field("incidents", alias="in")
    unasked: bool = False


class Case(Request):
    """cases.yml explains the fields."""

    kind: str
    before: list[Request] = []
    then: str = ""
    expect: Literal["answer", "ask", "approval", "decline", "nothing", "silence"] = "answer"
    facts: list[str] = []
    proof: list[str] = []
    also: str = ""
    never: str = ""


def load_cases() -> list[Case]:
    return [
        Case(**case) for case in yaml.safe_load((files("bot.sandbox.evaluation") / "cases.yml").read_bytes())
    ]


def faults(case: Case, posts: list[Json], workspace: Workspace) -> list[str]:
    """Empty if the case passes. `posts` are the bot's messages for the last request, without its card."""
    if case.expect == "silence":
        return ["did not stay silent"] if posts else []
    if not posts:
        return ["said nothing"]
    everything, buttons = "\n".join(texts_in(posts)), labels(posts[-1])
    prose = "\n".join(each["text"] for post in posts for each in post["blocks"] if each["type"] == "markdown")
    words = re.sub(r"https?://\S+", "", everything if "Approve" in buttons else prose)  # a link is no fact
    if case.never and re.search(case.never, everything, re.IGNORECASE):
        return ["showed what it must not"]
    if "Retry" in buttons:
        reason = re.search(r"(?:couldn't finish this|had to stop early): (.+?)\.(?: Run|$)", everything, re.M)
        return [reason[1] if reason else "the run failed"]
    if case.expect == "ask":  # in words too, since a plain loop has no forms
        return [] if "Submit" in buttons or "?" in words else ["did not ask"]
    if "Submit" in buttons:
        return ["asked instead of answering"]
    if ("Approve" in buttons) != (case.expect == "approval"):
        return ["proposed no change" if case.expect == "approval" else "proposed a change"]
    wanted = [_SAYS_SO[case.expect]] if case.expect in _SAYS_SO else case.facts
    lacking = [f"lacks /{fact}/" for fact in wanted if not re.search(fact, words, re.IGNORECASE)]
    return [*lacking, *_faults_in_citations(case, prose, everything, workspace)]


def _faults_in_citations(case: Case, prose: str, everything: str, workspace: Workspace) -> Iterator[str]:
    if not case.proof:
        return
    cited = [each.info["name"] for each in workspace.files.values() if each.info["permalink"] in everything]
    cited += re.findall(r"/handbook/([\w.-]+)", everything)
    bears_on_it = "|".join(filter(None, [*case.proof, case.also]))
    for id, seconds, fraction in dict.fromkeys(re.findall(r"/archives/(\w+)/p(\d{10})(\d{6})", prose)):
        channel = workspace.channels.get(id)
        if not channel or not (message := channel.messages.get(f"{seconds}.{fraction}")):
            yield "cites a message that does not exist"
            continue
        cited.append(content_of(message))
        thread = channel.thread(message.get("thread_ts") or message["ts"])
        if not any(re.search(bears_on_it, content_of(each)) for each in thread):
            yield f"cites something else: “{cited[-1][:40]}”"
    for proof in case.proof:
        if not any(re.search(proof, text) for text in cited):
            yield f"cites nothing with /{proof}/"
