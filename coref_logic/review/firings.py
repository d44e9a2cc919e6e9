"""Where each named rule fires in one annotated document, with what outcome, and a few passages to show."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from coref_logic.document import Document, Entity, Span
from coref_logic.engines.columns import Database
from coref_logic.evaluation.trials import DocumentTrials, Ints, as_array, by_rule
from coref_logic.logic import Constant
from coref_logic.resolution.entities import SPLIT_ANTECEDENT
from coref_logic.review.explain.notes import stretches
from coref_logic.ruleset.heads import ANTECEDENT, ENTITY, MENTION
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.parsing import parse_atoms

Mask = NDArray[np.bool_]
Unit = Literal["pair", "mention", "span"]
COUNTED = ("link", "split_link", "vote", "mention_vote", "must_link", "cannot_link", "trait", "veto")
"""The kinds of rule that an annotation of entities can judge."""

_APPLIES = {
    ("must_link", 3): "counted_must_link(Name, A, M), mention(A), mention(M)",
    ("cannot_link", 3): "counted_cannot_link(Name, A, M), mention(A), mention(M)",
    ("trait", 4): "candidate(A, M), counted_trait(Name, A, Kind, V), counted_trait(Name, M, Kind, W)",
    ("veto", 3): "counted_veto(Name, A, M)",
    ("veto", 2): "counted_veto(Name, M), candidate(_, M)",
}
SHOWN = 3
_CONTEXT = 50
_ANNOTATED = {
    "pair": ("not one entity", "one entity"),
    "mention": ("refers to nothing earlier", "refers back"),
    "span": ("no mention", "a mention"),
}


@dataclass(frozen=True)
class Firings:
    """One rule in one document. The arrays have an item for each firing."""

    name: str
    unit: Unit
    places: Ints
    """Numbers that are equal where two rules of one unit fire on the same thing."""
    antecedents: Ints
    """0 where the rule is about one mention."""
    mentions: Ints
    weights: Ints
    """0 for a link or a `must_link`, and -1 for any other constraint."""
    annotated: Mask
    """Whether the pair is of one entity, the mention refers back, or the span is a mention."""
    decisive: Mask
    outcomes: Ints
    """For each decision that differs without the rule: 1 if the rule mends it, -1 if it breaks it, or 0."""

    @property
    def right(self) -> Mask:
        """Whether the annotation agrees with the way that the rule points."""
        return np.equal(self.annotated, self.weights >= 0)


class FiringCounter:
    """`labels` gives each span number's annotated entity, or -1."""

    def __init__(self, database: Database, trials: DocumentTrials, labels: Ints) -> None:
        self.database, self.trials, self.labels = database, trials, labels
        self.pairs = as_array(database, ("open_pair", 2))
        self.chosen = self._antecedents(database)
        self.refers_back = labels >= 0
        self.refers_back[np.unique(labels, return_index=True)[1]] = False

    def firings(self, rules: Iterable[NamedRule], key: Sequence[Entity]) -> Iterator[Firings]:
        for name, rows in by_rule(self.database, SPLIT_ANTECEDENT):
            yield self._of_members(name, np.unique(_codes(rows)), key)
        for named in rules:
            if named.rule.head.signature in _APPLIES and not named.disabled:
                yield from self._of_constraint(named)
        for name, rows in by_rule(self.database, ("counted_mention_vote", 3)):
            yield self._of_spans(name, *_summed(rows[:, 1], rows[:, 0]))
        for kind in ("counted_link", "counted_vote"):
            for name, rows in by_rule(self.database, (kind, 4)):
                if len(rows := rows[np.isin(_codes(rows), _codes(self.pairs))]):
                    yield self._of_pairs(name, *_summed(_codes(rows), rows[:, 0] * (kind == "counted_vote")))
        for name, rows in by_rule(self.database, ("counted_vote", 3)):
            if len(rows := rows[np.isin(rows[:, 1], self.pairs[:, 1])]):
                yield self._of_mentions(name, *_summed(rows[:, 1], rows[:, 0]))

    def _of_spans(self, name: str, spans: Ints, weights: Ints) -> Firings:
        kept, other = (
            np.isin(spans, as_array(d, MENTION)) for d in (self.database, self.trials.open([name]))
        )
        annotated, decisive = self.labels[spans] >= 0, kept != other
        outcomes = np.where(annotated == (weights >= 0), 1, -1)[decisive]
        return Firings(name, "span", spans, 0 * spans, spans, weights, annotated, decisive, outcomes)

    def _of_pairs(self, name: str, places: Ints, weights: Ints) -> Firings:
        mentions, antecedents = np.divmod(places, 1 << 32)
        other = self._antecedents(self.trials.open([name]))
        decisive = (self.chosen[mentions] == antecedents) != (other[mentions] == antecedents)
        annotated, outcomes = self._coreferent(antecedents, mentions), self._outcomes(other)
        return Firings(name, "pair", places, antecedents, mentions, weights, annotated, decisive, outcomes)

    def _of_members(self, name: str, places: Ints, key: Sequence[Entity]) -> Firings:
        """A split link is right where the annotation has the one entity among the other's members."""
        found = self._of_pairs(name, places, 0 * places)
        pairs = zip(self.labels[found.antecedents], self.labels[found.mentions], strict=True)
        annotated = np.array([min(a, m) >= 0 and key[a].id in key[m].members for a, m in pairs])
        return replace(found, annotated=annotated, decisive=np.ones_like(annotated))

    def _of_mentions(self, name: str, mentions: Ints, weights: Ints) -> Firings:
        other = self._antecedents(self.trials.open([name]))
        decisive = self.chosen[mentions] != other[mentions]
        annotated, outcomes = self.refers_back[mentions], self._outcomes(other)
        return Firings(
            name, "mention", mentions, 0 * mentions, mentions, weights, annotated, decisive, outcomes
        )

    def _of_constraint(self, named: NamedRule) -> Iterator[Firings]:
        """A trait applies to a pair of candidates if it gives them different values."""
        name, question = named.name, parse_atoms(_APPLIES[named.rule.head.signature], __name__)
        rows: list[dict[str, Any]] = self.database.solutions(question, {"Name": Constant(name)})
        ends = [sorted((r.get("A", 0), r["M"])) for r in rows if r.get("V", 0) != r.get("W", 1)]
        places = np.unique(_codes(np.array([(x, y) for x, y in ends if x != y], np.int64).reshape(-1, 2)))
        later, earlier = np.divmod(places, 1 << 32)
        weights = np.full(len(places), -(named.kind != "must_link"))
        if not rows:
            return
        if "A" not in rows[0]:
            yield self._of_mentions(name, later, weights)
            return
        other = self.trials.open([name])
        now, without = (self._entities(database) for database in (self.database, other))
        decisive = (now[earlier] == now[later]) != (without[earlier] == without[later])
        annotated, outcomes = self._coreferent(earlier, later), self._outcomes(self._antecedents(other))
        if named.kind == "must_link":  # It joins without choosing an antecedent.
            outcomes = np.where(annotated, 1, -1)[decisive]
        yield Firings(name, "pair", places, earlier, later, weights, annotated, decisive, outcomes)

    def _entities(self, database: Database) -> Ints:
        rows, entities = as_array(database, ENTITY), -np.arange(len(self.labels))
        entities[rows[:, 0]] = rows[:, 1]
        return entities

    def _outcomes(self, other: Ints) -> Ints:
        changed = np.flatnonzero(self.chosen != other)
        with_rule, without = (
            np.where(choice > 0, self._coreferent(choice, changed), ~self.refers_back[changed])
            for choice in (self.chosen[changed], other[changed])
        )
        return with_rule.astype(np.int64) - without

    def _coreferent(self, antecedents: Ints, mentions: Ints) -> Mask:
        return (self.labels[mentions] >= 0) & np.equal(self.labels[antecedents], self.labels[mentions])

    def _antecedents(self, database: Database) -> Ints:
        chosen, antecedents = as_array(database, ANTECEDENT), np.zeros(len(self.labels), np.int64)
        antecedents[chosen[:, 1]] = chosen[:, 0]
        return antecedents


def _codes(rows: Ints) -> Ints:
    return rows[:, -1] << 32 | rows[:, -2]


def _summed(places: Ints, weights: Ints) -> tuple[Ints, Ints]:
    """A rule that works out its weight may give one place several."""
    distinct, which = np.unique(places, return_inverse=True)
    return distinct, np.bincount(which, weights, len(distinct)).astype(np.int64)


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    antecedent: bool = False
    mention: bool = False


@dataclass(frozen=True, slots=True)
class Passage:
    document: str
    pieces: tuple[Piece, ...]
    annotated: str
    """What the annotation says of it."""
    decisive: bool
    """Whether the choice here would be another without the rule."""

    def marked(self, antecedent: Sequence[str] = "[]", escape: Callable[[str], str] = str) -> str:
        """As one line, with the antecedent in square brackets and the mention in curly ones."""
        parts = []
        for before, piece in pairwise((Piece(""), *self.pieces, Piece(""))):
            parts += [
                "}" * (before.mention > piece.mention),
                antecedent[1] * (before.antecedent > piece.antecedent),
                antecedent[0] * (before.antecedent < piece.antecedent),
                "{" * (before.mention < piece.mention),
                escape(piece.text),
            ]
        return "".join(parts)


def sample(
    found: Firings, right: bool, document: Document, span: Callable[[int], Span], random: np.random.Generator
) -> list[tuple[float, Passage]]:
    """Passages with a rank. The lowest ranks of a corpus are a random sample, decisive firings first."""
    among = np.flatnonzero(found.right == right)
    ranks = random.random(len(among)) - found.decisive[among]
    ranked = []
    for best in np.argsort(ranks)[:SHOWN]:
        at = among[best]
        antecedent = span(found.antecedents[at]) if found.antecedents[at] else None
        mention = span(found.mentions[at])
        pieces = _pieces(document.text, antecedent, mention)
        annotated = _ANNOTATED[found.unit][int(found.annotated[at])]
        ranked.append((ranks[best], Passage(document.id, pieces, annotated, bool(found.decisive[at]))))
    return ranked


def _pieces(text: str, antecedent: Span | None, mention: Span) -> tuple[Piece, ...]:
    edges = sorted({*(antecedent or ()), *mention})
    starts = (-1, *edges)
    return tuple(
        Piece(stretch, *(bool(span and span[0] <= start < span[1]) for span in (antecedent, mention)))
        for start, stretch in zip(starts, stretches(text, edges, _CONTEXT), strict=True)
    )
