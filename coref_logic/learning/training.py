"""From a corpus to a rule file: tables from the feature rules, a learner, and the compiler."""

from collections.abc import Collection, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from coref_logic.deep.probe_location import with_probes_beside
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.evaluation.trials import Trials
from coref_logic.learning.c45.rules import c45_rules
from coref_logic.learning.calibrating import with_confidence
from coref_logic.learning.cross_validation import divide
from coref_logic.learning.layers import learn_layers, learn_mentions, learn_probes, learn_votes
from coref_logic.learning.learned_file import LearnedFile, Report, RuleFiles
from coref_logic.learning.provenance import fingerprint
from coref_logic.learning.ranker.scorecards import CARDS
from coref_logic.learning.recipe import Recipe
from coref_logic.learning.ripper.induction import ripper_rules
from coref_logic.learning.ripper.pos_select import pos_select
from coref_logic.learning.tables.builder import Table, pair_columns
from coref_logic.learning.tables.conditions import LearnedRule, RuleLearner, merge_rows
from coref_logic.learning.tables.features import A, Feature, M, graded_features, pair_features
from coref_logic.learning.tables.sampling import SAMPLINGS
from coref_logic.ruleset.gloss import gloss_conditions
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.prolog.file_writer import rule_file_to_prolog
from coref_logic.ruleset.sources import is_prolog, parse_source
from coref_logic.ruleset.syntax import Atom
from coref_logic.scoring.metrics import CONLL, Scores
from coref_logic.system.files import atomic_write
from coref_logic.system.progress import progress
from coref_logic.system.spreadsheet import guard

_NO_VERBS = "% Markables are noun phrases.\n% keep\nmention_vote({}verb_is_no_markable, -1, M) :- event(M)."
_THIRDS = 3
_USUAL_SETS = ("principles", "speakers")
_STANDS_ON = "% The rules written by hand that this file stands on."
_ALL_PAIRS = "% Pair each mention with every earlier one.\ncandidate(A, M) :- mention(A), mention(M), A < M."
_EARLIER = Atom("looks_forward", (A, M), negated=True)
_OUTSIDE_OWN_PHRASE = Atom("within_own_phrase", (A, M), negated=True)


def train(
    examples: Sequence[Example],
    recipe: Recipe,
    *,
    rules: RuleFiles = (),
    rules_folder: Path | None = None,
    parser: str | None = None,
    report: Report = lambda _: None,
    probe_corpora: Sequence[Sequence[Example]] = (),
    calibrate: bool = False,
) -> str:
    """The text of a rule file. `rules` stay as they are: a base to improve on, or the user's own features."""
    learned = LearnedFile(examples, recipe, rules, rules_folder, parser, report, probe_corpora)
    held_out = _hold_out(learned) if learned.has_base and _makes_cards(learned) else []
    start(learned)
    features = pair_features(recipe.features, learned.base_ruleset.vocabulary, recipe.opinion_names)
    if _makes_cards(learned):
        features += graded_features(learned.base_ruleset.vocabulary)
    text = finish(learned, features, pair_table(learned, features))
    if held_out:
        text = _keep_helpful(learned, held_out)
    learn = partial(train, recipe=recipe, rules=rules, rules_folder=rules_folder, parser=parser)
    return with_confidence(text, learned, learn) if calibrate else text


def _hold_out(learned: LearnedFile) -> list[Example]:
    """Takes a third of the documents from those that are learned from."""
    whole = [example for example in learned.examples if not example.partial]
    if len({fingerprint(example.key) for example in whole}) < _THIRDS:
        learned.report(f"It takes {_THIRDS} documents to check whether the new votes help; they may not")
        return []
    held_out = divide(whole, _THIRDS, learned.recipe.seed)[0]
    taken = set(map(id, held_out))
    learned.examples = [example for example in learned.examples if id(example) not in taken]
    return held_out


def _keep_helpful(learned: LearnedFile, held_out: Sequence[Example]) -> str:
    """The file without the votes that the held-out documents do as well without, and a report on the rest."""
    resolver = learned.resolver()
    resolver.singletons = has_singletons([*learned.examples, *held_out])
    trials = Trials(held_out, resolver, metrics=CONLL)
    new = [name for name in resolver.ruleset.named if name not in learned.base_ruleset.named]

    def score(without: Collection[str]) -> float:
        return sum(trials.score(without), Scores()).f1()

    needless: set[str] = set()
    for name in reversed(new):
        if score({*needless, name}) >= score(needless):
            needless.add(name)
    before, after = score(new), score(needless)
    documents = f"{len(held_out):,} held-out document{'s' * (len(held_out) > 1)}"
    if after > before:
        learned.report(
            f"On {documents}, CoNLL F1 goes from {100 * before:.1f} under the base to {100 * after:.1f}.\n"
            "The votes were chosen there, so expect less (`--folds` is fair), and other genres may lose"
        )
    else:
        needless = set(new)
        learned.report(f"Nothing that was learned beats the base on {documents}; use the base alone")
    learned.examples = [*learned.examples, *held_out]
    learned.remove(needless)
    return learned.text()


def save(text: str, path: Path, rules_folder: Path | None = None) -> int:
    """Write a learned file, in Prolog if it is named so. Returns its number of named rules.

    Probes that it names are written beside it.
    """
    text = with_probes_beside(parse_source(Source("learned.lp", text)), path)
    ruleset = load_ruleset([Source("learned.lp", text)], folder=rules_folder, alone=True)
    with atomic_write(path) as stream:
        stream.write(rule_file_to_prolog(ruleset.files[-1], ruleset.base_files) if is_prolog(path) else text)
    return sum(rule.file == ruleset.files[-1].path for rule in ruleset.named.values())


def start(learned: LearnedFile) -> LearnedFile:
    """Everything that decides which pairs there are: the settings, the principles and the mention votes."""
    recipe, probe_corpora = learned.recipe, learned.probe_corpora
    if not learned.examples:
        raise CorefError("the corpus has no documents; give annotated files")
    if probe_corpora and recipe.features != "deep":
        raise CorefError("only the probes learn from `--probe-corpus`; add `--features deep`")
    if bare := next((e.key for corpus in probe_corpora for e in corpus if e.key.entities is None), None):
        raise CorefError(f"{bare.place} has no coreference annotation; give an annotated corpus")
    strategy = f"strategy({recipe.strategy.replace('-', '_')})."
    # The last file to state a strategy decides, and corrections should not change their base's.
    settings = [] if learned.has_base else [strategy]
    if recipe.from_paper and not learned.has_base:
        settings.append(_NO_VERBS.format(f"{recipe.prefix}_" if recipe.prefix else ""))
    sets = dict.fromkeys([*(() if recipe.from_paper else _USUAL_SETS), *learned.sets])
    if sets and not learned.has_base:
        settings.append("\n".join([_STANDS_ON, *(f"#include <{name}>." for name in sets)]))
    learned.add("Settings", settings + [_ALL_PAIRS] * (recipe.candidates == "all"))
    if not recipe.from_paper:
        if recipe.features == "deep":
            learn_probes(learned)
        learn_mentions(learned)
    return learned


def pair_table(learned: LearnedFile, features: Sequence[Feature]) -> Table:
    """Every open pair that the recipe's system would consider, before sampling."""
    resolver, only = learned.resolver(), _always(learned.recipe)
    if _makes_cards(learned):
        features = [*features, *(card.kind for card in CARDS)]
    columns = partial(pair_columns, resolver=resolver, features=features, only=only)
    return learned.table(columns, features, learned.examples)


def finish(learned: LearnedFile, features: Sequence[Feature], table: Table) -> str:
    recipe = learned.recipe
    if not table.rows["coreferent"].any():
        raise CorefError(
            "the corpus has no positive pair: no two of its mentions are annotated as one entity"
        )
    table = _to_learn_from(learned, table)
    right = table.rows["coreferent"]
    if right.any() and recipe.learner == "ranker":
        (learn_layers if _makes_cards(learned) else learn_votes)(learned, features, table)
    elif right.any():
        rules = learn_links(recipe, table)
        always = _always(recipe)
        said = gloss_conditions(always, learned.base_ruleset.vocabulary, {"A": "A", "M": "M"})
        title = "\n".join(["Links", *(f"% Each also requires that {gloss.text}." for gloss in said)])
        learned.add(title, [learned.compiler.link(rule, features, always) for rule in rules])
    return learned.text()


def _to_learn_from(learned: LearnedFile, table: Table) -> Table:
    """The recipe's sample of the pairs that no link has decided."""
    table = table[~table.rows["decided"].to_numpy()]
    table = table[SAMPLINGS[learned.recipe.sampling](table.rows)]
    right = table.rows["coreferent"]
    learned.report(f"{len(right):,} training pairs, {right.mean() if len(right) else 0:.1%} positive")
    return table


def learn_links(recipe: Recipe, table: Table) -> list[LearnedRule]:
    learner: RuleLearner = c45_rules if recipe.learner == "c45" else partial(ripper_rules, seed=recipe.seed)
    features, pairs = table.features, table.rows
    with progress("Learning rules") as advance:
        if recipe.pos_select:
            return pos_select(learner, features, pairs, keep_negatives=recipe.keep_negatives, advance=advance)
        return learner(merge_rows(features, pairs["coreferent"].to_numpy())[0])


def _makes_cards(learned: LearnedFile) -> bool:
    return learned.recipe.learner == "ranker" and not learned.recipe.from_paper


def _always(recipe: Recipe) -> list[Atom]:
    """The conditions that a paper's system sets on every link."""
    if not recipe.from_paper:
        return []
    return [_EARLIER] + [_OUTSIDE_OWN_PHRASE] * (recipe.features == "soon")


def pairs_as_csv(
    examples: Sequence[Example],
    recipe: Recipe,
    rules: RuleFiles = (),
    rules_folder: Path | None = None,
    parser: str | None = None,
) -> str:
    """`document`, `antecedent` and `anaphor` as `facts` numbers them, the features, and `coreferent`."""
    learned = start(LearnedFile(examples, recipe, rules, rules_folder, parser, lambda _: None))
    features = pair_features(recipe.features, learned.base_ruleset.vocabulary, recipe.opinion_names)
    table = _to_learn_from(learned, pair_table(learned, features))
    ids = np.array([guard(example.key.id) for example in examples], dtype=object)
    places = table.rows[["antecedent", "anaphor"]]
    columns = pd.concat(
        [places, table.features[[f.name for f in features]], table.rows["coreferent"]], axis=1
    )
    columns.insert(0, "document", ids[table.rows["document"].to_numpy()])
    return columns.to_csv(index=False, lineterminator="\n")
