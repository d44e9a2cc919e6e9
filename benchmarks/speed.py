"""Speed and memory of our rulesets, of their parsers alone, of the stock transformer and of xrenner.

    python benchmarks/speed.py
    python benchmarks/speed.py --systems default/parse default/auto --loads ontogum-dev pride:20000 cold

Without --systems and --loads, it runs what its targets need. Each result is kept in --folder as it comes, so
a stopped run goes on; an edited ruleset is measured anew, and all are with --again.

Words a second are by CPU time, child processes included and start-up aside. Memory is the peak of the summed
resident sizes. Two cores and start-up are timed by the clock, and need an otherwise idle machine.
"""

import argparse
import contextlib
import json
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import psutil
import speed_loads
from speed_systems import xrenner_python

from coref_logic.batch.processes import ONE_BLAS_THREAD
from coref_logic.document import Document
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import write_documents
from coref_logic.locations import cache_folder
from coref_logic.ruleset.loading import load_ruleset
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system import conda_forge
from coref_logic.system.files import atomic_write

STOCK, PEER, COLD, PART = "stock", "xrenner", "cold", "pride:12100"
RULESETS = ("fast", "default", "deep")
PARAGRAPH = "Ann met her brother at the station. He had lost his ticket, so she bought him another."
MAIN = "from coref_logic.cli.main import main; main()"
ENVIRONMENT = os.environ | ONE_BLAS_THREAD | {"OMP_NUM_THREADS": "1"}

Results = dict[tuple[str, str], dict[str, Any]]
load = cache(speed_loads.load)


class Target(NamedTuple):
    """A figure of one run, or its ratio to that of another, word for word."""

    label: str
    figure: str
    run: tuple[str, str]
    against: tuple[str, str] | None
    relation: str
    limit: float


TARGETS = (
    Target("the stock parse, against `default`", "cpu", (PART, STOCK), (PART, "default/auto"), ">=", 2.5),
    Target(
        "`default`, against its parse", "cpu", (PART, "default/auto"), (PART, "default/parse"), "<=", 1.15
    ),
    Target("`deep`, against that parse", "cpu", (PART, "deep/auto"), (PART, "default/parse"), "<=", 1.7),
    Target("start-up, against `fast`", "wall", (COLD, "default/auto"), (COLD, "fast/auto"), "<=", 1.5),
    Target(
        "a novel, against 12,100 words", "cpu", ("moby", "default/auto"), (PART, "default/auto"), "<=", 1.3
    ),
    Target("peak GB on a novel", "gigabytes", ("moby", "default/auto"), None, "<=", 2),
    Target("words a second, `default` on clingo", "speed", (PART, "default/clingo"), None, ">=", 400),
    Target("words a second, `fiction` on clingo", "speed", (PART, "fiction/clingo"), None, ">=", 400),
)


def plan(options: argparse.Namespace) -> list[tuple[str, str]]:
    """The loads and systems to run."""
    systems = [f"{name}/{how}" for name in RULESETS for how in ("auto", "auto/threads")]
    runs = [(name, system) for name in options.loads or [PART] for system in options.systems or systems]
    if not (options.loads or options.systems):
        runs += [run for target in TARGETS for run in (target.run, target.against) if run]
    return list(dict.fromkeys(runs))


def measure(name: str, system: str, corpora: Path, folder: Path) -> dict[str, Any]:
    if name == COLD:
        return {"wall": start_up(system.partition("/")[0])}
    environment = ENVIRONMENT | {"OMP_NUM_THREADS": "2" if system.endswith("/threads") else "1"}
    if system == PEER:
        install_xrenner(folder)
    if system == STOCK:
        environment["PYTHONPATH"] = os.pathsep.join([*install_stock(folder), *sys.path])
    documents = load(name, corpora)
    warm_up, source, output = (folder / f"{stem}.jsonl" for stem in ("warm-up", "input", "output"))
    # Two jobs need two batches to start both workers.
    copies = 440 if system.endswith("/jobs") else 2
    write_documents([Document(str(n), PARAGRAPH) for n in range(copies)], "json", warm_up)
    write_documents(map(speed_loads.visible, documents), "json", source)
    command = [sys.executable, Path(__file__).with_name("speed_systems.py"), system, warm_up, source, output]
    printed, peak = watched(command, environment)
    result = json.loads(printed) | {"gigabytes": peak / 1e9, "words": sum(map(speed_loads.words, documents))}
    result["speed"] = result["words"] / result["wall" if system.endswith(("/threads", "/jobs")) else "cpu"]
    resolves = system != STOCK and not system.endswith("/parse")
    if resolves and documents[0].entities is not None and not (system != PEER and result["failed"]):
        pairs = zip(documents, read_documents([output]), strict=True)
        result["f1"] = sum((score_document(*pair, singletons=False) for pair in pairs), Scores()).f1("conll")
    return dict(result)


def watched(command: list[Any], environment: dict[str, str]) -> tuple[bytes, int]:
    """What the command prints, and the most memory that its processes held together."""
    peak = 0
    with (
        tempfile.TemporaryFile() as errors,
        psutil.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=environment) as process,
    ):
        while process.poll() is None:
            with contextlib.suppress(psutil.Error, AttributeError):
                # Between its fork and its own program, a child shows its parent's memory a second time.
                started = (c for c in process.children(recursive=True) if c.cmdline() != c.parent().cmdline())
                family = (process, *started)
                peak = max(peak, sum(member.memory_info().rss for member in family))
            time.sleep(0.05)
        if process.returncode:
            errors.seek(0)
            raise RuntimeError(errors.read().decode(errors="replace").strip().rpartition("\n")[2])
        return process.stdout.read(), peak


def start_up(rules: str) -> float:
    """The median of five runs on two sentences, from the command to its end."""
    times = []
    for _ in range(5):
        start, command = time.perf_counter(), [sys.executable, "-c", MAIN, "resolve", "-", "--rules", rules]
        subprocess.run(command, input=PARAGRAPH.encode(), capture_output=True, check=True, env=ENVIRONMENT)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def install_stock(folder: Path) -> list[str]:
    """The folders that hold the stock model and its libraries, all but PyTorch."""
    own = folder / "stock"
    if not (own / "ready").exists():
        own.mkdir(parents=True, exist_ok=True)
        packages = [
            "spacy-curated-transformers<1",
            "curated-transformers<0.2",
            "curated-tokenizers<0.1",
            "regex",
        ]
        command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target", own, *packages]
        subprocess.run(command, check=True, stdout=sys.stderr)
        package = conda_forge.unpack("spacy-model-en_core_web_trf 3.8.*", own)
        (own / "ready").write_text(str(package / "site-packages"))
    return [str(own), (own / "ready").read_text()]


def install_xrenner(folder: Path) -> None:
    """Its declared dependencies are for the neural models, which a rule-based run does without."""
    ready = folder / "xrenner" / "ready"
    if not ready.exists():
        venv.create(ready.parent, clear=True, with_pip=True)
        for packages in (["xmltodict", "requests", "six"], ["--no-deps", "xrenner==2.2.1.1"]):
            command = [xrenner_python(folder), "-m", "pip", "install", "--quiet", *packages]
            subprocess.run(command, check=True, stdout=sys.stderr)
        ready.touch()


def table(results: Results) -> Iterator[str]:
    yield "| load | words | system | words a second | peak GB | CoNLL F1 | notes |"
    yield "|---|--:|---|--:|--:|--:|---|"
    for (name, system), result in sorted(results.items()):
        if "error" in result:
            yield f"| {name} | | {system} | | | | {result['error']} |"
        elif name == COLD:
            yield f"| {name} | | {system} | | | | {result['wall']:.1f} seconds |"
        else:
            cells = (
                *(name, f"{result['words']:,}", system, f"{result['speed']:,.0f}"),
                f"{result['gigabytes']:.2f}",
                f"{100 * result['f1']:.1f}" if "f1" in result else "",
                f"{result['failed']} documents failed" if result["failed"] else "",
            )
            yield f"| {' | '.join(cells)} |"


def targets(results: Results) -> Iterator[str]:
    good = {run: result for run, result in results.items() if not (result.get("failed") or "error" in result)}
    yield "| measure | measured | target | met |"
    yield "|---|--:|---|---|"
    for label, figure, run, against, relation, limit in TARGETS:
        if run not in good or (against and against not in good):
            yield f"| {label} | not run | {relation} {limit} | |"
            continue
        value = good[run][figure]
        if against:
            value *= good[against].get("words", 1) / good[run].get("words", 1) / good[against][figure]
        met = value <= limit if relation == "<=" else value >= limit
        yield f"| {label} | {value:.2f} | {relation} {limit} | {'yes' if met else 'no'} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--corpora",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "shared/corpora",
        help="holds ontogum/SPLIT/ and novels/",
    )
    parser.add_argument(
        "--systems",
        nargs="+",
        help="stock, xrenner, RULESET/parse or RULESET/ENGINE; with /threads or /jobs after it, on two cores",
    )
    parser.add_argument(
        "--loads", nargs="+", help="cold, ontogum-SPLIT, pride, moby, million, short; LOAD:WORDS for a part"
    )
    parser.add_argument("--again", action="store_true")
    parser.add_argument("--folder", type=Path, default=cache_folder() / "speed")
    options = parser.parse_args()
    if not (options.corpora / "novels").is_dir():
        parser.error(f"{options.corpora} has no novels/; give --corpora")

    store = options.folder / "results.json"
    kept = json.loads(store.read_bytes()) if store.exists() else {}
    results: Results = {}
    for name, system in plan(options):
        rules = load_ruleset([system.split("/")[0]]).checksum if "/" in system else ""
        key = f"{name} {system} {rules}"
        if options.again or key not in kept:
            print(f"{system} on {name}", file=sys.stderr)
            try:
                kept[key] = measure(name, system, options.corpora, options.folder)
            except (RuntimeError, subprocess.CalledProcessError) as error:
                results[name, system] = {"error": str(error)}
                continue
            with atomic_write(store) as stream:
                json.dump(kept, stream, indent=1)
        results[name, system] = kept[key]
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    print("", *table(results), "", *targets(results), sep="\n")


if __name__ == "__main__":
    main()
