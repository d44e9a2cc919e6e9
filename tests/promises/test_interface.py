"""A program that follows the manual of release 6ea6f2b keeps working.

`interface.json` lists its flags, predicates and Python names, and `manual.md` has its Python examples.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from doc_examples import run_page
from interface import describe
from support import ROOT, run_cli, shared

RELEASE = Path(__file__).parent / "6ea6f2b"
PROMISED = json.loads((RELEASE / "interface.json").read_text(encoding="utf-8"))
# `--to` and `--from` take any word, so `interface.json` cannot list these.
READ_BACK = ["json", "jsonlines", "conll", "conllu", "muc", "brat", "csv", "tsv", "text"]
WRITTEN_ONLY = ["terminal", "resolved", "mentions", "entities", "quotations"]
WITHDRAWN = {"coref-logic train --features": {"entities"}, "coref-logic pairs --features": {"entities"}}
"""Each has its upgrade step in the changelog."""


@pytest.fixture(scope="module")
def today():
    return describe()


def required(details):
    return {each for each in details if not each.startswith(".") and f"{each.rstrip('=')}=" not in details}


@pytest.mark.parametrize("part", PROMISED)
def test_nothing_is_gone(part, today):
    assert [name for name in PROMISED[part] if name not in today[part]] == []
    lost = {name: set(details) - set(today[part][name]) for name, details in PROMISED[part].items()}
    assert {name: details for name, details in lost.items() if details} == {
        name: details for name, details in WITHDRAWN.items() if name in lost
    }


def test_no_call_needs_a_new_argument(today):
    for name, details in PROMISED["names"].items():
        assert required(today["names"][name]) <= required(details), name


@pytest.mark.parametrize("format", READ_BACK + WRITTEN_ONLY)
def test_a_format_keeps_its_name(format, tmp_path):
    assert run_cli("convert", RELEASE / "story.json", "--to", format, "-o", f"{tmp_path}/").status == 0
    written = min(tmp_path.iterdir())
    assert "Hale" in written.read_text(encoding="utf-8")
    if format in READ_BACK:
        assert "Hale" in run_cli("convert", written, "--from", format, "--to", "text").stdout


def test_the_examples_of_its_manual_run(tmp_path):
    run_page(RELEASE / "manual.md", tmp_path)
    assert (tmp_path / "pipeline").is_dir()


def test_the_program_of_each_release_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    programs = sorted(shared("released").glob("*/program.py"))
    assert programs
    for program in programs:
        folder = shutil.copytree(program.parent, tmp_path / program.parent.name)
        done = subprocess.run([sys.executable, program.name], cwd=folder, capture_output=True, text=True)
        assert (done.returncode, done.stdout) == (0, "ok\n"), done.stderr
