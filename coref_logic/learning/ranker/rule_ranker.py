"""The rule ranker: a few weighted conjunctions that rank each mention's candidates against "new"."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from coref_logic.learning.ranker.conjunctions import Conjunction, Tests, conjoin, promising
from coref_logic.learning.ranker.softmax import Choices, Floats
from coref_logic.learning.tables.conditions import Test
from coref_logic.resolution.answer import POINTS_PER_LOG_ODDS
from coref_logic.system.progress import tracked

_SHORTLIST = 360
_ADDED_EACH_ROUND = 45
_NEGLIGIBLE = 0.004  # rows less likely than this are left out of the curvature
_COST_OF_CONDITION = 2.0  # in log likelihood, as are the least gains


@dataclass(frozen=True, slots=True)
class Vote:
    conditions: tuple[Test, ...]
    weight: int
    covered: int
    right: int
    worth: float = 0.0
    """The log likelihood that would be lost without it, once the other weights had adapted."""


@dataclass(frozen=True)
class RuleRanker:
    """Grows and prunes votes in rounds, by their gain in the likelihood of choosing any right row.

    Each round shortlists conjunctions, adds those that gain most once the other weights have adapted,
    refits, and drops the rules that the rest can best do without. `leanings` says which columns speak for
    a link (above 0) or against it. No rule gets a sign that all of its leaning conditions contradict, or
    that one with a leaning of 2 or -2 does. Without `denials`, no condition is negated.
    """

    max_rules: int = 180
    max_conditions: int = 3
    denials: bool = True
    rounds: int = 10
    penalty: float = 6.0
    least_gain: float = 3.0
    leanings: Mapping[str, int] | None = None
    seed: int = 0

    def fit(self, table: pd.DataFrame, choices: Choices, points: ArrayLike = 0) -> list[Vote]:
        """The vote without conditions, then the weightiest. `points` are what other rules give a row."""
        offset = np.asarray(points) / POINTS_PER_LOG_ODDS
        model = VoteModel(self, Tests(table, denials=self.denials), choices, offset)
        random = np.random.default_rng(self.seed)
        for number in tracked(range(self.rounds), "Learning votes"):
            grew = model.grow(random)
            # Rules beyond the limit may stay for a while, since later ones can make others needless.
            model.prune(self.max_rules + self.max_rules * (self.rounds - 1 - number) // (2 * self.rounds))
            if not grew:
                break
        model.prune(self.max_rules)
        return sorted(model.votes(), key=lambda vote: (bool(vote.conditions), -vote.weight))


class VoteModel:
    """The rules and their weights while they are being fitted."""

    def __init__(self, settings: RuleRanker, tests: Tests, choices: Choices, offset: Floats) -> None:
        self.settings, self.tests, self.choices, self.offset = settings, tests, choices, offset
        strengths = [(settings.leanings or {}).get(test.column, 0) for test in tests.tests]
        self.binding = [
            abs(strength) > 1 and test.value is not False
            for strength, test in zip(strengths, tests.tests, strict=True)
        ]
        self.leanings = [
            strength * (-1 if test.value is False or test.operator == "<=" else 1)
            for strength, test in zip(strengths, tests.tests, strict=True)
        ]
        self.rules: list[Conjunction] = [()]
        self.weights = np.zeros(len(self.rules))
        self._refit()

    def grow(self, random: np.random.Generator) -> bool:
        settings, old = self.settings, len(self.rules)
        if not self.tests.tests:
            return False
        bend = self.probability * (1 - self.probability)
        shortlist: dict[Conjunction, None] = {}
        known = set(self.rules)
        found = promising(
            self.tests, self.slope, bend, self.rules, longest=settings.max_conditions, random=random
        )
        for conjunction, sign in found:
            rule = self.tests.simplest(conjunction)
            if rule not in known and not self._contradicts(rule, sign):
                shortlist[rule] = None
            if len(shortlist) >= _SHORTLIST:
                break
        new = list(shortlist)
        information = self._curvature([*self.rules, *new])
        slope = np.array([self.slope[self.tests.rows(rule)].sum() for rule in new])
        # What is left of each new rule's curvature and slope once the old weights have adapted.
        explained = np.linalg.solve(information[:old, :old], information[:old, old:])
        left = information[old:, old:] - information[old:, :old] @ explained
        slope -= explained.T @ self._gradient()
        costs = np.array([self._cost(rule) for rule in new])
        chosen = []
        for _ in range(min(_ADDED_EACH_ROUND, len(new))):
            gains = slope**2 / (2 * np.maximum(left.diagonal(), settings.penalty / 2)) - costs
            best = int(np.argmax(gains))
            if gains[best] <= 0:
                break
            chosen.append(new[best])
            costs[best] = np.inf
            share = left[best] / left[best, best]
            slope -= share * slope[best]
            left -= np.outer(share, left[best])
        self.add(chosen)
        return bool(chosen)

    def add(self, rules: Sequence[Conjunction]) -> None:
        self.rules += rules
        self.weights = np.pad(self.weights, (0, len(self.rules) - len(self.weights)))
        self._refit()

    def prune(self, limit: int) -> None:
        while True:
            inverse, weights = np.linalg.inv(self.information), self.weights.copy()
            costs = np.array([self._cost(rule) if rule else -np.inf for rule in self.rules])
            kept = np.ones(len(self.rules), dtype=bool)
            wrong = np.array(
                [self._contradicts(*pair) for pair in zip(self.rules, weights, strict=True)], dtype=bool
            )
            # The curvature holds only near these weights: trusted further, it drops every rule of an overfit.
            fewest = 2 * len(kept) // 3
            while kept.sum() > fewest:
                worth = weights**2 / (2 * np.maximum(inverse.diagonal(), 1e-12)) - costs
                worst = int(np.argmin(np.where(kept, np.where(wrong, -np.inf, worth), np.inf)))
                if not wrong[worst] and worth[worst] >= 0 and (kept.sum() <= limit or not self.rules[worst]):
                    break
                kept[worst] = False
                share = inverse[worst] / inverse[worst, worst]
                weights -= share * weights[worst]
                inverse -= np.outer(share, inverse[worst])
            if kept.all():
                return
            self.rules = [rule for rule, keep in zip(self.rules, kept, strict=True) if keep]
            self.weights = weights[kept]
            self._refit()
            if kept.sum() > fewest and not any(map(self._contradicts, self.rules, self.weights)):
                return

    def votes(self) -> list[Vote]:
        """The rule without conditions comes first, whatever its weight."""
        votes = []
        weights = np.rint(self.weights * POINTS_PER_LOG_ODDS)
        for rule, weight, worth in zip(self.rules, weights, self.worths(), strict=True):
            if weight or not rule:
                rows = self.tests.rows(rule)
                tests = tuple(self.tests.tests[number] for number in rule)
                votes.append(Vote(tests, int(weight), len(rows), int(self.choices.right[rows].sum()), worth))
        return votes

    def worths(self) -> Floats:
        worths: Floats = self.weights**2 / (2 * np.linalg.inv(self.information).diagonal())
        return worths

    def _cost(self, rule: Conjunction) -> float:
        return self.settings.least_gain + _COST_OF_CONDITION * len(rule)

    def _contradicts(self, rule: Conjunction, weight: float) -> bool:
        """A negated condition, or what the mention is, may narrow a rule, but cannot be its only evidence."""
        opposed = [test for test in rule if self.leanings[test] * weight < 0]
        supported = any(self.leanings[test] * weight > 0 for test in rule)
        return bool(opposed) and (not supported or any(self.binding[test] for test in opposed))

    def _refit(self) -> None:
        rows = [self.tests.rows(rule) for rule in self.rules]
        ends = np.cumsum([0, *map(len, rows)])
        values = map(self.tests.values, self.rules, rows)
        parts = (np.concatenate(list(values), dtype=float), np.concatenate(rows, dtype=np.int32), ends)
        self.matrix = sparse.csr_array(parts, shape=(len(rows), self.tests.size))
        loss = self._evaluate(self.weights)
        for step in range(12):
            if step % 4 == 0:
                self.information = self._curvature(self.rules)
            direction, before = np.linalg.solve(self.information, self._gradient()), loss
            while (loss := self._evaluate(self.weights + direction)) > before + 1e-6:
                direction /= 2
            self.weights = self.weights + direction
            if before - loss < 0.5:
                break

    def _evaluate(self, weights: Floats) -> float:
        loss, self.probability, self.slope = self.choices.evaluate(self.matrix.T @ weights + self.offset)
        return loss + self.settings.penalty * float(weights @ weights) / 2

    def _gradient(self) -> Floats:
        gradient: Floats = self.matrix @ self.slope - self.settings.penalty * self.weights
        return gradient

    def _curvature(self, rules: Sequence[Conjunction]) -> Floats:
        # Unlikely rows are many, so each stands in for several others at a probability that sums the same.
        probability = self.probability
        running = np.cumsum(np.minimum(probability, _NEGLIGIBLE)) // _NEGLIGIBLE
        rows = np.flatnonzero((np.diff(running, prepend=0) > 0) | (probability >= _NEGLIGIBLE))
        raised = np.zeros_like(probability)
        raised[rows] = np.maximum(probability[rows], _NEGLIGIBLE)
        raised /= np.maximum(1, np.add.reduceat(raised, self.choices.starts))[self.choices.group]
        used = sorted({test for rule in rules for test in rule})
        columns: NDArray[Any] = conjoin(
            self.tests.at(rows, used), [tuple(map(used.index, rule)) for rule in rules]
        )
        if graded := [number for number, rule in enumerate(rules) if rule in self.tests.grades]:
            columns = columns.astype(np.float32)
            columns[graded] = [self.tests.values(rules[number], rows) for number in graded]
        return self.choices.curvature(columns, rows, raised) + self.settings.penalty * np.eye(len(rules))
