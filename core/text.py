"""Small text helpers that the engine, the tools and the views share."""

import re
from collections import Counter
from collections.abc import Iterable

from pydantic import ValidationError

# It ends at CJK punctuation too. An apostrophe belongs to it only inside brackets, as in Kibana's links.
URL = re.compile(
    r"https?://(?:[^\s<>\"'`|\\\u3000-\u303f\uff00-\uff20“”’]|'(?=[^\s)]{0,300}\)))+", re.IGNORECASE
)


def clip(text: str, limit: int) -> str:
    """Keep the start and the end of a long text, and say how much is missing."""
    if len(text) <= limit:
        return text
    kept = max(limit - 50, 0)
    head, tail = kept - kept // 4, kept // 4
    return f"{text[:head]}\n[… {len(text) - kept:,} characters cut …]\n{text[len(text) - tail :]}"


def one_line(text: str, limit: int) -> str:
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def storable(text: str) -> str:
    """JSON can hold half an emoji, which UTF-8 cannot."""
    return text.encode(errors="replace").decode()


def as_words(name: str) -> str:
    """Such as "Wiki: add page" for wiki__add_page."""
    return name.replace("__", ": ").replace("_", " ").capitalize()


def as_sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def trim_url(url: str) -> str:
    """Drop the punctuation that a sentence or a Markdown link leaves at the end of a URL."""
    unopened = {")": url.count(")") - url.count("("), "]": url.count("]") - url.count("[")}
    end = len(url)
    while end and (url[end - 1] in ".,;:!?*'" or unopened.get(url[end - 1], 0) > 0):
        end -= 1
        if url[end] in unopened:
            unopened[url[end]] -= 1
    return url[:end]


def urls_in(text: str) -> list[str]:
    return list(dict.fromkeys(trim_url(url) for url in URL.findall(text.replace("](", "] ("))))


def first_repeat(values: Iterable[str]) -> str | None:
    return next((value for value, count in Counter(values).items() if count > 1), None)


def passwords_in(addresses: str) -> list[str]:
    return re.findall(r"://[^/:@\s]*:([^/@\s]+)@", addresses)


def explain(error: ValidationError) -> str:
    """Name each wrong field and what is wrong with it, for a model or a person to act on."""
    faults = []
    for fault in error.errors()[:8]:
        where = ".".join(str(part) for part in fault["loc"])
        what = fault["msg"].removeprefix("Value error, ")
        faults.append(f"{where}: {what}" if where else what)
    return "; ".join(faults)
