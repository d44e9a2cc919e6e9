"""The commands that learn from a corpus: `train`, `prune`, `calibrate`, `pairs` and `experiment`."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from coref_logic.cli.options import (
    Corpus,
    Force,
    Jobs,
    Match,
    Output,
    Pairing,
    Parser,
    RuleFile,
    RulesFolder,
    Scheduler,
    ScoreSingletons,
    Seed,
    Setup,
    result_to,
    say,
)
from coref_logic.errors import CorefError, counted
from coref_logic.learning.recipe import (
    MAX_CORRECTIONS,
    MAX_RULES,
    FeatureSet,
    Learner,
    Recipe,
    Sampling,
    Strategy,
)

Metric = Literal["muc", "bcub", "ceafm", "ceafe", "blanc", "lea", "conll", "mentions"]


class Part(StrEnum):
    NG_CARDIE = "ng-cardie"
    SOON = "soon"
    OPEN = "open"


def _rule_output(help: str) -> Any:
    """`-o`, where standard output carries the report."""

    def named_file(path: Path | None) -> Path | None:
        if str(path) == "-":
            raise typer.BadParameter("the rules cannot go to standard output; name a file")
        return path

    return typer.Option("--output", "-o", metavar="FILE", callback=named_file, help=help)


@dataclass(frozen=True)
class Learning:
    """The options of a `Recipe`."""

    learner: Annotated[
        Learner | None,
        typer.Option(
            help="The ranker learns votes, the others links [ranker, or the paper's with its --features]."
        ),
    ] = None
    features: Annotated[
        FeatureSet | None,
        typer.Option(help="What rules may ask [soon for c45, ng-cardie for ripper, else full]."),
    ] = None
    sampling: Annotated[
        Sampling | None,
        typer.Option(help="Which pairs to learn from [soon for c45, neg-select for ripper, else all]."),
    ] = None
    pos_select: Annotated[bool, typer.Option("--pos-select", help="Learn from the easiest antecedents.")] = (
        False
    )
    keep_negatives: Annotated[
        bool, typer.Option("--keep-negatives", help="In POS-SELECT, keep the negatives of resolved anaphors.")
    ] = False
    candidates: Pairing = "near"
    strategy: Annotated[
        Strategy | None,
        typer.Option(help="How to choose an antecedent [closest-first for c45, else best-first]."),
    ] = None
    max_rules: Annotated[
        int | None,
        typer.Option(
            metavar="N", help=f"The ranker's limit [{MAX_RULES}, or {MAX_CORRECTIONS} on top of --rules]."
        ),
    ] = None
    prefix: Annotated[str, typer.Option(metavar="NAME", help="Start each rule's name with this.")] = ""
    seed: Seed = 0
    adapt: Annotated[
        bool,
        typer.Option("--adapt", help="For `deep`: train the encoder too, and learn edges. Needs PyTorch."),
    ] = False


def train(
    corpus: Corpus,
    *,
    output: Annotated[Path | None, _rule_output("The rule file: .lp or .pl.")] = None,
    force: Force = False,
    folds: Annotated[
        int | None,
        typer.Option(metavar="K", help="Also cross-validate, and say whether the learned rules help."),
    ] = None,
    learning: Learning,
    calibrate: Annotated[
        bool, typer.Option(help="Also fit the confidence of resolved text, with trial rules from a part.")
    ] = True,
    setup: Setup,
    probe_corpus: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CORPUS",
            help="For `deep`: a corpus with other guidelines, which only the probes learn from; repeatable.",
        ),
    ] = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Learn a rule file from annotated documents.

    Files given by --rules stay as they are: a base to improve on, or features of your own.
    Each --opinion is weighed as a feature, and the file then needs it to run.
    """
    from coref_logic.batch.mapping import workers
    from coref_logic.evaluation.corpus import Example, load_examples
    from coref_logic.formats.overwriting import Guard
    from coref_logic.learning import training
    from coref_logic.learning.cross_validation import cross_validate, without_held_out
    from coref_logic.ruleset.sources import find_rule_file

    if output is None and folds is None:
        raise typer.BadParameter("give the rule file to write, or --folds to only measure", param_hint="-o")
    rules, folder, panel = setup.rule_files(), setup.rules_folder, setup.panel
    parser = setup.parser_for(rules)
    recipe = Recipe.of(**vars(learning), encoder=setup.encoder, opinions=panel)
    guard = Guard([*corpus, *panel.files, *(probe_corpus or ()), *map(find_rule_file, rules)], force=force)
    if output:
        guard.check(output)
    with workers(jobs, scheduler):
        examples = load_examples(corpus, parser)
        others = [load_examples([path], parser) for path in probe_corpus or ()]
        learn = partial(training.train, recipe=recipe, rules=rules, rules_folder=folder, parser=parser)

        def learn_fold(part: Sequence[Example]) -> str:
            return learn(part, probe_corpora=without_held_out(others, examples, part))

        if folds is not None:
            print(cross_validate(examples, learn_fold, folds, rules, folder, parser, recipe.seed, say, panel))
        if output:
            learned = learn(examples, report=say, probe_corpora=others, calibrate=calibrate)
            with guard.replacing(output):
                say(f"{training.save(learned, output, folder)} rules written to {output}")


def prune(
    file: RuleFile,
    corpus: Corpus,
    *,
    output: Annotated[Path, _rule_output("The shorter rule file.")],
    force: Force = False,
    metric: Annotated[Metric, typer.Option(help="Whose F1 to raise.")] = "muc",
    singletons: ScoreSingletons = None,
    match: Match = "exact",
    setup: Setup,
) -> None:
    """Remove the rules that a corpus scores better without.

    The most harmful goes first, until no removal helps (RULE-SELECT). Rules under a `% keep` comment stay,
    and so do the files given by --rules, which are loaded before FILE. The draft entities that some rules
    read are held fixed.
    """
    from coref_logic import api

    def change(before: float, after: float) -> str:
        return f"{100 * before:5.2f} -> {100 * after:5.2f}"

    result = api.prune(
        file,
        corpus,
        output,
        rules=setup.rule_files(),
        metric=metric,
        singletons=singletons,
        match=match,
        report=lambda step: print(f"{change(step.before, step.after)}  removed {step.rule}", flush=True),
        force=force,
        **setup.keywords,
    )
    if result.draft_fixed:
        print("The draft entities were held fixed; `evaluate` scores the shorter file with both passes.")
    count = counted(len(result.removed), "rule")
    print(f"{change(result.before, result.after)}  {metric} F1 with {count} removed, written to {output}")


def calibrate(
    file: RuleFile,
    corpus: Corpus,
    *,
    output: Annotated[Path, _rule_output("FILE with the fit; may be FILE itself.")],
    force: Force = False,
    seed: Seed = 0,
    setup: Setup,
) -> None:
    """Fit the confidence of resolved text to annotated documents.

    If FILE was learned from them, trial rules are learned with its options from one part and judged on the
    rest. Files given by --rules are loaded before FILE.
    """
    from coref_logic.learning.refitting import refit

    refit(file, corpus, output, rules=setup.rule_files(), seed=seed, force=force, **setup.keywords)
    say(f"confidence fitted and written to {output}")


def pairs(
    corpus: Corpus,
    *,
    output: Output = None,
    force: Force = False,
    features: Annotated[FeatureSet, typer.Option(help="The table's columns.")] = "ng-cardie",
    sampling: Annotated[Sampling, typer.Option(help="Which pairs to keep.")] = "all",
    candidates: Pairing = "near",
    setup: Setup,
) -> None:
    """Write the table of pairs that `train` learns from, as CSV."""
    from coref_logic.evaluation.corpus import load_examples
    from coref_logic.learning.training import pairs_as_csv

    rules, panel = setup.rule_files(), setup.panel
    recipe = Recipe.of(None, features, sampling, candidates=candidates, encoder=setup.encoder, opinions=panel)
    with result_to(output, force, None, *corpus, *panel.files, *rules) as write:
        parser = setup.parser_for(rules)
        write(pairs_as_csv(load_examples(corpus, parser), recipe, rules, setup.rules_folder, parser))


def experiment(
    training: Annotated[str, typer.Argument(metavar="TRAIN", help="An annotated file or folder.")],
    test: Annotated[str, typer.Argument(metavar="TEST", help="Another, to score the systems on.")],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FOLDER", help="For the tables, pictures and rule files."),
    ],
    force: Force = False,
    pruning: Annotated[
        list[str] | None,
        typer.Option(metavar="CORPUS", help="RULE-SELECT's documents [others drawn from TRAIN]."),
    ] = None,
    documents: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many to train on, and to prune on.")
    ] = 30,
    only: Annotated[list[Part] | None, typer.Option(help="Run only this part; repeat it for more.")] = None,
    candidates: Pairing = "all",
    match: Match = "exact",
    seed: Seed = 0,
    parser: Parser = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Rerun the experiments of the two papers.

    They are Soon et al. (1999) and Ng and Cardie (2002). Finished steps are kept in the cache, so an
    interrupted run goes on where it stopped.
    """
    from coref_logic.experiments.report import PAGE, write_report
    from coref_logic.experiments.systems import Bench, draw_split
    from coref_logic.extraction.parser.models import SMALL_PARSER
    from coref_logic.formats.overwriting import Guard

    if output.exists() and not output.is_dir():
        raise CorefError(f"{output}: this is a file; name a folder to write to")
    for given in (training, test, *(pruning or ()), *([rules_folder] if rules_folder else ())):
        if output.resolve().is_relative_to(Path(given).resolve()):
            raise CorefError(f"{output}: the results would be read as part of {given}; write them outside it")
    parser = parser or SMALL_PARSER  # That of the papers' shipped systems.
    split = draw_split([training], [test], pruning or (), size=documents, seed=seed, parser=parser)
    bench = Bench(
        split, candidates=candidates, match=match, seed=seed, parser=parser, rules_folder=rules_folder
    )
    sys.stdout.write(write_report(bench, output, only or list(Part), Guard(force=force), say))
    say(f"Written to {output / PAGE}")
