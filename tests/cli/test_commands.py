"""Resolving, training and evaluating from the command line."""

import json
import re
import subprocess
import sys

import pytest
from stories import annotated, write_corpus, write_stories
from support import run_cli

from coref_logic.ruleset.loading import load_ruleset
from coref_logic.ruleset.sources import shipped_names
from coref_logic.ruleset.syntax import atoms

pytestmark = pytest.mark.usefixtures("small_parser")
TEXT = "I saw a red lorry. Mary waved. The lorry stopped, and she got in."
NOUNS = "link(repeated_noun, 84, A, M) :- same_head(A, M), definite(M), not adds_words(A, M).\n"
PRONOUNS = "vote(salient, 12, A, M) :- most_salient(A, M), he_or_she(M).\n"


def entities(*arguments, text=TEXT):
    run = run_cli("resolve", "-", "--to", "json", *arguments, stdin=text)
    assert run.status == 0, run.stderr
    return json.loads(run.stdout)["entities"]


def chains(*arguments, text=TEXT):
    return [[mention["text"] for mention in entity["mentions"]] for entity in entities(*arguments, text=text)]


@pytest.fixture
def rule_file(tmp_path):
    def write(text, name="mine.lp"):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_an_unknown_format_is_answered_with_all_that_resolve_writes():
    run = run_cli("resolve", "-", "--to", "xml", stdin=TEXT)
    assert run.status == 1 and "json" in run.stderr and "html" in run.stderr


def test_the_rule_file_decides(rule_file):
    both = [["a red lorry", "The lorry"], ["Mary", "she"]]
    assert chains("--rules", rule_file(NOUNS + PRONOUNS)) == both
    assert chains("--rules", rule_file(NOUNS)) == both[:1]
    assert chains("--rules", rule_file("")) == []


def test_a_link_gives_its_rules_and_confidence(rule_file):
    lorry, mary = entities("--rules", rule_file(NOUNS + PRONOUNS))
    assert lorry["mentions"][0]["antecedent"] is lorry["mentions"][0]["confidence"] is None
    linked = [
        {key: e["mentions"][1][key] for key in ("antecedent", "rules", "confidence")} for e in (lorry, mary)
    ]
    assert linked == [
        {"antecedent": [6, 17], "rules": ["repeated_noun"], "confidence": 0.84},
        {"antecedent": [19, 23], "rules": ["salient"], "confidence": 0.769},  # 1 / (1 + e ** -1.2)
    ]


def test_singletons_appear_only_on_request(rule_file):
    assert ["I"] in chains("--rules", rule_file(NOUNS), "--singletons")


@pytest.mark.parametrize("text", ["", " \n\n"])
def test_an_empty_text_gives_an_empty_result(text):
    assert entities("--rules", "soon", text=text) == []


def test_a_broken_rule_file_gives_one_line_with_its_place(rule_file):
    run = run_cli("resolve", "-", "--rules", rule_file("\nlink(x, 5, A, M) :- same_haed(A, M)."), stdin=TEXT)
    assert run.status == 1
    assert re.fullmatch(r".*mine\.lp:2:21: .*did you mean `same_head/2`\?\n", run.stderr)


def test_contradictory_constraints_name_their_mentions(rule_file):
    rules = rule_file("must_link(A, M) :- same_head(A, M).\ncannot_link(A, M) :- same_head(A, M).")
    run = run_cli("resolve", "-", "--rules", rules, stdin=TEXT)
    assert run.status == 1
    assert '"a red lorry" (6-17) and "The lorry" (31-40)' in run.stderr


def test_help_loads_no_heavy_library():
    code = (
        "import sys, coref_logic.cli.main; print({'spacy', 'numpy', 'pandas', 'clingo'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


@pytest.mark.parametrize(
    "text",
    [
        "The doctor came in. He sat down. Later the doctor said that she was tired.",
        "Jane Bennet wrote. She was sad. Lydia Bennet read it. She laughed. Mr. Bennet sighed.",
    ],
)
def test_the_principles_hold_against_a_rule_that_links_everything(rule_file, text):
    greedy = rule_file("#include <principles>. link(any, 50, A, M) :- candidate(A, M), A < M.")
    for chain in chains("--rules", greedy, text=text):
        words = {mention.lower() for mention in chain}
        assert not {"he", "she"} <= words
        assert len(words & {"jane bennet", "lydia bennet", "mr. bennet"}) <= 1


@pytest.mark.parametrize(
    ("name", "limit"), [("default", 250), ("fiction", 500), ("deep", 40), ("fiction-deep", 80)]
)
def test_a_shipped_ranker_keeps_to_its_limit_of_short_rules(name, limit):
    ruleset = load_ruleset([name])
    named = [rule for rule in ruleset.named.values() if rule.file == ruleset.files[-1].path]
    assert 30 < len(named) <= limit
    for rule in named:
        assert sum(atom.name != "candidate" for atom in atoms(rule.rule.body)) <= 3 + (
            rule.rule.body[0].name in ("mention", "span")
        )
        assert rule.rule.comment


def test_shipped_rulesets_can_be_combined():
    assert {"default", "soon", "ng-cardie", "fiction", "deep"} <= set(shipped_names())
    # `fast` takes the place of `default`, and shares its names so that a `disabled` holds for both.
    names = [name for name in shipped_names() if name != "fast"]
    paths = [file.path for file in load_ruleset(names).files]
    assert len(set(paths)) == len(paths) >= len(names)


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpora")
    return write_stories(folder / "train.jsonl", range(6)), write_stories(folder / "dev.jsonl", range(30, 36))


def conll_f1(corpus, *arguments):
    run = run_cli("evaluate", corpus, "--to", "json", *arguments)
    assert run.status == 0, run.stderr
    return json.loads(run.stdout)["conll"]["f1"]


@pytest.mark.parametrize("learner", ["c45", "ripper", "ranker"])
def test_training_is_seeded_and_learns_the_corpus(learner, corpora, tmp_path):
    for name in ("one.lp", "two.lp"):
        run = run_cli("train", corpora[0], "-o", tmp_path / name, "--learner", learner)
        assert "positive" in run.stderr
    text = (tmp_path / "one.lp").read_text()
    assert text == (tmp_path / "two.lp").read_text()
    assert text.startswith("% coref-logic rules 2\n% Corpus: ")
    assert run_cli("rules", "check", tmp_path / "one.lp").status == 0
    assert conll_f1(corpora[1], "--rules", tmp_path / "one.lp") > 0.7


def test_training_learns_a_corpus_own_idea_of_a_mention(tmp_path):
    people = ["doctor", "farmer", "teacher", "nurse", "lawyer", "soldier"]
    patterns = ("[Mary]1 met [a {0}]{2}. [She]1 held a {1}.", "[Mary]1 held a {1}. [She]1 met [a {0}]{2}.")
    texts = [
        " ".join(pattern.format(person, thing, number) for number, person in enumerate(people, 2))
        for pattern in patterns
        for thing in ("table", "letter", "bottle")
    ]
    corpus = write_corpus(tmp_path / "c.jsonl", [annotated(text, str(n)) for n, text in enumerate(texts)])
    assert run_cli("train", corpus, "--no-calibrate", "-o", tmp_path / "people.lp").status == 0
    found = chains(
        "--rules", tmp_path / "people.lp", "--singletons", text="Susan met a pilot. She held a spoon."
    )
    assert found == [["Susan", "She"], ["a pilot"]]


def test_evaluation_by_kind_with_errors_in_context(rule_file, tmp_path):
    key = annotated("[Mary]1 saw [a lorry]2. [The lorry]2 stopped. [She]1 got in.", "GUM_news_x")
    arguments = ("evaluate", write_corpus(tmp_path / "key.jsonl", [key]), "--rules", rule_file(NOUNS))
    result = json.loads(run_cli(*arguments, "--details", "--errors", "--to", "json").stdout)
    assert (result["muc"]["recall"], result["muc"]["precision"], result["span_recall"]) == (0.5, 1, 1)
    assert {kind: row["recall"] for kind, row in result["kinds"].items()} == {"he/she": 0, "definite noun": 1}
    assert list(result["genres"]) == ["news"]
    assert "missed link (he/she)\n  mention  Mary saw a lorry. The lorry stopped. [She] got in." in (
        run_cli(*arguments, "--errors").stdout
    )


def test_gap_gets_its_own_scores(rule_file, tmp_path):
    rows = [
        "ID\tText\tPronoun\tPronoun-offset\tA\tA-offset\tA-coref\tB\tB-offset\tB-coref\tURL",
        "1\tMary met Susan. She left.\tShe\t16\tMary\t0\tTRUE\tSusan\t9\tFALSE\t",
        "2\tJohn met Peter. He left.\tHe\t16\tJohn\t0\tFALSE\tPeter\t9\tTRUE\t",
    ]
    (tmp_path / "gap.tsv").write_text("\n".join(rows) + "\n")
    run = run_cli("evaluate", tmp_path / "gap.tsv", "--rules", rule_file(PRONOUNS), "--to", "json")
    scores = json.loads(run.stdout)
    assert [scores[part]["f1"] for part in ("overall", "feminine", "masculine")] == [0.5, 1, 0]


def test_facts_of_a_file_with_several_documents_need_a_choice(corpora):
    assert "holds 6 documents; choose one, as in `--document story-30`" in run_cli("facts", corpora[1]).stderr
    assert 'document("story-31").' in run_cli("facts", corpora[1], "--document", "story-31").stdout
