import json
import re

import pytest

from bot.config.logs import Scrubber
from bot.config.prices import Prices
from bot.config.settings import SetupError, load_settings
from bot.features.extensions import Extensions
from core.models import Usage

BASE = {"SLACK_BOT_TOKEN": "xoxb-1", "OPENAI_API_KEY": "sk-1"}


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in BASE:
        monkeypatch.delenv(name, raising=False)


def test_a_dot_env_as_people_save_it(tmp_path):
    lines = [
        "\ufeffexport SLACK_BOT_TOKEN = “xoxb-1” ",
        "",
        "# note",
        "openai_api_key='sk-1'",
        "SPADEWORK_ADMINS=u012ab; <@U034CD>,",
        "SPADEWORK_MODEL_API=Chat",
        "SLACK_APP_TOKEN=",
    ]
    (tmp_path / ".env").write_bytes("\r\n".join(lines).encode())
    settings = load_settings()
    assert settings.slack_bot_token.get_secret_value() == "xoxb-1" and settings.slack_app_token is None
    assert (settings.spadework_admins, settings.model_api) == (["U012AB", "U034CD"], "chat")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("SLACK_BOT_TOKEN", "xoxp-SECRET"),
        ("SLACK_APP_TOKEN", "xoxb-SECRET"),
        ("OPENAI_API_KEY", ""),
        ("OPENAI_BASE_URL", "localhost:8080"),
        ("REDIS_URL", "host:SECRET@x"),
        ("PORT", "eighty"),
        ("SPADEWORK_MODEL_API", "completions"),
        ("SPADEWORK_CONCURRENCY", "0"),
        ("SPADEWORK_ADMINS", "@someone"),
        ("SPADEWORK_PRICES", "my-model=2"),
        ("SPADEWORK_FETCH_NETWORKS", "intranet"),
        ("SPADEWORK_TOOLS", "no_such_module"),
        ("SPADEWORK_MCP_CONFIG", "missing.json"),
    ],
)
def test_a_bad_setting_is_named_in_one_line_without_its_secret(name, value):
    with pytest.raises(SetupError) as caught:
        Extensions(load_settings({**BASE, name: value}), None, None, None)
    assert re.fullmatch(rf"{name}\b.+\.", str(caught.value)) and not re.search(
        "SECRET|None", str(caught.value)
    )


def test_a_base_url_means_chat_unless_told_otherwise():
    assert [load_settings(BASE | more).model_api for more in ({}, {"OPENAI_BASE_URL": "http://x/v1"})] == [
        "responses",
        "chat",
    ]


def extensions(tmp_path, servers, scrub=None):
    (tmp_path / "mcp.json").write_text(json.dumps({"mcpServers": servers}), encoding="utf-16")
    return Extensions(
        load_settings({**BASE, "SPADEWORK_MCP_CONFIG": "mcp.json"}), None, None, scrub or Scrubber(())
    )


def test_an_mcp_file_without_servers_names_its_fault(tmp_path):
    with pytest.raises(SetupError, match="mcpServers"):
        extensions(tmp_path, [])


async def test_a_bad_entry_or_a_taken_name_affects_only_that_server(tmp_path):
    servers = {"Slack": {"command": "x"}, "a": {"command": "x", "env": {"K": "${NOT_SET}"}}, "b": {}}
    loaded = extensions(tmp_path, servers)
    missing = {each.id: each.outage for each in await loaded.tool_sets(None)}
    assert loaded.tool_set_ids == ["Slack_mcp", "a", "b"] and list(missing) == ["a", "b"]
    assert "NOT_SET}, which is not set" in missing["a"] and 'either "command" or "url"' in missing["b"]


@pytest.mark.parametrize(("name", "files"), [("read_file", 1), ("send_message", 1), ("search", 2)])
def test_a_tool_name_that_is_taken_is_refused_at_the_start(tmp_path, name, files):
    paths = [tmp_path / f"kit{number}.py" for number in range(files)]
    for path in paths:
        path.write_text(f'from core.tools import tool\n@tool\ndef {name}() -> str:\n    "Does it."')
    with pytest.raises(SetupError, match=f"already is a tool named {name}"):
        Extensions(load_settings({**BASE, "SPADEWORK_TOOLS": ",".join(map(str, paths))}), None, None, None)


def test_prices_come_from_the_library_or_an_override_and_are_never_zero_for_unknown():
    prices = Prices(
        load_settings({**BASE, "SPADEWORK_PRICES": "org/mine:7b = $2 / 10 / 0.1"}).spadework_prices
    )
    usage = Usage(input_tokens=100_000, cached_tokens=50_000, output_tokens=10_000)
    assert prices.of("org/mine:7b", usage) == prices.of("gpt-6.2-sol", usage) == pytest.approx(0.205)
    assert prices.of("openai/gpt-6.2-sol", usage) == pytest.approx(0.205)
    assert prices.of("no-such-model", usage) is prices.of("someone/gpt-6.2-sol", usage) is None


def test_an_mcp_files_secrets_are_scrubbed_and_its_ordinary_words_are_not(tmp_path):
    env = {"GITHUB_PAT": "SECRET-0001", "JIRA_PROJECT_KEY": "PLATFORM", "KEYCLOAK_URL": "https://sso.example"}
    args = [
        "--api-key",
        "SECRET-0002",
        "--token=SECRET-0003",
        "postgres://postgres:postgres@db",
        "db://u:SECRET-0004@db",
    ]
    servers = {
        "a": {"command": "x", "env": env, "args": args},
        "b": {"url": "https://x.example/?api_key=SECRET-0005"},
    }
    extensions(tmp_path, servers, scrub := Scrubber(()))
    assert "SECRET" not in scrub(json.dumps(servers))
    assert scrub(ordinary := "PLATFORM-1: postgres, https://sso.example") == ordinary


def test_a_fallback_gets_only_the_key_that_was_given_for_its_server():
    def key_for(**more):
        server = load_settings({**BASE, "SPADEWORK_FALLBACK_MODEL": "other", **more}).fallback_server
        return server.key and server.key.get_secret_value()

    assert key_for() == "sk-1"
    assert key_for(SPADEWORK_FALLBACK_BASE_URL="http://localhost:1/v1") is None
    assert key_for(SPADEWORK_FALLBACK_API="anthropic", ANTHROPIC_API_KEY="sk-ant-1") == "sk-ant-1"


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"SPADEWORK_MODEL_API": "Anthropic"}, "ANTHROPIC_API_KEY is not set"),
        ({"SPADEWORK_FALLBACK_MODEL": "other", "SPADEWORK_FALLBACK_API": "anthropic"}, "has no server"),
        ({"SPADEWORK_FALLBACK_API_KEY": "sk-2"}, "SPADEWORK_FALLBACK_MODEL is not set"),
        (
            {
                "OPENAI_BASE_URL": "http://localhost:1/v1",
                "SPADEWORK_FALLBACK_MODEL": "other",
                "SPADEWORK_FALLBACK_API_KEY": "sk-2",
            },
            "either of two servers",
        ),
        ({"SPADEWORK_DATA_DIR": "~no-such-user/data"}, "SPADEWORK_DATA_DIR"),
    ],
)
def test_a_server_or_a_folder_that_is_not_clearly_named_is_refused(given, named):
    with pytest.raises(SetupError, match=named):
        load_settings({**BASE, **given})
