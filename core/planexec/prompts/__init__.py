"""The prompts, one template file each. A missing variable is an error."""

import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

_TAG_NAMES = (
    "tool_output|task_result|task|request|background|situation|correction|answers|answer_given|mail|"
    "summary|transcript|side_question"
)
_OUR_TAGS = re.compile(rf"<(?=\s*/?\s*({_TAG_NAMES})\b)", re.IGNORECASE)
# Only the names that ordinary XML would not have, so that quoted XML survives.
_IMITATED_TAGS = re.compile(r"</?(tool_output|task_result|answer_given|side_question)\b[^<>]{0,100}>\n?")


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
    """For a tool result as we wrapped it, and for a weak model's reply that imitates one."""
    return _IMITATED_TAGS.sub("", text).strip()
