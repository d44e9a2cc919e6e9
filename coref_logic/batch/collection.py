"""Resolves a collection as a stream, from its files to its output, going on where a stopped run ended."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from coref_logic.batch.journal import Journal, is_resumable, open_journal
from coref_logic.batch.mapping import ordered_map
from coref_logic.batch.tasks import WorkerDied
from coref_logic.batch.worker import Resolving, Result, digest
from coref_logic.core import ResolverCore, batches
from coref_logic.document import Document
from coref_logic.errors import CorefError, warn
from coref_logic.formats.destinations import open_output
from coref_logic.formats.reading import input_files, read_documents
from coref_logic.formats.rendering import Writer
from coref_logic.formats.writing import prepared
from coref_logic.resolution.unmatched import Sightings
from coref_logic.system.files import real_path, refuse_overwrite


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
        refuse_overwrite(output, protected)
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
        with open_output(writer, output, inputs=protected, keep=kept) as write:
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


def _results(resolver: ResolverCore, writer: Writer, documents: Iterable[Document]) -> Iterator[Result]:
    resolving = Resolving(resolver, writer)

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
