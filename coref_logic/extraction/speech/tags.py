"""Reads a speech tag, such as "said Jane to her aunt", from the narration beside a quotation.

It goes by the order of the words first, since the parser often takes an inverted subject for an object.
"""

from dataclasses import dataclass
from functools import cache

from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.clauses import SUBJECTS, subject_of
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY, word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.marks import PAUSES, STOPS

_OBJECT_PRONOUNS = frozenset(["me", "him", "us", "them"])
_IN_NOUN_PHRASE = ("DT", "PRP$", "JJ", "NN", "POS", "HYPH", "CD", "FW")
_FINITE = ("VBD", "VBZ", "VBP", "MD")
_PHRASAL = frozenset([("go", "on"), ("put", "in"), ("break", "in"), ("cut", "in"), ("burst", "out")])
_OPENING_VERBS = ("begin", "continue", "proceed", "resume", "speak")
_AFTER_OPENING = ("on", "again", "thus", "as", "follows", ".", *PAUSES)
_VERB_REACH = 14  # words from a tag's subject to its verb


@dataclass(frozen=True, slots=True)
class Tag:
    verb: int
    subject: int | None
    """The head word of the phrase for the speaker; "was the reply" has none."""
    words: range


@cache
def _saying_verbs() -> frozenset[str]:
    return word_class("speech_verbs") | word_class("tag_verbs")


def reports(parse: Parse, word: int) -> bool:
    """Whether the word is a verb of saying, whatever the tagger made of it."""
    verbs, lower = _saying_verbs(), parse.lower[word]
    if parse.tag[word].startswith("VB") and parse.lemma[word] in verbs:
        return True
    if (parse.lemma[word], *parse.lower[word + 1 : word + 2]) in _PHRASAL:
        return True
    return lower in ("said", "says", "cried", "replied", "quoth") or (
        lower.endswith("ed") and (lower[:-2] in verbs or lower[:-1] in verbs)
    )


def tag_after(parse: Parse, words: range, ending: str) -> Tag | None:
    """The tag with which this sentence of narration starts, after a quotation with that last sign.

    Any verb will do where the quotation's sentence runs on into it; otherwise only a verb of saying.
    """
    start = _skip(parse, words.start, words)
    if start not in words or parse.tag[start] in ("CC", "WRB", "WDT") or parse.lower[start] == "as":
        return None
    runs_on = ending in (",", ";") or parse.word[words.start] == "," or parse.word[start].islower()
    if reports(parse, start) or (runs_on and parse.tag[start] in (*_FINITE, "VBN")):
        return _inverted(parse, start, words)
    head = noun_head(parse, start, words)
    if head is None:
        return _by_the_parse(parse, words, words) if runs_on else None
    verb = next(
        (w for w in words[head + 1 - words.start :][:_VERB_REACH] if _is_main_verb(parse, w, head)), None
    )
    if verb is None:
        return None
    while parse.dep[verb] == "aux" and verb < parse.head[verb] < words.stop:
        verb = parse.head[verb]
    if parse.child(verb, "neg") is not None and not runs_on:
        return None
    if verb + 2 in words and parse.lower[verb + 1] == "to" and reports(parse, verb + 2):
        verb += 2
    if runs_on or (reports(parse, verb) and _stands_alone(parse, verb, words, ending)):
        return Tag(verb, _owner_of_voice(parse, head, words), words)
    return None


def tag_before(parse: Parse, words: range) -> Tag | None:
    """The tag with which this narration leads into a quotation: `Jane turned and said, "`."""
    if not words or parse.word[words[-1]] in STOPS:
        return None
    tag = _by_the_parse(parse, words, words[::-1])
    if tag or parse.word[words[-1]] not in PAUSES:
        return tag
    subject = _nearest_subject(parse, words.stop, words)
    return (
        None if subject is None else Tag(parse.head[subject], _owner_of_voice(parse, subject, words), words)
    )


def tag_announcing(parse: Parse, words: range) -> Tag | None:
    """A whole sentence that ends by saying that somebody speaks: "Jane went on." or "He thus explained"."""
    for verb in words[-4:]:
        rest = parse.lower[verb + 1 : words.stop]
        opens = parse.lemma[verb] in _OPENING_VERBS or (parse.lemma[verb], *rest[:1]) == ("go", "on")
        if not (opens or (reports(parse, verb) and "thus" in parse.lower[verb - 1 : verb + 2])):
            continue
        if parse.tag[verb] in _FINITE and all(word in _AFTER_OPENING for word in rest):
            subject = _subject(parse, verb, words)
            if subject is not None and _may_speak(parse, subject) and not _is_plural(parse, subject):
                return None if parse.lower[subject] in ("nobody", "one") else Tag(verb, subject, words)
    return None


def hearers(parse: Parse, words: range) -> list[int]:
    """The head words of those whom the narration says that somebody tells, asks, turns to or looks at."""
    found = []
    for word in words[1:]:
        before = word - 1
        if parse.lower[before] in ("to", "at", "toward", "towards"):
            governor = parse.head[before]
            facing = parse.lemma[governor] in word_class("facing_verbs") or reports(parse, governor)
            facing |= parse.lower[before] == "to" and parse.tag[governor].startswith("NNP")
        elif parse.lower[before] == "of":
            facing = any(asks_of(parse, verb, before) for verb in words[: before - words.start][-4:])
        else:
            facing = parse.lemma[before] in word_class("addressing_verbs") and before > words.start
        if facing and (head := noun_head(parse, word, words)) is not None:
            found.append(head)
    return found


def asks_of(parse: Parse, verb: int, of: int) -> bool:
    """As in "asked Robert of his mother", but not "asked the Queen of Hearts"."""
    titled = lexicon.title(parse.lower[of - 1]) or parse.tag[of - 1] == "CD"
    return parse.lemma[verb] in ("ask", "inquire", "enquire", "demand") and not titled


def noun_head(parse: Parse, start: int, words: range) -> int | None:
    """The head of the simple noun phrase that starts at this word."""
    if start not in words:
        return None
    lower = parse.lower[start]
    if lower in PRONOUN_FAMILY and (parse.tag[start] != "PRP$" or start == words[-1]):
        return start
    head, named = None, False
    for word in range(start, words.stop):
        tag = parse.tag[word]
        capital = parse.word[word][0].isupper() and _may_be_name(parse, word, words)
        if named and not capital and tag not in ("POS", "HYPH") and not _joins_name(parse, word, words):
            break
        is_pronoun = parse.lower[word] in PRONOUN_FAMILY and tag != "POS"  # The list has the 's of "let's".
        if head is not None and (tag in ("DT", "PRP$") or is_pronoun):
            break
        modifies = parse.dep[word] in ("amod", "advmod") and word > start and head is None
        if not (capital or named or modifies or tag.startswith(_IN_NOUN_PHRASE)):
            break
        named = capital or (named and tag not in ("POS", "HYPH"))
        if capital or tag.startswith(("NN", "CD")) or parse.lower[word] in ("other", "latter", "former"):
            head = word
    return head


def _may_be_name(parse: Parse, word: int, words: range) -> bool:
    if parse.lower[word] in PRONOUN_FAMILY or parse.tag[word] == "DT":
        return False
    return word > words.start or parse.tag[word].startswith("NNP") or lexicon.is_given_name(parse.word[word])


def _joins_name(parse: Parse, word: int, words: range) -> bool:
    """The stop of "Mr ." and the "de" of "Catherine de Bourgh"; or "man" in "the Irish man"."""
    if parse.tag[word] == "NN" and parse.head[word - 1] == word:
        return bool((sense := lexicon.noun_sense(parse.lemma[word])) and sense.may_be_person)
    particle = parse.lower[word] in ("de", "van", "von", "la", "du") or (
        parse.word[word] == "." and lexicon.title(parse.lower[word - 1])
    )
    return bool(particle) and word + 1 in words and parse.word[word + 1][0].isupper()


def _skip(parse: Parse, word: int, words: range) -> int:
    """Past punctuation and adverbs."""
    while word in words and (
        parse.word[word] in (*PAUSES, "(", ")")
        or (
            parse.tag[word] in ("RB", "RP")
            and (parse.word[word].islower() or parse.lower[word].endswith("ly"))
        )
    ):
        word += 1
    return word


def _inverted(parse: Parse, verb: int, words: range) -> Tag | None:
    start = _skip(parse, verb + 1, words)
    if start in words and parse.lower[start] in ("in", "on", "out", "up", "forth"):
        start += 1
    head = noun_head(parse, start, words)
    if head is None or parse.lower[head] in _OBJECT_PRONOUNS:
        return None
    owner = _owner_of_voice(parse, head, words)
    if parse.lemma[verb] in ("be", "have") and parse.lemma[head] not in word_class("utterance_nouns"):
        return None
    return Tag(verb, owner, words)


def _is_main_verb(parse: Parse, word: int, subject: int) -> bool:
    if word > subject + 1 and parse.dep[word] in ("relcl", "acl"):
        return False
    return parse.tag[word] in _FINITE or (reports(parse, word) and parse.tag[word] != "VBG")


def _stands_alone(parse: Parse, verb: int, words: range, ending: str) -> bool:
    """Whether the verb has nothing else to report, as "said" has in "He said nothing"."""
    if ending == "." and parse.lemma[verb] not in ("say", "ask", "speak", "add", "reply", "whisper"):
        return False
    said = parse.child(verb, "dobj", "ccomp", "xcomp")
    return said is None or said not in words or parse.lower[said] in ("this", "it", "words")


def _owner_of_voice(parse: Parse, head: int, words: range) -> int | None:
    """In "was her reply" and "came Tom's voice", the speaker is the possessor."""
    if parse.lemma[head] not in word_class("utterance_nouns"):
        return head
    owner = head - 2 if parse.tag[head - 1] == "POS" else parse.child(head, "poss")
    if owner is None and (of := parse.child(head, "prep")) and parse.lower[of] == "of":
        owner = parse.child(of, "pobj")
    return owner if owner in words else head if parse.lemma[head] == "voice" else None


def _by_the_parse(parse: Parse, words: range, order: range) -> Tag | None:
    for verb in order:
        if not reports(parse, verb):
            continue
        if parse.lower[verb + 1 : verb + 2] == ["by"] and (agent := noun_head(parse, verb + 2, words)):
            return Tag(verb, agent, words)
        if parse.child(verb, "auxpass") is not None:
            continue
        if (subject := _subject(parse, verb, words)) is not None:
            return Tag(verb, _owner_of_voice(parse, subject, words), words)
    return None


def _subject(parse: Parse, verb: int, words: range) -> int | None:
    """In a long sentence the parser often hangs the last verb on the wrong clause."""
    before = range(words.start, verb)[::-1]
    bare, finite = parse.tag[verb] == "VB", parse.tag[verb] in _FINITE
    if before and bare and parse.dep[verb - 1] == "dobj":
        return verb - 1
    last = next((w for w in before if parse.tag[w] in _FINITE or parse.lower[w] == "who"), None)
    if finite and last is not None and parse.lower[last] == "who":
        return _before_who(parse, last, words)
    if parse.lower[verb] in ("adding", "saying"):
        said = next((w for w in before if parse.tag[w] in _FINITE and reports(parse, w)), None)
        if said is not None and parse.word[verb - 1] in PAUSES:
            return _subject(parse, said, words)
    subject = subject_of(parse, verb)
    if subject is not None and subject - 1 in words and parse.tag[subject - 1 : subject + 1] == ["NNP", "RB"]:
        return subject - 1
    if subject is not None and subject in words and parse.lower[subject] == "who":
        return _before_who(parse, subject, words)
    if subject is None or subject not in words or not _may_speak(parse, subject):
        if before and finite and parse.tag[verb - 1] == "NNP" and parse.dep[verb - 1] == "dobj":
            return verb - 1
        return _nearest_subject(parse, verb, words) or (subject if subject in words else None)
    if _is_plural(parse, subject):
        later = (w for w in before if w > subject and parse.dep[w] in SUBJECTS and parse.tag[w] == "NNP")
        return next(later, subject)
    return subject


def _is_plural(parse: Parse, head: int) -> bool:
    return parse.lower[head] in ("they", "we") or parse.tag[head] in ("NNS", "NNPS")


def _before_who(parse: Parse, who: int, words: range) -> int | None:
    nouns = (word for word in range(words.start, who)[::-1] if parse.tag[word].startswith(("NN", "CD")))
    return next((word for word in nouns if _may_speak(parse, word) or parse.word[word][0].isupper()), None)


def _nearest_subject(parse: Parse, verb: int, words: range) -> int | None:
    """The last subject of a main clause before the verb that can speak, else of any clause."""
    before = range(words.start, verb)[::-1]
    subjects = [word for word in before if parse.dep[word] in SUBJECTS and _may_speak(parse, word)]
    main = [word for word in subjects if parse.dep[parse.head[word]] not in ("relcl", "advcl", "acl")]
    first = noun_head(parse, words.start + (verb == words.start), words)
    return next(iter(main or subjects), first if first is not None and _may_speak(parse, first) else None)


def _may_speak(parse: Parse, head: int) -> bool:
    if parse.lower[head] in PRONOUN_FAMILY:
        return parse.lower[head] != "it" or (parse.dep[head] == "nsubj" and reports(parse, parse.head[head]))
    sense = lexicon.noun_sense(parse.lemma[head])
    living = bool(sense and (sense.category in ("person", "animal", "group", "organization") or sense.gender))
    return living or parse.tag[head].startswith("NNP") or parse.lemma[head] in ("voice", "other", "one")
