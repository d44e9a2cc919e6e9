"""Tunes how readily votes link and keep spans, by the CoNLL F1 of the entities on the training corpus."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.evaluation.trials import Trials
from coref_logic.scoring.metrics import CONLL, Scores

_LINK_SHIFTS = (0, -3, 3, -6, 6, 9, 12, 15)
_SPAN_SHIFTS = (0, 3, 6)
_ON_TRIAL = """
vote(trial_pronouns, 0, M) :- mention(M), pronoun(M).
vote(trial_others, 0, M) :- mention(M), not pronoun(M).
mention_vote(trial_spans, 0, M) :- span(M)."""


@dataclass(frozen=True, slots=True)
class Shifts:
    """The points to add to each pair of a pronoun, to each pair of another mention, and to each span."""

    pronouns: int = 0
    others: int = 0
    spans: int = 0


def best_shifts(
    examples: Sequence[Example], resolver_with: Callable[[str], ResolverCore], *, spans: bool
) -> Shifts:
    """One figure at a time. Likelihood counts a missed link and a wrong one alike, and the score does not."""
    examples = [example for example in examples if not example.partial]
    resolver = resolver_with(_ON_TRIAL)
    resolver.singletons = has_singletons(examples)
    trials = Trials(examples, resolver, metrics=CONLL)

    def f1(shifts: Shifts) -> float:
        weights = {f"trial_{name}": points for name, points in asdict(shifts).items()}
        return sum(trials.score(weights=weights), Scores()).f1("conll") if examples else 0.0

    best = max((Shifts(points, points) for points in _LINK_SHIFTS), key=f1)
    near = sorted(
        (n for n in _LINK_SHIFTS if abs(n - best.pronouns) <= 6), key=lambda n: abs(n - best.pronouns)
    )
    best = max((replace(best, others=points) for points in near), key=f1)
    best = max((replace(best, pronouns=points) for points in near), key=f1)
    return max((replace(best, spans=points) for points in _SPAN_SHIFTS), key=f1) if spans else best
