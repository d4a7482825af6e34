"""The check of an answer against what was read."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.checks import Evidence, check
from core.references import name_of
from core.tools import Source, ToolOutput, tool
from tests.benchmarks.checks import labelled, scores
from tests.support.script import error, plan, reply, use_then_report

READ = """\
[m1000001] [2026-03-04 21:42 UTC] oncall: The per diem is 55 EUR. v2.41.0 broke it, see INC-214.
[m1000002] [2026-03-04 22:10 UTC] finance: Hotels may cost 75 EUR. We lost 1,240 orders, or 0.381 of all."""


@pytest.mark.parametrize(
    ("answer", "missed"),
    [
        ("It is [75 EUR](m1000001).", ["75 EUR"]),
        ("It is 60 EUR. [m1000001]", ["60 EUR"]),
        ("Es sind [55,00 €](m1000001), seit 22:42 MEZ am 4. März.", []),
        ("Seit [23:42 MEZ](m1000001).", ["23:42 MEZ"]),
        ("About 1,200 orders, or 38% [m1000002].", []),
        ("1,200 orders [m1000002].", ["1,200"]),
        ("Three days at [55 EUR](m1000001) is 3 × 55 = 165 EUR.", []),
        ("I worked out 412 EUR from [the rate](m1000001).", []),
        ("[Stawka](m1000001) daje razem 412 zł.", ["412"]),
        ("[Stawka](m1000001) daje razem ≈ ₹412, czyli = R$ 31.", []),
        ("At [that rate](m1000001), 55 EUR, the trip costs 165 EUR.", []),  # with the request's figure
        ("4 Mart günü [55 EUR](m1000001).", []),
        ("[1.240 Stück](m1000002) und 75 EUR, also 1.315.", []),
        ("[It began](m1000001) at 21:42, and was over by 23:00.", ["23:00"]),
        ("[It began](m1000001) at 21:42, and 21:42 + 78 min = 23:00.", []),
        ("We lost [1,420](m1000002), which I make 38%.", ["1,420"]),
        ("Use `=MAX(A2-5000,0)` for [it](m1000001).", []),
        ("INC-241 was caused by v2.41.1.", ["INC-241", "v2.41.1"]),
        ("HTTP 429 is in RFC-6585, and Python 3.11.7 has it.\n```\ngit revert abc1234\n```", []),
        ("They said “hotels may cost … EUR” [m1000002].", []),
        ('They said "hotels must not cost more" [m1000002].', ["hotels must not cost more"]),
    ],
)
def test_what_is_a_miss(answer, missed):
    evidence = Evidence([READ], asked="What do 3 days cost?")
    assert [each.written for each in check(answer, evidence).misses] == missed


@pytest.mark.parametrize(
    ("figure", "is_missed"), [("7,380", False), ("13.0%", False), ("33.6%", False), ("14.1%", True)]
)
def test_a_total_or_a_share_of_a_cited_table(figure, is_missed):
    table = f"Source: {URL}\n| booked | missed |\n| 2480 | 322 |\n| 2310 | 291 |\n| 2590 | 197 |"
    assert bool(check(f"It is [{figure}]({URL}).", Evidence([table])).misses) == is_missed


@pytest.mark.parametrize(
    ("source", "figure"),
    [
        ("The pH is 7.4. Test it again.", "7.4"),
        ("ph is 7.4. test it again", "7.4"),
        ("Wed,388,420", "420"),
        ("Q1,14208,163390", "14,208"),
        ("388,420,Wed", "420"),
        ("body=2204876B", "2.2 MB"),
    ],
)
def test_a_figure_is_found_however_its_source_writes_it(source, figure):
    assert not check(f"It is [{figure}](m1000001).", Evidence([f"[m1000001] x: {source}"])).misses


def test_the_labelled_answers():
    marked, planted, caught = scores(cases := labelled("answers.yml"))
    assert marked <= 0.1 * len(cases) and caught.total() >= 0.9 * planted.total()


PIECES = [
    "1",
    "0,",
    ".",
    " ",
    "5:",
    "30",
    " pm",
    "%",
    "h ",
    "“",
    "”",
    '"',
    "[m1000001]",
    "\n> ",
    "v",
    "May ",
    "-",
    "万",
    "`",
]


@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join))
def test_any_text_can_be_checked_and_a_source_never_contradicts_itself(text):
    check(text, Evidence([READ]))
    line = " ".join(text.replace("[m1000001]", "").replace(">", "").replace('"', "").split())
    misses = check(f"It is {line} [m1000001]", Evidence([f"[m1000001] x: It is {line}"])).misses
    assert not [each for each in misses if each.kind != "quotation"]


URL = "https://chat.example/archives/C1/p1700000000000100"
CITED = f"[{{}} EUR]({name_of(URL)})".format


@tool(writes=False)
async def search() -> ToolOutput:
    """Search."""
    return ToolOutput(f"[{name_of(URL)}] finance: The per diem is 55 EUR.", [Source(label="chat", url=URL)])


@tool(writes=False)
async def last_commit() -> str:
    """Without a link."""
    return "commit 3fa9c21d lowers the pool"


@pytest.mark.parametrize(
    ("answers", "text", "calls", "unconfirmed"),
    [
        ([CITED(55)], "55", 1, []),
        ([CITED(75), CITED(55)], "55", 2, []),
        ([CITED(75), CITED(76), CITED(55)], "76", 2, ["76 EUR (not in the source that I cite for it)"]),
        ([CITED(75), error(400)], "75", 2, ["75 EUR (not in the source that I cite for it)"]),
    ],
)
async def test_the_writer_gets_one_try_and_a_tasks_report_is_no_evidence(
    bench, answers, text, calls, unconfirmed
):
    def misreport(call):
        return CITED(75) if call.tool_results else use_then_report("search")(call)

    bench.script(planner=plan("a", tools=["kit"]), task=misreport, answer=answers)
    request = bench.request(tools=[search], check_answer=True)
    result = await bench.runner().run(request)
    assert f"[{text} EUR]" in result.text and list(result.unconfirmed) == unconfirmed
    assert len({call.text for call in bench.calls("answer")}) == calls
    assert calls == 1 or "The figure “75 EUR” is not in the source" in bench.calls("answer")[1].text
    assert await bench.runner().run(request) == result  # as after a crash


async def test_a_planners_own_reply_is_checked_and_a_result_without_a_link_is_a_source(bench):
    answer = [use_then_report("last_commit"), "It was 3fa9c21."]
    bench.script(planner={"direct": {"tools": ["kit"]}}, answer=answer)
    result = await bench.runner().run(
        bench.request(tools=[last_commit], check_answer=True, allow_direct=True)
    )
    assert [each.label for each in result.sources if each.url in result.also_from] == ["Last commit"]

    bench.script(planner=reply(CITED(75)), answer=CITED(55))
    notes = f"[{name_of(URL)}] The per diem is 55 EUR."
    request = bench.request(run="2", check_answer=True, allow_direct=True, notes=notes, links=[URL])
    assert (await bench.runner().run(request)).text == f"[55 EUR]({URL})"
