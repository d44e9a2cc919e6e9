"""`coref-logic experiment`: rerun the experiments of both papers."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from coref_logic.cli.common.options import Parser, RulesFolder, Seed
from coref_logic.cli.common.score_table import MatchOption
from coref_logic.errors import CorefError
from coref_logic.learning.recipe import Candidates


class Part(StrEnum):
    NG_CARDIE = "ng-cardie"
    SOON = "soon"
    OPEN = "open"


def experiment(
    training: Annotated[str, typer.Argument(metavar="TRAIN", help="An annotated file or folder.")],
    test: Annotated[str, typer.Argument(metavar="TEST", help="Another, to score the systems on.")],
    output: Annotated[
        Path,
        typer.Option("--output", "-o", metavar="FOLDER", help="For the tables, pictures and rule files."),
    ],
    pruning: Annotated[
        list[str] | None,
        typer.Option(metavar="CORPUS", help="RULE-SELECT's documents [others drawn from TRAIN]."),
    ] = None,
    documents: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many to train on, and to prune on.")
    ] = 30,
    only: Annotated[list[Part] | None, typer.Option(help="Run only this part; repeat it for more.")] = None,
    candidates: Annotated[Candidates, typer.Option(help="Which earlier mentions to pair with.")] = "all",
    match: MatchOption = "exact",
    seed: Seed = 0,
    parser: Parser = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Rerun the experiments of the two papers.

    They are Soon et al. (1999) and Ng and Cardie (2002). Finished steps are kept in the cache, so an
    interrupted run goes on where it stopped.
    """
    from coref_logic.experiments.document_sets import draw_split
    from coref_logic.experiments.report import PAGE, write_report
    from coref_logic.experiments.systems import Bench

    if output.exists() and not output.is_dir():
        raise CorefError(f"{output}: this is a file; name a folder to write to")
    for given in (training, test, *(pruning or ()), *([rules_folder] if rules_folder else ())):
        if output.resolve().is_relative_to(Path(given).resolve()):
            raise CorefError(f"{output}: the results would be read as part of {given}; write them outside it")
    split = draw_split([training], [test], pruning or (), size=documents, seed=seed, parser=parser)
    bench = Bench(
        split, candidates=candidates, match=match, seed=seed, parser=parser, rules_folder=rules_folder
    )
    sys.stdout.write(
        write_report(bench, output, only or list(Part), lambda line: print(line, file=sys.stderr))
    )
    print(f"Written to {output / PAGE}", file=sys.stderr)
