"""`evaluate` on a novel in the layout of PDNC."""

import json

import pytest
from support import run_cli

from coref_logic.document import Document, Entity, Mention, Quotation
from coref_logic.evaluation.novels import score_novel
from coref_logic.formats.annotation.pdnc import read_novel

TEXT = '"Go," said Edith.\n\n"No," said Mr. Lane.\n\n"Why not, Oscar?"\n\n"It rains," he said.\n'
QUOTATIONS = """quoteID,quoteByteSpans,speaker,quoteType
Q0,"[[1, 4]]",Edith,Explicit
Q1,"[[20, 23]]",Oscar Lane,Explicit
Q2,"[[42, 57]]",Edith,Implicit
Q3,"[[61, 70]]",Oscar Lane,Anaphoric
"""
CHARACTERS = "Main Name,Aliases\nEdith,['Edith']\nOscar Lane,\"{'Oscar', 'Mr. Lane'}\"\n"


@pytest.fixture
def novel(tmp_path):
    folder = tmp_path / "Ferry"
    folder.mkdir()
    for name, text in (
        ("novel_text.txt", TEXT),
        ("quotation_info.csv", QUOTATIONS),
        ("character_info.csv", CHARACTERS),
    ):
        (folder / name).write_text(text)
    return folder


def test_a_speaker_is_right_by_the_aliases_of_its_entity(novel):
    def mention(words):
        return Mention(TEXT.index(words), TEXT.index(words) + len(words), words)

    edith, lane, oscar, he = map(mention, ("Edith", "Mr. Lane", "Oscar", "he"))
    response = Document(
        "Ferry",
        TEXT,
        entities=(Entity(1, (edith,)), Entity(2, (lane,)), Entity(3, (oscar, he))),
        quotations=(Quotation(0, 5, edith.span), Quotation(19, 24, edith.span), Quotation(60, 71, he.span)),
    )
    scores = score_novel(read_novel(novel), response)
    assert [scores.accuracy(kind) for kind in ("all", "explicit", "anaphoric", "implicit")] == [
        0.5,
        0.5,
        1,
        0,
    ]
    assert (scores.names.recall, scores.names.precision) == (pytest.approx(2 / 3), 1)


def test_each_novel_has_a_row(novel):
    table = json.loads(run_cli("evaluate", "--rules", "fast", novel.parent, "--to", "json").stdout)["novels"]
    assert list(table) == ["Ferry", "all novels"]
    assert (table["Ferry"]["quotations"], table["Ferry"]["explicit"]) == (4, 1)
    assert run_cli("evaluate", "--rules", "fast", novel).stdout.split()[:5] == [
        "quotations",
        "all",
        "explicit",
        "anaphoric",
        "implicit",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_alike_however_it_was_saved(novel, encoding):
    clean = read_novel(novel)
    for file in novel.iterdir():
        file.write_text(file.read_text(), encoding=encoding, newline="\r\n")
    assert read_novel(novel) == clean


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("quotation_info.csv", "[[20, 23]]", "[[20, 2300]]", "quotation_info.csv:3: `quoteByteSpans`"),
        ("quotation_info.csv", "[[20, 23]]", "20 to 23", "quotation_info.csv:3: `quoteByteSpans`"),
        ("quotation_info.csv", "speaker", "who", 'no column "speaker"'),
        ("character_info.csv", "['Edith']", "[3]", "character_info.csv:2: `Aliases`"),
        ("character_info.csv", "Edith,", ",", "character_info.csv:2: `Main Name`"),
        ("character_info.csv", CHARACTERS, "Main Name,Aliases\n", "character_info.csv: holds no characters"),
    ],
)
def test_a_fault_is_named_with_its_line(novel, file, old, new, message):
    (novel / file).write_text((novel / file).read_text().replace(old, new))
    run = run_cli("evaluate", "--rules", "fast", novel)
    assert run.status == 1 and message in run.stderr.replace("`speaker`", '"speaker"')


def test_genders_are_read_under_a_heading_in_any_case(novel):
    (novel / "character_info.csv").write_text("MAIN NAME,ALIASES,GENDER\nEdith,['Edie'],F\n")
    assert read_novel(novel).cast.splitlines()[1] == "Edith,Edie,F"


def test_each_novel_can_be_given_its_own_characters(novel):
    (novel / "character_info.csv").write_text(
        "Main Name,Aliases,Gender\nOscar Lane,\"['Edith', 'Mr. Lane']\",M\n"
    )

    def names(*more):
        return json.loads(run_cli("evaluate", "--rules", "fast", novel, "--to", "json", *more).stdout)[
            "novels"
        ]["Ferry"]["names"]

    assert names() < names("--characters") == 1
    run = run_cli("evaluate", "--rules", "fast", novel, "--characters", "--cast", "cast.csv")
    assert run.status == 1 and "leave out `--cast`" in run.stderr
