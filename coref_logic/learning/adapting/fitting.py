"""Fits probes with AdamW, alone or together with an adapter, an epoch at a time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import torch

from coref_logic.learning.adapting.encoder import AdaptedEncoder, WordRecords, stored_records
from coref_logic.learning.adapting.probes import TrainedProbes, joined, loss
from coref_logic.learning.adapting.samples import PARTIAL, Sample

Text = Sequence[Sample]
"""One text as each corpus that has it annotates it. The encoder reads it once for all."""

_TOKENS_IN_STEP, _FEWEST_STEPS = 1600, 8
_PROBE_DECAY, _ADAPTER_DECAY = 0.2, 0.1
_WARM_UP = 1 / 20


class Schedule(NamedTuple):
    """The learning rates rise to these, and then fall to zero."""

    epochs: int
    probe_rate: float
    adapter_rate: float = 0.0


class Fitting:
    """Without an `encoder`, the probes read the samples' stored records."""

    def __init__(
        self,
        samples: Sequence[Sample],
        probes: TrainedProbes,
        encoder: AdaptedEncoder | None,
        schedule: Schedule,
        seed: int,
    ) -> None:
        self.epoch, self.schedule, self._seed = 0, schedule, seed
        by_tokens = defaultdict(list)
        for sample in samples:
            by_tokens[sample.copies[0].ids.tobytes(), sample.copies[0].starts.tobytes()].append(sample)
        self._texts: list[Text] = [*by_tokens.values()]
        self._probes, self._encoder, factors = probes, encoder, encoder.factors if encoder else {}
        self._trained = {**factors, **probes.network}
        for values in self._trained.values():
            values.requires_grad_()
        groups = [
            {"params": [*probes.network.values()], "weight_decay": _PROBE_DECAY, "top": schedule.probe_rate},
            {"params": [*factors.values()], "weight_decay": _ADAPTER_DECAY, "top": schedule.adapter_rate},
        ]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), eps=1e-5, fused=True)

    def run_epoch(self) -> None:
        random = np.random.default_rng([self._seed, self.epoch])
        torch.manual_seed(int(random.integers(2**31)))
        # A partial document teaches little for its length, so it comes in every other epoch.
        due = [t for n, t in enumerate(self._texts) if t[0].guidelines != PARTIAL or (n + self.epoch) % 2]
        due = sorted((due[n] for n in random.permutation(len(due))), key=_guidelines)
        steps = [step for _, corpus in groupby(due, _guidelines) for step in _steps(list(corpus))]
        for place, number in enumerate(random.permutation(len(steps))):
            done = (self.epoch + (place + 0.5) / len(steps)) / self.schedule.epochs
            for group in self._optimiser.param_groups:
                group["lr"] = group["top"] * min(done / _WARM_UP, 1 - done)
            records = self._records([text[0] for text in steps[number]], random)
            losses = [self._loss(records, samples) for samples in zip(*steps[number], strict=True)]
            self._optimiser.zero_grad()
            torch.autograd.backward(losses)
            self._optimiser.step()
        self.epoch += 1

    def state(self) -> dict[str, Any]:
        return {"epoch": self.epoch, "trained": self._trained, "optimiser": self._optimiser.state_dict()}

    def resume(self, state: dict[str, Any]) -> None:
        self.epoch = state["epoch"]
        self._optimiser.load_state_dict(state["optimiser"])
        for name, values in self._trained.items():
            values.detach().copy_(state["trained"][name])

    def _loss(self, records: WordRecords, samples: Sequence[Sample]) -> torch.Tensor:
        labelled, guidelines = joined(samples, self._probes.device), samples[0].guidelines
        return loss(self._probes.scores(records, labelled, guidelines, training=True), labelled, guidelines)

    def _records(self, samples: Sequence[Sample], random: np.random.Generator) -> WordRecords:
        if not self._encoder:
            return stored_records([sample.records for sample in samples], self._probes.device)
        # The text itself half of the time, and else one of its copies.
        texts = [s.copies[0 if random.random() < 0.5 else random.integers(1, len(s.copies))] for s in samples]
        return self._encoder.encode(texts, training=True)


def _steps(texts: Sequence[Text]) -> list[list[Text]]:
    sizes = np.array([len(text[0].copies[0].ids) for text in texts])
    numbers = (np.cumsum(sizes) - sizes / 2) // min(_TOKENS_IN_STEP, sizes.sum() / _FEWEST_STEPS)
    return [[texts[n] for n in step] for _, step in groupby(range(len(texts)), numbers.__getitem__)]


def _guidelines(text: Text) -> list[int]:
    return [sample.guidelines for sample in text]
