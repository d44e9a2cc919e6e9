"""The column engine, and the questions that it answers about one document."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from coref_logic.engines.columns.arrays import SUPREMUM, Ints, Mask
from coref_logic.engines.columns.frame import Frame
from coref_logic.engines.columns.planning import Plans, plan_rule
from coref_logic.engines.columns.relation import Relation, union
from coref_logic.engines.columns.scopes import Block, Whole, return_memory
from coref_logic.engines.columns.steps import Overlay
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.program import Refused, by_labels, refusal
from coref_logic.logic import Facts, Row, Signature, Value
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import (
    Atom,
    Condition,
    Rule,
    Term,
    Variable,
    atoms,
    outer_variables,
    substitute,
)

MISSING = SUPREMUM
"""What `Database.values` gives for a row that has no value."""


BLOCK_SIZE = 2000
_MANY_ROWS = 20_000


class ColumnEngine:
    """`block_size` is the number of anaphors in each block of a long document. No result depends on it."""

    def __init__(self, rules: Sequence[Rule], *, block_size: int = BLOCK_SIZE) -> None:
        self._plans = Plans(rules, block_size)

    def open(self, facts: Facts) -> "Database":
        """A predicate in `facts` is taken as given. If all its values are numbers, it may be a 2-D array."""
        return Database(self._plans, facts)

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        answer = Database(self._plans, facts, wanted).derive(wanted)
        if sum(map(len, answer.values())) > _MANY_ROWS:
            return_memory()
        return answer


class RevisingEngine(ColumnEngine):
    """For a long document whose facts change a little at a time. It redoes only the pairs they reach."""

    _last: "Database | None" = None

    def open(self, facts: Facts) -> "Database":
        self._last = Database(self._plans, facts, earlier=self._last)
        self._last.keep_candidates()
        return self._last

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        return self.open(facts).derive(wanted)


class Database:
    """The answer for one document. Each part is worked out when it is first asked for."""

    def __init__(
        self, plans: Plans, facts: Facts, only: Collection[Signature] = (), earlier: "Database | None" = None
    ) -> None:
        self._plans = plans
        self._whole: Whole = Whole(plans, facts, only, earlier._whole.so_far() if earlier else None)
        self._block: Block | None = None

    def derive(self, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        """The rows of several predicates, with no more passes over a long document than they need."""
        relations = zip(wanted, self._whole.answer(wanted), strict=True)
        self._whole.earlier = None  # or it would hold two answers for as long as it is kept
        return {signature: relation.rows(self._whole.codes) for signature, relation in relations}

    def keep_candidates(self) -> None:
        """They tell which anaphors a change to an antecedent reaches."""
        self._whole.answer([CANDIDATE])

    def rows(self, signature: Signature) -> list[Row]:
        return self.derive([signature])[signature]

    def solutions(
        self, conditions: Sequence[Condition], bindings: Mapping[str, Value] | None = None
    ) -> list[dict[str, Value]]:
        """Each way to meet the conditions, as values for their variables and for those of `bindings`."""
        bindings = bindings or {}
        names = sorted(outer_variables(conditions) | set(bindings))
        body = by_labels([substitute(condition, bindings) for condition in conditions], names)
        free = [name for name in names if name not in bindings]
        rule = Rule(Atom("solution__", tuple(map(Variable, free))), tuple(body))
        rows = self._answer(rule).rows(self._whole.codes)
        return [{**bindings, **dict(zip(free, row, strict=True))} for row in rows]

    def _answer(self, rule: Rule) -> Relation:
        """Where the question names an anaphor, only its block is worked out."""
        positions = self._plans.locality.positions if len(self._whole.cuts) > 2 else {}
        anchors = (a.arguments[positions[a.signature]] for a in atoms(rule.body) if a.signature in positions)
        anchor = next((term for term in anchors if isinstance(term, int)), None)
        try:
            scope = self._whole if anchor is None else self._block_of(anchor)
            part = plan_rule(rule, positions, anchor).derive(scope)
        except Refused as cause:
            raise refusal(rule, cause) from None
        except Unsupported:
            part = self._whole.derive(rule, None)
        return union([part] if part else [])

    def _block_of(self, anchor: int) -> Block:
        if self._block is None or not self._block.low <= anchor < self._block.high:
            self._block = next(block for block in self._whole.blocks() if anchor < block.high)
        return self._block

    def table(self, over: Atom, conditions: Sequence[Sequence[Condition]]) -> tuple[Ints, Mask]:
        """The rows of `over`, sorted by the last argument first, and which conjunctions hold for each.

        The arguments of `over` are distinct variables; a conjunction may use more.
        """
        keys = [np.empty((0, len(over.arguments)), np.int64)]
        truths = [np.empty((len(conditions), 0), bool)]
        for scope, rows in self._pieces(over):
            keys.append(np.stack([column.values for column in rows.columns], axis=1))
            truths.append(np.empty((len(conditions), rows.size), bool))
            for line, conjunction in zip(truths[-1], conditions, strict=True):
                line[:] = self._solve(over, tuple(conjunction), (), scope, rows).survivors(rows.size)
        return np.concatenate(keys), np.concatenate(truths, axis=1).T

    def values(self, over: Atom, atom: Atom, variable: str | Variable) -> Ints:
        """For each row of `table(over, ...)`, the variable's least value in `atom`, or `MISSING`.

        A value that is not a number comes as a code for `decode`.
        """
        wanted = Variable(variable) if isinstance(variable, str) else variable
        found = [np.empty(0, np.int64)]
        for scope, rows in self._pieces(over):
            found.append(np.full(rows.size, MISSING))
            frame = self._solve(over, (atom,), (wanted,), scope, rows)
            frame.compact()
            if frame.size:
                origins = np.arange(rows.size) if frame.origins is None else frame.origins
                np.minimum.at(found[-1], origins, frame.columns[wanted.name].values)
        return np.concatenate(found)

    def decode(self, codes: Ints) -> list[Value]:
        return self._whole.codes.decode(codes)

    def _pieces(self, over: Atom) -> Iterator[tuple[Whole | Block, Relation]]:
        signature = over.signature
        by_last = (
            self._whole.is_local(signature) and self._plans.locality.positions[signature] == signature[1] - 1
        )
        scopes: Iterator[Whole | Block] = self._whole.blocks() if by_last else iter([self._whole])
        for scope in scopes:
            if (relation := scope.relation(signature)).size:
                yield scope, relation.in_order()

    def _solve(
        self,
        over: Atom,
        body: tuple[Condition, ...],
        more: tuple[Term, ...],
        scope: Whole | Block,
        rows: Relation,
    ) -> Frame:
        rule = Rule(Atom("solution__", (*over.arguments, *more)), (over, *by_labels(body)))
        try:
            return self._plans.query(rule, isinstance(scope, Block)).solve(rows, scope)
        except Refused as cause:
            raise refusal(rule, cause) from None
        except Unsupported:
            part = self._whole.derive(rule, None)
        # Join the rows with what clingo found, so that the frame still knows where each came from.
        found = Overlay({rule.head.signature: union([part] if part else [])}, self._whole)
        return plan_rule(Rule(rule.head, (over, rule.head)), {}, None, over).solve(rows, found)
