"""Each writer's output reads back the same, as far as its format holds."""

import warnings
from dataclasses import replace

import pytest
import udapi
from hypothesis import given, settings
from hypothesis import strategies as st
from support import shared
from udapi.block.read.conllu import Conllu

from coref_logic.document import Document, Entity, Mention, Sentence
from coref_logic.formats.reading import read_corpus, read_documents

AWKWARD = [
    "Ann",
    "she",
    "#",
    "_",
    "-",
    "(1)",
    "|",
    "=A1",
    "'",
    '"',
    "<p>",
    "&amp;",
    "é",
    "e\u0301",
    "😀",
    "1",
    ",",
    "\\",
]
WORDS = st.sampled_from(AWKWARD) | st.text(
    st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=4
)


@st.composite
def documents(draw):
    """Mentions nest or stand apart, within a sentence."""
    text, sentences, groups = draw(st.sampled_from(["", " ", "\n"])), [], {}
    for _ in range(draw(st.integers(1, 3))):
        words = []
        for word in draw(st.lists(WORDS, min_size=1, max_size=6)):
            words.append((len(text), len(text) + len(word)))
            text += word + draw(st.sampled_from([" ", " ", "", "\r\n", "\t", "  ", "\n\n"]))
        text += draw(st.sampled_from([" ", "\n", "\n\n"]))
        sentences.append(Sentence(tuple(words), draw(st.sampled_from([None, "Ann", "Bo"]))))
        runs = set()
        for first, last in map(
            sorted, draw(st.lists(st.tuples(*[st.integers(0, len(words) - 1)] * 2), max_size=5))
        ):
            if not any(a < first <= b < last or first < a <= last < b for a, b in runs):
                runs.add((first, last))
        for first, last in sorted(runs, key=lambda run: (run[0], -run[1])):
            start, end, head = words[first][0], words[last][1], words[draw(st.integers(first, last))]
            groups.setdefault(draw(st.integers(1, 3)), []).append(Mention(start, end, text[start:end], head))
    entities = tuple(Entity(id, tuple(mentions), type="person") for id, mentions in groups.items())
    return Document("tale", text, tuple(sentences), entities)


def by_offsets(document):
    return [[mention.span for mention in entity.mentions] for entity in document.entities]


def by_words(document):
    first = {start: n for n, (start, _) in enumerate(document.words)}
    last = {end: n for n, (_, end) in enumerate(document.words)}
    sentences = [([document.text[a:b] for a, b in s.words], s.speaker) for s in document.sentences]
    return sentences, sorted([(first[a], last[b]) for a, b in spans] for spans in by_offsets(document))


def read_back(path):
    documents = list(read_documents([path]))
    for document in documents:
        for entity in document.entities or ():
            assert all(document.text[m.start : m.end] == m.text for m in entity.mentions)
    return documents


@pytest.mark.parametrize("format", ["json", "conllu"])
@given(document=documents())
def test_json_and_conllu_hold_text_words_heads_and_types(written, format, document):
    pair = [document, replace(document, id="second")]
    assert read_back(written(pair, format)) == pair


@pytest.mark.parametrize("format", ["muc", "brat", "csv", "tsv"])
@given(document=documents())
@pytest.mark.filterwarnings("ignore:.*inside a word")
def test_character_formats_keep_offsets_exact(written, format, document):
    [again] = read_back(written([document], format))
    assert (again.text, by_offsets(again)) == (document.text, by_offsets(document))


@pytest.mark.parametrize("format", ["conll", "jsonlines"])
@given(document=documents())
def test_word_formats_keep_words_speakers_and_entities(written, format, document):
    [again] = read_back(written([document], format))
    assert (again.id, by_words(again)) == (document.id, by_words(document))


def udapi_chains(path):
    parsed = udapi.Document()
    with path.open() as stream:
        Conllu(filehandle=stream, strict=True).apply_on_document(parsed)
    return sorted([[word.form for word in m.words] for m in e.mentions] for e in parsed.coref_entities)


def word_chains(document):
    sentences, entities = by_words(document)
    words = [word for forms, _ in sentences for word in forms]
    return [[words[first : last + 1] for first, last in runs] for runs in entities]


@settings(max_examples=15)
@given(document=documents())
def test_udapi_finds_the_same_entities_and_keeps_documents_apart(written, document):
    path = written([document, document], "conllu")
    assert udapi_chains(path) == sorted(word_chains(document) * 2)


def test_conllu_invents_no_heads(written):
    document = Document("a", "The dog ran.", entities=(Entity(1, (Mention(0, 7, "The dog"),)),))
    path = written([document], "conllu")
    assert (read_back(path)[0].entities, udapi_chains(path)) == (document.entities, [[["The", "dog"]]])


def test_json_holds_everything(written, story):
    story = replace(story, markup="markdown")
    assert read_back(written([story], "json")) == [story]


@pytest.mark.parametrize("format", ["json", "conllu", "conll", "jsonlines", "muc", "brat", "csv"])
def test_no_entities_is_not_the_same_as_no_annotation(written, format):
    [again] = read_back(written([Document("a", "It rains.", entities=())], format))
    assert again.entities == ()


@pytest.mark.parametrize("corpus", ["gum", "ontogum", "litbank"])
def test_real_documents_survive_each_format(written, corpus):
    with warnings.catch_warnings(action="error"):
        originals = read_corpus(sorted(shared("corpora", corpus, "dev").iterdir())[4:6])
    for format in ("conll", "conllu", "jsonlines"):
        again = read_back(written(originals, format))
        assert list(map(word_chains, again)) == list(map(word_chains, originals))
    assert list(map(by_offsets, read_back(written(originals, "muc")))) == list(map(by_offsets, originals))


def test_udapi_reads_gum_as_we_rewrite_it(written):
    originals = read_corpus(sorted(shared("corpora", "gum", "dev").iterdir())[4:6])
    assert udapi_chains(written(originals, "conllu")) == sorted(c for d in originals for c in word_chains(d))
