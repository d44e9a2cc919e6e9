"""What each rule does on an annotated corpus: where it fires and decides, and the score without it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import Example
from coref_logic.evaluation.trials import DocumentTrials, Ints
from coref_logic.learning.tables.labels import entity_labels
from coref_logic.logic import Facts, Row
from coref_logic.resolution.entities import ANTECEDENT
from coref_logic.review.stats.firings import COUNTED, FiringCounter, Firings
from coref_logic.review.stats.passages import SHOWN, Passage, sample
from coref_logic.ruleset.dependencies import needed, predicate_graph
from coref_logic.scoring.metrics import CONLL, Scores
from coref_logic.system.progress import tracked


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


def rule_stats(
    examples: Sequence[Example],
    resolver: ResolverCore,
    names: Collection[str] | None = None,
    *,
    ablate: bool = True,
) -> CorpusStats:
    """For the named rules, or all. `ablate` scores the corpus without each, which takes most of the time."""
    numbers = {name: number for number, name in enumerate(resolver.ruleset.named)}
    named = resolver.ruleset.named
    tallies = {
        name: _Tally() for name in named if named[name].kind in COUNTED and (names is None or name in names)
    }
    total = Scores()
    together = np.zeros((len(numbers), len(numbers)), np.int64)
    read = needed(predicate_graph(resolver.ruleset.rules), [ANTECEDENT])
    no_model: Facts = {s: [] for s, entry in resolver.ruleset.vocabulary.items() if entry.model and s in read}
    shares: list[ModelShare] = []
    random = np.random.default_rng(0)
    for example in tracked(examples, "Counting"):
        analysis = resolver.analyse(example.given, example.parse)
        facts = resolver.facts(analysis)
        database = resolver.columns.open(facts)
        trials, found, changed = DocumentTrials(example, resolver, CONLL), [], {}
        counter = FiringCounter(database, trials, entity_labels(example, analysis))
        for each in counter.firings(named.values(), example.key.entities or ()):
            found.append(each)
            if tally := tallies.get(each.name):
                if ablate and (len(each.outcomes) or named[each.name].kind == "must_link"):
                    changed[each.name] = trials.score([each.name])
                tally.fires += len(each.right)
                tally.right += int(each.right.sum())
                tally.outcomes += np.bincount(each.outcomes + 1, minlength=3)
                for right, kept in tally.examples.items():
                    kept += sample(each, right, example.given, analysis.span, random)
                    kept[:] = sorted(kept, key=lambda ranked: ranked[0])[:SHOWN]
        together += _together(found, numbers)
        total += trials.score()
        for name, tally in tallies.items():
            tally.without += changed[name] if name in changed else trials.score()
        if no_model:
            without = resolver.columns.open({**facts, **no_model})
            shares.append(_model_share(database.rows(ANTECEDENT), without.rows(ANTECEDENT)))
    resolver.unmatched.report()
    score, rules = total.f1("conll"), {}
    for name, tally in tallies.items():
        rules[name] = RuleStats(
            tally.fires,
            tally.right,
            decides=int(tally.outcomes.sum()),
            mends=int(tally.outcomes[2]),
            breaks=int(tally.outcomes[0]),
            overlap=_most_alike(together, numbers, name),
            score_change=tally.without.f1("conll") - score if ablate else None,
            right_examples=tuple(passage for _, passage in tally.examples[True]),
            wrong_examples=tuple(passage for _, passage in tally.examples[False]),
        )
    model = ModelShare(*map(sum, zip(*shares, strict=True))) if shares else None
    return CorpusStats(
        len(examples), resolver.singletons, score, rules, model, bool(resolver.ruleset.passes.later)
    )


def _together(found: Sequence[Firings], numbers: Mapping[str, int]) -> Ints:
    """For each two rules, the number of places where both fire."""
    by_unit = defaultdict(list)
    for each in found:
        by_unit[each.unit].append(each)
    counts = np.zeros((len(numbers), len(numbers)), np.int64)
    for alike in by_unit.values():
        distinct, places = np.unique(np.concatenate([each.places for each in alike]), return_inverse=True)
        rules = np.concatenate([np.full(len(each.places), numbers[each.name]) for each in alike])
        fired = csr_array((np.ones_like(places), (rules, places)), shape=(len(numbers), len(distinct)))
        counts += (fired @ fired.T).toarray()
    return counts


def _most_alike(together: Ints, numbers: Mapping[str, int], name: str) -> tuple[str, float] | None:
    own, fires = numbers[name], together.diagonal()
    shares = together[own] / np.maximum(fires[own] + fires - together[own], 1)
    shares[own] = 0
    return (list(numbers)[shares.argmax()], float(shares.max())) if shares.any() else None


def _model_share(links: Sequence[Row], without: Sequence[Row]) -> ModelShare:
    gained = {mention for _, mention in without} - {mention for _, mention in links}
    return ModelShare(len(links), len(set(links) - set(without)), len(gained))
