"""What a person sees in a workbook beyond its values: errors, percentages, raised marks and hidden rows.

The quick reader of values tells none of that, and a library that does takes ten times as long for xlsx.
"""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import IO, Any

from lxml import etree

from core.formats.raised import raised
from core.formats.tables.columns import NO_VALUE

_CURRENCY = re.compile(r"[$¢-¥₠-₿]|\b[A-Z]{3}(?=[]-])")
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
_MOST_REPEATS = 1000  # an ods file ends each sheet with all its empty rows and columns


@dataclass
class Looks:
    """Of one sheet. A cell is named by the number of its row, and its place in that, from 0."""

    texts: dict[tuple[int, int], str] = field(default_factory=dict)  # which stand in for the value
    percentages: list[tuple[int, int]] = field(default_factory=list)
    currencies: defaultdict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    hidden_rows: set[int] = field(default_factory=set)

    def add_format(self, number: int, place: int, code: str) -> None:
        if "%" in code and "%" in re.sub(r'"[^"]*"|[\\_*].', "", code):
            self.percentages.append((number, place))
        elif sign := _CURRENCY.search(code.replace("[$", "")):
            self.currencies[place][number] = sign[0]


def looks_of(data: bytes) -> dict[str, Looks]:
    """By sheet. It lacks those for which this cannot be had."""
    try:
        if not data.startswith(b"PK"):
            return _of_xls(data)
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            return _of_ods(packed) if "content.xml" in packed.namelist() else _of_xlsx(packed)
    except MemoryError:
        raise
    except Exception:  # as for xlsb, or a file that only the reader of values can take
        return {}


def _each(file: IO[bytes], *names: str) -> Iterator[Any]:
    for _, element in etree.iterparse(file, tag=[f"{{*}}{name}" for name in names], resolve_entities=False):
        yield element
        element.clear()


def _attribute(element: Any, name: str) -> str:
    """In any namespace."""
    return next((value for key, value in element.items() if key.rpartition("}")[2] == name), "")


def _of_xlsx(packed: zipfile.ZipFile) -> dict[str, Looks]:
    def tree(name: str) -> Any:
        content = packed.read(name) if name in packed.namelist() else b"<none/>"
        return etree.fromstring(content, etree.XMLParser(resolve_entities=False))

    book, styles = tree("xl/workbook.xml"), tree("xl/styles.xml")
    targets = {each.get("Id"): each.get("Target") for each in tree("xl/_rels/workbook.xml.rels")}
    codes = _BUILT_IN_FORMATS | {
        x.get("numFmtId"): x.get("formatCode") for x in styles.iterfind("{*}numFmts/*")
    }
    formats = {
        str(at): codes.get(x.get("numFmtId"), "") for at, x in enumerate(styles.iterfind("{*}cellXfs/*"))
    }
    strings = {}
    if "xl/sharedStrings.xml" in packed.namelist():
        listed = enumerate(_each(packed.open("xl/sharedStrings.xml"), "si"))
        strings = {str(index): text for index, each in listed if (text := _with_raised_marks(each))}
    # Libraries that compute nothing ask for that on opening, and save 0 as each formula's value.
    may_be_unset = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book.iterfind("{*}calcPr"))
    return {
        sheet.get("name"): _of_xlsx_sheet(
            packed.open(posixpath.join("xl", targets[_attribute(sheet, "id")]).lstrip("/")),
            formats,
            strings,
            may_be_unset,
        )
        for sheet in book.iterfind("{*}sheets/*")
    }


def _with_raised_marks(string: Any) -> str:
    """Empty if it has none."""
    if string is None or string.find(".//{*}vertAlign[@val='superscript']") is None:
        return ""
    runs = (
        (run.findtext("{*}t") or "", run.find(".//{*}vertAlign[@val='superscript']"))
        for run in string.iterfind("{*}r")
    )
    return "".join(text if mark is None else raised(text) for text, mark in runs).strip()


def _of_xlsx_sheet(
    file: IO[bytes], formats: dict[str, str], strings: dict[str, str], may_be_unset: bool
) -> Looks:
    looks, zeros, number = Looks(), [], 0
    for row in _each(file, "row"):
        number, place = int(row.get("r") or number + 1), -1
        if row.get("hidden") in ("1", "true"):
            looks.hidden_rows.add(number)
        for cell in row:
            place = _place_of(name.rstrip("0123456789")) if (name := cell.get("r")) else place + 1
            if not len(cell):
                continue
            kind, is_formula = cell.get("t"), cell[0].tag.endswith("}f")
            value = cell.findtext("{*}v") if is_formula else cell[0].text
            if kind == "e" and value:
                looks.texts[number, place] = value
            elif is_formula and not value and kind not in ("str", "inlineStr"):
                looks.texts[number, place] = NO_VALUE
            elif kind in ("s", "inlineStr"):
                if text := strings.get(value) if kind == "s" else _with_raised_marks(cell[0]):
                    looks.texts[number, place] = text
            elif code := formats.get(cell.get("s")):
                looks.add_format(number, place, code)
            if is_formula and value == "0":
                zeros.append((number, place))
            elif is_formula and value and kind != "e":
                may_be_unset = False
    looks.texts |= dict.fromkeys(zeros if may_be_unset else (), NO_VALUE)
    return looks


@cache
def _place_of(letters: str) -> int:
    return sum((ord(letter) - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters))) - 1


def _of_xls(data: bytes) -> dict[str, Looks]:
    import xlrd

    book, found = xlrd.open_workbook(file_contents=data, formatting_info=True, logfile=io.StringIO()), {}
    for sheet in book.sheets():
        found[sheet.name] = looks = Looks(
            hidden_rows={at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden}
        )
        for number, row in enumerate(sheet.get_rows(), 1):
            for place, cell in enumerate(row):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    looks.texts[number, place] = xlrd.error_text_from_code.get(cell.value, "#N/A")
                elif cell.ctype == xlrd.XL_CELL_NUMBER:
                    code = book.format_map[book.xf_list[cell.xf_index].format_key].format_str
                    looks.add_format(number, place, code or "")
    return found


def _of_ods(packed: zipfile.ZipFile) -> dict[str, Looks]:
    found, looks, number = {}, Looks(), 1
    for element in _each(packed.open("content.xml"), "table", "table-row"):
        if element.tag.endswith("}table"):
            found[_attribute(element, "name")], looks, number = looks, Looks(), 1
            continue
        repeats = int(_attribute(element, "number-rows-repeated") or 1)
        for each in range(number, number + min(repeats, _MOST_REPEATS)):
            _add_ods_row(looks, each, element)
        number += repeats
    return found


def _add_ods_row(looks: Looks, number: int, row: Any) -> None:
    if _attribute(row, "visibility") in ("collapse", "filter"):
        looks.hidden_rows.add(number)
    first = 0
    for cell in row:
        kinds = {value for key, value in cell.items() if key.endswith("}value-type")}
        repeats = int(_attribute(cell, "number-columns-repeated") or 1)
        for place in (
            range(first, first + min(repeats, _MOST_REPEATS)) if kinds or _attribute(cell, "formula") else ()
        ):
            if "error" in kinds or not (kinds or len(cell)):
                looks.texts[number, place] = "".join(cell.itertext()) or NO_VALUE
            elif "percentage" in kinds:
                looks.percentages.append((number, place))
            elif currency := _attribute(cell, "currency"):
                looks.currencies[place][number] = currency
        first += repeats
