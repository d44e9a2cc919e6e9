import pickle

import pytest

from coref_logic import locations
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.learning.training import _ALL_PAIRS
from coref_logic.logic import Compound, Constant
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.loading import Source, as_written, check_ruleset, load_ruleset

RULE = "link(r, 50, A, M) :- same_head(A, M).\n"


def entities(atoms):
    groups = {}
    for atom in atoms:
        if atom.startswith("entity("):
            mention, label = map(int, atom[7:-1].split(","))
            groups.setdefault(label, set()).add(mention)
    return sorted(sorted(group) for group in groups.values() if len(group) > 1)


def test_helpers_are_private_and_shadow_only_in_their_file(load, answer):
    ruleset = load(
        "h(1). same_head(1, 2). link(a, 50, A, M) :- same_head(A, M), h(A).",
        "h(3). barred(3, 4). link(b, 50, A, M) :- same_head(A, M), h(A), barred(A, M).",
    )
    atoms = answer(ruleset, 'span(1..4). head(3..4, "x").')
    assert {atom for atom in atoms if atom.startswith("link(")} == {"link(a,50,1,2)", "link(b,50,3,4)"}
    assert entities(atoms) == [[1, 2], [3, 4]]
    written = format_rule(as_written(ruleset.named["a"].rule))
    assert written == "link(a, 50, A, M) :- candidate(A, M), same_head(A, M), h(A)."
    with pytest.raises(CorefError, match="unknown predicate `h/1`"):
        load("h(1).", "vote(a, 1, M) :- h(M).")


def test_links_count_only_for_candidates_and_a_file_can_add_some(load, answer):
    rule = 'link(r, 50, A, M) :- head(A, "a"), head(M, "m").'
    facts = 'span(1..2). head(2, "a"). head(1, "m").'
    assert entities(answer(load(rule), facts)) == []
    assert entities(answer(load(rule, 'candidate(M + 1, M) :- head(M, "m").'), facts)) == [[1, 2]]


def test_the_last_strategy_and_weight_win(load, answer):
    ruleset = load(
        RULE + "strategy(closest_first). weight(r, 1).", "strategy(best_first). weight(r, 2).", "disabled(r)."
    )
    settings = {atom for atom in answer(ruleset) if atom.startswith(("strategy(", "weight("))}
    assert settings == {"strategy(best_first)", "weight(r,2)"}
    named = ruleset.named["r"]
    assert (named.kind, named.figure, named.weight, named.disabled, named.file) == (
        "link",
        50,
        2,
        True,
        "a.lp",
    )


def test_entries_keep_every_line_of_their_comment(load):
    vocabulary = load("%! big(M): {M} is big.\nbig(M) :- definite(M).").vocabulary
    gender = vocabulary["gender", 2]
    assert (gender.wording, gender.prose, gender.supplied) == ("{M} is {G}", "By pronoun or title.", True)
    assert gender.values == ((), tuple(map(Constant, ["male", "female", "neuter"])))
    assert (gender.features, gender.examples) == (("soon", "ng-cardie"), ('"she" is female.',))
    assert vocabulary["definite", 1].model == "encoder"
    assert [atom.name for atom in vocabulary["same_text", 2].implies] == ["same_head"]
    assert [entry.wording for entry in vocabulary.values() if entry.file == "a.lp"] == ["{M} is big"]


def test_a_ruleset_survives_pickling(load):
    ruleset = load(RULE + 'same("a", "b").')
    assert pickle.loads(pickle.dumps(ruleset)) == ruleset


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_checksum_follows_the_text_not_how_it_is_saved(load, folder, tmp_path, encoding):
    path = tmp_path / "saved.lp"
    path.write_bytes(RULE.replace("\n", "\r\n").encode(encoding))
    checksum = load_ruleset([path, str(path)], folder=folder).checksum
    assert checksum == load(RULE).checksum != load(RULE.replace("50", "51")).checksum


def test_shipped_names(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(locations, "LEARNED", tmp_path)
    (tmp_path / "default.lp").write_text(RULE)
    assert load_ruleset(["default", Source("a.lp", "disabled(r).")], folder=folder).named["r"].disabled
    with pytest.raises(CorefError, match="did you mean `default`"):
        load_ruleset(["defualt"], folder=folder)


def test_warnings_are_given_but_do_not_stop_loading(folder, tmp_path):
    (tmp_path / "a.lp").write_text(RULE + "spare(1).")
    with pytest.warns(CorefWarning, match=r"a\.lp:2:1: nothing uses"):
        assert list(load_ruleset([tmp_path / "a.lp"], folder=folder).named) == ["r"]


def test_all_pairs_as_training_writes_them_are_named_by_a_check_but_not_on_loading(tmp_path, recwarn):
    path = tmp_path / "a.lp"
    path.write_text(_ALL_PAIRS)
    load_ruleset([path])
    assert not recwarn.list
    assert ["square" in finding.message for finding in check_ruleset([path])] == [True]
    path.write_text(_ALL_PAIRS.replace("A < M", "definite(M), A < M"))
    with pytest.warns(CorefWarning, match="square"):
        load_ruleset([path])


def test_included_files_share_helpers_and_constants(folder, tmp_path, answer):
    (tmp_path / "a.lp").write_text('#include "b.lp". link(r, sure, A, M) :- alike(A, M).')
    (tmp_path / "b.lp").write_text('#include "a.lp". #const sure = 9. alike(A, M) :- same_head(A, M).')
    assert "link(r,9,1,2)" in answer(
        load_ruleset([tmp_path / "a.lp"], folder=folder), 'span(1..2). head(1..2, "x").'
    )


@pytest.mark.parametrize("name", ["../outside.lp", "link.lp", "{}/outside.lp"])
def test_includes_stay_in_the_folder(folder, tmp_path, name):
    inside = tmp_path / "inside"
    inside.mkdir()
    (tmp_path / "outside.lp").write_text(RULE)
    (inside / "link.lp").symlink_to(tmp_path / "outside.lp")
    (inside / "a.lp").write_text(f'#include "{name.format(tmp_path)}".')
    with pytest.raises(CorefError, match=r"a\.lp:1:1: an include from outside"):
        load_ruleset([inside / "a.lp"], folder=folder)


PHRASES = (
    'document("d"). span(1..6). phrase("a", (1; 3; 6)). phrase("b", (2; 4)). phrase_in("so she", "she", 5).'
)


def test_same_is_a_star_that_leads_back_to_its_line(load, answer):
    ruleset = load('\nsame("b", "a") :- document("d").')
    atoms = answer(ruleset, PHRASES)
    assert {atom for atom in atoms if atom.startswith("must_link(")} == {
        f"must_link(1,{m})" for m in (2, 3, 4, 6)
    }
    assert {'corrected_link(same("b","a"),1,2)', "identified(6)"} <= atoms
    assert str(ruleset.correction(Compound("same", ("b", "a")), "d").place) == "a.lp:2:1"
    assert entities(answer(load('same("b", "a") :- document("other").'), PHRASES)) == []


def test_different_keeps_phrases_apart(load, answer):
    facts = PHRASES + 'head(1..4, "x").'
    assert entities(answer(load(RULE), facts)) == [[1, 2, 3, 4]]
    assert entities(answer(load(RULE + 'different("a", "b").'), facts)) == [[1, 3], [2, 4]]


def test_different_and_same_that_contradict_are_found(load, answer):
    atoms = answer(load('same("a", "c"). same("c", "b"). different("a", "b").'), PHRASES + 'phrase("c", 5).')
    assert {atom for atom in atoms if atom.startswith("contradiction(")} == {"contradiction(1,2)"}


@pytest.mark.parametrize(("mentions", "expected"), [("1; 3; 6", [[3, 5]]), ("6; 7", [[5, 6]])])
def test_refers_to_takes_the_last_mention_before_or_else_the_first(load, answer, mentions, expected):
    ruleset = load('refers_to("so she", "she", "Jane").')
    assert entities(answer(ruleset, f'{PHRASES} span(7). phrase("Jane", ({mentions})).')) == expected
    (correction,) = ruleset.corrections
    assert (correction.passage, correction.phrase_in_passage, correction.phrases) == (
        "so she",
        "she",
        ("Jane",),
    )


def test_stated_mentions_genders_and_names(load, answer):
    drop = "mention_vote(none, -1, M) :- sentence(M, _)."
    atoms = answer(load(drop + 'is_mention("b").'), PHRASES + "sentence(1..6, 0).")
    assert {atom for atom in atoms if atom.startswith("mention(")} == {"mention(2)", "mention(4)"}
    atoms = answer(load('gender_of("b", female). called("a", "Ann").'), PHRASES)
    assert {"stated_gender(2,female)", 'stated_name(6,"Ann")'} <= atoms
