"""What a stdio server writes to its standard error."""

import time

import structlog

from bot.config.logs import Scrubber

log = structlog.get_logger()

_LINES_A_MINUTE = 200
_LONGEST_LINE = 1000


class ServerLog:
    def __init__(self, server: str, scrub: Scrubber) -> None:
        self.last_line = ""
        self._server = server
        self._scrub = scrub
        self._minute = self._lines = 0

    def write(self, line: str) -> None:
        if (minute := int(time.monotonic() / 60)) != self._minute:
            self._minute, self._lines = minute, 0
        self._lines += 1
        if self._lines <= _LINES_A_MINUTE:
            # Cut after scrubbing, or the start of a secret could be left.
            self.last_line = self._scrub.thoroughly(line[: 10 * _LONGEST_LINE])[:_LONGEST_LINE]
            log.info("mcp_server_said", server=self._server, line=self.last_line)
        elif self._lines == _LINES_A_MINUTE + 1:
            log.warning("mcp_server_lines_dropped", server=self._server)
