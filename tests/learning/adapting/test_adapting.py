"""Adapting a small real encoder: PyTorch agrees with the code that runs in use, and a run can be resumed."""

import shutil

import numpy as np
import pytest
from support import ROOT

from coref_logic import CorefError, train
from coref_logic.core import ResolverCore
from coref_logic.deep.edges import option_scores
from coref_logic.deep.encoding import graph_store, tokens
from coref_logic.deep.encoding.checkpoint import find_checkpoint
from coref_logic.deep.encoding.encoder import Encoder
from coref_logic.deep.encoding.graph import encoder_graph
from coref_logic.deep.encoding.vector_store import Encoded
from coref_logic.deep.inputs import Inputs
from coref_logic.deep.network import pair_pass, span_scores, span_units
from coref_logic.evaluation.corpus import load_examples
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.adapting.samples import Sampler
from coref_logic.learning.probes.batches import common_features

torch = pytest.importorskip("torch", reason="adapting needs the extra `adapt`")

from coref_logic.learning.adapting import fitting, held_out, probes  # noqa: E402

SMALL = "sentence-transformers/all-MiniLM-L6-v2"
CORPUS = ROOT / "data" / "sample" / "dev"


@pytest.fixture(scope="module")
def examples():
    return load_examples([CORPUS])


@pytest.fixture
def quick(tmp_path, monkeypatch):
    """A short run at full precision, with a cache of its own."""
    monkeypatch.setattr(torch.backends.cpu, "get_cpu_capability", lambda: "AVX2")
    for module in (held_out, graph_store):
        monkeypatch.setattr(module, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(held_out, "_FIRST_EPOCHS", 2)
    monkeypatch.setattr(held_out, "_LAST_EPOCHS", 1)
    return tmp_path / "adapters"


def test_training_and_use_give_the_same_scores(examples, quick, monkeypatch):
    # In windows short enough to overlap, and to share a row.
    monkeypatch.setattr(tokens, "WINDOW", 60)
    monkeypatch.setattr(tokens, "_BEFORE", 20)
    monkeypatch.setattr(
        graph_store, "encoder_graph", lambda *given, **_: encoder_graph(*given, quantised=False)
    )
    checkpoint, analyses = find_checkpoint(SMALL), [Analysis("", example.parse) for example in examples[:2]]
    features = common_features(analyses)
    samples = [Sampler(checkpoint, features, 0).sample(e, 0, singletons=False) for e in examples[:2]]
    fit = fitting.Fitting(samples, 1, checkpoint, features, 0)
    for name, values in {**fit.encoder.factors, **fit.probes.network}.items():
        if name.endswith(".up") or name.startswith("own_"):
            values.detach().normal_(std=0.03)
    with torch.no_grad():
        records = fit.encoder.encode([sample.copies[0] for sample in samples])
        expected = fit.probes.scores(records, probes.joined(samples, fit.device), 0, training=False)

    result, found = fit.result(0), []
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
    whole = held_out.fit_adapted(examples, [], SMALL, 0)
    shutil.rmtree(quick)
    run_epoch, epochs = fitting.Fitting.run_epoch, []

    def until_cut_off(fit, *given):
        epochs.append(fit.epoch)
        if epochs == [0, 1]:
            raise KeyboardInterrupt
        run_epoch(fit, *given)

    monkeypatch.setattr(fitting.Fitting, "run_epoch", until_cut_off)
    with pytest.raises(KeyboardInterrupt):
        held_out.fit_adapted(examples, [], SMALL, 0)
    assert held_out.fit_adapted(examples, [], SMALL, 0).probes.checksum == whole.probes.checksum
    assert epochs == [0, 1, 1, 2]
    (early,) = whole.out_of_fold.values()
    assert early.adapter != whole.probes.adapter


def test_two_corpora_share_one_fit_and_each_gets_its_own_probes(examples, quick, tmp_path):
    other, rules = CORPUS.with_name("test"), tmp_path / "adapted.lp"
    train([CORPUS], rules, features="deep", adapt=True, encoder=SMALL, probe_corpora=[other], max_rules=10)
    assert "% Corpus: sample/dev (4 documents)" in rules.read_text() and " --adapt " in rules.read_text()
    resolver = ResolverCore(rules)
    assert resolver(examples[0].given).entities
    reverse = held_out.fit_adapted(load_examples([other]), [examples], SMALL, 0).probes
    assert len(list(quick.iterdir())) == 1
    assert reverse.adapter == resolver.grader.probes.adapter
    assert reverse.checksum != resolver.grader.probes.checksum


def test_what_cannot_be_adapted_on_is_refused(examples, monkeypatch):
    with pytest.raises(CorefError, match="three or more"):
        held_out.fit_adapted(examples[:2], [], SMALL, 0)
    monkeypatch.setattr(held_out, "_MOST_WORDS", 50)
    with pytest.raises(CorefError, match=r"mill-race.* has over 50 words"):
        held_out.fit_adapted(examples, [], SMALL, 0)
