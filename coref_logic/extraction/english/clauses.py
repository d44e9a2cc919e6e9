"""Where a phrase stands in its sentence: its role, its clause, and the constructions that hold it."""

from dataclasses import dataclass
from itertools import islice

from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.spans.phrases import NOUN_TAGS, Phrase

SUBJECTS = ("nsubj", "nsubjpass")
_ROLES = {
    "nsubj": "subject",
    "nsubjpass": "subject",
    "dobj": "object",
    "dative": "object",
    "pobj": "oblique",
    "poss": "possessor",
    "attr": "predicate",
    "oprd": "predicate",
    "appos": "apposition",
    "compound": "modifier",
    "nmod": "modifier",
    "npadvmod": "adverbial",
    "ROOT": "fragment",
    SPEAKER_LABEL: "label",
}
_SUBJECT_CONTROL = ("promise", "use")
"""In "she used a key to get in", it is not the object that gets in."""
_MAX_STEPS = 30
_PASS_THROUGH = ("seem", "appear", "go", "have", "begin", "start", "stop", "keep", "use")
_SEEMING = ("seem", "appear", "matter", "turn", "happen", "follow", "occur", "strike")
_COMPLEMENTISERS = ("that", "if", "whether", "how", "why", "what", "who")
_JUDGING = ("make", "find", "think", "consider", "deem")
_CLAUSES = ("ccomp", "csubj", "xcomp", "advcl", "relcl", "acl")
_COMPLEMENTS = ("acomp", "attr", "oprd")
_OBJECTS = ("dobj", "ccomp", "xcomp", "attr", "acomp", "oprd", "prep", "advmod", "prt")


@dataclass(frozen=True, slots=True)
class Position:
    role: str
    governor: int
    """The word that it depends on; for the object of a preposition, the word that the preposition does."""
    preposition: str | None
    clause: int | None
    """The verb of the smallest clause that holds it."""
    clause_subject: int | None
    """That verb's subject, spoken or understood."""
    higher_subject: int | None
    """The subject of the clause that its own depends on, or is joined to."""
    depth: int
    """How many clauses lie above its own."""
    outermost: int
    """The head of the largest noun phrase that holds it."""
    conjunct: bool


def locate(parse: Parse, phrase: Phrase) -> Position:
    top = phrase.head
    while parse.dep[top] == "conj" and phrase.kind != "event" and not _is_verb(parse, parse.head[top]):
        top = parse.head[top]
    conjunct = (
        not phrase.coordination
        and phrase.kind != "event"
        and (top != phrase.head or parse.child(top, "conj") is not None)
    )
    role = "verb" if phrase.kind == "event" else _ROLES.get(parse.dep[top], "other")
    if role in ("adverbial", "apposition", "other", "fragment") and _is_vocative(parse, phrase):
        role = "vocative"
    governor, preposition = parse.head[top], None
    # In "keep them tidy", the parser makes "them" the subject of the adjective.
    if role == "subject" and parse.dep[governor] == "ccomp" and parse.tag[governor].startswith("JJ"):
        role, governor = "object", parse.head[governor]
    if role == "oblique":
        preposition, governor = parse.lower[governor], parse.head[governor]
    if role == "predicate" and parse.child(governor, "expl") is not None:
        role = "existential"

    clause, depth, outermost = None, 0, top
    for word in islice(parse.above(top), _MAX_STEPS):
        if _is_verb(parse, word):
            clause = word if clause is None else clause
            depth += parse.dep[word] not in ("ROOT", "conj", "xcomp")
        elif clause is None and parse.tag[word] in NOUN_TAGS:
            outermost = word
    subject = None if clause is None else subject_of(parse, clause)
    higher = None if clause is None else _verb_above(parse, clause)
    higher_subject = None if higher is None else subject_of(parse, higher)
    return Position(role, governor, preposition, clause, subject, higher_subject, depth, outermost, conjunct)


def subject_of(parse: Parse, verb: int) -> int | None:
    """The verb's own subject or, in "she left and ran" and "she told him to run", the understood one."""
    for _ in range(_MAX_STEPS):
        subject = parse.child(verb, *SUBJECTS)
        dep, above = parse.dep[verb], parse.head[verb]
        if dep in ("relcl", "acl") and (subject is None or parse.tag[subject] in ("WP", "WDT")):
            return above
        if subject is not None or above == verb:
            return subject
        is_controlled = dep == "xcomp" and parse.lemma[above] not in _SUBJECT_CONTROL
        if is_controlled and (controller := parse.child(above, "dobj")) is not None:
            return controller
        if dep not in ("conj", "xcomp", "advcl", "pcomp", "prep", "acomp"):
            return None
        verb = above
    return None


def needs_agent(parse: Parse, word: int) -> bool:
    """Whether it is the subject of what only people do, also in "they need to hire"."""
    of_agents = word_class("personal_verbs", "agent_verbs")
    verb: int | None = parse.head[word] if parse.dep[word] == "nsubj" else None
    while verb is not None and subject_of(parse, verb) == word and parse.child(verb, "auxpass") is None:
        if parse.lemma[verb] in of_agents and parse.lemma[verb] not in word_class("verbs_of_things"):
            return True
        verb = parse.child(verb, "xcomp")
    return False


def explained_verb(parse: Parse, verb: int | None) -> int | None:
    """The verb for which this one's clause gives the reason."""
    if verb is None or parse.dep[verb] != "advcl":
        return None
    marks = (parse.lower[child] for child in parse.dependants(verb, "mark"))
    return parse.head[verb] if "because" in marks else None


def implicit_cause(parse: Parse, position: Position) -> bool:
    """Whether its verb presents it as the cause: Tom in "Ann praised Tom" and in "Tom annoyed Ann"."""
    verb = position.governor
    passive = parse.child(verb, "auxpass") is not None
    if parse.lemma[verb] in word_class("object_cause_verbs"):
        return position.role == ("subject" if passive else "object")
    if parse.lemma[verb] in word_class("subject_cause_verbs"):
        return position.preposition == "by" if passive else position.role == "subject"
    return False


def is_filler(parse: Parse, word: int) -> bool:
    """The pronoun of "you know", "I mean" or "you see", said in passing."""
    pair = parse.lower[word : word + 2]
    if pair not in (["you", "know"], ["i", "mean"], ["you", "see"]):
        return False
    following = parse.tag[word + 2] if word + 2 < len(parse) else "."
    return following in (",", ".", ":", "UH") or parse.dep[word + 1] in ("parataxis", "intj")


def defined_for(parse: Parse, phrase: Phrase) -> int | None:
    """For a term in brackets, as in `Acme Ltd (the "Company")`, the last word before the bracket."""
    before, after = phrase.first - 1, phrase.last + 1
    quoted = '"' in parse.word[phrase.first : after + 1]
    if phrase.kind == "pronoun" or not (quoted or parse.word[phrase.head].isupper()):
        return None
    while after < len(parse) and parse.word[after] == '"':
        after += 1
    if parse.word[after : after + 1] != [")"]:
        return None
    reach = 6 if quoted else 1
    opening = next((i for i in range(before, max(before - reach, 0), -1) if parse.word[i] == "("), None)
    if opening is None:
        return None
    return opening - 2 if parse.word[opening - 1] == "." else opening - 1


def _verb_above(parse: Parse, word: int) -> int | None:
    return next((above for above in islice(parse.above(word), _MAX_STEPS) if _is_verb(parse, above)), None)


def _is_verb(parse: Parse, word: int) -> bool:
    return parse.tag[word].startswith("VB") or parse.tag[word] == "MD"


def is_oath(parse: Parse, head: int) -> bool:
    """As "Oh God" and "Jesus" are, but not "my lord"."""
    is_title = parse.lower[head] == "lord" and parse.lower[head - 1] == "my"
    return parse.lower[head] in word_class("oaths") and not is_title


def _is_vocative(parse: Parse, phrase: Phrase) -> bool:
    """A name or a word for a person, with no article, set off by punctuation at the edge of a clause."""
    first, last = phrase.core
    may_be_person = parse.name_type[phrase.head] in ("", "PERSON")
    if phrase.kind == "pronoun" or parse.tag[first] == "DT" or not may_be_person or is_oath(parse, last):
        return False
    sentence = parse.sentence_of(first)
    before = parse.tag[first - 1] if first > sentence[0] else "``"
    after = parse.tag[last + 1] if last < sentence[-1] else "."
    if parse.dep[phrase.head] == "appos" and parse.tag[parse.head[phrase.head]] != "PRP":
        return False
    set_off = (before in (",", "UH") and after in (",", ".", "''")) or (before == "``" and after == ",")
    return set_off and (phrase.kind == "name" or parse.lower[first] in ("my", "dear", "sir", "madam"))


def empty_it(parse: Parse, word: int) -> str | None:
    """The construction in which this "it" seems to refer to nothing."""
    if parse.lower[word] != "it":
        return None
    verb = parse.head[word]
    if parse.dep[word] == "dobj":
        return _as_object(parse, word, verb)
    if parse.dep[word] not in SUBJECTS:
        return None
    # In "make it easy to", the parser makes "it" the subject of the adjective.
    if not _is_verb(parse, verb):
        return "extraposed" if _postponed(parse, word, parse.head[verb], verb) else None
    while parse.lemma[verb] in _PASS_THROUGH and (inner := parse.child(verb, "xcomp")):
        if parse.lemma[inner] not in {"be", "take"} | word_class("weather_verbs"):
            break
        verb = inner
    complement = next((c for c in parse.dependants(verb, *_COMPLEMENTS) if c > word), None)
    if _is_ambient(parse, verb, complement):
        return "ambient"
    if parse.lemma[verb] not in word_class("raising_verbs") and parse.dep[word] != "nsubjpass":
        return None
    if complement is not None and _is_cleft(parse, verb, complement):
        return "cleft"
    return "extraposed" if _postponed(parse, word, verb, complement) else None


def _as_object(parse: Parse, word: int, verb: int) -> str | None:
    later = [child for child in parse.children[verb] if child > word]
    complement = later[0] if later and parse.dep[later[0]] in _COMPLEMENTS else None
    if parse.lemma[verb] in _JUDGING and _postponed(parse, word, verb, complement):
        return "extraposed"
    return "idiom" if parse.lemma[verb] in ("make", "damn", "face") and complement is None else None


def _is_ambient(parse: Parse, verb: int, complement: int | None) -> bool:
    if parse.lemma[verb] in word_class("weather_verbs"):
        return parse.child(verb, "dobj") is None
    if complement is None or parse.lemma[verb] not in ("be", "get", "grow", "become"):
        return False
    if parse.lower[complement] in ("hot", "cold", "warm", "freezing"):
        return "outside" in parse.lower[complement : complement + 3]
    return parse.lower[complement] in word_class("ambient_words") or parse.name_type[complement] == "TIME"


def _is_cleft(parse: Parse, verb: int, focus: int) -> bool:
    """ "It was Ann who called", but not "it is a town that I like"."""
    clauses = [c for w in (verb, focus) for c in parse.dependants(w, "relcl", "ccomp") if c > focus]
    opening = {parse.lower[parse.extent[0][c]] for c in clauses}
    return "who" in opening or (parse.tag[focus] in ("NNP", "PRP") and "that" in opening)


def _postponed(parse: Parse, word: int, verb: int, complement: int | None) -> bool:
    """Whether a later clause is what "it" stands in for."""
    holders = [verb] if complement is None else [verb, complement]
    judgment = complement is not None and parse.lemma[complement] in word_class("judgments")
    graded = complement is not None and any(
        parse.lower[c] in ("too", "enough", "so") for c in parse.children[complement]
    )
    for clause in (c for holder in holders for c in parse.children[holder] if c > max(word, holder)):
        dep, opener = parse.dep[clause], parse.lower[parse.extent[0][clause]]
        if dep not in _CLAUSES or not (parse.tag[clause].startswith("V") or opener == "that"):
            continue
        if any(parse.tag[c] == "TO" for c in parse.children[clause]):
            takes = parse.lemma[verb] in ("take", "cost", "help", "hurt") and parse.dep[word] != "nsubjpass"
            evaluates = judgment or (complement is not None and dep == "xcomp" and not graded)
            if (takes or evaluates) and not _lacks_object(parse, clause, complement):
                return True
        elif complement is None:
            if _reports(parse, word, verb) and (dep == "ccomp" or opener in ("like", "as", "whether")):
                return True
        elif (opener in _COMPLEMENTISERS and (judgment or (dep == "ccomp" and not graded))) or (
            judgment and dep == "ccomp" and parse.word[parse.extent[0][clause] - 1] != ","
        ):
            return True
    return False


def _reports(parse: Parse, word: int, verb: int) -> bool:
    """As in "it seems that" and "it is said that"."""
    return parse.lemma[verb] in _SEEMING or parse.dep[word] == "nsubjpass"


def _lacks_object(parse: Parse, infinitive: int, complement: int | None) -> bool:
    """In "it is easy to use" and "it is hard to live with", "it" is the missing object, and refers."""
    if complement is None or parse.lemma[infinitive] in word_class("objectless_verbs"):
        return False
    after = [c for c in parse.dependants(infinitive, *_OBJECTS) if c > infinitive]
    stranded = any(parse.dep[c] == "prep" and not parse.children[c] for c in after)
    return stranded or not after
