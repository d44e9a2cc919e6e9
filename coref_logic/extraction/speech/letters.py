"""Finds the letters, diaries and told stories in a book, by their headings, greetings and signatures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.marks import MARKS, paragraphs

# The patterns read a paragraph's words, each of which has a space after it.
_SMALL = r"(?i:to|from|of|by|and|in|my|dear|dearest|yours?|'s)"
_NAME = rf"(?:(?i:the) )?(?:(?!{_SMALL} )[A-Z][\w.'-]* (?:\. )?(?:(?:de|van|von) )?){{1,5}}"
_NUMBER = r"(?:(?i:chapter|letter|book|part) \S+ |[IVXLC\d]+\.? )(?:[-.:]+ )*"
_WRITTEN = r"(?i:journal|diary|narrative|statement|confession|manuscript)"
_ACCOUNT = rf"(?:(?P<written>{_WRITTEN})|(?i:story|tale|history))"
_SOURCE = r"(?:(?i:extracts?) )?(?:(?i:from) )?"
_TAIL = r"(?:(?:[-.,:(]+|(?i:of|in|continued)) .*)?"
_HEADINGS = [
    re.compile(rf"(?:{_NUMBER})?{pattern}")
    for pattern in (
        rf"(?:(?i:letter|telegram|note) (?:, )?)?{_SOURCE}(?P<writer>{_NAME})(?:, )?(?i:to) "
        rf"(?:(?P<reader>{_NAME})|(?i:his|her) \w+ ){_TAIL}",
        rf"(?i:to) (?P<reader>{_NAME}){_TAIL}",
        rf"{_SOURCE}(?P<writer>{_NAME})(?i:'s) (?:\w+ )?{_ACCOUNT} {_TAIL}",
        rf"{_SOURCE}(?:(?i:the) )?(?:\w+ )?{_ACCOUNT} (?:\w+ (?i:by)|(?i:of)) (?P<writer>{_NAME}){_TAIL}",
    )
]
_DIVISION = re.compile(r"(?=[A-Z])(?i:chapter|letter|book|part|volume) (?:\d+|[IVXLC]+\.?|[A-Z]\w+) .*")
_GREETING = re.compile(
    rf"(?:[\"'] )?(?i:(?:my )?(?:dear|dearest) )(?:(?P<reader>{_NAME})|\w+ )(?:[,:] (?:-- .*)?|-- .*)"
)
_FAREWELL = re.compile(
    r"(?i:\b(?:yours|sincerely|faithfully|affectionately|adieu|i remain|your (?:\w+ ){0,3}"
    r"(?:affectionate|devoted|faithful|humble|loving|obedient|obliged|sincere))\b)"
)
_SIGNATURE = re.compile(rf"(?:[\"'] )?(?P<before>.*, (?:[\"'] )?)?(?P<writer>{_NAME})(?:[\"'] )?")
_LONGEST_HEADING = 24
_FAREWELL_REACH = 25  # words before a signature
_LONGEST_GAP = 30  # words between a heading and its greeting


@dataclass(slots=True)
class Letter:
    """Each name is a range of words."""

    words: range
    writer: range | None = None
    reader: range | None = None
    greeted: range | None = None
    signature: range | None = None
    is_told: bool = False
    """Whether its heading calls it somebody's story, which need not be in their own words."""

    @property
    def names(self) -> list[range]:
        return [name for name in (self.writer, self.reader, self.greeted, self.signature) if name]


def find_letters(parse: Parse) -> list[Letter]:
    """Those whose writer shows. One ends at its signature, or else at the next heading."""
    if parse.turns or not len(parse) or not parse.paragraph[-1]:
        return []
    found: list[Letter] = []
    unfinished: list[Letter] = []  # A letter may stand inside a diary.
    blocks = paragraphs(parse)
    for above, words in zip([blocks[0], *blocks], blocks, strict=False):
        text = " ".join(parse.word[words.start : min(words.stop, words.start + _LONGEST_HEADING)]) + " "
        is_short = len(words) <= _LONGEST_HEADING
        if is_short and (headed := _headed(parse, words, text, found[-1] if found else None)):
            found.append(headed)
            unfinished = [headed]
        elif is_short and _DIVISION.fullmatch(text):
            unfinished = []
        elif greeting := _GREETING.fullmatch(text):
            if not unfinished or len(unfinished[-1].words) > _LONGEST_GAP:
                found.append(Letter(words))
                unfinished = [*(each for each in unfinished[:1] if each.writer), found[-1]]
            unfinished[-1].greeted = _name(parse, words, greeting, "reader")
        elif is_short and (signature := _signature(parse, words, text)):
            if unfinished:
                letter = unfinished.pop()
                letter.signature, letter.words = signature, range(letter.words.start, words.stop)
            elif parse.word[above.start] in MARKS:
                found.append(Letter(range(above.start, words.stop), signature=signature))
        for letter in unfinished:
            letter.words = range(letter.words.start, words.stop)
    return list(_with_writers(parse, found))


def _headed(parse: Parse, words: range, text: str, last: Letter | None) -> Letter | None:
    empty = range(words.stop, words.stop)
    if last and re.search("(?i:the same to the same)", text):
        return Letter(empty, last.writer, last.reader)
    for heading in filter(None, (pattern.fullmatch(text) for pattern in _HEADINGS)):
        writer, reader = (_name(parse, words, heading, group) for group in ("writer", "reader"))
        named = {group for group in ("writer", "reader") if heading.groupdict().get(group)}
        if len(named) == bool(writer) + bool(reader):
            return Letter(empty, writer, reader, is_told=heading.groupdict().get("written", "") is None)
    return None


def _signature(parse: Parse, words: range, text: str) -> range | None:
    """A name that ends a short paragraph, after a farewell, or in capitals before a closing mark."""
    if not (signed := _SIGNATURE.fullmatch(text)):
        return None
    before = signed["before"] or " ".join(parse.word[max(words.start - _FAREWELL_REACH, 0) : words.start])
    if _FAREWELL.search(before):
        return _name(parse, words, signed, "writer", known=True)
    is_quoted = text.isupper() and parse.word[words[-1]] in MARKS and signed["writer"].count(" ") > 2
    return _name(parse, words, signed, "writer") if is_quoted else None


def _name(
    parse: Parse, words: range, match: re.Match[str], group: str, *, known: bool = False
) -> range | None:
    """Unless its place shows it to be a person's, it must start with a title or a given name."""
    if not match.groupdict().get(group):
        return None
    first, stop = (words.start + match.string.count(" ", 0, place) for place in match.span(group))
    stop -= parse.word[stop - 1] == "."
    opening = parse.lower[min(first + (parse.lower[first] == "the"), stop - 1)]
    is_personal = known or lexicon.title(opening) or lexicon.is_given_name(opening)
    return range(first, stop) if is_personal or parse.name_type[stop - 1] == "PERSON" else None


def _with_writers(parse: Parse, letters: list[Letter]) -> Iterator[Letter]:
    """An unsigned letter to the reader of the last one is by the same hand."""
    writers: dict[str, range] = {}
    for letter in letters:
        reader = parse.lower[letter.reader[-1]] if letter.reader else None
        is_initials = letter.signature and all(len(parse.word[w].strip(".")) < 4 for w in letter.signature)
        if not letter.writer and reader in writers and (is_initials or not letter.signature):
            letter = replace(letter, writer=writers[reader])
        if writer := letter.writer or letter.signature:
            writers |= {reader: writer} if reader else {}
            yield letter
