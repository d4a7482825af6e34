"""A document as a person sees it, as text. What cannot be read is marked where it stood.

Each library is imported only for its format.
"""

from core.formats import Refusal, whole
from core.formats.parts import Part, decoded, parts_of
from core.formats.rows import as_row


def as_text(file: int, name: str, markup: str | None, url: str) -> str:
    """`markup` is "article" for the main text of a web page, and "html" to leave nothing out."""
    parts = parts_of(name, whole(file))
    if len(parts) != 1:
        return "\n\n".join(f"===== {part.name} =====\n{_text_or_problem(part)}" for part in parts)
    if parts[0].kind in ("text", "html") and markup:
        from core.formats import pages

        html = decoded(parts[0].data)
        return pages.article(html, url) if markup == "article" else pages.as_markdown(html)
    return _text(parts[0])


def _text_or_problem(part: Part) -> str:
    try:
        return _text(part)
    except Refusal as refusal:
        return f"[Not read. {refusal}]"


def _text(part: Part) -> str:
    try:
        return _read(part)
    except (Refusal, MemoryError):
        raise
    except Exception:  # these libraries raise all kinds on damaged input
        raise Refusal(f"The {'PDF' if part.kind == 'pdf' else part.kind} is corrupt.") from None


def _read(part: Part) -> str:
    match part.kind:
        case "text":
            return decoded(part.data)
        case "html":
            from core.formats import pages

            return pages.as_markdown(decoded(part.data))
        case "pdf":
            from core.formats import pdfs

            return pdfs.as_text(part.data)
        case "docx":
            from core.formats import word

            return word.as_text(part.data)
        case "pptx":
            from core.formats import slides

            return slides.as_text(part.data)
        case "workbook":
            return _workbook(part.data)
        case "parquet":
            return _parquet(part.data)
    raise Refusal(part.problem)


def _workbook(data: bytes) -> str:
    from core.formats.tables.workbooks import sheets_of

    lines = []
    for sheet in sheets_of(data):
        lines.append(f"\n## Sheet: {sheet.name}{' (hidden)' if sheet.is_hidden else ''}")
        for number, row in enumerate(sheet.rows, 1):
            if any(row):
                lines.append(as_row(row) + (" (hidden)" if number in sheet.hidden_rows else ""))
    return "\n".join(lines).strip()


def _parquet(data: bytes) -> str:
    from core.formats.tables.database import connect, path_of, temporary

    with temporary(data) as file:
        rows = connect().execute("SELECT COLUMNS(*)::VARCHAR FROM read_parquet(?)", [path_of(file)])
        return "\n".join(map(as_row, [[column[0] for column in rows.description], *rows.fetchall()]))
