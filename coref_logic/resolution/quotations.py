"""Reads the engine's answer as quotations with their speakers. It decides nothing of its own."""

from collections import defaultdict
from typing import cast

from coref_logic.document import Quotation
from coref_logic.extraction.analysis import Analysis
from coref_logic.logic import Constant, Facts, Signature

SPEAKER = ("shown_speaker", 2)
ADDRESSEE = ("shown_addressee", 2)
SPEAKER_CONFIDENCE = ("speaker_confidence", 2)
SPEAKER_REASON = ("speaker_reason", 3)
ATTRIBUTION: tuple[Signature, ...] = (SPEAKER, ADDRESSEE, SPEAKER_CONFIDENCE, SPEAKER_REASON)


def read_quotations(analysis: Analysis, answer: Facts) -> tuple[Quotation, ...]:
    speakers, addressees, confidences = (
        dict(cast(list[tuple[int, int]], answer[signature]))
        for signature in (SPEAKER, ADDRESSEE, SPEAKER_CONFIDENCE)
    )
    reasons: dict[int, list[str]] = defaultdict(list)
    rows = cast(list[tuple[int, Constant, int]], answer[SPEAKER_REASON])
    for number, name, _ in sorted(rows, key=lambda row: (-row[2], row[1].name)):
        reasons[number].append(name.name)
    return tuple(
        Quotation(
            analysis.parse.start[quote.first],
            analysis.parse.end[quote.last],
            speaker=analysis.span(speakers[number]) if number in speakers else None,
            addressee=analysis.span(addressees[number]) if number in addressees else None,
            rules=tuple(dict.fromkeys(reasons[number])),
            confidence=confidences[number] / 100 if number in speakers else None,
        )
        for number, quote in enumerate(analysis.quotes, 1)
    )
