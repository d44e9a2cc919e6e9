"""Fits the probes, and one more model without each fold, so that no grade in training has seen its answer.

An adapter is trained afterwards, with the fitted probes: from random ones it learns its documents by heart.
All corpora teach alike, and the cache keeps every epoch. So a run that is cut off resumes, and a ruleset for
another of the same corpora finds its probes ready.
"""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from coref_logic.deep.checkpoint import DEFAULT_ENCODER, UNCHANGED, Adapter, Checkpoint, find_checkpoint
from coref_logic.deep.encoder import Layout
from coref_logic.deep.grading import Grader
from coref_logic.deep.probe_location import SUFFIX
from coref_logic.deep.probes import Probes
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.learning.probes.adapting import AdaptedEncoder
from coref_logic.learning.probes.network import Batch, Model, Reader, WordRecords, loss
from coref_logic.learning.probes.samples import PARTIAL, Annotation, Sampler, Text, common_features
from coref_logic.learning.provenance import fingerprint
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes
from coref_logic.system.progress import tracked


class Schedule(NamedTuple):
    """The learning rates rise to these, and then fall to zero."""

    label: str
    epochs: int
    probe_rate: float
    adapter_rate: float = 0.0


Corpora = Sequence[Sequence[Example]]

_VERSION = 3  # Raise it when the same corpora would give another fit.
_FOLDS = 3
_ALONE = Schedule("Fitting probes", epochs=10, probe_rate=3e-3)
_TOGETHER = Schedule("Adapting the encoder", epochs=3, probe_rate=1e-3, adapter_rate=1e-3)
_TOKENS_IN_STEP, _FEWEST_STEPS = 1600, 8
_PROBE_DECAY, _ADAPTER_DECAY = 0.2, 0.1
_WARM_UP = 1 / 20


def fit_probes(
    examples: Sequence[Example], others: Corpora, encoder: str | None, seed: int, *, adapt: bool
) -> Grader:
    """The probes are for the guidelines of `examples`. Those that grade out of fold have no adapter."""
    main, *rest = (_by_text([e for e in corpus if not e.partial]) for corpus in (examples, *others))
    if len({fingerprint(example.key) for example in main}) < 2:
        raise CorefError(
            "probes are graded on documents that they have not seen; give two or more that are annotated "
            "in full"
        )
    whole = sorted([main, *filter(None, rest)], key=_contents)
    corpora = [*whole, _by_text([e for corpus in (examples, *others) for e in corpus if e.partial])]
    # Dealt out by size, so that each fold gets its share of every kind of document.
    folds = {
        fingerprint(example.key): place % _FOLDS
        for corpus in corpora
        for place, example in enumerate(sorted(corpus, key=lambda example: len(example.parse)))
    }
    source = encoder or DEFAULT_ENCODER
    folder = cache_folder() / "adapters" / _digest(corpora, find_checkpoint(source), seed, adapt)
    own = next(number for number, corpus in enumerate(whole) if corpus is main)
    files = [_file(folder, left_out, own) for left_out in range(_FOLDS + 1)]
    if not all(file.exists() for file in files):
        _fit(corpora, folds, source, seed, folder, adapt)
    *out_of_fold, final = (Probes.from_bytes(file.read_bytes(), str(file)) for file in files)
    return Grader(final, encoder, {e.given.id: out_of_fold[folds[fingerprint(e.key)]] for e in examples})


def _fit(
    corpora: Corpora, folds: Mapping[str, int], source: str, seed: int, folder: Path, adapt: bool
) -> None:
    """Writes the probes of each corpus but the last, the partial one: without each fold, and with all."""
    checkpoint, random = find_checkpoint(source), np.random.default_rng(seed)
    texts, reader = _read(corpora, folds, source, seed, adapt)
    first = Batch.of(texts[:1], texts[0].samples[:1])
    like = reader.inputs(WordRecords.of([texts[0].records]), first, training=False)
    models = {left_out: Model(like, len(corpora) - 1, random) for left_out in range(_FOLDS + 1)}
    Fitting(texts, reader, models, None, _ALONE, seed).finish(folder / "probes.pt")
    adapters: dict[int, Adapter] = {}
    if adapt:
        encoder, final = AdaptedEncoder(checkpoint, random), {_FOLDS: models[_FOLDS]}
        Fitting(texts, reader, final, encoder, _TOGETHER, seed + 1).finish(folder / "adapter.pt")
        adapters[_FOLDS] = encoder.adapter()
    for left_out, model in models.items():
        for guidelines in range(len(corpora) - 1):
            network = reader.for_use(model.network(guidelines))
            probes = Probes(Layout.of(checkpoint), reader.basis, network, adapters.get(left_out, UNCHANGED))
            with atomic_write_bytes(_file(folder, left_out, guidelines)) as stream:
                stream.write(probes.to_bytes())
    for state in folder.glob("*.pt"):
        state.unlink()


def _read(
    corpora: Corpora, folds: Mapping[str, int], source: str, seed: int, adapt: bool
) -> tuple[list[Text], Reader]:
    by_text = defaultdict(list)
    for number, corpus in enumerate(corpora):
        singletons = has_singletons(corpus)
        for example in corpus:
            guidelines = PARTIAL if example.partial else number
            by_text[fingerprint(example.key)].append(Annotation(example, guidelines, singletons))
    features = common_features(e.parse for (e, *_), *_ in by_text.values() if not e.partial)
    sampler = Sampler(source, features, seed, copies=adapt)
    texts = [
        text
        for mark, annotations in tracked(by_text.items(), "Reading the pairs")
        for text in sampler.texts(annotations, folds[mark])
    ]
    whole = [text for text in texts if not _is_partial(text)]
    if len({text.fold for text in whole if any(sample.right.any() for sample in text.samples)}) < 2:
        raise CorefError("too few documents have a pair for the probes to learn from; give more")
    return texts, Reader(whole, features)


class Fitting:
    """Trains models, given by the fold that each leaves out, side by side: they share each step's inputs.

    Without an `encoder`, they read the texts' stored records.
    """

    def __init__(
        self,
        texts: Sequence[Text],
        reader: Reader,
        models: Mapping[int, Model],
        encoder: AdaptedEncoder | None,
        schedule: Schedule,
        seed: int,
    ) -> None:
        self._texts, self._reader, self._models, self._encoder = texts, reader, models, encoder
        self._schedule, self._seed = schedule, seed
        weights = [values.requires_grad_() for model in models.values() for values in model.weights.values()]
        factors = [values.requires_grad_() for values in encoder.factors.values()] if encoder else []
        groups = [
            {"params": weights, "weight_decay": _PROBE_DECAY, "top": schedule.probe_rate},
            {"params": factors, "weight_decay": _ADAPTER_DECAY, "top": schedule.adapter_rate},
        ]
        self._trained = [*weights, *factors]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-5, fused=True)

    def finish(self, state: Path) -> None:
        """Runs the epochs that are left, and keeps the last in the file `state`."""
        done = 0
        if state.exists():
            done, trained, optimiser = torch.load(state, map_location="cpu", weights_only=True)
            self._optimiser.load_state_dict(optimiser)
            for values, stored in zip(self._trained, trained, strict=True):
                values.detach().copy_(stored)
        for epoch in tracked(range(done, self._schedule.epochs), self._schedule.label):
            self.run_epoch(epoch)
            with atomic_write_bytes(state) as stream:
                torch.save((epoch + 1, self._trained, self._optimiser.state_dict()), stream)

    def run_epoch(self, epoch: int) -> None:
        random = np.random.default_rng([self._seed, epoch])
        torch.manual_seed(int(random.integers(2**31)))
        # A partial document teaches little for its length, so it comes in every other epoch.
        due = [text for n, text in enumerate(self._texts) if not _is_partial(text) or (n + epoch) % 2]
        due = sorted((due[n] for n in random.permutation(len(due))), key=_kind)
        steps = [step for _, alike in groupby(due, _kind) for step in _steps(list(alike))]
        for place, number in enumerate(random.permutation(len(steps))):
            done = (epoch + (place + 0.5) / len(steps)) / self._schedule.epochs
            for group in self._optimiser.param_groups:
                group["lr"] = group["top"] * min(done / _WARM_UP, 1 - done)
            self._optimiser.zero_grad()
            torch.autograd.backward(self._losses(steps[number], random))
            self._optimiser.step()

    def _losses(self, texts: Sequence[Text], random: np.random.Generator) -> list[torch.Tensor]:
        if self._encoder:
            # The text itself half of the time, and else one of its copies.
            read = [
                t.tokens if random.random() < 0.5 else t.copies[int(random.integers(len(t.copies)))]
                for t in texts
            ]
            records = self._encoder.encode(read, training=True)
        else:
            records = WordRecords.of([text.records for text in texts])
        losses = []
        for samples in zip(*(text.samples for text in texts), strict=True):
            batch, guidelines = Batch.of(texts, samples), samples[0].guidelines
            inputs = self._reader.inputs(records, batch, training=True)
            losses += [
                loss(model.scores(inputs, batch, guidelines, training=True), batch, guidelines)
                for left_out, model in self._models.items()
                if left_out != texts[0].fold
            ]
        return losses


def _steps(texts: Sequence[Text]) -> list[list[Text]]:
    sizes = np.array([len(text.tokens.ids) for text in texts])
    numbers = (np.cumsum(sizes) - sizes / 2) // min(_TOKENS_IN_STEP, sizes.sum() / _FEWEST_STEPS)
    return [[texts[n] for n in step] for _, step in groupby(range(len(texts)), numbers.__getitem__)]


def _kind(text: Text) -> list[int]:
    """What the texts of one step have in common."""
    return [text.fold, *(sample.guidelines for sample in text.samples)]


def _is_partial(text: Text) -> bool:
    return text.samples[0].guidelines == PARTIAL


def _file(folder: Path, left_out: int, guidelines: int) -> Path:
    return folder / f"{left_out}-{guidelines}{SUFFIX}"


def _digest(corpora: Corpora, checkpoint: Checkpoint, seed: int, adapt: bool) -> str:
    decisive = (_VERSION, version("coref-logic"), checkpoint.name, checkpoint.digest, seed, adapt)
    digest = hashlib.sha256(ascii(decisive).encode())
    for number, corpus in enumerate(corpora):
        for example in corpus:
            parse = example.parse
            chains = [[mention.span for mention in entity.mentions] for entity in example.key.chains]
            digest.update(ascii((number, parse.word, parse.tag, parse.head, parse.speaker, chains)).encode())
    return digest.hexdigest()


def _contents(corpus: Sequence[Example]) -> list[tuple[str, int]]:
    """Orders corpora however they were given, also two that annotate the same texts."""
    return [(fingerprint(example.key), len(example.key.chains)) for example in corpus]


def _by_text(corpus: Sequence[Example]) -> list[Example]:
    """In an order that does not depend on how the corpus was given."""
    return sorted(corpus, key=lambda example: fingerprint(example.key))
