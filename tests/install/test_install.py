"""Installed outside the checkout, as a user would. These download packages, so they have their own target."""

import asyncio
import shutil
import subprocess
import sys

import pytest

from tests.support.chat import text_of
from tests.support.world import ROOT


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def install(source, folder):
    copy = folder / "source"
    for name in run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    if source == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, cwd=copy)
        [target] = folder.glob("*.whl")
    else:
        for command in ("init", "add .", "-c user.name=ci -c user.email=ci@example.invalid commit -m source"):
            run("git", *command.split(), cwd=copy)
        target = f"git+file://{copy}"
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run("env/bin/pip", "install", "--constraint", ROOT / "constraints.txt", target, cwd=folder)
    shutil.rmtree(copy)
    return folder / "env/bin/spadework"


@pytest.mark.timeout(900)
@pytest.mark.parametrize("source", ["wheel", "git"])
async def test_demo_and_up_run_from_an_installed_package(bare, tmp_path, source):
    spadework = await asyncio.to_thread(install, source, tmp_path)
    code, output = await bare.run(
        "demo", "what was rolled back?", program=spadework, **dict.fromkeys(bare.variables())
    )
    assert code == 0 and "v2.40.3" in output, output
    await bare.start("up", [spadework], REDIS_URL=None, SPADEWORK_TOOLS=None)
    assert "You said: hello" in text_of(await (await bare.ask("hello")).answer())
    assert list(tmp_path.glob("env/lib/*/site-packages/bot/sandbox/page/static/app.js"))
