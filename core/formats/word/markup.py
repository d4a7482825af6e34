"""Word's XML."""

from typing import Any

from lxml import etree

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
M = "{http://schemas.openxmlformats.org/officeDocument/2006/math}"


def value_of(element: Any, path: str) -> str:
    found = element.find("/".join(W + name for name in path.split("/"))) if element is not None else None
    return "" if found is None else str(found.get(f"{W}val", ""))


def run_of(text: str) -> Any:
    run = etree.Element(f"{W}r")
    etree.SubElement(run, f"{W}t", {"{http://www.w3.org/XML/1998/namespace}space": "preserve"}).text = text
    return run
