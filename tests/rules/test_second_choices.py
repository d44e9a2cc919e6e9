"""Second choices and corrections, from the text to the entities and their explanation."""

import pytest
from support import run_cli, stored

from coref_logic.core import ResolverCore
from coref_logic.ruleset.loading import Source, load_ruleset

TEXT = "Tom met the doctor. She smiled. He left."
DOCTOR = """
trait(M, gender, G) :- gender(M, G).
link(to_doctor, 90, A, M) :- he_or_she(M), head(A, "doctor").
"""
NAMES = """
trait(given, M, given_name, Word) :- given_name(M, Word).
trait(family, M, family_name, Word) :- family_name(M, Word).
link(any_name, 50, A, M) :- proper_name(A), proper_name(M).
"""


def resolved(text, rules, engine="auto"):
    resolver = ResolverCore(load_ruleset([Source("mine.lp", rules)]), engine=engine)
    document, parse = stored(text)
    return resolver.resolve(document, resolver.analyse(document, parse))


def words(document):
    return [[mention.text for mention in entity.mentions] for entity in document.entities]


@pytest.mark.parametrize("engine", ["auto", "clingo", "prolog"])
@pytest.mark.parametrize(("head", "confidence"), [("link(to_name, 50", 0.5), ("vote(to_name, 10", 0.731)])
def test_a_second_choice_has_its_own_rules_and_confidence(head, confidence, engine):
    fallback = f"{head}, A, M) :- he_or_she(M), proper_name(A), genders_agree(A, M)."
    document = resolved(TEXT, DOCTOR + fallback, engine)
    assert words(document) == [["Tom", "He"], ["the doctor", "She"]]
    he = document.entities[0].mentions[1]
    assert (he.rules, he.confidence) == (("to_name",), confidence)


def test_explain_gives_the_link_that_gave_way_and_the_one_that_stands(tmp_path):
    text, rules = tmp_path / "a.txt", tmp_path / "a.lp"
    text.write_text(TEXT)
    rules.write_text(f"{DOCTOR} vote(to_name, 10, A, M) :- proper_name(A), genders_agree(A, M).")
    status, output, _ = run_cli("explain", text, "--rules", rules)
    assert status == 0
    assert '"He" is Tom' in output
    assert 'Its first choice, "the doctor", is in an entity that it cannot' in output


def test_corrected_names_keep_their_traits_and_share_them():
    text = (
        "Clara Dale visited Rita Thorne. Lulu Dale was afraid. Jo Thorne had gone. Lulu Dale wept. Lulu left."
    )
    corrections = 'same("Clara Dale", "Lulu Dale"). same("Rita Thorne", "Jo Thorne").'
    assert words(resolved(text, NAMES + corrections)) == [
        ["Clara Dale", "Lulu Dale", "Lulu Dale", "Lulu"],
        ["Rita Thorne", "Jo Thorne"],
    ]
