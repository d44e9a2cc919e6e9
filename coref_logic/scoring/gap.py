"""GAP's scoring (Webster et al. 2018): whether each of two names is in a pronoun's entity."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from coref_logic.document import Document, Mention, Span
from coref_logic.errors import CorefError
from coref_logic.extraction.english.head_words import head_of
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.scoring.metrics import Counts

_MASCULINE = ("he", "him", "his")
_FEMININE = ("she", "her", "hers")


@dataclass(frozen=True, slots=True)
class GapScores:
    """`sum(scores, GapScores())` totals a corpus."""

    masculine: Counts = field(default_factory=Counts)
    feminine: Counts = field(default_factory=Counts)

    def __add__(self, other: "GapScores") -> "GapScores":
        return GapScores(self.masculine + other.masculine, self.feminine + other.feminine)

    @property
    def overall(self) -> Counts:
        return self.masculine + self.feminine

    @property
    def bias(self) -> float | None:
        """Feminine over masculine F1, where both are above zero."""
        return self.feminine.f1 / self.masculine.f1 if self.feminine.f1 and self.masculine.f1 else None


def score_gap(resolved: Document, pronoun: Span, names: Iterable[tuple[Span, bool]]) -> GapScores:
    """Scores one passage. `names` gives A and B, each with whether the pronoun truly refers to it."""
    counts = Counts()
    for name, true in names:
        given = is_linked(resolved, pronoun, name)
        counts += Counts(int(true and given), int(true), int(true and given), int(given))
    word = resolved.text[slice(*pronoun)]
    if word.lower() not in _MASCULINE + _FEMININE:
        raise CorefError(f"{resolved.place} has `{word}` for its pronoun; check the pronoun's offset")
    return GapScores(masculine=counts) if word.lower() in _MASCULINE else GapScores(feminine=counts)


def is_linked(resolved: Document, pronoun: Span, name: Span) -> bool:
    """Whether a mention in the pronoun's entity stands for the name."""
    return any(
        _stands_for(mention, name, resolved.text)
        for entity in resolved.chains
        if any(mention.span == pronoun for mention in entity.mentions)
        for mention in entity.mentions
    )


def _stands_for(mention: Mention, name: Span, text: str) -> bool:
    """Its head is in the name, or is another word of that name: "[Kathleen] Nott", not "[Ann]'s son"."""
    head = head_of(mention)
    if head[0] < name[1] and name[0] < head[1]:
        return True
    if name[0] < mention.start or name[1] > mention.end:
        return False
    rest = text[name[1] : head[1]] if name[1] <= head[0] else text[head[0] : name[0]]
    return all(_is_part_of_name(word) for word in rest.replace("-", " ").split())


def _is_part_of_name(word: str) -> bool:
    is_whole = word[0].isupper() and not word.endswith(("'s", "’s", "'", "’", ","))
    return is_whole or word in word_class("name_particles")
