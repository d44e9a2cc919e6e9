"""Writes what a learner found as named, glossed rules."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count

from coref_logic.learning.ranker.rule_ranker import Vote
from coref_logic.learning.ranker.scorecards import Card
from coref_logic.learning.tables.conditions import LearnedRule, Test
from coref_logic.learning.tables.features import A, Feature, M, N
from coref_logic.logic import Constant
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.checks.redundancy import consequences
from coref_logic.ruleset.gloss import gloss_rule
from coref_logic.ruleset.heads import LEARNED_RULE, LINK, written_name
from coref_logic.ruleset.loading import Ruleset, as_written
from coref_logic.ruleset.syntax import (
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Rule,
    Variable,
    atoms,
    variables,
)

WIDTH = 110
_LONGEST_NAME = 70
_CANDIDATE = Atom("candidate", (A, M))


class Compiler:
    """Keeps the names of one file's rules distinct, and notes the user's helpers that they read."""

    def __init__(self, ruleset: Ruleset, prefix: str = "") -> None:
        self._ruleset = ruleset
        self._prefix = f"{prefix}_" if prefix else ""
        self._names = set(ruleset.named)
        self._written: list[Rule] = []

    def link(self, rule: LearnedRule, features: Sequence[Feature], always: Sequence[Atom] = ()) -> str:
        body = self._conditions(rule.conditions, features)
        head = Atom("link", (self._name(body, "every_pair"), round(100 * rule.confidence), A, M))
        counts = f"Training: {rule.covered:,} pairs, {rule.right:,} right."
        return self._text(head, _with_candidate([*body, *always]), counts, unsaid=always)

    def vote(self, vote: Vote, features: Sequence[Feature]) -> str:
        body = self._conditions(vote.conditions, features)
        name = self._name(body, "any_link")
        counts = f"Training: {vote.covered:,} pairs, {vote.right:,} right."
        if "A" in variables(*body):
            return self._text(Atom("vote", (name, vote.weight, A, M)), _with_candidate(body), counts)
        return self._text(Atom("vote", (name, vote.weight, M)), _binding(body, "mention"), counts)

    def sure_link(self, rule: LearnedRule, features: Sequence[Feature]) -> tuple[str, str]:
        """Its name and its text."""
        body = self._conditions(rule.conditions, features)
        name = self._name(body, "every_pair", "sure_")
        counts = f"Training: right for {rule.right / rule.covered:.0%} of {rule.covered:,} mentions."
        return name.name, self._text(Atom("link", (name, round(100 * rule.confidence), A, M)), body, counts)

    def card_vote(self, vote: Vote, features: Sequence[Feature], card: Card, whole: Vote) -> tuple[str, str]:
        """Its name and its text. `whole` counts all the card's pairs. The gloss leaves the kind unsaid."""
        body = self._conditions(vote.conditions, features)
        if any(feature.graded and feature.name == vote.conditions[0].column for feature in features):
            return self._graded_vote(vote, next(atoms(body)), card)
        name = self._name(body, "any", f"{card.name}_")
        of_pair = "A" in variables(*body)
        head = Atom("vote", (name, vote.weight, A, M) if of_pair else (name, vote.weight, M))
        counts = f"Training: right in {_share(vote)} of {vote.covered:,} pairs, "
        counts += f"against {_share(whole)} of all on this card."
        body = [*card.kind.atoms, *(_with_candidate(body) if of_pair else body)]
        return name.name, self._text(head, body, counts, unsaid=card.kind.atoms)

    def _graded_vote(self, vote: Vote, steps: Atom, card: Card) -> tuple[str, str]:
        name = self._name([steps], "any", f"{card.name}_")
        about = (A, M) if A in steps.arguments else (M,)
        head = Atom("vote", (name, Arithmetic("*", (vote.weight, N)), *about))
        body = [*card.kind.atoms, *(_with_candidate([steps]) if A in about else [steps])]
        counts = f"Training: {vote.covered:,} pairs, {vote.right:,} right."
        return name.name, self._text(head, body, counts, unsaid=card.kind.atoms)

    def threshold(self, name: str, vote: Vote, card: Card | None = None) -> str:
        """The vote with no condition but the card's kind, under a name that is already taken for it."""
        body = card.kind.atoms if card else (Atom("mention", (M,)),)
        counts = f"Training: {vote.covered:,} pairs, {vote.right:,} right. Tuned for CoNLL F1."
        return self._text(Atom("vote", (Constant(name), vote.weight, M)), body, counts)

    def mention_vote(self, vote: Vote, features: Sequence[Feature]) -> str:
        body = self._conditions(vote.conditions, features)
        head = Atom("mention_vote", (self._name(body, "any", "mention_"), vote.weight, M))
        return self._text(
            head, _binding(body, "span"), f"Training: {vote.covered:,} spans, {vote.right:,} mentions."
        )

    def name(self, stem: str) -> Constant:
        """With the file's prefix, and a number where another rule has the name already."""
        stem = self._prefix + stem
        name = next(n for i in count(1) if (n := stem + f"_{i}" * (i > 1)) not in self._names)
        self._names.add(name)
        return Constant(name)

    def helpers(self) -> list[str]:
        """The user's own features that the rules read, which are private to their file and so are copied."""
        wanted = [atom.signature for rule in self._written for atom in atoms(rule.body)]
        copied: dict[Rule, None] = {}
        for signature in wanted:
            if written_name(signature[0]) != signature[0]:
                for rule in self._ruleset.rules:
                    if rule.head.signature == signature and rule not in copied:
                        copied[rule] = None
                        wanted.extend(atom.signature for atom in atoms(rule.body))
        return [format_rule(as_written(rule), comment=True, width=WIDTH) for rule in copied]

    def _conditions(self, tests: Iterable[Test], features: Sequence[Feature]) -> list[Condition]:
        by_name = {feature.name: feature for feature in features}
        numbers: dict[str, Variable] = {}
        parts: list[tuple[tuple[int, bool], tuple[Condition, ...]]] = []
        for test in tests:
            feature = by_name[test.column]
            if feature.numeric:
                numbers.setdefault(test.column, Variable(f"N{len(numbers) + 1}" if numbers else "N"))
            conditions = feature.conditions(test, numbers.get(test.column, Variable("N")))
            about = variables(conditions[0]) & {"A", "M"}
            # What the mention is, then how the pair relates, then what the antecedent is.
            parts.append(
                ((0 if about == {"M"} else 1 if len(about) == 2 else 2, test.value is False), conditions)
            )
        ordered = [
            condition for _, conditions in sorted(parts, key=lambda part: part[0]) for condition in conditions
        ]
        return _without_implied(list(dict.fromkeys(ordered)), self._ruleset)

    def _name(self, body: Sequence[Condition], otherwise: str, start: str = "") -> Constant:
        stem = "_".join(map(_name_part, body)) or otherwise
        if len(stem) > _LONGEST_NAME:
            stem = "_".join(_name_part(c) for c in body if not (isinstance(c, Atom) and c.negated)) or stem
        if len(stem) > _LONGEST_NAME:
            stem = stem[:_LONGEST_NAME].rsplit("_", 1)[0]
        return self.name(start + stem)

    def _text(self, head: Atom, body: Sequence[Condition], counts: str, unsaid: Sequence[Atom] = ()) -> str:
        rule = Rule(head, tuple(body))
        self._written.append(rule)
        guards = (Atom("mention", (M,)), Atom("span", (M,)), *unsaid)
        said = replace(rule, body=tuple(condition for condition in body if condition not in guards))
        lines = textwrap.wrap(gloss_rule(said, self._ruleset.vocabulary, {"A": "A", "M": "M"}), WIDTH - 2)
        written = replace(as_written(rule), comment="\n".join([*lines, counts]))
        mark = [Rule(Atom(LEARNED_RULE[0], head.arguments[:1]))] if head.signature == LINK else []
        return "\n".join(format_rule(each, comment=True, width=WIDTH) for each in (written, *mark))


def _share(vote: Vote) -> str:
    share = vote.right / vote.covered
    return f"{share:.0%}" if share >= 0.095 else f"{share:.1%}"


def _with_candidate(body: Sequence[Condition]) -> list[Condition]:
    """A feature of a pair holds only for candidates; without one, the rule has to say so."""
    for atom in atoms(body):
        if not atom.negated and atom.arguments[:2] == (A, M) and written_name(atom.name) == atom.name:
            return list(body)
    return [_CANDIDATE, *body]


def _binding(body: Sequence[Condition], guard: str) -> list[Condition]:
    return list(body) if any(not atom.negated for atom in atoms(body)) else [Atom(guard, (M,)), *body]


def _without_implied(body: list[Condition], ruleset: Ruleset) -> list[Condition]:
    implied = {other for atom in atoms(body) for other in consequences(atom, ruleset.vocabulary)}
    return [condition for condition in body if condition not in implied]


def _name_part(condition: Condition) -> str:
    if isinstance(condition, Comparison):
        return f"{'max' if condition.relation == '<=' else 'over'}_{condition.right}".replace("-", "minus_")
    assert isinstance(condition, Atom)
    words = [written_name(condition.name), *(a.name for a in condition.arguments if isinstance(a, Constant))]
    words += [argument for argument in condition.arguments if isinstance(argument, str)]
    if words[0] in ("lemma", "family", "role", "number", "gender", "category") and len(words) > 1:
        words = words[1:]
    about_antecedent = A in condition.arguments and M not in condition.arguments
    return "_".join(["to"] * about_antecedent + ["not"] * condition.negated + words)
