"""The plain facts that the probes read beside the encoder's output."""

import numpy as np
from support import stored

from coref_logic.deep.fact_features import PairFeatures, span_features
from coref_logic.extraction.analysis import Analysis

TEXT = "A red boat sank. Two green boats came. The red boat was lost, and the harbour was closed."


def analysed():
    document, parse = stored(TEXT)
    analysis = Analysis(document.id, parse)
    spans = range(1, len(analysis.phrases) + 1)
    return analysis, {TEXT[slice(*analysis.span(number))]: number for number in spans}


def test_span_features_name_facts_and_repetitions():
    analysis, numbers = analysed()
    first, again = (
        {feature for number, feature in span_features(analysis, {}) if number == numbers[words]}
        for words in ("A red boat", "The red boat")
    )
    assert {"determiner=a", "role=subject", "core_text before=False", "lemma after=2"} <= first
    assert {"determiner=the", "core_text before=True", "lemma after=0"} <= again


def test_pair_features_tell_antecedents_apart_whatever_the_batch():
    analysis, numbers = analysed()
    features = PairFeatures(analysis, {})
    a = np.array([numbers[words] - 1 for words in ("A red boat", "Two green boats", "the harbour")])
    m = np.full(3, numbers["The red boat"] - 1)
    together = features(a, m)
    assert len(np.unique(together, axis=0)) == 3
    np.testing.assert_array_equal(together, np.vstack([features(a[[n]], m[[n]]) for n in range(3)]))
