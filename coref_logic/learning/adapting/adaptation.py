"""Fits probes on the encoder as it is, and then trains them further together with an adapter.

Started from random probes, an adapter learns its documents by heart. All corpora teach alike, and the cache
keeps every epoch: so a run that is cut off resumes, and a ruleset for another of them finds its probes ready.
"""

import hashlib
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import torch

from coref_logic.deep.encoding.adapter import UNCHANGED
from coref_logic.deep.encoding.checkpoint import DEFAULT_ENCODER, Checkpoint, find_checkpoint
from coref_logic.deep.encoding.encoder import Layout
from coref_logic.deep.grading import Grader
from coref_logic.deep.inputs import word_vectors
from coref_logic.deep.probe_location import SUFFIX
from coref_logic.deep.probes import Probes
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.adapting.encoder import AdaptedEncoder
from coref_logic.learning.adapting.fitting import Fitting, Schedule
from coref_logic.learning.adapting.probes import TrainedProbes
from coref_logic.learning.adapting.samples import PARTIAL, Sample, Sampler
from coref_logic.learning.probes.axes import fit_basis
from coref_logic.learning.probes.batches import common_features
from coref_logic.learning.probes.out_of_fold import FOLDS
from coref_logic.learning.provenance import fingerprint
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes
from coref_logic.system.progress import tracked

Corpora = Sequence[Sequence[Example]]

_VERSION = 2  # Raise it when the same corpora would give another fit.
_MOST_WORDS = 10_000  # A document is learned from in one step, whose memory grows with its length.
_ALONE = Schedule(epochs=6, probe_rate=3e-3)
_TOGETHER = Schedule(epochs=3, probe_rate=1e-3, adapter_rate=1e-3)


def fit_adapted(examples: Sequence[Example], others: Corpora, encoder: str | None, seed: int) -> Grader:
    """The probes are for the guidelines of `examples`. Those that grade out of fold have no adapter."""
    everything = [example for corpus in (examples, *others) for example in corpus]
    if long := next((example for example in everything if len(example.parse) > _MOST_WORDS), None):
        raise CorefError(
            f"{long.key.place} has over {_MOST_WORDS:,} words, the most for `--adapt`; divide it"
        )
    main, *rest = (_by_text([e for e in corpus if not e.partial]) for corpus in (examples, *others))
    if len(main) < FOLDS:
        raise CorefError(f"`--adapt` needs {FOLDS} or more documents that are annotated in full; give more")
    whole = sorted([main, *filter(None, rest)], key=_contents)
    corpora = [*whole, _by_text([example for example in everything if example.partial])]
    # Dealt out by size, so that each fold gets its share of every kind of document.
    folds = {
        fingerprint(example.key): place % FOLDS
        for corpus in corpora
        for place, example in enumerate(sorted(corpus, key=lambda example: len(example.parse)))
    }
    source = encoder or DEFAULT_ENCODER
    folder = cache_folder() / "adapters" / _digest(corpora, find_checkpoint(source), seed)
    own = next(number for number, corpus in enumerate(whole) if corpus is main)
    files = [_file(folder, fold, own) for fold in range(FOLDS + 1)]
    if not all(file.exists() for file in files):
        _fit(corpora, folds, source, seed, folder)
    *out_of_fold, final = (Probes.from_bytes(file.read_bytes(), str(file)) for file in files)
    return Grader(final, encoder, {e.given.id: out_of_fold[folds[fingerprint(e.key)]] for e in examples})


def _fit(corpora: Corpora, folds: Mapping[str, int], source: str, seed: int, folder: Path) -> None:
    """Writes the probes of each corpus but the last, the partial one: without each fold, and adapted."""
    whole, checkpoint = corpora[:-1], find_checkpoint(source)
    features = common_features(Analysis(e.given.id, e.parse) for corpus in whole for e in corpus)
    sampler, singletons = Sampler(source, features, seed), [*map(has_singletons, whole), False]
    dealt: list[tuple[Sample, int]] = [
        (sample, folds[fingerprint(example.key)])
        for number, corpus in enumerate(corpora)
        for example in tracked(corpus, "Reading the pairs")
        if (sample := sampler.sample(example, number, singletons=singletons[number]))
    ]
    if len({fold for sample, fold in dealt if sample.guidelines != PARTIAL and sample.right.any()}) < 2:
        raise CorefError("too few documents have a pair for the probes to learn from; give more")
    heads = (word_vectors(s.records[np.unique(s.spans[:, 2])]) for s, _ in dealt if s.guidelines != PARTIAL)
    layout, (basis, spread) = Layout.of(checkpoint), fit_basis(heads, features)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    for left_out in range(FOLDS + 1):
        samples, adapter = [sample for sample, fold in dealt if fold != left_out], UNCHANGED
        random = np.random.default_rng(seed)
        probes = TrainedProbes(layout, basis, spread, samples[0], len(whole), device, random)
        _finish(Fitting(samples, probes, None, _ALONE, seed), folder / f"{left_out}.pt", "Fitting probes")
        if left_out == FOLDS:
            encoder = AdaptedEncoder(checkpoint, device, random)
            fitting = Fitting(samples, probes, encoder, _TOGETHER, seed + 1)
            _finish(fitting, folder / "adapter.pt", "Adapting the encoder")
            adapter = encoder.adapter()
        for guidelines in range(len(whole)):
            with atomic_write_bytes(_file(folder, left_out, guidelines)) as stream:
                stream.write(Probes(layout, basis, probes.for_use(guidelines), adapter).to_bytes())
    for state in folder.glob("*.pt"):
        state.unlink()


def _finish(fitting: Fitting, state: Path, label: str) -> None:
    if state.exists():
        fitting.resume(torch.load(state, map_location="cpu", weights_only=True))
    for _ in tracked(range(fitting.epoch, fitting.schedule.epochs), label):
        fitting.run_epoch()
        with atomic_write_bytes(state) as stream:
            torch.save(fitting.state(), stream)


def _file(folder: Path, left_out: int, guidelines: int) -> Path:
    return folder / f"{left_out}-{guidelines}{SUFFIX}"


def _digest(corpora: Corpora, checkpoint: Checkpoint, seed: int) -> str:
    decisive = (_VERSION, version("coref-logic"), checkpoint.name, checkpoint.digest, seed)
    digest = hashlib.sha256(ascii(decisive).encode())
    for number, corpus in enumerate(corpora):
        for example in corpus:
            chains = [[mention.span for mention in entity.mentions] for entity in example.key.chains]
            digest.update(ascii((number, example.parse.to_columns(), chains)).encode())
    return digest.hexdigest()


def _contents(corpus: Sequence[Example]) -> list[tuple[str, int]]:
    """Orders corpora however they were given, also two that annotate the same texts."""
    return [(fingerprint(example.key), len(example.key.chains)) for example in corpus]


def _by_text(corpus: Sequence[Example]) -> list[Example]:
    """In an order that does not depend on how the corpus was given."""
    return sorted(corpus, key=lambda example: fingerprint(example.key))
