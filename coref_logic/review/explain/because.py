"""What a link or vote says of two mentions, as a clause that can follow "because"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from coref_logic.ruleset.gloss import gloss_body, gloss_condition
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Atom, Rule, Variable, variables

_ANTECEDENT, _MENTION = "\ue000", "\ue001"
"""Where the words of the text go in a wording, which is the same for every document."""
_MOST_CLAUSES = 3
_FIRST_SENTENCE = re.compile(r'(?!Must (?:not )?link|---).+?\."?(?=\s+[A-Z]|\s*$)', re.DOTALL | re.MULTILINE)


@dataclass(frozen=True, slots=True)
class _Clause:
    text: str
    on_antecedent: bool
    affirmed: str | None
    """For a negated condition, the wording without its negation."""


class BecauseClauses:
    def __init__(self, ruleset: Ruleset) -> None:
        self._ruleset = ruleset
        self._alternatives = cache(lambda name: list(map(self._clauses, ruleset.named[name].alternatives)))
        votes = [self._alternatives(name)[0] for name, named in ruleset.named.items() if named.kind == "vote"]
        alone = {clauses[0] for clauses in votes if len(clauses) == 1 and not clauses[0].on_antecedent}
        self._kinds = alone & {clauses[0] for clauses in votes if len(clauses) > 1}
        """The kinds of mention that have a scorecard: each opens some votes, and is a vote by itself."""

    def tells_apart(self, name: str) -> bool:
        """Whether the rule asks anything of the antecedent."""
        return any(clause.on_antecedent for clauses in self._alternatives(name) for clause in clauses)

    def starts(self, name: str) -> bool:
        """Whether the vote is a threshold: for all mentions, or for all on one scorecard."""
        return all(self._kinds.issuperset(clauses) for clauses in self._alternatives(name))

    def kind(self, name: str, mention: str) -> str | None:
        """The condition that puts a vote on its scorecard."""
        clauses = self._alternatives(name)[0]
        return _filled(clauses[0].text, "", mention) if clauses[1:] and clauses[0] in self._kinds else None

    def of(self, name: str, antecedent: str, mention: str, *, unlike: str | None = None) -> str:
        """What the rule finds of this candidate. A lone negation is affirmed of one that it is `unlike`."""
        alternatives = [[c for c in each if c.on_antecedent] or each for each in self._alternatives(name)]
        shared = [c for c in alternatives[0] if all(c in each for each in alternatives)]
        alternatives = [each[:_MOST_CLAUSES] for each in ([shared] if shared else alternatives)]
        match alternatives:
            case [[_Clause(_, _, str(affirmed))]] if unlike:
                return _filled(affirmed, unlike, mention)
        return _filled(_joined(alternatives) or f"{name} holds for every pair", antecedent, mention)

    def on_mention(self, name: str, mention: str) -> str:
        """What follows the points of a vote that all of a mention's candidates get."""
        alternatives = self._alternatives(name)
        if self.starts(name):
            return _filled(", as ".join(filter(None, ["to start with", _joined(alternatives)])), "", mention)
        said = _joined([[c for c in clauses if c not in self._kinds] for clauses in alternatives])
        return _filled(f"because {said}", "each candidate", mention)

    def _clauses(self, rule: Rule) -> list[_Clause]:
        vocabulary, (*antecedent, mention) = self._ruleset.vocabulary, rule.head.arguments[2:]
        roles = ((mention, _MENTION), *((term, _ANTECEDENT) for term in antecedent))
        names = {term.name: slot for term, slot in roles if isinstance(term, Variable)}
        glosses = [
            g for g in gloss_body(rule, vocabulary, names) if g.conditions != (Atom("mention", (mention,)),)
        ]
        # A condition on the mention is also about the antecedent if they share a value.
        asked = variables(*(c for g in glosses if _ANTECEDENT in g.text for c in g.conditions)) - variables(
            mention
        )
        clauses = []
        for gloss in glosses:
            first, affirmed = gloss.conditions[0], None
            if isinstance(first, Atom) and first.negated:
                affirmed = gloss_condition(replace(first, negated=False), vocabulary, names)
            clauses.append(_Clause(gloss.text, bool(asked & variables(*gloss.conditions)), affirmed))
        return clauses


def stated_reason(named: NamedRule) -> str | None:
    """The sentence that opens the comment of a principle: a shipped rule that was written by hand."""
    comment = named.rule.comment.strip() if named.shipped and "Training:" not in named.rule.comment else ""
    sentence = _FIRST_SENTENCE.match(comment)
    return " ".join(sentence[0].split()) if sentence else None


def _joined(alternatives: Sequence[Sequence[_Clause]]) -> str:
    return ", or ".join(" and ".join(clause.text for clause in clauses) for clauses in alternatives)


def _filled(wording: str, antecedent: str, mention: str) -> str:
    return wording.translate({ord(_ANTECEDENT): antecedent, ord(_MENTION): mention})
