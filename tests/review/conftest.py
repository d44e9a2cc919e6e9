import shutil

import pytest

from coref_logic import locations

PRINCIPLES = """% coref-logic rules 1
% What grammar settles.

% An entity has one gender.
% Must not link: [Tom] smiled. [She] left.
trait(one_gender, M, gender, G) :- gender(M, G).

% An empty "it" refers to nothing.
veto(empty_it_is_new, M) :- pleonastic(M).

% An object is not its own subject.
cannot_link(object_is_free, A, M) :- role(A, subject), head(M, "him"), sentences_apart(A, M, 0).

% A name that is repeated keeps its bearer.
must_link(name_is_kept, A, M) :- same_string(A, M), both_names(A, M).

% A reflexive takes the subject. It is never free.
link(reflexive_is_bound, 98, A, M) :- reflexive(M), role(A, subject), sentences_apart(A, M, 0).
"""
CARDS = """% coref-logic rules 1
#include <grammar>.

% --- Sure links

% Training: right in 9 of 10 pairs.
link(repeated_noun, 90, A, M) :- same_head(A, M), definite(M).

% --- "he" and "she"

vote(he_threshold, -6, M) :- he_or_she(M).
vote(he_own_subject, 2, M) :- he_or_she(M), role(M, subject).
vote(he_subject, 14, A, M) :- he_or_she(M), role(A, subject).
vote(he_named, 9, A, M) :- he_or_she(M), proper_name(A).
vote(he_near, 4, A, M) :- he_or_she(M), phrases_apart(A, M, N), N <= 1.
vote(he_unagreed, -8, A, M) :- he_or_she(M), candidate(A, M), not genders_agree(A, M).

% --- "it"

vote(it_threshold, -1, A, M) :- head(M, "it"), candidate(A, M).
vote(it_noun, 7, A, M) :- head(M, "it"), common_noun(A).
"""


@pytest.fixture(scope="session")
def rules_with_a_set(tmp_path_factory):
    folder = shutil.copytree(locations.RULES, tmp_path_factory.mktemp("shipped") / "rules")
    (folder / "grammar").mkdir()
    (folder / "grammar" / "basics.lp").write_text(PRINCIPLES)
    return folder


@pytest.fixture
def cards(rules_with_a_set, monkeypatch):
    """A small ruleset in the form of the shipped ones: principles, a sure link and scorecards."""
    monkeypatch.setattr(locations, "RULES", rules_with_a_set)
    return CARDS
