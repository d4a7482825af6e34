"""Deleting a feature's folder and its line leaves a bot that starts and answers."""

import re
import shutil
import sys

import pytest

from tests.support.chat import text_of
from tests.support.world import ROOT

FEATURES = sorted(path.parent.name for path in (ROOT / "bot/features").glob("*/__init__.py"))
A_TOOL_OF = {
    "automations": "create_watch",
    "extensions": "probe",
    "files": "read_file",
    "memory": "forget_fact",
    "skills": "alert-triage",
    "web": "fetch_url",
    "workspace": "read_channel",
}


@pytest.mark.parametrize("feature", FEATURES)
async def test_the_bot_works_without(bare, feature):
    shutil.copytree(ROOT / "bot", bare.folder / "bot")  # `python -m` finds this copy first
    shutil.rmtree(bare.folder / "bot/features" / feature)
    lines = (wiring := bare.folder / "bot/cli/wiring.py").read_text().splitlines(keepends=True)
    kept = [line for line in lines if not re.search(rf"\b({feature.title()}|(?<== ){feature}\.\w+)\b", line)]
    assert len(lines) - len(kept) in (2, 3)
    wiring.write_text("".join(kept))

    await bare.start(
        "up", program=(sys.executable, "-m", "bot"), SPADEWORK_SKILLS=str(ROOT / "examples/skills")
    )
    assert "You said: hello" in text_of(await (await bare.ask("hello")).answer())
    assert "Workers: 1" in await bare.command("status")
    offered = {name for name, tool in A_TOOL_OF.items() if tool in bare.calls()[0].system}
    assert offered == set(A_TOOL_OF) - {feature}
    assert ("There is no command" in await bare.command("archive")) == (feature == "archive")
