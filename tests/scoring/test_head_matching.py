"""Matching by head follows the CorefUD scorer.

That scorer is no installable package, so its procedure is stated here the plain way, over Udapi's reading of
the files as the scorer does it (ufal/corefud-scorer, `scorer/base/reader.py`).
"""

from unittest import mock

import numpy as np
import pytest
import udapi
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import linear_sum_assignment
from scoring_support import marked

from coref_logic.document import Document, Entity, Mention, Sentence
from coref_logic.formats.annotation import conllu_reader as reader
from coref_logic.formats.annotation import conllu_writer as writer
from coref_logic.scoring import alignment
from coref_logic.scoring.metrics import score_clusterings
from coref_logic.scoring.scorer import score_document


def clusters_of(conllu):
    """Entities without singletons; a mention is its first word, its last word and its head."""
    document = udapi.Document()
    with mock.patch("gc.collect"):  # Udapi calls it after each file, and it would walk the parser too.
        document.from_conllu_string(conllu)
    number = {node: n for n, node in enumerate(document.nodes)}
    entities = (entity.mentions for entity in document.coref_entities if len(entity.mentions) > 1)
    return [{(number[m.words[0]], number[m.words[-1]], number[m.head]) for m in e} for e in entities]


def share(key, response):
    common = min(key[1], response[1]) - max(key[0], response[0]) + 1
    return common / (key[1] - key[0] + 1) if key[2] == response[2] else 0


def corefud_scores(key_file, response_file):
    key, response = clusters_of(key_file), clusters_of(response_file)
    wanted, given = set().union(*key), set().union(*response)
    rows, columns = sorted(wanted - given), sorted(given - wanted)
    shares = np.array([[share(k, r) for r in columns] for k in rows]).reshape(len(rows), len(columns))
    same = {columns[c]: rows[r] for r, c in zip(*linear_sum_assignment(-shares), strict=True) if shares[r, c]}
    return score_clusterings(key, [{same.get(m, m) for m in entity} for entity in response])


@st.composite
def files(draw):
    places = st.lists(st.integers(0, 5), min_size=3, max_size=3).map(sorted)
    found = draw(st.lists(st.tuples(places, st.integers(1, 3)), min_size=4, max_size=12))
    groups = {}
    for (first, head, last), entity in found:
        mention = Mention(2 * first, 2 * last + 1, "w", (2 * head, 2 * head + 1))
        groups.setdefault(entity, []).append(mention)
    words = (Sentence(tuple((2 * n, 2 * n + 1) for n in range(6))),)
    entities = tuple(Entity(n, tuple(mentions)) for n, mentions in groups.items())
    return writer.render(Document("d", "w w w w w w", words, entities)).text


@given(files(), files())
def test_scores_equal_those_of_the_corefud_procedure(key, response):
    documents = (next(reader.read(text.splitlines(), "a")) for text in (key, response))
    ours, theirs = score_document(*documents, singletons=False, match="head"), corefud_scores(key, response)
    for metric in ("mentions", "muc", "bcub", "ceafe", "lea"):
        assert ours.f1(metric) == pytest.approx(theirs.f1(metric)), metric


@pytest.mark.parametrize("largest", [0, 100])
def test_the_same_words_with_another_head_do_not_match(monkeypatch, largest):
    monkeypatch.setattr(alignment, "_LARGEST_MATRIX", largest)
    key = marked("[1 *Ann Lee] ran ; [1 *she] saw [2 the *dog] by [2 *it]")
    response = marked("[1 Ann *Lee] ran ; [1 *she] saw the [2 *dog] by [2 *it]")
    scores = score_document(key, response, match="head")
    assert (scores["mentions"].found, scores["muc"].found) == (3, 1)
