"""The Prolog engine gives clingo's answers, and keeps to itself."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from programs import as_sets, programs, rules_of
from prolog_support import CORNERS, MIXED

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.prolog import engine as prolog_engine
from coref_logic.engines.prolog.engine import PrologEngine
from coref_logic.errors import CorefError
from coref_logic.logic import Compound, Constant, Packed

P, Q = ("p", 1), ("q", 1)


def answer(text, facts=None, wanted=P):
    return sorted(PrologEngine(rules_of(text)).derive(facts or {}, [wanted])[wanted])


def assert_agrees(text, facts, wanted):
    rules = rules_of(text)
    expected = as_sets(ClingoEngine(rules).derive(facts, wanted))
    assert as_sets(PrologEngine(rules).derive(facts, wanted)) == expected


@given(programs())
def test_agrees_with_clingo_on_random_programs(program):
    text, facts, defined = program
    assert_agrees(text, facts, defined)
    packed = {signature: Packed(rows) if rows else rows for signature, rows in facts.items()}
    assert_agrees(text, packed, defined[-1:])  # The others are then worked out on demand.


@pytest.mark.parametrize("text", [*CORNERS, "p(X) :- X = #max { Y : r(Y) }."])
def test_agrees_with_clingo_in_the_corners(text):
    assert_agrees(text, {Q: MIXED}, [P])


def test_sums_votes_once_for_each_name_and_gives_other_candidates_zero():
    text = """
        vote(odd, 3, A, M) :- candidate(A, M), A \\ 2 = 1.
        vote(odd, 3, A, M) :- candidate(A, M), A = 1.
        vote(near, 3, A, M) :- candidate(A, M), M - A = 1.
        points(A, M, S) :- last(M), candidate(A, M), S = #sum { W, Name : vote(Name, W, A, M) }."""
    facts = {("candidate", 2): [(3, 4), (1, 4), (2, 4)], ("last", 1): [(4,)]}
    assert answer(text, facts, ("points", 3)) == [(1, 4, 3), (2, 4, 0), (3, 4, 6)]


def test_a_given_predicate_replaces_its_rules():
    engine = PrologEngine(rules_of("q(1). p(X) :- q(X)."))
    assert engine.derive({Q: [(2,)]}, [P]) == {P: [(2,)]}
    assert engine.derive({Q: []}, [P]) == {P: []}
    assert engine.derive({}, [P, ("unknown", 2)]) == {P: [(1,)], ("unknown", 2): []}


def test_rules_that_the_question_does_not_need_are_not_run():
    assert answer("p(1). endless(0). endless(N + 1) :- endless(N).") == [(1,)]


def test_two_engines_and_two_documents_do_not_see_each_other():
    one, other = PrologEngine(rules_of("p(X) :- q(X). q(1).")), PrologEngine(rules_of("p(X + 1) :- q(X)."))
    assert other.derive({Q: [(7,)]}, [P]) == {P: [(8,)]}
    assert one.derive({}, [P]) == {P: [(1,)]}
    assert other.derive({}, [P]) == {P: []}


_COPY = rules_of("p(X) :- q(X).")


@given(st.lists(st.text(st.characters(codec="utf-8")), unique=True))
def test_any_text_stays_data(texts):
    rows = [(text,) for text in {*texts, '"). halt. %', "a\\", "'", "\0", "a\r\nb", "\n.\n", "!", "😀", "%s"}]
    rows += [(Compound("", (Constant("a'"), Compound("f", ("x",)), Compound("", ()))),)]
    assert as_sets(PrologEngine(_COPY).derive({Q: rows}, [P])) == {P: set(rows)}


def test_calls_from_many_threads_work():
    engine = PrologEngine(_COPY)
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda n: engine.derive({Q: [(n,)]}, [P]), range(40)))
    assert answers == [{P: [(n,)]} for n in range(40)]


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("method", sorted({"spawn", "fork"} & {*multiprocessing.get_all_start_methods()}))
def test_an_engine_works_in_another_process(method):
    engine = PrologEngine(_COPY)
    engine.derive({}, [P])
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as workers:
        assert workers.submit(engine.derive, {Q: [(1,)]}, [P]).result(timeout=60) == {P: [(1,)]}


def test_without_swi_prolog_the_error_says_how_to_install_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CorefError, match=r"`swipl` is not on PATH; install it with .*swi-prolog"):
        PrologEngine(())


def test_prolog_is_replaced_before_programs_pile_up_and_after_it_dies():
    answer("p(0).")
    first = prolog_engine._SWIPL.process
    assert [answer(f"p({n}).") for n in range(17)] == [[(n,)] for n in range(17)]
    assert first.poll() is not None
    answer("p(0).")
    if process := prolog_engine._SWIPL.process:
        process.kill()
        process.wait()
    assert answer("p(0).") == [(0,)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("p(0).\np(N + 1) :- p(N).", "give its recursion a bound"),
        ("p(0).\np(X) :- X = 1..2000000000, X < 0.", "too many combinations"),
        ("q(1..999).\np(X) :- q(X), q(Y), q(Z), q(W), X * Y + Z * W < 0.", "too many combinations"),
        (
            "candidate(1, 2). p(M) :- vote(_, _, _, M). vote(a, 1, A, M) :- candidate(A, M), A > M.\n"
            "vote(b, 1, A, M) :- candidate(A, M), X = 1..99999, Y = 1..99999, X + Y = A * M - 2.",
            "`vote/4` has too many combinations",
        ),
    ],
)
def test_a_runaway_program_is_refused_with_its_line(text, cause, monkeypatch):
    monkeypatch.setattr(prolog_engine, "SECONDS", 0.1)
    with pytest.raises(CorefError, match=f"test.lp:2:1: .*{cause}"):
        answer(text)
    assert answer("p(1).") == [(1,)]
