"""Writes MUC SGML. `MIN` is a mention's own minimal span or, failing that, its name or head."""

import html
from collections.abc import Sequence

from coref_logic.document import Document, Mention
from coref_logic.extraction.english.whole_names import name_around_head
from coref_logic.formats.annotation.muc.reader import NO_ENTITIES, find_minimal
from coref_logic.formats.building import closure, text_order
from coref_logic.formats.rendering import Detail, Rendered, lost


def render(document: Document) -> Rendered:
    losses = list(lost(document, Detail.ENTITIES, Detail.HEADS, Detail.ANTECEDENTS, Detail.MUC))
    everything = [(entity.id, mention) for entity in document.chains for mention in entity.mentions]
    mentions: dict[str, Mention] = {}
    chains: dict[int, dict[str, Mention]] = {}
    open_until: list[int] = []
    for entity, mention in sorted(everything, key=lambda pair: text_order(pair[1])):
        while open_until and open_until[-1] <= mention.start:
            open_until.pop()
        if (open_until and open_until[-1] < mention.end) or not mention.text.strip():
            losses.append("mentions that are blank or overlap without nesting (the later is left out)")
            continue
        open_until.append(mention.end)
        label = str(len(mentions) + 1)
        mentions[label] = chains.setdefault(entity, {})[label] = mention
    references = {label: other for chain in chains.values() for label, other in _references(chain).items()}
    tags = [(mention.end, 0, "</COREF>") for mention in mentions.values()]
    tags += [
        (mention.start, int(label), _opening(label, references.get(label), mention, document.text, losses))
        for label, mention in mentions.items()
    ]
    pieces, at = [], 0
    for place, _, tag in (*sorted(tags), (len(document.text), 0, "")):
        pieces += [html.escape(document.text[at:place], quote=False), tag]
        at = place
    note = f"{NO_ENTITIES}\n" if document.entities is not None and not mentions else ""
    text = f"<DOC>\n<DOCNO>{html.escape(document.id)}</DOCNO>\n<TEXT>{''.join(pieces)}</TEXT>\n{note}</DOC>\n"
    return Rendered(document.id, text, losses=tuple(losses))


def _references(chain: dict[str, Mention]) -> dict[str, str]:
    """Each mention's own antecedent, and links to the mention before wherever those leave a chain apart."""
    labels = {mention.span: label for label, mention in chain.items()}
    references = {x: labels[m.antecedent] for x, m in chain.items() if m.antecedent in labels}
    order = list(chain)
    before = dict(zip(order[1:], order, strict=False))
    for group in closure(order, references.items()):
        first = min(group, key=int)
        if first in before:
            root = next((label for label in group if label not in references), None)
            if root is None:  # Antecedents that go round in a circle.
                return before
            references[root] = before[first]
    return references


def _opening(label: str, reference: str | None, mention: Mention, text: str, losses: list[str]) -> str:
    tag = f'<COREF ID="{label}"'
    if reference:
        tag += f' TYPE="IDENT" REF="{reference}"'
    spans: Sequence[tuple[int, int]] = mention.minimal
    if not spans and mention.head and (least := name_around_head(mention)) != mention.span:
        spans = [least]
    if spans:
        words = [" ".join(text[start:end].split()) for start, end in spans]
        if any(find_minimal(w, text, mention.span) != span for w, span in zip(words, spans, strict=True)):
            losses.append("which of two like words in a mention is its head")
        escaped = (html.escape(w).replace("&#x27;", "'").replace("|", "&#124;") for w in words)
        tag += ' MIN="{}"'.format("|".join(escaped).replace("\\", "&#92;"))
    return tag + (' STATUS="OPT">' if mention.optional else ">")
