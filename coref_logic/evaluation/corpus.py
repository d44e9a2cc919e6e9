"""Annotated documents with their parses: what training, pruning, evaluating and reviewing start from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from coref_logic.batch.mapping import on_each_machine, ordered_map
from coref_logic.core import ResolverCore, batches
from coref_logic.document import Document, Mention, Span
from coref_logic.errors import CorefError
from coref_logic.extraction.english.head_words import head_of
from coref_logic.extraction.parser.models import parser_digest
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.formats.annotation.winobias import winobias_files
from coref_logic.formats.reading import read_corpus
from coref_logic.system.progress import progress, tracked


@dataclass(frozen=True)
class Example:
    key: Document
    """As annotated."""
    given: Document
    """All that the resolver may see of it."""
    parse: Parse

    @property
    def partial(self) -> bool:
        """Whether only one pronoun and two names are annotated, as in GAP."""
        return self.key.source is not None and self.key.source.format == "gap"

    def resolved(self, resolver: ResolverCore) -> Document:
        return resolver.resolve(self.given, resolver.analyse(self.given, self.parse))


def load_examples(
    corpus: Iterable[str | Path | Document],
    parser: str | None = None,
    *,
    raw: bool = False,
    addressees: bool = False,
) -> list[Example]:
    """Read and parse a corpus. The resolver gets its words, sentence breaks and speakers.

    With `raw` it gets only the text; with `addressees`, those too. Parsing runs on the current `workers`.
    """
    items = list(corpus)
    paths = [item for item in items if not isinstance(item, Document)]
    if files := winobias_files(paths):
        raise CorefError(f"{files[0]}: WinoBias is only to measure on; give it to `coref-logic evaluate`")
    keys = [*(read_corpus(paths) if paths else ()), *(item for item in items if isinstance(item, Document))]
    given = [_visible(key, raw, addressees) for key in keys]
    parses: list[Parse] = []
    on_each_machine(parser_digest, parser)
    with progress("Parsing", len(keys)) as advance:
        for some in ordered_map(partial(stored_parses, parser=parser), batches(given)):
            parses += some
            advance(len(some))
    return [Example(*parts) for parts in zip(keys, given, parses, strict=True)]


def parse_texts(documents: Iterable[Document], resolver: ResolverCore) -> list[Example]:
    """As `load_examples`, for users' own texts: their parses stay on disk only if the resolver keeps them."""
    keys = list(documents)
    given = [_visible(key, raw=False, addressees=False) for key in keys]
    parses = (parse for batch in batches(tracked(given, "Parsing")) for parse in resolver.parse(batch))
    return [Example(*parts) for parts in zip(keys, given, parses, strict=True)]


def has_singletons(examples: Sequence[Example]) -> bool:
    """Whether the corpus marks mentions that nothing else refers to. A stray few do not count."""
    sizes = [len(e.mentions) for example in examples if not example.partial for e in example.key.chains]
    return sizes.count(1) > len(sizes) / 10


def _visible(key: Document, raw: bool, addressees: bool) -> Document:
    sentences = None if raw else key.sentences
    if sentences and not addressees:
        sentences = tuple(replace(sentence, addressee=None) for sentence in sentences)
    return replace(key, sentences=sentences, entities=None)


class Key:
    """Matches a mention with the annotation by its span or, failing that, by its head."""

    def __init__(self, annotated: Document) -> None:
        mentions = annotated.mentions
        self._by_head: dict[Span, int] = {head_of(mention): entity.id for entity, mention in mentions[::-1]}
        self._by_span = {mention.span: entity.id for entity, mention in mentions}

    def entities(self, mentions: Iterable[Mention]) -> set[int]:
        """The annotated entities that hold any of them."""
        found = (self._by_span.get(m.span, self._by_head.get(head_of(m))) for m in mentions)
        return {entity for entity in found if entity is not None}
