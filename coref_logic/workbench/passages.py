"""The words by which a correction names one mention of a text, or all the uses of a name."""

import re
from collections.abc import Collection, Iterator

from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.spans.phrases import Extent
from coref_logic.extraction.speech.quotations import words_said

_WIDENINGS = (0, 2, 4, 8, 16, 32, 64, 128, 256)
_AROUND = 3
_OPENING = 8


class Passages:
    def __init__(self, analysis: Analysis) -> None:
        self._analysis, self._parse = analysis, analysis.parse
        self._search = analysis.word_search

    def marked(self, number: int) -> str:
        """A span in brackets, with a few words of its sentence: more, where those stand twice."""
        phrase = self._analysis.phrases[number - 1]
        return self._marked((phrase.first, phrase.last))

    def opening(self, number: int) -> str:
        """A quotation's first words or, where those stand twice, its first word in brackets."""
        said = words_said(self._parse, self._analysis.quotes[number - 1])
        words = next(self._spellings((said.start, said[:_OPENING][-1])))
        if [first for first, _ in self._search.find(words)] == [said.start]:
            return words
        return self._marked((said.start, said.start))

    def _marked(self, extent: Extent) -> str:
        parse = self._parse
        first = max(extent[0] - _AROUND, parse.sentences[parse.sentence[extent[0]]].start)
        last = min(extent[1] + _AROUND, parse.sentences[parse.sentence[extent[1]]].stop - 1)
        for more in _WIDENINGS:
            around = max(first - more, 0), min(last + more, len(parse) - 1)
            for passage in self._spellings(around, extent):
                if self._search.find(passage) == [extent]:
                    return passage
        raise self._repeated(extent)

    def name(self, number: int, within: Collection[int]) -> str | None:
        """A name's plain words, if the only phrases that end in them are `within`, by their usual spans."""
        analysis = self._analysis
        phrase = analysis.phrases[number - 1]
        words = next(self._spellings(phrase.core))
        ends = {last: first for first, last in self._search.find(words)}
        named = {
            analysis.usual[other - 1]
            for other, each in enumerate(analysis.phrases, 1)
            if not each.coordination
            and any(ends.get(end, end + 1) <= each.head for end in (each.core[1], each.last))
        }
        is_safe = phrase.kind == "name" and analysis.usual[number - 1] in named and named.issubset(within)
        return words if is_safe else None

    def _spellings(self, extent: Extent, mark: Extent | None = None) -> Iterator[str]:
        """With the text's spacing; then with the parser's words apart, as the search has them."""
        parse = self._parse
        for apart in (False, True):
            text = ""
            for i in range(extent[0], extent[1] + 1):
                word = re.sub(r"[\[\]]", r"\\\g<0>", parse.word[i]) if mark else parse.word[i]
                word = (
                    "[" * (mark is not None and i == mark[0])
                    + word
                    + "]" * (mark is not None and i == mark[1])
                )
                text += word + " " * (apart or i + 1 == len(parse) or parse.start[i + 1] > parse.end[i])
            yield text.strip()

    def _repeated(self, extent: Extent) -> CorefError:
        return CorefError(
            f"no passage of {2 * _WIDENINGS[-1]} words picks out this "
            f"{quoted(next(self._spellings(extent)))}, since the text repeats itself; divide it"
        )
