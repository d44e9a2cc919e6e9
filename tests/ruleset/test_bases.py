"""A pack, a file that was trained on a base and a file of corrections load their base with them."""

from pathlib import Path

import pytest
from support import ROOT, run_cli

from coref_logic.errors import CorefError
from coref_logic.ruleset.loading import load_ruleset
from coref_logic.ruleset.sources import read_rule_file

LINK = "link(mine, 90, A, M) :- same_head(A, M)."
VOTE = "vote(my_vote, 3, A, M) :- same_head(A, M)."
CORRECTION = 'refers_to("[She] had sold", "Susan Lee").'
FILES = {
    "links.lp": LINK,
    "corrections.lp": CORRECTION,
    "mixed.lp": LINK + CORRECTION,
    "scorecard.lp": VOTE + CORRECTION,
    "whole.lp": f"strategy(best_first). {LINK} {CORRECTION}",
    "veto.lp": 'veto(no_it, M) :- head(M, "it"). vote(less, -3, M) :- indefinite(M).',
    "empty.lp": "% Nothing yet.",
    "cast.csv": "name,aliases,gender\nSusan Lee,Sue,female\n",
    "on-soon.lp": f'stands_on("soon"). {VOTE}',
    "on-links.lp": f'stands_on("links.lp"). {VOTE}',
    "on-both.lp": 'stands_on("on-soon.lp").',
    "ring-a.lp": f'stands_on("ring-b.lp"). {LINK}',
    "ring-b.lp": 'stands_on("ring-a.lp").',
}


@pytest.fixture(autouse=True)
def files(save, tmp_path, monkeypatch):
    for name, text in FILES.items():
        save(name, text)
    monkeypatch.chdir(tmp_path)


def loaded(*rules):
    names = [unit.name or Path(unit.files[-1].path).name for unit in load_ruleset(rules).units]
    return " ".join(name for name in dict.fromkeys(names) if name not in ("principles", "speakers"))


@pytest.mark.parametrize(
    ("given", "added"),
    [
        *((alone, "default") for alone in ("legal", "clinical", "corrections.lp", "mixed.lp", "veto.lp")),
        *((alone, "") for alone in ("links.lp", "scorecard.lp", "whole.lp", "empty.lp")),
        ("legal links.lp", "default"),
        ("legal corrections.lp", "default"),
        ("soon legal corrections.lp", ""),
        ("links.lp corrections.lp", ""),
        ("links.lp cast.csv", ""),
        ("on-soon.lp", "soon"),
        ("legal on-soon.lp", "soon"),
        ("ng-cardie on-soon.lp", ""),
        ("on-links.lp", "links.lp"),
        ("links.lp on-links.lp", ""),
        ("on-both.lp", "soon on-soon.lp"),
        ("ring-a.lp", "ring-b.lp"),
    ],
)
def test_the_base_comes_first(given, added):
    assert loaded(*given.split()) == f"{added} {given}".strip()


def test_a_change_to_a_rule_of_default_loads_it(save):
    shipped = next(rule for rule in read_rule_file("default").rules if rule.head.name == "vote")
    save("mine.lp", f"{LINK} weight({shipped.head.arguments[0].name}, 1).")
    assert loaded("mine.lp") == "default mine.lp"


@pytest.mark.parametrize("name", ["gone.lp", "../links.lp", "mine.lp"])
def test_a_base_that_is_not_there_is_an_error(save, name):
    save("mine.lp", f'{LINK}\nstands_on("{name}").')
    with pytest.raises(CorefError, match=f"mine.lp:2:1: this file stands on `{name}`"):
        load_ruleset(["mine.lp"])


def test_training_names_its_base_and_its_parser():
    corpus = sorted((ROOT / "data/sample/train").iterdir())[:2]
    options = ["--learner", "c45", "--parser", "en_core_web_md", "--rules", "soon", "--rules", "links.lp"]
    run = run_cli("train", *corpus, *options, "-o", "mine.lp")
    assert run.status == 0, run.stderr
    assert loaded("mine.lp") == "soon links.lp mine.lp"
    assert 'uses_parser("en_core_web_md").' in Path("mine.lp").read_text()
