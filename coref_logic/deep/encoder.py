"""Runs an encoder over a parse, and keeps a record for each word on disk, so that memory stays flat."""

import contextlib
import hashlib
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import IO, Any, Self

import numpy as np
from numpy.typing import NDArray

from coref_logic.deep.checkpoint import Adapter, Checkpoint, find_checkpoint, setup_digest
from coref_logic.deep.tokens import Ints, Tokeniser, Window
from coref_logic.errors import CorefError
from coref_logic.extraction.parser.parse import Parse
from coref_logic.locations import cache_folder
from coref_logic.system.files import atomic_write_bytes
from coref_logic.system.progress import progress
from coref_logic.transformer import runtime
from coref_logic.transformer.graph import Floats, encoder_graph

Records = NDArray[np.void]

_MOST_LAYERS = 8
_ATTENTION_LAYERS = 6
TARGETS = 3

_SEAL = hashlib.sha256().digest_size
_VERSION = 4  # Raise it when the graph of given weights, or the records of a given parse, change.
_LONG = 20_000
_MOST_IN_MEMORY = 2**21  # Bytes. A batch of short texts would otherwise hold hundreds of files open.
_LONGEST_GAP = 8  # Reading through so many records costs less than seeking past them.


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
        self._session = _session(checkpoint, adapter, layout)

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


def _session(checkpoint: Checkpoint, adapter: Adapter | None, layout: Layout) -> Any:
    """A stored graph follows its own checksum, as damaged weights would run and give wrong grades."""
    device, layers = runtime.device(), (layout.vector_layers, layout.attention_layers)
    quantised = device == runtime.CPU
    decisive = (_VERSION, checkpoint.digest, checkpoint.config, adapter and adapter.digest, layers, quantised)
    path = cache_folder() / "graphs" / hashlib.sha256(ascii(decisive).encode()).hexdigest()
    with contextlib.suppress(OSError), path.open("rb") as stored:
        seal, graph = stored.read(_SEAL), stored.read()
        if seal == hashlib.sha256(graph).digest():
            return runtime.session(graph, device)
    weights = adapter.merged(checkpoint.weights) if adapter else checkpoint.weights
    graph = encoder_graph(weights, checkpoint.config, *layers, quantised=quantised)
    # A cache that cannot be written only costs time.
    with contextlib.suppress(OSError, CorefError), atomic_write_bytes(path) as stream:
        stream.writelines([hashlib.sha256(graph).digest(), graph])
    return runtime.session(graph, device)


class Encoded:
    """A document's records, of words or of spans, in a file that is open for as long as this object lives."""

    def __init__(self, stream: IO[bytes], record: np.dtype[np.void]) -> None:
        self._stream, self._record = stream, record
        weakref.finalize(self, stream.close)

    @classmethod
    def temporary(cls, blocks: Iterable[Records], record: np.dtype[np.void]) -> Self:
        stored = cls(tempfile.SpooledTemporaryFile(_MOST_IN_MEMORY), record)  # noqa: SIM115
        stored._stream.writelines(block.tobytes() for block in blocks)
        return stored

    def at(self, places: Ints) -> Records:
        """Some of the records, asked for in rising order."""
        runs = np.split(places, np.flatnonzero(np.diff(places) > _LONGEST_GAP) + 1)
        return np.concatenate([self._between(run[0], run[-1] + 1)[run - run[0]] for run in runs])

    def _between(self, start: int, stop: int) -> Records:
        self._stream.seek(start * self._record.itemsize)
        return np.frombuffer(self._stream.read((stop - start) * self._record.itemsize), self._record)


def encoded(
    parse: Parse, layout: Layout, source: str | None, adapter: Adapter | None = None, *, keep: bool
) -> Encoded:
    """From the cache, or else from the encoder; with `keep`, what is new goes into the cache."""
    decisive = (
        _VERSION,
        setup_digest(*layout.location(source)),
        layout.digest,
        layout.layers,
        parse.word,
        parse.spaced,
        parse.sentence,
        parse.tag,
        parse.dep,
        *([adapter.digest] if adapter else []),
    )
    key = hashlib.sha256(ascii(decisive).encode()).hexdigest()
    path = cache_folder() / "vectors" / key[:2] / key
    with contextlib.suppress(OSError):
        if path.stat().st_size == len(parse) * layout.record.itemsize:
            return Encoded(path.open("rb"), layout.record)
    encoder = load_encoder(source, layout, adapter)
    if keep:
        # A cache that cannot be written only costs time.
        with contextlib.suppress(OSError, CorefError):
            with atomic_write_bytes(path) as stream:
                stream.writelines(block.tobytes() for block in _encode(encoder, parse))
            return Encoded(path.open("rb"), layout.record)
    return Encoded.temporary(_encode(encoder, parse), layout.record)


@lru_cache(maxsize=1)
def load_encoder(chosen: str | None, layout: Layout, adapter: Adapter | None) -> Encoder:
    source, revision = layout.location(chosen)
    checkpoint = find_checkpoint(source, revision)
    if checkpoint.digest != layout.digest:
        raise CorefError(
            f"{source}: these are not the weights that the probes were fitted on; give `--encoder` a copy of "
            f"{layout.name} whose model.safetensors has the SHA-256 {layout.digest[:16]}…, or train again"
        )
    return Encoder(checkpoint, adapter)


def _encode(encoder: Encoder, parse: Parse) -> Iterator[Records]:
    bar = progress("Encoding", len(parse)) if len(parse) > _LONG else contextlib.nullcontext(lambda _: None)
    with bar as advance:
        for records in encoder.encode(parse):
            yield records
            advance(len(records))
