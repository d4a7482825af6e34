"""Each person's own account, against a server with the MCP SDK's own authorisation."""

import html
import re

import aiohttp
import pytest
from yarl import URL

from bot.config.manifest import build_manifest
from bot.sandbox.slack.sign_in import CLIENT_ID, CLIENT_SECRET
from tests.support.chat import text_of
from tests.support.script import plan, use
from tests.support.servers import eventually, free_port


def does_as_told(name="wiki__read_notes", **arguments):
    def task(call):
        last = call.tool_results[-1] if call.tool_results else call.system + call.text
        if "Call wiki__connect_account" in last:
            return use("wiki__connect_account")
        return f"Saw: {last}" if call.tool_results and "Connected." not in last else use(name, **arguments)

    return task


class Browser:
    def __init__(self, person):
        self.person, self.jar = person, aiohttp.CookieJar(unsafe=True)
        self.jar.update_cookies({"sandbox_user": person.id})

    async def open(self, address, **options):
        async with aiohttp.ClientSession(cookie_jar=self.jar) as http, http.get(address, **options) as page:
            return page.status, page.headers.get("Location") or await page.text()

    async def callback_for(self, link, account):
        _, page = await self.open(link)
        onward = html.unescape(re.search(r'href="([^"]+)">Continue to wiki', page)[1])
        _, consent = await self.open(URL(onward, encoded=True), allow_redirects=False)
        return (await self.open(f"{consent}&as={account}", allow_redirects=False))[1]

    async def sign_in(self, link, account):
        return await self.open(await self.callback_for(link, account))


@pytest.fixture
async def world(bare, configure):
    configure(auth="personal")
    port = free_port()
    bare.settings |= {
        "SPADEWORK_PUBLIC_URL": f"http://127.0.0.1:{port}",
        "SPADEWORK_SLACK_CLIENT_ID": CLIENT_ID,
        "SPADEWORK_SLACK_CLIENT_SECRET": CLIENT_SECRET,
        "SPADEWORK_CONCURRENCY": "2",
    }
    bare.sandbox.install(build_manifest(public_url=f"http://127.0.0.1:{port}"))
    bare.script(planner=plan("notes", tools=["wiki"]), task=does_as_told())

    async def restart():
        await bare.stop()
        await bare.start_all("worker", "worker")
        await bare.start("serve", port=port)

    bare.restart = restart
    await restart()
    return bare


async def link_for(world, person, number=1):
    def links():
        notes = [text_of(note) for note in world.workspace.ephemerals if note["recipient"] == person.id]
        return re.findall(r"<(http[^|]+)\|Connect>", " ".join(notes))[number - 1 :]

    return (await world.until(links))[0]


async def connect(world, person, account):
    chat = await world.ask("my notes?", by=person)
    await Browser(person).sign_in(await link_for(world, person), account)
    await chat.answer(2)
    return chat


async def test_a_run_waits_for_the_sign_in_and_goes_on_after_a_restart(world, wiki):
    chat = await world.ask("my notes?")
    form, link = await chat.answer(), await link_for(world, world.asker)
    assert "sent you a private link" in text_of(form) and link not in text_of(form)
    refusal = await world.note_after(
        world.colleague, chat.click(form, "Send the link again", by=world.colleague)
    )
    assert "it is their account" in text_of(refusal)

    browser = Browser(world.asker)
    callback = await browser.callback_for(link, "first")
    await world.restart()
    assert "goes on in Slack" in (await browser.open(callback))[1]
    await chat.answer(2)
    await chat.shows(form, "Connected by")

    assert wiki.readers == ["first"]
    assert "notes-of-first" in world.calls("answer")[-1].text
    everything = world.log + await world.stored() + str([call.text for call in world.calls()])
    assert not [token for token in wiki.issued if token in everything]
    assert (await browser.open(callback))[0] == 409
    assert len(wiki.issued) == 2


async def test_a_forwarded_link_or_callback_binds_nobody(world, wiki):
    chat = await world.ask("my notes?")
    link, other = await link_for(world, world.asker), Browser(world.colleague)
    status, page = await other.open(link)
    assert status == 403 and "made for someone else" in page

    callback = await Browser(world.asker).callback_for(link, "first")
    assert (await other.open(callback))[0] == 403
    assert (await other.open(link[:-8] + "AAAAAAAA"))[0] == 404
    assert not wiki.issued and len(chat.posts) == 1


async def test_one_persons_account_and_results_never_serve_another(world, wiki):
    chat = await connect(world, world.asker, "first")
    earlier = len(world.calls())
    await chat.say("@Spadework and mine?", by=world.colleague)
    await Browser(world.colleague).sign_in(await link_for(world, world.colleague), "second")
    await chat.answer(4)

    assert wiki.readers == ["first", "second"]
    assert not [call for call in world.calls()[earlier:] if "notes-of-first" in call.text]


async def test_the_asker_alone_allows_it_once_in_each_thread(world, wiki):
    await connect(world, world.asker, "first")
    chat = await world.ask("again?")
    form = await chat.answer()
    assert "Everyone who can read this thread" in text_of(form)
    refusal = await world.note_after(world.admin, chat.click(form, "Approve", by=world.admin))
    assert "it is their account" in text_of(refusal) and len(wiki.readers) == 1

    await chat.click(form, "Approve")
    await chat.answer(2)
    await chat.say("once more")
    assert "The answer." in text_of(await chat.answer(3))

    dm = await world.ask("here too", channel=world.add_channel("im", [world.asker]))
    assert "The answer." in text_of(await dm.answer())
    assert len(wiki.readers) == 4

    world.script(planner=plan("add", tools=["wiki"]), task=does_as_told("wiki__add_page", title="plan"))
    await chat.say("add a page")
    await chat.click(await chat.answer(4), "Approve")
    await chat.answer(5)
    assert wiki.pages == [("first", "plan")]


@pytest.mark.long
async def test_an_expired_token_is_refreshed_once_and_a_revoked_one_asks_again(world, wiki):
    chat = await connect(world, world.asker, "first")
    wiki.expire()
    dms = [await world.ask("notes?", channel=world.add_channel("im", [world.asker])) for _ in range(4)]
    for dm in dms:
        await dm.answer()
    assert (len(wiki.readers), wiki.refreshes) == (5, 1)

    wiki.revoke()
    await chat.say("again")
    await Browser(world.asker).sign_in(await link_for(world, world.asker, 2), "first")
    assert "The answer." in text_of(await chat.answer(4))
    assert len(wiki.readers) == 6


async def test_disconnecting_and_forgetting_revoke_and_delete_the_tokens(world, wiki):
    await connect(world, world.asker, "first")
    await connect(world, world.colleague, "second")

    await world.asker.open_home()
    home = await world.until(lambda: world.workspace.homes.get(world.asker.id))
    await world.asker.click(None, home, "Disconnect")
    await world.until(lambda: "Disconnect" not in text_of(world.workspace.homes[world.asker.id]))
    assert [each.subject for each in wiki.refresh.values()] == ["second"]

    forget = world.admin.command(world.channel, f"forget <@{world.colleague.id}>")
    question = await world.note_after(world.admin, forget)
    assert "1 connected account" in text_of(question)
    await world.admin.click(world.channel, question, "Forget")
    await eventually(lambda: not wiki.refresh)
    await world.idle()
    assert not await world.database.redis.keys("sw:connections:*")
    assert not await world.database.redis.keys("sw:oauth-keys:*")


@pytest.mark.long
async def test_one_sign_in_serves_parallel_tasks_and_a_waiting_dm(world, wiki, configure):
    configure(auth="personal", readOnlyTools=["read_notes", "no_such_tool"])
    await world.restart()
    world.script(planner=plan("a", "b", tools=["wiki"]), task=does_as_told())
    in_dm = await world.ask("notes?", channel=world.add_channel("im", [world.asker]))
    await in_dm.answer()
    await world.idle()
    in_channel = await world.ask("notes?")
    await in_channel.answer()
    await Browser(world.asker).sign_in(await link_for(world, world.asker, 2), "first")
    for chat in (in_channel, in_dm):
        assert "The answer." in text_of(await chat.answer(2))
    assert "readOnlyTools names no_such_tool," in (await world.run("doctor"))[1]
