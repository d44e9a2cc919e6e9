"""Programs that would never finish are refused, and the engines go on working afterwards."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from programs import rules_of

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.grounding import client
from coref_logic.errors import CorefError

FACTS = {("span", 1): [(number,) for number in range(1, 2001)]}
WANTED = [("out", 1)]
CUBIC = "out(X) :- span(X), span(Y), span(Z), X + Y + Z < 0."
ENDLESS = "out(X + 1) :- out(X)."
CLOSURE = rules_of("out(Y) :- start(Y). out(Y) :- out(X), edge(X, Y).")


@pytest.mark.parametrize(
    ("engine", "rule", "cause"),
    [
        (ColumnEngine, CUBIC, "too many combinations"),
        (ColumnEngine, "out(X) :- X = 1..2000000000.", "too many combinations"),
        (ColumnEngine, "out(N) :- N = #count { X, Y, Z : span(X), span(Y), span(Z) }.", "too many"),
        (ColumnEngine, ENDLESS, "give its recursion a bound"),
        (ClingoEngine, CUBIC, "too many combinations"),
        (ClingoEngine, "out(X) :- not span(X).", "unsafe variables"),
        (ColumnEngine, "out(X) :- not span(X).", "unsafe variables"),
    ],
)
def test_the_refusal_names_the_rule(engine, rule, cause, monkeypatch):
    monkeypatch.setattr(client, "SECONDS", 0.1)
    with pytest.raises(CorefError, match=rf"^test\.lp:3:1: the rule for `out/1` .*{cause}"):
        engine(rules_of(f"out(0).\nout(X) :- out(X), span(X).\n{rule}")).derive(FACTS, WANTED)
    assert reached(engine, "a", "b") == {"a", "b"}


def reached(engine, start, end):
    answer = engine(CLOSURE).derive({("start", 1): [(start,)], ("edge", 2): [(start, end)]}, WANTED)
    return {value for (value,) in answer["out", 1]}


@pytest.mark.parametrize("engine", [ClingoEngine, ColumnEngine])
def test_a_rule_that_is_not_needed_is_not_run(engine):
    assert engine(rules_of(f"{CUBIC} other(1).")).derive(FACTS, [("other", 1)]) == {("other", 1): [(1,)]}


def test_a_total_may_add_up_more_rows_than_a_rule_may_hold():
    rules = rules_of("out(N) :- span(X), N = #count { Y : Y = 1..6500, Y <= X }.")
    assert sorted(ColumnEngine(rules).derive(FACTS, WANTED)["out", 1]) == FACTS["span", 1]


def test_a_chain_of_pair_helpers_may_be_deeper_than_the_stack_in_a_long_document():
    chain = "".join(f"h{n + 1}(M) :- h{n}(M).\n" for n in range(400))
    engine = ColumnEngine(rules_of(f"h0(M) :- candidate(_, M). {chain} out(X) :- h400(X)."), block_size=1000)
    assert engine.derive(FACTS | {("candidate", 2): [(1, 7)]}, WANTED) == {("out", 1): [(7,)]}


def test_a_chain_of_helpers_may_be_deeper_than_the_stack():
    chain = "".join(f"h{n + 1}(X) :- h{n}(X).\n" for n in range(600))
    engine = ColumnEngine(rules_of(f"h0(7). {chain} out(X) :- h600(X)."))
    assert engine.derive({}, WANTED) == {("out", 1): [(7,)]}


@pytest.mark.skipif(os.name == "nt", reason="memory is not measured there")
def test_clingo_is_replaced_before_its_symbols_pile_up():
    reached(ClingoEngine, 1, 2)
    first = client._GROUNDER.process
    for number in range(40):
        word = f"{number:x<5000000}"
        ClingoEngine(CLOSURE).derive({("start", 1): [], ("edge", 2): [(word, 1)]}, WANTED)
        if first.poll() is not None:
            break
    assert first.poll() is not None
    assert reached(ClingoEngine, 1, 2) == {1, 2}


def test_threads_get_their_own_answers():
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda n: reached(ClingoEngine, n, n + 1), range(40)))
    assert answers == [{n, n + 1} for n in range(40)]


def test_an_ignored_argument_does_not_multiply_the_joins_after_it():
    rules = rules_of("out(N) :- staged(_, E), in_entity(E, X), size(X, N).")
    many = range(4000)
    facts = {
        ("staged", 2): [(turn, 1) for turn in many],
        ("in_entity", 2): [(1, mention) for mention in many],
        ("size", 2): [(7, 2)],
    }
    assert ColumnEngine(rules).derive(facts, WANTED) == {("out", 1): [(2,)]}
