"""Mends the parse around quotations, which the parser, trained on other text, often gets wrong."""

from dataclasses import replace

from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.speech.marks import PUNCTUATION
from coref_logic.extraction.speech.quotations import Quote
from coref_logic.extraction.speech.tags import Tag, asks_of, noun_head

_MOST_STEPS = 60


def with_tags_attached(parse: Parse, quotes: list[Quote]) -> Parse:
    """A copy in which "Jane" is the subject of "said Jane", and no noun phrase crosses a quotation's edge."""
    if not quotes:
        return parse
    heads, deps = list(parse.head), list(parse.dep)
    for quote in quotes:
        if quote.tag:
            _attach_inverted_subject(parse, quote.tag, heads, deps)
    for quote in quotes:
        edges = [*parse.sentences[parse.sentence[quote.first]], *parse.sentences[parse.sentence[quote.last]]]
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
