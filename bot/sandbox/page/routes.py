"""The server side of the sandbox's browser page."""

import base64
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from aiohttp import web
from markdown_it import MarkdownIt

from bot.config.manifest import COMMAND
from bot.sandbox.slack import sample
from bot.sandbox.slack.actor import Actor, buttons_in
from bot.sandbox.slack.monitors import Monitor, alert
from bot.sandbox.slack.sample_documents import HANDBOOK
from bot.sandbox.slack.server import Sandbox
from bot.sandbox.slack.workspace import BOT_USER, Channel
from bot.slack.markup import escape
from core.types import Json

_STATIC = Path(__file__).parent / "static"
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True})
    .enable(["table", "strikethrough"])
    .disable("image")
)
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Page:
    def __init__(self, sandbox: Sandbox, model_label: str) -> None:
        self._sandbox = sandbox
        self._workspace = sandbox.workspace
        self._model_label = model_label

    def add_routes(self) -> None:
        app = self._sandbox.app
        app.middlewares.append(self._this_machine_only)
        app.add_routes(
            [
                web.get("/", self._index),
                web.get("/archives/{rest:.*}", self._index),
                web.get("/shared-files/{id}", self._file),
                web.get("/docs/{team}/{id}", self._file),
                web.get("/page/state", self._state),
                web.post("/page/act", self._act),
                web.static("/page/static", _STATIC),
                web.get("/handbook/{name}", self._handbook),
            ]
        )

    @web.middleware
    async def _this_machine_only(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        """Another site open in the same browser must not be able to spend the visitor's model credit."""
        own_origin = f"http://{request.host}"
        if (
            request.url.host not in ("127.0.0.1", "localhost")
            or request.headers.get("Origin", own_origin) != own_origin
        ):
            raise web.HTTPForbidden
        return await handler(request)

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_STATIC / "index.html", headers=_HEADERS)

    async def _file(self, request: web.Request) -> web.Response:
        if not (file := self._workspace.files.get(request.match_info["id"])):
            raise web.HTTPNotFound
        if file.info["filetype"] in ("png", "xlsx"):
            kind = "image/png" if file.info["filetype"] == "png" else "application/octet-stream"
            return web.Response(body=file.data, content_type=kind, headers=_HEADERS)
        return web.Response(body=file.data, content_type="text/plain", charset="utf-8", headers=_HEADERS)

    async def _handbook(self, request: web.Request) -> web.Response:
        if page := {each.name: each for each in HANDBOOK.iterdir()}.get(request.match_info["name"]):
            return web.Response(text=page.read_text())
        raise web.HTTPNotFound

    async def _state(self, request: web.Request) -> web.Response:
        """All that one person can see, once it is newer than the version that the page has."""
        workspace, user = self._workspace, request.query["user"]
        if user not in workspace.users:
            raise web.HTTPNotFound
        with suppress(TimeoutError):
            await workspace.until(lambda: str(workspace.version) != request.query.get("version"), timeout=25)
        return web.json_response(
            {
                "version": workspace.version,
                "model": self._model_label,
                "bot": BOT_USER,
                "names": {each.id: each.name for each in workspace.users.values()},
                "channels": [
                    self._as_seen(each, user) for each in workspace.channels.values() if user in each.members
                ],
                "zone": workspace.users[user].tz,
                "home": workspace.homes.get(user),
                "modal": workspace.modals.get(user),
            }
        )

    def _as_seen(self, channel: Channel, user: str) -> Json:
        messages = []
        for message in self._messages(channel, user):
            blocks = [
                {**block, "html": _MARKDOWN.render(block["text"])} if block["type"] == "markdown" else block
                for block in message.get("blocks", [])
            ]
            messages.append(
                {**message, "blocks": blocks, "link": self._workspace.permalink(channel, message)}
            )
        return {
            "id": channel.id,
            "name": channel.name,
            "kind": channel.kind,
            "purpose": channel.purpose,
            "messages": messages,
        }

    def _messages(self, channel: Channel, user: str) -> list[Json]:
        notes = [
            m for m in self._workspace.ephemerals if (m["channel"], m["recipient"]) == (channel.id, user)
        ]
        return sorted([*channel.messages.values(), *notes], key=lambda message: message["ts"])

    def _as_markup(self, typed: str) -> str:
        """As Slack's composer does, turn a known name into a mention. The @ in an email address is none."""
        ids = {user.name.lower(): user.id for user in self._workspace.users.values()}

        def mention(found: re.Match[str]) -> str:
            return f"<@{ids[found[1].lower()]}>" if found[1].lower() in ids else found[0]

        return re.sub(r"(?<![\w.])@([\w-]+)(?![\w-]|\.\w)", mention, escape(typed))

    async def _act(self, request: web.Request) -> web.Response:
        act, workspace = await request.json(), self._workspace
        try:
            actor = Actor(self._sandbox, workspace.users[act["user"]])
            channel = workspace.channels[act["channel"]]
            target = next((m for m in self._messages(channel, actor.id) if m["ts"] == act.get("ts")), None)
            match act["type"]:
                case "say" if act["text"].lower().startswith(COMMAND):
                    if act.get("thread"):
                        raise web.HTTPBadRequest(text="As in Slack, slash commands don't work in threads.")
                    await actor.command(channel, self._as_markup(act["text"][len(COMMAND) :].strip()))
                case "say":
                    files = {name: base64.b64decode(data) for name, data in act["files"].items()}
                    message = actor.write(channel, self._as_markup(act["text"]), act.get("thread"), files)
                    self._sandbox.announce(channel, message)
                    return web.json_response({"ts": message["ts"], "names_bot": BOT_USER in message["text"]})
                case "alert":
                    monitor = Monitor(self._sandbox, workspace.channels[sample.ALERTS])
                    message = await monitor.post(alert("WARNING: checkout error rate 3% in US"))
                    await monitor.update(
                        message, "FIRING: checkout error rate 12% in US", "PoolTimeout again."
                    )
                    return web.json_response({"channel": sample.ALERTS, "thread": message["ts"]})
                case "click":
                    surface = target or workspace.homes[actor.id]
                    if not any(button.get("value") == act["value"] for button in buttons_in(surface)):
                        raise web.HTTPBadRequest(text="That button is gone.")
                    await actor.click(
                        channel if target else None, surface, act["label"], act["filled"], act["value"]
                    )
                case "react" if target:
                    await actor.react(channel, target, act["name"])
                case "shortcut" if target:
                    await actor.shortcut(channel, target)
                case "submit_modal":
                    await actor.submit_modal(act["filled"])
                    return web.json_response({"is_closed": actor.id not in workspace.modals})
                case "close_modal":
                    workspace.modals.pop(actor.id, None)
                    workspace.touch()
                case "home":
                    await actor.open_home()
        except KeyError as missing:
            raise web.HTTPBadRequest(text=f"The sandbox does not know {missing}.") from None
        return web.json_response({})
