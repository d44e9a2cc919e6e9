"""The engine that runs the rules on SWI-Prolog: the clauses that an export has, in a `swipl` of our own."""

import re
import shutil
import sys
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum, auto
from functools import cache, lru_cache
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from weakref import WeakKeyDictionary

from coref_logic.engines.child import Child
from coref_logic.engines.grounding.client import read_rows
from coref_logic.engines.program import ENDLESS, OVERFLOW, TOO_LARGE, TOO_MUCH_MEMORY, Program, refusal
from coref_logic.errors import CorefError
from coref_logic.logic import Facts, Row, Signature, listed
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.prolog.clause_writer import SUPPORT, ClauseWriter, format_call, format_value
from coref_logic.ruleset.prolog.goals import Scope
from coref_logic.ruleset.prolog.spelling import format_indicator, quoted_atom
from coref_logic.ruleset.syntax import (
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Interval,
    Rule,
    Term,
    Variable,
    atoms,
    positive_atoms,
    variables,
)

# Each limit has a fixed part, and a part that grows with the document. Seconds are CPU time for one rule.
SECONDS, SECONDS_PER_ROW = 3.0, 10e-6
RECURSIVE_ROWS, RECURSIVE_ROWS_PER_FACT = 500_000, 50
STORED_ROWS, STORED_ROWS_PER_FACT = 3_000_000, 20

_MOST_MODULES = 16
_ROWS_AT_ONCE = 20_000
_PREFIX = "p_"
"""Keeps a rule's predicates apart from Prolog's own and the runtime's."""
_LATEST = "latest "
"""Marks the atom that a looping rule reads from the round before."""
_INSTALLERS = {
    "darwin": "`brew install swi-prolog`",
    "win32": "the installer at https://www.swi-prolog.org/download/stable",
    "linux": "`sudo apt install swi-prolog-nox` or `conda install -c conda-forge swi-prolog`",
}
_RUNTIME = Path(__file__).with_name("runtime.pl")
_SWIPL = Child(["swipl", "-q", "-f", "none", "-g", "serve", "-t", "halt", str(_RUNTIME), str(SUPPORT)])
_installed: WeakKeyDictionary[object, set[str]] = WeakKeyDictionary()
"""The modules that each `swipl` process holds."""


class PrologEngine:
    def __init__(self, rules: Sequence[Rule]) -> None:
        """Raises `CorefError` where SWI-Prolog is missing."""
        if not shutil.which("swipl"):
            raise CorefError(
                "the Prolog engine needs SWI-Prolog 9 or later, and `swipl` is not on PATH; install it with "
                f"{_INSTALLERS.get(sys.platform, _INSTALLERS['linux'])}, or use `--engine auto`"
            )
        self._program = Program(rules)

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        given = frozenset(facts.keys() & self._program.rules.keys())
        module = _module(self._program, frozenset(wanted), given)
        with _SWIPL.pipes() as (requests, replies):

            def ask(goal: str) -> list[str]:
                with suppress(BrokenPipeError):  # Then there is no reply either.
                    requests.write(f"{goal}.\n".encode())
                    requests.flush()
                lines = []
                while (line := replies.readline().decode()) != ".\n":
                    if not line or line.startswith("!"):
                        raise module.refusal(line[1:].strip())
                    lines.append(line[:-1])
                return lines[:-1]

            held = _installed.setdefault(_SWIPL.process, set())
            if module.name not in held:
                ask(f"install({module.name},{module.text})")
                held.add(module.name)
            for goal in module.goals(facts):
                ask(goal)
            answer = {s: read_rows(ask(f"answer({module.name},{_table(s)})"), "", s[1]) for s in wanted}
            ask(f"clear({module.name},[{module.tables}])")
            if len(held) == _MOST_MODULES:
                _SWIPL.stop()
        return answer


class _Module:
    """The clauses that one question needs, and the steps that store each predicate before its readers."""

    def __init__(self, whole: Program, wanted: Collection[Signature], given: Collection[Signature]) -> None:
        needed = whole.needed(wanted, given)
        program = Program([r for s in whole.rules if s in needed and s not in given for r in whole.rules[s]])
        self._writer = writer = _Writer()
        self._looping: dict[int, Rule] = {}
        """For each clause of a recursion, the rule to blame if that does not end."""
        features, clauses, steps = list[str](), list[str](), list[str]()

        def numbered(rules: Sequence[Rule]) -> list[int]:
            clauses.extend(f"{len(writer.rules)}-({writer.numbered(rule)})" for rule in rules)
            return list(range(len(writer.rules) - len(rules), len(writer.rules)))

        last_read: dict[Signature, int] = {}
        for component in program.components:
            rules = [rule for signature in component for rule in program.rules[signature]]
            if component[0] in program.cycles:
                starting = numbered([rule for rule in rules if not any(_rounds(rule, component))])
                looping = numbered([each for rule in rules for each in _rounds(rule, component)])
                self._looping |= {n: writer.rules[max(n, looping[0])] for n in (*starting, *looping)}
                steps.append(f"saturate({starting},{looping})")
            elif writer.classify(rules, is_wanted=component[0] in wanted):
                features.append(f"({writer.numbered(rules[0])})")
            else:
                steps.append(f"store({numbered(rules)})")
            read = {other for signature in component for other in program.graph[signature]}
            read.update(*(program.graph[feature] for feature in read & writer.features))
            last_read |= dict.fromkeys(read, len(steps))
        for signature, step in sorted(last_read.items(), key=lambda each: -each[1]):
            if signature not in wanted and signature not in writer.features:
                steps.insert(step, f"drop({_table(signature)})")
        self._stored, self._steps = sorted(needed - writer.features), ",".join(steps)
        self.tables = ",".join(map(_table, self._stored))
        self.text = f"[{self.tables}],[{','.join(features)}],[{','.join(clauses)}]"
        self.name = f"m{sha256(self.text.encode()).hexdigest()[:16]}"

    def goals(self, facts: Facts) -> Iterator[str]:
        """Those that state the facts and then run the rules."""
        count, spelt = 0, cache(format_value)
        for name, arity in facts.keys() & self._stored:
            rows = iter(listed(facts[name, arity]))
            template = quoted_atom(_PREFIX + name) + f"({','.join(['%s'] * arity)})" * bool(arity)
            while batch := list(islice(rows, _ROWS_AT_ONCE)):
                count += len(batch)
                terms = ",".join([template] * len(batch)) % tuple(map(spelt, chain(*batch)))
                yield f"add([{terms}],{self.name})"
        recursive = RECURSIVE_ROWS + RECURSIVE_ROWS_PER_FACT * count
        stored = f"{STORED_ROWS + STORED_ROWS_PER_FACT * count},{STORED_ROWS_PER_FACT}"
        limits = f"limits({SECONDS:f},{SECONDS_PER_ROW:f},{count},{recursive},{stored})"
        yield f"run({self.name},[{self._steps}],{limits})"

    def refusal(self, error: str) -> CorefError:
        if not (match := re.fullmatch(r"refused\((\w+),(\d+)\)", error)):
            return CorefError(
                f"Prolog stopped without an answer ({error or 'it ended'}); try `--engine auto`"
            )
        cause, number = match[1], int(match[2])
        if cause == "overran" and number in self._looping:
            return refusal(self._looping[number], ENDLESS)
        causes = {"overflow": OVERFLOW, "memory": TOO_MUCH_MEMORY, "overran": TOO_LARGE}
        return refusal(self._writer.rules[number], causes[cause])


_module = lru_cache(_MOST_MODULES)(_Module)


def _table(signature: Signature) -> str:
    return format_indicator((_PREFIX + signature[0], signature[1]))


def _rounds(rule: Rule, cycle: Collection[Signature]) -> Iterator[Rule]:
    """The rule once for each of its atoms that recurses."""
    for atom in rule.body:
        if isinstance(atom, Atom) and atom.signature in cycle:
            rest = (condition for condition in rule.body if condition is not atom)
            yield replace(rule, body=(replace(atom, name=_LATEST + atom.name), *rest))


class _Cost(IntEnum):
    """What a condition does, from the best to try next to the worst."""

    TEST = auto()
    ASSIGNMENT = auto()
    LOOKUP = auto()
    FEATURE = auto()
    AGGREGATE = auto()
    # Ways to find the other end of a pair.
    STORED_PAIRS = auto()
    FEATURE_PAIRS = auto()
    CANDIDATES = auto()
    INTERVAL = auto()
    JOIN = auto()
    # Ways to start.
    ALL_ANAPHORS = auto()
    ALL_STORED_PAIRS = auto()
    ALL_PAIRS = auto()
    ALL_ROWS = auto()


class _Writer(ClauseWriter):
    """Adds the checks of the limits, and orders goals for speed where an export keeps the author's order."""

    between = "range"

    def __init__(self) -> None:
        super().__init__(())
        self.rules: list[Rule] = []
        self._pairwise = {CANDIDATE}
        """The predicates whose first two arguments are always a candidate pair."""
        self.features: set[Signature] = set()
        """Those of them that are worked out when asked: each has a row for most of a novel's pairs."""
        self._pairs: set[tuple[Term, ...]] = set()
        self._is_feature = False

    def classify(self, rules: Sequence[Rule], *, is_wanted: bool) -> bool:
        """Whether the predicate of these rules is a feature: a few look-ups about a pair."""
        rule, signature = rules[0], rules[0].head.signature
        if signature == CANDIDATE or not all(r.head.arguments[:2] in self._pairs_in(r) for r in rules):
            return False
        self._pairwise.add(signature)
        ends = variables(*rule.head.arguments[:2])
        looks_up = all(
            variables(*a.arguments[:1]) & ends and a.signature not in self.features for a in atoms(rule.body)
        )
        lists = any(
            isinstance(c, Aggregate) or isinstance(getattr(c, "right", 0), Interval) for c in rule.body
        )
        if len(rules) == 1 and looks_up and not lists and not is_wanted:
            self.features.add(signature)
        return signature in self.features

    def _pairs_in(self, rule: Rule, *without: Signature) -> set[tuple[Term, ...]]:
        positive = positive_atoms(rule.body)
        pairs = (
            atom.arguments[:2]
            for atom in positive
            if atom.signature in self._pairwise and atom.signature not in without
        )
        return {pair for pair in pairs if len(variables(*(t for t in pair if isinstance(t, Variable)))) == 2}

    def numbered(self, rule: Rule) -> str:
        """The clause without its full stop. Its number is its place in `rules`."""
        self.rules.append(rule)
        self._pairs, self._is_feature = self._pairs_in(rule), rule.head.signature in self.features
        implied = [Atom(CANDIDATE[0], pair) for pair in self._pairs_in(rule, CANDIDATE)]
        return self.clause(replace(rule, body=tuple(c for c in rule.body if c not in implied)))[:-1]

    def atom(self, atom: Atom) -> str:
        goal = format_call(_PREFIX + atom.name.removeprefix(_LATEST), atom.arguments)
        return f"latest({goal})" if atom.name.startswith(_LATEST) else goal

    def in_range(self, calculation: Arithmetic) -> list[str]:
        # clingo divides to find a remainder too.
        value = self.number(
            replace(calculation, operator="/") if calculation.operator == "\\" else calculation
        )
        return [self._fits(value)]

    def total(self, aggregate: Aggregate, result: Variable, scope: Scope) -> list[str]:
        checks = [self._fits(format_value(result))] * (aggregate.function == "sum")
        return [*super().total(aggregate, result, scope), *checks]

    def _fits(self, value: str) -> str:
        return (
            f"(({value} + 2147483648) >> 32 =:= 0 -> true ; throw(refused(overflow, {len(self.rules) - 1})))"
        )

    def cost(self, condition: Condition, scope: Scope) -> float | None:
        if self._is_feature or not scope.can_run(condition):  # A feature's caller decides what is known.
            return super().cost(condition, scope)
        if isinstance(condition, Aggregate):
            return _Cost.AGGREGATE
        if isinstance(condition, Comparison):
            finds = _Cost.INTERVAL if isinstance(condition.right, Interval) else _Cost.ASSIGNMENT
            return _Cost.TEST if scope.knows(condition) else finds
        return 0 if condition.name.startswith(_LATEST) else self._atom_cost(condition, scope)

    def _atom_cost(self, atom: Atom, scope: Scope) -> _Cost:
        names, is_feature = variables(atom), atom.signature in self.features
        if names <= scope.bound and not is_feature:
            return _Cost.TEST
        if atom.signature in self._pairwise:
            ends = variables(*atom.arguments[:2])
            is_sparse = not is_feature and atom.signature != CANDIDATE
            if ends <= scope.bound:
                return _Cost.FEATURE
            if not ends & scope.bound:
                return _Cost.ALL_STORED_PAIRS if is_sparse else _Cost.ALL_PAIRS
            return (
                _Cost.STORED_PAIRS if is_sparse else _Cost.FEATURE_PAIRS if is_feature else _Cost.CANDIDATES
            )
        if not names & scope.bound:
            is_anaphor = any(names == variables(anaphor) for _, anaphor in self._pairs)
            return _Cost.ALL_ANAPHORS if is_anaphor else _Cost.ALL_ROWS
        # Most predicates describe their first argument. A word that leads to mentions is no such key.
        finds_end = any(variables(*pair) & names - scope.bound for pair in self._pairs)
        is_keyed = variables(atom.arguments[0]) and scope.knows(atom.arguments[0])
        return _Cost.LOOKUP if is_keyed and not finds_end else _Cost.JOIN
