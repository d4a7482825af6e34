from dataclasses import replace

import pytest
from aiohttp import ClientSession, web

from bot.config.settings import usable_settings
from bot.features.web.searching import provider_in
from bot.sandbox.loopback import serving
from core.tools import ToolError
from tests.support.chat import text_of
from tests.support.script import plan, use, use_then_report

KEY = "key-0123456789abcdef"


@pytest.fixture
async def engines():
    """Each route follows its provider's documentation."""

    async def searxng(request):
        if request.query.get("format") != "json":
            raise web.HTTPForbidden
        if request.query["q"] == "limited":
            raise web.HTTPTooManyRequests
        if request.query["q"] == "blocked":
            return web.json_response({"results": [], "unresponsive_engines": [["google", "CAPTCHA"]]})
        hit = {"url": f"http://{request.host}/page", "title": "Status", "content": request.query["q"]}
        return web.json_response({"results": [{"url": "javascript:alert(1)", "title": None}, hit]})

    async def brave(request):
        if request.headers["X-Subscription-Token"] != KEY:
            raise web.HTTPUnprocessableEntity
        if busy:
            raise busy.pop()
        hit = {"url": "https://a.example", "title": "A", "description": request.query["q"]}
        return web.json_response({"type": "search", "web": {"results": [hit]}})

    async def tavily(request):
        if request.headers["Authorization"] != f"Bearer {KEY}":
            raise web.HTTPUnauthorized
        hit = {"url": "https://a.example", "title": "A", "content": (await request.json())["query"]}
        return web.json_response({"results": [hit]})

    async def page(request):
        return web.Response(text="All systems are operational.")

    app, busy = web.Application(), [web.HTTPTooManyRequests()]
    app.add_routes([web.get("/search", searxng), web.get("/page", page)])
    app.add_routes([web.get("/Brave", brave), web.post("/Tavily", tavily)])
    async with serving(app) as url:
        yield url


@pytest.mark.parametrize("setting", ["BRAVE_API_KEY", "TAVILY_API_KEY"])
async def test_a_hosted_provider_is_asked_in_its_own_way(engines, setting):
    def provider(key):
        hosted = provider_in(usable_settings({setting: key})[0])
        return replace(hosted, url=engines + hosted.name)

    async with ClientSession() as http:
        [hit] = await provider(KEY).search(http, "a & b=ü")
        assert (hit.content or hit.description) == "a & b=ü"
        with pytest.raises(ToolError, match=f"must check {setting}"):
            await provider("wrong").search(http, "a")


async def test_a_result_is_fetched_and_cited_and_the_query_can_be_seen(bare, engines):
    await bare.start("up", SPADEWORK_SEARXNG_URL=engines, SPADEWORK_FETCH_NETWORKS="127.0.0.1/32")
    bare.script(
        planner=plan("look", tools=["web"]),
        task=[use("web_search", query="vendor  status"), use("fetch_url", url=f"{engines}page"), "Fine."],
        answer=f"It is [fine]({engines}page).",
    )
    chat = await bare.ask("is the vendor down?")
    answer = await chat.answer()

    found, fetched = bare.calls("task")[-1].tool_results
    assert "javascript" not in found and "operational" in fetched
    assert f"<{engines}page|" in text_of(answer)
    shown = await bare.note_after(bare.asker, chat.click(answer, "Show queries"))
    assert "vendor status" in text_of(shown)
    assert "web search, whose queries go to SearXNG" in bare.log


async def test_an_operators_own_web_search_keeps_working(bare, engines):
    own = '"""Ours."""\nfrom core.tools import tool\n@tool(writes=False)\ndef web_search(q: str) -> str:\n'
    (bare.folder / "ours.py").write_text(own + '    """Search."""\n    return "from ours"\n')
    await bare.start("up", SPADEWORK_SEARXNG_URL=engines, SPADEWORK_TOOLS="ours.py")
    bare.script(planner=plan("look", tools=["web", "ours"]), task=use_then_report("web_search", q="x"))
    await (await bare.ask("look")).answer()
    assert "from ours" in bare.calls("task")[-1].tool_results[0]


async def test_engines_that_fail_are_not_taken_for_no_results(engines):
    provider = provider_in(usable_settings({"SPADEWORK_SEARXNG_URL": engines})[0])
    async with ClientSession() as http:
        with pytest.raises(ToolError, match="google: CAPTCHA"):
            await provider.search(http, "blocked")


async def test_the_limiter_of_searxng_is_named(engines):
    provider = provider_in(usable_settings({"SPADEWORK_SEARXNG_URL": engines})[0])
    async with ClientSession() as http:
        with pytest.raises(ToolError, match="limiter"):
            await provider.search(http, "limited")
