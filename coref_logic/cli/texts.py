"""The commands that take texts: `resolve`, `link`, `convert`, `explain`, `facts`, `serve` and `fetch`."""

import gc
import os
import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

import typer

from coref_logic.cli.options import (
    AnswerFormat,
    Cache,
    EngineName,
    Force,
    Jobs,
    Linking,
    Output,
    Reading,
    Scheduler,
    Setup,
    Wording,
    result_to,
    say,
)
from coref_logic.errors import CorefError, counted, warn

_T = TypeVar("_T")
_MOST_JOBS = 8  # Each holds a parser. They share any further cores as threads.
_WITH_RESOLVED_TEXT = ("resolved", "chunks", "messages", "json", "csv", "tsv")
_OUTPUT_FORMATS = (
    "terminal, json, jsonlines, conll, conllu, muc, brat, resolved, text, messages, csv, tsv, gap, "
    "or a CSV table: mentions, entities, quotations, cast, characters or network"
)

Inputs = Annotated[
    list[str], typer.Argument(metavar="INPUT", help="Files, folders, or - for standard input.")
]
Input = Annotated[str, typer.Argument(metavar="INPUT", help="A file, or - for standard input.")]
Destination = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="PATH", help="A file, or FOLDER/ for a file for each document."),
]
DocumentId = Annotated[
    str | None, typer.Option("--document", metavar="ID", help="Which document, if the file has several.")
]


def resolve(
    inputs: Inputs,
    *,
    setup: Setup,
    reading: Reading,
    to: Annotated[
        str | None,
        typer.Option(
            "--to", metavar="F", help=f"html, chunks, {_OUTPUT_FORMATS} [told from -o, or terminal]."
        ),
    ] = None,
    output: Destination = None,
    force: Force = False,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Also give entities of one mention.")
    ] = False,
    wording: Wording,
    engine: EngineName = "auto",
    cache: Cache = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
    checksum: Annotated[
        str | None,
        typer.Option("--checksum", metavar="X", help="Run only if results would carry this checksum."),
    ] = None,
) -> None:
    """Find which phrases of a text refer to the same thing.

    Without --rules, the ruleset is `default`. A pack or a file of corrections is added to it.

    If a run into a folder or a JSON Lines file is stopped, give the command again and it goes on.
    """
    _use_one_blas_thread()
    from coref_logic.batch import collection
    from coref_logic.batch.mapping import workers
    from coref_logic.formats.writing import WRITERS, format_for, format_name, writer_for

    style = wording.style(to)
    resolver = setup.resolver(engine=engine, cache=cache, singletons=singletons, style=style)
    if checksum is not None and checksum.strip().lower() != resolver.checksum:
        raise CorefError(
            f"the checksum is {resolver.checksum}, not {checksum}: the rules, word lists, parser, "
            "encoder, opinions or versions differ; restore them, or give the new checksum"
        )
    path = _destination(output)
    format = to or format_for(path, default="terminal")
    if format_name(format) in WRITERS:
        writer = writer_for(format, path)
    else:
        from coref_logic.review.pages import html_writer

        writer = writer_for(format, path, extra=[html_writer(resolver)])
    with _Faults() as faults, workers(jobs, scheduler), _bar(inputs, path) as advance:
        given = collection.Inputs(inputs, **vars(reading))
        left = collection.resolve_collection(
            resolver, given, writer, path, force=force, on_error=faults.report, advance=advance
        )
        if left and writer.name in _WITH_RESOLVED_TEXT:
            say(
                f"{counted(left, 'pronoun')} left in place, with a confidence under "
                f"{style.min_confidence:g}; `--min-confidence 0` names them all"
            )


def link(
    inputs: Inputs,
    *,
    setup: Setup,
    reading: Reading,
    linking: Linking,
    to: Annotated[
        Literal["entities", "json", "resolved", "chunks"] | None,
        typer.Option("--to", help="What to write [json for -o NAME.json or NAME.jsonl, else entities]."),
    ] = None,
    output: Destination = None,
    force: Force = False,
    wording: Wording,
    engine: EngineName = "auto",
    cache: Cache = False,
    jobs: Jobs = 1,
    scheduler: Scheduler = None,
) -> None:
    """Join named entities across documents.

    Give what `resolve` takes, or the JSON that it wrote. Mend the table in a spreadsheet and give it back
    with --entities: its rows then hold, and keep their ids.
    """
    _use_one_blas_thread()
    from coref_logic.batch.mapping import workers
    from coref_logic.formats.overwriting import Guard
    from coref_logic.formats.reading import input_files
    from coref_logic.formats.writing import format_for, write_documents
    from coref_logic.system.files import real_path

    path, table = _destination(output), [linking.entities] if linking.entities else []
    format = to or ("json" if format_for(path, "") == "json" else "entities")
    is_table = format == "entities"
    if is_table and path and path.is_dir():
        raise CorefError(f"{path}: the table of entities is one file; name it, as in `-o entities.csv`")
    # The table may lie among the documents, and may be brought up to date in its place.
    tables = {real_path(file) for file in (*table, *[path] * is_table) if file}
    rules = [*setup.rule_files(), *(linking.link_rules or ())]
    protected = [*input_files(inputs, tables), *rules, *table * (not is_table)]
    guard = Guard(protected if path else (), force=force, copy_of=table * is_table)
    if path:
        guard.check(path)
    with _Faults() as faults:
        with workers(jobs, scheduler), _bar(inputs, path) as advance:
            documents = reading.documents(inputs, on_error=faults.report, leave_out=tables)
            collection = linking.collection(
                documents,
                setup,
                on_error=faults.report,
                advance=advance,
                keep=not is_table,
                engine=engine,
                cache=cache,
                style=wording.style(format),
            )
        if faults.count and not len(collection):
            raise typer.Exit(1)
        if is_table:
            collection.write_table(path, guard)
        else:
            write_documents(collection, format, path, guard=guard, on_error=faults.report)


def convert(
    inputs: Inputs,
    *,
    reading: Reading,
    to: Annotated[str | None, typer.Option(metavar="F", help=f"{_OUTPUT_FORMATS} [told from -o].")] = None,
    output: Destination = None,
    force: Force = False,
) -> None:
    """Write documents and their annotation in another format."""
    from coref_logic.extraction.english.splitting import split_document
    from coref_logic.formats.overwriting import Guard
    from coref_logic.formats.reading import input_files
    from coref_logic.formats.writing import format_for, write_documents

    path = _destination(output)
    format = to or format_for(path, default="")
    if not format:
        raise CorefError("no output format; add `--to F`, as in `--to json`")
    if format.lower() == "html":
        raise CorefError("the HTML page shows what the rules found; make it with `resolve --to html`")
    guard = Guard(input_files(inputs) if path else (), force=force, copy_of=inputs)
    with _Faults() as faults:
        documents = faults.unless_all_bad(reading.documents(inputs, on_error=faults.report))
        write_documents(documents, format, path, guard=guard, split=split_document, on_error=faults.report)


def explain(
    inputs: Inputs,
    *,
    setup: Setup,
    reading: Reading,
    linking: Linking,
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
    all_: Annotated[
        bool, typer.Option("--all", help="Show the rules and points behind each reason.")
    ] = False,
    to: AnswerFormat = "text",
    document: DocumentId = None,
    cache: Cache = False,
) -> None:
    """Say why each link was made, and why another was not.

    Name a mention by its words ("the ship"), by their second use in the text (she@2) or by offsets (10-13).

    Given several documents, --why and --why-not ask about two names as `link` joins them. NAME@DOCUMENT picks
    one document's.
    """
    from coref_logic.review.explain.inquiry import Inquiry
    from coref_logic.review.explain.notes import as_json, as_text
    from coref_logic.review.explain.questions import answer
    from coref_logic.review.explain.speakers import explain_quotation
    from coref_logic.review.fact_files import one_document

    questions = [list(asked) for asked in (why, why_not, None if mention is None else [mention]) if asked]
    documents = reading.documents(inputs)
    first = list(islice(documents, 2))
    if (first[1:] or linking != Linking()) and document is None and (why or why_not):
        collection = linking.collection(chain(first, documents), setup, keep=False, cache=cache)
        found = [note for asked in (why, why_not) if asked for note in collection.explain(*asked)]
        print(as_json(inputs[0], found) if to == "json" else "\n".join(map(as_text, found)), end="")
        return
    resolver = setup.resolver(cache=cache)
    chosen = one_document(chain(first, documents), document, inputs[0])
    (parse,) = resolver.parse([chosen])
    inquiry = Inquiry(resolver, chosen, parse, in_full=all_, unfold=unfold, brief=to == "text")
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


def facts(
    input: Input,
    *,
    setup: Setup,
    reading: Reading,
    to: Annotated[
        Literal["asp", "prolog"] | None,
        typer.Option("--to", help="The language to write [prolog for -o NAME.pl, else asp]."),
    ] = None,
    program: Annotated[
        bool,
        typer.Option("--program", help="Add the rules as loaded, for a file that runs by itself."),
    ] = False,
    document: DocumentId = None,
    output: Output = None,
    force: Force = False,
) -> None:
    """Print a document's facts, for the stock clingo or swipl.

    Name with --rules the files that will run on them: corrections, sets, entity conditions and `deep`
    need facts of their own.
    """
    from coref_logic.review.fact_files import fact_file, one_document
    from coref_logic.ruleset.sources import is_prolog

    prolog = to == "prolog" if to else output is not None and is_prolog(output)
    rules = setup.rule_files("default") if program or prolog else setup.rule_files()
    resolver = setup.resolver(rules, opinions=setup.panel)
    if program:
        setup.panel.refuse_unread(resolver.ruleset)
    with result_to(output, force, resolver, input) as write:
        chosen = one_document(reading.documents([input]), document, input)
        write(fact_file(resolver, chosen, prolog=prolog, with_rules=program))
        resolver.unmatched.report()


def serve(
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="TEXTS", help="Files or folders to show and correct.")
    ] = None,
    *,
    setup: Setup,
    reading: Reading,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Listen here.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = 8765,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name that clients call this server by.")
    ] = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option("--corpus", metavar="PATH", help="Annotated files to score suggested rules on."),
    ] = None,
    singletons: Annotated[
        bool, typer.Option("--singletons", help="Export and score entities of one mention too.")
    ] = False,
    jobs: Annotated[
        int | None,
        typer.Option(
            "--jobs",
            "-j",
            metavar="N",
            min=1,
            help=f"Processes for POST /resolve [without texts, one for each core, up to {_MOST_JOBS}].",
        ),
    ] = None,
    queue: Annotated[
        int, typer.Option(metavar="N", min=0, help="Requests that may wait; more get the status 503.")
    ] = 64,
) -> None:
    """Correct links in a browser, and answer POST /resolve.

    Give `--rules default --rules mine.lp`. Corrections go in the last rule file that is not shipped, which
    is made if it is missing. Open the address that is printed; Ctrl-C stops the server.

    The token is COREF_LOGIC_TOKEN, which is never printed, or else a new one at each start.
    """
    from coref_logic.workbench.extra import require_extra

    require_extra("fastapi", "uvicorn")
    from coref_logic.transformer.runtime import cores
    from coref_logic.workbench.bench import Bench
    from coref_logic.workbench.server import Server

    token = _fixed_token()
    rules, documents = setup.rule_files("default"), reading.some_documents(inputs) if inputs else []
    bench = Bench(documents, rules, corpus=corpus or (), **setup.keywords)
    if documents and bench.path is None:
        warn("nothing can be corrected without a file of your own; give `--rules default --rules mine.lp`")
    jobs = jobs or (None if documents else min(cores(), _MOST_JOBS))
    server = Server(
        bench, host, port, hosts=allow_host or (), singletons=singletons, token=token, jobs=jobs, queue=queue
    )
    # Being told to stop is a service's usual end, and no failure.
    signal.signal(signal.SIGTERM, lambda *_: server.stop())
    print(server.address, flush=True)
    if documents:
        added = ", with `/?token=` and your token after it" if token else ""
        kept = f" Corrections go in {bench.path}." if bench.path else ""
        say(f"Open that address in a browser{added}.{kept} Ctrl-C stops the server.")
    else:
        say(f"It answers POST /resolve, with {counted(jobs or 1, 'job')}. Ctrl-C stops the server.")
    # A novel's result is a million objects with no cycles, which the next correction frees.
    gc.set_threshold(2_000_000 if documents else 50_000, 20, 20)
    server.run()


def _fixed_token() -> str | None:
    """A secret that is kept in a file often comes with its line end."""
    token = os.environ.get("COREF_LOGIC_TOKEN")
    if token is not None and not re.fullmatch("[!-~]+", token := token.strip()):
        fault = "has a space or a character outside ASCII" if token else "is empty"
        raise CorefError(f"COREF_LOGIC_TOKEN {fault}; set it to a long random word, or unset it")
    return token


def fetch(*, setup: Setup) -> None:
    """Download what the rules need, so later runs need no network."""
    from coref_logic.extraction.parser.models import parser_identity
    from coref_logic.locations import cache_folder

    resolver = setup.resolver(opinions=setup.panel)
    ready = [parser_identity(resolver.parser)]
    if resolver.grader:
        from coref_logic.deep.encoder import load_encoder

        probes = resolver.grader.probes
        load_encoder(resolver.encoder, probes.layout, probes.adapter)
        ready.append(probes.layout.name)
    say(f"Ready: {' and '.join(ready)}. The cache is {cache_folder()}.")


def _use_one_blas_thread() -> None:
    from coref_logic.batch.processes import ONE_BLAS_THREAD

    if "numpy" not in sys.modules:  # It reads these as it loads.
        os.environ.update(ONE_BLAS_THREAD | dict(os.environ))


def _bar(inputs: list[str], output: Path | None) -> AbstractContextManager[Callable[[int], None]]:
    """None is shown where it would tear results that go to the same screen."""
    from coref_logic.formats.reading import expected_documents
    from coref_logic.system.progress import progress

    shown = sys.stderr.isatty() and (output is not None or not sys.stdout.isatty())
    return progress("Resolving", expected_documents(inputs)) if shown else nullcontext(lambda _: None)


def _destination(given: str | None) -> Path | None:
    """None for standard output. A name that ends in a slash is a folder, and is made here."""
    if given is None or given == "-":
        return None
    if given.endswith(("/", os.sep)):
        Path(given).mkdir(parents=True, exist_ok=True)
    return Path(given)


class _Faults:
    """Prints each bad document's fault as it comes. If any did, the `with` block ends in exit status 1."""

    def __init__(self) -> None:
        self.count = 0

    def report(self, error: CorefError) -> None:
        self.count += 1
        say(str(error))

    def unless_all_bad(self, items: Iterable[_T]) -> Iterator[_T]:
        """The items; if there were only faults, stop before an empty output replaces an earlier one."""
        empty = True
        for item in items:
            empty = False
            yield item
        if empty and self.count:
            raise typer.Exit(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        if self.count and raised is None:
            raise typer.Exit(1)
