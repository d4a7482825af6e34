"""What a file holds: itself, or the members of a zip, a gz or an email."""

import gzip
import io
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from core.formats import Refusal

LARGEST_UNPACKED = 250_000_000
MOST_MEMBERS = 1000
DEEPEST = 3

Kind = Literal[
    "text", "html", "pdf", "docx", "pptx", "workbook", "parquet", "zip", "gz", "email", "unreadable"
]
_SIGNATURES: dict[bytes, Kind] = {
    b"%PDF-": "pdf",
    b"\x1f\x8b": "gz",
    b"PAR1": "parquet",
    b"\xd0\xcf\x11\xe0": "workbook",
    b"PK\x03\x04": "zip",
    b"PK\x05\x06": "zip",
}
_OFFICE_FOLDERS: dict[str, Kind] = {
    "word/document": "docx",
    "ppt/presentation": "pptx",
    "xl/workbook": "workbook",
}


@dataclass(frozen=True)
class Part:
    name: str
    kind: Kind
    data: bytes = b""
    problem: str = ""  # why it is unreadable


def kind_of(name: str, start: bytes) -> Kind:
    """By its first bytes, since a name such as report.xls is often untrue."""
    for signature, kind in _SIGNATURES.items():
        if start.startswith(signature):
            return kind
    is_email = name.lower().endswith(".eml") and not start.lstrip().startswith(b"<")
    return "email" if is_email else "text"


def decoded(data: bytes, declared: str = "") -> tuple[str, str]:
    """The text with plain line ends, and a note if its encoding had to be guessed."""
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(data, user_encodings=[declared or "utf-8"])
    text, encoding = found.unicode_markup or "", found.original_encoding or "utf-8"
    # A log that was truncated while open has a run of zero bytes; a binary file has them all over.
    if len(re.findall(r"\0+", text[:4096])) > text.count("\n", 0, 4096) + 2:
        raise Refusal("It is a binary file of a kind that cannot be read. Ask for it as text, PDF or xlsx.")
    is_guess = not encoding.startswith("utf") and encoding != declared.lower()
    note = f"The file does not state its encoding. It was read as {encoding}." if is_guess else ""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\0", ""), note


def parts_of(name: str, data: bytes) -> list[Part]:
    return list(_Unpacking().parts(name, data, depth=0))


class _Unpacking:
    def __init__(self) -> None:
        self._room = LARGEST_UNPACKED
        self._members = 0

    def _make_room(self, size: int, members: int = 0) -> None:
        self._room -= size
        self._members += members
        if self._room < 0:
            raise Refusal(
                f"It unpacks to more than {LARGEST_UNPACKED // 1_000_000} MB, the most that is read."
            )
        if self._members > MOST_MEMBERS:
            raise Refusal(f"It holds more than {MOST_MEMBERS:,} files, the most that are read.")

    def parts(self, name: str, data: bytes, depth: int) -> Iterator[Part]:
        kind = kind_of(name, data[:100])
        unpack = {"zip": self._zip, "gz": self._gz, "email": self._email}.get(kind)
        if unpack is None:
            yield Part(name, kind, data)
        elif depth == DEEPEST:
            yield Part(name, "unreadable", problem=f"It is packed more than {DEEPEST} levels deep.")
        else:
            try:
                yield from unpack(name, data, depth + 1)
            except Refusal:
                raise
            except Exception:  # which one depends on which byte is wrong, and it can even be a MemoryError
                yield Part(
                    name, "unreadable", problem="It is damaged, cut short, or packed in an unusual way."
                )

    def _gz(self, name: str, data: bytes, depth: int) -> Iterator[Part]:
        content = gzip.GzipFile(fileobj=io.BytesIO(data)).read(self._room + 1)
        self._make_room(len(content))
        inner = re.sub(r"\.gz$", "", name, flags=re.IGNORECASE)
        if content[257:262] == b"ustar":
            yield Part(name, "unreadable", problem="It is a tar file. Ask for a zip, or for the file inside.")
        else:
            yield from self.parts(inner, content, depth)

    def _zip(self, name: str, data: bytes, depth: int) -> Iterator[Part]:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            # Before anything is unpacked. zipfile reads no more of a member than its stated size.
            self._make_room(sum(member.file_size for member in packed.infolist()))
            if kind := _office_kind(packed):
                yield Part(name, kind, data)
                return
            members = [each for each in packed.infolist() if _is_content(each)]
            self._make_room(0, len(members))
            for member in members:
                if member.flag_bits & 1:
                    yield Part(member.filename, "unreadable", problem="It has a password.")
                else:
                    yield from self.parts(member.filename, packed.read(member), depth)

    def _email(self, name: str, data: bytes, depth: int) -> Iterator[Part]:
        import email.policy

        message = email.message_from_bytes(data, policy=email.policy.default)
        headers = [
            f"{each}: {message[each]}" for each in ("From", "To", "Cc", "Date", "Subject") if message[each]
        ]
        yield Part("headers", "text", "\n".join(headers).encode(errors="replace"))
        if body := message.get_body(("plain", "html")):
            kind: Kind = "html" if body.get_content_subtype() == "html" else "text"
            yield Part("body", kind, body.get_content().encode(errors="replace"))
        for attached in _attachments(message):
            self._make_room(0, 1)
            content = attached.get_payload(decode=True)
            if isinstance(content, bytes):
                yield from self.parts(attached.get_filename() or "attachment", content, depth)
            elif attached.get_content_type() == "message/rfc822":
                yield from self.parts("forwarded.eml", attached.get_content().as_bytes(), depth)


def _attachments(message: Any) -> Iterator[Any]:
    """Signed mail, and some programs' HTML mail, keep them further down."""
    direct = list(message.iter_attachments())
    for part in message.iter_parts():
        if part.get_content_maintype() == "multipart":
            yield from _attachments(part)
        elif any(part is each for each in direct):
            yield part


def _office_kind(packed: zipfile.ZipFile) -> Kind | None:
    names = packed.namelist()
    if "mimetype" in names and b"spreadsheet" in packed.read("mimetype"):
        return "workbook"
    for folder, kind in _OFFICE_FOLDERS.items():
        if "[Content_Types].xml" in names and any(name.startswith(folder) for name in names):
            return kind
    return None


def _is_content(member: zipfile.ZipInfo) -> bool:
    return not (
        member.is_dir() or member.filename.startswith("__MACOSX/") or member.filename.endswith(".DS_Store")
    )
