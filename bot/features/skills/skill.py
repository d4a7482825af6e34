"""Reading a folder in the Agent Skills format. Everything is read once, as text, and nothing is run."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from core.text import one_line

MOST_SKILLS = 100
LONGEST_TEXT = 100_000
MOST_FILES = 100
LARGEST_FILE = 200_000
DEEPEST = 6  # folders
_LONGEST_NAME, _LONGEST_DESCRIPTION = 64, 1024

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)(.*)", re.DOTALL)
_FIELD = re.compile(r"^(name|description):(.*(?:\n[ \t]+.*)*)", re.MULTILINE)


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    text: str
    files: dict[str, str]  # by their path inside the skill
    left_out: list[str]  # files that are not text, or are past a limit


@dataclass
class Library:
    skills: list[Skill] = field(default_factory=list)
    faults: dict[str, str] = field(default_factory=dict)  # by folder


def load_library(folder: Path) -> Library:
    """`folder` holds skills, or is one. Raises OSError if it cannot be listed."""
    library = Library()
    for each in _folders_in(folder, DEEPEST):
        label = each.relative_to(folder).as_posix() if each != folder else each.name
        try:
            if len(library.skills) >= MOST_SKILLS:
                raise ValueError(f"only the first {MOST_SKILLS} skills are loaded")
            skill = _load(each)
            if any(other.name == skill.name for other in library.skills):
                raise ValueError(f"another skill is named {skill.name}")
            library.skills.append(skill)
        except UnicodeDecodeError:
            library.faults[label] = "its SKILL.md is not UTF-8 text"
        except (ValueError, OSError) as error:
            library.faults[label] = str(error)
    return library


def _folders_in(folder: Path, depth: int) -> list[Path]:
    """Those with a SKILL.md, and at the top those with none anywhere inside, so that they are named."""
    if _main_file(folder):
        return [folder]
    found = []
    for each in sorted(folder.iterdir()) if depth else ():
        if each.is_dir() and not each.name.startswith(".") and each.name != "node_modules":
            inside = []
            with suppress(OSError):
                inside = _folders_in(each, depth - 1)
            found += inside or ([each] if depth == DEEPEST else [])
    return found


def _main_file(folder: Path) -> Path | None:
    return next((each for each in folder.iterdir() if each.name.lower() == "skill.md"), None)


def _load(folder: Path) -> Skill:
    if (main := _main_file(folder)) is None:
        raise ValueError("it has no SKILL.md")
    if main.stat().st_size > 4 * LONGEST_TEXT or len(text := main.read_text("utf-8-sig")) > LONGEST_TEXT:
        raise ValueError(f"its SKILL.md is over {LONGEST_TEXT:,} characters; move details to files beside it")
    if not (parts := _FRONT_MATTER.match(text)):
        raise ValueError("its SKILL.md must start with a name and a description between two lines of ---")
    front = _fields_in(parts[1])
    name = "-".join(re.findall(r"[^\W_]+", str(front.get("name") or folder.name).lower()))
    if not 0 < len(name) <= _LONGEST_NAME:
        raise ValueError(f"its name must have up to {_LONGEST_NAME} letters and digits, such as alert-triage")
    if not (description := one_line(str(front.get("description") or ""), _LONGEST_DESCRIPTION)):
        raise ValueError("its SKILL.md has no description, which says when to use it")
    if not parts[2].strip():
        raise ValueError("its SKILL.md has no instructions under the description")
    return Skill(name, description, parts[2].strip(), *_files_beside(main))


def _fields_in(front_matter: str) -> dict[str, object]:
    """Other agents take what is not quite YAML, such as a colon in a value without quotes."""
    with suppress(yaml.YAMLError, RecursionError):
        if isinstance(fields := yaml.load(front_matter, yaml.BaseLoader), dict):
            return {name: value for name, value in fields.items() if isinstance(value, str)}
    return {name: value.strip().lstrip(">|-").strip("\"'") for name, value in _FIELD.findall(front_matter)}


def _files_beside(main: Path) -> tuple[dict[str, str], list[str]]:
    folder, files, left_out = main.parent, dict[str, str](), []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path == main or not path.is_file() or "/." in f"/{name}":
            continue
        is_inside = path.resolve().is_relative_to(folder.resolve())  # a link could lead to any secret
        if is_inside and len(files) < MOST_FILES and path.stat().st_size <= LARGEST_FILE:
            with suppress(UnicodeDecodeError):
                files[name] = path.read_text("utf-8-sig")
        if name not in files:
            left_out.append(name)
    return files, left_out
