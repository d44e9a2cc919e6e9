"""`coref-logic explain`: why each link was made, and why another was not."""

from itertools import chain
from typing import Annotated, Literal

import typer

from coref_logic.cli.common.format_options import DocumentId, From, IdField, TextField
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


def explain(
    input: Annotated[str, typer.Argument(metavar="INPUT", help="A file, or - for standard input.")],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    why: Annotated[
        tuple[str, str] | None, typer.Option(metavar="X Y", help="Show the path that joins two mentions.")
    ] = None,
    why_not: Annotated[
        tuple[str, str] | None, typer.Option(metavar="X Y", help="Say what kept two mentions apart.")
    ] = None,
    mention: Annotated[
        str | None, typer.Option(metavar="X", help="Explain this mention's link only.")
    ] = None,
    quotation: Annotated[
        str | None, typer.Option(metavar="WORDS", help="Say who speaks the quotation that holds these words.")
    ] = None,
    unfold: Annotated[bool, typer.Option("--unfold", help="Unfold conditions down to facts.")] = False,
    all_: Annotated[bool, typer.Option("--all", help="Show every vote, and every step in full.")] = False,
    to: Annotated[Literal["text", "json"], typer.Option("--to", help="The form of the answer.")] = "text",
    document: DocumentId = None,
    from_: From = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
    text_field: TextField = None,
    id_field: IdField = None,
) -> None:
    """Say why each link was made, and why another was not.

    Name a mention by its words ("the ship"), by their second use in the text (she@2) or by offsets (10-13).
    """
    from coref_logic.core import ResolverCore
    from coref_logic.extraction.parser.store import stored_parses
    from coref_logic.formats.reading import read_documents
    from coref_logic.review.explain.inquiry import Inquiry
    from coref_logic.review.explain.notes import as_json, as_text
    from coref_logic.review.explain.speakers import explain_quotation
    from coref_logic.review.explain.why import answer
    from coref_logic.review.fact_files import one_document

    rules = rules_with_cast(rules, cast, "default")
    questions = [list(asked) for asked in (why, why_not, None if mention is None else [mention]) if asked]
    resolver = ResolverCore(
        rules or "default",
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=opinion_files(opinion),
    )
    documents = read_documents([input], format=from_, text_field=text_field, id_field=id_field)
    chosen = one_document(documents, document, input)
    inquiry = Inquiry(resolver, chosen, stored_parses([chosen], parser)[0], unfold=unfold, every_vote=all_)
    resolver.unmatched.report()
    spoken = [] if quotation is None else [explain_quotation(inquiry, quotation)]
    questions = questions if questions or spoken else [[]]
    notes = chain(spoken, (note for asked in questions for note in answer(inquiry, *asked)))
    if to == "json":
        print(as_json(chosen.id, notes), end="")
        return
    count = 0
    for count, note in enumerate(notes, 1):
        print("\n" * (count > 1) + as_text(note), end="")
    if not count:
        print("The rules make no link here. Ask `--why-not X Y` about two mentions.")
