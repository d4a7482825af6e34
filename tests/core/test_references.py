import pytest

from core import references
from core.references import name_of, with_links

URL = "https://acme.example/archives/C1/p1700000000000100"
REPLY = f"{URL}?thread_ts=1699999999.000100"
NAME = name_of(URL)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (f"It failed [{NAME}].", f"It failed ([#ops, 21:42]({REPLY}))."),
        (f"[It failed]({NAME})", f"[It failed]({REPLY})"),
        (f"[It failed][{NAME}]", f"[It failed]({REPLY})"),
        (f"Yes [m1, {NAME}][m22]", f"Yes ([#ops, 21:42]({REPLY}))"),
        (f"Yes [{NAME}]({NAME})", f"Yes ([#ops, 21:42]({REPLY}))"),
        ("Made up [m12], and [so is this](m7654321).", "Made up, and so is this."),
        ("`sizes[m1]` and [m5](https://a.example)", "`sizes[m1]` and [m5](https://a.example)"),
    ],
)
def test_citations_become_links_or_go(written, shown):
    assert with_links(written, [REPLY, URL], {REPLY: "#ops, 21:42"}) == shown


def test_a_name_that_two_links_share_leads_to_neither():
    seen = {}
    for number in range(100_000):
        if (first := seen.setdefault(name_of(url := f"{URL}{number}"), url)) != url:
            break
    assert first != url and references.by_name([first, url, URL]) == {NAME: URL}


def test_a_known_name_is_linked_however_it_is_set_off():
    url = "https://x.example/archives/C1/p1"
    assert (
        with_links(f"see ({name_of(url)}), part m1234567", [url], {})
        == f"see ([source]({url})), part m1234567"
    )
