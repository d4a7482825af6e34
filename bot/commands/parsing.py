"""Reading a command's arguments as people really type them."""

import difflib
import re
from collections.abc import Collection
from dataclasses import dataclass

from bot.delivery.private import Declined
from bot.slack.directory import Directory
from bot.slack.markup import unescape
from bot.store.policy import EVERYWHERE, Limit
from bot.views.blocks import short

_WORD = re.compile(r"<[^<>]*>|(?:&\w+;|[^\s<,;])+")
_DECORATION = "\"'“”‘’„«»`*"
_AMOUNT = re.compile(
    r"(\$|usd)?(\d{1,3}(?:[, _]\d{3})+|(?:\d*\.)?\d+)(k|m|b|thousand|million)?(\$|usd|dollars?|tokens?)?"
)
_LARGEST_AMOUNT = 10**15
_MULTIPLIERS = {None: 1, "k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6, "b": 1e9}


class BadArgument(Exception):
    """Shown with the command's usage line."""


@dataclass
class Call:
    """One use of the command. Arguments are taken from the front of `text`, which is in Slack's markup."""

    directory: Directory
    user: str
    channel: str
    text: str
    trigger_id: str = ""
    response_url: str = ""
    is_admin: bool = False

    @property
    def next(self) -> str:
        found = _WORD.search(self.text)
        return found[0].strip(_DECORATION) if found else ""

    def take(self) -> str:
        word, self.text = self.next, _WORD.sub("", self.text, count=1).lstrip(",;").strip()
        return word

    def take_one_of(self, *words: str) -> str | None:
        """Singular or plural, in any letter case."""
        match = next((word for word in words if self.next.lower() in (word, f"{word}s")), None)
        if match:
            self.take()
        return match

    def rest(self) -> str:
        """Free text, without the quotes that may surround it."""
        text, self.text = self.text.strip(), ""
        is_quoted = len(text) > 1 and text[0] in "\"'“‘„«" and text[-1] in "\"'”’“»"
        return text[1:-1].strip() if is_quoted and not re.search('["“”]', text[1:-1]) else text

    def finish(self) -> None:
        if self.text.strip(_DECORATION + " ,;."):
            raise BadArgument(f"I don't understand {quoted(self.text)}.")

    async def take_person(self) -> str | None:
        if found := re.fullmatch(r"<@(\w+)(?:\|.*)?>|([UW](?=.*\d)[A-Z0-9]{4,})", self.next):
            self.take()
            return found[1] or found[2]
        if not self.next.startswith("@"):
            return None
        found_by_name = await self.directory.roster.find(name := self.take())
        if not found_by_name.is_complete:
            problem = "I am still reading the list of people, so I can't look up"
        elif not found_by_name.are_exact:
            problem = "Nobody matches"
        elif len(found_by_name.people) > 1:
            problem = "Several people match"
        else:
            return found_by_name.people[0].id
        raise BadArgument(f"{problem} {quoted(name)}. Pick from Slack's list.")

    async def take_people_and_groups(self) -> list[str]:
        """Each in the markup that notifies it."""
        found = []
        while True:
            self.take_one_of("and")
            if group := re.fullmatch(r"<!subteam\^(\w+)(?:\|.*)?>", self.next):
                self.take()
                found.append(f"<!subteam^{group[1]}>")
            elif id := await self._take_group_by_handle():
                found.append(f"<!subteam^{id}>")
            elif person := await self.take_person():
                found.append(f"<@{person}>")
            else:
                return list(dict.fromkeys(found))

    async def _take_group_by_handle(self) -> str | None:
        groups = await self.directory.groups() if self.next.startswith("@") else {}
        id = next((id for id, handle in groups.items() if f"@{handle}" == self.next.lower()), None)
        if id:
            self.take()
        return id

    async def take_channel(self) -> str | None:
        if self.take_one_of("here"):
            return self.channel
        if found := re.fullmatch(r"<#(\w+)(?:\|.*)?>|([CG](?=.*\d)[A-Z0-9]{4,})", self.next):
            self.take()
            return found[1] or found[2]
        if not self.next.startswith("#"):
            return None
        channel = await self.directory.channel_named(name := self.take())
        if channel is None:
            raise BadArgument(f"I can't find {quoted(name)}. If it is private, add me to it first.")
        return channel.id

    async def take_place(self) -> str | None:
        return EVERYWHERE if self.take_one_of("everywhere") else await self.take_channel()

    def take_page(self) -> int:
        """The last argument, if there is one."""
        self.take_one_of("page")
        page = int(self.take()) if re.fullmatch(r"[1-9]\d{0,5}", self.next) else 1
        self.finish()
        return page

    def take_run_id(self) -> str:
        self.take_one_of("run")
        if not re.fullmatch(r"[0-9a-f]{12}", run_id := self.take().lower().rstrip(".")):
            raise BadArgument("Give a run's id, as shown on its card or by `/spadework runs`.")
        self.finish()
        return run_id


def quoted(markup: str) -> str:
    return f"“{short(unescape(markup), 60)}”"


def nearest(word: str, choices: Collection[str]) -> str:
    close = difflib.get_close_matches(word.lower()[:50], choices, n=1, cutoff=0.5)
    return f" Did you mean `{close[0]}`?" if close else ""


def parse_limit(text: str) -> Limit:
    # A space between digits stays, and is then allowed only before a group of three.
    compact = re.sub(r"(?<!\d) | (?!\d)", "", " ".join(text.lower().split()))
    compact = re.sub(r"(/|per|a)day$|daily$", "", compact).strip(_DECORATION)
    found = _AMOUNT.fullmatch(compact)
    if not found or (found[1] and (found[4] or "").startswith("token")):
        raise BadArgument(f"I can't read {quoted(text)} as an amount. Write `$5` or `50k`.")
    currency, digits, multiplier, unit = found.groups()
    amount = float(re.sub(r"[, _]", "", digits)) * _MULTIPLIERS[multiplier]
    if amount > _LARGEST_AMOUNT:
        raise BadArgument(f"A limit can be at most {_LARGEST_AMOUNT:,}.")
    if not multiplier and (
        re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits) or ("." in digits and "token" in compact)
    ):
        raise BadArgument(f"In {quoted(text)}, is the dot a decimal point? Write it like `50k` or `$2.50`.")
    if currency or (unit and not unit.startswith("token")):
        return Limit(unit="dollars", amount=amount)
    if not unit and not multiplier and amount and (amount < 1000 or "." in digits):
        raise Declined(
            f"Is {quoted(text)} dollars or tokens? Write `${digits}` or `{digits} tokens`. "
            "Nothing was changed."
        )
    return Limit(unit="tokens", amount=round(amount))
