"""Each engine gives the answer that stock clingo gives to the untouched text."""

import clingo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from programs import GIVEN, as_sets, programs, rules_of

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine, RevisingEngine
from coref_logic.logic import Compound, Constant, Packed
from coref_logic.ruleset.asp.printing import format_facts


def value_of(symbol):
    if symbol.type == clingo.SymbolType.Number:
        return symbol.number
    if symbol.type == clingo.SymbolType.String:
        return symbol.string
    if symbol.type == clingo.SymbolType.Function and symbol.arguments:
        return Compound(symbol.name, tuple(map(value_of, symbol.arguments)))
    return Constant(str(symbol))


def stock_answer(text, facts, wanted):
    control = clingo.Control(["--warn=none"])
    control.add(text + "\n" + format_facts(facts))
    control.ground()
    with control.solve(yield_=True) as models:
        symbols = next(iter(models)).symbols(atoms=True)
        return {s: {tuple(map(value_of, a.arguments)) for a in symbols if a.match(*s)} for s in wanted}


@pytest.mark.parametrize("engine", [ClingoEngine, ColumnEngine])
@settings(max_examples=80)
@given(programs(), st.sampled_from([1, 2, 4, 1000]), st.booleans())
def test_engines_agree_with_stock_clingo_wherever_blocks_are_cut(engine, program, block_size, only_last):
    text, facts, defined = program
    wanted = defined[-1:] if only_last else defined
    answer = engine(rules_of(text), block_size=block_size).derive(facts, wanted)
    assert as_sets(answer) == stock_answer(text, facts, wanted)


@pytest.mark.parametrize("engine", [ClingoEngine, ColumnEngine])
@settings(max_examples=50)
@given(programs())
def test_the_means_kept_for_long_documents_agree_too(engine, program):
    text, facts, defined = program
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("coref_logic.engines.columns.arrays._MANY", 0)
        patch.setattr("coref_logic.engines.columns.scopes._MANY_SPANS", 0)
        patch.setattr("coref_logic.engines.clingo_engine._ATOMS_PER_ANAPHOR", 3)
        patch.setattr("coref_logic.engines.columns.scopes.MOST_ROUNDS", 0)
        packed = {signature: Packed(rows) if rows else rows for signature, rows in facts.items()}
        assert all(list(packed[s]) == packed[s][:] == rows for s, rows in facts.items())
        answer = engine(rules_of(text), block_size=3).derive(packed, defined[-2:])
    assert as_sets(answer) == stock_answer(text, facts, defined[-2:])


@pytest.mark.parametrize("engine", [ClingoEngine, ColumnEngine])
@pytest.mark.parametrize(
    "text",
    [
        "out(X, Y) :- word(X), word(Y), X < Y.",
        "out(X, Y) :- n(X), Y = #max { W : word(W) }.",
        "out(X, Y) :- n(X), (Y, _) = #max { (Z, W) : n(Z), word(W), Z < X }.",
        "out(X, Y) :- n(X), Y = #min { Z : n(Z), Z > X }.",
        "out(X, X * 300000000) :- n(X).",
        "out(X, S) :- n(X), S = #sum { 700000000, Z : n(Z), Z <= X, Z > 0 }.",
        "out(X / Y, X \\ Y) :- n(X), n(Y).",
        "out(X, 1) :- n(X + 1).",
        "held(f(X, W)) :- n(X), word(W). out(X, W) :- held(f(X, W)).",
        "held(f(X, W)) :- n(X), word(W), X > 0. out(X, 0) :- n(X), not held(f(X, _)).",
        "out(W, X) :- word(W), X = W + 0.",
        "out(W, X) :- word(W), X = W * 1.",
        "out(W, X) :- word(W), X = 0 * W.",
        "out(W, X) :- word(W), n(X), X = 1..W.",
        "out(1, 2). out(2, 3). out(X, Z) :- out(X, Y), out(Y, Z).",
        "even(0). odd(X + 1) :- even(X), X < 9. even(X + 1) :- odd(X). out(X, X) :- even(X).",
    ],
)
def test_corners_of_the_language(engine, text):
    words = ["b", "a", 'é"\\\n', "), evil(", "", Constant("z"), Constant("c")]
    facts = {("n", 1): [(-7,), (0,), (1,), (2,), (7,)], ("word", 1): [(word,) for word in words]}
    wanted = [("out", 2)]
    assert as_sets(engine(rules_of(text)).derive(facts, wanted)) == stock_answer(text, facts, wanted)


def test_wide_sparse_keys_are_joined_exactly():
    numbers = [-(2**31), -5, 3, 10**6, 10**9, 2**31 - 1, "word"]
    rows = [(a, b, c, d) for a in numbers for b in numbers for c in numbers for d in numbers]
    facts = {("left", 4): rows[::2], ("right", 4): rows[::3]}
    engine = ColumnEngine(rules_of("both(A, B, C, D) :- left(A, B, C, D), right(A, B, C, D)."))
    assert as_sets(engine.derive(facts, [("both", 4)])) == {("both", 4): set(rows[::6])}


@settings(max_examples=150)
@given(programs(), st.sampled_from([1, 2]), st.data())
def test_an_answer_that_is_revised_agrees_too(program, block_size, data):
    text, facts, defined = program
    engine = RevisingEngine(rules_of(text), block_size=block_size)
    wanted = data.draw(st.sampled_from([defined[-1:], defined[1:], defined]))
    rows = [(signature, row) for signature in GIVEN for row in facts[signature]]
    for _ in range(3):
        gone = data.draw(st.lists(st.sampled_from(rows), max_size=2))
        fewer = {s: [row for row in each if (s, row) not in gone] for s, each in facts.items()}
        assert as_sets(engine.derive(fewer, wanted)) == stock_answer(text, fewer, wanted)
