"""How the stand-in model reads a request for a watch, a schedule or a fact to remember."""

import re
from datetime import datetime, timedelta

from core.types import Json

_WATCH = re.compile(r"when (?:an? \w+ with (\w+)|.*?) lands in (#[\w-]+), (.+)", re.IGNORECASE)
_REACTION = re.compile(r"when someone adds (:[\w+-]+:) in (#[\w-]+), (.+)", re.IGNORECASE)
_SCHEDULE = re.compile(r"every (week)?day at (\d+), (.+)", re.IGNORECASE)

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
        return "automations", ("create_schedule", {"instruction": found[3], "cron": cron})
    if (found := _LATER.search(request)) and (asked := re.findall(r"^Asked: \w+ (\S+ \S+)", prompt, re.M)):
        count = int(found[1]) if found[1].isdecimal() else _NUMBERS.get(found[1].lower(), 1)
        at = (
            datetime.fromisoformat(asked[-1])
            + timedelta(**{f"{found[2].lower()}s": count})
            + timedelta(minutes=1)
        )
        instruction = _LATER.sub("", request).strip(" ,.")
        return "automations", ("create_schedule", {"instruction": instruction, "at": f"{at:%Y-%m-%dT%H:%M}"})
    if found := re.match(r"remember (?:that )?(.+)", request, re.IGNORECASE):
        return "memory", ("remember", {"fact": found[1]})
    return None
