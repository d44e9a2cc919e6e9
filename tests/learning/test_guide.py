"""The guide to training works as it is printed."""

import re
import shutil

from doc_examples import run_page
from support import ROOT

SAMPLE = ROOT / "data" / "sample"


def test_the_guide_learns_rules_that_use_its_feature_and_help(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "data" / "sample")
    steps = run_page("docs/training.md", tmp_path)
    before, after = (float(f1) for step in steps for f1 in re.findall(r"^CoNLL +([\d.]+)", step.output, re.M))
    assert after > before
    assert "same_thing(A, M)" in (tmp_path / "mine.lp").read_text()
