"""Markdown from a model stays text: it pings nobody, and only links that we know of are live."""

import re
from collections.abc import Collection

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.references import without_citations
from core.text import URL, trim_url

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
MARKDOWN.validateLink = lambda url: True  # type: ignore[method-assign]  # we want to see every link
_BREAK = "\u200b"
_BROADCAST = "here|channel|everyone|group|subteam|date"
_PING = re.compile(r"<(?:!(here|channel|everyone)|@([UW]\w+))(?:\|[^<>]*)?>")
_ENDINGS = "com|net|org|dev|app|info|biz|xyz|site|link|top|cloud|online|example|[a-z]{2}"
_HOST = r"(?<![\w./@-])(?:[\w-]{1,63}\.){1,10}"
_DOMAIN = rf"{_HOST}(?:[a-z]{{2,24}}[/?][^\s<>`|]+|(?:{_ENDINGS})\b(?![.-]\w))|\bwww\.[^\s<>`|]+"
_INLINE = re.compile(
    r"(?P<escaped>\\[`\\])"
    r"|(?P<code>(?<!`)(?P<ticks>`{1,10})(?!`)[^\n]{1,2000}?(?<!`)(?P=ticks)(?!`))"
    r"|!?\[(?P<label>(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,500})\]"
    r"\(\s*<?(?P<target>(?:[^\s()<>]|\([^\s()]{0,200}\)){0,2000})>?(?:\s+\"[^\"]{0,200}\")?\s*\)"
    r"|<(?P<angled>[a-z][\w+.-]{1,20}:[^\s<>|]{1,2000})(?:\|(?P<caption>[^<>]{0,500}))?>"
    r"|^(?P<definition> {0,3}\[[^\]\n]{1,200}\]):(?=\s*(?P<defined>\S+))"
    rf"|(?P<url>{URL.pattern})"
    rf"|(?P<domain>{_DOMAIN})"
    r"|(?P<handle>(?<![\w/])@(?=\w))",
    re.IGNORECASE | re.MULTILINE,
)


def make_safe(markdown: str, links: Collection[str]) -> str:
    """Code is left as it is, apart from pings, so that commands can be copied."""
    markdown = _PING.sub(rf"@{_BREAK}\1\2", markdown)
    lines = re.sub(r"\r\n?", "\n", markdown).split("\n")
    code = [(token.map, token) for token in MARKDOWN.parse("\n".join(lines)) if token.map and _is_code(token)]
    parts, position = [], 0
    for (start, end), token in code:
        if start > position:
            parts.append(_safe_prose("\n".join(lines[position:start]), links))
        # Slack may not know code that is only indented, so it gets a fence.
        parts += lines[start:end] if token.type == "fence" else [f"```\n{token.content}```"]
        position = end
    if position < len(lines):
        parts.append(_safe_prose("\n".join(lines[position:]), links))
    return _break_pings("\n".join(parts))


def _is_code(token: Token) -> bool:
    return token.type == "fence" or (
        token.type == "code_block" and not token.level and "```" not in token.content
    )


def _safe_prose(text: str, links: Collection[str]) -> str:
    def rewrite(match: re.Match[str]) -> str:
        if match["escaped"] or match["code"]:
            return match[0]
        if match["handle"]:
            return f"@{_BREAK}"
        if match["definition"]:
            if match["defined"] in links:
                return match[0]
            return "\\" + _safe_prose(match["definition"].lstrip(), ()) + ":"
        if bare := match["url"] or match["domain"]:
            url = trim_url(bare)
            return (f"<{url}>" if url in links else _dead(url)) + bare[len(url) :]
        target = match["angled"] or match["target"]
        label = match["label"] or match["caption"] or ""
        if target in links:
            return f"[{target if label in ('', target) else _safe_prose(label, ())}]({target})"
        if re.fullmatch(r"\w*", target):  # not an address, but something like handlers[name](event)
            return f"\\[{_safe_prose(label, ())}]({target})"
        shown = "" if label == target else _safe_prose(label, ())
        return f"{shown} ({_dead(target)})" if shown and target else shown or _dead(target)

    return _INLINE.sub(rewrite, text)


def _dead(url: str) -> str:
    """Readable, but not clickable."""
    scheme, rest = "", url.replace("`", "")
    if url.count("://") == 1:
        scheme, _, rest = rest.rpartition("://")
    host, slash, path = rest.partition("/")
    if scheme or "://" in path or re.search(r"[?=]", rest):
        host = host.replace(".", "[.]")
    return f"`{host}{slash}{path}`".replace("://", "[://]")


def _break_pings(text: str) -> str:
    text = re.sub(rf"<(?=!(?:{_BROADCAST})|@[UW])", "‹", text, flags=re.IGNORECASE)
    return re.sub(r"(?<!\w)@(?=(?:here|channel|everyone)\b)", f"@{_BREAK}", text, flags=re.IGNORECASE)


def without_pings(text: str) -> str:
    """For text that a person has approved. Nothing else is changed, and nothing invisible is added."""
    text = _PING.sub(r"＠\1\2", text)
    return _break_pings(text).replace(f"@{_BREAK}", "＠")


def defuse(text: str) -> str:
    """Cruder than `make_safe`, but it needs no context: it works word by word, and kills every link."""
    text = re.sub(
        _DOMAIN, lambda found: found[0].replace(".", "․"), text.replace("://", ":∕∕"), flags=re.IGNORECASE
    )
    text = re.sub(r"<(?=\S)", "‹", text).replace("](", "］(").replace("]:", "］:")
    return re.sub(r"(?<!\w)@(?=\w)", "＠", text)


def seal(part: str, links: Collection[str]) -> str:
    """The last check on a message: parse it as Slack would, and defuse any block with a strange link left."""
    lines = part.split("\n")
    if not (suspects := _lines_with_strange_links(part, links)):
        return part
    part = "\n".join(defuse(line) if number in suspects else line for number, line in enumerate(lines))
    return defuse(part) if _lines_with_strange_links(part, links) else part


def _lines_with_strange_links(part: str, links: Collection[str]) -> set[int]:
    allowed: set[str] = set()
    suspects: set[int] = set()
    for block in MARKDOWN.parse(part):
        inside_link = False
        for token in block.children or []:
            inside_link = token.type == "link_open" or (inside_link and token.type != "link_close")
            if token.type in ("link_open", "image"):
                allowed = allowed or {MARKDOWN.normalizeLink(url) for url in links}
                is_strange = token.attrs.get("href", token.attrs.get("src")) not in allowed
            else:
                is_prose = token.type == "text" and not inside_link
                is_strange = is_prose and bool(
                    re.search(f"{URL.pattern}|{_DOMAIN}", token.content, re.IGNORECASE)
                )
            if is_strange:
                suspects.update(range(*block.map or [part.count("\n") + 1]))
    return suspects


def preview(markdown: str, limit: int) -> str:
    """The words alone, for a notification or a card."""
    words = []
    for block in MARKDOWN.parse(without_citations(markdown[: limit * 10])):
        text = block.content if block.type == "fence" else ""
        for token in block.children or []:
            if token.type in ("text", "code_inline"):
                text += token.content
            elif token.type.endswith("break"):
                text += " "
        words.append(text)
    return defuse(URL.sub("", " ".join(words)))
