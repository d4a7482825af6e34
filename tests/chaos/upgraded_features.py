"""The features' part in an upgrade: each is used under the released version, and again afterwards."""

import json
import time

from bot.config.manifest import build_manifest
from bot.sandbox.slack.sign_in import CLIENT_ID, CLIENT_SECRET
from tests.features.extensions.test_own_accounts import Browser, connect, does_as_told, link_for
from tests.support.archive import Archive, ago, export
from tests.support.automations import Automating
from tests.support.chat import Chat, text_of
from tests.support.script import plan, reply, request_of, use
from tests.support.servers import eventually, free_port

FACT = "staging is the eu-2 cluster"


class Features:
    def __init__(self, world, wiki):
        self.world, self.wiki, self.port = world, wiki, free_port()
        self.automations, address = Automating(world), f"http://127.0.0.1:{self.port}"
        self.redirect_urls = build_manifest(public_url=address)["oauth_config"]["redirect_urls"]
        server = {"url": wiki.url, "trustReadOnlyHints": True, "auth": "personal"}
        (world.folder / "mcp.json").write_text(json.dumps({"mcpServers": {"wiki": server}}))
        world.settings |= {
            "SPADEWORK_MCP_CONFIG": "mcp.json",
            "SPADEWORK_SECRET_KEY": "k3y-" * 8,
            "SPADEWORK_PUBLIC_URL": address,
            "SPADEWORK_SLACK_CLIENT_ID": CLIENT_ID,
            "SPADEWORK_SLACK_CLIENT_SECRET": CLIENT_SECRET,
        }
        self.exported = world.colleague.write(world.channel, "the narwhal is retired", ts=ago(100))
        world.sandbox.methods.hidden_before = ago(90)  # so only the export has it

    async def use(self, program):
        world = self.world
        path = export(world, {world.channel: [self.exported]})
        code, report = await world.run(*program[1:], "archive", "import", path, program=program[0])
        assert code == 0, report
        await world.colleague.say(world.channel, "the narwhal has a successor")

        world.script(planner={"direct": {"tools": ["memory"]}}, answer=[use("remember", fact=FACT), "Noted."])
        await (await world.ask(f"remember that {FACT}")).answer()
        await self.automations.watch(containing="FIRING")
        await self.automations.create("create_schedule", instruction="Sum up support", cron="0 0 29 2 *")

        world.script(planner=plan("notes", tools=["wiki"]), task=does_as_told())
        await connect(world, world.asker, "first")
        self.signing_in = await world.ask("my notes?", by=world.colleague)
        self.link = await link_for(world, world.colleague)
        await world.idle()

    async def promises(self):
        world, automations = self.world, self.automations
        world.script(planner=plan("notes", tools=["wiki"]), task=does_as_told())
        await Browser(world.colleague).sign_in(self.link, "second")
        await self.signing_in.answer(2)
        await world.ask("my notes?", channel=world.add_channel("im", [world.asker]))
        await eventually(lambda: len(self.wiki.readers) == 3)
        await world.idle()

        world.script(planner=lambda call: reply(f"Did: {request_of(call)}"))
        await automations.change(due=time.time())
        alert = await automations.alert("FIRING: checkout")
        watched = await Chat(world, world.channel, alert["ts"]).answer()
        await world.until(lambda: len(automations.automatic_posts()) == 2)
        knows_the_fact = FACT in world.calls("planner")[-1].text
        found = await Archive(world).search("narwhal")
        return {
            "An open sign-in can be finished, and an earlier one holds": self.wiki.readers
            == ["first", "second", "first"],
            "The watch fires": "Did: Look" in text_of(watched),
            "The schedule runs": any("Did: Sum up" in text_of(x) for x in automations.automatic_posts()),
            "The fact is known": knows_the_fact,
            "The archive has what it had heard": "has a successor" in found,
            "The archive has what only an export held": "is retired" in found,
        }
