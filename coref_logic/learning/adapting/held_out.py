"""Adapts the encoder on two thirds of the documents and then on all, so that rules get grades of unseen text.

All corpora teach alike, and the cache keeps every epoch. So a run that is cut off resumes, and a ruleset for
another of the same corpora finds its probes ready.
"""

import hashlib
from collections.abc import Collection, Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import torch

from coref_logic.deep.encoding.checkpoint import DEFAULT_ENCODER, Checkpoint, find_checkpoint
from coref_logic.deep.grading import Grader
from coref_logic.deep.probes import Probes
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.extraction.analysis import Analysis
from coref_logic.learning.adapting.fitting import Fitting
from coref_logic.learning.adapting.samples import Sample, Sampler
from coref_logic.learning.probes.batches import common_features
from coref_logic.learning.provenance import fingerprint
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes
from coref_logic.system.progress import progress, tracked

Corpora = Sequence[Sequence[Example]]

_VERSION = 1  # Raise it when the same corpora would give another fit.
_MOST_WORDS = 10_000  # A document is learned from in one step, whose memory grows with its length.
_FIRST_EPOCHS, _LAST_EPOCHS = 6, 4
_LAST_BOLDNESS = 0.7


def fit_adapted(examples: Sequence[Example], others: Corpora, encoder: str | None, seed: int) -> Grader:
    """The probes are for the guidelines of `examples`. Only the held-out ones are graded out of fold."""
    everything = [example for corpus in (examples, *others) for example in corpus]
    if long := next((example for example in everything if len(example.parse) > _MOST_WORDS), None):
        raise CorefError(
            f"{long.key.place} has over {_MOST_WORDS:,} words, the most for `--adapt`; divide it"
        )
    main, *rest = (_by_text([e for e in corpus if not e.partial]) for corpus in (examples, *others))
    if len(main) < 3:
        raise CorefError(
            "`--adapt` holds a third of the documents out; give three or more, annotated in full"
        )
    corpora = sorted([main, *filter(None, rest)], key=lambda corpus: [fingerprint(e.key) for e in corpus])
    partial = _by_text([example for example in everything if example.partial])
    random = np.random.default_rng(seed)
    held_out = {fingerprint(e.key) for corpus in (*corpora, partial) for e in _a_third(corpus, random)}

    checkpoint = find_checkpoint(encoder or DEFAULT_ENCODER)
    folder = cache_folder() / "adapters" / _digest([*corpora, partial], checkpoint, seed)
    own = next(number for number, corpus in enumerate(corpora) if corpus is main)
    files = [_file(folder, run, own) for run in range(2)]
    if not all(file.exists() for file in files):
        _fit(corpora, partial, held_out, checkpoint, seed, folder)
    early, final = (Probes.from_bytes(file.read_bytes(), str(file)) for file in files)
    return Grader(final, encoder, {e.given.id: early for e in examples if fingerprint(e.key) in held_out})


def _fit(
    corpora: Corpora,
    partial: Sequence[Example],
    held_out: Collection[str],
    checkpoint: Checkpoint,
    seed: int,
    folder: Path,
) -> None:
    """Writes each corpus's probes at the end of each of the two runs."""
    features = common_features(Analysis(e.given.id, e.parse) for corpus in corpora for e in corpus)
    sampler, seen, unseen = Sampler(checkpoint, features, seed), list[Sample](), list[Sample]()
    for number, corpus in enumerate([*corpora, partial]):
        singletons = has_singletons(corpus)
        for example in tracked(corpus, "Reading the pairs"):
            if sample := sampler.sample(example, number, singletons=singletons):
                (unseen if fingerprint(example.key) in held_out else seen).append(sample)
    if not any(sample.right.any() for sample in seen):
        raise CorefError("no document has a pair for the probes to learn from; give more")

    fitting, state = Fitting(seen, len(corpora), checkpoint, features, seed), folder / "state.pt"
    if state.exists():
        fitting.resume(torch.load(state, map_location="cpu", weights_only=True))
    # The held-out documents come twice in the last run, to catch up.
    runs = [(seen, _FIRST_EPOCHS, 1.0), (seen + 2 * unseen, _LAST_EPOCHS, _LAST_BOLDNESS)]
    plan = [(run, number) for run, (_, epochs, _) in enumerate(runs) for number in range(epochs)]
    with progress("Adapting the encoder", len(plan)) as advance:
        advance(fitting.epoch)
        for run, number in plan[fitting.epoch :]:
            samples, epochs, boldness = runs[run]
            fitting.run_epoch(samples, number, epochs, boldness)
            for guidelines in range(len(corpora) if number == epochs - 1 else 0):
                with atomic_write_bytes(_file(folder, run, guidelines)) as stream:
                    stream.write(fitting.result(guidelines).to_bytes())
            if fitting.epoch < len(plan):
                with atomic_write_bytes(state) as stream:
                    torch.save(fitting.state(), stream)
            advance(1)
    state.unlink()


def _file(folder: Path, run: int, guidelines: int) -> Path:
    return folder / f"{('early', 'final')[run]}-{guidelines}.safetensors"


def _digest(corpora: Corpora, checkpoint: Checkpoint, seed: int) -> str:
    decisive = (_VERSION, version("coref-logic"), checkpoint.name, checkpoint.digest, seed)
    digest = hashlib.sha256(ascii(decisive).encode())
    for number, corpus in enumerate(corpora):
        for example in corpus:
            chains = [[mention.span for mention in entity.mentions] for entity in example.key.chains]
            digest.update(ascii((number, example.parse.to_columns(), chains)).encode())
    return digest.hexdigest()


def _by_text(corpus: Sequence[Example]) -> list[Example]:
    """In an order that does not depend on how the corpus was given."""
    return sorted(corpus, key=lambda example: fingerprint(example.key))


def _a_third(corpus: Sequence[Example], random: np.random.Generator) -> list[Example]:
    """One of every three of like size, so that it has its share of every kind of document."""
    by_size = sorted(corpus, key=lambda example: len(example.parse))
    return [by_size[start + random.integers(3)] for start in range(0, len(corpus) - 2, 3)]
