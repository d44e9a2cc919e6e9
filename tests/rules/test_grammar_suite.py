"""`default` on sentence frames for each phenomenon of grammar, filled with varied names and nouns."""

from collections import Counter
from functools import cache

import frames

from coref_logic import Resolver

CASES = list(frames.cases(fillings=4))


@cache
def failures():
    documents = Resolver(singletons=True).pipe(case.text for case in CASES)
    return [
        case for case, document in zip(CASES, documents, strict=True) if not frames.is_right(case, document)
    ]


def test_98_percent_of_the_sentences_are_right():
    assert len(failures()) <= 0.02 * len(CASES), [case.marked for case in failures()]


def test_no_phenomenon_falls_below_90_percent():
    wrong, total = (Counter(case.phenomenon for case in cases) for cases in (failures(), CASES))
    assert {name: count for name, count in wrong.items() if count > 0.1 * total[name]} == {}


def test_a_ruleset_that_links_nothing_fails_a_frame():
    case = next(case for case in CASES if case.phenomenon == "reflexives")
    assert not frames.is_right(case, Resolver([], singletons=True)(case.text))
