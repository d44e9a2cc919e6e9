"""Takes the lines of a PDF's pages, with their places, from pypdf."""

import io
import logging
import math
import re
import statistics
import sys
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import TYPE_CHECKING, Any

from coref_logic.errors import CorefError, warn
from coref_logic.extraction.english.clean_text import unwrapped
from coref_logic.formats.documents.margins import without_line_numbers, without_running_lines
from coref_logic.formats.documents.page_layout import Line, paragraphs
from coref_logic.system.files import MAX_CHARACTERS, too_long
from coref_logic.text.markup import RAISED

if TYPE_CHECKING:
    from pypdf import PageObject

_STRUCTURE = ("pypdf._reader", "pypdf._doc_common", "pypdf._page", "pypdf.generic")
# Many programs write these flaws into sound files.
_HARMLESS = re.compile(
    "Ignoring wrong pointing|Superfluous whitespace|Duplicate %+EOF|Multiple definitions|not zero-indexed"
    "|FloatObject|Illegal character in NameObject"
)
_SHOWS_TEXT = re.compile(rb"[^\s(\\]{3}\)\s*+Tj|[^\s(\\]{3}\)\s*+\]\s*+TJ")
_NO_LETTER = re.compile("[\0-\x1f\ufffd]")


def extract(data: bytes, name: str) -> list[str]:
    from pypdf import PdfReader, errors

    pages, size, damaged = [], 0, []
    try:
        with _complaints() as complaints:
            reader = PdfReader(io.BytesIO(data))
            for number, page in enumerate(reader.pages, 1):
                pages.append(_with_typed_text(_lines(page), page))
                if any(complaint.name == "pypdf.filters" for complaint in complaints):
                    raise ValueError(f"page {number} cannot be unpacked")
                if (size := size + sum(len(line.text) for line in pages[-1])) > MAX_CHARACTERS:
                    raise too_long(name)
                damaged.append(any(map(_may_lose_text, complaints)) or _is_garbled(page, pages[-1]))
                complaints.clear()
    except errors.FileNotDecryptedError:
        raise CorefError(f"{name}: this PDF is encrypted; give a copy with no password") from None
    except errors.LimitReachedError as error:
        raise CorefError(f"{name}: unpacks past the limit ({str(error).rstrip('.')}); split it up") from None
    if any(damaged) or len(pages) != reader.root_object["/Pages"].get("/Count", len(pages)):  # type: ignore[attr-defined]
        warn(f"{name}: this PDF is damaged, and some of its text may be missing; save it again")
    for number, lines in enumerate(pages, 1):
        text = "".join(line.text for line in lines)
        if len(_NO_LETTER.findall(text)) > len(text) / 20:
            warn(f"{name}: a font on page {number} does not say what its letters are; run OCR on the file")
            break
    pages = without_running_lines(without_line_numbers(pages))
    scanned = [
        number for number, lines in enumerate(pages, 1) if not lines and reader.pages[number - 1].images
    ]
    if scanned and any(pages):
        warn(
            f"{name}: page {scanned[0]} is only a picture ({len(scanned)} of {len(pages)} pages are); "
            "if it is scanned, run OCR on the file first"
        )
    text = unwrapped("\n\n".join(filter(None, paragraphs(pages))))
    return text.strip().split("\n\n")


def _may_lose_text(complaint: logging.LogRecord) -> bool:
    return complaint.name.startswith(_STRUCTURE) and not _HARMLESS.search(complaint.getMessage())


def _is_garbled(page: "PageObject", lines: list[Line]) -> bool:
    """What pypdf does not report: words that it drew nothing from, and a wrong checksum."""
    from pypdf.filters import ASCII85Decode
    from pypdf.generic import StreamObject

    if "/Contents" not in page:  # A blank page has no use for fonts.
        return "/Resources" in page and "/Font" in page["/Resources"]  # type: ignore[operator]
    contents = page["/Contents"]
    for stream in (each.get_object() for each in (contents if isinstance(contents, list) else [contents])):
        if not isinstance(stream, StreamObject):
            return True
        data, packed, filters = stream.get_data(), StreamObject.get_data(stream), str(stream.get("/Filter"))
        packed = ASCII85Decode.decode(packed) if "ASCII85" in filters else packed
        has_checksum = data and "Flate" in filters and "Hex" not in filters and "/DecodeParms" not in stream
        if has_checksum and zlib.adler32(data).to_bytes(4) not in packed[-20:]:
            return True
        if not lines and _SHOWS_TEXT.search(data):
            return True
    return False


def _with_typed_text(lines: list[Line], page: "PageObject") -> list[Line]:
    """What was typed into a form's fields or onto the page is no part of its contents."""
    size = statistics.mode([line.size for line in lines] or [10])
    for reference in page.annotations or ():
        note = reference.get_object()
        if isinstance(note, dict) and note.get("/Subtype") in ("/Widget", "/FreeText") and "/Rect" in note:
            typed = note.get_inherited("/V" if note["/Subtype"] == "/Widget" else "/Contents")  # type: ignore[attr-defined]
            # A box that is ticked has a name for its value, such as `/Yes`.
            if isinstance(typed, str) and typed.strip() and not typed.startswith("/"):
                left, bottom, _, top = (float(edge.get_object()) for edge in note["/Rect"])
                at = max((n + 1 for n, line in enumerate(lines) if line.y >= min(bottom, top)), default=0)
                lines.insert(at, Line(" ".join(typed.split()), left, max(bottom, top) - size, size))
    return lines


@contextmanager
def _complaints() -> Iterator[list[logging.LogRecord]]:
    """pypdf only logs what it cannot read, and goes on with what it has."""
    handler, logger = BufferingHandler(sys.maxsize), logging.getLogger("pypdf")
    handler.setLevel(logging.WARNING)
    logger.addHandler(handler)
    try:
        yield handler.buffer
    finally:
        logger.removeHandler(handler)


def _lines(page: "PageObject") -> list[Line]:
    """In the order in which they are drawn, which is nearly always that of reading."""
    from pypdf import mult

    rows: list[list[Line]] = [[]]

    def visit(text: str, page_matrix: Any, text_matrix: Any, _: Any, font_size: float) -> None:
        a, b, c, d, e, f = mult(text_matrix, page_matrix)
        scale = math.hypot(a, b) or 1
        # Along and across the line, so that a page turned on its side reads as any other.
        x, y, size = (a * e + b * f) / scale, (a * f - b * e) / scale, abs(font_size) * math.hypot(c, d)
        for index, piece in enumerate(text.split("\n")):
            if index:
                rows.append([])
            rows[-1].append(Line(piece, x, y - 1.2 * size * index, size))

    page.extract_text(visitor_text=visit)
    return [_joined(pieces) for pieces in rows if any(piece.text.strip() for piece in pieces)]


def _joined(pieces: list[Line]) -> Line:
    """Most of a line's letters give its height and size; a footnote's mark does not."""
    inked = [piece for piece in pieces if piece.text.strip()]
    letters: Counter[tuple[float, float]] = Counter()
    for piece in inked:
        letters[round(piece.y, 1), round(piece.size, 1)] += len(piece.text)
    y, size = letters.most_common(1)[0][0]
    words = "".join(
        p.text.translate(RAISED) if p.y > y + size / 5 and p.size < size else p.text for p in pieces
    )
    second_x = inked[1].x if len(inked) > 1 and len(inked[0].text.split()) == 1 else 0
    return Line(" ".join(words.split()), inked[0].x, y, size, second_x)
