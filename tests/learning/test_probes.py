"""Training on a small real encoder: PyTorch agrees with the code that runs in use, and a run can resume."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from support import ROOT

from coref_logic import CorefError, train
from coref_logic.core import ResolverCore
from coref_logic.deep import encoder, tokens
from coref_logic.deep.checkpoint import UNCHANGED, find_checkpoint
from coref_logic.deep.edges import option_scores
from coref_logic.deep.encoder import Encoded, Encoder, Layout
from coref_logic.deep.inputs import Inputs
from coref_logic.deep.probes import Probes, pair_scores, span_scores, span_units
from coref_logic.evaluation.corpus import load_examples
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.probes import samples
from coref_logic.learning.probes.samples import Annotation, Sampler, common_features
from coref_logic.transformer.graph import encoder_graph

torch = pytest.importorskip("torch", reason="training probes needs the extra `adapt`")

from coref_logic.learning.probes import fitting  # noqa: E402
from coref_logic.learning.probes.adapting import AdaptedEncoder  # noqa: E402
from coref_logic.learning.probes.fitting import fit_probes  # noqa: E402
from coref_logic.learning.probes.network import Batch, Model, Reader, WordRecords, dropped  # noqa: E402

SMALL, PARSER = "sentence-transformers/all-MiniLM-L6-v2", "en_core_web_md"
CORPUS = ROOT / "data" / "sample" / "dev"


@pytest.fixture(scope="module")
def examples():
    return load_examples([CORPUS], PARSER)


@pytest.fixture
def fits(tmp_path, monkeypatch):
    """The cache of runs that are cut down to two epochs."""
    monkeypatch.setattr(fitting, "cache_folder", lambda: tmp_path)
    for name in ("_ALONE", "_TOGETHER"):
        monkeypatch.setattr(fitting, name, getattr(fitting, name)._replace(epochs=2))
    return tmp_path / "adapters"


def texts_of(examples):
    features = common_features(example.parse for example in examples)
    sampler = Sampler(SMALL, features, 0, copies=False)
    return [text for e in examples for text in sampler.texts([Annotation(e, 0, False)], 0)], features


@pytest.fixture
def full_precision(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    monkeypatch.setattr(encoder, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(encoder, "encoder_graph", lambda *given, **_: encoder_graph(*given, quantised=False))
    encoder.load_encoder.cache_clear()
    yield
    encoder.load_encoder.cache_clear()


def test_training_and_use_give_the_same_scores(examples, full_precision, monkeypatch):
    # In windows short enough to overlap, and to share a row.
    monkeypatch.setattr(tokens, "WINDOW", 60)
    monkeypatch.setattr(tokens, "_BEFORE", 20)
    checkpoint, random = find_checkpoint(SMALL), np.random.default_rng(0)
    texts, features = texts_of(examples[:2])
    reader, batch = Reader(texts, features), Batch.of(texts, [text.samples[0] for text in texts])
    stored, adapted = WordRecords.of([text.records for text in texts]), AdaptedEncoder(checkpoint, random)
    model = Model(reader.inputs(stored, batch, training=False), 1, random)

    def scores(records):
        return model.scores(reader.inputs(records, batch, training=False), batch, 0, training=False)

    read = [text.tokens for text in texts]
    np.testing.assert_allclose(scores(stored).pairs, scores(adapted.encode(read)).pairs, atol=0.06)
    torch.manual_seed(0)
    for name, values in {**adapted.factors, **model.weights}.items():
        if name.endswith(".up") or name.startswith("own_"):
            values.normal_(std=0.03)
    expected, network, found = scores(adapted.encode(read)), reader.for_use(model.network(0)), []

    probes = Probes(Layout.of(checkpoint), reader.basis, network, adapted.adapter())
    in_use = Encoder(checkpoint, probes.adapter)
    for example, text in zip(examples, texts, strict=False):
        assert len(list(text.tokens.windows(probes.layout.layers))) > 1
        analysis, (sample,) = Analysis("", example.parse), text.samples
        records = Encoded.temporary(in_use.encode(analysis.parse), probes.layout.record)
        inputs, usual = Inputs(analysis, records, probes.basis, {}), np.unique(analysis.usual) - 1
        _, described, places, of_pairs = inputs.pairs(usual[sample.pairs])
        found.append(
            [
                span_scores(network, span_units(network, inputs.spans(usual))),
                pair_scores(network, span_units(network, described), places, of_pairs),
                option_scores(probes, sample.options, records),
            ]
        )
    for in_training, parts in zip(expected, zip(*found, strict=True), strict=True):
        assert in_training.std() > 0.2
        np.testing.assert_allclose(in_training.cpu(), np.concatenate(parts), atol=0.06)


def test_a_run_that_was_cut_off_goes_on_to_the_same_end(examples, fits, monkeypatch):
    whole = fit_probes(examples[:2], [], SMALL, 0, adapt=True)
    shutil.rmtree(fits)
    run_epoch, epochs = fitting.Fitting.run_epoch, []

    def until_cut_off(fit, epoch):
        epochs.append(epoch)
        if epochs == [0, 1, 0, 1]:
            raise KeyboardInterrupt
        run_epoch(fit, epoch)

    monkeypatch.setattr(fitting.Fitting, "run_epoch", until_cut_off)
    with pytest.raises(KeyboardInterrupt):
        fit_probes(examples[:2], [], SMALL, 0, adapt=True)
    assert fit_probes(examples[:2], [], SMALL, 0, adapt=True).probes.checksum == whole.probes.checksum
    assert epochs == [0, 1, 0, 1, 1]


def test_two_corpora_share_one_adapter_and_each_gets_its_own_probes(examples, fits, tmp_path):
    other, rules = CORPUS.with_name("test"), tmp_path / "adapted.lp"
    options = {"features": "deep", "adapt": True, "encoder": SMALL, "parser": PARSER, "max_rules": 10}
    train([CORPUS], rules, probe_corpora=[other], **options)
    assert "% Corpus for the probes alone: sample/test (4 documents)\n" in rules.read_text()
    resolver = ResolverCore(rules)
    assert resolver(examples[0].given).entities
    ours = resolver.grader.probes
    reverse = fit_probes(load_examples([other], PARSER), [examples], SMALL, 0, adapt=True)
    assert len(list(fits.iterdir())) == 1 and ours.adapter == reverse.probes.adapter
    assert all(np.abs(factor).max() > 0 for factor in ours.adapter.factors.values()) and ours.adapter.factors
    assert not np.allclose(ours.network["edge_score"], reverse.probes.network["edge_score"], atol=1e-3)
    assert {each.adapter for each in reverse.out_of_fold.values()} == {UNCHANGED}


def test_no_model_learns_from_a_text_that_it_grades_in_any_corpus(examples, fits):
    def without_an_entity(example):
        return replace(example, key=replace(example.key, entities=example.key.entities[1:]))

    others = [without_an_entity(example) for example in examples]
    before = fit_probes(examples, [others], SMALL, 0, adapt=False).out_of_fold
    others[0] = without_an_entity(others[0])
    after = fit_probes(examples, [others], SMALL, 0, adapt=False).out_of_fold
    changed = {before[id].checksum for id in before if before[id].checksum != after[id].checksum}
    assert len(changed) == 2 and before[examples[0].given.id].checksum not in changed


def test_a_long_text_is_learned_from_in_parts(examples, monkeypatch):
    ((whole,), _) = texts_of(examples[:1])
    monkeypatch.setattr(samples, "_MOST_WORDS", len(whole.records) // 2 + 1)
    parts, _ = texts_of(examples[:1])
    assert len(parts) == 2 and all(part.samples[0].right.any() for part in parts)
    marked = [part.samples[0].answers[:, 0] for part in parts]
    assert np.concatenate(marked).tolist() == whole.samples[0].answers[:, 0].tolist()


def test_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    values = dropped(torch.ones(300, 301), 0.65)
    assert (values == 0).float().mean() == pytest.approx(0.65, abs=0.01)
    assert values.mean() == pytest.approx(1, abs=0.02)


def test_one_document_is_refused(examples):
    with pytest.raises(CorefError, match="two or more"):
        fit_probes(examples[:1], [], SMALL, 0, adapt=False)
