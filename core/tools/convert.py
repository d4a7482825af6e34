"""A program that reads a PDF or a web page on standard input and writes its text."""

import logging
import sys
from collections.abc import Iterator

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


def _html(url: str) -> Iterator[str]:
    import trafilatura

    sys.stdin.buffer.seek(0)
    page = sys.stdin.buffer.read()
    text = trafilatura.extract(page, url=url, include_links=True, output_format="markdown", favor_recall=True)
    if not text:
        sys.exit("The page holds no readable text; it may need JavaScript or a sign-in.")
    yield text


if __name__ == "__main__":
    logging.disable()
    for part in _pdf() if sys.argv[1] == "pdf" else _html(sys.argv[2]):
        sys.stdout.buffer.write(part.encode(errors="replace"))
