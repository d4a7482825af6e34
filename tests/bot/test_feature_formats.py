"""What the features stored in an earlier release still works. Never edit the fixture."""

import json
import time

import pytest
from mcp.server.auth.provider import RefreshToken
from mcp.shared.auth import OAuthClientInformationFull

from bot.features.automations.automation import Automation
from bot.sandbox.slack.sign_in import CLIENT_ID, CLIENT_SECRET
from bot.store.forms import Form
from tests.support.automations import Automating
from tests.support.chat import Chat, text_of
from tests.support.protected_server import open_wiki
from tests.support.script import reply, request_of, use_then_report
from tests.support.servers import eventually
from tests.support.world import ROOT

STORED = json.loads((ROOT / "tests/fixtures/features-format-1.json").read_text())


@pytest.fixture
async def world(bare):
    bare.channel.messages |= {message["ts"]: message for message in STORED["slack"]}
    for key, (command, *values) in STORED["redis"].items():
        await bare.database.redis.execute_command(command, key, *values)
    await bare.lapse_leases()
    return bare


async def test_a_file_is_sent_automations_run_and_a_fact_is_known(world):
    auto = Automating(world)
    auto.id = STORED["schedule"]
    await auto.change(due=time.time())
    world.script(planner=lambda call: reply(f"Did: {request_of(call)}"))
    await world.start("up")
    alert = await auto.alert("FIRING: checkout")

    assert "Did: Look" in text_of(await Chat(world, world.channel, alert["ts"]).answer())
    await world.until(lambda: any("Did: Sum up support" in text_of(each) for each in auto.automatic_posts()))
    await world.idle()
    assert all("staging is the eu-2 cluster" in call.text for call in world.calls("planner"))
    [sent] = [file for message in world.channel.messages.values() for file in message.get("files", [])]
    assert world.workspace.files[sent["id"]].data == b"Stored words"


async def test_a_person_is_still_signed_in(world):
    # The tokens are kept under the server's address, so it must have the same port.
    async with open_wiki(STORED["wiki"]["port"]) as wiki:
        for client in STORED["wiki"]["clients"]:
            await wiki.register_client(OAuthClientInformationFull(**client))
        wiki.refresh |= {each["token"]: RefreshToken(**each) for each in STORED["wiki"]["refresh_tokens"]}
        server = {"url": wiki.url, "trustReadOnlyHints": True, "auth": "personal"}
        (world.folder / "mcp.json").write_text(json.dumps({"mcpServers": {"wiki": server}}))
        await world.start(
            "up",
            SPADEWORK_MCP_CONFIG="mcp.json",
            SPADEWORK_SECRET_KEY="k3y-" * 8,
            SPADEWORK_PUBLIC_URL=STORED["wiki"]["clients"][0]["redirect_uris"][0].partition("/oauth")[0],
            SPADEWORK_SLACK_CLIENT_ID=CLIENT_ID,
            SPADEWORK_SLACK_CLIENT_SECRET=CLIENT_SECRET,
        )
        world.script(planner={"direct": {"tools": ["wiki"]}}, answer=use_then_report("wiki__read_notes"))
        await world.ask("my notes?", channel=world.add_channel("im", [world.asker]))
        assert await eventually(lambda: wiki.readers) == ["first"]


def test_a_sign_in_that_was_stored_as_a_write_and_an_outcome_in_words_are_read():
    form = Form.model_validate_json((ROOT / "tests/fixtures/sign-in-format-1.json").read_text())
    assert (form.subject.account, form.subject.link) == ("wiki", "https://bot.example/connect/x")
    stored = json.loads(STORED["redis"][f"sw:automation:{STORED['schedule']}"][-1])
    for words, outcome in [("was skipped, because of this", "skipped"), ("had nothing to say", "silent")]:
        automation = Automation(**stored | {"outcome": words})
        assert (automation.outcome, automation.outcome_in_words) == (outcome, words)
