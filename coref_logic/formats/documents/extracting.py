"""Makes a document of a file whose text must be extracted, or says why that cannot be done."""

import re
from collections.abc import Callable
from importlib.util import find_spec
from typing import BinaryIO, NamedTuple

from coref_logic.document import Document, Source
from coref_logic.errors import CorefError, how_to_install
from coref_logic.formats.building import default_id
from coref_logic.formats.documents import archives, mail, pdf, subtitles
from coref_logic.formats.documents.turns import Extracted
from coref_logic.system.files import MAX_BYTES, MAX_CHARACTERS, too_long


class _Kind(NamedTuple):
    title: str
    library: str
    extract: Callable[[bytes, str], Extracted]
    signature: bytes


KINDS = {
    "pdf": _Kind("a PDF", "pypdf", pdf.extract, rb"\s*%PDF-\d"),
    "epub": _Kind("an EPUB book", "fast_ebook", archives.extract_epub, rb"PK\x03\x04.*application/epub"),
    "docx": _Kind("a Word file", "mammoth", archives.extract_word, rb"PK\x03\x04.*word/(_rels/)?document"),
    "vtt": _Kind("a WebVTT file", "webvtt", subtitles.extract_vtt, rb"(\xef\xbb\xbf)?WEBVTT\b.*-->"),
    "srt": _Kind(
        "an SRT file", "webvtt", subtitles.extract_srt, rb"(\xef\xbb\xbf)?\s*+\d++\s++[\d:,.]++ *-->"
    ),
    "eml": _Kind(
        "an e-mail",
        "email",
        mail.extract,
        rb"(?i)([\w-]++:[^\n]*+\n([ \t][^\n]*+\n)*+)+(mime-version|message-id|content-transfer-encoding):",
    ),
}


def by_signature(start: bytes) -> str | None:
    return next((name for name, kind in KINDS.items() if re.match(kind.signature, start, re.DOTALL)), None)


def read(stream: BinaryIO, name: str, format: str) -> Document:
    kind = KINDS[format]
    if find_spec(kind.library) is None:
        raise CorefError(f"{name}: reading {kind.title} needs more libraries; {how_to_install('documents')}")
    data = stream.read(MAX_BYTES + 1)
    if not data:
        raise CorefError(f"{name}: this file is empty; save it again")
    if len(data) > MAX_BYTES:
        raise CorefError(f"{name}: larger than {MAX_BYTES:,} bytes; split it up")
    try:
        text, markup = kind.extract(data, name)
    except CorefError:
        raise
    except Exception as error:  # A damaged file fails wherever the library first meets the damage.
        cause = "".join(filter(str.isprintable, str(error)[:100])) or type(error).__name__
        raise CorefError(f"{name}: damaged, or not {kind.title} ({cause}); save it again") from error
    if not text.strip():
        advice = "; if it is scanned, run OCR on it first" if format in ("pdf", "docx", "epub") else ""
        raise CorefError(f"{name}: this is {kind.title} with no text{advice}")
    if len(text) > MAX_CHARACTERS:
        raise too_long(name)
    return Document(default_id(name), text, markup=markup, source=Source(name, format=format))
