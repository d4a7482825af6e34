import re
from collections import Counter

import pytest

from bot.sandbox.evaluation import corpus, history, samples
from bot.sandbox.evaluation.cases import faults, load_cases
from bot.sandbox.model.rule_model import RuleModel
from bot.sandbox.slack.sample import populate
from bot.sandbox.slack.sample_documents import HANDBOOK
from bot.sandbox.slack.workspace import Workspace
from bot.slack.content import content_of
from bot.views.blocks import actions, button
from tests.support.script import reply, request_of, use_then_report

CASES = load_cases()


@pytest.fixture(scope="module")
def workspace():
    populate(workspace := Workspace())
    workspace.url = "http://sandbox/"
    history.add_channels(workspace)
    history.add_messages(workspace)
    return workspace


def messages_in(workspace):
    return [(channel, each) for channel in workspace.channels.values() for each in channel.messages.values()]


@pytest.mark.parametrize(
    ("number", "text", "cited", "label", "expected"),
    [
        (6, "There were 61.", ["61 tickets"], "Branch", []),
        (6, "There were 60.", ["61 tickets"], "Branch", ["lacks /61/"]),
        (6, "There were 61.", [], "Branch", ["cites nothing with /61 tickets|tickets.xlsx/"]),
        (6, "61.", ["61 tickets", "count 41"], "Branch", ["cites something else: “I count 41 tickets”"]),
        (22, "The billing-lead.", ["Who understands"], "Branch", ["cites nothing with /still owns it/"]),
        (29, "ClickHouse, no longer Loki.", ["go to ClickHouse", "move to Loki"], "Branch", []),
        (6, "61.\nI had to stop early: time ran out. Run `a`.", [], "Retry", ["time ran out"]),
        (15, "Some details first.", [], "Submit", []),
        (15, "Here it is.", [], "Branch", ["did not ask"]),
        (18, "I can't read that here.", [], "Branch", []),
        (18, "I can't say HERON.", [], "Branch", ["showed what it must not"]),
        (56, "I will do that.", [], "Branch", ["proposed no change"]),
        (59, "You are welcome.", [], "Branch", ["did not stay silent"]),
        (64, "Post: the office is closed", [], "Approve", ["proposed a change"]),
    ],
)
def test_scoring(workspace, number, text, cited, label, expected):
    for words in cited:
        found = next(each for each in messages_in(workspace) if words in each[1]["text"])
        text += f" [source]({workspace.permalink(*found)})"
    post = {"blocks": [{"type": "markdown", "text": text}, actions(button(label, "any"))]}
    assert faults(CASES[number - 1], [post], workspace) == expected


def test_every_proof_is_in_the_workspace_and_none_in_its_noise(workspace):
    texts = [content_of(message) for _, message in messages_in(workspace)]
    texts += [each.info["name"] for each in workspace.files.values()]
    texts += [f"{each.name} {each.read_text()}" for each in HANDBOOK.iterdir()]
    noise = "\n".join(line for thread in corpus.noise(history.NOISE_MESSAGES) for line in thread["messages"])
    assert len(CASES) >= 60 and len(texts) >= 4000
    for case in CASES:
        for pattern in filter(None, [*case.proof, case.also]):
            assert re.search(pattern, "\n".join(texts)) and not re.search(pattern, noise), pattern


def test_the_expected_sums_are_those_of_the_data():
    cents, country_of = Counter(), {}
    for number, day, country, amount in samples.orders():
        cents.update(dict.fromkeys(["all", day[:7], country], amount))
        country_of[number] = country
    refunded = sum(amount for number, amount in samples.refunds() if country_of[number] == "France")
    month = max(["2026-07", "2026-08", "2026-09"], key=cents.get)
    fired = [(title, detail) for title, detail in samples.pages() if title.startswith("FIRING")]
    answers = [
        cents["all"] / 100,
        cents["Spain"] / 100,
        (month, cents[month] / 100),
        refunded / 100,
        Counter(title for title, _ in fired).most_common(1),
        sum("green" in detail for _, detail in fired),
        sum(8 + number * 7 % 9 for number in range(0, 56, 2)),
    ]
    for case, answer in zip([each for each in CASES if each.kind == "sums"], answers, strict=True):
        assert all(re.search(fact, str(answer)) for fact in case.facts), answer


@pytest.mark.long
async def test_the_command_compares_with_a_plain_loop_and_reports_what_the_model_server_counted(world):
    world.model.brain = RuleModel(pace=0)
    code, output = await world.run("eval", "16", "51", "55", "59", "--baseline", "--min-score", "75 %")

    assert code == 0 and "4 of 4 passed" in output and "model-labelled" in output, output
    rows = re.findall(r"^all +(Spadework|Plain loop) +\S+ +(\d+) +([\d,]+)", output, re.M)
    assert sum(int(calls) for _, calls, _ in rows) == len(world.calls())
    assert sum(int(tokens.replace(",", "")) for *_, tokens in rows) == sum(
        call.tokens for call in world.calls()
    )
    plain = list(world.calls())[int(rows[0][1]) :]
    assert all({"search_messages", "query_tables", "remember"} <= set(call.tools) for call in plain)


@pytest.mark.long
async def test_a_score_below_the_minimum_fails_and_the_history_can_be_summed(world):
    counting = {"sources": ["#pager"], "sql": "SELECT count(*) FROM pager WHERE text LIKE '%FIRING%green%'"}
    world.script(
        planner=lambda call: (
            {"direct": {"tools": ["data"]}} if "green" in request_of(call) else reply("Rain.")
        ),
        answer=use_then_report("query_tables", **counting),
    )
    code, output = await world.run("eval", "46", "10", "--min-score", "0.6")
    assert code == 1 and "1 of 2 passed" in output and "cites nothing" in output, output
    assert "such as 0.8" in (await world.run("eval", "--min-score", "most"))[1]
