"""The neural resolvers' layout: `sentences` of words, and `clusters` of inclusive word offsets.

Their near relations are read too: SpanBERT's word pieces, PreCo, wl-coref, Maverick, and flat lists of words.
A resolver's answer that stands in a record's other fields counts only when `as_response` asks for it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import Any

from coref_logic.document import Document, Entity, Source, Span
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.annotation.brackets import sentences_of, spacing_losses, word_runs
from coref_logic.formats.building import PLACEHOLDER, Layout, entities_at, leave_out_empty
from coref_logic.formats.native import checked_span, json_line
from coref_logic.formats.rendering import Detail, Rendered, lost, passed_through

_KEYS = ("doc_key", "sentences", "speakers", "clusters")
_PREDICTED = "predicted_clusters"
_INCLUSIVE = ("clusters", "clusters_token_offsets", _PREDICTED)
_CLUSTERS = ("clusters", "mention_clusters", "span_clusters", "clusters_token_offsets", _PREDICTED)
_FLAT_WORDS = ("cased_words", "tokens", "document")
_NO_WORDS = ("[CLS]", "[SEP]", "<s>", "</s>")

_STRINGS = "clusters_strings"
_ADVICE = "give each mention as [start, end], in characters from 0 and with the end left out"


def _is_list(value: object, kinds: tuple[type, ...]) -> bool:
    return isinstance(value, list) and all(isinstance(item, kinds) for item in value)


def _is_nested(value: object, kinds: tuple[type, ...]) -> bool:
    return isinstance(value, list) and all(_is_list(inner, kinds) for inner in value)


def has_words(record: Mapping[str, Any]) -> bool:
    return "sentences" in record or any(_is_list(record.get(name), (str,)) for name in _FLAT_WORDS)


def _has_clusters_of_words(record: Mapping[str, Any]) -> bool:
    return has_words(record) and any(record.get(name) is not None for name in _CLUSTERS)


def take_document_id(record: dict[str, Any]) -> str:
    """wl-coref gives a document's name and part apart."""
    if not isinstance(record.get("document_id"), str):
        return ""
    name, part = record.pop("document_id"), record.pop("part_id", 0)
    return f"{name}_{part}" if part else name


def from_json(record: Mapping[str, Any], id: str, source: Source) -> Document:
    """`record` comes without its id."""
    fields = dict(record)
    if "sentences" not in fields:
        _divide(fields, source)
    sentences, speakers = fields.pop("sentences"), fields.pop("speakers", None)
    if not _is_nested(sentences, (str,)) or not all(word for words in sentences for word in words):
        raise CorefError(f"{source}: `sentences` must be lists of words, none empty; or give `text` instead")
    if speakers and not (
        _is_nested(speakers, (str, int, type(None))) and list(map(len, speakers)) == list(map(len, sentences))
    ):
        raise CorefError(f"{source}: `speakers` differs in shape from `sentences`; give one for each word")
    layout, word_of = _lay_out(sentences, speakers, fields, source)
    found = {
        name: _word_pairs(clusters, name, word_of, sentences, source)
        for name in _CLUSTERS
        if (clusters := fields.pop(name, None)) is not None
    }
    if _PREDICTED in found and len(found) > 1:
        fields[_PREDICTED] = found[_PREDICTED]
        warn(
            f"{source.path}: `{_PREDICTED}` count only in a response given to `score` or as an opinion; "
            "elsewhere, `clusters`"
        )
    elif not found and (other := next((name for name in fields if "cluster" in name.lower()), None)):
        warn(f"{source.path}: {quoted(other)} is not read as annotation; only `clusters` of word offsets are")
    text = layout.text()
    entities = _entities(next(iter(found.values())), layout.words, text) if found else None
    return Document(id, text, tuple(layout.sentences), entities, fields=fields, source=source)


def _as_predicted(document: Document, source: Source) -> Document:
    """e2e-coref and its heirs write their answer beside the annotation that they were given."""
    if _PREDICTED not in document.fields:
        return document
    words = document.words
    clusters = _word_pairs(document.fields[_PREDICTED], _PREDICTED, range(len(words)), [], source)
    return replace(document, entities=_entities(clusters, words, document.text))


def _column(fields: dict[str, Any], name: str, default: Sequence[Any], source: Source) -> Sequence[Any]:
    """Take out a field that has a value for each word."""
    values = fields.pop(name, None)
    if values is not None and not (_is_list(values, (int, str)) and len(values) == len(default)):
        raise CorefError(f"{source}: `{name}` does not list one value for each of {len(default):,} words")
    return values or default


def _divide(fields: dict[str, Any], source: Source) -> None:
    """Make `sentences` of a flat list of words. Without wl-coref's `sent_id`, they end at full stops."""
    words = fields.pop(next(name for name in _FLAT_WORDS if _is_list(fields.get(name), (str,))))
    stops = list(accumulate((word in (".", "!", "?") for word in words), initial=0))
    numbers = _column(fields, "sent_id", stops[:-1], source)
    speakers = _column(fields, "speakers" if "speakers" in fields else "speaker", ["-"] * len(words), source)
    places = [list(group) for _, group in groupby(range(len(words)), numbers.__getitem__)]
    fields["sentences"] = [[words[at] for at in sentence] for sentence in places]
    fields["speakers"] = [[speakers[at] for at in sentence] for sentence in places]


def _lay_out(
    sentences: list[list[str]], speakers: list[list[object]] | None, fields: dict[str, Any], source: Source
) -> tuple[Layout, list[int]]:
    """The words, and the word that each entry of `sentences` belongs to, which may be a mere piece."""
    pieces = [piece for sentence in sentences for piece in sentence]
    are_pieces = "subtoken_map" in fields or pieces[:1] == ["[CLS]"]
    whole = list(accumulate(not (are_pieces and piece.startswith("##")) for piece in pieces))
    word_ids = _column(fields, "subtoken_map", whole, source)
    sentence_ids = _column(fields, "sentence_map", [n for n, s in enumerate(sentences) for _ in s], source)
    names = [name for sentence in speakers for name in sentence] if speakers else [None] * len(pieces)
    # PreCo has a sentence of one space between paragraphs.
    real = [
        at for at, piece in enumerate(pieces) if piece.strip() and not (are_pieces and piece in _NO_WORDS)
    ]
    layout, word_of = Layout(), [-1] * len(pieces)
    for _, group in groupby(real, sentence_ids.__getitem__):
        sentence = list(group)
        for _, parts in groupby(sentence, word_ids.__getitem__):
            word = ""
            for at in parts:
                word_of[at] = len(layout.words)
                word += pieces[at].removeprefix("##").lstrip("Ġ▁") if are_pieces else pieces[at]
            layout.add_word(word or PLACEHOLDER)
        named = (str(names[at]) for at in sentence if names[at] not in (None, "", "-", "_"))
        layout.end_sentence(next(named, None))
    return layout, word_of


def _word_pairs(
    clusters: Any, name: str, word_of: Sequence[int], sentences: Sequence[Sequence[str]], source: Source
) -> list[list[Span]]:
    """Each mention's first and last word."""
    if not _is_nested(clusters, (list, tuple)):
        raise CorefError(f"{source}: `{name}` is {quoted(clusters)}; give lists of [first, last] pairs")
    starts = list(accumulate(map(len, sentences), initial=0))
    is_inclusive = name in _INCLUSIVE

    def pair(mention: object) -> Span | None:
        first = last = -1
        match mention:
            case [int(start), int(end)]:
                first, last = start, end - (not is_inclusive)
            case [int(n), int(start), int(end)] if not is_inclusive and 0 <= n < len(sentences):
                if start >= 0 and end <= len(sentences[n]):
                    first, last = starts[n] + start, starts[n] + end - 1
        if 0 <= first == last + 1 <= len(word_of) and not is_inclusive:
            leave_out_empty(source)
            return None
        if 0 <= first <= last < len(word_of) and (words := [w for w in word_of[first : last + 1] if w >= 0]):
            return words[0], words[-1]
        raise CorefError(
            f"{source}: {quoted(mention)} is no mention among {len(word_of):,} words; "
            + ("give [first, last], from 0 and inclusive" if is_inclusive else f"mend `{name}`")
        )

    return [list(filter(None, map(pair, cluster))) for cluster in clusters]


def _entities(clusters: Sequence[Sequence[Span]], words: Sequence[Span], text: str) -> tuple[Entity, ...]:
    spans = ([(words[first][0], words[last][1]) for first, last in pairs] for pairs in clusters)
    return entities_at(spans, text)


def render(document: Document) -> Rendered:
    sentences, losses = sentences_of(document), spacing_losses(document)
    clusters: dict[int, list[list[int]]] = {}
    for run in word_runs(document, losses):
        clusters.setdefault(run.entity.id, []).append([run.first, run.last])
    record = {
        "doc_key": document.id,
        "sentences": [[document.text[start:end] for start, end in s.words] for s in sentences],
        "speakers": [[s.speaker or "-"] * len(s.words) for s in sentences],
        **({} if document.entities is None else {"clusters": list(clusters.values())}),
        # Another system's answer must not be scored in place of ours.
        **passed_through(document.fields, (*_KEYS, _PREDICTED) if document.checksum else _KEYS),
    }
    held = (Detail.ENTITIES, Detail.WORDS, Detail.SPEAKERS, Detail.FIELDS)
    return Rendered(document.id, json_line(record), losses=(*lost(document, *held), *losses))


def as_response(document: Document) -> Document:
    """With the entities that e2e-coref, Maverick or fastcoref wrote beside its input."""
    fields, source = document.fields, document.source
    if document.checksum or source is None:
        return document
    if document.sentences:
        return _as_predicted(document, source)
    if document.entities is None and _has_clusters_of_words(fields):
        return from_json(fields, document.id, source)
    if document.entities is None and fields.get("clusters") is not None:
        return _by_characters(document, source)
    return document


def _by_characters(document: Document, source: Source) -> Document:
    text = document.text
    given: Any = document.fields["clusters"]
    try:
        clusters = character_spans(given, text, source)
    except (ValueError, TypeError) as error:
        cause = error if isinstance(error, ValueError) else "it is no list of lists"
        raise CorefError(f"{source}: in `clusters`, {cause}; {_ADVICE}") from None
    found = [[text[start:end] for start, end in cluster] for cluster in clusters]
    # Offsets that count words, or include the end, would otherwise pass for other mentions.
    if document.fields.get(_STRINGS) != found and (doubt := misplaced(clusters, text)):
        raise CorefError(f"{source}: in `clusters`, {doubt}; {_ADVICE}")
    return replace(document, entities=entities_at(clusters, text))


def character_spans(clusters: Any, text: str, source: Source) -> list[list[Span]]:
    """Checked against the text. fastcoref writes null for a mention that it cannot place."""
    given = [span for cluster in clusters for span in cluster if span is not None]
    empty = sum(map(_is_empty, given))
    # Where most are empty, they are rather single words, counted with the last included.
    if 0 < empty <= max(1, len(given) / 2):
        leave_out_empty(source)
        clusters = [[span for span in cluster if not _is_empty(span)] for cluster in clusters]
    return [[checked_span(span, text) for span in cluster if span is not None] for cluster in clusters]


def misplaced(clusters: Sequence[Sequence[Span]], text: str) -> str | None:
    """What shows that the spans were not counted in this text, if anything does."""
    spans = [span for cluster in clusters for span in cluster]
    odd = [span for span in spans if _cuts_a_word(span, text)]
    if 4 * len(odd) <= len(spans):
        return None
    return (
        f"{list(odd[0])} is {quoted(text[slice(*odd[0])])}, and {len(odd):,} of {len(spans):,} mentions "
        "start or end inside a word or on a space"
    )


def _is_empty(span: object) -> bool:
    return isinstance(span, list | tuple) and len(span) == 2 and span[0] == span[1]


def _cuts_a_word(span: Span, text: str) -> bool:
    words = text[slice(*span)]
    return words != words.strip() or any(
        0 < at < len(text) and text[at - 1 : at + 1].isalnum() for at in span
    )
