"""The spaCy component, found through its entry point."""

import json
import pickle
import shutil

import pytest
import spacy
from spacy.tokens import DocBin

from coref_logic import CorefError, CorefWarning, Resolver, load_parser
from coref_logic.extraction.parser import models

TEXT = "Helen lost her keys on the ferry.\n\nShe was late."
CLUSTERS = {"coref_clusters_1": ["Helen", "her", "She"]}


def clusters(doc):
    return {key: [span.text for span in group] for key, group in doc.spans.items()}


@pytest.fixture
def rules(tmp_path):
    folder = tmp_path / "mine"
    (folder / "parts").mkdir(parents=True)
    (folder / "parts" / "words.lp").write_text('woman(M) :- head(M, ("helen"; "she"; "her")).\n')
    link = "link(woman, 80, A, M) :- candidate(A, M), woman(A), woman(M)."
    (folder / "main.lp").write_text(f'#include "parts/words.lp".\n{link}\n')
    return folder / "main.lp"


@pytest.fixture(scope="module")
def parser():
    return load_parser()


@pytest.fixture
def nlp(parser, rules):
    parser.add_pipe("coref_logic", config={"rules": [str(rules)]})
    yield parser
    parser.remove_pipe("coref_logic")


def test_it_fills_spans_and_looks_for_no_other_model(nlp, monkeypatch):
    monkeypatch.setattr(models, "_locate", lambda name: pytest.fail(f"looked for {name}"))
    monkeypatch.setattr(models, "_load", lambda name: pytest.fail(f"loaded {name}"))
    doc = nlp(TEXT)
    assert clusters(doc) == CLUSTERS
    assert doc.spans["coref_clusters_1"].attrs == {"id": 1, "name": "Helen"}
    assert doc._.coref_resolved == "Helen lost Helen's keys on the ferry.\n\nHelen was late."
    assert doc._.coref_entities[0]["mentions"][1]["rules"] == ("woman",)
    assert [clusters(nlp(text)) for text in ("", " \n")] == [{}, {}]


def test_it_agrees_with_the_resolver(nlp, rules):
    doc = nlp(TEXT)
    spans = [(span.start_char, span.end_char) for span in doc.spans["coref_clusters_1"]]
    assert spans == [mention.span for mention in Resolver(rules)(TEXT).entities[0].mentions]
    assert "coref_logic" not in models.load_parser().pipe_names


def test_it_replaces_earlier_clusters_only(nlp):
    doc = nlp.make_doc(TEXT)
    doc.spans["coref_clusters_7"] = doc.spans["other"] = [doc[:1]]
    assert clusters(nlp(doc)) == {**CLUSTERS, "other": ["Helen"]}


def test_results_survive_docbin_and_worker_processes(nlp):
    first = nlp(TEXT)
    data = DocBin(docs=nlp.pipe([TEXT] * 2, n_process=2, batch_size=1), store_user_data=True).to_bytes()
    docs = list(DocBin().from_bytes(data).get_docs(spacy.blank("en").vocab))
    assert [clusters(doc) for doc in docs] == [CLUSTERS] * 2
    assert docs[1]._.coref_resolved == first._.coref_resolved
    assert json.dumps(docs[1]._.coref_entities) == json.dumps(first._.coref_entities)


def test_a_saved_pipeline_carries_the_rule_files(nlp, rules, tmp_path):
    nlp.to_disk(tmp_path / "saved")
    shutil.rmtree(rules.parent)
    loaded = spacy.load(shutil.move(tmp_path / "saved", tmp_path / "moved"))
    assert clusters(loaded(TEXT)) == CLUSTERS
    assert loaded.get_pipe("coref_logic").to_bytes() == nlp.get_pipe("coref_logic").to_bytes()


def test_bytes_and_pickles_carry_the_rule_files(nlp, rules):
    assert clusters(nlp(TEXT)) == CLUSTERS
    used = nlp.get_pipe("coref_logic")
    shutil.rmtree(rules.parent)
    fresh = nlp.create_pipe("coref_logic", config={"rules": str(rules)})
    for copy in (fresh.from_bytes(used.to_bytes()), pickle.loads(pickle.dumps(used))):
        assert clusters(copy(nlp(TEXT, disable=["coref_logic"]))) == CLUSTERS


def test_it_needs_a_parser(nlp):
    with pytest.raises(CorefError, match="no dependency parser"):
        spacy.blank("en").add_pipe("coref_logic")
    with pytest.raises(CorefError, match="not parsed"):
        nlp(TEXT, disable=["parser"])


def test_it_warns_of_missing_annotation(nlp):
    with pytest.warns(CorefWarning, match="no named entities"):
        nlp(TEXT, disable=["ner"])


@pytest.mark.parametrize(("model", "ruleset"), [("core_web_trf", "default"), ("core_web_md", "fast")])
def test_a_pipeline_gets_the_ruleset_that_suits_it(parser, monkeypatch, model, ruleset):
    monkeypatch.setitem(parser.meta, "name", model)
    assert parser.create_pipe("coref_logic").rules == [ruleset]


def test_it_warns_of_rules_that_were_learned_with_another_parser(parser, monkeypatch):
    monkeypatch.setitem(parser.meta, "name", "custom")
    with pytest.warns(CorefWarning, match="en_custom: the rules were learned with en_core_web_md"):
        parser.create_pipe("coref_logic", config={"rules": "soon"})(parser(TEXT))
