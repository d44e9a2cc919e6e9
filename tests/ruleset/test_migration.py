"""No comment changes a result, and the comments of a stored file give what they gave."""

import re

import pytest
from support import shared

from coref_logic.deep.probe_location import named_probes
from coref_logic.errors import CorefError
from coref_logic.learning.provenance import recipe_of, trained_on
from coref_logic.ruleset.editing import copied_rule_file, edit_text, tidy
from coref_logic.ruleset.heads import STANDS_ON
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.prolog.file_writer import rule_file_to_prolog
from coref_logic.ruleset.sources import read_rule_file

OLD = f"""\
% coref-logic rules 1
% Options: --learner c45 --features soon --sampling soon --candidates near --strategy closest-first
% Parser: en_core_web_lg-3.8.0
% Probes: old one.safetensors, SHA-256 {"ab" * 32}

strategy(closest_first).
#include <principles>.

% Training: 10 pairs, 9 right.
link(counted, 90, A, M) :- same_head(A, M).

link(judged, 80, A, M) :- same_head(A, M), definite(M).

% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:
% 012a625f 01a6433d
% 03cf160d
"""
SAID = {
    "parser": "en_core_web_lg",
    "probes": ("old one.safetensors", "ab" * 32),
    "learned": {"counted"},
    "own": {"judged"},
    "documents": {"012a625f", "01a6433d", "03cf160d"},
}


def said(text, path="old.lp"):
    ruleset = load_ruleset([Source(path, text)])
    probes = named_probes(ruleset.files)
    return {
        "parser": ruleset.parser,
        "probes": probes and (probes.name, probes.checksum),
        "learned": {name for name, rule in ruleset.named.items() if rule.learned},
        "own": {name for name, rule in ruleset.named.items() if not rule.shipped},
        "documents": trained_on(ruleset.files[-1]),
    }


def without_comments(text):
    return re.sub(r"(?m)^%.*", "", text)


@pytest.mark.parametrize("text", [OLD, OLD.replace("\n", "\r\n"), OLD.partition("\n")[2]])
def test_the_comments_of_format_1_count(text):
    assert said(text) == SAID
    assert recipe_of(read_rule_file(Source("old.lp", text)), seed=0, encoder=None).learner == "c45"


def test_they_do_not_in_format_2():
    assert said(OLD.replace("rules 1", "rules 2")) == said(without_comments(OLD)) != SAID


def test_a_copy_and_an_export_need_no_comment(save):
    path = save("old.lp", OLD)
    copy = copied_rule_file(path)
    assert copy.startswith("% coref-logic rules 2\n")
    assert said(without_comments(copy)) == said(tidy(read_rule_file(Source("new.lp", copy)))) == SAID
    assert said(without_comments(rule_file_to_prolog(read_rule_file(path))), "new.pl") == SAID


def test_a_rule_goes_with_its_statement_and_is_reweighted_without_it(save):
    file = read_rule_file(Source("new.lp", copied_rule_file(save("old.lp", OLD))))
    assert "counted" not in edit_text(file, remove=["counted"])
    assert edit_text(file, figures={"counted": 5}) == file.text.replace("counted, 90", "counted, 5")


def test_a_pipeline_of_the_users_own_is_still_given_at_each_run():
    assert said(OLD.replace("en_core_web_lg", "en_pipeline"))["parser"] == "en_core_web_md"


def test_the_last_file_to_name_a_parser_decides():
    files = [
        Source("a.lp", 'uses_parser("one").'),
        Source("b.lp", 'uses_parser("two").'),
        Source("c.lp", "%"),
    ]
    assert [load_ruleset(chosen).parser for chosen in (files, files[::-1], files[2:])] == ["two", "one", None]


@pytest.mark.parametrize(
    "text", ['uses_parser("../run_me").', 'learned_rule("a").', 'uses_probes("a", 1).', "stands_on(default)."]
)
def test_a_faulty_statement_is_refused_with_its_line(text):
    with pytest.raises(CorefError, match=r"a.lp:1:\d+: `\w+` cannot take"):
        load_ruleset([Source("a.lp", text)])


def test_the_files_of_a_stored_base_become_the_names_that_load_them():
    listed = (
        "agreement.lp, binding.lp, groups.lp, meaning.lp, names.lp, reference.lp, hearing.lp, pronouns.lp, "
        "speaking.lp, speakers.lp, default.lp, others.lp, patient.lp, drugs.csv, things.lp, own.lp"
    )
    text = f"% coref-logic rules 1\n% Options: --learner ranker\n% Base: {listed}\n\n"
    bases = read_rule_file(Source("a.lp", text)).strings(STANDS_ON)
    assert bases == ["principles", "speakers", "default", "clinical", "own.lp"]
    assert not read_rule_file(Source("a.lp", text + "strategy(best_first).")).strings(STANDS_ON)


def test_a_stored_copy_of_default_says_the_same_without_its_comments():
    path = shared("released", "6ea6f2b", "copy-of-default.lp")
    stored = said(path.read_text(encoding="utf-8"))
    assert stored == said(without_comments(copied_rule_file(path)))
    assert (stored["parser"], len(stored["documents"]), stored["own"]) == ("en_core_web_md", 177, set())
