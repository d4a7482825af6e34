"""What Slack takes as a canvas, and its sections: each heading, paragraph and list item is one."""

from dataclasses import dataclass

from markdown_it import MarkdownIt

from bot.sandbox.slack.block_rules import Refusal
from bot.sandbox.slack.workspace import File
from core.types import Json

_NESTED = ("ul", "ol", "blockquote")  # each may stand only inside its own kind


@dataclass(frozen=True)
class Section:
    id: str
    tag: str
    text: str
    lines: tuple[int, int]


def check_markdown(markdown: str, error: str) -> None:
    around: list[str] = []
    for token in MarkdownIt().parse(markdown):
        is_misplaced = token.nesting > 0 and token.tag in _NESTED and set(around) - {token.tag}
        if token.tag in ("h4", "h5", "h6") or is_misplaced:
            refusal = Refusal(error)
            refusal.body["detail"] = f"Unsupported block ({token.tag})"
            raise refusal
        if token.tag in _NESTED:
            around = [*around, token.tag] if token.nesting > 0 else around[:-1]


def sections_of(canvas: File) -> list[Section]:
    """People report that an id does not outlast an edit, so here none does."""
    tokens = MarkdownIt().parse(canvas.markdown)
    return [
        Section(
            f"temp:C:{canvas.info['updated']}x{at}",
            tokens[at - 1].tag,
            "".join(child.content for child in token.children or []),
            (token.map[0], token.map[1]),
        )
        for at, token in enumerate(tokens)
        if token.type == "inline" and token.map
    ]


def look_up(canvas: File, criteria: Json) -> list[Json]:
    kinds = criteria.get("section_types") or []
    tags = [*kinds, "h1", "h2", "h3"] if "any_header" in kinds else kinds
    return [
        {"id": each.id}
        for each in sections_of(canvas)
        if criteria.get("contains_text", "") in each.text and (not tags or each.tag in tags)
    ]


def edit(canvas: File, change: Json) -> None:
    lines, operation = canvas.markdown.split("\n"), change["operation"]
    new = "" if operation == "delete" else change["document_content"]["markdown"]
    check_markdown(new, "canvas_editing_failed")
    start, end = (0, len(lines)) if operation == "replace" else (len(lines), len(lines))
    if "section_id" in change or operation in ("insert_after", "insert_before", "delete"):
        spans = {each.id: each.lines for each in sections_of(canvas)}
        if change["section_id"] not in spans:
            raise Refusal("canvas_editing_failed")
        start, end = spans[change["section_id"]]
    start, end = {"insert_after": (end, end), "insert_before": (start, start)}.get(operation, (start, end))
    lines[start:end] = ["", new, ""] if new else []
    canvas.write_canvas("\n".join(lines))
