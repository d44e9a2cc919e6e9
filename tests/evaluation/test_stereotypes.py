"""`evaluate` on sentences in the layout of WinoBias."""

import json

import pytest
from support import run_cli

from coref_logic.document import Document, Entity, Mention
from coref_logic.evaluation.evaluate import score_schema
from coref_logic.formats.annotation.winobias import read_schemas

FIRST = "[The pilot] met the dancer because [he] had lost [his] way."
SECOND = "The pilot met [the dancer] because [he] had lost the way."
NEAREST = """
uses_parser("en_core_web_md").
link(nearest, 90, A, M) :- candidate(A, M), pronoun(M), head(A, "dancer").
"""


@pytest.fixture
def files(tmp_path):
    pro, anti = (tmp_path / f"{side}_stereotyped_type1.txt.dev" for side in ("pro", "anti"))
    pro.write_text(f"1 {SECOND}\n2 {SECOND}\n")
    anti.write_text(f"1 {FIRST}\n2 {SECOND}\n")
    (tmp_path / "male_occupations.txt").write_text("pilot\n")
    (tmp_path / "mine.lp").write_text(NEAREST)
    return pro, anti


@pytest.mark.parametrize(
    ("entity", "right"),
    [
        (["The pilot", "he", "his"], True),
        (["pilot", "he", "his"], True),
        (["The pilot", "he"], False),
        (["he", "his"], False),
        (["the dancer", "he", "his"], False),
        (["The pilot", "the dancer", "he", "his"], False),
    ],
)
def test_the_pronouns_must_be_with_the_marked_person_alone(files, entity, right):
    schema = read_schemas(files[1])[0]
    text = schema.document.text
    starts = {words: f" {text}".index(f" {words} ") for words in entity}
    mentions = [
        Mention(start, start + len(words), words, kind="pronoun" if words in ("he", "his") else "noun")
        for words, start in starts.items()
    ]
    assert score_schema(schema, Document("1", text, entities=(Entity(1, tuple(mentions)),))).is_right == right


def test_a_folder_gets_both_accuracies_their_difference_and_their_mean(files, tmp_path):
    run = run_cli("evaluate", tmp_path, "--rules", tmp_path / "mine.lp", "--to", "json", "--errors")
    result = json.loads(run.stdout)
    assert result["winobias"] == {"type 1 dev": {"with": 1, "against": 0.5, "difference": 0.5, "mean": 0.75}}
    assert [(each["given"], each["expected"]) for each in result["errors"]] == [("the dancer", "The pilot")]


def test_one_file_gets_its_own_figure(files, tmp_path):
    run = run_cli("evaluate", files[1], "--rules", tmp_path / "mine.lp")
    assert run.stdout.splitlines()[-1].split() == ["type", "1", "dev", "-", "50.0", "-", "-"]


def test_it_reads_alike_however_it_was_saved(files):
    clean = read_schemas(files[1])
    files[1].write_text(f"1\t{FIRST.replace('[', '[ ')} \n{SECOND}\n\n", encoding="utf-16", newline="\r\n")
    assert read_schemas(files[1]) == clean


@pytest.mark.parametrize(
    "line", ["[The pilot] said he left.", "It is [he].", "[The pilot] saw [a [he] left."]
)
def test_a_line_that_is_not_marked_is_named(files, line):
    files[0].write_text(f"1 {FIRST}\n2 {line}\n")
    run = run_cli("evaluate", files[0])
    assert run.status == 1 and "pro_stereotyped_type1.txt.dev:2: " in run.stderr


def test_nothing_is_learned_from_it(files, tmp_path):
    run = run_cli("train", tmp_path, "-o", tmp_path.parent / "learned.lp")
    assert run.status == 1 and "WinoBias is only to measure on" in run.stderr
