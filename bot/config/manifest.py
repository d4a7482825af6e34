"""The Slack app's manifest. manifest.yml is this module's output for Socket Mode."""

import json
from urllib.parse import quote

import yaml

from core.types import Json

COMMAND = "/spadework"
SHORTCUT = "ask_about_message"
AGENT_SCOPE = "assistant:write"
GROUPS_SCOPE = "usergroups:read"
SIGN_IN_PATH = "oauth/slack"  # where Sign in with Slack returns to

SCOPES = {
    "app_mentions:read": "hear mentions",
    "canvases:read": "find the part of a canvas that is to be changed",
    "canvases:write": "make or change a canvas, after approval",
    "channels:history": "read public channels that it is in, and hear replies there",
    "channels:join": "join public channels when an admin says so",
    "channels:read": "list channels and check who may read them",
    "chat:write": "answer, and show progress",
    "commands": "the slash command and the message shortcut",
    "files:read": "read and search shared files and canvases",
    "files:write": "attach charts and files to an answer",
    "groups:history": "the same as channels:history, for private channels",
    "groups:read": "check who may read a private channel",
    "im:history": "hear direct messages",
    "im:read": "tell a direct message from a channel",
    "mpim:history": "hear replies in group messages",
    "mpim:read": "check who is in a group message",
    "reactions:read": "keep the reactions in the archive current",
    "reactions:write": "show that a message was received",
    "search:read.public": "search public channels",
    GROUPS_SCOPE: "name user groups, and tell who is in one",
    "users:read": "names, time zones, and who is a guest or an admin",
}
# An app that was installed before they were asked for works without these.
OPTIONAL_SCOPES = {"canvases:read", "canvases:write", "channels:join", "reactions:read", GROUPS_SCOPE}
# Only features hear these.
CHANNEL_EVENTS = ["channel_left", "group_left", "member_joined_channel", "reaction_added", "reaction_removed"]
FILE_EVENTS = ["file_change", "file_deleted", "file_unshared"]
EVENTS = [
    "app_home_opened",
    "app_mention",
    "message.channels",
    "message.groups",
    "message.im",
    "message.mpim",
    *CHANNEL_EVENTS,
    *FILE_EVENTS,
]
SUGGESTED_PROMPTS = {
    "Investigate": "What went wrong last night? Check the alerts and the deploys.",
    "Catch up": "Summarise what happened in my channels today.",
}


def build_manifest(address: str | None = None, *, agent: bool = False, public_url: str = "") -> Json:
    """For Socket Mode, or for HTTP at `address`."""
    url = address and address.rstrip("/").removesuffix("/slack/events") + "/slack/events"
    description = "Plans and carries out real work, and answers with sources."
    features: Json = {
        "bot_user": {"display_name": "Spadework", "always_online": True},
        "app_home": {
            "home_tab_enabled": True,
            "messages_tab_enabled": True,
            "messages_tab_read_only_enabled": False,
        },
        "slash_commands": [
            {
                "command": COMMAND,
                "description": "See your usage and runs; admins run the bot from here",
                "usage_hint": "help",
                "should_escape": True,
                **({"url": url} if url else {}),
            }
        ],
        "shortcuts": [
            {
                # A shortcut's name may have 24 characters; "Ask Spadework about this" has exactly that.
                "name": "Ask Spadework about this",
                "type": "message",
                "callback_id": SHORTCUT,
                "description": "Ask a question about this message, in its thread",
            }
        ],
    }
    scopes, events = list(SCOPES), list(EVENTS)
    if agent:
        prompts = [{"title": title, "message": text} for title, text in SUGGESTED_PROMPTS.items()]
        features["agent_view"] = {"agent_description": description, "suggested_prompts": prompts}
        scopes.append(AGENT_SCOPE)
        events.append("agent_session_stopped")
    request_url = {"request_url": url} if url else {}
    # Sign in with Slack asks for its own scope each time, and it cannot be mixed with the bot's.
    redirects = {"redirect_urls": [f"{public_url.rstrip('/')}/{SIGN_IN_PATH}"]} if public_url else {}
    return {
        "display_information": {"name": "Spadework", "description": description},
        "features": features,
        "oauth_config": {**redirects, "scopes": {"bot": scopes}},
        "settings": {
            "socket_mode_enabled": not url,
            "event_subscriptions": {**request_url, "bot_events": events},
            "interactivity": {"is_enabled": True, **request_url},
        },
    }


def as_yaml(manifest: Json) -> str:
    return yaml.safe_dump(manifest, sort_keys=False)


def create_app_link(manifest: Json) -> str:
    compact = json.dumps(manifest, separators=(",", ":"))
    return f"https://api.slack.com/apps?new_app=1&manifest_json={quote(compact, safe='')}"
