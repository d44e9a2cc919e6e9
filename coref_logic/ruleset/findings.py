"""What a check reports, and the suggestions that go with it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import islice

from coref_logic.ruleset.syntax import Place, RuleFile

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")


@dataclass(frozen=True, slots=True)
class Finding:
    place: Place | None
    message: str
    is_error: bool = True
    culprit: str = ""
    """The text at fault, where that stands later in the line than `place`."""
    deliberate: bool = False
    """A cost that the author chose: `rules check` names it, but loading does not."""
    tolerated: bool = False
    """An error that a new release can cause in a stored file: `rules check` fails, but loading only warns."""

    @property
    def stops_loading(self) -> bool:
        return self.is_error and not self.tolerated

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


def doubt(place: Place | None, message: str, culprit: str = "") -> Finding:
    return Finding(place, message, False, culprit)


def nearest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    return next(iter(get_close_matches(word.lower(), list(known), 1, cutoff)), None)


def did_you_mean(word: str, known: Iterable[str], otherwise: str) -> str:
    match = nearest(word, known)
    return f"did you mean `{match}`?" if match else otherwise


def in_order(findings: Iterable[Finding], files: Sequence[RuleFile]) -> tuple[Finding, ...]:
    """Each finding once, pointing at its culprit, in the order of the files and their lines."""
    texts = {file.path: file.text for file in files}
    rank = {path: number for number, path in enumerate(texts)}

    def pointed(finding: Finding) -> Finding:
        place = finding.place
        if not (finding.culprit and place and place.path in texts):
            return finding
        line = next(islice(_LINE.finditer(texts[place.path]), place.line - 1, None))[0]
        match = re.compile(rf'(?<![\w"]){re.escape(finding.culprit)}(?![\w("])').search(
            line, place.column - 1
        )
        return replace(finding, place=replace(place, column=match.start() + 1)) if match else finding

    def position(finding: Finding) -> tuple[int, int, int]:
        place = finding.place
        return (rank.get(place.path, -1), place.line, place.column) if place else (-1, 0, 0)

    return tuple(sorted(map(pointed, dict.fromkeys(findings)), key=position))
