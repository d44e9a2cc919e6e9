"""Which of a rule's conditions hold for given mentions, and why, down to facts and corrections."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice

from coref_logic.engines.ordering import Unsupported, in_order, is_known
from coref_logic.logic import Constant, Value
from coref_logic.review.explain.inquiry import PRESUPPOSED, Inquiry
from coref_logic.review.explain.notes import Note
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.asp.printing import format_condition
from coref_logic.ruleset.gloss import Gloss, gloss_conditions, gloss_term, listed
from coref_logic.ruleset.heads import CORRECTIONS, DRAFT_ENTITY, SAME_ENTITY, written_name
from coref_logic.ruleset.syntax import (
    Aggregate,
    Atom,
    Comparison,
    Condition,
    Rule,
    Variable,
    atoms,
    outer_variables,
    substitute,
    variables,
)
from coref_logic.ruleset.tables import is_row

Bindings = Mapping[str, Value]
_DEEPEST = 30
_MOST_CASES = 4
_WITNESSES = {
    "same_entity": "{} is in that entity",
    "entity_last_mention": "its last mention is {}",
    "first_speech": "it speaks the words that hold {}",
}
"""The predicates of rules/features/entities.lp that end in the mention on which an entity condition rests."""


class Case:
    """A rule, applied to the values that an atom wants in its head. A variable in the atom is any value."""

    def __init__(self, inquiry: Inquiry, rule: Rule, wanted: Atom) -> None:
        self.inquiry, self.rule = inquiry, rule
        self.possible = True
        self._given: dict[str, Value] = {}
        self._equations: list[Condition] = []
        for term, value in zip(rule.head.arguments, wanted.arguments, strict=True):
            if not is_known(value, set()):
                continue
            if isinstance(value, int | str | Constant) and isinstance(term, Variable):
                self.possible &= self._given.setdefault(term.name, value) == value
            elif isinstance(value, int | str | Constant) and isinstance(term, int | str | Constant):
                self.possible &= term == value
            else:
                self._equations.append(Comparison(term, "=", value))

    @cached_property
    def solution(self) -> Bindings | None:
        """Values for the rule's variables, if it derives the atom."""
        return self._solve([*self.rule.body, *self._equations]) if self.possible else None

    @cached_property
    def verdicts(self) -> tuple[Bindings, dict[Condition, bool]]:
        """Takes each condition that can hold along with those before it, and gives values that meet them.

        A condition that needs a value from a failed one gets no verdict.
        """
        if (solution := self.solution) is not None:
            return solution, dict.fromkeys(self.rule.body, True)
        waiting = [gloss.conditions for gloss in _glosses(self.inquiry, self.rule, {})]
        kept: list[Condition] = []
        values: Bindings = self._given
        verdicts: dict[Condition, bool] = {}
        while group := next((group for group in waiting if self._is_safe([*kept, *group])), None):
            waiting.remove(group)
            solution = self._solve([*kept, *group])
            verdicts |= dict.fromkeys(group, solution is not None)
            if solution is not None:
                kept, values = [*kept, *group], solution
        return values, verdicts

    def _solve(self, conditions: Sequence[Condition]) -> Bindings | None:
        if not conditions:
            return self._given
        return min(self.inquiry.database.solutions(conditions, self._given), key=_order, default=None)

    def _is_safe(self, conditions: Sequence[Condition]) -> bool:
        try:
            in_order(conditions, self._given, outer_variables(self.rule.body))
        except Unsupported:
            return False
        return True


def deriving(inquiry: Inquiry, atom: Atom, rules: Sequence[Rule] | None = None) -> Case | None:
    """The first rule that derives the atom; if possible, one that does not lead back to its own head."""
    program = inquiry.program
    in_turn = sorted(rules or program.rules_for(atom), key=program.is_recursive)
    cases = (Case(inquiry, rule, atom) for rule in in_turn)
    return next((case for case in cases if case.solution is not None), None)


def conditions(case: Case) -> tuple[Note, ...]:
    """The rule's conditions in English, each with its verdict."""
    return tuple(_Unfolding(case.inquiry, case.inquiry.unfold).conditions(case))


def corrections_behind(inquiry: Inquiry, atom: Atom) -> tuple[Note, ...]:
    """The corrections and rows of tables from which a true atom follows."""
    if not inquiry.program.reads_corrections(atom.signature):
        return ()
    reasons = _Unfolding(inquiry, True, only_corrections=True).reasons(atom, True, 0)
    notes = (note for reason in reasons for note in reason.walk())
    return tuple(dict.fromkeys(note for note in notes if note.kind in ("correction", "row")))


class _Unfolding:
    """Unfolds each atom once, which also ends recursion."""

    def __init__(self, inquiry: Inquiry, deep: bool, only_corrections: bool = False) -> None:
        self._inquiry, self._deep, self._only_corrections = inquiry, deep, only_corrections
        self._seen: set[Atom] = set()

    def conditions(self, case: Case, depth: int = 0) -> Iterator[Note]:
        values, verdicts = case.verdicts
        return self.notes(case.rule, values, verdicts, depth)

    def reasons(self, atom: Atom, true: bool, depth: int) -> list[Note]:
        """The conditions of the rule that derives a true atom; for a false one, what stops each rule."""
        inquiry = self._inquiry
        wanted = not self._only_corrections or (true and inquiry.program.reads_corrections(atom.signature))
        if atom in self._seen or depth > _DEEPEST or not wanted:
            return []
        self._seen.add(atom)
        if not true:
            cases = (Case(inquiry, rule, atom) for rule in inquiry.program.rules_for(atom))
            return [note for case in cases if case.possible for note in self._first_failure(case, depth)]
        if (case := deriving(inquiry, atom)) is None:
            return []
        place = file_line(case.rule.place)
        if atom.signature in CORRECTIONS:
            return [Note("correction", f"the correction {format_condition(case.rule.head)}", place=place)]
        if is_row(case.rule):
            return [Note("row", case.rule.comment, place=place)]
        if not case.rule.body:
            return [Note("rule", "stated", place=place)]
        return [Note("rule", "by the rule", tuple(self.conditions(case, depth + 1)), place=place)]

    def _first_failure(self, case: Case, depth: int) -> Iterator[Note]:
        values, verdicts = case.verdicts
        failed = dict(islice(((c, holds) for c, holds in verdicts.items() if not holds), 1))
        for note in self.notes(case.rule, values, failed, depth + 1):
            yield replace(note, place=file_line(case.rule.place))

    def notes(
        self, rule: Rule, values: Bindings, verdicts: Mapping[Condition, bool], depth: int
    ) -> Iterator[Note]:
        inquiry = self._inquiry
        for gloss in _glosses(inquiry, rule, values):
            first = gloss.conditions[0]
            holds = verdicts.get(first)
            atom = substitute(first, values) if isinstance(first, Atom) else None
            if holds is None or (holds and _goes_without_saying(first)):
                continue
            text, kind = gloss.text, "condition"
            details: list[Note] = []
            if atom and isinstance(first, Atom):
                plain, true = replace(atom, negated=False), holds != atom.negated
                if not holds and atom.negated:  # A cross beside a negation would be a double negative.
                    (affirmed,) = _glosses(
                        inquiry, replace(rule, body=(replace(first, negated=False),)), values
                    )
                    text = f"{affirmed.text}, which the rule excludes"
                elif not holds:
                    text += _actually(inquiry, atom)
                if atom.signature in inquiry.ruleset.passes.conditions and not self._only_corrections:
                    because, shown = _in_draft(inquiry, plain, true)
                    text, details = text + because, shown * (not self._deep)
                if not self._deep:
                    details += corrections_behind(inquiry, plain) if true else ()
                elif atom.signature not in inquiry.program.rules and atom.signature not in CORRECTIONS:
                    kind = "fact"
                elif atom.signature not in PRESUPPOSED and (holds or len(gloss.conditions) == 1):
                    details += self.reasons(plain, true, depth)
            elif isinstance(first, Aggregate) and self._deep:
                details += self._counted(first, values, depth)
            models = inquiry.program.models.behind(gloss.conditions)
            yield Note(kind, text, tuple(details), holds=holds, models=models)

    def _counted(self, aggregate: Aggregate, values: Bindings, depth: int) -> Iterator[Note]:
        for element in aggregate.elements:
            if element.conditions:
                rule = Rule(Atom("element", element.terms), element.conditions)
                found = sorted(self._inquiry.database.solutions(element.conditions, values), key=_order)
                for solution in found[:_MOST_CASES]:
                    yield from self.notes(rule, solution, dict.fromkeys(rule.body, True), depth + 1)
                if len(found) > _MOST_CASES:
                    yield Note("remark", f"and {len(found) - _MOST_CASES:,} more")


def _in_draft(inquiry: Inquiry, atom: Atom, true: bool) -> tuple[str, list[Note]]:
    """For an entity condition, the mention that makes it true or, without one, what the entity holds."""
    if atom.signature in (SAME_ENTITY, DRAFT_ENTITY):
        return "", []
    if true and (found := _witness(inquiry, atom, 0)):
        return found
    subject = atom.arguments[0] if atom.arguments and inquiry.program.holds_mention(atom, 0) else None
    if not isinstance(subject, int):
        return "", []
    members = sorted(row["X"] for row in inquiry.ask("draft_entity(M, E), draft_entity(X, E)", M=subject))
    more = [f"{len(members) - _MOST_CASES:,} more"] * (len(members) > _MOST_CASES)
    text = f"its draft entity holds {listed([*map(inquiry.label, members[:_MOST_CASES]), *more])}"
    return "", [Note("draft", text, mentions=inquiry.spans(*members[:_MOST_CASES]))] * bool(members)


def _witness(inquiry: Inquiry, atom: Atom, depth: int) -> tuple[str, list[Note]] | None:
    if depth > _DEEPEST or (case := deriving(inquiry, atom)) is None:
        return None
    values, entity_conditions = case.verdicts[0], inquiry.ruleset.passes.conditions
    asked = [
        c
        for c in case.rule.body
        if isinstance(c, Atom) and c.arguments and not c.negated and c.signature in entity_conditions
    ]
    for condition in asked:
        wording, mention = (
            _WITNESSES.get(written_name(condition.name)),
            substitute(condition, values).arguments[-1],
        )
        if wording and isinstance(mention, int):
            own = [c for c in case.rule.body if c not in asked and condition.signature == SAME_ENTITY]
            notes = _Unfolding(inquiry, False).notes(case.rule, values, dict.fromkeys(own, True), 0)
            return f", because {wording.format(inquiry.label(mention))}", list(notes)
    return next(filter(None, (_witness(inquiry, substitute(c, values), depth + 1) for c in asked)), None)


def _goes_without_saying(condition: Condition) -> bool:
    """Of a condition that is met: that a pair is a candidate, or that "female is not neuter"."""
    match condition:
        case Comparison(Variable(), "!=", Constant() | str()):
            return True
    return isinstance(condition, Atom) and condition.signature in PRESUPPOSED and not condition.negated


def _order(solution: Bindings) -> list[tuple[int, str]]:
    return [(value, "") if isinstance(value, int) else (0, str(value)) for value in solution.values()]


def _glosses(inquiry: Inquiry, rule: Rule, values: Bindings) -> list[Gloss]:
    """A mention and a word go by how they read, since their numbers say nothing to a reader."""
    program, analysis, found = inquiry.program, inquiry.analysis, [rule.head, *atoms(rule.body)]
    mentions, words = program.mention_variables(found), program.word_variables(found)
    names = {name: gloss_term(value) for name, value in values.items()}
    for name, value in values.items():
        if isinstance(value, int) and name in mentions and 0 < value <= len(analysis.phrases):
            names[name] = inquiry.label(value)
        elif isinstance(value, int) and name in words and 0 <= value < len(analysis.parse):
            names[name] = f'"{analysis.parse.word[value]}"'
    return gloss_conditions(rule.body, inquiry.ruleset.vocabulary, names, also_used=variables(rule.head))


def _actually(inquiry: Inquiry, atom: Atom) -> str:
    """The value that the same mentions have instead, such as their real distance."""
    others = [i for i in range(len(atom.arguments)) if not inquiry.program.holds_mention(atom, i)]
    if (
        others != [len(atom.arguments) - 1]
        or others == [0]
        or not all(isinstance(t, int) for t in atom.arguments[:-1])
    ):
        return ""
    general = Atom(atom.name, (*atom.arguments[:-1], Variable("V")))
    found = [] if inquiry.program.word_variables([general]) else inquiry.database.solutions([general])
    values = [gloss_term(solution["V"]) for solution in sorted(found, key=_order)]
    return f" (in fact {', '.join(values)})" if 0 < len(values) <= _MOST_CASES else ""
