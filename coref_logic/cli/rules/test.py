"""`rules test`: try the examples written beside rules."""

from dataclasses import replace
from typing import Annotated

import typer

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
from coref_logic.errors import CorefError


def test(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Rule files or shipped rulesets.")],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Try the examples written beside rules.

    An example is a comment such as `% Must link: [The ship] sank, and [it] was raised.`

    Each FILE is tried by itself, on top of the rulesets that --rules names. A failure gives exit status 1.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.opinions.panel import Panel
    from coref_logic.review.examples.comments import examples_in
    from coref_logic.review.examples.outcomes import try_examples
    from coref_logic.review.explain.notes import Note, as_text
    from coref_logic.review.reasons import file_line

    rules = rules_with_cast(rules, cast)
    # Most examples are about other rules, and no other system has seen their texts.
    panel = replace(Panel.read(opinion_files(opinion)), required=False)
    passed = failed = 0
    for file in files:
        resolver = ResolverCore(
            [*(rules or ()), file], parser=parser, encoder=encoder, rules_folder=rules_folder, opinions=panel
        )
        panel.refuse_unread(resolver.ruleset)
        examples = examples_in(resolver.ruleset, file)
        for outcome in try_examples(resolver, examples):
            example = outcome.example
            passed, failed = passed + (not outcome.faults), failed + bool(outcome.faults)
            if outcome.faults:
                demand = "must link" if example.must_link else "must not link"
                title = f"{file_line(example.place)}: {demand}: {example.written}"
                print(as_text(Note("failure", title, outcome.faults)))
    if not passed + failed:
        raise CorefError(
            f"{', '.join(files)}: no examples to try; above a rule, write a comment such as "
            "`% Must link: [The ship] sank, and [it] was raised.` or `% Must not link: ...`"
        )
    print(f"{passed} example{'s' * (passed != 1)} passed" + (f", {failed} failed." if failed else "."))
    raise typer.Exit(int(failed > 0))
