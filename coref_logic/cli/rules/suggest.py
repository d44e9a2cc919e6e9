"""`rules suggest`: general rules in place of corrections."""

from typing import Annotated

import typer

from coref_logic.cli.common.format_options import From, IdField, TextField
from coref_logic.cli.common.options import (
    Cast,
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
from coref_logic.errors import CorefError

_LISTED = 10


def suggest(
    inputs: Annotated[list[str], typer.Argument(metavar="TEXTS", help="The texts that were corrected.")],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option("--corpus", metavar="PATH", help="Annotated files to score each rule on."),
    ] = None,
    all_: Annotated[bool, typer.Option("--all", help=f"List every change, not the first {_LISTED}.")] = False,
    output: Output = None,
    from_: From = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
    text_field: TextField = None,
    id_field: IdField = None,
) -> None:
    """Propose general rules in place of corrections.

    Give `--rules default --rules mine.lp`. The result is a rule file: copy what you accept into your own.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.evaluation.corpus import load_examples
    from coref_logic.formats.reading import read_documents
    from coref_logic.review.suggest.suggestions import Suggester, as_text
    from coref_logic.system.files import refuse_overwrite

    rules = rules_with_cast(rules, cast, "default")
    first = ResolverCore(
        rules or "default",
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=opinion_files(opinion),
    )
    if not rules or not first.ruleset.corrections:
        raise CorefError("these rules hold no corrections; give `--rules default --rules mine.lp`")
    read = [*inputs, *first.panel.files, *(corpus or ()), *(file.path for file in first.ruleset.files)]
    refuse_overwrite(output, read)
    documents = read_documents(inputs, format=from_, text_field=text_field, id_field=id_field)
    if not (examples := load_examples(documents, parser)):
        raise CorefError(f"{inputs[0]}: there is no document; give the texts that were corrected")
    for example in examples:
        first.analyse(example.given, example.parse)
    first.unmatched.report()
    suggester = Suggester(
        rules,
        lambda ruleset: ResolverCore(ruleset, parser=parser, grader=first.grader, opinions=first.panel),
        rules_folder,
    )
    found = suggester.suggestions(examples, load_examples(corpus, parser) if corpus else ())
    emit(as_text(found, None if all_ else _LISTED), output, read)
    typer.echo(suggester.summary(found), err=True)
