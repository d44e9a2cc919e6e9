import csv
import io
import json
import re
import shutil

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import run_cli

import coref_logic
from coref_logic import CorefError, CorefWarning, Document, Entity, Mention, Replacement

TYPES = {"m": "person", "f": "person", "p": "person", "o": "organization", "l": "place", "t": "artifact"}
MARKED = re.compile(r"\[([^\[\]{}]*)\{([^}]*)\}([^\[\]]*)/(\w)(\d?)\]")


def result(marked, id="text"):
    """`[the actor {Ann Lee}/f]` is a mention with its name and type. A digit after it joins mentions."""
    text, found, done = "", {}, 0
    for match in MARKED.finditer(marked):
        before, name, after, kind, number = match.groups()
        text += marked[done : match.start()]
        start, done = len(text) + len(before), match.end()
        words = before + name + after
        mention = Mention(len(text), len(text + words), words, kind="name", name=(start, start + len(name)))
        found.setdefault(number or match.start(), (name, kind, []))[2].append(mention)
        text += words
    entities = tuple(
        Entity(n, tuple(mentions), name, TYPES[kind], gender={"m": "male", "f": "female"}.get(kind))
        for n, (name, kind, mentions) in enumerate(found.values(), 1)
    )
    return Document(id, text + marked[done:], entities=entities)


def results(*texts):
    marked = (text if "[" in text else "[{{{}}}/{}]".format(*text.split("/")) for text in texts)
    return [result(f"{text} ({id})", id) for id, text in zip("abcdefghijklmnop", marked, strict=False)]


def pattern(collection):
    """A digit for each entity, the same for those with one id; a space between documents."""
    ids = {}
    return " ".join(
        "".join(str(ids.setdefault(e.global_id, len(ids) + 1)) for e in document.entities)
        for document in collection
    )


CASES = [
    ("1 1 1 1", "Sanjay Gupta/m", "Dr Gupta/p", "Gupta/p", "S. Gupta/p"),
    ("1 1 1", "Robert J. Hale/m", "Bob Hale/m", "Mr. Hale/m"),
    ("1 1 1", "J.K. Rowling/f", "J. K. Rowling/p", "JK Rowling/p"),
    ("1 1", "José Martínez/m", "JOSE MARTINEZ/m"),
    ("1 1", "Anna Karlsson/f", "Anna Karlson/f"),
    ("1 1 2 2", "Philip Hale/m", "Phillip Hale/m", "Ann Clark/f", "Ann Clarke/f"),
    ("1 1", "Vincent van Gogh/m", "Van Gogh/p"),
    ("1 1 2 2", "the World Health Organization/o", "WHO/o", "the U.S./l", "America/l"),
    ("1 1 1", "Acme Holdings Ltd/o", "Acme/o", "ACME HOLDINGS, INC./o"),
    ("1 1 2 2", "the Indianapolis Colts/o", "the Colts/o", "Calif./l", "California/l"),
    ("1 1", "UN Security Council/o", "the United Nations Security Council/o"),
    ("1 1", "[{Mark Twain}/m1] was [{Samuel Clemens}/m1]", "Samuel Clemens/m"),
    ("1 2 2", "Anil Gupta/m", "[{Sanjay Gupta}, a surgeon/m]", "[the surgeon {Gupta}/p]"),
    ("1 2 2", "John Hale/m", "Jane Hale/f", "Mrs Hale/f"),
    # Namesakes
    ("1 2 3 4", "John Hale/m", "Jane Hale/f", "Hale/p", "Hale/p"),
    ("1 2 3", "John Hale/m", "James Hale/m", "J. Hale/p"),
    ("1 2 3", "Christopher Hale/m", "Christine Hale/f", "Chris Hale/p"),
    ("1 2", "David Chen/m", "David Chan/m"),
    ("1 2", "Alex Hale/m", "Alex Hale/f"),
    ("1 2 3", "Walter Briggs Jr./m", "Walter Briggs Sr./m", "Walter Briggs/m"),
    ("1 2", "John A. Hale/m", "John B. Hale/m"),
    ("1 2 1", "George Washington/m", "Washington/l", "Washington/p"),
    ("1 2 1", "[{Portland}, Maine/l]", "[{Portland}, Oregon/l]", "[{Portland}, Maine/l]"),
    ("1 2", "[{Ann Lee}, 40, of Leeds/f]", "[{Ann Lee} of Boston/f]"),
    ("1 2 1", "[{David Chen}, a cardiologist/m]", "[violinist {David Chen}/m]", "[surgeon {David Chen}/m]"),
    ("12", "[{David Chen}/m] met [another {David Chen}/m]"),
    ("12 2 3", "[{Bob Hale}/m] sued [{Robert Hale}/m]", "Robert Hale/m", "Hale/p"),
    ("12", "[{Justice Black}/m] quoted [{Charles Black}/m]"),
    ("1 2 3", "Mary Shelley/f", "Mary/f", "Mary/f"),
    ("1 2 3 4", "the Company/o", "the Company/o", "the President/p", "the President/p"),
    ("1 2 3", "Harvard University/o", "University/o", "Yale University/o"),
    ("1 1", "[{Santa Rosa}, Calif./l]", "[{Santa Rosa}, California/l]"),
    ("1 1", "[{London}, England/l]", "[{London}, UK/l]"),
    ("1 2", "the Prime Minister/p", "the Prime Minister/p"),
    ("1 2 3", "the Ohio Supreme Court/o", "the Supreme Court of Canada/o", "the Supreme Court/o"),
    ("1 2", "New York/l", "York/l"),
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[1])
def test_names_are_joined_and_namesakes_kept_apart(case):
    assert pattern(coref_logic.link(results(*case[1:]))) == case[0]


@pytest.mark.parametrize("engine", ["clingo", "prolog"])
def test_the_engines_agree(engine):
    if engine == "prolog" and not shutil.which("swipl"):
        pytest.skip("needs swipl")
    documents = [document for case in CASES for document in results(*case[1:])]
    assert list(coref_logic.link(documents, engine=engine)) == list(coref_logic.link(documents))


def test_one_documents_mistake_does_not_join_two_well_known_names():
    documents = [result(f"[{{{name}}}/o] {n}") for name in ("Globex", "Initech") for n in range(9)]
    documents.append(result("[{Globex}/o1] is [{Initech}/o1]"))
    assert len(list(coref_logic.link(documents).entities())) == 2


def test_a_short_acronym_needs_more_than_its_letters_among_many_names():
    others = [result(f"[{{Firm {n} Works}}/o]") for n in range(301)]
    assert pattern(coref_logic.link([*results("Cole Bay Stores/o", "CBS/o"), *others])).startswith("1 2 3")


def test_placeholders_and_dates_get_no_id():
    dated = Entity(2, (Mention(14, 20, "Monday", kind="name"),), "Monday", "time")
    hidden = Entity(1, (Mention(0, 10, "[PERSON_1]", kind="name", name=(0, 10)),), "[PERSON_1]", "person")
    (linked,) = coref_logic.link(Document("a", "[PERSON_1] on Monday", entities=(hidden, dated)))
    assert [entity.global_id for entity in linked.entities] == [None, None]


def ids(collection):
    return {(d.id, e.id): e.global_id for d in collection for e in d.entities}


@settings(max_examples=4, derandomize=True, deadline=None, phases=[Phase.generate])
@given(st.lists(st.sampled_from(sorted({t for case in CASES for t in case[1:]})), min_size=10, max_size=16))
def test_neither_order_nor_giving_the_table_back_changes_an_id(tmp_path_factory, texts):
    documents, table = results(*texts), tmp_path_factory.mktemp("table") / "entities.csv"
    first, backwards = coref_logic.link(documents), coref_logic.link(documents[::-1])
    assert ids(backwards) == ids(first)
    assert list(backwards.entities()) == list(first.entities())
    first.write_table(table)
    assert ids(coref_logic.link(documents, entities=table)) == ids(first)


def stored(tmp_path, *texts):
    coref_logic.write(results(*texts), tmp_path / "results.jsonl")
    return tmp_path / "results.jsonl"


def rows(text):
    return {row["name"]: row for row in csv.DictReader(io.StringIO(text))}


def test_a_mended_table_holds_and_keeps_its_ids_when_a_document_is_added(tmp_path):
    today = ("Dr Gupta/p", "Big Blue/o", "IBM/o", "Bob Hale/m", "Robert Hale/m", "Ann Lee/f")
    table = tmp_path / "entities.csv"
    assert run_cli("link", stored(tmp_path, *today), "-o", table).status == 0
    before = rows(table.read_text())
    mended = {name: row | {"note": ""} for name, row in before.items()}
    mended["Big Blue"]["id"] = before["IBM"]["id"]
    mended["Robert Hale"]["aliases"] = ""
    mended["Ann Lee"]["note"] = "=left"
    with table.open("w", encoding="utf-16", newline="") as stream:
        sheet = csv.DictWriter(stream, list(mended["IBM"]), delimiter="\t")
        sheet.writeheader()
        sheet.writerows([mended.pop("IBM"), *mended.values(), {"name": "Bob Hale"}])
    assert "would be lost" in run_cli("link", tmp_path / "results.jsonl", "-o", table).stderr

    tomorrow = stored(tmp_path, *today[:-1], "Sanjay Gupta/m")
    assert run_cli("link", tomorrow, "--entities", table, "-o", table) == (0, "", "")
    after = rows(table.read_text())
    assert {name: row["id"] for name, row in after.items() if name != "Bob Hale"} == {
        name: row["id"] for name, row in before.items() if name != "Big Blue"
    }
    assert (after["IBM"]["aliases"], after["IBM"]["documents"]) == ("Big Blue", "2")
    assert after["Dr Gupta"]["aliases"] == "Sanjay Gupta"
    assert after["Bob Hale"]["documents"] == after["Robert Hale"]["documents"] == "1"
    assert (after["Ann Lee"]["documents"], after["Ann Lee"]["note"]) == ("0", "'=left")


def test_a_list_of_ones_own_gives_its_ids_and_names(tmp_path):
    table = tmp_path / "staff.csv"
    table.write_text('ID;Name;Aliases\nP-7;George Washington;"Washington; the General"\n')
    linked = coref_logic.link(results("G. Washington/p", "Washington/p", "Washington/l"), entities=table)
    assert [e.global_id == "P-7" for d in linked for e in d.entities] == [True, True, False]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("", ":1: this table is empty"),
        ("id,label\n1,Ann\n", ":1: no column `name`"),
        ("id,name\n1,Ann\n2,\n", ":3: this entity has no name"),
        ("name,gender\nAnn,tall\n", ":2: `tall` is no gender"),
    ],
)
def test_a_bad_table_is_refused(tmp_path, content, fault):
    (tmp_path / "t.csv").write_text(content)
    run = run_cli("link", stored(tmp_path, "Ann Lee/f"), "--entities", tmp_path / "t.csv")
    assert (run.status, run.stdout) == (1, "")
    assert fault in run.stderr


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ('same("Big Blue", "IBM").', "1 1 2 2 2 1"),
        ('different("Dr Gupta", "Sanjay Gupta").', "1 2 3 4 3 2"),
        ('different("Sanjay Gupta@c", "Sanjay Gupta@e").', "1 2 3 4 5 2"),
        ("disabled(acronym).", "1 2 3 3 3 4"),
        ("weight(surname, 0).", "1 2 3 4 3 2"),
        ("veto(no_titles, A, M) :- candidate(A, M), title(M, _, _).", "1 2 3 4 3 2"),
    ],
)
def test_corrections_and_rules_hold_across_documents(tmp_path, rules, expected):
    (tmp_path / "mine.lp").write_text(rules)
    names = ("Big Blue/o", "IBM/o", "Sanjay Gupta/m", "Dr Gupta/p", "Sanjay Gupta/m")
    documents = results(*names, "International Business Machines/o")
    assert pattern(coref_logic.link(documents, link_rules=tmp_path / "mine.lp")) == expected


def test_idle_and_contradictory_corrections_are_reported(tmp_path):
    mine, documents = tmp_path / "mine.lp", results("Ann Lee/f", "Bo Ray/m", "Cy Fox/m")
    mine.write_text('same("Ann Lee", "Bo Rey").')
    with pytest.warns(CorefWarning, match='no entity is called "Bo Rey"'):
        coref_logic.link(documents, mine)
    mine.write_text('same("Ann Lee", "Bo Ray").\nsame("Bo Ray", "Cy Fox").\ndifferent("Ann Lee", "Cy Fox").')
    with pytest.raises(CorefError, match=r"mine.lp:3:1: .* contradicts"):
        coref_logic.link(documents, link_rules=mine)


@pytest.mark.parametrize(
    ("question", "said"),
    [
        (("--why", "Dr Gupta", "Sanjay Gupta"), "+20 A person goes by their surname. [surname]"),
        (("--why-not", "John Hale", "Jane Hale"), "Nobody has two given names."),
        (
            ("--why-not", "Hale", "John Hale"),
            'fits "Jane Hale" (female) and "John Hale" (male), so it joins none',
        ),
        (("--why-not", "Portland@f", "Portland@g"), "Namesakes in two towns, two states or two countries"),
        (("--why-not", "Hale", "Dr Gupta"), "No rule relates the two names."),
    ],
)
def test_explain_says_why_across_documents(tmp_path, question, said):
    people = ("Sanjay Gupta/m", "Dr Gupta/p", "John Hale/m", "Jane Hale/f", "Hale/p")
    file = stored(tmp_path, *people, "[{Portland}, Maine/l]", "[{Portland}, Oregon/l]")
    assert said in run_cli("explain", file, *question).stdout


def test_stored_resolved_text_takes_the_collections_names():
    short = result("[{Gupta}/p1] spoke. His talk pleased [{Gupta}/p1].")
    resolved = "Gupta spoke. Gupta's talk pleased Gupta."
    short = Document(
        "b", short.text, None, short.entities, (), resolved, (Replacement((13, 16), (13, 20), 1),)
    )
    both = list(coref_logic.link([result("[{Sanjay Gupta}/m]"), short]))
    linked = both[1]
    assert list(coref_logic.link(both)) == both
    assert linked.resolved == "Sanjay Gupta spoke. Sanjay Gupta's talk pleased Gupta."
    assert [linked.resolved[slice(*r.new)] for r in linked.replacements] == ["Sanjay Gupta", "Sanjay Gupta's"]


def test_texts_are_resolved_and_linked_and_a_bad_one_is_passed_over(tmp_path):
    (tmp_path / "a.txt").write_text("Sanjay Gupta visited Leeds.")
    (tmp_path / "b.txt").write_text("Dr Gupta gave a talk. He was brief.")
    (tmp_path / "c.json").write_text('{"text": ')
    run = run_cli("link", tmp_path, "--rules", "fast", "--to", "chunks")
    first, second = map(json.loads, run.stdout.splitlines())
    assert run.status == 1
    assert "c.json" in run.stderr
    assert second["text"].startswith("Sanjay Gupta gave a talk.")
    assert second["context"].endswith("Sanjay Gupta")
    assert second["entities"][0]["global_id"] == first["entities"][0]["global_id"]
