"""What is drawn, read back from the figure."""

import tempfile

import pytest
from matplotlib.figure import Figure

from core.formats import Refusal
from core.formats.tables import charts

TEAMS = (
    "FROM (VALUES ('Platform engineering', 10, -4, 0.5), ('Customer support and success', 20, 5, "
    "0.7)) t(team, a, b, c)"
)


@pytest.fixture
def drawn(monkeypatch):
    figures, save = [], Figure.savefig
    monkeypatch.setattr(
        Figure, "savefig", lambda self, *given, **more: (save(self, *given, **more), figures.append(self))
    )
    monkeypatch.setattr("signal.alarm", lambda seconds: 0)  # it is meant for the child process

    def draw(sql, kind, **looks):
        with tempfile.TemporaryFile() as file:
            charts.draw([], sql, "UTC", kind, "Title", file.fileno(), **looks)
        return figures[-1].axes

    return draw


def test_an_axis_tells_its_marks_apart(drawn):
    [axes] = drawn("SELECT range AS day, 1000000 + range / 2 AS balance FROM range(6)", "line")
    marks = [each.get_text() for each in axes.get_yticklabels()]
    assert len(set(marks)) == len(marks) and "1,000,001" in marks


def test_stacked_bars_start_where_those_of_their_sign_end(drawn):
    [axes] = drawn(f"SELECT team, a, b {TEAMS}", "horizontal_bar", stacked=True)
    assert [(bar.get_x(), bar.get_width()) for bar in axes.containers[1]] == [(0, -4), (20, 5)]
    assert axes.get_yticklabels()[1].get_text() == "Customer support and\nsuccess"


def test_the_last_column_can_have_an_axis_of_its_own(drawn):
    bars, line = drawn(f"SELECT team, a, c {TEAMS}", "bar", second_axis=True)
    assert line.get_ylim()[1] < 1 < bars.get_ylim()[1] and len(bars.get_xticklabels()) == 2
    with pytest.raises(Refusal, match="second_axis"):
        drawn(f"SELECT team, a {TEAMS}", "bar", second_axis=True)
