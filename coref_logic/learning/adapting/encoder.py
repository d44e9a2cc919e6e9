"""The encoder in PyTorch, with factors to learn. It thins words as in use, so they adapt to that too."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from coref_logic.deep.encoding.checkpoint import Checkpoint
from coref_logic.deep.encoding.encoder import TARGETS, Layout
from coref_logic.deep.encoding.tokens import WINDOW, Ints, Tokeniser, Tokens

_RANK = 32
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


class AdaptedEncoder:
    """Only the upper half of the layers learns, which spares the lower half the backward pass."""

    def __init__(self, checkpoint: Checkpoint, device: str) -> None:
        layout, tokeniser = Layout.of(checkpoint), Tokeniser(checkpoint, genderless=True)
        self._layout, self._ends, self._device = layout, tokeniser.ends, device
        self._epsilon = checkpoint.config["layer_norm_eps"]
        # Half precision doubles the speed where the processor has instructions for it.
        halves = device != "cpu" or torch.backends.cpu.get_cpu_capability() == "AVX512"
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
                self.factors[f"{name}.down"] = (torch.randn(_RANK, inputs) * (3 * inputs) ** -0.5).to(device)
                self.factors[f"{name}.up"] = torch.zeros(outputs, _RANK, device=device)

    def encode(self, texts: Sequence[Tokens]) -> WordRecords:
        layout, batch = self._layout, _Batch(texts, self._ends, self._layout.layers, self._device)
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
            vectors = self._added(vectors, change, f"{name}.attention.output.LayerNorm")
            inner = functional.gelu(self._dense(vectors[:count].to(self._type), f"{name}.intermediate.dense"))
            change = self._dense(inner, f"{name}.output.dense")
            kept[layer] = vectors = self._added(vectors, change, f"{name}.output.LayerNorm")
        both = torch.cat([kept[layer] for layer in layout.vector_layers], dim=1)
        return WordRecords(batch.of_words(both), *batch.strongest(torch.cat(attention, dim=1)))

    def _dense(self, vectors: Tensor, name: str) -> Tensor:
        result = functional.linear(vectors, *self._frozen[name])
        if f"{name}.up" not in self.factors:
            return result
        down, up = (self.factors[f"{name}.{factor}"].to(self._type) for factor in ("down", "up"))
        return torch.addmm(result, functional.linear(vectors, down), up.T)

    def _added(self, vectors: Tensor, change: Tensor, norm: str) -> Tensor:
        """The tokens that the layer does not work on pass through its norms alone."""
        change = functional.pad(change, (0, 0, 0, len(vectors) - len(change)))
        return self._normalised(vectors + change, norm)

    def _normalised(self, vectors: Tensor, name: str) -> Tensor:
        return functional.layer_norm(vectors, vectors.shape[1:], *self._frozen[name], self._epsilon)

    def _by_head(self, vectors: Tensor, rows: Tensor) -> Tensor:
        chosen = vectors.index_select(0, rows.flatten())
        return chosen.view(*rows.shape, self._layout.heads, -1).transpose(1, 2)


class _Batch:
    """The tokens of some texts, deepest first, so that each layer works on the first so many.

    For attention they also stand in rows, in the same order. Short windows share a row.
    """

    def __init__(self, texts: Sequence[Tokens], ends: Sequence[int], layers: int, device: str) -> None:
        parts, room, self._word_count = list[Ints](), list[int](), 0
        for text in texts:
            for first, ids, sizes, nominal, depths, own in text.windows(layers):
                row = next((n for n, left in enumerate(room) if left >= len(ids) + 2), len(room))
                room += [WINDOW + 2] * (row == len(room))
                room[row] -= len(ids) + 2
                word = np.repeat(np.arange(len(sizes)), sizes)
                part = np.zeros((10, len(ids) + 2), np.int64)
                part[0], part[1], part[2], part[3] = layers, np.arange(len(ids) + 2), len(parts), row
                part[0, 1:-1], part[4] = depths[word], np.r_[ends[0], ids, ends[1]]
                part[5:, 1:-1] = (
                    self._word_count + first + word,
                    (word >= own.start) & (word < own.stop),
                    nominal[word],
                    np.diff(word, prepend=-1),
                    sizes[word],
                )
                parts.append(part)
            self._word_count += len(text.nominal)
        table = np.hstack(parts)
        table = table[:, np.argsort(-table[0], kind="stable")]
        depth, positions, window, row, ids, word, kept, is_nominal, opens, size = table
        slot = _places_within(row)
        rows, windows = (
            np.zeros((len(room), slot.max() + 1), np.int64),
            np.full((len(room), slot.max() + 1), -1),
        )
        rows[row, slot], windows[row, slot] = np.arange(len(row)), window
        counts = [int((depth >= layer).sum()) for layer in range(1, layers + 1)]
        self.worked = [(count, int(slot[:count].max()) + 1) for count in counts]
        """For each layer, how many tokens it works on: in all, and in the fullest row."""

        # Nominal words have places of their own in their row. A word's tokens are neighbours.
        firsts, tokens = np.flatnonzero(is_nominal & opens), np.flatnonzero(is_nominal)
        place = _places_within(row[firsts])
        shape = len(room), max(place.max(initial=0) + 1, TARGETS)
        members = np.zeros((shape[0], self.worked[-1][1], shape[1]), np.bool_)
        members[row[tokens], slot[tokens], place[np.cumsum(opens[tokens]) - 1]] = True
        sources, targets = np.zeros(shape, np.int64), np.full(shape, -1)
        sources[row[firsts], place], targets[row[firsts], place] = slot[firsts], word[firsts]
        homes, ours = np.full(self._word_count, shape[0] * shape[1]), kept[firsts] > 0
        homes[word[firsts][ours]] = (row[firsts] * shape[1] + place)[ours]

        def moved(*arrays: np.ndarray) -> list[Tensor]:
            return [
                torch.from_numpy(np.ascontiguousarray(each)).to(device, non_blocking=True) for each in arrays
            ]

        self.ids, self.positions, self.row, self.slot, self.rows, of_rows = moved(
            ids, positions, row, slot, rows, windows
        )
        self.same_window = of_rows[:, :, None] == of_rows[:, None, :]
        self._word, self._weight = moved(word, (kept / np.maximum(size, 1)).astype(np.float32))
        self._members, self._sources, self._targets, self._homes = moved(members, sources, targets, homes)

    def of_words(self, vectors: Tensor) -> Tensor:
        words = vectors.new_zeros(self._word_count, vectors.shape[1])
        return words.index_add(0, self._word, vectors * self._weight[:, None])

    def strongest(self, attention: Tensor) -> tuple[Tensor, Tensor]:
        """For each word and head, the other nominal words that it attends to most, and their shares."""
        rows, heads, _, width = attention.shape
        sources = self._sources[:, None, :, None].expand(-1, heads, -1, width)
        shares = attention.gather(2, sources).flatten(1, 2) @ self._members.to(attention.dtype)
        count = shares.shape[-1]
        others = ~torch.eye(count, dtype=torch.bool, device=attention.device)
        share, place = (shares.view(rows, heads, count, count) * others).topk(TARGETS)
        target = self._targets.gather(1, place.flatten(1)).view_as(place)
        target, share = (
            functional.pad(each.transpose(1, 2).flatten(0, 1), (0, 0, 0, 0, 0, 1)).index_select(
                0, self._homes
            )
            for each in (target, share.float())
        )
        # The root's slope at zero is infinite.
        return target, 255 * ((share + 1e-5).sqrt() - 1e-5**0.5 * (share == 0))


def _places_within(groups: Ints) -> Ints:
    """How many earlier items are of each one's group."""
    order = np.argsort(groups, kind="stable")
    places = np.empty_like(groups)
    places[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return places
