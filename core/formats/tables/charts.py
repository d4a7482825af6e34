"""A query's result as a picture that can be read on a phone."""

import math
import re
import textwrap
import warnings
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import pairwise
from typing import Any

from core.formats import Refusal
from core.formats.tables.loaded import SourceFile
from core.formats.tables.querying import Result, run

MOST_POINTS = 20_000
MOST_BARS = 40  # on the x axis; dates and numbers may have more
MOST_SERIES = 8
# Told apart by people with the common kinds of colour blindness (Okabe and Ito).
_COLOURS = ["#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000", "#999999"]
_FONTS_FOR_OTHER_SCRIPTS = ("Noto Sans CJK", "WenQuanYi", "Hiragino Sans", "Arial Unicode", "Noto Sans Thai")
_SORTABLE_TIME = re.compile(r"\d{4}-(?:\d\d|W\d\d|Q\d)(?:-\d\d)?|\d\d:\d\d(?::\d\d)?")
_STYLE: dict[Any, Any] = {
    "font.size": 13,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": "#e2e2e2",
    "text.parse_math": False,  # or else two dollar signs would start a formula
}


@dataclass(frozen=True)
class _Data:
    x_name: str
    xs: list[Any]  # labels, numbers or times
    labels: list[str]  # the same, as text
    series: list[tuple[str, list[float]]]

    @property
    def has_categories(self) -> bool:
        return isinstance(self.xs[0], str)

    @property
    def has_dates(self) -> bool:
        return isinstance(self.xs[0], datetime)


def draw(sources: list[SourceFile], sql: str, zone: str, kind: str, title: str, output: int) -> str:
    """Its reply has the `alt` text too."""
    result = run(sources, sql, zone, MOST_POINTS)
    data = _read(result, kind)
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        _render(data, kind, title, output)
    if any("missing from font" in str(each.message) for each in complaints):
        raise Refusal(
            "No font here has some of the characters in the title or labels. Use Latin letters for those."
        )
    alt = _alt_text(data, kind, title)
    left_out = len(result.rows) - len(data.xs)
    notes = (
        [f"{left_out:,} rows are not in the chart, because they have no “{data.x_name}”."] if left_out else []
    )
    result = replace(result, doubts=[*result.doubts, *((each, "") for each in notes)])
    return result.reply("\n".join([alt, *notes, result.shown(40)]), alt=alt)


def _read(result: Result, kind: str) -> _Data:
    names = result.names
    if result.has_more:
        raise Refusal(f"The result has more than {MOST_POINTS:,} rows. Group it, such as by day or by week.")
    if not 2 <= len(names) <= MOST_SERIES + 1:
        raise Refusal(f"sql: give x, and then 1 to {MOST_SERIES} columns of numbers.")
    for place in range(1, len(names)):
        if not result.is_number(place):
            raise Refusal(
                f"sql: “{names[place]}” is {result.types[place]}, but every column after x must be a number. "
                "For a series for each category, use PIVOT or a FILTER for each."
            )
    is_scale = result.is_moment(0) or (
        result.is_number(0) and (kind != "bar" or len(result.rows) > MOST_BARS)
    )
    points = [
        (_x(result, row[0]) if is_scale else row[0] or "(none)", row)
        for row in result.rows
        if row[0] or not is_scale
    ]
    if not any(cell is not None for _, row in points for cell in row[1:]):
        raise Refusal(f"The query gave no values, so there is nothing to draw.\n\n{result.about_sources}")
    if kind != "scatter" and len({x for x, _ in points}) < len(points):
        raise Refusal("sql: an x appears in several rows. Group by it, so that each has one.")
    if is_scale or (kind == "line" and all(_SORTABLE_TIME.fullmatch(x) for x, _ in points)):
        points.sort(key=lambda point: point[0])
    elif kind != "line" and len({x for x, _ in points}) > MOST_BARS:
        raise Refusal(
            f"sql: more than {MOST_BARS} categories cannot be read. Keep the largest, or group the rest."
        )
    series = [
        (names[place], [float(row[place] or "nan") for _, row in points]) for place in range(1, len(names))
    ]
    return _Data(
        names[0],
        [x for x, _ in points],
        [(row[0] or "(none)").removesuffix(" 00:00:00") for _, row in points],
        series,
    )


def _x(result: Result, cell: Any) -> Any:
    return datetime.fromisoformat(cell).replace(tzinfo=None) if result.is_moment(0) else float(cell)


def _render(data: _Data, kind: str, title: str, output: int) -> None:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names

    fonts = [
        "DejaVu Sans",
        *sorted(name for name in get_font_names() if name.startswith(_FONTS_FOR_OTHER_SCRIPTS)),
    ]
    matplotlib.rcParams.update({**_STYLE, "font.family": fonts})
    is_sideways = kind == "bar" and data.has_categories and sum(len(each) + 2 for each in data.labels) > 36
    height = max(1.6 + 0.3 * len(data.xs) * math.sqrt(len(data.series)), 3.5) if is_sideways else 4.6
    figure = Figure((6, min(height, 14) + 0.15 * len(data.series)), dpi=200, layout="constrained")
    axes = figure.subplots()
    drawn = _bars(axes, data, is_sideways) if kind == "bar" else _points(axes, data, kind)
    x_axis, y_axis = (axes.yaxis, axes.xaxis) if is_sideways else (axes.xaxis, axes.yaxis)
    _label_x(x_axis, data, kind, is_sideways)
    _label_y(y_axis, data, is_sideways)
    figure.suptitle(textwrap.fill(title, 42, max_lines=3, placeholder="…"), fontweight="bold", fontsize=15)
    if len(data.series) > 1:
        names = _short_but_distinct([name.replace("_", " ") for name, _ in data.series])
        columns = max(40 // (max(map(len, names)) + 5), 1)
        figure.legend(drawn, names, loc="outside lower center", ncols=columns, frameon=False)
    with open(output, "wb", closefd=False) as file:
        figure.savefig(file, format="png")


def _bars(axes: Any, data: _Data, is_sideways: bool) -> list[Any]:
    from matplotlib.dates import date2num

    places = range(len(data.xs)) if data.has_categories else date2num(data.xs) if data.has_dates else data.xs
    width = 0.8 * min((after - before for before, after in pairwise(places)), default=1) / len(data.series)
    drawn = []
    for number, (_, values) in enumerate(data.series):
        shifted = [place + (number - (len(data.series) - 1) / 2) * width for place in places]
        drawn.append((axes.barh if is_sideways else axes.bar)(shifted, values, width, color=_COLOURS[number]))
        widest = max(len(_amount(value)) for value in values)
        if len(data.xs) * len(data.series) <= (MOST_BARS if is_sideways else min(42 // (widest + 1), 7)):
            axes.bar_label(drawn[-1], fmt=_amount, padding=3, fontsize=11)
    if is_sideways:
        axes.margins(x=0.45 if any(min(values) < 0 for _, values in data.series) else 0.2, y=0.02)
        axes.invert_yaxis()
    return drawn


def _points(axes: Any, data: _Data, kind: str) -> list[Any]:
    categories = list(dict.fromkeys(data.xs))
    xs = [categories.index(x) for x in data.xs] if data.has_categories else data.xs
    drawn = []
    for number, (_, values) in enumerate(data.series):
        style: dict[str, Any]
        if kind == "scatter":
            style = {"linestyle": "", "markersize": 6 if len(xs) < 200 else 2, "alpha": 0.7}
        else:  # a value between two gaps has no line, so it needs its marker
            is_gap = [True, *map(math.isnan, values), True]
            marked = [len(xs) <= 40 or (is_gap[at] and is_gap[at + 2]) for at in range(len(xs))]
            style = {"linewidth": 2.2, "markevery": marked}
        drawn += axes.plot(xs, values, color=_COLOURS[number], marker="o", **style)
    return drawn


def _label_x(axis: Any, data: _Data, kind: str, is_sideways: bool) -> None:
    from matplotlib import dates, ticker

    axis.set_label_text(_short(data.x_name.replace("_", " "), 40))
    if data.has_dates and len(set(data.xs)) == 1:
        axis.set_ticks(dates.date2num(data.xs[:1]), data.labels[:1])
    elif data.has_categories:
        names = _short_but_distinct(list(dict.fromkeys(data.labels)))
        step = 1 if is_sideways else math.ceil(len(names) * (max(map(len, names)) + 2) / 42)
        axis.set_ticks(range(0, len(names), step), names[::step])
    elif data.has_dates:
        room = (data.xs[-1] - data.xs[0]) / 7  # that a label needs
        if kind != "scatter" and all(after - before > room for before, after in pairwise(data.xs)):
            locator: Any = ticker.FixedLocator(dates.date2num(data.xs))
        else:
            locator = dates.AutoDateLocator(minticks=3, maxticks=7)
        axis.set_major_locator(locator)
        shapes = ["%Y", "%b", "%-d %b", "%H:%M", "%H:%M", "%H:%M:%S"]
        years = ["", "%Y", "%Y", "%-d %b %Y", "%-d %b %Y", "%-d %b %Y"]
        at_starts = ["", "%b\n%Y", "%-d %b", "%-d %b", "%H:%M", "%H:%M:%S"]
        axis.set_major_formatter(dates.ConciseDateFormatter(locator, None, shapes, years, at_starts))
    else:
        axis.set_major_locator(ticker.MaxNLocator(6, integer=all(x.is_integer() for x in data.xs)))
        is_years = all(1900 <= x <= 2100 for x in data.xs)
        axis.set_major_formatter(lambda value, _: f"{value:.0f}" if is_years else _amount(value, 6))


def _label_y(axis: Any, data: _Data, is_sideways: bool) -> None:
    from matplotlib import ticker

    is_whole = all(
        value.is_integer() for _, values in data.series for value in values if math.isfinite(value)
    )
    axis.set_major_locator(ticker.MaxNLocator(3 if is_sideways else 6, integer=is_whole))
    axis.set_major_formatter(lambda value, _: _amount(value, 6))
    axis.set_label_text(_short(", ".join(name.replace("_", " ") for name, _ in data.series), 30))
    axis.grid(True)


def _amount(value: float, digits: int = 4) -> str:
    for size, mark in ((1e9, "B"), (1e6, "M")):
        if abs(value) >= size:
            return f"{value / size:.{digits}g}{mark}"
    return f"{value:,.0f}" if abs(value) >= 10 ** (digits - 1) else f"{value:,.{digits}g}"


def _short(label: str, most: int = 22) -> str:
    label = " ".join(label.split())
    return label if len(label) <= most else f"{label[: most - 9]}…{label[-8:]}"


def _short_but_distinct(labels: list[str]) -> list[str]:
    if len(set(short := [_short(each) for each in labels])) == len(set(labels)):
        return short
    return [textwrap.fill(each, 22, max_lines=3, placeholder="…") for each in labels]


def _alt_text(data: _Data, kind: str, title: str) -> str:
    parts = [
        f"{kind.capitalize()} chart: {title}. By {data.x_name}, from {data.labels[0]} to {data.labels[-1]}."
    ]
    for name, values in data.series:
        if known := [pair for pair in zip(values, data.labels, strict=True) if math.isfinite(pair[0])]:
            (low, low_at), (high, high_at) = min(known), max(known)
            parts.append(f"{name}: highest {high:,.12g} ({high_at}), lowest {low:,.12g} ({low_at}).")
    return " ".join(parts)[:1000]
