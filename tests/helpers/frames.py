"""Fills the sentence frames in tests/rules/grammar/, and judges a resolver's links in them."""

import random
import re
import tomllib
from itertools import combinations
from typing import NamedTuple

from support import ROOT

_SLOT = re.compile(r"\{([a-z]+)(2?)\}")


class Case(NamedTuple):
    phenomenon: str
    marked: str
    text: str
    mentions: list  # the entity's number, the start and the end


def cases(fillings, seed=0, file="frames"):
    suite = _suite(file)
    lists = _suite("frames")["words"] | suite["words"]
    words = {name: re.split(r",\s+", listed) for name, listed in lists.items()}
    for phenomenon, frames in suite["frames"].items():
        for frame in frames:
            choose = random.Random(f"{seed} {frame}")
            for _ in range(fillings):
                drawn = {name: choose.sample(options, 2) for name, options in words.items()}
                marked = _SLOT.sub(lambda slot, drawn=drawn: drawn[slot[1]][bool(slot[2])], frame)
                marked = re.sub(r"\ba (?=[aeio])", "an ", marked)
                yield Case(phenomenon, marked, *_unmarked(marked))


def _suite(file):
    return tomllib.loads((ROOT / f"tests/rules/grammar/{file}.toml").read_text(encoding="utf-8"))


def is_right(case, document):
    found = [(number, _entity_at(document, start, end)) for number, start, end in case.mentions]
    if any(number == 0 and entity and len(entity.mentions) > 1 for number, entity in found):
        return False
    return all(
        (number == other_number) == (entity is not None and entity is other)
        for (number, entity), (other_number, other) in combinations(found, 2)
    )


def _unmarked(marked):
    text, opened, mentions = "", [], []
    for piece in re.split(r"(\[\d |\])", marked):
        if piece.startswith("["):
            opened.append((int(piece[1]), len(text)))
        elif piece == "]":
            mentions.append((*opened.pop(), len(text)))
        else:
            text += piece
    return text.translate(str.maketrans("⟦⟧", "[]")), mentions


def _entity_at(document, start, end):
    """That of the mention whose head lies in the span and whose extent is nearest to it."""
    near = [
        (abs(mention.start - start) + abs(mention.end - end), entity)
        for entity in document.entities
        for mention in entity.mentions
        if start <= mention.head[0] and mention.head[1] <= end
    ]
    return min(near, key=lambda found: found[0], default=(0, None))[1]
