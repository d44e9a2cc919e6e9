"""The steps from text to entities, in their order: parse, analyse, state the facts, run the rules, read the
answer as a `Resolution`, and write that out.
"""

import hashlib
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from coref_logic.deep.extra import encoder_facts, grader_for
from coref_logic.document import Document, Span
from coref_logic.engines.columns import Database
from coref_logic.engines.solver import EngineName, Solver
from coref_logic.errors import warn
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.clean_text import looks_english, prose_of
from coref_logic.extraction.facts import facts
from coref_logic.extraction.parser.labels import with_labels
from coref_logic.extraction.parser.models import load_parser, parser_digest
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import check_size, parse_documents
from coref_logic.extraction.parser.store import kept_parses
from coref_logic.extraction.spans.quoted_words import PhraseList
from coref_logic.locations import DATA, PACKAGE
from coref_logic.logic import Facts, Signature
from coref_logic.opinions.panel import Outputs, Panel
from coref_logic.resolution.answer import Resolution
from coref_logic.resolution.chunks import chunks_at, cut
from coref_logic.resolution.confidence import Trust
from coref_logic.resolution.entities import ANSWER, read_resolution
from coref_logic.resolution.resolved_text import Editor, rewrite
from coref_logic.resolution.style import Style
from coref_logic.resolution.unmatched import Unmatched, all_quoted_words
from coref_logic.ruleset.heads import CANDIDATE, ENTITY, FULFILLED
from coref_logic.ruleset.loading import Ruleset, load_ruleset
from coref_logic.ruleset.tables import phrases_to_match
from coref_logic.text.prose import Prose

if TYPE_CHECKING:
    from spacy.language import Language

    from coref_logic.deep.grading import Grader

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
        if not isinstance(rules, Ruleset):
            chosen = [rules] if isinstance(rules, str | Path) else rules
            rules = load_ruleset(chosen, folder=Path(rules_folder) if rules_folder else None)
        self.ruleset, self.trust = rules, Trust.of(rules)
        self.solver = Solver(rules.rules, rules.passes, engine)
        self.parser, self.cache = parser or rules.parser, cache
        self.singletons, self.style = singletons, style or Style()
        self.panel = opinions if isinstance(opinions, Panel) else Panel.read(opinions, just_for=rules)
        self.encoder = str(encoder) if encoder else os.environ.get("COREF_LOGIC_ENCODER")
        self.grader = grader or grader_for(rules, self.encoder)
        self.unmatched = Unmatched(rules.corrections)
        self._listed = PhraseList(phrases_to_match(rules.files))

    # --- The steps

    def parse(self, documents: Sequence[Document]) -> list[Parse]:
        for document in documents:
            check_size(document)
        jobs = [(document, prose_of(document)) for document in documents]
        for document, prose in jobs:
            for doubt in _doubts(document, prose):
                warn(f"{document.place} {doubt}")
        plain = kept_parses(jobs, self.parser) if self.cache else parse_documents(jobs, self._nlp)
        parses = with_labels(plain, jobs)
        for parse, (_, prose) in zip(parses, jobs, strict=True):
            parse.protected = prose.protected if prose else None
        return parses

    def analyse(self, document: Document, parse: Parse, *, cached: bool = True) -> Analysis:
        """The document's spans, those of corrections and opinions included."""
        quoted = all_quoted_words(self.ruleset.corrections, document.id)
        opinions = self._checked_panel.entities(document, parse)
        analysis = Analysis(document.id, parse, quoted, listed=self._listed, cached=cached, opinions=opinions)
        if self.grader:
            self.grader.offer_edges(analysis, self.solver.needs(ANSWER))
        self.unmatched.record(analysis)
        return analysis

    def facts(self, analysis: Analysis, wanted: Collection[Signature] = ANSWER) -> Facts:
        """The facts that the wanted predicates need: by default, those that a resolution does."""
        if not (_is_corrected(analysis) and ENTITY in self.solver.needs(wanted)):
            return self.solver.with_draft(self._stated(analysis, wanted), wanted)
        stated = self._stated(analysis, {*wanted, FULFILLED})
        return self.solver.with_needless(stated, self._uncorrected(analysis, stated))

    def _uncorrected(self, analysis: Analysis, stated: Facts) -> Facts:
        return self.solver.uncorrected(stated)

    def _stated(self, analysis: Analysis, wanted: Collection[Signature]) -> Facts:
        needs = self.solver.needs(wanted)
        if self.grader is None or not needs & encoder_facts(self.ruleset):
            return self._written(analysis, needs)
        needs = needs | self.solver.needs([CANDIDATE])
        return self.grader.with_grades(analysis, self._written(analysis, needs), needs, self.solver.columns)

    def _written(self, analysis: Analysis, needs: Collection[Signature]) -> Facts:
        return facts(analysis, needs)

    def open(self, analysis: Analysis, wanted: Collection[Signature] = ANSWER) -> Database:
        """The document's answer, to be asked about the wanted predicates and all that they read."""
        return self.solver.columns.open(self.facts(analysis, wanted))

    def resolution(self, document: Document, analysis: Analysis, answer: Facts | None = None) -> Resolution:
        """The rules' answer, read once. They are run here unless it is given."""
        return read_resolution(
            replace(document, checksum=self.checksum),
            analysis,
            answer or self.solver.engine.derive(self.facts(analysis), ANSWER),
            self.trust,
            singletons=self.singletons,
            protected=_protected(document, analysis.parse),
        )

    def resolve(self, document: Document, analysis: Analysis, answer: Facts | None = None) -> Document:
        """The resolution as plain data, with the names, the resolved text and any chunks in the style."""
        resolution = self.resolution(document, analysis, answer)
        resolved = rewrite(resolution, self.style)
        if self.style.chunk_words is None:
            return resolved
        editor = Editor(resolution, self.style)
        chunks = chunks_at(editor, cut(document.text, analysis.parse, self.style.chunk_words))
        return replace(resolved, chunks=chunks, pronouns_left=editor.pronouns_left)

    # --- All the steps at once

    def __call__(self, text: str | Document, *, id: str = "text") -> Document:
        (resolved,) = self.pipe([Document(id, text) if isinstance(text, str) else text])
        return resolved

    def pipe(self, documents: Iterable[Document]) -> Iterator[Document]:
        for batch in batches(documents):
            for prepared in self.prepare(batch):
                yield self.resolve(*prepared)
        self.unmatched.report()

    def prepare(self, batch: Sequence[Document]) -> list[tuple[Document, Analysis, Facts | None]]:
        """The steps that are faster for a batch. They give the arguments of `resolve` for each document."""
        parsed = zip(batch, self.parse(batch), strict=True)
        analysed = [(d, self.analyse(d, parse, cached=self.cache)) for d, parse in parsed]
        short = [a for d, a in analysed if len(d.text) < _SHORT_CHARACTERS and not _is_corrected(a)]
        stated = (self._stated(analysis, ANSWER) for analysis in short)
        together = self.solver.derive_together(stated, ANSWER) if len(short) > 1 else ()
        answers = dict(zip(short, together, strict=False))
        return [(document, analysis, answers.get(analysis)) for document, analysis in analysed]

    # --- What the steps use, each made when it is first needed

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
    def _checked_panel(self) -> Panel:
        """Rules can be loaded without their opinions, to be shown or compared, but not run."""
        self.panel.refuse_missing(self.ruleset)
        return self.panel

    @cached_property
    def _nlp(self) -> "Language":
        return load_parser(self.parser)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_nlp"}


def _is_corrected(analysis: Analysis) -> bool:
    return any(analysis.matches.values())


def _protected(document: Document, parse: Parse) -> Sequence[Span]:
    """What no view may edit. A parse that was made elsewhere does not say."""
    if parse.protected is not None:
        return parse.protected
    if prose := prose_of(document):
        return prose.protected
    return () if looks_english(document.text) else [(0, len(document.text))]


def _doubts(document: Document, prose: Prose | None) -> Iterator[str]:
    """Why some of the text will stay as it is. One that comes split into words is judged as a whole."""
    if prose:
        yield from prose.doubts
        if prose.protected and not prose.paragraphs:
            yield "is all code or markup, so nothing is resolved; take any prose out of its fence"
    elif not looks_english(document.text):
        yield "is not English; the rules know no other language, so its text is left as it is"


def batches(documents: Iterable[Document], characters: int = _BATCH_CHARACTERS) -> Iterator[list[Document]]:
    """Runs of documents that are worth parsing together. `characters` makes them shorter."""
    batch: list[Document] = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.text) + 100
        if size >= min(characters, _BATCH_CHARACTERS):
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
