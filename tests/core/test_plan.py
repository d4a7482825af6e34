"""What the planner may return."""

import json

import pytest

from core.planexec.plan import Offer
from tests.support.script import (
    FINALIZE,
    QUESTION,
    reply,
    tasks,
)

OFFER = Offer(["kit"], direct=False, question=True, finalize=False, round=1)


def asking(**item):
    return {"question": {"reason": "r", "items": [{"id": "q", "text": "t", **item}]}}


@pytest.mark.parametrize(
    ("decision", "fault"),
    [
        ({"tasks": []}, "you set none"),
        ({**tasks("a"), **QUESTION}, "you set tasks and question"),
        (tasks("a", "a"), "task id 'a' is used more than once"),
        (tasks(*"abcdef"), "at most 5"),
        (tasks(" "), "tasks.0.id"),
        (
            tasks("a", tools=["kit", "web"]),
            "task 'a' names the unknown tool set 'web'; the known ones are: kit",
        ),
        (tasks("a", tools=["kit"] * 5), "at most 4"),
        (FINALIZE, "finalize is not available"),
        (reply("hi"), "direct is not available"),
        (asking(type="select", options=["one"]), "2 to 100 options"),
        (asking(type="multi_select", options=["a", "a"]), "option 'a' is used more than once"),
        (asking(type="free_text", options=["a", "b"]), "takes no options"),
    ],
)
def test_an_invalid_plan_names_its_fault(decision, fault):
    with pytest.raises(ValueError, match=fault):
        OFFER.parse(json.dumps(decision))


def test_absent_null_and_empty_mean_the_same():
    assert OFFER.parse(json.dumps({**QUESTION, "tasks": [], "direct": None})) == OFFER.parse(
        json.dumps({**QUESTION, "tasks": None})
    )
