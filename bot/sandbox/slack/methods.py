"""The Web API methods that the bot uses. Each is named after its method, with underscores."""

import base64
import json
import re
import time
from collections.abc import Callable, Sequence
from typing import Any

from bot.sandbox.slack import canvases
from bot.sandbox.slack.block_rules import Refusal, check_blocks, check_view, texts_in
from bot.sandbox.slack.workspace import APP, BOT, BOT_USER, TEAM, Channel, File, Workspace
from core.types import Json

STREAM_SECONDS = 300
STREAM_BYTES = 11_000
_LONGEST_TEXT = 4000  # Slack would split or cut a longer one; the sandbox is stricter
_KINDS = {
    "public_channel": ("public", "shared"),
    "private_channel": ("private",),
    "im": ("im",),
    "mpim": ("mpim",),
}


def _is_true(given: Json, name: str) -> bool:
    return str(given.get(name)).lower() in ("1", "true")


class Methods:
    def __init__(
        self,
        workspace: Workspace,
        announce: Callable[[Channel, Json], object],
        announce_change: Callable[..., object],
        emit: Callable[[Json], object],
    ) -> None:
        """The functions send the events for a new message, for an edit or a deletion, and any other."""
        self.workspace = workspace
        self.is_agent = False
        self.largest_page = 1000  # Slack may return fewer than asked for
        self.hidden_before = ""  # as on a free plan, history does not go back beyond this timestamp
        self.open_streams: dict[str, float] = {}
        self.triggers: dict[str, tuple[str, float]] = {}
        self.action_tokens: set[str] = set()
        self._emit = emit
        self._announce = announce
        self._announce_change = announce_change

    def _channel(self, id: str, *, joined: bool = True) -> Channel:
        channel = self.workspace.channels.get(id)
        if channel is None or (channel.is_private and BOT_USER not in channel.members):
            raise Refusal("channel_not_found")
        if joined and BOT_USER not in channel.members:
            raise Refusal("not_in_channel")
        return channel

    def _dm_with(self, user: str) -> Channel:
        both = {user, BOT_USER}
        for channel in self.workspace.channels.values():
            if channel.kind == "im" and channel.members == both:
                return channel
        return self.workspace.add_channel("Spadework", "im", both)

    def _page(
        self, field: str, items: Sequence[Any], given: Json, default: int = 100, most: int = 1000
    ) -> Json:
        try:
            start = int(base64.b64decode(given["cursor"])) if given.get("cursor") else 0
        except ValueError:
            raise Refusal("invalid_cursor") from None
        end = start + min(int(given.get("limit") or default), most, self.largest_page)
        cursor = base64.b64encode(str(end).encode()).decode() if end < len(items) else ""
        return {
            field: list(items[start:end]),
            "has_more": bool(cursor),
            "response_metadata": {"next_cursor": cursor},
        }

    def _in_window(self, messages: list[Json], given: Json, root: str = "") -> list[Json]:
        oldest, latest = float(given.get("oldest") or 0), float(given.get("latest") or "inf")
        ends = (oldest, latest) if _is_true(given, "inclusive") else ()
        chosen = [
            m
            for m in messages
            if oldest < float(m["ts"]) < latest or float(m["ts"]) in ends or m["ts"] == root
        ]
        if _is_true(given, "include_all_metadata"):
            return chosen
        return [{name: value for name, value in m.items() if name != "metadata"} for m in chosen]

    def _content(self, given: Json) -> Json:
        if not given.get("text") and not given.get("blocks"):
            raise Refusal("no_text")
        if len(given.get("text") or "") > _LONGEST_TEXT:
            raise Refusal("msg_too_long")
        if given.get("blocks"):
            check_blocks(given["blocks"])
        content = {"text": given.get("text") or "", "blocks": given.get("blocks") or []}
        if re.fullmatch(r"[\w-]+", (given.get("metadata") or {}).get("event_type", "")):
            content["metadata"] = given["metadata"]
        return content

    def _post(self, given: Json, content: Json) -> Json:
        channel = self._channel(given["channel"])
        if channel.archived:
            raise Refusal("is_archived")
        # As in Slack, a reply to a message that is gone lands at the top level.
        root = given.get("thread_ts") if given.get("thread_ts") in channel.messages else None
        author = {"user": BOT_USER, "bot_id": BOT, "app_id": APP, "bot_profile": {"name": "Spadework"}}
        message = self.workspace.add_message(channel, {**content, **author, "thread_ts": root})
        self._announce(channel, message)
        return {"channel": channel.id, "ts": message["ts"], "message": message}

    def _own(self, given: Json) -> Json:
        message = self._channel(given["channel"]).messages.get(given["ts"])
        if message is None:
            raise Refusal("message_not_found")
        if message.get("bot_id") != BOT:
            raise Refusal("cant_update_message")
        return message

    def _is_streaming(self, ts: str) -> bool:
        return time.time() - self.open_streams.get(ts, 0) < STREAM_SECONDS

    def auth_test(self, given: Json) -> Json:
        return {
            "url": self.workspace.url,
            "team_id": TEAM,
            "user": "spadework",
            "user_id": BOT_USER,
            "bot_id": BOT,
        }

    def chat_postMessage(self, given: Json) -> Json:
        if given["channel"] in self.workspace.users:  # a person's id stands for the app's DM with them
            given = {**given, "channel": self._dm_with(given["channel"]).id}
        return self._post(given, self._content(given))

    def chat_update(self, given: Json) -> Json:
        message = self._own(given)
        if self._is_streaming(message["ts"]):
            raise Refusal("streaming_state_conflict")
        before = dict(message)
        message.update(self._content(given))
        channel = self._channel(given["channel"])
        self._announce_change(channel, "message_changed", message=dict(message), previous_message=before)
        return {"ts": message["ts"]}

    def chat_delete(self, given: Json) -> Json:
        channel, message = self._channel(given["channel"]), self._own(given)
        self.workspace.remove_message(channel, message)
        self._announce_change(channel, "message_deleted", deleted_ts=message["ts"], previous_message=message)
        return {}

    def chat_postEphemeral(self, given: Json) -> Json:
        channel, root = self._channel(given["channel"]), given.get("thread_ts")
        if given["user"] not in channel.members:
            raise Refusal("user_not_in_channel")
        content = {**self._content(given), "thread_ts": root}
        if root and not channel.messages.get(root, {}).get("reply_count"):
            return {"message_ts": self.workspace.new_ts()}  # as in Slack, it is accepted and never shown
        return {"message_ts": self.workspace.add_ephemeral(given["channel"], given["user"], content)["ts"]}

    def chat_startStream(self, given: Json) -> Json:
        is_dm = self._channel(given["channel"]).kind == "im"
        for name in ["thread_ts"] if is_dm else ["thread_ts", "recipient_user_id", "recipient_team_id"]:
            if not given.get(name):
                raise Refusal(f"missing_{name}")
        if given["thread_ts"] not in self._channel(given["channel"]).messages:
            raise Refusal("invalid_thread_ts")
        posted = self._post(given, {"text": "", "blocks": [{"type": "markdown", "text": ""}]})
        self.open_streams[posted["ts"]] = time.time()
        return self.chat_appendStream({**given, "ts": posted["ts"]})

    def chat_appendStream(self, given: Json) -> Json:
        message = self._own(given)
        if not self._is_streaming(message["ts"]):
            raise Refusal("message_not_in_streaming_state")
        text = message["blocks"][0]["text"] + given.get("markdown_text", "")
        if len(text.encode()) > STREAM_BYTES:
            raise Refusal("msg_too_long")
        message["blocks"] = [{"type": "markdown", "text": text}]
        return {"channel": given["channel"], "ts": message["ts"]}

    def chat_stopStream(self, given: Json) -> Json:
        stopped = self.chat_appendStream(given)
        del self.open_streams[given["ts"]]
        return stopped

    def conversations_history(self, given: Json) -> Json:
        messages = self._in_window(self._channel(given["channel"]).top_level(), given)
        if given.get("oldest") and not given.get("latest"):  # Slack then starts at the oldest end
            page = self._page("messages", messages, given, most=999)
            return {**page, "messages": page["messages"][::-1]}
        shown = [each for each in messages if each["ts"] >= self.hidden_before]
        page = self._page("messages", shown[::-1], given, most=999)
        return {**page, "is_limited": True} if len(shown) < len(messages) else page

    def conversations_replies(self, given: Json) -> Json:
        thread = self._channel(given["channel"]).thread(given["ts"])
        if not thread or given["ts"] < self.hidden_before:
            raise Refusal("thread_not_found")
        return self._page("messages", self._in_window(thread, given, root=given["ts"]), given, default=1000)

    def conversations_info(self, given: Json) -> Json:
        return {"channel": self._channel(given["channel"], joined=False).as_json()}

    def conversations_join(self, given: Json) -> Json:
        channel = self._channel(given["channel"], joined=False)
        if channel.is_private:
            raise Refusal("method_not_supported_for_channel_type")
        if channel.archived:
            raise Refusal("is_archived")
        if BOT_USER in channel.members:
            return {"channel": channel.as_json(), "warning": "already_in_channel"}
        channel.members.add(BOT_USER)
        self._emit({"type": "member_joined_channel", "user": BOT_USER, "channel": channel.id})
        return {"channel": channel.as_json()}

    def conversations_members(self, given: Json) -> Json:
        return self._page("members", sorted(self._channel(given["channel"], joined=False).members), given)

    def _listed(self, given: Json) -> list[Channel]:
        if int(given.get("limit", 100)) >= 1000:
            raise Refusal("invalid_limit")
        kinds = [kind for name in given.get("types", "public_channel").split(",") for kind in _KINDS[name]]
        return [
            each
            for each in self.workspace.channels.values()
            if each.kind in kinds
            and (not each.is_private or BOT_USER in each.members)
            and not (each.archived and given.get("exclude_archived"))
        ]

    def conversations_list(self, given: Json) -> Json:
        return self._page("channels", [each.as_json() for each in self._listed(given)], given)

    def users_conversations(self, given: Json) -> Json:
        joined = [
            each.as_json() for each in self._listed(given) if given.get("user", BOT_USER) in each.members
        ]
        return self._page(
            "channels", [{k: v for k, v in each.items() if k != "is_member"} for each in joined], given
        )

    def users_info(self, given: Json) -> Json:
        if given["user"] not in self.workspace.users:
            raise Refusal("user_not_found")
        return {"user": self.workspace.users[given["user"]].as_json()}

    def users_list(self, given: Json) -> Json:
        page = self._page(
            "members", [u for u in self.workspace.users.values() if u.role != "external"], given
        )
        return {**page, "members": [user.as_json() for user in page["members"]]}

    def reactions_add(self, given: Json) -> Json:
        message = self._channel(given["channel"]).messages.get(given["timestamp"])
        if message is None:
            raise Refusal("message_not_found")
        if any(each["name"] == given["name"] for each in message.setdefault("reactions", [])):
            raise Refusal("already_reacted")
        message["reactions"].append({"name": given["name"], "users": [BOT_USER], "count": 1})
        return {}

    def reactions_remove(self, given: Json) -> Json:
        message = self._channel(given["channel"]).messages.get(given["timestamp"])
        if message is None:
            raise Refusal("message_not_found")
        others = [each for each in message.get("reactions", []) if each["name"] != given["name"]]
        if others == message.get("reactions", []):
            raise Refusal("no_reaction")
        message["reactions"] = others
        return {}

    def files_info(self, given: Json) -> Json:
        if given["file"] not in self.workspace.files:
            raise Refusal("file_not_found")
        return {"file": self.workspace.files[given["file"]].info}

    def files_list(self, given: Json) -> Json:
        """It has numbered pages, and no cursor."""
        joined = {id for id, each in self.workspace.channels.items() if BOT_USER in each.members}
        files = [
            info
            for info in (each.info for each in self.workspace.files.values())
            if joined.intersection([*info.get("channels", []), *info.get("groups", [])])
            and (given.get("types") != "canvas" or info["filetype"] == "quip")
        ]
        count, page = int(given.get("count") or 100), int(given.get("page") or 1)
        paging = {"count": count, "total": len(files), "page": page, "pages": -(-len(files) // count)}
        return {"files": files[(page - 1) * count : page * count], "paging": paging}

    def files_getUploadURLExternal(self, given: Json) -> Json:
        if int(given["length"]) <= 0:
            raise Refusal("invalid_arguments")
        info = self.workspace.add_file(given["filename"], b"", None).info
        info["alt_txt"] = given.get("alt_txt", "")
        return {"file_id": info["id"], "upload_url": f"{self.workspace.url}upload/{info['id']}"}

    def files_completeUploadExternal(self, given: Json) -> Json:
        files = [self.workspace.files[each["id"]] for each in json.loads(given["files"])]
        if any("title" in file.info for file in files):  # Slack takes this call once for a file
            raise Refusal("file_not_found")
        for file, about in zip(files, json.loads(given["files"]), strict=True):
            file.info["title"] = about.get("title") or file.info["name"]
            self.workspace.share(file, self._channel(given["channel_id"]))
        infos = [file.info for file in files]
        self._post(
            {**given, "channel": given["channel_id"]},
            {"text": given.get("initial_comment", ""), "files": infos},
        )
        return {"files": infos}

    def canvases_create(self, given: Json) -> Json:
        if self.hidden_before and not given.get("channel_id"):
            raise Refusal("free_teams_cannot_create_non_tabbed_canvases")
        markdown = given["document_content"]["markdown"]
        canvases.check_markdown(markdown, "canvas_creation_failed")
        return {"canvas_id": self.workspace.add_canvas(given["title"], markdown, None).info["id"]}

    def canvases_access_set(self, given: Json) -> Json:
        canvas = self.workspace.files[given["canvas_id"]]
        channels = [self._channel(id) for id in given.get("channel_ids", [])]
        if bool(channels) == bool(given.get("user_ids")) or any(c.kind in ("im", "mpim") for c in channels):
            raise Refusal("invalid_arguments")
        for channel in channels:
            self.workspace.share(canvas, channel)
        canvas.info["dm_mpdm_users_with_file_access"] = [
            {"user_id": id, "access": given["access_level"]} for id in given.get("user_ids", [])
        ]
        return {}

    def _canvas(self, given: Json) -> File:
        canvas = self.workspace.files.get(given["canvas_id"])
        if canvas is None or canvas.info["filetype"] != "quip":
            raise Refusal("canvas_not_found")
        return canvas

    def canvases_getContent(self, given: Json) -> Json:
        return {"content": self._canvas(given).markdown}

    def canvases_sections_lookup(self, given: Json) -> Json:
        return {"sections": canvases.look_up(self._canvas(given), given["criteria"])}

    def canvases_edit(self, given: Json) -> Json:
        if len(given["changes"]) != 1:
            raise Refusal("invalid_arguments")
        canvases.edit(self._canvas(given), given["changes"][0])
        self._emit(
            {"type": "file_change", "file_id": given["canvas_id"], "event_ts": self.workspace.new_ts()}
        )
        return {}

    def canvases_delete(self, given: Json) -> Json:
        del self.workspace.files[given["canvas_id"]]
        return {}

    def usergroups_list(self, given: Json) -> Json:
        return {"usergroups": [{"id": id, "handle": handle} for id, handle in self.workspace.groups.items()]}

    def usergroups_users_list(self, given: Json) -> Json:
        if given["usergroup"] not in self.workspace.groups:
            raise Refusal("no_such_subteam")
        return {"users": self.workspace.group_members.get(given["usergroup"], [])}

    def views_publish(self, given: Json) -> Json:
        check_view(given["view"])
        self.workspace.homes[given["user_id"]] = given["view"]
        return {}

    def views_open(self, given: Json) -> Json:
        user, issued = self.triggers.pop(given["trigger_id"], ("", 0))
        if time.monotonic() - issued > 3:
            raise Refusal("expired_trigger_id" if user else "exchanged_trigger_id")
        check_view(given["view"])
        self.workspace.modals[user] = given["view"]
        return {}

    def agents_sessions_setStatus(self, given: Json) -> Json:
        if not self.is_agent:
            raise Refusal("not_authorized")
        if given["status"] not in ("processing", "active", "suspended", "closed"):
            raise Refusal("invalid_status")
        session = self.workspace.sessions.setdefault(
            (given["channel_id"], given["thread_ts"]), {"title": given.get("title")}
        )
        session["status"] = given["status"]
        return {}

    def assistant_search_context(self, given: Json) -> Json:
        if given.get("action_token") not in self.action_tokens:
            raise Refusal("invalid_action_token")
        words = given["query"].lower().split()
        window = {"oldest": given.get("after"), "latest": given.get("before")}
        hits = [
            {
                "content": content,
                "author_user_id": message.get("user"),
                "channel_id": channel.id,
                "message_ts": message["ts"],
                "permalink": self.workspace.permalink(channel, message),
            }
            for channel in self.workspace.channels.values()
            if not channel.is_private
            for message in self._in_window(list(channel.messages.values()), window)
            for content in [" ".join(texts_in(message))]
            if all(word in content.lower() for word in words)
        ]
        page = self._page("messages", hits, given, default=20, most=20)
        return {"results": {"messages": page["messages"]}, "response_metadata": page["response_metadata"]}
