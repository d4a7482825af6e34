"""`fetch_url`: readable text from pages that a person or a tool result pointed to."""

import asyncio
import socket
from collections.abc import Callable, Sequence
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Annotated

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.helpers import is_ip_address
from pydantic import Field
from yarl import URL

from core.tools.documents import Document
from core.tools.tool import Source, ToolContext, ToolError, ToolOutput, ToolSet, tool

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
        raise ToolError("That host has a private or local address, which an admin has not allowed.")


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


class Web:
    def __init__(
        self,
        domains: Sequence[str] = (),
        private_networks: Sequence[Network] = (),
        resolver: Callable[[], AbstractResolver] = aiohttp.ThreadedResolver,
    ) -> None:
        self._domains = domains
        self._private_networks = private_networks
        self._resolver = resolver

    def tool_set(self) -> ToolSet:
        description = "Read web pages whose URL a person or a tool result gave; it cannot search the web"
        if self._domains:
            description += f". Any URL on these domains works too: {', '.join(self._domains)}"
        return ToolSet("web", description, [tool(self.fetch_url, writes=False)])

    async def fetch_url(
        self, url: str, context: ToolContext, page: Annotated[int, Field(ge=1)] = 1, search: str = ""
    ) -> ToolOutput:
        """Read a web page, text file or PDF. The URL must be copied exactly from a person's message or a tool
        result. Long documents come in pages; `search` returns only the lines with all the given words."""
        try:
            target = URL(url)
            host = target.host or ""
            on_allowed_domain = any(host == each or host.endswith(f".{each}") for each in self._domains)
            if url not in context.links and not on_allowed_domain:
                raise ToolError("url: refused, because no person or tool result gave exactly this URL.")
            async with asyncio.timeout(SECONDS):
                document = await self._download(target)
        except TimeoutError:
            raise ToolError(f"The page did not load within {SECONDS} s.") from None
        except (aiohttp.ClientError, ValueError) as error:
            raise ToolError(f"The page could not be loaded ({type(error).__name__}).") from None
        with document:
            output = await document.read(page, search)
        return output.cited(Source(label=f"{host}{target.path}".rstrip("/"), url=url))

    async def _download(self, url: URL) -> Document:
        connector = aiohttp.TCPConnector(resolver=_CheckedResolver(self._resolver(), self._private_networks))
        async with aiohttp.ClientSession(connector=connector, headers={"User-Agent": "Spadework"}) as session:
            for _ in range(MOST_REDIRECTS + 1):
                if url.scheme not in ("http", "https") or not url.raw_host:
                    raise ToolError("url: only http and https addresses can be fetched.")
                if is_ip_address(url.raw_host):  # these never reach the resolver
                    check_address(url.raw_host, self._private_networks)
                async with session.get(url, allow_redirects=False) as response:
                    if response.status in (301, 302, 303, 307, 308) and "Location" in response.headers:
                        url = url.join(URL(response.headers["Location"]))
                    elif response.status >= 400:
                        raise ToolError(f"The server answered HTTP {response.status}.")
                    else:
                        as_article = response.content_type in ("text/html", "application/xhtml+xml")
                        return await Document.download(
                            response, url.name, LARGEST_PAGE, as_article=as_article
                        )
        raise ToolError(f"The page redirects more than {MOST_REDIRECTS} times.")
