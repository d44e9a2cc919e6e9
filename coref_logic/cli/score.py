"""`coref-logic score`: compares a response with a key."""

from typing import Annotated

import typer

from coref_logic.cli.common.format_options import From
from coref_logic.cli.common.score_table import MatchOption, ScoreFormat, print_scores


def score(
    key: Annotated[str, typer.Argument(metavar="KEY", help="The annotated file or folder.")],
    response: Annotated[str, typer.Argument(metavar="RESPONSE", help="A resolver's output for it.")],
    to: ScoreFormat = "table",
    singletons: Annotated[
        bool, typer.Option("--singletons/--no-singletons", help="Whether entities of one mention count.")
    ] = True,
    match: MatchOption = "exact",
    from_: From = None,
) -> None:
    """Score a resolver's output against annotation.

    The metrics are MUC, B-cubed, CEAF, BLANC, LEA and CoNLL F1.
    """
    from coref_logic.formats.annotation.jsonlines import as_response
    from coref_logic.formats.reading import read_documents
    from coref_logic.scoring.scorer import score_documents

    keys, responses = (read_documents([path], format=from_) for path in (key, response))
    print_scores(score_documents(keys, map(as_response, responses), singletons=singletons, match=match), to)
