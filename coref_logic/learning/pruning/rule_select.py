"""RULE-SELECT (Ng and Cardie 2002, Figure 3): prunes a ruleset by the score of the entities that it gives."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

Rule = TypeVar("Rule")


@dataclass(frozen=True)
class Removal(Generic[Rule]):
    rule: Rule
    before: float
    after: float


def rule_select(rules: Sequence[Rule], score: Callable[[Sequence[Rule]], float]) -> Iterator[Removal[Rule]]:
    """Drops the most harmful rule, the first of equals, until no removal helps.

    To spare a rule, leave it out of `rules` and have `score` always use it.
    """
    kept, best = list(rules), score(rules)
    while kept:
        scores = [score(kept[:index] + kept[index + 1 :]) for index in range(len(kept))]
        if max(scores) <= best:
            return
        yield Removal(kept.pop(scores.index(max(scores))), best, max(scores))
        best = max(scores)
