"""One resolved document, open to questions. Every answer comes from the rules' own predicates."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache, partial
from typing import Any

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Span
from coref_logic.extraction.parser.parse import Parse
from coref_logic.logic import Facts, Signature, Value
from coref_logic.resolution.answer import Resolution
from coref_logic.resolution.entities import ANSWER, CONTRADICTION, ENTITY
from coref_logic.review.explain.contrasts import Contrasts
from coref_logic.review.explain.notes import Pointer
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
        self.models, self.contrasts = Models(ruleset), Contrasts(ruleset)
        self.rules: dict[Signature, list[Rule]] = {}
        for rule in ruleset.rules:
            self.rules.setdefault(rule.head.signature, []).append(rule)
        roles = {**{s: entry.parameters for s, entry in ruleset.vocabulary.items()}, **HEADS}
        self._places = {
            (s, i) for s, names in roles.items() for i, name in enumerate(names) if name in MENTIONS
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
        return {
            term.name
            for atom in found
            for position, term in enumerate(atom.arguments)
            if isinstance(term, Variable) and term.name != "_" and self.holds_mention(atom, position)
        }

    def _infer_places(self, rules: list[Rule]) -> None:
        """A helper without a comment holds a mention wherever its body puts one."""
        known = 0
        while known < (known := len(self._places)):
            for rule in rules:
                mentions = set(map(Variable, self.mention_variables(atoms(rule.body))))
                head = rule.head
                self._places |= {(head.signature, i) for i, t in enumerate(head.arguments) if t in mentions}


class Inquiry:
    """`unfold` has conditions explained down to facts; `every_vote` has no votes summed."""

    def __init__(
        self,
        resolver: ResolverCore,
        document: Document,
        parse: Parse,
        *,
        unfold: bool = False,
        every_vote: bool = False,
    ) -> None:
        self.ruleset, self.program, self.document = resolver.ruleset, _program(resolver), document
        self.unfold, self.every_vote, self.in_full = unfold, every_vote, unfold or every_vote
        self._resolver, self.analysis = resolver, resolver.analyse(document, parse)
        self.database = self.program.contrasts.engine.open(resolver.facts(self.analysis))
        self.pointer = Pointer(document.text, self.analysis)
        self.label, self.contrasts = self.pointer.label, self.program.contrasts
        self.field = lru_cache(maxsize=4)(partial(self.contrasts.field, self.database))

    def ask(self, question: str, **given: Value) -> list[dict[str, Any]]:
        """Each way to make a list of atoms true, with the given values for some of their variables."""
        return self.database.solutions(_atoms(question), given)

    def spans(self, *numbers: int) -> tuple[Span, ...]:
        return tuple(map(self.analysis.span, numbers))

    def pairs(self, name: str) -> list[tuple[int, int]]:
        """The rows of a predicate of two mentions, in order."""
        return sorted((row["X"], row["Y"]) for row in self.ask(f"{name}(X, Y)"))

    @cached_property
    def answer(self) -> Facts:
        return self.database.derive(ANSWER)

    @cached_property
    def entity(self) -> Mapping[int, int]:
        """Each mention's entity, which goes by its first mention. A span that was dropped has none."""
        return dict(self.pairs(ENTITY[0]))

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
        return {mention: antecedent for antecedent, mention in self.pairs("antecedent")}

    @cached_property
    def splits(self) -> Mapping[int, list[tuple[int, str, int]]]:
        """For each plural that split links took, its proposed members with their rules and figures."""
        found = defaultdict(list)
        for row in self.ask("is_split(M), proposed_member(Name, C, A, M)"):
            found[row["M"]].append((row["A"], row["Name"].name, row["C"]))
        return {mention: sorted(rows) for mention, rows in found.items()}

    def is_member(self, mention: int, group: int) -> bool:
        """Whether the entity of the one is a member of the entity of the other."""
        question = "split_antecedent(_, _, A, M), entity(A, E), entity(M, G)"
        return bool(self.ask(question, E=self.entity[mention], G=self.entity[group]))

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

    def confidence(self, mention: int) -> float | None:
        link = self.resolution.links.get(mention)
        return link.confidence if link else None

    @cached_property
    def resolution(self) -> Resolution:
        """Even of constraints that contradict each other, so that they can be explained."""
        answer = {**self.answer, CONTRADICTION: []}
        return self._resolver.resolution(self.document, self.analysis, answer=answer)


_program = lru_cache(maxsize=2)(Program)


@cache
def _atoms(question: str) -> tuple[Atom, ...]:
    return parse_atoms(question, __name__)


def _both_ways(pairs: list[tuple[int, int]]) -> dict[int, list[int]]:
    found: dict[int, list[int]] = {}
    for x, y in sorted({*pairs, *((y, x) for x, y in pairs)}):
        if x != y:
            found.setdefault(x, []).append(y)
    return found
