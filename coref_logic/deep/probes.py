"""The fitted probes, and their file: safetensors, which holds numbers and cannot run code."""

import json
from dataclasses import asdict, dataclass
from typing import Self

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from coref_logic.deep.encoding.adapter import Adapter
from coref_logic.deep.encoding.encoder import Layout
from coref_logic.deep.inputs import Basis
from coref_logic.deep.network import Network
from coref_logic.deep.probe_location import checksum_of
from coref_logic.errors import CorefError

# Users keep these files, so every version stays readable. An adapter brought the later one.
_PLAIN_VERSION, _ADAPTED_VERSION = 2, 3
_ADAPTER = "adapter."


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
