"""Compares our C4.5 and RIPPER with Weka's J48 and JRip and with wittgenstein, on the same table.

    python benchmarks/learners.py TRAIN.csv HELD_OUT.csv [--label coreferent]
    python benchmarks/learners.py --synthetic 50000

Every column but the label and the pair's place is a feature, and an empty cell is an unknown value.
Weka needs Java and Debian's `weka` (or --weka JAR), and wittgenstein is on PyPI; a missing peer is skipped.
Size is a tree's leaves or a ruleset's positive rules. Weka's time is that of a run on the table less that
of a run on a hundred rows, so it leaves out Java's start but includes reading the table.
"""

import argparse
import importlib.util
import re
import resource
import shutil
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from coref_logic.learning.c45.rules import c45_rules
from coref_logic.learning.c45.tree import build_tree
from coref_logic.learning.ripper.induction import ripper_rules
from coref_logic.learning.tables.conditions import RuleLearner, merge_rows

PLACE = ["document", "antecedent", "anaphor"]


class Task(NamedTuple):
    train: pd.DataFrame
    labels: Any
    held_out: pd.DataFrame
    truth: Any


class Result(NamedTuple):
    predicted: Any
    size: int
    seconds: float


def read_task(train: Path, held_out: Path, label: str) -> Task:
    parts = [pd.read_csv(path, keep_default_na=False, na_values=[""]) for path in (train, held_out)]
    table = pd.concat(parts, ignore_index=True)
    labels = table.pop(label).to_numpy(dtype=bool)
    table = table.drop(columns=PLACE, errors="ignore")
    table = table.astype(dict.fromkeys(table.select_dtypes(exclude=["number", "bool"]), "category"))
    cut = len(parts[0])
    return Task(table[:cut], labels[:cut], table[cut:], labels[cut:])


def synthetic_task(size: int) -> Task:
    """Pairs with 25 columns, whose chance of being positive rises and falls with some of them."""
    random, rows = np.random.default_rng(0), 2 * size
    table = pd.DataFrame({f"flag{n}": random.random(rows) < 0.03 + 0.015 * n for n in range(21)})
    agreement = pd.Index(["same", "other"])
    for name in ("gender", "number", "kind"):
        table[name] = pd.Categorical.from_codes(
            random.choice([0, 1, -1], rows, p=[0.4, 0.45, 0.15]), agreement
        )
    table["distance"] = random.geometric(0.15, rows) - 1
    near = table.flag20 & (table.distance <= 2) & (table.gender == "same")
    pull = -4.5 + 6 * table.flag0 + 4 * table.flag2 + 5.5 * near + 3 * (table.flag8 & table.flag15)
    pull += 1.5 * (table.kind == "same") - 3 * (table.number == "other") - 0.05 * table.distance
    labels = pull.to_numpy() > random.logistic(size=rows)
    return Task(table[:size], labels[:size], table[size:], labels[size:])


def run_ours(learner: RuleLearner, task: Task) -> Result:
    start = time.process_time()
    rows, _ = merge_rows(task.train, task.labels)
    rules = learner(rows)
    seconds = time.process_time() - start
    predicted = np.zeros(len(task.held_out), dtype=bool)
    for rule in rules:
        predicted |= np.logical_and.reduce([test.holds(task.held_out) for test in rule.conditions])
    return Result(predicted, len(build_tree(rows).leaves if learner is c45_rules else rules), seconds)


def run_wittgenstein(task: Task) -> Result:
    """It has no unknown values, so they become one more category."""
    wittgenstein = importlib.import_module("wittgenstein")
    words = task.train.select_dtypes(exclude="number").columns
    train, held_out = (
        table.astype(dict.fromkeys(words, object)).fillna(dict.fromkeys(words, "?")).reset_index(drop=True)
        for table in (task.train, task.held_out)
    )
    model = wittgenstein.RIPPER(random_state=0)
    start = time.process_time()
    model.fit(train, task.labels, pos_class=True)
    seconds = time.process_time() - start
    return Result(np.array(model.predict(held_out), dtype=bool), len(model.ruleset_), seconds)


def write_arff(path: Path, table: pd.DataFrame, labels: Any) -> None:
    lines, columns = ["@relation pairs"], []
    for index, cells in enumerate([*(table[name] for name in table), pd.Series(labels, table.index)]):
        if isinstance(cells.dtype, pd.CategoricalDtype):
            kind = "{" + ",".join(map(str, range(len(cells.cat.categories)))) + "}"
            cells = cells.cat.codes.astype("Int64").mask(cells.isna())
        elif cells.dtype == bool:
            kind, cells = "{0,1}", cells.astype(int)
        else:
            kind = "numeric"
        lines.append(f"@attribute c{index} {kind}")
        columns.append(cells)
    data = pd.concat(columns, axis=1).to_csv(header=False, index=False, na_rep="?")
    path.write_text("\n".join([*lines, "@data", data]))


def run_weka(jar: Path, learner: str, task: Task) -> Result:
    def weka(*options: str | Path) -> tuple[str, float]:
        command = ["java", "-Xmx4g", "-XX:+UseSerialGC", "-cp", str(jar), f"weka.classifiers.{learner}"]
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        output = subprocess.run([*command, *options], capture_output=True, text=True, check=True).stdout
        return output, sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    with tempfile.TemporaryDirectory() as folder:
        train, few, held_out, model = (Path(folder, name) for name in ("a.arff", "b.arff", "c.arff", "model"))
        write_arff(train, task.train, task.labels)
        write_arff(few, task.train[:100], task.labels[:100])
        write_arff(held_out, task.held_out, task.truth)
        _, idle = weka("-t", few, "-T", few, "-v")
        report, seconds = weka("-t", train, "-T", few, "-v", "-d", model)
        listing, _ = weka("-l", model, "-T", held_out, "-p", "0")
    predicted = np.array(re.findall(r"^\s*\d+\s+\d:\d\s+\d:(\d)", listing, re.MULTILINE)) == "1"
    ((what, size),) = re.findall(r"Number of (Leaves|Rules)\s*:\s*(\d+)", report)
    return Result(predicted, int(size) - (what == "Rules"), seconds - idle)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("tables", nargs="*", type=Path, help="the training table and the held-out one")
    parser.add_argument("--label", default="coreferent")
    parser.add_argument("--synthetic", type=int, metavar="ROWS")
    parser.add_argument("--weka", type=Path, default=Path("/usr/share/java/weka.jar"))
    parser.add_argument("--skip", action="append", default=[], choices=["J48", "JRip", "wittgenstein"])
    options = parser.parse_args()
    if len(options.tables) != (0 if options.synthetic else 2):
        parser.error("give two tables, or --synthetic")
    if options.synthetic:
        task = synthetic_task(options.synthetic)
    else:
        task = read_task(options.tables[0], options.tables[1], options.label)
    has_weka = options.weka.exists() and shutil.which("java")
    runs: dict[str, Callable[[Task], Result] | None] = {
        "our C4.5": partial(run_ours, c45_rules),
        "J48": partial(run_weka, options.weka, "trees.J48") if has_weka else None,
        "our RIPPER": partial(run_ours, ripper_rules),
        "JRip": partial(run_weka, options.weka, "rules.JRip") if has_weka else None,
        "wittgenstein": run_wittgenstein if importlib.util.find_spec("wittgenstein") else None,
    }
    print(f"{len(task.train):,} rows of {task.train.shape[1]} columns, {task.labels.mean():.1%} positive\n")
    print("| learner | accuracy | F1 of positives | agrees with ours | size | CPU seconds |")
    print("|---|--:|--:|--:|--:|--:|")
    ours = None
    for name, run in runs.items():
        if run is None or name in options.skip:
            print(f"| {name} | {'skipped' if run else 'not installed'} | | | | |")
            continue
        predicted, size, seconds = run(task)
        ours = predicted if name.startswith("our") else ours
        shares = [
            np.mean(predicted == task.truth),
            2 * np.sum(predicted & task.truth) / (predicted.sum() + task.truth.sum()),
            np.mean(predicted == ours),
        ]
        print(
            f"| {name} | {' | '.join(f'{100 * x:.2f}' for x in shares)} | {size} | {seconds:.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
