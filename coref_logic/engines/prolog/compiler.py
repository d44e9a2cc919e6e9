"""Write the clauses that the engine runs: a version of each rule for each way in which it is called."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from coref_logic.engines.prolog.conversion import INFIMUM, SUPREMUM, encode, functor
from coref_logic.engines.prolog.tabling import Plan
from coref_logic.logic import Compound, Signature
from coref_logic.ruleset.heads import CANDIDATE, LINK, PAIR_VOTE
from coref_logic.ruleset.prolog.goals import Scope, Translator, conjunction, fresh_variable, inner_variables
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Condition,
    Function,
    Interval,
    Rule,
    Term,
    Variable,
    atoms,
    variables,
)


class Cost(IntEnum):
    """What a condition does, from the best to try next to the worst."""

    TEST = auto()
    ASSIGNMENT = auto()
    LOOKUP = auto()
    FEATURE = auto()
    AGGREGATE = auto()
    # Ways to find the other end of a pair.
    FEW_PAIRS = auto()
    SCORED_PAIRS = auto()
    STORED_PAIRS = auto()
    FEATURE_PAIRS = auto()
    CANDIDATES = auto()
    INTERVAL = auto()
    JOIN = auto()
    # Ways to start.
    ALL_FEW_PAIRS = auto()
    ALL_SCORED_PAIRS = auto()
    ALL_ANAPHORS = auto()
    ALL_ANTECEDENTS = auto()
    ALL_PAIRS = auto()
    ALL_ROWS = auto()


@dataclass(frozen=True)
class Compiled:
    clauses: list[str]
    tables: dict[Signature, str]
    """The dynamic predicate that holds the rows of each predicate that is given or stored."""
    steps: list[str]
    """Goals that fill the tables, in their order."""
    questions: dict[Signature, str]
    """For each wanted predicate, the one to ask."""
    origins: dict[str, list[Rule]]
    """The rule behind each clause of each predicate."""


def compile_plan(plan: Plan, wanted: Collection[Signature]) -> Compiled:
    compiler = _Compiler(plan)
    questions, steps = dict(compiler.tables), []
    for component in plan.program.components:
        signature = component[0]
        if signature in plan.program.cycles:
            steps.append(compiler.recursion(component))
        elif not plan.readers[signature]:
            questions[signature] = compiler.version(signature)
        elif not plan.on_demand(signature):
            steps.append(f"store({compiler.version(signature)},{compiler.tables[signature]},{signature[1]})")
    asked = {signature: questions[signature] for signature in wanted}
    return Compiled(compiler.clauses, compiler.tables, steps, asked, compiler.origins)


class _Compiler(Translator):
    between = "range"

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        stored = sorted(signature for signature in plan.needed if not plan.on_demand(signature))
        self.tables = {signature: f"t{number}" for number, signature in enumerate(stored)}
        self.clauses: list[str] = []
        self.origins: dict[str, list[Rule]] = {}
        self._versions: dict[tuple[Signature, tuple[int, ...], bool], str] = {}
        self._outlines: dict[int, tuple[list[tuple[Term, Term]], list[Term]]] = {}
        """For each rule being written, by identity: its pairs, and the terms that name links and votes."""

    def version(self, signature: Signature, bound: tuple[int, ...] = (), is_candidate: bool = False) -> str:
        """The predicate's rules, ordered for a caller that gives the arguments at these positions."""
        key = (signature, bound, is_candidate)
        if key not in self._versions:
            name = self._versions[key] = f"r{len(self._versions)}"
            for rule in self.plan.program.rules[signature]:
                scope = Scope.of(rule)
                scope.bound = variables(*(rule.head.arguments[position] for position in bound))
                if is_candidate and (pair := self.plan.pair_of(rule.head)):
                    scope.pairs.add(pair)
                self._add(name, self._applied(name, rule.head.arguments), scope)
        return self._versions[key]

    def recursion(self, component: Sequence[Signature]) -> str:
        """Semi-naive evaluation: a clause says what follows from one new row, or from `start`."""
        name = f"n{self.tables[component[0]]}"
        for rule in (rule for signature in component for rule in self.plan.program.rules[signature]):
            head = self._row(rule.head)
            looping = [c for c in rule.body if isinstance(c, Atom) and c.signature in component]
            if not looping:
                self._add(name, f"{name}(start,{head})", Scope.of(rule))
            for atom in looping:
                scope = Scope.of(rule)
                scope.rule = replace(rule, body=tuple(c for c in rule.body if c is not atom))
                scope.bound = variables(atom)
                self._add(name, f"{name}({self._row(atom)},{head})", scope)
                self.origins[name][-1] = rule
        return f"saturate({name})"

    def _add(self, name: str, head: str, scope: Scope) -> None:
        read = atoms(scope.rule.body)
        rule_names = [atom.arguments[0] for atom in read if atom.signature in (LINK, PAIR_VOTE)]
        self._outlines[id(scope.rule)] = (list(self.plan.pairs_of(scope.rule)), rule_names)
        goals = self.body(scope)
        self.clauses.append(f"({head} :- {conjunction(goals)})")
        self.origins.setdefault(name, []).append(scope.rule)

    def _applied(self, name: str, arguments: Sequence[Term]) -> str:
        return f"{name}({','.join(map(self.term, arguments))})" if arguments else name

    def _row(self, atom: Atom) -> str:
        return self._applied(self.tables[atom.signature], atom.arguments)

    def term(self, term: Term) -> str:
        if isinstance(term, Variable):
            return "_" if term == ANONYMOUS else f"V{term.name.encode().hex()}"
        if isinstance(term, Function):
            empty = encode(Compound(term.name, ()))
            return self._applied(functor(term.name), term.arguments) if term.arguments else empty
        assert not isinstance(term, Arithmetic | Interval)
        return encode(term)

    def in_range(self, calculation: Arithmetic) -> list[str]:
        # clingo divides to find a remainder too.
        value = self.number(
            replace(calculation, operator="/") if calculation.operator == "\\" else calculation
        )
        return [f"(({value} + 2147483648) >> 32 =:= 0 -> true ; refuse(overflow), fail)"]

    def call(self, atom: Atom, scope: Scope) -> list[str]:
        pair = self.plan.pair_of(atom)
        is_candidate = pair in scope.pairs
        if pair and not atom.negated:
            if is_candidate and atom.signature == CANDIDATE:
                return []
            scope.pairs.add(pair)
        bound = tuple(n for n, term in enumerate(atom.arguments) if _is_ground(term, scope))
        if self.plan.on_demand(atom.signature):
            goal = self._applied(self.version(atom.signature, bound, is_candidate), atom.arguments)
        elif len(bound) == len(atom.arguments) and not atom.negated:
            return [self._row(atom)]
        else:
            goal = self._row(atom)
        if atom.negated:
            return [f"\\+ {goal}"]
        return [f"({goal} -> true)" if scope.knows(atom) else goal]

    def total(self, aggregate: Aggregate, result: Variable, scope: Scope) -> list[str]:
        function, value = aggregate.function, self.term(result)
        row, rows = (self.term(fresh_variable(stem, scope.taken)) for stem in ("Row", "Rows"))
        pair = self._summed_pair(aggregate, scope)
        keys = [pair[0]] if pair else []
        branches = []
        for element in aggregate.elements:
            terms = [*keys, *element.terms] if function in ("sum", "count") else element.terms[:1]
            made = self.term(terms[0]) if terms and function in ("min", "max") else self._applied("t", terms)
            goals = self.element(element, function, scope)
            if len(aggregate.elements) == 1:
                row = made
            else:
                goals.append(f"{row} = {made}")
            branches.append(conjunction(goals))
        found = f"findall({row},({' ; '.join(branches) or 'fail'}),{rows})"
        if pair:
            key, known = self.term(pair[0]), self.term(fresh_variable("Keys", scope.taken))
            scope.pairs.add(pair)
            scope.bound |= variables(pair[0])
            listed = f"findall({key},{self._row(Atom(CANDIDATE[0], pair))},{known})"
            return [found, listed, f"sum_for_each({known},{rows},{key},{value})"]
        empty = {"min": f"{SUPREMUM},", "max": f"{INFIMUM},"}.get(function, "")
        return [found, f"{function}_of({rows},{empty}{value})"]

    def _summed_pair(self, aggregate: Aggregate, scope: Scope) -> tuple[Term, Term] | None:
        """The pair of a sum of votes that can be taken for all of a mention's candidates at once."""
        match aggregate:
            case Aggregate(Variable(), "=", "sum", (element,)) if len(element.conditions) == 1:
                atom = element.conditions[0]
            case _:
                return None
        if not isinstance(atom, Atom) or atom.negated or not (pair := self.plan.pair_of(atom)):
            return None
        lacking = (inner_variables(aggregate) & scope.outer) - scope.bound
        covers_all = Atom(CANDIDATE[0], pair) in scope.rule.body and aggregate.left != pair[0]
        return pair if covers_all and lacking == variables(pair[0]) and scope.knows(pair[1]) else None

    def cost(self, condition: Condition, scope: Scope) -> float | None:
        if isinstance(condition, Aggregate) and self._summed_pair(condition, scope):
            return Cost.SCORED_PAIRS
        if not scope.can_run(condition):
            return None
        if isinstance(condition, Aggregate):
            return Cost.AGGREGATE
        if isinstance(condition, Atom):
            return self._atom_cost(condition, scope)
        if scope.knows(condition):
            return Cost.TEST
        return Cost.INTERVAL if isinstance(condition.right, Interval) else Cost.ASSIGNMENT

    def _atom_cost(self, atom: Atom, scope: Scope) -> float:
        pair, kind = self.plan.pair_of(atom), self.plan.pairwise.get(atom.signature)
        if kind and kind.on_demand and (scope.knows(*pair) if pair else scope.knows(atom)):
            return Cost.FEATURE + kind.work / (kind.work + 1)
        if scope.knows(atom):
            return Cost.TEST
        if pair and kind:
            if scope.knows(*pair):
                return Cost.LOOKUP
            few, scored = kind.sparse and not kind.on_demand, kind.scoring
            if not scope.knows(pair[0]) and not scope.knows(pair[1]):
                return Cost.ALL_FEW_PAIRS if few else Cost.ALL_SCORED_PAIRS if scored else Cost.ALL_PAIRS
            if few or scored:
                return Cost.FEW_PAIRS if few else Cost.SCORED_PAIRS
            other = Cost.FEATURE_PAIRS if kind.on_demand else Cost.STORED_PAIRS
            return Cost.CANDIDATES if atom.signature == CANDIDATE else other
        (pairs, rule_names), subject = self._outlines[id(scope.rule)], atom.arguments[0]
        if not scope.knows(subject) and subject in rule_names:
            return Cost.LOOKUP  # The few rules that `weight` names, before all the votes of all rules.
        if any(
            a in atom.arguments and m in atom.arguments and scope.knows(m) != scope.knows(a) for a, m in pairs
        ):
            return Cost.STORED_PAIRS
        if variables(atom) & scope.bound:
            # Most predicates describe their first argument. A word that leads to mentions is no such key.
            ends = variables(*(end for pair in pairs for end in pair))
            finds_end = (variables(atom) - scope.bound) & ends and not variables(subject) & ends
            return Cost.LOOKUP if variables(subject) and scope.knows(subject) and not finds_end else Cost.JOIN
        width = len(variables(atom)) / (len(variables(atom)) + 1)
        for end, cost in ((1, Cost.ALL_ANAPHORS), (0, Cost.ALL_ANTECEDENTS)):
            if any(subject == pair[end] for pair in pairs):
                return cost + width
        return Cost.ALL_ROWS


def _is_ground(term: Term, scope: Scope) -> bool:
    if isinstance(term, Function):
        return all(_is_ground(part, scope) for part in term.arguments)
    return term != ANONYMOUS and scope.knows(term)
