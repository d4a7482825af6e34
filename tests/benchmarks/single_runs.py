"""How one run behaves."""

import asyncio
import json
import signal
import statistics
import sys
import time

from tests.benchmarks.measure import megabytes, memory_samples, ms, seconds_to_answer, send, taking, timed
from tests.support import awkward_server
from tests.support.chat import text_of
from tests.support.script import FINALIZE, events, never, plan, reply, task_id, tasks, use, use_then_report


async def critical_path(world):
    """Plan 2 s, three tasks of 4 s, replan 2 s, answer 2 s."""
    await world.start("up")
    world.script(
        planner=taking(2, plan("a", "b", "c")), task=taking(4, "found"), answer=taking(2, "The answer.")
    )
    seconds = [await seconds_to_answer(send(world, "why?")) for _ in range(3)]
    return f"{', '.join(f'{each / 10:.3f}x' for each in seconds)} of the model's 10 s"


async def _blocked_run(world):
    world.script(
        planner=plan("tool", "model", tools=["gadgets"]),
        task=lambda call: never if task_id(call) == "model" else use("probe", name="slow"),
    )
    before = len(world.gadgets.started)
    chat = await world.ask("why?", channel=world.add_channel())
    await world.until(lambda: len(world.gadgets.started) > before)
    await chat.card()
    return chat


async def recovery(world):
    _, worker = await world.start_all("serve", "worker")
    results = {}
    for how in (
        signal.SIGKILL,
        signal.SIGKILL,
        signal.SIGKILL,
        signal.SIGTERM,
        signal.SIGTERM,
        signal.SIGTERM,
    ):
        chat = await _blocked_run(world)
        successor, before = await world.start("worker"), len(world.gadgets.started)
        worker.send_signal(how)
        results.setdefault(how.name, []).append(
            round(await timed(world.until(lambda n=before: len(world.gadgets.started) > n)), 1)
        )
        await chat.say("stop")
        await chat.answer()
        worker = successor
    return f"seconds until another worker calls the tool again: {results}"


async def controls(world):
    await world.start_all("serve", "worker")
    signs, stops = [], []
    for number in range(1, 9):
        chat = await _blocked_run(world)
        message = world.asker.write(chat.channel, "EU only", chat.root)
        world.sandbox.announce(chat.channel, message)
        signs.append(await timed(world.until(lambda m=message: m.get("reactions"))))
        await chat.card("goes to the planner")
        began = time.monotonic()
        await chat.click(chat.cards[0], "Stop")
        await world.until(
            lambda n=number: len(world.gadgets.abandoned) == n and all(call.ended for call in world.calls())
        )
        stops.append(time.monotonic() - began)
    return f"reply to sign of life: {ms(signs)}; Stop until calls in flight end: {ms(stops)}"


async def long_conversation(world):
    await world.start("up")
    world.script(planner=reply("A short answer, such as a follow-up often gets."))
    second, last = [], []
    for _ in range(5):
        channel = world.add_channel()
        chat = send(world, "turn 1", channel=channel)
        await chat.answer()
        seconds = []
        for turn in range(2, 201):
            await world.idle()
            chat = send(world, f"turn {turn}", channel=channel, thread=chat.root)
            total, call = await seconds_to_answer(chat, turn), world.model.calls[-1]
            seconds.append(total - (call.ended - call.began))
            world.model.calls.clear()
        second.append(seconds[0])
        last.append(seconds[-1])
    ratio = statistics.median(last) / statistics.median(second)
    return f"turn 2: {ms(second)}; turn 200: {ms(last)}; ratio {ratio:.2f}"


async def long_thread(world):
    await world.start("up")
    results = {}
    for length in (30, 300, 3000):
        seconds = []
        for _ in range(5):
            channel = world.add_channel()
            root = world.colleague.write(channel, "root")["ts"]
            for number in range(length):
                world.colleague.write(channel, f"reply {number}", root)
            seconds.append(await seconds_to_answer(send(world, "sum up", channel=channel, thread=root)))
        results[length] = f"{statistics.median(seconds) * 1000:.0f} ms"
    return f"first mention, by the replies before it: {results}"


async def big_log(world):
    _, worker = await world.start_all("serve", "worker")
    line = b"2026-03-01T21:49:00Z INFO POST /checkout 200 84 ms trace=0123456789abcdef\n"
    file = world.workspace.add_file(
        "big.log", line * (20_000_000 // len(line)) + b"ERROR PoolTimeout", world.channel
    )

    def planner(call):
        return (
            reply("pong")
            if "ping" in call.text
            else FINALIZE
            if "<task_result" in call.text
            else tasks("a", tools=["slack"])
        )

    world.script(
        planner=planner, task=use_then_report("read_file", file=file.info["id"], search="pooltimeout")
    )
    quiet = [await seconds_to_answer(send(world, "ping")) for _ in range(20)][5:]
    before, during = megabytes(worker), []
    async with memory_samples(worker, 0.02) as samples:
        searching = asyncio.create_task(seconds_to_answer(chat := send(world, "search")))
        while not searching.done():
            during.append(await seconds_to_answer(send(world, "ping")))
    assert "1 matches" in world.calls("answer")[0].text, text_of(chat.posts[0])
    others = f"other runs: {ms(during)} during it, {ms(quiet)} before"
    return f"{searching.result():.1f} s, {max(samples) - before:.0f} MB extra; {others}"


async def long_answer(world):
    """32,000 tokens whose chunks all arrive together."""
    process = await world.start("up", SPADEWORK_MODEL_API="chat")
    world.script(planner=plan("a"))
    await (await world.ask("warm up")).answer()
    chunks = [{"choices": [{"index": 0, "delta": {"content": "word "}}]}] * 32_000
    end = {"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}
    world.script(planner=plan("a"), answer=events(*chunks, end, "[DONE]"))
    async with memory_samples(process, every=0.01) as samples:
        chat = send(world, "why?")
        seconds = await seconds_to_answer(chat)
    words = sum(text_of(post).count("word") for post in chat.posts)
    return f"{words:,} words in {seconds:.1f} s; {max(samples) - samples[0]:.0f} MB extra"


async def huge_mcp_result(world):
    """A stdio server returns 50 MB."""
    server = {"command": sys.executable, "args": [awkward_server.__file__], "readOnlyTools": ["huge"]}
    (world.folder / "mcp.json").write_text(json.dumps({"mcpServers": {"odd": server}}))
    process = await world.start("up", SPADEWORK_MCP_CONFIG="mcp.json")
    world.script(planner=plan("a", tools=["odd"]), task=use_then_report("odd__huge"))
    async with memory_samples(process, every=0.01, with_children=False) as samples:
        seconds = await seconds_to_answer(send(world, "why?"))
    refused = "larger than 8 MB" in world.calls("answer")[0].text
    return f"refused: {refused}, in {seconds:.1f} s; {max(samples) - samples[0]:.0f} MB extra"
