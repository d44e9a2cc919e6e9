"""Resolves a collection as a stream, from its files to its output, going on where a stopped run ended."""

import gc
import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from coref_logic.batch.journal import Journal, Result, digest, is_resumable, open_journal
from coref_logic.batch.mapping import on_each_machine, ordered_map
from coref_logic.batch.processes import WorkerDied
from coref_logic.core import ResolverCore, batches
from coref_logic.document import Document
from coref_logic.errors import CorefError, warn
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.parser.models import load_parser, parser_digest
from coref_logic.formats.overwriting import Guard, remember
from coref_logic.formats.reading import input_files, read_documents
from coref_logic.formats.rendering import Rendered, Writer
from coref_logic.formats.writing import open_output, prepared
from coref_logic.resolution.unmatched import Sightings
from coref_logic.system.files import real_path


@dataclass(frozen=True, slots=True)
class Inputs:
    """Files, folders and `-`, and how to read them."""

    paths: Sequence[str | Path]
    format: str | None = None
    text_field: str | None = None
    id_field: str | None = None


class _OnlyFaults(Exception):
    """Leaves the output's block, so that an earlier file and the record of its progress stay as they are."""


def resolve_collection(
    resolver: ResolverCore,
    inputs: Inputs,
    writer: Writer,
    output: Path | None,
    *,
    force: bool = False,
    on_error: Callable[[CorefError], None],
    advance: Callable[[int], None] = lambda _: None,
) -> int:
    """Each bad document goes to `on_error`, and the rest are written. Runs on the current `workers`.

    Returns the number of pronouns that were left in doubt.
    """
    faults = skipped = pronouns_left = 0

    def report(fault: CorefError | str) -> None:
        nonlocal faults
        faults += 1
        on_error(CorefError(fault) if isinstance(fault, str) else fault)

    def skip(fault: str) -> None:
        nonlocal skipped
        skipped += 1
        advance(1)
        if fault:
            report(fault)

    with suppress(_OnlyFaults), ExitStack() as stack:
        journal: Journal | None = None
        if output and is_resumable(output, writer):
            run = f"{resolver.checksum} {writer.name} {resolver.singletons} {resolver.style}"
            journal = stack.enter_context(open_journal(output, writer, run))
            absent = [path for path in inputs.paths if path != "-" and not Path(path).exists()]
            if absent and journal.has_progress:
                raise CorefError(f"{absent[0]}: no such file; mend the name to go on with the stopped run")
        # What a stopped run wrote into one of its input folders is no input.
        ours = journal.files() if journal and output and _lies_in(output, inputs.paths) else set()
        rule_files = [file.path for file in (*resolver.ruleset.base_files, *resolver.ruleset.files)]
        protected = [*input_files(inputs.paths, ours), *rule_files, *resolver.panel.files] if output else []
        guard = Guard(protected, force=force)
        if output:
            if journal and journal.vouches_for_file():
                remember(output)
            guard.check(output)
        read = read_documents(
            inputs.paths,
            format=inputs.format,
            text_field=inputs.text_field,
            id_field=inputs.id_field,
            on_error=report,
            leave_out=ours,
        )
        documents = prepared(read, writer, output)
        if journal:
            documents = journal.unfinished(documents, skip)
        if skipped:
            warn(f"{output}: going on after the {skipped:,} documents that a stopped run finished")

        kept, written = (journal.kept_bytes, journal.written) if journal else (None, 0)
        before = written
        with open_output(writer, output, guard, keep=kept) as write:
            for result in _results(resolver, writer, documents):
                if journal:
                    starts_again = journal.has_progress and not skipped and not journal.changed
                    journal.add(result)
                    if starts_again and journal.changed:
                        warn(f"{output}: the stopped run had other rules, options or input; starting again")
                if isinstance(result.output, str):
                    report(result.output)
                else:
                    write(result.output)
                    written += 1
                    pronouns_left += result.output.pronouns_left
                if journal:
                    journal.written = written
                advance(1)
            if faults and written == before:
                raise _OnlyFaults
    if not skipped:  # A correction may have matched in a document that this run did not see.
        resolver.unmatched.report()
    return pronouns_left


def resolved_documents(
    resolver: ResolverCore, documents: Iterable[Document], on_error: Callable[[CorefError], None]
) -> Iterator[Document]:
    """The results themselves, from the current `workers`."""
    for result in _results(resolver, Writer("pickle", "", _pickled), documents):
        if isinstance(result.output, str):
            on_error(CorefError(result.output))
        else:
            yield pickle.loads(result.output.text.encode("latin-1"))


def _pickled(document: Document) -> Rendered:
    return Rendered(document.id, pickle.dumps(document).decode("latin-1"))


def _results(resolver: ResolverCore, writer: Writer, documents: Iterable[Document]) -> Iterator[Result]:
    resolving = Resolving(resolver, writer)
    on_each_machine(parser_digest, resolver.parser)

    def results(some: Iterable[Sequence[Document]]) -> Iterator[Result]:
        for found, sightings in ordered_map(resolving, some, if_fatal=singly):
            resolver.unmatched.merge(sightings)
            yield from found

    def singly(batch: Sequence[Document], death: WorkerDied) -> tuple[list[Result], Sightings]:
        """Find the document that kills its workers."""
        if len(batch) == 1:
            return [Result(digest(batch[0]), f"{batch[0].place}: {death}")], {}
        return list(results([document] for document in batch)), {}

    return results(batches(documents))


def _lies_in(output: Path, folders: Sequence[str | Path]) -> bool:
    return any(real_path(output).is_relative_to(real_path(Path(folder))) for folder in folders)


class Resolving:
    """Travels to the workers with the loaded rules in it, so they need none of the files."""

    def __init__(self, resolver: ResolverCore, writer: Writer) -> None:
        self._resolver, self._writer, self._checksum = resolver, writer, resolver.checksum
        self._ready = False

    def __call__(self, batch: Sequence[Document]) -> tuple[list[Result], Sightings]:
        if not self._ready:
            self._prepare()
        outputs = self._outputs(batch)
        results = [Result(digest(document), output) for document, output in zip(batch, outputs, strict=True)]
        return results, self._resolver.unmatched.sightings

    def _prepare(self) -> None:
        """A fault here is the run's, not one document's."""
        resolver = self._resolver
        del resolver.checksum
        if resolver.checksum != self._checksum:
            raise CorefError("a worker has another parser, encoder or word list; install the same everywhere")
        load_for_long_run(resolver.parser, lazily=resolver.cache)
        resolver.solver.engine  # noqa: B018
        self._ready = True

    def _outputs(self, batch: Sequence[Document]) -> list[Rendered | str]:
        try:
            prepared = self._resolver.prepare(batch)
        except Exception as error:
            if len(batch) == 1:
                return [_fault(batch[0], error)]
            return [output for document in batch for output in self._outputs([document])]
        outputs: list[Rendered | str] = []
        for document, analysis, answer in prepared:
            try:
                resolved = self._resolver.resolve(document, analysis, answer)
                outputs.append(self._render(resolved, document, analysis))
            except Exception as error:
                outputs.append(_fault(document, error))
        return outputs

    def _render(self, resolved: Document, given: Document, analysis: Analysis) -> Rendered:
        with_input = self._writer.with_input
        rendered = self._writer.render(with_input(resolved, given, analysis) if with_input else resolved)
        return replace(rendered, pronouns_left=resolved.pronouns_left)


@cache
def load_for_long_run(parser: str | None, *, lazily: bool = False) -> None:
    """The parser's objects last as long as the process, so the collector of cycles need not visit them."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        if not lazily:
            load_parser(parser)
        gc.freeze()
    finally:
        if enabled:
            gc.enable()
    # Facts are millions of tuples with no cycles, which the usual threshold has it visit again and again.
    gc.set_threshold(100_000)


def _fault(document: Document, error: Exception) -> str:
    if isinstance(error, CorefError):
        return str(error) if document.place in str(error) else f"{document.place}: {error}"
    if isinstance(error, MemoryError):
        return f"{document.place}: memory ran out; divide it, or use fewer --jobs"
    return f"{document.place}: coref-logic failed ({type(error).__name__}: {error}); please report this"
