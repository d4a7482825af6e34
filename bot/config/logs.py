"""Structured logs, and keeping secrets out of them and out of everything else."""

import json
import logging
import re
import sys
import traceback
from collections.abc import Iterable

import structlog
from structlog.typing import EventDict

_SLACK_TOKEN = r"\b(?:xox[abeprs]|xapp)-[\w-]{10,}"
# What people paste by mistake: private keys, webhooks, and the tokens of common services.
_CREDENTIAL = re.compile(
    r"-----BEGIN [A-Z ]*PRIVATE KEY-----.*?(?:-----END [A-Z ]*PRIVATE KEY-----|\Z)"
    r"|\b(?:A[KS]IA[A-Z0-9]{16}|(?:gh[opsur]_|github_pat_|glpat-|[rs]k_live_)[\w-]{20,}|sk-[\w-]{32,})"
    r"|\b(?:AIza|glsa_)[\w-]{32,}|(?<=hooks\.slack\.com/services/)[\w/]{20,}"
    r"|(?<=://)[^/:@\s]{0,100}:[^/@\s|>]{1,200}(?=@)",
    re.DOTALL,
)


def _is_distinctive(secret: str) -> bool:
    """Replacing a password such as "postgres" would mangle every text that uses the word."""
    return len(secret) >= (16 if secret.isalpha() else 8)


class Scrubber:
    def __init__(self, secrets: Iterable[str]) -> None:
        self._known: set[str] = set()
        self.add(secrets)

    def add(self, secrets: Iterable[str]) -> None:
        self._known.update(filter(_is_distinctive, secrets))
        known = sorted(self._known, key=len, reverse=True)
        self._pattern = re.compile("|".join([*map(re.escape, known), _SLACK_TOKEN]))

    def __call__(self, text: str) -> str:
        return self._pattern.sub("[secret]", text)

    def thoroughly(self, text: str) -> str:
        """Also whatever looks like someone else's credential. For text that is kept for long."""
        return _CREDENTIAL.sub("[secret]", self(text))


def _exception_without_its_text(_: object, __: str, event: EventDict) -> EventDict:
    """An exception's text may quote people's words. Its type and its frames are enough to find the fault."""
    if info := event.pop("exc_info", None):
        error = info[1] if isinstance(info, tuple) else sys.exception()
        if error:
            event["exception"] = type(error).__name__
            frames = traceback.extract_tb(error.__traceback__)[-8:]
            event["frames"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames]
    return event


def _library_message_without_detail(_: object, __: str, event: EventDict) -> EventDict:
    """Libraries put payloads and exception texts after a colon or in brackets."""
    message = re.sub(r"^Worker \w+: (job \S+: )?", "", str(event["event"]))  # RQ's preamble
    event["event"] = re.split(r"[:({\n]", message, maxsplit=1)[0].strip()
    return event


def configure_logs(level: str, scrub: Scrubber) -> None:
    def render(_: object, __: str, event: EventDict) -> str:
        return scrub(json.dumps(event, default=str, ensure_ascii=False))

    shared: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        _exception_without_its_text,
    ]
    structlog.configure(
        processors=[*shared, render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )
    handler = logging.StreamHandler()
    from_libraries = [*shared, structlog.stdlib.add_logger_name, _library_message_without_detail]
    handler.setFormatter(structlog.stdlib.ProcessorFormatter(render, foreign_pre_chain=from_libraries))
    handler.setLevel(logging.WARNING)  # RQ lowers its own logger's level
    logging.getLogger("slack_bolt").setLevel(logging.ERROR)  # it warns of the token that we handle ourselves
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
