"""Reading a folder in the Agent Skills format. Everything is read once, as text, and nothing is run."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from pydantic import BaseModel, Field, ValidationError

from core.text import explain

MOST_SKILLS = 100
LONGEST_TEXT = 40_000
MOST_FILES = 100
LARGEST_FILE = 200_000

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?)\n---[ \t]*(?:\n|\Z)(.*)", re.DOTALL)
_NAME = re.compile(r"(?=.{1,64}$)[^\W_]+(-[^\W_]+)*")


class _FrontMatter(BaseModel, str_strip_whitespace=True, coerce_numbers_to_str=True):
    name: str
    description: str = Field(min_length=1, max_length=1024)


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
    inside = sorted(each for each in folder.iterdir() if each.is_dir() and not each.name.startswith("."))
    for each in [folder] if _main_file(folder) else inside:
        try:
            if len(library.skills) >= MOST_SKILLS:
                raise ValueError(f"only the first {MOST_SKILLS} skills are loaded")
            skill = _load(each)
            if any(other.name == skill.name for other in library.skills):
                raise ValueError(f"another skill is named {skill.name}")
            library.skills.append(skill)
        except UnicodeDecodeError:
            library.faults[each.name] = "its SKILL.md is not UTF-8 text"
        except (ValueError, OSError) as error:
            library.faults[each.name] = explain(error) if isinstance(error, ValidationError) else str(error)
    return library


def _main_file(folder: Path) -> Path | None:
    return next((each for each in folder.iterdir() if each.name.lower() == "skill.md"), None)


def _load(folder: Path) -> Skill:
    if (main := _main_file(folder)) is None:
        raise ValueError("it has no SKILL.md")
    if main.stat().st_size > LARGEST_FILE or len(text := main.read_text("utf-8-sig")) > LONGEST_TEXT:
        raise ValueError(f"its SKILL.md is over {LONGEST_TEXT:,} characters; move details to files beside it")
    if not (parts := _FRONT_MATTER.match(text)):
        raise ValueError("its SKILL.md must start with a name and a description between two lines of ---")
    try:
        front = _FrontMatter.model_validate(yaml.safe_load(parts[1]) or {})
    except (yaml.YAMLError, RecursionError):
        raise ValueError("the top of its SKILL.md is not YAML; a value with a colon needs quotes") from None
    if not _NAME.fullmatch(name := front.name.lower()):
        raise ValueError("its name must be up to 64 letters, digits and single hyphens, such as alert-triage")
    if not parts[2].strip():
        raise ValueError("its SKILL.md has no instructions under the description")
    return Skill(name, " ".join(front.description.split()), parts[2].strip(), *_files_beside(main))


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
