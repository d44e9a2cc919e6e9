"""One resolved document, open to questions. Every answer comes from the rules' own predicates."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from typing import Any

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Span
from coref_logic.errors import counted
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.parser.parse import Parse
from coref_logic.logic import Signature, Value
from coref_logic.resolution.answer import Option
from coref_logic.resolution.entities import ANSWER, CONTRADICTION
from coref_logic.resolution.resolved_text import Editor
from coref_logic.review.explain.notes import Note, Pointer
from coref_logic.review.explain.phrasebook import Phrasebook
from coref_logic.review.explain.reasons import Reasons
from coref_logic.review.reporting import Models
from coref_logic.ruleset.dependencies import needed, predicate_graph
from coref_logic.ruleset.heads import CANDIDATE, HEADS
from coref_logic.ruleset.parsing import parse_atoms
from coref_logic.ruleset.syntax import Atom, Rule, Term, Variable, atoms
from coref_logic.ruleset.tables import is_row
from coref_logic.ruleset.vocabulary import MENTIONS

PRESUPPOSED = frozenset({CANDIDATE, ("mention", 1), ("span", 1)})
"""What nearly every rule asks, and what is explained apart when it fails."""


class Program:
    """A ruleset, indexed for explaining."""

    def __init__(self, resolver: ResolverCore) -> None:
        ruleset = resolver.ruleset
        self.models = Models(ruleset)
        self.rules: dict[Signature, list[Rule]] = {}
        for rule in ruleset.rules:
            self.rules.setdefault(rule.head.signature, []).append(rule)
        roles = {**{s: entry.parameters for s, entry in ruleset.vocabulary.items()}, **HEADS}
        self._places = {
            (s, i) for s, names in roles.items() for i, name in enumerate(names) if name in MENTIONS
        }
        self._word_places = {
            (signature, i)
            for signature, entry in ruleset.vocabulary.items()
            for i, name in enumerate(entry.parameters)
            if f"word {{{name}}}" in entry.wording and name in ("I", "First", "Last")
        }
        self._infer_places([rule for rule in ruleset.rules if rule.body and rule.head.signature not in roles])
        graph = predicate_graph(rule for rule in ruleset.rules if rule.head.signature not in PRESUPPOSED)
        self._rows: dict[tuple[Signature, int, Term], list[Rule]] = {}
        for rule in (rule for rule in ruleset.rules if rule.place and not rule.body):
            for position, cell in enumerate(rule.head.arguments if is_row(rule) else ()):
                self._rows.setdefault((rule.head.signature, position, cell), []).append(rule)
        self._corrections = {(c.kind, len(c.term.arguments)) for c in ruleset.corrections}
        self._corrections |= {signature for signature, _, _ in self._rows}
        self._reads = cache(lambda signature: needed(graph, [signature]))

    def rules_for(self, atom: Atom) -> list[Rule]:
        """Those that may derive the atom: of a long table, only the rows with one of its values."""
        rules = self.rules.get(atom.signature, [])
        if not (rules and is_row(rules[0]) and is_row(rules[-1])):
            return rules
        cells = [(n, cell) for n, cell in enumerate(atom.arguments) if isinstance(cell, int | str)]
        return min((self._rows.get((atom.signature, *cell), []) for cell in cells), key=len, default=rules)

    def reads_corrections(self, signature: Signature) -> bool:
        """Or a table, whose rows are cited as corrections are."""
        return not self._corrections.isdisjoint(self._reads(signature))

    def is_recursive(self, rule: Rule) -> bool:
        return any(rule.head.signature in self._reads(atom.signature) for atom in atoms(rule.body))

    def holds_mention(self, atom: Atom, position: int) -> bool:
        return (atom.signature, position) in self._places

    def mention_variables(self, found: Iterable[Atom]) -> set[str]:
        return _variables_at(self._places, found)

    def word_variables(self, found: Iterable[Atom]) -> set[str]:
        return _variables_at(self._word_places, found)

    def _infer_places(self, rules: list[Rule]) -> None:
        """A helper without a comment holds a mention wherever its body puts one."""
        known = 0
        while known < (known := len(self._places)):
            for rule in rules:
                mentions = set(map(Variable, self.mention_variables(atoms(rule.body))))
                head = rule.head
                self._places |= {(head.signature, i) for i, t in enumerate(head.arguments) if t in mentions}


@dataclass(frozen=True, slots=True)
class Standing:
    """How a candidate fares as a mention's antecedent."""

    option: Option | None
    points: int
    barred: bool

    @property
    def by_votes(self) -> bool:
        return not (self.option and self.option.tier)

    @property
    def figure(self) -> int:
        return self.option.figure if self.option else self.points

    def __str__(self) -> str:
        return counted(self.points, "point") if self.by_votes else f"a link rule of confidence {self.figure}"


class Inquiry:
    """`in_full` has the text form show the rules behind each reason, and `unfold` the facts behind those.

    `brief` leaves out all that the text form would not show.
    """

    def __init__(
        self,
        resolver: ResolverCore,
        document: Document,
        parse: Parse | Analysis,
        *,
        book: Phrasebook | None = None,
        in_full: bool = False,
        unfold: bool = False,
        brief: bool = False,
    ) -> None:
        self._resolver, self.ruleset, self.document = resolver, resolver.ruleset, document
        self.unfold, self.in_full, self._brief = unfold, unfold or in_full, brief
        self.analysis = analysis = (
            parse if isinstance(parse, Analysis) else resolver.analyse(document, parse, cached=resolver.cache)
        )
        book = book or _phrasebook_of(resolver)
        self.database = book.engine.open(resolver.facts(analysis))
        self.answer = self.database.derive(ANSWER)
        # An entity of one mention may be a rival, and even constraints that contradict are to be explained.
        reader = copy(resolver)
        reader.singletons, reader.checksum = True, resolver.checksum
        self.resolution = reader.resolution(document, analysis, {**self.answer, CONTRADICTION: []})
        self.reasons = Reasons(self.resolution, self.database, self.ruleset, book)
        self.pointer = Pointer(document.text, analysis)
        self.entity, self.label = self.resolution.first_mention, self.pointer.label
        self._last_standings: dict[int, dict[int, Standing]] = {}

    @cached_property
    def program(self) -> Program:
        return _program_of(self._resolver)

    @cached_property
    def editor(self) -> Editor:
        return Editor(self.resolution, self._resolver.style)

    def further(self, notes: Iterable[Note]) -> tuple[Note, ...]:
        """Details for those who ask for all."""
        if self._brief and not self.in_full:
            return ()
        return tuple(replace(note, folded=not self.in_full) for note in notes)

    def standings(self, mention: int) -> dict[int, Standing]:
        """Of a mention's candidates, the best first."""
        if mention not in self._last_standings:
            self._last_standings = {mention: self._standings(mention)}
        return self._last_standings[mention]

    def _standings(self, mention: int) -> dict[int, Standing]:
        options = {r["A"]: Option(r["Tier"], r["F"]) for r in self.ask("option(A, M, Tier, F)", M=mention)}
        barred = {row["A"] for row in self.ask("barred(A, M)", M=mention)}
        totals = {
            r["A"]: r["S"] for r in self.ask("points(A, M, S), mention(A)", M=mention) if r["A"] != mention
        }
        ranked = sorted(
            totals, key=lambda a: (options.get(a, ()), totals[a], -abs(a - mention)), reverse=True
        )
        return {a: Standing(options.get(a), totals[a], a in barred) for a in ranked}

    def ask(self, question: str, **given: Value) -> list[dict[str, Any]]:
        """Each way to make a list of atoms true, with the given values for some of their variables."""
        return self.database.solutions(_atoms(question), given)

    def spans(self, *numbers: int) -> tuple[Span, ...]:
        return tuple(map(self.analysis.span, numbers))

    def pairs(self, name: str) -> list[tuple[int, int]]:
        """The rows of a predicate of two mentions, in order."""
        return sorted((row["X"], row["Y"]) for row in self.ask(f"{name}(X, Y)"))

    @cached_property
    def members(self) -> Mapping[int, list[int]]:
        found = defaultdict(list)
        for mention, entity in self.entity.items():
            found[entity].append(mention)
        return {mention: found[entity] for mention, entity in self.entity.items()}

    @cached_property
    def chosen(self) -> Mapping[int, int]:
        return {mention: antecedent for antecedent, mention in self.pairs("chosen")}

    @cached_property
    def antecedent(self) -> Mapping[int, int]:
        """The choices that stood."""
        return {
            m: link.antecedents[0]
            for m, link in self.resolution.links.items()
            if link.kind in ("link", "votes")
        }

    @cached_property
    def splits(self) -> Mapping[int, list[tuple[int, str, int]]]:
        """For each plural that split links took, its proposed members with their rules and figures."""
        found = defaultdict(list)
        for row in self.ask("is_split(M), proposed_member(Name, C, A, M)"):
            found[row["M"]].append((row["A"], row["Name"].name, row["C"]))
        return {mention: sorted(rows) for mention, rows in found.items()}

    def is_member(self, mention: int, group: int) -> bool:
        """Whether the entity of the one is a member of the entity of the other."""
        one, other = map(self.resolution.referents.get, (mention, group))
        return bool(one and other and one.entity.id in other.entity.members)

    @cached_property
    def ties(self) -> Mapping[int, list[int]]:
        """For each mention, those that `must_link` joins it to."""
        return _both_ways(self.pairs("tied"))

    @cached_property
    def kept_apart(self) -> Mapping[int, list[int]]:
        """For each mention, those that `cannot_link` keeps it from."""
        return _both_ways(self.pairs("kept_apart"))

    @cached_property
    def overruled(self) -> Mapping[int, list[tuple[str, int]]]:
        """For each mention, the shipped rules that yielded on it and another, with that other."""
        found = defaultdict(list)
        for row in sorted(
            self.ask("overruled(Name, X, Y)"), key=lambda row: (row["Name"], row["X"], row["Y"])
        ):
            found[row["X"]].append((row["Name"].name, row["Y"]))
            found[row["Y"]].append((row["Name"].name, row["X"]))
        return found

    @cached_property
    def traits(self) -> Mapping[int, list[tuple[Value, Value]]]:
        found = defaultdict(list)
        for row in sorted(self.ask("bears(M, Kind, Value)"), key=str):
            found[row["M"]].append((row["Kind"], row["Value"]))
        return found

    def path(self, start: int, goal: int, only_ties: bool = False) -> list[int]:
        """A shortest path over constraints and the links that stood."""
        neighbours = {mention: list(self.ties.get(mention, ())) for mention in self.members[start]}
        for mention in () if only_ties else neighbours.keys() & self.antecedent.keys():
            neighbours[mention].append(self.antecedent[mention])
            neighbours[self.antecedent[mention]].append(mention)
        towards_goal, waiting = {goal: goal}, deque([goal])
        while start not in towards_goal:
            here = waiting.popleft()
            new = sorted({other for other in neighbours[here] if other not in towards_goal})
            towards_goal |= dict.fromkeys(new, here)
            waiting += new
        path = [start]
        while path[-1] != goal:
            path.append(towards_goal[path[-1]])
        return path


_program_of = lru_cache(maxsize=2)(Program)


@lru_cache(maxsize=2)
def _phrasebook_of(resolver: ResolverCore) -> Phrasebook:
    return Phrasebook(resolver.ruleset)


def _variables_at(places: set[tuple[Signature, int]], found: Iterable[Atom]) -> set[str]:
    terms = (t for atom in found for i, t in enumerate(atom.arguments) if (atom.signature, i) in places)
    return {term.name for term in terms if isinstance(term, Variable) and term.name != "_"}


@cache
def _atoms(question: str) -> tuple[Atom, ...]:
    return parse_atoms(question, __name__)


def _both_ways(pairs: list[tuple[int, int]]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for x, y in sorted({*pairs, *((y, x) for x, y in pairs)}):
        if x != y:
            found.setdefault(x, []).append(y)
    return found
