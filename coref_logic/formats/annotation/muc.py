"""MUC-6 and MUC-7 SGML, which is not well-formed XML."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from coref_logic.document import Document, Entity, Mention, Source, Span
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.extraction.english.head_words import name_around_head
from coref_logic.formats.building import (
    Results,
    attempt,
    closure,
    gather_entities,
    leave_out_empty,
    text_order,
)
from coref_logic.formats.rendering import Detail, Rendered, lost

_NO_ENTITIES = "<!-- no coreference -->"
"""Tells a document in which nothing corefers from one that was never annotated."""

_DOC = re.compile(r"(</?DOC(?:\s[^<>]*)?>)", re.IGNORECASE)
_VALUE = r"""(?:"(?>(?:\\"(?!\s*+>|\s++\w++\s*+=)|[^"<])*)"|'[^'<]*+'|[^\s"'<>]++)"""
_TAG = re.compile(
    rf"<!--[^<>]*+>|<(/?)([A-Za-z][\w.-]*+)((?>(?:\s*+[\w.-]++(?>(?:\s*+=\s*+{_VALUE})?))*))\s*+/?>",
)
_ATTRIBUTE = re.compile(rf"(?<![\w.-])([\w.-]++)\s*+=\s*+({_VALUE})")
_BROKEN_TAG = re.compile(r"</?COREF\b", re.IGNORECASE)
_CHARACTER = re.compile(r"&(?:amp|lt|gt|quot|apos|#[0-9]{1,7}|#x[0-9a-f]{1,6});", re.IGNORECASE)
REFERENT = re.compile(r"<referent\s+id=", re.IGNORECASE)
_IDS = ("DOCNO", "DOCID")
_INLINE = ("", "COREF", "ENAMEX", "TIMEX", "NUMEX")


def read(lines: Iterable[str], path: str) -> Results:
    for line, body, whole in _bodies(lines):
        source = Source(path, line, "muc")
        if whole:
            yield attempt(_document, body, source)
        else:
            yield CorefError(
                f"{source}: `<DOC>` and `</DOC>` do not enclose this text; is the file cut short?"
            )


def _bodies(lines: Iterable[str]) -> Iterator[tuple[int, str, bool]]:
    """Each document's first line and content, and whether its tags enclose it."""
    held: list[str] = []
    start, inside, any_tag = 1, False, False
    for number, line in enumerate(lines, 1):
        for place, piece in enumerate(_DOC.split(line)):
            if place % 2 == 0:
                held.append(piece)
                continue
            body, closes = "".join(held), piece.startswith("</")
            if inside or _BROKEN_TAG.search(body):
                yield start, body, inside and closes
            held, start, inside, any_tag = [], number, not closes, True
    body = "".join(held)
    if inside or _BROKEN_TAG.search(body) or (body.strip() and not any_tag):
        yield start, body, not any_tag


def _unescaped(text: str) -> str:
    return _CHARACTER.sub(lambda found: html.unescape(found[0].lower()), text)


@dataclass(slots=True)
class _Markable:
    line: int
    attributes: dict[str, str]
    start: int | None = None
    end: int = 0


@dataclass(slots=True)
class _Content:
    pieces: list[str] = field(default_factory=list)
    markables: list[_Markable] = field(default_factory=list)
    ids: dict[str, str] = field(default_factory=dict)


def _pieces(body: str, source: Source) -> Iterator[tuple[str, str, str, int]]:
    """Each stretch of text, with the tag that follows it: its name, attributes and line."""
    at, line = 0, source.line
    for tag in (*_TAG.finditer(body), None):
        text = body[at : tag.start() if tag else None]
        if broken := _BROKEN_TAG.search(text):
            line += text.count("\n", 0, broken.start())
            raise CorefError(f"{source.path}:{line}: a broken COREF tag; check its quotation marks and `>`")
        line += text.count("\n")
        if tag is None:
            yield _unescaped(text), "/DOC", "", line
        else:
            yield _unescaped(text), f"{tag[1]}{tag[2]}".upper() if tag[2] else "", tag[3] or "", line
            at, line = tag.end(), line + tag[0].count("\n")


def _content(body: str, source: Source) -> _Content:
    """All text but the id. A tag that is not inline ends a paragraph, and `<s>` a sentence."""
    content, length, gap, within, begun = _Content(), 0, "", "", False
    opened: list[_Markable] = []
    for text, name, attributes, line in _pieces(body, source):
        inline = name.lstrip("/") in _INLINE
        if within in _IDS and not opened:
            content.ids[within] = content.ids.get(within, "") + text
        elif text and (begun or (inline and name) or text.strip() or (within, name) == ("TEXT", "/TEXT")):
            content.pieces += (gap, text)
            for markable in reversed(opened):
                if markable.start is not None:
                    break
                markable.start = length + len(gap)
            length, gap, begun = length + len(gap) + len(text), "", True
        if name == "COREF":
            found = _ATTRIBUTE.findall(attributes)
            values = {k.upper(): v[1:-1].replace('\\"', '"') if v[0] in "\"'" else v for k, v in found}
            opened.append(_Markable(line, values))
            content.markables.append(opened[-1])
        elif name == "/COREF":
            if not opened:
                raise CorefError(f"{source.path}:{line}: `</COREF>` closes no mention; remove it")
            opened.pop().end = length
        elif not inline:
            within, begun = name, False
            gap = "" if not length else (gap or " ") if name.lstrip("/") == "S" else "\n\n"
    if opened:
        raise CorefError(f"{source.path}:{opened[-1].line}: `<COREF>` is never closed; add `</COREF>`")
    return content


def _document(body: str, source: Source) -> Document:
    content = _content(body, source)
    if not content.markables and REFERENT.search(body):
        raise CorefError(
            f"{source}: these are xrenner's `<referent>` tags, which are not read; run it with `-o conll`"
        )
    text = "".join(content.pieces)
    id = next((content.ids[tag].strip() for tag in _IDS if tag in content.ids), "")
    annotated = content.markables or _NO_ENTITIES in body
    entities = _entities(content.markables, text, source.path) if annotated else None
    return Document(id, text, entities=entities, source=source)


def _entities(markables: Iterable[_Markable], text: str, path: str) -> tuple[Entity, ...]:
    mentions: dict[str, Mention] = {}
    references: list[tuple[str, str, int]] = []
    for number, markable in enumerate(markables):
        attributes, place = markable.attributes, f"{path}:{markable.line}"
        label = attributes.get("ID", "").strip() or f" {number}"
        if label in mentions:
            raise CorefError(f"{place}: a second mention with ID {quoted(label)}; give each its own")
        words = "" if markable.start is None else text[markable.start : markable.end]
        if not words.strip():
            leave_out_empty(place)  # Only at the end, since a chain may run through it.
        start, end = markable.end - len(words.lstrip()), markable.end - len(words) + len(words.rstrip())
        status = attributes.get("STATUS") or attributes.get("STAT") or ""
        minimal = tuple(_minimal(attributes.get("MIN", ""), text, (start, end), place))
        mentions[label] = Mention(
            start, end, words.strip(), minimal=minimal, optional=status.upper() == "OPT"
        )
        if attributes.get("TYPE", "IDENT").upper() == "IDENT":
            references += [(label, other, markable.line) for other in attributes.get("REF", "").split()]
        elif "REF" in attributes:
            warn(f"{place}: a link of TYPE {quoted(attributes['TYPE'])} is not identity, and is left out")
    links = []
    for label, other, line in references:
        if other not in mentions:
            warn(f"{path}:{line}: REF {quoted(other)} names no mention, so the link is left out")
        elif other != label:
            links.append((label, other))
            mentions[label] = replace(
                mentions[label], antecedent=mentions[other].span if mentions[other].text else None
            )
    groups = ([mentions[x] for x in group if mentions[x].text] for group in closure(mentions, links))
    return gather_entities({str(n): group for n, group in enumerate(groups, 1)})


def _find_minimal(words: str, text: str, span: Span) -> Span | None:
    """Where MIN's words stand in a mention: as whole words if they do, and across line breaks."""
    pattern, mention = r"\s+".join(map(re.escape, words.split())), text[slice(*span)]
    found = re.search(rf"(?<!\w){pattern}(?!\w)", mention) or re.search(pattern, mention, re.IGNORECASE)
    return (span[0] + found.start(), span[0] + found.end()) if found else None


def _minimal(alternatives: str, text: str, span: Span, place: str) -> Iterator[Span]:
    for words in filter(str.strip, map(_unescaped, alternatives.split("|"))):
        if found := _find_minimal(words, text, span):
            yield found
        else:
            warn(f"{place}: MIN {quoted(words)} is not in its mention, and is left out")


def render(document: Document) -> Rendered:
    """`MIN` is a mention's own minimal span or, failing that, its name or head."""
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
    note = f"{_NO_ENTITIES}\n" if document.entities is not None and not mentions else ""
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
        if any(_find_minimal(w, text, mention.span) != span for w, span in zip(words, spans, strict=True)):
            losses.append("which of two like words in a mention is its head")
        escaped = (html.escape(w).replace("&#x27;", "'").replace("|", "&#124;") for w in words)
        tag += ' MIN="{}"'.format("|".join(escaped).replace("\\", "&#92;"))
    return tag + (' STATUS="OPT">' if mention.optional else ">")
