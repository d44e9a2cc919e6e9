"""Runs an encoder over a parse in overlapping windows, and gives one record for each word."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from coref_logic.deep.encoding.adapter import Adapter
from coref_logic.deep.encoding.checkpoint import Checkpoint
from coref_logic.deep.encoding.graph_store import graph_session
from coref_logic.deep.encoding.tokens import Ints, Tokeniser, Window
from coref_logic.extraction.parser.parse import Parse
from coref_logic.transformer.graph import Floats

Records = NDArray[np.void]

_MOST_LAYERS = 8
_ATTENTION_LAYERS = 6
TARGETS = 3


@dataclass(frozen=True, slots=True)
class Layout:
    """Which encoder, and what is kept of it. It is all that reading stored records needs."""

    name: str
    digest: str
    layers: int
    width: int
    heads: int
    revision: str | None = None
    """The commit on the hub. A folder has none, nor have the first release's probes."""

    @classmethod
    def of(cls, checkpoint: Checkpoint) -> Self:
        config = checkpoint.config
        # The last layers serve the encoder's own training task, and probes do better below them.
        layers = min(_MOST_LAYERS, config["num_hidden_layers"] * 2 // 3)
        shape = (layers, config["hidden_size"], config["num_attention_heads"])
        return cls(checkpoint.name, checkpoint.digest, *shape, checkpoint.revision)

    def location(self, chosen: str | None) -> tuple[str, str | None]:
        """The name or folder to read the encoder from, and its revision, given the user's choice."""
        return (self.name, self.revision) if chosen in (None, self.name) else (str(chosen), None)

    @property
    def vector_layers(self) -> tuple[int, int]:
        return (self.layers, self.layers // 2)

    @property
    def attention_layers(self) -> range:
        """Up to the layer after the last, whose attention alone costs little."""
        return range(1, self.layers + 2)[-_ATTENTION_LAYERS:]

    @property
    def record(self) -> np.dtype[np.void]:
        """A word's vectors and, if it is nominal, the other such words that each head attends to most.

        `target` is counted from the word; `share` is the square root of the attention, out of 255.
        """
        attention = (len(self.attention_layers) * self.heads, TARGETS)
        return np.dtype(
            [("vectors", "<f2", (2, self.width)), ("target", "<i2", attention), ("share", "u1", attention)]
        )


class Encoder:
    """Quantised to 8 bits on a CPU, and at full precision on a GPU."""

    def __init__(self, checkpoint: Checkpoint, adapter: Adapter | None = None) -> None:
        self.layout = layout = Layout.of(checkpoint)
        self._tokeniser = Tokeniser(checkpoint, genderless=adapter is not None)
        self._embeddings, self._positions = self._tokeniser.embeddings()
        self._session = graph_session(checkpoint, adapter, layout.vector_layers, layout.attention_layers)

    def encode(self, parse: Parse) -> Iterator[Records]:
        """The records of all words in order, a window at a time."""
        layers = self.layout.layers
        return map(self._records, self._tokeniser.tokens(parse, layers).windows(layers))

    def run(self, ids: Ints, depths: Ints, watched: Ints) -> tuple[Floats, Floats]:
        """Vectors (tokens, layers, width) and attention (heads, watched, followed).

        `depths` has the number of layers that work on each token. Those that all work on are followed, and
        `watched` counts among them.
        """
        start, end = self._tokeniser.ends
        embeddings = self._embeddings[np.r_[start, ids, end]] + self._positions[: len(ids) + 2]
        layers = self.layout.layers
        depths = np.pad(depths, 1, constant_values=layers)
        order = np.argsort(-depths, kind="stable")
        names = [f"vectors_{layer}" for layer in self.layout.vector_layers]
        names += [f"attention_{layer}" for layer in self.layout.attention_layers]
        inputs = {
            "embeddings": embeddings[order],
            "worked": np.array([(depths >= layer).sum() for layer in (*range(1, layers + 1), layers)]),
            "watched": watched + 1,
        }
        results = self._session.run(names, inputs)
        return np.stack(results[:2], axis=1)[np.argsort(order)[1:-1]], np.concatenate(results[2:])[..., 1:-1]

    def _records(self, window: Window) -> Records:
        _, ids, sizes, nominal, depths, own = window
        nominals = np.flatnonzero(nominal)
        sources = nominals[(nominals >= own.start) & (nominals < own.stop)]
        followed = depths == self.layout.layers
        edges = np.cumsum(sizes * followed) - sizes
        vectors, attention = self.run(ids, np.repeat(depths, sizes), edges[sources])
        records = np.zeros(len(own), self.layout.record)
        firsts = np.cumsum(sizes) - sizes
        means = vectors[firsts]
        for word in np.flatnonzero(sizes > 1):
            means[word] = vectors[firsts[word] : firsts[word] + sizes[word]].mean(axis=0)
        records["vectors"] = means[own.start : own.stop]
        if len(sources):
            shares = attention.take(edges[nominals], axis=2)
            for extra in range(1, sizes[nominals].max()):
                longer = np.flatnonzero(sizes[nominals] > extra)
                shares[:, :, longer] += attention.take(edges[nominals[longer]] + extra, axis=2)
            shares[:, np.arange(len(sources)), np.searchsorted(nominals, sources)] = 0
            for rank in range(TARGETS):
                best = shares.argmax(axis=2, keepdims=True)
                share = np.take_along_axis(shares, best, axis=2)[..., 0]
                records["target"][sources - own.start, :, rank] = (nominals[best[..., 0]] - sources).T
                records["share"][sources - own.start, :, rank] = np.rint(255 * np.sqrt(share)).T
                np.put_along_axis(shares, best, 0, axis=2)
        return records
