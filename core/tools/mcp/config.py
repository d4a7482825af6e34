"""The list of MCP servers, as Claude, Cursor, VS Code and Windsurf write it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import json5
from dotenv import dotenv_values
from pydantic import AliasChoices, BaseModel, Field, ValidationError, model_validator

from core.text import explain, passwords_in

_VARIABLE = re.compile(r"\$\{([^{}]+)\}")
_ENVIRONMENT_VARIABLE = re.compile(r"(?:env:(?!-))?(\w+)(?::-(.*))?")
_SECRET_NAME = re.compile(
    r"(?<![a-z])(token|secret|passw(or)?d|pat|(api)?key|auth(orization)?|credentials?|cookie)$", re.IGNORECASE
)


class McpConfigError(ValueError):
    pass


class OAuthConfig(BaseModel, coerce_numbers_to_str=True, extra="allow"):
    """For a sign-in server that does not keep to the standard, or lets no client register itself."""

    issuer: str = ""
    client_id: str = Field("", alias="clientId")
    client_secret: str | None = Field(None, alias="clientSecret")
    scopes: list[str] | str | None = None
    callback_port: int = Field(0, alias="callbackPort")
    send_resource: bool = Field(True, alias="sendResource")
    allow_issuer_mismatch: bool = Field(False, alias="allowIssuerMismatch")
    authorization_params: dict[str, str] = Field({}, alias="authorizationParams")


class McpServerConfig(BaseModel, coerce_numbers_to_str=True, extra="allow"):
    command: str | None = None
    args: list[str] = []
    env: dict[str, str] = {}
    env_file: str | None = Field(None, alias="envFile")
    cwd: str | None = None
    url: str | None = Field(None, validation_alias=AliasChoices("url", "serverUrl", "httpUrl"))
    headers: dict[str, str] = {}
    type: str = Field("", validation_alias=AliasChoices("type", "transport"))
    description: str = ""
    read_only_tools: list[str] = Field([], alias="readOnlyTools")
    disabled_tools: list[str] = Field([], validation_alias=AliasChoices("disabledTools", "excludeTools"))
    trust_read_only_hints: bool = Field(False, alias="trustReadOnlyHints")
    auth: Any = None  # other programs put other things here
    oauth: OAuthConfig | bool | None = None
    enabled: bool = True
    disabled: bool = False

    @model_validator(mode="after")
    def _has_one_transport(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError('give either "command" or "url"')
        if self.url and not self.url.startswith(("http://", "https://")):
            raise ValueError('"url" must start with http:// or https://')
        if self.is_personal and not self.url:
            raise ValueError('"auth": "personal" needs a "url"')
        return self

    @property
    def is_personal(self) -> bool:
        return str(self.auth).strip().lower() == "personal"

    @property
    def oauth_config(self) -> OAuthConfig:
        return self.oauth if isinstance(self.oauth, OAuthConfig) else OAuthConfig()

    @property
    def may_use_oauth(self) -> bool:
        has_password = "@" in urlsplit(self.url or "").netloc
        return bool(self.url) and not has_password and "authorization" not in map(str.lower, self.headers)

    @property
    def ignored_keys(self) -> list[str]:
        return [*(self.model_extra or ()), *(f"oauth.{key}" for key in self.oauth_config.model_extra or ())]


@dataclass
class McpFile:
    servers: dict[str, McpServerConfig] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)  # a bad entry costs only its own server
    secrets: list[str] = field(default_factory=list, repr=False)


def load_mcp_config(path: Path, environment: Mapping[str, str]) -> McpFile:
    # VS Code and Cursor keep the file in a hidden folder of the project.
    folder = path.resolve().parent
    folder = folder.parent if folder.name in (".vscode", ".cursor") else folder
    editors_own = {"workspaceFolder": str(folder), "userHome": str(Path.home()), "pathSeparator": "/"}
    loaded = McpFile()
    for name, entry in _entries(path).items():
        if isinstance(entry, dict) and (entry.get("disabled") is True or entry.get("enabled") is False):
            continue
        used: dict[str, str] = {}
        try:
            server = McpServerConfig.model_validate(_expand(entry, {**editors_own, **environment}, used))
            if server.env_file:
                server.env = _read_env_file(folder / Path(server.env_file).expanduser()) | server.env
        except ValidationError as error:
            loaded.faults[name] = f"its entry is not valid ({explain(error)})"
        except McpConfigError as error:
            loaded.faults[name] = str(error)
        else:
            loaded.secrets += _secrets(server, used)
            if server.enabled and not server.disabled:
                loaded.servers[name] = server
    return loaded


def _entries(path: Path) -> dict[str, Any]:
    try:
        raw = path.read_bytes()
        document = json5.loads(raw.decode(json.detect_encoding(raw)))  # JSON with comments and spare commas
    except OSError as error:
        raise McpConfigError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise McpConfigError(
            f"{path} is not valid JSON: {str(error).replace('<string>:', 'line ')}"
        ) from None
    match document:
        case {"mcpServers": dict(entries)} | {"servers": dict(entries)} | {"mcp": {"servers": dict(entries)}}:
            return entries
    raise McpConfigError(f'{path} needs an object named "mcpServers" or "servers" at its top')


def _read_env_file(path: Path) -> dict[str, str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            return {name: value for name, value in dotenv_values(stream=file).items() if value is not None}
    except (OSError, UnicodeDecodeError) as error:
        raise McpConfigError(f"its envFile {path.name} cannot be read ({type(error).__name__})") from None


def _secrets(server: McpServerConfig, variables: dict[str, str]) -> list[str]:
    """Values whose name marks them as secret, wherever the name stands, and passwords in addresses."""
    flags = [(flag, value) for flag, value in pairwise(server.args) if flag.startswith("-")]
    text = " ".join([server.url or "", *server.args, *server.env.values()])
    named = [*variables.items(), *server.env.items(), *server.headers.items(), *flags]
    if secret := server.oauth_config.client_secret:
        named.append(("secret", secret))
    named += re.findall(r"([\w-]+)=([^&\s]+)", text)
    secrets = [value.removeprefix("Bearer ") for name, value in named if _SECRET_NAME.search(name)]
    return secrets + passwords_in(text)


def _expand(value: Any, environment: Mapping[str, str], used: dict[str, str]) -> Any:
    def look_up(match: re.Match[str]) -> str:
        if match[1].startswith(("input:", "file:", "command:", "config:")):
            raise McpConfigError(f"it uses {match[0]}, which only an editor can fill in; use ${{env:NAME}}")
        if not (variable := _ENVIRONMENT_VARIABLE.fullmatch(match[1])):
            return match[0]  # it may be meant for a shell that the command starts
        name, default = variable.groups()
        if name not in environment and default is None:
            raise McpConfigError(f"it uses {match[0]}, which is not set")
        used[name] = environment.get(name) or default or ""
        return used[name]

    if isinstance(value, str):
        return _VARIABLE.sub(look_up, value)
    if isinstance(value, list):
        return [_expand(each, environment, used) for each in value]
    if isinstance(value, dict):
        return {key: _expand(each, environment, used) for key, each in value.items()}
    return value
