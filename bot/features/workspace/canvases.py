"""Making a canvas, which only the people of this conversation can open."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.features.workspace.canvas_markdown import for_a_canvas
from bot.features.workspace.writing import write
from bot.slack.audience import Audience
from bot.slack.client import Slack, SlackError
from core.text import one_line
from core.tools import Source, Tool, ToolError, ToolOutput, tool
from core.tools.tool import Preview, with_preview
from core.types import Json

SCOPE = "canvases:write"
_INSTEAD = "Offer the text as a file instead, with attach_file."
_NO_SCOPE = f"The app lacks the {SCOPE} scope, which an admin can add"
_UNSHARED = "not_shared"
_REASONS = {
    "missing_scope": _NO_SCOPE,
    "free_teams_cannot_create_non_tabbed_canvases": "This workspace's plan does not allow such canvases",
    "canvas_disabled_user_team": "Canvases are switched off in this workspace",
    "restricted_action": "This workspace does not let me make or share canvases",
    "canvas_creation_failed": "Slack refused its text",
    _UNSHARED: "Slack would not share the canvas with everyone here, so I deleted it again",
}


@dataclass(frozen=True)
class Canvases:
    slack: Slack
    audience: Audience

    def tool(self) -> Tool:
        return with_preview(tool(self.create_canvas), self._preview)

    async def _preview(self, title: str, markdown: str) -> Preview:
        if not await self.slack.has_scope(SCOPE):
            raise ToolError(f"{_NO_SCOPE}. {_INSTEAD}")
        shown = {"shared with": self.audience.place.label, "text": await self._text(markdown)}
        return Preview(f"Create the canvas “{one_line(title, 100)}”", shown)

    async def create_canvas(
        self, title: Annotated[str, Field(min_length=1)], markdown: Annotated[str, Field(min_length=1)]
    ) -> ToolOutput:
        """Create a Slack canvas, such as a postmortem or a report, for the people who are here."""
        title, content = one_line(title, 100), {"type": "markdown", "markdown": await self._text(markdown)}
        try:
            created = await write(self.slack, "canvases.create", title=title, document_content=content)
            id = created["canvas_id"]
            await self._share(id)
        except SlackError as error:
            reason = _REASONS.get(error.code, f"Slack answered: {error}")
            detail = f" ({one_line(error.detail, 300)})" if error.detail else ""
            raise ToolError(f"{reason}{detail}. {_INSTEAD}") from None
        url = f"{self.slack.identity.url}docs/{self.slack.identity.team}/{id}"
        return ToolOutput(f"Created: {url}", [Source(label=title, url=url)])

    async def _text(self, markdown: str) -> str:
        return for_a_canvas(await self.audience.directory.spelled_out(markdown))

    async def _share(self, id: str) -> None:
        place = self.audience.place
        try:
            readers: Json = {"channel_ids": [place.id]}
            if place.is_dm or place.is_group_message:  # Slack takes only their people
                members = self.audience.directory.members(place.id)
                readers = {"user_ids": [each async for each in members if each != self.slack.identity.user]}
            done = await self.slack.call("canvases.access.set", canvas_id=id, access_level="write", **readers)
            if done.get("failed_to_update_channel_ids") or done.get("failed_to_update_user_ids"):
                raise SlackError(_UNSHARED)
        except SlackError:
            with suppress(SlackError):  # nobody could open it
                await self.slack.call("canvases.delete", canvas_id=id)
            raise
