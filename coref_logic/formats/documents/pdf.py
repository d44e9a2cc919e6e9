"""Takes the lines of a PDF's pages, with their places, from pypdf."""

import io
import logging
import math
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from typing import TYPE_CHECKING, Any

from coref_logic.errors import CorefError, warn
from coref_logic.extraction.english.clean_text import unwrapped
from coref_logic.formats.documents.page_layout import Line, paragraphs, without_running_lines
from coref_logic.formats.documents.turns import Extracted, as_prose
from coref_logic.system.files import MAX_CHARACTERS, too_long
from coref_logic.text.markup import RAISED

if TYPE_CHECKING:
    from pypdf import PageObject

_STRUCTURE = ("pypdf._reader", "pypdf._doc_common", "pypdf.generic")


def extract(data: bytes, name: str) -> Extracted:
    from pypdf import PdfReader, errors

    pages, size, mended = [], 0, False
    try:
        with _complaints() as complaints:
            reader = PdfReader(io.BytesIO(data))
            for number, page in enumerate(reader.pages, 1):
                pages.append(_lines(page))
                if any(complaint.name == "pypdf.filters" for complaint in complaints):
                    raise ValueError(f"page {number} cannot be unpacked")
                if (size := size + sum(len(line.text) for line in pages[-1])) > MAX_CHARACTERS:
                    raise too_long(name)
                mended |= any(complaint.name.startswith(_STRUCTURE) for complaint in complaints)
                complaints.clear()
    except errors.FileNotDecryptedError:
        raise CorefError(f"{name}: this PDF is encrypted; give a copy with no password") from None
    except errors.LimitReachedError as error:
        raise CorefError(f"{name}: unpacks past the limit ({str(error).rstrip('.')}); split it up") from None
    # Most flaws are harmless, but not where a page is blank or missing.
    if mended and (not all(pages) or len(pages) != reader.root_object["/Pages"].get("/Count")):  # type: ignore[attr-defined]
        warn(f"{name}: this PDF is damaged, and some of its text may be missing; save it again")
    pages = without_running_lines(pages)
    scanned = [
        number for number, lines in enumerate(pages, 1) if not lines and reader.pages[number - 1].images
    ]
    if scanned and any(pages):
        warn(
            f"{name}: page {scanned[0]} is only a picture ({len(scanned)} of {len(pages)} pages are); "
            "if it is scanned, run OCR on the file first"
        )
    return Extracted(unwrapped(as_prose(paragraphs(pages)).text))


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
    return Line(" ".join(words.split()), inked[0].x, y, size)
