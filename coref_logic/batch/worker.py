"""What a worker does with a batch of documents: parse, resolve and render them, each fault kept apart."""

import gc
import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.parser.models import load_parser
from coref_logic.formats.rendering import Rendered, Writer
from coref_logic.resolution.unmatched import Sightings


@dataclass(frozen=True, slots=True)
class Result:
    input: str
    """The digest of the document as it was read."""
    output: Rendered | str
    """A string is the document's fault."""


def digest(document: Document) -> str:
    return hashlib.blake2s(repr(document).encode(), digest_size=12).hexdigest()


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
        resolver.engine  # noqa: B018
        self._ready = True

    def _outputs(self, batch: Sequence[Document]) -> list[Rendered | str]:
        try:
            prepared = self._resolver.prepare(batch)
        except Exception as error:
            if len(batch) == 1:
                return [_fault(batch[0], error)]
            return [output for document in batch for output in self._outputs([document])]
        outputs: list[Rendered | str] = []
        for document, analysis, prose, answer in prepared:
            try:
                resolved = self._resolver.resolve(document, analysis, prose, answer)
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
