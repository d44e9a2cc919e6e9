"""A cast sheet: reading it, what it settles, and the tables of characters."""

import csv
import io
import json
import warnings

import pytest
from support import run_cli, stored

from coref_logic import CorefError, Resolver
from coref_logic.core import ResolverCore
from coref_logic.extraction.english.chapters import find_chapters
from coref_logic.ruleset.loading import Source
from coref_logic.ruleset.tables import parse_cast, with_cast

BOOK = """CHAPTER I.

Edith Lane came in with Oscar.

"The ferry is late," said Edith.

"It is not, Dodo," said Oscar.

CHAPTER II.

"We must walk," said Mrs. Holt to Oscar. The Captain was on the hill.
"""
CAST = "name,aliases,gender\nEdith Lane,Edith; Dodo; Mrs. Holt,female\nOscar Reed,Oscar; The Captain,male\n"
RULES = ("principles", "speakers", "characters")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "book.txt").write_text(BOOK)
    (tmp_path / "cast.csv").write_text(CAST)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def names(folder, sheet, text=BOOK, own=""):
    (folder / "cast.csv").write_text(sheet)
    core = ResolverCore(with_cast([*RULES, Source("mine.lp", own)], "cast.csv"), singletons=True)
    document, parse = stored(text)
    resolved = core.resolve(document, core.analyse(document, parse))
    core.unmatched.report()
    return {mention.text: entity.name for entity, mention in resolved.mentions}


def table(*arguments):
    result = run_cli("resolve", "book.txt", *(f"--rules={name}" for name in RULES), *arguments)
    assert result.status == 0, result.stderr
    return list(csv.reader(io.StringIO(result.stdout)))


def test_aliases_are_one_entity_with_the_name_of_their_row(folder):
    found = names(folder, CAST)
    assert {found[alias] for alias in ("Edith Lane", "Edith", "Dodo", "Mrs. Holt")} == {"Edith Lane"}
    assert found["Oscar"] == found["The Captain"] == "Oscar Reed"


def test_two_rows_are_two_characters_whatever_the_rules_say(folder):
    found = names(folder, "name,aliases\nEdith Lane,\nthe niece,Edith\n")
    assert (found["Edith Lane"], found["Edith"]) == ("Edith Lane", "the niece")


def test_a_shared_alias_is_left_to_the_rules(folder):
    found = names(folder, "name,aliases\nOscar Reed,Oscar; Edith\nEdith Lane,Edith\n")
    assert found["Edith"] == "Edith Lane"


def test_one_word_needs_its_capital_and_the_fuller_alias_wins(folder):
    text = "Hill climbed the hill. Mr. Lane waved. He missed old Mr. Lane."
    found = names(folder, "name,aliases\nAnn,HILL\nSon,Mr. Lane\nFather,Old Mr. Lane\n", text)
    assert [found[w] for w in ("Hill", "the hill", "Mr. Lane", "old Mr. Lane")] == [
        "Ann",
        "the hill",
        "Son",
        "Father",
    ]


def test_i_is_the_narrator_and_no_speaker(folder):
    found = names(folder, "name,aliases\nHolt,I\n", 'I took my hat. "Wait for me," said Oscar.')
    assert (found["I"], found["my"], found["me"]) == ("Holt", "Holt", "Oscar")


def test_gender_decides_pronouns(folder):
    text = "Noor met Peter. She was early."
    agreeing = "link(agrees, 90, A, M) :- gender(A, G), gender(M, G)."
    assert names(folder, "name,aliases,gender\nPeter,,F\nNoor,,m\n", text, agreeing)["She"] == "Peter"


def test_a_correction_of_one_use_comes_before_the_cast(folder):
    found = names(folder, CAST, own='refers_to("It is not, [Dodo]", "Oscar").')
    assert found["Dodo"] == "Oscar Reed"


def test_an_alias_that_is_nowhere_is_reported_but_not_a_name(folder):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        names(folder, "name,aliases\nOscar Reed,Oscar; Osker\nZelda,\n")
    assert [str(w.message).split(" matches")[0].split(": ") for w in caught] == [
        ["cast.csv:2:1", '"Osker"'],
        ["cast.csv:3:1", '"Zelda"'],
    ]


def test_a_sheet_as_a_spreadsheet_saves_it_reads_alike():
    saved = 'Gender;Name;Aliases\r\nF; Edith  Lane ;"Edith;Dodo; MRS. HOLT;"\r\n;;\r\n'
    saved += 'Male;Oscar Reed;"Oscar;The Captain"\r\n'
    clean, other = (
        [rule.head.arguments for rule in parse_cast(text, "c.csv").rules] for text in (CAST, saved)
    )
    assert clean == other


@pytest.mark.parametrize(
    ("sheet", "fault"),
    [
        ("", "c.csv:1: this table is empty"),
        ("who,aliases\nAnn,\n", "c.csv:1: no column .name."),
        ("name,aliases\n,Annie\n", "c.csv:2: this character has no name"),
        ("name,aliases\nAnn,\nann,Annie\n", "c.csv:3: .ann. is also the name on line 2"),
        ("name,aliases,gender\nAnn,Annie,Nan\n", "c.csv:2: .Nan. is no gender"),
        ("name,aliases,gender\nAnn,Annie,Nan,f\n", "c.csv:2: 4 cells under 3 columns"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_line(sheet, fault):
    with pytest.raises(CorefError, match=fault):
        parse_cast(sheet, "c.csv")


def test_our_own_cast_reads_back_and_a_mended_one_is_kept(folder):
    guess = table("--to", "cast")
    assert guess[0] == ["name", "aliases", "gender"]
    assert ["Edith Lane", "Edith", "female"] in guess
    table("--to", "cast", "-o", "guess.csv")
    assert table("--cast", "guess.csv", "--to", "cast") == guess
    mended = {name: set(aliases.split("; ")) for name, aliases, _ in table("--cast=cast.csv", "--to=cast")}
    assert mended["Edith Lane"] == {"Edith", "Dodo", "Mrs. Holt"}
    assert mended["Oscar Reed"] == {"Oscar", "the Captain"}


def test_the_cast_is_not_overwritten_by_the_run_that_reads_it(folder):
    result = run_cli("resolve", "book.txt", "--cast", "cast.csv", "--to", "cast", "-o", "cast.csv")
    assert result.status == 1
    assert (folder / "cast.csv").read_text() == CAST


def test_counts_by_chapter_and_who_speaks_to_whom(folder):
    counts = [(row[2], *row[4:]) for row in table("--cast=cast.csv", "--to=characters")[1:]]
    assert counts == [
        ("CHAPTER I.", "Edith Lane", "3", "1", "4"),
        ("CHAPTER I.", "Oscar Reed", "2", "1", "4"),
        ("CHAPTER II.", "Oscar Reed", "2", "0", "0"),
        ("CHAPTER II.", "Edith Lane", "1", "1", "3"),
    ]
    assert table("--cast=cast.csv", "--to=network") == [
        ["Source", "Target", "Weight", "words", "document"],
        ["Edith Lane", "Oscar Reed", "2", "7", "book"],
        ["Oscar Reed", "Edith Lane", "1", "4", "book"],
    ]


def test_explain_cites_the_row_and_python_takes_a_cast(folder):
    result = run_cli("explain", "book.txt", "--cast", "cast.csv", "--why", "Dodo", "Mrs. Holt")
    assert "cast.csv:2" in result.stdout, result.stderr
    assert "Oscar Reed" in {entity.name for entity in Resolver("soon", cast="cast.csv")(BOOK).entities}


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("I\n\nAnn came, and so did\nI.\n\nII\r\n\r\nShe left.", ["I", "II"]),
        (
            "BOOK ONE\n\nChapter One: Rain\nAnn came.\n\nBOOK TWO\n\nChapter 2\n\nEnd.",
            ["Chapter One: Rain", "Chapter 2"],
        ),
        (
            "Chapter 1\nChapter 2\nChapter 3\n\nPreface.\n\nChapter 1\n\nA.\n\nChapter 3\n\nB.",
            ["Chapter 1", "Chapter 3"],
        ),
        ("# Rain\n\nChapter 3 says more.\n\nPart of it fell.", ["Rain"]),
    ],
)
def test_chapters(text, headings):
    assert [chapter.heading for chapter in find_chapters(text)] == headings


def test_evaluate_scores_a_novel_given_its_cast(folder):
    novel = folder / "novel"
    novel.mkdir()
    (novel / "novel_text.txt").write_text(BOOK)
    (novel / "character_info.csv").write_text("Main Name,Aliases\nEdith,\"['Mrs. Holt']\"\n")
    (novel / "quotation_info.csv").write_text(
        'quoteByteSpans,speaker,quoteType\n"[[46, 63]]",Edith,Explicit\n'
    )
    runs = (
        run_cli("evaluate", "novel", "--rules=characters", "--to=json", *cast)
        for cast in ([], ["--cast=cast.csv"])
    )
    without, given = (json.loads(run.stdout)["novels"]["novel"]["names"] for run in runs)
    assert without < given == 1


def test_the_numeral_of_a_chapter_is_not_the_narrator(folder):
    (folder / "book.txt").write_text("Chapter I\n\nI came in. I sat down.\n")
    (folder / "cast.csv").write_text("name,aliases\nEdith,I\n")
    rows = table("--rules", "fiction", "--cast", "cast.csv", "--to", "characters")
    assert sum(int(row[5]) for row in rows[1:]) == 2
