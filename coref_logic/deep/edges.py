"""The pointer: a probe that scores each word as the first or the last of a head's phrase."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from coref_logic.deep.encoder import Encoded
from coref_logic.deep.inputs import SPANS_AT_ONCE, blocks, word_vectors
from coref_logic.deep.probes import Probes
from coref_logic.deep.tokens import Ints
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.transformer.graph import Floats

_REACH = (12, 40)  # In words before and after the head, within its sentence; further if a variant is.
_FEATURE_VALUES = (16, 9, 2, 2, 4, 4, 2)
FEATURES = 2 * sum(_FEATURE_VALUES)
ROLES = 6
"""A word is the head, the edge or the word beyond the edge, on either side."""


class Options(NamedTuple):
    """The possible edges of some phrases. Each side of a phrase is a choice, whose options stand together."""

    choice: Ints
    """Twice the phrase's place, and one more for its last word."""
    words: Ints
    """The head, the edge and the word beyond it."""
    features: Ints

    @property
    def roles(self) -> Ints:
        """Each of `words` as a row of a table with `ROLES` rows for every word."""
        return self.words * ROLES + np.arange(3) + 3 * (self.choice[:, None] % 2)


NO_OPTIONS = Options(*(np.zeros((0, *shape), np.int64) for shape in ((), (3,), (len(_FEATURE_VALUES),))))


@dataclass(frozen=True)
class EdgeGrades:
    best: dict[int, Extent]
    """By the number of a usual span, where the pointer prefers other edges."""
    scores: dict[Extent, float]
    """Log-odds of each variant against the usual edges."""

    def of_spans(self, analysis: Analysis) -> Floats:
        extents = ((phrase.first, phrase.last) for phrase in analysis.phrases)
        return np.array([self.scores.get(extent, 0) for extent in extents], np.float32)


def points_at_edges(probes: Probes) -> bool:
    return "edge_score" in probes.network


def grade_edges(probes: Probes, analysis: Analysis, records: Encoded) -> EdgeGrades:
    grades, taken = EdgeGrades({}, {}), {(phrase.first, phrase.last) for phrase in analysis.phrases}
    for rivals, options in edge_options(analysis):
        scores, edges = option_scores(probes, options, records), options.words[:, 1]
        starts = np.flatnonzero(np.diff(options.choice, prepend=-1))
        best = edges[np.lexsort((-scores, options.choice))[starts]].reshape(-1, 2).tolist()
        # A choice's options are neighbouring words, so a word's own option lies at a fixed offset from it.
        offsets = (starts - edges[starts]).reshape(-1, 2).tolist()
        for (usual, *variants), (first, last), (before, after) in zip(rivals, best, offsets, strict=True):
            own, *extents = ((p.first, p.last) for p in (analysis.phrases[n - 1] for n in (usual, *variants)))
            if (first, last) not in taken:
                taken.add((first, last))
                grades.best[usual] = first, last
                extents.append((first, last))
            for start, end in extents:
                gain = scores[before + start] - scores[before + own[0]]
                grades.scores[start, end] = float(gain + scores[after + end] - scores[after + own[1]])
    return grades


def option_scores(probes: Probes, options: Options, records: Encoded) -> Floats:
    network = probes.network
    words, places = np.unique(options.words, return_inverse=True)
    vectors = word_vectors(records.at(words)) - probes.basis.centre
    units = np.maximum(vectors @ network["edge_word"] + network["edge_word_bias"], 0)
    roles = (units @ network["edge_roles"]).reshape(len(words) * ROLES, -1)
    head, edge, beyond = options._replace(words=places.reshape(options.words.shape)).roles.T
    present = np.zeros((len(head), FEATURES), np.float32)
    np.put_along_axis(present, options.features, 1, axis=1)
    hidden = present @ network["edge_features"]
    for rows in (head, edge, beyond):
        hidden += roles[rows]
    return np.asarray(np.maximum(hidden, 0, out=hidden) @ network["edge_score"])


def edge_options(analysis: Analysis) -> Iterator[tuple[list[list[int]], Options]]:
    """For a block of nouns and names, the numbers of each one's spans, the usual first, and the options."""
    phrases, parse = analysis.phrases, analysis.parse
    owners: dict[tuple[int, bool], int] = {}
    for number, phrase in enumerate(phrases, 1):
        if phrase.edges == "usual" and phrase.kind in ("noun", "name"):
            owners.setdefault(phrase.group, number)
    rivals = {number: [number] for number in owners.values()}
    for number, usual in enumerate(analysis.usual, 1):
        if usual != number and usual in rivals:
            rivals[usual].append(number)
    groups = list(rivals.values())
    subtree = np.array(parse.extent)
    # The far end of the largest constituent that starts, or ends, with each word.
    far = np.tile(np.arange(len(parse)), (2, 1))
    np.maximum.at(far[0], subtree[0], subtree[1])
    np.minimum.at(far[1], subtree[1], subtree[0])
    for block in blocks(len(groups), SPANS_AT_ONCE):
        yield groups[block], _options(analysis, groups[block], subtree, far)


def _options(analysis: Analysis, groups: list[list[int]], subtree: Ints, far: Ints) -> Options:
    parse, choices, known = analysis.parse, [], []
    for place, numbers in enumerate(groups):
        spans = [analysis.phrases[number - 1] for number in numbers]
        usual, firsts, lasts = spans[0], [span.first for span in spans], [span.last for span in spans]
        head, sentence = usual.head, parse.sentences[parse.sentence[usual.head]]
        kind = 3 if usual.coordination else 2 if usual.modifier else int(usual.kind == "name")
        first = min(max(head - _REACH[0], sentence[0]), *firsts)
        last = max(min(head + _REACH[1], sentence[-1]), *lasts)
        choices += [
            (first, max(head, *firsts), head, usual.first, sentence[0], kind),
            (min(head, *lasts), last, head, usual.last, sentence[-1], kind),
        ]
        known += [(2 * place + side) * len(parse) + w for side in (0, 1) for w in (firsts, lasts)[side]]
    table = np.array(choices)
    counts = table[:, 1] - table[:, 0] + 1
    choice = np.repeat(np.arange(len(table)), counts)
    low, _, heads, usual_edge, limit, kinds = table[choice].T
    edge, side = low + np.arange(len(choice)) - (np.cumsum(counts) - counts)[choice], choice % 2
    outward, reach = 2 * side - 1, far[side, edge]
    # How far from the head, and from the usual edge; whether a span ends here, and the head's subtree holds
    # it; which constituent ends here; the kind of phrase; whether the sentence ends.
    features = [
        np.minimum(np.abs(edge - heads), 15),
        np.clip(outward * (edge - usual_edge), -4, 4) + 4,
        np.isin(choice * len(parse) + edge, known),
        outward * (subtree[side, heads] - edge) >= 0,
        np.select([outward * (heads - reach) >= 0, reach == usual_edge + outward, reach != edge], [1, 2, 3]),
        kinds,
        edge == limit,
    ]
    firsts_of_features = np.cumsum([0, *_FEATURE_VALUES[:-1]]) + side[:, None] * (FEATURES // 2)
    words = np.column_stack([heads, edge, np.clip(edge + outward, 0, len(parse) - 1)])
    return Options(choice, words, np.column_stack(features) + firsts_of_features)
