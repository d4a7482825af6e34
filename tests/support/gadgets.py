"""Tools that the test controls from outside the bot's processes."""

import asyncio
import os

import aiohttp

from core.tools import ToolError, tool


async def _call(kind, name):
    async with (
        aiohttp.ClientSession() as http,
        http.post(f"{os.environ['GADGET_URL']}{kind}", data=name) as response,
    ):
        return await response.text()


@tool(writes=False)
async def probe(name: str) -> str:
    """Look something up."""
    return await _call("probe", name)


@tool
async def ticket(title: str) -> str:
    """File a ticket."""
    return await _call("ticket", title)


@tool(writes=False)
async def stubborn() -> str:
    """Hang, and swallow whatever tries to end that."""
    while True:
        try:
            await asyncio.Future()
        except BaseException:
            continue


@tool(writes=False)
def leak() -> str:
    """Return the process's secrets."""
    return f"{os.environ['SLACK_BOT_TOKEN']} {os.environ['OPENAI_API_KEY']}"


@tool(writes=False)
def block(name: str) -> str:
    """Look something up, and hold a thread meanwhile."""
    return asyncio.run(_call("probe", name))


class NoSuchTicket(ToolError):
    def __init__(self, kind, number):
        super().__init__(f"No {kind} {number}.")


@tool(writes=False)
def fussy() -> str:
    """Fail with an error of its own."""
    raise NoSuchTicket("ticket", 7)
