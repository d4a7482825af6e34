"""Short names for links, such as m4821937. A model reads and writes these, and code puts the links back.

A name is worked out from its link, so it is the same everywhere and needs no storage. It leads back only to a
link that the conversation has been given, which is why a made-up one leads nowhere.
"""

import re
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from urllib.parse import unquote

from core.text import urls_in

# The start of an address for something that can be cited, but that nobody can open in a browser.
UNLINKED = "source:"
# In a tool result, a message or a passage starts with its name and goes on in indented lines.
NAMED_BLOCK = re.compile(r"^\[(m\d{7})\] .*(?:\n    .*)*", re.MULTILINE)
_NAME = re.compile(r"\bm\d{7}\b")
# Code, which is left alone; then [words](m1) or [words][m1]; then [m1] or [m1, m2]; then m1 anywhere.
_CITATION = re.compile(
    r"(?P<code>```.*?```|`[^`\n]*`)"
    r"|\[(?!m\d+\])(?P<words>[^\[\]\n]{1,300})\](?:\(\[?(?P<target>m\d{1,9})\]?\)|\[(?P<label>m\d{1,9})\])"
    r"|(?P<space> ?)\[(?P<names>m\d{1,9}(?:[,;] ?m\d{1,9})*)\](?:\(m\d{1,9}\)|(?!\())"
    r"|(?<![\w/=.#-])(?P<bare>m\d{7})(?![\w/-]|\]\()",
    re.DOTALL,
)


@lru_cache(maxsize=20_000)
def name_of(url: str) -> str:
    return f"m{zlib.crc32(_bare(url).encode(errors='replace')) % 10_000_000:07d}"


def _bare(url: str) -> str:
    """The same message may be linked with or without a query."""
    return re.sub(r"(/p\d{16})\?.*", r"\1", url)


def by_name(links: Iterable[str]) -> dict[str, str]:
    """A name that two links happen to share is left out: no link is better than a wrong one."""
    found: dict[str, str] = {}
    shared = set()
    for url in sorted(links, key=len):
        if _bare(found.get(name := name_of(url), url)) != _bare(url):
            shared.add(name)
        found[name] = url
    return {name: url for name, url in found.items() if name not in shared}


def names_in(text: str) -> list[str]:
    return list(dict.fromkeys(_NAME.findall(text)))


def mentioned_in(text: str, links: Iterable[str]) -> list[str]:
    """Those of the links that the text gives, whole or by name."""
    # Where no space follows a link, as in Japanese, its bracket ends it.
    urls, names = {*urls_in(text), *re.findall(r"\]\((\S+?)\)", text)}, set(names_in(text))
    return [url for url in links if url in urls or name_of(url) in names]


def with_links(
    text: str, links: Iterable[str], labels: Mapping[str, str], *, keep_unknown: bool = False
) -> str:
    """Markdown in which each citation is a link. One that leads nowhere is dropped."""
    if not re.search(r"\bm\d", text):
        return text
    urls = by_name(links)

    def link(found: re.Match[str]) -> str:
        if found["code"]:
            return found[0]
        names = re.findall(r"m\d+", found["target"] or found["label"] or found["names"] or found["bare"])
        known = [urls[name] for name in names if name in urls]
        if not known and (keep_unknown or found["bare"]):
            return found[0]
        if found["words"] and not (known and known[0].startswith(UNLINKED)):
            return f"[{found['words']}]({known[0]})" if known else found["words"]
        cited = [_labelled(url, labels) for url in known]
        if found["bare"]:
            return cited[0]
        return f"{found['words'] or ''} ({'; '.join(cited)})" if cited else ""

    return _CITATION.sub(link, text)


def _labelled(url: str, labels: Mapping[str, str]) -> str:
    if url.startswith(UNLINKED):
        return re.sub(r"[][]", "", labels.get(url) or unquote(url.removeprefix(UNLINKED)))
    return f"[{re.sub(r'[][]', '', labels.get(url, 'source'))}]({url})"


def cited_in(text: str, links: Iterable[str]) -> list[str]:
    """Like `mentioned_in`, in the text's order."""
    return sorted(mentioned_in(text, links), key=lambda url: max(text.find(url), text.find(name_of(url))))


def without_citations(text: str) -> str:
    return with_links(text, (), {})
