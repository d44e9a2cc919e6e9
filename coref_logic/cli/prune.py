"""`coref-logic prune`: remove the rules that a corpus scores better without."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from coref_logic.cli.common.options import (
    Cast,
    Corpus,
    Encoder,
    Opinions,
    Parser,
    Rules,
    RulesFolder,
    ScoreSingletons,
    named_file,
    opinion_files,
    rules_with_cast,
)
from coref_logic.cli.common.score_table import MatchOption

Metric = Literal["muc", "bcub", "ceafm", "ceafe", "blanc", "lea", "conll", "mentions"]


def prune(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A rule file or a shipped ruleset.")],
    corpus: Corpus,
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FILE", callback=named_file, help="The shorter rule file."),
    ],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    metric: Annotated[Metric, typer.Option(help="Whose F1 to raise.")] = "muc",
    singletons: ScoreSingletons = None,
    match: MatchOption = "exact",
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Remove the rules that a corpus scores better without.

    The most harmful goes first, until no removal helps (RULE-SELECT). Rules under a `% keep` comment stay,
    and so do the files given by --rules, which are loaded before FILE. The draft entities that some rules
    read are held fixed.
    """
    from coref_logic import api

    rules = rules_with_cast(rules, cast)
    result = api.prune(
        file,
        corpus,
        output,
        rules=rules or (),
        metric=metric,
        singletons=singletons,
        match=match,
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=opinion_files(opinion),
        report=lambda step: print(f"{_change(step.before, step.after)}  removed {step.rule}", flush=True),
    )
    if result.draft_fixed:
        print("The draft entities were held fixed; `evaluate` scores the shorter file with both passes.")
    count = f"{len(result.removed)} rule{'s' * (len(result.removed) != 1)}"
    print(f"{_change(result.before, result.after)}  {metric} F1 with {count} removed, written to {output}")


def _change(before: float, after: float) -> str:
    return f"{100 * before:5.2f} -> {100 * after:5.2f}"
