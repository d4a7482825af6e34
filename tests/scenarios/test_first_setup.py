"""From nothing to a first answer: `init`, `doctor`, `up` and `join`."""

import asyncio
import stat
from subprocess import PIPE, STDOUT

import pytest
from dotenv import dotenv_values

from bot.config.manifest import build_manifest
from bot.sandbox.model.rule_model import RuleModel
from bot.sandbox.slack.workspace import BOT_USER
from tests.support.chat import text_of
from tests.support.world import API_KEY, BIN, clean_environment

ASKED = ("SLACK_APP_TOKEN", "SLACK_BOT_TOKEN", "OPENAI_BASE_URL", "OPENAI_API_KEY", "SPADEWORK_MODEL")


async def init(world, *typed):
    process = await asyncio.create_subprocess_exec(
        *(BIN / "spadework", "init"),
        env=clean_environment() | world.variables(**dict.fromkeys(ASKED)),
        cwd=world.folder,
        stdin=PIPE,
        stdout=PIPE,
        stderr=STDOUT,
    )
    output, _ = await process.communicate("".join(f"{line}\n" for line in typed).encode())
    return process.returncode, output.decode()


def answers(world):
    return [world.variables()[name] for name in ASKED]


@pytest.mark.long
async def test_init_leads_to_a_first_answer_despite_wrong_and_swapped_tokens(bare):
    bare.model.brain = RuleModel(pace=0)
    app, bot, *model = answers(bare)
    code, output = await init(bare, "xapp-1-wrong", f" “{bot}” ", f"SLACK_APP_TOKEN={app}", *model)

    assert code == 0, output
    assert "api.slack.com/apps?new_app=1" in output and "Run `spadework up`" in output
    assert output.count("FAIL") == 1 and "That one is SLACK_BOT_TOKEN" in output
    assert not [secret for secret in (app, bot, API_KEY) if secret in output]
    env = bare.folder / ".env"
    assert stat.S_IMODE(env.stat().st_mode) == 0o600

    bare.script()
    await bare.start("up", **dict.fromkeys(ASKED))
    assert "You said: hello" in text_of(await (await bare.ask("hello")).answer())
    assert "Spadework is @spadework in" in bare.log and "/invite @spadework" in bare.log


@pytest.mark.long
async def test_init_keeps_what_is_there_and_goes_on_where_it_was_stopped(bare):
    bare.model.brain = RuleModel(pace=0)
    app, bot, *model = answers(bare)
    env = bare.folder / ".env"
    env.write_text(f"# Ours\nSLACK_BOT_TOKEN={app}\nSLACK_APP_TOKEN={bot}\nOTHER=kept")

    code, output = await init(bare)
    assert code == 1 and "were swapped" in output and "Run `spadework init` to go on" in output
    assert (await init(bare, *model))[0] == 0
    saved = env.read_text()
    assert [dotenv_values(env)[name] for name in (*ASKED, "OTHER")] == [app, bot, *model, "kept"]
    assert saved.startswith("# Ours") and "SPADEWORK_SECRET_KEY=" in saved

    assert (await init(bare))[0] == 0
    assert env.read_text() == saved


async def test_doctor_names_every_fault_in_one_go(bare):
    faults = {"SLACK_BOT_TOKEN": None, "SLACK_APP_TOKEN": "xapp-1-wrong", "SPADEWORK_CONCURRENCY": "many"}
    code, output = await bare.run("doctor", **faults, OPENAI_API_KEY=None, OPENAI_BASE_URL=None)
    failures = "\n".join(line for line in output.splitlines() if line.startswith("FAIL"))
    assert code == 1 and all(name in failures for name in [*faults, "OPENAI_API_KEY"])
    assert "Redis answers" in output


async def test_an_admin_has_the_bot_join_public_channels(world):
    named, other, denied, private = [
        world.workspace.add_channel(world.workspace.new_id("room-"), kind, {world.admin.id})
        for kind in ("public", "public", "public", "private")
    ]
    assert "admin" in await world.command("join all", by=world.asker)
    said = await world.command(f"join <#{named.id}>, <#{private.id}>")
    assert "joined 1 channel" in said and f"Not <#{private.id}>" in said

    await world.command(f"channels deny <#{denied.id}>")
    assert "joined 1 channel" in await world.command("JOIN All")
    assert [BOT_USER in each.members for each in (named, other, denied, private)] == [
        True,
        True,
        False,
        False,
    ]

    older = build_manifest()
    older["oauth_config"]["scopes"]["bot"].remove("channels:join")
    current = world.sandbox.manifest
    world.sandbox.install(older)
    said = await world.command(f"join <#{denied.id}>")
    world.sandbox.install(current)
    assert "lacks the channels:join scope" in said


@pytest.mark.long
async def test_init_does_not_say_that_it_is_set_up_over_a_bad_setting(bare):
    bare.model.brain = RuleModel(pace=0)
    (bare.folder / ".env").write_text("SPADEWORK_SECRET_KEY=short\n")
    code, said = await init(bare, *answers(bare))
    assert code == 1 and "SPADEWORK_SECRET_KEY" in said and "It is set up" not in said


async def test_doctor_names_every_setting_that_cannot_be_loaded_and_embeds_nothing_without_a_model(bare):
    async def embedder(texts):
        embedded.extend(texts)
        return [[1.0] for _ in texts]

    bare.model.embedder, embedded = embedder, []
    (bare.folder / "mcp.json").write_text("{oops")
    faulty = {"SPADEWORK_MCP_CONFIG": "mcp.json", "SPADEWORK_SKILLS": "nowhere", "SPADEWORK_TOOLS": "no.py"}
    more = {"OPENAI_API_KEY": "has a space", "SPADEWORK_EMBEDDING_MODEL": "e", "SPADEWORK_ARCHIVE_DAYS": "30"}
    _, said = await bare.run("doctor", **faulty, **more)
    assert all(f"FAIL {name}" in said for name in faulty) and not embedded
