"""Markdown from a model stays text: it pings nobody, and only links that we know of are live."""

import re
from collections.abc import Collection

from markdown_it import MarkdownIt

from core.text import URL, trim_url, urls_in

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
MARKDOWN.validateLink = lambda url: True  # type: ignore[method-assign]  # we want to see every link
_BREAK = "\u200b"
_BROADCAST = "here|channel|everyone|group|subteam|date"
_ENDINGS = "com|net|org|io|dev|app|co|ai|me|info|biz|xyz|site|link|top|cloud|us|uk|de|ru|cn|example"
_HOST = r"(?<![\w./-])(?:[\w-]{1,63}\.){1,10}"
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
    markdown = re.sub(r"<(?:!(here|channel|everyone)|@([UW]\w+))(?:\|[^<>]*)?>", rf"@{_BREAK}\1\2", markdown)
    lines = re.sub(r"\r\n?", "\n", markdown).split("\n")
    fences = [token.map for token in MARKDOWN.parse("\n".join(lines)) if token.type == "fence" and token.map]
    parts, position = [], 0
    for start, end in [*fences, [len(lines), len(lines)]]:
        if start > position:
            parts.append(_safe_prose("\n".join(lines[position:start]), links))
        parts += lines[start:end]
        position = end
    return _without_pings("\n".join(parts))


def _safe_prose(text: str, links: Collection[str]) -> str:
    def rewrite(match: re.Match[str]) -> str:
        if match["escaped"] or match["code"]:
            return match[0]
        if match["handle"]:
            return f"@{_BREAK}"
        if match["definition"]:
            return match[0] if match["defined"] in links else match["definition"]
        if bare := match["url"] or match["domain"]:
            url = trim_url(bare)
            return (url if url in links else _dead(url)) + bare[len(url) :]
        target = match["angled"] or match["target"]
        label = match["label"] or match["caption"] or ""
        if target in links:
            return f"[{target if label in ('', target) else _safe_prose(label, ())}]({target})"
        shown = "" if label == target else _safe_prose(label, ())
        return f"{shown} ({_dead(target)})" if shown and target else shown or _dead(target)

    return _INLINE.sub(rewrite, text)


def _dead(url: str) -> str:
    """Readable, but not clickable."""
    host, slash, path = url.split("://", 1)[-1].replace("`", "").partition("/")
    if not slash and "://" not in url and "?" not in host:
        return f"`{host}`" if host else ""
    return f"`{host.replace('.', '[.]')}{slash}{path.replace('://', '[://]')}`"


def _without_pings(text: str) -> str:
    text = re.sub(rf"<(?=!(?:{_BROADCAST})|@[UW])", "‹", text, flags=re.IGNORECASE)
    return re.sub(r"(?<!\w)@(?=(?:here|channel|everyone)\b)", f"@{_BREAK}", text, flags=re.IGNORECASE)


def defuse(text: str) -> str:
    """Cruder than `make_safe`, but it needs no context: it works word by word, and kills every link."""
    text = re.sub(
        _DOMAIN, lambda found: found[0].replace(".", "․"), text.replace("://", ":∕∕"), flags=re.IGNORECASE
    )
    text = re.sub(r"<(?=\S)", "‹", text).replace("](", "］(").replace("]:", "］:")
    return re.sub(r"(?<!\w)@(?=\w)", "＠", text)


def seal(part: str, links: Collection[str]) -> str:
    """The last check on a message: parse it as Slack would, and defuse it if any strange link is left."""
    allowed = None
    for block in MARKDOWN.parse(part):
        inside_link = False
        for token in block.children or []:
            if token.type in ("link_open", "image"):
                allowed = allowed or {MARKDOWN.normalizeLink(url) for url in links}
                if token.attrs.get("href", token.attrs.get("src")) not in allowed:
                    return defuse(part)
            inside_link = token.type == "link_open" or (inside_link and token.type != "link_close")
            if (
                token.type == "text"
                and not inside_link
                and any(url not in links for url in urls_in(token.content))
            ):
                return defuse(part)
    return part


def preview(markdown: str, limit: int) -> str:
    """The words alone, for a notification or a card."""
    words = []
    for block in MARKDOWN.parse(markdown[: limit * 10]):
        texts = [
            t.content if t.type in ("text", "code_inline") else " " * t.type.endswith("break")
            for t in block.children or []
        ]
        words.append("".join(texts) or block.content * (block.type == "fence"))
    return defuse(URL.sub("", " ".join(words)))
