"""The whole bot against a real model's server, over both protocols: `make check-model`.

It judges no answer's quality. However weak the model, each request must end in an answer, a form or a
clear message, and never in a hang, raw JSON or a traceback.
"""

import asyncio
import re
import sys
import time

from bot.sandbox.demo import labels
from bot.sandbox.evaluation import Case, put_to_the_bot
from bot.sandbox.stage import configured_model, set_stage
from tests.support.chat import text_of

QUESTIONS = ["thanks", "Plan two tasks: read #alerts, and read #deploys. Then tell me why checkout failed."]
UNFIT = re.compile(
    r'Traceback|internal error|^\s*(```\w*\s*)?\{\s*"|[<‹]/?(think|tool_call|tool_output|task_result)\b', re.M
)


async def until_no_card_spins(stage, posts):
    await stage.sandbox.workspace.until(lambda: all("Stop" not in labels(post) for post in posts))


async def main(model):
    failures = 0
    for api in ("chat", "responses"):
        settings = {"SPADEWORK_RUN_TIMEOUT": "300", **model, "SPADEWORK_MODEL_API": api}
        async with set_stage(settings) as stage:
            for question in QUESTIONS:
                began = time.monotonic()
                async with asyncio.timeout(float(settings["SPADEWORK_RUN_TIMEOUT"]) + 150):
                    posts = await put_to_the_bot(stage, Case(ask=question))
                    await until_no_card_spins(stage, posts)
                shown = "\n".join(map(text_of, posts))
                failures += (unfit := bool(UNFIT.search(shown)))
                print(
                    f"== {'FAIL' if unfit else 'ok'}: {api}, {time.monotonic() - began:.0f} s: "
                    f"{question}\n{shown}",
                    flush=True,
                )
    return failures


if not (configured := configured_model()):
    sys.exit("Set OPENAI_BASE_URL and SPADEWORK_MODEL first. docs/models.md shows how.")
sys.exit(asyncio.run(main(configured)))
