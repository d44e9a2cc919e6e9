"""The transformer on ONNX Runtime parses as the stock model does, whatever runs beside it."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import spacy
from support import run_cli

from coref_logic.extraction.parser.models import TRANSFORMER_PARSER, load_parser

STOCK = [
    line.split("\t") for line in Path(__file__).with_name("stock_parse.tsv").read_text().splitlines()[1:]
]
LONG = "".join(word + " " * int(spaced) for word, spaced, *_ in STOCK)
SHORT = "Price told Helen Marsh that she had lost."


@pytest.fixture(scope="module")
def nlp():
    return load_parser(TRANSFORMER_PARSER)


def parsed(doc):
    return [[t.tag_, str(t.head.i), t.dep_, t.ent_type_ or "-"] for t in doc]


def test_it_agrees_with_the_stock_model_over_several_windows(nlp):
    agreeing = [ours == row[2:] for ours, row in zip(parsed(nlp(LONG)), STOCK, strict=True)]
    assert len(agreeing) > 144
    assert np.mean(agreeing) >= 0.97  # Eight bits turn a few close decisions.


def test_neither_neighbours_nor_threads_change_a_vector(nlp, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    alone = [nlp(text) for text in (LONG, SHORT)]
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    _, long, _, short = nlp.pipe(["Yes.", LONG, "", SHORT])
    for one, other in zip(alone, (long, short), strict=True):
        assert np.array_equal(one.tensor, other.tensor)
        assert parsed(one) == parsed(other)


@pytest.mark.parametrize("text", ["", " ", "\n\nYes  no\t", "\U0001f600 \x00 naïve", "a" * 3000])
def test_every_token_gets_a_vector(nlp, text):
    doc = nlp(text)
    assert doc.tensor.shape == (len(doc), 768)
    assert [bool(row.any()) for row in doc.tensor] == [not token.is_space for token in doc]


def test_worker_processes_give_the_same_parse(nlp):
    assert [parsed(doc) for doc in nlp.pipe([SHORT] * 2, n_process=2, batch_size=1)] == [
        parsed(nlp(SHORT))
    ] * 2


def test_a_saved_pipeline_runs_in_a_process_that_has_no_pytorch_and_no_cache(nlp, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    script = """
import sys
sys.modules["torch"] = sys.modules["spacy_curated_transformers"] = None
import spacy
print(*(token.dep_ for token in spacy.load(sys.argv[1])(sys.argv[2])))
"""
    run = subprocess.run(
        [sys.executable, "-c", script, tmp_path / "saved", SHORT],
        env=os.environ | {"COREF_LOGIC_CACHE": str(tmp_path / "empty")},
        capture_output=True,
        text=True,
        check=False,
    )
    assert run.stdout.split() == [token.dep_ for token in nlp(SHORT)], run.stderr
    assert not (tmp_path / "empty").exists()


def test_it_survives_to_bytes(nlp):
    copy = spacy.util.load_model_from_config(nlp.config).from_bytes(nlp.to_bytes())
    assert parsed(copy(SHORT)) == parsed(nlp(SHORT))


@pytest.mark.parametrize(("rules", "parser"), [("default", "en_core_web_trf"), ("fast", "en_core_web_md")])
def test_fetch_gets_the_parser_that_the_rules_name(rules, parser):
    run = run_cli("fetch", "--rules", rules)
    assert run.status == 0
    assert f"Ready: {parser}-3.8" in run.stderr
