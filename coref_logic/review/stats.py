"""What each rule does on an annotated corpus, and the report of `rules stats` as a table or JSON."""

import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from coref_logic.batch.mapping import ordered_map
from coref_logic.core import ResolverCore
from coref_logic.engines.columns import Database
from coref_logic.errors import counted
from coref_logic.evaluation.corpus import Example
from coref_logic.evaluation.trials import DocumentTrials, Ints
from coref_logic.learning.tables.labels import entity_labels
from coref_logic.logic import Facts
from coref_logic.resolution.unmatched import Sightings
from coref_logic.review.firings import COUNTED, SHOWN, FiringCounter, Firings, Passage, sample
from coref_logic.review.reporting import figure_of
from coref_logic.ruleset.dependencies import needed, predicate_graph
from coref_logic.ruleset.heads import ANTECEDENT
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.scoring.metrics import CONLL, Scores
from coref_logic.system.progress import progress

_TITLES = {
    "Constraints": ("must_link", "cannot_link", "trait", "veto"),
    "Links": ("link", "split_link"),
    "Votes": ("vote",),
    "Mention votes": ("mention_vote",),
}
_ROW = "{:>4} {:>6} {:>8} {:>9} {:>7} {:>6} {:>6} {:>7} {:>11}  {}"
_HEADER = _ROW.format(
    "no.", "figure", "fires", "precision", "decides", "mends", "breaks", "without", "overlap", "rule"
)


@dataclass(frozen=True)
class RuleStats:
    fires: int
    """On pairs, on mentions that have a candidate, or on spans, according to the kind of rule."""
    right: int
    """The firings where the annotation agrees with the way that the rule points."""
    decides: int
    """Mentions that would choose otherwise without it; for a mention vote, spans kept or dropped by it."""
    mends: int
    breaks: int
    overlap: tuple[str, float] | None
    """The rule most like it, and of the places where either fires, the share where both do."""
    score_change: float | None
    """CoNLL F1 without the rule, less that with it. None where it was not measured."""
    right_examples: tuple[Passage, ...]
    wrong_examples: tuple[Passage, ...]

    @property
    def precision(self) -> float | None:
        return self.right / self.fires if self.fires else None


class ModelShare(NamedTuple):
    """What becomes of the links when the facts from neural models are taken away."""

    links: int
    changed: int
    """Lost, or made to another antecedent."""
    gained: int

    @property
    def share(self) -> float:
        return self.changed / self.links if self.links else 0.0


@dataclass(frozen=True)
class CorpusStats:
    documents: int
    singletons: bool
    score: float
    """CoNLL F1 with every rule."""
    rules: Mapping[str, RuleStats]
    model: ModelShare | None
    """None where no rule reads a fact from a neural model."""
    annotated: bool
    """Without annotation only `fires`, `decides` and `overlap` mean anything, and no example is wrong."""
    draft_fixed: bool
    """Whether some rules read draft entities, which stay as they are when a rule is switched off."""


@dataclass
class _Tally:
    fires: int = 0
    right: int = 0
    outcomes: Ints = field(default_factory=lambda: np.zeros(3, np.int64))
    """How many decisions the rule breaks, leaves as good or bad as they were, and mends."""
    without: Scores = field(default_factory=Scores)
    examples: dict[bool, list[tuple[float, Passage]]] = field(default_factory=lambda: {True: [], False: []})

    def add(self, other: "_Tally") -> None:
        self.fires += other.fires
        self.right += other.right
        self.outcomes += other.outcomes
        self.without += other.without
        for right, kept in self.examples.items():
            kept[:] = sorted(kept + other.examples[right], key=lambda ranked: ranked[0])[:SHOWN]


class _Count(NamedTuple):
    """Of one document."""

    score: Scores
    tallies: Mapping[str, _Tally]
    together: Ints
    model: ModelShare | None
    sightings: Sightings


def rule_stats(
    examples: Sequence[Example],
    resolver: ResolverCore,
    names: Collection[str] | None = None,
    *,
    ablate: bool = True,
) -> CorpusStats:
    """For the named rules, or all, on the current `workers`. `ablate` also scores the corpus without each."""
    named, annotated = resolver.ruleset.named, all(e.key.entities is not None for e in examples)
    if not annotated:
        examples, ablate = [replace(e, key=replace(e.key, entities=())) for e in examples], False
    tallies = {n: _Tally() for n in named if named[n].kind in COUNTED and (names is None or n in names)}
    total, together, shares = Scores(), np.zeros((len(named), len(named)), np.int64), []
    counter = partial(_count, resolver, list(tallies), ablate=ablate, annotated=annotated)
    with progress("Counting", len(examples)) as advance:
        for count in ordered_map(counter, enumerate(examples)):
            total, together = total + count.score, together + count.together
            shares += [count.model] if count.model else []
            for name, tally in tallies.items():
                tally.add(count.tallies[name])
            resolver.unmatched.merge(count.sightings)
            advance(1)
    resolver.unmatched.report()
    score, rules = total.f1("conll"), {}
    for name, tally in tallies.items():
        rules[name] = RuleStats(
            tally.fires,
            tally.right,
            decides=int(tally.outcomes.sum()),
            mends=int(tally.outcomes[2]),
            breaks=int(tally.outcomes[0]),
            overlap=_most_alike(together, list(named), name),
            score_change=tally.without.f1("conll") - score if ablate else None,
            right_examples=tuple(passage for _, passage in tally.examples[True]),
            wrong_examples=tuple(passage for _, passage in tally.examples[False]),
        )
    model = ModelShare(*map(sum, zip(*shares, strict=True))) if shares else None
    draft_fixed = bool(resolver.ruleset.passes.later)
    return CorpusStats(len(examples), resolver.singletons, score, rules, model, annotated, draft_fixed)


def _count(
    resolver: ResolverCore, names: Sequence[str], item: tuple[int, Example], *, ablate: bool, annotated: bool
) -> _Count:
    number, example = item
    random, named = np.random.default_rng(number), resolver.ruleset.named
    analysis = resolver.analyse(example.given, example.parse)
    facts = resolver.facts(analysis)
    database, trials = resolver.solver.columns.open(facts), DocumentTrials(example, resolver, CONLL)
    counter = FiringCounter(database, trials, entity_labels(example, analysis))
    tallies, found = {name: _Tally(without=trials.score()) for name in names}, []
    for each in counter.firings(named.values(), example.key.entities or ()):
        found.append(each)
        if each.name in tallies:
            each = each if annotated else replace(each, annotated=each.weights >= 0)
            changes = ablate and (len(each.outcomes) or named[each.name].kind == "must_link")
            tallies[each.name] = _Tally(
                len(each.right),
                int(each.right.sum()),
                np.bincount(each.outcomes + 1, minlength=3),
                trials.score([each.name] if changes else []),
                {right: sample(each, right, example.given, analysis.span, random) for right in (True, False)},
            )
    model = _model_share(resolver, facts, database)
    return _Count(trials.score(), tallies, _together(found, list(named)), model, resolver.unmatched.sightings)


def _together(found: Sequence[Firings], names: Sequence[str]) -> Ints:
    """For each two rules, the number of places where both fire."""
    by_unit = defaultdict(list)
    for each in found:
        by_unit[each.unit].append(each)
    counts = np.zeros((len(names), len(names)), np.int64)
    for alike in by_unit.values():
        distinct, places = np.unique(np.concatenate([each.places for each in alike]), return_inverse=True)
        rules = np.concatenate([np.full(len(each.places), names.index(each.name)) for each in alike])
        fired = csr_array((np.ones_like(places), (rules, places)), shape=(len(names), len(distinct)))
        counts += (fired @ fired.T).toarray()
    return counts


def _most_alike(together: Ints, names: Sequence[str], name: str) -> tuple[str, float] | None:
    own, fires = names.index(name), together.diagonal()
    shares = together[own] / np.maximum(fires[own] + fires - together[own], 1)
    shares[own] = 0
    return (names[shares.argmax()], float(shares.max())) if shares.any() else None


def _model_share(resolver: ResolverCore, facts: Facts, database: Database) -> ModelShare | None:
    read = needed(predicate_graph(resolver.ruleset.rules), [ANTECEDENT])
    no_model: Facts = {s: [] for s, entry in resolver.ruleset.vocabulary.items() if entry.model and s in read}
    if not no_model:
        return None
    links, without = (
        database.rows(ANTECEDENT),
        resolver.solver.columns.open({**facts, **no_model}).rows(ANTECEDENT),
    )
    gained = {mention for _, mention in without} - {mention for _, mention in links}
    return ModelShare(len(links), len(set(links) - set(without)), len(gained))


def figures(stats: RuleStats, annotated: bool = True) -> dict[str, str]:
    """The figures as every report prints them. `without` is in points of CoNLL F1."""
    if not annotated:
        return {"fires": f"{stats.fires:,}", "decides": f"{stats.decides:,}"}
    change = stats.score_change
    return {
        "fires": f"{stats.fires:,}",
        "precision": "" if stats.precision is None else f"{stats.precision:.1%}",
        "decides": f"{stats.decides:,}",
        "mends": f"{stats.mends:,}",
        "breaks": f"{stats.breaks:,}",
        "without": "" if change is None else f"{100 * change:+.2f}" if round(change, 4) else "0.00",
    }


def summary(stats: CorpusStats) -> list[str]:
    score = f"CoNLL F1 {100 * stats.score:.2f} {'with' if stats.singletons else 'without'} singletons"
    lines = [f"{counted(stats.documents, 'document')}, {score if stats.annotated else 'not annotated'}."]
    if stats.draft_fixed:
        lines.append("The draft entities are held fixed: switching a rule off changes only the second pass.")
    if model := stats.model:
        lines.append(
            f"Without the facts from neural models, {model.share:.1%} of the links would change "
            f"({model.changed:,} of {model.links:,}), and {counted(model.gained, 'other')} would be made."
        )
    return lines


def stats_table(stats: CorpusStats, named: Mapping[str, NamedRule]) -> str:
    """Within each kind, the rules that the score would miss most come first."""
    numbers = {name: number for number, name in enumerate(named, 1)}
    fired = [name for name, own in stats.rules.items() if own.fires]
    fired.sort(key=lambda name: (stats.rules[name].score_change or 0, -stats.rules[name].decides))

    def row(name: str) -> str:
        own, figure = stats.rules[name], figure_of(named[name])
        overlap = f"{own.overlap[1]:.0%} no.{numbers[own.overlap[0]]}" if own.overlap else ""
        return _ROW.format(
            numbers[name], "" if figure is None else figure, *figures(own).values(), overlap, name
        )

    parts = [summary(stats)]
    for title, kinds in _TITLES.items():
        if rows := [row(name) for name in fired if named[name].kind in kinds]:
            parts.append([title, _HEADER, *rows])
    partners = {own.overlap[0] for own in stats.rules.values() if own.overlap} - stats.rules.keys()
    silent = [name for name, own in stats.rules.items() if not own.fires]
    for title, names in (
        ("Never fire", [name for name in silent if not named[name].disabled]),
        ("Switched off", [name for name in silent if named[name].disabled]),
        ("From other files", [name for name in named if name in partners]),
    ):
        if names:
            parts.append([title, *(f"{numbers[name]:>4}  {name}" for name in names)])
    return "\n\n".join(map("\n".join, parts)) + "\n"


def stats_json(stats: CorpusStats, named: Mapping[str, NamedRule]) -> str:
    rules = [
        {
            "name": name,
            "kind": named[name].kind,
            "figure": figure_of(named[name]),
            "disabled": named[name].disabled,
            **{
                field: getattr(own, field)
                for field in ("fires", "right", "precision", "decides", "mends", "breaks", "score_change")
            },
            "overlap": own.overlap and {"rule": own.overlap[0], "share": own.overlap[1]},
        }
        for name, own in stats.rules.items()
    ]
    model = stats.model and {**stats.model._asdict(), "share": stats.model.share}
    data = {"documents": stats.documents, "singletons": stats.singletons, "conll": stats.score}
    return json.dumps({**data, "draft_fixed": stats.draft_fixed, "model": model, "rules": rules}) + "\n"
