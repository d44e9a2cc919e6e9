"""Speed, memory and accuracy of spaCy's parse alone, our rulesets on each engine, and xrenner.

    python benchmarks/speed.py
    python benchmarks/speed.py --systems spacy default/auto --loads ontogum-dev pride:20000 cold

Some systems run only on the start of a long load; --whole runs everything on everything. Each result is
kept in --folder as it comes, so a stopped run goes on; an edited ruleset is measured anew, and all are with
--again.

Words a second are by CPU time, child processes included and start-up aside. Memory is the peak of the summed
resident sizes. Two jobs and the cold start are timed by the clock, and need an otherwise idle machine.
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
from typing import Any

import psutil
import speed_loads
from speed_loads import MILLION
from speed_systems import cpu_seconds, xrenner_python

from coref_logic.batch.processes import ONE_BLAS_THREAD
from coref_logic.document import Document
from coref_logic.extraction.parser.models import load_parser
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import write_documents
from coref_logic.locations import cache_folder
from coref_logic.ruleset.loading import load_ruleset
from coref_logic.ruleset.sources import shipped_names
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document
from coref_logic.system.files import atomic_write

FLOOR, OURS, TWO_JOBS, PEER = "spacy", "default/auto", "default/auto/2", "xrenner"
DEEP, CLINGO, COLD, TENTH = "deep/auto", "default/clingo", "cold", "pride:12100"
FICTION, CACHED = "fiction/auto", "fiction/auto/cached"
PARAGRAPH = "Ann met her brother at the station. He had lost his ticket, so she bought him another."
MAIN = "from coref_logic.cli.main import main; main()"
ENVIRONMENT = os.environ | ONE_BLAS_THREAD | {"OMP_NUM_THREADS": "1"}

Results = dict[tuple[str, str], dict[str, Any]]
load = cache(speed_loads.load)


def plan(options: argparse.Namespace) -> list[tuple[str, str]]:
    """The loads and systems to run, those that the targets need first."""
    names = [name for name in shipped_names() if name != "follow"]  # That needs another system's output.
    rulesets = [f"{name}/{engine}" for name in names for engine in ("auto", "clingo", "prolog")]
    systems = options.systems or [FLOOR, *rulesets, PEER]
    if options.loads:
        runs = [(name, system) for name in options.loads for system in systems]
    else:
        corpus, large = f"ontogum-{options.split}", ["pride", "moby", "short"]
        runs = [(name, system) for name in (COLD, corpus, TENTH, *large) for system in (FLOOR, OURS)]
        runs += [(corpus, PEER), ("moby", CLINGO), *((name, DEEP) for name in speed_loads.NOVELS)]
        runs += [(name, FICTION) for name in (*speed_loads.NOVELS, MILLION)]
        runs = [run for run in runs if run[1] in systems]
        runs += [("pride", CACHED)] * (not options.systems or CACHED in systems)
        runs += [("short", TWO_JOBS)] * (not options.systems or TWO_JOBS in systems)
        rest = large if options.whole else [f"{name}:{options.part}" for name in large]
        runs += [(name, system) for name in (corpus, *rest) for system in systems]
    return [run for run in dict.fromkeys(runs) if run[0] != COLD or run[1] in (FLOOR, OURS)]


def measure(name: str, system: str, corpora: Path, folder: Path) -> dict[str, Any]:
    if name == COLD:
        return {"wall": cold_start(system)}
    if system == CACHED:
        return cached_run(name, corpora)
    if system == PEER:
        install_xrenner(folder)
    documents = load(name, corpora)
    warm_up, source, output = (folder / f"{stem}.jsonl" for stem in ("warm-up", "input", "output"))
    # Two jobs need two batches to start both workers.
    copies = 440 if system == TWO_JOBS else 2
    write_documents([Document(str(n), PARAGRAPH) for n in range(copies)], "json", warm_up)
    write_documents(map(speed_loads.visible, documents), "json", source)
    command = [sys.executable, Path(__file__).with_name("speed_systems.py"), system, warm_up, source, output]
    printed, peak = watched(command)
    result = json.loads(printed) | {"bytes": peak, "words": sum(map(speed_loads.words, documents))}
    if system != FLOOR and documents[0].entities is not None and not (system != PEER and result["failed"]):
        pairs = zip(documents, read_documents([output]), strict=True)
        result["f1"] = sum((score_document(*pair, singletons=False) for pair in pairs), Scores()).f1("conll")
    return dict(result)


def watched(command: list[Any]) -> tuple[bytes, int]:
    """What the command prints, and the most memory that its processes held together."""
    peak = 0
    with (
        tempfile.TemporaryFile() as errors,
        psutil.Popen(command, stdout=subprocess.PIPE, stderr=errors, env=ENVIRONMENT) as process,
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


def cold_start(system: str) -> float:
    """The median of five runs, from the command to its end."""
    if system == FLOOR:
        code, arguments = f"import spacy; spacy.load({str(load_parser().path)!r})", []
    else:
        code, arguments = MAIN, ["resolve", "-"]
    times = []
    for _ in range(5):
        start, command = time.perf_counter(), [sys.executable, "-c", code, *arguments]
        subprocess.run(command, input=PARAGRAPH.encode(), capture_output=True, check=True, env=ENVIRONMENT)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def cached_run(name: str, corpora: Path) -> dict[str, Any]:
    """Two whole commands, start-up included, with a correction added between them."""
    with tempfile.TemporaryDirectory() as scratch:
        source, mine, output = (Path(scratch, file) for file in ("input.jsonl", "mine.lp", "output.json"))
        write_documents(load(name, corpora), "json", source)
        mine.write_text('gender_of("Bingley", male).')
        command = [
            sys.executable,
            "-c",
            MAIN,
            "resolve",
            source,
            "--cache",
            "--rules",
            "fiction",
            "-o",
            output,
        ]
        command += ["--parser", str(load_parser().path)]
        times = []
        for more in [], ["--rules", mine]:
            start = cpu_seconds()
            subprocess.run([*command, *more], check=True, env=ENVIRONMENT | {"COREF_LOGIC_CACHE": scratch})
            times.append(cpu_seconds() - start)
    return {"again": times[1] / times[0], "seconds": times}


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
    yield "| load | words | system | words a second | time against spaCy | peak MB | CoNLL F1 | notes |"
    yield "|---|--:|---|--:|--:|--:|--:|---|"
    for (name, system), result in sorted(results.items(), key=lambda item: item[0][0]):
        if "error" in result:
            yield f"| {name} | | {system} | | | | | {result['error']} |"
        elif name != COLD and system != CACHED:
            floor = results.get((name, FLOOR), {}).get("cpu")
            cells = (
                *(name, f"{result['words']:,}", system, f"{result['words'] / result['cpu']:,.0f}"),
                f"{result['cpu'] / floor:.2f}" if floor else "",
                f"{result['bytes'] / 1e6:,.0f}",
                f"{100 * result['f1']:.1f}" if "f1" in result else "",
                f"{result['failed']} documents failed" if result["failed"] else "",
            )
            yield f"| {' | '.join(cells)} |"


def targets(results: Results) -> Iterator[str]:
    good = {run: result for run, result in results.items() if not result.get("failed") or run[1] == PEER}

    def ratio(above: tuple[str, str], below: tuple[str, str], figure: str) -> float | None:
        one, other = good.get(above, {}), good.get(below, {})
        if figure not in one or figure not in other:
            return None
        return float(one[figure] / one.get("words", 1) / (other[figure] / other.get("words", 1)))

    def gigabytes(name: str, system: str) -> float | None:
        return good.get((name, system), {}).get("bytes", 0) / 1e9 or None

    peer_loads = [name for name, system in results if system == PEER] or ["no load"]
    rows = [
        *(
            (f"time of {system} on {n}, against spaCy's", ratio((n, system), (n, FLOOR), "cpu"), "<=", 1.6)
            for n in speed_loads.NOVELS
            for system in (OURS, FICTION)
        ),
        (
            "a second run with --cache, against the first",
            good.get(("pride", CACHED), {}).get("again"),
            "<=",
            0.45,
        ),
        ("peak GB on a million words", gigabytes(MILLION, FICTION), "<", 2.5),
        *(
            (f"speed on {n}, against xrenner's", ratio((n, PEER), (n, OURS), "cpu"), ">=", 2)
            for n in peer_loads
        ),
        (
            "time for each word at ten times the length",
            ratio(("pride", OURS), (TENTH, OURS), "cpu"),
            "<=",
            1.3,
        ),
        ("peak GB on moby", gigabytes("moby", OURS), "<", 1.5),
        ("peak GB on moby with clingo alone", gigabytes("moby", CLINGO), "<", 2.5),
        ("two jobs against one", ratio(("short", OURS), ("short", TWO_JOBS), "wall"), ">=", 1.7),
        ("cold start, against loading spaCy's model", ratio((COLD, OURS), (COLD, FLOOR), "wall"), "<", 2),
        *(
            (f"deep's time on {n}, against spaCy's", ratio((n, DEEP), (n, FLOOR), "cpu"), "<=", 6)
            for n in speed_loads.NOVELS
        ),
        ("deep's peak GB on moby", gigabytes("moby", DEEP), "<=", 2.0),
    ]
    yield "| measure | measured | target | met |"
    yield "|---|--:|---|---|"
    for label, value, relation, target in rows:
        if value is None:
            yield f"| {label} | not run | {relation} {target} | |"
        else:
            met = {"<": value < target, "<=": value <= target, ">=": value >= target}[relation]
            yield f"| {label} | {value:.2f} | {relation} {target} | {'yes' if met else 'no'} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--corpora",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "shared/corpora",
        help="holds ontogum/SPLIT/ and novels/",
    )
    parser.add_argument("--systems", nargs="+", help=f"spacy, xrenner, RULESET/ENGINE[/JOBS] or {CACHED}")
    parser.add_argument(
        "--loads", nargs="+", help="cold, ontogum-SPLIT, pride, moby, million, short; LOAD:WORDS for a part"
    )
    parser.add_argument("--split", default="test", help="of OntoGUM")
    parser.add_argument("--part", type=int, default=5_000, metavar="WORDS")
    parser.add_argument("--whole", action="store_true")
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
