"""Parse a rule file: stratified ASP as people write it for clingo, lowered to the forms of `syntax`."""

from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.asp.grammar import CHOICE, CONSTRAINT, DISJUNCTION, Grammar
from coref_logic.ruleset.asp.lowering import MOST_RULES, spelt_out, substituted, with_constants
from coref_logic.ruleset.asp.tokens import Tokens
from coref_logic.ruleset.syntax import (
    Atom,
    Declaration,
    Extent,
    Place,
    Rule,
    RuleFile,
    Term,
    variables,
    walk,
)

_LARGEST_CONSTANT = 50


def parse_rules(text: str, path: str) -> RuleFile:
    """Raises `CorefError` at the first fault. Included files are only listed; the loader reads them."""
    return _Statements(Tokens(text, path)).file()


def parse_atoms(text: str, path: str) -> tuple[Atom, ...]:
    """The atoms in a list such as `same_head(A, M), not pronoun(M)`."""
    grammar = Grammar(Tokens(text, path))
    found = [grammar.atom(grammar.accept("not"))]
    while grammar.accept(","):
        found.append(grammar.atom(grammar.accept("not")))
    if grammar.words[grammar.at] not in ("", "."):
        grammar.unexpected("`,`")
    return tuple(found)


class _Statements(Grammar):
    def __init__(self, tokens: Tokens) -> None:
        super().__init__(tokens)
        self.declarations: list[Declaration] = []
        self.shown: list[Signature] = []
        self.includes: list[tuple[str, Place]] = []
        self.sets: list[tuple[str, Place]] = []
        self.constants: dict[str, Term] = {}

    def file(self) -> RuleFile:
        tokens = self.tokens
        rules: list[Rule] = []
        extents: list[Extent] = []
        while word := self.words[self.at]:
            if word[0] == "#":
                self._directive()
                continue
            first, self.shorthand = self.at, False
            head = self._head()
            body = self.body() if self.accept(":-") and self.words[self.at] != "." else ()
            self._full_stop("`,` or `.`" if body else "`:-` or `.`")
            extent, comment = tokens.statement(first, self.at - 1)
            rule = Rule(head, body, comment)
            rules += spelt_out(rule) if self.shorthand else [rule]
            extents += [extent] * (len(rules) - len(extents))
            if len(rules) > MOST_RULES:
                self.fail(f"a file may hold {MOST_RULES:,} rules and facts at most; split it", head.place)
        if self.constants:
            rules = [with_constants(rule, self.constants) for rule in rules]
        return RuleFile(
            tokens.path,
            tokens.text,
            tuple(rules),
            tuple(extents),
            tokens.header,
            tokens.origin,
            tuple(self.declarations),
            tuple(self.shown),
            tuple(self.includes),
            tuple(self.constants.items()),
            frozenset(self.doubly_negated),
            tuple(self.denied_pools),
            tuple(self.sets),
        )

    def _head(self) -> Atom:
        word = self.words[self.at]
        if word == ":-":
            self.fail(CONSTRAINT)
        if not self.at_name() and "{" in self.words[self.at : self.at + 3]:
            self.fail(CHOICE)
        if word in ("-", "not"):
            self.fail("a head cannot be negated; to forbid a link, derive `cannot_link(A, M)`")
        head = self.atom()
        if self.words[self.at] in (";", "|", ","):
            self.fail(DISJUNCTION)
        return head

    def _full_stop(self, expected: str) -> None:
        if self.accept("."):
            return
        offsets = self.tokens.offsets
        if not self.words[self.at] or (self.at_name() and self.tokens.starts_line(offsets[self.at])):
            after = self.tokens.place(offsets[self.at - 1] + len(self.words[self.at - 1]))
            self.fail(f"something is missing here; add {expected}", after)
        self.unexpected(expected)

    def _directive(self) -> None:
        first, place = self.at, self.place()
        if self.accept("#defined"):
            signature = self._signature()
            self._full_stop("`.`")
            self.declarations.append(
                Declaration(signature, place, self.tokens.statement(first, self.at - 1)[1])
            )
            return
        if self.accept("#show"):
            if self.at_name() and self.words[self.at + 1] == "/":
                self.shown.append(self._signature())
            elif self.words[self.at] != ".":
                self.term()
                if self.accept(":"):
                    self.body()
        elif self.accept("#include"):
            self._include(place)
        elif self.accept("#const"):
            self._constant(place)
        elif not (self.accept("#program") and self.accept("base")):
            self.at = first
            self.unexpected("a rule, `#const`, `#defined`, `#include` or `#show`")
        self._full_stop("`.`")

    def _include(self, place: Place) -> None:
        if self.accept("<"):
            words = []
            while self.words[self.at] not in (">", ".", ""):
                words.append(self.words[self.at])
                self.at += 1
            self.expect(">")
            self.sets.append(("".join(words), place))
            return
        name = self.term() if self.words[self.at].startswith('"') else None
        if not isinstance(name, str):
            advice = 'write `#include "name.lp".` or, for a shipped set, `#include <principles>.`'
            self.fail(f"only a file in this folder can be included; {advice}", place)
        self.includes.append((name, place))

    def _signature(self) -> Signature:
        name = self.name()
        self.expect("/", "`/` and the number of arguments")
        arity = self.term()
        if not isinstance(arity, int):
            self.fail(f"write the number of arguments, as in `{name}/2`")
        return name, arity

    def _constant(self, place: Place) -> None:
        name, self.shorthand = self.name(), False
        self.expect("=")
        value = substituted(self.term(), self.constants)
        if self.shorthand or variables(value) or Constant(name) in walk(value):
            self.fail(
                "a constant has one value, with no variable, pool, interval or itself in it; use facts", place
            )
        if name in self.constants:
            self.fail(f"the constant `{name}` already has a value; remove one of the two", place)
        self.constants = {known: substituted(term, {name: value}) for known, term in self.constants.items()}
        self.constants[name] = value
        if any(len(walk(term)) > _LARGEST_CONSTANT for term in self.constants.values()):
            self.fail(f"a constant may have {_LARGEST_CONSTANT} parts at most; write its value out", place)
