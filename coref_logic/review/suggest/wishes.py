"""What each correction asks of a text, and whether a result gives that without it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.resolution.unmatched import named_spans
from coref_logic.ruleset.corrections import SETTLING, Correction
from coref_logic.ruleset.sources import Source, read_rule_file
from coref_logic.ruleset.tables import is_table

_ABOUT_LINKS = (*SETTLING, "same", "different")


def without_links_corrected(given: str | Source) -> Source | str:
    """A rule file with blanks in place of its corrections of links, so that each rule keeps its line."""
    file = read_rule_file(given)
    if is_table(file.path):
        return given
    text = file.text
    for rule, extent in zip(file.rules, file.extents, strict=True):
        if rule.head.name in _ABOUT_LINKS and all(isinstance(term, str) for term in rule.head.arguments):
            blank = "".join(c if c in "\r\n" else " " for c in text[extent.code_start : extent.code_end])
            text = text[: extent.code_start] + blank + text[extent.code_end :]
    return given if text == file.text else Source(file.path, text)


@dataclass(frozen=True)
class Outcome:
    """One ruleset's result for a text. A phrase goes by the number of its usual span."""

    document: Document
    analysis: Analysis

    @classmethod
    def of(cls, example: Example, resolver: ResolverCore) -> "Outcome":
        analysis = resolver.analyse(example.given, example.parse, cached=False)
        return cls(resolver.resolve(example.given, analysis), analysis)

    @cached_property
    def chains(self) -> dict[int, list[int]]:
        """For each mention, those of its entity in their order."""
        found: dict[int, list[int]] = {}
        for entity in self.document.entities or ():
            chain = [self._numbers[mention.span] for mention in entity.mentions]
            found |= dict.fromkeys(chain, chain)
        return found

    @cached_property
    def antecedents(self) -> dict[int, int]:
        links = (mention for _, mention in self.document.mentions)
        return {self._numbers[m.span]: self._numbers[m.antecedent] for m in links if m.antecedent}

    def joins(self, one: int, other: int) -> bool:
        return one in self.chains and self.chains[one] is self.chains.get(other)

    @cached_property
    def _numbers(self) -> dict[tuple[int, int], int]:
        return {self.analysis.span(number): usual for number, usual in enumerate(self.analysis.usual, 1)}


@dataclass(frozen=True, slots=True, eq=False)
class Wish:
    """A correction, as it bears on the text of that number."""

    correction: Correction
    text: int
    subjects: frozenset[int]
    others: frozenset[int]

    def is_met(self, outcome: Outcome) -> bool:
        def entities(mentions: frozenset[int]) -> set[int]:
            return {outcome.chains.get(m, [m])[0] for m in mentions}

        match self.correction.kind:
            case "refers_to":
                return entities(self.subjects) <= entities(self.others)
            case "same":
                return len(entities(self.subjects | self.others)) == 1
            case "different":
                return entities(self.subjects).isdisjoint(entities(self.others))
            case "is_new":
                return entities(self.subjects) == self.subjects
        return all(len(outcome.chains.get(m, ())) < 2 for m in self.subjects)


def wishes_in(text: int, corrected: Outcome, corrections: Sequence[Correction]) -> Iterator[Wish]:
    for correction in corrections:
        if correction.kind in _ABOUT_LINKS and correction.applies_to(corrected.document.id):
            subjects, *others = named_spans(correction, corrected.analysis)
            if subjects and all(others):
                yield Wish(correction, text, frozenset(subjects), frozenset().union(*others))
