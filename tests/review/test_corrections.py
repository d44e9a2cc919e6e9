"""The one-line corrections from end to end, and the reports of those that match nothing."""

import pickle
import warnings

import pytest
from support import stored

from coref_logic.core import ResolverCore
from coref_logic.document import Document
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
        ('is_mention("Save As").', "Click Save As now. Use Save As again.", ["Save As", "Save As"]),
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
