"""Fits the probes, and one more without each fold, so that no grade in training has seen its answer."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing.pool import ThreadPool

import numpy as np
from threadpoolctl import threadpool_limits

from coref_logic.core import ResolverCore
from coref_logic.deep.encoding.checkpoint import DEFAULT_ENCODER, find_checkpoint
from coref_logic.deep.encoding.encoder import Layout
from coref_logic.deep.encoding.vector_store import Encoded, encoded
from coref_logic.deep.grading import Grader, candidates
from coref_logic.deep.inputs import Inputs, word_vectors
from coref_logic.deep.network import Network
from coref_logic.deep.probes import Probes
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.probes.adamw import EPOCHS, Batch, fit_network
from coref_logic.learning.probes.axes import fit_basis
from coref_logic.learning.probes.batches import batches_of, common_features
from coref_logic.learning.provenance import fingerprint
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.system.progress import progress, tracked

FOLDS = 3
_MARKS = 4  # The inputs that mark each other corpus: several, so that dropout leaves one.


def fit_probes(
    examples: Sequence[Example], others: Sequence[Sequence[Example]], resolver: ResolverCore, seed: int
) -> Grader:
    """The resolver gives the spans, their candidates and the encoder. `others` have their own guidelines."""
    layout = Layout.of(find_checkpoint(resolver.encoder or DEFAULT_ENCODER))

    def read(corpus: Sequence[Example], label: str) -> Iterator[tuple[Example, Analysis, Encoded]]:
        for example in tracked(corpus, label):
            analysis = resolver.analyse(example.given, example.parse)
            if analysis.phrases:
                yield example, analysis, encoded(analysis.parse, layout, resolver.encoder, keep=True)

    features = common_features(resolver.analyse(example.given, example.parse) for example in examples)
    heads = (
        word_vectors(records.at(np.unique([phrase.head for phrase in analysis.phrases])))
        for _, analysis, records in read(examples, "Encoding")
    )
    basis, _ = fit_basis(heads, features)
    # By text, so that its copies in several corpora fall in one fold.
    batches: dict[str, list[Batch]] = defaultdict(list)
    for number, corpus in enumerate([examples, *others]):
        marks = np.repeat(np.arange(1, len(others) + 1) == number, _MARKS)
        for example, analysis, records in read(corpus, "Reading the pairs"):
            facts = resolver.facts(analysis, [CANDIDATE])
            inputs, pairs = Inputs(analysis, records, basis, facts), candidates(resolver.columns, facts)
            for batch in batches_of(example, analysis, inputs, pairs, marks):
                batches[fingerprint(example.key)].append(batch)
    texts = {example.given.id: fingerprint(example.key) for example in examples}
    own = sorted(batches.keys() & texts.values())
    if len(own) < 2:
        raise CorefError("fewer than two documents have a pair for the probes to learn from; give more")

    random = np.random.default_rng(seed)
    count = min(FOLDS, len(own))
    # Dealt out by size, so that each fold gets its share of every kind of document.
    by_size = sorted(random.permutation(own).tolist(), key=lambda text: len(batches[text]))
    folds = {text: place % count for place, text in enumerate(by_size)}
    training_sets = [
        [one for text in batches if folds.get(text) != fold for one in batches[text]]
        for fold in (count, *range(count))
    ]
    # Through the file's precision, so that the rules are learned on the inputs that they will get.
    probes, *out_of_fold = (
        Probes.from_bytes(Probes(layout, basis, _unmarked(each, len(marks))).to_bytes(), "the new probes")
        for each in _fit_each(training_sets, random)
    )
    return Grader(
        probes,
        resolver.encoder,
        {id: out_of_fold[folds[text]] for id, text in texts.items() if text in folds},
    )


def _unmarked(network: Network, marks: int) -> Network:
    """For the main corpus's guidelines, under which every mark is zero."""
    return {**network, "span": network["span"][: len(network["span"]) - marks]}


def _fit_each(training_sets: Sequence[Sequence[Batch]], random: np.random.Generator) -> list[Network]:
    """On a thread each, with a generator each, so that the number of cores changes no result."""
    with (
        progress("Fitting probes", len(training_sets) * EPOCHS) as advance,
        threadpool_limits(1),
        ThreadPool() as threads,
    ):
        return threads.starmap(
            partial(fit_network, advance=advance),
            zip(training_sets, random.spawn(len(training_sets)), strict=True),
            1,
        )
