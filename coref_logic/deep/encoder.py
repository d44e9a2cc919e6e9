"""Runs an encoder over a parse in overlapping windows, and gives one record for each word."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from coref_logic.deep import runtime
from coref_logic.deep.checkpoint import Checkpoint
from coref_logic.deep.graph import Floats, encoder_graph
from coref_logic.extraction.parser.parse import Parse

Records = NDArray[np.void]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# In tokens. A window ends with a sentence, or else with some words that the next one keeps.
_WINDOW, _BEFORE, _AFTER = 448, 56, 16
_LONG_SENTENCE = 100
_LONGEST_WORD = 12
_MOST_LAYERS = 8
_ATTENTION_LAYERS = 6
_TARGETS = 3
_NOMINAL_TAGS = ("NN", "PRP", "CD")
_DEMONSTRATIVES = ("this", "that", "these", "those")
_SLIGHT_TAGS = (",", ":", "HYPH", "RB")
_ARTICLES = ("the", "a", "an")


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
        attention = (len(self.attention_layers) * self.heads, _TARGETS)
        return np.dtype(
            [("vectors", "<f2", (2, self.width)), ("target", "<i2", attention), ("share", "u1", attention)]
        )


class Encoder:
    """Quantised to 8 bits on a CPU, and at full precision on a GPU."""

    def __init__(self, checkpoint: Checkpoint, *, quantised: bool = True) -> None:
        self.layout = layout = Layout.of(checkpoint)
        config = checkpoint.config
        try:
            self._tokenizer = Tokenizer.from_file(str(checkpoint.tokenizer_file)).compile()
        except Exception:  # The library raises plain exceptions.
            raise checkpoint.damaged(checkpoint.tokenizer_file) from None
        self._start, self._end = self._tokenizer.encode("", padding=None).ids
        self._tokens = lru_cache(maxsize=50_000)(self._tokenise)
        # RoBERTa counts positions from after its padding token.
        first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        self._positions = (
            checkpoint.weights("embeddings.position_embeddings.weight")[first:]
            + checkpoint.weights("embeddings.token_type_embeddings.weight")[0]
        )
        self._embeddings = checkpoint.weights("embeddings.word_embeddings.weight").astype(np.float16)
        layers, device = (layout.vector_layers, layout.attention_layers), runtime.device()
        quantised &= device == runtime.CPU
        graph = encoder_graph(checkpoint.weights, config, *layers, quantised=quantised)
        self._session = runtime.session(graph, device)

    def encode(self, parse: Parse) -> Iterator[Records]:
        """The records of all words in order, a window at a time."""
        tokens = [self._tokens(piece) for piece in _pieces(parse)]
        starts = np.cumsum([0, *map(len, tokens)])
        nominal = np.array([_is_nominal(parse, word) for word in range(len(parse))])
        depths = word_depths(parse, self.layout.layers)
        for seen, kept in windows(starts, np.array([words.start for words in parse.sentences])):
            ids = [token for word in seen for token in tokens[word]]
            part = slice(seen.start, seen.stop)
            own = range(kept.start - seen.start, kept.stop - seen.start)
            yield self._records(
                ids, np.diff(starts[seen.start : seen.stop + 1]), nominal[part], depths[part], own
            )

    def run(self, ids: list[int], depths: Ints, watched: Ints) -> tuple[Floats, Floats]:
        """Vectors (tokens, layers, width) and attention (heads, watched, followed).

        `depths` has the number of layers that work on each token. Those that all work on are followed, and
        `watched` counts among them.
        """
        embeddings = self._embeddings[[self._start, *ids, self._end]] + self._positions[: len(ids) + 2]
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

    def _records(self, ids: list[int], sizes: Ints, nominal: Flags, depths: Ints, own: range) -> Records:
        """`sizes` counts the tokens of each word of the window."""
        nominals = np.flatnonzero(nominal)
        sources = nominals[(nominals >= own.start) & (nominals < own.stop)]
        followed = depths == self.layout.layers
        # Words that another window keeps are only context, for which one layer does nearly as well.
        depths = np.where(followed | np.isin(range(len(sizes)), own), depths, 1)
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
            for rank in range(_TARGETS):
                best = shares.argmax(axis=2, keepdims=True)
                share = np.take_along_axis(shares, best, axis=2)[..., 0]
                records["target"][sources - own.start, :, rank] = (nominals[best[..., 0]] - sources).T
                records["share"][sources - own.start, :, rank] = np.rint(255 * np.sqrt(share)).T
                np.put_along_axis(shares, best, 0, axis=2)
        return records

    def _tokenise(self, piece: str) -> list[int]:
        text = piece.encode(errors="replace").decode()
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
        return list(encoding.ids[:_LONGEST_WORD]) or self._tokens("?")


def windows(starts: Ints, sentences: Ints) -> Iterator[tuple[range, range]]:
    """The words that each window sees, and those that it keeps.

    `starts` has each word's first token and the total, and `sentences` each sentence's first word.
    """
    count, done = len(starts) - 1, 0
    while done < count:
        first = int(np.searchsorted(starts, starts[done] - _BEFORE))
        kept = stop = int(np.searchsorted(starts, starts[first] + _WINDOW, side="right")) - 1
        if stop < count:
            unfinished = int(sentences[np.searchsorted(sentences, stop, side="right") - 1])
            if starts[stop] - starts[unfinished] <= _LONG_SENTENCE:
                kept = stop = unfinished
            else:
                kept = int(np.searchsorted(starts, starts[stop] - _AFTER))
        yield range(first, stop), range(done, kept)
        done = kept


def word_depths(parse: Parse, layers: int) -> Ints:
    """How many layers work on each word. Every layer still reads all words."""

    def depth(word: int) -> int:
        if _is_nominal(parse, word) or parse.dep[word] == "ROOT":
            return layers
        # Full stops are not slight: many heads rest their attention on them.
        slight = parse.tag[word].startswith(_SLIGHT_TAGS) or parse.lower[word] in _ARTICLES
        return 1 if slight and parse.dep[word] != "neg" else layers // 2

    return np.array([depth(word) for word in range(len(parse))], np.int64)


def _pieces(parse: Parse) -> Iterator[str]:
    """Each word as the encoder has met it in running text: after its space, and with "don" and "'t"."""
    words = [word.replace("’", "'") for word in parse.word]
    for i, word in enumerate(words):
        if i and word.lower() == "n't":
            yield word[1:]
            continue
        opens = i == 0 or parse.spaced[i - 1] or parse.sentence[i] != parse.sentence[i - 1]
        negated = i + 1 < len(words) and words[i + 1].lower() == "n't"
        yield " " * opens + word + (words[i + 1][0] if negated else "")


def _is_nominal(parse: Parse, word: int) -> bool:
    """Whether it may head a phrase, or is a part of a name."""
    tag = parse.tag[word]
    if parse.dep[word] in ("compound", "nummod"):
        return tag.startswith("NNP")
    return tag.startswith(_NOMINAL_TAGS) or (tag == "DT" and parse.lower[word] in _DEMONSTRATIVES)
