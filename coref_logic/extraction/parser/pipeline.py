"""Runs spaCy over documents, a paragraph or a run of given sentences at a time."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TYPE_CHECKING

from coref_logic.document import Document, Sentence, Span
from coref_logic.errors import CorefError
from coref_logic.extraction.english.placeholders import with_stand_ins
from coref_logic.extraction.parser.parse import Parse
from coref_logic.system.progress import progress
from coref_logic.text.prose import Paragraph, Prose

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

MAX_DOCUMENT_CHARACTERS = 10_000_000
MAX_SENTENCE_WORDS = 5_000
SPEAKER_LABEL = "speaker"
"""The dependency label of the head of a transcript's `NAME:`."""

# The parser's memory grows with a batch, so pieces and batches are both bounded.
_PIECE_CHARACTERS = 6_000
_PIECE_WORDS = 1_200
_BATCH_WORDS = 4_000
_LONG_CHARACTERS = 40_000  # A longer document shows its progress.
_CUTS = (re.compile(r"""(?s:.*)[a-z]{3}[.!?]["')]* (?=["'(]?[A-Z])"""), re.compile(r"(?s:.*)[.!?;,] "))
# The tokenizer's time grows with the square of a run of punctuation.
_UNBROKEN = re.compile(r"(?<!\S)\S{300}")
_FINAL_I = re.compile(r"\b[a-z]+,? (I)\.")
_PLAIN_MARKS = str.maketrans("‘’“”", "''\"\"")
_ESCAPED_WORDS = {
    "-LRB-": "(",
    "-RRB-": ")",
    "-LSB-": "[",
    "-RSB-": "]",
    "``": '"',
    "''": '"',
    "/.": ".",
    "/?": "?",
}
_JOINS_LEFT = re.compile(r"""[,.;:!?)\]%"-]|\.\.\.|n't|'(s|m|d|re|ve|ll)?""", re.IGNORECASE)
_OPENING_QUOTES = frozenset(["“", "‘", "``", "`"])
_JOINS_RIGHT = frozenset("([$-")


@dataclass(frozen=True, slots=True)
class _Piece:
    """What the parser takes at once, and how to add its result to the document's parse."""

    doc: "Doc"
    add: Callable[["Doc"], None]
    already_split: bool = False


def parse_documents(documents: Sequence[tuple[Document, Prose | None]], nlp: "Language") -> list[Parse]:
    """Parse documents in shared batches. One with prose is raw text; the others keep their given split."""
    parses = [Parse() for _ in documents]
    batch: list[_Piece] = []
    size = 0
    characters = [len(document.text) for document, _ in documents]
    with progress("Parsing", sum(characters), shown=max(characters, default=0) > _LONG_CHARACTERS) as advance:
        for (document, prose), parse in zip(documents, parses, strict=True):
            pieces = _split_pieces(document, parse, nlp) if prose is None else _raw_pieces(prose, parse, nlp)
            for piece in pieces:
                batch.append(piece)
                size += len(piece.doc)
                if size >= _BATCH_WORDS:
                    _run(batch, nlp)
                    advance(sum(len(piece.doc.text) for piece in batch))
                    batch, size = [], 0
        _run(batch, nlp)
    return [Parse.from_columns(parse.to_columns()) for parse in parses]


def check_size(document: Document) -> None:
    if len(document.text) > MAX_DOCUMENT_CHARACTERS:
        raise CorefError(
            f"{document.place} has {len(document.text):,} characters, and the limit is "
            f"{MAX_DOCUMENT_CHARACTERS:,}; divide it into several documents"
        )
    for number, sentence in enumerate(document.sentences or (), 1):
        if len(sentence.words) > MAX_SENTENCE_WORDS:
            raise CorefError(
                f"{document.place}: sentence {number} has {len(sentence.words):,} words, and the limit is "
                f"{MAX_SENTENCE_WORDS:,}; divide it, or give the document as plain text"
            )


def from_spacy(doc: "Doc") -> Parse:
    """The parse that a pipeline has already made; a blank line starts a paragraph."""
    parse = Parse()
    spans = [(token.idx, token.idx + len(token)) for token in doc]
    _append(parse, doc, [_plain(token.text) for token in doc], spans, 0)
    text, paragraph = doc.text, 0
    for number, words in enumerate(parse.sentences[1:], 1):
        paragraph += text.count("\n", parse.end[words[0] - 1], parse.start[words[0]]) > 1
        parse.paragraph[number] = paragraph
    return parse


def _run(batch: Sequence[_Piece], nlp: "Language") -> None:
    merging = [name for name in nlp.pipe_names if nlp.get_pipe_meta(name).retokenizes]
    for already_split, group in groupby(batch, key=lambda piece: piece.already_split):
        pieces = list(group)
        left_out = merging if already_split else []
        docs = nlp.pipe((piece.doc for piece in pieces), batch_size=len(pieces) + 1, disable=left_out)
        for piece, doc in zip(pieces, docs, strict=True):
            piece.add(doc)


def _raw_pieces(prose: Prose, parse: Parse, nlp: "Language") -> Iterator[_Piece]:
    for number, paragraph in enumerate(prose.paragraphs):
        for offset, text in _cut(paragraph.text):

            def add(
                doc: "Doc", number: int = number, paragraph: Paragraph = paragraph, at: int = offset
            ) -> None:
                places = doc.to_array(["IDX", "LENGTH"]).tolist()
                spans = paragraph.originals((at + start, at + start + length) for start, length in places)
                words = [paragraph.text[at + start : at + start + length] for start, length in places]
                _append(parse, doc, words, spans, number, paragraph.speaker)

            yield _Piece(_tokenized(with_stand_ins(text), nlp), add)


def _tokenized(text: str, nlp: "Language") -> "Doc":
    """The tokenizer takes the end of "said I." for an initial."""
    from spacy.tokens import Doc

    doc = nlp.make_doc(text)
    if not (pronouns := {match.start(1) for match in _FINAL_I.finditer(text)}):
        return doc
    tokens = [
        part
        for token in doc
        for part in (
            [("I", ""), (".", token.whitespace_)]
            if token.idx in pronouns and token.text == "I."
            else [(token.text, token.whitespace_)]
        )
    ]
    return Doc(nlp.vocab, words=[word for word, _ in tokens], spaces=[bool(space) for _, space in tokens])


def _cut(text: str) -> Iterator[tuple[int, str]]:
    """A long paragraph in pieces, cut at a sentence's end where there is one."""
    start = 0
    while start < len(text):
        piece = text[start : start + _PIECE_CHARACTERS]
        if unbroken := _UNBROKEN.search(piece):
            piece = piece[: unbroken.end()]
        elif start + len(piece) < len(text):
            found = next(filter(None, (cut.match(piece) for cut in _CUTS)), None)
            piece = piece[: found.end() if found else piece.rfind(" ") + 1 or None]
        yield start, piece
        start += len(piece)


def _split_pieces(document: Document, parse: Parse, nlp: "Language") -> Iterator[_Piece]:
    from spacy.tokens import Doc

    for run in _runs([sentence for sentence in document.sentences or () if sentence.words]):
        spans = [span for sentence in run for span in sentence.words]
        written = [[document.text[start:end] for start, end in sentence.words] for sentence in run]
        words = [_plain(word) for sentence in written for word in sentence]
        starts: list[bool | int | None] = [i == 0 for sentence in run for i in range(len(sentence.words))]

        def add(
            doc: "Doc", run: list[Sentence] = run, spans: list[Span] = spans, words: list[str] = words
        ) -> None:
            if list(map(len, doc)) != list(map(len, words)):
                raise CorefError(
                    f"{document.place} came already split into words, but the parser's pipeline merges or "
                    "splits them; declare that component with `retokenizes=True`, or give plain text"
                )
            # Formats differ in whether they mark paragraphs, and must all give the same result.
            _append(parse, doc, words, spans, 0, given=run)

        doc = Doc(nlp.vocab, words=words, spaces=_usual_spaces(written), sent_starts=starts)
        yield _Piece(doc, add, already_split=True)


def _runs(sentences: Sequence[Sentence]) -> Iterator[list[Sentence]]:
    run: list[Sentence] = []
    size = 0
    for sentence in sentences:
        run.append(sentence)
        size += len(sentence.words)
        if size >= _PIECE_WORDS:
            yield run
            run, size = [], 0
    if run:
        yield run


def _plain(word: str) -> str:
    if not word.isascii():
        word = unicodedata.normalize("NFC", word).translate(_PLAIN_MARKS)
    return _ESCAPED_WORDS.get(word) or "_".join(word.split()) or "_"


def _usual_spaces(sentences: Sequence[Sequence[str]]) -> list[bool]:
    """The parser reads spacing, which most annotated formats have lost."""
    spaces: list[bool] = []
    quoting = False
    for sentence in sentences:
        for index, written in enumerate(sentence):
            word = _plain(written)
            opens = written in _OPENING_QUOTES or (index == 0 and written in ('"', "'"))
            if written == '"' and 0 < index < len(sentence) - 1:
                opens = not quoting
            if word == '"':
                quoting = opens
            if index and not opens and _JOINS_LEFT.fullmatch(word):
                spaces[-1] = False
            spaces.append(not opens and word not in _JOINS_RIGHT)
    return spaces


def _append(
    parse: Parse,
    doc: "Doc",
    words: Sequence[str],
    spans: Sequence[Span],
    paragraph: int,
    speaker: str | None = None,
    given: Sequence[Sentence] = (),
) -> None:
    """Add a parsed piece. Tokens of white space are left out; their dependants go to the word above."""
    strings = doc.vocab.strings
    columns: list[int | str] = ["ORTH", "LEMMA", "TAG", "DEP", "ENT_TYPE", "ENT_IOB", "IS_SPACE", "SPACY"]
    rows = doc.to_array(columns).tolist()
    structure = doc.to_array(["HEAD", "SENT_START"]).astype("int64").tolist()
    place: dict[int, int] = {}
    for index, row in enumerate(rows):
        if not row[6]:
            place[index] = len(parse) + len(place)
    given_starts, at = {}, 0
    for sentence in given:
        given_starts[at] = sentence
        at += len(sentence.words)

    opens = True
    for index, (orth, lemma, tag, dep, name_type, iob, is_space, spaced) in enumerate(rows):
        opens |= index in given_starts if given else structure[index][1] == 1
        if is_space:
            continue
        if opens:
            parse.paragraph.append(paragraph)
            parse.speaker.append(given_starts[index].speaker if given else speaker)
            parse.addressee.append(given_starts[index].addressee if given else None)
            opens = False
        head = index + structure[index][0]
        while head not in place and structure[head][0]:
            head += structure[head][0]
        continues_name = iob == 1 and parse.name_first and parse.name_first[-1] >= 0
        parse.name_first.append(parse.name_first[-1] if continues_name else place[index] if name_type else -1)
        parse.word.append(words[index])
        parse.start.append(spans[index][0])
        parse.end.append(spans[index][1])
        parse.spaced.append(bool(spaced) or index + 1 not in place)
        parse.lemma.append(strings[lemma or orth].lower())
        parse.tag.append(strings[tag])
        parse.dep.append(strings[dep])
        parse.head.append(place.get(head, place[index]))
        parse.name_type.append(strings[name_type])
        parse.sentence.append(len(parse.paragraph) - 1)
