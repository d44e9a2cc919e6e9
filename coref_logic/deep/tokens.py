"""What the encoder is given: a parse's tokens in overlapping windows, and how many layers work on each."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from coref_logic.deep.checkpoint import Checkpoint
from coref_logic.extraction.english.swaps import PRONOUN_PAIRS, pronoun_pair
from coref_logic.extraction.parser.parse import Parse
from coref_logic.transformer.graph import Floats

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# In tokens. A window ends with a sentence, or else with some words that the next one keeps.
WINDOW, _BEFORE, _AFTER = 448, 56, 16
_LONG_SENTENCE = 100
_LONGEST_WORD = 12
_NOMINAL_TAGS = ("NN", "PRP", "CD")
_DEMONSTRATIVES = ("this", "that", "these", "those")
_SLIGHT_TAGS = (",", ":", "HYPH", "RB")
_ARTICLES = ("the", "a", "an")


class Window(NamedTuple):
    """`sizes` counts the tokens of each word, and `own` has the words whose results are kept."""

    first_word: int
    ids: Ints
    sizes: Ints
    nominal: Flags
    depths: Ints
    own: range


@dataclass(frozen=True)
class Tokens:
    """`starts` has each word's first token and the total, and `sentences` each sentence's first word."""

    ids: Ints
    starts: Ints
    sentences: Ints
    nominal: Flags
    depths: Ints

    def windows(self, layers: int) -> Iterator[Window]:
        for seen, kept in windows(self.starts, self.sentences):
            starts, part = self.starts[seen.start : seen.stop + 1], slice(seen.start, seen.stop)
            own = range(kept.start - seen.start, kept.stop - seen.start)
            # Words that another window keeps are only context, for which one layer does nearly as well.
            depths = np.where(self.depths[part] == layers, layers, 1)
            depths[own.start : own.stop] = self.depths[kept.start : kept.stop]
            ids = self.ids[starts[0] : starts[-1]]
            yield Window(seen.start, ids, np.diff(starts), self.nominal[part], depths, own)


class Tokeniser:
    """With `genderless`, "he" and "she" are one token, midway between the two, and so are their other forms.

    The encoder then cannot match a pronoun with an occupation by its gender.
    """

    def __init__(self, checkpoint: Checkpoint, *, genderless: bool) -> None:
        self._checkpoint = checkpoint
        try:
            self._tokenizer = Tokenizer.from_file(str(checkpoint.tokenizer_file)).compile()
        except Exception:  # The library raises plain exceptions.
            raise checkpoint.damaged(checkpoint.tokenizer_file) from None
        self.ends: list[int] = list(self._tokenizer.encode("", padding=None).ids)
        """The tokens that open and close a window."""
        self._ids = lru_cache(maxsize=50_000)(self._tokenise)
        blends = list(product(PRONOUN_PAIRS if genderless else (), (False, True)))
        # By pair and capital. They count from the end of the table of embeddings.
        self._blends = {blend: number - len(blends) for number, blend in enumerate(blends)}

    def embeddings(self) -> tuple[NDArray[np.float16], Floats]:
        """A row for each token, and one to add for each position."""
        config = self._checkpoint.config
        words, positions, types = (
            self._checkpoint.weights(f"embeddings.{kind}_embeddings.weight")
            for kind in ("word", "position", "token_type")
        )
        blends = [
            np.mean(
                [words[self._ids(f" {form.title() if capital else form}")].mean(axis=0) for form in pair],
                axis=0,
            )
            for pair, capital in self._blends
        ]
        # RoBERTa counts positions from after its padding token.
        first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
        return np.vstack([words, *blends], dtype=np.float16), positions[first:] + types[0]

    def tokens(self, parse: Parse, layers: int) -> Tokens:
        ids = [self._ids(piece) for piece in _pieces(parse)]
        for word in range(len(parse) if self._blends else 0):
            if pair := pronoun_pair(parse, word):
                ids[word] = [self._blends[pair, parse.word[word][0].isupper()]]
        return Tokens(
            np.fromiter(chain.from_iterable(ids), np.int64),
            np.cumsum([0, *map(len, ids)]),
            np.array([words.start for words in parse.sentences]),
            np.array([_is_nominal(parse, word) for word in range(len(parse))]),
            word_depths(parse, layers),
        )

    def _tokenise(self, piece: str) -> list[int]:
        text = piece.encode(errors="replace").decode()
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        )
        return list(encoding.ids[:_LONGEST_WORD]) or self._ids("?")


def windows(starts: Ints, sentences: Ints) -> Iterator[tuple[range, range]]:
    """The words that each window sees, and those that it keeps."""
    count, done = len(starts) - 1, 0
    while done < count:
        first = int(np.searchsorted(starts, starts[done] - _BEFORE))
        kept = stop = int(np.searchsorted(starts, starts[first] + WINDOW, side="right")) - 1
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
