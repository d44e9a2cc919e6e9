"""An e-mail as a transcript: the sender speaks its body, and others speak what it quotes."""

import codecs
import email.policy
import re
from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart
from email.utils import parseaddr
from itertools import groupby

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.extraction.english.mail_wording import attributed_to, quoted_sender
from coref_logic.formats.documents.html_text import html_paragraphs
from coref_logic.formats.documents.turns import Extracted, as_transcript
from coref_logic.system.files import decode

_QUOTE_MARKS = re.compile(r"(?: {0,3}>)*+ ?")
_SPACED_END = re.compile(rb"(=|: *+(?:quoted-printable|base64))[ \t]++\n", re.IGNORECASE)
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")
_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def extract(data: bytes, name: str) -> Extracted:
    if data.startswith(_BYTE_ORDER_MARKS) or b"\0" in data[:2]:  # An editor has saved it again.
        data = decode(data, name).encode()
    # The library ends a quoted-printable body at a bare CR, and overlooks what spaces follow.
    data = _SPACED_END.sub(rb"\1\n", re.sub(rb"\r\n?", b"\n", data))
    message = email.message_from_bytes(data.lstrip(), EmailMessage, policy=email.policy.default)
    if not message.keys():
        raise ValueError("it has no headers")
    body = message.get_body(("plain", "html"))
    text = "" if body is None else _decoded(body, name)
    if message.get_content_type() in _ENCRYPTED or text.lstrip().startswith("-----BEGIN PGP MESSAGE"):
        raise CorefError(f"{name}: this e-mail is encrypted; save a decrypted copy")
    if not text.strip() and (body := message.get_body(("html",))):
        text = _decoded(body, name)
    if message.defects and (body is None or message.is_multipart()):
        warn(f"{name}: this e-mail is damaged or cut short, so some of it may be missing")
    if attachment := next((part for part in message.walk() if part.is_attachment()), None):
        title = quoted(attachment.get_filename() or attachment.get_content_type())
        warn(f"{name}: attachments such as {title} are not read; save them as files of their own")
    is_html = body is not None and body.get_content_subtype() == "html"
    paragraphs = html_paragraphs(text) if is_html else list(_plain_paragraphs(text))
    sender, subject = (_header(message, field) for field in ("from", "subject"))
    return as_transcript([(None, subject), *_with_speakers(paragraphs, _label(sender) or "(sender)")])


def _header(message: EmailMessage, field: str) -> str:
    return " ".join(str(message.get(field, "")).split())


def _decoded(part: MIMEPart, name: str) -> str:
    data = part.get_payload(decode=True)
    assert isinstance(data, bytes)
    if any("Base64" in type(defect).__name__ for defect in part.defects):
        raise ValueError("its body is not valid base64")
    try:
        text = data.decode(part.get_content_charset("ascii"))
    except (LookupError, UnicodeDecodeError):  # The header is missing or wrong.
        text = decode(data, name)
    text = re.sub(r"\r\n?", "\n", text)
    if str(part.get_param("delsp")).lower() == "yes":  # RFC 3676: such a break may fall within a word.
        text = re.sub(r" \n(?:>+ ?)?", "", text)
    return text


def _plain_paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each with the number of `>` before its lines."""
    marked = (
        (marks[0].count(">"), line[marks.end() :].rstrip())
        for line in text.split("\n")
        if (marks := _QUOTE_MARKS.match(line))
    )
    for (depth, has_words), lines in groupby(marked, key=lambda pair: (pair[0], bool(pair[1]))):
        if has_words:
            yield depth, "\n".join(words for _, words in lines)


def _with_speakers(paragraphs: list[tuple[int, str]], sender: str) -> Iterator[tuple[str, str]]:
    """A line such as "Ann wrote:" names the next depth's speaker, and a quoted header that of its own."""
    speakers = {0: sender}

    def name(depth: int, who: str) -> None:
        for deeper in [level for level in speakers if level >= depth]:
            del speakers[deeper]
        if label := _label(who):
            speakers[depth] = label

    depths = [0, *(depth for depth, _ in paragraphs), 0]
    for (depth, text), last_depth, next_depth in zip(paragraphs, depths, depths[2:], strict=False):
        header = quoted_sender(text)
        # Some programs put that line inside the quotation.
        found = header or (attributed_to(text) if next_depth > min(depth, last_depth) else None)
        speaker = speakers.get(depth) or ("(quoted)" if depth < 2 else f"(quoted {depth})")
        yield speaker, text[: found.start].rstrip() if found else text
        if found:
            name(depth if header else next_depth, found.who)
            yield speakers.get(depth, speaker), text[found.end :].lstrip()


def _label(sender: str) -> str:
    """A person's name, or else the address in the brackets that mark a label as no name."""
    name = re.sub(r"<[^<>]*+>|\[[^\[\]]*+\]|\([^()]*+\)|\S*@\S*", "", sender[:300]).strip(" \"'*\n")
    if re.fullmatch(r"[^\s,]+, [^\s,.]+( \w\.?)?", name):  # "Hill, Tom"
        name = " ".join(reversed(name.split(", ")))
    address = parseaddr(sender)[1]
    return name or (address and f"({address})")
