"""What a file holds: itself, or the members of a zip, a gz or an email."""

import gzip
import io
import re
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from email.header import decode_header, make_header
from typing import Any, Literal

from core.formats import Refusal

LARGEST_UNPACKED = 250_000_000
MOST_MEMBERS = 1000
DEEPEST = 3

Kind = Literal[
    "text", "html", "pdf", "docx", "pptx", "workbook", "parquet", "zip", "gz", "ole", "email", "unreadable"
]
_SIGNATURES: dict[bytes, Kind] = {
    b"%PDF-": "pdf",
    b"\x1f\x8b": "gz",
    b"PAR1": "parquet",
    b"\xd0\xcf\x11\xe0": "ole",  # the container of older Office files, and of Outlook's
    b"PK\x03\x04": "zip",
    b"PK\x05\x06": "zip",
}
_OFFICE_FOLDERS: dict[str, Kind] = {
    "word/document": "docx",
    "ppt/presentation": "pptx",
    "xl/workbook": "workbook",
}
_HTML = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*|<!--.*?-->\s*)*<(?:!doctype html|html|head|meta|table)\b",
    re.I | re.S,
)
# What is not read, by its first bytes, or for a zip or an older Office file, by the name of a member.
_OTHER_STARTS = {
    rb"\{\\rtf": "a Rich Text (rtf) document",
    rb"(?s)<\?xml.*urn:schemas-microsoft-com:office:spreadsheet": "an Excel 2003 XML workbook",
    rb"7z\xbc\xaf": "a 7z archive",
    rb"Rar!\x1a": "a RAR archive",
    rb"BZh\d1AY": "a bzip2 archive",
    rb"\xfd7zXZ": "an xz archive",
    rb"(?s).{257}ustar": "a tar archive",
    rb"SQLite format 3": "an SQLite database",
    rb"II\*\x00|MM\x00\*": "a TIFF picture",
    rb"(?s)....ftyphei": "a HEIC picture",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture inside another file",
}
_OTHER_MEMBERS = {
    "WordDocument": "an old Word (doc) document",
    "PowerPoint Document": "an old PowerPoint (ppt) presentation",
    "EncryptedPackage": "an Office file with a password",
    "Index/Document.iwa": "a Pages, Numbers or Keynote file",
    "visio/document.xml": "a Visio drawing",
    "content.xml": "an OpenDocument text, presentation or drawing (odt, odp, odg)",
}
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("cp932", "gb18030", "cp949", "big5"),
)
START = 1000  # bytes, by which a file's kind is told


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
    if _refusal_by_start(start):
        return "unreadable"
    if _HTML.match(start) or name.lower().endswith((".html", ".htm")):
        return "html"
    is_email = name.lower().endswith((".eml", ".mht", ".mhtml")) and not start.lstrip().startswith(b"<")
    return "email" if is_email else "text"


def _refusal(what: str) -> str:
    return f"It is {what}, which cannot be read. Ask for it as text, PDF, docx, xlsx, PNG or zip."


def _refusal_by_start(start: bytes) -> str:
    return next((_refusal(what) for pattern, what in _OTHER_STARTS.items() if re.match(pattern, start)), "")


def _refusal_by_member(names: Collection[str]) -> str:
    return next((_refusal(what) for member, what in _OTHER_MEMBERS.items() if member in names), "")


def decoded(data: bytes) -> str:
    """With plain line ends."""
    import chardet

    data = re.sub(rb"\0{8,}", b"", data)  # a log that was rotated while it was open starts with these
    found = chardet.detect(data, include_encodings=_ENCODINGS, prefer_superset=True, max_bytes=len(data) or 1)
    if found["encoding"] is None:
        raise Refusal("It is a binary file of a kind that cannot be read. Ask for it as text, PDF or xlsx.")
    text = data.decode(found["encoding"], errors="replace").removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", "")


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
        kind = kind_of(name, data[:START])
        unpack = {"zip": self._zip, "gz": self._gz, "ole": self._ole, "email": self._email}.get(kind)
        if unpack is None:
            yield Part(name, kind, data, problem=_refusal_by_start(data[:START]))
        elif (depth == DEEPEST and kind != "ole") or depth > DEEPEST:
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
        yield from self.parts(re.sub(r"\.gz$", "", name, flags=re.IGNORECASE), content, depth)

    def _ole(self, name: str, data: bytes, depth: int) -> Iterator[Part]:
        import olefile

        names = {path[0] for path in olefile.OleFileIO(io.BytesIO(data)).listdir()}
        if "__properties_version1.0" in names:
            yield from self._outlook_message(data, depth)
        elif names & {"Workbook", "Book"}:
            yield Part(name, "workbook", data)
        else:
            yield Part(
                name, "unreadable", problem=_refusal_by_member(names) or _refusal("an old Office file")
            )

    def _outlook_message(self, data: bytes, depth: int) -> Iterator[Part]:
        from oxmsg import Message

        message = Message.load(io.BytesIO(data))
        headers = {
            "From": str(make_header(decode_header(message.sender or ""))),
            "To": ", ".join(filter(None, (each.email_address or each.name for each in message.recipients))),
            "Date": message.sent_date,
            "Subject": message.subject,
        }
        yield Part(
            "headers",
            "text",
            "\n".join(f"{k}: {v}" for k, v in headers.items() if v).encode(errors="replace"),
        )
        if message.body or not message.html_body:
            yield Part("body", "text", (message.body or "[It has no body as text.]").encode(errors="replace"))
        else:
            yield Part("body", "html", message.html_body.encode(errors="replace"))
        for attached in message.attachments:
            self._make_room(0, 1)
            if attached.attached_by_value and attached.file_bytes:
                yield from self.parts(attached.file_name or "attachment", attached.file_bytes, depth)
            else:
                yield Part(
                    attached.file_name or "attachment",
                    "unreadable",
                    problem=_refusal("an attached message or a link"),
                )

    def _zip(self, name: str, data: bytes, depth: int) -> Iterator[Part]:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            # Before anything is unpacked. zipfile reads no more of a member than its stated size.
            self._make_room(sum(member.file_size for member in packed.infolist()))
            if kind := _office_kind(packed):
                yield Part(name, kind, data)
                return
            if not name.lower().endswith(".zip") and (problem := _refusal_by_member(packed.namelist())):
                yield Part(name, "unreadable", problem=problem)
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
