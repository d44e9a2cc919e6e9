"""The sentence on each link: short, about entities, and true. And the principles behind it, under --all."""

import re
from statistics import median

import pytest
from explaining import explained, notes
from support import ROOT, stored

from coref_logic import Resolver
from coref_logic.core import ResolverCore
from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.links import explain_links
from coref_logic.ruleset.syntax import Atom, Rule, substitute

STORY = "Ann met Mary. She smiled."
SENTENCE = r'"She" is Ann \(\d\d% sure\), not Mary: "Ann" has the role of subject\.'
PROSE = (
    (ROOT / "data/examples/lighthouse.txt").read_text()
    + """
Tom Price met the pilot, and he thanked him. The company had sent two tugs, but they were late.
It blamed the fog.

"Have you seen my sister?" asked Tom Price.

"I have not," said the pilot. "She left with your brother."

"Then I shall wait for them."

Helen Okafor nodded to Mary. "You may wait here." Okafor took her coat, and Mary watched her.
The coat was wet.
"""
)


def test_the_answer_is_one_sentence_and_its_passage(tmp_path, cards):
    sentence, passage = explained(tmp_path, cards, STORY).splitlines()
    assert re.fullmatch(SENTENCE, sentence) and passage == "  [Ann] met Mary. [She] smiled."


def test_python_and_json_hold_the_sentence_and_the_votes_behind_it(tmp_path, cards):
    found = notes(tmp_path, cards, STORY)
    differences = [(n["rule"], n["figure"]) for n in found if n["kind"] == "difference"]
    assert differences == [("he_subject", 14), ("he_near", -4)]
    (common,) = (n for n in found if n["kind"] == "refers_back")
    assert [n["rule"] for n in common["details"]] == ["he_own_subject", "he_threshold"]
    (link,) = Resolver(tmp_path / "mine.lp").explain(STORY, "She")
    assert re.fullmatch(SENTENCE, link.text) and "comparison" in [note.kind for note in link.details]
    assert f"{link}\n" == explained(tmp_path, cards, STORY)


ANY = "vote(any, 20, A, M) :- he_or_she(M), candidate(A, M), A < M.\n"
NEAR = ANY + "vote(near, 9, A, M) :- he_or_she(M), sentences_apart(A, M, N), N <= 1.\n"
EITHER = "".join(f'link(r, 80, A, M) :- head(M, "she"), {c}(A, M).\n' for c in ("local_subject", "only_fit"))


@pytest.mark.parametrize(
    ("rules", "text", "sentence"),
    [
        (NEAR, "Ann left. Mary sat. She smiled.", "not Ann: Mary is nearer."),
        (ANY, "Ann met Mary. She smiled.", "not Ann: either could be meant, and Mary is nearer."),
        (
            ANY + "vote(aside, -9, A, M) :- candidate(A, M), oblique(A).",
            "Ann sat with Mary. She smiled.",
            "not Mary: Mary was only the object of a preposition.",
        ),
        (NEAR, "Tom left. Mary sat. She smiled.", 'sure): "Mary" and "She" are at most 1 sentence apart.'),
        (
            NEAR,
            "Her ship left. Mary sat. She smiled.",
            'sure): "Mary" and "She" are at most 1 sentence apart.',
        ),
        (
            EITHER,
            "Mary sat. She smiled.",
            "(mine.lp:1): Mary is the only one that fits in this sentence or the one before.",
        ),
        (
            ANY + 'refers_to("[She] smiled", "Ann").',
            STORY,
            '"She" is Ann: your correction says so (mine.lp:2).',
        ),
        (
            ANY + 'is_new("[She] smiled").',
            STORY,
            "refers to nothing earlier: your correction says so (mine.lp:2).",
        ),
        (ANY + "vote(no, -30, M) :- pronoun(M).", STORY, "no candidate has enough in its favour."),
        (ANY + "veto(never, M) :- pronoun(M).", STORY, "nothing earlier: the rule never forbids a link."),
    ],
)
def test_the_sentence_gives_what_decided_and_a_rival_that_could_be_meant(tmp_path, rules, text, sentence):
    shown = explained(tmp_path, rules, text, "--mention", "She")
    assert shown.splitlines()[0].endswith(sentence), shown


def test_a_pronoun_that_resolved_text_keeps_says_why(tmp_path):
    shown = explained(tmp_path, 'link(r, 30, A, M) :- head(A, "ann"), pronoun(M).', STORY)
    assert shown.endswith("as it is under 50% sure. Lower --min-confidence, or confirm this link.\n")
    rules = 'link(r, 30, A, M) :- head(A, "ann"), head(M, "she").\n'
    rules += 'link(s, 99, A, M) :- head(A, "she"), head(M, "her").'
    shown = explained(tmp_path, rules, "Ann came. She sold her boat.", "--mention", "her")
    assert shown.endswith("confirm the weakest link on the way: Ann came. [She] sold her boat.\n")
    shown = explained(tmp_path, ANY + "vote(no, -30, M) :- pronoun(M).", STORY, "--mention", "She")
    assert "Resolved text keeps it, as it has no name" in shown


def test_a_corrected_speaker_is_explained_by_the_correction(tmp_path):
    text = 'Jane met Mary.\n\n"Yes," said Jane.'
    shown = explained(tmp_path, ANY + 'said_by("Yes", "Mary").', text, "--quotation", "Yes")
    assert shown == '"Yes" is said by Mary: your correction says so (mine.lp:2).\n'


@pytest.mark.parametrize("rules", ["default", "fiction"])
def test_every_stated_condition_is_true_and_the_answers_are_short(rules):
    resolver = ResolverCore(rules)
    inquiry = Inquiry(resolver, *stored(PROSE), brief=True)
    entity, quotations = inquiry.entity, range(1, len(inquiry.analysis.quotes) + 1)
    of_mentions = {mention: inquiry.reasons.of_mention(mention) for mention in entity}
    reasons = [*of_mentions.values(), *map(inquiry.reasons.of_quotation, quotations)]
    inquiry.reasons.prepare_all()
    assert of_mentions == {mention: inquiry.reasons.of_mention(mention) for mention in entity}
    claims = [claim for reason in reasons for claim in reason.claims]
    checks = [
        Rule(
            Atom("true__", (n,)), tuple(substitute(condition, claim.values) for condition in claim.conditions)
        )
        for n, claim in enumerate(claims)
    ]
    engine, wanted = ClingoEngine([*resolver.ruleset.rules, *checks]), ("true__", 1)
    true = {n for (n,) in engine.derive(resolver.facts(inquiry.analysis), [wanted])[wanted]}
    assert len(claims) > 20 and [claim for n, claim in enumerate(claims) if n not in true] == []
    assert all(claim.rest.strip() in reason.text for reason in reasons for claim in reason.claims)
    rivals = [
        (entity[reason.rival], entity[mention]) for mention, reason in of_mentions.items() if reason.rival
    ]
    assert rivals and all(one != other for one, other in rivals)
    assert [reason.text for reason in reasons if re.search(r"@|_|\b[A-HJ-Z]\b|word \d", reason.text)] == []
    lengths = [len(str(note).split()) for note in explain_links(inquiry)]
    assert median(lengths) <= 60 and max(lengths) <= 130


def test_an_unmet_negation_is_no_double_negative(tmp_path):
    rules = "link(r, 50, A, M) :- pronoun(M), candidate(A, M), not proper_name(A)."
    shown = explained(tmp_path, rules, STORY, "--why-not", "Ann", "She")
    assert '✗ "Ann" is a name, which the rule excludes' in shown


@pytest.mark.parametrize(
    ("more", "text", "options", "wanted"),
    [
        ("", "Tom met Mary. She smiled.", (), ['"Tom": ', "but barred", "by the principle one_gender"]),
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
            ['refers to nothing earlier: an empty "it" refers to nothing.'],
        ),
        (
            "",
            "Ann told Mary about herself.",
            (),
            ["not Mary: a reflexive takes the subject.\n"],
        ),
        ("", "Ann came. It fell.", ("--mention", "Ann"), ["it has no candidate."]),
        ("", "Tom came. Tom left.", (), ["a name that is repeated keeps its bearer.", "name_is_kept"]),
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
            ["by your rule mine"],
        ),
        (
            'link(to_doctor, 90, A, M) :- he_or_she(M), head(A, "doctor").',
            "Tom met the doctor. She smiled. He left.",
            ("--mention", "He"),
            [
                'choice, "the doctor", is in an entity that it cannot join: an entity has one gender.',
                "by the principle one_gender",
            ],
        ),
    ],
)
def test_principles_are_named(tmp_path, cards, more, text, options, wanted):
    shown = explained(tmp_path, f"{cards}\n{more}\n", text, "--all", *options)
    assert [part for part in wanted if part not in shown] == [], shown
