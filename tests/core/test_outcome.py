"""A report's claim, and the last word that its calls have."""

import pytest

from core.planexec.outcome import judge, read_claim
from core.planexec.result import Write


@pytest.mark.parametrize(
    ("report", "claim", "rest"),
    [
        ("Outcome: done\nIt was the pool.", "done", "It was the pool."),
        ("**OUTCOME: Nothing found**\r\n\nNo alert.", "nothing found", "No alert."),
        ("Outcome: `partly done` - only Monday", "partly done", "only Monday"),
        ("outcome: nothing_found", "nothing found", "nothing found"),
        ("Outcome: the deploy failed\nAt five.", "partly done", "Outcome: the deploy failed\nAt five."),
        ("Outcome: ❌ failed (403 from the API)", "failed", "(403 from the API)"),
        ("Outcome: not done", "failed", "failed"),
        ("I read it all.\nOutcome: nothing found", "nothing found", "I read it all."),
        ("Nothing failed: all 12 deploys worked.", "done", "Nothing failed: all 12 deploys worked."),
        ("Failed logins rose.", "done", "Failed logins rose."),
        ("I found nothing in #alerts.", "nothing found", "I found nothing in #alerts."),
        ("Access to #security was refused.", "refused", "Access to #security was refused."),
    ],
)
def test_the_claim_is_read_as_models_write_it(report, claim, rest):
    assert read_claim(report) == (claim, rest)


@pytest.mark.parametrize(
    ("claim", "calls", "writes", "was_to_write", "outcome"),
    [
        ("done", {"failed", "done"}, [], False, "done"),
        ("nothing found", {"failed"}, [], False, "failed"),
        ("done", {"done"}, [], True, "partly done"),
        ("failed", {"done"}, ["done"], True, "partly done"),
        ("done", {"done", "refused"}, ["done", "refused"], True, "partly done"),
        ("done", {"failed"}, ["failed"], True, "failed"),
        ("done", {"unknown"}, ["unknown"], True, "partly done"),
    ],
)
def test_the_calls_have_the_last_word(claim, calls, writes, was_to_write, outcome):
    made = [Write(tool="post", title="Post", outcome=each) for each in writes]
    assert judge(claim, calls, made, was_to_write=was_to_write)[0] == outcome
