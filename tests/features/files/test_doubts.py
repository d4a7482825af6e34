"""Whatever bears on a figure reaches the person, whether or not the model passes it on."""

from tests.core.formats.test_documents_as_seen import pdf, scan
from tests.features.files.test_sums import DIRECT
from tests.support.chat import text_of
from tests.support.script import use

ODD = b"day,city,amount\n03/04/2026,Bonn,10\n05/04/2026,Rome,20\n06/04/2026,Oslo,<!channel>\nTotal,,30\n"


async def answer_to(world, data, *calls, name="sales.csv"):
    id = world.workspace.add_file(name, data, world.channel).info["id"]
    steps = [use(tool, sources=[id], sql=sql.format(id), **more) for tool, sql, more in calls]
    world.script(planner=DIRECT, answer=[*steps, "It is 30."])
    chat = await world.ask("sum it")
    return chat, await chat.answer()


async def test_doubts_stand_under_the_answer_and_their_detail_under_show_queries(world):
    chat, answer = await answer_to(world, ODD, ("query_tables", "SELECT sum(amount) FROM {}", {}))
    text = text_of(answer)
    assert "⚠️ sales.csv: Row 5 was left out, as a total." in text and "1 cell without a number" in text
    assert "two ways" not in text  # the query does not use the dates
    assert "<!channel>" not in text
    note = await world.note_after(world.asker, chat.click(answer, "Show queries"))
    assert "Total, 30" in text_of(note)


async def test_an_export_comes_with_its_doubts(world):
    chat, _ = await answer_to(world, ODD, ("export_table", "FROM {}", {"name": "all.csv"}))
    [post] = await world.until(lambda: [each for each in chat.posts if each.get("files")])
    assert "was taken for 4 March 2026, but may be 3 April 2026" in post["text"]


async def test_a_clean_file_draws_none(world):
    _, answer = await answer_to(world, b"city,amount\nBonn,10\nRome,20\n", ("query_tables", "FROM {}", {}))
    assert "⚠️" not in text_of(answer)


async def test_in_doubt_the_model_sees_the_ends_of_the_sheet_and_can_query_any_cell(world):
    await answer_to(world, ODD, ("query_tables", "SELECT C FROM {}_as_saved WHERE row = 5", {}))
    [result] = world.calls("answer")[-1].tool_results
    assert "5: Total |  | 30" in result and "\nC\n30" in result


async def test_a_scanned_page_is_shown_to_the_model(world):
    id = world.workspace.add_file("scan.pdf", pdf(scan), world.channel).info["id"]
    world.script(planner=DIRECT, answer=[use("read_file", file=id), "It is grey."])
    await (await world.ask("read it")).answer()
    assert "data:image/jpeg" in str(world.calls("answer")[-1].body)


async def test_a_large_plain_file_gives_the_same_sum_when_it_is_asked_again(world):
    data = b"city,amount\n" + b"Bonn am Rhein,1.25\nRome,2.50\n" * 80_000
    total = ("query_tables", "SELECT sum(amount) FROM {}", {})
    await answer_to(world, data, total, total, ("query_tables", "SELECT max(row) FROM {}_as_saved", {}))
    first, again, saved = world.calls("answer")[-1].tool_results
    assert "\n300000.00" in first and "\n300000.00" in again and "\n160001" in saved
