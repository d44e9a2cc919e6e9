"""Makes a document of a file whose text must be extracted, or says why that cannot be done."""

import re
from collections.abc import Callable, Iterable
from importlib.util import find_spec
from typing import BinaryIO, NamedTuple

from coref_logic.document import Document, Source
from coref_logic.errors import CorefError, how_to_install
from coref_logic.formats.building import Results, attempt
from coref_logic.formats.documents import archives, mail, pdf, subtitles, word
from coref_logic.system.files import MAX_BYTES, MAX_CHARACTERS, too_long
from coref_logic.text.turns import TURN_LABEL


class _Kind(NamedTuple):
    title: str
    extract: Callable[[bytes, str], Iterable[str]]
    """Gives the paragraphs."""
    signature: bytes
    library: str | None = None
    """One that only the extra `documents` installs."""


_BOM = rb"(\xef\xbb\xbf)?"
_HEADER = rb"[\w-]++:[^\n]*+\n(?>([ \t][^\n]*+\n)*)"
KINDS = {
    "pdf": _Kind("a PDF", pdf.extract, rb"\s*%PDF-\d", "pypdf"),
    "epub": _Kind("an EPUB book", archives.extract_epub, rb"PK\x03\x04.*application/epub"),
    "docx": _Kind("a Word file", word.extract, rb"PK\x03\x04.*word/(_rels/)?document"),
    "vtt": _Kind("a WebVTT file", subtitles.extract_vtt, _BOM + rb"WEBVTT\b.*-->", "webvtt"),
    "srt": _Kind("an SRT file", subtitles.extract_srt, _BOM + rb"\s*+\d++\s++[\d:,.]++ *-->", "webvtt"),
    "eml": _Kind(
        "an e-mail", mail.extract, rb"(?i)(%b)+(mime-version|message-id|content-transfer-encoding):" % _HEADER
    ),
    "mbox": _Kind("an e-mail", mail.extract, _BOM + rb"\s*+" + mail.ENVELOPE.pattern + _HEADER),
}


def by_signature(start: bytes) -> str | None:
    return next((name for name, kind in KINDS.items() if re.match(kind.signature, start, re.DOTALL)), None)


def read(stream: BinaryIO, name: str, format: str) -> Results:
    kind = KINDS[format]
    if kind.library and find_spec(kind.library) is None:
        raise CorefError(f"{name}: reading {kind.title} needs more libraries; {how_to_install('documents')}")
    if format == "mbox":
        for line, message in mail.messages_of(stream, name):
            yield attempt(_document, message, f"{name}:{line}", Source(name, line, format))
    else:
        yield _document(stream.read(MAX_BYTES + 1), name, Source(name, format=format))


def _document(data: bytes, place: str, source: Source) -> Document:
    kind = KINDS[source.format]
    if not data:
        raise CorefError(f"{place}: this file is empty; save it again")
    if len(data) > MAX_BYTES:
        raise CorefError(f"{place}: larger than {MAX_BYTES:,} bytes; split it up")
    try:
        text = "\n\n".join(filter(str.strip, kind.extract(data, place))) + "\n"
    except CorefError:
        raise
    except Exception as error:  # A damaged file fails wherever the library first meets the damage.
        cause = "".join(filter(str.isprintable, str(error)[:100])) or type(error).__name__
        raise CorefError(f"{place}: damaged, or not {kind.title} ({cause}); save it again") from error
    if not text.strip():
        advice = "; if it is scanned, run OCR on it first" if source.format in ("pdf", "docx", "epub") else ""
        raise CorefError(f"{place}: this is {kind.title} with no text{advice}")
    if len(text) > MAX_CHARACTERS:
        raise too_long(place)
    has_voices = source.format in ("vtt", "srt") and TURN_LABEL.match(text)
    return Document("", text, markup="transcript" if has_voices else None, source=source)
