import shutil

import pytest
from explaining import explained, notes, run_explain
from support import ROOT, run_cli, stored

from coref_logic.core import ResolverCore
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.questions import answer
from coref_logic.ruleset.sources import Source

STORY = "Ann met Mary. She smiled."
LINKS = """\
link(subject, 90, A, M) :- head(M, "she"), role(A, subject), sentences_apart(A, M, N), N <= 2.
link(any_name, 40, A, M) :- head(M, "she"), proper_name(A).
"""
VOTES = "".join(f'vote(v{n}, {n}, A, M) :- head(A, "ann"), head(M, "she").\n' for n in range(1, 7))
VOTES += 'vote(doubt, -4, M) :- head(M, "she").\nvote(other, 9, A, M) :- head(A, "mary"), head(M, "she").\n'


def test_all_shows_a_links_rules_lines_conditions_and_runner_up(tmp_path):
    assert explained(tmp_path, LINKS, STORY, "--all").splitlines()[1:] == [
        "  [Ann] met Mary. [She] smiled.",
        '  "Ann" has a link rule of confidence 90, and "Mary" has a link rule of confidence 40. '
        "The link itself is 90% sure.",
        "  subject, confidence 90  (mine.lp:1)",
        '    ✓ the head of "She" is "she"',
        '    ✓ "Ann" has the role of subject',
        '    ✓ "Ann" and "She" are 1 sentence apart (at most 2)',
        "  any_name, confidence 40  (mine.lp:2)",
        '    ✓ the head of "She" is "she"',
        '    ✓ "Ann" is a name',
        "  Runners-up:",
        '    "Mary": a link rule of confidence 40',
    ]


def test_the_strongest_votes_come_first(tmp_path):
    link, *rest = notes(tmp_path, VOTES, STORY)
    assert (link["figure"], link["mentions"]) == (17, [[0, 3], [14, 17]])
    assert [n["figure"] for n in link["details"] if "figure" in n] == [6, 5, 4, 3, 2, 1, -4]
    assert [n["figure"] for n in rest if n["kind"] == "runner_up"] == [5]


def test_the_alternative_that_fired_and_a_new_figure_are_named(tmp_path):
    rules = "".join(f'link(r, 50, A, M) :- head(A, "{name}"), pronoun(M).\n' for name in ("zoe", "ann"))
    shown = explained(tmp_path, rules + "weight(r, 70).", STORY, "--all")
    assert "r, confidence 70  (mine.lp:2)" in shown and "zoe" not in shown
    assert "its figure is set to 70  (mine.lp:3)" in shown


def test_a_word_is_shown_and_not_its_number(tmp_path):
    rules = 'link(r, 50, A, M) :- head(A, "ann"), pronoun(M), governor(M, I), word(I, "smiled").'
    assert '✓ "She" depends on word "smiled"' in explained(tmp_path, rules, STORY, "--all")


def test_helpers_unfold_down_to_facts_even_in_a_cycle(tmp_path):
    rules = """\
link(r, 50, A, M) :- head(M, "she"), friend(A), not plural(A).
friend(X) :- knows(X, Y), Y > X.
knows(X, Y) :- knows(Y, X).
knows(X, Y) :- candidate(X, Y), head(X, "ann"), head(Y, "mary").
plural(X) :- number(X, plural).
"""
    assert "(mine.lp:2)" not in explained(tmp_path, rules, STORY, "--all")
    shown = explained(tmp_path, rules, STORY, "--unfold")
    assert '“knows” holds for "Ann" and "Mary"' in shown
    assert '✓ the head of "Mary" is "mary" [fact]' in shown
    assert '✗ "Ann" is plural (in fact singular) [fact]  (mine.lp:5)' in shown


def test_an_aggregate_unfolds_into_what_it_counts(tmp_path):
    rules = 'link(r, 50, A, M) :- head(A, "ann"), pronoun(M), 2 = #count { X : kind(X, name) }.'
    assert '"Mary" is of the kind `name` [fact]' in explained(tmp_path, rules, STORY, "--unfold")


def test_a_prolog_file_is_explained_with_its_own_lines(tmp_path):
    rules = '% Mine.\nlink(r, 80, A, M) :- candidate(A, M), head(A, "ann"), head(M, "she").\n'
    assert "r, confidence 80  (mine.pl:2)" in explained(tmp_path, rules, STORY, "--all", name="mine.pl")


def test_a_condition_is_traced_to_the_correction_behind_it(tmp_path):
    rules = 'link(r, 50, A, M) :- gender(A, female), pronoun(M).\ngender_of("Tom", female).'
    shown = explained(tmp_path, rules, "Tom left. She smiled.", "--all")
    assert '✓ "Tom" is female\n      the correction gender_of("Tom", female)  (mine.lp:2)' in shown


def test_what_rests_on_a_model_is_marked(tmp_path):
    folder = shutil.copytree(ROOT / "rules", tmp_path / "rules")
    (folder / "oracle.lp").write_text(
        '%! liked(M): the oracle likes {M}.\n%  Model: oracle.\nliked(M) :- head(M, "ann").\n'
    )
    rules = "link(r, 50, A, M) :- good(A), pronoun(M).\ngood(A) :- liked(A)."
    found = notes(tmp_path, rules, STORY, "--rules-folder", folder, "--unfold")
    assert [n["text"] for n in found if n.get("models") == ["oracle"]] == [
        '“good” holds for "Ann"',
        'the oracle likes "Ann"',
    ]
    assert "[model: oracle]" in explained(tmp_path, rules, STORY, "--rules-folder", folder, "--all")


@pytest.mark.parametrize("given", ["she@2", "SHE@2", '"she"@2', "30-33", "30:33"])
def test_a_mention_is_named_by_words_or_offsets(tmp_path, given):
    shown = explained(tmp_path, LINKS, "Ann met Mary. She smiled, and she left.", "--mention", given)
    assert shown.endswith("smiled, and [she] left.\n")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("she", "stands 2 times in `story`; say which, as in she@1\n  she@1: Ann met Mary. [She] smiled"),
        ("she@3", "stands 2 times"),
        ("Zoe", 'no such mention: "Zoe" is not in `story`'),
        ("", "no such mention"),
        ("900-903", "has no words at 900-903"),
    ],
)
def test_words_that_name_no_one_place_are_refused(tmp_path, given, message):
    run = run_explain(tmp_path, LINKS, "Ann met Mary. She smiled, and she left.", "--mention", given)
    assert run.status == 1
    assert message in run.stderr


def test_no_links_is_said_in_words(tmp_path):
    assert "no link" in explained(tmp_path, LINKS, "Rain fell.")
    assert "no link" in explained(tmp_path, LINKS, "...")
    assert explained(tmp_path, LINKS, STORY, "--mention", "Ann").startswith('"Ann" refers to nothing earlier')


def test_a_second_run_does_not_parse(tmp_path, monkeypatch):
    first = explained(tmp_path, LINKS, STORY)
    monkeypatch.setattr("coref_logic.extraction.parser.store.load_parser", None)
    assert explained(tmp_path, LINKS.replace("90", "91"), STORY) == first.replace("90", "91")


def test_explanations_agree_with_the_resolver_under_the_default_rules():
    document, parse = stored((ROOT / "data/examples/harbour.txt").read_text())
    resolver = ResolverCore(["default", Source("mine.lp", 'same("A tanker", "The vessel").')])
    analysis = resolver.analyse(document, parse)
    mentions = [m for entity in resolver.resolve(document, analysis).entities for m in entity.mentions]
    found = list(answer(Inquiry(resolver, document, parse, unfold=True)))
    links = [note for note in found if note.kind == "link"]
    assert links
    assert {n.mentions: n.confidence for n in links} == {
        (m.antecedent, m.span): m.confidence for m in mentions if m.antecedent and m.rules != ("same",)
    }
    for note in links:  # Votes add up; of several links, the surest counts.
        figures = [detail.figure or 0 for detail in note.details]
        assert note.figure == (sum if any(d.kind == "refers_back" for d in note.details) else max)(figures)


def test_text_cannot_command_the_terminal(tmp_path):
    (tmp_path / "mine.lp").write_text(LINKS)
    run = run_cli("explain", "-", "--rules", tmp_path / "mine.lp", stdin="Ann met Mary \x1b[2J. She smiled.")
    assert '"She" is Ann' in run.stdout
    assert "\x1b" not in run.stdout


@pytest.mark.parametrize(
    ("condition", "wanted"),
    [
        (
            "entity_gender(A, female)",
            'is female, because "She"@1 is in that entity\n      ✓ "She"@1 is female\n',
        ),
        ("woman(A)", '“woman” holds for "the doctor", because "She"@1 is in that entity'),
        ("entity_sentences_back(A, M, 1)", 'because its last mention is "She"@1'),
        ("entity_size(A, 2)", 'its draft entity holds "the doctor" and "She"@1'),
    ],
)
def test_an_entity_condition_names_the_mention_that_gave_it(tmp_path, condition, wanted):
    rules = (
        f"""
link(first, 50, A, M) :- head(A, "doctor"), head(M, "she"), sentences_apart(A, M, 1).
link(second, 60, A, M) :- head(A, "doctor"), head(M, "she"), sentences_apart(A, M, 2), {condition}.
"""
        + "woman(X) :- entity_gender(X, female)." * ("woman" in condition)
    )
    assert wanted in explained(
        tmp_path, rules, "Tom met the doctor. She smiled. She left.", "--all", "--mention", "She@2"
    )
