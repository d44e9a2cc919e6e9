"""Resolves a text whose links are marked in it, so that a test of wording does not depend on a ruleset."""

import re
from copy import copy
from functools import cache

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.resolution.entities import ANSWER
from coref_logic.resolution.style import Style
from coref_logic.ruleset.loading import Source, load_ruleset

_MARK = re.compile(r"\{(\d+)(?:@(\d+))? |\}")
_RULES = """
#defined marked/3.
candidate(A, M) :- marked(A, M, _).
learned_rule(as_marked).
link(as_marked, C, A, M) :- marked(A, M, C).
"""


@cache
def _resolver(more):
    return ResolverCore(load_ruleset([Source("marked.lp", _RULES + more)]))


def resolve(marked, markup=None, rules="", **style):
    """In `{1 Ann} lost {1@40 her} hat`, "her" is linked to the mention of 1 before it with confidence 40."""
    text, done, opened, marks = "", 0, [], []
    for mark in _MARK.finditer(marked):
        text, done = text + marked[done : mark.start()], mark.end()
        if mark[1]:
            opened.append((len(text), mark[1], int(mark[2] or 100)))
        else:
            marks.append((*opened.pop(), len(text)))
    document = Document("d", text + marked[done:], markup=markup)
    resolver = copy(_resolver(rules))
    resolver.style = Style(**style)
    analysis = resolver.analyse(document, stored_parses([document])[0])
    latest, links = {}, []
    for start, entity, figure, end in sorted(marks):
        number = _nearest_span(analysis, start, end)
        links += [(latest[entity], number, figure)] if entity in latest else []
        latest[entity] = number
    [signature] = [
        a.signature for a in resolver.ruleset.named["as_marked"].rule.body if a.name != "candidate"
    ]
    answer = resolver.solver.engine.derive({**resolver.facts(analysis), signature: links}, ANSWER)
    return resolver.resolve(document, analysis, answer)


def _nearest_span(analysis, start, end):
    return min(
        (abs(analysis.span(number)[0] - start) + abs(analysis.span(number)[1] - end), number)
        for number, phrase in enumerate(analysis.phrases, 1)
        if start <= analysis.parse.start[phrase.head] < end and phrase.edges in ("usual", "stated")
    )[1]
