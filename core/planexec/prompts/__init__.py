"""The prompts, one template file each. A missing variable is an error."""

import re
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

_OUR_TAGS = re.compile(
    r"<(?=\s*/?\s*(tool_output|task_result|task|request|background|situation|correction|answers|"
    r"answer_given|mail|summary|transcript|side_question)\b)",
    re.IGNORECASE,
)
_TOOL_OUTPUT = re.compile(r"\A<tool_output[^>]*>\n|\n</tool_output>\Z")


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


def unwrap_tool_output(text: str) -> str:
    return _TOOL_OUTPUT.sub("", text)
