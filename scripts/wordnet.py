"""Reads WordNet's database files, as wndb(5WN) and cntlist(5WN) describe them, for the build scripts."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, eq=False)
class Synset:
    offset: str
    file: int
    words: tuple[str, ...]
    pointers: tuple[tuple[str, ...], ...]
    """Each is a symbol, an offset, a part of speech, and the numbers of the source and target words."""
    gloss: str

    @property
    def is_instance(self) -> bool:
        return any(pointer[0] == "@i" for pointer in self.pointers)


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.nouns = _synsets(folder / "data.noun")
        self.verbs = _synsets(folder / "data.verb")
        self.senses = {
            fields[0]: [self.nouns[offset] for offset in fields[-int(fields[2]) :]]
            for fields in map(str.split, _lines(folder / "index.noun"))
        }
        self.counts: dict[str, Counter[int]] = defaultdict(Counter)
        """How often each numbered sense of a noun was tagged."""
        self.word_counts: Counter[str] = Counter()
        """How often each word was tagged, as any part of speech."""
        for key, number, count in map(str.split, _lines(folder / "cntlist.rev")):
            lemma, _, kind = key.partition("%")
            self.word_counts[lemma] += int(count)
            if kind.startswith("1"):
                self.counts[lemma][int(number)] += int(count)

    def sense(self, name: str) -> Synset:
        """`male.2` is the second sense of the noun "male"."""
        lemma, _, number = name.rpartition(".")
        return self.senses[lemma][int(number) - 1]

    def hypernyms(self, synset: Synset) -> list[Synset]:
        return [self.nouns[offset] for symbol, offset, _, _ in synset.pointers if symbol in ("@", "@i")]

    def usages(self, synset: Synset) -> list[Synset]:
        """Its usage labels, such as slang."""
        return [self.nouns[offset] for symbol, offset, _, _ in synset.pointers if symbol == ";u"]

    def derived_verbs(self, synset: Synset, lemma: str) -> Iterator[str]:
        for symbol, offset, part, words in synset.pointers:
            if symbol == "+" and part == "v" and synset.words[int(words[:2], 16) - 1] == lemma:
                yield self.verbs[offset].words[int(words[2:], 16) - 1].lower()


def _lines(path: Path) -> list[str]:
    """The lines after the licence, which is indented."""
    return [line for line in path.read_text(encoding="latin-1").splitlines() if not line.startswith(" ")]


def _synsets(path: Path) -> dict[str, Synset]:
    synsets = {}
    for line in _lines(path):
        head, _, gloss = line.partition(" | ")
        offset, file, _, word_count, *rest = head.split()
        end = 2 * int(word_count, 16)
        pointers = (tuple(rest[end + 1 + 4 * n : end + 5 + 4 * n]) for n in range(int(rest[end])))
        synsets[offset] = Synset(offset, int(file), tuple(rest[:end:2]), tuple(pointers), gloss.strip())
    return synsets
