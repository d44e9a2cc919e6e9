"""The clean view of an English text."""

from dataclasses import replace

from coref_logic.document import Markup
from coref_logic.extraction.english import lexicon
from coref_logic.extraction.english.language import foreign_sentences, is_plainly_english, looks_english
from coref_logic.text.prose import Prose, clean_view, joined_lines, line_at
from coref_logic.text.turns import Wording

_NUMBERED = frozenset(
    """no nos nr fig figs eq eqs tab ch chap sec sect art para pt pp vol vols ed ver rev ref ex app op rm apt
    ext tel ca approx vs rs jan feb mar apr jun jul aug sep sept oct nov dec""".split()  # noqa: SIM905
)
# The word lists hold nouns and names. These are the other words that compounds are often made of.
_IN_COMPOUNDS = frozenset(
    """so ill all self non ex anti semi co mid of to the and by on off up out over under new big hot wide
    happy twenty like made built born bred held worn fed led paid run""".split()  # noqa: SIM905
)
_ENDINGS = ("", "s", "d", "n", "ed", "ing")


def to_prose(text: str, markup: Markup | None) -> Prose:
    """What is in another language is protected, as code is."""
    prose = clean_view(text, markup, ENGLISH)
    if looks_english("\n".join(paragraph.text for paragraph in prose.paragraphs)):
        foreign = [each.original(*span) for each in prose.paragraphs for span in foreign_sentences(each.text)]
    else:  # A translation may stand beside it.
        others = [each for each in prose.paragraphs if not is_plainly_english(each.text)]
        foreign = [each.original(0, len(each.text)) for each in others]
    if not foreign:
        return prose
    doubt = (
        f"has text that is not English, first on line {line_at(text, foreign[0][0])}; "
        "the rules know no other language, so that text is left as it is"
    )
    return replace(
        prose, protected=tuple(sorted([*prose.protected, *foreign])), doubts=(*prose.doubts, doubt)
    )


def unwrapped(text: str) -> str:
    return joined_lines(text, _is_word)


def _is_word(word: str) -> bool:
    stems = {word.removesuffix(ending) for ending in _ENDINGS}
    # Nearly any two letters are a symbol or an abbreviation in WordNet.
    return word in _IN_COMPOUNDS or any(len(stem) > 2 and lexicon.noun_sense(stem) for stem in stems)


def _is_personal(name: str) -> bool:
    first = name.split()[0]
    sense = lexicon.noun_sense(first)
    return lexicon.is_given_name(first) or bool(lexicon.title(first) or (sense and sense.may_be_person))


ENGLISH = Wording(_is_personal, lexicon.is_given_name, _is_word, lambda word: word.lower() in _NUMBERED)
