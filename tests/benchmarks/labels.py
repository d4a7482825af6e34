"""Labelling, with a stand-in that knows the true labels. This measures our part, and no model's skill."""

import time
from collections import Counter

from bot.features.files.labels.asking import AT_ONCE
from tests.benchmarks.measure import memory_samples, taking
from tests.support.labelling import (
    DIRECT,
    as_file,
    counts_in,
    label_file,
    questions,
    sometimes_faulty,
    truthful,
)


def _script(world, truth, labeller):
    call = label_file(as_file(world, truth), labels=sorted(set(truth.values())))
    world.script(
        planner=DIRECT, answer=lambda asked: "Counted." if asked.tool_results else call, labeller=labeller
    )


def _is_exact(world, truth):
    return counts_in(world.calls("answer")[-1].tool_results[-1]) == Counter(truth.values())


async def labels_through_faults(world, truth=None):
    truth = truth or questions(3080, kinds=77)
    _, worker = await world.start_all("serve", "worker")
    _script(world, truth, taking(0.5, sometimes_faulty(truth)))
    chat = await world.ask("themes?")
    for calls in (3, 18):
        await world.until(lambda calls=calls: len(world.calls("labeller")) >= calls, 60)
        await world.stop(worker)
        await world.lapse_leases()
        worker = await world.start("worker")
    await chat.answer(timeout=120)
    return f"{len(truth):,} rows; exact: {_is_exact(world, truth)}; {len(world.calls())} calls; two kills"


async def labels_at_scale(world, truth=None, seconds=3):
    truth = truth or questions(20_000)
    _, worker = await world.start_all("serve", "worker")
    await (await world.ask("warm up")).answer()
    _script(world, truth, taking(seconds, truthful(truth)))
    async with memory_samples(worker, with_children=False) as samples:
        chat = await world.ask("themes?")
        form = await chat.answer()
        began = time.monotonic()
        await chat.click(form, "Approve")
        await chat.answer(2, timeout=600)
        took = time.monotonic() - began
    calls = world.calls("labeller")
    own = -(-len(calls) // AT_ONCE) * seconds
    sent = sum(len(each.system + each.text) for each in calls) / sum(map(len, truth))
    return (
        f"exact: {_is_exact(world, truth)}; {len(calls)} calls of {seconds} s in {took:.1f} s, "
        f"{took / own:.2f}x the "
        f"model's own time; input {sent:.2f}x the rows' own; {max(samples) - samples[0]:.0f} MB more"
    )
