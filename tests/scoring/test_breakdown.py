"""Errors are sorted by genre and kind, and shown in context."""

from dataclasses import replace

import pytest
from scoring_support import edit, marked

from coref_logic.document import Document, Mention, Source
from coref_logic.scoring.breakdown import analyse, kind_of, scores_by_genre
from coref_logic.scoring.metrics import Counts
from coref_logic.scoring.scorer import score_document

KEY = marked("[1 Ann] met [2 Bob].\n[1 She] saw [2 him] and [3 a dog]; [3 the dog] bit [2 the man]. It hurt.")
RESPONSE = marked(
    "[1 Ann] met [2 Bob].\n[1 She] saw [1 him] and a dog; [3 the dog] bit [2 the man]. [2 It] hurt."
)


@pytest.mark.parametrize("singletons", [True, False])
def test_each_kind_of_mistake(singletons):
    mistakes = analyse([(KEY, edit(RESPONSE, "him", rules=("nearest",)))], singletons=singletons).mistakes
    assert [
        (m.fault, m.mention.text, m.given and m.given.text, m.expected and m.expected.text) for m in mistakes
    ] == [
        ("wrong link", "him", "She", "Bob"),
        ("missed mention", "a dog", None, None),
        ("missed link", "the dog", None, "a dog"),
        ("spurious mention", "It", "the man", None),
    ]
    assert (mistakes[0].mention.before, mistakes[0].rules) == ("Ann met Bob. She saw ", ("nearest",))


def test_links_by_kind_add_up_to_muc_recall():
    by_kind = analyse([(KEY, RESPONSE)]).by_kind
    assert by_kind == {
        "he/she": Counts(1, 2, 1, 2),
        "it": Counts(0, 0, 0, 1),
        "definite noun": Counts(1, 2, 1, 1),
    }
    assert sum(by_kind.values(), Counts()).recall == score_document(KEY, RESPONSE)["muc"].recall


def test_a_stated_antecedent_is_the_one_judged():
    response = edit(marked("[1 Ann] [1 Bob] [1 she]"), "she", antecedent=(0, 3))
    assert analyse([(marked("[1 Ann] Bob [1 she]"), response)]).by_kind["he/she"].precision == 1


@pytest.mark.parametrize(
    ("text", "stated", "kind"),
    [
        ("US", "name", "name"),
        ("us", None, "I/we/you"),
        ("one", "pronoun", "other pronoun"),
        ("the Nile", None, "name"),
        ("The city of Paris", None, "definite noun"),
        ("theory", None, "other noun"),
        ("ran", "event", "event"),
    ],
)
def test_kinds(text, stated, kind):
    assert kind_of(Mention(5, 5 + len(text), text, kind=stated)) == kind


def test_genres_come_from_the_id_or_else_the_folder():
    keys = [Document(name, "") for name in ("GUM_news_a", "GUM_news_b_c", "nw/wsj/00/wsj_1", "emma")]
    keys.append(replace(keys[-1], source=Source("corpus/novels/emma.conll")))
    totals = scores_by_genre(keys, [score_document(KEY, KEY)] * 5)
    assert {genre: s["muc"].found for genre, s in totals.items()} == {
        "news": 8,
        "novels": 4,
        "nw": 4,
        "other": 4,
    }
