"""The coreference metrics, each a pure function of a key and a response.

A clustering is a sequence of entities, none empty, with no mention twice. The two sides may hold different
mentions, as in Pradhan et al. (2014). Every metric works from the overlaps of entities, never from pairs of
mentions, and returns counts that add up over documents.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

Clustering = Sequence[Collection[Hashable]]


@dataclass(frozen=True, slots=True)
class Counts:
    """Recall is `found` out of `in_key`; precision is `right` out of `in_response`."""

    found: float = 0
    in_key: float = 0
    right: float = 0
    in_response: float = 0

    def __add__(self, other: "Counts") -> "Counts":
        return Counts(
            self.found + other.found,
            self.in_key + other.in_key,
            self.right + other.right,
            self.in_response + other.in_response,
        )

    @property
    def recall(self) -> float:
        return self.found / self.in_key if self.in_key else 0.0

    @property
    def precision(self) -> float:
        return self.right / self.in_response if self.in_response else 0.0

    @property
    def f1(self) -> float:
        recall, precision = self.recall, self.precision
        return 2 * recall * precision / (recall + precision) if recall + precision else 0.0


@dataclass(frozen=True, slots=True)
class BlancCounts:
    """Each figure is the mean over the two kinds of pair, leaving out a kind that the key lacks."""

    together: Counts = Counts()
    apart: Counts = Counts()

    def __add__(self, other: "BlancCounts") -> "BlancCounts":
        return BlancCounts(self.together + other.together, self.apart + other.apart)

    @property
    def _kinds(self) -> list[Counts]:
        return [kind for kind in (self.together, self.apart) if kind.in_key] or [Counts()]

    @property
    def recall(self) -> float:
        return fmean(kind.recall for kind in self._kinds)

    @property
    def precision(self) -> float:
        return fmean(kind.precision for kind in self._kinds)

    @property
    def f1(self) -> float:
        return fmean(kind.f1 for kind in self._kinds)


def _overlaps(key: Clustering, response: Clustering) -> Counter[tuple[int, int]]:
    """How many mentions key entity k shares with response entity r, for each (k, r) that share any."""
    home = {mention: r for r, entity in enumerate(response) for mention in entity}
    return Counter([(k, home[m]) for k, entity in enumerate(key) for m in entity if m in home])


def _size(clustering: Clustering) -> int:
    return sum(map(len, clustering))


def _pairs(sizes: Iterable[int]) -> int:
    return sum(size * (size - 1) // 2 for size in sizes)


def mentions(key: Clustering, response: Clustering) -> Counts:
    """The mentions that both sides have, whatever their entities."""
    shared = _overlaps(key, response).total()
    return Counts(shared, _size(key), shared, _size(response))


def muc(key: Clustering, response: Clustering) -> Counts:
    """Vilain et al. (1995): n mentions need n - 1 links, and an overlap of n supplies n - 1 of them."""
    overlaps = _overlaps(key, response)
    links = overlaps.total() - len(overlaps)
    return Counts(links, _size(key) - len(key), links, _size(response) - len(response))


def bcub(key: Clustering, response: Clustering) -> Counts:
    """Bagga and Baldwin (1998): each mention earns the share of its entity that stays with it."""
    overlaps = _overlaps(key, response).items()
    return Counts(
        sum(n * n / len(key[k]) for (k, _), n in overlaps),
        _size(key),
        sum(n * n / len(response[r]) for (_, r), n in overlaps),
        _size(response),
    )


def best_matching_weight(weights: Mapping[tuple[int, int], float]) -> float:
    """The heaviest one-to-one pairing. The matrix is sparse, as a novel has thousands of entities."""
    from scipy.sparse import csgraph, csr_matrix  # Slow to import, and most commands score nothing.

    if not weights:
        return 0.0
    rows, columns = (1 + max(side) for side in zip(*weights, strict=True))
    # SciPy pairs every row, so each gets a spare column. It takes 0 for no edge, so all weigh 1 more.
    edges = {**weights, **{(row, columns + row): 0 for row in range(rows)}}
    graph = csr_matrix(([weight + 1 for weight in edges.values()], tuple(zip(*edges, strict=True))))
    pairs = zip(*csgraph.min_weight_full_bipartite_matching(graph, maximize=True), strict=True)
    return float(sum(edges[pair] for pair in pairs))


def ceafm(key: Clustering, response: Clustering) -> Counts:
    """Luo (2005): the mentions shared under the best one-to-one pairing of entities."""
    shared = best_matching_weight(_overlaps(key, response))
    return Counts(shared, _size(key), shared, _size(response))


def ceafe(key: Clustering, response: Clustering) -> Counts:
    """Luo (2005): the best one-to-one pairing of entities, where a pair earns 2|K ∩ R| / (|K| + |R|)."""
    likeness = best_matching_weight(
        {(k, r): 2 * n / (len(key[k]) + len(response[r])) for (k, r), n in _overlaps(key, response).items()}
    )
    return Counts(likeness, len(key), likeness, len(response))


def blanc(key: Clustering, response: Clustering) -> BlancCounts:
    """Luo et al. (2014): the pairs of mentions that both sides put together, and that both keep apart."""
    overlaps = _overlaps(key, response)
    by_key: Counter[int] = Counter()
    by_response: Counter[int] = Counter()
    for (k, r), n in overlaps.items():
        by_key[k] += n
        by_response[r] += n
    together = _pairs(overlaps.values())
    apart = _pairs([overlaps.total()]) - _pairs(by_key.values()) - _pairs(by_response.values()) + together
    in_key, in_response = _pairs(map(len, key)), _pairs(map(len, response))
    return BlancCounts(
        Counts(together, in_key, together, in_response),
        Counts(apart, _pairs([_size(key)]) - in_key, apart, _pairs([_size(response)]) - in_response),
    )


def lea(key: Clustering, response: Clustering) -> Counts:
    """Moosavi and Strube (2016): each entity earns its size times the share of its pairs that are kept.

    A singleton has one link, to itself, which is kept when the other side has it as a singleton too.
    """
    found = right = 0.0
    for (k, r), n in _overlaps(key, response).items():
        if n > 1:
            found += n * (n - 1) / (len(key[k]) - 1)
            right += n * (n - 1) / (len(response[r]) - 1)
        elif len(key[k]) == len(response[r]) == 1:
            found += 1
            right += 1
    return Counts(found, _size(key), right, _size(response))


METRICS: Mapping[str, Callable[[Clustering, Clustering], Counts | BlancCounts]] = {
    metric.__name__: metric for metric in (mentions, muc, bcub, ceafm, ceafe, blanc, lea)
}
CONLL = ("muc", "bcub", "ceafe")
"""The metrics whose mean F1 is the CoNLL F1."""


@dataclass(frozen=True, slots=True)
class Scores:
    """The counts of each metric by name. `sum(scores, Scores())` totals a corpus."""

    counts: Mapping[str, Counts | BlancCounts] = field(default_factory=dict)

    def __getitem__(self, metric: str) -> Counts | BlancCounts:
        return self.counts[metric]

    def __add__(self, other: "Scores") -> "Scores":
        total: dict[str, Any] = dict(self.counts)
        for name, counts in other.counts.items():
            total[name] = total[name] + counts if name in total else counts
        return Scores(total)

    def f1(self, metric: str = "conll") -> float:
        return fmean(self[name].f1 for name in parts_of(metric))

    def as_dict(self) -> dict[str, dict[str, float]]:
        """Plain unrounded fractions, with the CoNLL F1 where its three metrics were scored."""
        plain = {
            name: {"recall": counts.recall, "precision": counts.precision, "f1": counts.f1}
            for name, counts in self.counts.items()
        }
        return plain | {"conll": {"f1": self.f1()}} if plain.keys() >= set(CONLL) else plain


def parts_of(metric: str) -> tuple[str, ...]:
    """The metrics that must be counted to give this one."""
    return CONLL if metric == "conll" else (metric,)


def score_clusterings(key: Clustering, response: Clustering, metrics: Iterable[str] = METRICS) -> Scores:
    """Counts the named metrics; `conll` stands for its three."""
    return Scores({name: METRICS[name](key, response) for metric in metrics for name in parts_of(metric)})
