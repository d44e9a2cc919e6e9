"""Adapting a small real encoder: PyTorch agrees with the code that runs in use, and a run can be resumed."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from support import ROOT

from coref_logic import CorefError, train
from coref_logic.core import ResolverCore
from coref_logic.deep.edges import option_scores
from coref_logic.deep.encoding import graph_store, tokens, vector_store
from coref_logic.deep.encoding.adapter import UNCHANGED
from coref_logic.deep.encoding.checkpoint import find_checkpoint
from coref_logic.deep.encoding.encoder import Encoder, Layout
from coref_logic.deep.encoding.vector_store import Encoded
from coref_logic.deep.inputs import Inputs, word_vectors
from coref_logic.deep.network import pair_pass, span_scores, span_units
from coref_logic.deep.probes import Probes
from coref_logic.evaluation.corpus import load_examples
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.adapting.samples import Sampler
from coref_logic.learning.probes.axes import fit_basis
from coref_logic.learning.probes.batches import common_features
from coref_logic.transformer.graph import encoder_graph

torch = pytest.importorskip("torch", reason="adapting needs the extra `adapt`")

from coref_logic.learning.adapting import adaptation, fitting, probes  # noqa: E402
from coref_logic.learning.adapting.dropout import dropped  # noqa: E402
from coref_logic.learning.adapting.encoder import AdaptedEncoder, stored_records  # noqa: E402

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
CORPUS = ROOT / "data" / "sample" / "dev"


@pytest.fixture(scope="module")
def examples():
    return load_examples([CORPUS])


@pytest.fixture
def quick(tmp_path, monkeypatch):
    """A short run at full precision, with a cache of its own."""
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    for module in (adaptation, graph_store, vector_store):
        monkeypatch.setattr(module, "cache_folder", lambda: tmp_path)
    for name in ("_ALONE", "_TOGETHER"):
        monkeypatch.setattr(adaptation, name, getattr(adaptation, name)._replace(epochs=2))
    vector_store.load_encoder.cache_clear()
    yield tmp_path / "adapters"
    vector_store.load_encoder.cache_clear()


def test_training_and_use_give_the_same_scores(examples, quick, monkeypatch):
    # In windows short enough to overlap, and to share a row.
    monkeypatch.setattr(tokens, "WINDOW", 60)
    monkeypatch.setattr(tokens, "_BEFORE", 20)
    monkeypatch.setattr(
        graph_store, "encoder_graph", lambda *given, **_: encoder_graph(*given, quantised=False)
    )
    checkpoint, analyses = find_checkpoint(SMALL), [Analysis("", example.parse) for example in examples[:2]]
    features = common_features(analyses)
    samples = [Sampler(SMALL, features, 0).sample(e, 0, singletons=False) for e in examples[:2]]
    layout, random = Layout.of(checkpoint), np.random.default_rng(0)
    basis, spread = fit_basis((word_vectors(sample.records) for sample in samples), features)
    trained = probes.TrainedProbes(layout, basis, spread, samples[0], 1, "cpu", random)
    adapted, labelled = AdaptedEncoder(checkpoint, "cpu", random), probes.joined(samples, "cpu")

    def scores(records):
        return trained.scores(records, labelled, 0, training=False)

    texts, stored = [s.copies[0] for s in samples], stored_records([s.records for s in samples], "cpu")
    np.testing.assert_allclose(scores(stored).pairs, scores(adapted.encode(texts)).pairs, atol=0.06)
    for name, values in {**adapted.factors, **trained.network}.items():
        if name.endswith(".up") or name.startswith("own_"):
            values.normal_(std=0.03)
    expected = scores(adapted.encode(texts))

    result, found = Probes(layout, basis, trained.for_use(0), adapted.adapter()), []
    network, encoder = result.network, Encoder(checkpoint, result.adapter)
    for analysis, sample in zip(analyses, samples, strict=True):
        assert len(list(sample.copies[0].windows(result.layout.layers))) > 1
        stored = Encoded.temporary(encoder.encode(analysis.parse), result.layout.record)
        inputs, usual = Inputs(analysis, stored, result.basis, {}), np.unique(analysis.usual) - 1
        _, described, places, of_pairs = inputs.pairs(usual[sample.pairs])
        found.append(
            [
                span_scores(network, span_units(network, inputs.spans(usual))),
                pair_pass(network, span_units(network, described), places, of_pairs).scores,
                option_scores(result, sample.options, stored),
            ]
        )
    for in_training, in_use in zip(expected, zip(*found, strict=True), strict=True):
        assert in_training.std() > 0.2
        np.testing.assert_allclose(in_training.cpu(), np.concatenate(in_use), atol=0.06)


def test_a_run_that_was_cut_off_goes_on_to_the_same_end(examples, quick, monkeypatch):
    whole = adaptation.fit_adapted(examples, [], SMALL, 0)
    shutil.rmtree(quick)
    run_epoch, epochs = fitting.Fitting.run_epoch, []

    def until_cut_off(fit):
        epochs.append(fit.epoch)
        if epochs == [0, 1] * 5:
            raise KeyboardInterrupt
        run_epoch(fit)

    monkeypatch.setattr(fitting.Fitting, "run_epoch", until_cut_off)
    with pytest.raises(KeyboardInterrupt):
        adaptation.fit_adapted(examples, [], SMALL, 0)
    assert adaptation.fit_adapted(examples, [], SMALL, 0).probes.checksum == whole.probes.checksum
    assert epochs == [0, 1] * 5 + [1]


def test_two_corpora_share_one_adapter_and_each_gets_its_own_probes(examples, quick, tmp_path):
    other, rules = CORPUS.with_name("test"), tmp_path / "adapted.lp"
    train([CORPUS], rules, features="deep", adapt=True, encoder=SMALL, probe_corpora=[other], max_rules=10)
    assert "% Corpus: sample/dev (4 documents)" in rules.read_text() and " --adapt " in rules.read_text()
    resolver = ResolverCore(rules)
    assert resolver(examples[0].given).entities
    ours, reverse = (
        resolver.grader.probes,
        adaptation.fit_adapted(load_examples([other]), [examples], SMALL, 0),
    )
    assert len(list(quick.iterdir())) == 1 and ours.adapter == reverse.probes.adapter != UNCHANGED
    assert not np.allclose(ours.network["edge_score"], reverse.probes.network["edge_score"], atol=1e-3)
    assert {each.adapter for each in reverse.out_of_fold.values()} == {UNCHANGED}
    assert len({each.checksum for each in reverse.out_of_fold.values()}) == 3


def test_two_annotations_of_the_same_texts_share_one_fit_in_either_order(examples, quick):
    fewer = [replace(e, key=replace(e.key, entities=e.key.entities[1:])) for e in examples]
    for main, other in ((examples, fewer), (fewer, examples)):
        adaptation.fit_adapted(main, [other], SMALL, 0)
    assert len(list(quick.iterdir())) == 1


def test_dropout_drops_its_share_and_keeps_the_mean():
    torch.manual_seed(0)
    values = dropped(torch.ones(300, 301), 0.65)
    assert (values == 0).float().mean() == pytest.approx(0.65, abs=0.01)
    assert values.mean() == pytest.approx(1, abs=0.02)


def test_what_cannot_be_adapted_on_is_refused(examples, monkeypatch):
    with pytest.raises(CorefError, match="3 or more"):
        adaptation.fit_adapted(examples[:2], [], SMALL, 0)
    monkeypatch.setattr(adaptation, "_MOST_WORDS", 50)
    with pytest.raises(CorefError, match=r"mill-race.* has over 50 words"):
        adaptation.fit_adapted(examples, [], SMALL, 0)
