"""The team's runbooks, each of which is a tool set. docs/memory.md describes them."""

import re
from dataclasses import replace
from pathlib import Path
from zlib import crc32

from bot.config.settings import SetupError
from bot.features import Feature, Finding, OfferedSet, ThisTurn
from bot.features.skills.skill import Library, Skill, load_library
from bot.views.blocks import short
from core.tools import ToolError, tool

_PAGE = 20_000


class Skills(Feature):
    def __init__(self, folder: Path | None) -> None:
        try:
            self._library = load_library(folder) if folder else Library()
        except OSError as error:
            raise SetupError(
                f"SPADEWORK_SKILLS: cannot read the folder {folder}: {error.strerror}."
            ) from None
        self._folder = folder
        self._sets = [_as_tool_set(skill) for skill in self._library.skills]
        self.tool_set_ids = [each.id for each in self._sets]

    async def tool_sets(self, turn: ThisTurn) -> list[OfferedSet]:
        return self._sets

    async def status(self) -> list[str]:
        faults = self._library.faults.items()
        return [f"Skill `{short(name, 64)}` is not loaded: {short(fault, 200)}." for name, fault in faults]

    async def examine(self) -> list[Finding]:
        skills, faults = self._library.skills, self._library.faults
        findings = [
            Finding("FAIL", f"Skill {name} is not loaded: {fault}.") for name, fault in faults.items()
        ]
        for skill in skills:
            findings.append(Finding("ok", f"Skill {skill.name}"))
            if names := ", ".join(skill.left_out[:10]):
                why = "Only text files inside its folder are read, up to 100 of 200 kB each."
                findings.append(Finding("warn", f"Skill {skill.name}: left out {names}. {why}"))
        if self._folder and not skills and not faults:
            findings.append(Finding("warn", "SPADEWORK_SKILLS holds no folder with a SKILL.md."))
        return findings


def _as_tool_set(skill: Skill) -> OfferedSet:
    async def read_file(path: str, page: int = 1) -> str:
        """Read one of the files that come with this skill."""
        if (text := skill.files.get(path.strip().removeprefix("./"))) is None:
            raise ToolError(f"path: this skill has only {', '.join(skill.files)}.")
        start = (max(page, 1) - 1) * _PAGE
        more = f"\n[Page {page + 1} goes on.]" if len(text) > start + _PAGE else ""
        return text[start : start + _PAGE] + more

    id = f"skill:{skill.name}"
    if not skill.files:
        return OfferedSet(id, skill.description, [], skill.text, is_skill=True, needs_opt_in=True)
    name = skill.name[:53]
    if name != skill.name or not re.fullmatch("[a-z0-9-]+", name):  # a tool's name is short, and in ASCII
        name = f"{re.sub('[^a-z0-9-]', '', name)[:44] or 'skill'}-{crc32(skill.name.encode()):08x}"
    reader = replace(tool(read_file, writes=False), name=f"{name}__read_file")
    guide = f"{skill.text}\n\nWhoever has `{id}` can read, with {reader.name}: {', '.join(skill.files)}."
    return OfferedSet(id, skill.description, [reader], guide, is_skill=True, needs_opt_in=True)
