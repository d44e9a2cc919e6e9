"""The texts and the rules as they now are. The rule file is the only state; all here can be made again."""

import hashlib
import re
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count
from pathlib import Path

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.extraction.parser.parse import Parse
from coref_logic.opinions.panel import Outputs, Panel
from coref_logic.resolution.resolved_text import rewrite
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.questions import refuse_contradictions
from coref_logic.review.link_changes import successors
from coref_logic.review.suggestions import Suggester, Suggestion
from coref_logic.ruleset.corrections import Correction
from coref_logic.ruleset.loading import Ruleset, load_ruleset
from coref_logic.ruleset.sources import Source, parse_source
from coref_logic.system.files import atomic_write_bytes, decode
from coref_logic.workbench import own_file
from coref_logic.workbench.own_file import ChangedElsewhere, Edit
from coref_logic.workbench.reuse import ReusingResolver

_KEPT_RESULTS = 4
_ATTEMPTS = 5
_INCLUDE = re.compile(r'#include\s*"([^"]*)"')
_UNREADABLE = "unreadable"


@dataclass(frozen=True)
class Rules:
    resolver: ReusingResolver
    own: Source | None
    data: bytes
    """The user's file as it was read."""

    @cached_property
    def lines(self) -> dict[Correction, str]:
        """The corrections of the user's file, each with its statement."""
        if self.own is None:
            return {}
        file = parse_source(self.own)
        texts = {
            r.place: file.text[e.code_start : e.code_end]
            for r, e in zip(file.rules, file.extents, strict=True)
        }
        return {c: texts[c.place] for c in self.resolver.ruleset.corrections if c.place in texts}


@dataclass(frozen=True)
class Result:
    version: int
    rules: Rules
    document: Document
    """Resolved, with its entities of one mention."""
    inquiry: Inquiry
    labels: dict[int, int]
    """The number of each chain on the page, by its id. A chain keeps it from one result to the next."""
    before: Document | None
    warnings: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Task:
    """What is being done, and how many seconds it took the last time."""

    label: str
    started: float
    expected: float | None


class Bench:
    """Only `stamp`, `task` and `latest` may be read while another thread is at work on it."""

    def __init__(
        self,
        documents: Sequence[Document],
        rules: Sequence[str],
        *,
        parser: str | None = None,
        encoder: str | None = None,
        rules_folder: Path | None = None,
        corpus: Sequence[str] = (),
        opinions: Outputs | None = None,
    ) -> None:
        self.documents, self.names = documents, list(rules)
        self._parser, self._encoder, self._folder = parser, encoder, rules_folder
        self._panel = Panel.read(opinions)
        self.path = own_file.own_path(rules)
        self.task: Task | None = None
        self.fault: str | None = None
        """Why the rule files cannot be loaded. `rules` are then the last that could."""
        self._parses: dict[int, Parse] = {}
        self._results: dict[int, Result] = {}
        self._failures: dict[int, tuple[Rules, str]] = {}
        self._durations: dict[str, float] = {}
        self._history: dict[int, tuple[Edit, bytes, bytes]] = {}
        self._numbers = count(1)
        missing = self.path is not None and not self.path.exists()
        self.rules = self._load(own_file.new_file() if missing else self._read(), None)
        self._panel.refuse_missing(self.rules.resolver.ruleset)
        self._panel.refuse_unread(self.rules.resolver.ruleset)
        self._corpus = load_examples(corpus, self.rules.resolver.parser) if corpus else ()
        if self.path and missing:
            with atomic_write_bytes(self.path) as stream:
                stream.write(self.rules.data)
        self.loaded = self.stamp()
        """The stamp of the files that `rules`, or else `fault`, came from."""

    # --- Following the files.

    def stamp(self) -> str:
        """Changes whenever a rule file does."""
        try:
            return self._stamp(self._read())
        except CorefError:
            return _UNREADABLE

    def refresh(self) -> None:
        stamp = _UNREADABLE
        try:
            data = self._read()
            if (stamp := self._stamp(data)) != self.loaded:
                self.rules, self.fault = self._load(data, self.rules), None
        except CorefError as error:
            self.fault = str(error)
        self.loaded = stamp

    def _stamp(self, data: bytes) -> str:
        ruleset = self.rules.resolver.ruleset
        paths = {Path(file.path) for file in (*ruleset.base_files, *ruleset.files)}
        digest = hashlib.sha256(data)
        if self.path:
            # A new include counts before it has ever loaded.
            paths |= {self.path.parent / name for name in _INCLUDE.findall(data.decode(errors="replace"))}
        for path in sorted(paths - {self.path}):
            with suppress(OSError, ValueError):
                status = path.stat()
                digest.update(f"{path} {status.st_mtime_ns} {status.st_size}".encode(errors="replace"))
        return digest.hexdigest()[:16]

    def _read(self) -> bytes:
        return own_file.read_bytes(self.path) if self.path else b""

    def _load(self, data: bytes, earlier: Rules | None) -> Rules:
        with _collected():  # The page shows the ruleset's findings itself.
            own = Source(str(self.path), decode(data, str(self.path))) if self.path else None
            ruleset = load_ruleset(self._chosen(own), folder=self._folder)
        return Rules(self._resolver(ruleset, earlier), own, data)

    def _chosen(self, own: Source | None) -> list[str | Source]:
        return [own if own and Path(name) == self.path else name for name in self.names]

    def _resolver(self, ruleset: Ruleset, like: Rules | None) -> ReusingResolver:
        return ReusingResolver(
            ruleset,
            like.resolver if like else None,
            parser=self._parser,
            encoder=self._encoder,
            opinions=self._panel,
        )

    def plain_resolver(self, ruleset: Ruleset) -> ResolverCore:
        """For what asks about the corrections as rules."""
        return ResolverCore(
            ruleset,
            parser=self._parser,
            encoder=self._encoder,
            grader=self.rules.resolver.grader,
            opinions=self._panel,
        )

    # --- Resolving.

    def result(self, number: int) -> tuple[Result | None, str | None]:
        """A document's last good result, and the fault that keeps it from being the present one."""
        self.refresh()
        result = self._results.get(number)
        if self._failures.get(number, (None,))[0] is self.rules:
            return result, self.fault or self._failures[number][1]
        if result is None or result.rules is not self.rules:
            try:
                result = self._keep(number, self._resolve(number, self.rules))
            except CorefError as error:
                self._failures[number] = self.rules, str(error)
                return result, self.fault or str(error)
        return result, self.fault

    def latest(self, number: int) -> Result | None:
        """Whatever the rule files now say."""
        return self._results.get(number)

    def present(self, number: int) -> Result:
        result, fault = self.result(number)
        if fault or result is None:
            raise CorefError(f"mend this first: {fault}")
        return result

    def reviewed(self, *, singletons: bool) -> Iterator[Document]:
        """The documents that are marked as reviewed, as they now resolve."""
        self.refresh()
        marks = own_file.reviewed(self.rules.own.text if self.rules.own else "")
        numbers = [n for n, each in enumerate(self.documents) if own_file.review_mark(each.id) in marks]
        if not numbers:
            raise CorefError("no document is marked as reviewed; mark one first")
        for number in numbers:
            result = self.present(number)
            resolver, (given, _) = copy(result.rules.resolver), self.parsed(number)
            resolver.singletons = singletons
            yield resolver.resolve(given, result.inquiry.analysis, result.inquiry.answer)

    def suggestions(self) -> tuple[list[Suggestion], str]:
        """Rules in place of the corrections of all texts, and a sentence on them."""
        self.refresh()
        if self.fault:
            raise CorefError(f"mend this first: {self.fault}")
        with _collected(), self.doing("Looking for rules"):
            examples = [Example(each, *self.parsed(n)) for n, each in enumerate(self.documents)]
            suggester = Suggester(self._chosen(self.rules.own), self.plain_resolver, self._folder)
            found = suggester.suggestions(examples, self._corpus)
        return found, suggester.summary(found)

    def parsed(self, number: int) -> tuple[Document, Parse]:
        """The parse is kept in memory only, since the text may be confidential."""
        given = replace(self.documents[number], entities=None)
        if number not in self._parses:
            with self.doing(f"Parsing {given.id}"):
                (self._parses[number],) = self.rules.resolver.parse([given])
        return given, self._parses[number]

    def _resolve(self, number: int, rules: Rules) -> Result:
        earlier, resolver = self._results.get(number), rules.resolver
        with _collected() as said:
            given, parse = self.parsed(number)
            with self.doing(f"Resolving {given.id}"):
                known = resolver.reanalyse(given, earlier.inquiry.analysis) if earlier else None
                analysis = known or resolver.analyse(given, parse, cached=False)
                inquiry = Inquiry(resolver, given, analysis, book=resolver.phrasebook, in_full=True)
                refuse_contradictions(inquiry)
                document = rewrite(inquiry.resolution, resolver.style)
        before, labels = earlier.document if earlier else None, _labels(document, earlier)
        return Result(next(self._numbers), rules, document, inquiry, labels, before, (*said,))

    def _keep(self, number: int, result: Result) -> Result:
        others = [each for each in self._results.items() if each[0] != number]
        self._results = dict([*others, (number, result)][-_KEPT_RESULTS:])
        return result

    @contextmanager
    def doing(self, label: str) -> Iterator[None]:
        outer = self.task
        self.task = task = Task(label, time.monotonic(), self._durations.get(label))
        try:
            yield
            self._durations[label] = time.monotonic() - task.started
        finally:
            self.task = outer

    # --- Writing.

    def change(self, number: int, plan: Callable[[Result], Edit]) -> tuple[int, Edit]:
        """Make the edit that `plan` gives for the document's present result. Its number serves to undo it."""

        def new_bytes(result: Result, path: Path, text: str) -> tuple[Edit, bytes]:
            edit = plan(result)
            return edit, own_file.edited(result.rules.data, text, edit, path)

        edit, old, new = self._write(number, new_bytes)
        self._history[key := next(self._numbers)] = edit, old, new
        return key, edit

    def undo(self, number: int, key: int) -> Edit:
        """Take an edit back, and keep whatever was changed since."""
        if key not in self._history:
            raise CorefError("that change is already undone")
        done, old, new = self._history[key]

        def new_bytes(result: Result, path: Path, text: str) -> tuple[Edit, bytes]:
            if result.rules.data == new:
                return done.inverse, old
            return done.inverse, own_file.edited(result.rules.data, text, done.inverse, path)

        edit, _, _ = self._write(number, new_bytes)
        del self._history[key]
        return edit

    def _write(
        self, number: int, new_bytes: Callable[[Result, Path, str], tuple[Edit, bytes]]
    ) -> tuple[Edit, bytes, bytes]:
        """The new file is tried first, so that a line that would be a fault is never written."""
        for attempts_left in reversed(range(_ATTEMPTS)):
            present = self.present(number)
            if self.path is None or present.rules.own is None:
                raise CorefError("there is no file for corrections; add `--rules mine.lp` to the command")
            edit, data = new_bytes(present, self.path, present.rules.own.text)
            stamp = self._stamp(data)
            rules = self._load(data, self.rules)
            result = self._resolve(number, rules)
            try:
                own_file.replace_bytes(self.path, present.rules.data, data)
                break
            except ChangedElsewhere:
                if not attempts_left:
                    raise
        self.rules, self.loaded = rules, stamp
        self._keep(number, replace(result, before=present.document))
        return edit, present.rules.data, data


def _labels(document: Document, earlier: Result | None) -> dict[int, int]:
    labels: dict[int, int] = {}
    if earlier:
        carried = successors(earlier.document, document)
        labels = {carried[id]: label for id, label in earlier.labels.items() if id in carried}
    fresh = count(max(labels.values(), default=0) + 1)
    chains = [entity.id for entity in document.entities or () if len(entity.mentions) > 1]
    return {id: labels.get(id) or next(fresh) for id in chains}


@contextmanager
def _collected() -> Iterator[list[str]]:
    """The warnings of the block, once it has ended."""
    said: list[str] = []
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", CorefWarning)
        yield said
    said += [str(warning.message) for warning in caught if warning.category is CorefWarning]
