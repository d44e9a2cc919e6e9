import pytest

from coref_logic import locations
from coref_logic.errors import CorefError
from coref_logic.ruleset.asp.tokens import Tokens
from coref_logic.ruleset.editing import edit_rule_file, edit_text, kept_names, tidy
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.sources import read_rule_file

BEFORE = """\
% coref-logic rules 1
% Café.

% About “one”.
link(one, 50, A, M) :-
    head(A, "é"), head(M, "link(two, 1)."). % Trailing.
link(one, 50, A, M) :- same_head(A, M).

% keep
vote( two , -3, M) :- definite(M).  vote(three, 1, M) :- definite(M).
weight(one, 7).
"""
AFTER = """\
% coref-logic rules 1
% Café.


% keep
vote( two , 12, M) :- definite(M).
"""


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_edits_leave_every_other_byte(tmp_path, encoding, newline):
    path = tmp_path / "a.lp"
    path.write_bytes(BEFORE.replace("\n", newline).encode(encoding))
    assert edit_rule_file(path) == path.read_bytes()
    edited = edit_rule_file(path, remove={"one", "three"}, figures={"two": 12})
    assert edited == AFTER.replace("\n", newline).encode(encoding)


def test_a_new_figure_reaches_alternatives_and_weights():
    edited = edit_text(parse_rules(BEFORE, "a.lp"), figures={"one": 9})
    assert edited == BEFORE.replace("one, 50", "one, 9").replace("one, 7", "one, 9")


def test_removing_the_first_rule_keeps_the_header():
    file = parse_rules("% coref-logic rules 1\n% Why.\nvote(a, 1, M) :- p(M).", "a.lp")
    assert edit_text(file, remove=["a"]) == "% coref-logic rules 1\n"


@pytest.mark.parametrize(
    ("text", "edit", "message"),
    [
        (BEFORE, {"remove": ["on"]}, "did you mean `one`"),
        (BEFORE, {"figures": {"one": 101}}, "from 0 to 100"),
        ("vote(a, N + 2, M) :- p(M, N).", {"figures": {"a": 1}}, "works out its figure"),
        ("vote((a; b), 1, M) :- p(M).", {"remove": ["a"]}, "names several rules"),
    ],
)
def test_impossible_edits_are_refused(text, edit, message):
    with pytest.raises(CorefError, match=message):
        edit_text(parse_rules(text, "a.lp"), **edit)


def test_keep_marks_one_rule():
    assert kept_names(parse_rules(BEFORE + "% Keep apart.\nvote(four, 1, M) :- p(M).", "a.lp")) == {"two"}


def test_tidying_changes_only_spacing():
    untidy = "\n  % Why. \np(X,-1):-q(X;1 .. 2);not(X)=|X- 1|,1<#sum{Y,a:r(Y)}"
    untidy += ".s.%End\n\n\n#show p / 2.t:- % In.\n u."
    assert tidy(parse_rules(untidy, "a.lp")) == (
        "% Why.\np(X, -1) :- q(X; 1..2), not (X) = |X - 1|, 1 < #sum { Y, a : r(Y) }.\n"
        "s.  %End\n\n#show p/2.\nt:- % In.\n u.\n"
    )


@pytest.mark.parametrize("path", sorted(locations.RULES.rglob("*.lp")), ids=lambda path: path.name)
def test_tidying_keeps_rules_and_comments_and_is_idempotent(path):
    def comments(text):
        return [text[start:end].rstrip() for start, end in Tokens(text, "a.lp").comments]

    file = parse_rules(path.read_text(encoding="utf-8"), "a.lp")
    tidied = parse_rules(tidy(file), "a.lp")
    assert (tidied.rules, comments(tidied.text)) == (file.rules, comments(file.text))
    assert tidy(tidied) == tidied.text


def test_prolog_files_are_edited_likewise(tmp_path):
    one = "% About one.\r\nlink(one, 50, A, M) :-\r\n    same_head(A, M),\r\n    \\+ definite(M).\r\n"
    two = "% keep\r\nvote(two, -3, M) :- definite(M).\r\n"
    path = tmp_path / "a.pl"
    path.write_bytes((one + two).encode("utf-8-sig"))
    assert kept_names(read_rule_file(path)) == {"two"}
    edited = edit_rule_file(path, remove=["one"], figures={"two": 4})
    assert edited == two.replace("-3", "4").encode("utf-8-sig")
