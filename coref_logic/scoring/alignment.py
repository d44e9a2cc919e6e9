"""Turns a key and a response into two clusterings in which matching mentions are equal."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from coref_logic.document import Document, Mention, Span
from coref_logic.errors import CorefError
from coref_logic.extraction.english.head_words import guess_head, head_of
from coref_logic.scoring.places import placer

Match = Literal["exact", "head"]
Cluster = Mapping[Span, Mention]
"""An entity's mentions, each under its place in the key's text, or that of the key mention it matches."""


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
        self._place = placer(key, response)
        self._least = 1 if singletons else 2
        self._key = self._clusters(_entities(key, "key"), lambda span: span)
        self._mentions = {span: mention for cluster in self._key for span, mention in cluster.items()}
        self._with_minimal = [mention for mention in self._mentions.values() if mention.minimal]
        self._has_optional = any(mention.optional for mention in self._mentions.values())
        self._by_head: dict[int, list[Span]] = defaultdict(list)
        if match == "head":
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
        """Pairs the mentions that have no exact twin, one to one, those with the nearest edges first."""
        given = {span: mention for cluster in response for span, mention in cluster.items()}
        loose = {span: mention for span, mention in given.items() if span not in self._mentions}
        pairs = [*self._holding_minimal(sorted(loose)), *self._sharing_head(loose)]
        pairs.sort(key=lambda pair: (abs(pair[0][0] - pair[1][0]) + abs(pair[0][1] - pair[1][1]), pair))
        moved: dict[Span, Span] = {}
        taken = set(given)
        for span, target in pairs:
            if span not in moved and target not in taken:
                moved[span] = target
                taken.add(target)
        return moved

    def _holding_minimal(self, spans: Sequence[Span]) -> Iterator[tuple[Span, Span]]:
        for mention in self._with_minimal:
            for start, end in spans[
                bisect_left(spans, (mention.start,)) : bisect_left(spans, (mention.end,))
            ]:
                if any(start <= first and last <= end <= mention.end for first, last in mention.minimal):
                    yield (start, end), mention.span

    def _sharing_head(self, loose: Cluster) -> Iterator[tuple[Span, Span]]:
        for span, mention in loose.items() if self._by_head else ():
            for target in self._by_head.get(self._place(head_of(mention))[0], ()):
                yield span, target
            # Where the key's head is a guess, the same guess on this side errs in the same way.
            for target in self._by_head.get(self._place(guess_head(mention))[0], ()):
                if self._mentions[target].head is None:
                    yield span, target


def _entities(document: Document, side: str) -> list[tuple[Mention, ...]]:
    if document.entities is None:
        raise CorefError(f"{document.place} has no coreference annotation; give an annotated {side}")
    return [entity.mentions for entity in document.entities]


def _settle(cluster: Cluster, home: Mapping[Span, int]) -> list[Cluster]:
    """Cuts a key entity at its optional links, and joins again the parts that the response joins."""
    if not any(mention.optional for mention in cluster.values()):
        return [cluster]
    parent = {span: span for span in cluster}

    def root(span: Span) -> Span:
        while parent[span] != span:
            parent[span] = parent[parent[span]]
            span = parent[span]
        return span

    required = [span for span, mention in cluster.items() if not mention.optional]
    met: dict[int, Span] = {}
    for span, mention in cluster.items():
        if not mention.optional:
            target = mention.antecedent
            parent[root(span)] = root(target if target and target in cluster else required[0])
        if span in home:
            parent[root(span)] = root(met.setdefault(home[span], span))
    parts: dict[Span, dict[Span, Mention]] = defaultdict(dict)
    for span, mention in cluster.items():
        parts[root(span)][span] = mention
    # A mention that only an optional link brought into the key is not owed either.
    return [part for part in parts.values() if len(part) > 1 or next(iter(part)) in home]
