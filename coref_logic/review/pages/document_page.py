"""The page behind `resolve --to html`: a text with its entities, their reasons and any errors."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, fields
from functools import partial
from itertools import count
from pathlib import Path

from markupsafe import Markup

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Span
from coref_logic.formats.rendering import Rendered, Writer, entities_of
from coref_logic.review.glossed_conditions import clauses, figure_of, place_of
from coref_logic.review.pages.jinja import fill
from coref_logic.review.pages.marked_text import marked_text
from coref_logic.review.reasons import Models
from coref_logic.ruleset.heads import NAMED
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.syntax import Rule, Variable
from coref_logic.scoring.breakdown import Excerpt, Mistake, analyse
from coref_logic.scoring.scorer import score_document

_COLOURS = 8
_SLOTS = {"A": "\ue000", "M": "\ue001"}
"""Where the page puts the words of the antecedent and of the mention into a condition."""


@dataclass(frozen=True, slots=True)
class _Compared(Document):
    key: Document | None = None


def html_writer(resolver: ResolverCore) -> Writer:
    """Several documents share one page, or get one each in a folder. The writer can be pickled."""
    ruleset = resolver.ruleset
    models = Models(ruleset)
    linking = [named for named in ruleset.named.values() if named.kind != "mention_vote"]
    header = fill(
        "page.html",
        rules=[_card(named, ruleset, models) for named in linking],
        files=[Path(file.path).name for file in ruleset.files],
    )
    numbers = {named.name: number for number, named in enumerate(linking)}
    return Writer(
        "html", ".html", partial(_render, header, numbers, resolver.singletons), with_input=with_key
    )


def with_key(resolved: Document, key: Document) -> Document:
    """The resolved document, for a page that shows its errors. `key` is the input, before resolving.

    Without annotation in `key` nothing changes, and other writers see no difference in any case.
    """
    # GAP annotates one pronoun only, so nearly every link would look wrong.
    if not key.entities or (key.source and key.source.format == "gap"):
        return resolved
    return _Compared(**{field.name: getattr(resolved, field.name) for field in fields(Document)}, key=key)


def _card(named: NamedRule, ruleset: Ruleset, models: Models) -> dict[str, object]:
    return {
        "name": named.name,
        "kind": named.kind,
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
    entities = entities_of(document)
    key = document.key if isinstance(document, _Compared) else None
    found = analyse([(key, document)], singletons=singletons).mistakes if key else ()
    mistakes = {_span(mistake.mention): mistake for mistake in found}
    mentions = {m.span: (number, m) for number, entity in enumerate(entities) for m in entity.mentions}
    spans = sorted(mentions.keys() | mistakes.keys(), key=lambda span: (span[0], -span[1]))
    index: dict[Span | None, int] = {span: number for number, span in enumerate(spans)}

    chains = count()
    colours = [f"c{next(chains) % _COLOURS}" if len(e.mentions) > 1 else "alone" for e in entities]

    def row(span: Span) -> list[object]:
        if span not in mentions:
            return [span[0], None]
        entity, mention = mentions[span]
        if mention.antecedent not in index:
            return [span[0], entity]
        rules = [rule_numbers[name] for name in mention.rules if name in rule_numbers]
        return [span[0], entity, index[mention.antecedent], mention.confidence, rules]

    def attributes(span: Span) -> str:
        fault = f' data-fault="{mistakes[span].fault}"' if span in mistakes else ""
        if span not in mentions:
            return f"class=unfound{fault}"
        entity = mentions[span][0]
        return f"class={colours[entity]} data-e={entities[entity].id:d}{fault}"

    def error(mistake: Mistake) -> list[object]:
        expected = index.get(_span(mistake.expected)) if mistake.expected else None
        return [index[_span(mistake.mention)], mistake.fault, expected]

    body = fill(
        "page_document.html",
        document=document,
        mentions=len(mentions),
        text=Markup(marked_text(document, spans, list(map(attributes, spans)))),
        score=score_document(key, document, singletons=singletons).f1("conll") if key else None,
        faults=Counter(mistake.fault for mistake in found),
        data={
            "length": len(document.text),
            "entities": [(e.id, e.name or e.mentions[0].text, colours[n]) for n, e in enumerate(entities)],
            "mentions": list(map(row, spans)),
            "errors": list(map(error, found)) if key else None,
        },
    )
    return Rendered(document.id, body, header)


def _span(excerpt: Excerpt) -> Span:
    return (excerpt.start, excerpt.end)
