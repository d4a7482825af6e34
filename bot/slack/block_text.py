"""Block Kit as lines of Slack's markup. A kind of block that is not known here still gives up its words."""

import re
from collections.abc import Iterator
from typing import Any

from bot.slack.markup import escape
from core.types import Json

_TEXT_FIELDS = {
    *("text", "title", "subtitle", "label", "name", "caption", "description", "details", "output", "status"),
    *("alt_text", "author_name", "provider_name", "initial_value", "initial_date", "initial_time"),
    *("url", "title_url", "image_url", "video_url"),
}
_UNSEEN = {
    *("confirm", "option_groups", "placeholder", "style", "icon", "slack_icon", "slack_file", "workflow"),
    *("column_settings", "dispatch_action_config", "filter", "positive_button", "negative_button"),
}
_REFERENCE_OR_BAR = re.compile(r"(<[^<>]*>)|\|")
_MENUS = ("select", "overflow")  # their options show only when opened


def block_lines(root: Any) -> list[str]:
    lines: list[str] = []
    pending = [root]  # a stack, so that depth costs no recursion
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            lines.append(node)
        elif isinstance(node, list):
            pending += reversed(node)
        elif isinstance(node, dict):
            pending += reversed(_expand(node))
    return lines


def _expand(node: Json) -> list[Any]:
    """The node's lines, and the nodes inside it, in reading order."""
    match node.get("type"):
        case "rich_text_section":
            return [_paragraph(node)]
        case "rich_text_quote":
            return [f"&gt; {line}" for line in _paragraph(node).split("\n")]
        case "rich_text_preformatted":
            return [f"```\n{_paragraph(node)}\n```"]
        case "rich_text_list":
            return list(_list_items(node))
        case "table" | "data_table":
            return [node.get("caption"), *map(_table_row, node.get("rows") or [])]
        case "data_visualization":
            return [f"Chart: {node.get('title') or 'untitled'}", *_chart(node.get("chart") or {})]
        case "raw_text" | "raw_number" | "markdown":
            return [escape(str(node.get("text") or node.get("value", "")))]
        case "checkboxes" | "radio_buttons":
            chosen = [each.get("value") for each in node.get("initial_options") or []]
            chosen.append((node.get("initial_option") or {}).get("value"))
            return [
                f"[{'x' if option.get('value') in chosen else ' '}] {_in_one_line(option)}"
                for option in node.get("options") or []
            ]
        case "button":
            return [f"[button: {_in_one_line([node.get('text'), node.get('url')])}]"]
    return list(_fields(node))


def _fields(node: Json) -> Iterator[Any]:
    for name, value in node.items():
        if name in _UNSEEN or (name == "options" and str(node.get("type")).endswith(_MENUS)):
            continue
        if isinstance(value, dict | list):
            yield value
        elif name in _TEXT_FIELDS and value is not None:
            yield str(value)


def _in_one_line(node: Any) -> str:
    return " ".join(" ".join(block_lines(node)).split())


def _table_row(cells: list[Any]) -> str:
    """An empty cell arrives as null or without text, and must keep its column."""
    texts = (_REFERENCE_OR_BAR.sub(lambda found: found[1] or r"\|", _in_one_line(cell)) for cell in cells)
    return f"| {' | '.join(texts)} |"


def _list_items(node: Json) -> Iterator[Any]:
    indent = "  " * min(node.get("indent") or 0, 8)
    for number, item in enumerate(node.get("elements") or [], 1 + (node.get("offset") or 0)):
        if item.get("type") != "rich_text_section":
            yield item
        else:
            yield f"{indent}{f'{number}.' if node.get('style') == 'ordered' else '•'} {_paragraph(item)}"


def _chart(chart: Json) -> Iterator[str]:
    axes = chart.get("axis_config") or {}
    if axes.get("x_label") or axes.get("y_label"):
        yield f"{axes.get('y_label') or 'Value'} by {axes.get('x_label') or 'category'}"
    for series in chart.get("series") or [{"name": "Segments", "data": chart.get("segments")}]:
        points = (f"{point.get('label')} = {point.get('value')}" for point in series.get("data") or [])
        yield escape(f"{series.get('name')}: {', '.join(points)}")


def _paragraph(node: Json) -> str:
    return "".join(map(_inline, node.get("elements") or []))


def _inline(element: Json) -> str:
    words = escape(str(element.get("text") or element.get("label") or element.get("fallback") or ""))
    match element:
        case {"user_id": id}:
            return f"<@{id}>"
        case {"type": "channel", "channel_id": id}:
            return f"<#{id}>"
        case {"usergroup_id": id}:
            return f"<!subteam^{id}>"
        case {"type": "emoji", "name": name}:
            return f":{name}:"
        case {"type": "broadcast", "range": whom}:
            return f"@{whom}"
        case {"file_id": id}:
            return f"[file {id}: {words or element.get('type')}, linked]"
        case {"url": str(url)}:
            return f"<{escape(url)}|{words}>"
        case {"style": {"strike": True}}:
            return f"~{words}~"
        case {"style": {"code": True}}:
            return f"`{words}`"
    return words or str(element.get("value") or element.get("salesforce_field_label") or "")
