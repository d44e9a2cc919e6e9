"""`coref-logic resolve`: the entities of texts."""

import os
import sys
from contextlib import nullcontext
from typing import Annotated

import typer

from coref_logic.cli.common.format_options import (
    OUTPUT_FORMATS,
    Destination,
    Faults,
    From,
    IdField,
    Inputs,
    Jobs,
    Scheduler,
    TextField,
    destination,
)
from coref_logic.cli.common.options import (
    Cast,
    Encoder,
    EngineName,
    Opinions,
    Parser,
    Rules,
    RulesFolder,
    opinion_files,
    rules_with_cast,
)
from coref_logic.errors import CorefError
from coref_logic.resolution.style import CHUNK_WORDS, MIN_CONFIDENCE, MIN_CONFIDENCE_IN_CHUNKS, Style

_WITH_RESOLVED_TEXT = ("resolved", "chunks", "json", "csv", "tsv")


def resolve(
    inputs: Inputs,
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    to: Annotated[
        str | None,
        typer.Option(
            "--to", metavar="F", help=f"html, chunks, {OUTPUT_FORMATS} [told from -o, or terminal]."
        ),
    ] = None,
    from_: From = None,
    output: Destination = None,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Also give entities of one mention.")
    ] = False,
    min_confidence: Annotated[
        float | None,
        typer.Option(
            metavar="C",
            min=0,
            max=1,
            help="In resolved text, keep a pronoun whose name is less sure than this; 0 replaces all "
            f"[{MIN_CONFIDENCE}, or {MIN_CONFIDENCE_IN_CHUNKS} in chunks].",
        ),
    ] = None,
    brackets: Annotated[
        bool, typer.Option("--brackets", help='Add each name and replace nothing: "she [Helen Okafor]".')
    ] = False,
    first_only: Annotated[
        bool, typer.Option("--first-only", help="Name each entity only once in a sentence.")
    ] = False,
    descriptions: Annotated[
        bool, typer.Option("--descriptions", help='Also name descriptions, such as "the company".')
    ] = False,
    keep_quotations: Annotated[
        bool, typer.Option("--keep-quotations", help="Leave quotations as they were spoken.")
    ] = False,
    chunk_words: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=f"With --to chunks, the most words in one [{CHUNK_WORDS}]."),
    ] = None,
    engine: EngineName = "auto",
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
    text_field: TextField = None,
    id_field: IdField = None,
    cache: Annotated[
        bool, typer.Option("--cache", help="Keep the parse, which holds the text, for a faster next run.")
    ] = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    checksum: Annotated[
        str | None,
        typer.Option("--checksum", metavar="X", help="Run only if results would carry this checksum."),
    ] = None,
) -> None:
    """Find which phrases of a text refer to the same thing.

    Without --rules, the ruleset is `default`. To add to it, give `--rules default --rules mine.lp`.

    If a run into a folder or a JSON Lines file is stopped, give the command again and it goes on.
    """
    from coref_logic.batch.tasks import ONE_BLAS_THREAD

    rules = rules_with_cast(rules, cast, "default")
    if "numpy" not in sys.modules:  # It reads these as it loads.
        os.environ.update(ONE_BLAS_THREAD | dict(os.environ))

    from coref_logic.batch import collection
    from coref_logic.batch.mapping import workers
    from coref_logic.core import ResolverCore
    from coref_logic.formats.reading import expected_documents
    from coref_logic.formats.writing import WRITERS, format_for, format_name, writer_for
    from coref_logic.system.progress import progress

    in_chunks = format_name(to or "") == "chunks"
    if chunk_words and not in_chunks:
        raise typer.BadParameter("it needs `--to chunks`", param_hint="--chunk-words")
    if min_confidence is None:
        min_confidence = MIN_CONFIDENCE_IN_CHUNKS if in_chunks else MIN_CONFIDENCE
    words = (chunk_words or CHUNK_WORDS) if in_chunks else None
    resolver = ResolverCore(
        rules or "default",
        parser=parser,
        encoder=encoder,
        engine=engine,
        cache=cache,
        opinions=opinion_files(opinion),
        rules_folder=rules_folder,
        singletons=singletons,
        style=Style(min_confidence, brackets, first_only, descriptions, keep_quotations, words),
    )
    if checksum is not None and checksum.strip().lower() != resolver.checksum:
        raise CorefError(
            f"the checksum is {resolver.checksum}, not {checksum}: the rules, word lists, parser, "
            "encoder, opinions or versions differ; restore them, or give the new checksum"
        )
    path = destination(output)
    format = to or format_for(path, default="terminal")
    if format_name(format) in WRITERS:
        writer = writer_for(format, path)
    else:
        from coref_logic.review.pages.document_page import html_writer

        writer = writer_for(format, path, extra=[html_writer(resolver)])
    # A bar would tear results that go to the same screen.
    shown = sys.stderr.isatty() and (path is not None or not sys.stdout.isatty())
    bar = progress("Resolving", expected_documents(inputs)) if shown else nullcontext(lambda _: None)
    with Faults() as faults, workers(jobs, scheduler), bar as advance:
        given = collection.Inputs(inputs, from_, text_field, id_field)
        left = collection.resolve_collection(
            resolver, given, writer, path, on_error=faults.report, advance=advance
        )
        if left and writer.name in _WITH_RESOLVED_TEXT:
            print(
                f"{left:,} pronoun{'s' * (left > 1)} left in place, with a confidence under "
                f"{min_confidence:g}; `--min-confidence 0` names them all",
                file=sys.stderr,
            )
