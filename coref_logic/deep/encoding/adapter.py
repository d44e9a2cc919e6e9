"""A low-rank change to the encoder's weights (LoRA; Hu and others 2021). Merged, it costs nothing in use."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from coref_logic.transformer.graph import Floats, Weights


@dataclass(frozen=True)
class Adapter:
    """The matrix `NAME.weight` gains the product of the factors `NAME.up` and `NAME.down`."""

    digest: str
    factors: Mapping[str, Floats] = field(compare=False)

    @classmethod
    def of(cls, factors: Mapping[str, Floats]) -> Self:
        digest = hashlib.sha256()
        for name in sorted(factors):
            digest.update(name.encode() + factors[name].tobytes())
        return cls(digest.hexdigest(), factors)

    def merged(self, weights: Weights) -> Weights:
        def adapted(name: str) -> Floats:
            matrix = name.removesuffix(".weight")
            if f"{matrix}.up" not in self.factors:
                return weights(name)
            return weights(name) + self.factors[f"{matrix}.up"] @ self.factors[f"{matrix}.down"]

        return adapted


UNCHANGED = Adapter.of({})
"""Where adapting starts. As under any adapter, the encoder is shown no pronoun's gender."""
