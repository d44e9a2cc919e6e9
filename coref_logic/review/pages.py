"""The page behind `resolve --to html`: a text with its entities, their reasons and any errors."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import lru_cache, partial
from html import escape
from pathlib import Path

from markupsafe import Markup

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Entity, Quotation, Span
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.english.chapters import find_chapters
from coref_logic.formats.rendering import Rendered, Writer, entities_of
from coref_logic.review.explain.contrasts import Contrasts
from coref_logic.review.reporting import Models, clauses, figure_of, fill, place_of
from coref_logic.ruleset.heads import NAMED
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Rule, Variable
from coref_logic.scoring.breakdown import KINDS, Excerpt, analyse, kind_of
from coref_logic.scoring.scorer import score_document

_COLOURS, _PICTURED = 7, 10
_LABEL, _QUOTED = 30, 200
"""The characters that are shown of a speaker's name in the text, and of a quotation in the panel."""
_SLOTS = {"A": "\ue000", "M": "\ue001", "X": "\ue000", "Q": "\ue001", "T": "\ue001"}
"""Where the page puts the antecedent and the mention, or a speaker and a line, into a condition."""
_WRAPPED = range(45, 121)
"""A line of this length is taken to be wrapped, unless a blank line follows it."""
_LONGEST_PARAGRAPH = 3000
_BLOCK = 6000
"""Characters in a block. The browser lays out only the blocks on screen."""
_HIGHEST = 3
_ANTECEDENT, _MENTION, _RIVAL = "\ue000", "\ue001", "\ue002"
"""Where the page puts their words."""
_RIVAL_LENGTH = 60
_NUMBER = re.compile(r"(?<=[ (+-])([1-9]\d{0,8})\b")


@dataclass(frozen=True, slots=True)
class _Compared(Document):
    key: Document | None = None
    link_sentences: "LinkSentences | None" = None


def html_writer(resolver: ResolverCore) -> Writer:
    """Several documents share one page, or get one each in a folder. The writer can be pickled."""
    ruleset = resolver.ruleset
    names = [name for name, named in ruleset.named.items() if named.kind != "mention_vote"]
    files = [Path(file.path).name for file in ruleset.files]
    header = fill("page.html", rules=rule_cards(ruleset, names), files=files)
    numbers = {name: number for number, name in enumerate(names)}
    return Writer(
        "html",
        ".html",
        partial(_render, header, numbers, resolver.singletons),
        with_input=partial(_explained, resolver),
    )


def _explained(resolver: ResolverCore, resolved: Document, given: Document, analysis: Analysis) -> Document:
    shown = with_key(resolved, given)
    parts = {f.name: getattr(shown, f.name) for f in fields(shown) if f.name != "link_sentences"}
    return _Compared(**parts, link_sentences=link_sentences(resolver, analysis, resolved.text))


def with_key(resolved: Document, key: Document) -> Document:
    """The resolved document, for a page that shows its errors. `key` is the input, before resolving.

    Without annotation in `key` nothing changes, and other writers see no difference in any case.
    """
    # GAP annotates one pronoun only, so nearly every link would look wrong.
    if not key.entities or (key.source and key.source.format == "gap"):
        return resolved
    return _Compared(**{field.name: getattr(resolved, field.name) for field in fields(Document)}, key=key)


def rule_cards(ruleset: Ruleset, names: Iterable[str]) -> list[dict[str, object]]:
    """What the panel says of each of these rules."""
    models = Models(ruleset)
    return [_card(ruleset.named[name], ruleset, models) for name in names]


def _card(named: NamedRule, ruleset: Ruleset, models: Models) -> dict[str, object]:
    return {
        "name": named.name,
        "kind": named.kind,
        "onMention": named.rule.head.signature == ("vote", 3),
        "figure": figure_of(named),
        "place": place_of(named.rule),
        "alternatives": [
            [(c.text, c.models) for c in clauses(rule, ruleset.vocabulary, models, _slots(rule))]
            for rule in named.alternatives
        ],
    }


def _slots(rule: Rule) -> dict[str, str]:
    roles = zip(NAMED[rule.head.signature], rule.head.arguments, strict=True)
    return {term.name: _SLOTS[role] for role, term in roles if role in _SLOTS and isinstance(term, Variable)}


def _render(header: str, rule_numbers: Mapping[str, int], singletons: bool, document: Document) -> Rendered:
    return Rendered(document.id, article(document, rule_numbers, singletons=singletons), header)


def article(
    document: Document,
    rule_numbers: Mapping[str, int],
    *,
    singletons: bool,
    labels: Mapping[int, int] | None = None,
    spare: Collection[Span] = (),
) -> str:
    """One document of the page, with the data that its panel needs.

    `labels` are the numbers to show for entities, by their ids. `spare` spans can be selected though they
    are no mentions.
    """
    entities = document.entities or entities_of(document)  # Those of one mention in a group too.
    key = document.key if isinstance(document, _Compared) else None
    sentences = document.link_sentences if isinstance(document, _Compared) else None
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

    def rules(names: Iterable[str]) -> list[int]:
        return [rule_numbers[name] for name in names if name in rule_numbers]

    def row(span: Span) -> list[object]:
        if span not in mentions:
            return [*span, None]
        entity, mention = mentions[span]
        about: list[object] = [*span, entity, KINDS.index(kind_of(mention))]
        if mention.antecedent not in index:
            return about
        about += index[mention.antecedent], mention.confidence
        if not sentences or span not in sentences.rows:
            return [*about, rules(mention.rules)]
        own = (name for name in mention.rules if name not in sentences.common[span])
        return [*about, rules(own), *sentences.rows[span]]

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
            "pieces": sentences.pieces if sentences else [],
            "quotations": [
                (
                    q.start,
                    q.end,
                    " ".join(document.text[q.start : q.end][:_QUOTED].split()),
                    *map(index.get, (q.speaker, q.addressee)),
                    q.confidence,
                    rules(q.rules),
                )
                for q in document.quotations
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


@dataclass(frozen=True)
class LinkSentences:
    """A sentence is a list in which places in `pieces` alternate with the numbers that stand between them."""

    pieces: list[str]
    rows: Mapping[Span, tuple[str, list[int], list[int]]]
    """By mention: the runner-up's words, why it lost, and the votes on whether the mention refers back."""
    common: Mapping[Span, frozenset[str]]
    """The names of those votes."""


def link_sentences(resolver: ResolverCore, analysis: Analysis, text: str) -> LinkSentences:
    contrasts = _contrasts(resolver)
    pieces: dict[str, int] = {}

    def packed(sentence: str) -> list[int]:
        parts = _NUMBER.split(sentence)
        return [int(part) if n % 2 else pieces.setdefault(part, len(pieces)) for n, part in enumerate(parts)]

    rows, common = {}, {}
    for field in contrasts.linked(resolver.facts(analysis)):
        assert field.antecedent
        span = analysis.span(field.mention)
        slots = {field.antecedent.antecedent: _ANTECEDENT, field.mention: _MENTION}
        words = ""
        if rival := field.rival if field.chosen is field.antecedent else field.chosen:
            slots[rival.antecedent] = _RIVAL
            words = " ".join(text[slice(*analysis.span(rival.antecedent))][:_RIVAL_LENGTH].split())
        by_votes = field.common and not field.antecedent.links
        back = packed(contrasts.refers_back(field, slots.__getitem__)) if by_votes else []
        rows[span] = words, packed(contrasts.why(field, slots.__getitem__)), back
        common[span] = frozenset(name for name, _ in field.common)
    return LinkSentences(list(pieces), rows, common)


@lru_cache(maxsize=1)
def _contrasts(resolver: ResolverCore) -> Contrasts:
    return Contrasts(resolver.ruleset)
