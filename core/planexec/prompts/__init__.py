"""The prompts, one template file each. A missing variable is an error."""

import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

_TAG_NAMES = (
    "tool_output|task_result|task|request|background|situation|correction|answers|answer_given|mail|"
    "summary_so_far|transcript|side_question|team_notes|guide"
)
_TAG_AHEAD = rf"(?=\s*/?\s*({_TAG_NAMES})(?![\w.:-]))"
_OUR_TAGS = re.compile(f"<{_TAG_AHEAD}", re.IGNORECASE)
_DISARMED_TAGS = re.compile(f"‹{_TAG_AHEAD}", re.IGNORECASE)
# Only the names that ordinary XML would not have, so that quoted XML survives.
_IMITATED_TAGS = re.compile(
    r"</?(tool_output|task_result|answer_given|side_question|summary_so_far)\b[^<>]{0,100}>\n?"
    r"|\A\s*<answer>|</answer>\s*\Z"
)


def _as_data(text: str) -> str:
    """Keep quoted text from closing the tag around it, or opening one of ours."""
    return _OUR_TAGS.sub("‹", text)


_templates = Environment(
    loader=PackageLoader("core.planexec", "prompts"),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters["data"] = _as_data


def render(name: str, /, **values: Any) -> str:
    return _templates.get_template(f"{name}.md").render(**values).strip()


def without_our_tags(text: str) -> str:
    """Undo our wrapping: of a tool result, or in a reply that imitates it or quotes from inside it."""
    return _DISARMED_TAGS.sub("<", _IMITATED_TAGS.sub("", text)).strip()
