"""What the workbench writes, and what it leaves alone."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import run_cli, stored

from coref_logic import Document, Resolver, read
from coref_logic.errors import CorefError
from coref_logic.extraction.analysis import Analysis, Quoted
from coref_logic.workbench import own_file
from coref_logic.workbench.bench import Bench
from coref_logic.workbench.choices import Passages
from coref_logic.workbench.own_file import Edit, edited, own_path

LIMIT = ' :- document("story").'
TO_JANE = f'refers_to("Then [she] opened a letter", "[Jane] met Mary at"){LIMIT}'


def test_a_choice_is_one_line_that_a_new_one_replaces_and_undo_takes_back(serve):
    client = serve()
    fresh = client.file.read_bytes()
    first = client.choose("refers_to", "she| opened", "Jane").body
    assert client.lines() == [TO_JANE] and first["met"]
    assert [change[3:] for change in first["view"]["changes"]["first"]] == [["Mary", "Jane"]] * 2
    assert ["Jane", "she", "She"] in client.chains()
    second = client.choose("is_new", "she| opened").body
    assert client.lines() == [f'is_new("Then [she] opened a letter"){LIMIT}']
    assert client.ask("/documents/0/undo", {"key": first["key"]}).status == 422
    for done in (second, first):
        assert client.ask("/documents/0/undo", {"key": done["key"]}).status == 200
    assert client.file.read_bytes() == fresh


def test_each_kind_of_choice_has_its_effect(serve):
    client = serve()
    client.choose("refers_to_nothing", "It| was")
    assert ["a letter", "it"] in client.chains()
    for gender in ("neuter", "male"):
        client.choose("gender_of", "Mary", value=gender)
    assert ["Jane", "she", "She"] in client.chains()
    assert client.lines()[1:] == [f'gender_of("Mary", male){LIMIT}']
    client.choose("same", "Tom", "Mary")
    assert ["Mary", "Tom"] in client.chains()
    client.choose("different", "Mary", "Tom")
    assert client.lines()[2:] == [f'different("Mary", "Tom"){LIMIT}']
    assert "Lady J" in client.choose("called", "Jane", value="Lady\nJ").body["view"]["html"]
    client.choose("refers_to", "it| twice", "It| was")
    assert ["a letter", "it", "It"] in client.chains() and not client.lines()[0].startswith(
        "refers_to_nothing"
    )


def test_a_name_that_two_entities_share_is_given_with_its_passage(serve):
    text = "Smith met Jane. Then Smith met Smith."
    client = serve(text, base="")
    client.choose("gender_of", "Smith| met Jane", value="female", text=text)
    assert client.lines() == [f'gender_of("[Smith] met Jane.", female){LIMIT}']


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8-sig", "\r\n"), ("utf-16", "\n"), ("cp1252", "\r\n")]
)
def test_comments_layout_and_encoding_stay_as_they_were(serve, encoding, newline):
    old = 'is_new( "Then [she] opened" ).'
    text = f"% Café {old}\n\n  {old}  % why\n%* a\nblock *%\n% the end".replace("\n", newline)
    client = serve(own=text.encode(encoding))
    client.choose("refers_to", "she| opened", "Jane")
    key = client.choose("gender_of", "Tom", value="male").body["key"]
    expected = text.replace(f"  {old}", f"  {TO_JANE}")
    added = f'\n\ngender_of("Tom", male){LIMIT}\n'.replace("\n", newline)
    assert client.file.read_bytes() == (expected + added).encode(encoding)
    client.ask("/documents/0/undo", {"key": key})
    assert client.file.read_bytes() == expected.encode(encoding)


def test_an_edit_made_meanwhile_is_kept(serve, monkeypatch):
    client, replace_bytes, theirs = serve(), own_file.replace_bytes, 'gender_of("Tom", male).'

    def after_an_editor_saved(path, old, new):
        if theirs.encode() not in old:
            path.write_bytes(old + theirs.encode())
        replace_bytes(path, old, new)

    monkeypatch.setattr(own_file, "replace_bytes", after_an_editor_saved)
    key = client.choose("refers_to", "she| opened", "Jane").body["key"]
    assert client.lines() == [theirs, TO_JANE]
    client.file.write_text(client.file.read_text() + "later(1).\n")
    client.ask("/documents/0/undo", {"key": key})
    assert client.lines() == [theirs, "later(1)."]


def test_a_line_that_would_be_a_fault_is_not_written(serve):
    client = serve(own=b'cannot_link(A, M) :- head(A, "jane"), head(M, "tom").')
    before = client.file.read_bytes()
    for answer, cause in [
        (client.choose("refers_to", "Tom", "Jane"), "contradict"),
        (client.choose("is_new", "Jane met"), "no phrase at that place"),
        (client.choose("gender_of", "Tom", value="male). evil(1"), "a gender is"),
        (client.choose("same", "Tom", "Tom"), "choose another"),
        (client.ask("/documents/0/rules", {"text": "evil(1)."}), "not suggested"),
    ]:
        assert answer.status == 422 and cause in answer.body["detail"]
    assert client.file.read_bytes() == before


def test_several_clients_at_once_lose_nothing(serve):
    text = " ".join(f"He saw room {n}." for n in range(10, 16))
    client = serve(text, base="")
    with ThreadPoolExecutor(6) as clients:
        answers = list(
            clients.map(lambda n: client.choose("is_new", f"He| saw room {n}", text=text), range(10, 16))
        )
    assert {answer.status for answer in answers} == {200} and len(set(client.lines())) == 6


def test_reviewed_documents_are_a_corpus(serve, tmp_path):
    client = serve(other="Ann left.")
    assert "no document is marked" in client.ask("/corpus").body["detail"]
    client.choose("refers_to", "she| opened", "Jane")
    assert client.ask("/documents/0/review", {"done": True}).body["view"]["reviewed"] == [0]
    for to, name in {"json": "key.jsonl", "conllu": "key.conllu"}.items():
        (tmp_path / name).write_text(client.ask(f"/corpus?to={to}").body, encoding="utf-8")
    assert json.loads((tmp_path / "key.jsonl").read_text())["id"] == "story"
    base = ("--rules", tmp_path / "base.lp")
    for name in ("key.jsonl", "key.conllu"):
        with_mine, without = (
            run_cli("evaluate", tmp_path / name, *base, *more) for more in (("--rules", client.file), ())
        )
        conll = [
            next(line for line in run.stdout.splitlines() if "CoNLL" in line) for run in (with_mine, without)
        ]
        assert "100" in conll[0] and "100" not in conll[1]
    assert client.ask("/documents/0/review", {"done": False}).body["view"]["reviewed"] == []


def test_files_of_one_name_are_corrected_and_exported_apart(serve, save):
    one, other = (f"Jane met Mary at the gate. Then she opened a letter from {name}." for name in ("A", "B"))
    documents = read(save("a/notes.txt", one), save("b/notes.txt", other))
    client = serve("", **{document.id: document.text for document in documents})
    at = [one.index("she"), one.index("she") + 3]
    client.ask("/documents/0/choices", {"kind": "refers_to", "at": at, "other": [0, 4]})
    client.ask("/documents/1/choices", {"kind": "is_new", "at": at})
    assert client.lines() == [
        TO_JANE.replace("story", "a/notes"),
        'is_new("Then [she] opened a letter") :- document("b/notes").',
    ]
    assert client.ask("/documents/1/review", {"done": True}).body["view"]["reviewed"] == [1]
    assert json.loads(client.ask("/corpus").body)["text"] == other


def test_doubts_come_in_the_order_of_what_hangs_on_them(serve):
    text = "A dog saw it. Jane sat. She ran, she hid and she wept."
    client = serve(text)
    queue = client.ask("/documents/0").body["doubts"]["first"]
    assert [(text[start:end], affected) for start, end, *_, affected in queue] == [
        ("She", 3), ("she", 2), ("she", 1), ("it", 1),
    ]  # fmt: skip
    assert client.choose("refers_to", "She", "Jane", text=text).body["view"]["doubts"]["count"] == 3


AWKWARD = (
    'He said he said "he" -- he did [sic] in 1990. 25 men saw him... Yes. He left. He left. He left.\n\n'
    "It’s “Ann’s” \\ book—her book - - 3.5% of it \\[x] :- evil. It</script> %* 😀 it."
)


def test_every_span_has_a_passage_that_names_it_alone():
    parse = stored(AWKWARD)[1]
    analysis = Analysis("text", parse)
    passages = [Quoted(Passages(analysis).marked(n)) for n in range(1, len(analysis.phrases) + 1)]
    matches = Analysis("text", parse, passages).matches
    assert len(passages) > 15
    for number, passage in enumerate(passages, 1):
        assert matches[passage] == [analysis.usual[number - 1]]


PIECES = ["a(1).", "% a(2).", "%* b.\n*%", "\n", " ", "c :-\n  % why\n  a(1)."]


@given(st.lists(st.sampled_from(PIECES), max_size=6).map("\n".join))
def test_removing_an_added_line_leaves_the_rest(text):
    edit, path = Edit(added=("a(2).",)), Path("mine.lp")
    longer = edited(text.encode(), text, edit, path)
    assert longer.startswith(text.encode())
    assert edited(longer, longer.decode(), edit.inverse, path).decode().rstrip() == text.rstrip()


def test_a_comment_inside_a_replaced_statement_stays():
    old = 'is_new("so [he] ran") :- % checked twice\n  document("a").'
    assert edited(old.encode(), old, Edit(("b.",), (old,)), Path("mine.lp")) == b"% checked twice\nb."


def test_only_a_file_of_the_users_is_written(tmp_path):
    (tmp_path / "old.pl").write_text("")
    assert own_path(["default", str(tmp_path / "new.lp"), "soon"]) == tmp_path / "new.lp"
    assert own_path(["default", str(own_file.locations.LEARNED / "soon.lp")]) is None
    for name, cause in {"defualt": "did you mean `default`", str(tmp_path / "old.pl"): "an .lp file"}.items():
        with pytest.raises(CorefError, match=cause):
            own_path([name])


@pytest.mark.filterwarnings("ignore:.*did nothing")
def test_what_is_reused_gives_the_result_of_a_fresh_run(tmp_path):
    text = (
        "Jane met Mary at the gate. Then she opened a letter. She read it twice. It was raining. "
        '"I am late," said Tom. "So am I." Jane and Mary left. They saw the Save As button.'
    )
    rules = ["default", str(tmp_path / "mine.lp")]
    bench = Bench([Document("story", text)], rules)
    lines = [
        TO_JANE,
        'said_by("So am I", "Mary").',
        'gender_of("Tom", female). called("Jane", "J"). refers_to("She read it", "it", "the gate").',
        'is_new("[They] saw") :- document("other").',
        'different("Jane", "Mary"). refers_to_nothing("[It] was").',
        'is_mention("Save").',
    ]
    engines, results = {bench.present(0).rules.resolver.phrasebook.engine}, set()
    for count in (2, 5, 6):
        bench.path.write_text("\n".join(lines[:count]))
        result = bench.present(0)
        assert result.document == Resolver(rules, singletons=True)(text, id="story")
        engines.add(result.rules.resolver.phrasebook.engine)
        results.add(result.document.entities)
    assert len(engines) == 1 and len(results) > 2


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_marks_of_review_are_found_with_any_line_end(newline):
    marks = [own_file.review_mark(id) for id in ("a", 'b"\n. evil(1).')]
    assert own_file.reviewed(newline.join(["a(1).", *marks, '% % Reviewed: "c"'])) == set(marks)


def test_an_edit_to_a_comment_reports_no_change(serve):
    client = serve()
    assert client.choose("refers_to", "she| opened", "Jane").body["view"]["changes"]["count"] == 2
    client.file.write_text(client.file.read_text() + "% A note.\n")
    assert client.ask("/documents/0").body["changes"]["count"] == 0
