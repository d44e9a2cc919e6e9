"""The spaCy component that runs the parser's transformer on ONNX Runtime, and fills `doc.tensor`.

Every window of a text is encoded alone and on one thread, so its vectors depend on nothing else.
"""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import Any, Self

import numpy as np
import srsly
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc
from spacy.util import registry
from thinc.api import Model

FACTORY, LISTENER = "coref_logic_transformer", "coref_logic.DocTensor.v1"
GRAPH, TOKENIZER, PIECES, POSITIONS = _FILES = ("graph.onnx", "tokenizer.json", "pieces.npy", "positions.npy")
WINDOW, _STRIDE = 144, 104  # In pieces of words, as the model was trained.
_OPENING, _CLOSING = 0, 2  # RoBERTa's `<s>` and `</s>`.

_Floats = NDArray[np.float32]


class WordVectors:
    """Keeps its files' bytes, so that it can be saved or pickled wherever it came from."""

    def __init__(self, files: dict[str, bytes]) -> None:
        self._files = files

    def __reduce__(self) -> tuple[type[Self], tuple[dict[str, bytes]]]:
        return type(self), (self._files,)

    def __call__(self, doc: Doc) -> Doc:
        self._encoder.annotate([doc])
        return doc

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 64) -> Iterator[Doc]:
        docs = iter(docs)
        while batch := list(islice(docs, batch_size)):
            self._encoder.annotate(batch)
            yield from batch

    @cached_property
    def _encoder(self) -> "_Encoder":
        return _Encoder(self._files)

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        for name, content in self._files.items():
            Path(path, name).write_bytes(content)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self._load({name: Path(path, name).read_bytes() for name in _FILES})

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return bytes(srsly.msgpack_dumps(self._files))

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        return self._load(srsly.msgpack_loads(data))

    def _load(self, files: dict[str, bytes]) -> Self:
        self._files = files
        self._encoder = _Encoder(files)  # At once, so that a damaged file is a fault in loading.
        return self


class _Encoder:
    def __init__(self, files: dict[str, bytes]) -> None:
        from tokenizers import Tokenizer

        from coref_logic.transformer import runtime

        self._cores = runtime.cores
        self._session = runtime.session(files[GRAPH], runtime.device(), threads=1)
        self._pieces, self._positions = _table(files[PIECES]), _table(files[POSITIONS])
        tokenizer = Tokenizer.from_str(files[TOKENIZER].decode()).compile()
        self._ids = lru_cache(maxsize=50_000)(lambda word: tokenizer.encode(word).ids)

    def annotate(self, docs: Sequence[Doc]) -> None:
        split = [self._split(doc) for doc in docs]
        windows = [ids[start : start + WINDOW] for ids, _ in split for start in _window_starts(len(ids))]
        with ThreadPoolExecutor(self._cores() if len(windows) > 1 else 1) as threads:
            encoded = threads.map(self._encode, windows)
            for doc, (ids, sizes) in zip(docs, split, strict=True):
                vectors = np.empty((len(ids), self._pieces.shape[1]), np.float32)
                for start, window in zip(_window_starts(len(ids)), encoded, strict=False):
                    overlap = WINDOW - _STRIDE if start else 0
                    window[:overlap] = (window[:overlap] + vectors[start : start + overlap]) / 2
                    vectors[start : start + WINDOW] = window
                doc.tensor = _word_means(vectors[1:-1], sizes)  # type: ignore[assignment]

    def _split(self, doc: Doc) -> tuple[list[int], NDArray[np.int64]]:
        """The text's pieces, and how many each word has. A word owns the space before it."""
        spaces = ["", *(token.whitespace_ for token in doc)]
        words = [[] if token.is_space else self._ids(spaces[token.i] + token.text) for token in doc]
        return [_OPENING, *chain.from_iterable(words), _CLOSING], np.fromiter(map(len, words), np.int64)

    def _encode(self, ids: list[int]) -> _Floats:
        embeddings = self._pieces[ids] + self._positions[: len(ids)]
        vectors: _Floats = self._session.run(None, {"embeddings": embeddings})[0]
        return vectors


def _table(stored: bytes) -> NDArray[Any]:
    """The array in an `.npy` file, without a copy."""
    stream = io.BytesIO(stored)
    np.lib.format.read_magic(stream)
    shape, _, dtype = np.lib.format.read_array_header_1_0(stream)
    return np.frombuffer(stored, dtype, offset=stream.tell()).reshape(shape)


def _window_starts(pieces: int) -> range:
    """Without a last window that would lie wholly inside the one before."""
    return range(0, max(pieces - (WINDOW - _STRIDE), 1), _STRIDE)


def _word_means(vectors: _Floats, sizes: NDArray[np.int64]) -> _Floats:
    """White space has no pieces, and gets zeros."""
    means = np.zeros((len(sizes), vectors.shape[1]), np.float32)
    written = sizes > 0
    means[written] = np.add.reduceat(vectors, (np.cumsum(sizes) - sizes)[written]) / sizes[written, None]
    return means


@Language.factory(FACTORY, assigns=["doc.tensor"])
def _make_component(nlp: Language, name: str) -> WordVectors:
    return WordVectors({})


@registry.architectures(LISTENER)  # type: ignore[untyped-decorator]
def _make_listener(width: int) -> Model[list[Doc], list[Any]]:
    return Model("doc_tensor", _read_tensors, dims={"nO": width})


def _read_tensors(model: Any, docs: list[Doc], is_train: bool) -> tuple[list[Any], Callable[[Any], Any]]:
    # spaCy sizes a head by running it on words that no component has seen.
    blank = model.ops.alloc2f
    tensors = [doc.tensor if doc.tensor.size else blank(len(doc), model.get_dim("nO")) for doc in docs]
    return [model.ops.asarray(tensor) for tensor in tensors], lambda gradient: []
