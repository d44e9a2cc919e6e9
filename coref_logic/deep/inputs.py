"""Turns a document's records into the numbers that the probes read, for some spans and pairs at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from coref_logic.deep.encoder import Encoded, Records
from coref_logic.deep.fact_features import PairFeatures, feature_table
from coref_logic.deep.tokens import Ints
from coref_logic.extraction.analysis import Analysis
from coref_logic.logic import Facts
from coref_logic.transformer.graph import Floats

# How many principal axes describe the head, the span's mean, and each word at or beyond an edge.
HEAD_AXES, MEAN_AXES, EDGE_AXES = 512, 192, 96
SIMILARITIES = ((0, 32), (32, 128), (128, HEAD_AXES), (HEAD_AXES, HEAD_AXES + MEAN_AXES))
WORDS_IN_MEAN = 16
SPANS_AT_ONCE = 1000
SIMILARITY_SCALE, SHARE_UNIT = 3, 48  # They bring those inputs to the size of the others.
PRESENT = np.float32(2)  # The input for a plain feature that holds.


@dataclass(frozen=True)
class Basis:
    """What was learned of the training text without its labels."""

    centre: Floats
    axes: Floats
    features: Sequence[str]


class Inputs:
    """Spans are counted from 0. `known` has any facts that are already worked out."""

    def __init__(self, analysis: Analysis, encoded: Encoded, basis: Basis, known: Facts) -> None:
        self._analysis, self.basis = analysis, basis
        self._first, self._last, self._head, self._name_start = span_words(analysis).T
        self._features = feature_table(analysis, known, basis.features)
        self._pair_features = PairFeatures(analysis, known)
        # A span is in many pairs, so it is described once; and on disk, so that memory stays flat.
        spans = np.arange(len(analysis.phrases))
        described = (self._describe(spans[block], encoded) for block in blocks(len(spans), SPANS_AT_ONCE))
        first = next(described)
        self._described = Encoded.temporary(chain([first], described), first.dtype)

    def spans(self, spans: Ints) -> Floats:
        """Given in rising order."""
        return self._read(spans)[0]

    def pairs(self, pairs: Ints) -> tuple[Ints, Floats, Ints, Floats]:
        """The spans that the pairs hold and their inputs; the pairs as places among those, and theirs."""
        spans, places = np.unique(pairs, return_inverse=True)
        places = places.reshape(pairs.shape)
        described, heads = self._read(spans)
        a, m = places.T
        columns = [self._attention(heads, spans, m, a), self._attention(heads, spans, a, m)]
        for start, stop in SIMILARITIES:
            part = described[:, start:stop]
            part = part / (np.linalg.norm(part, axis=1, keepdims=True) + 1e-6)
            columns.append(SIMILARITY_SCALE * (part @ part.T)[a, m, None])
        return spans, described, places, np.hstack([*columns, self._pair_features(*pairs.T)])

    def _read(self, spans: Ints) -> tuple[Floats, Records]:
        records = self._described.at(spans)
        return np.hstack([records["vectors"], self._features[spans] * PRESENT], dtype=np.float32), records

    def _describe(self, spans: Ints, encoded: Encoded) -> Records:
        """Each span's vectors on the principal axes, and the attention of its head."""
        first, last, head = self._first[spans], self._last[spans], self._head[spans]
        after = np.minimum(last + 1, len(self._analysis.parse) - 1)
        inner = np.minimum(first[:, None] + np.arange(WORDS_IN_MEAN), last[:, None])
        words = np.unique(np.concatenate([inner.ravel(), head, last, after]))
        records = encoded.at(words)
        centred, axes = word_vectors(records) - self.basis.centre, self.basis.axes
        vectors = centred @ axes[:, :MEAN_AXES]
        heads, of_span = np.unique(np.searchsorted(words, head), return_inverse=True)
        sums = np.cumsum(np.pad(vectors, ((1, 0), (0, 0))), axis=0, dtype=np.float64)
        start, stop = np.searchsorted(words, first), np.searchsorted(words, inner[:, -1]) + 1
        parts = [
            np.hstack([vectors[heads], centred[heads] @ axes[:, MEAN_AXES:]])[of_span],
            (sums[stop] - sums[start]) / (stop - start)[:, None],
            *(vectors[np.searchsorted(words, edge), :EDGE_AXES] for edge in (first, last, after)),
        ]
        fields = {"vectors": np.hstack(parts, dtype=np.float16)}
        fields |= {name: records[name][heads[of_span]] for name in ("target", "share")}
        record = [(name, values.dtype, values.shape[1:]) for name, values in fields.items()]
        return np.asarray(np.rec.fromarrays(list(fields.values()), dtype=record))

    def _attention(self, heads: Records, spans: Ints, source: Ints, target: Ints) -> Floats:
        """For each of the encoder's heads, how much the one span attends to the other."""
        word, start = self._head[spans], self._name_start[spans]
        low, high = (
            np.clip(edge[target] - word[source], -9999, 9999).astype(np.int16)[:, None]
            for edge in (start, word)
        )
        most = np.zeros((len(source), heads["share"].shape[1]), np.uint8)
        for rank in range(heads["share"].shape[2]):
            offsets, shares = (heads[field][:, :, rank].copy()[source] for field in ("target", "share"))
            np.maximum(most, shares * ((offsets >= low) & (offsets <= high)), out=most)
        return np.divide(most, SHARE_UNIT, dtype=np.float32)


def word_vectors(records: Records) -> Floats:
    return records["vectors"].reshape(len(records), -1).astype(np.float32)


def span_words(analysis: Analysis) -> Ints:
    """Each span's first word, last word and head, and the first word whose attention counts for it."""
    return np.array(
        [(p.first, p.last, p.head, _name_start(analysis, p.head, p.first)) for p in analysis.phrases]
    )


def _name_start(analysis: Analysis, head: int, first: int) -> int:
    tags, start = analysis.parse.tag, head
    while start > first and tags[start].startswith("NNP") and tags[start - 1].startswith("NNP"):
        start -= 1
    return start


def blocks(count: int, size: int) -> Iterator[slice]:
    return (slice(start, start + size) for start in range(0, count, size))
