from itertools import combinations

import pytest
from explaining import explained, notes, run_explain
from support import stored

from coref_logic.core import ResolverCore
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.questions import about
from coref_logic.ruleset.sources import Source

STORY = "Ann met Mary. Then she thanked the doctor."


def rule(name, figure, antecedent, mention, kind="link"):
    return f'{kind}({name}, {figure}, A, M) :- head(A, "{antecedent}"), head(M, "{mention}").\n'


SHE_IS_ANN = rule("to_ann", 90, "ann", "she")
CHAIN = SHE_IS_ANN + rule("to_she", 60, "she", "doctor")
ALONE = " strategy(best_first)."  # Without it, a file with corrections is added to `default`.


def test_why_shows_the_path_and_its_weakest_link(tmp_path):
    found = notes(tmp_path, CHAIN + 'same("Mary", "Ann").' + ALONE, STORY, "--why", "Mary", "doctor")
    steps = found[0]["details"]
    assert [(n["kind"], n["confidence"]) for n in steps] == [
        ("weakest_link", 0.6),
        ("link", 0.9),
        ("must_link", 1),
    ]
    assert steps[0]["text"].endswith("This is the weakest link (60%).")
    (correction,) = (n for n in found if n["kind"] == "correction")
    assert (correction["text"], correction["place"]) == ('the correction same("Mary", "Ann")', "mine.lp:3")


def test_a_part_of_a_name_points_at_the_whole(tmp_path):
    rules, text = rule("r", 90, "okafor", "she"), "Helen Okafor left. Then she ran."
    shown = explained(tmp_path, rules, text, "--why", "Helen", "she")
    assert shown.startswith('"Helen Okafor" and "she" are in one entity')


def test_a_joined_phrase_around_the_mention_is_pointed_out(tmp_path):
    rules, text = rule("r", 90, "brother", "he"), "Ann's brother came. Then he left."
    shown = explained(tmp_path, rules, text, "--why-not", "Ann's", "he")
    assert shown.endswith(""""Ann's brother", which holds "Ann's", is in one entity with "he".\n""")


def test_a_long_path_is_shortened(tmp_path):
    rules, text = 'link(r, 50, A, M) :- head(A, "she"), head(M, "she"), A < M.', "She ran. " * 9
    found = notes(tmp_path, rules, text, "--why", "she@1", "she@9")[0]["details"]
    assert [n["kind"] for n in found] == ["weakest_link", "link", "other_steps", "link", "link"]
    assert len(notes(tmp_path, rules, text, "--why", "she@1", "she@9", "--all")[0]["details"]) == 8


def test_either_question_gets_the_true_answer(tmp_path):
    assert "are in one entity" in explained(tmp_path, CHAIN, STORY, "--why-not", "Ann", "she")
    assert "are not in one entity" in explained(tmp_path, CHAIN, STORY, "--why", "Mary", "she")


def test_a_written_must_link_is_traced_to_its_line(tmp_path):
    rules = '% Mine.\nmust_link(X, Y) :- candidate(Y, X), head(X, "doctor"), head(Y, "ann").'
    shown = explained(tmp_path, rules, STORY, "--all", "--why", "Ann", "the doctor")
    assert 'must_link  (mine.lp:2)\n      ✓ the head of "the doctor" is "doctor"' in shown


@pytest.mark.parametrize(
    ("rules", "pair", "wanted"),
    [
        (CHAIN, ("Then", "she"), ['"Then" is not a mention', 'is_mention("Then")']),
        (
            CHAIN + 'mention_vote(no_doctors, -5, M) :- head(M, "doctor").',
            ("she", "the doctor"),
            ["its mention votes come to -5 points", "-5 no_doctors  (mine.lp:3)"],
        ),
        (
            'link(near, 80, A, M) :- pronoun(M), sentences_apart(A, M, N), N < 1, head(A, "mary").',
            ("Mary", "she"),
            [
                "near, confidence 80  (mine.lp:1)",
                '✗ "Mary" and "she" are less than 1 sentence apart (in fact 1)',
            ],
        ),
        (
            "link(agree, 80, A, M) :- number(A, N), number(M, N), role(A, R), role(M, R), pronoun(M).",
            ("Mary", "she"),
            ['✓ "she" is singular', '✗ "she" has the role of object (in fact subject)', 'took "Ann" instead'],
        ),
        (SHE_IS_ANN + "disabled(to_ann).", ("Ann", "she"), ["it is switched off  (mine.lp:2)"]),
        (
            rule("pro", 3, "ann", "she", "vote") + "vote(con, -3, M) :- pronoun(M).",
            ("Ann", "she"),
            ["its votes come to 0 points", "+3 pro", "-3 con"],
        ),
        (
            SHE_IS_ANN + rule("to_mary", 70, "mary", "she"),
            ("Mary", "she"),
            ['"she" prefers "Ann" to "Mary", by your rule to_ann (mine.lp:1)'],
        ),
        (
            SHE_IS_ANN + rule("b", 90, "mary", "she"),
            ("Ann", "she"),
            ["either could be meant, and Mary is nearer"],
        ),
        (SHE_IS_ANN + rule("b", 500, "mary", "she", "vote"), ("Mary", "she"), ["by your rule to_ann"]),
        (
            SHE_IS_ANN + rule("b", 10, "mary", "she") + "strategy(closest_first).",
            ("Ann", "she"),
            ["either could be meant, and Mary is nearer"],
        ),
        (
            SHE_IS_ANN + 'cannot_link(X, Y) :- candidate(Y, X), head(X, "she"), head(Y, "ann").',
            ("Ann", "she"),
            ["A constraint bars", "cannot_link  (mine.lp:2)"],
        ),
        (
            SHE_IS_ANN + 'trait(M, gender, G) :- gender(M, G).\ngender_of("Ann", male).' + ALONE,
            ("Ann", "she"),
            ["differ in gender: male and female", "(mine.lp:2)", 'gender_of("Ann", male)  (mine.lp:3)'],
        ),
        (
            SHE_IS_ANN + 'refers_to("Then she", "she", "Mary").' + ALONE,
            ("Ann", "she"),
            ['a correction settles what "she" refers to', '"Mary")  (mine.lp:2)'],
        ),
        (
            CHAIN + 'different("Ann", "the doctor").' + ALONE,
            ("she", "the doctor"),
            [
                '"the doctor" chose "she", but the link gave way',
                'different("Ann", "the doctor")  (mine.lp:3)',
            ],
        ),
        (
            CHAIN + 'cannot_link(X, Y) :- candidate(X, Y), head(X, "ann"), head(Y, "doctor").',
            ("she", "the doctor"),
            ["the link gave way", '"Ann" and "the doctor" may never be in one entity'],
        ),
        (
            SHE_IS_ANN + 'cannot_link(X, Y) :- candidate(X, Y), head(X, "ann"), head(Y, "doctor").',
            ("she", "the doctor"),
            ["No link rule fires", "A constraint would also keep their entities apart"],
        ),
    ],
)
def test_why_not(tmp_path, rules, pair, wanted):
    shown = explained(tmp_path, rules, STORY, "--why-not", *pair)
    assert [part for part in wanted if part not in shown] == [], shown


def test_a_distant_phrase_is_no_candidate(tmp_path):
    text = "A tanker came. " + "Dogs chase cats and rats. " * 20 + "The vessel left."
    shown = explained(tmp_path, rule("r", 90, "tanker", "vessel"), text, "--why-not", "tanker", "vessel")
    assert '"A tanker" is not a candidate for "The vessel"' in shown
    assert 'same("A tanker", "The vessel").' in shown


def test_a_link_that_gave_way_is_listed_among_the_links(tmp_path):
    found = notes(tmp_path, CHAIN + 'different("Ann", "the doctor").' + ALONE, STORY)
    assert [n["kind"] for n in found if n["kind"] in ("link", "gave_way")] == ["link", "gave_way"]


def test_a_contradiction_names_both_lines(tmp_path):
    rules = 'same("Ann", "Mary").\ncannot_link(X, Y) :- candidate(X, Y), head(X, "ann"), head(Y, "mary").'
    run = run_explain(tmp_path, rules + SHE_IS_ANN + ALONE, STORY)
    assert run.status == 1
    assert "(mine.lp:1)" in run.stderr
    assert "(mine.lp:2)" in run.stderr


def test_every_pair_of_a_text_gets_a_cause():
    document, parse = stored("When she came, Ann's aunt met Tom. He thanked the woman, and she left him.")
    mine = Source("mine.lp", 'same("Tom", "the woman").\ndifferent("Ann", "Tom").')
    inquiry = Inquiry(ResolverCore(["default", mine]), document, parse)
    places = {m: (p.first, p.last) for m, p in enumerate(inquiry.analysis.phrases, 1) if m in inquiry.entity}
    for one, other in combinations(list(places)[:8], 2):
        (note,) = about(inquiry, places[one], places[other])
        assert note.kind == ("joined" if inquiry.entity[one] == inquiry.entity[other] else "apart")
        assert note.details
