"""The demo's stand-in model. It does not reason: it follows rules, calls the real tools and quotes them."""

import asyncio
import json
import re

from bot.sandbox.model.calls import ModelCall, Say
from bot.sandbox.model.charting import chart
from bot.sandbox.model.errands import errand_in
from bot.sandbox.model.labelling import count_themes, find_themes, label
from core.text import one_line
from core.types import Json

BANNER = "_Written by the stand-in model, which only quotes what the tools returned._"
_FILLER = re.compile(
    "about|after|also|and|any(thing)?|before|find|knows|search|seen|"
    "are|can|channel|check|could|did|does|drop|for|from|happen(ed)?|has|have|how|"
    "into|last|look|night|only|our|please|said|say|should|skip|slowly|spadework|tell|than|that|the|then|"
    "there|this|today|was|went|were|what|when|where|which|who|why|will|with|would|you|your"
)
_TALK = re.compile(r"\W*(ok|okay|thanks?|got it|on it|will do|lol|nice|rolling back)\b[^?]*$", re.IGNORECASE)
_BEYOND_IT = re.compile(
    r"\W*(please |(can|could) you )*(translate|write(?! (an? |the )?(report|postmortem))|draft|create|make"
    r"|add|delete|send|remind|export|calculate|compute|rewrite|forget|cancel|schedule|every|tell me a)\b",
    re.IGNORECASE,
)
_A_LOOK_UP = re.compile(
    r"\b(search|find anything|happened before|have we seen|who knows)\b"
    r"|^\W*(what is the|how (do|long)|where)\b",
    re.IGNORECASE,
)
_QUOTED_PASSAGE = re.compile(
    r"^\[(?P<name>m\d+)\] (?!\[)(?P<title>.*) \((?:un)?dated.*(?P<text>(?:\n    .*)*)", re.M
)
_CANNOT = (
    "I can't do that: I am the sandbox's stand-in model, which follows a few rules. I can investigate, "
    "search, chart a table, set up a watch, a schedule or a reminder, DM someone, and remember a fact. "
    "A real model can do more."
)
# A task's title, and the words in a channel's name or purpose that make it this task's.
_SOURCES = {"Alerts": "alert|monitor", "Deploys": "deploy|release", "Discussion": "incident|customer|support"}
_QUOTED_MESSAGE = re.compile(
    r"^\[(?P<name>m\d+)\] \[(?P<when>\d{4}-[^\]]+)\] (?P<who>[^:\n]+): (?P<text>.*(?:\n    .*)*)", re.M
)


class RuleModel:
    def __init__(self, pace: float) -> None:
        """`pace` is the seconds that a call takes, so that there is something to watch."""
        self._pace = pace

    async def __call__(self, call: ModelCall) -> Say:
        rules = {
            "planner": _plan,
            "task worker": _work,
            "hub": _route,
            "answer writer": _answer,
            "sorter": _sort,
            "theme finder": find_themes,
            "labeller": label,
        }
        say = rules.get(call.role, _summarise)(call)
        is_slow = call.role == "task worker" and "Work slowly" in call.text
        await asyncio.sleep(0 if call.role == "hub" else self._pace * (8 if is_slow else 1))
        say.pause = lambda _: asyncio.sleep(self._pace / 40)
        return say


def _tagged(tag: str, text: str) -> list[str]:
    return re.findall(rf"<{tag}\b[^>]*>\n(.*?)\n</{tag}>", text, re.S)


def _this_turn(call: ModelCall) -> str:
    return call.text[max(call.text.rfind("<request>"), 0) :]


def _this_background(call: ModelCall) -> str:
    opening = next(text for _, text in reversed(call.messages) if "<request>" in text)
    return "".join(_tagged("background", opening))


def _keywords(text: str) -> list[str]:
    words = re.findall(
        r"[^\W_][\w.-]+\w", re.sub(r"\(About this.*|\[file .*?\]|https?://\S+", "", text).lower()
    )
    return list(dict.fromkeys(word for word in words if not _FILLER.fullmatch(word)))


def _score(text: str, keywords: list[str]) -> int:
    return sum(re.sub(r"(ing|ed|s)$", "", word) in text.lower() for word in keywords)


def _task(title: str, description: str, tools: str = "slack") -> Json:
    criteria = "Quotes with links, or where nothing was found."
    return {
        "id": title.lower().strip("#").split()[0],
        "title": title,
        "description": description,
        "acceptance_criteria": criteria,
        "tools": [tools],
    }


def _plan(call: ModelCall) -> Say:
    def decide(message: str, **choice: object) -> Say:
        return Say(json.dumps({"message": message, **choice}))

    turn = _this_turn(call)
    request = _tagged("request", turn)[0]
    if "posted this in a help channel" in call.text and "A search for" in turn:
        if passages := _passages(turn)[:1]:
            return decide("A document has it.", direct={"reply": f"{passages[0]}\n\n{BANNER}"})
        return decide("No document has it.", silent={"reason": "Nothing settles it."})
    if "<task_result" in turn:
        return decide("The tasks have reported.", finalize={})
    if (errand := errand_in(request, call.text)) and f"`{errand[0]}`" in call.system:
        return decide("One call will do it.", direct={"tools": [errand[0]]})
    notes = "\n".join(_tagged("team_notes", call.text))
    for name, fact in re.findall(r"^\[(m\d+)\] .*?\(id \w+\): (.*)", notes, re.M):
        if (asked := _keywords(request)) and _score(fact, asked) == len(asked):
            return decide("I was told this.", direct={"reply": f"[I was told]({name}): {fact}\n\n{BANNER}"})
    if "choose one of: silent" in turn and _TALK.match(request):
        return decide("That is not for me.", silent={"reason": "It asks nothing."})
    if waiting := re.search(r"^Waiting for approval: post_message (.*)", _this_background(call), re.M):
        if "shorter" not in request.lower():
            return decide("Only the buttons decide.", direct={"reply": "Press Approve or Deny above."})
        post = json.loads(waiting[1])
        first_lines = "\n".join(post["text"].split("\n")[:2])
        task = _task("Shorten the post", f"Post in {post['channel']}: {first_lines}", "slack_write")
        return decide("Drafting a shorter post for your approval.", tasks=[task])
    if re.fullmatch(r"\W*(thanks?( you)?|hi|hello|ok)\W*", request, re.I):
        return decide(
            "No work is needed.", direct={"reply": "At your service. (This is the stand-in model.)"}
        )
    target = re.search(r"\b(?:post|tell|announce)\b.*?(#[\w-]+)", request, re.I)
    if target and "`slack_write`" in call.system:
        found = re.findall(r"^- (\[.*)", "\n".join(_tagged("answer_given", call.text)), re.M)
        update = "\n".join(["Update:", *(f"- {line}" for line in found[-2:])]) if found else request
        task = _task(f"Post in {target[1]}", f"Post in {target[1]}: {update}", "slack_write")
        return decide("Drafting the post for your approval.", tasks=[task])
    if (target := re.search(r"\bthemes\b.*?(#[\w-]+)", request, re.I)) and "label_rows" in call.system:
        return decide(
            "Labelling every thread.", tasks=[_task("Themes", f"Count the themes in {target[1]}.", "data")]
        )
    if re.search(r"\b(chart|plot|draw)\b", request, re.I) and "`data`" in call.system:
        source = re.search(r"(?<=\[file )\w+|#[\w-]+", request)
        usual = "#sales" if re.search(r"\b(sell|sold|sales|city)\b", request, re.I) else "#support"
        task = _task("Draw the chart", f"Chart {source[0] if source else usual}.\nAsked for: {request}")
        return decide("Drawing it from the data.", tasks=[task | {"tools": ["slack", "data"]}])
    if _A_LOOK_UP.search(request) and "`search`" in call.system:
        return decide("One search should tell.", direct={"search": " ".join(_keywords(request))})
    if re.search(r"\b(report|postmortem|ask me)\b", request, re.I) and "<answers>" not in turn:
        items = [
            {
                "id": "reader",
                "text": "Who is it for?",
                "type": "select",
                "options": ["Engineers", "Managers", "Customers"],
            },
            {
                "id": "sources",
                "text": "What should I read?",
                "type": "multi_select",
                "options": list(_SOURCES),
            },
            {"id": "focus", "text": "What should it focus on?", "type": "free_text"},
        ]
        return decide("I need three things first.", question={"reason": "Before I start:", "items": items})

    if _BEYOND_IT.match(request):
        return decide("I have no rule for that.", direct={"reply": _CANNOT})

    written = re.findall(r"^(?:Written|In their own words[^:]*): (.*)", turn, re.M)
    keywords = _keywords(" ".join([request, *written]))
    if "(About this message" in request or "(No words" in request or "What set it off" in call.text:
        keywords = _keywords(
            re.sub(r"^.*?\] .*?: ", "", "".join(_tagged("background", call.text)[-1:]), flags=re.S)
        )[:6]
    brief = f"Keywords: {' '.join(keywords)}"
    if "slowly" in request.lower():
        brief += "\nWork slowly."
    tasks = [
        _task(name, f"Read the file {id}.\n{brief}") | {"id": id}
        for id, name in re.findall(r"\[file (\w+): (.+?), ", request)
    ]
    tasks += [
        _task(name, f"Read the channel {name}.\n{brief}")
        for name in dict.fromkeys(re.findall(r"#[\w-]+", request))
    ]
    chosen = [title for title in _SOURCES if f"Chosen: {title}" in turn] or list(_SOURCES)
    tasks = tasks or [
        _task(title, f"Read the channels about {_SOURCES[title]}.\n{brief}") for title in chosen
    ]
    return decide(f"Looking for “{' '.join(keywords[:5])}”, one task for each source.", tasks=tasks[:5])


def _work(call: ModelCall) -> Say:
    brief, results = "".join(_tagged("task", call.text)), "\n".join(call.tool_results)
    if source := re.search(r"^Chart (\S+)\.", brief, re.M):
        return chart(call, source[1], brief)
    if source := re.search(r"^Count the themes in (\S+)\.", brief, re.M):
        return count_themes(call, source[1])
    keywords = _keywords(" ".join([*re.findall(r"Keywords: (.*)", brief), *_tagged("mail", call.text)]))
    steps: list[tuple[str, Json]] = [] if brief else [("read_clock", {})]  # as `spadework doctor` asks
    if post := re.search(r"^Post in (#[\w-]+): (.*)\nAcceptance", brief, re.M | re.S):
        steps.append(("post_message", {"channel": post[1], "text": post[2]}))
    steps += [("read_file", {"file": id}) for id in re.findall(r"Read the file (\w+)", brief)]
    steps += [
        ("read_channel", {"channel": name}) for name in re.findall(r"Read the channel (#[\w-]+)", brief)
    ]
    if about := re.search(r"Read the channels about (\S+)\.", brief):
        steps.append(("list_channels", {}))
        listed = re.findall(r"^(#[\w-]+) \(\w+\): (.*)", results, re.M)
        steps += [
            ("read_channel", {"channel": name})
            for name, purpose in listed
            if re.search(about[1], name + purpose, re.I)
        ]
    messages = [
        m
        for m in _QUOTED_MESSAGE.finditer(results)
        if not m["who"].endswith("(you)") and "@Spadework" not in m["text"]
    ]
    for message in messages:
        if "[thread with" in message["text"] and _score(message["text"], keywords):
            steps.append(("read_thread", {"thread": message["name"]}))
    if step := next((step for step in steps if step not in call.called and step[0] in call.tools), None):
        return Say(calls=[step])
    return Say("\n".join(_quotes(messages, results, keywords, is_post=post is not None)))


def _quotes(messages: list[re.Match[str]], results: str, keywords: list[str], is_post: bool) -> list[str]:
    unique = {m["name"]: m for m in messages}
    ranked = sorted(unique.values(), key=lambda m: -_score(m["text"], keywords))
    best = sorted(
        (m for m in ranked[:4] if _score(m["text"], keywords) or not keywords), key=lambda m: m["when"]
    )
    lines = [
        f"- [{m['when'][11:16]}]({m['name']}) {m['who'].removesuffix(' (app)')}: "
        + one_line(re.sub(r"\[thread with.*", "", m["text"]).replace("\n", ". ", 1).replace("    ", ""), 200)
        for m in best
    ]
    plain = [line for line in results.splitlines() if not line.startswith(("<", "Source:", "Page "))]
    lines += [f"- {line}" for line in plain if line.startswith("Error:") or is_post]
    if source := re.search(r"^Source: (\S+)", results, re.M):
        matching = sorted(plain, key=lambda line: -_score(line, [*keywords, "error"]))[:3]
        lines += [
            f"- [In the file]({source[1]}): `{one_line(line, 200).replace('`', '')}`" for line in matching
        ]
    return lines or ["Outcome: nothing found", f"- Nothing here mentions “{' '.join(keywords)}”."]


def _passages(hits: str) -> list[str]:
    return [
        f"- [{each['title']}]({each['name']}): " + one_line(re.sub(r"#.*|.PDF page.*", "", each["text"]), 300)
        for each in _QUOTED_PASSAGE.finditer(hits)
    ]


def _route(call: ModelCall) -> Say:
    if call.messages[-1][0] == "tool":
        return Say("done")
    mail = _tagged("mail", call.text)[-1]
    if re.search(r"\b(enough|wrap up|tell me now)\b", mail, re.I):
        return Say(calls=[("finalize", {"summary": mail})])
    titles = dict(re.findall(r'<task id="([^"]+)">\nTitle: (.*)', call.text))
    skipped = _keywords(" ".join(re.findall(r"\b(?:skip|drop|ignore)\b([^,.;]*)", mail, re.I)))
    kinds = {id: "cancel" if _score(title, skipped) else "context_update" for id, title in titles.items()}
    if skipped and not set(_keywords(mail)) - set(skipped):
        kinds = {id: kind for id, kind in kinds.items() if kind == "cancel"}
    return Say(
        "done",
        [
            ("forward_to_agent", {"target_step_id": id, "text": mail, "kind": kind})
            for id, kind in kinds.items()
        ],
    )


def _answer(call: ModelCall) -> Say:
    parts = []
    request = "".join(_tagged("request", call.text)[-1:])  # a side question may come before any
    if (errand := errand_in(request, call.text)) and errand[1][0] in call.tools:
        if not call.tool_results:
            return Say(calls=[errand[1]])
        parts += _tagged("tool_output", call.tool_results[-1]) or call.tool_results[-1:]
    if search := re.search(r"^A search for “(.*)” has already been made:\n((?s:.*))", _this_turn(call), re.M):
        hits = list(_QUOTED_MESSAGE.finditer(search[2]))
        passages = _passages(search[2])[:2]
        if "Nothing matches well" in search[2]:
            hits, passages = [], []
        quotes = _quotes(hits, "", _keywords(search[1]), is_post=False)
        if not hits:  # then the lines are a task's outcome, and that nothing was found
            quotes = [] if passages else quotes[1:]
        parts.append("\n".join([*passages, *quotes]))
    for result in _tagged("task_result", _this_turn(call)):
        title, _, report = result.partition("\n")
        body = report.partition("\nReport:\n")[2] or "- Not finished."
        parts.append(f"**{title.removeprefix('Title: ')}**\n{body}")
    return Say("\n\n".join([*(parts or ["Nothing has been found yet."]), BANNER]))


def _sort(call: ModelCall) -> Say:
    return Say("remark" if _TALK.match(_tagged("request", call.text)[0]) else "answer")


def _summarise(call: ModelCall) -> Say:
    lines = [*_tagged("request", call.text.replace("‹", "<")), *re.findall(r"^- .*", call.text, re.M)]
    return Say("\n".join(dict.fromkeys(lines))[-3000:] or "Nothing of note.")
