"""For each link on a page, the sentences that `explain` leads with, packed to keep a novel's page small."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from coref_logic.core import ResolverCore
from coref_logic.document import Span
from coref_logic.extraction.analysis import Analysis
from coref_logic.review.explain.contrasts import Contrasts

_ANTECEDENT, _MENTION, _RIVAL = "\ue000", "\ue001", "\ue002"
"""Where the page puts their words."""
_RIVAL_LENGTH = 60
_NUMBER = re.compile(r"(?<=[ (+-])([1-9]\d{0,8})\b")


@dataclass(frozen=True)
class LinkSentences:
    """A sentence is a list in which places in `pieces` alternate with the numbers that stand between them."""

    pieces: list[str]
    rows: Mapping[Span, tuple[str, list[int], list[int]]]
    """By mention: the runner-up's words, why it lost, and the votes on whether the mention refers back."""
    common: Mapping[Span, frozenset[str]]
    """The names of those votes."""


def link_sentences(resolver: ResolverCore, analysis: Analysis, text: str) -> LinkSentences:
    contrasts = _contrasts(resolver)
    pieces: dict[str, int] = {}

    def packed(sentence: str) -> list[int]:
        parts = _NUMBER.split(sentence)
        return [int(part) if n % 2 else pieces.setdefault(part, len(pieces)) for n, part in enumerate(parts)]

    rows, common = {}, {}
    for field in contrasts.linked(resolver.facts(analysis)):
        assert field.antecedent
        span = analysis.span(field.mention)
        slots = {field.antecedent.antecedent: _ANTECEDENT, field.mention: _MENTION}
        words = ""
        if rival := field.rival if field.chosen is field.antecedent else field.chosen:
            slots[rival.antecedent] = _RIVAL
            words = " ".join(text[slice(*analysis.span(rival.antecedent))][:_RIVAL_LENGTH].split())
        by_votes = field.common and not field.antecedent.links
        back = packed(contrasts.refers_back(field, slots.__getitem__)) if by_votes else []
        rows[span] = words, packed(contrasts.why(field, slots.__getitem__)), back
        common[span] = frozenset(name for name, _ in field.common)
    return LinkSentences(list(pieces), rows, common)


@lru_cache(maxsize=1)
def _contrasts(resolver: ResolverCore) -> Contrasts:
    return Contrasts(resolver.ruleset)
