import csv
import io
import json
import re
from dataclasses import replace

import pytest
from stories import annotated, story, write_corpus, write_stories
from support import run_cli

from coref_logic.errors import CorefWarning
from coref_logic.experiments import report, systems
from coref_logic.experiments.systems import draw_split
from coref_logic.learning import training


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    """A folder with two corpora, a cache of its own, and the results of one whole run."""
    folder = tmp_path_factory.mktemp("experiment")
    write_stories(folder / "train.jsonl", range(4))
    write_stories(folder / "test.jsonl", [10, 11])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(systems, "cache_folder", lambda: folder / "cache")
        run = experiment(folder, "out")
        assert run.status == 0, run.stderr
        yield folder


def experiment(folder, output, *options):
    return run_cli(
        "experiment", folder / "train.jsonl", folder / "test.jsonl", "-o", folder / output, *options
    )


def results(folder, output="out"):
    return (folder / output / "results.md").read_text()


def row(page, label):
    return next(line for line in page.splitlines() if line.startswith(f"| {label} |"))[2:-2].split(" | ")


def forbidden(*_, **__):
    raise AssertionError("this step was done before")


@pytest.mark.parametrize("label", ["Baseline", "Pruning", "More Training", "Soon"])
def test_a_row_is_what_evaluate_gives_for_its_rule_file(finished, label):
    rules = finished / "out" / f"{label.lower().replace(' ', '-')}.lp"
    scores = json.loads(run_cli("evaluate", finished / "test.jsonl", "--rules", rules, "--to", "json").stdout)
    figures = [*(scores["muc"][name] for name in ("recall", "precision", "f1")), scores["conll"]["f1"]]
    assert row(results(finished), label)[-4:] == [f"{100 * figure:.1f}" for figure in figures]
    assert figures[2] > 0


def test_selection_and_more_documents_show_in_the_counts(finished):
    pairs = {
        label: int(row(results(finished), label)[1].replace(",", ""))
        for label in ("Baseline", "Combined", "More Training")
    }
    assert pairs["Baseline"] > pairs["Combined"] < pairs["More Training"]


def test_every_picture_is_written(finished):
    names = re.findall(r"!\[.*\]\((.*)\)", results(finished))
    assert len(names) == 4
    assert all((finished / "out" / name).read_bytes().startswith(b"\x89PNG") for name in names)


def test_a_second_run_repeats_no_step(finished, monkeypatch):
    for module, name in [
        (training, "pair_table"),
        (training, "finish"),
        (systems, "prune"),
        (systems, "Trials"),
    ]:
        monkeypatch.setattr(module, name, forbidden)
    experiment(finished, "again", "--only", "ng-cardie")
    assert results(finished).startswith(results(finished, "again"))


def test_damaged_results_are_made_again_from_the_stored_tables(finished, monkeypatch):
    for path in (finished / "cache").rglob("*.json"):
        path.write_text("{")
    monkeypatch.setattr(training, "pair_table", forbidden)
    experiment(finished, "mended", "--only", "ng-cardie")
    assert results(finished).startswith(results(finished, "mended"))


def test_changed_annotation_is_not_answered_from_the_cache(finished):
    split = draw_split(
        [finished / "train.jsonl"], [finished / "test.jsonl"], [], size=30, seed=0, parser=None
    )
    fewer = [replace(e, key=replace(e.key, entities=e.key.entities[:1])) for e in split.training]
    old, new = (
        systems.Bench(each).results([report.BASELINE])[0] for each in (split, replace(split, training=fewer))
    )
    assert new.model.positives < old.model.positives


def test_the_parts_of_a_split_are_apart_or_draw_a_warning(finished):
    train, test = [finished / "train.jsonl"], [finished / "test.jsonl"]
    split = draw_split(train, test, [], size=30, seed=0, parser=None)
    assert len({example.key.id for example in (*split.training, *split.pruning)}) == 4
    assert (len(split.training), len(split.pruning)) == (2, 2)
    with pytest.warns(CorefWarning, match="the pruning and test documents have 2 in common"):
        draw_split(train, test, test, size=30, seed=0, parser=None)


@pytest.mark.parametrize("command", ["train", "experiment"])
def test_a_corpus_with_nothing_to_learn_from_is_refused(tmp_path, command):
    plain = tmp_path / "plain.txt"
    plain.write_text("Mary met John. She thanked him.")
    unlinked = [annotated("[Mary]1 met [John]2.", "a"), annotated("[John]1 met [Mary]2.", "b")]
    rest = ["--learner", "c45"] if command == "train" else [write_stories(tmp_path / "test.jsonl", [10])]
    for corpus, cause in [
        (plain, "no coreference"),
        (write_corpus(tmp_path / "unlinked.jsonl", unlinked), "no positive pair"),
    ]:
        run = run_cli(command, corpus, *rest, "-o", tmp_path / "out")
        assert run.status == 1 and cause in run.stderr
    assert not (tmp_path / "out").exists()


def test_the_exported_table_is_the_one_that_train_reports(tmp_path):
    corpus = write_corpus(tmp_path / "corpus.jsonl", [replace(story(0), id="=1+1")])
    options = ["--features", "soon", "--sampling", "soon"]
    rows = list(csv.DictReader(io.StringIO(run_cli("pairs", corpus, *options).stdout)))
    share = sum(row["coreferent"] == "True" for row in rows) / len(rows)
    said = run_cli("train", corpus, *options, "-o", tmp_path / "learned.lp").stderr
    assert f"{len(rows)} training pairs, {share:.1%} positive" in said
    assert len(rows[0]) == 3 + 10 + 1
    assert rows[0]["document"] == "'=1+1"
