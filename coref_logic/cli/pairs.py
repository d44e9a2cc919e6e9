"""`coref-logic pairs`: export a training table as CSV."""

from typing import Annotated

import typer

from coref_logic.cli.common.options import (
    Cast,
    Corpus,
    Encoder,
    Opinions,
    Output,
    Parser,
    Rules,
    RulesFolder,
    emit,
    opinion_files,
    rules_with_cast,
)
from coref_logic.learning.recipe import Candidates, FeatureSet, Recipe, Sampling


def pairs(
    corpus: Corpus,
    output: Output = None,
    features: Annotated[FeatureSet, typer.Option(help="The table's columns.")] = "ng-cardie",
    sampling: Annotated[Sampling, typer.Option(help="Which pairs to keep.")] = "all",
    candidates: Annotated[Candidates, typer.Option(help="Which earlier mentions to pair with.")] = "near",
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Write the table of pairs that `train` learns from, as CSV."""
    from coref_logic.evaluation.corpus import load_examples
    from coref_logic.learning.tables.csv_export import pairs_as_csv
    from coref_logic.opinions.panel import Panel
    from coref_logic.system.files import refuse_overwrite

    rules = rules_with_cast(rules, cast)
    panel = Panel.read(opinion_files(opinion))
    inputs = [*corpus, *panel.files, *(rules or ())]
    refuse_overwrite(output, inputs)
    recipe = Recipe.of(
        features=features, sampling=sampling, candidates=candidates, encoder=encoder, opinions=panel
    )
    emit(
        pairs_as_csv(load_examples(corpus, parser), recipe, rules or (), rules_folder, parser), output, inputs
    )
