"""Reading a documentation site that SPADEWORK_DOCS names, from its sitemap and its own links."""

import asyncio
import html
import mimetypes
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from email.utils import parsedate_to_datetime

from protego import Protego
from yarl import URL

from bot.features.archive.documents.record import About
from bot.features.archive.documents.shelf import Entry, Shelf, text_of
from bot.features.archive.documents.source import Source, unreadable
from bot.features.archive.index import Index
from bot.features.archive.replica import Replica
from bot.store.loops import Trouble
from core.formats.passages import title_in
from core.text import urls_in
from core.tools import ToolError
from core.tools.documents.fetcher import Elsewhere, Fetcher, HttpError, Page
from core.tools.documents.helpers import Helpers

MOST_PAGES = 5000
RECHECK_SECONDS = 20 * 3600  # so that a change shows within a day
PAUSE_SECONDS = 1.0  # between two requests, unless robots.txt asks for more
_LONGEST_PAUSE_SECONDS = 15
_RETRY_SECONDS = 3600
_MOST_SITEMAPS = 20
_AGENT = "spadework"
_KEPT_OUT = "Its robots.txt does not let Spadework read it."
_NOT_DOCUMENTS = re.compile(r"(image|audio|video|font)/|.*(css|script|json|xml|zip|tar|python|octet-stream)$")
_NOT_FOUND = "It was not found at the last try, so it may have been removed."
_TOO_MANY = "The site has more than"
_MENU = "\nOther links on the page:"


class Site(Source):
    per_minute = 40

    def __init__(
        self, id: str, url: str, fetcher: Fetcher, shelf: Shelf, replica: Replica, helpers: Helpers
    ) -> None:
        super().__init__(shelf, replica, helpers)
        self.id = id
        self._given = URL(url)
        self._start = self._given.with_user(None).with_fragment(None)
        is_page = re.search(r"\.[a-z]{2,5}$", self._start.name)
        self._folder = (self._start.parent if is_page else self._start).path.rstrip("/") + "/"
        self._fetcher = fetcher
        self._robots = Protego.parse("")
        self._map_at = self._asked_at = 0.0
        self._known: set[str] = set()
        self._opening = ""  # of the index; another may follow a Redis that has lost the pages

    async def notice(self, index: Index) -> float:
        if time.time() >= self._map_at or index.opening != self._opening:
            try:
                await self._read_robots()
            except ToolError as error:
                raise Trouble(f"its robots.txt cannot be read. {error}".rstrip(".")) from None
            self._known = await self._drop_what_has_gone(index)
            await self._add([self._start, *await self._in_sitemaps()])
            self._map_at, self._opening = time.time() + RECHECK_SECONDS, index.opening
        return self._map_at

    async def _drop_what_has_gone(self, index: Index) -> set[str]:
        """So that it takes no room within the limit. Returns the addresses of the pages that stay."""
        entries = await self._replica.read(index.documents.entries, self.id)
        gone = [each for each in entries if each.about.state == "skipped"]
        if gone:  # there is room again
            gone += [each for each in entries if each.about.problem.startswith(_TOO_MANY)]
        await self._enter([(each, None) for each in gone])
        return {each.key for each in entries} - {each.key for each in gone}

    async def try_it(self) -> None:
        """Raises ToolError."""
        await self._read_robots()
        if not self._is_ours(self._start):
            raise ToolError(_KEPT_OUT)
        await text_of((await self._get(self._start)).document, self._helpers)

    async def look_at(self, entry: Entry) -> bool:
        url, about = URL(entry.key, encoded=True), entry.about.but(look_at=time.time() + RECHECK_SECONDS)
        if not self._robots.can_fetch(str(url), _AGENT):
            await self._shelf.describe(entry, unreadable(about, _KEPT_OUT, RECHECK_SECONDS))
            return True
        try:
            page = await self._get(url)
        except ToolError as error:
            await self._shelf.describe(entry, _after(error, about, is_start=entry.key == str(self._start)))
            return True
        try:
            text = await text_of(page.document, self._helpers)
        except ToolError as error:  # the server has answered, and not with what was read before
            await self._shelf.describe(entry, unreadable(about, str(error), _RETRY_SECONDS))
            return True
        if (moved := page.url.with_user(None).with_fragment(None)) != url:
            await self._add([moved])
            await self._shelf.describe(entry, about.but(state="skipped"))
            return True
        # A query usually gives another view of the same page, and there is no end of those.
        await self._add(each for each in _as_urls(urls_in(text)) if not each.query_string)
        text = text.partition(_MENU)[0]
        about = about.but(title=title_in(text) or url.path, date=_time_of(page.last_modified))
        await self._shelf.put(entry, about, text, self._helpers)
        return True

    def _is_ours(self, url: URL) -> bool:
        is_within = url.origin() == self._start.origin() and f"{url.path}/".startswith(self._folder)
        return is_within and self._robots.can_fetch(str(url), _AGENT)

    async def _add(self, urls: Iterable[URL]) -> None:
        new: list[tuple[Entry, About | None]] = []
        for url in urls:
            is_document = not _NOT_DOCUMENTS.match(mimetypes.guess_type(url.path)[0] or "")
            is_wanted = url == self._start or (is_document and self._is_ours(url))
            if (key := str(url)) in self._known or not is_wanted:
                continue
            about = About(url=key, places=[self.id])
            if len(self._known) > MOST_PAGES:
                break
            if len(self._known) == MOST_PAGES:  # it stands for the rest
                about = unreadable(about, f"{_TOO_MANY} {MOST_PAGES:,} pages, which is the limit.", 10**9)
            self._known.add(key)
            new.append((Entry(f"{self.id}:{key}", ""), about))
        try:
            await self._enter(new)
        except BaseException:
            self._map_at = 0  # what is known is read afresh
            raise

    async def _get(self, url: URL, *, is_page: bool = True) -> Page:
        pause = min(max(PAUSE_SECONDS, self._robots.crawl_delay(_AGENT) or 0), _LONGEST_PAUSE_SECONDS)
        await asyncio.sleep(self._asked_at + pause - time.time())
        if self._given.user:
            url = url.with_user(self._given.user).with_password(self._given.password)

        def may_lead(to: URL) -> bool:
            is_like_a_sign_in = bool(to.query_string) and to.path.rstrip("/") != url.path.rstrip("/")
            return self._is_ours(to) and not is_like_a_sign_in if is_page else to.origin() == url.origin()

        try:
            return await self._fetcher.get(url, may_lead)
        finally:
            self._asked_at = time.time()

    async def _plain_text(self, url: URL) -> str:
        page = await self._get(url, is_page=False)
        page.document.markup = None
        return await text_of(page.document, self._helpers)

    async def _read_robots(self) -> None:
        """A server that fails may have rules, so it is not read. One that has none says 404 or redirects."""
        rules = ""
        try:
            rules = await self._plain_text(self._start.origin() / "robots.txt")
        except (HttpError, Elsewhere) as error:
            if isinstance(error, HttpError) and (error.status >= 500 or error.status == 429):
                raise
        self._robots = Protego.parse(rules)

    async def _in_sitemaps(self) -> list[URL]:
        origin, pages = self._start.origin(), []
        maps = [origin.with_path(f"{self._folder}sitemap.xml"), *_as_urls(self._robots.sitemaps)]
        maps = list(dict.fromkeys([*maps, origin / "sitemap.xml"]))
        for number, sitemap in enumerate(maps):  # which grows
            if number < _MOST_SITEMAPS and sitemap.origin() == origin:
                with suppress(ToolError):
                    text = await self._plain_text(sitemap)
                    listed = _as_urls(
                        map(html.unescape, re.findall(r"<loc>\s*(?:<!\[CDATA\[)?([^<\]\s]+)", text))
                    )
                    if "<sitemapindex" in text:
                        maps += [each for each in listed[:_MOST_SITEMAPS] if each not in maps]
                    else:
                        pages += listed
        return pages


def _after(error: ToolError, about: About, is_start: bool) -> About:
    """What was read stays through an outage, but not once the page is gone or has become restricted."""
    status = error.status if isinstance(error, HttpError) else 0
    if status == 404 and about.state == "read" and about.problem != _NOT_FOUND:  # as during a deployment
        return about.but(look_at=time.time() + _RETRY_SECONDS, problem=_NOT_FOUND)
    if status in (404, 410):
        return unreadable(about, str(error), _RETRY_SECONDS) if is_start else about.but(state="skipped")
    if status in (401, 403) or isinstance(error, Elsewhere):
        return unreadable(about, str(error), RECHECK_SECONDS)
    if about.state == "read":
        return about.but(
            look_at=time.time() + _RETRY_SECONDS, problem="It could not be loaded at the last try."
        )
    return unreadable(about, str(error), _RETRY_SECONDS)


def _as_urls(texts: Iterable[str]) -> list[URL]:
    urls = []
    for text in texts:
        with suppress(ValueError):
            if (url := URL(text)).scheme in ("http", "https") and url.host:
                urls.append(url.with_user(None).with_fragment(None))
    return urls


def _time_of(last_modified: str) -> float:
    try:
        return parsedate_to_datetime(last_modified).timestamp()
    except ValueError:
        return 0
