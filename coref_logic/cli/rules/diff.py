"""`rules diff`: what changed between two rulesets, and what the change does."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from coref_logic.cli.common.format_options import From, IdField, TextField
from coref_logic.cli.common.options import (
    Cast,
    Encoder,
    Opinions,
    Parser,
    Rules,
    RulesFolder,
    opinion_files,
    rules_with_cast,
)
from coref_logic.errors import CorefError, warn

_LISTED = 40


def diff(
    old: Annotated[
        str, typer.Argument(metavar="OLD", help="A rule file or shipped ruleset, or several joined by +.")
    ],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Likewise, as in default+mine.lp.")],
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="INPUT", help="Texts or annotated files to resolve.")
    ] = None,
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    all_: Annotated[bool, typer.Option("--all", help=f"List every change, not the first {_LISTED}.")] = False,
    to: Annotated[Literal["text", "json"], typer.Option("--to", help="The form of the answer.")] = "text",
    from_: From = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
    text_field: TextField = None,
    id_field: IdField = None,
) -> None:
    """Show what differs between two rulesets, and its effect.

    Lists the rules added, removed and changed; with INPUT, the links gained and lost; with annotation, the
    change in score. The rulesets that --rules names are loaded under both OLD and NEW.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.evaluation.corpus import load_examples
    from coref_logic.formats.reading import read_documents
    from coref_logic.opinions.panel import Panel
    from coref_logic.review.diff.comparison import Comparison
    from coref_logic.review.diff.links import compare_results
    from coref_logic.review.diff.statements import compare_rules

    rules = rules_with_cast(rules, cast)
    before, after = (
        ResolverCore(
            [*(rules or ()), *_parts(side)], parser=parser, encoder=encoder, rules_folder=rules_folder
        )
        for side in (old, new)
    )
    panel = Panel.read(opinion_files(opinion))
    panel.refuse_unread(before.ruleset, after.ruleset)
    before.panel, after.panel = panel.read_by(before.ruleset), panel.read_by(after.ruleset)
    comparison = Comparison(compare_rules(before.ruleset, after.ruleset))
    if inputs:
        documents = read_documents(inputs, format=from_, text_field=text_field, id_field=id_field)
        if not (examples := load_examples(documents, parser)):
            raise CorefError(f"{inputs[0]}: there is no document; give a text or an annotated file")
        if any(example.partial for example in examples):
            warn("GAP marks one pronoun a passage, so it is taken as plain text; `evaluate` gives its score")
        comparison = Comparison(comparison.rules, *compare_results(before, after, examples))
    print(comparison.as_json() if to == "json" else comparison.as_text(None if all_ else _LISTED), end="")


def _parts(side: str) -> list[str]:
    parts = side.split("+")
    return [side] if Path(side).exists() or not all(parts) else parts
