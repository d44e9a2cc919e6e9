import json
import re

import pytest
from marked import resolve
from support import run_cli

from coref_logic import CorefError, Resolver
from coref_logic.resolution.confidence import read_fit
from coref_logic.ruleset.loading import Source, load_ruleset

# Whatever its evidence, a link is right 1 / (1 + e) = 26.9% of the time.
GLOOMY = "confidence_points(base, -100, -100).\n"


def confidences(result):
    return [replacement.confidence for replacement in result.replacements]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("{1 Tom} came. {1@81 He} sat. {1@50 He} ate.", [0.81, 0.5 * 0.9]),
        ("{1 Tom} came. {1@50 The man} sat. {1@81 The man} ran. {1@90 He} ate.", [0.45 * 0.9 ** (1 / 3)]),
        ("{1 He} came. {1@30 He} sat. {1@81 Tom} ate.", [0.3 * 0.9, 0.81]),
        ("{1 Tom} came. {1@30 He} sat. {1@40 Tom} ate. {1@50 He} left.", [0.4, 0.5]),
    ],
)
def test_a_name_is_as_sure_as_the_links_on_its_surest_way(marked, expected):
    assert confidences(resolve(marked, min_confidence=0)) == pytest.approx(expected, abs=0.001)


def test_by_default_a_name_that_is_more_likely_wrong_is_not_written():
    result = resolve("{1 Tom} came. {1@50 He} sat. {1@49 He} ate.")
    assert (result.resolved, result.pronouns_left) == ("Tom came. Tom sat. He ate.", 1)


@pytest.mark.parametrize("fit", [GLOOMY, "% Confidence: link.base -10.0 -10.0\n% Confidence: name.it 9 9\n"])
def test_a_fit_gives_a_learned_link_and_its_name_one_confidence(fit):
    result = resolve("{1 Tom} came. {1@90 He} sat.", rules=fit, min_confidence=0)
    assert confidences(result) == [result.entities[0].mentions[1].confidence] == [0.269]


@pytest.mark.parametrize(
    ("own", "expected"),
    [
        ('link(mine, 85, A, M) :- head(A, "tom"), head(M, "he").', [0.85, 0.269]),
        ('refers_to("He sat", "He", "Tom").', [1, 0.269]),
        ('same("He", "Tom"). weight(as_marked, 70).', [1, 0.7]),
    ],
)
def test_a_users_links_and_corrections_keep_their_figure(own, expected):
    result = resolve("Tom came. {1 He} sat. I saw {1@90 him}.", rules=GLOOMY + own, min_confidence=0)
    assert [mention.confidence for mention in result.entities[0].mentions[1:]] == expected
    assert confidences(result)[0] == expected[0]


def test_an_added_file_uses_the_fit_of_its_base_unless_it_has_one():
    base, plain = Source("base.lp", GLOOMY), Source("mine.lp", 'same("a", "b").')
    own = Source("own.lp", "confidence_points(base, 5, 6).")
    assert read_fit(load_ruleset([base, plain]).files) == {"base": (-100, -100)}
    assert read_fit(load_ruleset([base, own]).files) == {"base": (5, 6)}


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("confidence_points(bse, 1, 1).", "did you mean `base`"),
        ("confidence_points(base, 1, lots).", "a whole number"),
        ("% Confidence: link.base +1 lots", "a whole number"),
    ],
)
def test_a_damaged_fit_is_refused_with_its_line(tmp_path, row, message):
    (tmp_path / "mine.lp").write_text(f"% mine\n{row}\n")
    with pytest.raises(CorefError, match=rf"mine\.lp:2:.*{message}"):
        Resolver(tmp_path / "mine.lp")


def test_the_run_says_how_many_pronouns_it_left(tmp_path):
    (tmp_path / "gloomy.lp").write_text(GLOOMY)
    rules, text = (
        ("--rules", "default", "--rules", tmp_path / "gloomy.lp"),
        "Helen lost her keys. Omar lost his hat.",
    )
    run = run_cli("resolve", "-", *rules, "--to", "resolved", stdin=text)
    assert (run.status, run.stdout) == (0, text) and run.stderr.startswith("2 pronouns left in place")
    run = run_cli("resolve", "-", *rules, "--to", "json", "--min-confidence", "0", stdin=text)
    assert [each["confidence"] for each in json.loads(run.stdout)["replacements"]] == [0.269, 0.269]
    assert not run.stderr


def corpus(path, first, count):
    """Here "he" is always the man named before it, and "it" is the lamp only one time in four."""
    lines = []
    for number in range(first, first + count):
        story = [["Tom", "bought", "a", "lamp", "."], ["He", "dropped", "it", "."]] * 6
        lamps = [[[9 * n + 2, 9 * n + 3], [9 * n + 7, 9 * n + 7]] for n in range(6) if (number + n) % 4 == 0]
        man = [[9 * n + word, 9 * n + word] for n in range(6) for word in (0, 5)]
        record = {"doc_key": f"d{number}", "sentences": [*story, ["End", str(number), "."]]}
        lines.append(json.dumps(record | {"clusters": [man, *lamps]}) + "\n")
    path.write_text("".join(lines))
    return path


def test_calibrating_learns_how_often_links_are_right(tmp_path):
    rules = tmp_path / "rules.lp"
    written = (
        'vote(man, 20, A, M) :- head(A, "tom"), head(M, ("he"; "tom")), A < M.\n'
        'vote(lamp, 20, A, M) :- head(A, "lamp"), head(M, "it"), phrases_apart(A, M, 2), A < M.\n'
    )
    rules.write_text(written + "\n% Confidence: link.shar +1 +1\n")
    assert run_cli("calibrate", rules, corpus(tmp_path / "c.jsonlines", 0, 14), "-o", rules).status == 0
    assert rules.read_text().startswith(written) and "Confidence:" not in rules.read_text()
    he, it, *_ = confidences(Resolver(rules, min_confidence=0)("Tom bought a lamp. He dropped it. " * 6))
    assert he > 0.8 and 0.15 < it < 0.45


def test_train_fits_on_held_out_documents_and_calibrate_fits_the_same(tmp_path):
    given, learned, again = corpus(tmp_path / "c.jsonlines", 0, 14), tmp_path / "a.lp", tmp_path / "b.lp"
    assert run_cli("train", given, "--learner", "c45", "-o", learned).status == 0
    assert re.search(r"Fitted on 7 documents .* trial rules learned from 7 others", learned.read_text())
    assert run_cli("calibrate", learned, given, "-o", again).status == 0
    assert again.read_text() == learned.read_text()


def test_too_few_pronouns_are_refused(tmp_path):
    run = run_cli("calibrate", "default", corpus(tmp_path / "c.jsonlines", 0, 2), "-o", tmp_path / "a.lp")
    assert run.status == 1 and "needs 100" in run.stderr and not (tmp_path / "a.lp").exists()
