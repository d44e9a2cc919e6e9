"""Exported files read well, and run in a bare `swipl` as the rules do."""

import random

import pytest
from programs import random_program
from prolog_support import CORNERS, MIXED, differences, swipl

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.errors import CorefError
from coref_logic.logic import Constant
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.prolog.file_reader import parse_prolog
from coref_logic.ruleset.prolog.file_writer import facts_to_prolog, rule_file_to_prolog

LEARNED = """\
% coref-logic rules 2
% Corpus: contracts, seed 1.

% --- Nouns

% Two noun phrases with the same head.
% keep
link(repeated_noun, 84, A, M) :- not adds_words(A, M), same_head(A, M), sentences_apart(A, M, N), N <= 1.

%* Older rules,
   kept for now. *%
vote(new, -12, M) :- indefinite(M).  % keep: agreed with the client
#const far = 9.
vote(far_off, -3, A, M) :-
    % in sentences
    sentences_apart(A, M, N), % not in words
    N > far.
"""


def export(folder, text, facts, base_files=None):
    rules, document = folder / "rules.pl", folder / "facts.pl"
    rules.write_text(rule_file_to_prolog(parse_rules(text, "rules.lp"), base_files), "utf-8")
    document.write_text(facts_to_prolog(facts, base_files), "utf-8")
    return [rules, document]


def test_an_export_keeps_the_header_and_every_comment():
    text = rule_file_to_prolog(parse_rules(LEARNED, "learned.lp"))
    assert text.startswith("% coref-logic rules 2\n% Corpus: contracts, seed 1.\n\n")
    assert text.endswith("""
% --- Nouns

% Two noun phrases with the same head.
% keep
link(repeated_noun, 84, A, M) :-
    same_head(A, M),
    \\+ adds_words(A, M),
    sentences_apart(A, M, N),
    N =< 1.

% Older rules,
% kept for now.
vote(new, -12, M) :- indefinite(M). % keep: agreed with the client

vote(far_off, -3, A, M) :-
    % in sentences
    % not in words
    sentences_apart(A, M, N),
    N > 9.
""")
    written, read = parse_rules(LEARNED, "learned.lp"), parse_prolog(text, "learned.pl")
    assert (read.header, read.origin) == (written.header, written.origin)
    assert [(r.head, set(r.body), r.comment) for r in read.rules] == [
        (r.head, set(r.body), r.comment) for r in written.rules
    ]


def test_an_include_is_refused_with_its_line():
    with pytest.raises(CorefError, match=r"a\.lp:2:1: Prolog cannot follow `#include`"):
        rule_file_to_prolog(parse_rules('p.\n#include "b.lp".', "a.lp"))


@pytest.mark.parametrize("seed", range(12))
def test_random_programs_give_clingos_answer_in_a_bare_swipl(seed, tmp_path):
    text, facts, defined = random_program(random.Random(seed))
    expected = ClingoEngine(parse_rules(text, "rules.lp").rules).derive(facts, defined)
    assert differences(tmp_path, export(tmp_path, text, facts, ()), expected) == []


@pytest.mark.parametrize("text", CORNERS)
def test_the_corners_give_clingos_answer_in_a_bare_swipl(text, tmp_path):
    facts = {("q", 1): MIXED}
    expected = ClingoEngine(parse_rules(text, "rules.lp").rules).derive(facts, [("p", 1)])
    files = export(tmp_path, text, facts, ())
    assert differences(tmp_path, files, expected) == []
    assert differences(tmp_path, files, {("p", 1): expected["p", 1][1:]}) == ["p"]
    read = parse_prolog(files[0].read_text("utf-8"), "rules.pl").rules
    assert set(ClingoEngine(read).derive(facts, [("p", 1)])["p", 1]) == set(expected["p", 1])


def test_any_text_reaches_a_bare_swipl_as_data(tmp_path):
    text = "\"). :- halt(3). % \\ ' \0 \r\n\t\u2028\x7f é😀"
    files = export(tmp_path, "", {("q", 1): [(text,)]}, ())
    assert swipl(files, "q(S), string_codes(S, C), print(C)") == str(list(map(ord, text))).replace(" ", "")


def test_entities_can_be_queried_with_the_files_in_either_order(tmp_path):
    # `tree/2` and `group/2` are also predicates of the clustering, which these helpers must not disturb.
    text = """
        candidate(A, M) :- span(M), A = M - 2, span(A).
        tree(A, M) :- candidate(A, M), head(A, Word), head(M, Word).
        group(A, M) :- tree(A, M).
        group(A, M) :- group(A, X), group(X, M).
        link(same_word, 80, A, M) :- group(A, M).
        cannot_link(A, M) :- candidate(A, M), head(A, "it")."""
    heads = list(enumerate(["lorry", "it", "lorry", "it", "lorry"], 1))
    facts = {
        ("span", 1): [(n,) for n, _ in heads],
        ("head", 2): heads,
        ("kind", 2): [(n, Constant("common")) for n, _ in heads],
    }
    files = export(tmp_path, text, facts)
    assert swipl(files, "findall(B, coreferent(1, B), Found), msort(Found, L), print(L)") == "[3,5]"
    for source, order in (Source("rules.lp", text), 1), (tmp_path / "rules.pl", -1):
        expected = ColumnEngine(load_ruleset([source]).rules).derive(facts, [("entity", 2)])
        assert differences(tmp_path, files[::order], expected) == []
