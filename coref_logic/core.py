"""The steps from text to entities: parse, find spans, state facts, run the rules, read the answer."""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Literal, get_args

from coref_logic.deep.extra import encoder_facts, reads_encoder, require_extra
from coref_logic.document import Chunk, Document, Sentence, Span
from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine, Database
from coref_logic.engines.default import DefaultEngine
from coref_logic.engines.protocol import Engine
from coref_logic.errors import CorefError, warn
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.extraction.english.language import looks_english
from coref_logic.extraction.facts import facts
from coref_logic.extraction.parser.models import load_parser, parser_digest
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import check_size, parse_documents
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.extraction.spans.quoted_words import PhraseList
from coref_logic.locations import DATA, PACKAGE
from coref_logic.logic import Facts, Signature, compact
from coref_logic.opinions.panel import Outputs, Panel
from coref_logic.resolution.chunks import chunks_at, cut, locate
from coref_logic.resolution.confidence import Trust
from coref_logic.resolution.entities import ANSWER, read_entities
from coref_logic.resolution.entity_names import Names
from coref_logic.resolution.quotations import read_quotations
from coref_logic.resolution.resolved_text import Editor, rewrite
from coref_logic.resolution.style import CHUNK_WORDS, Style
from coref_logic.resolution.unmatched import Unmatched, quoted_words
from coref_logic.ruleset.dependencies import needed, predicate_graph
from coref_logic.ruleset.heads import CANDIDATE, DRAFT_ENTITY, ENTITY
from coref_logic.ruleset.loading import Ruleset, load_ruleset
from coref_logic.ruleset.syntax import Rule
from coref_logic.ruleset.tables import phrases_to_match
from coref_logic.text.prose import Prose

if TYPE_CHECKING:
    from spacy.language import Language

    from coref_logic.deep.grading import Grader

EngineName = Literal["auto", "clingo", "prolog"]
_BATCH_CHARACTERS = 40_000
_SHORT_CHARACTERS = 3_000  # A longer text is resolved as fast by itself.


class ResolverCore:
    """What a `Resolver` runs, with each step open to the commands and tools of this package.

    `grader` is for training, which has probes before it has a file that names them.
    `opinions` that are yet to be read must be just those that the rules read; a `Panel` may hold more.
    """

    def __init__(
        self,
        rules: str | Path | Sequence[str | Path] | Ruleset = "default",
        *,
        parser: str | None = None,
        engine: EngineName = "auto",
        rules_folder: str | Path | None = None,
        singletons: bool = False,
        style: Style | None = None,
        encoder: str | Path | None = None,
        cache: bool = False,
        grader: "Grader | None" = None,
        opinions: Outputs | Panel | None = None,
    ) -> None:
        if engine not in get_args(EngineName):
            raise CorefError(f"there is no engine `{engine}`; choose `auto`, `clingo` or `prolog`")
        if not isinstance(rules, Ruleset):
            chosen = [rules] if isinstance(rules, str | Path) else rules
            rules = load_ruleset(chosen, folder=Path(rules_folder) if rules_folder else None)
        self.ruleset = rules
        self.panel = opinions if isinstance(opinions, Panel) else Panel.read(opinions)
        if opinions is not None and opinions is not self.panel:
            self.panel.refuse_missing(rules)
            self.panel.refuse_unread(rules)
        self.parser, self.cache = parser, cache
        self.engine_name = engine
        self.singletons = singletons
        self.style = style or Style()
        self.trust = Trust.of(rules)
        self.unmatched = Unmatched(rules.corrections)
        self._listed = PhraseList(phrases_to_match(rules.files))
        self._needs: dict[frozenset[Signature], set[Signature]] = {}
        self.encoder = str(encoder) if encoder else os.environ.get("COREF_LOGIC_ENCODER")
        self.grader = grader
        if grader is None and reads_encoder(rules):
            require_extra()
            from coref_logic.deep.grading import load_grader

            self.grader = load_grader(rules.files, self.encoder)

    def __call__(self, text: str | Document, *, id: str = "text") -> Document:
        (resolved,) = self.pipe([as_document(text, id, "the text")])
        return resolved

    def pipe(self, texts: Iterable[str | Document]) -> Iterator[Document]:
        documents = (as_document(text, str(n), f"text {n}") for n, text in enumerate(texts, 1))
        for batch in batches(documents):
            for prepared in self.prepare(batch):
                yield self.resolve(*prepared)
        self.unmatched.report()

    def __getstate__(self) -> dict[str, object]:
        return {
            name: value
            for name, value in vars(self).items()
            if name not in ("engine", "draft_engine", "columns", "_nlp")
        }

    @cached_property
    def checksum(self) -> str:
        """Covers all that decides a result: rules, code, word lists, parser, encoder and opinions."""
        parts = (
            self.ruleset.checksum,
            _digest_of_files(PACKAGE, "**/*.py", "**/*.pl"),
            _digest_of_files(DATA, "*.tsv", "*.toml"),
            parser_digest(self.parser),
            self.grader.identity() if self.grader else "",
            self.panel.identity,
        )
        return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:32]

    @cached_property
    def engine(self) -> Engine:
        return self._engine_for(self.ruleset.rules)

    @cached_property
    def draft_engine(self) -> Engine:
        """For the first pass."""
        return self._engine_for(self.ruleset.passes.first(self.ruleset.rules))

    def _engine_for(self, rules: Sequence[Rule]) -> Engine:
        if self.engine_name == "prolog":
            from coref_logic.engines.prolog.engine import PrologEngine

            return PrologEngine(rules)
        return (ClingoEngine if self.engine_name == "clingo" else DefaultEngine)(rules)

    @cached_property
    def columns(self) -> ColumnEngine:
        return ColumnEngine(self.ruleset.rules)

    @cached_property
    def _checked_panel(self) -> Panel:
        """Rules can be loaded without their opinions, to be shown or compared, but not run."""
        self.panel.refuse_missing(self.ruleset)
        return self.panel

    @cached_property
    def _nlp(self) -> "Language":
        return load_parser(self.parser)

    def parse(self, documents: Sequence[Document]) -> list[tuple[Parse, Prose | None]]:
        for document in documents:
            check_size(document)
            if not looks_english(document.text):
                warn(f"{document.place} does not look like English, the only language that the rules know")
        proses = [prose_of(document) for document in documents]
        if self.cache:
            return list(zip(stored_parses(documents, self.parser), proses, strict=True))
        parses = parse_documents(list(zip(documents, proses, strict=True)), self._nlp)
        return list(zip(parses, proses, strict=True))

    def analyse(self, document: Document, parse: Parse, *, cached: bool = True) -> Analysis:
        """The document's spans, those of corrections and opinions included."""
        corrections = [c for c in self.ruleset.corrections if c.applies_to(document.id)]
        quoted = [words for correction in corrections for words in quoted_words(correction)]
        opinions = self._checked_panel.entities(document, parse)
        analysis = Analysis(document.id, parse, quoted, listed=self._listed, cached=cached, opinions=opinions)
        if self.grader:
            self.grader.offer_edges(analysis, self._needed(ANSWER))
        self.unmatched.record(analysis)
        return analysis

    def facts(self, analysis: Analysis, wanted: Collection[Signature] = ANSWER) -> Facts:
        """The facts that the wanted predicates need: by default, those that a resolution does.

        The draft is among them if the ruleset or the question reads an entity.
        """
        passes = self.ruleset.passes
        asks = DRAFT_ENTITY in self._needed(wanted) and (
            passes.later or passes.conditions.intersection(wanted)
        )
        if not asks:
            return self._stated(analysis, wanted)
        stated = self._stated(analysis, {*wanted, ENTITY})
        return {**stated, DRAFT_ENTITY: compact(self.draft_engine.derive(stated, [ENTITY])[ENTITY])}

    def _stated(self, analysis: Analysis, wanted: Collection[Signature]) -> Facts:
        needs = self._needed(wanted)
        if self.grader is None or not needs & encoder_facts(self.ruleset):
            return facts(analysis, needs)
        needs = needs | self._needed([CANDIDATE])
        return self.grader.with_grades(analysis, facts(analysis, needs), needs, self.columns)

    def open(self, analysis: Analysis, wanted: Collection[Signature] = ANSWER) -> Database:
        """The document's answer, to be asked about the wanted predicates and all that they read."""
        return self.columns.open(self.facts(analysis, wanted))

    def prepare(
        self, batch: Sequence[Document]
    ) -> list[tuple[Document, Analysis, Prose | None, Facts | None]]:
        """The arguments of `resolve` for each document. One pass of the engine answers all the short ones."""
        parses = self.parse(batch)
        analyses = [
            self.analyse(d, parse, cached=self.cache) for d, (parse, _) in zip(batch, parses, strict=True)
        ]
        short = [n for n, document in enumerate(batch) if len(document.text) < _SHORT_CHARACTERS]
        answers: dict[int, Facts] = {}
        if len(short) > 1 and isinstance(self.engine, DefaultEngine):
            # Together they may pass a limit that none passes alone; a document's own fault comes again.
            with suppress(CorefError, MemoryError):
                stated = [self._stated(analyses[n], ANSWER) for n in short]
                if self.ruleset.passes.later and isinstance(self.draft_engine, DefaultEngine):
                    drafts = self.draft_engine.derive_together(stated, [ENTITY])
                    stated = [{**s, DRAFT_ENTITY: d[ENTITY]} for s, d in zip(stated, drafts, strict=True)]
                found = self.engine.derive_together(stated, ANSWER)
                answers = dict(zip(short, found, strict=True))
        return [(d, analyses[n], parses[n][1], answers.get(n)) for n, d in enumerate(batch)]

    def resolve(
        self, document: Document, analysis: Analysis, prose: Prose | None = None, answer: Facts | None = None
    ) -> Document:
        prose = prose or prose_of(document)
        names, protected = self.names(document, analysis, answer), prose.protected if prose else ()
        resolved = rewrite(names, self.style, protected)
        if self.style.chunk_words is None:
            return resolved
        editor = Editor(names, self.style, protected)
        chunks = chunks_at(editor, cut(document.text, analysis.parse, self.style.chunk_words))
        return replace(resolved, chunks=chunks, pronouns_left=editor.pronouns_left)

    def chunks(
        self, document: Document, style: Style, boundaries: Iterable[Span | str] | None
    ) -> tuple[Chunk, ...]:
        """At another splitter's boundaries, or else at our own."""
        spans = None if boundaries is None else locate(document.text, boundaries)
        [(_, analysis, prose, answer)] = self.prepare([document])
        if spans is None:
            spans = cut(document.text, analysis.parse, style.chunk_words or CHUNK_WORDS)
        editor = Editor(self.names(document, analysis, answer), style, prose.protected if prose else ())
        self.unmatched.report()
        return chunks_at(editor, spans)

    def names(self, document: Document, analysis: Analysis, answer: Facts | None = None) -> Names:
        """The document's entities, and what resolved text in any style is written from."""
        if answer is None:
            answer = self.engine.derive(self.facts(analysis), ANSWER)
        entities, stated = read_entities(document, analysis, answer, singletons=self.singletons)
        resolved = replace(
            document,
            sentences=_sentences(analysis.parse) if document.sentences is None else document.sentences,
            entities=entities,
            quotations=read_quotations(analysis, answer),
            checksum=self.checksum,
        )
        return Names(resolved, analysis, answer, stated, self.trust)

    def _needed(self, wanted: Collection[Signature]) -> set[Signature]:
        key = frozenset(wanted)
        if key not in self._needs:
            self._needs[key] = needed(predicate_graph(self.ruleset.rules), key)
        return self._needs[key]


def as_document(given: object, id: str, called: str) -> Document:
    """`called` is how a message names it."""
    if isinstance(given, str | Document):
        return Document(id, given) if isinstance(given, str) else given
    if given is None or str(given) in ("nan", "<NA>", "NaT"):
        raise CorefError(
            f'{called} is missing ({given}); give "" in its place, as pandas does with `.fillna("")`'
        )
    advice = "give a string or a Document"
    if isinstance(given, bytes | PurePath):
        advice = "decode it" if isinstance(given, bytes) else "read the file with `coref_logic.read`"
    elif isinstance(given, Iterable):
        advice += ", or give several to `pipe`"
    raise CorefError(f"{called} is of type `{type(given).__name__}`; {advice}")


def prose_of(document: Document) -> Prose | None:
    return to_prose(document.text, document.markup) if document.sentences is None else None


def batches(documents: Iterable[Document]) -> Iterator[list[Document]]:
    """Runs of documents that are worth parsing together."""
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + 100
        if size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@cache
def _digest_of_files(folder: Path, *patterns: str) -> str:
    """The same wherever the folder is, and whatever line ends its files were given."""
    paths = (path for pattern in patterns for path in folder.glob(pattern) if not path.name.startswith("."))
    digest = hashlib.sha256()
    for name in sorted(path.relative_to(folder).as_posix() for path in paths):
        text = (folder / name).read_bytes().replace(b"\r\n", b"\n")
        digest.update(name.encode() + hashlib.sha256(text).digest())
    return digest.hexdigest()


def _sentences(parse: Parse) -> tuple[Sentence, ...]:
    return tuple(
        Sentence(
            tuple(
                zip(parse.start[words.start : words.stop], parse.end[words.start : words.stop], strict=True)
            ),
            speaker,
        )
        for words, speaker in zip(parse.sentences, parse.speaker, strict=True)
    )
