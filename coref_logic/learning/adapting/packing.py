"""Lays out the tokens of a training step for the encoder, and gathers its results by word."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from coref_logic.deep.encoding.encoder import TARGETS
from coref_logic.deep.encoding.tokens import WINDOW, Ints, Tokens

_TOKEN = np.dtype(
    [(name, np.int64) for name in ("id", "position", "depth", "window", "row", "word")]
    + [("nominal", np.bool_), ("opens_word", np.bool_), ("weight", np.float32)]
)
"""`weight` is the token's share of its word's vector, and zero if another window keeps the word."""


class Packed:
    """The tokens of some texts, deepest first, so that each layer works on the first so many.

    For attention they also stand in `rows`, in the same order, each in its `row` and `slot`.
    """

    def __init__(self, texts: Sequence[Tokens], ends: Sequence[int], layers: int, device: str) -> None:
        self._device, self._word_count = device, sum(len(text.nominal) for text in texts)
        tokens = _token_table(texts, ends, layers)
        tokens = tokens[np.argsort(-tokens["depth"], kind="stable")]
        row, slot = tokens["row"], _places_within(tokens["row"])
        shape = row.max() + 1, slot.max() + 1
        rows, windows = np.zeros(shape, np.int64), np.full(shape, -1)
        rows[row, slot], windows[row, slot] = np.arange(len(tokens)), tokens["window"]
        self.ids, self.positions, self._word, self._weight = (
            self._moved(tokens[name]) for name in ("id", "position", "word", "weight")
        )
        self.row, self.slot, self.rows, in_rows = map(self._moved, (row, slot, rows, windows))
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
            self._moved, (members, sources, targets, homes)
        )

    def _moved(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array.copy()).to(self._device)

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
