"""What a site's robots.txt allows, by RFC 9309. Python's own reader knows no wildcard and no longest rule."""

import re
from contextlib import suppress
from fnmatch import fnmatchcase
from urllib.parse import unquote

from yarl import URL

_AGENT = "spadework"


class Robots:
    def __init__(self, text: str = "") -> None:
        self.sitemaps: list[str] = []
        groups: dict[str, list[tuple[str, str]]] = {}
        agents, has_rules = set[str](), False
        for line in text.splitlines():
            name, _, value = line.partition("#")[0].partition(":")
            name, value = name.strip().lower(), value.strip()
            if name == "sitemap":
                self.sitemaps.append(value)
            elif name == "user-agent":
                agents, has_rules = {value.lower(), *(() if has_rules else agents)}, False
            elif name in ("allow", "disallow", "crawl-delay"):
                has_rules = True
                for agent in agents:
                    groups.setdefault(agent, []).append((name, value))
        self.pause_seconds = 0.0
        self._rules: list[tuple[str, bool]] = []
        for name, value in groups.get(_AGENT) or groups.get("*", []):
            if name == "crawl-delay":
                with suppress(ValueError):
                    self.pause_seconds = float(value)
            elif value:
                self._rules.append((unquote(value), name == "allow"))

    def allows(self, url: URL) -> bool:
        path = unquote(url.raw_path_qs)
        matching = [(len(rule), is_allowed) for rule, is_allowed in self._rules if _matches(path, rule)]
        return max(matching, default=(0, True))[1]


def _matches(path: str, rule: str) -> bool:
    pattern = re.sub(r"[?\[]", r"[\g<0>]", rule)
    return fnmatchcase(path, pattern[:-1] if rule.endswith("$") else f"{pattern}*")
