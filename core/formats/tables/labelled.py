"""A query's rows on their way to a model, and the same rows with the labels that it gave.

A row's key is a hash of its words. So no words need to be kept, and a row that has since been changed or
removed finds no label.
"""

import json
from collections import Counter, defaultdict
from typing import Any

from core.formats import Refusal
from core.formats.tables.database import Connection, quoted
from core.formats.tables.loaded import SourceFile, views_of
from core.formats.tables.querying import opened

LONGEST_ROW = 3000
_EXAMPLES = 3
_LONGEST_EXAMPLE = 160
_FINGERPRINT = "SELECT count(*), bit_xor(hash(__key)) FROM keyed"
_BOOKKEEPING = ("reference", "thread", "author_id")


def rows_to_label(sources: list[SourceFile], sql: str, zone: str, most: int) -> str:
    """Up to `most` of them. Their keys' order is as good as random, so the first ones are a fair sample.

    The query runs twice, since labels are of no use if it does not find their rows again.
    """
    with opened(sources, sql, zone, is_repeatable=True) as (database, _, doubts):
        _, read = _keep_result(database, sources, sql)
        [(count, checksum)] = database.sql(_FINGERPRINT).fetchall()
        query = f"SELECT __key, left(__words, {LONGEST_ROW + 1}) FROM keyed ORDER BY __key LIMIT {most}"
        rows = [(key, " ".join(words.split()), len(words)) for key, words in database.sql(query).fetchall()]
        database.execute("DROP TABLE result; DROP TABLE keyed")
        _keep_result(database, sources, sql)
        is_stable = database.sql(_FINGERPRINT).fetchall() == [(count, checksum)]
    cut = sum(size > LONGEST_ROW for *_, size in rows)
    return json.dumps(
        {
            "count": count,
            "cut": cut,
            "read": read,
            "is_stable": is_stable,
            "rows": [row[:2] for row in rows],
            "doubts": doubts,
        }
    )


def with_labels(sources: list[SourceFile], sql: str, zone: str, labels: dict[str, str], output: int) -> str:
    """The rows that have a label go to `output`, as JSON Lines."""
    counts: Counter[str] = Counter()
    examples: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)
    with (
        opened(sources, sql, zone, is_repeatable=True) as (database, _, doubts),
        open(output, "w", closefd=False) as file,
    ):
        columns, read = _keep_result(database, sources, sql)
        record = ", ".join(f"{quoted(name)} := {quoted(name)}" for name in columns)
        reference = "reference::VARCHAR" if "reference" in columns else "NULL"
        rows = database.sql(f"SELECT __key, __words, {reference}, to_json(struct_pack({record})) FROM keyed")
        for key, words, link, line in rows.fetchall():
            if (label := labels.get(key)) is not None:
                file.write(f"{json.dumps({**json.loads(line, parse_float=str), 'label': label})}\n")
                counts[label] += 1
                if len(examples[label]) < _EXAMPLES:
                    examples[label].append((words, link))
        found = _with_references(database, sources, examples)
    return json.dumps(
        {
            "columns": {**columns, "label": "VARCHAR"},
            "read": read,
            "counts": counts.most_common(),
            "examples": found,
            "doubts": doubts,
        }
    )


def _keep_result(
    database: Connection, sources: list[SourceFile], sql: str
) -> tuple[dict[str, str], list[str]]:
    """As the table `keyed`. Returns the query's own columns with their types, and those for the model."""
    database.sql(sql).to_table("result")
    if "label" in map(str.lower, database.table("result").columns):
        if "earlier_label" in database.table("result").columns:
            raise Refusal("sql: leave out the column `label` or `earlier_label`, or give it another name.")
        database.execute("ALTER TABLE result RENAME label TO earlier_label")
    result = database.table("result")
    names = [name for name in result.columns if not _is_bookkeeping(database, sources, name)]
    names = ["text"] if "text" in names else names or result.columns
    if len(names) == 1:
        words = f"{quoted(names[0])}::VARCHAR"
    else:
        cells = (f"'{name.replace(chr(39), '')}: ' || {quoted(name)}::VARCHAR" for name in names)
        words = f"concat_ws(' | ', {', '.join(cells)})"
    database.execute(
        "CREATE TABLE keyed AS "
        "SELECT *, left(md5(__words || '#' || row_number() OVER (PARTITION BY __words)), 14) AS __key "
        f"FROM (SELECT *, coalesce({words}, '') AS __words FROM result)"
    )
    return dict(zip(result.columns, map(str, result.types), strict=True)), names


def _is_bookkeeping(database: Connection, sources: list[SourceFile], column: str) -> bool:
    """By its values, since a file or a query may give the same name to words."""
    channels = [source["table"] for source in sources if source.get("views")]
    if column not in _BOOKKEEPING or not channels:
        return False
    own = "".join(f" EXCEPT SELECT {column} FROM {quoted(table)}" for table in channels)
    return not database.sql(f"SELECT {column}::VARCHAR FROM result WHERE {column} NOTNULL{own}").fetchall()


def _with_references(
    database: Connection, sources: list[SourceFile], examples: dict[str, list[tuple[str, str]]]
) -> list[Any]:
    """A query may have left out where its rows are from. Then their words tell."""
    unplaced = [words for rows in examples.values() for words, link in rows if not link]
    references: dict[str, str] = {}
    for source in sources:
        for table in [source["table"], *views_of(source)]:
            if unplaced and {"text", "reference"} <= source["columns"].keys():
                query = f"SELECT text, reference FROM {quoted(table)} WHERE text IN (SELECT unnest(?))"
                references |= dict(database.execute(query, [unplaced]).fetchall())
    return [
        # Only its first line, since the rest of a thread is other messages.
        {
            "label": label,
            "words": words.strip().partition("\n")[0][:_LONGEST_EXAMPLE],
            "url": link or references.get(words, ""),
        }
        for label, rows in examples.items()
        for words, link in rows
    ]
