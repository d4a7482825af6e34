"""Sign-in servers that do not keep to the standard, and set-ups that fail only in a container."""

from urllib.parse import parse_qs

import pytest
from mcp.client.oauth import OAuthError

from bot.config.container import advice_on_reaching
from bot.config.settings import usable_settings
from bot.features.extensions.oauth.accounts import Accounts, explain
from core.tools.mcp.config import McpServerConfig


async def sign_in_address(wiki, **oauth):
    settings = usable_settings({"SPADEWORK_PUBLIC_URL": "http://127.0.0.1:1"})[0]
    accounts = Accounts(settings, None, {"wiki": McpServerConfig(url=wiki.url, oauth=oauth)})
    started = await accounts.of("U1", "wiki").start_authorization(session_id="visit-of-a-browser")
    return parse_qs(started.url.partition("?")[2])


async def test_offline_access_is_asked_for_and_the_resource_can_be_left_out(wiki):
    usual = await sign_in_address(wiki)
    assert usual["access_type"] == ["offline"] and "resource" in usual
    odd = await sign_in_address(wiki, sendResource=False, authorizationParams={"audience": "api"})
    assert odd["audience"] == ["api"] and "resource" not in odd


async def test_an_issuer_that_differs_from_its_metadata_has_a_key_which_the_error_names(wiki):
    issuer = wiki.base.replace("127.0.0.1", "localhost")
    with pytest.raises(OAuthError) as caught:
        await sign_in_address(wiki, issuer=issuer)
    assert "allowIssuerMismatch" in explain(caught.value)
    assert await sign_in_address(wiki, issuer=issuer, allowIssuerMismatch=True)


def test_a_refused_resource_names_its_key():
    assert "sendResource" in explain(OAuthError("Refused", error_code="invalid_target"))


async def test_doctor_names_an_unknown_key_and_a_command_that_is_not_installed(bare, configure):
    configure(url=None, command="npx-that-is-missing", oauth={"clientID": "x"})
    _, output = await bare.run("doctor")
    assert "oauth.clientID" in output and "`npx-that-is-missing` is not installed" in output


def test_localhost_is_explained_only_in_a_container(monkeypatch, tmp_path):
    monkeypatch.setattr("bot.config.container._SIGNS", [sign := tmp_path / "sign"])
    assert not advice_on_reaching("http://localhost:11434/v1")
    sign.touch()
    assert "host.docker.internal" in advice_on_reaching("http://localhost:11434/v1")
    assert not advice_on_reaching("https://models.example/v1")
