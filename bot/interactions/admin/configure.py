"""Subcommands that show or change the policy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.commands.parsing import BadArgument, Call, nearest, parse_limit, quoted
from bot.delivery.private import Declined
from bot.slack.markup import to_plain
from bot.slack.thread import is_dm
from bot.store import policy
from bot.store.policy import DMS, EVERYWHERE, Policy
from bot.turns.models import Models
from bot.views.blocks import short
from bot.views.reports import name_of
from core.store.database import Database

_CLEAR = ("clear", "reset", "none", "remove")


@dataclass(frozen=True)
class Configuration:
    database: Database
    models: Models
    tool_set_ids: Sequence[str]
    when_denied: Sequence[str]

    def _require_prices(self, rules: Policy) -> None:
        """A limit in dollars could not count a model without a price."""
        if any(limit.unit == "dollars" for limit in rules.limits.values()):
            names = list(self.models.names(rules))
            if self.models.fallback:
                names.append(self.models.fallback.name)
            for name in names:
                if not self.models.prices.knows(name):
                    raise Declined(
                        f"I don't know the price of `{short(name, 100)}`, so a limit in dollars would not "
                        "hold. Set SPADEWORK_PRICES, or limit tokens instead. Nothing was changed."
                    )

    async def limit(self, call: Call) -> list[str]:
        replaced: list[str] = []
        if not call.next:
            rules = await policy.load(self.database)
        else:
            call.take_one_of("per", "each")
            word = call.take_one_of("overall", "total", "person", "user", "people", "channel")
            scope = {"total": "overall", "user": "person", "people": "person"}.get(word or "", word)
            target = await call.take_person() or await call.take_channel() or scope
            if not target or not call.next:
                raise BadArgument("Say whose limit it is, and how much.")
            new = None if call.take_one_of("off", *_CLEAR) else parse_limit(call.rest())
            call.finish()

            def edit(rules: Policy) -> None:
                old = rules.limits.pop(target, None)
                replaced[:] = [f"That replaced {old} for {name_of(target)}."] if old and old != new else []
                if new:
                    rules.limits[target] = new
                    self._require_prices(rules)

            rules = await policy.change(
                self.database, call.user, f"limit for {name_of(target)}: {new or 'off'}", edit
            )
        lines = [f"• {name_of(target)}: {amount}" for target, amount in rules.limits.items()]
        heading = "*Daily limits*, which reset at midnight UTC" if lines else "There are no daily limits."
        return [heading, *lines, *replaced]

    async def channels(self, call: Call) -> list[str]:
        effects: Sequence[str] = ()
        if not call.next:
            rules = await policy.load(self.database)
        else:
            verb, places = call.take_one_of("allow", "deny", *_CLEAR), []
            while found := (DMS if call.take_one_of("dm") else await call.take_channel()):
                places.append(DMS if is_dm(found) else found)
                call.take_one_of("and")
            call.finish()
            if not verb or (not places and verb not in _CLEAR):
                raise BadArgument("Say allow, deny or clear, and name the channels.")

            def edit(rules: Policy) -> None:
                was_a_pilot, undoes_a_denial = bool(rules.allowed), set(places) <= set(rules.denied)
                rules.denied = [each for each in rules.denied if places and each not in places]
                if verb == "deny":
                    rules.denied += places
                elif verb == "allow" and (was_a_pilot or not undoes_a_denial):
                    rules.allowed = list(dict.fromkeys([*rules.allowed, *places]))
                elif verb in _CLEAR:
                    rules.allowed = [each for each in rules.allowed if places and each not in places]
                    if places and was_a_pilot and not rules.allowed:
                        raise Declined(
                            "With no allowed channel left I would answer everywhere, so nothing was changed. "
                            "`channels clear` does that; `channels deny` or `pause` turns me off."
                        )

            effects = self.when_denied if verb == "deny" and places != [DMS] else ()
            description = f"channels: {verb} {', '.join(map(name_of, places[:50])) or 'all'}"
            rules = await policy.change(self.database, call.user, description, edit)
        if rules.allowed:
            allowed = [f"• {name_of(each)}" for each in rules.allowed if each not in rules.denied]
            lines = ["I answer only in:", *(allowed or ["• nowhere"])]
        else:
            lines = ["I answer wherever I am invited, and in DMs."]
        if rules.denied:
            denied = [f"• {name_of(each)}" for each in rules.denied]
            lines += ["I neither answer in nor read:", *denied, *effects]
        return lines

    async def tools(self, call: Call) -> list[str]:
        known = {id.lower(): id for id in self.tool_set_ids}
        channel = verb = tool_set = None
        while call.next:  # in any order: "tools off web #ops" and "tools #ops web off" mean the same
            if found := await call.take_place():
                channel = found
            elif not verb and (word := call.take_one_of("on", "off", "enable", "disable", *_CLEAR)):
                verb = {"enable": "on", "disable": "off"}.get(word, word)
            elif not tool_set and call.next.lower() in known:
                tool_set = known[call.take().lower()]
            elif not call.take_one_of("in", "for"):
                raise BadArgument(f"I don't understand {quoted(call.next)}.{nearest(call.next, known)}")
        where = channel or EVERYWHERE
        if not verb and not tool_set:
            rules = await policy.load(self.database)
        elif not verb or not tool_set:
            raise BadArgument(f"Say on, off or clear, and one of: {', '.join(known.values())}.")
        else:

            def edit(rules: Policy) -> None:
                switches = rules.tools.setdefault(where, {})
                switches.pop(tool_set, None)
                if verb in ("on", "off"):
                    switches[tool_set] = verb == "on"

            rules = await policy.change(
                self.database, call.user, f"tools: `{tool_set}` {verb} {name_of(where)}", edit
            )
        return [
            f"*Tool sets:* {', '.join(f'`{id}`' for id in known.values())}. All are on unless switched off; "
            "your own are off in channels shared with another organisation unless switched on there.",
            *(
                f"• {name_of(each)}: `{id}` {'on' if is_on else 'off'}"
                for each, switches in rules.tools.items()
                for id, is_on in switches.items()
            ),
        ]

    async def model(self, call: Call) -> list[str]:
        field = "task_model" if call.take_one_of("task") else "model"
        if not call.next:
            rules = await policy.load(self.database)
        else:
            name = "" if call.take_one_of("default", *_CLEAR) else to_plain(call.take(), {})
            call.finish()
            if name and not re.fullmatch(r"[\w./:@+-]{1,100}", name):
                raise BadArgument(f"{quoted(name)} is not a model's name.")
            name = name and await self._as_the_server_spells_it(name)

            def edit(rules: Policy) -> None:
                setattr(rules, field, name)
                self._require_prices(rules)

            rules = await policy.change(
                self.database, call.user, f"{field.replace('_', ' ')}: `{name or 'default'}`", edit
            )
        planner, worker = self.models.names(rules)
        return [f"Plans and answers: `{short(planner, 100)}`. Tasks: `{short(worker, 100)}`."]

    async def _as_the_server_spells_it(self, name: str) -> str:
        """A typo here would fail every run, so check it where the server lists its models."""
        offered = {each.lower(): each for each in await self.models.without_fallback(name).offered()}
        if offered and name.lower() not in offered:
            raise BadArgument(f"The model server has no {quoted(name)}.{nearest(name, offered)}")
        return offered.get(name.lower(), name)
