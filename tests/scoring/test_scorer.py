"""Mentions of a key and a response are matched, whatever form the two come in."""

from dataclasses import replace

import pytest
from scoring_support import edit, marked

from coref_logic.errors import CorefError, CorefWarning
from coref_logic.extraction.english.head_words import guess_head
from coref_logic.scoring.alignment import Aligner
from coref_logic.scoring.metrics import Counts, muc
from coref_logic.scoring.scorer import score_document, score_documents


def matched(key, response, **options):
    return score_document(key, response, **options)["mentions"].found


def test_equal_texts_compare_by_offset_whatever_their_words():
    key = marked("[1 Ann]'s dog saw [1 her]", words=True)
    assert score_document(key, marked("[1 Ann]'s dog saw [1 her]")).f1() == 1
    assert matched(key, marked("[1 Ann's] dog saw [1 her]", words=True)) == 1


def test_other_spacing_compares_by_word_or_by_letter():
    key = marked("[1 Ann Lee] left .  [1 She] ran", words=True)
    assert score_document(key, marked("[7 Ann  Lee] left .\n[7 She] ran", words=True)).f1() == 1
    assert score_document(key, marked("\n[7 Ann\r\nLee] left. [7 She] ran")).f1() == 1


def test_other_spellings_only_warn():
    with pytest.warns(CorefWarning, match="word 1, `-LRB-` against `\\(`"):
        scores = score_document(marked("( [1 a] [1 b]", words=True), marked("-LRB- [1 a] [1 b]", words=True))
    assert scores.f1() == 1


@pytest.mark.parametrize(
    ("keys", "responses", "message"),
    [
        (
            [marked("a b c", words=True)],
            [marked("a c", words=True)],
            "2 words .* 3; .* word 2, `c` against `b`",
        ),
        ([marked("a b", words=True)], [marked("a b c", words=True)], "word 3, `c` against the end"),
        ([marked("one two")], [marked("one too")], "another text .* offset 5"),
        ([marked("a", "x")], [marked("a", "y")], "`x` is not in the response, which has `y`"),
        ([marked("a", "x")], [marked("a", "x"), marked("a", "y")], "`y` is not in the key"),
        ([marked("a")], [marked("a"), marked("a")], "in the response twice"),
        ([replace(marked("a"), entities=None)], [marked("a")], "no coreference annotation"),
        ([], [], "the key has no documents"),
    ],
)
def test_sides_that_differ_are_refused_with_the_place(keys, responses, message):
    with pytest.raises(CorefError, match=message):
        score_documents(keys, responses)


def test_documents_pair_by_id_not_by_order():
    documents = [marked("[1 a] [1 b]", "x"), marked("c [1 d] [1 e]", "y")]
    assert score_documents(documents, documents[::-1])["muc"] == Counts(2, 2, 2, 2)


def test_singletons_can_be_dropped_from_both_sides():
    key, response = marked("[1 a] [1 b] [2 c] d"), marked("[1 a] [1 b] c [2 d]")
    assert score_document(key, response).f1() < 1
    assert score_document(key, response, singletons=False).f1() == 1


def test_a_repeated_mention_counts_once():
    assert score_document(marked("[1 a] [1 b]"), marked("[1 a] [2 [1 [1 b]]]")).f1() == 1


@pytest.mark.parametrize(
    ("key", "response", "count"),
    [
        ("[1 the *man walking home]", "[1 the *man] walking home", 1),
        ("[1 the *man walking home]", "the man walking [1 *home]", 0),
        ("[1 the city of Paris]", "[1 the *city] of Paris", 1),
        ("[1 the city of Paris]", "the city of [1 *Paris]", 0),
        ("[1 the man walking home]", "the [1 *man walking home]", 1),
        ("[1 the old man] , a sailor", "[1 the old man , a sailor]", 1),
        ("[1 the old *man]", "the [1 old *[2 *man]]", 1),
    ],
)
def test_head_matching(key, response, count):
    assert matched(marked(key), marked(response), match="head") == count
    assert matched(marked(key), marked(response)) == 0


def test_of_two_mentions_with_one_head_the_nearer_in_extent_matches():
    key = marked("[1 old *Ann and the boys] ; [1 they]")
    response = marked("old [1 *[2 *Ann] and the boys] ; [1 they]")
    assert score_document(key, response, match="head")["muc"].recall == 1


@pytest.mark.parametrize(
    ("phrase", "head"),
    [
        ("the King 's", "King"),
        ("Ann’s old dog", "dog"),
        ("that one", "one"),
        ("10,000 men , tired", "men"),
        ("?", "?"),
    ],
)
def test_guessed_heads(phrase, head):
    document = marked(f"see [1 {phrase}]")
    assert document.text[slice(*guess_head(document.entities[0].mentions[0]))] == head


@pytest.mark.parametrize(
    ("response", "count"),
    [
        ("so Mr [1 Smith] of Acme", 1),
        ("so [1 Mr Smith of] Acme", 1),
        ("[1 so Mr Smith] of Acme", 0),
        ("so Mr Smith [1 of Acme]", 0),
        ("so [1 Mr [2 Smith]] of Acme", 1),
    ],
)
def test_a_response_between_min_and_the_full_span_matches(response, count):
    key = edit(marked("so [1 Mr Smith of Acme]"), "Mr Smith of Acme", minimal=((6, 11),))
    assert matched(key, marked(response)) == count


@pytest.mark.parametrize(
    ("response", "counts"),
    [
        ("[1 a] [1 b] c d", Counts(1, 1, 1, 1)),
        ("[1 a] [1 b] [1 c] d", Counts(2, 2, 2, 2)),
        ("[1 a] [1 b] [2 c] [2 d]", Counts(1, 1, 1, 2)),
        ("a [1 b] [1 c] d", Counts(1, 2, 1, 1)),
    ],
)
def test_an_optional_link_counts_only_if_the_response_has_it(response, counts):
    key = edit(marked("[1 a] [1 b] [1 c] d"), "c", optional=True, antecedent=(2, 3))
    assert score_document(key, marked(response))["muc"] == counts


def test_links_beyond_an_optional_one_are_still_owed():
    key = edit(
        edit(marked("[1 a] [1 b] [1 c]"), "b", optional=True, antecedent=(0, 1)), "c", antecedent=(2, 3)
    )
    assert score_document(key, marked("a b c"))["muc"].in_key == 1
    assert score_document(key, marked("a [1 b] [1 c]")).f1() == 1


def test_one_aligner_serves_many_clusterings():
    response = marked("[1 a]  [2 b] [3 c]", words=True)
    a, b, c = (entity.mentions[0] for entity in response.entities)
    aligner = Aligner(marked("[1 a] [1 b] c", words=True), response, singletons=False)
    trials = [aligner.align(entities) for entities in ([[a, b], [c]], [[a], [b, c]])]
    assert [muc(trial.key, trial.response).f1 for trial in trials] == [1, 0]
