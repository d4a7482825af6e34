"""Markdown as a canvas takes it."""

import re
from collections.abc import Collection

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from bot.slack.markup import CODE, PERSON_OR_GROUP, mention
from bot.views.safety import without_pings
from core.tools import ToolError

MOST_CELLS = 300
_LISTS = ("bullet_list", "ordered_list")
_MOST_ROUNDS = 20
_PARSER = MarkdownIt().enable("table")
_MENTION = re.compile(r"!\[\]\([@#]\w+\)")
_PERSON = re.compile(rf"{CODE}|{PERSON_OR_GROUP}|!\[\]\(@(?P<in_canvas>[UWS]\w+)\)", re.DOTALL)


def canvas_mentions(markdown: str) -> set[str]:
    """Of people and channels, as a canvas writes them."""
    return set(_MENTION.findall(markdown))


def with_message_mentions(markdown: str, kept: Collection[str] = ()) -> str:
    """People are mentioned as in a message, so that they can be named. The `kept` get the canvas's form."""

    def rewrite(found: re.Match[str]) -> str:
        id = found["id"] or found["in_canvas"]
        return found["code"] or (own if (own := f"![](@{id})") in kept else mention(id))

    return _PERSON.sub(rewrite, markdown)


def for_a_canvas(markdown: str, kept: Collection[str] = ()) -> str:
    """In a canvas, the syntax of an image is also that of a mention. All but the `kept` become links."""
    # Without a target, as in `vec![1, 2]`, it is neither.
    image = r"!+\[" if "]:" in markdown else r"!+\[(?![^][\\`<\n]*\](?![(\[]))"
    image += "".join(f"(?!{re.escape(each.removeprefix('!['))})" for each in kept)
    lines = re.split(r"\r\n?|\n", re.sub(image, "[", without_pings(markdown)))
    for _ in range(_MOST_ROUNDS):  # mending one level may bare the next
        before = list(lines)
        _mend(SyntaxTreeNode(_PARSER.parse("\n".join(lines))), lines, ())
        if lines == before:
            break
    return "\n".join(lines)


def _mend(node: SyntaxTreeNode, lines: list[str], around: tuple[str, ...]) -> None:
    """Slack refuses deep headings, a list in a quote or in another kind of list, and a quote in a list."""
    rows = range(*node.map) if not node.is_root and node.map else range(0)
    in_lists = [kind for kind in around if kind in _LISTS]
    if node.type == "heading" and len(node.markup) > 3:
        lines[rows[0]] = lines[rows[0]].replace(node.markup, "###", 1)
    elif node.type == "table" and sum(each.type in ("th", "td") for each in node.walk()) > MOST_CELLS:
        raise ToolError(f"markdown: a table in a canvas can have {MOST_CELLS} cells, so it must be split.")
    elif node.type == "blockquote" and (in_lists or any(each.type in _LISTS for each in node.walk())):
        for row in rows:
            lines[row] = re.sub(r"^([\s\d.)*+-]*)> ?", r"\1", lines[row], count=1)
    elif node.type in _LISTS and in_lists and in_lists[-1] != node.type:
        _remark(node, lines, "1." if in_lists[-1] == "ordered_list" else "-")
    else:
        for child in node.children:
            _mend(child, lines, (*around, node.type))


def _remark(inner: SyntaxTreeNode, lines: list[str], mark: str) -> None:
    """Give a list the kind of the one around it. Its items keep any numbers, as text."""
    for item in inner.children:
        assert item.map
        first, end = item.map
        old = item.info + item.markup
        marks = re.split(r"(?<!\S)(?![-+*](?:\s|$)|\d+[.)](?:\s|$))\S", lines[first], maxsplit=1)[0]
        start = marks.rfind(old)
        kept = f" ({item.info})" if item.info else ""
        lines[first] = lines[first][:start] + mark + kept + lines[first][start + len(old) :]
        for row in range(first + 1, end):
            lines[row] = " " * max(len(mark) - len(old), 0) + lines[row]
