"""What the probes learn from: a corpus's labelled spans and pairs."""

from collections import Counter
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from coref_logic.deep.encoding.tokens import Flags, Ints
from coref_logic.deep.fact_features import span_features
from coref_logic.deep.inputs import PRESENT, Inputs
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.probes.adamw import Batch
from coref_logic.learning.tables.labels import entity_labels, gap_labels

_SPANS_IN_BATCH = 128
_RAREST_FEATURE = 1 / 1000  # of the heads


def common_features(analyses: Iterable[Analysis]) -> list[str]:
    heads, uses = 0, Counter[str]()
    for analysis in analyses:
        heads += len({phrase.head for phrase in analysis.phrases})
        uses.update(feature for _, feature in span_features(analysis, {}))
    if not heads:
        raise CorefError(
            "the corpus has no phrases for the probes to learn from; give annotated English text"
        )
    return sorted(feature for feature in uses if uses[feature] >= _RAREST_FEATURE * heads)


def labelled_pairs(
    example: Example, analysis: Analysis, pairs: Ints, labels: Ints, *, of_mentions: bool
) -> tuple[Ints, Flags]:
    """The candidates whose answer is known, as usual spans, and which are right. `labels` are the phrases'.

    With `of_mentions`, only annotated anaphors count.
    """
    usual = np.array([0, *analysis.usual])
    if example.partial:
        known, right = gap_labels(example, analysis, pairs)
    else:
        of_a, of_m = labels[usual[pairs]].T
        known, right = (of_m >= 0) | (not of_mentions), (of_a == of_m) & (of_m >= 0)
    return usual[pairs[known]], right[known]


def refers_back(labels: Ints) -> Flags:
    back = labels >= 0
    back[np.unique(labels, return_index=True)[1]] = False
    return back


def batches_of(
    example: Example, analysis: Analysis, inputs: Inputs, pairs: Ints, marks: Flags
) -> Iterator[Batch]:
    """`pairs` are the candidates, by anaphor. A pair is right if any variants of its phrases corefer.

    `marks` follow each span's inputs. A corpus that has one set may leave out whole kinds of mention, so it
    teaches only the antecedents of those that it has.
    """
    usual, labels = np.array([0, *analysis.usual]), entity_labels(example, analysis)
    of_phrase = np.full(len(usual), -1)
    np.maximum.at(of_phrase, usual, labels)
    pairs, right = labelled_pairs(example, analysis, pairs, of_phrase, of_mentions=bool(marks.any()))
    answers = np.full((len(usual), 3), -1, np.int8)
    if not example.partial and not marks.any():
        answers[1:] = _answers(labels, of_phrase, usual)[1:]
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
    return np.column_stack(
        [
            labels >= 0,
            np.where(is_usual, refers_back(of_phrase), -1),
            np.where(~is_usual & (of_phrase[usual] >= 0), labels >= 0, -1),
        ]
    )
