"""Hosted Redis: it works, or the real cause and its fix are named."""

import asyncio
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.config.settings import SetupError, load_settings
from bot.store.connection import open_database
from tests.support.servers import RedisServer, free_port


@pytest.fixture
def folder():
    with tempfile.TemporaryDirectory(prefix="sw-", dir="/tmp") as name:  # a socket's path must be short
        yield Path(name)


@asynccontextmanager
async def running(folder, *options):
    await (server := RedisServer(folder, *map(str, options))).start()
    try:
        yield server
    finally:
        await server.kill()


async def refusal(url):
    settings = load_settings({"SLACK_BOT_TOKEN": "xoxb-1", "OPENAI_API_KEY": "sk-1", "REDIS_URL": url})
    try:
        async with open_database(settings, patience=0) as database:
            await database.probe()
    except SetupError as error:
        return str(error)
    return None


async def test_a_self_signed_certificate_is_named_and_the_fix_works(folder):
    key, certificate, port = folder / "key.pem", folder / "cert.pem", free_port()
    make = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout {key} -out {certificate}"
    await (await asyncio.create_subprocess_exec("openssl", *make.split())).wait()
    tls = (
        "--tls-port",
        port,
        "--tls-cert-file",
        certificate,
        "--tls-key-file",
        key,
        "--tls-auth-clients",
        "no",
    )
    async with running(folder, "--bind", "127.0.0.1", *tls):
        assert "?ssl_cert_reqs=none" in await refusal(f"rediss://127.0.0.1:{port}")
        assert "rediss:// for TLS" in await refusal(f"redis://127.0.0.1:{port}")
        assert await refusal(f"rediss://127.0.0.1:{port}?ssl_cert_reqs=none") is None


async def test_cluster_mode_is_named(folder):
    cluster = (
        "--bind",
        "127.0.0.1",
        "--port",
        free_port(),
        "--cluster-enabled",
        "yes",
        "--cluster-port",
        free_port(),
    )
    async with running(folder, *cluster) as server:
        assert "cluster mode" in await refusal(server.url)


async def test_a_wrong_password_and_a_narrow_acl_are_named(folder):
    async with running(folder, "--user", "narrow", "on", ">right", "~*", "+@read", "+@connection") as server:
        assert "user name or password" in await refusal(server.url.replace("://", "://narrow:wrong@"))
        assert "ACL refused" in await refusal(server.url.replace("://", "://narrow:right@"))
