"""Searching the text of the files and canvases that are shared in Slack."""

import re

import pytest

from bot.sandbox.slack.limits import Fault
from bot.sandbox.slack.sample_documents import pdf_of, travel_policy
from tests.core.formats.test_documents_as_seen import pdf, scan
from tests.support.archive import DAY, ago
from tests.support.chat import text_of
from tests.support.script import use
from tests.support.servers import eventually


async def share(world, name, data, channel=None, by=None, days_ago=0):
    by, channel = by or world.colleague, channel or world.channel
    file = world.workspace.add_file(name, data if isinstance(data, bytes) else data.encode(), None)
    file.info |= {"user": by.id, "created": file.info["created"] - days_ago * DAY}
    file.message = await by.share_file(channel, file)
    return file


async def test_a_pdf_is_listed_apart_and_cited_and_opened_at_its_page(archive):
    world = archive.world
    await world.colleague.say(world.channel, "The per diem is 40 EUR")
    file = await share(world, "travel.pdf", travel_policy())
    await archive.until_documents(read=1)

    def answer(call):
        if not call.tool_results:
            return use("search_messages", query="what is the per diem?")
        name = re.search(r"\[(m\d+)\] travel.pdf", call.tool_results[0])[1]
        return f"[55 EUR]({name})" if call.tool_results[1:] else use("read_file", file=name)

    world.script(planner={"direct": {"tools": ["slack"]}}, answer=answer)
    posted = text_of(await (await world.ask("go")).answer())
    hits, opened = world.calls("answer")[-1].tool_results
    documents, threads = hits.split("Threads:")
    assert "Searched the text of 1 document." in hits and "40 EUR" in threads
    assert (
        re.search(r"travel.pdf › page 2 \(dated \d{4}.*shared in #room", documents) and "55 EUR" in documents
    )
    assert "55 EUR" in opened and "Book trains" not in opened
    assert f"[55 EUR]({file.info['permalink']}#page=2)" in posted and "travel.pdf, page 2" in posted


async def test_it_follows_an_edit_a_deletion_and_the_deletion_of_the_message(archive):
    world = archive.world
    edited, deleted, withdrawn = [
        await share(world, f"{name}.txt", f"walrus {name}") for name in ("one", "two", "three")
    ]
    await archive.until_documents(read=3)
    await world.colleague.edit_file(edited, b"walrus anew")
    await world.colleague.delete_file(deleted)
    assert "walrus two" not in await archive.documents()
    await world.colleague.delete(world.channel, withdrawn.message)
    await archive.until_documents_have("walrus anew")
    await archive.until_documents(read=1)
    assert re.findall(r"walrus \w+", await archive.search("walrus")) == ["walrus anew"]

    def is_erased():
        return not any(b"walrus three" in each.read_bytes() for each in world.folder.glob("**/*.sqlite*"))

    await eventually(is_erased)


@pytest.mark.long
async def test_a_canvas_needs_no_message_and_its_stale_text_is_never_shown(archive):
    world, channel = archive.world, archive.new_channel()
    canvas = world.workspace.add_canvas("Runbook", "# Paging\n\nPage the deputy after 30 minutes.", channel)
    await archive.join(channel)
    await archive.until_documents(read=1)
    assert "30 minutes" in await archive.search("deputy")
    canvas.write(b"<h1>Paging</h1><p>Page the deputy after 10 minutes.</p>")  # and no event comes
    stale = await archive.search("deputy")
    assert "30 minutes" not in stale and "has changed since it was indexed" in stale
    await archive.until_documents_have("10 minutes")
    world.sandbox.faults.append(Fault("files.info", "internal_error", times=1000))
    assert "not checked with Slack" in await archive.search("deputy")


async def test_a_newer_version_comes_first_and_a_copy_shows_once(archive):
    world, rules = (
        archive.world,
        "Meals on a trip are covered by a per diem of {} EUR for each full day away.",
    )
    await share(world, "per diem meals 2024.txt", rules.format(40), days_ago=300)
    await share(world, "rules.txt", rules.format(55), days_ago=20)
    await share(world, "copy of rules.txt", rules.format(55), days_ago=30)
    await archive.until_documents(read=3)
    documents = (await archive.search("per diem meals")).partition("Threads:")[0]
    assert re.findall(r"of (\d+) EUR", documents) == ["55", "40"]
    assert "] rules.txt (" in documents and "the same is in 1 other document" in documents


async def test_a_near_copy_does_not_stand_in_for_the_one_that_was_asked_for(archive):
    world = archive.world
    rules = (
        "Visitors sign in at the front desk, wear a badge while they are inside, and leave before six. "
        "Parcels go to the post room. Bicycles belong in the yard. Lost keys must be reported to {}."
    )
    await share(world, "Berlin.txt", rules.format("Anna"), days_ago=2)
    await share(world, "Paris.txt", rules.format("Pierre"), days_ago=1)
    await archive.until_documents(read=2)
    assert "reported to Anna" in await archive.search("lost keys Berlin")


async def test_a_quoted_error_that_is_found_word_for_word_is_a_good_hit(archive):
    await share(archive.world, "errors.txt", "Accessing the database during\nstartup is discouraged.")
    await archive.until_documents(read=1)
    hits = await archive.search('which code causes "accessing the database during startup is discouraged"?')
    assert "errors.txt" in hits and "Nothing matches well" not in hits
    assert "has: code, causes." in hits


async def test_the_best_document_gives_several_passages_and_leaves_room_for_another(archive):
    topics = ("food", "tusks", "ice", "calls", "pups", "naps", "dives", "herds", "fur")
    guide = "".join(f"# Walrus {each}\n\nWalrus {each}, {each * 2} and {each * 3}.\n\n" for each in topics)
    await share(archive.world, "guide.md", guide)
    await share(archive.world, "zoo.txt", "The zoo has lions, tigers, parrots, snakes, goats and one walrus.")
    await archive.until_documents(read=2)
    documents = (await archive.search("walrus")).partition("Threads:")[0]
    assert documents.count("guide.md") == 5 and "zoo.txt" in documents


async def test_a_renamed_file_loses_its_old_name(archive):
    file = await share(archive.world, "layoffs.txt", "walrus TEXT")
    await archive.until_documents(read=1)
    file.info |= {"name": "plans.txt", "title": "plans.txt"}
    await archive.world.colleague._tell_of(file, "file_change")

    async def is_renamed():
        return "] plans.txt (" in await archive.search("walrus")

    await eventually(is_renamed, 10)


@pytest.mark.long
async def test_a_file_that_slack_keeps_failing_on_holds_up_no_other(archive):
    world = archive.world
    fault = Fault("files.info", "internal_error", times=1000)
    world.sandbox.faults.append(fault)
    await share(world, "older.txt", "walrus OLDER")
    failing = await share(world, "newer.txt", "walrus NEWER")
    hits = fault.hits
    await eventually(lambda: fault.hits > hits + 1)
    fault.when = lambda given: given["file"] == failing.info["id"]
    await archive.until_documents_have("OLDER")


@pytest.mark.long
async def test_nor_does_a_changed_one_and_it_is_read_again_once_slack_answers(archive):
    world = archive.world
    failing = await share(world, "changed.txt", "walrus BEFORE")
    await archive.until_documents(read=1)
    fault = Fault(
        "files.info", "internal_error", times=1000, when=lambda given: given["file"] == failing.info["id"]
    )
    world.sandbox.faults.append(fault)
    await world.colleague.edit_file(failing, b"walrus AFTER")
    await eventually(lambda: fault.hits)
    await share(world, "other.txt", "walrus OTHER")
    await archive.until_documents_have("OTHER")
    hits = await archive.search("walrus")
    assert "BEFORE" not in hits and "1 more has not been read yet" in hits
    world.sandbox.faults.clear()
    await archive.until_documents_have("AFTER")


@pytest.mark.long
async def test_a_scan_does_not_count_as_searched(archive):
    await share(archive.world, "contract.pdf", pdf(scan))
    await archive.until_documents(read=0, unreadable=1)
    assert "1 more has proved unreadable" in await archive.search("notice period")


async def test_what_is_unread_or_unreadable_is_said_and_a_sheet_is_found_by_its_columns(archive):
    world = archive.world
    rows = "\n".join(["Invoice,Tusk length", *(f"row{number},3" for number in range(500))])
    await share(world, "stock.csv", rows)
    await share(world, "old.rtf", r"{\rtf1 walrus}")
    await share(world, "photo.png", b"\x89PNG")
    large = world.workspace.add_file("large.pdf", pdf_of([["walrus"]]), None)
    large.info["size"] = 30_000_000
    await world.colleague.share_file(world.channel, large)
    await archive.until_documents(read=1, unreadable=2)
    hits = await archive.search("tusk length")
    assert "stock.csv" in hits and "row400" not in await archive.documents() and "query the file" in hits
    assert "2 more have proved unreadable" in hits

    world.sandbox.faults.append(Fault("files.info", "internal_error", times=1000, when=lambda given: True))
    await share(world, "late.txt", "otter")
    await eventually(lambda: world.sandbox.faults[-1].hits)
    assert "1 more has not been read yet" in await archive.search("otter")
    assert "1 read, 1 waiting and 2 unreadable. The rest takes about 1 s" in await world.command("archive")
    assert "1 read, 1 waiting and 2 unreadable" in (await world.run("doctor"))[1]


async def test_forgetting_a_person_or_a_thread_takes_the_files_and_the_history_with_it(archive):
    world = archive.world
    await share(world, "a.txt", "walrus PERSONAL", by=world.colleague)
    other = await share(world, "b.txt", "otter THREAD", by=world.admin)
    await archive.until_documents(read=2)
    await world.forget(f"<@{world.colleague.id}>")
    assert "PERSONAL" not in await archive.documents()
    await world.forget(world.workspace.permalink(world.channel, other.message))
    assert "THREAD" not in await archive.documents()
    await archive.until_documents(read=0)
    assert not re.search("PERSONAL|THREAD", await archive.search("walrus otter"))


async def test_a_typed_line_opens_no_file_and_secrets_are_not_kept(archive):
    world, private = archive.world, archive.new_channel("private", [archive.world.admin])
    await world.admin.invite_bot(private)
    await archive.caught_up(private)
    file = await share(world, "plan.txt", "walrus PRIVATE xoxb-1234567890-abcdefghijkl", private, world.admin)
    await world.asker.say(world.channel, f"[file {file.info['id']}: plan.txt, 5 bytes]")
    await archive.until_documents_have("PRIVATE [secret]")
    assert "PRIVATE" not in await archive.search("walrus")
    assert "PRIVATE" in await archive.search("walrus", by=world.admin)


async def test_an_admin_can_switch_it_off(archive):
    world = archive.world
    await share(world, "a.txt", "walrus TEXT")
    await archive.until_documents(read=1)
    await world.command(f"tools <#{world.channel.id}> off documents")
    assert "TEXT" not in await archive.search("walrus", where=world.channel)
    assert "TEXT" in await archive.search("walrus")


@pytest.mark.long
async def test_vectors_and_documents_give_way_before_any_message(idle_archive):
    archive, world = idle_archive, idle_archive.world

    async def embed(texts):
        return [[float(len(text) % 7), 1.0] * 250 for text in texts]

    world.model.embedder = embed
    for number in range(60):
        world.colleague.write(world.channel, f"message {number} " + "x" * 200, ts=ago(100 - number))
    await world.start("up", SPADEWORK_ARCHIVE_MB="0.05", SPADEWORK_EMBEDDING_MODEL="embedder")
    await archive.caught_up(world.channel)
    await share(world, "old.txt", " ".join(f"{hash((n, 1)):x}" for n in range(3000)), days_ago=200)
    await share(world, "new.txt", "a walrus")

    async def has_settled():
        state = await archive.store.state()
        return state.vectors_from and state.all_bytes < 45_000 and "walrus" in await archive.documents()

    await eventually(has_settled, 60)
    assert (await archive.stored()).count("message ") == 60
    report = await world.command("archive")
    assert "found by their words only" in report and "For lack of room, 1 are left out" in report
