"""Shipped sets load by name, named constraints are rules like any other, and the user has the last word."""

import shutil

import pytest
from prolog_support import swipl
from support import run_cli, stored

from coref_logic import locations
from coref_logic.core import ResolverCore
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.ruleset.editing import tidy
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.sources import read_rule_file

pytestmark = pytest.mark.usefixtures("small_parser")
TEXT = "Tom met Ann and Kim. She smiled. He left."
SET = {
    "helpers.lp": """
headed(M, Word) :- head(M, Word), mention(M).
pair(X, Y) :- candidate(X, Y), headed(X, "tom"), headed(Y, "he").
""",
    "principles.lp": """
% Must link: [Ann] smiled. [She] left.
link(t_she, 90, A, M) :- headed(A, "ann"), headed(M, "she").

% Must not link: [Kim] smiled. [She] left.
% Must link: [Ann] smiled. [She] left.
veto(t_veto, A, M) :- headed(A, "kim"), headed(M, "she").

% Must link: [Tom] smiled. [He] left.
must_link(t_must, X, Y) :- pair(X, Y).

% Must not link: [Tom] smiled. [She] left.
cannot_link(t_cannot, X, Y) :- candidate(X, Y), headed(X, "tom"), headed(Y, "she").

% Must not link: [Tom] met [Ann].
trait(t_trait, M, name, Word) :- headed(M, Word), personal_name(M).
""",
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shipped") / "rules"
    shutil.copytree(locations.RULES, folder)
    (folder / "trial").mkdir()
    for name, text in SET.items():
        (folder / "trial" / name).write_text(text)
    return folder


@pytest.fixture(autouse=True)
def shipped(rules, monkeypatch):
    monkeypatch.setattr(locations, "RULES", rules)


def own(text):
    return Source("mine.lp", f"#include <trial>.\n{text}")


def outcome(text):
    resolver = ResolverCore(load_ruleset([own(text)]))
    document, parse = stored(TEXT)
    analysis = resolver.analyse(document, parse)
    entities = [" ".join(m.text for m in e.mentions) for e in resolver.resolve(document, analysis).entities]
    overruled = resolver.open(analysis, [("overruled", 3)]).rows(("overruled", 3))
    return entities, {name.name for name, _, _ in overruled}


KIM = 'link(mine, 1, A, M) :- head(A, "kim"), head(M, "she").'


@pytest.mark.parametrize(
    ("text", "entities", "overruled"),
    [
        ("", ["Tom He", "Ann She"], set()),
        ("disabled(t_must).", ["Ann She"], set()),
        (KIM, ["Tom He", "Kim She"], {"t_veto"}),
        (f'{KIM} veto(own, M) :- head(M, "she").', ["Tom He"], {"t_veto"}),
        ('refers_to("She smiled", "She", "Tom").', ["Tom She He"], {"t_cannot"}),
        ('same("Ann", "Kim").', ["Tom He", "Ann Kim She"], {"t_trait"}),
        ('refers_to("He left", "He", "Kim").', ["Ann She", "Kim He"], {"t_must"}),
        ('different("Tom", "He").', ["Ann She"], {"t_must"}),
        ('gender_of("Tom", female).', ["Ann She"], {"t_must"}),
        ('cannot_link(X, Y) :- head(X, "tom"), head(Y, "he").', ["Ann She"], {"t_must"}),
    ],
)
def test_the_user_has_the_last_word(text, entities, overruled):
    assert outcome(text) == (entities, overruled)


@pytest.mark.parametrize(
    ("named", "mine", "she", "overruled"),
    [
        ("overrules(p_kim, t_veto).", "", "Kim She", {"t_veto"}),
        ("", "", "Ann She", set()),
        ("overrules(p_kim, absent).", "", "Ann She", set()),
        ("overrules(p_kim, t_veto).", "disabled(p_kim).", "Ann She", set()),
        ("overrules(p_kim, own).", 'veto(own, A, M) :- head(A, "kim"), head(M, "she").', "Ann She", set()),
        ("overrules(p_kim, t_veto).", KIM.replace("kim", "ann"), "Ann She", {"t_veto"}),
    ],
)
def test_a_packs_link_lifts_the_shipped_vetoes_that_it_names(rules, request, named, mine, she, overruled):
    (rules / "pack").mkdir()
    request.addfinalizer(lambda: shutil.rmtree(rules / "pack"))
    (rules / "pack" / "kim.lp").write_text(KIM.replace("mine, 1", "p_kim, 95") + named)
    assert outcome(f"#include <pack>.\n{mine}") == (["Tom He", she], overruled)


def test_the_users_own_constraints_can_contradict_each_other():
    pair = 'X, Y) :- head(X, "ann"), head(Y, "kim").'
    with pytest.raises(CorefError, match="contradict each other"):
        outcome(f"must_link(a, {pair} cannot_link(b, {pair}")


def test_a_set_loads_only_when_named_and_only_once(rules):
    assert not load_ruleset([Source("mine.lp", "% nothing")]).named
    once = load_ruleset([own("")])
    again = load_ruleset(["trial", rules / "trial" / "helpers.lp", own(""), "trial"])
    assert [file.path for file in again.files] == [file.path for file in once.files]
    assert (len(once.files), again.checksum) == (3, once.checksum)
    assert once.checksum != load_ruleset([]).checksum


def test_a_learned_ruleset_can_be_included():
    ruleset = load_ruleset([Source("mine.lp", "#include <ng-cardie>."), "ng-cardie"])
    assert ruleset.named.keys() == load_ruleset(["ng-cardie"]).named.keys()
    assert tidy(read_rule_file(Source("a.lp", "#include < ng-cardie > ."))) == "#include <ng-cardie>.\n"


def test_an_unknown_set_is_named_with_its_line():
    with pytest.raises(CorefError, match=r"mine.lp:2:1: .* `trail`; did you mean `trial`"):
        load_ruleset([own("#include <trail>.")])


def test_a_learned_link_on_top_of_a_set_ranks_as_shipped():
    named = load_ruleset([own(f"learned_rule(mine).\n{KIM}\n\n{KIM.replace('mine', 'other')}")]).named
    assert (named["mine"].shipped, named["other"].shipped) == (True, False)


def test_a_name_that_is_gone_warns_once_with_its_line_and_fails_the_check(tmp_path):
    path = tmp_path / "mine.lp"
    path.write_text(own("weight(t_she, 80).\ndisabled(long_gone).").text)
    with pytest.warns(CorefWarning, match=r"mine.lp:3:10: no loaded rule is named `long_gone`") as warned:
        assert load_ruleset([path]).named["t_she"].weight == 80
    assert len(warned) == 1
    assert run_cli("rules", "check", path).status == 1


def test_a_constraint_has_no_figure():
    with pytest.raises(CorefError, match="`t_veto` is a constraint"):
        load_ruleset([own("weight(t_veto, 3).")])


def test_an_older_file_keeps_its_names_and_helpers():
    assert outcome(KIM.replace("mine", "t_must"))[0] == ["Kim She"]
    helper = 'veto(A, M) :- candidate(A, M), head(A, "tom").'
    assert outcome(f"{helper} {KIM[:-1]}, not veto(A, M).")[0] == ["Tom He", "Kim She"]


def test_the_examples_of_named_constraints_are_tried(tmp_path):
    assert run_cli("rules", "test", "trial")[:2] == (0, "6 examples passed.\n")
    path = tmp_path / "mine.lp"
    path.write_text('% Must not link: [Tom] met [Ann].\ntrait(mine, M, name, 1) :- head(M, "tom").')
    assert run_cli("rules", "test", path).status == 1


def test_an_export_keeps_its_set_and_the_facts_serve_a_file_without_it(tmp_path):
    text, mine, bare, facts = (tmp_path / name for name in ("a.txt", "mine.lp", "bare.lp", "facts.pl"))
    text.write_text(TEXT)
    mine.write_text(own(KIM).text)
    bare.write_text(KIM)
    assert run_cli("facts", text, "--rules", mine, "--to", "prolog", "-o", facts).status == 0
    for path, links in ((mine, "4"), (bare, "2")):
        exported = path.with_suffix(".pl")
        assert run_cli("rules", "export", path, "--to", "prolog", "-o", exported).status == 0
        assert load_ruleset([exported]).named.keys() == load_ruleset([path]).named.keys()
        assert swipl([exported, facts], "aggregate_all(count, coreferent(_, _), N), print(N)") == links
