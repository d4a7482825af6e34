"""The audience rule for every asker, place and tool, and what else the Slack tools promise."""

import asyncio
import io
import itertools
import re
import time
from contextlib import ExitStack

import pypdf
import pytest
from aiohttp import web
from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject
from yarl import URL

from bot.features import ThisTurn
from bot.features.workspace.reading import MessageReader
from bot.sandbox.loopback import serving
from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.workspace import BOT_USER
from bot.slack import roster
from bot.slack.audience import Audience
from bot.slack.download import takes_our_token
from bot.store.policy import Policy
from core.tools import ToolContext, ToolError
from tests.support.world import open_world


@pytest.fixture(scope="module")
async def place():
    async with open_world() as world:
        yield world


@pytest.fixture
async def tools_of(place):
    """Gives a way to call any tool as one person in one channel, and get what the model would read."""
    await place.reset()

    async def tools_of(person=place.asker, channel=place.channel, action_token="", denied=()):
        audience = await Audience.of(person.id, channel.id, bot.directory, denied)
        tools = {
            tool.name: tool
            for each in (await bot.toolbox.for_turn(ThisTurn(audience, action_token, cleanup), Policy())).sets
            for tool in each.tools
        }

        async def call(name, /, **arguments):
            try:
                call.output = await tools[name].run(arguments, ToolContext("key"))
            except ToolError as error:
                return f"Error: {error}"
            return call.output.text

        return call

    async with place.bot() as bot:
        with ExitStack() as cleanup:
            yield tools_of


def may_read(asker, where, target):
    """The rule as docs/security.md states it."""
    if where == "shared" or asker == "external":
        return False
    is_member = asker in ("member", "guest member")
    if asker.startswith("guest") and not is_member:
        return False
    return target == "public" or (where == "im" and is_member)


ASKERS = {
    "member": "member",
    "non-member": "member",
    "guest member": "guest",
    "guest": "guest",
    "external": "external",
}


@pytest.mark.parametrize(
    ("asker", "where"), list(itertools.product(ASKERS, ["public", "private", "im", "mpim", "shared"]))
)
async def test_the_audience_rule(place, tools_of, asker, where):
    person = place.person("someone", ASKERS[asker])
    belongs = asker not in ("non-member", "guest")
    channels = {
        kind: place.add_channel(kind, [place.colleague, *[person] * belongs])
        for kind in ("public", "private")
    }
    channels["own"] = place.add_channel(where, [person])
    channels["another's DM"] = place.add_channel("im", [place.colleague])
    messages = {
        kind: place.colleague.write(each, f"needle in-{each.id}", files={"f.txt": f"in-{each.id}".encode()})
        for kind, each in channels.items()
    }
    place.sandbox.methods.action_tokens.add("token")
    call, call_with_token = [await tools_of(person, channels["own"], token) for token in ("", "token")]

    for kind, channel in channels.items():
        readable = kind == "own" or (kind in ("public", "private") and may_read(asker, where, kind))
        marker, ts = f"in-{channel.id}", messages[kind]["ts"]
        reads = {
            "by id": await call("read_channel", channel=channel.id),
            "by reference": await call("read_channel", channel=f"<#{channel.id}|x>"),
            "thread": await call("read_thread", channel=channel.id, thread=ts),
            "file": await call("read_file", file=messages[kind]["files"][0]["id"]),
            "search there": await call_with_token("search_messages", query="needle", channel=channel.id),
        }
        if kind in ("public", "private"):
            reads["by name"] = await call("read_channel", channel=f" #{channel.name.upper()}")
            reads["scan"] = await call("search_messages", query="NEEDLE")
            assert (channel.name in await call("list_channels")) == readable, kind
        assert {how: marker in text for how, text in reads.items()} == dict.fromkeys(reads, readable), kind
        found = marker in await call_with_token("search_messages", query="needle")
        assert found == readable if kind == "public" else found <= readable, kind

        writes = [
            await call("post_message", channel=channel.id, text="hi"),
            await call("upload_file", channel=channel.id, filename="a", content="b"),
            await call("add_reaction", channel=channel.id, message=ts, emoji="x"),
        ]
        assert ["refused" not in text for text in writes] == [readable and (belongs or kind == "own")] * 3, (
            kind
        )
    sees_directory = where != "shared" and ASKERS[asker] == "member"
    assert ("colleague" in await call("look_up_user", user=f"<@{place.colleague.id}>")) == sees_directory


async def test_a_refusal_does_not_reveal_whether_a_private_channel_exists(place, tools_of):
    private, call = place.add_channel("private"), await tools_of()
    refusal = await call("read_channel", channel=private.name)
    assert refusal == await call("read_channel", channel="no-such-name") and "ask me in a DM" in refusal


async def test_slacks_search_shows_no_hit_from_a_denied_channel(place, tools_of):
    denied, other = place.add_channel(), place.add_channel()
    for channel in (denied, other):
        place.colleague.write(channel, f"needle in-{channel.id}")
    place.sandbox.methods.action_tokens.add("token")
    found = await (await tools_of(action_token="token", denied=[denied.id]))(
        "search_messages", query="needle"
    )
    assert "Slack's search" in found and f"in-{other.id}" in found and denied.id not in found


async def test_a_channel_without_the_bot_says_how_to_add_it(place, tools_of):
    other = place.add_channel()
    other.members.remove(BOT_USER)
    assert "/invite" in await (await tools_of())("read_channel", channel=other.name)


@pytest.mark.parametrize("tool", ["read_channel", "read_thread"])
async def test_paging_skips_and_repeats_nothing(place, tools_of, tool):
    root = place.colleague.write(place.channel, "m-0")["ts"]
    for number in range(1, 420):
        place.colleague.write(
            place.channel, f"m-{number} " + "x" * 300, root if tool == "read_thread" else None
        )
    place.sandbox.methods.largest_page = 33
    call, seen, more = await tools_of(), [], {}
    arguments = {"thread": root} if tool == "read_thread" else {"limit": 200}
    while more is not None:
        text = await call(tool, channel=place.channel.id, **arguments, **more)
        seen += map(int, re.findall(r": m-(\d+)", text))
        more = dict(re.findall(r'(until|after)="(.*)"', text)) or None
    assert sorted(seen) == list(range(420))


async def test_time_ranges_are_in_the_askers_zone(place, tools_of):
    place.workspace.add_message(
        place.channel, {"user": place.colleague.id, "text": "late", "ts": "1772380800.000100"}
    )  # 16:00 UTC
    call = await tools_of(place.person("tokyo", tz="Asia/Tokyo"))
    assert "[2026-03-02 01:00 JST] colleague: late" in await call(
        "read_channel", channel=place.channel.id, since="2026-03-02", until="2026-03-02"
    )
    for window in ({"until": "2026-03-01"}, {"since": "2 hours ago"}):
        assert "0 messages" in await call("read_channel", channel=place.channel.id, **window)
    place.workspace.add_message(place.channel, {"text": "lately", "ts": f"{time.time() - 40 * 86_400:.6f}"})
    assert "lately" in await call("read_channel", channel=place.channel.id, since="3 months")
    assert "since: use a form" in await call("read_channel", channel=place.channel.id, since="last tuesday")


async def test_a_scan_says_how_far_it_looked_and_stands_in_for_a_spent_token(place, tools_of):
    for number in range(12):
        place.colleague.write(place.add_channel(), f"needle {number}")
    call = await tools_of(action_token="expired")
    first = await call("search_messages", query="needle")
    assert "Scanned 10 of 13 channels for messages that hold every word" in first and 'cursor="10"' in first
    assert (await call("search_messages", query="needle", cursor="10")).count("colleague: needle") == 3


def pdf(password=None, text="Quarterly NEEDLE"):
    writer, content, saved = pypdf.PdfWriter(), DecodedStreamObject(), io.BytesIO()
    page = writer.add_blank_page(200, 200)
    font = DictionaryObject(
        {
            NameObject(k): NameObject(v)
            for k, v in {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}.items()
        }
    )
    page[NameObject("/Resources")] = DictionaryObject(
        {NameObject("/Font"): DictionaryObject({NameObject("/F"): font})}
    )
    content.set_data(f"BT /F 12 Tf 10 100 Td ({text}) Tj ET".encode())
    page.replace_contents(content)
    if password:
        writer.encrypt(password)
    writer.write(saved)
    return saved.getvalue()


FILES = {
    "windows.log": (b"\xef\xbb\xbffirst\r\nsecond NEEDLE\r\n", "line 2 (page 1): second NEEDLE"),
    "old-mac.txt": (b"first\rsecond NEEDLE", "line 2"),
    "excel.csv": ("Title\n;;\nname;price\ncafé NEEDLE;2".encode("cp1252"), "café NEEDLE;2"),
    "long.csv": (b"name,price\n" + b"filler,1\n" * 5000 + b"NEEDLE,2", "name,price"),
    "minified.json": (b'{"a":"' + b"x" * 99_991 + b'NEEDLE"}', "1 matches in 1 lines"),
    "noisy.log": (b"NEEDLE\n" * 10_000, "page 1 of 200 of them"),
    "report.pdf": (pdf(), "Quarterly NEEDLE"),
    "locked.pdf": (pdf("secret"), "encrypted"),
    "broken.pdf": (pdf()[:200], "corrupt"),
    "archive.zip": (b"PK\x03\x04\x14\0\0\0\x08\0a\x01\0\0", "damaged"),
    "utf-16.txt": ("NEEDLE".encode("utf-16"), "(page 1): NEEDLE"),
    "rotated.log": (b"\0" * 5000 + b"NEEDLE", "line 1 (page 1): NEEDLE"),
    "empty.txt": (b"", "empty"),
}


@pytest.mark.parametrize("name", FILES)
async def test_a_file_is_read_or_its_trouble_is_named(place, tools_of, name):
    file = place.workspace.add_file(name, FILES[name][0], place.channel)
    assert FILES[name][1] in await (await tools_of())("read_file", file=file.info["id"], search="needle")


async def test_pages_cover_a_file_exactly_and_images_go_to_the_model(place, tools_of):
    content, call = "".join(f"line {number} ü\n" for number in range(5000)), await tools_of()
    id = place.workspace.add_file("a.log", content.encode(), place.channel).info["id"]
    assert (
        "".join([(await call("read_file", file=id, page=page)).split("\n", 2)[2] for page in range(1, 5)])
        == content
    )
    assert "there are only 4" in await call("read_file", file=id, page=5)
    await call("read_file", file=place.workspace.add_file("a.png", b"\x89PNG\r\n", place.channel).info["id"])
    assert call.output.images == ["data:image/png;base64,iVBORw0K"]


async def test_downloads_name_their_failure_and_the_token_goes_nowhere_else(place, tools_of):
    call, visits, app = await tools_of(), [], web.Application()

    async def record(request):
        visits.append(request)
        return web.Response()

    async def read(**info):
        file = place.workspace.add_file("a.txt", b"x", place.channel)
        file.info |= info
        return await call("read_file", file=file.info["id"])

    app.router.add_get("/", record)
    async with serving(app) as elsewhere:
        assert "kept outside Slack" in await read(url_private_download=elsewhere)
    assert not visits
    assert "larger than 100 MB" in await read(size=200_000_000)
    file = place.workspace.add_file("a.eml", b"x", place.channel)
    file.info["filetype"], file.redirect = "email", "/?redir=%2Ffiles"
    assert (await call("read_file", file=file.info["id"])).endswith("Slack asked me to sign in.")


@pytest.mark.parametrize(
    ("url", "gets_it"),
    [
        ("https://files.slack.com/a", True),
        ("https://files-origin.slack.com/a", True),
        ("https://files.slack-gov.com/a", True),
        ("https://slack-files.com/a", False),
        ("http://files.slack.com/a", False),
        ("https://files.slack.com.example/a", False),
        ("https://team.slack.com/a", False),
        ("/a", False),
    ],
)
def test_which_addresses_get_the_token(url, gets_it):
    """A check of the text alone: nothing is contacted."""
    assert takes_our_token(URL(url), "https://slack.com/api/") == gets_it


async def test_a_redirected_file_is_read_with_the_token_only_where_it_belongs(place, tools_of):
    call, add = await tools_of(), place.workspace.add_file
    report, on_grid = add("a.pdf", pdf(), place.channel), add("a.txt", b"NEEDLE", place.channel)
    del report.info["url_private_download"]  # the other address leads to a host that refuses a token
    on_grid.redirect = f"{on_grid.info['url_private']}?redirected=1"  # which needs it
    for file in (report, on_grid):
        assert "NEEDLE" in await call("read_file", file=file.info["id"])


async def test_an_email_its_attachment_a_canvas_and_a_clip_are_read(place, tools_of):
    call = await tools_of()

    def add(name, data, **info):
        (file := place.workspace.add_file(name, data, place.channel)).info.update(info)
        return file.info

    invoice = {"filename": "Invoice.csv", "url": add("i.csv", b"total,12")["url_private"]}
    email = add(
        "Late", b"<p>Sorry, <b>late</b></p>", filetype="email", subject="Order 7", attachments=[invoice]
    )
    text = await call("read_file", file=email["id"])
    assert "Subject: Order 7\nAttachments: Invoice.csv" in text and "Sorry, **late**" in text
    assert "total,12" in await call("read_file", file=email["id"], attachment="invoice.CSV")
    assert "# Steps" in await call("read_file", file=add("Plan", b"<h1>Steps</h1>", filetype="quip")["id"])
    clip = add("a.mp4", b"\0", mimetype="video/mp4")
    assert "no transcript" in await call("read_file", file=clip["id"])
    clip = add("a.mp4", b"\0", mimetype="video/mp4", vtt=add("a.vtt", b"WEBVTT\n\nHello")["url_private"])
    assert "Hello" in await call("read_file", file=clip["id"])


async def test_reading_since_a_time_starts_with_the_newest_and_pages_to_all(place, tools_of):
    for number in range(120):
        place.colleague.write(place.channel, f"alert-{number}.")
    call, seen, more = await tools_of(), [], {}
    while more is not None:
        text = await call("read_channel", channel=place.channel.id, since="12h", **more)
        seen.append(list(map(int, re.findall(r"alert-(\d+)", text))))
        more = dict(re.findall(r'(until)="(.*)"', text)) or None
    assert seen == [list(range(70, 120)), list(range(20, 70)), list(range(20))]


async def test_names_leave_look_ups_for_askers_and_never_hold_up_a_read(place, tools_of):
    roots, call = [], await tools_of()
    for _ in range(2):
        roots.append(place.asker.write(place.channel, "root")["ts"])
        for number in range(60):
            place.person(f"member{number}").write(place.channel, "hi", roots[-1])
    for root in roots:
        assert (await call("read_thread", channel=place.channel.id, thread=root)).count("] member") == 60
    assert len(place.api_calls("users.info")) <= 50

    place.sandbox.faults += [
        Fault(each, hold=asyncio.Event(), times=9) for each in ("users.info", "users.list")
    ]
    newcomer = place.person("newcomer")
    newcomer.write(place.channel, "hello")
    assert f"{newcomer.id}: hello" in await call("read_channel", channel=place.channel.id)


async def test_a_name_among_50_000_people_is_answered_while_they_are_still_being_listed(bare, monkeypatch):
    monkeypatch.setattr(roster, "FIND_SECONDS", 0.1)
    for number in range(50_000):
        bare.workspace.add_user(f"member-{number}")
    halfway, pages = asyncio.Event(), itertools.count()
    bare.sandbox.faults.append(Fault("users.list", hold=halfway, when=lambda _: next(pages) == 20))
    async with bare.bot() as bot:
        audience = await Audience.of(bare.asker.id, bare.channel.id, bot.directory)
        look_up, listing = (
            MessageReader(
                bot.slack, bot.door, None, ThisTurn(audience, "", ExitStack()), 10_000
            ).look_up_user,
            bot.directory.roster.refresh(),
        )
        await bare.until(lambda: len(bare.api_calls("users.list")) == 21)
        assert "member-19000 (" in await look_up("Member-19000")
        assert "Only 20,000 people were searched" in await look_up("member-49999")
        halfway.set()
        await listing
        assert re.fullmatch(r"member-49999 \(.*UTC", await look_up("@member-49999"))
    assert len(bare.api_calls("users.list")) == 51


async def test_search_words_may_be_far_apart_on_a_line_or_hold_slacks_escapes(place, tools_of):
    call, lines = await tools_of(), ["error only", "checkout only", "error " + "x" * 3000 + " checkout"]
    message = place.colleague.write(place.channel, "the Q&amp;A", files={"a.log": "\n".join(lines).encode()})
    assert "1 matches in 3 lines.\nline 3" in await call(
        "read_file", file=message["files"][0]["id"], search="error checkout"
    )
    assert "the Q&A" in await call("search_messages", query="q&a")


async def test_a_name_in_capitals_is_not_taken_for_an_id(place, tools_of):
    deploys = place.workspace.add_channel("deploys", "public", {BOT_USER}, id="CGLKQUXAB")
    place.colleague.write(deploys, "shipped")
    place.workspace.add_user("worker-bee", id="UJKLMNPQR")
    call = await tools_of()
    for reference in ("#DEPLOYS", "DEPLOYS", deploys.id, f"<#{deploys.id}|deploys>"):
        assert "shipped" in await call("read_channel", channel=reference)
    for reference in ("WORKER", "<@UJKLMNPQR>"):
        assert "worker-bee" in await call("look_up_user", user=reference)


@pytest.mark.parametrize(("module", "gone"), [("data", "export_table"), ("mine", "")])
async def test_a_newer_built_in_gives_way_to_an_operators_tool_or_set(place, tmp_path, module, gone):
    path = tmp_path / f"{module}.py"
    path.write_text('"Set."\nfrom core.tools import tool\n@tool\ndef draw_chart() -> None:\n    "Mine."')
    async with place.bot(SPADEWORK_TOOLS=str(path)) as bot:
        audience = await Audience.of(place.asker.id, place.channel.id, bot.directory)
        sets = (await bot.toolbox.for_turn(ThisTurn(audience, "", ExitStack()), Policy())).sets
    tools = [tool for each in sets for tool in each.tools]
    assert [tool.description for tool in tools if tool.name == "draw_chart"] == ["Mine."]
    assert {"export_table", "read_file"} - {tool.name for tool in tools} == {gone} - {""}


async def test_a_channel_that_the_asker_has_left_is_not_listed_a_moment_later(place, tools_of):
    private = place.add_channel("private")
    call = await tools_of(channel=place.add_channel("im", [place.asker]))
    assert private.name in await call("list_channels")
    private.members.remove(place.asker.id)
    assert private.name not in await call("list_channels")
