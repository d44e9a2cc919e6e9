"""Reports, once each, the corrections whose words a run never finds as mentions."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from coref_logic.errors import warn
from coref_logic.extraction.analysis import Analysis, Quoted
from coref_logic.extraction.spans.quoted_words import marked_parts
from coref_logic.ruleset.asp.printing import format_string
from coref_logic.ruleset.corrections import Correction
from coref_logic.ruleset.findings import nearest


class Match(IntEnum):
    NOTHING = 0
    WORDS = 1
    MENTION = 2


class Sighting(NamedTuple):
    match: Match
    document: str
    within: str = ""
    """The phrase that holds words which are no mention by themselves."""
    lines: int = 0
    """How many quotations start with the words."""
    nearest: str = ""
    """The name that is spelt most like words that are not in the text."""

    @property
    def rank(self) -> tuple[Match, bool]:
        return self.match, bool(self.nearest)


Sightings = Mapping[tuple[int, int], Sighting]
"""The best match so far, by the numbers of a correction and of its phrase."""
_ALIKE = 0.75
_PASSED_OVER = -1
"""In place of a phrase's number, for a document that the correction is not about."""


class Unmatched:
    """A correction for every document need not match each of them, so it is judged when the run ends."""

    def __init__(self, corrections: Iterable[Correction]) -> None:
        self._corrections = tuple(corrections)
        self._reported: set[int] = set()
        self.sightings: dict[tuple[int, int], Sighting] = {}

    def record(self, analysis: Analysis) -> None:
        """Warns at once of a correction that is about this very document, by its id or by its passage."""
        id = analysis.document_id
        for number, correction in enumerate(self._corrections):
            if not correction.applies_to(id):
                self.merge({(number, _PASSED_OVER): Sighting(Match.NOTHING, id)})
                continue
            seen = [_sighting(analysis, words) for words in quoted_words(correction)]
            self.merge({(number, part): sighting for part, sighting in enumerate(seen)})
            if correction.document or (correction.passage and seen[0].match):
                self._judge(number, seen, f"in `{id}`")

    def merge(self, sightings: Sightings) -> None:
        """Take in what a copy saw in another process."""
        for key, seen in sightings.items():
            if key not in self.sightings or seen.rank > self.sightings[key].rank:
                self.sightings[key] = seen

    def report(self) -> None:
        """To be called at the end of a run."""
        elsewhere = []
        for number, correction in enumerate(self._corrections):
            if (number, 0) not in self.sightings:
                elsewhere += [number] * (
                    (number, _PASSED_OVER) in self.sightings and number not in self._reported
                )
            elif correction.document is None:
                seen = [self.sightings[number, part] for part in range(len(quoted_words(correction)))]
                if not (correction.passage and seen[0].match):
                    self._judge(number, seen, "in any document of this run")
        if elsewhere:
            self._reported.update(elsewhere)
            first = self._corrections[elsewhere[0]]
            id = self.sightings[elsewhere[0], _PASSED_OVER].document
            more = f" (and {len(elsewhere) - 1} more for other documents)" if elsewhere[1:] else ""
            warn(
                f"{first.place}: this correction{more} did nothing, since no document of this run has "
                f"the id `{first.document}`; the first has `{id}`"
            )

    def _judge(self, number: int, seen: list[Sighting], where: str) -> None:
        correction = self._corrections[number]
        for words, sighting in zip(quoted_words(correction), seen, strict=True):
            if correction.kind == "cast_alias" and (sighting.match or self._is_only_a_label(correction)):
                continue
            if number not in self._reported and (fault := _fault(words, sighting, where)):
                self._reported.add(number)
                warn(f"{correction.place}: {fault}")

    def _is_only_a_label(self, correction: Correction) -> bool:
        """A character's name need not be in the text, if one of its aliases is."""
        phrase, name, _ = correction.term.arguments
        return str(phrase).casefold() == str(name).casefold() and any(
            other.place == correction.place and self.sightings[number, 0].match
            for number, other in enumerate(self._corrections)
            if (number, 0) in self.sightings
        )


def quoted_words(correction: Correction) -> list[Quoted]:
    """What to look for in the text: first the phrase in the passage, if there is one."""
    group = [Quoted(phrase, makes_mention=correction.kind == "is_mention") for phrase in correction.phrases]
    if correction.phrase_in_passage:
        group.insert(0, Quoted(correction.phrase_in_passage, correction.passage))
    if correction.opening:
        group.insert(0, Quoted(correction.opening, opens_quotation=True))
    return group


def all_quoted_words(corrections: Iterable[Correction], document: str) -> list[Quoted]:
    return [words for each in corrections if each.applies_to(document) for words in quoted_words(each)]


def named_spans(correction: Correction, analysis: Analysis) -> list[set[int]]:
    """The usual spans of each phrase of a correction."""
    phrases = [words for words in quoted_words(correction) if not words.opens_quotation]
    return [{analysis.usual[n - 1] for n in analysis.matches[words]} for words in phrases]


def fault_in(correction: Correction, analysis: Analysis) -> str | None:
    """Why a correction does not do what it says in one document."""
    faults = (_fault(words, _sighting(analysis, words), "here") for words in quoted_words(correction))
    return next(filter(None, faults), None)


def _fault(words: Quoted, seen: Sighting, where: str) -> str | None:
    phrase, id = format_string(words.phrase), seen.document
    if seen.lines > 1:
        return f"{seen.lines} quotations in `{id}` start with {phrase}; quote more words to correct only one"
    if seen.match == Match.MENTION:
        return None
    if seen.match == Match.WORDS and words.opens_quotation:
        return f"no quotation in `{id}` starts with {phrase}; quote its first words"
    if seen.match == Match.WORDS:
        whole = f"the whole phrase, {format_string(seen.within)}" if seen.within else "a whole phrase"
        return f"{phrase} is no mention in `{id}`; quote {whole}, or add `is_mention({phrase}).`"
    missing = f"{format_string(words.passage or words.phrase)} matches nothing {where}"
    if _is_passage(words):
        return f"{missing}, so the rules decide in its place; if the passage was edited, quote it anew"
    advice = (
        f"did you mean {format_string(seen.nearest)}?" if seen.nearest else "check its words and capitals"
    )
    return f"{missing}; {advice}"


def _is_passage(words: Quoted) -> bool:
    return bool(words.passage or words.opens_quotation or marked_parts(words.phrase))


def _sighting(analysis: Analysis, words: Quoted) -> Sighting:
    if words.opens_quotation:
        lines = len(analysis.lines[words])
        match = Match.MENTION if lines else Match.WORDS if analysis.found(words) else Match.NOTHING
        return Sighting(match, analysis.document_id, lines=lines)
    if analysis.matches[words]:
        return Sighting(Match.MENTION, analysis.document_id)
    if not analysis.found(words):
        names = {} if _is_passage(words) else analysis.names
        meant = names.get(nearest(words.phrase, names, _ALIKE) or "", "")
        return Sighting(Match.NOTHING, analysis.document_id, nearest=meant)
    first, last = analysis.word_search.find(words.phrase)[0]
    around = [p.core for p in analysis.phrases if p.core[0] <= first and last <= p.core[1]]
    start, end = min(around, key=lambda core: core[1] - core[0], default=(0, -1))
    return Sighting(Match.WORDS, analysis.document_id, analysis.words((start, end)))
