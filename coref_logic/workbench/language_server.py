"""The language server for rule files: faults, completion, hover, definitions and formatting."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer

from coref_logic.errors import CorefError
from coref_logic.logic import Signature
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.asp.tokens import LINE_BREAK
from coref_logic.ruleset.editing import tidy
from coref_logic.ruleset.findings import Finding
from coref_logic.ruleset.gloss import gloss_rule
from coref_logic.ruleset.heads import DISABLED, HEADS, WEIGHT, written_name
from coref_logic.ruleset.loading import Ruleset, check_ruleset, load_ruleset
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.sources import Source, find_rule_file, parse_source, read_rule_file, with_includes
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile, Variable
from coref_logic.ruleset.vocabulary import notes, read_entries

_UNSPOKEN = re.compile(r'"(?:[^"\\]|\\.)*(?:"|$)|%.*')
_INNERMOST = re.compile(r"\([^()]*\)")
_PAUSE_SECONDS = 0.2
"""A check waits this long for the next key."""
_WORD = re.compile(r'"(?:[^"\\]|\\.)*"?|#?\w+|.')


@dataclass(frozen=True, slots=True)
class Symbol:
    """A predicate or, with no parameters, a rule's name or a value."""

    name: str
    parameters: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    place: Place | None = None
    values: tuple[tuple[str, ...], ...] = ()

    @property
    def usage(self) -> str:
        return self.name + (f"({', '.join(self.parameters)})" if self.parameters else "")


class Symbols:
    """Those of `files`, the one being edited with its includes, and those of the ruleset under it."""

    def __init__(self, base: Ruleset, files: Sequence[RuleFile]) -> None:
        own = {s: entry for file in files for s, entry in read_entries(file)[0].items()}
        vocabulary = {s: e for s, e in base.vocabulary.items() if written_name(s[0]) == s[0]} | own
        places = {d.signature: d.place for file in base.base_files for d in file.declarations}
        self.predicates: dict[Signature, Symbol] = {}
        for signature, names in HEADS.items():
            head = Rule(Atom(signature[0], tuple(map(Variable, names))))
            said = gloss_rule(head, vocabulary, {name: f"`{name}`" for name in names})
            self.predicates[signature] = Symbol(signature[0], names, (said,), places.get(signature))
        for signature, entry in vocabulary.items():
            values = tuple(tuple(map(format_term, each)) for each in entry.values)
            said_of_it = tuple(notes(entry, "`"))
            self.predicates[signature] = Symbol(entry.name, entry.parameters, said_of_it, entry.place, values)
        self.rules = {
            name: Symbol(name, (), (gloss_rule(named.rule, base.vocabulary),), named.rule.place)
            for name, named in base.named.items()
        }
        for rule in reversed([rule for file in files for rule in file.rules]):
            head_atom = rule.head
            if name := rule_name(rule):
                self.rules[name] = Symbol(name, (), (gloss_rule(rule, vocabulary),), rule.place)
            elif head_atom.signature not in HEADS and head_atom.signature not in own:
                arguments = tuple(map(format_term, head_atom.arguments))
                self.predicates[head_atom.signature] = Symbol(head_atom.name, arguments, (), rule.place)

    def at(self, line: str, column: int) -> list[Symbol]:
        """What the word at that place may be: of a predicate's arities, the one that is written."""
        code = _code(line)
        word = next((w for w in re.finditer(r"\w+", code) if w.start() <= column <= w.end()), None)
        if word is None:
            return []
        found = [symbol for symbol in self.predicates.values() if symbol.name == word[0]]
        if code[word.end() :].startswith("("):
            arity = _flat(code[word.end() + 1 :]).partition(")")[0].count(",") + 1
            return [symbol for symbol in found if len(symbol.parameters) == arity] or found
        return [self.rules[word[0]]] if word[0] in self.rules else found

    def fitting(self, before: str) -> Iterator[Symbol]:
        """What may be typed after this much of a line."""
        if _code(before + "?")[-1] != "?":
            return
        call = re.search(r"(\w+)\(([^()]*)$", _flat(_code(before)))
        if call is None:
            yield from self.predicates.values()
        elif call[1] in (DISABLED[0], WEIGHT[0]) and "," not in call[2]:
            yield from self.rules.values()
        else:
            position = call[2].count(",")
            for symbol in self.predicates.values():
                if symbol.name == call[1] and position < len(symbol.values):
                    yield from map(Symbol, symbol.values[position])


def _code(line: str) -> str:
    """With blanks for its strings and its comment."""
    return _UNSPOKEN.sub(lambda match: " " * len(match[0]), line)


def _flat(code: str) -> str:
    """Without the brackets that close."""
    while _INNERMOST.search(code):
        code = _INNERMOST.sub(" ", code)
    return code


class RuleServer(LanguageServer):
    """Each open file is checked on top of `rules`, as `rules check` does."""

    def __init__(self, rules: Sequence[str], folder: Path | None) -> None:
        super().__init__("coref-logic", version("coref-logic"))
        self._rules, self._folder = rules, folder
        self._base = load_ruleset(rules, folder=folder)
        self._symbols: dict[str, Symbols] = {}

    def source(self, uri: str) -> Source:
        document = self.workspace.get_text_document(uri)
        return Source(document.path, document.source)

    def symbols(self, uri: str) -> Symbols:
        """While a line is half typed, those of the last text that could be read."""
        with suppress(CorefError):
            self._symbols[uri] = Symbols(self._base, with_includes(parse_source(self.source(uri))))
        return self._symbols.get(uri) or Symbols(self._base, ())

    def line_at(self, uri: str, position: lsp.Position) -> tuple[str, int]:
        """The line, and the place in it in code points. Editors count in other units."""
        lines = LINE_BREAK.split(self.source(uri).text)
        line = lines[position.line] if position.line < len(lines) else ""
        within = lsp.Position(0, position.character)
        return line, self.workspace.position_codec.position_from_client_units([line], within).character

    def location(self, uri: str, place: Place) -> lsp.Location:
        """Of a place in the open file or in another, in the editor's units."""
        source = self.source(uri)
        is_open = place.path == source.path
        lines = LINE_BREAK.split(source.text if is_open else read_rule_file(place.path).text)
        before = "".join(lines[place.line - 1 : place.line])[: place.column - 1]
        start = lsp.Position(place.line - 1, self.workspace.position_codec.client_num_units(before))
        return lsp.Location(uri if is_open else Path(place.path).resolve().as_uri(), lsp.Range(start, start))

    def check(self, uri: str) -> None:
        self.symbols(uri)
        source = self.source(uri)
        lines = LINE_BREAK.split(source.text)
        found = [self._diagnostic(finding, source.path, lines) for finding in self._findings(source)]
        self.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, found))

    def _findings(self, source: Source) -> Iterator[Finding]:
        try:
            under = [
                name for name in self._rules if find_rule_file(name).resolve() != Path(source.path).resolve()
            ]
            findings = check_ruleset([*under, source], folder=self._folder)
        except CorefError as error:
            at = re.match(rf"{re.escape(source.path)}:(\d+):(\d+): (.*)", str(error), re.DOTALL)
            yield (
                Finding(Place(source.path, int(at[1]), int(at[2])), at[3])
                if at
                else Finding(None, str(error))
            )
        else:
            yield from (f for f in findings if f.is_error or (f.place and f.place.path == source.path))

    def _diagnostic(self, finding: Finding, path: str, lines: Sequence[str]) -> lsp.Diagnostic:
        """An error in another file is shown on the first line, with its place."""
        own = finding.place if finding.place and finding.place.path == path else None
        row, column = (own.line - 1, own.column - 1) if own else (0, 0)
        word = _WORD.match(lines[row], column)
        units = self.workspace.position_codec.client_num_units
        start, end = (
            lsp.Position(row, units(lines[row][:at])) for at in (column, word.end() if word else column)
        )
        return lsp.Diagnostic(
            lsp.Range(start, end),
            finding.message if own else str(finding),
            lsp.DiagnosticSeverity.Error if finding.is_error else lsp.DiagnosticSeverity.Warning,
            source="coref-logic",
        )


def language_server(rules: Sequence[str], folder: Path | None = None) -> RuleServer:
    server = RuleServer(rules, folder)

    @server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
    def opened(params: lsp.DidOpenTextDocumentParams) -> None:
        server.check(params.text_document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
    async def changed(params: lsp.DidChangeTextDocumentParams) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        document = server.workspace.get_text_document(params.text_document.uri)
        if document.version == params.text_document.version:
            server.check(document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
    def saved(_: lsp.DidSaveTextDocumentParams) -> None:
        for document in server.workspace.text_documents.values():  # Another may include this one.
            server.check(document.uri)

    @server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: lsp.DidCloseTextDocumentParams) -> None:
        server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(params.text_document.uri, []))

    @server.feature(lsp.TEXT_DOCUMENT_COMPLETION)
    def completion(params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
        line, column = server.line_at(params.text_document.uri, params.position)
        return [
            lsp.CompletionItem(
                symbol.name,
                kind=lsp.CompletionItemKind.Function
                if symbol.parameters
                else lsp.CompletionItemKind.Constant,
                detail=symbol.usage,
                documentation=_described([symbol]),
            )
            for symbol in server.symbols(params.text_document.uri).fitting(line[:column])
        ]

    def under(params: lsp.HoverParams | lsp.DefinitionParams) -> list[Symbol]:
        uri = params.text_document.uri
        return server.symbols(uri).at(*server.line_at(uri, params.position))

    @server.feature(lsp.TEXT_DOCUMENT_HOVER)
    def hover(params: lsp.HoverParams) -> lsp.Hover | None:
        return lsp.Hover(_described(found)) if (found := under(params)) else None

    @server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
    def definition(params: lsp.DefinitionParams) -> list[lsp.Location]:
        return [server.location(params.text_document.uri, s.place) for s in under(params) if s.place]

    @server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
    def formatting(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
        source = server.source(params.text_document.uri)
        try:
            text = tidy(parse_source(source))
        except CorefError:  # The fault is already on show.
            return []
        *lines, last = LINE_BREAK.split(source.text)
        end = lsp.Position(len(lines), server.workspace.position_codec.client_num_units(last))
        return [] if text == source.text else [lsp.TextEdit(lsp.Range(lsp.Position(0, 0), end), text)]

    return server


def _described(symbols: Sequence[Symbol]) -> lsp.MarkupContent:
    parts = [part for symbol in symbols for part in (f"`{symbol.usage}`", *symbol.notes)]
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(parts))
