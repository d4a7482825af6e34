"""How many planted faults the check of answers catches, how many right answers it marks, and how fast."""

import time
from collections import Counter
from pathlib import Path

import yaml

from bot.sandbox.evaluation import corpus
from core.checks import Evidence, check
from tests.benchmarks.measure import percentile


def labelled(name):
    return yaml.safe_load(Path(__file__).with_name(name).read_text())


def misses_in(case, answer):
    return check(answer, Evidence(case["read"], asked=case["request"])).misses


def scores(cases):
    """The right answers that are marked, and the plantings by kind: how many, and how many are caught."""
    marked, planted, caught = 0, Counter(), Counter()
    for case in cases:
        marked += bool(before := misses_in(case, case["right"]))
        for each in case["wrong"]:
            after = misses_in(case, case["right"].replace(each["old"], each["new"]))
            planted[each["kind"]] += 1
            caught[each["kind"]] += bool(set(after) - set(before))
    return marked, planted, caught


async def answer_checks(world):
    lines = []
    for name in ("answers.yml", "unseen_answers.yml"):
        marked, planted, caught = scores(cases := labelled(name))
        kinds = ", ".join(f"{caught[kind]} of {planted[kind]} {kind}s" for kind in planted)
        lines.append(f"{name}: {marked} of {len(cases)} right answers marked; caught {kinds}")
    tried_again = [misses_in(each, each.get("mended", each["right"])) for each in cases]
    lines.append(f"{sum(map(bool, tried_again))} of those still marked after the writer's second try")
    noise = [line for each in corpus.noise(1500) for line in each["messages"]]
    read = "\n".join(f"[m{2_000_000 + at}] [2026-03-04 21:42 UTC] {line}" for at, line in enumerate(noise))
    waits = []
    for case in labelled("answers.yml"):
        began = time.perf_counter()
        misses_in(
            {**case, "read": [read, *case["read"]]},
            case["right"].replace(*list(case["wrong"][0].values())[1:]),
        )
        waits.append((time.perf_counter() - began) * 1000)
    speed = f"median {percentile(waits, 0.5):.1f} ms, p99 {percentile(waits, 0.99):.1f} ms"
    speed += f", slowest {max(waits):.0f} ms"
    return "; ".join([*lines, f"with {len(read) / 1000:.0f} kB more read: {speed}"])
