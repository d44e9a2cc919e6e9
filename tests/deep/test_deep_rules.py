"""The whole path on a small real encoder: training, the facts, both engines, the files and the cache."""

import hashlib
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace

import pandas as pd
import pytest
from support import ROOT, run_cli, stored

from coref_logic import load_parser
from coref_logic.core import ResolverCore
from coref_logic.deep import encoder, grading
from coref_logic.deep.checkpoint import FILES, find_checkpoint
from coref_logic.deep.probe_location import named_probes
from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import load_examples
from coref_logic.learning import training
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.recipe import Recipe
from coref_logic.ruleset.loading import Source, load_ruleset

SMALL, PARSER = "sentence-transformers/all-MiniLM-L6-v2", "en_core_web_md"
CORPUS = ROOT / "data" / "sample" / "dev"
RECIPE = Recipe.of(features="deep", max_rules=20, encoder=SMALL)
TEXT = "Maria Lopez took a flat in May. The roof leaked, so she wrote to the landlord. He repaired it."
FIT, CANDIDATE = ("contexts_fit", 3), ("candidate", 2)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    pytest.importorskip("torch", reason="training probes needs the extra `adapt`")
    path, options = tmp_path_factory.mktemp("deep") / "small.lp", ["--encoder", SMALL, "--parser", PARSER]
    run = run_cli("train", CORPUS, "--features", "deep", *options, "--max-rules", 20, "-o", path)
    assert run.status == 0, run.stderr
    return path


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """For vectors and probes only: the parser stays where it is."""
    monkeypatch.setattr(encoder, "cache_folder", lambda: tmp_path / "cache")
    monkeypatch.setattr(
        "coref_logic.deep.probe_location._cached", lambda checksum: tmp_path / "cache" / checksum
    )
    return tmp_path / "cache"


def beside(trained, rules):
    """A rule file of only these rules, which names the trained probes."""
    line = named_probes(load_ruleset([trained]).files).line()
    return load_ruleset([Source(str(trained.with_name("mine.lp")), f"{line}\n\n{rules}")])


def analysed(resolver, text=TEXT):
    return resolver.analyse(*stored(text))


def chains(document):
    return [[mention.text for mention in entity.mentions] for entity in document.entities]


def test_the_rule_file_names_its_probes(trained):
    weights = trained.with_suffix(".safetensors").read_bytes()
    assert (
        f'uses_probes("small.safetensors", "{hashlib.sha256(weights).hexdigest()}").' in trained.read_text()
    )
    assert len(weights) < 10**7


def test_rules_are_learned_from_out_of_fold_grades(trained):
    examples = load_examples([CORPUS], PARSER)
    learned = training.start(LearnedFile(examples, RECIPE, (), None, PARSER, print))
    assert learned.probes.checksum in trained.read_text()
    resolver, grader = learned.resolver(), learned.grader

    def lead_of_annotated_spans(resolver):
        total = 0
        for example in examples:
            analysis = resolver.analyse(example.given, example.parse)
            marked = {mention.span for entity in example.key.entities for mention in entity.mentions}
            grades = resolver.facts(analysis, [("likely_mention", 2)])["likely_mention", 2]
            total += sum(points * (1 if analysis.span(m) in marked else -1) for m, points in grades)
        return total

    having_seen = ResolverCore(resolver.ruleset, grader=replace(grader, out_of_fold={}))
    assert 0 < lead_of_annotated_spans(resolver) < lead_of_annotated_spans(having_seen)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--probe-corpus", CORPUS], "add `--features deep`"),
        (["--probe-corpus", CORPUS, "--features", "deep", "--rules", "deep"], "keeps its own probes"),
        (["--probe-corpus", ROOT / "data" / "examples", "--features", "deep"], "annotat"),
    ],
)
def test_a_useless_probe_corpus_is_refused(tmp_path, options, message):
    run = run_cli("train", CORPUS, *options, "-o", tmp_path / "none.lp")
    assert run.status == 1 and message in run.stderr


def test_each_candidate_has_one_grade_whatever_the_blocks(trained, monkeypatch):
    resolver = ResolverCore(trained)
    database = resolver.open(analysed(resolver))
    grades = {(a, m): points for a, m, points in database.rows(FIT)}
    assert sorted(grades) == sorted(database.rows(CANDIDATE)) and len(set(grades.values())) > 5
    monkeypatch.setattr(grading, "_PAIRS_AT_ONCE", 3)
    assert all(abs(points - grades[a, m]) <= 1 for a, m, points in resolver.facts(analysed(resolver))[FIT])


def test_the_rules_decide_and_corrections_overrule(trained):
    favourite = "link(favourite, 90, A, M) :- behind_best_fit(A, M, 0), family(M, she).\n"
    ((antecedent, pronoun),) = chains(ResolverCore(beside(trained, favourite))(TEXT))
    assert pronoun == "she"
    corrected = chains(ResolverCore(beside(trained, f'{favourite}different("{antecedent}", "she").'))(TEXT))
    assert [antecedent, "she"] not in corrected
    assert (
        chains(ResolverCore(beside(trained, "link(never, 90, A, M) :- contexts_fit(A, M, 100)."))(TEXT)) == []
    )


def test_prolog_agrees_and_its_export_keeps_the_probes(trained, tmp_path):
    assert run_cli("rules", "export", trained, "--to", "prolog", "-o", tmp_path / "small.pl").status == 0
    expected = chains(ResolverCore(trained)(TEXT))
    assert expected and chains(ResolverCore(tmp_path / "small.pl", engine="prolog")(TEXT)) == expected


@pytest.mark.parametrize("command", ["new", "prune", "export", "apply"])
def test_a_copy_takes_its_probes_along(trained, tmp_path, empty_cache, command):
    copy = tmp_path / ("copy.pl" if command == "export" else "copy.lp")
    assert run_cli("rules", "export", trained, "-o", tmp_path / "sheet.csv").status == 0
    pd.read_csv(tmp_path / "sheet.csv").assign(verdict="keep").to_csv(tmp_path / "sheet.csv", index=False)
    arguments = {
        "new": ["rules", "new", copy, "--from", trained],
        "prune": ["prune", trained, CORPUS.with_name("test"), "--encoder", SMALL, "-o", copy],
        "export": ["rules", "export", trained, "-o", copy],
        "apply": ["rules", "apply", trained, tmp_path / "sheet.csv", "-o", copy],
    }
    run = run_cli(*arguments[command])
    assert run.status == 0, run.stderr
    shutil.rmtree(empty_cache)
    engine = "prolog" if command == "export" else "clingo"
    assert (
        ResolverCore(copy, engine=engine).grader.probes.checksum
        == ResolverCore(trained).grader.probes.checksum
    )


def test_a_copy_spares_other_probes_of_the_same_name(trained, tmp_path, empty_cache):
    (tmp_path / "small.safetensors").write_bytes(b"other")
    assert run_cli("rules", "new", tmp_path / "copy.lp", "--from", trained).status == 0
    assert run_cli("rules", "fmt", tmp_path / "copy.lp").status == 0
    shutil.rmtree(empty_cache)
    assert (
        ResolverCore(tmp_path / "copy.lp").grader.probes.checksum
        == ResolverCore(trained).grader.probes.checksum
    )
    assert (tmp_path / "small.safetensors").read_bytes() == b"other"


def test_a_spacy_pipeline_carries_its_probes_and_caches_no_text(trained, empty_cache):
    nlp = load_parser()
    component = nlp.add_pipe("coref_logic", config={"rules": [str(trained)]})
    expected, saved = nlp(TEXT)._.coref_entities, component.to_bytes()
    assert expected and not (empty_cache / "vectors").exists()
    shutil.rmtree(empty_cache)
    component.from_bytes(saved)
    assert nlp(TEXT)._.coref_entities == expected


def test_a_pickled_resolver_carries_its_probes(trained, tmp_path, empty_cache):
    shutil.copytree(trained.parent, tmp_path / "gone")
    resolver = ResolverCore(tmp_path / "gone" / trained.name)
    expected = resolver(TEXT)
    shutil.rmtree(tmp_path / "gone")
    shutil.rmtree(empty_cache)
    assert pickle.loads(pickle.dumps(resolver))(TEXT) == expected


def test_facts_prints_the_grades(trained):
    assert "\ncontexts_fit(" in run_cli("facts", "-", "--rules", trained, stdin=TEXT).stdout
    assert "contexts_fit(" not in run_cli("facts", "-", "--rules", "default", stdin=TEXT).stdout


@pytest.mark.parametrize("text", ["", "Go!", "Rain."])
def test_texts_without_pairs(trained, text):
    assert not ResolverCore(trained)(text).entities


def test_vectors_are_cached_only_with_a_cached_parse(trained, empty_cache, monkeypatch):
    resolver = ResolverCore(trained)
    fresh = resolver(TEXT)
    assert run_cli("explain", "-", "--rules", trained, "--parser", PARSER, stdin=TEXT).status == 0
    assert not (empty_cache / "vectors").exists()
    resolver.facts(analysed(resolver))
    monkeypatch.setattr(encoder, "load_encoder", lambda *_: pytest.fail("encoded again"))
    assert ResolverCore(trained).resolve(Document("text", TEXT), analysed(resolver)) == fresh


def test_the_encoder_may_be_a_folder_but_not_another(trained, tmp_path, empty_cache):
    found = find_checkpoint(SMALL)
    for name, path in zip(FILES, (found.config_file, found.tokenizer_file, found.weights_file), strict=True):
        shutil.copy(path, tmp_path / name)
    assert ResolverCore(trained, encoder=tmp_path)(TEXT) == ResolverCore(trained)(TEXT)
    with (tmp_path / "model.safetensors").open("ab") as stream:
        stream.write(b" ")
    run = run_cli("resolve", "-", "--rules", trained, "--encoder", tmp_path, stdin=TEXT)
    assert run.status == 1 and "not the weights that the probes were fitted on" in run.stderr


@pytest.mark.parametrize(("weights", "message"), [(None, "is missing"), (b"other", "has another checksum")])
def test_lost_probes_are_explained(trained, tmp_path, empty_cache, weights, message):
    if weights:
        (tmp_path / "small.safetensors").write_bytes(weights)
    with pytest.raises(CorefError, match=f"small.safetensors {message}"):
        ResolverCore(shutil.copy(trained, tmp_path))


def test_a_file_that_names_no_probes_takes_those_loaded_or_shipped(trained, tmp_path):
    mine = tmp_path / "mine.lp"
    mine.write_text("link(sure, 90, A, M) :- contexts_fit(A, M, N), N > 50.")
    assert ResolverCore([trained, mine]).grader.probes.layout.name == SMALL
    assert ResolverCore(mine).grader.probes.checksum == ResolverCore("deep").grader.probes.checksum
    with pytest.raises(CorefError, match="name different probes"):
        ResolverCore([trained, "deep"])


def test_only_rules_that_read_a_grade_need_the_extra(trained):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["huggingface_hub", "safetensors"]))
from coref_logic.learning import training
from coref_logic.core import ResolverCore
print(ResolverCore()("Ann left. She ran.").resolved)
ResolverCore({str(trained)!r})
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert run.stdout == "Ann left. Ann ran.\n"
    assert 'pip install "coref-logic[deep]"' in run.stderr
