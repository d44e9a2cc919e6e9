"""The page behind `resolve --to html`: a text with its entities, their reasons and any errors."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, fields
from functools import partial
from html import escape
from pathlib import Path

from markupsafe import Markup

from coref_logic import locations
from coref_logic.core import ResolverCore
from coref_logic.document import Document, Entity, Quotation, Span
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.chapters import find_chapters
from coref_logic.formats.rendering import Rendered, Writer, entities_of
from coref_logic.logic import Constant
from coref_logic.review.explain.inquiry import Inquiry
from coref_logic.review.explain.phrasebook import OWN_WORDS, WORDS
from coref_logic.review.explain.reasons import Reasons, Said
from coref_logic.review.reporting import Models, clauses, fill, place_of
from coref_logic.ruleset.syntax import Variable
from coref_logic.scoring.breakdown import KINDS, Excerpt, analyse, kind_of
from coref_logic.scoring.scorer import score_document

_COLOURS, _PICTURED = 7, 10
_LABEL, _QUOTED = 30, 200
"""The characters that are shown of a speaker's name in the text, and of a quotation in the panel."""
_WRAPPED = range(45, 121)
"""A line of this length is taken to be wrapped, unless a blank line follows it."""
_LONGEST_PARAGRAPH = 3000
_BLOCK = 6000
"""Characters in a block. The browser lays out only the blocks on screen."""
_HIGHEST = 3
_PIECE = re.compile(r'"[^"]*"|[^",:(]+|.', re.DOTALL)


class PanelReasons:
    """The reasons as the panel has them. Their words repeat, so a novel's page holds each piece only once."""

    def __init__(self, reasons: Reasons, shown: Document) -> None:
        resolution, span = reasons.resolution, reasons.resolution.analysis.span
        reasons.prepare_all()
        self.pieces: dict[str, int] = {}
        self._cards: dict[tuple[str, int | None], int] = {}
        self.mentions = {}
        wanted = {mention.span for _, mention in shown.mentions}
        for mention in (mention for mention in resolution.referents if span(mention) in wanted):
            link = resolution.links.get(mention)
            rules = reasons.said(link.antecedents[0], mention) if link else []
            self.mentions[span(mention)] = self._row(reasons, reasons.of_mention(mention).text, rules)
        self.quotations = [
            self._row(reasons, reasons.of_quotation(number).text, reasons.spoken(number), worded=False)
            for number in range(1, len(resolution.document.quotations) + 1)
        ]
        models = Models(reasons.ruleset)
        self.cards = [_card(reasons, models, *card) for card in self._cards]

    def _row(
        self, reasons: Reasons, text: str, rules: Sequence[Said], worded: bool = True
    ) -> list[list[int]]:
        """The pieces of a sentence, then each rule's card and figure."""
        packed = []
        for said in rules:
            if isinstance(said.source, Constant) and said.source.name in reasons.ruleset.named:
                card = said.source.name, reasons.alternative(said) if worded else None
                packed += [self._cards.setdefault(card, len(self._cards)), said.figure]
        return [[self.pieces.setdefault(piece, len(self.pieces)) for piece in _PIECE.findall(text)], packed]


def _card(reasons: Reasons, models: Models, name: str, alternative: int | None) -> dict[str, object]:
    """With the conditions of the one alternative that held. The page puts in the mentions' words."""
    named, conditions = reasons.ruleset.named[name], []
    rule = named.rule if alternative is None else reasons.book.alternatives[alternative][1]
    if alternative is not None:
        ends = zip(rule.head.arguments[-2:], (WORDS, OWN_WORDS), strict=True)
        slots = {term.name: slot for term, slot in ends if isinstance(term, Variable)}
        conditions = [astuple(each) for each in clauses(rule, reasons.ruleset.vocabulary, models, slots)]
    return {"name": name, "kind": named.kind, "place": place_of(rule.place), "conditions": conditions}


@dataclass(frozen=True, slots=True)
class _Shown(Document):
    key: Document | None = None
    reasons: PanelReasons | None = None


def html_writer(resolver: ResolverCore) -> Writer:
    """Several documents share one page, or get one each in a folder. The writer can be pickled."""
    paths = [Path(file.path) for file in resolver.ruleset.files]
    names = (path.parent.name if path.parent.parent == locations.RULES else path.name for path in paths)
    header = fill("page.html", files=dict.fromkeys(names))
    render = partial(_render, header, resolver.singletons)
    return Writer("html", ".html", render, with_input=partial(_explained, resolver))


def _explained(resolver: ResolverCore, resolved: Document, given: Document, analysis: Analysis) -> Document:
    parts = {field.name: getattr(resolved, field.name) for field in fields(Document)}
    reasons = PanelReasons(Inquiry(resolver, given, analysis).reasons, resolved)
    return _Shown(**parts, key=given, reasons=reasons)


def _render(header: str, singletons: bool, document: Document) -> Rendered:
    key, reasons = (document.key, document.reasons) if isinstance(document, _Shown) else (None, None)
    return Rendered(document.id, article(document, key, reasons, singletons=singletons), header)


def article(
    document: Document,
    key: Document | None,
    reasons: PanelReasons | None,
    *,
    singletons: bool,
    labels: Mapping[int, int] | None = None,
    spare: Collection[Span] = (),
) -> str:
    """One document of the page, with the data that its panel needs.

    `key` is the input, whose annotation shows the errors. `labels` are the numbers to show for entities, by
    their ids. `spare` spans can be selected though they are no mentions.
    """
    entities = document.entities or entities_of(document)  # Those of one mention in a group too.
    # GAP annotates one pronoun only, so nearly every link would look wrong.
    key = key if key and key.entities and not (key.source and key.source.format == "gap") else None
    found = analyse([(key, document)], singletons=singletons).mistakes if key else ()
    mistakes = {_span(mistake.mention): mistake for mistake in found}
    annotated = [e.mentions for e in (key and key.entities) or () if singletons or len(e.mentions) > 1]
    mentions = {m.span: (number, m) for number, entity in enumerate(entities) for m in entity.mentions}
    unfound = mistakes.keys() | {mention.span for chain in annotated for mention in chain}
    spans = sorted({*mentions, *unfound, *spare}, key=lambda span: (span[0], -span[1]))
    index: dict[Span | None, int] = {span: number for number, span in enumerate(spans)}

    chains = [entity.id for entity in entities if len(entity.mentions) > 1]
    colours = _colours(entities, labels or {id: number for number, id in enumerate(chains, 1)})
    shown = [entity.id if labels is None else labels.get(entity.id, "") for entity in entities]

    places = {entity.id: number for number, entity in enumerate(entities)}

    def row(span: Span) -> list[object]:
        if span not in mentions:
            return [*span, None]
        entity, mention = mentions[span]
        why = reasons.mentions.get(span, ()) if reasons else ()
        return [*span, entity, KINDS.index(kind_of(mention)), index.get(mention.antecedent), *why]

    def attributes(span: Span) -> str:
        fault = f' data-fault="{mistakes[span].fault}"' if span in mistakes else ""
        if span not in mentions:
            return f"class={'unfound' if span in unfound else 'spare'}{fault}"
        entity = mentions[span][0]
        return f'class={colours[entity]} data-e="{shown[entity]}"{fault}'

    def speaker_label(number: int, quotation: Quotation) -> str:
        name, colour = "?", "alone"
        if quotation.speaker in mentions:
            entity = mentions[quotation.speaker][0]
            name, colour = entities[entity].label, colours[entity]
        elif quotation.speaker:
            name = document.text[slice(*quotation.speaker)]
        return f'<span class="said {colour}" data-q={number} data-name="{escape(name[:_LABEL])}"></span>'

    said = {quotation.start: speaker_label(n, quotation) for n, quotation in enumerate(document.quotations)}
    return fill(
        "page_document.html",
        document=document,
        entities=len(entities if labels is None else chains),
        mentions=sum(len(e.mentions) for e in entities if labels is None or len(e.mentions) > 1),
        text=Markup(marked_text(document, spans, list(map(attributes, spans)), said)),
        score=score_document(key, document, singletons=singletons).f1("conll") if key else None,
        faults=Counter(mistake.fault for mistake in found),
        data={
            "length": len(document.text),
            "chapters": find_chapters(document.text),
            "kinds": KINDS,
            "entities": [
                (shown[n], e.label, colours[n], e.type, [places[id] for id in e.members])
                for n, e in enumerate(entities)
            ],
            "mentions": list(map(row, spans)),
            "pieces": list(reasons.pieces) if reasons else [],
            "cards": reasons.cards if reasons else [],
            "quotations": [
                (
                    q.start,
                    q.end,
                    " ".join(document.text[q.start : q.end][:_QUOTED].split()),
                    *map(index.get, (q.speaker, q.addressee)),
                    *(reasons.quotations[number] if reasons else ()),
                )
                for number, q in enumerate(document.quotations)
            ],
            "errors": [(index[span], mistake.fault) for span, mistake in mistakes.items()] if key else None,
            "annotated": [sorted({index[mention.span] for mention in chain}) for chain in annotated],
        },
    )


def _colours(entities: Sequence[Entity], numbers: Mapping[int, int]) -> list[str]:
    """A chain's number gives its colour, unless a person just above it in the chart has that one."""
    hues = {id: (number - 1) % _COLOURS for id, number in numbers.items()}
    above: deque[int] = deque(maxlen=_COLOURS - 1)
    people = [entity for entity in entities if entity.type == "person" and entity.id in hues]
    for person in sorted(people, key=lambda entity: -len(entity.mentions))[:_PICTURED]:
        hues[person.id] = next(hue for hue in (hues[person.id], *range(_COLOURS)) if hue not in above)
        above.append(hues[person.id])
    return [f"c{hues[entity.id]}" if entity.id in hues else "alone" for entity in entities]


def _span(excerpt: Excerpt) -> Span:
    return (excerpt.start, excerpt.end)


def marked_text(
    document: Document, spans: Sequence[Span], attributes: Sequence[str], labels: Mapping[int, str]
) -> str:
    """The spans are in the order of the text. Each gets its index as `data-m`, and its own attributes.

    `labels` are pieces of HTML to put in, by their offsets.
    """
    text, heights = document.text, _heights(spans)
    paragraphs = _paragraphs(document)
    opening: dict[int, list[int]] = defaultdict(list)
    for index, (start, end) in enumerate(spans):
        if start < end:
            opening[start].append(index)

    def tag(index: int) -> str:
        height = f" data-h={min(heights[index], _HIGHEST)}" if heights[index] else ""
        return f"<mark data-m={index}{height} {attributes[index]}>"

    parts: list[str] = []
    inside: list[int] = []
    at = block_start = 0
    for cut in sorted({*paragraphs, *labels, *(edge for span in spans for edge in span), len(text)}):
        parts.append(escape(text[at:cut], quote=False))
        at = cut
        # A span that crosses another's end, or a paragraph's, is closed there and opened again.
        ending = (depth for depth, index in enumerate(inside) if spans[index][1] <= cut)
        kept = 0 if cut in paragraphs else next(ending, len(inside))
        parts.append("</mark>" * (len(inside) - kept))
        if cut in paragraphs:
            if cut - block_start > _BLOCK:
                parts.append("</div><div class=block>")
                block_start = cut
            speaker = paragraphs[cut]
            parts.append(f'<p data-speaker="{escape(speaker)}">' if speaker else "<p>")
        parts.append(labels.get(cut, ""))
        inside[kept:] = [index for index in inside[kept:] if spans[index][1] > cut] + opening.get(cut, [])
        parts += map(tag, inside[kept:])
    return f"<div class=block>{''.join(parts)}</div>"


def _heights(spans: Sequence[Span]) -> list[int]:
    """How many levels of spans lie inside each, so that its underline can pass below theirs."""
    heights = [0] * len(spans)
    around: list[int] = []
    for index, (start, _) in enumerate(spans):
        around = [outer for outer in around if spans[outer][1] > start]
        for levels, outer in enumerate(reversed(around), 1):
            heights[outer] = max(heights[outer], levels)
        around.append(index)
    return heights


def _paragraphs(document: Document) -> dict[int, str | None]:
    """Where each paragraph starts, and its speaker if that is a new one."""
    starts: dict[int, str | None] = dict.fromkeys([0, *_line_starts(document.text)])
    last, speaker = 0, None
    breaks = iter(sorted(starts))
    coming = next(breaks, None)
    for sentence in document.sentences or ():
        if not sentence.words:
            continue
        start = sentence.words[0][0]
        while coming is not None and coming <= start:
            last, coming = coming, next(breaks, None)
        if sentence.speaker != speaker or start - last > _LONGEST_PARAGRAPH:
            starts[start] = sentence.speaker if sentence.speaker != speaker else None
            last, speaker = start, sentence.speaker
    return starts


def _line_starts(text: str) -> Iterator[int]:
    line_start = 0
    for gap in re.finditer(r"[\r\n]\s*", text):
        blank = len(re.findall(r"\r\n?|\n", gap[0])) > 1
        if gap.end() < len(text) and (blank or gap.start() - line_start not in _WRAPPED):
            yield gap.end()
        line_start = gap.end()
