from itertools import pairwise

import pytest
from asking import bare_resolver, spans
from support import stored

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Sentence
from coref_logic.errors import CorefError
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.extraction.facts import WRITERS, facts
from coref_logic.extraction.parser.pipeline import MAX_SENTENCE_WORDS
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.ruleset.loading import Source, load_ruleset

STORY = 'Dr Okafor, a surgeon, thanked her sister and Tom. "I am tired," she said. This surprised us all.'


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Martin phoned his sister.", ["Martin", "his sister", "his"]),
        ("Ann's dog barked.", ["Ann's dog", "Ann's"]),
        ("Ann and Tom left.", ["Ann and Tom", "Ann", "Tom"]),
        ("She met the mayor of Leeds.", ["She", "the mayor of Leeds", "Leeds"]),
        ("They attended the NATO summit.", ["They", "the NATO summit", "NATO"]),
        ("The man who left, however, was happy.", ["The man who left"]),
        ("We all laughed.", ["We all"]),
        ("Prices rose. This worried voters.", ["Prices", "rose", "This", "voters"]),
        ("", []),
    ],
)
def test_spans_come_in_the_order_of_the_text_longer_first(text, expected):
    assert spans(text) == expected


def test_a_phrase_has_variants_with_other_edges():
    assert spans("Ann's dog barked.", "without_possessive") == ["Ann"]
    assert spans("Ann Lee, the mayor, resigned.", "without_apposition") == ["Ann Lee"]
    assert spans("The man who left was happy.", "without_clause") == ["The man"]
    assert spans("She put the key on the shelf.", "with_next_phrase") == ["the key on the shelf"]


def mention_texts(text, rules):
    resolver = ResolverCore(load_ruleset([Source("mine.lp", rules)]), singletons=True)
    document, parse = stored(text)
    resolved = resolver.resolve(document, resolver.analyse(document, parse))
    return [mention.text for entity in resolved.entities for mention in entity.mentions]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("", ["Ann's dog", "Ann's"]),
        ("mention_vote(bare, 1, M) :- edges(M, without_possessive).", ["Ann's dog", "Ann"]),
        ("mention_vote(any, 5, M) :- span(M).", ["Ann's dog", "Ann's"]),
        ("mention_vote(no_names, -1, M) :- proper_name(M).", ["Ann's dog"]),
    ],
)
def test_at_most_one_variant_is_a_mention(rules, expected):
    assert mention_texts("Ann's dog barked.", rules) == expected


def test_a_verb_that_nothing_refers_to_is_no_singleton():
    assert mention_texts("Prices rose. This worried voters.", "") == ["Prices", "This", "voters"]


def test_python_supplies_exactly_the_facts_that_the_rules_declare():
    declared = {
        s for s, entry in bare_resolver().ruleset.vocabulary.items() if entry.supplied and not entry.model
    }
    undocumented = {("phrase", 2), ("phrase_in", 3), ("speaker_key", 2), ("opens_quotation", 2)}
    assert declared - {("draft_entity", 2)} == set(WRITERS) - undocumented  # The first pass gives the draft.


def test_facts_have_no_row_twice_and_only_documented_values():
    vocabulary = bare_resolver().ruleset.vocabulary
    for signature, rows in facts(bare_resolver().analyse(*stored(STORY))).items():
        assert len(set(rows)) == len(rows), signature
        for position, allowed in enumerate(vocabulary[signature].values if signature in vocabulary else ()):
            assert not allowed or {row[position] for row in rows} <= set(allowed), signature


def split(*sentences):
    text, built = "", []
    for words in sentences:
        starts = [len(text) + sum(len(w) + 1 for w in words[:i]) for i in range(len(words))]
        built.append(Sentence(tuple((s, s + len(w)) for s, w in zip(starts, words, strict=True))))
        text += " ".join(words) + " "
    return Document("given", text, tuple(built))


def test_a_given_split_is_kept_even_where_the_parser_would_differ():
    document = split(["Ann", "left", ".", "She", "can't", "stay"], ["in", "New-York", "."])
    (parse,) = stored_parses([document])
    assert list(zip(parse.start, parse.end, strict=True)) == document.words
    assert [len(words) for words in parse.sentences] == [6, 3]
    assert all(parse.sentence[head] == parse.sentence[word] for word, head in enumerate(parse.head))


def test_a_sentence_past_the_limit_is_refused():
    with pytest.raises(CorefError, match="sentence 1 has 5,001 words"):
        stored_parses([split(["word"] * (MAX_SENTENCE_WORDS + 1))])


def test_a_long_paragraph_is_cut_between_sentences_and_keeps_its_offsets():
    text = "The old ferry left the harbour at noon. " * 200
    _, parse = stored(text)
    assert [text[a:b] for a, b in zip(parse.start, parse.end, strict=True)] == parse.word
    assert {len(words) for words in parse.sentences} == {9}
    assert all(a < b for a, b in pairwise(parse.start))


def test_an_unbroken_run_is_cut_so_that_the_tokenizer_stays_quick():
    text = "Ann saw " + "x" * 700 + " and left."
    _, parse = stored(text)
    assert [len(word) for word in parse.word if word[0] == "x"] == [300, 300, 100]
    assert [text[a:b] for a, b in zip(parse.start, parse.end, strict=True)] == parse.word


@pytest.mark.parametrize("title", ['"her"', "'her'", "(her)"])
def test_the_title_of_a_markdown_link_is_no_prose(title):
    prose = to_prose(f"See [the page](a/she {title}).", "markdown")
    assert [paragraph.text for paragraph in prose.paragraphs] == ["See the page."]


def test_a_damaged_stored_parse_is_made_again(tmp_path, monkeypatch):
    stored("Ann left.")  # The parser is loaded from the usual cache.
    monkeypatch.setattr("coref_logic.extraction.parser.store.cache_folder", lambda: tmp_path)
    _, first = stored("Ann left.")
    (file,) = tmp_path.rglob("*.gz")
    file.write_bytes(file.read_bytes()[:20])
    assert stored("Ann left.")[1] == first
