"""Downloading from the web, and from no private address that an admin has not allowed."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import NamedTuple
from urllib.request import getproxies

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.helpers import is_ip_address
from yarl import URL

from core.tools.documents.document import Document, Markup
from core.tools.tool import AccessRefused, ToolError

LARGEST_PAGE = 5_000_000
MOST_REDIRECTS = 5
SECONDS = 20
Network = IPv4Network | IPv6Network
_NAT64 = ip_network("64:ff9b::/96")


def check_address(address: str, private_networks: Sequence[Network]) -> None:
    try:
        ip = ip_address(address)
    except ValueError:
        raise ToolError("That is not a usual way to write an address, so it is refused.") from None
    if isinstance(ip, IPv6Address):  # which may only be a wrapper around an IPv4 address
        ip = ip.ipv4_mapped or ip.sixtofour or (ip_address(ip.packed[-4:]) if ip in _NAT64 else ip)
    if (not ip.is_global or ip.is_multicast) and not any(ip in network for network in private_networks):
        raise AccessRefused("That host has a private or local address, which an admin has not allowed.")


class OwnThreadsResolver(AbstractResolver):
    """The event loop's few resolver threads also serve Slack and the model, so slow names stay off them."""

    _threads = ThreadPoolExecutor(16, thread_name_prefix="fetch-dns")

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        look_up = partial(socket.getaddrinfo, host, port, family, socket.SOCK_STREAM)
        found = await asyncio.get_running_loop().run_in_executor(self._threads, look_up)
        return [
            ResolveResult(hostname=host, host=str(address[0]), port=port, family=kind, proto=proto, flags=0)
            for kind, _, proto, _, address in found
        ]

    async def close(self) -> None:
        pass


class _CheckedResolver(AbstractResolver):
    """The addresses that are checked are the ones connected to, so DNS cannot change in between."""

    def __init__(self, resolver: AbstractResolver, private_networks: Sequence[Network]) -> None:
        self._resolver = resolver
        self._private_networks = private_networks

    async def resolve(
        self, host: str, port: int = 0, family: socket.AddressFamily = socket.AF_INET
    ) -> list[ResolveResult]:
        results = await self._resolver.resolve(host, port, family)
        for result in results:
            check_address(result["host"], self._private_networks)
        return results

    async def close(self) -> None:
        await self._resolver.close()


class HttpError(ToolError):
    def __init__(self, status: int) -> None:
        super().__init__(f"The server answered HTTP {status}.")
        self.status = status


class Elsewhere(ToolError):
    """A redirect leads out of what the caller wants to read."""


class Page(NamedTuple):
    url: URL  # after any redirects
    document: Document
    last_modified: str


class Fetcher:
    def __init__(
        self,
        private_networks: Sequence[Network] = (),
        proxy: str | None = None,
        resolver: Callable[[], AbstractResolver] = OwnThreadsResolver,
    ) -> None:
        self._private_networks = private_networks
        self._proxy = proxy
        self._resolver = resolver

    async def get(self, url: URL, within: Callable[[URL], bool] = lambda url: True) -> Page:
        """Raises ToolError. The caller closes the document."""
        try:
            return await self._follow(url, within)
        except TimeoutError:
            raise ToolError(f"The page did not load within {SECONDS} s.{self._proxy_hint()}") from None
        except aiohttp.ClientHttpProxyError as error:
            raise ToolError(f"The proxy answered HTTP {error.status}.") from None
        except (aiohttp.ClientError, ValueError) as error:
            problem = f"The page could not be loaded ({type(error).__name__})."
            raise ToolError(problem + self._proxy_hint()) from None

    def _proxy_hint(self) -> str:
        if self._proxy or "https" not in getproxies():
            return ""
        return " It was tried without this machine's proxy; an admin can set SPADEWORK_FETCH_PROXY."

    async def _follow(self, url: URL, within: Callable[[URL], bool]) -> Page:
        async with asyncio.timeout(SECONDS):
            for _ in range(MOST_REDIRECTS + 1):
                if url.scheme not in ("http", "https") or not url.raw_host:
                    raise ToolError("url: only http and https addresses can be fetched.")
                if not within(url):
                    raise Elsewhere("It leads to an address that is not to be read, such as a sign-in.")
                if is_ip_address(url.raw_host):  # these never reach the resolver
                    check_address(url.raw_host, self._private_networks)
                async with (
                    await self._session_for(url) as session,
                    session.get(url, allow_redirects=False) as response,
                ):
                    if response.status in (301, 302, 303, 307, 308) and "Location" in response.headers:
                        url = url.join(URL(response.headers["Location"]))
                    elif response.status >= 400:
                        raise HttpError(response.status)
                    else:
                        is_html = response.content_type in ("text/html", "application/xhtml+xml")
                        markup: Markup = "article" if is_html else None
                        document = await Document.download(response, url.name, LARGEST_PAGE, markup)
                        return Page(url, document, response.headers.get("Last-Modified", ""))
        raise ToolError(f"The page redirects more than {MOST_REDIRECTS} times.")

    async def _session_for(self, url: URL) -> aiohttp.ClientSession:
        headers, resolver = {"User-Agent": "Spadework"}, self._resolver()
        checked = _CheckedResolver(resolver, self._private_networks)
        if self._proxy and not await _is_on_our_network(url.raw_host or "", checked):
            connector = aiohttp.TCPConnector(resolver=resolver)  # the proxy's own address may be private
            return aiohttp.ClientSession(connector=connector, headers=headers, proxy=self._proxy)
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(resolver=checked), headers=headers)


async def _is_on_our_network(host: str, resolver: _CheckedResolver) -> bool:
    """Raises for a private address that is not allowed. A name that only the proxy knows is its to judge."""
    if is_ip_address(host):
        return not ip_address(host).is_global
    try:
        found = await resolver.resolve(host, family=socket.AF_UNSPEC)
    except OSError:
        return False
    return not any(ip_address(each["host"]).is_global for each in found)
