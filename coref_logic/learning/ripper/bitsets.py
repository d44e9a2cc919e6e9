"""Sets of weighted rows as bits, so that one machine word counts 64 rows against a test."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coref_logic.learning.tables.conditions import Codes, Column, Indices, Mask, MergedRows, Test, Weights

Bits = NDArray[np.uint64]
MAX_THRESHOLDS = 64
"""A number with more values than this is cut only at quantiles, of all rows and of the positive ones."""
_BLOCK = 1 << 16
"""Words to count at once, few enough to stay in the processor's cache."""


def pack(mask: Mask) -> Bits:
    packed = np.zeros(-(-len(mask) // 64) * 8, dtype=np.uint8)
    packed[: -(-len(mask) // 8)] = np.packbits(mask)
    return packed.view(np.uint64)


@dataclass(frozen=True, slots=True)
class Sample:
    """Weights in binary: a set bit adds its word's `worth` to its row, so a row of weight 5 has two bits."""

    words: Indices
    """Which 64 rows each word stands for."""
    bits: Bits
    worth: Weights
    """Indexed by class (negative, positive), then by word."""

    def within(self, cover: Bits) -> "Sample":
        bits = self.bits & cover[self.words]
        kept = bits.nonzero()[0]
        return Sample(self.words[kept], bits[kept], self.worth.take(kept, axis=1))

    def count(self, cover: Bits | None = None) -> tuple[float, float]:
        """The negative and the positive weight, of all rows or of those covered."""
        bits = self.bits if cover is None else self.bits & cover[self.words]
        negative, positive = (self.worth @ np.bitwise_count(bits)).tolist()
        return negative, positive

    def count_each(self, covers: Bits) -> Weights:
        """`count` for many covers at once, which are indexed by word and then by cover."""
        total = np.zeros((2, covers.shape[1]))
        step = _BLOCK // covers.shape[1] + 1
        for start in range(0, len(self.words), step):
            part = slice(start, start + step)
            block = covers.take(self.words[part], axis=0)
            block &= self.bits[part, None]
            total += self.worth[:, part] @ np.bitwise_count(block).astype(float)
        return total


class BitTable:
    """Every test worth trying, with the rows that pass it. A row with both classes stands here twice."""

    def __init__(self, rows: MergedRows) -> None:
        classes, distinct = rows.weights.nonzero()
        weights = rows.weights[classes, distinct]
        # With the heavy rows together, the high bits of the weights fill few words.
        order = np.argsort(-np.maximum(weights, 1), kind="stable")
        weights, self._positive = weights[order], classes[order] == 1
        self._unit = 1.0 if (weights == weights.round()).all() else float(np.median(weights)) / 1024
        self._units = np.maximum(np.round(weights / self._unit), 1).astype(np.int64)
        self._copies = np.ceil(weights).astype(np.int64)
        self._classes = (pack(~self._positive), pack(self._positive))
        self.everything = self._classes[0] | self._classes[1]
        self.whole = self._sample(self._units)
        self.tests: list[Test] = []
        self._passing: list[Bits] = []
        for column, codes in zip(rows.columns, rows.codes, strict=True):
            for test, mask in _tests(column, codes[distinct[order]], weights, self._positive):
                self.tests.append(test)
                self._passing.append(pack(mask))
        self.by_word = np.stack(self._passing, axis=1)

    def cover(self, tests: Sequence[int]) -> Bits:
        """The rows that pass all of the tests, which are given by their index."""
        cover = self.everything
        for test in tests:
            cover = cover & self._passing[test]
        return cover

    def split(self, share: float, random: np.random.Generator) -> tuple[Sample, Sample]:
        """Each copy of each row goes to the first sample with this chance, and else to the second."""
        several = np.count_nonzero(self._copies > 1)
        drawn = random.binomial(self._copies[:several], share) / self._copies[:several]
        first = self._units * (random.random(len(self._units), dtype=np.float32) < share)
        first[:several] = np.round(self._units[:several] * drawn)
        return self._sample(first), self._sample(self._units - first)

    def _sample(self, units: NDArray[np.int64]) -> Sample:
        parts: list[tuple[Indices, Bits, Weights]] = []
        worth = self._unit
        while True:
            plane = pack(units.astype(np.uint8) & 1 != 0)
            for label, members in enumerate(self._classes):
                bits = plane & members[: len(plane)]
                words = bits.nonzero()[0]
                worths = np.zeros((2, len(words)))
                worths[label] = worth
                parts.append((words, bits[words], worths))
            heavier = (units > 1).nonzero()[0]
            if not len(heavier):
                fields: list[Any] = [np.concatenate(field, axis=-1) for field in zip(*parts, strict=True)]
                return Sample(*fields)
            units, worth = units[: heavier[-1] + 1] >> 1, 2 * worth


def _tests(column: Column, codes: Codes, weights: Weights, positive: Mask) -> Iterator[tuple[Test, Mask]]:
    known = codes != column.unknown
    if column.numeric:
        for code in _thresholds(column, codes[known], weights[known], positive[known]):
            yield Test(column.name, "<=", column.values[code]), codes <= code
            yield Test(column.name, ">", column.values[code]), (codes > code) & known
    else:
        for code, value in enumerate(column.values):
            yield Test(column.name, "=", value), codes == code
    if column.has_unknown:
        yield Test(column.name, "is unknown"), ~known


def _thresholds(column: Column, codes: Codes, weights: Weights, positive: Mask) -> Sequence[int]:
    if len(column.values) <= MAX_THRESHOLDS:
        return range(len(column.values))
    shares = np.linspace(0, 1, MAX_THRESHOLDS // 2)
    cuts: set[int] = set()
    for counted in (weights, weights * positive):
        below = np.bincount(codes, counted, len(column.values)).cumsum()
        cuts.update(np.searchsorted(below, shares * below[-1]).tolist())
    return sorted(cuts)
