"""The rules behind each link of a document, as plain data, in one pass over it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, cast

from coref_logic.core import ResolverCore
from coref_logic.document import Span
from coref_logic.engines.columns import ColumnEngine
from coref_logic.extraction.analysis import Analysis
from coref_logic.logic import Constant, Signature, Value
from coref_logic.resolution.entities import ANTECEDENT, SPLIT_ANTECEDENT
from coref_logic.review.reporting import file_line
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.syntax import Atom, Rule, atoms

MUST_LINK = ("must_link", 2)
_CORRECTED_LINKS = frozenset([("corrected_link", 3), ("cast_link", 3)])
_SPOKE = ("spoke__", 3)
_BY_LINK = ("by_link__", 1)
_FORCED = ("forced__", 3)
_QUESTIONS = """
spoke__(M, Name, C) :- reason(M, Name, C).
spoke__(M, Name, W) :- antecedent(A, M), option(A, M, 0, _), against__(A, M, Name, W).
against__(A, M, Name, W) :- option(A, M, 0, _), counted_vote(Name, W, A, M), W <= 0.
against__(A, M, Name, W) :- option(A, M, 0, _), counted_vote(Name, W, M), W <= 0.
by_link__(M) :- antecedent(A, M), option(A, M, Tier, _), Tier > 0.
forced__(Term, X, Y) :- corrected_link(Term, X, Y), tied(X, Y), X != Y.
forced__(Term, X, Y) :- cast_link(Term, X, Y).
forced__(Name, X, Y) :- tie(Name, X, Y), tied(X, Y), not yields(Name, X, Y), Name != unnamed.
"""


@dataclass(frozen=True, slots=True)
class Reason:
    name: str
    """A rule's name, `must_link`, or a correction as written."""
    figure: int | None
    """The confidence or weight that counted; None for a constraint."""
    place: str
    """`file:line`."""


@dataclass(frozen=True, slots=True)
class Link:
    mention: Span
    antecedent: Span
    kind: Literal["link", "votes", "must_link", "split_link"]
    score: int | None
    """The confidence of a `link`, or the total of the votes."""
    reasons: tuple[Reason, ...]
    """From the strongest for it to the strongest against."""


def link_reasons(resolver: ResolverCore, analysis: Analysis) -> list[Link]:
    """Each chosen link that stood and each pair that `must_link` joins, in the order of the text."""
    return _questions(resolver).links(analysis)


class _Questions:
    """The ruleset with this module's questions, which are the same for every document."""

    def __init__(self, resolver: ResolverCore) -> None:
        self._resolver, self._ruleset = resolver, resolver.ruleset
        self._forcing = [
            rule
            for rule in self._ruleset.rules
            if rule.head.signature == MUST_LINK
            and _CORRECTED_LINKS.isdisjoint(a.signature for a in atoms(rule.body))
        ]
        numbered = [
            Rule(Atom(_FORCED[0], (n, *rule.head.arguments)), (*rule.body, Atom("tied", rule.head.arguments)))
            for n, rule in enumerate(self._forcing)
        ]
        questions = parse_rules(_QUESTIONS, __name__).rules
        self._engine = ColumnEngine([*self._ruleset.rules, *questions, *numbered])

    def links(self, analysis: Analysis) -> list[Link]:
        wanted: list[Signature] = [ANTECEDENT, SPLIT_ANTECEDENT, _BY_LINK, _SPOKE, _FORCED]
        answer = self._engine.derive(self._resolver.facts(analysis), wanted)
        spoke: dict[int, list[Reason]] = defaultdict(list)
        for mention, name, figure in cast(list[tuple[int, Constant, int]], answer[_SPOKE]):
            spoke[mention].append(self._named(name.name, figure))
        by_link = {mention for (mention,) in answer[_BY_LINK]}
        links = []
        for antecedent, mention in cast(list[tuple[int, int]], answer[ANTECEDENT]):
            reasons = tuple(sorted(spoke[mention], key=lambda r: (-(r.figure or 0), r.name)))
            figures = [reason.figure or 0 for reason in reasons]
            pair = analysis.span(mention), analysis.span(antecedent)
            if mention in by_link:
                links.append(Link(*pair, "link", max(figures), reasons))
            else:
                links.append(Link(*pair, "votes", sum(figures), reasons))
        for name, figure, member, mention in cast(
            list[tuple[Constant, int, int, int]], answer[SPLIT_ANTECEDENT]
        ):
            pair = analysis.span(mention), analysis.span(member)
            links.append(Link(*pair, "split_link", figure, (self._named(name.name, figure),)))
        forced: dict[tuple[int, int], set[Reason]] = defaultdict(set)
        for source, x, y in cast(list[tuple[Value, int, int]], answer[_FORCED]):
            if x != y:
                forced[max(x, y), min(x, y)].add(self._constraint(source, analysis.document_id))
        for (later, earlier), found in forced.items():
            reasons = tuple(sorted(found, key=lambda reason: reason.place))
            links.append(Link(analysis.span(later), analysis.span(earlier), "must_link", None, reasons))
        return sorted(links, key=lambda link: (link.mention[0], -link.mention[1], link.kind, link.antecedent))

    def _named(self, name: str, figure: int | None) -> Reason:
        return Reason(name, figure, file_line(self._ruleset.named[name].place))

    def _constraint(self, source: Value, document: str) -> Reason:
        if isinstance(source, int):
            return Reason(MUST_LINK[0], None, file_line(self._forcing[source].place))
        if isinstance(source, Constant):
            return self._named(source.name, None)
        correction = self._ruleset.correction(source, document)
        assert correction
        return Reason(str(correction), None, file_line(correction.place))


_questions = lru_cache(maxsize=2)(_Questions)
