"""Tunes how readily votes link and keep spans, since F1 weighs errors otherwise than likelihood does."""

from collections.abc import Callable, Mapping

_STEP = 3
_MOST_STEPS = 5


def tuned(thresholds: Mapping[str, int], score: Callable[[Mapping[str, int]], float]) -> dict[str, int]:
    """Moves one figure at a time, up or else down, for as long as the score rises."""
    best = dict(thresholds)
    top = score(best)
    for name, start in thresholds.items():
        for step in (_STEP, -_STEP):
            for steps in range(1, _MOST_STEPS + 1):
                trial = best | {name: start + steps * step}
                if (found := score(trial)) <= top:
                    break
                best, top = trial, found
            if best[name] != start:
                break
    return best
