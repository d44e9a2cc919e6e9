"""What our own recipe learns beyond the papers': probes, mention votes, sure links, a veto and votes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from coref_logic.deep.extra import require_extra
from coref_logic.deep.probe_location import remember
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import has_singletons
from coref_logic.learning.compiling import Compiler
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.probes.graded_votes import graded_votes
from coref_logic.learning.ranker.rule_ranker import RuleRanker, Vote
from coref_logic.learning.ranker.threshold import best_shifts
from coref_logic.learning.tables.builder import Table, span_columns
from coref_logic.learning.tables.conditions import LearnedRule, Test
from coref_logic.learning.tables.features import A, Feature, M, noun_features, span_features
from coref_logic.learning.tables.sampling import anaphor_numbers
from coref_logic.ruleset.syntax import Atom
from coref_logic.system.progress import progress

_NOUN_THRESHOLD = """\
% Count {1} points for linking M to anything if M is a name or a common noun phrase.
vote({0}, {1}, M) :- nominal(M)."""
_SPAN_THRESHOLD = """\
% Count {1} points for any span being a mention.
mention_vote({0}, {1}, M) :- span(M)."""
# Each use of a name or a defined term points at its first, so that one slip cannot cut a long chain in two.
# A pronoun before its noun is too rare in annotation for votes to learn.
SURE_LINKS = [
    Feature(name, (Atom(name, (A, M)),)) for name in ("repeats_personal_name", "invokes_term", "announces")
]
_VARIANT = Test("variant(M)", "=", True)
SET_APART = Feature("set_apart", (Atom("set_apart", (A, M)),))
_VETO = -100
_SURE_ENOUGH = 0.5
_THRESHOLDS = 2


def learn_probes(learned: LearnedFile) -> None:
    """A base that names probes keeps them, since its own votes rest on their grades."""
    require_extra()
    from coref_logic.deep.grading import load_grader
    from coref_logic.learning.probes.out_of_fold import fit_probes

    resolver = learned.resolver()
    if learned.probes:
        if learned.probe_corpora:
            raise CorefError(
                f"{learned.probes.rule_file} keeps its own probes; leave out it or `--probe-corpus`"
            )
        learned.grader = load_grader(learned.base_ruleset.files, resolver.encoder)
        return
    learned.grader = fit_probes(learned.examples, learned.probe_corpora, resolver, learned.recipe.seed)
    learned.probes = remember(learned.grader.probes.to_bytes())
    if learned.recipe.learner == "ranker" and learned.rules_left > 2:
        singletons = has_singletons(learned.examples)
        votes = graded_votes(learned.recipe.prefix, singletons=singletons, has_base=learned.has_base)
        learned.add("The encoder's grades", votes)
        learned.rules_left -= len(votes)


def learn_mentions(learned: LearnedFile) -> None:
    """With singletons, which spans are mentions. Without, a span in no chain may be one: only its edges."""
    examples = [example for example in learned.examples if not example.partial]
    singletons = has_singletons(examples)
    limit = learned.rules_left * (48 if singletons else 7) // 100
    if not examples or not limit:
        return
    resolver = learned.resolver()
    features = span_features(resolver.ruleset.vocabulary, deep=learned.recipe.features == "deep")
    if singletons:
        features += noun_features(example.parse for example in examples)
    table = learned.table(partial(span_columns, resolver=resolver, features=features), features, examples)
    table = table.sorted_by("document", "usual")
    rows = table.rows
    anchors = None
    if not singletons:
        in_chain = rows.groupby(["document", "usual"])["annotated"].transform("any")
        table = table[(in_chain & (rows["span"] != rows["usual"])).to_numpy()]
        anchors = [f.name for f in features if f.name.startswith("edges(") and "usual" not in f.name]
    if table.rows["annotated"].any():
        ranker = RuleRanker(
            max_rules=limit,
            rounds=8,
            penalty=1.0,
            least_gain=0.0,
            anchors=anchors,
            random_state=learned.recipe.seed,
        )
        votes = _fit(
            ranker, table, "annotated", table.rows.groupby(["document", "usual"]).ngroup().to_numpy()
        )
        if anchors:
            votes = [replace(vote, conditions=vote.conditions or (_VARIANT,)) for vote in votes]
        learned.add(
            "Which spans are mentions", [learned.compiler.mention_vote(vote, features) for vote in votes]
        )
        learned.rules_left -= len(votes)


def learn_sure_link(learned: LearnedFile, table: Table, feature: Feature) -> Table:
    """Write the link unless the corpus speaks against it, and leave its anaphors out of the table."""
    holds = table.features.pop(feature.name).to_numpy()
    right = int(table.rows["coreferent"][holds].sum())
    # A first use often has other edges in the annotation, which says nothing against the link.
    judged = int(table.rows["annotated"][holds].sum())
    rule = LearnedRule.counted([Test(feature.name, "=", True)], judged - right, right)
    if rule.confidence < _SURE_ENOUGH or not _takes_fixed_rule(learned):
        return table
    learned.add(
        "Links, which come before any vote; counted where both ends are annotated",
        [learned.compiler.link(rule, [feature])],
    )
    learned.rules_left -= 1
    anaphors = anaphor_numbers(table.rows)
    return table[~np.isin(anaphors, anaphors[holds])]


def learn_veto(learned: LearnedFile, table: Table) -> Table:
    """Readers do not forgive a link between things that are plainly two, so this outweighs any votes."""
    holds = table.features.pop(SET_APART.name).to_numpy()
    right = int(table.rows["coreferent"][holds].sum())
    if not _takes_fixed_rule(learned) or 10 * right > holds.sum():
        return table
    veto = Vote((Test(SET_APART.name, "=", True),), _VETO, int(holds.sum()), right)
    learned.add("Votes", [learned.compiler.vote(veto, [SET_APART])])
    learned.rules_left -= 1
    return table[~holds]


def learn_votes(learned: LearnedFile, features: Sequence[Feature], table: Table) -> None:
    leanings = {feature.name: feature.leans for feature in features}
    ranker = RuleRanker(
        max_rules=max(learned.rules_left - _THRESHOLDS, 1),
        leanings=leanings,
        random_state=learned.recipe.seed,
    )
    votes = _fit(ranker, table, "coreferent", anaphor_numbers(table.rows))
    trial = Compiler(learned.resolver().ruleset)
    texts = [trial.vote(vote, features) for vote in votes]
    spans = has_singletons(learned.examples) and not learned.recipe.from_paper
    shifts = best_shifts(
        learned.examples, lambda extra: learned.resolver(*texts, *trial.helpers(), extra), spans=spans
    )
    votes = [
        vote if vote.conditions else replace(vote, weight=vote.weight + shifts.pronouns) for vote in votes
    ]
    learned.add("Votes", [learned.compiler.vote(vote, features) for vote in votes if vote.weight])
    tuned = (
        (_NOUN_THRESHOLD, "threshold_for_nouns", shifts.others - shifts.pronouns),
        (_SPAN_THRESHOLD, "threshold_for_spans", shifts.spans),
    )
    rules = [rule.format(learned.compiler.name(name).name, points) for rule, name, points in tuned if points]
    learned.add("Thresholds, tuned for CoNLL F1", rules[: learned.rules_left - len(votes)])


def _takes_fixed_rule(learned: LearnedFile) -> bool:
    """A base has its own, and under a tight limit the votes come first."""
    return (
        learned.recipe.learner == "ranker" and not learned.has_base and learned.rules_left > _THRESHOLDS + 1
    )


def _fit(ranker: RuleRanker, table: Table, label: str, groups: ArrayLike) -> list[Vote]:
    with progress("Learning votes", ranker.rounds) as advance:
        ranker.fit(
            table.features, table.rows[label], groups=groups, points=table.rows["points"], advance=advance
        )
    return sorted(ranker.votes_, key=lambda vote: (bool(vote.conditions), -vote.weight))
