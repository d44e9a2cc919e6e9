"""What the rule learners share: scikit-learn's protocol, over a table of mixed columns."""

from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    check_array,
    check_consistent_length,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from coref_logic.learning.tables.codes import MergedRows, merge_rows
from coref_logic.learning.tables.conditions import LearnedRule

Table = pd.DataFrame | ArrayLike


class RuleLearner(ClassifierMixin, BaseEstimator, ABC):  # type: ignore[misc]
    """A classifier for two classes, whose `rules_` cover exactly the rows that it puts in `classes_[1]`.

    A DataFrame's columns may be categorical, boolean or numeric, with NaN for an unknown value. An array's
    columns are numeric, and are named x0, x1 and so on. A row of weight n counts as n equal rows.
    """

    @abstractmethod
    def learn(self, rows: MergedRows) -> list[LearnedRule]:
        """The positive rules, best first."""

    def fit(self, X: Table, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        table = self._table(X, reset=True)
        labels = check_array(column_or_1d(y, warn=True), ensure_2d=False, dtype=None, input_name="y")
        check_consistent_length(table, labels)
        check_classification_targets(labels)
        self.classes_ = np.array([False, True]) if labels.dtype == bool else np.unique(labels)
        if len(self.classes_) != 2:
            raise ValueError(
                f"Only binary classification is supported, and y has {len(self.classes_)} class(es)"
            )
        positive, weights = labels == self.classes_[1], None
        if sample_weight is not None:
            weights = check_array(sample_weight, ensure_2d=False, dtype=float, ensure_non_negative=True)
            if weights.shape != labels.shape or not weights.any():
                raise ValueError("sample_weight needs one weight for each row, and not all of them zero")
            table, positive, weights = table[weights > 0], positive[weights > 0], weights[weights > 0]
        self.rules_ = self.learn(merge_rows(table, positive, weights)[0])
        return self

    @abstractmethod
    def predict(self, X: Table) -> NDArray[Any]:
        """Each row's class."""

    def _table(self, X: Table, *, reset: bool = False) -> pd.DataFrame:
        if not reset:
            check_is_fitted(self)
        if isinstance(X, pd.DataFrame):
            validate_data(self, X, reset=reset, skip_check_array=True)
            if reset and X.empty:
                raise ValueError("the table needs at least one row and one column")
            table = X
        else:
            table = pd.DataFrame(validate_data(self, X, reset=reset, ensure_all_finite="allow-nan"))
        names = getattr(self, "feature_names_in_", [f"x{index}" for index in range(table.shape[1])])
        return table.set_axis(list(names), axis="columns")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        tags.input_tags.allow_nan = True
        return tags
