"""Chooses the pairs to train on.

Each sampling takes a table of pairs with the columns `document`, `antecedent`, `anaphor` (mention numbers
in the order of the text) and `coreferent`, and marks the rows to keep. The papers pair a mention only with
earlier ones. A later antecedent counts here as just beyond the earlier one at the same distance.
"""

from collections.abc import Callable, Mapping
from typing import Literal

import numpy as np
import pandas as pd

from coref_logic.learning.tables.conditions import Indices, Mask, Weights


def every_pair(pairs: pd.DataFrame) -> Mask:
    return np.ones(len(pairs), dtype=bool)


def soon(pairs: pd.DataFrame) -> Mask:
    """Each anaphor's nearest true antecedent, and the mentions between (Soon et al. 1999, section 2.3)."""
    return _remoteness(pairs) <= _true_antecedent(pairs, "min")


def neg_select(pairs: pd.DataFrame) -> Mask:
    """Each anaphor's pairs as far as its farthest true antecedent (Ng and Cardie 2002, Figure 1)."""
    return _remoteness(pairs) <= _true_antecedent(pairs, "max")


def with_new(pairs: pd.DataFrame) -> Mask:
    """`soon`, and all pairs of a mention with no true antecedent: every pair that closest-first would try."""
    return ~(_remoteness(pairs) > _true_antecedent(pairs, "min"))


SAMPLINGS: Mapping[str, Callable[[pd.DataFrame], Mask]] = {
    "all": every_pair,
    "soon": soon,
    "neg-select": neg_select,
    "with-new": with_new,
}


def anaphor_numbers(pairs: pd.DataFrame) -> Indices:
    """A number for each row's anaphor, counted from 0 over the whole corpus."""
    return np.asarray(pairs.groupby(["document", "anaphor"], observed=True).ngroup(), dtype=np.intp)


def _remoteness(pairs: pd.DataFrame) -> Weights:
    distance: Weights = pairs["anaphor"].to_numpy(dtype=float) - pairs["antecedent"].to_numpy(dtype=float)
    return np.maximum(distance, 0.5 - distance)


def _true_antecedent(pairs: pd.DataFrame, which: Literal["min", "max"]) -> Weights:
    """For each row, how remote its anaphor's nearest or farthest true antecedent is; NaN without one."""
    true = pd.Series(np.where(pairs["coreferent"], _remoteness(pairs), np.nan))
    return true.groupby(anaphor_numbers(pairs)).transform(which).to_numpy()
