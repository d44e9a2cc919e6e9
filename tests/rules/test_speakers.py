"""Who speaks to whom: the set `speakers`, the plain reading without it, and the user's last word."""

import json
from functools import cache

import pytest
from support import run_cli, stored

from coref_logic import Resolver
from coref_logic.core import ResolverCore
from coref_logic.ruleset.loading import Source

EXCHANGE = """"The ferry is late," said Edith.

"It is not," said Oscar.

"I think it is."

"Then you are wrong.\""""


@cache
def resolver(*rules, own=None):
    mine = [Source("mine.lp", own)] if own else []
    return ResolverCore([*(rules or ["default", "speakers"]), *mine], singletons=True)


def resolved(text, *rules, **options):
    document, parse = stored(text)
    core = resolver(*rules, **options)
    return core.resolve(document, core.analyse(document, parse))


def name_at(document, span):
    return next((e.name for e, m in document.mentions if m.span == span), None)


def speakers(text, *rules, **options):
    document = resolved(text, *rules, **options)
    return [name_at(document, quotation.speaker) for quotation in document.quotations]


@pytest.mark.parametrize(
    ("text", "speaker", "rule"),
    [
        ('"I came," said Edith.', "Edith", "speech_tag"),
        ('"I came," said Edith, "by boat."', "Edith", "split_by_tag"),
        (
            'It was noon.\n\n"Are you ill?" said Edith. She sat down. "You look pale."',
            "Edith",
            "same_paragraph",
        ),
        ('Edith said, "I came by boat.\n\n"Then I walked."', "Edith", "speech_runs_on"),
        ('Oscar slept.\n\nEdith shut the door. "It is cold."', "Edith", "action_before"),
        ('Oscar slept.\n\n"It is cold." Edith shut the door.', "Edith", "action_after"),
        (
            '"Are you ill?" said Edith.\n\nOscar shook his head.\n\n"Then get up."',
            "Edith",
            "after_narrated_reply",
        ),
        (EXCHANGE, "Oscar", "alternating_turns"),
        ('"Where is the key, Edith?" said Oscar.\n\n"Under the mat."', "Edith", "addressed_speaks_next"),
        (
            '"Go," said Edith.\n\n"No," said Oscar.\n\n"Please," said Edith.\n\n"Oscar, do you hear me?"',
            "Edith",
            "unanswered_goes_on",
        ),
    ],
)
def test_each_principle_decides_the_last_quotation(text, speaker, rule):
    document = resolved(text)
    last = document.quotations[-1]
    assert (name_at(document, last.speaker), last.rules[0]) == (speaker, rule)
    assert 0.6 <= last.confidence <= 0.99


def test_the_examples_of_the_set_hold():
    assert run_cli("rules", "test", "speakers", "--rules", "default").status == 0


def test_turns_spread_backwards_too():
    assert speakers('"Well?"\n\n"No," said Oscar.\n\n"Why not?" said Edith.') == ["Edith", "Oscar", "Edith"]


def test_whoever_is_addressed_is_not_the_speaker():
    text = '"Go," said Edith.\n\n"No," said Oscar.\n\n"Hush," said Felix.\n\n"Oscar, you must go."'
    assert speakers(text)[-1] != "Oscar"
    assert speakers(text, own="disabled(addressed_is_not_speaker).")[-1] == "Oscar"


def test_the_scorecard_decides_what_no_principle_does():
    document = resolved(
        'Oscar came in, and Edith looked up.\n\n"You are late," said Edith.\n\n"The ferry sank."'
    )
    last = document.quotations[-1]
    assert name_at(document, last.speaker) == "Oscar"
    assert {resolver().ruleset.named[rule].kind for rule in last.rules} <= {"speaker_vote"}
    assert 0 < last.confidence < 0.6  # Below that of any principle.


@pytest.mark.parametrize(
    ("text", "addressee"),
    [
        ('Oscar waited. "Sit down," said Edith, turning to Felix.', "Felix"),
        ('Oscar waited. "Sit down, Felix," said Edith.', "Felix"),
        ('"I am late," said Oscar.\n\n"Sit down," said Edith.', "Oscar"),
        ('Edith smiled at Felix. "Sit down," she said.', "Felix"),
        ('"The ferry is late," said Edith.', None),
    ],
)
def test_addressees(text, addressee):
    document = resolved(text)
    assert name_at(document, document.quotations[-1].addressee) == addressee


def test_sir_is_whoever_is_spoken_to_and_joins_no_two_people():
    document = resolved(
        '"Come in, Sir," Edith told Oscar.\n\nAt noon she went out. "Good day, Sir," she told Felix.'
    )
    assert [e.name for e, m in document.mentions if m.text == "Sir"] == ["Oscar", "Felix"]


def test_i_and_you_follow_the_decided_speakers():
    document = resolved(EXCHANGE)
    names = {m.text: e.name for e, m in document.mentions}
    assert (names["I"], names["you"]) == ("Edith", "Edith")


def test_a_users_rule_reads_the_decided_speaker():
    own = 'link(edith_says, 100, A, M) :- speaker(M, "edith"), family(M, i), head(A, "ferry").'
    assert [m.rules for _, m in resolved(EXCHANGE, own=own).mentions if m.text == "I"] == [("edith_says",)]


def test_a_ruleset_without_the_set_has_a_plain_reading():
    assert speakers(EXCHANGE, "soon") == ["Edith", "Oscar", "Edith", "Oscar"]
    assert resolved(EXCHANGE, "soon").quotations[-1].rules == ("plain_reading",)


@pytest.mark.parametrize("rules", [("default", "speakers"), ("soon",)])
def test_said_by_overrules_a_tag_and_spreads(rules):
    own = 'said_by("it is not", "Felix").'
    document = resolved("Felix came in.\n\n" + EXCHANGE, *rules, own=own)
    assert [name_at(document, q.speaker) for q in document.quotations] == ["Edith", "Felix", "Edith", "Felix"]
    assert (document.quotations[1].rules, document.quotations[1].confidence) == (("said_by",), 1)


def test_a_users_rule_comes_before_a_surer_shipped_one():
    own = 'speaks(all_oscar, 10, X, Q) :- quotation(Q, _, _), Q = 1, head(X, "oscar").'
    first = resolved(EXCHANGE, own=own).quotations[0]
    assert (EXCHANGE[slice(*first.speaker)], first.rules, first.confidence) == ("Oscar", ("all_oscar",), 0.1)


@pytest.mark.parametrize(
    ("correction", "warning"),
    [
        ('said_by("The ferry", "Oscar").', None),
        ('said_by("ferry is late", "Oscar").', 'no quotation in `scene` starts with "ferry is late"'),
        ('said_by("The bus", "Oscar").', '"The bus" matches nothing'),
        ('said_by("The ferry", "Felix").', '"Felix" matches nothing'),
        ('said_by("Yes", "Oscar").', '2 quotations in `scene` start with "Yes"'),
    ],
)
def test_a_said_by_that_misses_draws_a_warning(correction, warning, tmp_path):
    (tmp_path / "scene.txt").write_text(EXCHANGE + '\n\n"Yes."\n\n"Yes?"')
    (tmp_path / "mine.lp").write_text(correction)
    run = run_cli("resolve", tmp_path / "scene.txt", "--rules", tmp_path / "mine.lp", "--to", "quotations")
    assert run.status == 0 and (warning in run.stderr if warning else run.stderr == "")


def test_explain_in_python_cites_the_correction(tmp_path):
    (tmp_path / "mine.lp").write_text('said_by("I think", "Oscar").')
    (note,) = Resolver(["speakers", tmp_path / "mine.lp"]).explain(EXCHANGE, quotation="I think")
    assert (note.confidence, note.details[0].kind) == (1, "correction")
    assert note.details[0].place.endswith("mine.lp:1")


def test_explain_traces_a_speaker_back_to_the_tag(tmp_path):
    (tmp_path / "scene.txt").write_text(EXCHANGE)
    command = ("explain", tmp_path / "scene.txt", "--rules", "default", "--rules", "speakers", "--quotation")
    (note,) = json.loads(run_cli(*command, "Then you", "--to", "json").stdout)["notes"]
    assert [detail["rule"] for detail in note["details"]] == ["alternating_turns", "speech_tag", "spoke_last"]
    assert "is said by Oscar" in note["text"] and all(detail["details"] for detail in note["details"])
    refused = run_cli(*command, "Oscar")
    assert refused.status == 1 and "is in no quotation" in refused.stderr


def test_a_tag_is_not_used_again_for_the_next_turn():
    assert speakers('"It is late," said Oscar.\n\n"It is cold," Edith went on.\n\n"No."')[-1] == "Oscar"


@pytest.mark.parametrize(
    ("tag", "correction"), [("he", 'gender_of("Edith", male).'), ("Mrs. Holt", 'same("Edith", "Mrs. Holt").')]
)
def test_a_correction_can_make_one_turn_of_two(tag, correction):
    def turns(own):
        core = resolver("speakers", own=own)
        text = f'It was noon.\n\n"Come in," said Edith. "Sit down," {tag} added.'
        return sorted(core.open(core.analyse(*stored(text)), [("in_turn", 2)]).rows(("in_turn", 2)))

    assert (turns(None), turns(correction)) == ([(1, 1), (2, 2)], [(1, 1), (2, 1)])


def test_explain_gives_the_votes_where_no_principle_finds_the_speaker():
    text = 'Edith and Oscar sat by the fire. Edith put down her book.\n\n"You never wrote to me, Oscar."'
    (note,) = Resolver().explain(text, quotation="You never")
    votes = note.details[0]
    assert "is said by Edith" in note.text and votes.kind == "points"
    assert votes.figure == sum(vote.figure for vote in votes.details)
    assert any("around quotation 1 mentions" in each.text for each in votes.walk())
