"""Reads the engine's answer, once, as a `Resolution`. It makes no link of its own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, cast

from coref_logic.document import Document, Entity, Mention, Quotation, Sentence, Span
from coref_logic.errors import CorefError
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.naming.spelling import Speller, best_wording, form_of, form_of_text
from coref_logic.extraction.naming.wording import Wording, is_bare_name, wording_of
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.spans.edges import inside_name
from coref_logic.extraction.spans.phrases import Phrase
from coref_logic.logic import Facts, Row, Signature
from coref_logic.resolution.answer import Link, Name, Option, Referent, Resolution
from coref_logic.resolution.confidence import Trust, Witness, as_chance, name_sureness
from coref_logic.ruleset.heads import ANTECEDENT, ENTITY, FINAL_GENDER, OPTION, SHOWN_SPEAKER

CONTRADICTION = ("contradiction", 2)
LINKABLE = ("linkable", 3)
SPLIT_ANTECEDENT = ("split_antecedent", 4)
ANSWER: tuple[Signature, ...] = (
    *(ENTITY, ANTECEDENT, SPLIT_ANTECEDENT, OPTION, CONTRADICTION),
    *(("reason", 3), ("antecedent_points", 2), ("sure_pair", 2), ("forced_antecedent", 3)),
    *(("stated_name", 2), ("final_type", 2), FINAL_GENDER),
    *(SHOWN_SPEAKER, ("shown_addressee", 2), ("shown_confidence", 2), ("shown_reason", 3)),
)
"""What a resolution is read from. See rules/choice/answer.lp."""

_Rows = Mapping[str, Sequence[Any]]
"""An answer's rows, by the name of their predicate."""


def read_resolution(
    document: Document,
    analysis: Analysis,
    answer: Facts,
    trust: Trust,
    *,
    singletons: bool,
    protected: Sequence[Span],
) -> Resolution:
    rows: _Rows = {signature[0]: answer[signature] for signature in ANSWER}
    _refuse_contradictions(document, analysis, rows["contradiction"])
    first_mention: dict[int, int] = dict(rows["entity"])
    links = _links(rows, Witness(analysis, first_mention), trust)
    reader = _Entities(document, analysis, rows, links)
    referents = reader.read(singletons)
    resolved = replace(
        document,
        sentences=_sentences(analysis.parse) if document.sentences is None else document.sentences,
        entities=tuple(referent.entity for referent in referents),
        quotations=_quotations(analysis, rows),
        lone_names=reader.lone_names(len(referents) + 1),
    )
    by_mention = {mention: referent for referent in referents for mention in referent.mentions}
    return Resolution(resolved, analysis, protected, links, first_mention, dict(sorted(by_mention.items())))


def clusters(rows: Sequence[Row]) -> list[list[int]]:
    """The rows of `entity/2` as lists of span numbers, in the order of the text."""
    members: dict[int, list[int]] = defaultdict(list)
    for mention, entity in sorted(cast(Sequence[tuple[int, int]], rows)):
        members[entity].append(mention)
    return list(members.values())


def _links(rows: _Rows, witness: Witness, trust: Trust) -> dict[int, Link]:
    options: dict[int, dict[int, Option]] = defaultdict(dict)
    for antecedent, mention, tier, figure in sorted(rows["option"]):
        options[mention][antecedent] = Option(tier, figure)
    reasons, points = _strongest_first(rows["reason"]), dict(rows["antecedent_points"])
    links = {}
    for antecedent, mention in rows["antecedent"]:
        kind: Literal["link", "votes"] = "link" if options[mention][antecedent].tier else "votes"
        link = Link(kind, (antecedent,), reasons.get(mention, ()), 0, options[mention], points[mention])
        chance = witness.chance(mention, link, trust.fit if trust.judges(link) else {})
        links[mention] = replace(link, confidence=round(chance, 3))

    # A plural with split antecedents is as sure as the least sure of them.
    members: dict[int, dict[int, int]] = defaultdict(dict)
    for _, figure, antecedent, mention in rows["split_antecedent"]:
        members[mention][antecedent] = max(figure, members[mention].get(antecedent, figure))
    reasons = _strongest_first((m, name, figure) for name, figure, _, m in rows["split_antecedent"])
    for mention, figures in members.items():
        chance = as_chance(min(figures.values()))
        links[mention] = Link("split_link", tuple(sorted(figures)), reasons[mention], chance, {})

    # A correction's source is the term as it was written, and any other is a rule's name.
    reasons = _strongest_first((mention, source, 0) for source, _, mention in rows["forced_antecedent"])
    for _, antecedent, mention in rows["forced_antecedent"]:
        links[mention] = Link("must_link", (antecedent,), reasons[mention], 1.0, options.get(mention, {}))
    return links


def _strongest_first(rows: Iterable[Any]) -> dict[int, tuple[str, ...]]:
    """The names of each subject's rules, from rows of a subject, a rule and its figure."""
    names: dict[int, dict[str, None]] = defaultdict(dict)
    for subject, rule, _ in sorted(rows, key=lambda row: (-row[2], row[1].name)):
        names[subject][rule.name] = None
    return {subject: tuple(each) for subject, each in names.items()}


class _Entities:
    """Reads them in the order of the text, in which the rules put a group's members before the group."""

    def __init__(
        self, document: Document, analysis: Analysis, rows: _Rows, links: Mapping[int, Link]
    ) -> None:
        self._text, self._analysis, self._links = document.text, analysis, links
        self._clusters = clusters(rows["entity"])
        self._stated: dict[int, str] = dict(sorted(rows["stated_name"], reverse=True))
        self._types, self._genders = (
            {first: value.name for first, value in rows[name]} for name in ("final_type", "final_gender")
        )
        self._splits = {m: link.antecedents for m, link in links.items() if link.kind == "split_link"}
        self._ties: dict[int, list[int]] = defaultdict(list)
        for one, other in rows["sure_pair"]:
            self._ties[one].append(other)
        self._referents: dict[int, Referent] = {}

    def read(self, singletons: bool) -> list[Referent]:
        grouped = {*self._splits, *(member for members in self._splits.values() for member in members)}
        found: list[Referent] = []
        for numbers in self._clusters:
            # A verb is a mention only when something refers to it.
            is_event = self._analysis.phrases[numbers[0] - 1].kind == "event"
            counts = len(numbers) > 1 or (singletons and not is_event)
            if counts or numbers[0] in grouped:
                found.append(self._referent(len(found) + 1, numbers, auxiliary=not counts))
                self._referents |= dict.fromkeys(numbers, found[-1])
        return found

    def lone_names(self, first_id: int) -> tuple[Entity, ...]:
        """The names that `read` left out, but for mere pieces of another, as "New" is of "New Zealand"."""
        parse, phrases = self._analysis.parse, self._analysis.phrases
        speller = Speller(parse, self._text)

        def is_name(phrase: Phrase) -> bool:
            after = parse.tag[phrase.last + 1] if phrase.last + 1 < len(parse) else ""
            runs_on = phrase.modifier and after == "NNP" and not parse.name_type[phrase.head]
            return phrase.kind == "name" and not runs_on and (after == "," or not inside_name(parse, phrase))

        left = (c for c in self._clusters if c[0] not in self._referents and is_name(phrases[c[0] - 1]))
        found = (self._referent(id, numbers, auxiliary=False) for id, numbers in enumerate(left, first_id))
        return tuple(
            replace(each.entity, name=each.name.stated or speller.as_said(best, best.first, {}))
            for each in found
            if each.name and (best := each.name.best)
        )

    def _referent(self, id: int, numbers: Sequence[int], *, auxiliary: bool) -> Referent:
        analysis, first = self._analysis, numbers[0]
        personal = any(analysis.attributes[number - 1].family in ("he", "she") for number in numbers)
        wordings = {
            n: wording_of(analysis.parse, phrase, analysis.attributes[n - 1], personal=personal)
            for n in numbers
            if (phrase := analysis.phrases[n - 1]).kind in ("name", "noun")
        }
        mentions = {number: self._mention(number, wordings.get(number)) for number in numbers}
        members = {self._referents[a].entity.id for number in numbers for a in self._splits.get(number, ())}
        entity = Entity(
            id,
            tuple(mentions.values()),
            type=self._types.get(first),
            members=tuple(sorted(members)),
            auxiliary=auxiliary,
            gender=self._genders.get(first),
        )
        name = self._own_name(numbers, wordings)
        if members and not (name and name.is_proper):
            name = self._name_after_members(numbers) or name
        if name:
            links = {number: self._links[number] for number in numbers if number in self._links}
            ties = ((number, other) for number in numbers for other in self._ties.get(number, ()))
            split = links[name.bearers[0]] if name.members else None
            name = replace(name, sureness=name_sureness(name.bearers, links, ties, split))
        return Referent(entity, mentions, wordings, name)

    def _mention(self, number: int, wording: Wording | None) -> Mention:
        mention, parse = self._analysis.mention(number, self._text), self._analysis.parse
        if (
            wording
            and (wording.proper or self._analysis.spelt_names[number - 1])
            and (wording.stands_in or is_bare_name(parse, wording))
        ):
            mention = replace(mention, name=(parse.start[wording.first], parse.end[wording.last]))
        if link := self._links.get(number):
            antecedent = None if link.kind == "split_link" else self._analysis.span(link.antecedents[0])
            mention = replace(mention, antecedent=antecedent, rules=link.rules, confidence=link.confidence)
        return mention

    def _own_name(self, numbers: Sequence[int], wordings: Mapping[int, Wording]) -> Name | None:
        parse, called = self._analysis.parse, [number for number in numbers if number in self._stated]
        if not wordings and not called:
            return None
        forms = {wording: form_of(parse, wording) for wording in wordings.values()}
        best = best_wording(parse, forms) if forms else None
        form = forms[best] if best else ()
        bearers = {*called, *(number for number, wording in wordings.items() if forms[wording] == form)}
        stated = self._stated[called[0]] if called else None
        return Name(stated, (), best, form_of_text(stated) if stated else form, tuple(sorted(bearers)), {})

    def _name_after_members(self, numbers: Sequence[int]) -> Name | None:
        """If each member has a name, "Anna and Ben" says more than "the two" does."""
        plural = next(number for number in numbers if number in self._splits)
        members = {self._referents[member].entity.id: member for member in self._splits[plural]}.values()
        names = [name for member in members if (name := self._referents[member].name) and name.is_repeatable]
        if len(names) < len(members):
            return None
        return Name(None, tuple(members), None, tuple(word for n in names for word in n.form), (plural,), {})


def _quotations(analysis: Analysis, rows: _Rows) -> tuple[Quotation, ...]:
    speakers, addressees = dict(rows["shown_speaker"]), dict(rows["shown_addressee"])
    confidences, reasons = dict(rows["shown_confidence"]), _strongest_first(rows["shown_reason"])
    return tuple(
        Quotation(
            analysis.parse.start[quote.first],
            analysis.parse.end[quote.last],
            speaker=analysis.span(speakers[number]) if number in speakers else None,
            addressee=analysis.span(addressees[number]) if number in addressees else None,
            rules=reasons.get(number, ()),
            confidence=confidences[number] / 100 if number in speakers else None,
        )
        for number, quote in enumerate(analysis.quotes, 1)
    )


def _sentences(parse: Parse) -> tuple[Sentence, ...]:
    return tuple(
        Sentence(tuple((parse.start[word], parse.end[word]) for word in words), speaker)
        for words, speaker in zip(parse.sentences, parse.speaker, strict=True)
    )


def _refuse_contradictions(document: Document, analysis: Analysis, rows: Sequence[Any]) -> None:
    def shown(number: int) -> str:
        start, end = analysis.span(number)
        return f'"{" ".join(document.text[start:end].split())}" ({start}-{end})'

    if pairs := sorted({tuple(sorted(pair)) for pair in rows}):
        more = f", and {len(pairs) - 1} more such pairs" if len(pairs) > 1 else ""
        raise CorefError(
            f"{document.place}: the constraints contradict each other: must_link joins "
            f"{shown(pairs[0][0])} and {shown(pairs[0][1])}, which cannot_link keeps apart{more}; "
            "remove or narrow one of them"
        )
