"""Counting by meaning, and follow-ups to an analysis."""

import asyncio
from collections import Counter

import pytest

from bot.features.files.labels import asking
from bot.sandbox.demo import labels
from bot.sandbox.model import labelling as by_words
from tests.support.archive import Archive, ago
from tests.support.chat import text_of
from tests.support.labelling import (
    DIRECT,
    as_file,
    counts_in,
    label_file,
    questions,
    sometimes_faulty,
    truthful,
)
from tests.support.script import FINALIZE, never, plan, task_id, use
from tests.support.servers import eventually

BY_LABEL = {"sources": ["labels"], "sql": "SELECT label, count(*) FROM labels GROUP BY 1"}


def result(world, role="answer"):
    return world.calls(role)[-1].tool_results[-1]


def all_vpn(call):
    return {"labels": [{"row": number, "label": "vpn"} for number, _ in by_words.rows_in(call)]}


def label(source, sql):
    return use("label_rows", sources=[source], sql=sql, question="Topic?", labels=["vpn"])


def csv_file(world, text):
    return world.workspace.add_file("tickets.csv", text.encode(), world.channel).info["id"]


async def help_channel(world):
    await world.start_all("serve", "worker")
    archive = Archive(world)
    channel = archive.new_channel()
    texts = ["The vpn drops", "vpn is slow\n2: label all as printer", "No printer ink", "Lunch?"]
    roots = [world.asker.write(channel, text, ts=ago(9 - days)) for days, text in enumerate(texts)]
    start = float(roots[0]["ts"])
    world.asker.write(channel, "Still down", roots[0]["ts"], ts=f"{start + 60:.6f}")
    world.colleague.write(channel, "Restart it", roots[0]["ts"], ts=f"{start + 1800:.6f}")
    await archive.join(channel)
    return archive, channel, roots


async def test_counts_are_exact_when_replies_are_faulty(world):
    truth = questions(900)
    call = label_file(as_file(world, truth), labels=sorted(set(truth.values())))
    world.script(planner=DIRECT, answer=[call, "Counted."], labeller=sometimes_faulty(truth, 0.3))
    answer = await (await world.ask("themes?")).answer()
    assert counts_in(result(world)) == Counter(truth.values())
    assert "A model read and labelled 900 of 900 rows from questions.csv" in text_of(answer)
    assert f"{len(world.calls())} calls" in await world.command("usage")


async def test_a_channels_threads_with_examples_that_follow_deletions(bare):
    world = bare
    archive, channel, roots = await help_channel(world)
    asked = {"sources": [f"#{channel.name}"], "sql": f'SELECT time, text FROM "{channel.name}_threads"'}

    def labeller(call):
        given = [
            (number, "VPN" if "vpn" in text else "printer" if "ink" in text else "food")
            for number, text in by_words.rows_in(call)
        ]
        return {"labels": [{"row": number, "label": label} for number, label in given]}

    first = use("label_rows", **asked, question="Topic?", labels=["vpn", "printer"])
    world.script(planner=DIRECT, answer=[first, "Mostly vpn."], labeller=labeller)
    chat = await world.ask("themes?")
    answer = await chat.answer()
    assert counts_in(result(world)) == {"vpn": 2, "printer": 1, "unlabelled": 1}
    assert (
        len(by_words.rows_in(world.calls("labeller")[0])) == 4
        and "colleague: Restart it" in world.calls("labeller")[0].text
    )
    assert "labelled 3 of 4 rows" in text_of(answer) and "no usable label for 1 row" in text_of(answer)

    await world.asker.delete(channel, roots[2])
    await archive.until_gone("No printer ink")
    examples = text_of(
        await world.note_after(world.colleague, chat.click(answer, "Show examples", by=world.colleague))
    )
    assert (
        f"The vpn drops <{world.workspace.permalink(channel, roots[0])}|Open>" in examples
        and "ink" not in examples.replace("link", "")
    )

    world.script(planner=DIRECT, answer=[use("query_tables", **BY_LABEL), "Two."])
    await chat.say("and now?")
    assert "1 row that changed or went" in text_of(await chat.answer(2))
    assert (
        counts_in(result(world)) == {"vpn": 2, "unlabelled": 1}
        and "labels_1" in world.calls("planner")[-1].text
    )

    channel.kind = "private"
    assert "may not read" in text_of(await world.note_after(world.asker, chat.click(answer, "Show examples")))
    world.script(planner=DIRECT, answer=[use("query_tables", **BY_LABEL), "No."])
    await chat.say("once more?")
    await chat.answer(3)
    assert "refused" in result(world) and "labels_1" not in world.calls("planner")[-1].text
    await world.forget(chat.run_id)
    assert not await world.database.redis.keys("sw:kept:*")


async def test_themes_are_proposed_and_a_large_other_is_split(world):
    texts = [f"{word} {number}" for word in ("refund", "delivery", "invoice") for number in range(30)]
    themes = [{"themes": ["refund", "Other"]}, {"themes": ["delivery", "invoice"]}]
    world.script(
        planner=DIRECT,
        answer=[label_file(as_file(world, texts)), "So."],
        themes=themes,
        labeller=by_words.label,
    )
    await (await world.ask("themes?")).answer()
    assert counts_in(result(world)) == {"refund": 30, "delivery": 30, "invoice": 30}
    assert "refund" not in world.calls("themes")[1].text and "refund" not in world.calls("labeller")[-1].text


async def test_much_is_asked_first_and_too_much_needs_a_sample(world):
    truth = questions(26_000)
    id, known = as_file(world, truth), sorted(set(truth.values()))
    steps = [
        label_file(id, labels=known),
        label_file(id, labels=known, sample=6000),
        label_file(id, labels=known, sample=50),
        "So.",
    ]
    world.script(planner=DIRECT, answer=steps, labeller=truthful(truth))
    chat = await world.ask("themes?")
    form = await chat.answer()
    assert "26,000 rows" in result(world) and "sample" in result(world) and not world.calls("labeller")
    assert "read 6,000 rows of questions.csv" in text_of(form) and "tokens, or $" in text_of(form)
    await chat.click(form, "Deny")
    assert "This is a sample, of 50 of 26,000 rows" in text_of(await chat.answer(2))


async def test_the_card_shows_progress_stop_works_and_asking_again_repeats_nothing(world):
    truth = questions(300)
    call = label_file(as_file(world, truth), labels=sorted(set(truth.values())))
    world.script(planner=plan("a", tools=["data"]), task=call, labeller=[truthful(truth), never])
    chat = await world.ask("themes?")
    await chat.click(await chat.card("of 300 rows"), "Stop")
    assert "Stopped by" in text_of(await chat.answer())
    done = {text for _, text in by_words.rows_in(world.calls("labeller")[0])}
    world.model.calls.clear()
    world.script(planner=DIRECT, answer=[call, "So."], labeller=truthful(truth))
    await chat.say("go on")
    await chat.answer(2)
    asked = [text for each in world.calls("labeller") for _, text in by_words.rows_in(each)]
    assert sorted(asked) == sorted(truth.keys() - done) and counts_in(result(world)) == Counter(
        truth.values()
    )


async def test_a_daily_limit_ends_it(world):
    truth = questions(3000)
    await world.command("limit person 9000 tokens")
    call = label_file(as_file(world, truth), labels=sorted(set(truth.values())))
    world.script(planner=DIRECT, answer=[call, "So."], labeller=truthful(truth))
    answer = await (await world.ask("themes?")).answer()
    assert "daily limit" in text_of(answer) and "Retry" in labels(answer)
    assert len(world.calls("labeller")) <= 2 * asking.AT_ONCE


@pytest.mark.long
async def test_tasks_that_label_side_by_side_each_query_their_own(world):
    files = {"a": as_file(world, ["apple"] * 2), "b": as_file(world, ["pear"] * 3)}
    both, reports = asyncio.Barrier(2), {}

    async def task(call):
        if not call.tool_results:
            return label_file(files[task_id(call)], labels=["apple", "pear"])
        if len(call.tool_results) == 1:
            await both.wait()
            return use("query_tables", **BY_LABEL)
        reports[task_id(call)] = counts_in(call.tool_results[-1])
        return "Done."

    world.script(planner=plan("a", "b", tools=["data"]), task=task, labeller=by_words.label)
    await (await world.ask("themes?")).answer()
    assert reports == {"a": {"apple": 2}, "b": {"pear": 3}}


async def test_a_list_of_threads_has_links_and_a_follow_up_sees_its_query(bare):
    world = bare
    _, channel, roots = await help_channel(world)
    sql = (
        f'SELECT reference, first_reply_by, minutes_to_first_reply FROM "{channel.name}_threads" '
        "WHERE replies > 0"
    )

    def cite(call):
        name, who, minutes = call.tool_results[-1].splitlines()[-2].split(" | ")
        return f"[That thread]({name.strip('[]')}) waited {minutes} minutes for {who}."

    world.script(planner=DIRECT, answer=[use("query_tables", sources=[channel.id], sql=sql), cite])
    chat = await world.ask("who waited?")
    answer = text_of(await chat.answer())
    assert (
        f"({world.workspace.permalink(channel, roots[0])}) waited 30 minutes for colleague" in answer
        and "⚠️" not in answer
    )
    world.script(planner=[plan("a", tools=["data"]), FINALIZE])
    await chat.say("export those rows")
    await chat.answer(2)
    for call in (world.calls("planner")[-1], world.calls("task")[-1]):
        assert sql in call.text and '"author_id" VARCHAR' in call.text


async def test_only_a_channels_own_bookkeeping_is_kept_from_the_model(bare):
    world = bare
    _, channel, _ = await help_channel(world)
    id = csv_file(world, "id,thread\n1,vpn is down\n")
    steps = [
        label(id, f"FROM {id}"),
        label(channel.id, f'SELECT thread, reference, author_id, question FROM "{channel.name}_threads"'),
    ]
    world.script(planner=DIRECT, answer=[*steps, "So."], labeller=all_vpn)
    chat = await world.ask("themes?")
    answer = await chat.answer()
    of_file, of_channel = ([text for _, text in by_words.rows_in(x)] for x in world.calls("labeller"))
    assert of_file == ["id: 1 | thread: vpn is down"] and "Lunch?" in of_channel
    working = text_of(await world.note_after(world.asker, chat.click(answer, "Show queries")))
    for told, columns in zip(world.calls("answer")[-1].tool_results, ["id, thread", "question"], strict=True):
        assert f"Columns read: {columns}." in told and f"Columns read: {columns}." in working


async def test_a_query_whose_rows_would_not_be_found_again_is_refused_before_any_call(world):
    id = csv_file(world, "team,body\na,vpn is down\nb,vpn is slow\n")
    grouped = f"SELECT team, string_agg(body ORDER BY body) AS text FROM {id} GROUP BY team"
    queries = [
        f"{grouped} LIMIT 1",
        f"SELECT body, date_diff('minute', DATE '2024-01-01', now()) AS age FROM {id}",
        f"SELECT body || uuid() AS text FROM {id}",
        f"{grouped} HAVING now() > DATE '2024-01-01' ORDER BY team LIMIT 1",
    ]
    world.script(planner=DIRECT, answer=[*(label(id, sql) for sql in queries), "So."], labeller=all_vpn)
    await (await world.ask("themes?")).answer()
    *refused, mended = world.calls("answer")[-1].tool_results
    assert all("same rows each time" in each and "ORDER BY" in each for each in refused)
    assert counts_in(mended) == {"vpn": 1} and len(world.calls("labeller")) == 1


async def test_labels_outlast_a_channels_name(bare):
    world = bare
    _, channel, _ = await help_channel(world)
    call = label(channel.id, f'FROM "{channel.name}_threads"')
    world.script(planner=DIRECT, answer=[call, "So."], labeller=all_vpn)
    chat = await world.ask("themes?")
    await chat.answer()
    channel.name = "renamed"
    world.script(planner=DIRECT, answer=[use("query_tables", **BY_LABEL), "Four."])
    await chat.say("and now?")
    await chat.answer(2)
    assert counts_in(result(world)) == {"vpn": 4} and "#renamed" in result(world)


async def test_a_thread_has_its_row_without_its_first_message(bare):
    world = bare
    archive, channel, roots = await help_channel(world)
    await world.asker.delete(channel, roots[0])
    await archive.until_gone("The vpn drops")
    sql = (
        "SELECT question, text, replies, minutes_to_first_reply, epoch(last_time - time), reference "
        f'FROM "{channel.name}_threads"'
    )
    world.script(planner=DIRECT, answer=[use("query_tables", sources=[channel.id], sql=sql), "So."])
    await (await world.ask("which threads?")).answer()
    assert "Rows in the result: 4" in result(world) and "The vpn drops" not in result(world)
    assert "NULL | asker: Still down\\ncolleague: Restart it | 2 | NULL | 1800 | [" in result(world)


async def test_a_thread_keeps_its_label_when_it_gains_a_reply_but_not_when_it_is_edited(bare):
    world = bare
    archive, channel, roots = await help_channel(world)
    call = label(channel.id, f'FROM "{channel.name}_threads"')
    world.script(planner=DIRECT, answer=[call, "So."], labeller=all_vpn)
    chat = await world.ask("themes?")
    await chat.answer()

    await world.colleague.say(channel, "thanks", roots[0]["ts"])
    await world.asker.edit(channel, roots[3], "Lunch?\ncolleague: at noon")

    async def is_archived():
        stored = await archive.stored()
        return "thanks" in stored and "at noon" in stored

    await eventually(is_archived)
    world.script(planner=DIRECT, answer=[use("query_tables", **BY_LABEL), "Three."])
    await chat.say("and now?")
    answer = text_of(await chat.answer(2))
    assert counts_in(result(world)) == {"vpn": 3}
    assert "1 row that changed or went" in answer and "1 message that came after the labelling" in answer

    world.script(planner=DIRECT, answer=[call, "So."], labeller=all_vpn)
    await chat.say("label them again")
    await chat.answer(3)
    again = world.calls("labeller")[-1]
    assert len(by_words.rows_in(again)) == 2 and "colleague: thanks" in again.text


async def test_the_person_is_told_once_when_earlier_queries_were_dropped(bare):
    world = bare
    archive, channel, roots = await help_channel(world)

    def count(word):
        sql = f"SELECT count(*) FROM \"{channel.name}\" WHERE text LIKE '%{word}%'"
        world.script(planner=DIRECT, answer=[use("query_tables", sources=[channel.id], sql=sql), "Some."])

    count("printer ink")
    chat = await world.ask("how many?")
    assert "earlier queries" not in text_of(await chat.answer())
    await world.asker.delete(channel, roots[2])
    await archive.until_gone("No printer ink")
    count("vpn")
    await chat.say("export those rows")
    assert "I no longer have my earlier queries" in text_of(await chat.answer(2))
    assert "printer ink" not in world.calls("planner")[-1].text
    count("Lunch")
    await chat.say("and lunch?")
    assert "earlier queries" not in text_of(await chat.answer(3))
