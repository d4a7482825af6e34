"""Queries over files."""

import asyncio
import io
import random
import sys
import time
import zipfile

from tests.benchmarks.measure import megabytes, memory_samples, ms, seconds_to_answer, send, timed
from tests.support.script import reply, use

BY_CITY = "SELECT city, sum(amount) FROM {} GROUP BY 1"


def _sales(rows):
    dice = random.Random(1)
    lines = (
        f"{n},2026-{dice.randint(1, 12):02}-{dice.randint(1, 28):02},city {dice.randrange(20)},"
        f"product {dice.randrange(300)},{dice.randint(1, 20)},{dice.randrange(50_000) / 100:.2f}\n"
        for n in range(rows)
    )
    return f"order,date,city,product,units,amount\n{''.join(lines)}".encode()


def _script(world, *steps):
    """Returns the list that will hold the time of each of the model's calls."""
    times = []

    def answer(call):
        times.append(time.monotonic())
        return [*steps, "Done."][len(call.tool_results)]

    direct = {"direct": {"tools": ["slack", "data"]}}
    world.script(planner=lambda call: reply("pong") if "ping" in call.text else direct, answer=answer)
    return times


async def million_rows(world):
    """From the model's call to its result, so with the download."""
    await world.start_all("serve", "worker")
    (path := world.folder / "sales.csv").write_bytes(_sales(1_000_000))
    id = world.workspace.add_file("sales.csv", path.read_bytes(), world.channel).info["id"]
    query, results = use("query_tables", sources=[id], sql=BY_CITY.format(id)), []
    for _ in range(3):
        code = f"import duckdb; duckdb.sql({BY_CITY.format(repr(str(path)))!r}).fetchall()"
        alone = await timed((await asyncio.create_subprocess_exec(sys.executable, "-c", code)).wait())
        times = _script(world, query, query)
        await seconds_to_answer(send(world, "sum it"))
        assert "Rows in the result: 20" in world.calls("answer")[-1].tool_results[1]
        results.append(f"{times[1] - times[0]:.2f} s, then {times[2] - times[1]:.2f} s; alone {alone:.2f} s")
    return " | ".join(results)


async def table_tokens(world):
    await world.start_all("serve", "worker")
    id = world.workspace.add_file("sales.csv", _sales(4200), world.channel).info["id"]
    _script(world, use("read_file", file=id), use("query_tables", sources=[id], sql=BY_CITY.format(id)))
    await seconds_to_answer(send(world, "sum it"))
    results = "".join(world.calls("answer")[-1].tool_results)
    return f"{len(results):,} characters of tool results"


def _bomb():
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed,
        packed.open("a.csv", "w", force_zip64=True) as member,
    ):
        for _ in range(1000):
            member.write(bytes(10_000_000))
    return file.getvalue()


async def runaways(world):
    bomb = world.workspace.add_file("a.zip", await asyncio.to_thread(_bomb), world.channel).info["id"]
    small = world.workspace.add_file("sales.csv", _sales(10), world.channel).info["id"]
    _, worker = await world.start_all("serve", "worker")
    cases = {
        "endless": (small, "SELECT sum(hash(a.range, b.range)) FROM range(9999999) a, range(9999999) b"),
        "greedy": (small, "SELECT length(repeat('abcd', 999999999))"),
        "10 GB zip": (bomb, "SELECT 1"),
    }
    _script(world)
    quiet = [await seconds_to_answer(send(world, "ping")) for _ in range(20)][5:]
    lines = [f"other runs before: {ms(quiet)}"]
    for name, (id, sql) in cases.items():
        _script(world, use("query_tables", sources=[id], sql=sql))
        before, during = megabytes(worker), []
        async with memory_samples(worker, 0.05) as samples:
            running = asyncio.create_task(seconds_to_answer(send(world, "sum it")))
            while not running.done():
                during.append(await seconds_to_answer(send(world, "ping")))
                await asyncio.sleep(0.1)
        said = world.calls("answer")[-1].tool_results[0].splitlines()[1]
        lines.append(
            f"{name}: {running.result():.1f} s, {max(samples) - before:.0f} MB; others {ms(during)}; {said}"
        )
    return "\n".join(lines)


async def idle_memory(world):
    worker = await world.start("worker")
    await asyncio.sleep(3)
    return f"{megabytes(worker):.0f} MB"
