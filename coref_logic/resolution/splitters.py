"""Finds the chunks of another splitter in the text that they were cut from."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from numbers import Integral

from coref_logic.document import Span
from coref_logic.errors import CorefError, quoted
from coref_logic.text.view import View

_SPACE = re.compile(r"[\s\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]+")
"""Splitters trim, join and drop white space and invisible characters as they please."""
_HEADING = re.compile(r"(?<![^\r\n\ufeff])[ \t]*#{1,6}(?:[ \t][^\r\n]*|(?![^\r\n]))")
_TAG = re.compile(r"<[/!]?[a-zA-Z][^<>]*>")


def locate(text: str, boundaries: Iterable[Span | str]) -> list[Span]:
    """The spans of chunks that are given so, or as their texts in order. They may overlap."""
    if isinstance(boundaries, str):
        raise CorefError("`boundaries` is one string; give a list of the chunks' texts or of their spans")
    views: list[View] = []
    spans: list[Span] = []
    for number, given in enumerate(boundaries, 1):
        match getattr(given, "page_content", given):  # LangChain's `Document`
            case str(piece):
                views = views or _views(text)
                if (span := _find(text, views, piece, spans[-1] if spans else (0, 0))) is None:
                    raise CorefError(
                        f"chunk {number}, {quoted(piece)}, is not in the text after the chunk before it; "
                        "give the chunks in order and with their words unchanged, or give their spans"
                    )
                spans.append(span)
            case (Integral() as start, Integral() as end) if 0 <= int(start) <= int(end) <= len(text):
                spans.append((int(start), int(end)))
            case _:
                raise CorefError(
                    f"chunk {number}, {quoted(given)}, is no span of the text, which has {len(text):,} "
                    "characters; give (start, end) or the chunk's text"
                )
    return spans


def _views(text: str) -> list[View]:
    """The text's visible characters: without Markdown's headings, all of them, and without HTML's tags."""
    whole = View.of(text)
    views = {view.text: view for view in (whole.sub(_HEADING, ""), whole, whole.sub(_TAG, ""))}
    return [view.sub(_SPACE, "") for view in views.values()]


def _find(text: str, views: Sequence[View], piece: str, previous: Span) -> Span | None:
    """A chunk follows the one before it at once, or overlaps it as little as it can, or comes later."""
    if not (wanted := _SPACE.sub("", piece)):
        return previous[1], previous[1] + len(piece) * text.startswith(piece, previous[1])
    size = len(wanted)
    places = [(view, *(bisect_left(view.starts, edge) for edge in previous)) for view in views]
    for search in (
        lambda within, _, end: within.find(wanted, end, end + size),
        lambda within, start, end: within.rfind(wanted, max(start + 1, end - size + 1), end + size - 1),
        lambda within, _, end: within.find(wanted, end),
        lambda within, start, _: within.find(wanted, start),
    ):
        for view, start, end in places:
            if (at := search(view.text, start, end)) >= 0:
                first, last = view.original(at, at + size)
                exact = first - (len(piece) - len(piece.lstrip()))
                return (exact, exact + len(piece)) if text.startswith(piece, max(exact, 0)) else (first, last)
    return None
