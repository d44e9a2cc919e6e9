"""Other resolvers' answers, which stand in a record's other fields and count only when they are asked for."""

from dataclasses import replace
from typing import Any

from coref_logic.document import Document, Mention, Source, Span
from coref_logic.errors import CorefError, quoted
from coref_logic.formats.annotation import jsonlines
from coref_logic.formats.building import gather_entities
from coref_logic.formats.native import checked_span

_STRINGS = "clusters_strings"
_ADVICE = "give each mention as [start, end], in characters from 0 and with the end left out"


def as_response(document: Document) -> Document:
    """With the entities that e2e-coref, Maverick or fastcoref wrote beside its input."""
    fields, source = document.fields, document.source
    if document.checksum or source is None:
        return document
    if document.sentences:
        return jsonlines.as_predicted(document, source)
    if document.entities is None and jsonlines.has_clusters_of_words(fields):
        return jsonlines.from_json(fields, document.id, source)
    if document.entities is None and fields.get("clusters") is not None:
        return _by_characters(document, source)
    return document


def _by_characters(document: Document, source: Source) -> Document:
    text = document.text
    given: Any = document.fields["clusters"]
    try:
        # fastcoref writes null for a mention that it cannot place.
        clusters = [[checked_span(span, text) for span in cluster if span is not None] for cluster in given]
    except (ValueError, TypeError) as error:
        cause = error if isinstance(error, ValueError) else "it is no list of lists"
        raise CorefError(f"{source}: in `clusters`, {cause}; {_ADVICE}") from None
    found = [[text[start:end] for start, end in cluster] for cluster in clusters]
    spans = [span for cluster in clusters for span in cluster]
    # Offsets that count words, or include the end, would otherwise pass for other mentions.
    odd = [span for span in spans if _cuts_a_word(span, text)]
    if document.fields.get(_STRINGS) != found and 4 * len(odd) > len(spans):
        raise CorefError(
            f"{source}: in `clusters`, {list(odd[0])} is {quoted(text[slice(*odd[0])])}, and {len(odd):,} of "
            f"{len(spans):,} mentions start or end inside a word or on a space; {_ADVICE}"
        )
    groups = {str(n): [Mention(a, b, text[a:b]) for a, b in cluster] for n, cluster in enumerate(clusters, 1)}
    return replace(document, entities=gather_entities(groups))


def _cuts_a_word(span: Span, text: str) -> bool:
    words = text[slice(*span)]
    return words != words.strip() or any(
        0 < at < len(text) and text[at - 1 : at + 1].isalnum() for at in span
    )
