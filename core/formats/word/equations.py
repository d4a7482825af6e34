"""An equation of Word's or PowerPoint's, on one line."""

from typing import Any

from lxml import etree

from core.formats.raised import lowered, raised
from core.formats.word.markup import M


def as_line(element: Any) -> str:
    def setting(name: str, usual: str) -> str:
        found = element.find(f"*/{M}{name}")
        return usual if found is None else str(found.get(f"{M}val", ""))

    name = etree.QName(element).localname
    if name == "t":
        return str(element.text or "")
    parts = [(etree.QName(each).localname, as_line(each)) for each in element.iterchildren(etree.Element)]
    named, inner = dict(parts), [text for name, text in parts if not name.endswith("Pr")]
    match name:
        case "sup" | "deg":
            return raised("".join(inner))
        case "sub" | "lim":
            return lowered("".join(inner))
        case "f":
            bar = " over " if setting("type", "") == "noBar" else "/"
            return f"({named.get('num')}){bar}({named.get('den')})"
        case "rad":
            return f"{named.get('deg', '')}√({named.get('e')})"
        case "nary":
            return f"{setting('chr', '∫')}{named.get('sub', '')}{named.get('sup', '')} {named.get('e')}"
        case "d":
            return setting("begChr", "(") + setting("sepChr", "|").join(inner) + setting("endChr", ")")
        case "func":
            return f" {named.get('fName')}({named.get('e')})"
        case "acc" | "bar":
            return "".join(inner) + setting("chr", "\u0302" if name == "acc" else "\u0305")
    return {"mr": ", ", "m": "; ", "eqArr": "; ", "oMathPara": "; "}.get(name, "").join(inner)
