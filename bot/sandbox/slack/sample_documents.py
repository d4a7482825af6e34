"""The fictional shop's documents. Each of them overrules something that was once said in chat."""

from pathlib import Path

HANDBOOK = Path(__file__).with_name("handbook")
RUNBOOK = """\
# On-call runbook

## Escalation

If the engineer on call has not answered within 10 minutes, page the deputy.

## Rollbacks

Anyone on call may roll back without asking. Say so in #deploys afterwards.
"""
_TRAVEL_POLICY = [
    ["Travel policy (fictional)", "Book trains for any journey under five hours."],
    ["Meals", "The per diem is 55 EUR for each full day away.", "This replaces all earlier rates."],
]


def travel_policy() -> bytes:
    return pdf_of(_TRAVEL_POLICY)


def pdf_of(pages: list[list[str]]) -> bytes:
    """Each page is a list of lines, in ASCII."""
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} /MediaBox [0 0 595 842] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for lines in pages:
        text = (
            "BT /F 12 Tf 20 TL 72 770 Td "
            + " ".join(f"<{line.encode().hex()}> Tj T*" for line in lines)
            + " ET"
        )
        fonts = "/Resources << /Font << /F 3 0 R >> >>"
        objects.append(f"<< /Type /Page /Parent 2 0 R {fonts} /Contents {len(objects) + 2} 0 R >>")
        objects.append(f"<< /Length {len(text)} >>\nstream\n{text}\nendstream")
    file, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, each in enumerate(objects, start=1):
        table += f"{len(file):010d} 00000 n \n"
        file += f"{number} 0 obj\n{each}\nendobj\n"
    trailer = f"trailer\n<< /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(file)}\n%%EOF\n"
    return (file + table + trailer).encode()
