"""Runs the experiments, and writes their tables, pictures and rule files to a folder."""

import importlib.util
from collections.abc import Callable, Collection
from pathlib import Path

from coref_logic.errors import how_to_install, warn
from coref_logic.experiments import ng_cardie, open_questions, soon
from coref_logic.experiments.markdown import Folder
from coref_logic.experiments.systems import Bench

PARTS = {"ng-cardie": ng_cardie.section, "soon": soon.section, "open": open_questions.section}
PAGE = "results.md"


def write_report(
    bench: Bench, path: Path, parts: Collection[str] = PARTS, say: Callable[[str], None] = lambda _: None
) -> str:
    """Returns the page, which is also written again after each part."""
    folder = Folder(path, can_draw=importlib.util.find_spec("matplotlib") is not None)
    if not folder.can_draw:
        warn(f"there will be no pictures without matplotlib; {how_to_install('plots')}")
    blocks, text = ["# The papers' experiments", _method(bench)], ""
    for name, section in PARTS.items():
        if name in parts:
            say(f"Running the part `{name}`")
            blocks += section(bench, folder)
            text = "\n\n".join(filter(None, blocks)) + "\n"
            folder.write(PAGE, text)
    return text


def _method(bench: Bench) -> str:
    split = bench.split
    training, pruning, test = (
        f"{len(part):,} ({sum(len(example.parse.start) for example in part):,} words)"
        for part in (split.training, split.pruning, split.test)
    )
    return (
        f"Documents: {training} for training, {pruning} for pruning and {test} for testing.\n"
        f"Options: `--candidates {bench.candidates} --match {bench.match} --seed {bench.seed}`.\n"
        "R, P and F are MUC recall, precision and F1, and CoNLL is the CoNLL F1 without singletons.\n"
        "The interval of a change in F is from a paired bootstrap over the test documents."
    )
