"""The kinds of value that a setting can have, read as people really write them."""

import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, SecretStr
from redis.connection import parse_url
from yarl import URL

QUOTES_AND_SPACES = "\"'“”‘’ \t\r\n\u00a0\u200b"
# A folder's name may have a space, so that separates only before what clearly starts another source.
_BETWEEN_DOCS = re.compile(r"(?i)[,;\n]|\s(?=[\"'“‘]?(?:https?://|[~.]*/))")


def _items(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    items = [part.strip(QUOTES_AND_SPACES) for part in re.split(r"[,;\s]+", value)]
    return [item for item in items if item]


def _lowered(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def starts_with(prefix: str) -> AfterValidator:
    def check(token: SecretStr) -> SecretStr:
        if re.fullmatch(rf"{prefix}[\x21-\x7e]+", token.get_secret_value()):
            return token
        if prefix:
            raise ValueError(f"it must start with {prefix} and hold no spaces")
        raise ValueError("it must hold no spaces")

    return AfterValidator(check)


def _web_address(value: str) -> str:
    url = URL(value)
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError("it must be an address that starts with http:// or https://")
    return value.rstrip("/") + "/"


def _redis_address(value: SecretStr) -> SecretStr:
    try:
        parse_url(value.get_secret_value())  # type: ignore[no-untyped-call]
    except ValueError:
        raise ValueError("it is not a Redis address") from None
    return value


def _domain(value: str) -> str:
    return value.lower().split("://")[-1].strip("*./")


def _user_id(value: str) -> str:
    id = value.strip("<@>").upper()
    if not re.fullmatch(r"[UW][A-Z0-9]{2,}", id):
        raise ValueError(f"{value!r} is not a user id")
    return id


def _prices(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    prices = {}
    for entry in _items(re.sub(r"\s*([=/])\s*", r"\1", value)):
        model, _, amounts = entry.rpartition("=")
        prices[model] = amounts.replace("$", "").split("/")
    return prices


def _embedding_model(value: str) -> str:
    if value.lower() in ("off", "none", "false", "no", "0"):
        return "off"
    if re.fullmatch(r"local\s*:?", value, re.IGNORECASE):
        raise ValueError("local: must be followed by a hub id or a folder")
    return re.sub(r"(?i)^local\s*:\s*", "local:", value)


def read_docs(value: Any) -> Any:
    """The fields of a `DocsSource` for each FOLDER, FOLDER=URL or URL."""
    if not isinstance(value, str):
        return value
    sources = []
    for part in _BETWEEN_DOCS.split(re.sub(r"\s*=\s*", "=", value)):
        entry = part.strip(QUOTES_AND_SPACES + "<>")
        if not entry:
            continue
        if re.match(r"\w+://", entry):
            folder, url = "", entry
        else:
            folder, _, url = entry.partition("=")
        url = url.strip(QUOTES_AND_SPACES + "<>")
        if url:
            _web_address(url)  # only to check it; it is kept as written
        sources.append({"folder": folder.strip(QUOTES_AND_SPACES) or None, "url": url})
    return sources


def _local_path(path: Path) -> Path:
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("no user has that home folder") from None


Listed = BeforeValidator(_items)
Lowered = BeforeValidator(_lowered)

Domain = Annotated[str, AfterValidator(_domain)]
EmbeddingModel = Annotated[str, AfterValidator(_embedding_model)]
Key = Annotated[SecretStr, starts_with("")]
LocalPath = Annotated[Path, AfterValidator(_local_path)]
RedisAddress = Annotated[SecretStr, AfterValidator(_redis_address)]
UserId = Annotated[str, AfterValidator(_user_id)]
WebAddress = Annotated[str, AfterValidator(_web_address)]

_ModelName = Annotated[str, Field(min_length=1)]
_Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]
_Amounts = Annotated[list[_Dollars], Field(min_length=2, max_length=4)]
PriceList = Annotated[dict[_ModelName, _Amounts], BeforeValidator(_prices)]
