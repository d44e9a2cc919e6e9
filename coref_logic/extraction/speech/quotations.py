"""Tells speech from scare quotes and titles, gives each quotation its tag, and mends the parse there."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.marks import (
    DASHES,
    MARKS,
    PAUSES,
    PUNCTUATION,
    STOPS,
    Marked,
    find_marked,
    paragraphs,
)
from coref_logic.extraction.speech.tags import (
    Tag,
    asks_of,
    noun_head,
    reports,
    tag_after,
    tag_announcing,
    tag_before,
)
from coref_logic.extraction.speech.unmarked import around_tag, bare, dashed, inner_tag, is_personal

_LONGEST_SENTENCE = 80
_MOST_STEPS = 60


@dataclass(frozen=True, slots=True)
class Quote:
    first: int
    last: int
    tag: Tag | None
    outer: int | None
    """The index of the quotation that it is nested in."""
    split: bool
    """Whether it goes on with the sentence of the quotation before, after that one's tag."""
    reopens: bool
    """Whether it is left open, and the next paragraph opens again."""


def find_quotes(parse: Parse) -> list[Quote]:
    """In the order of the text, with a nested quotation after the one around it."""
    stretches = _stretches(parse)
    inside: dict[Marked | None, list[Marked]] = defaultdict(list)
    around: list[Marked] = []
    for stretch in stretches:
        while around and around[-1].last < stretch.first:
            around.pop()
        if not around or stretch.last <= around[-1].last:
            inside[around[-1] if around else None].append(stretch)
            around.append(stretch)
    quotes: list[Quote] = []

    def add(stretch: Marked | None, frame: range, outer: int | None) -> None:
        for marked, tag, split in _speeches(parse, inside[stretch], frame):
            quotes.append(Quote(marked.first, marked.last, tag, outer, split, marked.reopens))
            add(marked, range(marked.first + 1, marked.last + (not marked.closed)), len(quotes) - 1)

    add(None, range(len(parse)), None)
    return quotes


def paragraph_of(parse: Parse, word: int) -> int:
    return parse.paragraph[parse.sentence[word]]


def sentence_from(parse: Parse, start: int, stop: int) -> range:
    """Narration up to its first stop. The parser's own sentences often take in a quotation."""
    end = start
    while end < min(stop, start + _LONGEST_SENTENCE) and paragraph_of(parse, end) == paragraph_of(
        parse, start
    ):
        end += 1
        if parse.word[end - 1] in STOPS and end - 1 > start:
            break
    return range(start, end)


def sentence_until(parse: Parse, start: int, stop: int) -> range:
    """The last sentence, whole or not, of the narration between two words."""
    first = stop
    while first > max(start, stop - _LONGEST_SENTENCE):
        if first < stop and (
            parse.word[first - 1] in STOPS or paragraph_of(parse, first - 1) != paragraph_of(parse, first)
        ):
            break
        first -= 1
    return range(first, stop)


def _stretches(parse: Parse) -> list[Marked]:
    blocks = paragraphs(parse)
    found: list[Marked] = []
    carried_to = -1
    for marked in find_marked(parse, blocks):
        words = range(marked.first, marked.last + 1)
        # Where a closing mark was forgotten, the tag shows its place.
        forgotten = not marked.closed and parse.sentence[marked.last] - parse.sentence[marked.first] < 3
        nests = any(word in MARKS for word in parse.word[marked.first + 1 : marked.last])
        tag = inner_tag(parse, words) if forgotten and not nests and marked.first > carried_to else None
        carried_to = marked.last + 1 if marked.reopens and not tag else carried_to
        found += around_tag(parse, words, tag) if tag and parse.lower[tag.subject or 0] != "i" else [marked]
    lines = dashed(parse, blocks)
    # A book that has marks uses its dashes for something else.
    found += lines if len(found) < 3 * len(lines) else []
    taken = {s for m in found for s in range(parse.sentence[m.first], parse.sentence[m.last] + 1)}
    for number, words in enumerate(parse.sentences):
        if number not in taken:
            found += bare(parse, words)
    return sorted(found, key=lambda marked: (marked.first, -marked.last))


def _speeches(
    parse: Parse, stretches: list[Marked], frame: range
) -> Iterator[tuple[Marked, Tag | None, bool]]:
    """Those of the stretches in a frame that are speech, each with its tag and whether a tag split it off."""
    stretches = [marked for marked in stretches if not _is_title(parse, marked)]
    previous: Marked | None = None
    previous_tag: Tag | None = None
    for index, marked in enumerate(stretches):
        start = previous.last + 1 if previous else frame.start
        later = (m.first for m in stretches[index + 1 : index + 4] if not _is_term(parse, m))
        stop = next(later, frame.stop)
        lead = above = sentence_until(parse, start, marked.first)
        if lead and paragraph_of(parse, lead[-1]) != paragraph_of(parse, marked.first):
            lead = lead if parse.word[lead[-1]] in PAUSES else range(0)
        before = tag_before(parse, lead)
        split = bool(
            previous
            and lead
            and lead.start == start
            and parse.word[lead[-1]] not in STOPS
            and paragraph_of(parse, previous.last) == paragraph_of(parse, marked.first)
            and (previous_tag or not before)
        )
        if split and before and previous_tag and _is_another(parse, before, previous_tag):
            split = False
        after = _following_tag(parse, marked, stop, frame)
        if after and before and not split and not _is_surer(parse, after, before):
            after = None
        tag = after or (None if split else before)
        if _is_speech(parse, marked, lead, tag or before, split=split):
            is_fresh = not split and not (previous_tag and above.start < previous_tag.words.stop)
            yield marked, tag or (tag_announcing(parse, above) if is_fresh else None), split
            previous, previous_tag = marked, after or (previous_tag if split else None)


def _is_surer(parse: Parse, after: Tag, before: Tag) -> bool:
    if not reports(parse, before.verb):
        return True
    return reports(parse, after.verb) and parse.word[after.words.start - 2] == ","


def _is_another(parse: Parse, tag: Tag, earlier: Tag) -> bool:
    """As in `"Go," said Jane; but Tom answered, "No."`"""
    if tag.subject is None or earlier.subject is None or tag.verb <= earlier.verb:
        return False
    return tag.subject > max(earlier.verb, earlier.subject) + 1 and reports(parse, tag.verb)


def words_said(parse: Parse, marked: Marked | Quote) -> range:
    """Its words without the marks."""
    first, last = marked.first, marked.last
    while first < last and parse.word[first] in (*MARKS, *DASHES):
        first += 1
    while last > first and parse.word[last] in MARKS:
        last -= 1
    return range(first, last + 1)


def _following_tag(parse: Parse, marked: Marked, stop: int, frame: range) -> Tag | None:
    start = marked.last + 1
    if start >= stop or marked.reopens:
        return None
    # A poem's tag has a paragraph to itself.
    if paragraph_of(parse, start) != paragraph_of(parse, marked.last) and not parse.word[start].islower():
        return None
    ending = parse.word[words_said(parse, marked)[-1]]
    words = sentence_from(parse, start, stop)
    if parse.word[start] in STOPS:
        return None
    leads_on = words.stop == stop < frame.stop and parse.word[words[-1]] not in STOPS
    if leads_on and parse.word[start][0].isupper() and ending == ".":
        return None
    tag = tag_after(parse, words, ending)
    if tag and ending not in PUNCTUATION and not reports(parse, tag.verb):
        return None
    return tag


def _is_term(parse: Parse, marked: Marked) -> bool:
    """A few words in the run of a sentence."""
    said = words_said(parse, marked)
    embedded = marked.first > 0 and parse.word[marked.first - 1].isalpha()
    return embedded and len(said) <= 4 and not reports(parse, marked.first - 1)


def _is_title(parse: Parse, marked: Marked) -> bool:
    if not marked.first or not marked.closed or not parse.word[marked.first - 1].isalpha():
        return False
    if paragraph_of(parse, marked.first - 1) != paragraph_of(parse, marked.first):
        return False
    words = [parse.word[word] for word in words_said(parse, marked) if parse.word[word].isalpha()]
    capitalised = all(word[0].isupper() for word in words[:1] + words[-1:] + [w for w in words if len(w) > 4])
    cried = parse.word[marked.last - 1] in ("!", "?") and not parse.tag[marked.first - 1].startswith(
        ("N", "IN")
    )
    return capitalised and not cried and not _introduces(parse, marked.first - 1)


def _introduces(parse: Parse, verb: int) -> bool:
    """Whether what follows the word is said. What is written or called something is not."""
    return reports(parse, verb) and parse.lemma[verb] not in ("call", "write", "sing", "order", "recite")


def _is_speech(parse: Parse, marked: Marked, lead: range, tag: Tag | None, *, split: bool) -> bool:
    said = words_said(parse, marked)
    if not any(parse.word[word][0].isalnum() for word in said):
        return False
    if parse.word[marked.first] not in MARKS or not marked.closed:
        return True
    following = parse.word[marked.last + 1] if marked.last + 1 < len(parse) else "."
    ending = parse.word[said[-1]]
    set_off = not lead or parse.word[lead[-1]] in (*PUNCTUATION, "(")
    finite = any(parse.tag[word] in ("VBD", "VBZ", "VBP", "MD") for word in said)
    capital = parse.word[said.start][0].isupper()
    if is_personal(parse, said) or (capital and ending in ("!", "?", *DASHES)):
        return True
    if tag and tag.verb > marked.last and (set_off or reports(parse, tag.verb)):
        return set_off or finite or capital
    if not set_off:
        introduced = tag and _introduces(parse, tag.verb) and marked.first - tag.verb <= 4
        return (finite and len(said) > 6) or bool(introduced and (finite or capital))
    if ending in PUNCTUATION:
        return ending != "," or finite or split or tag is not None or len(said) > 4
    alone = marked.last + 1 == len(parse) or paragraph_of(parse, marked.last + 1) != paragraph_of(
        parse, marked.last
    )
    return finite or ((alone or following in STOPS) and bool(tag or split or not lead))


def with_tags_attached(parse: Parse, quotes: list[Quote]) -> Parse:
    """A copy in which "Jane" is the subject of "said Jane", and no noun phrase crosses a quotation's edge."""
    if not quotes:
        return parse
    heads, deps = list(parse.head), list(parse.dep)
    for quote in quotes:
        if quote.tag:
            _attach_inverted_subject(parse, quote.tag, heads, deps)
    for quote in quotes:
        edges = [*parse.sentence_of(quote.first), *parse.sentence_of(quote.last)]
        inside = range(quote.first, quote.last + 1)
        # A few quoted words, as in `his "if I must" tone`, do belong to a phrase.
        for word in edges if quote.tag or quote.split or len(inside) > 8 else ():
            while (word in inside) != (heads[word] in inside) and parse.tag[heads[word]].startswith("NN"):
                noun = heads[word]
                if deps[word] == "punct":
                    break
                heads[word], deps[word] = word if heads[noun] == noun else heads[noun], "parataxis"
                if heads[word] == word:
                    deps[word] = "ROOT"
    tags, types = list(parse.tag), list(parse.name_type)
    for word in (word for quote in quotes for word in range(quote.first + 1, quote.last)):
        if _is_address(parse, word):
            tags[word], types[word] = "NN", ""
    return replace(parse, head=heads, dep=deps, tag=tags, name_type=types)


def _is_address(parse: Parse, word: int) -> bool:
    """A "Sir" or "Madam" by itself is nobody's name, despite its capital."""
    alone = parse.word[word + 1] in PUNCTUATION and parse.tag[word - 1] != "NNP"
    return parse.tag[word] == "NNP" and alone and parse.lower[word] in word_class("address_nouns")


def _attach_inverted_subject(parse: Parse, tag: Tag, heads: list[int], deps: list[str]) -> None:
    verb, subject = tag.verb, tag.subject
    if subject is None or subject < verb or parse.sentence[subject] != parse.sentence[verb]:
        return
    start = next((w for w in range(verb + 1, subject + 1) if noun_head(parse, w, tag.words) == subject), None)
    if start is None or parse.lower[start - 1] in ("by", "of") or deps[subject] == "poss":
        return
    phrase = range(start, subject + 1)
    above = verb
    for _ in range(_MOST_STEPS):
        if heads[above] == above or above in phrase:
            break
        above = heads[above]
    if above in phrase:
        heads[verb], deps[verb] = verb, "ROOT"
    for word in phrase[:-1]:
        if heads[word] not in phrase or heads[word] == word or heads[subject] == word:
            heads[word], deps[word] = subject, "det" if parse.tag[word] == "DT" else "compound"
    heads[subject], deps[subject] = verb, "nsubj"
    for child in parse.children[verb]:
        if deps[child] == "nsubj" and child != subject and heads[child] == verb:
            deps[child] = "dep"
    # "In a low voice" and ", turning round" go with the verb.
    for child in parse.children[subject]:
        describes = deps[child] in ("relcl", "conj", "cc", "punct")
        describes |= parse.lower[child] == "of" and not asks_of(parse, verb, child)
        renames = deps[child] == "appos" and parse.tag[child].startswith("NN")
        if child > subject and heads[child] == subject and not (describes or renames):
            heads[child] = verb
