"""`coref-logic train`: learn a rule file from a corpus."""

import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from coref_logic.cli.common.format_options import Jobs, Scheduler
from coref_logic.cli.common.options import (
    Cast,
    Corpus,
    Encoder,
    Opinions,
    Parser,
    Rules,
    RulesFolder,
    Seed,
    named_file,
    opinion_files,
    rules_with_cast,
)
from coref_logic.learning.recipe import Candidates, FeatureSet, Learner, Recipe, Sampling, Strategy


def train(
    context: typer.Context,
    corpus: Corpus,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", callback=named_file, help="The rule file: .lp or .pl."
        ),
    ] = None,
    folds: Annotated[
        int | None,
        typer.Option(metavar="K", help="Also cross-validate, and say whether the learned rules help."),
    ] = None,
    learner: Annotated[
        Learner | None,
        typer.Option(
            help="The ranker learns votes, the others links [ranker, or the paper's with its --features]."
        ),
    ] = None,
    features: Annotated[
        FeatureSet | None,
        typer.Option(help="What rules may ask [soon for c45, ng-cardie for ripper, else full]."),
    ] = None,
    sampling: Annotated[
        Sampling | None,
        typer.Option(help="Which pairs to learn from [soon for c45, neg-select for ripper, else all]."),
    ] = None,
    pos_select: Annotated[
        bool, typer.Option("--pos-select", help="Learn from the easiest antecedents.")
    ] = False,
    keep_negatives: Annotated[
        bool, typer.Option("--keep-negatives", help="In POS-SELECT, keep the negatives of resolved anaphors.")
    ] = False,
    candidates: Annotated[Candidates, typer.Option(help="Which earlier mentions to pair with.")] = "near",
    strategy: Annotated[
        Strategy | None,
        typer.Option(help="How to choose an antecedent [closest-first for c45, else best-first]."),
    ] = None,
    max_rules: Annotated[
        int | None, typer.Option(metavar="N", help="The ranker's limit [200, or 20 on top of --rules].")
    ] = None,
    prefix: Annotated[str, typer.Option(metavar="NAME", help="Start each rule's name with this.")] = "",
    calibrate: Annotated[
        bool, typer.Option(help="Also fit the confidence of resolved text, with trial rules from a part.")
    ] = True,
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    seed: Seed = 0,
    parser: Parser = None,
    encoder: Encoder = None,
    probe_corpus: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CORPUS",
            help="For `deep`: a corpus with other guidelines, which only the probes learn from; repeatable.",
        ),
    ] = None,
    adapt: Annotated[
        bool,
        typer.Option("--adapt", help="For `deep`: train the encoder too, and learn edges. Needs PyTorch."),
    ] = False,
    rules_folder: RulesFolder = None,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Learn a rule file from annotated documents.

    Files given by --rules stay as they are: a base to improve on, or features of your own.
    Each --opinion is weighed as a feature, and the file then needs it to run.
    """
    from coref_logic.batch.mapping import workers
    from coref_logic.evaluation.corpus import Example, load_examples
    from coref_logic.learning import training
    from coref_logic.learning.cross_validation import cross_validate, without_held_out
    from coref_logic.opinions.panel import Panel
    from coref_logic.ruleset.sources import find_rule_file
    from coref_logic.system.files import refuse_overwrite

    rules = rules_with_cast(rules, cast)
    if output is None and folds is None:
        raise typer.BadParameter("give the rule file to write, or --folds to only measure", param_hint="-o")
    panel = Panel.read(opinion_files(opinion))
    recipe = Recipe.of(
        learner,
        features,
        sampling,
        strategy,
        pos_select=pos_select,
        keep_negatives=keep_negatives,
        candidates=candidates,
        max_rules=max_rules,
        prefix=prefix,
        seed=seed,
        encoder=encoder,
        adapt=adapt,
        opinions=panel,
    )
    refuse_overwrite(
        output, [*corpus, *panel.files, *(probe_corpus or ()), *map(find_rule_file, rules or ())]
    )
    context.with_resource(workers(jobs, scheduler))
    examples = load_examples(corpus, parser)
    others = [load_examples([path], parser) for path in probe_corpus or ()]
    learn = partial(
        training.train, recipe=recipe, rules=rules or (), rules_folder=rules_folder, parser=parser
    )
    if folds is not None:

        def learn_fold(part: Sequence[Example]) -> str:
            return learn(part, probe_corpora=without_held_out(others, examples, part))

        print(
            cross_validate(examples, learn_fold, folds, rules or (), rules_folder, parser, seed, _say, panel)
        )
    if output is not None:
        learned = learn(examples, report=_say, probe_corpora=others, calibrate=calibrate)
        _say(f"{training.save(learned, output, rules_folder)} rules written to {output}")


def _say(message: str) -> None:
    print(message, file=sys.stderr)
