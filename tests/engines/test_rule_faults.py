"""Rule files that would hang, exhaust memory or calculate wrongly are refused alike on every engine."""

from functools import partial

import pytest
from programs import as_sets, rules_of

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine, scopes
from coref_logic.engines.default import DefaultEngine
from coref_logic.engines.grounding import client
from coref_logic.engines.prolog import engine as prolog_engine
from coref_logic.engines.prolog.engine import PrologEngine
from coref_logic.errors import CorefError
from coref_logic.ruleset.heads import ANTECEDENT
from coref_logic.ruleset.loading import Source, check_ruleset, load_ruleset

ENGINES = [DefaultEngine, ClingoEngine, PrologEngine]
NUMBERS = {("n", 1): [(-1,), (0,), (2,)], ("least", 1): [(-(2**31),)]}
PAIR = {("span", 1): [(1,), (2,)], ("candidate", 2): [(1, 2)]}


def findings(text):
    return [str(finding) for finding in check_ruleset([Source("mine.lp", text)])]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    "rule",
    [
        "out(X + 2147483646) :- n(X).",
        "out(X) :- n(X), -2147483647 - X < 5.",
        "out(X) :- n(X), not n(X * 1073741824).",
        "out(|X|) :- least(X).",
        "out(X * Y) :- least(X), n(Y), Y < 0.",
        "out(X) :- n(N), X = (-2147483647 - 1) / (N - N - 1).",
        "out(X \\ Y) :- least(X), n(Y).",
        "out(S) :- S = #sum { 800000000, X : n(X) }, S != 5.",
        "out(1) :- 0 > #sum { -800000000, X : n(X) }.",
        "out(S) :- C = #count { X : n(X) }, S = #max { X * 2000000000 : n(X) }, C > 0.",
        "out(X * 9) :- out(X), out(Y), X < 2000000000, X > Y - 1.",
    ],
)
def test_a_number_beyond_32_bits_is_refused_with_its_rule(engine, rule):
    with pytest.raises(CorefError, match=r"^test\.lp:2:1: the rule for `out/1` calculates a number beyond"):
        engine(rules_of(f"out(1).\n{rule}")).derive(NUMBERS, [("out", 1)])


@pytest.mark.parametrize("engine", ENGINES)
def test_the_last_numbers_within_32_bits_are_exact(engine):
    text = """out(X + 2147483645; -2147483646 - X; X * -1073741824) :- n(X), X > 0.
        out(S + 1) :- S = #sum { 715827882, X : n(X) }.  out(X / Y) :- least(X), n(Y), Y > -1."""
    answer = engine(rules_of(text)).derive(NUMBERS, [("out", 1)])
    assert as_sets(answer) == {("out", 1): {(2**31 - 1,), (-(2**31),), (-(2**30),)}}


@pytest.mark.parametrize("engine", ENGINES)
def test_votes_that_add_up_beyond_32_bits_are_refused(engine):
    text = "vote(a, 1, A, M) :- candidate(A, M).\nvote(b, 2000000000, A, M) :- candidate(A, M).\n"
    assert engine(load_ruleset([Source("mine.lp", text)]).rules).derive(PAIR, [ANTECEDENT])[ANTECEDENT]
    text += "vote(c, 200000000, A, M) :- candidate(A, M)."
    (warning,) = findings(text)
    assert warning.startswith("mine.lp:2:1: with other votes, this one can pass the largest total")
    with pytest.raises(CorefError, match="beyond 32 bits"):
        engine(load_ruleset([Source("mine.lp", text)]).rules).derive(PAIR, [ANTECEDENT])


USE = "link(x, 90, A, M) :- candidate(A, M), t(_)."


@pytest.mark.parametrize(
    "step",
    [
        "t{n}((X, X)) :- t{m}(X).",
        "t{n}(Z) :- Z = f(Y, Y), Y = X, t{m}(X).",
        "t{n}(Y) :- Y = #max {{ (X, X) : t{m}(X) }}.",
        "t{n}(X) :- t{m}(Y), (X, _) = ((Y, Y), 1).",
        "t{n}(X) :- u{n}(X). u{n}(X) :- v{n}(X). v{n}(X) :- t{n}(X). v{n}((X, X)) :- t{m}(X).",
    ],
)
def test_a_term_that_keeps_doubling_is_refused_with_its_line(step):
    def chain(length):
        steps = "\n".join(step.format(n=n + 1, m=n) for n in range(length))
        return f"t0(a).\n{steps}\nt(X) :- t{length}(X). {USE}"

    assert not findings(chain(4))
    (fault,) = findings(chain(40))
    assert fault.startswith(("mine.lp:7:", "mine.lp:8:")) and "a term of over 200 parts" in fault


@pytest.mark.parametrize(
    "rule",
    [
        "t(-foo).",
        "t(-(f(1))).",
        "t(-(1, 2)).",
        "t(-X) :- u(X). u(Y) :- v(Y). v(foo).",
        "t(Y) :- gender(_, G), Y = -G.",
    ],
)
def test_a_minus_before_a_name_is_refused(rule):
    (fault,) = findings(f"{USE}\n{rule}")
    assert fault.startswith("mine.lp:2:1: `-` can stand only before a number")


def test_a_minus_before_a_constant_or_variable_that_is_a_number_stands():
    assert not findings(f"#const size = 3. t(-size). t(-X) :- u(f(X)). u(f(1)). {USE}")


@pytest.mark.parametrize("engine", [*ENGINES, partial(ColumnEngine, block_size=10)])
def test_helpers_share_one_limit_on_memory_and_the_largest_is_named(engine, monkeypatch):
    monkeypatch.setattr(scopes, "BYTES", 3e6)
    monkeypatch.setattr(client, "BYTES", 40e6)
    monkeypatch.setattr(prolog_engine, "STORED_ROWS", 300_000)
    helpers = [f"h{n}(M, C) :- candidate(_, M), C = 1..{4000 if n == 1 else 1000}." for n in range(90)]
    readers = [f"out(M) :- h{n}(M, C), C < 2." for n in range(90)]
    facts = {("span", 1): [(m,) for m in range(20)], ("candidate", 2): [(0, m) for m in range(20)]}

    def derive(count):
        return engine(rules_of("\n".join(helpers + readers[:count]))).derive(facts, [("out", 1)])["out", 1]

    assert len(derive(2)) == 20
    with pytest.raises(CorefError, match=r"^test\.lp:2:1: the rule for `h1/2` takes the most of the memory"):
        derive(90)
