"""The chance that a mention's name is right, by the surest path of links between the two."""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self, cast

from coref_logic.document import Mention
from coref_logic.extraction.analysis import Analysis
from coref_logic.logic import Facts
from coref_logic.resolution.calibration import Calibration, read_calibration
from coref_logic.resolution.entities import ANTECEDENT, TIED
from coref_logic.resolution.evidence import Evidence, NameUse, Witness
from coref_logic.ruleset.loading import Ruleset

_LUCK = 0.25
"""How often a mention with a wrong link has the right name all the same. Chosen on OntoGUM dev."""


@dataclass(frozen=True, slots=True)
class Trust:
    """How far a ruleset's links are to be believed."""

    calibration: Calibration | None = None
    own_links: frozenset[str] = frozenset()
    """The link rules whose figure a user gave, which no fit may change."""

    @classmethod
    def of(cls, ruleset: Ruleset) -> Self:
        links = [rule for rule in ruleset.named.values() if rule.kind == "link"]
        fitted = {rule.name for rule in links if rule.shipped or rule.learned}
        own = (rule.name for rule in links if rule.name not in fitted or rule.weight is not None)
        return cls(read_calibration(ruleset.files), frozenset(own))


class Path(NamedTuple):
    """From a use of the name to a mention."""

    mention: int
    before: int | None
    """The mention before it on the way, if the link between them keeps its own figure."""
    weakest: float
    """The least figure of the links that keep theirs."""
    chance: float
    steps: int
    """How many of its links are judged by the fit; `chance` is that of their leading to the name."""


class Judge:
    """Without a calibration every link keeps its figure, and a name is as sure as the weakest on its path."""

    def __init__(self, analysis: Analysis, answer: Facts, trust: Trust) -> None:
        self.trust, self.witness = trust, Witness(analysis, answer)
        self.antecedents = {m: a for a, m in cast(list[tuple[int, int]], answer[ANTECEDENT])}
        self._tied: dict[int, list[int]] = defaultdict(list)
        for one, other in cast(list[tuple[int, int]], answer[TIED]):
            self._tied[one].append(other)

    def confidences(self, mentions: Mapping[int, Mention], use: NameUse) -> dict[int, float]:
        """For the mentions of one entity, by their numbers."""
        calibration, found = self.trust.calibration, dict[int, float]()
        for path in self.paths(mentions, use):
            if path.before is not None:
                chance = found[path.before]
            elif calibration and path.steps:
                evidence = self.witness.of_name(path.mention, use, path.chance, path.steps)
                chance = calibration.chance(evidence, self.witness.is_third_person(path.mention))
            else:
                chance = 1.0
            found[path.mention] = round(min(chance, path.weakest), 3)
        return found

    def paths(self, mentions: Mapping[int, Mention], use: NameUse) -> Iterator[Path]:
        """The surest path to each mention, the nearer first (Dijkstra's search)."""
        calibration = self.trust.calibration
        links: dict[int, list[tuple[int, float, bool]]] = {
            number: [(other, 1.0, False) for other in self._tied.get(number, ())] for number in mentions
        }
        for number, mention in mentions.items():
            if (antecedent := self.antecedents.get(number, 0)) in mentions:
                evidence = self.evidence(number, mention) if calibration else None
                figure = mention.confidence or 0.0
                if calibration and evidence:
                    figure = calibration.chance(evidence, self.witness.is_third_person(number))
                links[number].append((antecedent, figure, evidence is not None))
                links[antecedent].append((number, figure, evidence is not None))
        waiting = [(-1.0, bearer, Path(bearer, None, 1.0, 1.0, 0)) for bearer in use.bearers]
        reached, order = set(), max(use.bearers)
        while waiting:
            path = heapq.heappop(waiting)[2]
            if path.mention in reached:
                continue
            reached.add(path.mention)
            yield path
            for other, figure, fitted in links.get(path.mention, ()):
                if other not in reached:
                    further = (
                        Path(other, None, path.weakest, _onward(path.chance, figure), path.steps + 1)
                        if fitted
                        else Path(other, path.mention, min(path.weakest, figure), path.chance, path.steps)
                    )
                    order += 1
                    heapq.heappush(waiting, (-further.weakest * further.chance, order, further))

    def evidence(self, number: int, mention: Mention) -> Evidence | None:
        """Of the mention's link, unless a user gave its figure."""
        if mention.rules and mention.rules[0] in self.trust.own_links:
            return None
        return self.witness.of_link(self.antecedents[number], number, mention.confidence or 0.0)


def _onward(chance: float, link: float) -> float:
    return link * chance + (1 - link) * _LUCK
