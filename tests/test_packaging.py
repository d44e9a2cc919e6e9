"""What users install: the sdist, the wheel built from it, and `./run`."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import zipfile

import pytest
from support import ROOT


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    return folder


def files_in(folder):
    paths = (
        path for path in (ROOT / folder).rglob("*") if path.is_file() and "__pycache__" not in path.parts
    )
    return {path.relative_to(ROOT).as_posix() for path in paths}


def test_both_archives_carry_every_file(dist):
    code, shipped = files_in("coref_logic"), files_in("rules") | files_in("learned") | files_in("data")
    with tarfile.open(next(dist.glob("*.tar.gz"))) as sdist:
        assert (code | shipped) - {name.partition("/")[2] for name in sdist.getnames()} == set()
    with zipfile.ZipFile(next(dist.glob("*.whl"))) as wheel:
        assert (code | {f"coref_logic/shipped/{name}" for name in shipped}) - set(wheel.namelist()) == set()
    assert "coref_logic/py.typed" in code


def test_the_wheel_resolves_in_any_folder(dist, tmp_path):
    shutil.unpack_archive(next(dist.glob("*.whl")), tmp_path / "site", "zip")
    (tmp_path / "a.txt").write_text("Helen lost her keys.")
    code = """
import sys
from importlib.metadata import entry_points
from coref_logic.locations import RULES
print(RULES, file=sys.stderr)
entry_points(group="console_scripts")["coref-logic"].load()()
"""
    done = subprocess.run(
        [sys.executable, "-c", code, "resolve", "a.txt", "--to", "json"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(tmp_path / "site")},
        capture_output=True,
        text=True,
    )
    assert done.stderr == f"{tmp_path / 'site' / 'coref_logic' / 'shipped' / 'rules'}\n"
    assert json.loads(done.stdout)["resolved"] == "Helen lost Helen's keys."


def test_no_pattern_has_a_possessive_group():
    """Python up to 3.11.4 matches them wrongly (CPython gh-106052). Write `(?>(?:...)*)`."""
    possessive = re.compile(r"(?<![\\(])\)[*+?]\+")
    sources = (ROOT / "coref_logic").rglob("*.py")
    assert [path.name for path in sources if possessive.search(path.read_text(encoding="utf-8"))] == []


def test_run_names_a_python_that_is_too_old(tmp_path):
    shutil.copy(ROOT / "run", tmp_path)
    old = tmp_path / "old-python"
    old.write_text('#!/bin/sh\n[ "$1" = --version ] && echo "Python 3.9.18"\n')
    old.chmod(0o755)
    environment = {**os.environ, "PYTHON": str(old)}
    done = subprocess.run([tmp_path / "run", "--help"], env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"needs Python 3.11 or later, and {old} is Python 3.9.18" in done.stderr
    assert not (tmp_path / ".venv").exists()
