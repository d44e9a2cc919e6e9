"""Speech that no pair of marks encloses: after a dash, after a mark that is never closed, or bare."""

from collections.abc import Iterator

from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.marks import DASHES, MARKS, STOPS, Marked
from coref_logic.extraction.speech.tags import Tag, reports, tag_after

_LONGEST_TAG = 5  # words up to the verb, and up to the subject
_LONGEST_DASHED = 400


def inner_tag(parse: Parse, words: range) -> Tag | None:
    """The first tag that interrupts or ends these words, as in "I have sold it, said Martin"."""
    for word in words[2:]:
        if parse.word[word - 1] not in (",", "!", "?", "..."):
            continue
        end = next((w + 1 for w in range(word, min(words.stop, word + 60)) if parse.word[w] in STOPS), None)
        tag = tag_after(parse, range(word, end or min(words.stop, word + 60)), "!")
        if tag and tag.subject is not None and _is_parenthetical(parse, tag, tag.subject):
            return tag
    return None


def dashed(parse: Parse, blocks: list[range]) -> list[Marked]:
    """Lines that open with a dash, in a text where some of them have a tag: a list has none."""
    lines = [line for block in blocks for line in _dashed_lines(parse, block, len(blocks) > 1)]
    tags = [inner_tag(parse, line) for line in lines]
    introduced = [line.start > 1 and reports(parse, line.start - 2) for line in lines]
    if 10 * (sum(tag is not None for tag in tags) + sum(introduced)) < len(lines):
        return []
    return [part for line, tag in zip(lines, tags, strict=True) for part in around_tag(parse, line, tag)]


def around_tag(parse: Parse, words: range, tag: Tag | None) -> Iterator[Marked]:
    """The speech before a tag, and that which goes on after it."""
    if tag is None:
        yield Marked(words.start, words[-1])
        return
    yield Marked(words.start, tag.words.start - 1)
    after = max(tag.verb, tag.subject or 0) + 1
    resumed = tag.words.stop
    if after in words and parse.word[after] == "," and _sounds_spoken(parse, range(after, resumed)):
        resumed = after + 1
    rest = range(resumed, words.stop)
    if rest and _sounds_spoken(parse, range(resumed, min(rest.stop, parse.sentence_of(resumed).stop))):
        yield Marked(resumed, rest[-1])


def bare(parse: Parse, words: range) -> Iterator[Marked]:
    """A sentence in the first or second person with somebody else's tag: "I am lost, she thought"."""
    if not is_personal(parse, words):
        return
    tag = inner_tag(parse, words)
    if (
        tag
        and tag.subject is not None
        and PRONOUN_FAMILY.get(parse.lower[tag.subject]) in ("he", "she", None)
    ):
        said = range(words.start, tag.words.start)
        if is_personal(parse, said) and parse.tag[tag.verb] == "VBD" and parse.word[said[-1]] == ",":
            yield from around_tag(parse, words, tag)


def is_personal(parse: Parse, words: range) -> bool:
    """Whether the words hold a form of "I", "we" or "you"."""
    return any(
        PRONOUN_FAMILY.get(parse.lower[word]) in ("i", "we", "you") and parse.tag[word].startswith("PRP")
        for word in words
    )


def _is_parenthetical(parse: Parse, tag: Tag, subject: int) -> bool:
    end = max(tag.verb, subject)
    if end - tag.words.start >= _LONGEST_TAG or not reports(parse, tag.verb):
        return False
    if parse.tag[tag.verb] in ("VBP", "VB", "VBG") or parse.lower[subject] in ("you", "it", "that", "which"):
        return False
    if tag.verb < subject and parse.lower[tag.verb] != "said" and not parse.word[subject][0].isupper():
        return False
    following = end + 1
    if following not in tag.words or parse.word[following] in (",", ";", *STOPS):
        return True
    return parse.lower[following].endswith("ly") or (
        parse.lemma[tag.verb] == "say" and parse.lower[following] in ("to", "with", "in")
    )


def _dashed_lines(parse: Parse, block: range, has_paragraphs: bool) -> Iterator[range]:
    """Without paragraphs, a line starts a sentence and is taken to end with the one after its tag."""
    if has_paragraphs:
        starts = [block.start]
    else:
        starts = [
            w for w in block if parse.word[w] in DASHES and (not w or parse.word[w - 1] in (":", *STOPS))
        ]
    starts = [
        w for w in starts if parse.word[w] in DASHES and w + 2 < block.stop and parse.word[w + 1][0].isupper()
    ]
    for start, stop in zip(starts, [*starts[1:], block.stop], strict=False):
        end = parse.sentence_of(start + 1).stop
        while end < stop and (
            has_paragraphs or _sounds_spoken(parse, range(end, parse.sentence_of(end).stop))
        ):
            end = parse.sentence_of(end).stop
        line = range(start, min(end, stop))
        if len(line) < _LONGEST_DASHED and parse.word[line[-1]] not in MARKS:
            yield line


def _sounds_spoken(parse: Parse, words: range) -> bool:
    """Narration is in the third person and the past."""
    if is_personal(parse, words) or any(parse.word[word] in ("?", "!") for word in words):
        return True
    tags = parse.tag[words.start : words.stop]
    return "VBD" not in tags and any(tag in ("VBP", "VBZ", "VB", "UH") for tag in tags[:6])
