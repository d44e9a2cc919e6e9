"""The probes: a hidden layer over each span and one over each pair, whose scores are log-odds.

Their file is safetensors, which holds numbers and cannot run code.
"""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Self

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from coref_logic.deep.checkpoint import Adapter
from coref_logic.deep.encoder import Layout
from coref_logic.deep.inputs import Basis
from coref_logic.deep.probe_location import checksum_of
from coref_logic.deep.tokens import Ints
from coref_logic.errors import CorefError
from coref_logic.transformer.graph import Floats

# Users keep these files, so every version stays readable. An adapter brought the later one.
_PLAIN_VERSION, _ADAPTED_VERSION = 2, 3
_ADAPTER = "adapter."

Network = Mapping[str, Floats]
SPAN_QUESTIONS = ("likely_mention", "refers_back", "better_edges")


@dataclass(frozen=True)
class Probes:
    layout: Layout
    basis: Basis
    network: Network
    adapter: Adapter | None = None
    checksum: str = ""
    """Of the file that they were read from."""

    def to_bytes(self) -> bytes:
        tensors = {**self.network, "axes": self.basis.axes}
        if self.adapter:
            tensors |= {_ADAPTER + name: values for name, values in self.adapter.factors.items()}
        halves: dict[str, np.ndarray] = {
            name: values.astype(np.float16, order="C") for name, values in tensors.items()
        }
        version = _ADAPTED_VERSION if self.adapter else _PLAIN_VERSION
        about = {"version": version, "layout": asdict(self.layout), "cues": self.basis.features}
        return safetensors.numpy.save(
            halves | {"centre": self.basis.centre}, metadata={"coref-logic": json.dumps(about)}
        )

    @classmethod
    def from_bytes(cls, data: bytes, name: str) -> Self:
        advice = "train the rule file again"
        try:
            tensors = {key: values.astype(np.float32) for key, values in safetensors.numpy.load(data).items()}
            # The library reads metadata only from a path. It stands in the JSON header, after its length.
            header = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
            about = json.loads(header["__metadata__"]["coref-logic"])
            if about["version"] not in (_PLAIN_VERSION, _ADAPTED_VERSION):
                raise CorefError(f"{name}: these probes are from another release of coref-logic; {advice}")
            basis = Basis(tensors.pop("centre"), tensors.pop("axes"), about["cues"])
            factors = {n.removeprefix(_ADAPTER): tensors.pop(n) for n in [*tensors] if n.startswith(_ADAPTER)}
            adapter = Adapter.of(factors) if about["version"] == _ADAPTED_VERSION else None
            return cls(Layout(**about["layout"]), basis, tensors, adapter, checksum_of(data))
        except (SafetensorError, KeyError, TypeError, ValueError):
            raise CorefError(f"{name}: this is no file of coref-logic's probes; {advice}") from None


def span_units(network: Network, spans: Floats) -> Floats:
    return np.maximum(spans @ network["span"] + network["span_bias"], 0)


def span_scores(network: Network, units: Floats) -> Floats:
    """A column for each of `SPAN_QUESTIONS`, but for the last where a pointer answers that."""
    return units @ network["questions"] + network["questions_bias"]


def pair_scores(network: Network, units: Floats, places: Ints, pairs: Floats) -> Floats:
    """Scores each pair against "M is new", which scores zero. `places` holds its two rows of `units`."""
    of_a = (units @ network["antecedent"])[places[:, 0]]
    of_m = (units @ network["anaphor"])[places[:, 1]]
    size = len(network["pair_bias"])
    hidden = np.hstack([of_a[:, size:] * of_m[:, size:], pairs]) @ network["pair"]
    for term in (of_a[:, :size], of_m[:, :size], network["pair_bias"]):
        hidden += term
    return np.asarray(np.maximum(hidden, 0, out=hidden) @ network["score"] + network["score_bias"])
