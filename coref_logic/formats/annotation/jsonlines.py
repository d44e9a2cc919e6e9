"""The neural resolvers' layout: `sentences` of words, and `clusters` of inclusive word offsets."""

from collections.abc import Mapping
from typing import Any

from coref_logic.document import Document, Mention, Source
from coref_logic.errors import CorefError, quoted
from coref_logic.formats.annotation.brackets import sentences_of, spacing_losses, word_runs
from coref_logic.formats.building import Layout, gather_entities
from coref_logic.formats.native import json_line
from coref_logic.formats.rendering import Detail, Rendered, lost, passed_through

_KEYS = ("doc_key", "sentences", "speakers", "clusters")


def _is_nested(value: object, kinds: tuple[type, ...]) -> bool:
    return isinstance(value, list) and all(
        isinstance(inner, list) and all(isinstance(item, kinds) for item in inner) for inner in value
    )


def from_json(record: Mapping[str, Any], id: str, source: Source) -> Document:
    """`record` comes without its id."""
    sentences, speakers, clusters = record["sentences"], record.get("speakers"), record.get("clusters")
    if not _is_nested(sentences, (str,)) or not all(word for words in sentences for word in words):
        raise CorefError(f"{source}: `sentences` must be lists of words, none empty; or give `text` instead")
    if speakers and not (
        _is_nested(speakers, (str, int, type(None))) and list(map(len, speakers)) == list(map(len, sentences))
    ):
        raise CorefError(f"{source}: `speakers` differs in shape from `sentences`; give one for each word")
    layout = Layout()
    for number, words in enumerate(sentences):
        for word in words:
            layout.add_word(word)
        named = (
            str(name) for name in (speakers[number] if speakers else ()) if name not in (None, "", "-", "_")
        )
        layout.end_sentence(next(named, None))
    text, entities = layout.text(), None
    if clusters is not None:
        if not _is_nested(clusters, (list,)):
            raise CorefError(f"{source}: `clusters` is {quoted(clusters)}; give lists of [first, last] pairs")
        entities = gather_entities(
            {
                str(n): [_mention(p, layout, text, source) for p in pairs]
                for n, pairs in enumerate(clusters, 1)
            }
        )
    fields = {name: value for name, value in record.items() if name not in _KEYS}
    return Document(id, text, tuple(layout.sentences), entities, fields=fields, source=source)


def _mention(pair: object, layout: Layout, text: str, source: Source) -> Mention:
    match pair:
        case [int(first), int(last)] if 0 <= first <= last < len(layout.words):
            return layout.mention(text, first, last)
    raise CorefError(
        f"{source}: {quoted(pair)} is no mention among {len(layout.words):,} words; "
        "give [first, last], from 0 and inclusive"
    )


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
        **passed_through(document.fields, _KEYS),
    }
    held = (Detail.ENTITIES, Detail.WORDS, Detail.SPEAKERS, Detail.FIELDS)
    return Rendered(document.id, json_line(record), losses=(*lost(document, *held), *losses))
