"""What goes wrong only inside a container."""

from pathlib import Path

from yarl import URL

_SIGNS = ("/.dockerenv", "/run/.containerenv")


def advice_on_reaching(url: str | None) -> str:
    is_local = URL(url or "").host in ("localhost", "127.0.0.1", "::1")
    if is_local and any(Path(sign).exists() for sign in _SIGNS):
        return "In a container, localhost is the container itself. For its host, write host.docker.internal."
    return ""
