"""Splitting Markdown into messages, at block boundaries, with code fences and tables kept well formed."""

import re
from collections.abc import Iterator
from itertools import pairwise

from markdown_it.token import Token

from bot.views.safety import MARKDOWN

# Slack takes 12,000 characters of Markdown, but 10,000 in a table and about 13,200 with our footer.
MESSAGE_CHARACTERS = 9000
# Slack expands headings, rules and tables into blocks of their own, and allows 50.
MESSAGE_BLOCKS = 40
TABLE_ROWS = 99
_WORD = re.compile(r"(?:\[[^\[\]\n]{0,300}\]\(\S+\)|\S)+\s*|\s+")


def split_markdown(markdown: str, limit: int = MESSAGE_CHARACTERS) -> list[str]:
    lines = markdown.split("\n")
    tokens = MARKDOWN.parse(markdown)
    blocks = [token for token in tokens if token.level == 0 and token.map]
    fences = {token.map[0]: token for token in tokens if token.type == "fence" and token.map}
    # A block runs up to the next one, so that nothing between them (a link definition) is dropped.
    starts = [0, *(block.map[0] for block in blocks[1:] if block.map), len(lines)]
    messages: list[str] = []
    count = 0
    for index, (start, end) in enumerate(pairwise(starts)):
        pieces = _pieces(blocks[index] if blocks else None, lines, start, end, fences, limit)
        for number, piece in enumerate(filter(str.strip, pieces)):
            if (
                messages
                and not number
                and count < MESSAGE_BLOCKS
                and len(messages[-1]) + len(piece) + 2 <= limit
            ):
                messages[-1] += f"\n\n{piece}"
                count += 1
            else:
                messages.append(piece)
                count = 1
    return messages


def _pieces(
    block: Token | None, lines: list[str], start: int, end: int, fences: dict[int, Token], limit: int
) -> list[str]:
    text = "\n".join(lines[start:end]).strip("\n")
    is_table = block is not None and block.type == "table_open"
    if len(text) <= limit and not (is_table and text.count("\n") > TABLE_ROWS + 1):
        return [text]
    if is_table:
        rows = text.split("\n")
        header = "\n".join(rows[:2])
        if len(header) < limit // 2:
            groups = ("\n".join(rows[at : at + TABLE_ROWS]) for at in range(2, len(rows), TABLE_ROWS))
            return [
                f"{header}\n{part}"
                for group in groups
                for part in _pack(group.split("\n"), limit - len(header) - 1)
            ]
    return _pack(list(_units(lines, start, end, fences, limit)), limit)


def _units(lines: list[str], start: int, end: int, fences: dict[int, Token], limit: int) -> Iterator[str]:
    """Lines, except that a fence is one unit, or several fences if it is too long."""
    while start < end:
        fence = fences.get(start)
        stop = fence.map[1] if fence and fence.map else start + 1
        text = "\n".join(lines[start:stop])
        if fence and len(text) > limit and len(fence.markup) < limit // 8:
            opening, closing = f"{fence.markup}{fence.info[:20]}\n", f"\n{fence.markup}"
            code = fence.content.removesuffix("\n").split("\n")
            yield from (opening + part + closing for part in _pack(code, limit - len(opening + closing)))
        else:
            yield text
        start = stop


def _pack(units: list[str], limit: int) -> list[str]:
    packed: list[str] = []
    for unit in units:
        if packed and len(packed[-1]) + len(unit) < limit:
            packed[-1] += f"\n{unit}"
        else:
            packed += [unit] if len(unit) <= limit else _cut(unit, limit)
    return packed


def _cut(line: str, limit: int) -> list[str]:
    """Between words and outside links, where there is such a place."""
    parts = [""]
    for word in _WORD.findall(line):
        if len(parts[-1]) + len(word) <= limit:
            parts[-1] += word
        else:
            parts += [word[at : at + limit] for at in range(0, len(word), limit)]
    return list(filter(None, parts))
