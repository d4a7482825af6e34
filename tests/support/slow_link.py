"""A Redis that is some way off."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress


@asynccontextmanager
async def slow_link(world):
    """Yields the link. Its `seconds` are added to each round trip, half of them each way."""
    link = _Link(str(world.redis.folder / "r.sock"))
    server = await asyncio.start_unix_server(link.serve, world.folder / "far.sock")
    link.url = f"unix://{world.folder}/far.sock"
    try:
        yield link
    finally:
        server.close()


class _Link:
    def __init__(self, path):
        self.path, self.seconds = path, 0

    async def serve(self, reader, writer):
        far_reader, far_writer = await asyncio.open_unix_connection(self.path)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader, writer):
        on_the_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await on_the_way.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return writer.close()
                writer.write(data)

        async def take():
            with suppress(ConnectionError):
                while data := await reader.read(1 << 20):
                    on_the_way.put_nowait((time.monotonic() + self.seconds / 2, data))
            on_the_way.put_nowait((0, b""))

        await asyncio.gather(take(), deliver())
