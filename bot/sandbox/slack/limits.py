"""Which scope each method needs, how often it may be called, and the faults that a test can inject."""

import asyncio
import math
import random
import time
from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass

from core.types import Json

# Method: calls a minute, and its scope. "*" stands for the kind of channel.
METHODS: dict[str, tuple[int, str]] = {
    "agents.sessions.setStatus": (50, "chat:write"),
    "apps.connections.open": (50, ""),
    "assistant.search.context": (10, "search:read.public"),
    "auth.test": (300, ""),
    "canvases.access.set": (50, "canvases:write"),
    "canvases.create": (20, "canvases:write"),
    "canvases.delete": (50, "canvases:write"),
    "canvases.edit": (50, "canvases:write"),
    "canvases.getContent": (50, "canvases:read"),
    "canvases.sections.lookup": (50, "canvases:read"),
    "chat.appendStream": (100, "chat:write"),
    "chat.delete": (50, "chat:write"),
    "chat.postEphemeral": (100, "chat:write"),
    "chat.postMessage": (300, "chat:write"),
    "chat.startStream": (20, "chat:write"),
    "chat.stopStream": (20, "chat:write"),
    "chat.update": (50, "chat:write"),
    "conversations.history": (50, "*:history"),
    "conversations.info": (50, "*:read"),
    "conversations.join": (50, "channels:join"),
    "conversations.list": (20, "channels:read"),
    "conversations.members": (100, "*:read"),
    "conversations.replies": (50, "*:history"),
    "files.completeUploadExternal": (100, "files:write"),
    "files.getUploadURLExternal": (100, "files:write"),
    "files.info": (100, "files:read"),
    "files.list": (50, "files:read"),
    "reactions.add": (50, "reactions:write"),
    "reactions.remove": (20, "reactions:write"),
    "usergroups.list": (20, "usergroups:read"),
    "usergroups.users.list": (20, "usergroups:read"),
    "users.conversations": (50, "channels:read"),
    "users.info": (100, "users:read"),
    "users.list": (20, "users:read"),
    "views.open": (100, ""),
    "views.publish": (100, ""),
}
_POSTS_IN_A_BURST = 6  # Slack tolerates bursts above one a second, and does not say how large


class RateTiers:
    def __init__(self) -> None:
        self.enforced = True
        self._calls: defaultdict[str, deque[float]] = defaultdict(deque)

    def wait_for(self, method: str, channel: str) -> int:
        """Seconds for Retry-After, or 0 if the call may go, in which case it is counted."""
        if not self.enforced:
            return 0
        now, windows = time.monotonic(), [(self._calls[method], METHODS[method][0], 60)]
        if method == "chat.postMessage":
            windows.append((self._calls[channel], _POSTS_IN_A_BURST, _POSTS_IN_A_BURST))
        for calls, allowed, seconds in windows:
            while calls and calls[0] <= now - seconds:
                calls.popleft()
            if len(calls) >= allowed:
                return math.ceil(calls[0] + seconds - now)
        for calls, _, _ in windows:
            calls.append(now)
        return 0


@dataclass
class Fault:
    """By default it spoils the next call of the method."""

    method: str  # or "*"
    error: str = ""
    status: int = 200  # 429 comes with Retry-After: 1; 0 drops the connection
    applied: bool = False  # the call takes effect first
    body: Json | None = None  # an odd reply, which Slack calls ok
    hold: asyncio.Event | None = None  # the reply waits for this
    times: float = 1
    chance: float = 1
    when: Callable[[Json], object] = lambda arguments: True
    hits: int = 0

    def strikes(self, method: str, arguments: Json, dice: random.Random) -> bool:
        applies = self.method in (method, "*") and self.hits < self.times and self.when(arguments)
        if applies and dice.random() < self.chance:
            self.hits += 1
            return True
        return False
