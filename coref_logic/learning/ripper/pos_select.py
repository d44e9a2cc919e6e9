"""POS-SELECT (Ng and Cardie 2002, Figure 2), which learns from each anaphor's easiest antecedent only, and
the sure links: those of its rules that are nearly always right.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.stats import binom

from coref_logic.learning.ripper.induction import ripper_rules
from coref_logic.learning.tables.builder import Table
from coref_logic.learning.tables.conditions import LearnedRule, Mask, RuleLearner, Test, merge_rows
from coref_logic.learning.tables.features import Feature
from coref_logic.learning.tables.sampling import anaphor_numbers

_ROUNDS = 30
_LOSS_RATIO = 4.0
_LEAST_PRECISION = 0.9
_LEAST_MENTIONS = 60
_SIGNIFICANCE = 0.05
_MOST_CONDITIONS = 2


def pos_select(
    learner: RuleLearner,
    features: pd.DataFrame,
    pairs: pd.DataFrame,
    *,
    keep_negatives: bool = False,
    rounds: int | None = None,
    loss_ratio: float = 1.0,
    advance: Callable[[int], None] = lambda _: None,
) -> list[LearnedRule]:
    """Takes the learner's best rule, sets aside the anaphors that it resolves, and starts again.

    `pairs` gives `document`, `anaphor` and `coreferent` for each row of `features`. Each rule keeps the
    counts and confidence of its own round. With `keep_negatives`, a resolved anaphor loses only its positive
    rows (footnote 11). It stops after `rounds` rules, if that is given. A wrong pair costs `loss_ratio` times
    a missed one.
    """
    positive, anaphor = pairs["coreferent"].to_numpy(dtype=bool), anaphor_numbers(pairs)
    table, distinct = merge_rows(features, positive)
    chosen: list[LearnedRule] = []
    while positive.any() and len(chosen) != rounds:
        rules = learner(table.reweighted(distinct, positive, np.where(positive, 1.0, loss_ratio)))
        # A rule with no conditions is only the learner's default class.
        best = next((rule for rule in rules if rule.conditions and rule.right), None)
        if best is None:
            break
        chosen.append(best)
        covered = np.isin(distinct, table.passing(best.conditions))
        resolved = np.isin(anaphor, anaphor[covered & positive])
        left = ~(resolved & positive) if keep_negatives else ~resolved
        distinct, positive, anaphor = distinct[left], positive[left], anaphor[left]
        advance(1)
    return chosen


def sure_links(
    table: Table, features: Sequence[Feature], genres: Sequence[str], seed: int
) -> Iterator[LearnedRule]:
    """Of each rule, the one or two relations that link most mentions surely enough, if any do.

    A link is counted by mentions, on its nearest pair, among those that no earlier link takes. It must
    be sure in each genre too, or it would not hold in the next one. `genres` has one for each document.
    """
    evidence = {f.name for f in features if f.of_pair and f.leans > 0 and not f.numeric}
    distance = (table.rows["anaphor"] - table.rows["antecedent"]).abs().to_numpy()
    nearest_first = np.argsort(distance, kind="stable")
    anaphors = anaphor_numbers(table.rows)[nearest_first]
    right = table.rows["coreferent"].to_numpy()[nearest_first]
    genre = np.unique(genres, return_inverse=True)[1][table.rows["document"]][nearest_first]
    open_rows = np.ones(len(right), dtype=bool)

    for rule in _proposals(table, features, evidence, seed):
        reasons = [test for test in rule.conditions if test.value and test.column in evidence]
        holds = {test: test.holds(table.features)[nearest_first] for test in reasons}
        covers: dict[tuple[Test, ...], Mask] = {
            tests: np.logical_and.reduce([open_rows, *(holds[test] for test in tests)])
            for size in range(1, _MOST_CONDITIONS + 1)
            for tests in combinations(holds, size)
        }
        sure = []
        for tests, cover in covers.items():
            nearest = np.flatnonzero(cover)[np.unique(anaphors[cover], return_index=True)[1]]
            outcomes = right[nearest]
            if _is_sure(outcomes, genre[nearest]):
                sure.append((LearnedRule.counted(tests, int((~outcomes).sum()), int(outcomes.sum())), cover))
        if sure:
            best, cover = max(sure, key=lambda found: found[0].right)
            open_rows &= ~np.isin(anaphors, anaphors[cover])
            yield best


def _is_sure(outcomes: Mask, genres: NDArray[np.intp]) -> bool:
    """Overall, and with no genre further below the bar than chance allows."""
    if len(outcomes) < _LEAST_MENTIONS or outcomes.mean() < _LEAST_PRECISION:
        return False
    chances = binom.cdf(np.bincount(genres, outcomes), np.bincount(genres), _LEAST_PRECISION)
    return bool(chances.min() >= _SIGNIFICANCE)


def _proposals(table: Table, features: Sequence[Feature], evidence: set[str], seed: int) -> list[LearnedRule]:
    """RIPPER judges pairs, but a mention needs only one. So it sees those that some feature singles out."""
    anaphors = anaphor_numbers(table.rows)
    singled_out = np.zeros(len(anaphors), dtype=bool)
    for name in evidence:
        holds = table.features[name].to_numpy()
        if np.bincount(anaphors[holds]).max(initial=0) == 1:
            singled_out |= holds
    offered = [feature.name for feature in features if feature.leans > 0 and not feature.numeric]
    if table.rows["coreferent"][singled_out].sum() < _LEAST_MENTIONS:
        return []
    learner = partial(ripper_rules, optimisations=0, min_positives=_LEAST_MENTIONS, seed=seed)
    columns, rows = table.features[offered][singled_out], table.rows[singled_out]
    return pos_select(learner, columns, rows, rounds=_ROUNDS, loss_ratio=_LOSS_RATIO)
