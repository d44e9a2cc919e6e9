"""A Prolog rule file is read as logic, and anything else in it is refused."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from programs import as_sets, programs, rules_of
from prolog_support import differences

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.ruleset.loading import Source, check_ruleset
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.prolog.file_reader import parse_prolog
from coref_logic.ruleset.prolog.file_writer import facts_to_prolog, rule_file_to_prolog

FACTS = {("q", 1): [(-7,), (0,), (3,), (8,)], ("r", 2): [(3, 1), (3, 2), (8, 2), (0, 0)]}


@given(programs())
def test_an_exported_program_reads_back_with_the_same_meaning(program):
    text, facts, defined = program
    written = parse_rules(text, "test.lp")
    read = parse_prolog(rule_file_to_prolog(written, ()), "test.pl")
    expected = as_sets(ClingoEngine(written.rules).derive(facts, defined))
    assert as_sets(ClingoEngine(read.rules).derive(facts, defined)) == expected


def test_hand_written_clauses_mean_what_they_do_in_swipl(tmp_path):
    bodies = [
        r"q(X), \+ r(X, _)",
        r"q(X), \+ r(X, _Any), not(X = 1)",
        r"q(X), \+ (r(X, Y), Y > 1)",
        r"q(X), \+ ( X =:= 3 ; X @< 0 )",
        r"q(X), \+ \+ r(X, _)",
        r"q(X), \+ member(X, [0, 3]), X \= 8, dif(X, 1), X \== 2",
        r"q(X), \+ between(0, 3, X)",
        "q(X), forall(r(X, Y), Y >= 2)",
        "q(Y), X is -Y * 2 + Y // 2 - Y rem 3 + abs(Y)",
        "q(Y), X is Y mod 3 + Y mod -3 * 10",
        "q(Y), X is max(Y, 1) + 100 * min(Y, 2)",
        "between(1, 3, Y), succ(Y, X), X =< 3",
        "member(X, [a, 'b', \"c\", [1, 2], f(-1), 1_000, 0x1F])",
        "( q(X), X < 0 ; r(_, X) | X = none ; fail ), true",
        "aggregate_all(count, r(_, _), X)",
        "aggregate_all(count, (r(Y, _) ; q(Y)), X)",
        "aggregate_all(count, Y, r(Y, _), X)",
        "aggregate_all(sum(Y), r(_, Y), X)",
        "aggregate_all(sum(Y * 2), Y-Z, r(Z, Y), X)",
        "q(Y), aggregate_all(max(Z), r(Y, Z), X)",
        "q(X), aggregate_all(min(Z), r(X, Z), _)",
        r'X = "a\x41\\u00e9\n\\""\'"',
    ]
    text = "".join(f"p{n}(X) :- {body}.\n" for n, body in enumerate(bodies))
    (tmp_path / "rules.pl").write_text(text)
    (tmp_path / "facts.pl").write_text(facts_to_prolog(FACTS, ()))
    wanted = [(f"p{n}", 1) for n in range(len(bodies))]
    expected = ClingoEngine(parse_prolog(text, "rules.pl").rules).derive(FACTS, wanted)
    assert all(expected.values())
    assert differences(tmp_path, [tmp_path / "facts.pl", tmp_path / "rules.pl"], expected) == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_rules_have_their_places_comments_and_extents(line_end):
    text = (
        "\ufeff% coref-logic rules 1\n% By hand.\n\n:- use_module(library(lists)).\n:- dynamic odd/1.\n\n"
        "/* Either\n * of two. */\np(X) :-\n    ( q(X) ; r(X, _) ). % keep\n\n% A fact.\nq(1)."
    ).replace("\n", line_end)
    file = parse_prolog(text, "a.pl")
    assert (file.header, file.origin) == ("coref-logic rules 1", "By hand.")
    assert file.rules == rules_of("p(X) :- q(X). p(X) :- r(X, _). q(1).")
    assert [rule.comment for rule in file.rules] == ["Either\nof two.", "Either\nof two.", "A fact."]
    assert str(file.rules[1].body[0].place) == "a.pl:10:14"
    assert [d.signature for d in file.declarations] == [("odd", 1)]
    first, second, last = (text[extent.start : extent.end] for extent in file.extents)
    assert first == second and first.startswith("/* Either") and first.endswith("% keep")
    assert last == f"% A fact.{line_end}q(1)."


def test_a_quoted_phrase_is_a_string_with_a_warning():
    with pytest.warns(CorefWarning, match='a.pl:1:3: .*"Dr O\'Neil"'):
        assert parse_prolog("p('Dr O''Neil').", "a.pl").rules == rules_of('p("Dr O\'Neil").')


def test_the_checker_finds_slips_in_a_prolog_file():
    text = (
        "link(a, 80, A, M) :-\n    same_haed(A, M).\nlink(b, 80, A, M) :- same_head(A, M), \\+ head(A, Wrod)."
    )
    found = "\n".join(map(str, check_ruleset([Source("a.pl", text)])))
    assert re.search("a.pl:2:5: .*`same_head/2`", found) and re.search("a.pl:3:.*`Wrod`", found)


@pytest.mark.parametrize(
    ("clause", "message"),
    [
        (":- initialization(main).", "directive is refused"),
        ("?- halt.", "directive is refused"),
        (":- use_module(library(process)).", "directive is refused"),
        (":- op(700, xfx, likes).", "directive is refused"),
        (":- table p(_, lattice(shell/1)).", "declare each predicate"),
        ('p :- shell("ls").', "`shell/1` is refused"),
        ('p :- \\+ ( q ; open("x", write, _) ).', "`open/3` is refused"),
        ("p(N) :- aggregate_all(count, process_create(ls, [], []), N).", "`process_create/3` is refused"),
        ("p :- assertz(q).", "`assertz/1` is refused"),
        ("p(G) :- call(G).", "`call/1` is refused"),
        ("p(G) :- G.", "this is no condition"),
        ("p :- system:q.", "another module"),
        ("term_expansion(a, b).", "`term_expansion/2` is refused"),
        ("p :- q, !.", "a cut is refused"),
        ("p :- ( q -> r ; s ).", "if-then-else"),
        ("p(L) :- findall(X, q(X), L).", "lists cannot be collected"),
        ("p(X) :- q(L), member(X, L).", "write the list out"),
        ("p --> q.", "`-->` rules"),
        ("p(X + 1) :- q(X).", "with `is`"),
        ("p(X) :- X is 1 / 2.", "write `//`"),
        ("p(X) :- X is random(9).", "arithmetic takes whole numbers"),
        ("p(1.5).", "is no number here"),
        ("p(99999999999).", "is no number here"),
        ("p :- not q.", "write `\\+`"),
        ("p(X) :- q(X), X <= 1.", "write `=<`"),
        ("p(N) :- N = #count { X : q(X) }.", "not Prolog"),
        ("p(“a”).", "straight double quotes"),
        ('p("a).', "does not end"),
        ('p("\\q").', "cannot hold"),
        ("/* open", "never ends"),
        ("p :- q", "ends in the middle"),
        pytest.param("p(" * 500, "nest", id="deep"),
        pytest.param("p :- " + "( a ; b ), " * 40 + "c.", "over 5,000 rules", id="wide"),
    ],
)
def test_what_is_not_logic_is_refused_with_its_line(clause, message):
    with pytest.raises(CorefError, match=rf"^a\.pl:2:\d+: .*{re.escape(message)}"):
        parse_prolog(f"q.\n{clause}", "a.pl")


_PIECES = "p q(X) X _ 1 - ( ) [ ] , ; :- \\+ = is . 'a' \"s\" | / aggregate_all( member( count sum(X) 0' \0 é"


@given(st.lists(st.lists(st.sampled_from(_PIECES.split()), max_size=9), min_size=20, max_size=20))
def test_any_text_is_read_or_refused_with_a_place(clauses):
    for pieces in clauses:
        try:
            assert parse_prolog(f"q. p :- {' '.join(pieces)} .", "a.pl").rules
        except CorefError as error:
            assert str(error).startswith("a.pl:1:")
