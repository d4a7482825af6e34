"""Queries, charts, exports and canvases, through the real processes."""

import asyncio
import io
import re

import pytest
from PIL import Image

from bot.sandbox.model.calls import Say
from bot.sandbox.slack.limits import Fault
from core.formats.tables.workbooks import sheets_of
from tests.support.archive import Archive, ago
from tests.support.chat import text_of
from tests.support.script import plan, task_id, use, use_then_report

SALES = b"city;amount\n=cmd();1.234,50\nBonn;10,00\nBonn;5,25\n"
BY_CITY = "SELECT city, sum(amount) AS total FROM {} GROUP BY 1 ORDER BY 1"
DIRECT = {"direct": {"tools": ["data", "slack", "slack_write"]}}


def shared(world, channel=None):
    return world.workspace.add_file("sales.csv", SALES, channel or world.channel).info["id"]


async def files_in(chat, count):
    found = await chat.world.until(
        lambda: (all := [m for m in chat.posts if m.get("files")])[count - 1 :] and all, 90
    )
    return [chat.world.workspace.files[m["files"][0]["id"]] for m in found]


@pytest.mark.long
async def test_a_chart_and_an_export_follow_the_answer_and_anyone_can_see_the_query(world):
    id = shared(world)
    asked = {"sources": [id], "sql": BY_CITY.format(id)}
    world.script(
        planner=DIRECT,
        answer=[
            use("read_file", file=id),
            use("draw_chart", **asked, kind="bar", title="Sales $1 to $2"),
            use("export_table", **asked, name="../by city.CSV"),
            "Bonn has 15.25.",
        ],
    )
    chat = await world.ask("sum it")
    answer, (chart, table) = await chat.answer(), await files_in(chat, 2)
    assert "query_tables" in (results := world.calls("answer")[-1].tool_results)[0]
    assert "Bonn | 15.25" in results[1] and "sales.csv" in text_of(answer) and chat.posts[0] is answer
    assert chart.data.startswith(b"\x89PNG") and "highest 1,234.5" in chart.info["alt_txt"]
    assert table.info["name"] == "by-city.csv" and b'"\'=cmd()","1234.50"' in table.data
    note = await world.note_after(world.colleague, chat.click(answer, "Show queries", by=world.colleague))
    assert asked["sql"] in text_of(note)
    await world.idle()
    assert not await world.database.redis.keys("*:attachments")


async def test_a_query_reaches_only_its_sources_and_only_those_that_may_be_read(world):
    id, private = shared(world), world.add_channel("private")
    (secret := world.folder / "secret.txt").write_text("marker")
    calls = [
        ([id], f"FROM read_text('{secret}')"),
        ([id], f"COPY {id} TO '{secret}'"),
        ([id], f"SELECT price FROM {id}"),
        ([shared(world, private)], "SELECT 1"),
        ([f"#{private.name}"], "SELECT 1"),
    ]
    calls = [("query_tables", {"sources": sources, "sql": sql}) for sources, sql in calls]
    world.script(planner=DIRECT, answer=[Say(calls=calls), "Done."])
    await (await world.ask("sum it")).answer()
    expected = [
        "Permission Error",
        "exactly one query",
        '"amount" DECIMAL',
        "file: refused",
        "channel: refused",
    ]
    for result, words in zip(world.calls("answer")[-1].tool_results, expected, strict=True):
        assert words in result and "marker" not in result
    assert secret.read_text() == "marker"


async def test_a_query_that_writes_a_line_break_as_two_characters_is_told_so(world):
    id = shared(world)
    sql = f"SELECT * FROM {id} WHERE city LIKE '%\\n%'"
    world.script(planner=DIRECT, answer=use_then_report("query_tables", sources=[id], sql=sql))
    await (await world.ask("sum it")).answer()
    assert "chr(10)" in world.calls("answer")[-1].tool_results[0]


async def test_a_failed_upload_is_said_and_the_answer_stands(world):
    world.sandbox.faults.append(Fault("files.getUploadURLExternal", "file_uploads_disabled"))
    world.script(planner=DIRECT, answer=[use("attach_file", name="notes", content="Hi"), "The answer."])
    chat = await world.ask("write it")
    assert "The answer." in text_of(await chat.answer())
    assert "notes.md (Slack: file_uploads_disabled)" in text_of(await chat.answer(2))


@pytest.mark.parametrize("is_applied", [True, False])
async def test_a_file_arrives_once_when_its_worker_dies_in_the_upload(bare, is_applied):
    _, worker = await bare.start_all("serve", "worker")
    fault = Fault("files.completeUploadExternal", "fatal_error", applied=is_applied, hold=asyncio.Event())
    bare.sandbox.faults.append(fault)
    bare.script(planner=DIRECT, answer=[use("attach_file", name="a.txt", content="Hi"), "The answer."])
    chat = await bare.ask("write it")
    await bare.until(lambda: fault.hits)
    await bare.stop(worker)
    fault.hold.set()
    await bare.lapse_leases()
    await bare.start("worker")
    await bare.idle()
    assert [file.data for file in await files_in(chat, 1)] == [b"Hi"] and len(chat.posts) == 2


@pytest.mark.long
async def test_a_channel_is_a_table_that_says_what_it_covers(bare):
    archive, name = Archive(bare), bare.channel.name
    for number, (days, title) in enumerate([(400, "disk"), (3, "disk"), (2, "cpu"), (1, "disk")]):
        alert = {"bot_id": "B1", "username": "Monitor", "text": "", "attachments": [{"title": title}]}
        bare.workspace.add_message(bare.channel, {"ts": ago(days, number), **alert})
    await bare.start_all("serve", "worker")
    await archive.caught_up(bare.channel)
    sql = f'SELECT author, text, count(*) FROM "{name}" GROUP BY ALL ORDER BY 3 DESC'
    bare.script(planner=DIRECT, answer=use_then_report("query_tables", sources=[f"#{name}"], sql=sql))
    await (await bare.ask("which fired most?")).answer()
    result = bare.calls("answer")[-1].tool_results[0]
    assert re.search(r"Monitor \(app\) \| disk \| 2\nMonitor \(app\) \| cpu \| 1\n<", result)
    assert "Complete only from" in result


@pytest.mark.parametrize("kind", ["private", "im"])
async def test_a_canvas_is_approved_and_shared_only_here(world, kind):
    channel = world.add_channel(kind, [world.asker])
    world.script(
        planner=DIRECT, answer=use_then_report("create_canvas", title="Report", markdown="![](@U1) Hi")
    )
    chat = await world.ask("write it up", channel=channel)
    approval = await chat.answer()
    assert not world.api_calls("canvases.create")
    await chat.click(approval, "Approve")
    assert "/docs/" in text_of(await chat.answer(2))
    [made], [access] = world.api_calls("canvases.create"), world.api_calls("canvases.access.set")
    assert made.arguments["document_content"]["markdown"] == "[](@U1) Hi"
    assert access.arguments.get("user_ids") == ([world.asker.id] if kind == "im" else None)
    assert access.arguments.get("channel_ids") == (None if kind == "im" else [channel.id])


async def test_on_a_plan_without_canvases_a_file_is_offered(world):
    world.sandbox.faults.append(Fault("canvases.create", "free_teams_cannot_create_non_tabbed_canvases"))
    world.script(planner=DIRECT, answer=use_then_report("create_canvas", title="Report", markdown="Hi"))
    chat = await world.ask("write it up")
    await chat.click(await chat.answer(), "Approve")
    assert re.search("plan does not allow.*as a file", text_of(await chat.answer(2)))


@pytest.mark.long
async def test_two_charts_whose_titles_differ_only_in_signs_both_arrive(world):
    id = shared(world)
    asked = {"sources": [id], "sql": BY_CITY.format(id), "kind": "bar"}
    calls = [use("draw_chart", **asked, title=f"Revenue ({sign})") for sign in "$%"]
    world.script(planner=DIRECT, answer=[*calls, "Two charts."])
    chat = await world.ask("draw")
    await world.until(lambda: len([post for post in chat.posts if post.get("files")]) == 2, 90)


async def files_under(world, chat):
    await chat.answer()
    await world.idle()
    return [world.workspace.files[post["files"][0]["id"]] for post in chat.posts if post.get("files")]


async def test_two_tasks_that_attach_one_name_give_two_files(world):
    def task(call):
        return "Done." if call.tool_results else use("attach_file", name="रिपोर्ट.md", content=task_id(call))

    world.script(planner=plan("eu", "us", tools=["data"]), task=task)
    files = await files_under(world, await world.ask("two reports"))
    assert {each.data for each in files} == {b"eu", b"us"}
    assert {each.info["name"] for each in files} == {"रिपोर्ट.md", "रिपोर्ट-2.md"}


@pytest.mark.long
async def test_values_between_gaps_are_drawn_and_markup_in_a_cell_stays_text(world):
    sources, sparse = [shared(world)], "SELECT i, if(i % 2 = 0, i, NULL) AS n FROM range(60) r(i)"
    calls = [
        use("draw_chart", sources=sources, sql=sparse, kind="line", title="Sparse"),
        use("export_table", sources=sources, sql="SELECT '<r>a & b</r>' AS cell", name="a.xlsx"),
    ]
    world.script(planner=DIRECT, answer=[*calls, "Done."])
    chart, table = await files_under(world, await world.ask("draw"))
    colours = Image.open(io.BytesIO(chart.data)).convert("RGB").getcolors(10**6)
    assert (0x00, 0x72, 0xB2) in [colour for _, colour in colours]
    assert next(sheets_of(table.data)).rows == [["cell"], ["<r>a & b</r>"]]


async def test_a_canvas_keeps_its_code_but_no_image(world):
    markdown = "`vec![1, 2]` ![](@U1) ![a [b]](https://x.example/a.png) ![c][d]"
    world.script(planner=DIRECT, answer=use_then_report("create_canvas", title="Notes", markdown=markdown))
    chat = await world.ask("write it")
    await chat.click(await chat.answer(), "Approve")
    await chat.answer(2)
    sent = world.api_calls("canvases.create")[0].arguments["document_content"]["markdown"]
    assert "vec![1, 2]" in sent and sent.count("![") == 1
