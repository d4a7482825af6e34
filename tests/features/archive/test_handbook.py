"""The folders and sites that SPADEWORK_DOCS names."""

import asyncio
import errno
import os
import re
import time
from collections import Counter
from contextlib import asynccontextmanager
from functools import partial

import pytest
from aiohttp import web

from bot.config.settings import load_settings
from bot.features.archive.documents.handbook import announced
from bot.features.archive.documents.report import progress
from bot.features.archive.documents.shelf import Shelf
from bot.sandbox.loopback import serving
from bot.store.loops import troubles
from tests.support.archive import working_here
from tests.support.chat import text_of
from tests.support.script import use
from tests.support.servers import eventually

PAGE = "---\ntitle: Travel\n---\n# Trains\n\nBook early.\n\n## Meals & drinks\n\nThe per diem is 55.\n"


@pytest.fixture
def quickly(monkeypatch):
    documents = "bot.features.archive.documents"
    monkeypatch.setattr(f"{documents}.folders.SCAN_SECONDS", 0)
    monkeypatch.setattr(f"{documents}.sites.PAUSE_SECONDS", 0.05)
    monkeypatch.setattr(f"{documents}.handbook.ANNOUNCE_SECONDS", 0.1)


@pytest.mark.parametrize(
    "typed",
    [
        "/a b=https://x.example/d,https://y.example",
        " “/a b” = https://x.example/d ;\n https://y.example ",
        "/a b=https://x.example/d https://y.example",
        "/a b=<https://x.example/d>, <https://y.example>",
    ],
)
def test_the_setting_as_people_type_it(typed):
    settings = load_settings({"SLACK_BOT_TOKEN": "xoxb-1", "OPENAI_API_KEY": "k", "SPADEWORK_DOCS": typed})
    found = [(each.folder and str(each.folder), each.url) for each in settings.spadework_docs]
    assert found == [("/a b", "https://x.example/d"), (None, "https://y.example")]


async def test_one_worker_has_the_folder_and_another_cites_and_opens_it(idle_archive, tmp_path):
    archive, world = idle_archive, idle_archive.world
    (tmp_path / "linked").mkdir()
    (tmp_path / "linked/on tour.md").write_text(PAGE)
    (tmp_path / "plain").mkdir()
    (tmp_path / "plain/pets.txt").write_bytes("A walrus may come to the café.".encode("cp1252"))
    docs = f"{tmp_path}/linked=https://wiki.example/docs/, {tmp_path}/plain"
    async with working_here(world, SPADEWORK_DOCS=docs):  # which takes no turns
        await world.start("up", SPADEWORK_DATA_DIR="other")
        await archive.until_documents(read=2)

        def answer(call):
            if not call.tool_results:
                return use("search_messages", query="per diem walrus")
            names = re.findall(r"^\[(m\d+)\] (?:Travel|pets)", call.tool_results[0], re.M)
            if len(call.tool_results) <= len(names):
                return use("read_file", file=names[len(call.tool_results) - 1])
            return " ".join(f"[this]({name})" for name in names)

        world.script(planner={"direct": {"tools": ["slack"]}}, answer=answer)
        chat = await world.ask("go")
        posted, opened = text_of(await chat.answer()), "\n".join(world.calls("answer")[-1].tool_results[1:])
        assert (
            "(https://wiki.example/docs/on%20tour.md#meals--drinks)" in posted and "this (pets.txt)" in posted
        )
        assert "diem is 55" in opened and "Book early" not in opened and "café" in opened
        assert str(tmp_path) not in posted + opened and "source:" not in posted

        await archive.store.drop_documents(
            [
                each
                for each in await archive.store.redis.zrange("sw:archive:documents", 0, -1)
                if "tour" in each
            ]
        )
        world.script()
        await chat.say("@Spadework and now?")
        await chat.answer(2)
        assert "diem is 55" not in world.calls()[-1].text.replace(posted, "")


async def test_a_guest_cannot_tell_a_page_from_a_made_up_one(idle_archive, tmp_path):
    world, guest = idle_archive.world, idle_archive.world.person("visitor", "guest")
    (tmp_path / "travel.md").write_text(PAGE)
    async with working_here(world, SPADEWORK_DOCS=f"{tmp_path}=https://wiki.example/") as call:
        await idle_archive.until_documents(read=1)
        assert "diem is 55" in await call("read_file", file="https://wiki.example/travel.md")
        read = partial(call, "read_file", by=guest, where=world.add_channel("im", [guest]))
        assert await read(file="https://wiki.example/travel.md") == await read(file="https://wiki.example/x")


async def test_a_folder_is_followed_and_only_its_documents_are_read(idle_archive, tmp_path, quickly):
    archive, world, folder = idle_archive, idle_archive.world, tmp_path / "handbook"
    (folder / ".git").mkdir(parents=True)
    for name in (".git/notes.md", "settings.env", "../outside.md"):
        (folder / name).write_text("walrus HIDDEN")
    (folder / "link.md").symlink_to(tmp_path / "outside.md")
    (folder / "loop").symlink_to(folder)
    (folder / "broken.pdf").write_bytes(b"%PDF-1.4 nothing")
    (folder / "a.md").write_text("walrus first")
    (folder / "b.md").write_text("walrus other")
    async with working_here(world, SPADEWORK_DOCS=str(folder)) as call:
        await archive.until_documents(read=2, unreadable=2)
        (folder / "a.md").write_text("walrus second")
        (folder / "b.md").unlink()
        await archive.until_documents_have("walrus second")
        await archive.until_documents(read=1)
        assert re.findall(r"walrus \w+", await call("search_messages", query="walrus")) == ["walrus second"]
        report = (await world.run("doctor", SPADEWORK_DOCS=f"{folder},{tmp_path}/typo"))[1]
        assert "broken.pdf (The PDF is corrupt)" in report and re.search(
            "FAIL .*typo is not a folder", report
        )

        folder.rename(tmp_path / "unmounted")
        await archive.store.redis.delete(*await archive.store.redis.keys("sw:archive:reader:*"))

        async def is_told():
            return "no worker has that folder" in str(await troubles(world.database))

        await eventually(is_told)
        assert "walrus second" in await call("search_messages", query="walrus")


async def test_a_source_that_nobody_names_is_hidden_and_then_deleted(
    idle_archive, tmp_path, quickly, monkeypatch
):
    archive, world = idle_archive, idle_archive.world
    monkeypatch.setattr("bot.features.archive.documents.handbook.UNNAMED_SECONDS", 1)
    monkeypatch.setattr("bot.features.archive.upkeep.ANNOUNCE_SECONDS", 0.1)
    (tmp_path / "a.md").write_text("walrus TEXT")
    async with working_here(world, SPADEWORK_DOCS=str(tmp_path)):
        await archive.until_documents(read=1)
    await archive.lose_keeper()
    await world.start("serve")
    async with working_here(world) as call:
        await archive.until_waiting()
        assert "TEXT" not in await call("search_messages", query="walrus")
        await world.until(lambda: "in no running worker's SPADEWORK_DOCS" in world.dms_to(world.admin))
        assert "TEXT" in await archive.documents()
        await archive.purge()
        assert not await archive.documents()


@pytest.mark.long
async def test_a_site_is_read_within_its_address_and_by_its_rules(idle_archive, quickly):
    archive, world, asked = idle_archive, idle_archive.world, []

    def page(text, *links):
        anchors = "".join(f'<a href="{each}">more</a>' for each in links)
        return f"<html><nav>{anchors}</nav><article><h1>Title</h1><p>{text * 3}</p></article></html>"

    pages = {
        "/robots.txt": "User-agent: *\nDisallow: /docs/drafts/",
        "/sitemap.xml": "<urlset><loc>{site}docs/mapped</loc><loc>{site}blog</loc></urlset>",
        "/docs/": page(
            "The start of the handbook. ", "linked#top", "drafts/x", "/blog", "?sort=1", "logo.png", "moved"
        ),
        "/docs/linked": page("A walrus needs a permit. "),
        "/docs/mapped": page("An otter needs none. "),
    }

    async def serve(request):
        asked.append(request.path_qs)
        if request.path == "/docs/moved":
            raise web.HTTPFound("/sign-in")
        if isinstance(text := pages.get(request.path, 404), int):
            return web.Response(status=text)
        kind = "text/html" if text.startswith("<html") else "text/plain"
        return web.Response(
            text=text.replace("{site}", site),
            content_type=kind,
            headers={"Last-Modified": "Tue, 03 Mar 2026 10:00:00 GMT"},
        )

    app = web.Application()
    app.router.add_get("/{rest:.*}", serve)
    async with serving(app) as site:
        refused = (await world.run("doctor", SPADEWORK_DOCS=f"{site}docs/"))[1]
        assert "SPADEWORK_FETCH_NETWORKS" in refused and not asked
        async with working_here(
            world, SPADEWORK_DOCS=f"{site}docs/", SPADEWORK_FETCH_NETWORKS="127.0.0.1/32"
        ) as call:
            await archive.until_documents(read=3, unreadable=1)
            assert sorted(asked) == sorted([*pages, "/docs/sitemap.xml", "/docs/moved"])
            hits = await call("search_messages", query="walrus permit")
            assert (
                "dated 2026-03-03; in the handbook" in hits and "Other links" not in await archive.documents()
            )

            pages |= {"/docs/linked": 503, "/docs/mapped": 410, "/docs/": page("A new start. ")}
            for name in await archive.store.redis.zrange("sw:archive:documents", 0, -1):
                await Shelf(archive.store).note_change(name)  # as after a day
            await archive.until_documents_have("A new start")
            await archive.until_documents(read=2)
            await eventually(lambda: asked.count("/docs/linked") == 2)
            assert "walrus" in await archive.documents() and "otter" not in await archive.documents()


async def until_trouble(world, words):
    async def is_told():
        return words in str(await troubles(world.database))

    await eventually(is_told, 15)


@pytest.mark.long
async def test_a_subfolder_that_cannot_be_listed_is_told_of_and_an_error_deletes_nothing(
    idle_archive, tmp_path, quickly, monkeypatch
):
    archive, world, scandir, failing = idle_archive, idle_archive.world, os.scandir, {}
    (tmp_path / "share").mkdir()
    (tmp_path / "a.md").write_text("otter")
    (tmp_path / "share/b.md").write_text("walrus TEXT")

    def listing(path):
        if code := failing.get(path):
            raise OSError(code, os.strerror(code), str(path))
        return scandir(path)

    monkeypatch.setattr(os, "scandir", listing)
    async with working_here(world, SPADEWORK_DOCS=str(tmp_path)) as call:
        await archive.until_documents(read=2)
        failing[tmp_path / "share"] = errno.EIO
        await until_trouble(world, os.strerror(errno.EIO))
        assert "TEXT" in await call("search_messages", query="walrus")
        failing[tmp_path / "share"] = errno.EACCES
        await archive.until_documents(read=1, unreadable=1)
        assert "share/ (Permission denied)" in str(await progress(Shelf(archive.store)))


@pytest.mark.long
async def test_a_folder_that_comes_back_after_it_was_deleted_is_read_again(idle_archive, tmp_path, quickly):
    archive, world, folder = idle_archive, idle_archive.world, tmp_path / "handbook"
    folder.mkdir()
    (folder / "a.md").write_text("walrus TEXT")
    async with working_here(world, SPADEWORK_DOCS=str(folder)):
        await archive.until_documents(read=1)
        [source] = await announced(archive.store)
        (folder / "a.md").rename(tmp_path / "a.md")

        async def is_told():
            await archive.store.redis.delete(f"sw:archive:reader:{source}")
            return "holds no documents" in str(await troubles(world.database))

        await eventually(is_told)
        await archive.store.drop_channel(source)  # as after a week
        (tmp_path / "a.md").rename(folder / "a.md")
        await archive.until_documents_have("TEXT")


@pytest.mark.long
async def test_text_that_is_known_to_be_out_of_date_says_so(idle_archive, tmp_path, quickly, monkeypatch):
    archive, world, shelf = idle_archive, idle_archive.world, Shelf(idle_archive.store)
    (tmp_path / "a.md").write_text("A walrus costs 40.")
    async with working_here(world, SPADEWORK_DOCS=f"{tmp_path}=https://wiki.example") as call:
        await archive.until_documents(read=1)
        monkeypatch.setattr("bot.features.archive.limits._REDIS_IS_FILLING_AT", 0)

        async def is_paused():
            return (await archive.store.state()).is_paused

        async def is_noticed():
            return sum((await shelf.counts()).values(), Counter())["waiting"]

        await eventually(is_paused)
        (tmp_path / "a.md").write_text("A walrus costs 55 now.")
        (tmp_path / "b.md").write_text("An otter is free.")
        await eventually(is_noticed)
        assert "has changed since" in await call("search_messages", query="walrus")
        assert "has changed since" in await call("read_file", file="https://wiki.example/a.md")
        assert "The rest takes" not in str(await progress(shelf))


async def test_every_row_of_a_table_in_the_handbook_can_be_reached(idle_archive, tmp_path):
    rows = ["Country,Per diem", *(f"Land{number},30" for number in range(20)), "Norway,80"]
    (tmp_path / "rates.csv").write_text("\n".join(rows))
    async with working_here(idle_archive.world, SPADEWORK_DOCS=f"{tmp_path}=https://wiki.example") as call:
        await idle_archive.until_documents(read=1)
        assert "Norway,80" in await call("read_file", file="https://wiki.example/rates.csv")


@pytest.mark.long
async def test_an_outage_of_redis_hides_no_source(idle_archive, tmp_path, monkeypatch):
    archive, world = idle_archive, idle_archive.world
    monkeypatch.setattr("bot.features.archive.documents.handbook.ANNOUNCE_SECONDS", 1)
    monkeypatch.setattr("bot.features.archive.documents.handbook.UNNAMED_SECONDS", 4)
    monkeypatch.setattr("bot.features.archive.upkeep.ANNOUNCE_SECONDS", 0.1)
    (tmp_path / "a.md").write_text("walrus TEXT")

    async def until_named_after(moment):
        async def is_so():
            return any(each.at > moment for each in (await announced(archive.store)).values())

        await eventually(is_so)

    async with working_here(world, SPADEWORK_DOCS=str(tmp_path)):
        await until_named_after(time.time() + 1)
        await world.redis.kill()
        await asyncio.sleep(5)  # the outage
        await world.redis.start()
        await until_named_after(time.time() + 2)
    await world.start("worker", SPADEWORK_DOCS=str(tmp_path))
    await world.idle()
    assert "about to be deleted" not in world.dms_to(world.admin)


def article(text):
    return f"<html><article><h1>Title</h1><p>{text * 3}</p></article></html>"


@asynccontextmanager
async def reading_a_site(world, pages):
    """Each page is a text, a status or where it redirects to. It gives a way to call a tool."""

    async def serve(request):
        if isinstance(page := pages.get(request.path, 404), int):
            return web.Response(status=page)
        if page.startswith("/"):
            raise web.HTTPFound(page)
        return web.Response(text=page, content_type="text/html" if page.startswith("<") else "text/plain")

    app = web.Application()
    app.router.add_get("/{rest:.*}", serve)
    async with (
        serving(app) as site,
        working_here(world, SPADEWORK_DOCS=f"{site}docs/", SPADEWORK_FETCH_NETWORKS="127.0.0.1/32") as call,
    ):
        yield call


async def after_another_look(archive):
    shelf = Shelf(archive.store)
    [name] = await archive.store.redis.zrange("sw:archive:documents", 0, -1)
    await shelf.note_change(name)

    async def look_at():
        return max((await shelf.entry(name)).about.look_at, 0)

    return await eventually(look_at) - time.time()


@pytest.mark.long
async def test_a_page_is_gone_only_at_the_second_look_and_a_missing_start_is_told_of(idle_archive, quickly):
    archive, pages = idle_archive, {"/docs/": article("A walrus needs a permit. ")}
    async with reading_a_site(archive.world, pages) as call:
        await archive.until_documents(read=1)
        pages["/docs/"] = 404  # as while the site is being deployed
        assert await after_another_look(archive) <= 3600
        hits = await call("search_messages", query="walrus")
        assert "needs a permit" in hits and "not found at the last try" in hits
        await after_another_look(archive)
        assert not await archive.documents()
        assert "HTTP 404" in str(await progress(Shelf(archive.store)))


@pytest.mark.long
@pytest.mark.parametrize("shell", ["<html><div id=app></div></html>", '<html><a href="/sign-in"></a></html>'])
async def test_a_page_that_no_longer_shows_any_text_is_unreadable(idle_archive, quickly, shell):
    archive, pages = idle_archive, {"/docs/": article("A walrus needs a permit. ")}
    async with reading_a_site(archive.world, pages):
        await archive.until_documents(read=1)
        pages["/docs/"] = shell
        await after_another_look(archive)
        assert not await archive.documents()
        assert "0 read, 0 waiting and 1 unreadable" in str(await progress(Shelf(archive.store)))


@pytest.mark.long
async def test_a_site_is_read_again_when_redis_has_lost_it(idle_archive, quickly):
    async with reading_a_site(idle_archive.world, {"/docs/": article("A walrus needs a permit. ")}):
        await idle_archive.until_documents(read=1)
        await idle_archive.store.redis.flushall()
        await idle_archive.until_documents_have("walrus")


@pytest.mark.long
async def test_pages_that_have_gone_make_room_within_a_sites_limit(idle_archive, quickly, monkeypatch):
    monkeypatch.setattr("bot.features.archive.documents.sites.MOST_PAGES", 3)
    monkeypatch.setattr("bot.features.archive.documents.sites.RECHECK_SECONDS", 1)

    def site_of(*names):
        links = "".join(f'<a href="{name}">on</a> ' for name in names)
        pages = {f"/docs/{name}": article(f"The {name} needs a permit. ") for name in names}
        return pages | {"/docs/": article(f"Start here. {links}")}

    archive, pages = idle_archive, site_of("walrus", "otter", "seal")
    async with reading_a_site(archive.world, pages):
        await archive.until_documents(read=3, unreadable=1)
        assert "more than 3 pages" in str(await progress(Shelf(archive.store)))
        pages |= dict.fromkeys(pages, 410) | site_of("heron", "stork")
        await archive.until_documents_have("heron")
        await archive.until_documents_have("stork")
        await archive.until_documents(read=3, unreadable=0)


@pytest.mark.long
async def test_robots_txt_is_read_with_its_wildcards_and_its_longest_rule(idle_archive, quickly):
    rules = "User-agent: other\nAllow: /\n\nUser-agent: *\nDisallow: /\nAllow: /docs/\nDisallow: /*/drafts$"
    links = '<a href="drafts">a</a> <a href="drafts-guide">b</a> '
    pages = {
        "/robots.txt": rules,
        "/docs/": article(f"Start here. {links}"),
        "/docs/drafts": article("A SECRET plan. "),
        "/docs/drafts-guide": article("How a walrus writes. "),
    }
    async with reading_a_site(idle_archive.world, pages):
        await idle_archive.until_documents_have("walrus")
        await idle_archive.until_documents(read=2)
        assert "SECRET" not in await idle_archive.documents()


@pytest.mark.long
@pytest.mark.parametrize(
    ("pages", "why"),
    [
        ({"/robots.txt": "User-agent: *\nDisallow: /"}, "Its robots.txt does not"),
        ({"/docs/": "/docs/login?next=/docs/", "/docs/login": article("Sign in. ")}, "such as a sign-in"),
    ],
)
async def test_a_site_that_keeps_the_reader_out_is_told_of(idle_archive, quickly, pages, why):
    async def is_told():
        return why in str(await progress(Shelf(idle_archive.store)))

    async with reading_a_site(idle_archive.world, pages):
        await eventually(is_told, 15)
