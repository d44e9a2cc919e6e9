"""What the names in a rule file mean, and where they are defined."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coref_logic.logic import Signature
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.gloss.reference import notes
from coref_logic.ruleset.gloss.sentences import gloss_rule
from coref_logic.ruleset.heads import DISABLED, HEADS, WEIGHT, written_name
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile, Variable
from coref_logic.ruleset.vocabulary import read_entries

_UNSPOKEN = re.compile(r'"(?:[^"\\]|\\.)*(?:"|$)|%.*')
_INNERMOST = re.compile(r"\([^()]*\)")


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
