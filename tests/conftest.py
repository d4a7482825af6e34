import gc

import freezegun
import pytest
from hypothesis import settings

from bot.sandbox.loopback import serving
from bot.sandbox.model.server import ModelServer
from core.models.openai import openai_client
from tests.support.bench import Bench
from tests.support.script import Script
from tests.support.world import API_KEY, open_world

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=150, database=None)
settings.load_profile("seeded")
# Its dates cannot tell the two halves of a repeated hour apart. Timetables are handed the time anyway.
TIMETABLES = ["cronsim", "bot.features.automations.times"]
freezegun.configure(extend_ignore_list=["openai", "anthropic", "mcp", "redis", "aiohttp", *TIMETABLES])

# These mostly wait. Started first, they do so while the other test processes have work.
LONGEST = [
    "test_crashes.py",
    "test_outages.py",
    "test_deployment.py",
    "test_never_lost.py",
    "test_keeping.py",
    "test_own_accounts.py",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Those that share processes come last, because even idle ones take time from the others."""

    def place(item):
        name = item.path.name
        return "running_world" in item.fixturenames, LONGEST.index(name) if name in LONGEST else len(LONGEST)

    items.sort(key=place)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(f"{item.path.stem}-{int(place(item)[0])}"))
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
async def bare():
    """A world of its own, in which the test starts and kills the processes."""
    async with open_world() as world:
        yield world
        print(world.log[-6000:])
        assert not world.refused_calls() and not world.background_errors()


@pytest.fixture(scope="session")
async def running_world():
    async with open_world() as world:
        world.listener, *_ = await world.start_all(
            "serve", "worker", "worker", SPADEWORK_PRICES="stand-in=2/10/0.1"
        )
        yield world


@pytest.fixture
async def world(running_world):
    """A real listener and two real workers, shared by the tests that do not kill them."""
    await running_world.reset()
    logged = len(running_world.log)
    yield running_world
    print(running_world.log[logged:])
    assert not running_world.refused_calls() and not running_world.background_errors(logged)


@pytest.fixture
async def bench():
    """The engine as a library, on the real OpenAI SDK."""
    server = ModelServer(Script())
    async with serving(server.app, notice_hang_ups=True) as url, openai_client(API_KEY, f"{url}v1") as client:
        yield (bench := Bench(server, client, url))
        for other in bench.others:
            await other.close()
