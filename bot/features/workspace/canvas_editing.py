"""Changing one section of a canvas."""

import hashlib
import re
from dataclasses import dataclass
from typing import Literal

from bot.features import ThisTurn
from bot.features.workspace.canvas_markdown import canvas_mentions, for_a_canvas, with_message_mentions
from bot.features.workspace.canvas_sections import (
    Block,
    blocks_in,
    place_after,
    require_findable,
    section_named,
)
from bot.features.workspace.writing import write
from bot.slack.client import Slack, SlackError
from bot.slack.door import Door
from bot.slack.file_info import CANVASES, FILE_ID, file_info, places_of, version_of
from bot.slack.ground import FILE, Ground
from core.text import one_line
from core.tools import Source, Tool, ToolError, ToolOutput, tool
from core.tools.tool import AccessRefused, OutcomeUnknown, Preview, with_preview
from core.types import Json

Action = Literal["add", "replace", "remove"]
_SCOPES = ("canvases:read", "canvases:write")
_SECTION = "canvas section"  # a kind of ground: its text has been shown for approval


@dataclass(frozen=True)
class _Edit:
    info: Json
    channel: str  # through which the asker may edit it
    section: list[Block]
    new: str
    doomed: list[Block]  # to be deleted
    anchor: Block | None  # `new` goes beside it, or takes its place; without one, it goes at the end
    operation: str

    @property
    def before(self) -> str:
        return "\n".join(each.markdown for each in self.section)

    @property
    def after(self) -> str:
        gone = [*self.doomed, *([self.anchor] if self.operation == "replace" else [])]
        return "\n".join([*(each.markdown for each in self.section if each not in gone), self.new]).strip()

    @property
    def fingerprint(self) -> str:
        return hashlib.sha256(self.before.encode()).hexdigest()[:16]

    @property
    def title(self) -> str:
        return one_line(self.info.get("title") or self.info.get("name") or "untitled", 100)


@dataclass(frozen=True)
class CanvasEditing:
    slack: Slack
    door: Door
    turn: ThisTurn

    def tool(self) -> Tool:
        return with_preview(tool(self.edit_canvas), self._preview)

    async def edit_canvas(
        self, canvas: str, action: Action, section: str = "", markdown: str = ""
    ) -> ToolOutput:
        """Change a canvas, given by its id or link. `section` is a heading, which stands for all under it,
        or words from one paragraph or list item. `add` puts `markdown` after it, or with no `section` at
        the canvas's end. `replace` keeps a heading unless `markdown` starts with one."""
        edit, done = await self._plan(canvas, action, section, markdown), 0
        steps: list[tuple[str, Block | None]] = [("delete", each) for each in edit.doomed]
        if edit.new:
            steps.append((edit.operation, edit.anchor))
        try:
            for operation, block in steps:
                await self._apply(edit, operation, block)
                done += 1
        except (SlackError, ToolError) as error:
            if done:
                raise OutcomeUnknown(f"Only {done} of its {len(steps)} steps were made: {error}") from None
            raise
        info = await file_info(self.slack, edit.info["id"]) or edit.info
        await self._rest_on_the_result(edit, version_of(info))
        return ToolOutput("The canvas is changed.", [Source(label=edit.title, url=info["permalink"])])

    async def _rest_on_the_result(self, edit: _Edit, version: str) -> None:
        """It takes the place of the version that was edited. An older one stays, and outdates the history."""
        answer, id, edited = self.turn.answer, edit.info["id"], version_of(edit.info)
        read = {each for each in answer.known if (each.kind, each.id) == (FILE, id)}
        old = {each for each in read or [Ground(FILE, edit.channel, id, edited)] if each.version == edited}
        await answer.rest_on(each._replace(version=version) for each in old)
        answer.no_longer_rest_on(each for each in old if each.version != version)

    async def _preview(self, canvas: str, action: Action, section: str = "", markdown: str = "") -> Preview:
        edit = await self._plan(canvas, action, section, markdown)
        id, known = edit.info["id"], self.turn.answer.known
        read_as = {each.version for each in known if (each.kind, each.id) == (FILE, id)}
        was_shown = any((each.kind, each.id) == (_SECTION, f"{id} {action} {section}") for each in known)
        if action != "add" and read_as and version_of(edit.info) not in read_as and not was_shown:
            raise AccessRefused(
                "The canvas has changed since I read it. Ask again, and I will read it afresh."
            )
        await self.turn.rest_on([Ground(_SECTION, edit.channel, f"{id} {action} {section}")])
        if section:
            shown = {"before": edit.before, "after": edit.after or "(removed)"}
        else:
            shown = {"at its end": edit.new}
        shown = {label: await self._with_names(text) for label, text in shown.items()}
        return Preview(f"Edit the canvas “{edit.title}”", shown, terms=edit.fingerprint)

    async def _plan(self, canvas: str, action: Action, section: str, markdown: str) -> _Edit:
        for scope in _SCOPES:
            if not await self.slack.has_scope(scope):
                raise ToolError(f"I can't edit a canvas until an admin adds the {scope} scope to the app.")
        if (action == "remove") == bool(markdown.strip()) or not (section.strip() or action == "add"):
            raise ToolError(
                "Wrong arguments. Only `add` needs no `section`, and only `remove` no `markdown`."
            )
        info, channel = await self._editable(canvas)
        if not section.strip():
            return _Edit(info, channel, [], await self._new_text(markdown, []), [], None, "insert_at_end")
        content = (await self.slack.call("canvases.getContent", canvas_id=info["id"]))["content"]
        blocks = blocks_in(self.door.clean(content))
        found = section_named(blocks, section)
        keeps_heading = action == "replace" and found[0].is_heading and not re.match(r"\s*#{1,6} ", markdown)
        if action == "add":
            replaced = []
        elif keeps_heading:
            replaced = found[1:]
        else:
            replaced = found
        require_findable(replaced, blocks)
        if action == "remove":
            return _Edit(info, channel, found, "", replaced, None, "")
        new = await self._new_text(markdown, replaced)
        if replaced:  # the new text comes last, so that its words cannot be taken for the old ones
            return _Edit(info, channel, found, new, replaced[1:], replaced[0], "replace")
        return _Edit(info, channel, found, new, [], *place_after(found, blocks))

    async def _new_text(self, markdown: str, replaced: list[Block]) -> str:
        """A mention stays one only if the text that it replaces had it."""
        kept = canvas_mentions("\n".join(each.markdown for each in replaced))
        named = await self.turn.audience.directory.spelled_out(with_message_mentions(markdown, kept))
        return for_a_canvas(named, kept).strip()

    async def _with_names(self, markdown: str) -> str:
        return await self.turn.audience.directory.spelled_out(with_message_mentions(markdown))

    async def _editable(self, reference: str) -> tuple[Json, str]:
        audience = self.turn.audience
        if not (id := FILE_ID.search(reference)):
            raise ToolError("canvas: give its id, such as F0123ABCD, or its link.")
        info = await file_info(self.slack, id[0])
        places = [x for x in places_of(info, await self.door.marks()) if await audience.may_read(x)]
        access = {x.get("user_id"): x.get("access") for x in info.get("dm_mpdm_users_with_file_access") or []}
        is_theirs = audience.place.is_dm and access.get(audience.asker.id) in ("write", "owner")
        if not places and not is_theirs:
            raise audience.refusal("canvas")
        if info.get("filetype") not in CANVASES:
            raise ToolError("canvas: that file is not a canvas.")
        if is_theirs:
            return info, audience.place.id
        for channel in sorted(places, key=lambda each: each != audience.place.id):
            if _is_read_only(info, channel):
                continue
            if await audience.directory.is_member(audience.asker.id, channel):
                return info, channel
        raise AccessRefused("canvas: refused, because only those who may edit it may have me do so.")

    async def _apply(self, edit: _Edit, operation: str, block: Block | None) -> None:
        change: Json = {"operation": operation}
        if operation != "delete":
            change["document_content"] = {"type": "markdown", "markdown": edit.new}
        if block:  # asked each time, because the ids do not outlast an edit
            kinds = {"section_types": ["any_header"]} if block.is_heading else {}
            criteria = {"contains_text": block.handle, **kinds}
            found = await self.slack.call(
                "canvases.sections.lookup", canvas_id=edit.info["id"], criteria=criteria
            )
            if len(found["sections"]) != 1:
                raise ToolError(f"Slack could not point out “{one_line(block.words, 80)}” in the canvas.")
            change["section_id"] = found["sections"][0]["id"]
        await write(self.slack, "canvases.edit", canvas_id=edit.info["id"], changes=[change])


def _is_read_only(info: Json, channel: str) -> bool:
    shares = [share for kind in (info.get("shares") or {}).values() for share in kind.get(channel, [])]
    return bool(shares) and all(share.get("access") == "read" for share in shares)
