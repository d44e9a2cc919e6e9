"""Asks the rules about a text, and gives the answers in the text's own words."""

import re
from functools import cache

from support import stored

from coref_logic.core import ResolverCore
from coref_logic.logic import Constant


@cache
def bare_resolver():
    return ResolverCore([])


def unmarked(marked):
    """The text without its [brackets], and the span of each pair of them in the order that they open."""
    text, spans, unclosed = "", [], []
    for piece in re.split(r"([\[\]])", marked):
        if piece == "[":
            unclosed.append(len(spans))
            spans.append(len(text))
        elif piece == "]":
            index = unclosed.pop()
            spans[index] = (spans[index], len(text))
        else:
            text += piece
    return text, spans


def values(name, marked, arity=None, *, reverse=False):
    """The further arguments of each row of a predicate whose first arguments are the bracketed spans."""
    text, spans = unmarked(marked)
    resolver = bare_resolver()
    analysis = resolver.analyse(*stored(text))
    numbers = {analysis.span(n): n for n in range(1, len(analysis.phrases) + 1)}
    start = tuple(numbers[span] for span in (reversed(spans) if reverse else spans))
    signature = (name, arity or len(spans))
    rows = resolver.open(analysis, [signature]).rows(signature)
    rest = [row[len(start) :] for row in rows if row[: len(start)] == start]
    return {tuple(v.name if isinstance(v, Constant) else v for v in row) for row in rest}


def holds(name, marked, *, reverse=False):
    return bool(values(name, marked, reverse=reverse))


def spans(text, edges="usual"):
    analysis = bare_resolver().analyse(*stored(text))
    return [text[slice(*analysis.span(n))] for n, p in enumerate(analysis.phrases, 1) if p.edges == edges]
