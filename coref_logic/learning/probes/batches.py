"""What the probes learn from: the principal axes of a corpus's vectors, and its labelled spans and pairs."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from coref_logic.deep.encoder import Flags, Ints
from coref_logic.deep.fact_features import span_features
from coref_logic.deep.inputs import HEAD_AXES, PRESENT, Basis, Inputs, word_vectors
from coref_logic.deep.vector_store import Encoded
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.probes.adamw import Batch
from coref_logic.learning.tables.labels import entity_labels, gap_labels

_SPANS_IN_BATCH = 128
_RAREST_FEATURE = 1 / 1000  # of the heads


def fit_basis(documents: Iterable[tuple[Analysis, Encoded]], width: int) -> Basis:
    """The axes of the spans' standardised head vectors, half whitened."""
    count, total, products = 0, np.zeros(width), np.zeros((width, width))
    features: Counter[str] = Counter()
    waiting = []
    for analysis, encoded in documents:
        features.update(feature for _, feature in span_features(analysis, {}))
        waiting.append(
            word_vectors(encoded.at(np.unique([p.head for p in analysis.phrases]))).astype(np.float16)
        )
    for start in range(0, len(waiting), 20):
        vectors = np.concatenate(waiting[start : start + 20], dtype=np.float32)
        count, total, products = (
            count + len(vectors),
            total + vectors.sum(axis=0),
            products + vectors.T @ vectors,
        )
    if not count:
        raise CorefError(
            "the corpus has no phrases for the probes to learn from; give annotated English text"
        )
    centre = total / count
    covariance = products / count - np.outer(centre, centre)
    spread = np.sqrt(np.maximum(covariance.diagonal(), 1e-4))
    variances, axes = np.linalg.eigh(covariance / np.outer(spread, spread))
    variances, axes = np.maximum(variances[::-1][:HEAD_AXES], 0.01), axes[:, ::-1][:, :HEAD_AXES]
    axes = axes / spread[:, None] / variances**0.25 / np.sqrt(np.sqrt(variances).mean())
    common = sorted(feature for feature, uses in features.items() if uses >= _RAREST_FEATURE * count)
    return Basis(centre.astype(np.float32), axes.astype(np.float32), common)


def batches_of(
    example: Example, analysis: Analysis, inputs: Inputs, pairs: Ints, marks: Flags
) -> Iterator[Batch]:
    """`pairs` are the candidates, by anaphor. A pair is right if any variants of its phrases corefer.

    `marks` follow each span's inputs. A corpus that has one set may leave out whole kinds of mention, so it
    teaches only the antecedents of those that it has.
    """
    usual = np.array([0, *analysis.usual])
    answers = np.full((len(usual), 3), -1, np.int8)
    if example.partial:
        known, right = gap_labels(example, analysis, pairs)
        pairs, right = pairs[known], right[known]
    else:
        labels = entity_labels(example, analysis)
        of_phrase = np.full(len(usual), -1)
        np.maximum.at(of_phrase, usual, labels)
        of_a, of_m = of_phrase[usual[pairs]].T
        right = (of_a == of_m) & (of_m >= 0)
        if marks.any():
            pairs, right = pairs[of_m >= 0], right[of_m >= 0]
        else:
            answers[1:] = _answers(labels, of_phrase, usual)[1:]
    pairs = usual[pairs]
    for start in range(1, len(usual), _SPANS_IN_BATCH):
        own = np.arange(start, min(start + _SPANS_IN_BATCH, len(usual)))
        asked = own[(answers[own] >= 0).any(axis=1)]
        chosen = (pairs[:, 1] >= start) & (pairs[:, 1] <= own[-1])
        # Pairing each span with itself brings in those that no candidate holds.
        both = np.concatenate([pairs[chosen], np.column_stack([asked, asked])])
        if len(both):
            spans, described, places, of_pairs = inputs.pairs(both - 1)
            size = chosen.sum()
            yield Batch(
                np.hstack([described, np.tile(PRESENT * marks, (len(spans), 1))]).astype(np.float16),
                np.where(np.isin(spans + 1, asked)[:, None], answers[spans + 1], -1).astype(np.int8),
                places[:size],
                of_pairs[:size].astype(np.float16),
                right[chosen],
                len(inputs.basis.features) + len(marks),
            )


def _answers(labels: Ints, of_phrase: Ints, usual: Ints) -> NDArray[np.int64]:
    """A column for each of `SPAN_QUESTIONS`."""
    is_usual = usual == np.arange(len(usual))
    refers_back = of_phrase >= 0
    refers_back[np.unique(of_phrase, return_index=True)[1]] = False
    return np.column_stack(
        [
            labels >= 0,
            np.where(is_usual, refers_back, -1),
            np.where(~is_usual & (of_phrase[usual] >= 0), labels >= 0, -1),
        ]
    )
