"""The constructions in which "it" refers to nothing."""

from coref_logic.extraction.english.clauses import SUBJECTS
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse

_PASS_THROUGH = ("seem", "appear", "go", "have", "begin", "start", "stop", "keep", "use")
_SEEMING = ("seem", "appear", "matter", "turn", "happen", "follow", "occur", "strike")
_COMPLEMENTISERS = ("that", "if", "whether", "how", "why", "what", "who")
_JUDGING = ("make", "find", "think", "consider", "deem")
_CLAUSES = ("ccomp", "csubj", "xcomp", "advcl", "relcl", "acl")
_COMPLEMENTS = ("acomp", "attr", "oprd")
_OBJECTS = ("dobj", "ccomp", "xcomp", "attr", "acomp", "oprd", "prep", "advmod", "prt")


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
    if not parse.tag[verb].startswith(("VB", "MD")):
        return "extraposed" if _postponed(parse, word, parse.head[verb], verb) else None
    while parse.lemma[verb] in _PASS_THROUGH and (inner := parse.child(verb, "xcomp")):
        if parse.lemma[inner] not in {"be", "take"} | word_class("weather_verbs"):
            break
        verb = inner
    complement = next((c for c in parse.children[verb] if c > word and parse.dep[c] in _COMPLEMENTS), None)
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
    clauses = [c for w in (verb, focus) for c in parse.children[w] if c > focus]
    opening = {parse.lower[parse.extent[0][c]] for c in clauses if parse.dep[c] in ("relcl", "ccomp")}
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
    after = [c for c in parse.children[infinitive] if c > infinitive and parse.dep[c] in _OBJECTS]
    stranded = any(parse.dep[c] == "prep" and not parse.children[c] for c in after)
    return stranded or not after
