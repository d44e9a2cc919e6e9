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

    OLD may be an opinion's name: `rules diff maverick follow story.txt --opinion maverick=out.jsonl` lists
    where it breaks a principle.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.evaluation.corpus import Example, load_examples
    from coref_logic.formats.reading import read_documents
    from coref_logic.opinions.panel import Panel
    from coref_logic.review.diff.comparison import Comparison
    from coref_logic.review.diff.links import compare_results
    from coref_logic.review.diff.objections import compare_with_opinion
    from coref_logic.review.diff.statements import compare_rules
    from coref_logic.ruleset.loading import load_ruleset

    rules, panel = rules_with_cast(rules, cast), Panel.read(opinion_files(opinion))
    if old in panel.names and not inputs:
        raise typer.BadParameter("name the texts that the opinion is about", param_hint="INPUT")
    if new in panel.names and old not in panel.names:
        raise typer.BadParameter(f"an opinion comes first, as in `rules diff {new} {old}`", param_hint="NEW")

    def resolver(side: str) -> ResolverCore:
        ruleset = load_ruleset([*(rules or ()), *_parts(side)], folder=rules_folder)
        read = panel if old in panel.names else panel.read_by(ruleset)
        return ResolverCore(ruleset, parser=parser, encoder=encoder, opinions=read)

    def examples(paths: list[str]) -> list[Example]:
        documents = read_documents(paths, format=from_, text_field=text_field, id_field=id_field)
        if not (found := load_examples(documents, parser)):
            raise CorefError(f"{paths[0]}: there is no document; give a text or an annotated file")
        if any(example.partial for example in found):
            warn("GAP marks one pronoun a passage, so it is taken as plain text; `evaluate` gives its score")
        return found

    if inputs and old in panel.names:
        comparison = Comparison(None, *compare_with_opinion(old, resolver(new), examples(inputs)))
    else:
        before, after = resolver(old), resolver(new)
        panel.refuse_unread(before.ruleset, after.ruleset)
        comparison = Comparison(compare_rules(before.ruleset, after.ruleset))
        if inputs:
            comparison = Comparison(comparison.rules, *compare_results(before, after, examples(inputs)))
    print(comparison.as_json() if to == "json" else comparison.as_text(None if all_ else _LISTED), end="")


def _parts(side: str) -> list[str]:
    parts = side.split("+")
    return [side] if Path(side).exists() or not all(parts) else parts
