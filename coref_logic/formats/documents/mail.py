"""An e-mail as turns: the sender speaks its body, and others speak what it quotes or forwards."""

import codecs
import email.policy
import io
import quopri
import re
from base64 import b64decode
from collections.abc import Iterator
from email.message import EmailMessage
from email.utils import parseaddr
from itertools import groupby
from typing import BinaryIO, cast

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY
from coref_logic.formats.building import Turn
from coref_logic.formats.documents.html_text import html_paragraphs
from coref_logic.system.files import MAX_BYTES, decode, peekable

ENVELOPE = re.compile(rb"From [^\r\n]{0,200}?\d\d?:\d\d[^\r\n]{0,40}?\d{4}[^\r\n]*+\r?\n?")
"""The line above each message of a mailbox: `From ann@example.org Mon Mar  2 09:00:00 2026`."""

_Paragraph = tuple[int, str]
"""With the depth to which it is quoted."""

_FIELD = re.compile(rb"[!-9;-~]++:")
_ESCAPED_FROM = re.compile(rb">(?=>*+From )")
_QUOTE_MARKS = re.compile(r"(?>(?: {0,3}>)*) ?")
_SPACED_END = re.compile(rb"(=|: *+(?:quoted-printable|base64))[ \t]++\n", re.IGNORECASE)
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_NO_PROSE = ("text/calendar", "text/vcard", "text/x-vcard", "text/css", "text/rtf")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Mail that says ISO-8859-1 is mostly Windows-1252, which has letters in place of these controls.
_WINDOWS_1252 = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
_ATTRIBUTION = re.compile(
    r"^(?P<date>On\s(?:[^\n]|\n(?!On\s)){0,120}?"
    r"(?:\d:\d\d(?::\d\d)?(?:\s[AP]\.?M\.?)?(?:\s(?:[-+]\d{4}|[A-Z]{2,3}T|UTC))?|\d{4}|\d/\d\d)"
    r"(?![\d:/])(?!,?\s(?:at\s)?\d),?\s)?(?P<who>[^\n<>]{0,80}(?:<[^<>]{0,100}>)?)\s(?:wrote|writes):\Z",
    re.MULTILINE,
)
_QUOTED_HEADER = re.compile(
    r"^(?:[-_ ]{2,}+(?:Original Message|Forwarded message)?[-_ ]*+\n)?\*?From:\*? *+(?P<who>.+)"
    r"(?:\n\*?(?:Sent|Date|To|Cc|Reply-To|Subject|Importance|Attachments):.*){2,}",
    re.MULTILINE | re.IGNORECASE,
)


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


def extract(data: bytes, name: str) -> Iterator[Turn]:
    message = _parsed(_as_sent(data, name))
    if not message.keys():
        raise ValueError("it has no headers")
    unread: list[EmailMessage] = []
    yield Turn(None, _header(message, "subject", name))
    yield from _turns(message, name, unread, _label(_header(message, "from", name)) or "(sender)")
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


def _turns(message: EmailMessage, name: str, unread: list[EmailMessage], sender: str) -> Iterator[Turn]:
    """A picture may divide a quotation, so neighbouring parts are given their speakers together."""
    paragraphs: list[_Paragraph] = []
    for item in _contents(message, name, unread):
        if isinstance(item, tuple):
            paragraphs.append(item)
        else:
            yield from _with_speakers(paragraphs, sender)
            paragraphs = []
            writer = _label(_header(item, "from", name)) or "(forwarded)"
            yield Turn(writer, _header(item, "subject", name))
            yield from _turns(item, name, unread, writer)
    yield from _with_speakers(paragraphs, sender)


def _contents(part: EmailMessage, name: str, unread: list[EmailMessage]) -> list[_Paragraph | EmailMessage]:
    """The paragraphs and the enclosed messages, in order. A part that may hold other words joins `unread`."""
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
        return list(html_paragraphs(text) if "html" in kind else _plain_paragraphs(text))
    if part.is_attachment() or not (kind.startswith("image/") or kind.endswith(("-signature", "/css"))):
        unread.append(part)
    return []


def _fullest(versions: list[list[_Paragraph | EmailMessage]]) -> list[_Paragraph | EmailMessage]:
    """The first and plainest, unless it is far shorter, as a mere notice to read the HTML is."""
    sizes = [sum(len(item[1].split()) for item in each if isinstance(item, tuple)) for each in versions]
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


def _plain_paragraphs(text: str) -> Iterator[_Paragraph]:
    marked = (
        (marks[0].count(">"), line[marks.end() :].rstrip())
        for line in text.split("\n")
        if (marks := _QUOTE_MARKS.match(line))
    )
    for (depth, has_words), lines in groupby(marked, key=lambda pair: (pair[0], bool(pair[1]))):
        if has_words:
            yield depth, "\n".join(words for _, words in lines)


def _with_speakers(paragraphs: list[_Paragraph], sender: str) -> Iterator[Turn]:
    """A line such as "Ann wrote:" names the next depth's speaker, and a quoted header that of its own."""
    speakers = {0: sender}

    def name(depth: int, who: str) -> None:
        for deeper in [level for level in speakers if level >= depth]:
            del speakers[deeper]
        if label := _label(who):
            speakers[depth] = label

    depths = [0, *(depth for depth, _ in paragraphs), 0]
    for (depth, text), last_depth, next_depth in zip(paragraphs, depths, depths[2:], strict=False):
        header = _QUOTED_HEADER.search(text)
        # Some programs put that line inside the quotation.
        found = header or (_attribution(text) if next_depth > min(depth, last_depth) else None)
        speaker = speakers.get(depth) or ("(quoted)" if depth < 2 else f"(quoted {depth})")
        yield Turn(speaker, text[: found.start()].rstrip() if found else text)
        if found:
            name(depth if header else next_depth, found["who"])
            yield Turn(speakers.get(depth, speaker), text[found.end() :].lstrip())


def _attribution(paragraph: str) -> re.Match[str] | None:
    """Its end, if that reads like "On 3 May 2021, Ann Lee wrote:" and not like "Look at what she wrote:"."""
    found = _ATTRIBUTION.search(paragraph, max(0, len(paragraph) - 400))
    if not found or found["date"] or "@" in found["who"]:
        return found
    words = found["who"].split()
    is_sentence = len(words) > 1 and sum(word.islower() for word in words) >= len(words) / 2
    return None if is_sentence or not words or words[-1].lower() in PRONOUN_FAMILY else found


def _label(sender: str) -> str:
    """A person's name, or else the address in the brackets that mark a label as no name."""
    name = re.sub(r"<[^<>]*+>|\[[^\[\]]*+\]|\([^()]*+\)|\S*@\S*", "", sender[:300]).strip(" \"'*\n")
    if re.fullmatch(r"[^\s,]+, [^\s,.]+( \w\.?)?", name):  # "Hill, Tom"
        name = " ".join(reversed(name.split(", ")))
    address = parseaddr(sender)[1]
    return name or (address and f"({address})")
