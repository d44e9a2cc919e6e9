"""Fits an adapter and its probes with AdamW, an epoch at a time, on a GPU if there is one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np
import torch

from coref_logic.deep.encoding.adapter import Adapter
from coref_logic.deep.encoding.checkpoint import Checkpoint
from coref_logic.deep.encoding.encoder import Layout
from coref_logic.deep.encoding.graph import Floats
from coref_logic.deep.probes import Probes
from coref_logic.learning.adapting.encoder import AdaptedEncoder
from coref_logic.learning.adapting.probes import TrainedProbes, joined, loss
from coref_logic.learning.adapting.samples import PARTIAL, Sample
from coref_logic.learning.probes.axes import fit_basis

_TOKENS_IN_STEP, _FEWEST_STEPS = 2400, 8
_TOKENS_FOR_AXES = 80_000
_PROBE_RATE, _PROBE_DECAY = 2e-3, 0.2
_ADAPTER_RATE, _ADAPTER_DECAY = 8e-4, 0.1
_WARM_UP = 1 / 20


class Fitting:
    """The samples give the principal axes; `corpora` counts the guidelines."""

    def __init__(
        self,
        samples: Sequence[Sample],
        corpora: int,
        checkpoint: Checkpoint,
        features: Sequence[str],
        seed: int,
    ) -> None:
        self.device = "cuda" if torch.cuda.is_available() else "cpu"
        self.epoch, self._seed, self._layout = 0, seed, Layout.of(checkpoint)
        random = np.random.default_rng(seed)
        torch.manual_seed(seed)
        self.encoder = AdaptedEncoder(checkpoint, self.device)
        self._basis, spread = fit_basis(self._head_vectors(samples, random), features)
        self.probes = TrainedProbes(
            self._layout, self._basis, spread, samples[0], corpora, self.device, random
        )
        self._trained = {**self.encoder.factors, **self.probes.network}
        for values in self._trained.values():
            values.requires_grad_()
        groups = [
            {"params": list(self.probes.network.values()), "weight_decay": _PROBE_DECAY},
            {"params": list(self.encoder.factors.values()), "weight_decay": _ADAPTER_DECAY},
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-5, fused=True)

    def run_epoch(self, samples: Sequence[Sample], number: int, epochs: int, boldness: float) -> None:
        """One of a run of `epochs`, over which the rates, times `boldness`, rise and fall to zero."""
        random = np.random.default_rng([self._seed, self.epoch])
        torch.manual_seed(int(random.integers(2**31)))
        # A partial document teaches little for its length, so it comes in every other epoch.
        due = [s for n, s in enumerate(samples) if s.guidelines != PARTIAL or (n + self.epoch) % 2]
        steps = _steps([due[n] for n in random.permutation(len(due))])
        for place, step in enumerate(steps):
            done = (number + (place + 0.5) / len(steps)) / epochs
            for group, rate in zip(self._optimiser.param_groups, (_PROBE_RATE, _ADAPTER_RATE), strict=True):
                group["lr"] = rate * boldness * min(done / _WARM_UP, 1 - done)
            self._optimiser.zero_grad()
            for guidelines, some in groupby(sorted(step, key=_guidelines), _guidelines):
                self._add_gradients(list(some), guidelines, random)
            self._optimiser.step()
        self.epoch += 1

    def result(self, guidelines: int) -> Probes:
        factors = {name: values.detach().cpu().numpy() for name, values in self.encoder.factors.items()}
        return Probes(self._layout, self._basis, self.probes.for_use(guidelines), Adapter.of(factors))

    def state(self) -> dict[str, Any]:
        return {"epoch": self.epoch, "trained": self._trained, "optimiser": self._optimiser.state_dict()}

    def resume(self, state: dict[str, Any]) -> None:
        self.epoch = state["epoch"]
        self._optimiser.load_state_dict(state["optimiser"])
        for name, values in self._trained.items():
            values.detach().copy_(state["trained"][name])

    def _add_gradients(self, samples: Sequence[Sample], guidelines: int, random: np.random.Generator) -> None:
        # The text itself half of the time, and else one of its copies.
        texts = [s.copies[0 if random.random() < 0.5 else random.integers(1, len(s.copies))] for s in samples]
        labelled = joined(samples, self.device)
        scores = self.probes.scores(self.encoder.encode(texts), labelled, guidelines, training=True)
        loss(scores, labelled, guidelines).backward()

    def _head_vectors(self, samples: Sequence[Sample], random: np.random.Generator) -> Iterator[Floats]:
        whole, tokens = [s for s in samples if s.guidelines != PARTIAL] or samples, 0
        for number in random.permutation(len(whole)):
            text, heads = whole[number].copies[0], np.unique(whole[number].spans[:, 2])
            yield self.encoder.encode([text]).vectors.cpu().numpy()[heads]
            if (tokens := tokens + len(text.ids)) > _TOKENS_FOR_AXES:
                return


def _steps(samples: Sequence[Sample]) -> list[list[Sample]]:
    sizes = np.array([len(sample.copies[0].ids) for sample in samples])
    numbers = (np.cumsum(sizes) - sizes / 2) // min(_TOKENS_IN_STEP, sizes.sum() / _FEWEST_STEPS)
    return [[samples[n] for n in step] for _, step in groupby(range(len(samples)), numbers.__getitem__)]


def _guidelines(sample: Sample) -> int:
    return sample.guidelines
