"""Builds the training tables by running the feature rules over a corpus."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from coref_logic.core import ResolverCore
from coref_logic.engines.columns import MISSING, Database
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.tables.features import A, Feature, M, N
from coref_logic.learning.tables.labels import entity_labels, gap_labels
from coref_logic.ruleset.syntax import Atom

_SPAN = Atom("span", (M,))
_PAIR = Atom("open_pair", (A, M))
_POINTS = Atom("points", (A, M, N))
_SPAN_POINTS = Atom("claim", (M, N))
_LINKED = Atom("has_link", (M,))
_UNKNOWN = np.iinfo(np.int16).min

Columns = dict[str, NDArray[np.generic]]


@dataclass(frozen=True)
class Table:
    rows: pd.DataFrame
    """What each row is about, and its label."""
    features: pd.DataFrame

    def __getitem__(self, mask: NDArray[np.bool_]) -> "Table":
        if mask.all():
            return self
        return Table(self.rows[mask].reset_index(drop=True), self.features[mask].reset_index(drop=True))

    def sorted_by(self, *columns: str) -> "Table":
        order = self.rows.sort_values(list(columns), kind="stable").index
        return Table(
            self.rows.loc[order].reset_index(drop=True), self.features.loc[order].reset_index(drop=True)
        )


def pair_columns(
    example: Example, resolver: ResolverCore, features: Sequence[Feature], only: Sequence[Atom]
) -> Columns:
    """One document's open pairs that meet the conditions in `only`.

    Beside the features: `antecedent`, `anaphor`, `coreferent`, whether both are `annotated` as mentions, and
    from the resolver's own rules `points`
    and whether a link has `decided` the anaphor.
    """
    analysis, database = _open(example, resolver, features, [_PAIR, _POINTS, _LINKED, *only])
    of_pairs = [feature for feature in features if feature.of_pair]
    pairs, columns = _columns(database, _PAIR, of_pairs)
    _, flags = database.table(_PAIR, [only, [_LINKED]])
    for subject, spans in zip((A, M), pairs.T, strict=True):
        own = [f for f in features if f not in of_pairs and subject in f.atoms[0].arguments]
        _, of_spans = _columns(database, Atom("span", (subject,)), own)
        columns |= {name: values[spans - 1] for name, values in of_spans.items()}

    keep = flags[:, 0]
    if example.partial:
        known, coreferent = gap_labels(example, analysis, pairs)
        keep = keep & known
        annotated = known
    else:
        labels = entity_labels(example, analysis)[pairs]
        annotated = (labels[:, 0] >= 0) & (labels[:, 1] >= 0)
        coreferent = (labels[:, 0] == labels[:, 1]) & (labels[:, 1] >= 0)
    columns |= {
        "antecedent": pairs[:, 0].astype(np.int32),
        "anaphor": pairs[:, 1].astype(np.int32),
        "coreferent": coreferent,
        "annotated": annotated,
        "points": database.values(_PAIR, _POINTS, N).astype(np.int32),
        "decided": flags[:, 1],
    }
    return {name: values[keep] for name, values in columns.items()}


def span_columns(example: Example, resolver: ResolverCore, features: Sequence[Feature]) -> Columns:
    """One document's spans. Beside the features: `span`, its phrase's `usual` span, `points`, `annotated`."""
    analysis, database = _open(example, resolver, features, [_SPAN, _SPAN_POINTS])
    spans, columns = _columns(database, _SPAN, features)
    return columns | {
        "span": spans[:, 0],
        "points": database.values(_SPAN, _SPAN_POINTS, N),
        "usual": np.array(analysis.usual, dtype=np.int32),
        "annotated": entity_labels(example, analysis)[1:] >= 0,
    }


def as_table(documents: Iterable[Columns], features: Sequence[Feature]) -> Table:
    parts = list(documents)
    sizes = [len(next(iter(part.values()))) for part in parts]
    joined = {name: np.concatenate([part.pop(name) for part in parts]) for name in list(parts[0])}
    typed = {feature.name: _typed(feature, joined.pop(feature.name)) for feature in features}
    rows = pd.DataFrame({"document": np.repeat(np.arange(len(parts), dtype=np.int32), sizes), **joined})
    return Table(rows, pd.DataFrame(typed, copy=False))


def _open(
    example: Example, resolver: ResolverCore, features: Sequence[Feature], more: Sequence[Atom]
) -> tuple[Analysis, Database]:
    analysis = resolver.analyse(example.given, example.parse)
    wanted = frozenset(
        atom.signature for atom in (*more, *(a for feature in features for a in feature.atoms))
    )
    return analysis, resolver.open(analysis, wanted)


def _columns(
    database: Database, over: Atom, features: Sequence[Feature]
) -> tuple[NDArray[np.int64], Columns]:
    tested = [atom for feature in features if not feature.numeric for atom in feature.atoms]
    keys, truths = database.table(over, [[atom] for atom in tested])
    holds: Mapping[Atom, NDArray[np.bool_]] = dict(zip(tested, truths.T, strict=True))
    columns: Columns = {}
    for feature in features:
        if feature.numeric:
            values = database.values(over, feature.atoms[0], N)
            bounded = np.clip(values, _UNKNOWN + 1, -_UNKNOWN - 1)
            columns[feature.name] = np.where(values == MISSING, _UNKNOWN, bounded).astype(np.int16)
        elif feature.values:
            columns[feature.name] = np.argmax([holds[atom] for atom in feature.atoms], axis=0).astype(np.int8)
        else:
            columns[feature.name] = holds[feature.atoms[0]]
    return keys, columns


def _typed(feature: Feature, values: NDArray[np.generic]) -> object:
    if feature.values:
        return pd.Categorical.from_codes(values.astype(np.int8), pd.Index(feature.values))
    if feature.numeric and (unknown := values == _UNKNOWN).any():
        return pd.arrays.IntegerArray(values.astype(np.int16), unknown)
    return values
