"""The default ruleset on short texts, each of which stands for a kind of fault that users report."""

import json
from functools import cache

import pytest
from support import ROOT, SHARED, shared

from coref_logic import Resolver

# A case that is listed must fail, so a mended one has to be struck off.
KNOWN_TO_FAIL = (ROOT / "tests/rules/failing_cases.txt").read_text(encoding="utf-8").split()
CASES = {
    case["id"]: case
    for name in ("cases", "reported", "dialogue", "names", "conversations")
    for path in SHARED.glob(f"cases/{name}.jsonl")
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
    if "needs" not in case and (case["same"] or case["different"])
}


@cache
def results():
    texts = (case["text"] for case in CASES.values())
    return dict(zip(CASES, Resolver(singletons=True).pipe(texts), strict=True))


def entity_of(document, span):
    """That of the mention whose head lies in the span and whose extent is nearest to it."""
    near = [
        (abs(mention.start - span[0]) + abs(mention.end - span[1]), entity.id)
        for entity in document.entities
        for mention in entity.mentions
        if span[0] <= mention.head[0] and mention.head[1] <= span[1]
    ]
    return min(near, default=(0, None))[1]


def joined(document, one, other):
    first = entity_of(document, one)
    return first is not None and first == entity_of(document, other)


@pytest.mark.parametrize("name", CASES)
def test_the_links_are_right(name, request):
    case, document = CASES[name], results()[name]
    if name in KNOWN_TO_FAIL:
        request.applymarker(pytest.mark.xfail(strict=True, raises=AssertionError))
    assert [pair for pair in case["same"] if not joined(document, *pair)] == []
    assert [pair for pair in case["different"] if joined(document, *pair)] == []


@pytest.mark.parametrize(
    "rules", ["default legal", "default clinical", "deep", "deep legal", "deep clinical"]
)
def test_the_cases_that_need_a_pack_or_the_encoder_hold_with_it(rules):
    files = (shared("cases", f"{name}.jsonl") for name in ("reported", "conversations"))
    lines = [line for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    cases = [case for case in map(json.loads, lines) if case.get("needs") == rules.split()[-1]]
    assert cases
    resolver = Resolver(rules.split(), singletons=True, min_confidence=0)
    for case, document in zip(cases, resolver.pipe(case["text"] for case in cases), strict=True):
        assert all(joined(document, *pair) for pair in case["same"]), case["id"]
        assert not any(joined(document, *pair) for pair in case["different"]), case["id"]
        assert case.get("resolved", document.resolved) == document.resolved


def test_each_listed_failure_is_a_case():
    shared("cases")
    assert set(KNOWN_TO_FAIL) <= set(CASES)
