"""`rules vocabulary`: list the predicates that rules can use."""

from typing import Annotated, Literal

import typer

from coref_logic.cli.common.options import Rules, RulesFolder
from coref_logic.errors import CorefError


def vocabulary(
    word: Annotated[
        str, typer.Argument(metavar="WORD", help="Show only the entries that hold this word.")
    ] = "",
    to: Annotated[Literal["text", "markdown"], typer.Option("--to", help="The format to write.")] = "text",
    rules: Rules = None,
    rules_folder: RulesFolder = None,
) -> None:
    """List the predicates that a rule can use."""
    from coref_logic.ruleset.findings import did_you_mean
    from coref_logic.ruleset.gloss.reference import as_markdown, as_text, matching
    from coref_logic.ruleset.loading import load_ruleset

    ruleset = load_ruleset(rules or [], folder=rules_folder)
    entries = matching(ruleset.vocabulary, word)
    if not entries:
        advice = did_you_mean(word, (name for name, _ in ruleset.vocabulary), "leave it out to see them all")
        raise CorefError(f"no predicate's entry holds `{word}`; {advice}")
    write = as_markdown if to == "markdown" else as_text
    print(write(entries, [*ruleset.base_files, *ruleset.files]), end="")
