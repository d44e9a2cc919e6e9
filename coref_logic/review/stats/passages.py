"""A few right and wrong firings of a rule, in their context."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from coref_logic.document import Document, Span
from coref_logic.review.stats.firings import Firings

SHOWN = 3
_CONTEXT = 50
_LONGEST = 160
"""Characters in one piece of a passage; a longer one loses its middle."""
_ANNOTATED = {
    "pair": ("not one entity", "one entity"),
    "mention": ("refers to nothing earlier", "refers back"),
    "span": ("no mention", "a mention"),
}


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    antecedent: bool = False
    mention: bool = False


@dataclass(frozen=True, slots=True)
class Passage:
    document: str
    pieces: tuple[Piece, ...]
    annotated: str
    """What the annotation says of it."""
    decisive: bool
    """Whether the choice here would be another without the rule."""

    def marked(self, antecedent: Sequence[str] = "[]", escape: Callable[[str], str] = str) -> str:
        """As one line, with the antecedent in square brackets and the mention in curly ones."""
        parts = []
        for before, piece in pairwise((Piece(""), *self.pieces, Piece(""))):
            parts += [
                "}" * (before.mention > piece.mention),
                antecedent[1] * (before.antecedent > piece.antecedent),
                antecedent[0] * (before.antecedent < piece.antecedent),
                "{" * (before.mention < piece.mention),
                escape(piece.text),
            ]
        return "".join(parts)


def sample(
    found: Firings, right: bool, document: Document, span: Callable[[int], Span], random: np.random.Generator
) -> list[tuple[float, Passage]]:
    """Passages with a rank. The lowest ranks of a corpus are a random sample, decisive firings first."""
    among = np.flatnonzero(found.right == right)
    ranks = random.random(len(among)) - found.decisive[among]
    ranked = []
    for best in np.argsort(ranks)[:SHOWN]:
        at = among[best]
        antecedent = span(found.antecedents[at]) if found.antecedents[at] else None
        mention = span(found.mentions[at])
        pieces = _pieces(document.text, antecedent, mention)
        annotated = _ANNOTATED[found.unit][int(found.annotated[at])]
        ranked.append((ranks[best], Passage(document.id, pieces, annotated, bool(found.decisive[at]))))
    return ranked


def _pieces(text: str, antecedent: Span | None, mention: Span) -> tuple[Piece, ...]:
    edges = sorted({*(antecedent or ()), *mention})
    low, high = max(edges[0] - _CONTEXT, 0), edges[-1] + _CONTEXT
    before, after = _tidy(text[low : edges[0]]), _tidy(text[edges[-1] : high])
    inner = (
        Piece(
            _shortened(text, start, end),
            antecedent is not None and antecedent[0] <= start < antecedent[1],
            mention[0] <= start < mention[1],
        )
        for start, end in pairwise(edges)
    )
    return (
        Piece(f"…{before.partition(' ')[2]}" if low else before.lstrip()),
        *inner,
        Piece(f"{after.rpartition(' ')[0]}…" if high < len(text) else after.rstrip()),
    )


def _shortened(text: str, start: int, end: int) -> str:
    if end - start <= _LONGEST:
        return _tidy(text[start:end])
    head, tail = _tidy(text[start : start + _CONTEXT]), _tidy(text[end - _CONTEXT : end])
    return f"{head.rpartition(' ')[0]} … {tail.partition(' ')[2]}"


def _tidy(text: str) -> str:
    return re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", text)
