"""The bot's Block Kit, drawn in a terminal."""

import re

from rich.console import Console, Group, RenderableType
from rich.markdown import Markdown
from rich.panel import Panel
from rich.prompt import Prompt
from rich.text import Text

from bot.sandbox.slack.actor import Filled, buttons_in
from bot.sandbox.slack.block_rules import texts_in
from bot.sandbox.slack.workspace import Workspace
from bot.slack.markup import to_plain
from core.types import Json


def draw(workspace: Workspace, message: Json) -> Panel:
    names = {user.id: user.name for user in workspace.users.values()}

    def words(markup: str, style: str = "") -> Text:
        text = Text(to_plain(re.sub(r"<http[^|>]*\|([^>]*)>", r"\1", markup), names), style)
        text.highlight_regex(r"\*[^*\n]+\*", "bold")
        return Text().join(text.split("*", allow_blank=True))

    parts: list[RenderableType] = []
    for block in message.get("blocks") or []:
        if block["type"] == "markdown":
            parts.append(Markdown(block["text"]))
        elif block["type"] == "input":
            options = " / ".join(texts_in(block["element"].get("options", [])))
            parts.append(Text(f"{block['label']['text']} [{options or '…'}]"))
        elif block["type"] == "actions":
            labels = [f"[{button['text']['text']}]" for button in buttons_in({"blocks": [block]})]
            parts.append(Text("  ".join(labels), "cyan"))
        elif block["type"] != "context_actions":
            parts.append(words("\n".join(texts_in(block)), "dim" if block["type"] == "context" else ""))
    parts += [Text(f"{file['name']}: {file['permalink']}", "cyan") for file in message.get("files", [])]
    title = Text(names.get(message.get("user", ""), "an app"))
    return Panel(Group(*parts or [words(message["text"])]), title=title, title_align="left", width=100)


def fill_in(console: Console, form: Json, interactive: bool) -> tuple[str, Filled]:
    """Which button to press, and what to put into the fields."""
    fields = [block for block in form["blocks"] if block["type"] == "input" and not block.get("optional")]
    if not interactive:
        console.print(
            "No terminal to ask in, so: " + ("taking the first options." if fields else "denying it."),
            style="dim",
        )
    if not fields:
        if not interactive:
            return "Deny", {}
        return Prompt.ask("Your decision", choices=["Approve", "Deny"], case_sensitive=False), {}
    filled: dict[str, str | list[str]] = {}
    for block in fields:
        label, options = Text(block["label"]["text"]), block["element"].get("options", [])
        while not filled.get(block["block_id"]):
            if not options:
                filled[block["block_id"]] = Prompt.ask(label) if interactive else "no preference"
                continue
            menu = ", ".join(f"{number} {option['text']['text']}" for number, option in enumerate(options, 1))
            numbers = re.findall(r"\d+", Prompt.ask(label + f" ({menu})") if interactive else "1")
            values = [
                options[int(number) - 1]["value"] for number in numbers if 0 < int(number) <= len(options)
            ]
            filled[block["block_id"]] = (
                values if block["element"]["type"] == "multi_static_select" else "".join(values[:1])
            )
    return "Submit", filled
