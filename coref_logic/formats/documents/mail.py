"""An e-mail as its text would be pasted, with its header, so that one reader finds the turns of both."""

import codecs
import email.policy
import io
import quopri
import re
from base64 import b64decode
from collections.abc import Iterator
from email.message import EmailMessage
from typing import BinaryIO, cast

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.documents.html_text import html_paragraphs
from coref_logic.system.files import MAX_BYTES, decode, peekable

ENVELOPE = re.compile(rb"From [^\r\n]{0,200}?\d\d?:\d\d[^\r\n]{0,40}?\d{4}[^\r\n]*+\r?\n?")
"""The line above each message of a mailbox: `From ann@example.org Mon Mar  2 09:00:00 2026`."""

_FIELD = re.compile(rb"[!-9;-~]++:")
_ESCAPED_FROM = re.compile(rb">(?=>*+From )")
_SPACED_END = re.compile(rb"(=|: *+(?:quoted-printable|base64))[ \t]++\n", re.IGNORECASE)
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_NO_PROSE = ("text/calendar", "text/vcard", "text/x-vcard", "text/css", "text/rtf")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Mail that says ISO-8859-1 is mostly Windows-1252, which has letters in place of these controls.
_WINDOWS_1252 = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}


def messages_of(stream: BinaryIO, name: str) -> Iterator[tuple[int, bytes]]:
    """A mailbox's messages, each after its line.

    Python's `mailbox` cannot read a pipe, and loses every line of a body that starts with "From ".
    """
    buffered = peekable(stream)
    lines = iter(lambda: buffered.readline(MAX_BYTES + 1), b"")
    if _is_resaved(head := buffered.peek()) or b"\n" not in head:
        lines = io.BytesIO(_as_sent(buffered.read(MAX_BYTES), name))
    start, message, envelope = 1, bytearray(), b""
    for number, line in enumerate(lines, 1):
        if envelope and _FIELD.match(line):
            yield from [(start, bytes(message))] if message.strip() else ()
            start, message, envelope = number - 1, bytearray(), b""
        # An envelope is held back until the next line shows whether a header follows it.
        held, envelope = envelope, line if ENVELOPE.match(line) else b""
        if len(message) <= MAX_BYTES:
            message += held if envelope else held + line[bool(_ESCAPED_FROM.match(line)) :]
    yield from [(start, bytes(message + envelope))] if message.strip() else ()


def extract(data: bytes, name: str) -> Iterator[str]:
    message = _parsed(_as_sent(data, name))
    if not message.keys():
        raise ValueError("it has no headers")
    unread: list[EmailMessage] = []
    yield from _as_pasted(message, name, unread)
    if any(part.defects for part in message.walk() if part.get_content_maintype() == "multipart"):
        warn(f"{name}: this e-mail is damaged or cut short, so some of it may be missing")
    if unread:
        title = quoted(unread[0].get_filename() or unread[0].get_content_type())
        warn(f"{name}: attachments such as {title} are not read; save them as files of their own")


def _is_resaved(data: bytes) -> bool:
    return data.startswith(_BYTE_ORDER_MARKS) or b"\0" in data[:2]


def _as_sent(data: bytes, name: str) -> bytes:
    """Undoes an editor's encoding. The library ends a quoted-printable body at a bare CR."""
    return re.sub(rb"\r\n?", b"\n", decode(data, name).encode() if _is_resaved(data) else data)


def _parsed(data: bytes) -> EmailMessage:
    data = _SPACED_END.sub(rb"\1\n", data)  # The library overlooks what spaces follow.
    return email.message_from_bytes(data.lstrip(), EmailMessage, policy=email.policy.default)


def _header(message: EmailMessage, field: str, name: str) -> str:
    raw = next((value for key, value in message.raw_items() if key.lower() == field), "")
    # The library takes any bytes in a header for UTF-8.
    value = message.policy.header_fetch_parse(field, decode(raw.encode("utf-8", "surrogateescape"), name))
    return " ".join(str(value).translate(_WINDOWS_1252).split())


def _as_pasted(message: EmailMessage, name: str, unread: list[EmailMessage]) -> Iterator[str]:
    """The header, and then each part."""
    fields = {key: _header(message, key.lower(), name) for key in ("From", "Date", "To", "Cc", "Subject")}
    shown = (key for key in fields if fields[key] or key in ("From", "Subject"))
    yield "\n".join(f"{key}: {fields[key]}".rstrip() for key in shown)
    for part in _contents(message, name, unread):
        if isinstance(part, str):
            yield part
        else:
            yield "Begin forwarded message:\n" + _quoted("\n\n".join(_as_pasted(part, name, unread)), 1)


def _quoted(text: str, depth: int) -> str:
    return re.sub(r"(?m)^", "> " * depth, text)


def _contents(part: EmailMessage, name: str, unread: list[EmailMessage]) -> list[str | EmailMessage]:
    """The texts and the enclosed messages, in order. A part that may hold other words joins `unread`."""
    kind = part.get_content_type()
    if kind in _ENCRYPTED:
        raise CorefError(f"{name}: this e-mail is encrypted; save a decrypted copy")
    children = cast(list[EmailMessage], part.get_payload()) if part.is_multipart() else []
    if kind in ("message/rfc822", "message/global"):
        # The standard forbids an encoding here, and the library has parsed the encoded lines.
        encoding = str(part.get("content-transfer-encoding", "")).strip().lower()
        if encoding in ("base64", "quoted-printable"):
            undo = b64decode if encoding == "base64" else quopri.decodestring
            return [_parsed(_as_sent(undo(bytes(child)), name)) for child in children]
        return list(children)
    if kind == "multipart/alternative" and children:
        return _fullest([_contents(child, name, unread) for child in children])
    if kind.startswith("multipart/") and children:
        return [item for child in children for item in _contents(child, name, unread)]
    # A multipart whose boundary is never found is left as one text.
    if kind.startswith(("text/", "multipart/")) and kind not in _NO_PROSE and not part.is_attachment():
        text = _decoded(part, name)
        if text.lstrip().startswith("-----BEGIN PGP MESSAGE"):
            raise CorefError(f"{name}: this e-mail is encrypted; save a decrypted copy")
        if "html" in kind:
            return [_quoted(words, depth) for depth, words in html_paragraphs(text)]
        return ["\n".join(line.rstrip() for line in text.split("\n")).strip("\n")]
    if part.is_attachment() or not (kind.startswith("image/") or kind.endswith(("-signature", "/css"))):
        unread.append(part)
    return []


def _fullest(versions: list[list[str | EmailMessage]]) -> list[str | EmailMessage]:
    """The first and plainest, unless it is far shorter, as a mere notice to read the HTML is."""
    sizes = [
        sum(len(re.findall(r"\w+", item)) for item in each if isinstance(item, str)) for each in versions
    ]
    return next(each for each, size in zip(versions, sizes, strict=True) if 3 * size >= 2 * max(sizes))


def _decoded(part: EmailMessage, name: str) -> str:
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    if any("Base64" in type(defect).__name__ for defect in part.defects):
        raise ValueError("its body is not valid base64")
    try:
        # Bytes beyond ASCII are hardly ever valid UTF-8 by chance, whatever the label says.
        is_utf8 = not data.isascii() and data.decode(errors="ignore").encode() == data
        text = data.decode("utf-8" if is_utf8 else part.get_content_charset("ascii"))
    except (LookupError, UnicodeDecodeError):  # The label is missing or wrong.
        text = decode(data, name)
    text = re.sub(r"\r\n?", "\n", text).translate(_WINDOWS_1252)
    if str(part.get_param("delsp")).lower() == "yes":  # RFC 3676: such a break may fall within a word.
        text = re.sub(r" \n(?:>+ ?)?", "", text)
    return text
