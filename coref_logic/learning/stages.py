"""What our own recipe learns before any pair: the probes and the mention votes."""

from dataclasses import replace
from functools import partial
from importlib.util import find_spec

from numpy.typing import ArrayLike

from coref_logic.deep.extra import require_extra
from coref_logic.deep.probe_location import remember
from coref_logic.errors import CorefError, how_to_install
from coref_logic.evaluation.corpus import has_singletons
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.ranker.rule_ranker import RuleRanker, Vote
from coref_logic.learning.tables.builder import Table, span_columns
from coref_logic.learning.tables.conditions import Test
from coref_logic.learning.tables.features import Feature, M, noun_features, opinion_features, span_features
from coref_logic.ruleset.syntax import Atom
from coref_logic.system.progress import progress

_VARIANT = Feature("variant(M)", (Atom("variant", (M,)),))
_FIT = """\
% Count {percent}% of the encoder's points for A being the antecedent of M.
vote({prefix}encoder_fit, W, A, M) :- contexts_fit(A, M, N), W = N * {percent} / 100."""
_EDGES = """\
% Count the encoder's points for the variant having its phrase's right edges.
mention_vote({prefix}encoder_edges, N, M) :- better_edges(M, N)."""
_MENTION = """\
% Count the encoder's points for the phrase being a mention.
mention_vote({prefix}encoder_mention, N, M) :- likely_mention(M, N)."""
# Less than all, since other votes give some of the same evidence; those of a base give much of it.
_PERCENT, _PERCENT_ON_BASE = 80, 40


def learn_probes(learned: LearnedFile) -> None:
    """A base that names probes keeps them, since its own votes rest on their grades."""
    require_extra()
    from coref_logic.deep.grading import load_grader

    recipe, encoder = learned.recipe, learned.resolver().encoder
    if learned.probes:
        if learned.probe_corpora or recipe.adapt:
            option = "--adapt" if recipe.adapt else "--probe-corpus"
            raise CorefError(f"{learned.probes.rule_file} keeps its own probes; leave out it or `{option}`")
        learned.grader = load_grader(learned.base_ruleset.files, encoder)
        return
    if find_spec("torch") is None:
        raise CorefError(f"training probes needs PyTorch; {how_to_install('adapt')}")
    from coref_logic.learning.probes.fitting import fit_probes

    learned.grader = fit_probes(
        learned.examples, learned.probe_corpora, encoder, recipe.seed, adapt=recipe.adapt
    )
    learned.probes = remember(learned.grader.probes.to_bytes())
    if recipe.learner == "ranker" and learned.rules_left > 2:
        votes = _graded_votes(learned)
        learned.add("The encoder's grades", votes)
        learned.rules_left -= len(votes)


def _graded_votes(learned: LearnedFile) -> list[str]:
    """The votes whose weights are the encoder's grades. The learned votes then add what the grades lack."""
    of_spans = _MENTION if has_singletons(learned.examples) else _EDGES
    templates, percent = ([_FIT], _PERCENT_ON_BASE) if learned.has_base else ([of_spans, _FIT], _PERCENT)
    prefix = f"{learned.recipe.prefix}_" if learned.recipe.prefix else ""
    return [text.format(prefix=prefix, percent=percent) for text in templates]


def learn_mentions(learned: LearnedFile) -> None:
    """With singletons, which spans are mentions. Without, a span in no chain may be one: only its edges."""
    examples = [example for example in learned.examples if not example.partial]
    singletons = has_singletons(examples)
    limit = learned.rules_left * (40 if singletons else 7) // 100
    if not examples or not limit:
        return
    resolver = learned.resolver()
    vocabulary, deep = resolver.ruleset.vocabulary, learned.recipe.features == "deep"
    features = span_features(vocabulary, "mentions" if singletons else "edges", deep=deep)
    features += opinion_features(vocabulary, learned.recipe.opinion_names, "opinion-mentions")
    if singletons:
        features += noun_features(example.parse for example in examples)
    table = learned.table(partial(span_columns, resolver=resolver, features=features), features, examples)
    table = table.sorted_by("document", "usual")
    if not singletons:
        in_chain = table.rows.groupby(["document", "usual"])["annotated"].transform("any")
        table = table[(in_chain & (table.rows["span"] != table.rows["usual"])).to_numpy()]
    if not table.rows["annotated"].any():
        return
    ranker = RuleRanker(
        max_rules=limit,
        max_conditions=2 if singletons else 1,
        denials=singletons,
        rounds=8,
        penalty=1.0,
        least_gain=0.0,
        leanings=None if singletons else {feature.name: feature.leans for feature in features},
        random_state=learned.recipe.seed,
    )
    phrases = table.rows.groupby(["document", "usual"]).ngroup().to_numpy()
    votes = fit_votes(ranker, table, "annotated", phrases)
    if not singletons:
        features.append(_VARIANT)
        any_variant = (Test(_VARIANT.name, "=", True),)
        votes = [replace(vote, conditions=vote.conditions or any_variant) for vote in votes]
    learned.add("Which spans are mentions", [learned.compiler.mention_vote(vote, features) for vote in votes])
    learned.rules_left -= len(votes)


def fit_votes(ranker: RuleRanker, table: Table, label: str, groups: ArrayLike) -> list[Vote]:
    with progress("Learning votes", ranker.rounds) as advance:
        ranker.fit(
            table.features, table.rows[label], groups=groups, points=table.rows["points"], advance=advance
        )
    return sorted(ranker.votes_, key=lambda vote: (bool(vote.conditions), -vote.weight))
