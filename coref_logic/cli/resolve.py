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
from coref_logic.cli.common.options import Encoder, EngineName, Parser, Rules, RulesFolder
from coref_logic.errors import CorefError


def resolve(
    inputs: Inputs,
    rules: Rules = None,
    to: Annotated[
        str | None,
        typer.Option("--to", metavar="F", help=f"html, {OUTPUT_FORMATS} [told from -o, or terminal]."),
    ] = None,
    from_: From = None,
    output: Destination = None,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Also give entities of one mention.")
    ] = False,
    min_confidence: Annotated[
        float,
        typer.Option(
            metavar="C",
            min=0,
            max=1,
            help="In resolved text, keep a pronoun whose name is less sure than this.",
        ),
    ] = 0.0,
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

    if "numpy" not in sys.modules:  # It reads these as it loads.
        os.environ.update(ONE_BLAS_THREAD | dict(os.environ))

    from coref_logic.batch import collection
    from coref_logic.batch.mapping import workers
    from coref_logic.core import ResolverCore
    from coref_logic.formats.reading import expected_documents
    from coref_logic.formats.writing import WRITERS, format_for, format_name, writer_for
    from coref_logic.system.progress import progress

    resolver = ResolverCore(
        rules or "default",
        parser=parser,
        encoder=encoder,
        engine=engine,
        cache=cache,
        rules_folder=rules_folder,
        singletons=singletons,
        min_confidence=min_confidence,
    )
    if checksum is not None and checksum.strip().lower() != resolver.checksum:
        raise CorefError(
            f"the checksum is {resolver.checksum}, not {checksum}: the rules, word lists, parser or version "
            "differ; restore them, or give the new checksum"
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
        collection.resolve_collection(resolver, given, writer, path, on_error=faults.report, advance=advance)
