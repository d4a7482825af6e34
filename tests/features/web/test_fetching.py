"""Every name resolves to this machine, through a stubbed resolver, and every server is the test's own."""

import gzip
import socket
from contextlib import closing
from ipaddress import ip_network

import pytest
from aiohttp import web
from aiohttp.abc import AbstractResolver

from bot.features.web.fetching import Fetching
from bot.sandbox.loopback import serving
from core.tools import ToolContext, ToolError
from core.tools.documents import fetcher as web_tool
from core.tools.documents.document import OpenDocuments
from core.tools.documents.fetcher import Fetcher, check_address
from core.tools.documents.helpers import Helpers
from tests.support.script import never

ARTICLE = """<html><body><script>hidden()</script>
<article><h1>Runbook</h1><p>{} <a href='/next'>next steps</a></p></article></body></html>"""


class Stub(AbstractResolver):
    async def resolve(self, host, port=0, family=socket.AF_INET):
        if host == "beyond.test":
            raise socket.gaierror
        address = "127.0.0.2" if host == "inside.test" else "127.0.0.1"
        return [
            {
                "hostname": host,
                "host": address,
                "port": port,
                "family": socket.AF_INET,
                "proto": 0,
                "flags": 0,
            }
        ]

    async def close(self):
        pass


@pytest.fixture
async def site():
    async def serve(request):
        visits.append(request.path)
        match request.path:
            case "/article":
                return web.Response(
                    text=ARTICLE.format("Restart the pool first. " * 20), content_type="text/html"
                )
            case "/go":
                raise web.HTTPFound(request.query.get("to", "/go"))
            case "/bomb":
                return web.Response(
                    body=gzip.compress(b" " * 20_000_000), headers={"Content-Encoding": "gzip"}
                )
            case "/slow":
                await never(request)
            case "/long":
                return web.Response(text=("z" * 100 + "\n") * 1000)
            case "/latin":
                return web.Response(text="café", charset="latin-1")
        raise web.HTTPNotFound

    async def fetch(
        path, host="docs.test", listed=True, domains=(), networks=("127.0.0.1/32",), pages=(1,), **more
    ):
        url = f"http://{host}:{port}{path.format(port=port)}"
        with closing(OpenDocuments(Helpers())) as documents:
            reader = Fetching(
                documents, Fetcher([ip_network(each) for each in networks], resolver=Stub, **more), domains
            )
            [tool] = reader.tool_set().tools
            context = ToolContext("key", [url] if listed else [])
            return "".join([(await tool.run({"url": url, "page": page}, context)).text for page in pages])

    visits, app = [], web.Application()
    app.router.add_get("/{any}", serve)
    async with serving(app, notice_hang_ups=True) as address:
        port, fetch.visits = address.split(":")[2].strip("/"), visits
        yield fetch


async def test_a_page_comes_back_as_readable_text(site):
    text = await site("/go?to=/article")
    assert (
        "Restart the pool first." in text
        and "docs.test" in text
        and "hidden()" not in text
        and "<p>" not in text
    )
    assert "café" in await site("/latin", host="a.docs.test", listed=False, domains=["docs.test"])


@pytest.mark.parametrize(
    ("path", "options", "words", "requests"),
    [
        ("/article", {"listed": False}, "no person or tool result", 0),
        (
            "/article",
            {"listed": False, "host": "notdocs.test", "domains": ["docs.test"]},
            "no person or tool result",
            0,
        ),
        ("/article", {"networks": []}, "private or local", 0),
        ("/article", {"networks": [], "host": "127.0.0.1"}, "private or local", 0),
        ("/article", {"networks": [], "host": "[::ffff:127.0.0.1]"}, "private or local", 0),
        (
            "/article",
            {"networks": [], "host": "2130706433"},
            "refused|private or local|could not be loaded",
            0,
        ),
        ("/go?to=http://inside.test:{port}/article", {}, "private or local", 1),
        ("/go?to=http://127.0.0.2:{port}/article", {}, "private or local", 1),
        ("/go?to=ftp://docs.test/a", {}, "only http", 1),
        ("/go", {}, "redirects more than 5", 6),
        ("/bomb", {}, "larger than 5 MB", 1),
        ("/missing", {}, "HTTP 404", 1),
    ],
)
async def test_the_guards(site, path, options, words, requests):
    with pytest.raises(ToolError, match=words):
        await site(path, **options)
    assert len(site.visits) == requests


async def test_a_proxy_carries_what_only_it_can_resolve_and_private_addresses_stay_refused(site):
    asked, app = [], web.Application()

    async def forward(request):
        asked.append(request.host.split(":")[0])
        return web.Response(text="through the proxy")

    app.router.add_get("/{any}", forward)
    async with serving(app) as proxy:
        assert "through the proxy" in await site("/a", host="beyond.test", networks=[], proxy=proxy)
        with pytest.raises(ToolError, match="private or local"):
            await site("/a", host="inside.test", networks=[], proxy=proxy)
    assert asked == ["beyond.test"]


async def test_the_pages_of_one_document_cost_one_download(site):
    assert "z" * 100 in await site("/long", pages=[1, 2, 3]) and site.visits == ["/long"]


async def test_a_slow_page_is_given_up(site, monkeypatch):
    monkeypatch.setattr(web_tool, "SECONDS", 0.1)
    with pytest.raises(ToolError, match="did not load"):
        await site("/slow")


@pytest.mark.parametrize(
    "address",
    ["10.0.0.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "::1", "fd00::1", "64:ff9b::a00:1", "224.0.0.1"],
)
def test_which_addresses_count_as_private(address):
    """Pure arithmetic on the address: nothing is contacted."""
    with pytest.raises(ToolError):
        check_address(address, [])
