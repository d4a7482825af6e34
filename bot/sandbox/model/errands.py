"""How the stand-in model reads a request for one change, such as a schedule, a message or a fact."""

import re
from datetime import datetime, timedelta

from core.types import Json

_WATCH = re.compile(r"when (?:an? \w+ with (\w+)|.*?) lands in (#[\w-]+), (.+)", re.IGNORECASE)
_REACTION = re.compile(r"when someone adds (:[\w+-]+:) in (#[\w-]+), (.+)", re.IGNORECASE)
_SCHEDULE = re.compile(r"every (week)?day at (\d+), (.+)", re.IGNORECASE)

_DELIVERY = re.compile(r",? and (?:post|send) it (?:in|to) (#[\w-]+)\W*$", re.IGNORECASE)
_REMINDER = re.compile(r"remind (me|@[\w.-]+) +(?:to )?(.+)", re.IGNORECASE)
_MESSAGE = re.compile(r"(?:dm|message) (@[\w.-]+):? (.+)", re.IGNORECASE)
_PING = re.compile(r"ping (@[\w.-]+) in (#[\w-]+):? (.+)", re.IGNORECASE)
_CANVAS = re.compile(r"add [\"“](.+)[\"”] (?:under (.+) )?(?:to|in) the canvas .*?\b(F\d+)", re.IGNORECASE)

_NUMBERS = {"two": 2, "three": 3, "five": 5, "ten": 10}
_LATER = re.compile(rf"\bin (\d{{1,3}}|an?|one|{'|'.join(_NUMBERS)}) (minute|hour|day)s?\b", re.IGNORECASE)


def errand_in(request: str, prompt: str) -> tuple[str, tuple[str, Json]] | None:
    """The tool set, and the one call that does what is asked."""
    if found := _WATCH.search(request):
        watch = {"channel": found[2], "instruction": found[3], "containing": found[1] or ""}
        return "automations", ("create_watch", watch)
    if found := _REACTION.search(request):
        watch = {"channel": found[2], "instruction": found[3], "reaction": found[1]}
        return "automations", ("create_watch", watch)
    if found := _SCHEDULE.search(request):
        cron = f"0 {found[2]} * * {'1-5' if found[1] else '*'}"
        delivery = {"deliver_to": target[1]} if (target := _DELIVERY.search(request)) else {}
        instruction = _DELIVERY.sub("", found[3])
        return "automations", ("create_schedule", {"instruction": instruction, "cron": cron, **delivery})
    if (found := _LATER.search(request)) and (asked := re.findall(r"^Asked: \w+ (\S+ \S+)", prompt, re.M)):
        count = int(found[1]) if found[1].isdecimal() else _NUMBERS.get(found[1].lower(), 1)
        at = (
            datetime.fromisoformat(asked[-1])
            + timedelta(**{f"{found[2].lower()}s": count})
            + timedelta(minutes=1)
        )
        instruction = _LATER.sub("", request).strip(" ,.")
        schedule = {"instruction": instruction, "at": f"{at:%Y-%m-%dT%H:%M}"}
        if reminder := _REMINDER.match(instruction):
            asker = re.findall(r"^Asker: .* \((\w+)\), time zone", prompt, re.M)[-1]
            who = f"<@{asker}>" if reminder[1].lower() == "me" else reminder[1]
            schedule |= {"instruction": reminder[2], "deliver_to": who}
        return "automations", ("create_schedule", schedule)
    if found := _MESSAGE.match(request):
        return "slack_write", ("post_message", {"channel": found[1], "text": found[2]})
    if found := _PING.match(request):
        return "slack_write", ("post_message", {"channel": found[2], "text": f"{found[1]} {found[3]}"})
    if found := _CANVAS.match(request):
        edit = {"canvas": found[3], "action": "add", "section": found[2] or "", "markdown": found[1]}
        return "slack_write", ("edit_canvas", edit)
    if found := re.match(r"remember (?:that )?(.+)", request, re.IGNORECASE):
        return "memory", ("remember", {"fact": found[1]})
    return None
