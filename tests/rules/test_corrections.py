"""The one-line corrections from end to end, and the reports of those that match nothing."""

import pickle
import shutil
import warnings

import pytest
from support import stored

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.extraction.spans.quoted_words import WordSearch
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.notes import as_text
from coref_logic.review.explain.questions import answer
from coref_logic.ruleset.sources import Source

NEAREST = """
trait(M, gender, G) :- gender(M, G).
link(nearest, 50, A, M) :- he_or_she(M), gender(A, _), A < M.
link(repeated, 90, A, M) :- same_head(A, M), nominal(M).
"""
PASSAGE = 'refers_to("Then she left", "she", "Jane").'


def resolver_for(corrections):
    return ResolverCore([Source("base.lp", NEAREST), Source("mine.lp", corrections)])


def entities(corrections, text):
    resolver, (document, parse) = resolver_for(corrections), stored(text)
    return resolver.resolve(document, resolver.analyse(document, parse)).entities


@pytest.mark.parametrize(
    ("correction", "text", "chain"),
    [
        ('gender_of("Dr Okafor", female).', "Mary saw Dr. Okafor. She waved.", ["Dr. Okafor", "She"]),
        (
            'same("the Company", "Acme Ltd").',
            "Acme Ltd. signed. THE\nCOMPANY pays.",
            ["Acme Ltd.", "THE\nCOMPANY"],
        ),
        ('is_mention("Save As").', "Click Save As now. Click Save As again.", ["Save As", "Save As"]),
        (PASSAGE, "Jane met Mary. Then she\nleft.", ["Jane", "she"]),
        (PASSAGE, "Mary waited. Then she left. Jane was gone.", ["she", "Jane"]),
    ],
)
def test_one_line_makes_a_chain(correction, text, chain):
    def chains(corrections):
        return [[m.text for m in entity.mentions] for entity in entities(corrections, text)]

    assert chain in chains(correction)
    assert chain not in chains(correction.removesuffix(".") + ' :- document("another").')


def test_different_parts_and_called_names():
    text = "Lydia Bennet laughed. Miss Bennet smiled."
    assert [e.name for e in entities('called("Miss Bennet", "Liddy").', text)] == ["Liddy"]
    assert entities('different("Miss Bennet", "Lydia Bennet").', text) == ()


def reports(corrections, **texts):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        list(resolver_for(corrections).pipe(Document(id, text) for id, text in texts.items()))
    return [str(warning.message) for warning in caught]


JANE, TOM = "Jane met Mary. Then she left.", "Tom paid 35 dollars to Jane Eyre."


@pytest.mark.parametrize(
    ("correction", "message"),
    [
        ('gender_of("Zoe", female).', '"Zoe" matches nothing in any document of this run'),
        ('gender_of("Jane Eyer", female).', 'nothing in any document of this run; did you mean "Jane Eyre"?'),
        ('is_mention("3.5 dollars").', '"3.5 dollars" matches nothing'),
        ('same("Tom", "MARY").', '"MARY" matches nothing'),
        ('gender_of("Eyre", female).', '"Eyre" is no mention in `b`; quote the whole phrase, "Jane Eyre"'),
        (PASSAGE.replace("left", "ran"), '"Then she ran" matches nothing in any document'),
        (PASSAGE.replace("Jane", "Tom"), '"Tom" matches nothing in `a`'),
        ('gender_of("Tom", male) :- document("a").', '"Tom" matches nothing in `a`'),
        ('gender_of("Tom", male) :- document("b.txt").', "no document of this run has the id `b.txt`"),
    ],
)
def test_a_correction_that_does_nothing_is_reported_once(correction, message):
    (report,) = reports(correction, a=JANE, b=TOM, c=JANE)
    assert report.startswith("mine.lp:1:1: ")
    assert message in report


def test_a_match_in_any_document_is_enough():
    assert reports(PASSAGE + 'gender_of("Tom", male). same("Tom", "Mary").', a=TOM, b=JANE, c=TOM) == []
    assert reports('gender_of("Zoe", female).') == []


def test_what_a_worker_saw_counts():
    resolver = resolver_for('gender_of("Tom", male). gender_of("Zoe", female).')
    worker = pickle.loads(pickle.dumps(resolver))
    worker.analyse(*stored(TOM))
    resolver.analyse(*stored(JANE))
    resolver.unmatched.merge(worker.unmatched.sightings)
    with pytest.warns(UserWarning, match="Zoe") as caught:
        resolver.unmatched.report()
    assert len(caught) == 1


TWICE = "Jane met Mary. Then she said that she left. Later she ran."


def places(corrections, text=TWICE):
    return [[(m.text, m.start) for m in entity.mentions] for entity in entities(corrections, text)]


def test_brackets_pick_out_one_occurrence_of_the_mention_and_of_its_antecedent():
    assert places("") == [[("Mary", 9), ("she", 20), ("she", 34), ("she", 50)]]
    assert places('refers_to("that [she] left", "[Jane] met").') == [
        [("Jane", 0), ("she", 34), ("she", 50)],
        [("Mary", 9), ("she", 20)],
    ]
    text = "A man sat. A man stood. A dog barked. It ran. Tom waved."
    assert [("A man", 0), ("Tom", 46)] in places(
        'is_new("[A man] stood"). refers_to("[Tom] waved", "[A man] sat").', text
    )


@pytest.mark.parametrize(
    "line", ['refers_to("that [she] went", "[Jane] met").', 'refers_to("that [she] left", "[Jane] saw").']
)
def test_the_rules_decide_again_where_a_passage_was_edited(line):
    assert places(line) == places("")
    (report,) = reports(line, a=TWICE)
    assert "so the rules decide in its place; if the passage was edited" in report


def test_a_name_keeps_its_link_when_an_earlier_mention_is_said_to_be_it():
    clash = 'link(wrong, 95, A, M) :- candidate(A, M), head(A, "doctor"), head(M, "she").'
    clash += 'link(right, 95, A, M) :- candidate(A, M), head(A, "tom"), head(M, "doctor"), A < M.'
    resolver = resolver_for(clash + 'refers_to("[I] am late", "said [Tom]").')
    analysis = resolver.analyse(*stored('Tom came. "I am late," said Tom. The doctor sat. She left.'))
    lost = resolver.open(analysis).rows(("lost", 1))
    assert [analysis.parse.word[analysis.phrases[mention - 1].head] for (mention,) in lost] == ["She"]


def test_a_new_mention_keeps_its_followers_and_an_empty_one_has_none():
    assert places('is_new("that [she] left").') == [[("Mary", 9), ("she", 20)], [("she", 34), ("she", 50)]]
    assert places('refers_to_nothing("that [she] left").') == [[("Mary", 9), ("she", 20), ("she", 50)]]


def test_one_occurrence_is_an_exception_to_same():
    text = "Jane met Mary. The girl sat. The girl stood. Then the girl left."
    found = places('same("the girl", "Jane"). refers_to("Then [the girl]", "met [Mary]").', text)
    assert found == [[("Jane", 0), ("The girl", 15), ("The girl", 29)], [("Mary", 9), ("the girl", 50)]]


def test_brackets_that_the_text_has_are_its_own():
    search = WordSearch(stored("Sign Form [A] and Form A today.")[1])
    assert (search.find("Form [A]"), search.find("Form [A] today")) == ([(1, 4)], [(7, 7)])
    assert places(r'is_new("\\[sic\\] and [she] left").', "Jane came [sic] and she left.") == []


def test_a_mention_can_be_settled_only_once():
    with pytest.raises(CorefError, match=r"mine.lp:2:1: this contradicts `is_new"):
        resolver_for('is_new("so [she] ran"). is_new("[he] sat").\nrefers_to("so [she] ran", "Jane").')


@pytest.mark.parametrize(
    "line",
    [
        'refers_to("that [she] left", "[Jane] met").',
        'is_new("that [she] left").',
        'refers_to_nothing("that [she] left").',
    ],
)
def test_explain_cites_the_line_that_settles_a_mention(line):
    notes = answer(Inquiry(resolver_for(line), *stored(TWICE)), "Mary", "she@2")
    assert "mine.lp:1" in "".join(map(as_text, notes))


@pytest.mark.parametrize(
    "engine",
    [
        "clingo",
        pytest.param("prolog", marks=pytest.mark.skipif(not shutil.which("swipl"), reason="needs swipl")),
    ],
)
def test_other_engines_settle_the_same_occurrences(engine):
    lines = 'refers_to("that [she] left", "[Jane] met"). is_new("Later [she] ran"). '
    ruleset = resolver_for(lines + 'refers_to_nothing("Then [she] said").').ruleset
    (entity,) = ResolverCore(ruleset, engine=engine)(TWICE).entities
    assert [mention.start for mention in entity.mentions] == [0, 34]
