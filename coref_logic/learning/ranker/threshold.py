"""Tunes how readily votes link and keep spans, by the CoNLL F1 of the entities on the training corpus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from coref_logic.core import ResolverCore
from coref_logic.document import Entity, Mention
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.logic import Facts, Row
from coref_logic.resolution.entities import ENTITY, HAS_LINK, LINKABLE, clusters
from coref_logic.ruleset.heads import CHOSEN, CLUSTERING_READS
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system.progress import tracked

_LINK_SHIFTS = (0, -3, 3, -6, 6, 9, 12, 15)
_SPAN_SHIFTS = (0, 3, 6)
_MOST = max(_LINK_SHIFTS)
_WANTED = (*CLUSTERING_READS, LINKABLE, HAS_LINK)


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
    singletons = has_singletons(examples)

    def trials(points: int) -> list[_Trial]:
        resolver = resolver_with(
            f"vote(trial_of_links, {_MOST}, M) :- mention(M).\n"
            f"mention_vote(trial_of_spans, {points}, M) :- span(M)."
        )
        return [
            _Trial(example, resolver, singletons) for example in tracked(examples, "Tuning the thresholds")
        ]

    def f1(trials: Sequence[_Trial], shifts: Shifts) -> float:
        return sum((trial.score(shifts) for trial in trials), Scores()).f1("conll") if trials else 0.0

    plain = trials(0)
    best = max((Shifts(points, points) for points in _LINK_SHIFTS), key=lambda shifts: f1(plain, shifts))
    near = sorted(
        (n for n in _LINK_SHIFTS if abs(n - best.pronouns) <= 6), key=lambda n: abs(n - best.pronouns)
    )
    best = max((replace(best, others=points) for points in near), key=lambda shifts: f1(plain, shifts))
    best = max((replace(best, pronouns=points) for points in near), key=lambda shifts: f1(plain, shifts))
    if not spans:
        return best
    return replace(best, spans=max(_SPAN_SHIFTS, key=lambda n: f1(trials(n) if n else plain, best)))


class _Trial:
    """One document's choices under the highest shift. A lower one only makes some mentions give theirs up."""

    def __init__(self, example: Example, resolver: ResolverCore, singletons: bool) -> None:
        analysis = resolver.analyse(example.given, example.parse)
        self._example, self._engine, self._singletons = example, resolver.columns, singletons
        answer = resolver.open(analysis, _WANTED).derive(_WANTED)
        figures = {row[:2]: cast(int, row[2]) for row in answer.pop(LINKABLE)}
        linked = set(answer.pop(HAS_LINK))
        self._answer: Facts = answer
        self._needs: dict[Row, int] = {
            pair: min(_LINK_SHIFTS) if pair[1:] in linked else _MOST - figures[pair] + 1
            for pair in answer[CHOSEN]
        }
        self._mentions: list[Mention] = [
            analysis.mention(number, example.key.text) for number in range(1, len(analysis.phrases) + 1)
        ]

    def score(self, shifts: Shifts) -> Scores:
        def shift(pair: Row) -> int:
            return (
                shifts.pronouns if self._mentions[cast(int, pair[1]) - 1].kind == "pronoun" else shifts.others
            )

        chosen = [pair for pair, needed in self._needs.items() if shift(pair) >= needed]
        found = clusters(self._engine.derive({**self._answer, CHOSEN: chosen}, [ENTITY])[ENTITY])
        entities = (
            Entity(n, tuple(self._mentions[m - 1] for m in members)) for n, members in enumerate(found, 1)
        )
        response = replace(self._example.given, entities=tuple(entities))
        metrics = ("muc", "bcub", "ceafe")
        return score_document(self._example.key, response, singletons=self._singletons, metrics=metrics)
