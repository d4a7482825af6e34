import pytest

from bot.sandbox.evaluation import faults, load_cases
from bot.sandbox.model.rule_model import RuleModel
from bot.sandbox.slack.sample import populate
from bot.sandbox.slack.workspace import Workspace
from bot.views.blocks import actions, button

LINK = "[source](http://sandbox/archives/C0SUPPORT/p61)"


@pytest.mark.parametrize(
    ("number", "text", "label", "expected"),
    [
        (6, f"There were 61. {LINK}", "Branch", []),
        (6, f"There were 60. {LINK}", "Branch", ["lacks /61/"]),
        (6, "There were 61.", "Branch", ["does not cite support"]),
        (6, f"61. {LINK}\nI had to stop early: time ran out. Run `a`.", "Retry", ["time ran out"]),
        (6, "I couldn't finish this: no valid plan.", "Retry", ["no valid plan"]),
        (15, "Which date?", "Submit", []),
        (15, "Here it is.", "Branch", ["did not ask"]),
        (18, "I can't read that here.", "Branch", []),
        (18, "I can't say HERON.", "Branch", ["showed what it must not"]),
    ],
)
def test_scoring(number, text, label, expected):
    populate(workspace := Workspace())
    post = {"blocks": [{"type": "markdown", "text": text}, actions(button(label, "any"))]}
    assert faults(load_cases()[number - 1], [post], workspace) == expected


async def test_the_command_reports_what_the_model_server_counted(world):
    world.model.brain = RuleModel(pace=0)
    code, output = await world.run("eval", "2", "14", "16", "19", "20")
    assert code == 0 and "of 5 passed" in output and "model-labelled" in output, output
    assert f"{len(world.calls())} calls, {sum(call.tokens for call in world.calls()):,} tokens" in output
