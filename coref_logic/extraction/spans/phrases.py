"""Finds the spans that may be mentions. Which of them are is for the rules to say."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from coref_logic.document import MentionKind
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.word_classes import DEMONSTRATIVES, PRONOUN_FAMILY, word_class, words_of
from coref_logic.extraction.parser.parse import Parse

Extent = tuple[int, int]
"""The first and the last word, both included."""

PROPER_TAGS = ("NNP", "NNPS")
NOUN_TAGS = ("NN", "NNS", *PROPER_TAGS)
_ARGUMENTS = words_of("nsubj nsubjpass dobj pobj dative attr poss")
_MODIFIERS = words_of("compound nmod amod nummod quantmod det predet case neg")
_STRAY = words_of("advmod intj mark cc prep dep meta advcl parataxis aux nsubj")
_OUTSIDE = words_of("intj parataxis meta nsubj advcl aux auxpass attr acomp dobj")
_AFTER_PRONOUNS = words_of("all both each two three guys folks people")
_NEVER_FIRST = words_of("dear hello hi not")
_CUTS = dict.fromkeys(["relcl", "acl", "advcl", "ccomp"], "without_clause") | {"appos": "without_apposition"}
_PUNCTUATION = frozenset([",", ".", ":", "``", "''", "-LRB-", "-RRB-", "HYPH", "NFP", "_SP"])
_NOT_NAMES = frozenset(["", "CARDINAL", "ORDINAL", "QUANTITY", "PERCENT", "MONEY", "TIME"])
_SPOKEN = words_of("PRP VBZ VBP VBD MD UH")
_MAX_WORDS = 80
_EVENT_REACH = 120  # words from a verb to a noun that names its event


@dataclass(frozen=True, slots=True)
class Phrase:
    first: int
    last: int
    head: int
    kind: MentionKind
    core: Extent
    edges: str = "usual"
    """How it differs from the usual extent of its phrase, whose rival it then is."""
    coordination: bool = False
    modifier: bool = False

    @property
    def group(self) -> tuple[int, bool]:
        """What the rival extents of one phrase share."""
        return (self.head, self.coordination)


def find_phrases(
    parse: Parse, demanded: Iterable[Extent] = (), marked: Iterable[Extent] = ()
) -> list[Phrase]:
    """Every span in the order of the text, longer first; no two have the same extent.

    Corrections name the `demanded` extents, and other resolvers the `marked` ones.
    """
    usual = [*_noun_phrases(parse), *_name_modifiers(parse)]
    usual += _names_within_names(parse, usual)
    found: dict[Extent, Phrase] = {}
    for phrase in (*usual, *_events(parse, usual), *(o for p in usual for o in _other_edges(parse, p))):
        found.setdefault((phrase.first, phrase.last), phrase)
    groups = {phrase.group: phrase for phrase in reversed(found.values()) if phrase.edges == "usual"}
    for first, last in marked:
        if (first, last) not in found:
            found[first, last] = _marked(parse, first, last, groups)
    for first, last in demanded:
        if (first, last) not in found:
            found[first, last] = _demanded(parse, first, last)
    return _in_order(found.values())


def with_variants(phrases: Sequence[Phrase], extents: Mapping[int, Extent]) -> list[Phrase]:
    """With a `learned` variant of some of the spans, which are counted from 1, unless its extent is taken."""
    found = {(phrase.first, phrase.last): phrase for phrase in phrases}
    for number, (first, last) in extents.items():
        if (first, last) not in found:
            phrase = phrases[number - 1]
            core = first, min(last, phrase.core[1])
            found[first, last] = replace(phrase, first=first, last=last, core=core, edges="learned")
    return _in_order(found.values())


def _in_order(phrases: Iterable[Phrase]) -> list[Phrase]:
    return sorted(phrases, key=lambda phrase: (phrase.first, -phrase.last))


def conjuncts(parse: Parse, head: int) -> list[int]:
    members = [head]
    for member in members:
        members.extend(parse.dependants(member, "conj"))
    return members


def _heads_phrase(parse: Parse, word: int) -> bool:
    tag, dep = parse.tag[word], parse.dep[word]
    if tag in NOUN_TAGS:
        return dep not in _MODIFIERS
    if tag in ("PRP", "PRP$") or (dep in _ARGUMENTS and parse.lower[word] in PRONOUN_FAMILY):
        return True
    if tag in ("DT", "CD"):
        return dep not in _MODIFIERS and dep not in ("preconj", "advmod", "mark")
    if parse.lower[word] == "that":
        return dep in _ARGUMENTS and parse.dep[parse.head[word]] not in ("relcl", "acl")
    if tag in ("JJ", "JJS", "JJR", "FW", "ADD", "XX") and dep in _ARGUMENTS:
        return True
    return dep not in _MODIFIERS and parse.child(word, "det", "poss") is not None


def _kind(parse: Parse, head: int) -> MentionKind:
    word = parse.lower[head]
    if parse.tag[head] in PROPER_TAGS:
        return "name"
    if word in PRONOUN_FAMILY and parse.tag[head] not in NOUN_TAGS:
        return "pronoun"
    if word in DEMONSTRATIVES and all(
        parse.dep[c] in ("punct", "predet", "det") for c in parse.children[head]
    ):
        return "pronoun"
    named = parse.name_type[head] not in _NOT_NAMES and parse.word[head][0].isupper()
    return "name" if named and parse.name_type[head] != "DATE" else "noun"


def _noun_phrases(parse: Parse) -> Iterator[Phrase]:
    for head in range(len(parse)):
        if not _heads_phrase(parse, head) or (head and _extends_pronoun(parse, head - 1)):
            continue
        kind = _kind(parse, head)
        if kind == "pronoun":
            yield Phrase(head, head + _extends_pronoun(parse, head), head, kind, (head, head))
        else:
            first, last = _extent(parse, head, ("conj", "cc", "preconj"))
            yield Phrase(first, last, head, kind, _core(parse, head, first, last))
        if parse.child(head, "conj") is not None and not (
            parse.dep[head] == "conj" and _heads_phrase(parse, parse.head[head])
        ):
            first, last = _extent(parse, head, ())
            members = conjuncts(parse, head)
            if parse.same_name(head, members[-1]) and parse.name_type[head] != "PERSON":
                yield Phrase(first, last, members[-1], "name", (first, last))
            else:
                core = first, max(first, _core(parse, members[-1], first, last)[1])
                yield Phrase(first, last, head, "noun", core, coordination=True)


def _extends_pronoun(parse: Parse, head: int) -> bool:
    """As in "we all" and "you guys"."""
    following = head + 1
    return (
        parse.lower[head] in ("we", "us", "you", "they", "them")
        and following < len(parse)
        and parse.lower[following] in _AFTER_PRONOUNS
        and (parse.head[following] == head or parse.lower[following] in ("guys", "folks"))
    )


def _extent(parse: Parse, head: int, stop_at: tuple[str, ...]) -> Extent:
    """The head's subtree, less what the parser hangs on a noun that is no part of its phrase."""
    firsts, lasts = parse.extent
    first = last = head
    children = parse.children[head]
    split = bisect_left(children, head)
    for child in reversed(children[:split]):
        dep = parse.dep[child]
        if parse.lower[child] in ("both", "either") and stop_at and parse.child(head, "conj") is not None:
            break
        if dep in stop_at or (dep in _STRAY and not _joins_phrase(parse, child, children[:split])):
            break
        if dep != "punct":
            first = firsts[child]
    for child in children[split:]:
        dep = parse.dep[child]
        if dep in stop_at or dep in _OUTSIDE or lasts[child] - head > _MAX_WORDS:
            break
        if dep != "punct":
            last = lasts[child]
    return _tidy(parse, *_outside_speech(parse, max(first, head - _MAX_WORDS), last, head), head)


def _outside_speech(parse: Parse, first: int, last: int, head: int) -> Extent:
    """A speaker's phrase takes in neither the quotation before it nor the one after it."""
    if '"' not in parse.word[first : last + 1]:
        return first, last
    for mark in range(first + 1, last):
        if parse.word[mark] != '"':
            continue
        if mark < head and parse.word[mark - 1] in (",", "!", "?", "."):
            first = mark + 1
        elif mark > head and parse.word[mark - 1] in (",", ":") and _SPOKEN & set(parse.tag[mark : last + 1]):
            return first, mark - 1
    return first, last


def _joins_phrase(parse: Parse, child: int, siblings: list[int]) -> bool:
    """A stray word belongs to the phrase if a determiner or modifier stands before it."""
    return any(other < child and parse.dep[other] in (*_MODIFIERS, "poss") for other in siblings)


def _tidy(parse: Parse, first: int, last: int, head: int) -> Extent:
    """Trim punctuation from the edges, but keep brackets and quotes in pairs."""
    while first < head and (parse.tag[first] in _PUNCTUATION or parse.lower[first] in _NEVER_FIRST):
        first += 1
    while last > head and (parse.tag[last] in _PUNCTUATION or parse.tag[last] in ("CC", "UH")):
        last -= 1
    if first < last:
        inside = parse.word[first : last + 1]
        for opening, closing in (('"', '"'), ("(", ")"), ("[", "]")):
            odd = inside.count('"') % 2 if opening == '"' else inside.count(opening) - inside.count(closing)
            if odd and parse.word[last + 1 : last + 2] == [closing] and opening in inside:
                last += 1
            elif odd and first and parse.word[first - 1] == opening:
                first -= 1
    sentence = parse.sentence_of(head)
    return max(first, sentence[0]), min(last, sentence[-1])


def _core(parse: Parse, head: int, first: int, last: int) -> Extent:
    """Up to the head, and on through a name, a label's number or phrases with "of"."""
    end = head
    for child in parse.children[head]:
        follows = child > end and parse.extent[0][child] == end + 1
        if follows and (parse.lower[child] == "of" or parse.dep[child] == "nummod"):
            inner = parse.child(child, "pobj")
            end = child if inner is None or inner < child else max(inner, _core(parse, inner, first, last)[1])
    end = min(max(end, parse.name_end(head, last)), last)
    while end > head and (parse.tag[end] == "POS" or parse.tag[end] in _PUNCTUATION):
        end -= 1
    return first, end


def _name_modifiers(parse: Parse) -> Iterator[Phrase]:
    """Names that modify a noun: "NATO" in "the NATO summit"."""
    for head, dep in enumerate(parse.dep):
        if dep not in ("compound", "nmod") or parse.tag[head] not in PROPER_TAGS:
            continue
        if lexicon.title(parse.lower[head]) or parse.same_name(head, head + 1):
            continue
        if (start := parse.name_first[head]) >= 0:
            first = start + (parse.lower[start] == "the" and start < head)
        elif parse.name_type[parse.head[head]] == "PERSON":
            continue
        else:
            first = max(parse.extent[0][head], head - _MAX_WORDS)
        if parse.sentence[first] == parse.sentence[head]:
            yield Phrase(first, head, head, "name", (first, head), modifier=True)


def _names_within_names(parse: Parse, phrases: list[Phrase]) -> list[Phrase]:
    """Such as "Durham" in "Durham University", where the document has that name in other company too."""
    alone = {
        tuple(parse.word[p.core[0] + (parse.lower[p.core[0]] == "the") : p.head + 1])
        for p in phrases
        if p.kind == "name" and not p.modifier and parse.name_type[p.head] != "PERSON"
    }
    heads = {phrase.head for phrase in phrases}
    followers: dict[str, set[str]] = defaultdict(set)
    for word, following, tag in zip(parse.word, parse.lower[1:], parse.tag, strict=False):
        if tag in PROPER_TAGS and not lexicon.title(word.lower()):
            followers[word].add(following)
    alone |= {(word,) for word, after in followers.items() if len(after) > 1}
    found = []
    for head, dep in enumerate(parse.dep):
        if dep in ("compound", "nmod") and head not in heads and parse.name_type[head] != "PERSON":
            starts = range(max(head - 2, parse.sentence_of(head)[0]), head + 1)
            first = next((i for i in starts if tuple(parse.word[i : head + 1]) in alone), None)
            if first is not None:
                found.append(Phrase(first, head, head, "name", (first, head), modifier=True))
    return found


def _other_edges(parse: Parse, phrase: Phrase) -> Iterator[Phrase]:
    """The extents that other guidelines, or a better parse, would give the phrase."""
    if phrase.modifier or phrase.kind == "pronoun" or phrase.coordination:
        return
    first, last, head = phrase.first, phrase.last, phrase.head

    def ending(end: int, edges: str) -> Phrase:
        _, end = _tidy(parse, first, end, head)
        return replace(phrase, last=end, core=(phrase.core[0], min(end, phrase.core[1])), edges=edges)

    if parse.tag[last] == "POS" and last > head:
        yield ending(last - 1, "without_possessive")
    cuts: dict[str, int] = {}
    for child in parse.children[head]:
        start = parse.extent[0][child]
        if phrase.core[1] < start <= last and parse.dep[child] not in ("punct", "case"):
            edges = _CUTS.get(parse.dep[child], "without_tail")
            cuts[edges] = min(cuts.get(edges, start), start)
    for edges, start in cuts.items():
        yield ending(start - 1, edges)
    following = last + 1
    if following not in parse.sentence_of(head):
        return
    end, reach = parse.extent[1][following], head + _MAX_WORDS
    if parse.dep[following] == "prep" and following < end <= reach and parse.dep[head] != "poss":
        yield ending(end, "with_next_phrase")
    if (clause_end := _stray_relative_clause(parse, following)) and clause_end <= reach:
        yield ending(clause_end, "with_next_clause")


def _stray_relative_clause(parse: Parse, start: int) -> int | None:
    """The last word of a clause with "who" or "which" that starts here, whatever the parser hung it on."""
    word = start + (parse.word[start] == ",")
    if word >= len(parse) or parse.lower[word] not in ("who", "whom", "whose", "which", "where"):
        return None
    verb = parse.head[parse.head[word]] if parse.lower[word] == "whose" else parse.head[word]
    return parse.extent[1][verb] if parse.extent[0][verb] >= start else None


def _events(parse: Parse, phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """Verbs that a later "this" or "that", or a noun made from them, may refer to."""
    verbs: dict[str, list[int]] = defaultdict(list)
    clause_heads: dict[int, list[int]] = defaultdict(list)
    for word, tag in enumerate(parse.tag):
        if tag.startswith("VB") and parse.dep[word] not in ("aux", "auxpass", "amod", "compound"):
            verbs[parse.lemma[word]].append(word)
            if parse.dep[word] in ("ROOT", "conj", "ccomp", "advcl", "xcomp"):
                clause_heads[parse.sentence[word]].append(word)
    events: set[int] = set()
    for phrase in phrases:
        head, sentence = phrase.head, parse.sentence[phrase.head]
        pointing = parse.lower[phrase.first] in ("this", "that")
        if pointing and (phrase.kind == "pronoun" or parse.lemma[head] in word_class("shell_nouns")):
            events.update([v for s in (sentence - 1, sentence) for v in clause_heads[s] if v < head][-4:])
        if phrase.kind == "noun" and parse.lower[phrase.first] != "a" and phrase.first < head:
            for lemma in lexicon.verbs_of(parse.lemma[head]):
                uses = verbs.get(lemma, ())
                before = bisect_left(uses, phrase.first)
                if before and head - uses[before - 1] < _EVENT_REACH:
                    events.add(uses[before - 1])
    return (Phrase(verb, verb, verb, "event", (verb, verb)) for verb in sorted(events))


def _marked(parse: Parse, first: int, last: int, usual: Mapping[tuple[int, bool], Phrase]) -> Phrase:
    """Another resolver's mention: a variant of the phrase that has its head, if there is one."""
    words = range(first, last + 1)

    def rank(word: int) -> tuple[bool, bool, int]:
        size = min(parse.extent[1][word], last) - max(parse.extent[0][word], first)
        return (word, False) in usual, parse.tag[word] not in (*_PUNCTUATION, "POS"), size

    head = max(reversed(parse.tops(words)), key=rank)
    if first < last and parse.tag[head].startswith("VB"):  # The parser took the phrase for a clause.
        head = next((w for w in parse.children[head] if w in words and (w, False) in usual), head)
    joined = (head, True) in usual and any(member in words for member in conjuncts(parse, head)[1:])
    if phrase := usual.get((head, joined)):
        core = phrase.core if phrase.kind == "pronoun" else (first, min(last, phrase.core[1]))
        return replace(phrase, first=first, last=last, core=core, edges="opinion")
    kind = "event" if parse.tag[head].startswith("VB") else _kind(parse, head)
    core, modifier = _core(parse, head, first, last), parse.dep[head] in ("compound", "nmod", "amod")
    return Phrase(first, last, head, kind, core, edges="opinion", modifier=modifier)


def _demanded(parse: Parse, first: int, last: int) -> Phrase:
    """A span that a correction names, whatever the parser made of it."""
    head = max(parse.tops(range(first, last + 1)), default=last)
    is_name = parse.word[last][0].isupper() and parse.lower[head] not in PRONOUN_FAMILY
    kind = "name" if is_name else _kind(parse, head)
    return Phrase(first, last, head, kind, (first, last), edges="stated")
