"""`rules export` in its four forms."""

import csv
import io
import json

import pytest
from stories import annotated, write_corpus
from support import run_cli

from coref_logic.core import ResolverCore
from coref_logic.ruleset.sources import read_rule_file

RULES = """% coref-logic rules 1
% Corpus: letters <b>of 1850</b>

%! guess(A, M): a model takes {M} for {A}.
%  Model: toy.
guess(A, M) :- candidate(A, M), head(A, "john").
backed(A, M) :- guess(A, M).

% =SUM(A1) <script>alert(1)</script> [a](b)
link(named, 90, A, M) :- proper_name(A), pronoun(M), genders_agree(A, M).

% Count 7 points against linking M to A if this is stale.
% Training: 5 pairs, 1 right.
vote(guessed, -3, A, M) :- backed(A, M), pronoun(M).

link(ticks, 50, A, M) :- head(A, "```"), pronoun(M).
same("the Company", "Acme").
"""


@pytest.fixture
def rules(tmp_path):
    (tmp_path / "my.lp").write_text(RULES)
    return tmp_path / "my.lp"


@pytest.fixture
def corpus(tmp_path):
    text = "=1+1 <i>. [Mary]1 met [John]2. [She]1 thanked [him]2. [Susan]3 came. [She]3 smiled."
    return write_corpus(tmp_path / "key.jsonl", [annotated(text)])


def exported(*arguments):
    run = run_cli("rules", "export", *arguments)
    assert run.status == 0, run.stderr
    return run.stdout


def rows_of(*arguments):
    return {row["rule"]: row for row in csv.DictReader(io.StringIO(exported(*arguments, "--to", "csv")))}


@pytest.mark.parametrize("form", ["html", "markdown", "csv", "prolog"])
def test_every_form_has_the_origin_and_the_checksum_of_the_json_output(rules, form):
    checksum = json.loads(run_cli("resolve", "-", "--rules", rules, "--to", "json", stdin="Hi.").stdout)[
        "checksum"
    ]
    text = exported(rules, "--to", form)
    assert checksum in text and "Corpus: letters" in text


def test_the_sheet_has_every_statement_and_an_empty_verdict(rules):
    rows = rows_of(rules)
    assert list(rows) == ["line 6", "line 7", "named", "guessed", "ticks", "line 17"]
    assert {row["verdict"] + row["comment"] for row in rows.values()} == {""}
    assert rows["line 17"]["english"] == '"the Company" is "Acme".'
    assert (rows["guessed"]["figure"], rows["guessed"]["notes"]) == ("-3", "Training: 5 pairs, 1 right.")
    assert "fires" not in rows["named"]


def test_a_corpus_adds_figures_and_examples(rules, corpus):
    named = rows_of(rules, "--corpus", corpus)["named"]
    assert (named["fires"], named["precision"]) == ("4", "75.0%")
    assert "[Mary] met John. She thanked him. Susan came. {She}" in named["wrong_example"]
    markdown = exported(rules, "--corpus", corpus)
    assert "| 4 | 75.0% |" in markdown and "**Never fires**" in markdown


def test_plain_texts_give_examples_and_put_what_never_fires_last(save):
    links = [line for line in RULES.splitlines() if line.startswith("link(")]
    rules = save("links.lp", "\n".join(reversed(links)))
    text = save("plain.txt", "Mary met John. She thanked him. Susan came. She smiled.")
    rows = rows_of(rules, "--corpus", text)
    named = rows["named"]
    assert (*rows, named["fires"], named["decides"]) == ("named", "ticks", "4", "3")
    assert "{" in named["example"] != named["another_example"] and "precision" not in named
    for form in ("markdown", "html"):
        page = exported(rules, "--corpus", text, "--to", form)
        assert "not annotated" in page and "Wrong" not in page and "not one entity" not in page


def test_text_stays_text(rules, corpus):
    rows = rows_of(rules, "--corpus", corpus)
    assert rows["named"]["notes"].startswith("'=SUM(A1)")
    assert rows["named"]["wrong_example"].startswith("'=1+1")
    markdown = exported(rules, "--corpus", corpus)
    assert "<" not in markdown and r"\[a\](b)" in markdown
    assert '````prolog\nlink(ticks, 50, A, M) :- head(A, "```"), pronoun(M).\n````' in markdown


def test_only_conditions_that_rest_on_a_model_are_marked(rules):
    rows = rows_of(rules)
    assert (rows["guessed"]["neural_model"], rows["named"]["neural_model"]) == ("toy", "")
    assert rows["guessed"]["english"].endswith("[neural model]; and the mention is a pronoun.")
    assert exported(rules).count("*(neural model: toy)*") == 2  # The vote, and the helper that it reads.


def test_a_base_counts_in_the_checksum_but_is_not_listed(rules, tmp_path):
    mine = tmp_path / "mine.lp"
    mine.write_text("disabled(named).\nvote(own, 2, M) :- pronoun(M).\nweight(own, 5).\n")
    assert "no loaded rule is named `named`" in run_cli("rules", "export", mine).stderr
    rows = rows_of(mine, "--rules", rules)
    assert list(rows) == ["line 1", "own", "line 3"]
    assert rows["own"]["checksum"] == ResolverCore([rules, mine]).checksum
    assert rows["own"]["english"].startswith("Count 5 points") and rows["own"]["notes"] == "reweighted to 5"


def test_a_shipped_name_and_the_form_from_the_extension(tmp_path):
    exported("soon", "-o", tmp_path / "soon.pl")
    heads = [{rule.head for rule in read_rule_file(file).rules} for file in ("soon", tmp_path / "soon.pl")]
    assert heads[0] and heads[0] <= heads[1]


def test_the_rule_file_is_never_overwritten(rules):
    assert "overwrite an input" in run_cli("rules", "export", rules, "-o", rules).stderr
    assert rules.read_text() == RULES
