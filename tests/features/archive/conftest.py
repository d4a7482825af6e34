import pytest

from bot.features.archive.store import CHANNELS, DOCUMENTS
from tests.support.archive import Archive
from tests.support.world import open_world


@pytest.fixture(scope="module")
async def running_archive():
    async with open_world() as world:
        archive = Archive(world)
        await world.start_all("serve", "worker")
        yield archive


@pytest.fixture
async def archive(running_archive):
    """Shared processes. Each test has new people, and only channels of its own."""
    world = running_archive.world
    await world.idle()
    world.workspace.channels.clear()
    for channel in await world.database.redis.hkeys(CHANNELS):
        await running_archive.store.drop_channel(channel)
    await running_archive.store.drop_documents(await world.database.redis.zrange(DOCUMENTS, 0, -1))
    world.sandbox.methods.hidden_before, world.sandbox.methods.largest_page = "", 1000
    world.sandbox.faults.clear()
    world.new_cast()
    await running_archive.join(world.channel)
    logged = len(world.log)
    yield running_archive
    print(world.log[logged:])
    assert not world.background_errors(logged)


@pytest.fixture
def idle_archive(bare):
    """The test starts the processes."""
    return Archive(bare)
