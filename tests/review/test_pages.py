"""The markup of `resolve --to html`. What it does on screen is in test_browser.py."""

import pickle
from collections import defaultdict
from html.parser import HTMLParser

from hypothesis import given
from hypothesis import strategies as st
from stories import annotated, write_corpus
from support import run_cli

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Sentence
from coref_logic.review.pages import html_writer, marked_text


class Reader(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.marked, self.open = "", defaultdict(str), []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        if tag == "mark":
            self.open.append(int(dict(attributes)["data-m"]))
        else:
            assert tag in ("div", "p") and not self.open

    def handle_endtag(self, tag):
        if tag == "mark":
            self.open.pop()

    def handle_data(self, data):
        self.text += data
        for index in self.open:
            self.marked[index] += data


@given(st.text('ab <>&"\n😀', min_size=1, max_size=40), st.data())
def test_nested_and_crossing_spans_keep_their_words(text, data):
    edges = st.sets(st.integers(0, len(text)), min_size=2, max_size=2).map(lambda pair: tuple(sorted(pair)))
    spans = sorted(data.draw(st.sets(edges, max_size=6)), key=lambda span: (span[0], -span[1]))
    read = Reader(marked_text(Document("d", text), spans, [""] * len(spans), {}))
    assert read.text == text and not read.open
    assert read.marked == {index: text[start:end] for index, (start, end) in enumerate(spans)}


def test_wrapped_lines_run_on_and_short_ones_do_not():
    wrapped = "a" * 70 + "\r\n" + "b" * 70
    html = marked_text(Document("d", f"{wrapped}\r\n\r\nshort\nline"), [], [], {})
    assert html == f"<div class=block><p>{wrapped}\r\n\r\n<p>short\n<p>line</div>"


def test_a_new_speaker_starts_a_paragraph():
    sentences = tuple(Sentence(((n, n + 1),), speaker) for n, speaker in ((0, '"A"'), (2, '"A"'), (4, "B")))
    html = marked_text(Document("d", "x y z", sentences), [], [], {})
    assert '<p data-speaker="&quot;A&quot;">x y <p data-speaker="B">z' in html


def test_the_writer_can_go_to_a_worker():
    writer, document = html_writer(ResolverCore("soon")), annotated("[Ann]1 left. [She]1 ran.")
    assert pickle.loads(pickle.dumps(writer)).render(document) == writer.render(document)


def test_resolve_shows_errors_only_for_annotated_input(tmp_path):
    (tmp_path / "none.lp").write_text("")
    key = write_corpus(tmp_path / "key.jsonl", [annotated("[Ann]1 left. [She]1 ran.")])
    options = ("--rules", tmp_path / "none.lp", "--to", "html")
    assert run_cli("resolve", key, *options).stdout.count('data-fault="missed mention"') == 2
    plain = run_cli("resolve", "-", *options, stdin="Ann left. She ran.").stdout
    assert "Ann left. She ran." in plain and '"errors":null' in plain
