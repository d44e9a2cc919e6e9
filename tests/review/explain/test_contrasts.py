"""Explanations compare: why this antecedent, which principle barred another, and who overruled one."""

import pytest
from explaining import explained, notes
from support import ROOT, stored

from coref_logic import Resolver
from coref_logic.core import ResolverCore
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.questions import answer

STORY = "Ann met Mary. She smiled."
REFERS_BACK = (
    'Whether "She" refers back at all: -6 to start with, as "She" is a form of "he" or "she"; '
    '+9 because each candidate is a name; +2 because "She" has the role of subject.'
)
SENTENCE = (
    '"Ann" beats "Mary" by 10 points, because "Ann" has the role of subject (14), '
    'although "Mary" and "She" are at most 1 phrase apart (4).'
)


def test_a_link_leads_with_what_tells_it_from_the_runner_up(tmp_path, cards):
    assert explained(tmp_path, cards, STORY).splitlines()[2:] == [
        f"  {SENTENCE}",
        "  +14 he_subject  (mine.lp:13)",
        '    ✓ "Ann" has the role of subject',
        f"  {REFERS_BACK}",
        "  Runners-up:",
        '    "Mary": 9 points',
    ]


def test_python_and_json_hold_the_sentence_and_the_votes_behind_it(tmp_path, cards):
    found = notes(tmp_path, cards, STORY)
    assert [(n["rule"], n["figure"]) for n in found if n["kind"] == "difference"] == [
        ("he_subject", 14),
        ("he_near", -4),
    ]
    (common,) = (n for n in found if n["kind"] == "refers_back")
    assert [n["rule"] for n in common["details"]] == ["he_threshold", "he_named", "he_own_subject"]
    (link,) = Resolver(tmp_path / "mine.lp").explain(STORY, "She")
    assert (link.details[1].kind, link.details[1].text) == ("comparison", SENTENCE)
    assert f"{link}\n".replace(f"{tmp_path}/", "") == explained(tmp_path, cards, STORY)


def test_a_negated_vote_is_affirmed_of_the_other_candidate(tmp_path, cards):
    shown = explained(tmp_path, cards, "The clerk met Mary. She smiled.")
    assert '"Mary" and "She" have the same gender (8)' in shown


def test_an_unmet_negation_is_no_double_negative(tmp_path):
    rules = "link(r, 50, A, M) :- pronoun(M), candidate(A, M), not proper_name(A)."
    shown = explained(tmp_path, rules, STORY, "--why-not", "Ann", "She")
    assert '✗ "Ann" is a name, which the rule excludes' in shown


@pytest.mark.parametrize(
    ("more", "text", "options", "wanted"),
    [
        (
            "",
            "Tom met Mary. She smiled.",
            (),
            ['"Mary" beats "Tom", which is barred by the principle one_gender.'],
        ),
        (
            "",
            "Henry spoke to him.",
            ("--why-not", "Henry", "him"),
            [
                "by the principle object_is_free",
                "(rules/grammar/basics.lp:12)",
                "An object is not its own subject.",
            ],
        ),
        (
            "",
            "A car came. It is hard to know.",
            ("--mention", "It"),
            ["Each candidate is barred, by the principle empty_it_is_new"],
        ),
        (
            "",
            "Ann told Mary about herself.",
            (),
            ['"Ann" beats "Mary" by the principle reflexive_is_bound: A reflexive takes the subject.\n'],
        ),
        ("", "Ann came. It fell.", ("--mention", "Ann"), ["It has no candidate."]),
        ("", "Tom came. Tom left.", (), ['"Tom"@2 = "Tom"@1: joined by the principle name_is_kept']),
        (
            'refers_to("to him", "him", "Henry").',
            "Henry spoke to him.",
            (),
            ['object_is_free would keep "Henry" and "him" apart, but is overruled by a correction'],
        ),
        (
            'link(mine, 5, A, M) :- head(A, "car"), head(M, "it").',
            "A car came. It is hard to know.",
            (),
            ["The principle empty_it_is_new would keep", "overruled by the rule mine"],
        ),
        (
            "cannot_link(two_toms, X, Y) :- same_head(X, Y).",
            "Tom came. Tom left.",
            ("--why-not", "Tom@1", "Tom@2"),
            ["The principle name_is_kept would join", "overruled by the rule two_toms"],
        ),
        (
            'link(mine, 5, A, M) :- head(A, "bus"), head(M, "car").',
            "A car hit a bus. The car stopped.",
            (),
            ["mine is your own rule, which comes before a shipped one"],
        ),
        (
            'link(to_doctor, 90, A, M) :- he_or_she(M), head(A, "doctor").',
            "Tom met the doctor. She smiled. He left.",
            ("--mention", "He"),
            [
                '"Tom" is a second choice: the first, "the doctor", would have broken',
                "by the principle one_gender",
            ],
        ),
    ],
)
def test_principles_are_named(tmp_path, cards, more, text, options, wanted):
    shown = explained(tmp_path, f"{cards}\n{more}\n", text, *options)
    assert [part for part in wanted if part not in shown] == [], shown


def test_the_differences_add_up_to_the_margin_and_one_pass_says_the_same():
    resolver = ResolverCore("default")
    inquiry = Inquiry(resolver, *stored((ROOT / "data/examples/lighthouse.txt").read_text()))
    contrasts, margins = inquiry.contrasts, 0
    leads = {note.mentions[-1]: note.details[1] for note in answer(inquiry) if note.kind == "link"}
    at_once = {
        inquiry.analysis.span(field.mention): field
        for field in contrasts.linked(resolver.facts(inquiry.analysis))
    }
    assert {span: contrasts.why(f, inquiry.label) for span, f in at_once.items()} == {
        s: n.text for s, n in leads.items()
    }
    for span, field in at_once.items():
        if differences := [note.figure for note in leads[span].details if note.kind == "difference"]:
            assert sum(differences) == field.antecedent.points - field.rival.points
            margins += 1
    assert margins
