"""Writes what the ranker's recipe learns on pairs: sure links and scorecards, or a paper's votes."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from itertools import islice

from coref_logic.evaluation.corpus import has_singletons
from coref_logic.evaluation.trials import Trials
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.pruning.rule_select import rule_select
from coref_logic.learning.ranker.rule_ranker import RuleRanker, Vote
from coref_logic.learning.ranker.scorecards import CARDS, learn_scorecards
from coref_logic.learning.ranker.threshold import tuned
from coref_logic.learning.recipe import MAX_CARD_VOTES
from coref_logic.learning.ripper.sure_links import sure_links
from coref_logic.learning.stages import fit_votes
from coref_logic.learning.tables.builder import Table
from coref_logic.learning.tables.features import Feature
from coref_logic.learning.tables.sampling import anaphor_numbers
from coref_logic.scoring.breakdown import genre_of
from coref_logic.scoring.metrics import CONLL, Scores
from coref_logic.system.progress import progress

_EAGERNESS = 3
"""Points by which each threshold starts above its likeliest figure, since F1 nearly always wants it so."""
_WEAKEST = 15
"""The votes that RULE-SELECT tries, beside the links. Each trial clusters the whole corpus."""
_LEAST_GAIN = 0.0002
"""A rule goes only if F1 is this much better without it, since it is judged on its own training corpus."""
_SPAN_THRESHOLD = "% Count {1} points for any span being a mention.\nmention_vote({0}, {1}, M) :- span(M)."
_ENTITY_THRESHOLD = """\
% Count {1} points for linking M to anything, in the second pass only. Tuned for CoNLL F1.
vote({0}, {1}, M) :- draft_entity(M, _)."""

Score = Callable[[Mapping[str, int], Collection[str]], float]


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
        random_state=learned.recipe.seed,
    )
    threshold, *votes = fit_votes(ranker, table, "coreferent", anaphor_numbers(table.rows))
    texts = [learned.compiler.vote(vote, features) for vote in votes]
    name = learned.compiler.name("threshold").name

    def written(vote: Vote) -> str:
        return learned.compiler.threshold(name, vote)

    score = _scorer(learned, [written(threshold), *texts, *spans.values()])
    figures = tuned({name: threshold.weight} | dict.fromkeys(spans, 0), lambda weights: score(weights, ()))
    _add_span_threshold(learned, spans, figures)
    learned.add("Votes", [written(replace(threshold, weight=figures[name]))] * bool(figures[name]) + texts)


def learn_entity_votes(
    learned: LearnedFile, features: Sequence[Feature], table: Table, asking: Collection[str], limit: int
) -> None:
    """Votes that each read one of the features in `asking`, and so leave the draft as it is."""
    ranker = RuleRanker(
        max_rules=limit,
        max_conditions=2,
        leanings={feature.name: feature.leans for feature in features},
        anchors=asking,
        random_state=learned.recipe.seed,
    )
    threshold, *votes = fit_votes(ranker, table, "coreferent", anaphor_numbers(table.rows))
    if texts := [learned.compiler.vote(vote, features) for vote in votes]:
        name = learned.compiler.name("entity_threshold").name
        score = _scorer(learned, [_ENTITY_THRESHOLD.format(name, 0), *texts])
        figure = tuned({name: threshold.weight}, lambda weights: score(weights, ()))[name]
        learned.add("Votes on the draft", [_ENTITY_THRESHOLD.format(name, figure)] * bool(figure) + texts)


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
