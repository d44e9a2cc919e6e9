"""The encoder in PyTorch, with factors to learn. It thins words as in use, so they adapt to that too."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from coref_logic.deep.checkpoint import Adapter, Checkpoint
from coref_logic.deep.encoder import TARGETS, Layout
from coref_logic.deep.tokens import WINDOW, Ints, Tokeniser, Tokens
from coref_logic.learning.probes.network import DEVICE, WordRecords, dropped, on_device, product_type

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

_TOKEN = np.dtype(
    [(name, np.int64) for name in ("id", "position", "depth", "window", "row", "word")]
    + [("nominal", np.bool_), ("opens_word", np.bool_), ("weight", np.float32)]
)
"""`weight` is the token's share of its word's vector, and zero if another window keeps the word."""


class AdaptedEncoder:
    """Only the upper half of the layers learns, which spares the lower half the backward pass."""

    def __init__(self, checkpoint: Checkpoint, random: np.random.Generator) -> None:
        layout, tokeniser = Layout.of(checkpoint), Tokeniser(checkpoint, genderless=True)
        self._layout, self._ends, self._type = layout, tokeniser.ends, product_type()
        self._epsilon = checkpoint.config["layer_norm_eps"]
        words, positions = tokeniser.embeddings()
        self._words, self._positions = on_device(words), on_device(positions)
        matrices = [f"encoder.layer.{n}.{name}" for n in range(layout.layers) for name in _MATRICES]
        matrices += [f"encoder.layer.{layout.layers}.{name}" for name in _ATTENTION]
        norms = [
            "embeddings.LayerNorm",
            *(f"encoder.layer.{n}.{x}" for n in range(layout.layers) for x in _NORMS),
        ]
        self._frozen = {
            name: [
                on_device(checkpoint.weights(f"{name}.{part}")).to(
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
                self.factors[f"{name}.down"] = on_device(down)
                self.factors[f"{name}.up"] = torch.zeros(outputs, _RANK, device=DEVICE)

    def adapter(self) -> Adapter:
        return Adapter.of({name: values.detach().cpu().numpy() for name, values in self.factors.items()})

    def encode(self, texts: Sequence[Tokens], *, training: bool = False) -> WordRecords:
        layout, batch = self._layout, Packed(texts, self._ends, self._layout.layers)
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


class Packed:
    """The tokens of some texts, deepest first, so that each layer works on the first so many.

    For attention they also stand in `rows`, in the same order, each in its `row` and `slot`.
    """

    def __init__(self, texts: Sequence[Tokens], ends: Sequence[int], layers: int) -> None:
        self._word_count = sum(len(text.nominal) for text in texts)
        tokens = _token_table(texts, ends, layers)
        tokens = tokens[np.argsort(-tokens["depth"], kind="stable")]
        row, slot = tokens["row"], _places_within(tokens["row"])
        shape = row.max() + 1, slot.max() + 1
        rows, windows = np.zeros(shape, np.int64), np.full(shape, -1)
        rows[row, slot], windows[row, slot] = np.arange(len(tokens)), tokens["window"]
        self.ids, self.positions, self._word, self._weight = (
            on_device(tokens[name]) for name in ("id", "position", "word", "weight")
        )
        self.row, self.slot, self.rows, in_rows = map(on_device, (row, slot, rows, windows))
        self.same_window = in_rows[:, :, None] == in_rows[:, None, :]
        counts = [int((tokens["depth"] >= layer).sum()) for layer in range(1, layers + 1)]
        self.worked = [(count, int(slot[:count].max()) + 1) for count in counts]
        """For each layer, how many tokens it works on: in all, and in the fullest row."""
        self._place_nominals(tokens[tokens["nominal"]], slot[tokens["nominal"]])

    def _place_nominals(self, tokens: np.ndarray, slots: Ints) -> None:
        """Gives each nominal word a place in its row. A word's tokens are neighbours."""
        opens = tokens["opens_word"]
        row, word, kept = tokens["row"][opens], tokens["word"][opens], tokens["weight"][opens] > 0
        place = _places_within(row)
        shape = len(self.rows), max(place.max(initial=0) + 1, TARGETS)
        members = np.zeros((shape[0], self.worked[-1][1], shape[1]), np.bool_)
        members[tokens["row"], slots, place[np.cumsum(opens) - 1]] = True
        sources, targets = np.zeros(shape, np.int64), np.full(shape, -1)
        sources[row, place], targets[row, place] = slots[opens], word
        # Any other word gets the place after the last, where no attention is paid.
        homes = np.full(self._word_count, shape[0] * shape[1])
        homes[word[kept]] = (row * shape[1] + place)[kept]
        self._members, self._sources, self._targets, self._homes = map(
            on_device, (members, sources, targets, homes)
        )

    def of_words(self, vectors: Tensor) -> Tensor:
        words = vectors.new_zeros(self._word_count, vectors.shape[1])
        return words.index_add(0, self._word, vectors * self._weight[:, None])

    def strongest(self, attention: Tensor) -> tuple[Tensor, Tensor]:
        """For each word and head, the other nominal words that it attends to most, and their shares."""
        rows, heads, _, width = attention.shape
        sources = self._sources[:, None, :, None].expand(-1, heads, -1, width)
        shares = attention.gather(2, sources).flatten(1, 2) @ self._members.to(attention.dtype)
        count = shares.shape[-1]
        others = ~torch.eye(count, dtype=torch.bool, device=DEVICE)
        share, place = (shares.view(rows, heads, count, count) * others).topk(TARGETS)
        target = self._targets.gather(1, place.flatten(1)).view_as(place)
        target, share = (
            functional.pad(each.transpose(1, 2).flatten(0, 1), (0, 0, 0, 0, 0, 1)).index_select(
                0, self._homes
            )
            for each in (target, share.float())
        )
        # The root's slope at zero is infinite.
        return target.int(), 255 * ((share + 1e-5).sqrt() - 1e-5**0.5 * (share == 0))


def _token_table(texts: Sequence[Tokens], ends: Sequence[int], layers: int) -> np.ndarray:
    """Short windows share a row, so that little of it is padding."""
    parts, room, earlier_words = list[np.ndarray](), list[int](), 0
    for text in texts:
        for first, ids, sizes, nominal, depths, own in text.windows(layers):
            part = np.zeros(len(ids) + 2, _TOKEN)
            row = next((number for number, left in enumerate(room) if left >= len(part)), len(room))
            room += [WINDOW + 2] * (row == len(room))
            room[row] -= len(part)
            part["id"], part["position"] = np.r_[ends[0], ids, ends[1]], np.arange(len(part))
            part["depth"], part["window"], part["row"] = layers, len(parts), row
            inner, word = part[1:-1], np.repeat(np.arange(len(sizes)), sizes)
            inner["word"], inner["depth"], inner["nominal"] = (
                earlier_words + first + word,
                depths[word],
                nominal[word],
            )
            inner["opens_word"] = np.diff(word, prepend=-1)
            inner["weight"] = ((word >= own.start) & (word < own.stop)) / sizes[word]
            parts.append(part)
        earlier_words += len(text.nominal)
    return np.concatenate(parts)


def _places_within(groups: Ints) -> Ints:
    """How many earlier items are of each one's group."""
    order = np.argsort(groups, kind="stable")
    places = np.empty_like(groups)
    places[order] = np.arange(len(groups)) - np.searchsorted(groups[order], groups[order])
    return places
