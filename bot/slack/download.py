"""Downloading from Slack, with the bot's token going only to Slack's own file hosts."""

import re
from dataclasses import dataclass

import aiohttp
from yarl import URL

from bot.slack.client import Slack
from core.tools import ToolError
from core.tools.documents.document import Document, Markup
from core.waiting import Backoff

LARGEST_FILE = 100_000_000
_MOST_REDIRECTS = 5
# Enterprise Grid redirects to files-origin.slack.com, which needs the token too.
_FILE_HOST = re.compile(r"files(-[a-z]+)?\.slack(-gov)?\.com")


@dataclass(frozen=True)
class SharedFile:
    url: str
    name: str
    size: int = 0
    markup: Markup = None
    may_be_html: bool = False


class Unavailable(ToolError):
    """Worth another attempt."""


def takes_our_token(url: URL, api_url: str) -> bool:
    if not url.absolute:
        return False
    is_file_host = url.scheme == "https" and url.is_default_port() and _FILE_HOST.fullmatch(url.host or "")
    return bool(is_file_host) or url.origin() == URL(api_url).origin()


async def download(slack: Slack, wanted: SharedFile) -> Document:
    if wanted.size > LARGEST_FILE:
        raise ToolError(f"The file is larger than {LARGEST_FILE // 1_000_000} MB, the most that can be read.")
    if not wanted.url:
        raise ToolError("Slack gives no address for this file's content, so it cannot be read.")
    if not takes_our_token(URL(wanted.url), slack.web.base_url):
        raise ToolError("The file is kept outside Slack, so it cannot be read. Ask for an upload of it.")
    backoff = Backoff()
    while True:
        try:
            return await _follow_redirects(slack, wanted)
        except Unavailable:
            if not await backoff.pause("Slack's file server is not answering", slack.patience):
                raise


async def _follow_redirects(slack: Slack, wanted: SharedFile) -> Document:
    url = URL(wanted.url)
    try:
        for _ in range(_MOST_REDIRECTS + 1):
            # A PDF is redirected to slack-files.com, which needs no token.
            is_ours = takes_our_token(url, slack.web.base_url)
            headers = {"Authorization": f"Bearer {slack.web.token}"} if is_ours else {}
            async with slack.http.get(url, headers=headers, allow_redirects=False) as response:
                if not 300 <= response.status < 400:
                    return await _read(response, wanted, slack)
                url = url.join(URL(response.headers.get("Location", ""), encoded=True))
            if "redir" in url.query:
                raise ToolError(f"The download failed: Slack asked me to sign in.{_scope_hint(slack)}")
            if url.scheme not in ("https", URL(slack.web.base_url).scheme):
                raise ToolError("The download failed: Slack redirected it to an address without https.")
    except aiohttp.ClientError as error:
        raise Unavailable(f"The download failed ({type(error).__name__}).") from None
    raise ToolError(f"The download failed: it was redirected more than {_MOST_REDIRECTS} times.")


async def _read(response: aiohttp.ClientResponse, wanted: SharedFile, slack: Slack) -> Document:
    if response.status >= 500 or response.status == 429:
        raise Unavailable(f"The download failed with HTTP {response.status}.")
    if response.status != 200:
        raise ToolError(f"The download failed with HTTP {response.status}.{_scope_hint(slack)}")
    if response.content_type == "text/html" and not wanted.may_be_html:
        raise ToolError(
            f"The download failed: Slack sent a web page instead of the file.{_scope_hint(slack)}"
        )
    return await Document.download(response, wanted.name, LARGEST_FILE, wanted.markup)


def _scope_hint(slack: Slack) -> str:
    granted = slack.identity.scopes
    if granted and "files:read" not in granted:
        return " The app lacks the files:read scope: reinstall it."
    return ""
