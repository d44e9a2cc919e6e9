"""The public interface, as a user's program sees it."""

import io
import shutil
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pandas as pd
import pytest
from doc_examples import run_page
from support import ROOT

import coref_logic
from coref_logic import CorefError, Document, Entity, Mention
from coref_logic.core import ResolverCore

SAMPLE = ROOT / "data" / "sample"
TEXT = "Helen lost her keys on the ferry."


def test_importing_is_light():
    heavy = "{'numpy', 'pandas', 'spacy', 'clingo'}"
    code = f"import sys, coref_logic; coref_logic.Document; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_every_public_name_loads_and_no_other():
    assert [getattr(coref_logic, name).__name__ for name in coref_logic.__all__] == coref_logic.__all__
    assert set(coref_logic.__all__) <= set(dir(coref_logic))
    assert not hasattr(coref_logic, "Resolve")


def test_the_table_is_that_of_the_command_line(tmp_path):
    result = coref_logic.Resolver()(TEXT)
    table = result.to_pandas()
    assert table[["name", "text", "start"]].values.tolist() == [["Helen", "Helen", 0], ["Helen", "her", 11]]
    coref_logic.write(result, tmp_path / "out.csv", format="mentions")
    pd.testing.assert_frame_equal(
        pd.read_csv(io.StringIO(table.to_csv(index=False))), pd.read_csv(tmp_path / "out.csv")
    )
    assert list(Document("empty", "").to_pandas()) == list(table)


class Shown(HTMLParser):
    def __init__(self, document):
        super().__init__()
        self.tags, self.titles, self.text = [], [], ""
        self.feed(document._repr_html_())

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.titles += [value for name, value in attributes if name == "title"]

    def handle_data(self, data):
        self.text += data


def test_a_notebook_shows_text_as_text():
    text = '<b>Ann & "Bo"</b> met her'
    outer, inner = Mention(3, 13, text[3:13]), Mention(3, 6, "Ann")
    entities = (
        Entity(1, (outer,), '"><i>'),
        Entity(2, (inner, Mention(22, 25, "her", rules=("near",))), "Ann"),
    )
    shown = Shown(Document("a", text, entities=entities))
    assert shown.text == '<b>Ann2 & "Bo"1</b> met her2'
    assert set(shown.tags) == {"div", "span", "sub"}
    assert shown.titles == ['"><i>', "Ann", "Ann\nnear"]


def test_a_notebook_shows_only_the_start_of_a_book():
    assert Shown(Document("a", "word " * 10_000)).text.endswith("and 30,000 more characters")


def test_scoring_a_resolved_corpus_is_evaluating_it(tmp_path):
    keys = list(coref_logic.read(SAMPLE / "test"))
    responses = coref_logic.Resolver().pipe(Document(key.id, key.text) for key in keys)
    coref_logic.write(responses, tmp_path / "out.json")
    scores = coref_logic.score(SAMPLE / "test", tmp_path / "out.json")
    assert 0 < scores.f1() < 1
    assert scores == coref_logic.evaluate(keys)
    assert coref_logic.score(keys[0], keys[0]).f1() == 1


def test_pruning_removes_a_harmful_rule(tmp_path):
    good = "link(repeated, 90, A, M) :- same_head(A, M).\n"
    (tmp_path / "mine.lp").write_text(good + "link(anything, 50, A, M) :- candidate(A, M).\n")
    result = coref_logic.prune(tmp_path / "mine.lp", SAMPLE / "dev", tmp_path / "short.lp", metric="conll")
    assert result.removed == ["anything"]
    assert (tmp_path / "short.lp").read_text() == good
    assert result.after == pytest.approx(coref_logic.evaluate(SAMPLE / "dev", tmp_path / "short.lp").f1())


def test_a_stream_of_short_texts_takes_one_pass_and_gives_what_each_gives_alone(monkeypatch):
    resolver = ResolverCore()
    texts = [coref_logic.Document("d", text) for text in (TEXT, "", "Tom left. He ran.")]
    alone = list(map(resolver, texts))
    with monkeypatch.context() as patch:
        patch.setattr(resolver.solver.engine, "derive", lambda *_: pytest.fail("a pass for one text"))
        assert list(resolver.pipe(texts)) == alone

    def refuse(*_):
        raise CorefError("too many combinations")

    monkeypatch.setattr(resolver.solver.engine, "derive_together", refuse)
    assert list(resolver.pipe(texts)) == alone


def test_pruning_refuses_its_own_base_and_the_rules_folder(tmp_path):
    mine, folder = tmp_path / "mine.lp", shutil.copytree(ROOT / "rules", tmp_path / "rules")
    mine.write_text("link(repeated, 90, A, M) :- same_head(A, M).\n")
    with pytest.raises(CorefError, match="stay as they are"):
        coref_logic.prune(mine, SAMPLE / "dev", tmp_path / "short.lp", rules=mine)
    with pytest.raises(CorefError, match="overwrite an input"):
        coref_logic.prune(mine, SAMPLE / "dev", folder / "choice/antecedents.lp", rules_folder=folder)


def test_output_never_replaces_an_input(tmp_path):
    path = tmp_path / "one.json"
    coref_logic.write(coref_logic.read(SAMPLE / "test"), path)
    before = path.read_bytes()
    with pytest.raises(CorefError, match="input"):
        coref_logic.write(coref_logic.read(path), path)
    with pytest.raises(CorefError, match="input"):
        coref_logic.train(coref_logic.read(path), path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(("corpus", "cause"), [([], "no documents"), (Document("a", TEXT), "no annotation")])
def test_a_corpus_needs_annotation(corpus, cause):
    with pytest.raises(CorefError, match=cause):
        coref_logic.evaluate(corpus)


def test_the_manual(tmp_path):
    shutil.copytree(SAMPLE, tmp_path / "data" / "sample")
    run_page("docs/python.md", tmp_path)
    assert (tmp_path / "pipeline" / "coref_logic").is_dir()


def test_a_resolver_shows_only_what_the_manual_does():
    assert [name for name in dir(coref_logic.Resolver([])) if not name.startswith("_")] == [
        "chunks",
        "explain",
        "messages",
        "pipe",
    ]


def test_pipe_takes_a_lone_text_whole():
    assert [result.text for result in coref_logic.Resolver().pipe("Rain fell.")] == ["Rain fell."]


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (["Rain fell.", None], r"text 2 is missing \(None\).*fillna"),
        (pd.Series(["Rain fell.", float("nan")]), r"text 2 is missing \(nan\)"),
        (pd.Series([None], dtype="string"), "text 1 is missing"),
        (pd.DataFrame({"text": ["Rain fell."]}), "keys of this `DataFrame`"),
        (b"Rain fell.", "`bytes`; decode it"),
        ([Path("story.txt")], "coref_logic.read"),
        ([["Rain", "fell"]], "text 1 is of type `list`"),
        (None, "the text is missing"),
    ],
)
def test_what_is_no_text_is_refused_by_its_place(texts, message):
    with pytest.raises(coref_logic.CorefError, match=message):
        list(coref_logic.Resolver().pipe(texts))
