"""The conventional `mcpServers` file."""

import json
import re
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from core.text import explain, passwords_in

_VARIABLE = re.compile(r"\$\{(\w+)(?::-([^}]*))?\}")
_SECRET_NAME = re.compile(
    r"(?<![a-z])(token|secret|passw(or)?d|pat|(api)?key|auth(orization)?|credentials?|cookie)$", re.IGNORECASE
)


class McpConfigError(ValueError):
    pass


class McpServerConfig(BaseModel, coerce_numbers_to_str=True):
    command: str | None = None
    args: list[str] = []
    env: dict[str, str] = {}
    cwd: str | None = None
    url: str | None = None
    headers: dict[str, str] = {}
    type: str | None = None
    description: str = ""
    read_only_tools: list[str] = Field([], alias="readOnlyTools")
    trust_read_only_hints: bool = Field(False, alias="trustReadOnlyHints")
    secrets: list[str] = Field([], repr=False)

    @model_validator(mode="after")
    def _has_one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError('give either "command" or "url"')
        if (self.type or "").lower() == "sse":
            raise ValueError("the SSE transport is not supported; use the server's streamable HTTP address")
        if self.url and not self.url.startswith(("http://", "https://")):
            raise ValueError('"url" must start with http:// or https://')
        return self


def load_mcp_config(path: Path, environment: Mapping[str, str]) -> dict[str, McpServerConfig]:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise McpConfigError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise McpConfigError(f"{path} is not valid JSON: {error}") from None
    if not isinstance(document, dict) or not isinstance(document.get("mcpServers"), dict):
        raise McpConfigError(f'{path} needs an object named "mcpServers" at its top')
    servers = {}
    for name, entry in document["mcpServers"].items():
        if isinstance(entry, dict) and entry.get("disabled") is True:
            continue
        used: dict[str, str] = {}
        try:
            server = McpServerConfig.model_validate(_expand(entry, environment, used))
        except ValidationError as error:
            raise McpConfigError(f'server "{name}" in {path}: {explain(error)}') from None
        except KeyError as error:
            raise McpConfigError(
                f'server "{name}" in {path} uses ${{{error.args[0]}}}, which is not set'
            ) from None
        server.secrets = _secrets(server, used)
        servers[name] = server
    return servers


def _secrets(server: McpServerConfig, variables: dict[str, str]) -> list[str]:
    """Values whose name marks them as secret, wherever the name stands, and passwords in addresses."""
    flags = [(flag, value) for flag, value in pairwise(server.args) if flag.startswith("-")]
    text = " ".join([server.url or "", *server.args, *server.env.values()])
    named = [*variables.items(), *server.env.items(), *server.headers.items(), *flags]
    named += re.findall(r"([\w-]+)=([^&\s]+)", text)
    return [
        value.removeprefix("Bearer ") for name, value in named if _SECRET_NAME.search(name)
    ] + passwords_in(text)


def _expand(value: Any, environment: Mapping[str, str], used: dict[str, str]) -> Any:
    def look_up(match: re.Match[str]) -> str:
        name, default = match.groups()
        used[name] = environment[name] if default is None else environment.get(name) or default
        return used[name]

    if isinstance(value, str):
        return _VARIABLE.sub(look_up, value)
    if isinstance(value, list):
        return [_expand(each, environment, used) for each in value]
    if isinstance(value, dict):
        return {key: _expand(each, environment, used) for key, each in value.items()}
    return value
