"""Finding a section in a canvas's Markdown. Slack edits one block at a time, and finds it by its words."""

from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

from core.text import one_line
from core.tools import ToolError

MOST_BLOCKS = 20  # each takes two calls, of the 50 a minute that Slack allows
_PARSER = MarkdownIt().enable(["table", "strikethrough"])
_NO_HEADING = 7


@dataclass(frozen=True)
class Block:
    """A heading, a paragraph, a list's item, code or a table."""

    markdown: str
    words: str  # without markup
    handle: str = ""  # its longest stretch of plain text; empty if Slack cannot find it by any
    level: int = _NO_HEADING

    @property
    def is_heading(self) -> bool:
        return self.level < _NO_HEADING


def blocks_in(markdown: str) -> list[Block]:
    lines, tokens, blocks, table_ends = markdown.split("\n"), _PARSER.parse(markdown), [], 0
    for before, token in zip([None, *tokens], tokens, strict=False):
        if not token.map or token.map[0] < table_ends:
            continue
        source = "\n".join(lines[slice(*token.map)])
        if token.type == "inline" and before:
            level = int(before.tag[1]) if before.type == "heading_open" else _NO_HEADING
            texts = _texts(token)
            blocks.append(Block(source, "".join(texts), max(texts, key=len, default="").strip(), level))
        elif token.type in ("table_open", "fence", "code_block", "hr", "html_block"):
            blocks.append(Block(source, source))
            table_ends = token.map[1]
    return blocks


def _texts(inline: Token) -> list[str]:
    texts = []
    for each in inline.children or []:
        if each.type in ("text", "code_inline"):
            texts.append(each.content)
        elif each.type.endswith("break"):
            texts.append(" ")
    return texts


def section_named(blocks: list[Block], section: str) -> list[Block]:
    """A heading with all that stands under it, or else the one block that holds these words."""
    wanted = _folded(" ".join(each.words for each in blocks_in(section)) or section)
    found = (
        [at for at, each in enumerate(blocks) if each.is_heading and _folded(each.words) == wanted]
        or [at for at, each in enumerate(blocks) if _folded(each.words) == wanted]
        or [at for at, each in enumerate(blocks) if wanted in _folded(each.words)]
    )
    if len(found) != 1:
        headings = "; ".join(one_line(each.words, 60) for each in blocks if each.is_heading)[:1000]
        problem = "several parts of the canvas have" if found else "no part of the canvas has"
        raise ToolError(f"section: {problem} those words. Its headings are: {headings or 'none'}.")
    first, *later = blocks[found[0] :]
    under = next((count for count, each in enumerate(later) if each.level <= first.level), len(later))
    return [first, *later[:under]] if first.is_heading else [first]


def require_findable(touched: list[Block], blocks: list[Block]) -> None:
    if len(touched) > MOST_BLOCKS:
        raise ToolError(f"section: one edit can change {MOST_BLOCKS} paragraphs, so change it in parts.")
    for block in touched:
        if not _is_findable(block, blocks):
            raise ToolError(
                f"section: Slack gives me no sure way to point at “{one_line(block.markdown, 80)}”, "
                "since it is a table or code, or its words also stand elsewhere. Change that part by hand."
            )


def place_after(section: list[Block], blocks: list[Block]) -> tuple[Block | None, str]:
    """The block and the operation by which Slack can add to a section's end."""
    last = section[-1]
    following = blocks[next(at for at, each in enumerate(blocks) if each is last) + 1 :]
    if _is_findable(last, blocks):
        return last, "insert_after"
    if not following:
        return None, "insert_at_end"
    require_findable(following[:1], blocks)
    return following[0], "insert_before"


def _is_findable(block: Block, blocks: list[Block]) -> bool:
    rivals = [each for each in blocks if each.is_heading or not block.is_heading]
    return bool(block.handle) and sum(_folded(block.handle) in _folded(x.words) for x in rivals) <= 1


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
