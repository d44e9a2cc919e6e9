"""`coref-logic facts`: what the rules are told about a document."""

from typing import Annotated, Literal

import typer

from coref_logic.cli.common.format_options import DocumentId, From, IdField, TextField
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
)


def facts(
    input: Annotated[str, typer.Argument(metavar="INPUT", help="A file, or - for standard input.")],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    to: Annotated[
        Literal["asp", "prolog"] | None,
        typer.Option("--to", help="The language to write [prolog for -o NAME.pl, else asp]."),
    ] = None,
    program: Annotated[
        bool,
        typer.Option("--program", help="Add the rules as loaded, for a file that runs by itself."),
    ] = False,
    document: DocumentId = None,
    from_: From = None,
    output: Output = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
    text_field: TextField = None,
    id_field: IdField = None,
) -> None:
    """Print a document's facts, for the stock clingo or swipl.

    Name with --rules the files that will run on them: corrections, sets, entity conditions and `deep`
    need facts of their own.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.formats.reading import read_documents
    from coref_logic.opinions.panel import Panel
    from coref_logic.review.fact_files import fact_file, one_document
    from coref_logic.ruleset.cast import with_cast
    from coref_logic.ruleset.sources import is_prolog

    prolog = to == "prolog" if to else output is not None and is_prolog(output)
    rules = with_cast(rules or (["default"] if program or prolog else []), cast)
    resolver = ResolverCore(
        rules,
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=Panel.read(opinion_files(opinion)),
    )
    if program:
        resolver.panel.refuse_unread(resolver.ruleset)
    documents = read_documents([input], format=from_, text_field=text_field, id_field=id_field)
    text = fact_file(resolver, one_document(documents, document, input), prolog=prolog, with_rules=program)
    resolver.unmatched.report()
    emit(text, output, [input, *rules, *resolver.panel.files])
