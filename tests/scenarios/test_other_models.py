"""Anthropic's API and a fallback model, through the whole bot."""

import pytest
from dotenv import dotenv_values

from bot.sandbox.model.rule_model import RuleModel
from tests.scenarios.test_first_setup import init
from tests.support.chat import text_of
from tests.support.script import error, reply
from tests.support.world import API_KEY

OTHER_KEY = "sk-ant-sandbox-9876543210"


def anthropic(world):
    return {"ANTHROPIC_BASE_URL": world.model_url, "ANTHROPIC_API_KEY": OTHER_KEY}


async def test_the_answer_and_the_status_say_that_the_fallback_is_in_use(bare):
    fallback = {"SPADEWORK_FALLBACK_MODEL": "second", "SPADEWORK_FALLBACK_API": "anthropic"}
    await bare.start("up", **anthropic(bare), **fallback)
    assert "`second`, standing by" in await bare.command("status")

    bare.script(planner=lambda call: reply("Hello.") if call.body["model"] == "second" else error(402))
    said = text_of(await (await bare.ask("hello")).answer())
    assert "Hello." in said and "fallback model, second, because the model account is out of credit" in said
    assert "in use, because the model account is out of credit" in await bare.command("status")
    assert "second" in await bare.command("usage model") and OTHER_KEY not in bare.log + await bare.stored()


@pytest.mark.long
async def test_init_and_doctor_with_anthropic(bare):
    bare.model.brain = RuleModel(pace=0)
    (bare.folder / ".env").write_text(f"ANTHROPIC_BASE_URL={bare.model_url}\n")
    slack = [bare.variables()[name] for name in ("SLACK_APP_TOKEN", "SLACK_BOT_TOKEN")]
    bare.settings["SPADEWORK_MODEL_API"] = None
    code, output = await init(bare, *slack, "Anthropic", OTHER_KEY, "")
    saved = dotenv_values(bare.folder / ".env")
    assert code == 0 and OTHER_KEY not in output, output
    assert (saved["SPADEWORK_MODEL_API"], saved["ANTHROPIC_API_KEY"]) == ("anthropic", OTHER_KEY)
    assert {call.body["model"] for call in bare.calls()} == {"claude-sonnet-5-6"}

    bare.script(planner=lambda call: error(401) if call.body["model"] == "second" else reply("Hi."))
    fallback = {"SPADEWORK_FALLBACK_MODEL": "second", "SPADEWORK_FALLBACK_API": "responses"}
    code, output = await bare.run("doctor", **fallback)
    [failure] = [line for line in output.splitlines() if line.startswith("FAIL") and "second" in line]
    assert code == 1 and "rejected the API key" in failure and API_KEY not in output
