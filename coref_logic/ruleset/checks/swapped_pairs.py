"""Find rules that stay silent because features hold only for candidates, with the antecedent first."""

from collections.abc import Iterator

from coref_logic.ruleset.findings import Finding, doubt
from coref_logic.ruleset.heads import CANDIDATE, PAIR_RULES
from coref_logic.ruleset.syntax import Atom, Rule
from coref_logic.ruleset.vocabulary import Vocabulary


def misused_features(rule: Rule, vocabulary: Vocabulary) -> Iterator[Finding]:
    """`vocabulary` holds only the predicates of rules/."""
    head = rule.head.signature
    if head not in (CANDIDATE, *PAIR_RULES):
        return
    pair = rule.head.arguments[-2:]
    suspect = pair if head == CANDIDATE else pair[::-1]
    for atom in rule.body:
        if not (isinstance(atom, Atom) and len(atom.arguments) > 1 and atom.arguments[:2] == suspect):
            continue
        entry = vocabulary.get(atom.signature)
        if entry is None or entry.parameters[:2] != ("A", "M"):
            continue
        if head != CANDIDATE:
            yield doubt(atom.place, f"`{atom.name}` takes the antecedent first; swap its two mentions")
        elif not atom.negated:
            yield doubt(
                atom.place,
                f"`{atom.name}` holds only for candidates, so this adds none; use facts such as `head`",
            )
