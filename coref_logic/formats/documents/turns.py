"""Lays extracted paragraphs out as a text, under their speakers' names if they have any."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from coref_logic.document import Markup
from coref_logic.text.prose import TURN_LABEL


class Extracted(NamedTuple):
    text: str
    markup: Markup | None = None


def as_prose(paragraphs: Iterable[str]) -> Extracted:
    return Extracted("\n\n".join(filter(None, paragraphs)) + "\n")


def as_transcript(paragraphs: Sequence[tuple[str | None, str]]) -> Extracted:
    """Each paragraph comes with its speaker. Only those at the start may have none."""
    turns = []
    for speaker, own in groupby((pair for pair in paragraphs if pair[1].strip()), key=lambda pair: pair[0]):
        # A space after its colon keeps a line of the text from passing for a label.
        words = "\n\n".join(TURN_LABEL.sub(r"\1: \n", paragraph) for _, paragraph in own)
        turns.append(f"{' '.join(speaker.split())[:100]}:\n{words}" if speaker else words)
    return Extracted(as_prose(turns).text, "transcript")
