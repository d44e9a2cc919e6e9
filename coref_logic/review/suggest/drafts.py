"""Short rules that cover several corrections, grown by RIPPER from the pairs of the corrected texts.

What the user left alone is taken to be mostly right: such a pair counts once, and a corrected one many times.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
import pandas as pd

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import Example
from coref_logic.learning.ripper.induction import RipperClassifier
from coref_logic.learning.tables.builder import Columns, Table, as_table, pair_columns
from coref_logic.learning.tables.conditions import Mask, Test, without_implied
from coref_logic.learning.tables.features import A, Feature, M, pair_features
from coref_logic.review.suggest.effects import OUTRIGHT, Effects
from coref_logic.review.suggest.wishes import Outcome, Wish
from coref_logic.ruleset.heads import written_name
from coref_logic.ruleset.syntax import Atom, Variable, variables

FEWEST_CORRECTIONS = 2
_ENOUGH = 4
_MOST_CONDITIONS = 2
_WEIGHT = 8
_SEEDS = 4
_POINTS = (5, 10, 20, 30, OUTRIGHT)
_GENTLE = 10
_COST_OF_DISTURBING = 0.25
_KINDS = {"pronoun": "pronoun", "name": "proper_name", "noun": "common_noun"}
_MOST_PAIRS = 30_000
"""Of those that the user left alone in one text. A novel's are sampled."""


@dataclass(frozen=True)
class Draft:
    points: int
    """A vote's weight, or `OUTRIGHT` for a link and its negative for a veto."""
    kind: str
    """Of the mention."""
    tests: tuple[Test, ...]
    pairs: dict[Wish, tuple[int, int]]
    """For each correction that it would do the work of, an antecedent and its mention."""
    disturbed: int

    @property
    def guard(self) -> Atom:
        return Atom(_KINDS[self.kind], (M,))

    @property
    def worth(self) -> float:
        return len(self.pairs) - _COST_OF_DISTURBING * self.disturbed

    @property
    def head(self) -> tuple[str, tuple[int, ...]]:
        """The kind of rule, and its figure if it has one."""
        if abs(self.points) < OUTRIGHT:
            return "vote", (self.points,)
        sure = (len(self.pairs) + 1) / (len(self.pairs) + self.disturbed + 2)
        return ("link", (round(100 * sure),)) if self.points > 0 else ("veto", ())


@dataclass(frozen=True)
class Text:
    example: Example
    corrected: Outcome
    plain: Outcome
    """With no link corrected."""
    wishes: Sequence[Wish]


def features_for(texts: Sequence[Text], resolver: ResolverCore) -> list[Feature]:
    """The usual features, and the words that recur in the corrections."""
    words: Counter[str] = Counter()
    for text in texts:
        phrases, parse = text.plain.analysis.phrases, text.example.parse
        for wish in text.wishes:
            words.update({parse.lower[phrases[m - 1].head] for m in wish.subjects | wish.others})
    heads = [
        Atom("head", (x, word))
        for word, n in sorted(words.items())
        if n >= FEWEST_CORRECTIONS
        for x in (M, A)
    ]
    shipped = [
        feature
        for feature in pair_features("full", resolver.ruleset.vocabulary)
        if written_name(feature.atoms[0].name) == feature.atoms[0].name
    ]
    return [*shipped, *(Feature(f"head {n}", (atom,)) for n, atom in enumerate(heads))]


def drafts(texts: Sequence[Text], resolver: ResolverCore, features: Sequence[Feature]) -> list[Draft]:
    """The most promising first. `resolver` has no link corrected."""
    wishes = [wish for text in texts for wish in text.wishes]
    table = as_table((_pairs(text, wishes, resolver, features) for text in texts), features)
    table = table.sorted_by("document", "anaphor", "antecedent")
    found = [
        draft
        for kind in _KINDS
        for links in (True, False)
        for draft in _weighed(table[(table.rows.kind == kind).to_numpy()], links, kind, wishes, features)
    ]
    return sorted(found, key=lambda draft: (-draft.worth, len(draft.tests)))


def _pairs(
    text: Text, wishes: Sequence[Wish], resolver: ResolverCore, features: Sequence[Feature]
) -> Columns:
    """Beside the usual columns: whether the link was `made`, and which wish wants it made or undone."""
    columns = pair_columns(replace(text.example, key=text.corrected.document), resolver, features, [])
    analysis, plain, corrected = text.plain.analysis, text.plain, text.corrected
    usual = np.array([0, *analysis.usual])
    antecedents, anaphors = (usual[columns[end].astype(int)] for end in ("antecedent", "anaphor"))
    pairs = list(zip(antecedents.tolist(), anaphors.tolist(), strict=True))
    owners = {
        mention: wishes.index(wish)
        for wish in text.wishes
        for mention in (
            wish.subjects | wish.others if wish.correction.kind in ("same", "different") else wish.subjects
        )
    }
    made = np.array([plain.antecedents.get(m) == a for a, m in pairs], dtype=bool)
    together = np.array([corrected.joins(a, m) for a, m in pairs], dtype=bool)
    wanted = np.full(len(pairs), -1)
    # A link goes to the nearest pair that it holds for, so the nearest pronoun and other phrase will do.
    nearest: dict[tuple[int, bool], int] = {}
    for row, (a, m) in sorted(enumerate(pairs), key=lambda item: item[1]):
        if m in owners and made[row] and not together[row]:
            wanted[row] = owners[m]
        elif m in owners and together[row] and a < m and not plain.joins(a, m):
            nearest[m, analysis.phrases[a - 1].kind == "pronoun"] = row
    for (m, _), row in nearest.items():
        wanted[row] = owners[m]
    columns |= {
        "antecedent": antecedents,
        "anaphor": anaphors,
        "coreferent": together,
        "made": made,
        "wish": wanted,
        "corrected": np.isin(anaphors, list(owners)),
        "kind": np.array(["", *(phrase.kind for phrase in analysis.phrases)])[anaphors],
    }
    drawn = np.random.default_rng(0).random(len(usual)) * len(pairs) < _MOST_PAIRS
    keep = drawn[anaphors] | columns["corrected"].astype(bool)
    return {name: values[keep] for name, values in columns.items()}


def _weighed(
    table: Table, links: bool, kind: str, wishes: Sequence[Wish], features: Sequence[Feature]
) -> Iterator[Draft]:
    """Each conjunction with the fewest points that do the most good: a vote only tips close choices."""
    rows = table.rows
    learnt = table if links else table[rows.made.to_numpy()]
    word_pairs = [] if kind == "pronoun" else list(_word_pairs(learnt, links, features))
    conjunctions = dict.fromkeys([*word_pairs, *_grown(learnt, links, features)])
    if not conjunctions:
        return
    effects, heads = Effects(rows), _heads(M, features)
    for tests in conjunctions:
        holds: Mask = np.logical_and.reduce([test.holds(table.features) for test in tests])
        of_words, options = tests in word_pairs, []
        # Among many corrections, some two always share a feature. They seldom share a word by chance.
        is_narrow = kind != "pronoun" and any(test.column in heads and test.value for test in tests)
        fewest = FEWEST_CORRECTIONS if is_narrow else max(FEWEST_CORRECTIONS, min(len(wishes) // 4, _ENOUGH))
        for points in [OUTRIGHT] if of_words else _POINTS:
            effect = effects.of(holds, points if links else -points)
            mended = rows.iloc[sorted(effect.mended)]
            pairs = {
                wishes[wish]: (int(a), int(m))
                for wish, a, m in zip(mended.wish, mended.antecedent, mended.anaphor, strict=True)
            }
            # Other uses of the same two words are what such a rule is for. Any other that overturns
            # clear choices did harm elsewhere, unless the corrections outnumbered its conditions.
            disturbed = 0 if of_words else effect.disturbed
            is_safe = of_words or points <= _GENTLE or len(pairs) > max(len(tests), 2 * disturbed)
            if is_safe and len(pairs) >= fewest:
                options.append(Draft(points if links else -points, kind, tests, pairs, disturbed))
        if options and (best := max(options, key=lambda draft: draft.worth)).worth > 0:
            yield best


def _heads(side: Variable, features: Sequence[Feature]) -> list[str]:
    return [f.name for f in features if f.atoms[0].name == "head" and f.atoms[0].arguments[0] == side]


def _word_pairs(table: Table, links: bool, features: Sequence[Feature]) -> Iterator[tuple[Test, ...]]:
    """The heads of a mention and its antecedent, where several corrections have the same two."""
    corrected = table[((table.rows.wish >= 0) & (table.rows.coreferent == links)).to_numpy()]
    for names in product(_heads(M, features), _heads(A, features)):
        if corrected.rows.wish[corrected.features[list(names)].all(axis=1)].nunique() >= FEWEST_CORRECTIONS:
            yield tuple(Test(name, "=", True) for name in names)


def _grown(table: Table, links: bool, features: Sequence[Feature]) -> Iterator[tuple[Test, ...]]:
    """The beginnings of RIPPER's rules for the corrected pairs, over several seeds."""
    rows = table.rows
    agrees = (rows.coreferent == links).to_numpy()
    positive = agrees & (rows.wish >= 0).to_numpy()
    if rows.wish[positive].nunique() < FEWEST_CORRECTIONS or agrees.all():
        return
    usable = {f.name: f for f in features if _may_speak(f, links, table.features[f.name][positive])}
    learnt = positive | ~agrees
    # Each correction weighs the same, however many pairs stand for it.
    shares = rows.wish.map(rows.wish[positive].value_counts()).fillna(1).to_numpy()
    weights = np.where(positive, np.ceil(_WEIGHT / shares), np.where(rows.corrected, _WEIGHT / 2, 1))
    tried: set[frozenset[Test]] = set()
    for seed in range(_SEEDS if usable else 0):
        learner = RipperClassifier(optimisations=0, min_positives=_WEIGHT * 0.9, random_state=seed)
        learner.fit(table.features.loc[learnt, list(usable)], positive[learnt], weights[learnt])
        for rule, length in product(learner.rules_, range(1, _MOST_CONDITIONS + 1)):
            tests = without_implied(rule.conditions[:length])
            if frozenset(tests) not in tried and _reads_well(tests, links, usable):
                tried.add(frozenset(tests))
                yield tests


def _may_speak(feature: Feature, links: bool, among_corrections: "pd.Series[bool]") -> bool:
    """A feature that leans against a link may not be the reason for one, nor the reverse."""
    if feature.numeric:
        return len(variables(feature.atoms[0]) - {"N"}) == 2
    return feature.leans * (1 if links else -1) >= 0 and among_corrections.sum() >= FEWEST_CORRECTIONS


def _reads_well(tests: Sequence[Test], links: bool, features: dict[str, Feature]) -> bool:
    """A link must rest on something that holds of the antecedent. One condition may be a denial."""
    affirmed = [features[test.column] for test in tests if test.value is not False]
    backwards = any(
        test.operator == "is unknown"
        or features[test.column].leans * {">": 1, "<=": -1}.get(test.operator, 0) * (1 if links else -1) < 0
        for test in tests
    )
    grounded = any(A in feature.atoms[0].arguments and not feature.numeric for feature in affirmed)
    return not backwards and len(tests) - len(affirmed) <= 1 and (grounded if links else bool(affirmed))
