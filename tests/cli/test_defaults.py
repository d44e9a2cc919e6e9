"""Under default settings, no command loses someone's work, keeps their text or misjudges a right answer."""

import json
import os
from pathlib import Path

import pytest
from support import run_cli

import coref_logic

pytestmark = pytest.mark.usefixtures("small_parser")
STORY = "Nora Quill met the baker. She had lost a key. The baker found it."
ANNOTATION = (
    "T1\tMention 0 10\tNora Quill\nT2\tMention 15 24\tthe baker\nT3\tMention 26 29\tShe\n"
    "T4\tMention 39 44\ta key\nT5\tMention 46 55\tThe baker\n*\tCoreference T1 T3\n*\tCoreference T2 T5\n"
)
LINKS = (
    'link(she_is_named, 80, A, M) :- candidate(A, M), head(M, "she"), proper_name(A).\n'
    "link(repeated, 70, A, M) :- same_head(A, M).\n"
)
RESOLVE = "resolve story.txt --rules links.lp"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, save):
    monkeypatch.chdir(tmp_path)
    save("story.txt", STORY)
    save("gold/story.txt", STORY)
    save("gold/story.ann", ANNOTATION)
    save("links.lp", LINKS)
    save("mine.lp", 'refers_to("[She] had lost", "the baker").\n')


def run(command):
    return run_cli(*command.split())


def works(command):
    done = run(command)
    assert done.status == 0, done.stderr
    return done.stdout


def files():
    return {path: path.read_bytes() for path in Path().rglob("[!.]*") if path.is_file()}


def only_by_force(command, name):
    before, refused = files(), run(command)
    assert (refused.status, files()) == (1, before)
    assert refused.stderr.splitlines()[-1].startswith(f"{name}: ") and "--force" in refused.stderr
    works(f"{command} --force")
    assert files() != before


def edit(name, old, new):
    data = Path(name).read_bytes()
    assert old.encode() in data
    Path(name).write_bytes(data.replace(old.encode(), new.encode(), 1))


def review(verdict):
    works("rules export links.lp -o review.csv")
    edit("review.csv", "repeated,,,", f"repeated,{verdict},")


@pytest.mark.parametrize(
    "command",
    [
        f"{RESOLVE} -o",
        "convert story.txt --to text -o",
        "facts story.txt -o",
        "train gold --learner c45 -o",
        "prune links.lp gold -o",
        "pairs gold --features soon -o",
        "rules new",
        "rules stats links.lp gold --quick -o",
        "rules export links.lp --to csv -o",
    ],
)
def test_every_command_spares_hand_written_rules(command):
    only_by_force(f"{command} mine.lp", "mine.lp")


def test_a_reviewed_copy_spares_them_too_and_can_be_made_again():
    review("drop,")
    only_by_force("rules apply links.lp review.csv -o mine.lp", "mine.lp")
    works("rules apply links.lp review.csv -o mine.lp")
    only_by_force("facts story.txt -o mine.lp", "mine.lp")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("RULES.LP", "% Only a note so far.\n".encode("utf-16")),
        ("rules.txt", LINKS),
        ("cast.csv", "Name;Aliases;Gender\r\nNora Quill;Nora;f\r\n"),
        ("sheet.csv", "Rule;Verdict;Comment\r\nrepeated;;too bold\r\n".encode("utf-16")),
        ("gold.txt", '<DOC><DOCNO>a</DOCNO><TXT><COREF ID="1">Ann</COREF> ran.</TXT></DOC>'),
        (
            "gold.jsonl",
            '{"text": "No one."}\n{"text": "Ann ran. She fell.", "clusters": [[[0, 3], [9, 12]]]}\n',
        ),
        ("torn.conll", "#begin document (a); part 000\na 0 0 Ann (1\n"),
    ],
)
def test_work_is_known_however_it_was_saved(save, name, content):
    save(name, content)
    only_by_force(f"convert story.txt --to text -o {name}", name)


@pytest.mark.parametrize(
    "command", [f"{RESOLVE} --to brat", "convert story.txt --to brat", f"{RESOLVE} --to resolved"]
)
def test_annotation_and_its_text_are_spared_in_a_folder(command):
    only_by_force(f"{command} -o gold/", "gold/story.ann")


@pytest.mark.parametrize("name", ["gold.conllu", "gold.json"])
def test_converted_annotation_is_replaced_only_by_the_same_conversion(name):
    works(f"convert gold -o {name}")
    edit("gold/story.ann", "*\tCoreference T2 T5\n", "")
    works(f"convert gold -o {name}")
    only_by_force(f"{RESOLVE} -o {name}", name)


@pytest.mark.parametrize("verdict", ["drop,", ",too bold"])
def test_a_sheet_is_spared_once_it_has_a_verdict_or_a_comment(verdict):
    review(verdict)
    only_by_force("rules export links.lp -o review.csv", "review.csv")
    edit("review.csv", "\n", "\r\n")
    works("rules export links.lp -o review.csv")


@pytest.mark.parametrize(
    ("command", "name", "old", "new"),
    [
        (f"{RESOLVE} --to brat -o out/", "out/story.ann", "T1", "T9"),
        (f"{RESOLVE} -o out.conllu", "out.conllu", "Nora", "Cora"),
        (f"{RESOLVE} -o out.json", "out.json", '"Nora Quill"', '"Nora"'),
        (f"{RESOLVE} --to cast -o cast.csv", "cast.csv", "Nora Quill", "Nora"),
        ("rules export links.lp -o review.md", "review.md", "repeated", "repeated (too bold)"),
        ("facts story.txt --rules links.lp --program -o all.lp", "all.lp", "she_is_named", "hers"),
        ("train gold --learner c45 -o tree.lp", "tree.lp", "% Seed", "% Checked.\n% Seed"),
    ],
)
def test_own_output_is_replaced_until_someone_edits_it(command, name, old, new):
    works(command)
    edit("links.lp", "same_head(A, M)", "same_head(A, M), proper_name(M)")
    works(command)
    edit(name, old, new)
    only_by_force(command, name)


def test_tidying_leaves_a_file_whose_it_was(save):
    save("mine.lp", "link(repeated,70,A,M):-same_head(A,M).")
    works("rules fmt mine.lp")
    only_by_force("facts story.txt -o mine.lp", "mine.lp")


def test_results_that_the_cache_has_no_record_of_are_replaced(save):
    save("out.json", works(f"{RESOLVE} --to json").replace("story", "other"))
    save("out.txt", "Some notes.")
    works(f"{RESOLVE} -o out.json")
    works(f"{RESOLVE} --to resolved -o out.txt")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (f"{RESOLVE} -o out.json", "out.json"),
        (f"{RESOLVE} --to json -o out/", "out/story.json"),
        ("rules fmt untidy.lp", "untidy.lp"),
    ],
)
def test_a_read_only_file_is_spared(save, command, name):
    save(name, 'same("a","b").').chmod(0o444)
    only_by_force(command, name)


def test_force_replaces_no_input_under_any_name():
    os.link("story.txt", "same.txt")
    for command in (f"{RESOLVE} -o same.txt", "train gold -o gold/story.ann"):
        assert "overwrite an input" in run(f"{command} --force").stderr


@pytest.mark.filterwarnings("ignore::coref_logic.CorefWarning")
@pytest.mark.parametrize(
    ("function", "name"),
    [
        (
            lambda **force: coref_logic.write(coref_logic.read("story.txt"), "gold/story.ann", **force),
            "story.ann",
        ),
        (lambda **force: coref_logic.train("gold", "mine.lp", learner="c45", **force), "mine.lp"),
        (lambda **force: coref_logic.prune("links.lp", "gold", "mine.lp", **force), "mine.lp"),
    ],
)
def test_python_spares_the_same_files(function, name):
    before = files()
    with pytest.raises(coref_logic.CorefError, match=f"{name}: this holds"):
        function()
    assert files() == before
    function(force=True)
    function()
    assert files() != before


def test_a_right_answer_scores_100():
    works(f"{RESOLVE} -o out.jsonl")
    assert json.loads(works("score gold out.jsonl --to json"))["conll"]["f1"] == 1


@pytest.mark.parametrize(
    "command",
    [
        RESOLVE,
        "explain story.txt --rules links.lp",
        "rules diff soon links.lp story.txt",
        "rules suggest story.txt --rules links.lp --rules mine.lp",
    ],
)
def test_a_text_stays_on_disk_only_if_asked(command, monkeypatch, tmp_path):
    monkeypatch.setattr("coref_logic.extraction.parser.store.cache_folder", lambda: tmp_path / "cache")
    works(command)
    assert not (tmp_path / "cache").exists()
    works(f"{command} --cache")
    assert list(tmp_path.glob("cache/parses/*/*"))
