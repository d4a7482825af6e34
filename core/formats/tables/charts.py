"""A query's result as a picture that can be read on a phone."""

import math
import re
import textwrap
import warnings
from collections.abc import Sequence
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


@dataclass(frozen=True)
class _Looks:
    kind: str
    title: str
    is_sideways: bool
    is_stacked: bool
    has_second_axis: bool  # for the last series


def draw(
    sources: list[SourceFile],
    sql: str,
    zone: str,
    kind: str,
    title: str,
    output: int,
    stacked: bool = False,
    second_axis: bool = False,
) -> str:
    """Its reply has the `alt` text too."""
    result = run(sources, sql, zone, MOST_POINTS)
    is_sideways, kind = kind == "horizontal_bar", kind.removeprefix("horizontal_")
    if second_axis and (is_sideways or kind == "scatter" or len(result.names) < 3):
        raise Refusal("second_axis: it needs upright bars or lines, and at least two columns of numbers.")
    if stacked and kind != "bar":
        raise Refusal("stacked: only bars can be stacked.")
    data = _read(result, kind, as_categories=is_sideways)
    has_long_names = data.has_categories and sum(len(each) + 2 for each in data.labels) > 36
    is_sideways |= kind == "bar" and has_long_names and not second_axis
    looks = _Looks(kind, title, is_sideways, stacked, second_axis)
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always")
        _render(data, looks, output)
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


def _read(result: Result, kind: str, as_categories: bool) -> _Data:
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
    has_many_numbers = result.is_number(0) and (kind != "bar" or len(result.rows) > MOST_BARS)
    is_scale = not as_categories and (result.is_moment(0) or has_many_numbers)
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


def _render(data: _Data, looks: _Looks, output: int) -> None:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.font_manager import get_font_names

    fonts = [
        "DejaVu Sans",
        *sorted(name for name in get_font_names() if name.startswith(_FONTS_FOR_OTHER_SCRIPTS)),
    ]
    matplotlib.rcParams.update({**_STYLE, "font.family": fonts})
    kind, title, is_sideways = looks.kind, looks.title, looks.is_sideways
    side_by_side = 1 if looks.is_stacked else len(data.series)
    row = 0.3 * max(_wrapped(each).count("\n") * 0.7 + 1 for each in data.labels[:MOST_BARS])
    height = max(1.6 + row * len(data.xs) * math.sqrt(side_by_side), 3.5) if is_sideways else 4.6
    figure = Figure((6, min(height, 14) + 0.15 * len(data.series)), dpi=200, layout="constrained")
    axes = figure.subplots()
    main = replace(data, series=data.series[:-1]) if looks.has_second_axis else data
    drawn = _bars(axes, main, looks) if kind == "bar" else _points(axes, main, kind)
    x_axis, y_axis = (axes.yaxis, axes.xaxis) if is_sideways else (axes.xaxis, axes.yaxis)
    if looks.has_second_axis:
        drawn += _second_axis(axes.twinx(), replace(data, series=data.series[-1:]), len(main.series))
    _label_x(x_axis, data, kind, is_sideways)
    _label_y(y_axis, main, is_sideways)
    y_axis.grid(True)
    figure.suptitle(textwrap.fill(title, 42, max_lines=3, placeholder="…"), fontweight="bold", fontsize=15)
    if len(data.series) > 1:
        names = _short_but_distinct([name.replace("_", " ") for name, _ in data.series])
        columns = max(40 // (max(map(len, names)) + 5), 1)
        figure.legend(drawn, names, loc="outside lower center", ncols=columns, frameon=False)
    with open(output, "wb", closefd=False) as file:
        figure.savefig(file, format="png")


def _second_axis(axes: Any, data: _Data, colour: int) -> list[Any]:
    drawn = _points(axes, data, "line", colour)
    _label_y(axes.yaxis, data, is_sideways=False)
    axes.spines.right.set_visible(True)
    axes.tick_params(axis="y", colors=_COLOURS[colour])
    axes.yaxis.label.set_color(_COLOURS[colour])
    return drawn


def _bars(axes: Any, data: _Data, looks: _Looks) -> list[Any]:
    from matplotlib.dates import date2num

    is_sideways, side_by_side = looks.is_sideways, 1 if looks.is_stacked else len(data.series)
    places = range(len(data.xs)) if data.has_categories else date2num(data.xs) if data.has_dates else data.xs
    width = 0.8 * min((after - before for before, after in pairwise(places)), default=1) / side_by_side
    drawn = []
    for number, (_, values) in enumerate(data.series):
        shift = 0 if looks.is_stacked else (number - (side_by_side - 1) / 2) * width
        below = [each for _, each in data.series[:number]] if looks.is_stacked else []
        # What is negative is stacked downwards.
        starts = [sum(each[at] for each in below if each[at] * value > 0) for at, value in enumerate(values)]
        bar = axes.barh if is_sideways else axes.bar
        drawn.append(bar([place + shift for place in places], values, width, starts, color=_COLOURS[number]))
        amounts = _amounts(values, 4)
        room = MOST_BARS if is_sideways else min(42 // (max(map(len, amounts)) + 1), 7)
        if len(data.xs) * len(data.series) <= room and not looks.is_stacked and not looks.has_second_axis:
            axes.bar_label(drawn[-1], amounts, padding=3, fontsize=11)
    if is_sideways:
        for_amounts = 0.45 if any(min(values) < 0 for _, values in data.series) else 0.2
        axes.margins(x=0.05 if looks.is_stacked else for_amounts, y=0.02)
        axes.invert_yaxis()
    return drawn


def _points(axes: Any, data: _Data, kind: str, first_colour: int = 0) -> list[Any]:
    categories = list(dict.fromkeys(data.xs))
    xs = [categories.index(x) for x in data.xs] if data.has_categories else data.xs
    drawn = []
    for number, (_, values) in enumerate(data.series, first_colour):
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
        step = math.ceil(len(names) * (max(map(len, names)) + 2) / 42)
        if is_sideways:
            axis.set_ticks(range(len(names)), [_wrapped(each) for each in data.labels])
        elif kind == "bar" and step > 1:  # no bar may go without its name
            axis.set_ticks(
                range(len(names)),
                names,
                rotation=45 if len(names) < 15 else 90,
                ha="right",
                fontsize=10,
                rotation_mode="anchor",
            )
        else:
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
        axis.set_major_formatter("{x:.0f}" if is_years else _scale())


def _label_y(axis: Any, data: _Data, is_sideways: bool) -> None:
    from matplotlib import ticker

    is_whole = all(
        value.is_integer() for _, values in data.series for value in values if math.isfinite(value)
    )
    axis.set_major_locator(ticker.MaxNLocator(3 if is_sideways else 6, integer=is_whole))
    axis.set_major_formatter(_scale())
    names = ", ".join(name.replace("_", " ") for name, _ in data.series)
    if len(names) <= 30 or len(data.series) == 1:  # or else the legend names them
        axis.set_label_text(_short(names, 30))


def _scale() -> Any:
    from matplotlib.ticker import FuncFormatter

    formatter: Any = FuncFormatter(lambda value, _: _amount(value, 6))
    formatter.format_ticks = lambda values: _amounts(values, 6)
    return formatter


def _amounts(values: Sequence[float], digits: int) -> list[str]:
    """Short where that tells them apart, and else in full."""
    amounts = ["" if math.isnan(value) else _amount(value, digits) for value in values]
    different = {value for value in values if not math.isnan(value)}
    if len(set(filter(None, amounts))) == len(different):
        return amounts
    return ["" if math.isnan(value) else f"{value:,.13g}" for value in values]


def _amount(value: float, digits: int) -> str:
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
    return [_wrapped(each) for each in labels]


def _wrapped(label: str) -> str:
    return textwrap.fill(label, 22, max_lines=3, placeholder="…")


def _alt_text(data: _Data, kind: str, title: str) -> str:
    parts = [
        f"{kind.capitalize()} chart: {title}. By {data.x_name}, from {data.labels[0]} to {data.labels[-1]}."
    ]
    for name, values in data.series:
        if known := [pair for pair in zip(values, data.labels, strict=True) if math.isfinite(pair[0])]:
            (low, low_at), (high, high_at) = min(known), max(known)
            parts.append(f"{name}: highest {high:,.12g} ({high_at}), lowest {low:,.12g} ({low_at}).")
    return " ".join(parts)[:1000]
