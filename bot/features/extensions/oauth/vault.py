"""Tokens in Redis, encrypted with SPADEWORK_SECRET_KEY."""

import base64
import hashlib

from cryptography.fernet import Fernet, InvalidToken
from mcp.client.oauth import StoreKey

from bot.features.extensions.stored_accounts import token_keys
from core.store.database import Command, Database


class Seal:
    """Each purpose has its own key, so a value that is moved elsewhere does not open."""

    def __init__(self, secret: str, purpose: str) -> None:
        key = hashlib.blake2b(f"{purpose}\0{secret}".encode(), digest_size=32).digest()
        self._fernet = Fernet(base64.urlsafe_b64encode(key))

    def close(self, text: str) -> str:
        return self._fernet.encrypt(text.encode()).decode()

    def open(self, sealed: str, seconds: int | None = None) -> str | None:
        """None if it was changed, is older than `seconds`, or was sealed with another key."""
        try:
            return self._fernet.decrypt(sealed.encode(), seconds).decode()
        except InvalidToken:
            return None


class Vault:
    """The SDK's `OAuthStore`. The SDK builds on `compare_and_set` to let only one process refresh a token."""

    def __init__(self, database: Database, secret: str) -> None:
        self._database = database
        self._secret = secret

    async def get(self, key: StoreKey, /) -> str | None:
        return (await self._read(key))[1]

    async def compare_and_set(
        self, key: StoreKey, expected: str | None, value: str | None, ttl: int | None, /
    ) -> bool:
        sealed, current = await self._read(key)
        if current != expected:
            return False
        name = _name(key)
        changes: list[Command] = [("DEL", name)]
        if value is not None:
            changes = [("SET", name, Seal(self._secret, name).close(value), *(("EX", ttl) if ttl else ()))]
        if key.context:
            changes.append(("SREM" if value is None else "SADD", token_keys(key.context.user_id), name))
        return await self._database.write_if({("GET", name): sealed}, *changes)

    async def _read(self, key: StoreKey) -> tuple[str, str | None]:
        sealed = await self._database.redis.get(_name(key)) or ""
        return sealed, Seal(self._secret, _name(key)).open(sealed)


def _name(key: StoreKey) -> str:
    return f"sw:oauth:{key}"
