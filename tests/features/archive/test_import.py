"""`spadework archive import`."""

import json
from datetime import UTC, datetime, timedelta
from zipfile import ZipFile

import pytest

from tests.support.archive import ago


def export(world, files, inside=""):
    with ZipFile(path := world.folder / "Acme export.zip", "w") as zipped:
        for name, content in files.items():
            is_text = isinstance(content, str)
            zipped.writestr(inside + name, content if is_text else "\ufeff" + json.dumps(content))
    return str(path)


@pytest.mark.parametrize("inside", ["", "Acme export/"])
async def test_importing_twice_changes_nothing_and_spares_the_backfill_its_threads(idle_archive, inside):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    root = world.colleague.write(channel, "Which pool size?", ts=ago(9))
    reply = world.asker.write(channel, "fifty xoxb-1234567890-abc", root["ts"], ts=ago(8))
    revision = {"subtype": "message_changed", "ts": ago(8, 200), "text": "EARLIER", "original": reply}
    deleted_since = {"ts": ago(7), "user": world.asker.id, "text": "REGRETTED"}
    path = export(
        world,
        {
            "channels.json": [{"id": channel.id, "name": "café"}, {"id": "C404", "name": "other"}],
            "café/2026-01-01.json": [root, {"ts": ago(900), "text": "ANCIENT"}, {"text": "no time"}],
            "café/2026-01-02.json": [reply, revision, deleted_since],
            "other/2026-01-01.json": [{"ts": ago(3), "text": "NOT-OURS"}],
            "D123/2026-01-01.json": [{"ts": ago(3), "text": "A-DM"}],
        },
        inside,
    )
    code, report = await world.run("archive", "import", path)
    assert code == 0 and "Added 3 messages from 1 channel" in report and "Left out 1 channel" in report
    assert "1 message older than" in report and "1 message that could not be read" in report
    stored = await archive.stored()
    assert not any(each in stored for each in ("xoxb", "EARLIER", "ANCIENT", "NOT-OURS", "A-DM"))
    assert "Added 0 messages" in (await world.run("archive", "import", path))[1]
    assert await archive.stored() == stored

    await world.start("up")
    await archive.caught_up(channel)
    assert not world.api_calls("conversations.replies") and "fifty" in await archive.search("pool")
    await world.run("archive", "import", path)
    assert "REGRETTED" not in await archive.stored()


async def test_a_bad_file_is_named_and_the_rest_is_taken(idle_archive):
    archive, world = idle_archive, idle_archive.world
    (world.folder / "text.zip").write_text("hello")
    listed = {"channels.json": [{"id": world.channel.id, "name": "ops"}]}
    for path, cause in [
        ("missing.zip", "cannot be read"),
        ("text.zip", "not a whole zip file"),
        (export(world, {"a.txt": "a"}), "not an export"),
    ]:
        code, report = await world.run("archive", "import", path)
        assert code == 1 and cause in report and "Traceback" not in report
    days = {"ops/2026-01-01.json": "[{", "ops/2026-01-02.json": [{"ts": ago(1), "text": "GOOD"}]}
    code, report = await world.run("archive", "import", export(world, listed | days))
    assert code == 1 and "2026-01-01.json' was left out" in report and "GOOD" in await archive.stored()
    days = {f"ops/2026-01-0{n}.json": [{"ts": ago(20 - n), "text": "x" * 9000}] for n in range(1, 5)}
    code, report = await world.run(
        "archive", "import", export(world, listed | days), SPADEWORK_ARCHIVE_MB="0.01"
    )
    assert code == 1 and "Added 2 messages" in report and "The archive is full" in report


async def test_an_import_adds_what_slack_hides_but_not_what_slack_has_deleted(idle_archive):
    archive, world, channel = idle_archive, idle_archive.world, idle_archive.world.channel
    hidden = world.colleague.write(channel, "HIDDEN", ts=ago(200))
    for day in (50, 40, 30):
        world.colleague.write(channel, f"day {day}", ts=ago(day))
    world.sandbox.methods.hidden_before, world.sandbox.methods.largest_page = ago(90), 2
    await world.start("up")
    await archive.caught_up(channel)
    assert f"complete since {datetime.now(UTC) - timedelta(days=50):%Y-%m-%d}" in await world.command(
        "archive"
    )
    days = {"ops/2026-01-01.json": [hidden, {"ts": ago(35), "text": "REGRETTED"}]}
    await world.run(
        "archive", "import", export(world, {"channels.json": [{"id": channel.id, "name": "ops"}], **days})
    )
    assert "HIDDEN" in (stored := await archive.stored()) and "REGRETTED" not in stored
