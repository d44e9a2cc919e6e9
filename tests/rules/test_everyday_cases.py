"""The default ruleset on short texts, each of which stands for a kind of fault that users report."""

import json

from support import shared

from coref_logic import Resolver


def entity_of(document, span):
    """That of the mention whose head lies in the span and whose extent is nearest to it."""
    near = [
        (abs(mention.start - span[0]) + abs(mention.end - span[1]), entity.id)
        for entity in document.entities
        for mention in entity.mentions
        if span[0] <= mention.head[0] and mention.head[1] <= span[1]
    ]
    return min(near, default=(0, None))[1]


def test_all_but_two_cases_at_most_have_the_right_links():
    lines = shared("cases", "cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [json.loads(line) for line in lines]
    wrong = []
    for case, document in zip(cases, Resolver(singletons=True).pipe(c["text"] for c in cases), strict=True):
        for expected, pairs in ((True, case["same"]), (False, case["different"])):
            for one, other in pairs:
                first = entity_of(document, one)
                if (first is not None and first == entity_of(document, other)) != expected:
                    wrong.append(case["id"])
    assert len(set(wrong)) <= 2, wrong
