"""Whom and what a chunk probably speaks of. This is for an index, where a doubtful name costs little."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coref_logic.document import Span
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.resolution.answer import Resolution
from coref_logic.resolution.names import Names

LEAST_CONFIDENCE = 0.4
_BETWEEN_NAMES = re.compile(r"(?<=[a-z])(?<!Mc)(?<!Mac)(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")


class Subject(NamedTuple):
    id: int | None
    """None for a speaker whom no entity stands for."""
    name: str
    confidence: float


class Subjects:
    def __init__(self, resolution: Resolution, names: Names) -> None:
        self._parse, self._referents = resolution.analysis.parse, resolution.referents
        named = {r.entity.id: r for r in self._referents.values() if r.name and r.name.is_repeatable}
        self._names = {id: names.label(referent.entity) for id, referent in named.items()}
        self._proper = {id for id, referent in named.items() if referent.name and referent.name.is_proper}
        self._speakers = self._entities_of_speakers(resolution)
        numbers = {referent.mentions[number].span: number for number, referent in self._referents.items()}
        self._quotations = sorted(
            (quotation.start, quotation.end, numbers[quotation.speaker], quotation.confidence or 0)
            for quotation in resolution.document.quotations
            if quotation.speaker in numbers
        )

    def speaker(self, label: str) -> Subject:
        return self._speakers.get(label) or Subject(None, _spelt(label), 1.0)

    def within(self, span: Span, mentions: Sequence[int], least: float) -> list[Subject]:
        """Its speakers and the entities of its `mentions`: proper names first, then in the text's order."""
        words = self._parse.words_in(span)
        sentences = (
            slice(self._parse.sentence[words[0]], self._parse.sentence[words[-1]] + 1) if words else slice(0)
        )
        labels = [label for label in dict.fromkeys(self._parse.speaker[sentences]) if label]
        speakers = list(map(self.speaker, labels))
        # Mentions that hang on one link stand or fall together, while those on others back each other up.
        ways: dict[int, dict[int | None, float]] = defaultdict(dict)
        for mention, share in (*((number, 1.0) for number in mentions), *self._quoted(span)):
            referent = self._referents[mention]
            if referent.name and referent.entity.id in self._names:
                (confidence, weakest), own = referent.name.sureness[mention], ways[referent.entity.id]
                own[weakest] = max(own.get(weakest, 0), share * confidence)
        for speaker in speakers:
            ways.pop(speaker.id or 0, None)
        others = [
            Subject(id, self._names[id], round(1 - math.prod(1 - chance for chance in own.values()), 3))
            for id, own in sorted(ways.items(), key=lambda item: item[0] not in self._proper)
        ]
        return [each for each in (*speakers, *others) if each.confidence >= least and each.name[0] != "("]

    def _quoted(self, span: Span) -> Iterator[tuple[int, float]]:
        """A mention of each quotation's speaker, with the chance that they speak it."""
        first = max(bisect_right(self._quotations, (span[0],)) - 1, 0)
        for _, end, mention, confidence in self._quotations[
            first : bisect_left(self._quotations, (span[1],))
        ]:
            if end > span[0]:
                yield mention, confidence

    def _entities_of_speakers(self, resolution: Resolution) -> dict[str, Subject]:
        """By each label, the entity of that label or of its speaker's "I", unless it has another name."""
        analysis, parse = resolution.analysis, self._parse
        found: dict[str, Subject] = {}
        for mention, referent in self._referents.items():
            head, id = analysis.phrases[mention - 1].head, referent.entity.id
            if not (label := parse.speaker[parse.sentence[head]]):
                continue
            is_label = parse.dep[head] == SPEAKER_LABEL
            says_i = (
                analysis.attributes[mention - 1].family == "i" and not analysis.voices[mention - 1].quoted
            )
            if id in self._proper and (is_label or (says_i and _agree(_spelt(label), self._names[id]))):
                found[label] = Subject(id, self._names[id], 1.0)
            elif says_i and id not in self._proper:
                found.setdefault(label, Subject(id, _spelt(label), 1.0))
        return found


def _spelt(label: str) -> str:
    """Corpora write a speaker's name as one word: "HelenOkafor", "Helen_Okafor"."""
    return label if " " in label else _BETWEEN_NAMES.sub(" ", label.replace("_", " ")).strip() or label


def _agree(label: str, name: str) -> bool:
    return not set(label.lower().split()).isdisjoint(name.lower().split())
