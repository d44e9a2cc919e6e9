"""The layers of a file that the ranker learns, in their order: the encoder's grades, the mention votes, and
on pairs sure links and scorecards, or a paper's votes.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from itertools import islice

from coref_logic.deep.extra import require_extra
from coref_logic.deep.probe_location import remember
from coref_logic.errors import CorefError, how_to_install
from coref_logic.evaluation.corpus import has_singletons
from coref_logic.evaluation.trials import Trials
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.pruning import rule_select
from coref_logic.learning.ranker.rule_ranker import RuleRanker, Vote
from coref_logic.learning.ranker.scorecards import CARDS, antecedent_choices, learn_scorecards
from coref_logic.learning.ranker.softmax import Choices
from coref_logic.learning.recipe import MAX_CARD_VOTES
from coref_logic.learning.ripper.pos_select import sure_links
from coref_logic.learning.tables.builder import Table, span_columns
from coref_logic.learning.tables.conditions import Test
from coref_logic.learning.tables.features import Feature, M, noun_features, opinion_features, span_features
from coref_logic.ruleset.syntax import Atom
from coref_logic.scoring.breakdown import genre_of
from coref_logic.scoring.metrics import CONLL, Scores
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
_STEP = 3
_MOST_STEPS = 5
_EAGERNESS = 3
"""Points by which each threshold starts above its likeliest figure, since F1 nearly always wants it so."""
_WEAKEST = 15
"""The votes that RULE-SELECT tries, beside the links. Each trial clusters the whole corpus."""
_LEAST_GAIN = 0.0002
"""A rule goes only if F1 is this much better without it, since it is judged on its own training corpus."""
_SPAN_THRESHOLD = "% Count {1} points for any span being a mention.\nmention_vote({0}, {1}, M) :- span(M)."

Score = Callable[[Mapping[str, int], Collection[str]], float]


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
        seed=learned.recipe.seed,
    )
    phrases = table.rows.groupby(["document", "usual"]).ngroup().to_numpy()
    votes = ranker.fit(
        table.features, Choices.of(phrases, table.rows["annotated"].to_numpy()), table.rows["points"]
    )
    if not singletons:
        features.append(_VARIANT)
        any_variant = (Test(_VARIANT.name, "=", True),)
        votes = [replace(vote, conditions=vote.conditions or any_variant) for vote in votes]
    learned.add("Which spans are mentions", [learned.compiler.mention_vote(vote, features) for vote in votes])
    learned.rules_left -= len(votes)


def learn_layers(learned: LearnedFile, features: Sequence[Feature], table: Table) -> None:
    """Sure links, then a scorecard for each kind of mention with its threshold, then RULE-SELECT."""
    compiler, seed = learned.compiler, learned.recipe.seed
    genres = [genre_of(example.key) for example in learned.examples]
    most_links = 0 if learned.has_base else learned.rules_left // 10
    found = list(islice(sure_links(table, features, genres, seed), most_links))
    sure = dict(compiler.sure_link(rule, features) for rule in found)
    sections = {"Sure links": sure}
    spans = _span_threshold(learned)
    limit = max(min(learned.rules_left - len(found) - len(spans), MAX_CARD_VOTES), 1)
    with progress("Learning scorecards", len(CARDS)) as advance:
        cards = learn_scorecards(table, features, limit, advance)
    thresholds = {card: compiler.name(f"{card.name}_threshold").name for card in cards}
    worth: dict[str, float] = {}
    for card, (threshold, *votes) in cards.items():
        sections[card.title] = {thresholds[card]: compiler.threshold(thresholds[card], threshold, card)}
        for vote in sorted(votes, key=lambda vote: -vote.weight):
            name, text = compiler.card_vote(vote, features, card, threshold)
            sections[card.title][name], worth[name] = text, vote.worth

    score = _scorer(
        learned, [*(text for rules in sections.values() for text in rules.values()), *spans.values()]
    )
    start = {name: cards[card][0].weight + _EAGERNESS for card, name in thresholds.items()}
    figures = tuned(start | dict.fromkeys(spans, 0), lambda weights: score(weights, ()))
    for card, name in thresholds.items():
        sections[card.title][name] = compiler.threshold(
            name, replace(cards[card][0], weight=figures[name]), card
        )
    removed = {name for name in thresholds.values() if not figures[name]}
    if not learned.has_base:  # Votes that mend a base are judged on other documents.
        removable = [*sure, *sorted(worth, key=worth.__getitem__)[:_WEAKEST]]
        removed = _harmful(removable, lambda without: score(figures, without))
        learned.report(f"RULE-SELECT removed {len(removed)} of {len(removable)} rules")
    _add_span_threshold(learned, spans, figures)
    for title, rules in sections.items():
        learned.add(title, [text for name, text in rules.items() if name not in removed])


def learn_votes(learned: LearnedFile, features: Sequence[Feature], table: Table) -> None:
    """Votes of up to three conditions, for a paper's features, which do not say how they lean."""
    spans = _span_threshold(learned)
    ranker = RuleRanker(
        max_rules=max(learned.rules_left - len(spans), 1),
        leanings={feature.name: feature.leans for feature in features},
        seed=learned.recipe.seed,
    )
    threshold, *votes = ranker.fit(table.features, antecedent_choices(table), table.rows["points"])
    texts = [learned.compiler.vote(vote, features) for vote in votes]
    name = learned.compiler.name("threshold").name

    def written(vote: Vote) -> str:
        return learned.compiler.threshold(name, vote)

    score = _scorer(learned, [written(threshold), *texts, *spans.values()])
    figures = tuned({name: threshold.weight} | dict.fromkeys(spans, 0), lambda weights: score(weights, ()))
    _add_span_threshold(learned, spans, figures)
    learned.add("Votes", [written(replace(threshold, weight=figures[name]))] * bool(figures[name]) + texts)


def _span_threshold(learned: LearnedFile) -> dict[str, str]:
    """Only a corpus with singletons can tune how readily spans are kept."""
    if not has_singletons(learned.examples) or learned.recipe.from_paper or learned.rules_left < 2:
        return {}
    name = learned.compiler.name("mention_threshold").name
    return {name: _SPAN_THRESHOLD.format(name, 0)}


def _add_span_threshold(learned: LearnedFile, names: Collection[str], figures: Mapping[str, int]) -> None:
    rules = [_SPAN_THRESHOLD.format(name, figures[name]) for name in names if figures[name]]
    learned.add("Which spans are mentions", rules)


def _scorer(learned: LearnedFile, rules: Sequence[str]) -> Score:
    """The CoNLL F1 of the training corpus with these rules added, some reweighted and some left out."""
    examples = [example for example in learned.examples if not example.partial]
    resolver = learned.resolver(*rules)
    resolver.singletons = has_singletons(examples)
    trials = Trials(examples, resolver, metrics=CONLL)
    return lambda weights, without: sum(trials.score(without, weights), Scores()).f1() if examples else 0.0


def _harmful(names: Sequence[str], score: Callable[[Collection[str]], float]) -> set[str]:
    """RULE-SELECT, among the rules that do harm one by one."""
    whole, suspects = score(()), []
    with progress("Trying removals", len(names)) as advance:
        for name in names:
            suspects += [name] * (score([name]) > whole + _LEAST_GAIN)
            advance(1)
    removals = rule_select(suspects, lambda kept: score(set(suspects) - set(kept)) + _LEAST_GAIN * len(kept))
    return {removal.rule for removal in removals}


def tuned(thresholds: Mapping[str, int], score: Callable[[Mapping[str, int]], float]) -> dict[str, int]:
    """F1 weighs errors otherwise than likelihood does. So each figure moves while the score rises."""
    best = dict(thresholds)
    top = score(best)
    for name, start in thresholds.items():
        for step in (_STEP, -_STEP):
            for steps in range(1, _MOST_STEPS + 1):
                trial = best | {name: start + steps * step}
                if (found := score(trial)) <= top:
                    break
                best, top = trial, found
            if best[name] != start:
                break
    return best
