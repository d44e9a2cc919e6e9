"""What an engine keeps from one document to the next."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from coref_logic.engines.columns.locality import Locality
from coref_logic.engines.columns.planning import Plan, Planned, plan_rule
from coref_logic.engines.ordering import Unsupported
from coref_logic.engines.program import Program
from coref_logic.logic import Signature
from coref_logic.ruleset.syntax import Atom, Rule


class Plans:
    """Each rule is planned when it is first run."""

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
            return plan_rule(rule, {}, None)
        except Unsupported:
            return None
