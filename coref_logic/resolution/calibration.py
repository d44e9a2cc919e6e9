"""The fitted points that turn evidence into a confidence, as a rule file stores them in comments."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from coref_logic.errors import CorefError, quoted
from coref_logic.resolution.entities import POINTS_PER_LOG_ODDS
from coref_logic.resolution.evidence import GLOSSES, Evidence
from coref_logic.ruleset.findings import did_you_mean
from coref_logic.ruleset.syntax import RuleFile

_HEADING = "% --- The confidence of resolved text"
_LEGEND = """\
% A link's evidence gives the chance that it is right, and a name's evidence the chance that it is. Each
% counts the points in its row: first for "he", "she", "it" and "they", then for any other mention.
% A total of 0 is even odds, and 10 more make the odds e times as good. No link depends on these."""
_ROW = re.compile(r"^%[ \t]*Confidence:[ \t]*((?:link|name)\.\w+)(.*)", re.MULTILINE)
_FIGURES = re.compile(r"\s+([-+]?\d{1,4}(?:\.\d+)?)\s+([-+]?\d{1,4}(?:\.\d+)?)(?!\S)")
_SECTION = re.compile(rf"^{_HEADING}\r?\n(?:%.*\n?)*(?:\r?\n)?", re.MULTILINE)
_SUREST = 30


@dataclass(frozen=True, slots=True)
class Calibration:
    points: Mapping[str, tuple[float, float]]
    """For each piece of evidence: on a third-person pronoun, and on any other mention."""

    def chance(self, evidence: Evidence, third_person: bool) -> float:
        points, column, total = self.points, not third_person, 0.0
        for name, value in evidence.items():
            if value and name in points:
                total += value * points[name][column]
        return 1 / (1 + math.exp(min(-total / POINTS_PER_LOG_ODDS, _SUREST)))

    def section(self, origin: str) -> str:
        rows = [
            f"% Confidence: {name:<20}{one:>+6.1f}{other:>+6.1f}  {GLOSSES[name]}"
            for name, (one, other) in self.points.items()
        ]
        return "\n".join([_HEADING, f"% {origin}", _LEGEND, *rows])


def read_calibration(files: Sequence[RuleFile]) -> Calibration | None:
    """That of the last file to have one, so that added files use their base's."""
    for file in reversed(files):
        if points := dict(_read_row(file, row) for row in _ROW.finditer(file.text)):
            return Calibration(points)
    return None


def without_calibration(text: str) -> str:
    return _ROW.sub("%", _SECTION.sub("", text))


def _read_row(file: RuleFile, row: re.Match[str]) -> tuple[str, tuple[float, float]]:
    name, figures = row[1], _FIGURES.match(row[2])
    if name in GLOSSES and figures:
        return name, (float(figures[1]), float(figures[2]))
    place = f"{file.path}:{file.text.count(chr(10), 0, row.start()) + 1}"
    advice = "fit the confidence again with `coref-logic calibrate`"
    if name not in GLOSSES:
        raise CorefError(
            f"{place}: there is no evidence {quoted(name)}; {did_you_mean(name, GLOSSES, advice)}"
        )
    raise CorefError(f"{place}: `{name}` needs two numbers after it; mend them, or {advice}")
