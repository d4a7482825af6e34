"""The program that does the heavy work on a document: it reads standard input and writes text."""

import json
import logging
import os
import sys
from collections.abc import Iterator

from core.tools.documents.text_file import TextFile
from core.tools.tool import ToolError

LONGEST_TEXT = 20_000_000  # bytes
MOST_PDF_PAGES = 2000


def _pdf() -> Iterator[str]:
    import pypdf

    sys.stdin.buffer.seek(0)
    try:
        reader = pypdf.PdfReader(sys.stdin.buffer)
        if len(reader.pages) > MOST_PDF_PAGES:
            sys.exit(f"The PDF has more than {MOST_PDF_PAGES} pages.")
        has_text = False
        for number, page in enumerate(reader.pages, 1):
            text = page.extract_text()
            has_text = has_text or bool(text.strip())
            yield f"[PDF page {number}]\n{text}\n"
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        sys.exit("The PDF is encrypted. Ask for a copy without a password.")
    except Exception:  # pypdf raises all kinds on damaged input
        sys.exit("The PDF is corrupt.")
    if not has_text:
        sys.exit("The PDF holds no text; it may be a scan. Ask for its pages as images.")


def _article(url: str) -> Iterator[str]:
    import trafilatura

    sys.stdin.buffer.seek(0)
    page = sys.stdin.buffer.read()
    text = trafilatura.extract(page, url=url, include_links=True, output_format="markdown", favor_recall=True)
    if not text:
        sys.exit("The page holds no readable text; it may need JavaScript or a sign-in.")
    yield text


def _html() -> Iterator[str]:
    """All of it. An email or a canvas has no menus to leave out, and may be one line long."""
    from markdownify import markdownify

    sys.stdin.buffer.seek(0)
    page = sys.stdin.buffer.read().decode(errors="replace")
    yield markdownify(page, heading_style="ATX", strip=["img"], escape_underscores=False)


def _read(name: str, encoding: str, page: int, search: str) -> Iterator[str]:
    try:
        yield TextFile(sys.stdin.buffer, name, encoding).read(page, search)
    except ToolError as error:
        sys.exit(str(error))


def _main() -> None:
    logging.disable()
    os.nice(10)  # runs come first
    job, *arguments = json.loads(sys.argv[1])
    parts = {"pdf": _pdf, "article": _article, "html": _html, "read": _read}[job](*arguments)  # type: ignore[operator]
    written = 0
    for part in parts:
        written += len(text := part.encode(errors="replace"))
        if written > LONGEST_TEXT:
            sys.exit(f"Its text is longer than {LONGEST_TEXT // 1_000_000} MB.")
        sys.stdout.buffer.write(text)


if __name__ == "__main__":
    _main()
