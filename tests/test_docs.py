"""The manual's lists are true, its links lead somewhere, and its examples run."""

import importlib
import re

import pytest
import typer

from bot.cli.commands import app
from bot.config.settings import Settings
from core.tools.mcp.config import load_mcp_config
from tests.support.commands import COMMANDS, SUBCOMMANDS
from tests.support.script import plan, use_then_report
from tests.support.world import ROOT


def page(name):
    return (ROOT / "docs" / name).read_text()


def first_column(name):
    return [cell.replace("\\|", "|") for cell in re.findall(r"^\| `(.+?)` \|", page(name), re.M)]


def example(name, language):
    return re.search(rf"```{language}\n(.*?)```", page(name), re.S)[1]


def test_every_setting_is_listed_with_its_default():
    assert set(first_column("settings.md")) == {name.upper() for name in Settings.model_fields}
    for name, field in Settings.model_fields.items():
        if isinstance(field.default, int | str):
            assert f"| {name} | {field.default} |".lower() in page("settings.md").replace("`", "").lower()
    assert set(re.findall(r"(\w+)=", (ROOT / ".env.example").read_text())) <= set(first_column("settings.md"))


def test_every_command_is_listed():
    assert first_column("administration.md") == [COMMANDS.usage_line(name).strip("`") for name in SUBCOMMANDS]
    listed = {cell.split()[1] for cell in first_column("setup.md") if cell.startswith("spadework")}
    assert listed == set(typer.main.get_command(app).commands)


def test_the_public_names_are_the_documented_ones():
    rows = re.findall(r"^\| `(core\S+)` \| (.*) \|", page("library.md"), re.M)
    assert len(rows) == 5
    for module, names in rows:
        assert importlib.import_module(module).__all__ == re.findall(r"`(\w+)`", names)


@pytest.mark.parametrize(
    "path",
    [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))],
    ids=lambda path: path.name,
)
def test_links_and_named_files_exist(path):
    for target in re.findall(r"\]\(([^)#:]+)[)#]", path.read_text()):
        assert (path.parent / target).exists(), target
    for target in re.findall(r"`((?:bot|core)/[\w/.]+)`", path.read_text()):
        assert (ROOT / target).exists(), target


def test_the_example_of_a_feature_is_the_real_one():
    real = (ROOT / "bot/features/memory/__init__.py").read_text()
    assert "".join(example("architecture.md", "python").split()) in "".join(real.split())


def test_the_tool_examples_are_the_tested_ones(tmp_path):
    assert example("tools.md", "python") == (ROOT / "examples/oncall_tools.py").read_text()
    (tmp_path / "mcp.json").write_text(example("tools.md", "json"))
    servers = load_mcp_config(tmp_path / "mcp.json", {"TICKETS_TOKEN": "t"}).servers
    assert servers["git"].args[1] == "/srv/app" and servers["tickets"].trust_read_only_hints


@pytest.mark.long
async def test_the_library_example_runs(bare):
    bare.script(
        planner=plan("a", tools=["deploys"]),
        task=use_then_report("last_deploy", service="checkout"),
        answer={"cause": "the pool"},
    )
    assert await bare.run("-c", example("library.md", "python"), program="python") == (
        0,
        "completed cause='the pool'\n",
    )
    assert "checkout v2.41.0 lowered" in bare.calls("answer")[0].text
