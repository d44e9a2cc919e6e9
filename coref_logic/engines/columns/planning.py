"""Turn a rule into steps over columns."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import count

from coref_logic.engines.columns.frame import Frame
from coref_logic.engines.columns.relation import Part, Relation
from coref_logic.engines.columns.steps import (
    Assign,
    Context,
    Count,
    Gathering,
    Match,
    Source,
    Step,
    Test,
    Total,
    project,
    run,
)
from coref_logic.engines.locality import Locality
from coref_logic.engines.ordering import Unsupported, in_order, is_known, plain_variables, starting_atom
from coref_logic.engines.program import Program
from coref_logic.logic import Constant, Signature
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Interval,
    Place,
    Rule,
    Term,
    Variable,
    outer_variables,
    variables,
    walk,
)

_shared_source = lru_cache(maxsize=10_000)(Source)
"""Equal atoms get the same object, by which a scope remembers their rows."""


@dataclass(frozen=True, slots=True)
class Plan:
    required: tuple[Source, ...]
    """The positive atoms: if one is empty, so is the result."""
    start: Match | None
    keys: frozenset[str]
    steps: tuple[Step, ...]
    head: tuple[Term, ...]
    covers: frozenset[str]
    """The variables that stand as whole arguments of the head."""

    def derive(self, context: Context) -> Part | None:
        for source in self.required:
            if not context.read(source).size:
                return None
        frame = self.solve(context.read(self.start.source) if self.start else None, context)
        return project(frame, self.head, context.codes, unique=frame.keys <= self.covers)

    def solve(self, first: Relation | None, context: Context) -> Frame:
        """The solutions that begin with these rows of the starting atom."""
        if first is None or self.start is None:
            return run(self.steps, Frame({}, 1, self.keys, {}), context)
        columns = {name: first.columns[position] for position, name in self.start.outputs}
        return run(self.steps, Frame(columns, first.size, self.keys, context.memo_for(first)), context)


Planned = tuple[Rule, Plan | None]
"""A rule, with no plan if it is one for clingo."""


class Plans:
    """What an engine keeps from one document to the next. Each rule is planned when it is first run."""

    def __init__(self, rules: Sequence[Rule], block_size: int) -> None:
        self.program = Program(rules)
        self.block_size = block_size
        self._plans: dict[tuple[Signature, bool], list[Planned]] = {}
        self.query = lru_cache(maxsize=20_000)(self._query)

    @cached_property
    def locality(self) -> Locality:
        return Locality(self.program)

    def of(self, signature: Signature, *, in_block: bool) -> list[Planned]:
        if (signature, in_block) not in self._plans:
            rules = self.program.rules.get(signature, ())
            self._plans[signature, in_block] = [(rule, self._plan(rule, in_block)) for rule in rules]
        return self._plans[signature, in_block]

    def _query(self, rule: Rule, in_block: bool) -> Plan:
        """A plan that starts from the first atom, whose last argument lies in the block."""
        start = rule.body[0]
        assert isinstance(start, Atom)
        if in_block:
            return plan_rule(rule, self.locality.positions, start.arguments[-1], start)
        return plan_rule(rule, {}, None, start)

    def _plan(self, rule: Rule, in_block: bool) -> Plan | None:
        try:
            if in_block:
                return plan_rule(rule, self.locality.positions, self.locality.anchor(rule))
            return _whole_plan(rule, rule.place)
        except Unsupported:
            return None


@lru_cache(8192)
def _whole_plan(rule: Rule, _: Place | None) -> Plan:
    """Every ruleset, and both passes of one, share the rules of rules/."""
    return plan_rule(rule, {}, None)


def plan_rule(
    rule: Rule, local: Mapping[Signature, int], anchor: Term | None, start: Atom | None = None
) -> Plan:
    """`anchor` is the term that lies in the block at hand, and `local` says where predicates have theirs."""
    start = start or starting_atom(rule.body, anchor.name if isinstance(anchor, Variable) else None)
    outer = outer_variables(rule.body) | variables(rule.head)
    uses = Counter(part.name for part in walk(rule.head, *rule.body) if isinstance(part, Variable))
    planner = _Planner(local, anchor, outer, uses)
    first: Match | None = None
    steps: list[Step] = []
    if start:
        first, steps = planner.match(start, set(), starting=True)
    rest = [condition for condition in rule.body if condition is not start]
    steps += planner.steps(rest, plain_variables(start) if start else set())
    joins = [(n, step) for n, step in enumerate(steps) if isinstance(step, Match) and step.outputs]
    if joins:
        first = first and _without_repeats(first)
        for number, join in joins[:-1]:
            steps[number] = _without_repeats(join)
    matches = [step for step in (first, *steps) if isinstance(step, Match)]
    required = tuple(match.source for match in matches if not match.negated)
    keys = first.keys_added if first else frozenset()
    return Plan(required, first, keys, tuple(steps), rule.head.arguments, _whole(rule.head.arguments))


def _without_repeats(match: Match) -> Match:
    """After `staged(_, E)`, a join on `E` would otherwise be repeated for each value of the `_`."""
    if ANONYMOUS.name not in match.keys_added:
        return match
    used, source = (*match.positions, *(position for position, _ in match.outputs)), match.source
    return replace(match, source=_shared_source(source.signature, source.constants, source.anchored_at, used))


def _whole(terms: Iterable[Term]) -> frozenset[str]:
    return frozenset(term.name for term in terms if isinstance(term, Variable))


class _Planner:
    def __init__(
        self, local: Mapping[Signature, int], anchor: Term | None, outer: set[str], uses: Counter[str]
    ):
        self._local, self._anchor, self._outer, self._uses = local, anchor, outer, uses
        self._spare = (Variable(f"#{number}") for number in count())

    def steps(self, conditions: Sequence[Condition], bound: set[str]) -> list[Step]:
        known = set(bound)
        steps: list[Step] = []
        for condition in in_order(conditions, known, self._outer):
            if isinstance(condition, Atom):
                match, checks = self.match(condition, known)
                steps += [match, *checks]
                known |= plain_variables(condition)
            else:
                if isinstance(condition, Aggregate):
                    total = next(self._spare)
                    steps.append(self._total(total.name, condition, known))
                    known.add(total.name)
                    condition = Comparison(condition.left, condition.relation, total)
                steps += self._comparison(condition, known)
                known |= variables(condition)
        return steps

    def match(self, atom: Atom, known: set[str], *, starting: bool = False) -> tuple[Match, list[Step]]:
        """The atom's step, and the tests of arguments that have a value only after it."""
        constants, keys, outputs, complete = [], {}, {}, True
        checks: list[Step] = []
        for position, term in enumerate(atom.arguments):
            if isinstance(term, int | str | Constant):
                constants.append((position, term))
            elif is_known(term, known) and not starting:
                keys[position] = term
            elif isinstance(term, Variable) and term.name not in outputs:
                if term == ANONYMOUS or self._uses[term.name] == 1:
                    complete = False
                else:
                    outputs[term.name] = position
            else:
                spare = next(self._spare)
                outputs[spare.name] = position
                checks.append(Test(spare, "=", term))
        anchored_at = self._local.get(atom.signature)
        if anchored_at is not None and atom.arguments[anchored_at] != self._anchor:
            anchored_at = None
        if anchored_at is None and starting and self._anchor in atom.arguments:
            anchored_at = atom.arguments.index(self._anchor)
        source = _shared_source(atom.signature, tuple(constants), anchored_at)
        named = tuple((position, name) for name, position in outputs.items())
        # No head holds `_`, so with that among its keys a frame counts as having repeats.
        keys_added = frozenset(outputs if complete else [ANONYMOUS.name])
        return Match(source, tuple(keys), tuple(keys.values()), named, atom.negated, keys_added), checks

    def _comparison(self, comparison: Comparison, known: set[str]) -> list[Step]:
        left, right = comparison.left, comparison.right
        if isinstance(right, Interval):
            if isinstance(left, Variable) and left.name not in known:
                return [Count(self._named(left), right.low, right.high)]
            low, high = Arithmetic("+", (right.low, 0)), Arithmetic("+", (right.high, 0))
            return [Test(low, "<=", left), Test(left, "<=", high)]
        for target, value in (left, right), (right, left):
            if isinstance(target, Variable) and target.name not in known:
                return [Assign(self._named(target), value)]
        return [Test(left, comparison.relation, right)]

    def _named(self, variable: Variable) -> str:
        return (next(self._spare) if variable == ANONYMOUS else variable).name

    def _total(self, name: str, aggregate: Aggregate, known: set[str]) -> Total:
        outer = variables(*aggregate.elements) & known
        elements = tuple(
            Gathering(tuple(self.steps(element.conditions, outer)), element.terms, _whole(element.terms))
            for element in aggregate.elements
        )
        return Total(name, aggregate.function, tuple(sorted(outer)), elements)
