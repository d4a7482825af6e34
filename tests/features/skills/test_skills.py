import pytest

from bot.features.skills.skill import load_library
from tests.support.chat import text_of
from tests.support.script import FINALIZE, reply, tasks, use_then_report
from tests.support.world import ROOT

GOOD = "---\nname: triage\ndescription: Sort out an alert.\n---\nFirst ring the BELL.\n"


def save(folder, name, text, **files):
    (folder / name).mkdir(parents=True)
    (folder / name / "SKILL.md").write_bytes(text.encode())
    for file, content in files.items():
        (folder / name / file).write_text(content)


@pytest.fixture
async def skilled(bare, tmp_path):
    save(tmp_path, "triage", GOOD, owners="The WALRUS owns it.")
    save(tmp_path, "broken", "No front matter.")
    bare.settings = {"SPADEWORK_SKILLS": str(tmp_path)}
    return bare


async def test_a_skill_is_read_only_when_chosen_and_only_by_those_who_need_it(skilled):
    world = skilled
    await world.start("up")
    steps = tasks("a", "b")
    steps["tasks"][0]["tools"] = ["skill:triage"]
    read = use_then_report("triage__read_file", path="./owners")
    world.script(
        planner=[{"skill": "skill:triage"}, steps, FINALIZE],
        task=lambda call: read if "BELL" in call.text else "Nothing.",
    )
    chat = await world.ask("an alert fired")
    await chat.answer()
    first, second, last = world.calls("planner")
    assert "Sort out an alert." in first.system and "BELL" not in first.system + first.text
    assert "BELL" in second.text and "WALRUS" not in second.text
    assert "WALRUS" in last.text
    assert ["BELL" in call.text for call in world.calls("task") if '<task id="b"' in call.text] == [False]
    assert "triage" in text_of(await chat.card("triage"))


async def test_a_skill_is_off_where_an_admin_says_so_and_where_outsiders_are(skilled):
    world = skilled
    await world.start("up")
    world.script(planner=reply("Hello."))
    await world.command(f"tools <#{world.channel.id}> off skill:triage")
    for channel in (world.channel, world.add_channel("shared"), world.add_channel()):
        await (await world.ask("hello", channel=channel)).answer()
    assert ["skill:triage" in call.system for call in world.calls("planner")] == [False, False, True]
    assert "`broken` is not loaded" in await world.command("status")


async def test_doctor_names_a_broken_skill(skilled):
    code, output = await skilled.run("doctor")
    assert code == 1 and "FAIL Skill broken is not loaded" in output and "ok   Skill triage" in output


def test_a_skill_saved_on_windows_loads_the_same(tmp_path):
    save(tmp_path / "clean", "triage", GOOD)
    save(tmp_path / "windows", "triage", "\ufeff" + GOOD.replace("\n", "\r\n").replace("triage", "Triage"))
    assert load_library(tmp_path / "windows") == load_library(tmp_path / "clean")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD.replace("description", "about"), "description"),
        (GOOD.replace("triage", "triage" * 11), "its name must have"),
        (GOOD + "x" * 100_000, "over 100,000 characters"),
    ],
    ids=["no description", "name", "long"],
)
def test_a_fault_names_its_cause(tmp_path, text, cause):
    save(tmp_path, "bad", text)
    assert cause in load_library(tmp_path).faults["bad"]


@pytest.mark.parametrize(
    ("folder", "text"),
    [
        ("triage", GOOD.replace("Sort out", "Check a refund: amount. Sort out")),
        ("support/two", GOOD),
        ("triage", GOOD + "x" * 50_000),
        ("triage", GOOD.replace("name: triage", "license: MIT")),
    ],
    ids=["colon", "nested", "long", "no name"],
)
def test_what_other_agents_load_is_loaded(tmp_path, folder, text):
    save(tmp_path, folder, text)
    [skill] = (library := load_library(tmp_path)).skills
    assert skill.name == "triage" and "Sort out" in skill.description and not library.faults


def test_a_link_out_of_the_skill_is_not_followed(tmp_path):
    save(tmp_path / "skills", "triage", GOOD)
    (tmp_path / "secret").write_text("hidden")
    (tmp_path / "skills/triage/notes.md").symlink_to(tmp_path / "secret")
    [skill] = load_library(tmp_path / "skills").skills
    assert (skill.files, skill.left_out) == ({}, ["notes.md"])


def test_the_examples_load():
    library = load_library(ROOT / "examples/skills")
    assert (len(library.skills), library.faults) == (3, {})
