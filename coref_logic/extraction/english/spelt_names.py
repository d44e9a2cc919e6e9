"""Reads names from their capitals, since the parser labels one name differently from page to page."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.whole_names import PARTICLES
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.phrases import PROPER_TAGS, Phrase

_LONGEST = 8


class SpeltName(NamedTuple):
    """Each part is in lower case, or empty."""

    title: str
    """In its normal form; "the" for a name with that article and no title."""
    first: str
    last: str


def spelt_names(parse: Parse, phrases: Sequence[Phrase]) -> Iterator[SpeltName | None]:
    reader = _Reader(parse)
    for phrase in phrases:
        is_noun = phrase.kind in ("name", "noun") and not phrase.coordination
        yield reader.name(phrase) if is_noun and reader.is_name_word(phrase.head) else None


class _Reader:
    def __init__(self, parse: Parse) -> None:
        self.parse = parse
        self.inner_uses = Counter(word for i, word in enumerate(parse.word) if not self._opens(i))

    def name(self, phrase: Phrase) -> SpeltName | None:
        parse, first, last = self.parse, phrase.head, phrase.head
        while last + 1 < len(parse) and last - phrase.head < _LONGEST and self._goes_on(last + 1, last):
            last += 1
        if last > phrase.last:
            return None
        while first > 0 and last - first < _LONGEST:
            if parse.lower[first - 1] in PARTICLES and first > 1 and self._goes_on(first - 2, first):
                first -= 2
            elif self._goes_on(first - 1, first):
                first -= 1
            else:
                break
        words = [parse.lower[i].rstrip(".") for i in range(first, last + 1)]
        titles = []
        while len(words) > 1 and (title := lexicon.title(words[0])):
            titles.append(title)
            del words[0]
        if len(words) > 1 and words[-1] in word_class("name_suffixes"):
            words[-2:] = [" ".join(words[-2:])]
        *before, name = [word for word in words[:-1] if word not in PARTICLES] + words[-1:]
        given = before[0] if before else ""
        if len(given) == 1 or len(name) == 1:
            return None
        if titles:
            courtesy = [title for title in titles if title.kind == "courtesy"]
            return SpeltName((courtesy or titles)[-1].normal, given, name)
        alone = None if given else lexicon.title(name)
        if parse.lower[phrase.first] == "the" and phrase.first < first:
            if last + 2 <= phrase.last and parse.lower[last + 1] == "of":
                given = given or parse.lower[phrase.core[1]]
            return SpeltName("the", given, alone.normal if alone else name)
        return None if alone else SpeltName("", given, name)

    def is_name_word(self, i: int) -> bool:
        """Where any word would have a capital, the rest of the text decides."""
        parse, word = self.parse, self.parse.word[i]
        if not word[0].isupper() or parse.tag[i] in ("PRP", "DT", "UH", "MD") or word == "I":
            return False
        if not self._opens(i) or lexicon.title(word):
            return True
        capital, small = self.inner_uses[word], self.inner_uses[parse.lower[i]]
        return capital > small or (not small and parse.tag[i] in PROPER_TAGS and not word.endswith("ing"))

    def _goes_on(self, i: int, neighbour: int) -> bool:
        parse = self.parse
        is_date = parse.name_type[i] == "DATE" and parse.lower[i].endswith("day")
        return parse.sentence[i] == parse.sentence[neighbour] and self.is_name_word(i) and not is_date

    def _opens(self, i: int) -> bool:
        parse = self.parse
        return i == 0 or parse.sentence[i] != parse.sentence[i - 1] or parse.tag[i - 1] in ("``", ".", ":")
