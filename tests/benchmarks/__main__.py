"""All benchmarks, or the named ones: `make bench ARGS="latency burst"`. See docs/benchmarks.md."""

import asyncio
import inspect
import resource
import sys

from tests.benchmarks import (
    archive,
    automations,
    checks,
    cost,
    labels,
    load,
    memory,
    peer,
    rate_limits,
    search,
    single_runs,
    storage,
    tables,
    waits,
)
from tests.support.world import open_world

BENCHMARKS = {
    name: function
    for module in (
        single_runs,
        storage,
        load,
        rate_limits,
        peer,
        waits,
        cost,
        search,
        archive,
        tables,
        automations,
        memory,
        checks,
        labels,
    )
    for name, function in vars(module).items()
    if inspect.iscoroutinefunction(function)
    and function.__module__ == module.__name__
    and not name.startswith("_")
}


async def main(names):
    for name in names:
        async with open_world(forks=False) as world:
            world.settings |= {"SPADEWORK_EDITS_PER_MINUTE": None}
            print(f"{name}: {await BENCHMARKS[name](world)}", flush=True)


if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"There is no benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}.")
resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
asyncio.run(main(sys.argv[1:] or list(BENCHMARKS)))
