"""The encoder in PyTorch, with factors to learn. It thins words as in use, so they adapt to that too."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from coref_logic.deep.encoding.adapter import Adapter
from coref_logic.deep.encoding.checkpoint import Checkpoint
from coref_logic.deep.encoding.encoder import Layout, Records
from coref_logic.deep.encoding.tokens import Tokeniser, Tokens
from coref_logic.learning.adapting.dropout import dropped
from coref_logic.learning.adapting.packing import Packed

_RANK = 16
_DROPOUT = 0.1
_ATTENTION = ("attention.self.query", "attention.self.key")
_MATRICES = (
    *_ATTENTION,
    "attention.self.value",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
_NORMS = ("attention.output.LayerNorm", "output.LayerNorm")


class WordRecords(NamedTuple):
    """As `Layout.record`, for the words of several texts in a row, among which `target` counts."""

    vectors: Tensor
    target: Tensor
    share: Tensor


def stored_records(texts: Sequence[Records], device: str) -> WordRecords:
    vectors, target, share = (
        torch.from_numpy(np.concatenate([records[name] for records in texts])).to(device)
        for name in ("vectors", "target", "share")
    )
    places = torch.arange(len(target), dtype=torch.int32, device=device)
    return WordRecords(vectors.flatten(1).float(), target + places[:, None, None], share)


class AdaptedEncoder:
    """Only the upper half of the layers learns, which spares the lower half the backward pass."""

    def __init__(self, checkpoint: Checkpoint, device: str, random: np.random.Generator) -> None:
        layout, tokeniser = Layout.of(checkpoint), Tokeniser(checkpoint, genderless=True)
        self._layout, self._ends, self._device = layout, tokeniser.ends, device
        self._epsilon = checkpoint.config["layer_norm_eps"]
        # Half precision doubles the speed where the processor has instructions for it.
        halves = device != "cpu" or torch.cpu.get_capabilities().get("avx512_bf16")
        self._type = torch.bfloat16 if halves else torch.float32
        self._words, self._positions = (torch.tensor(each, device=device) for each in tokeniser.embeddings())
        matrices = [f"encoder.layer.{n}.{name}" for n in range(layout.layers) for name in _MATRICES]
        matrices += [f"encoder.layer.{layout.layers}.{name}" for name in _ATTENTION]
        norms = [
            "embeddings.LayerNorm",
            *(f"encoder.layer.{n}.{x}" for n in range(layout.layers) for x in _NORMS),
        ]
        self._frozen = {
            name: [
                torch.tensor(checkpoint.weights(f"{name}.{part}"), device=device).to(
                    self._type if name in matrices else torch.float32
                )
                for part in ("weight", "bias")
            ]
            for name in (*matrices, *norms)
        }
        self.factors: dict[str, Tensor] = {}
        for name in matrices:
            if int(name.split(".")[2]) >= layout.layers // 2:
                outputs, inputs = self._frozen[name][0].shape
                down = random.standard_normal((_RANK, inputs), np.float32) * (3 * inputs) ** -0.5
                self.factors[f"{name}.down"] = torch.tensor(down, device=device)
                self.factors[f"{name}.up"] = torch.zeros(outputs, _RANK, device=device)

    def adapter(self) -> Adapter:
        return Adapter.of({name: values.detach().cpu().numpy() for name, values in self.factors.items()})

    def encode(self, texts: Sequence[Tokens], *, training: bool = False) -> WordRecords:
        layout, batch = self._layout, Packed(texts, self._ends, self._layout.layers, self._device)
        vectors = self._words[batch.ids] + self._positions[batch.positions]
        vectors = self._normalised(vectors, "embeddings.LayerNorm")
        kept, attention, apart = {}, [], torch.where(batch.same_window, 0, -torch.inf).to(self._type)
        for layer in range(1, layout.layers + 2):
            name, (count, width) = f"encoder.layer.{layer - 1}", batch.worked[min(layer, layout.layers) - 1]
            read = vectors.to(self._type)
            asking = batch.rows[:, :width].clamp(max=count - 1)
            queries = self._by_head(self._dense(read[:count], f"{name}.attention.self.query"), asking)
            keys = self._by_head(self._dense(read, f"{name}.attention.self.key"), batch.rows)
            scores = (queries * queries.shape[-1] ** -0.5) @ keys.transpose(2, 3)
            shares = scores.add_(apart[:, None, :width]).softmax(dim=-1)
            if layer in layout.attention_layers:
                attention.append(shares[:, :, : batch.worked[-1][1], : batch.worked[-1][1]])
            if layer > layout.layers:
                break
            values = self._by_head(self._dense(read, f"{name}.attention.self.value"), batch.rows)
            places = batch.row[:count] * width + batch.slot[:count]
            mixed = (shares @ values).transpose(1, 2).reshape(-1, layout.width).index_select(0, places)
            change = self._dense(mixed, f"{name}.attention.output.dense")
            vectors = self._added(vectors, change, f"{name}.attention.output.LayerNorm", training)
            inner = functional.gelu(self._dense(vectors[:count].to(self._type), f"{name}.intermediate.dense"))
            change = self._dense(inner, f"{name}.output.dense")
            kept[layer] = vectors = self._added(vectors, change, f"{name}.output.LayerNorm", training)
        both = torch.cat([kept[layer] for layer in layout.vector_layers], dim=1)
        return WordRecords(batch.of_words(both), *batch.strongest(torch.cat(attention, dim=1)))

    def _dense(self, vectors: Tensor, name: str) -> Tensor:
        result = functional.linear(vectors, *self._frozen[name])
        if f"{name}.up" not in self.factors:
            return result
        down, up = (self.factors[f"{name}.{factor}"].to(self._type) for factor in ("down", "up"))
        return torch.addmm(result, functional.linear(vectors, down), up.T)

    def _added(self, vectors: Tensor, change: Tensor, norm: str, training: bool) -> Tensor:
        """The tokens that the layer does not work on pass through its norms alone."""
        change = dropped(change, _DROPOUT * training)
        change = functional.pad(change, (0, 0, 0, len(vectors) - len(change)))
        return self._normalised(vectors + change, norm)

    def _normalised(self, vectors: Tensor, name: str) -> Tensor:
        return functional.layer_norm(vectors, vectors.shape[1:], *self._frozen[name], self._epsilon)

    def _by_head(self, vectors: Tensor, rows: Tensor) -> Tensor:
        chosen = vectors.index_select(0, rows.flatten())
        return chosen.view(*rows.shape, self._layout.heads, -1).transpose(1, 2)
