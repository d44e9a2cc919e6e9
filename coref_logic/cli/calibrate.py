"""`coref-logic calibrate`: fit the confidence of a rule file's resolved text."""

import sys
from pathlib import Path
from typing import Annotated

import typer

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


def calibrate(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A rule file or a shipped ruleset.")],
    corpus: Corpus,
    output: Annotated[
        Path,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            callback=named_file,
            help="FILE with the fit; may be FILE itself.",
        ),
    ],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    seed: Seed = 0,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Fit the confidence of resolved text to annotated documents.

    If FILE was learned from them, trial rules are learned with its options from one part and judged on the
    rest. Files given by --rules are loaded before FILE.
    """
    from coref_logic.learning.refitting import refit

    rules = rules_with_cast(rules, cast)
    refit(
        file,
        corpus,
        output,
        rules=rules or (),
        seed=seed,
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=opinion_files(opinion),
    )
    print(f"confidence fitted and written to {output}", file=sys.stderr)
