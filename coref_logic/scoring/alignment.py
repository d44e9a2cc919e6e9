"""Turns a key and a response into two clusterings in which matching mentions are equal."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import takewhile
from operator import eq
from typing import Literal

from coref_logic.document import Document, Mention, Span
from coref_logic.errors import CorefError, warn
from coref_logic.extraction.english.head_words import guess_head, head_of

Match = Literal["exact", "head"]
Cluster = Mapping[Span, Mention]
"""An entity's mentions, each under its place in the key's text, or that of the key mention it matches."""


_LARGEST_MATRIX = 10_000_000


class _Apart(tuple[int, int]):
    """The place of a response's mention that does not match the key's on the same words."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Apart) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return ~hash(tuple(self))


@dataclass(frozen=True, slots=True)
class Alignment:
    key: Sequence[Cluster]
    response: Sequence[Cluster]


def align(key: Document, response: Document, *, singletons: bool = True, match: Match = "exact") -> Alignment:
    return Aligner(key, response, singletons=singletons, match=match).align(_entities(response, "response"))


class Aligner:
    """Compares the two texts once, then aligns any number of clusterings of the response's mentions."""

    def __init__(
        self, key: Document, response: Document, *, singletons: bool = True, match: Match = "exact"
    ) -> None:
        self._place = _placer(key, response)
        self._least = 1 if singletons else 2
        self._key = self._clusters(_entities(key, "key"), lambda span: span)
        self._mentions = {span: mention for cluster in self._key for span, mention in cluster.items()}
        self._with_minimal = [mention for mention in self._mentions.values() if mention.minimal]
        self._has_optional = any(mention.optional for mention in self._mentions.values())
        self._by_head: dict[int, list[Span]] = defaultdict(list)
        if match == "head":
            words = key.words or [word.span() for word in re.finditer(r"\w+|\S", key.text)]
            self._starts, self._ends = [start for start, _ in words], [end for _, end in words]
            for span, mention in self._mentions.items():
                self._by_head[head_of(mention)[0]].append(span)

    def align(self, entities: Iterable[Iterable[Mention]]) -> Alignment:
        key, response = self._key, self._clusters(entities, self._place)
        if self._by_head or self._with_minimal:
            moved = self._match_loosely(response)
            response = [{moved.get(span, span): m for span, m in cluster.items()} for cluster in response]
        if self._has_optional:
            home = {span: index for index, cluster in enumerate(response) for span in cluster}
            key = [part for cluster in key for part in _settle(cluster, home) if len(part) >= self._least]
        return Alignment(key, response)

    def _clusters(
        self, entities: Iterable[Iterable[Mention]], place: Callable[[Span], Span]
    ) -> list[Cluster]:
        """A span given twice counts once, in the first entity to have it, as in the reference scorer."""
        seen: set[Span] = set()
        clusters: list[Cluster] = []
        for entity in entities:
            cluster = {span: mention for mention in entity if (span := place(mention.span)) not in seen}
            if len(cluster) >= self._least:
                seen.update(cluster)
                clusters.append(cluster)
        return clusters

    def _match_loosely(self, response: Sequence[Cluster]) -> dict[Span, Span]:
        """Pairs the mentions that have no twin, one to one: by `MIN`, nearest edges first, then by head."""
        given = {span: mention for cluster in response for span, mention in cluster.items()}
        loose = {span: mention for span, mention in given.items() if not self._has_twin(span, mention)}
        pairs = list(self._holding_minimal(sorted(loose)))
        pairs.sort(key=lambda pair: (abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1]), pair))
        moved: dict[Span, Span] = {}
        taken = given.keys() - loose.keys()
        for span, target in pairs:
            if span not in moved and target not in taken:
                moved[span] = target
                taken.add(target)
        if self._by_head:
            rest = {span: mention for span, mention in loose.items() if span not in moved}
            moved.update(self._match_heads(rest, self._mentions.keys() - taken))
        return {span: _Apart(span) for span in loose if span in self._mentions} | moved

    def _has_twin(self, span: Span, mention: Mention) -> bool:
        """Under matching by head, the same words with another stated head are another mention."""
        twin = self._mentions.get(span)
        if twin and self._by_head and twin.head and mention.head:
            return twin.head[0] == self._place(mention.head)[0]
        return twin is not None

    def _match_heads(self, loose: Cluster, free: Set[Span]) -> Iterator[tuple[Span, Span]]:
        """As the CorefUD scorer: the pairing that covers the greatest share of the key mentions' words."""
        import numpy as np
        from scipy.optimize import linear_sum_assignment

        pairs = [(span, target) for span, target in self._sharing_head(loose) if target in free]
        # One matrix of all of them breaks ties as that scorer does. A book's would be too large.
        groups = [(sorted(free), sorted(loose))]
        if len(free) * len(loose) > _LARGEST_MATRIX:
            groups = [
                ([span for span in run if span in free], [span for span in run if span in loose])
                for run in _overlapping({span for pair in pairs for span in pair})
            ]
        targets_of = defaultdict(list)
        for span, target in pairs:
            targets_of[span].append(target)
        for targets, spans in groups:
            rows = {target: row for row, target in enumerate(targets)}
            shares = np.zeros((len(targets), len(spans)))
            for column, span in enumerate(spans):
                for target in targets_of[span]:
                    common = (max(span[0], target[0]), min(span[1], target[1]))
                    shares[rows[target], column] = self._length(common) / self._length(target)
            for row, column in zip(*linear_sum_assignment(-shares), strict=True):
                if shares[row, column]:
                    yield spans[column], targets[row]

    def _length(self, span: Span) -> int:
        return max(bisect_left(self._starts, span[1]) - bisect_right(self._ends, span[0]), 1)

    def _holding_minimal(self, spans: Sequence[Span]) -> Iterator[tuple[Span, Span]]:
        for mention in self._with_minimal:
            for start, end in spans[
                bisect_left(spans, (mention.start,)) : bisect_left(spans, (mention.end,))
            ]:
                if any(start <= first and last <= end <= mention.end for first, last in mention.minimal):
                    yield (start, end), mention.span

    def _sharing_head(self, loose: Cluster) -> Iterator[tuple[Span, Span]]:
        for span, mention in loose.items():
            for target in self._by_head.get(self._place(head_of(mention))[0], ()):
                yield span, target
            # Where the key's head is a guess, the same guess on this side errs in the same way.
            for target in self._by_head.get(self._place(guess_head(mention))[0], ()):
                if self._mentions[target].head is None:
                    yield span, target


def _overlapping(spans: Iterable[Span]) -> list[list[Span]]:
    runs: list[list[Span]] = []
    reach = -1
    for span in sorted(spans):
        if span[0] > reach:
            runs.append([])
        runs[-1].append(span)
        reach = max(reach, span[1])
    return runs


def _entities(document: Document, side: str) -> list[tuple[Mention, ...]]:
    if document.entities is None:
        raise CorefError(f"{document.place} has no coreference annotation; give an annotated {side}")
    return [entity.mentions for entity in document.chains]


def _settle(cluster: Cluster, home: Mapping[Span, int]) -> list[Cluster]:
    """Cuts a key entity at its optional links, and joins again the parts that the response joins."""
    if not any(mention.optional for mention in cluster.values()):
        return [cluster]
    from scipy.cluster.hierarchy import DisjointSet

    joined = DisjointSet(cluster)
    required = [span for span, mention in cluster.items() if not mention.optional]
    met: dict[int, Span] = {}
    for span, mention in cluster.items():
        if not mention.optional:
            target = mention.antecedent
            joined.merge(span, target if target in cluster else required[0])
        if span in home:
            joined.merge(span, met.setdefault(home[span], span))
    parts: dict[Span, dict[Span, Mention]] = defaultdict(dict)
    for span, mention in cluster.items():
        parts[joined[span]][span] = mention
    # A mention that only an optional link brought into the key is not owed either.
    return [part for part in parts.values() if len(part) > 1 or next(iter(part)) in home]


def _placer(key: Document, response: Document) -> Callable[[Span], Span]:
    """Finds the place in the key's text of a span in the response's.

    Equal texts share their offsets. Others are compared by word or, lacking words, by letter.
    """
    if key.text == response.text:
        return lambda span: span
    if key.sentences is not None and response.sentences is not None:
        key_units, units = key.words, response.words
        _check_words(key, response)
    else:
        key_units, units = _letters(key.text), _letters(response.text)
        _check_letters(key, response, key_units)
    starts, ends = [start for start, _ in units], [end for _, end in units]

    def place(span: Span) -> Span:
        first = min(bisect_right(ends, span[0]), len(units) - 1)
        last = max(bisect_left(starts, span[1]) - 1, first)
        return (key_units[first][0], key_units[last][1])

    return place


def _letters(text: str) -> list[Span]:
    return [(offset, offset + 1) for offset, letter in enumerate(text) if not letter.isspace()]


def _check_words(key: Document, response: Document) -> None:
    wanted, given = ([document.text[a:b] for a, b in document.words] for document in (key, response))
    differing = [index for index, (a, b) in enumerate(zip(wanted, given, strict=False)) if a != b]
    if len(wanted) != len(given):
        index = differing[0] if differing else min(len(wanted), len(given))
        raise CorefError(
            f"{response.place} has {len(given):,} words but the key ({key.source or key.id}) has "
            f"{len(wanted):,}; they part at word {index + 1:,}, {_quote(given, index)} against "
            f"{_quote(wanted, index)}; make the response from the key's own words"
        )
    if differing:
        index = differing[0]
        warn(
            f"{response.place} spells {len(differing):,} of its words otherwise than the key, first word "
            f"{index + 1:,}, {_quote(given, index)} against {_quote(wanted, index)}; scored by position"
        )


def _quote(words: Sequence[str], index: int) -> str:
    return f"`{words[index]}`" if index < len(words) else "the end"


def _check_letters(key: Document, response: Document, key_letters: Sequence[Span]) -> None:
    wanted, given = "".join(key.text.split()), "".join(response.text.split())
    if wanted != given:
        same = sum(takewhile(bool, map(eq, wanted, given)))
        offset = key_letters[same][0] if same < len(wanted) else len(key.text)
        raise CorefError(
            f"{response.place} has another text than the key ({key.source or key.id}), from the key's offset "
            f"{offset:,}, {key.text[offset : offset + 30]!r}; make the response from the key's own text"
        )
