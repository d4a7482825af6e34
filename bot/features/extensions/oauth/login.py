"""`spadework login SERVER`: one account for everyone, signed in from the operator's terminal."""

import asyncio
import secrets
import sys
import threading
from contextlib import AsyncExitStack

from aiohttp import web
from mcp.client.oauth import OAuthError, UserAuth

from bot.config.settings import Settings, SetupError
from bot.features.extensions.oauth.accounts import CALLBACK_PATH, SHARED, Accounts, explain
from core.store.database import Database
from core.tools.mcp.config import McpFile

_MINUTES = 10


async def log_in(wanted: str, file: McpFile, settings: Settings, database: Database) -> str:
    """Returns the server's name."""
    names = {name.lower(): name for name in [*file.servers, *file.faults]}
    if (name := names.get(wanted.strip().lower())) is None:
        known = ", ".join(names.values()) or "none"
        raise SetupError(f"SPADEWORK_MCP_CONFIG has no server named {wanted}. It has: {known}.")
    if name in file.faults:
        raise SetupError(f"The server {name} cannot be used: {file.faults[name]}.")
    if (config := file.servers[name]).is_personal:
        raise SetupError(f"Each person signs in to {name} from Slack, when they first need it.")
    if not config.may_use_oauth:
        raise SetupError(f'To sign in, {name} needs a "url", and no credentials of its own.')
    if not settings.spadework_secret_key:
        fix = "Run `spadework init`, or set it to the output of `openssl rand -hex 32`."
        raise SetupError(f"SPADEWORK_SECRET_KEY is not set, and tokens are stored only encrypted. {fix}")
    auth = Accounts(settings, database, file.servers).of(SHARED, name)
    await _sign_in(auth, config.oauth_config.callback_port)
    return name


async def _sign_in(auth: UserAuth, port: int) -> None:
    addresses: asyncio.Queue[str] = asyncio.Queue()
    session = secrets.token_hex(16)
    async with AsyncExitStack() as stack:
        redirect = f"http://127.0.0.1:{await _listen(stack, port, addresses)}/{CALLBACK_PATH}"
        try:
            request = await auth.start_authorization(session_id=session, redirect_uri=redirect)
            print(
                f"Open this address, and sign in with the account that everyone will use:\n\n{request.url}\n"
            )
            print("If the browser then cannot load a page, paste that page's address here.", flush=True)
            _read_pasted(addresses)
            async with asyncio.timeout(_MINUTES * 60):
                while request.state not in (address := await addresses.get()):
                    print("That is not the address that this sign-in ended on. Paste all of it.", flush=True)
            await auth.finish_authorization(address, session_id=session)
        except OAuthError as error:
            raise SetupError(f"Nothing was changed. {explain(error)}") from None
        except TimeoutError:
            raise SetupError(f"Nobody signed in within {_MINUTES} minutes. Nothing was changed.") from None


async def _listen(stack: AsyncExitStack, port: int, addresses: asyncio.Queue[str]) -> int:
    async def called_back(request: web.Request) -> web.Response:
        addresses.put_nowait(f"http://{request.host}{request.raw_path}")
        return web.Response(text="You can close this page, and go back to the terminal.")

    site = web.Application()
    site.router.add_get(f"/{CALLBACK_PATH}", called_back)
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=1)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
    except OSError as error:
        raise SetupError(f"The callbackPort {port} cannot be used ({error.strerror}).") from None
    return int(runner.addresses[0][1])


def _read_pasted(addresses: asyncio.Queue[str]) -> None:
    loop = asyncio.get_running_loop()

    def read() -> None:
        for line in sys.stdin:
            if address := line.strip().strip("\"'<>"):
                loop.call_soon_threadsafe(addresses.put_nowait, address)

    threading.Thread(target=read, daemon=True).start()
