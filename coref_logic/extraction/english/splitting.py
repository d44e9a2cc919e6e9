"""Splits raw text into words and sentences without a model, for writing it in a format of words."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING

from coref_logic.document import Document, Sentence, Span
from coref_logic.extraction.english.clean_text import to_prose

if TYPE_CHECKING:
    from spacy.language import Language

# The tokenizer's time grows with the square of a run's length, so a longer run is one word.
_ENDLESS_RUN = re.compile(r"(?<!\S)\S{300,}")
_PARAGRAPH_BREAK = re.compile(r"\n[^\S\n]*\n|\r\r")


@cache
def _pipeline() -> "Language":
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    return nlp


def split_document(document: Document) -> Document:
    """Words break at the edges of mentions, and no sentence ends inside a mention."""
    spans = sorted(mention.span for entity in document.entities or () for mention in entity.mentions)
    edges = sorted({edge for span in spans for edge in span})
    sentences: list[list[Span]] = []
    passed = reach = 0
    for (start, end), begins_sentence in _words(document):
        while passed < len(spans) and spans[passed][0] < start:
            reach, passed = max(reach, spans[passed][1]), passed + 1
        if not sentences or (begins_sentence and reach <= start):
            sentences.append([])
        sentences[-1] += pairwise([start, *edges[bisect_right(edges, start) : bisect_left(edges, end)], end])
    return replace(document, sentences=tuple(Sentence(tuple(words)) for words in sentences))


def _words(document: Document) -> Iterator[tuple[Span, bool]]:
    """Each word, and whether it begins a sentence. Tags and other markup are no words."""
    if document.markup is None:
        yield from _tokens(document.text)
        return
    done = 0
    for paragraph in to_prose(document.text, document.markup).paragraphs:
        for span, begins_sentence in _tokens(paragraph.text):
            start, end = paragraph.original(*span)
            if start >= done:  # One character of the text may have been spelt out as several.
                yield (start, end), begins_sentence
                done = end


def _tokens(text: str) -> Iterator[tuple[Span, bool]]:
    nlp = _pipeline()
    words: list[Span] = []
    beginnings, pending = set(), False
    quotes_from: int | None = None
    for token in nlp(nlp.tokenizer(_ENDLESS_RUN.sub(lambda run: "x" * len(run[0]), text))):
        pending = pending or bool(token.is_sent_start)
        if token.is_space:
            continue
        gap = text[words[-1][1] : token.idx] if words else " "
        quotes_from = len(words) if gap else quotes_from
        if pending or _PARAGRAPH_BREAK.search(gap):
            # The sentencizer leaves an opening quotation mark with the sentence before.
            beginnings.add(len(words) if quotes_from is None else quotes_from)
        words.append((token.idx, token.idx + len(token)))
        pending, quotes_from = False, quotes_from if token.is_punct else None
    return ((word, number in beginnings) for number, word in enumerate(words))
