"""What a search finds, and what it must not."""

import re
from datetime import UTC, date, datetime

import pytest

from bot.features.workspace.operators import operators_in
from tests.support.archive import ago
from tests.support.chat import text_of
from tests.support.servers import eventually


async def thread(world, channel, *texts):
    root = await world.colleague.say(channel, texts[0])
    for text in texts[1:]:
        await world.admin.say(channel, text, root["ts"])
    return root


async def test_a_thread_shows_its_start_its_matches_and_its_latest_reply(archive):
    world = archive.world
    await thread(world, world.channel, "Lunch?", "limit yourself")
    await thread(
        world,
        world.channel,
        "About payments",
        *["hm"] * 4,
        "Retries are limited to 3",
        "ok",
        "Scrap that, make it 5",
    )
    hits = await archive.search("what is the retry limit?")
    first = hits.split("\n\n")[1]
    assert re.findall(r"^\[m\d+\] \[.*?\] \w+: (.*)", first, re.M) == [
        "About payments [thread with 7 replies]",
        "Retries are limited to 3",
        "Scrap that, make it 5",
    ]
    assert "Lunch?" in hits and "http" not in hits


async def test_a_short_thread_is_shown_whole_and_a_word_that_nobody_used_is_named(archive):
    await thread(archive.world, archive.world.channel, "Who owns the heron?", "Team blue does", "thanks")
    hits = await archive.search("heron albatross")
    assert "Team blue does" in hits and "No message that was searched has: albatross." in hits


async def test_channel_author_and_time_narrow_it(archive):
    world, other = archive.world, archive.new_channel()
    world.asker.write(other, "walrus OLD", ts=ago(30))
    world.workspace.add_message(other, {"bot_id": "B1", "username": "Pager Bot", "text": "walrus APP"})
    await archive.join(other)
    await world.admin.say(world.channel, "walrus BOSS")
    for narrowing, expected in [
        ({}, "APP BOSS OLD"),
        ({"channel": other.name}, "APP OLD"),
        ({"author": f"<@{world.admin.id}>"}, "BOSS"),
        ({"author": "me"}, "OLD"),
        ({"author": "pager"}, "APP"),
        ({"author": "nobody at all"}, ""),
        ({"since": "7d"}, "APP BOSS"),
        ({"since": "1990-01-01", "until": "7d"}, "OLD"),
    ]:
        hits = await archive.search("walrus", **narrowing)
        assert " ".join(sorted(re.findall("walrus ([A-Z]+)", hits))) == expected, narrowing


async def test_the_request_and_the_bots_answers_are_no_evidence(archive):
    world = archive.world
    world.script()
    chat = await world.ask("hello")
    await chat.answer()
    await world.idle()
    assert "You said" in await archive.use("read_thread", channel=world.channel.id, thread=chat.root)
    assert "No thread matches" in await archive.search("said go", where=world.channel)


async def test_a_page_is_bounded_and_paging_misses_nothing(archive):
    world, channel = archive.world, archive.new_channel()
    for number in range(25):
        root = world.colleague.write(channel, "padding " * 300 + f"walrus case-{number}; " + "more " * 300)
        for _ in range(3):
            world.admin.write(channel, "the walrus again " * 100, root["ts"])
    await archive.join(channel)
    seen, cursor = [], ""
    while cursor is not None:
        page = await archive.search("walrus", cursor=cursor)
        assert len(page) < 8000 + 100  # with the tag around it
        seen.append(re.findall(r"case-(\d+);", page))
        cursor = more[1] if (more := re.search(r'cursor="(.*)"', page)) else None
    assert len(seen[0]) == 10 and sorted(map(int, sum(seen, []))) == list(range(25))  # noqa: RUF017


async def test_slacks_search_adds_other_public_channels_and_is_never_kept(archive):
    world = archive.world
    world.colleague.write(archive.new_channel(), "walrus ELSEWHERE")
    await world.colleague.say(world.channel, "walrus HERE")
    hits = await archive.search("walrus")
    assert hits.count("walrus HERE") == hits.count("walrus ELSEWHERE") == 1
    assert "ELSEWHERE" not in await archive.stored()


async def test_an_archived_channel_is_still_searched(archive):
    world, channel = archive.world, archive.new_channel("private")
    world.colleague.write(channel, "the walrus incident")
    channel.archived = True
    await archive.join(channel)
    assert "walrus incident" in await archive.search("walrus", channel=channel.name)


async def test_what_did_i_miss(archive):
    world, channel = archive.world, archive.new_channel()
    mine, named, theirs, stale = [
        who.write(channel, text, ts=ago(10, number))
        for number, (who, text) in enumerate(
            [(world.asker, "MINE"), (world.admin, "NAMED"), (world.admin, "THEIRS"), (world.asker, "STALE")]
        )
    ]
    world.admin.write(channel, "long ago", stale["ts"], ts=ago(9))
    for root, text in [(mine, "a"), (mine, "b"), (named, f"<@{world.asker.id}> look"), (theirs, "c")]:
        world.colleague.write(channel, text, root["ts"])
    world.colleague.write(channel, "FRESH")
    await archive.join(channel)

    async def listed(**more):
        page = await archive.use("read_channel", channel=channel.id, since="1d", **more)
        return re.findall(r": ([A-Z]{4,})", page), page

    found, page = await listed()
    assert found == ["MINE", "NAMED", "THEIRS", "FRESH"] and "2 of its replies are in this range" in page
    assert re.findall(r"↳.* (\w+)$", page, re.M) == ["a", "b", "look", "c"]
    assert (await listed(involving_asker=True))[0] == ["MINE", "NAMED"]
    newest, page = await listed(limit=2)
    older, _ = await listed(until=re.search(r'until="(.*)"', page)[1])
    assert older + newest == found


async def test_a_look_up_costs_two_model_calls_and_its_citation_becomes_a_link(archive):
    world = archive.world
    message = await world.colleague.say(world.channel, "The pool size is 50")
    world.model.calls.clear()

    def answer(call):
        [name] = re.findall(r"\[(m\d+)\] .*pool size is 50", call.text)
        return f"It is 50 [{name}], says [someone](m0000001) [m12]."

    world.script(planner={"direct": {"search": "pool size"}}, answer=answer)
    said = await (await world.ask("how big is the pool?")).answer()
    link = world.workspace.permalink(world.channel, message)
    assert said["blocks"][0]["text"].endswith(f"]({link})), says someone.")
    assert len(world.calls()) == 2 and "none of my tools" not in text_of(said)


@pytest.mark.parametrize("damage", ["none", "file", "stream"])
async def test_two_workers_agree_after_edits_deletions_and_a_kill(idle_archive, damage):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    messages = [world.colleague.write(channel, f"walrus v-{number}") for number in range(6)]
    await world.start("serve")
    first, second = [await world.start("worker", SPADEWORK_DATA_DIR=name) for name in ("a", "b")]
    await archive.caught_up(channel)
    await eventually(lambda: world.log.count("archive_index_built") == 2)
    await world.colleague.edit(channel, messages[0], "walrus edited")
    await world.stop(second)
    await world.colleague.delete(channel, messages[1])
    await world.colleague.edit(channel, messages[2], "gone fishing")
    await world.colleague.say(channel, "walrus new")
    seen_by_first = await archive.search("walrus")
    await world.stop(first)
    if damage == "file":
        for path in (world.folder / "b/archive").glob("*.sqlite*"):
            path.write_bytes(b"rubbish" * 1000)
    if damage == "stream":
        await archive.store.redis.xtrim("sw:archive:changes", 1, approximate=False)
    await world.start("worker", SPADEWORK_DATA_DIR="b")
    while "Searched" not in (seen_by_second := await archive.search("walrus")):
        pass  # until its index is ready, it asks Slack
    assert seen_by_second == seen_by_first and len(re.findall("walrus", seen_by_first)) == 5
    assert world.log.count("archive_index_built") == (2 if damage == "none" else 3)


@pytest.mark.long
async def test_questions_put_to_the_bot_are_no_evidence_unless_a_person_has_answered(archive):
    world = archive.world
    await thread(world, world.channel, "Trips", "the diem rate went up to 55, as announced in the long memo")
    for _ in range(12):
        await (await world.ask("what is the diem rate?")).answer()
    answered = await world.ask("diem rate, anyone?")
    await answered.answer()
    await answered.say("it is in the PDF", by=world.admin)
    hits = await archive.search("diem rate")
    assert "went up to 55" in hits and "in the PDF" in hits and "what is the" not in hits


async def test_it_does_not_pad_and_says_when_nothing_matches_well(archive):
    world = archive.world
    for number in range(9):
        await world.colleague.say(world.channel, f"{number} requests per second on the travel site")
    hits = await archive.search("meal per diem travel")
    assert "Nothing matches well" in hits and hits.count("requests per second") == 3
    await world.colleague.say(world.channel, "the per diem covers each meal")
    hits = await archive.search("meal per diem travel")
    assert "covers each meal" in hits and "requests" not in hits and "Nothing matches" not in hits


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("walrus in:#{other}", "c"),
        ("IN:<#{other_id}|x> walrus in:{own}", "abc"),
        ("walrus from:@boss", "b"),
        ("walrus after:{ten_days_ago}", "c"),
        ("walrus before:{ten_days_ago}", "a"),
        ("walrus on:{ten_days_ago} has:link", "b"),
    ],
)
async def test_slacks_operators_work(archive, typed, found):
    world, own, other = archive.world, archive.new_channel(), archive.new_channel()
    world.colleague.write(own, "walrus-a", ts=ago(20))
    world.admin.write(own, "walrus-b", ts=ago(10))
    world.colleague.write(other, "walrus-c", ts=ago(1))
    await archive.join(own, other)
    day = datetime.fromtimestamp(float(ago(10)), UTC).date()
    query = typed.format(own=own.name, other=other.name, other_id=other.id, ten_days_ago=day)
    hits = await archive.search(query.replace("@boss", f"<@{world.admin.id}>"))
    assert "".join(sorted(re.findall(r"walrus-(\w)", hits))) == found
    assert ("ignored: has:link" in hits) == ("has:" in typed)


@pytest.mark.parametrize(
    ("typed", "since", "until"),
    [
        ("during:March", "2026-03-01", "2026-03-31"),
        ("during:dec", "2025-12-01", "2025-12-31"),
        ("after:2024", "2025-01-01", ""),
        ("before:2026/2", "", "2026-01-31"),
        ("on:Yesterday", "2026-06-09", "2026-06-09"),
        ('"log in:now" plugin:x', "", ""),
    ],
)
def test_the_days_that_an_operator_means(typed, since, until):
    found = operators_in(f"word {typed}", date(2026, 6, 10))
    assert (found.since, found.until, found.channels) == (since, until, [])
