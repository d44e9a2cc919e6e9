"""A plural with several antecedents: in the rules, the formats, the scores and the explanations."""

import json
import shutil
from dataclasses import replace

import pytest
from explaining import explained
from support import run_cli, stored

from coref_logic import CorefError
from coref_logic.core import ResolverCore
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import WRITERS
from coref_logic.locations import RULES
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.scoring.scorer import score_document

TEXT = "Anna phoned Ben. They met at noon."
SPLIT = 'split_link(pair, 90, A, M) :- text(M, "they"), proper_name(A).\n'
NEAREST = "link(nearest, 99, A, M) :- candidate(A, M), third_person(M).\n"
SHIPPED = "#include <principles>.\n"
needs_swipl = pytest.mark.skipif(not shutil.which("swipl"), reason="needs SWI-Prolog")


def resolved(rules, text=TEXT, **options):
    resolver = ResolverCore(load_ruleset([Source("mine.lp", rules)]), **options)
    document, parse = stored(text)
    return resolver.resolve(document, resolver.analyse(document, parse))


def groups(document):
    words = {entity.id: [mention.text for mention in entity.mentions] for entity in document.entities}
    return [(words[e.id], [words[member] for member in e.members]) for e in document.entities if e.members]


def chains(document):
    return [[mention.text for mention in entity.mentions] for entity in document.chains]


@pytest.mark.parametrize("engine", ["auto", "clingo", pytest.param("prolog", marks=needs_swipl)])
def test_a_group_has_members_and_no_single_antecedent(engine):
    document = resolved(SPLIT + NEAREST, "Anna phoned Ben. They enjoyed themselves.", engine=engine)
    assert groups(document) == [(["They", "themselves"], [["Anna"], ["Ben"]])]
    they = document.entities[2].mentions[0]
    assert (they.antecedent, they.rules, they.confidence) == (None, ("pair",), 0.9)
    assert [entity.auxiliary for entity in document.entities] == [True, True, False]


def test_members_add_up_and_the_least_sure_counts():
    third = 'split_link(host, 60, A, M) :- text(M, "they"), head(A, "doctor").'
    document = resolved(SPLIT + third, "Anna took Ben to the doctor. They talked.")
    assert groups(document) == [(["They"], [["Anna"], ["Ben"], ["the doctor"]])]
    assert document.entities[-1].mentions[0].confidence == 0.6


def test_one_member_makes_no_group():
    document = resolved(SPLIT + NEAREST, "Anna slept. They left.")
    assert (groups(document), chains(document)) == ([], [["Anna", "They"]])


def test_two_mentions_of_one_entity_make_no_group():
    assert groups(resolved(SPLIT + 'same("Anna", "Ben").')) == []


@pytest.mark.parametrize(
    "mine",
    [
        "disabled(two_people_in_a_clause).",
        'refers_to("They met", "They", "Ben").',
        'link(mine, 10, A, M) :- text(M, "they"), text(A, "ben").',
        'veto(mine, M) :- text(M, "they").',
        'veto(mine, A, M) :- candidate(A, M), text(A, "ben").',
    ],
)
def test_the_user_overrules_a_shipped_split_link(mine):
    assert groups(resolved(SHIPPED)) == [(["They"], [["Anna"], ["Ben"]])]
    assert groups(resolved(SHIPPED + mine)) == []


def test_a_weight_replaces_the_confidence():
    assert resolved(SPLIT + "weight(pair, 55).").entities[-1].mentions[0].confidence == 0.55
    with pytest.raises(CorefError, match="out of range"):
        resolved(SPLIT + "weight(pair, 101).")


def test_an_older_helper_of_that_name_stays_a_helper():
    helper = 'split_link(A, M, 1, 2) :- candidate(A, M), text(M, "they"), text(A, "ben").\n'
    assert chains(resolved(helper + "link(l, 90, A, M) :- split_link(A, M, _, _).")) == [["Ben", "They"]]


@pytest.mark.parametrize(
    "format", sorted(WRITERS.keys() - {"json", "conllu", "terminal", "gap", "chunks", "messages"})
)
def test_formats_without_members_leave_out_what_is_only_there_for_them(format):
    document = replace(resolved(SPLIT), resolved=TEXT, replacements=())
    assert (
        WRITERS[format].render(document).text == WRITERS[format].render(replace(document, entities=())).text
    )


def test_singletons_keeps_a_member_in_every_format():
    assert chains(resolved(SPLIT, singletons=True))[:3] == [["Anna"], ["Ben"], ["They"]]


@pytest.mark.parametrize("format", ["json", "conllu"])
def test_groups_read_back_and_stay_out_of_scores(save, format):
    document, key = resolved(SPLIT), resolved("", singletons=True)
    (read,) = read_documents([save(f"a.{format}", WRITERS[format].render(document).text)])
    assert (groups(read), chains(read)) == (groups(document), [])
    assert score_document(key, read, singletons=True) == score_document(key, resolved(""), singletons=True)


def conllu(last):
    cells = zip(("Ann", "Bo", "they"), ("Entity=(7-person)", "Entity=(4-person)", last), strict=True)
    rows = "".join(f"{n}\t{word}\t_\t_\t_\t_\t_\t_\t_\t{misc}\n" for n, (word, misc) in enumerate(cells, 1))
    return f"# global.Entity = GRP-etype\n{rows}\n"


@pytest.mark.parametrize("name", ["SplitAnte", "Split"])
def test_gums_split_antecedents_are_read_and_written_once(save, name):
    (document,) = read_documents([save("a.conllu", conllu(f"Entity=(9-person)|{name}=4<9,7<9"))])
    assert [entity.members for entity in document.entities] == [(), (), (4, 7)]
    assert len(document.chains) == 3
    assert WRITERS["conllu"].render(document).text.count("Split") == 1


def test_faulty_members_are_reported(save):
    def convert(name, text):
        return run_cli("convert", save(name, text), "--to", "json")

    assert "a.conllu:4: " in convert("a.conllu", conllu("Entity=(9-person)|SplitAnte=4,7")).stderr
    assert "two or more other entities" in convert("a.conllu", conllu("Entity=(9)|SplitAnte=4<9,5<9")).stderr
    record = json.loads(WRITERS["json"].render(resolved(SPLIT)).text)
    record["entities"][2]["members"] = [1, 8]
    assert "the `members` of entity 3" in convert("a.json", json.dumps(record)).stderr


def test_explain_names_each_member_and_its_rule(tmp_path):
    text = explained(tmp_path, SPLIT, TEXT, "--all")
    assert text.startswith('"They" stands for Anna and Ben (90% sure), by your rule pair (mine.lp:1)')
    assert text.count("pair, confidence 90  (mine.lp:1)") == 2
    assert '"Ben" is one of those that "They"' in explained(tmp_path, SPLIT, TEXT, "--why", "Ben", "They")
    assert "several antecedents" in explained(
        tmp_path, SPLIT, f"Rain fell. {TEXT}", "--why-not", "Rain", "They"
    )


def test_the_shipped_rules_pass_their_examples():
    run = run_cli("rules", "test", RULES / "principles/groups.lp")
    assert run.status == 0, run.stdout


def test_the_resolved_text_names_the_members():
    assert resolved(SHIPPED).resolved == "Anna phoned Ben. Anna and Ben met at noon."


def test_an_example_fails_unless_the_group_is_formed(save):
    run = run_cli("rules", "test", save("mine.lp", f"% Must link: [Anna] slept. [They] left.\n{SPLIT}"))
    assert run.status == 1


def test_stats_and_diff_judge_a_split_link_by_the_annotated_members(save):
    text = "Anna introduced Ben to Clara. They met."
    key = resolved(SPLIT.replace("proper_name(A)", 'text(A, ("ben"; "clara"))'), text, singletons=True)
    corpus, rules = save("key.json", WRITERS["json"].render(key).text), save("mine.lp", SPLIT)
    (stats,) = json.loads(run_cli("rules", "stats", rules, corpus, "--to", "json").stdout)["rules"]
    assert (stats["fires"], stats["right"]) == (3, 2)
    none = save("none.lp", SPLIT + "disabled(pair).")
    links = json.loads(run_cli("rules", "diff", none, rules, corpus, "--to", "json").stdout)["links"]
    assert [(link["change"], link["right"]) for link in links] == [("gained", r) for r in (False, True, True)]
