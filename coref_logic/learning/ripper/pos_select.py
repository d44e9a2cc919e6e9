"""POS-SELECT (Ng and Cardie 2002, Figure 2): learns from each anaphor's easiest antecedent only."""

from collections.abc import Callable

import numpy as np
import pandas as pd

from coref_logic.learning.rule_learner import RuleLearner
from coref_logic.learning.tables.codes import merge_rows
from coref_logic.learning.tables.conditions import LearnedRule
from coref_logic.learning.tables.sampling import anaphor_numbers


def pos_select(
    learner: RuleLearner,
    features: pd.DataFrame,
    pairs: pd.DataFrame,
    *,
    keep_negatives: bool = False,
    rounds: int | None = None,
    loss_ratio: float = 1.0,
    progress: Callable[[LearnedRule, int], None] | None = None,
) -> list[LearnedRule]:
    """Takes the learner's best rule, sets aside the anaphors that it resolves, and starts again.

    `pairs` gives `document`, `anaphor` and `coreferent` for each row of `features`. Each rule keeps the
    counts and confidence of its own round. With `keep_negatives`, a resolved anaphor loses only its positive
    rows (footnote 11). `progress` is told each rule and how many anaphors are still unresolved.
    It stops after `rounds` rules, if that is given. A wrong pair costs `loss_ratio` times a missed one.
    """
    positive, anaphor = pairs["coreferent"].to_numpy(dtype=bool), anaphor_numbers(pairs)
    table, distinct = merge_rows(features, positive)
    chosen: list[LearnedRule] = []
    while positive.any() and len(chosen) != rounds:
        rules = learner.learn(table.reweighted(distinct, positive, np.where(positive, 1.0, loss_ratio)))
        # A rule with no conditions is only the learner's default class.
        best = next((rule for rule in rules if rule.conditions and rule.right), None)
        if best is None:
            break
        chosen.append(best)
        covered = np.isin(distinct, table.passing(best.conditions))
        resolved = np.isin(anaphor, anaphor[covered & positive])
        left = ~(resolved & positive) if keep_negatives else ~resolved
        distinct, positive, anaphor = distinct[left], positive[left], anaphor[left]
        if progress:
            progress(best, len(np.unique(anaphor[positive])))
    return chosen
