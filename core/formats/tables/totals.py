"""Rows of totals inside a table, which would double its sums.

A row is left out only if its label says that it is a total, and its figures or its place at the end agree.
A row that only adds up, or only has such a label, stays, with a doubt.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from core.formats.tables.columns import is_typed
from core.formats.tables.database import Connection
from core.formats.tables.notes import Note, doubt, in_words, rows_named, was

_WORD = (
    "totals?|sub-?totals?|sum|summe|zwischensumme|gesamt(?:summe|ergebnis|betrag)?|insgesamt"
    "|totaal|totale|totaux|summa|итого|всего|合計|合计|总计|総計|小計|합계"
)
_TOTAL = re.compile(rf"(?:grand )?(?:{_WORD})(?: ?\(.*\))?:?", re.IGNORECASE)
_GROUP_TOTAL = re.compile(r".{0,60} (?:(?:sub-?)?total|ergebnis):?", re.IGNORECASE)
# "Total Energies" and "Fix order total" are among these.
LABEL = rf"(?i)^[*= ]*(?:(?:grand )?(?:{_WORD})(?:[ (:/*].{{0,60}})?|gesamt[a-z]+|{_GROUP_TOTAL.pattern})$"
# In the middle of a table, these are ordinary values.
LABEL_AT_THE_END = re.compile(
    r"(?i)(all|overall|min|minimum|maximum|count|mean|net (income|profit|loss)"
    r"|(average|avg|median|durchschnitt)( .{1,30})?):?"
)
_MOST_ROWS = 2000  # of a longer table, only labelled and nameless rows are looked at, and its two ends

Cells = Sequence[str | None]
Sums = list[float]  # the number of some rows, and then their sum in each column of numbers


@dataclass(frozen=True)
class _Row:
    number: int
    own: Sums
    before: Sums
    is_nameless: bool


@dataclass(frozen=True)
class _Match:
    rows: int  # that it is the sum of
    digits: int  # that agree, which tells how unlikely chance is


def is_total(cell: str | None) -> bool:
    return bool(cell and _TOTAL.fullmatch(cell.strip()))


def _name_in(cells: Cells) -> str:
    return next((cell for cell in cells if cell and not is_typed(cell)), "")


def find_labelled(sql: Connection, columns: Sequence[str]) -> dict[int, Cells]:
    """The rows of `raw` that call themselves a total, as they are written, by number."""
    is_labelled = " OR ".join(f"regexp_matches({column}, '{LABEL}')" for column in columns) or "false"
    rows = sql.execute(f"FROM raw WHERE {is_labelled} LIMIT {_MOST_ROWS}").fetchall()
    last = sql.execute("FROM raw ORDER BY n DESC LIMIT 6").fetchall()
    rows += [row for row in last if LABEL_AT_THE_END.fullmatch(_name_in(row[1:]))]
    return {row[0]: row[1:] for row in rows}


def leave_out(
    sql: Connection, labelled: Mapping[int, Cells], numbers: Sequence[str], others: Sequence[str]
) -> list[Note]:
    """Delete from `raw` the rows that surely are totals."""
    if not numbers or len(rows := _rows(sql, labelled, numbers, others)) < 2:
        return []
    named = {
        n
        for n, cells in labelled.items()
        if any(is_total(c) or _GROUP_TOTAL.fullmatch(c or "") for c in cells)
    }
    above, below = _matches(rows, labelled, named), _matches(_upside_down(rows), labelled, named)
    matches = {
        n: max(above.get(n), below.get(n), key=lambda each: each.rows if each else 0) for n in labelled
    }
    several = {n for n, match in matches.items() if match and match.rows > 1}
    sure = several | {n for n in named if matches[n] and several}
    if len(sure) <= len(labelled) / 2:  # a few of many may add up by chance
        all_others = rows[-1].before[0] + 1 - len(labelled)
        sure = {n for n in several if (match := matches[n]) and match.rows >= all_others}
    at_the_end = _at_the_end(rows, labelled)
    unlabelled = {*above, *({rows[0].number} & below.keys())} - labelled.keys()
    if len(parts := [row for row in rows if row.number not in sure | at_the_end]) < _MOST_ROWS:
        unlabelled |= _sums_of_groups(parts) | _sums_of_groups(parts[::-1])
    last = {
        n for n in labelled if n >= rows[-3:][0].number or LABEL_AT_THE_END.fullmatch(_name_in(labelled[n]))
    }
    unsure = (named | unlabelled | (set(labelled) if sure else last)) - sure - at_the_end

    notes, gone = [], sure | at_the_end
    if unsure:
        text = f"{rows_named(unsure)} may be {_totals(unsure)}, but {was(unsure)} counted as data."
        found = sql.execute(
            f"SELECT * EXCLUDE n FROM raw WHERE {_among(unsure)} ORDER BY n LIMIT 7"
        ).fetchall()
        notes.append(doubt(text, in_words(found)))
    if gone:
        sql.execute(f"DELETE FROM raw WHERE {_among(gone)}")
        text = f"{rows_named(gone)} {was(gone)} left out, as {_totals(gone)}"
        differs = any(not matches[n] for n in at_the_end)
        ending = ". The other rows do not add up to what it says." if differs else "."
        notes.append(doubt(text + ending, in_words([labelled[n] for n in sorted(gone)])))
    return notes


def _totals(numbers: Collection[int]) -> str:
    return "totals" if len(numbers) > 1 else "a total"


def _among(numbers: Collection[int]) -> str:
    return f"n IN ({', '.join(map(str, numbers))})" if numbers else "false"


def _rows(
    sql: Connection, labelled: Collection[int], numbers: Sequence[str], others: Sequence[str]
) -> list[_Row]:
    own = ["1", *(f"coalesce(try_cast({column} AS DOUBLE), 0)" for column in numbers)]
    so_far = ", ".join(f"sum({each}) OVER (ORDER BY n ROWS UNBOUNDED PRECEDING)" for each in own)
    is_nameless = " AND ".join(f"{column} IS NULL" for column in others) or "false"
    [[count]] = sql.execute("SELECT count(*) FROM raw").fetchall()
    found = sql.execute(
        f"""SELECT n, [{", ".join(own)}], [{so_far}] AS so_far, {is_nameless} AS is_nameless FROM raw
        ORDER BY NOT ({_among(labelled)} OR so_far[1] = 1 OR so_far[1] > {count - 3}), NOT is_nameless, n
        LIMIT {_MOST_ROWS + len(labelled)}"""
    ).fetchall()
    return [_Row(n, own, _minus(so_far, own), nameless) for n, own, so_far, nameless in sorted(found)]


def _minus(one: Sums, other: Sums) -> Sums:
    return [ours - theirs for ours, theirs in zip(one, other, strict=True)]


def _upside_down(rows: Sequence[_Row]) -> list[_Row]:
    """For totals that stand above their parts."""
    whole = [before + own for before, own in zip(rows[-1].before, rows[-1].own, strict=True)]
    return [replace(row, before=_minus(_minus(whole, row.before), row.own)) for row in reversed(rows)]


def _matches(rows: Sequence[_Row], labelled: Collection[int], named: Collection[int]) -> dict[int, _Match]:
    """The rows that are the sum of all before them, or of those since an earlier total."""
    nothing = [0.0] * len(rows[0].own)
    in_totals, starts, found = nothing, [nothing], {}
    for row in rows:
        data = _minus(row.before, in_totals)
        options = filter(None, (_match(row, _minus(data, start)) for start in [starts[0], *starts[-8:]]))
        match = max(options, key=lambda each: each.rows, default=None)
        if match and (row.number in labelled or _is_no_chance(row, match, is_last=row is rows[-1])):
            found[row.number] = match
        if row.number in named or (row.number in found and found[row.number].rows > 1):
            in_totals = [ours + own for ours, own in zip(in_totals, row.own, strict=True)]
            starts.append(data)
    return found


def _match(row: _Row, parts: Sums) -> _Match | None:
    """If at least half of its figures agree. Each of the parts may have been rounded to a cent."""
    pairs = [(own, sum) for own, sum in zip(row.own[1:], parts[1:], strict=True) if own]
    # A row's own number is no figure, although 3 is 1 and 2.
    pairs = [pair for pair in pairs if pair[0] != row.before[0] + 1] or pairs
    slack = 0.011 + parts[0] * 0.005
    agreeing = [own for own, sum in pairs if abs(own - sum) <= min(slack, abs(own) / 1000)]
    if not agreeing or len(agreeing) < len(pairs) / 2 or parts[0] < 1:
        return None
    digits = sum(len(re.sub(r"\D", "", f"{each:.2f}").strip("0")) for each in agreeing)
    return _Match(round(parts[0]), digits)


def _is_no_chance(row: _Row, match: _Match, *, is_last: bool) -> bool:
    if match.rows < 2:
        return False
    return row.is_nameless or match.digits > 3 or (is_last and match.rows > 2 and match.digits > 1)


def _sums_of_groups(rows: Sequence[_Row]) -> set[int]:
    """If all the rows fall into groups that start with their sum. That is no chance, however round."""
    sizes, head, parts = {}, None, list[float]()
    for row in rows:
        if head is None:
            head, parts = row, [0.0] * len(row.own)
            continue
        parts = [so_far + own for so_far, own in zip(parts, row.own, strict=True)]
        if _match(head, parts):
            sizes[head.number], head = parts[0], None
    return set(sizes) if head is None and sum(size > 1 for size in sizes.values()) > 1 else set()


def _at_the_end(rows: Sequence[_Row], labelled: Mapping[int, Cells]) -> set[int]:
    found = set()
    for row in reversed(rows[1:][-3:]):
        if row.number not in labelled and any(row.own[1:]):
            break
        if is_total(_name_in(labelled.get(row.number, ()))):
            found.add(row.number)
    return found
