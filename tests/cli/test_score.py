"""`coref-logic score` on files, and against the reference scorer's results."""

import csv
import json

import pytest
from support import shared
from typer.testing import CliRunner

import coref_logic
from coref_logic.cli.main import app
from coref_logic.errors import CorefError


def score(*arguments):
    return CliRunner().invoke(app, ["score", *map(str, arguments)], catch_exceptions=False).stdout


def conll(path, cells):
    words = ["the", "man", "saw", "himself", "there"]
    rows = [
        f"d\t0\t{n}\t{word}\t{cell}" for n, (word, cell) in enumerate(zip(words, cells.split(), strict=False))
    ]
    path.write_text("\n".join(["#begin document (d); part 000", *rows, "", "#end document", ""]))
    return path


@pytest.mark.filterwarnings("ignore::coref_logic.errors.CorefWarning")
def test_every_result_of_the_reference_scorer():
    folder = shared("scorer-cases")
    rows = list(csv.DictReader((folder / "expected.tsv").read_text().splitlines(), delimiter="\t"))
    files = {(row["key"], row["response"]) for row in rows}
    results = {
        pair: json.loads(score(*(folder / name for name in pair), "--singletons", "--to", "json"))
        for pair in files
    }
    assert rows
    for row in rows:
        ours = results[row["key"], row["response"]][row["metric"]]
        for figure in ("recall", "precision"):
            assert ours[figure] == pytest.approx(float(row[figure]), abs=1e-6), row


def test_the_table_and_the_options(tmp_path):
    key, response = (
        conll(tmp_path / "k.conll", "(1 1) - (1) (2)"),
        conll(tmp_path / "r.conll", "- (1) - (1) -"),
    )
    assert "Mentions 33.33 50.00 40.00" in " ".join(score(key, response, "--singletons").split())
    assert score(key, response, "--match", "head", "--no-singletons").split()[-2:] == ["CoNLL", "100.00"]


@pytest.mark.parametrize(
    ("key", "response", "counted", "perfect"),
    [
        ("(1 1) - (1) (2)", "(1 1) - (1) -", "without", True),
        ("(1 1) - (1) -", "(1 1) - (1) (2)", "without", True),
        ("(1 1) - (1) (2)", "(1 1) (2) (1) -", "with", False),
    ],
)
def test_singletons_count_only_if_both_sides_have_some(tmp_path, key, response, counted, perfect):
    files = conll(tmp_path / "k.conll", key), conll(tmp_path / "r.conll", response)
    table = score(*files)
    assert f"1 document, {counted} singletons" in table
    assert table.endswith("100.00\n") == (coref_logic.score(*files).f1() == 1) == perfect


def test_a_shorter_response_is_refused(tmp_path):
    with pytest.raises(CorefError, match=r"r\.conll:1: .* 4 words .* has 5"):
        score(conll(tmp_path / "k.conll", "(1 1) - (1) -"), conll(tmp_path / "r.conll", "(1 1) - (1)"))
