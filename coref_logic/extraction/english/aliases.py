"""The names and the gender that a resolved entity's mentions show, told from their letters alone."""

import re
from bisect import bisect_right
from collections import Counter
from itertools import accumulate

from coref_logic.document import Document, Entity, Mention
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.whole_names import PARTICLES
from coref_logic.extraction.english.word_classes import PRONOUN_FAMILY

_WORD = re.compile(r"[^\W_]+(?:[-'’.][^\W_]+)*\.?")
_INNER_WORD = re.compile(r"(?<=[a-z,;]\s)\w+")
_LOCATIVE = re.compile(r"\b(?:at|in|into|near)\s+$")
_FORMS_OF_ADDRESS = ("ladyship", "lordship", "majesty", "highness", "excellency")
_WELL_KNOWN = 5
_GENDERS = {"he": "male", "she": "female"}


class AliasReader:
    def __init__(self, document: Document) -> None:
        self._text = document.text
        self._inner_uses = Counter(_INNER_WORD.findall(document.text))
        self._starts = [quotation.start for quotation in document.quotations]
        self._ends = list(accumulate((quotation.end for quotation in document.quotations), max))

    def aliases(self, entity: Entity) -> Counter[str]:
        """Its names without epithets, each in its commonest spelling; and "I" if it is the narrator."""
        spellings = Counter(alias for mention in entity.mentions if (alias := self._alias(mention)))
        usual = {alias.casefold(): alias for alias, _ in reversed(spellings.most_common())}
        counts: Counter[str] = Counter()
        for alias, count in spellings.items():
            counts[usual[alias.casefold()]] += count
        if max(counts.values(), default=0) < _WELL_KNOWN:
            return counts
        # A well-known character's alias that stands once is likely a slip, unless it is made of names.
        known = {word.lower() for alias, count in counts.items() if count > 1 for word in alias.split()}
        return Counter({alias: n for alias, n in counts.items() if n > 1 or _is_made_of_names(alias, known)})

    def is_place(self, entity: Entity) -> bool:
        """Whether things are mostly "at" or "in" it, and no title, given name or pronoun shows a person."""
        if gender_of(entity) or any(m.kind == "pronoun" for m in entity.mentions):
            return False
        before = (self._text[max(m.start - 8, 0) : m.start] for m in entity.mentions)
        return 2 * sum(bool(_LOCATIVE.search(words)) for words in before) >= len(entity.mentions)

    def _alias(self, mention: Mention) -> str | None:
        if mention.kind == "pronoun":
            before = bisect_right(self._starts, mention.start)
            is_quoted = before > 0 and mention.start < self._ends[before - 1]
            return "I" if mention.text == "I" and not is_quoted else None
        start, end = mention.core or mention.span
        words = _WORD.findall(self._text, start, end)
        name: list[str] = []
        while words and self._extends(words[-1], name, mention):
            name.insert(0, words.pop())
        while name and name[0].islower():
            words.append(name.pop(0))
        if not name or name[-1].lower() in _FORMS_OF_ADDRESS or {"of", "and", "or"}.intersection(words):
            return None
        if mention.text.lower().startswith("chapter "):
            return None
        if [word.lower() for word in words] == ["the"]:
            return " ".join(["the", *name])
        return None if all(map(lexicon.title, name)) else " ".join(name)

    def _extends(self, word: str, name: list[str], mention: Mention) -> bool:
        if len(name) > 1 and lexicon.title(name[0]):
            return word[0].isupper() and bool(lexicon.title(word))
        return self._is_name_word(word, mention) or (bool(name) and word in (*PARTICLES, "of"))

    def _is_name_word(self, word: str, mention: Mention) -> bool:
        """ "Poor" in "Poor Alice" has its capital only because it opens a sentence."""
        if not word[0].isupper() or word.lower() in ("the", "a", "an", *PRONOUN_FAMILY):
            return False
        capital, small = self._inner_uses[word.rstrip(".")], self._inner_uses[word.lower().rstrip(".")]
        return bool(capital or lexicon.title(word) or (mention.kind != "noun" and not small))


def _is_made_of_names(alias: str, known: set[str]) -> bool:
    return all(w in known or lexicon.title(w) or lexicon.is_given_name(w) for w in alias.lower().split())


def gender_of(entity: Entity) -> str | None:
    """By its pronouns, or else by the titles and given names that its names start with."""
    pronouns = Counter(_GENDERS.get(PRONOUN_FAMILY.get(m.text.lower(), "")) for m in entity.mentions)
    starts = (word for m in entity.mentions if m.kind == "name" for word in m.text.split()[:1])
    names = Counter(title.gender if (title := lexicon.title(w)) else lexicon.name_gender(w) for w in starts)
    for counts in (pronouns, names):
        if counts["male"] != counts["female"]:
            return "male" if counts["male"] > counts["female"] else "female"
    return None
