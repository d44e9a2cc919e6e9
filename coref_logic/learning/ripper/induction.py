"""RIPPER (Cohen 1995): grows and prunes one rule after another, then optimises the set."""

from collections.abc import Sequence
from itertools import accumulate
from math import log2
from operator import or_
from typing import NamedTuple

import numpy as np

from coref_logic.learning.ripper.bitsets import Bits, BitTable, Sample
from coref_logic.learning.tables.conditions import LearnedRule, MergedRows

GROWING_SHARE = 2 / 3
SURPLUS_BITS = 64
"""No more rules are added once the description is this much longer than the shortest so far."""


def ripper_rules(
    rows: MergedRows, *, optimisations: int = 2, min_positives: float = 2, seed: int = 0
) -> list[LearnedRule]:
    """In the order of learning. A condition must leave its rule `min_positives` growing rows."""
    table = BitTable(rows)
    search = _Search(table, min_positives, np.random.default_rng(seed))
    rules = search.compress(search.cover_the_rest([]))
    for _ in range(optimisations):
        rules = search.compress(search.cover_the_rest(search.optimise(rules)))
    learned, left = [], table.whole
    for rule in rules:
        learned.append(LearnedRule.counted((table.tests[t] for t in rule.tests), *left.count(rule.cover)))
        left = left.within(~rule.cover)
    return learned


class _Rule(NamedTuple):
    tests: tuple[int, ...]
    cover: Bits


class _Search:
    def __init__(self, table: BitTable, min_positives: float, random: np.random.Generator) -> None:
        self.table = table
        self.min_positives = min_positives
        self.random = random
        self.totals = table.whole.count()
        self.nothing = np.zeros_like(table.everything)

    def cover_the_rest(self, start: Sequence[_Rule]) -> list[_Rule]:
        """IREP*: adds rules until one is wrong half of the time or the description grows too long."""
        rules, covered = list(start), self._union(start)
        shortest = self._length(rules)
        while self.table.whole.count(~covered)[1]:
            growing, pruning = self._split(~covered)
            rule = self._prune_for_precision(self._grow((), growing), pruning)
            wrong, right = self.table.whole.count(rule.cover & ~covered)
            covered = covered | rule.cover
            length = self._length([*rules, rule])
            if wrong >= right or length > shortest + SURPLUS_BITS:
                break
            rules.append(rule)
            shortest = min(shortest, length)
        return rules

    def optimise(self, start: Sequence[_Rule]) -> list[_Rule]:
        """Each rule competes with a revision of itself and with a replacement grown from nothing."""
        rules = list(start)
        for index, rule in enumerate(start):
            before, after = rules[:index], rules[index + 1 :]
            growing, pruning = self._split(~self._union(before))
            pruning = pruning.within(~self._union(after))
            rivals = [
                self._prune_for_accuracy(self._grow(seed, growing), pruning) for seed in (rule.tests, ())
            ]
            variants = {variant.tests: variant for variant in (rule, *rivals)}.values()
            if len(variants) > 1:
                lengths = [self._length(self.compress([*before, variant, *after])) for variant in variants]
                rules[index] = list(variants)[lengths.index(min(lengths))]
        return rules

    def compress(self, rules: Sequence[_Rule]) -> list[_Rule]:
        """From the last to the first, drops each rule that lengthens the description or is mostly wrong."""
        earlier: list[Bits] = list(accumulate((rule.cover for rule in rules), or_, initial=self.nothing))
        kept: list[_Rule] = []
        later, current = self.nothing, self.table.whole.count(earlier.pop())
        for rule in reversed(rules):
            without = self.table.whole.count(earlier.pop() | later)
            saved = exception_bits(without, self.totals) - exception_bits(current, self.totals)
            if saved > self._bits(rule) and current[1] - without[1] > current[0] - without[0]:
                kept.append(rule)
                later = later | rule.cover
            else:
                current = without
        return kept[::-1]

    def _grow(self, start: tuple[int, ...], sample: Sample) -> tuple[int, ...]:
        """Adds the test with the highest FOIL gain until no negative row is left or no test gains."""
        tests, sample = start, sample.within(self.table.cover(start))
        wrong, right = sample.count()
        while wrong:
            negative, positive = sample.count_each(self.table.by_word)
            gain = positive * np.log2(
                (positive + 1) / (positive + negative + 1) * (right + wrong + 1) / (right + 1)
            )
            best = int(gain.argmax())
            if gain[best] <= 1e-9 or positive[best] < self.min_positives or negative[best] >= wrong:
                break
            tests, wrong, right = (*tests, best), negative[best], positive[best]
            sample = sample.within(self.table.cover([best]))
        return tests

    def _prune_for_precision(self, tests: tuple[int, ...], sample: Sample) -> _Rule:
        """Cohen's (p - n) / (p + n), with Laplace's correction so that one lucky row does not decide."""

        def precision(rule: _Rule) -> float:
            wrong, right = sample.count(rule.cover)
            return (right - wrong) / (right + wrong + 2)

        return max(self._beginnings(tests), key=precision)

    def _prune_for_accuracy(self, tests: tuple[int, ...], sample: Sample) -> _Rule:
        """The sample holds what no other rule covers, so this minimises the error of the whole ruleset."""

        def margin(rule: _Rule) -> float:
            wrong, right = sample.count(rule.cover)
            return right - wrong

        return max(self._beginnings(tests), key=margin)

    def _beginnings(self, tests: tuple[int, ...]) -> list[_Rule]:
        """The rule without each final sequence of its tests, shortest first."""
        beginnings = [tests[:length] for length in range(1, len(tests))] + [tests]
        return [_Rule(beginning, self.table.cover(beginning)) for beginning in beginnings]

    def _split(self, rows: Bits) -> tuple[Sample, Sample]:
        growing, pruning = self.table.split(GROWING_SHARE, self.random)
        return growing.within(rows), pruning.within(rows)

    def _union(self, rules: Sequence[_Rule]) -> Bits:
        union = self.nothing.copy()
        for rule in rules:
            union |= rule.cover
        return union

    def _bits(self, rule: _Rule) -> float:
        return rule_bits(len(rule.tests), len(self.table.tests))

    def _length(self, rules: Sequence[_Rule]) -> float:
        counts = self.table.whole.count(self._union(rules))
        return sum(map(self._bits, rules)) + exception_bits(counts, self.totals)


# --- The bits needed to send a ruleset and its exceptions (Quinlan 1995), which RIPPER minimises


def rule_bits(conditions: int, possible: int) -> float:
    """How many conditions, then which of the possible ones; halved, since conditions are redundant."""
    if not conditions:
        return 0.0
    length = log2(conditions) + (2 * log2(log2(conditions)) if conditions > 1 else 0)
    return (length + _subset_bits(possible, conditions, conditions)) / 2


def exception_bits(covered: tuple[float, float], everything: tuple[float, float]) -> float:
    """Which covered rows are negative and which others positive. Both counts are (negative, positive)."""
    total, inside = sum(everything), sum(covered)
    outside = total - inside
    wrong, missed = covered[0], everything[1] - covered[1]
    # The receiver knows the number of errors, and expects them to divide as the classes do.
    expected_wrong = (wrong + missed) * everything[1] / total
    if inside > outside:
        bits = _subset_bits(inside, wrong, expected_wrong) + _subset_bits(outside, missed, missed)
    else:
        expected_missed = wrong + missed - expected_wrong
        bits = _subset_bits(inside, wrong, wrong) + _subset_bits(outside, missed, expected_missed)
    return log2(total + 1) + bits


def _subset_bits(size: float, chosen: float, expected: float) -> float:
    """To name the chosen members of a set, to a receiver who expects a number of them."""
    if size <= 0:
        return 0.0
    chance = min(max(expected / size, 1e-12), 1 - 1e-12)
    return -chosen * log2(chance) - (size - chosen) * log2(1 - chance)
