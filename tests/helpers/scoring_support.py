"""Small annotated documents for the scorer's tests."""

import re
from collections import defaultdict
from dataclasses import replace

from coref_logic.document import Document, Entity, Mention, Sentence


def marked(notation, id="d", words=False):
    """Reads `[1 Ann] met [2 [1 her] *son]`, where a star marks a head; `words` splits it at spaces."""
    text, opened, entities = "", [], defaultdict(list)
    for piece in re.split(r"(\[\d+ |\]|\*)", notation):
        if piece.startswith("["):
            opened.append([int(piece[1:]), len(text), None])
        elif piece == "*":
            opened[-1][2] = len(text)
        elif piece == "]":
            entity, start, head = opened.pop()
            head = None if head is None else (head, head + len(text[head:].split()[0]))
            entities[entity].append(Mention(start, len(text), text[start:], head))
        else:
            text += piece
    split = (Sentence(tuple(word.span() for word in re.finditer(r"\S+", text))),)
    found = tuple(Entity(number, tuple(mentions)) for number, mentions in entities.items())
    return Document(id, text, split if words else None, found)


def edit(document, text, **changes):
    """The document with new values in the mentions that have this text."""

    def edited(mentions):
        return tuple(replace(m, **changes) if m.text == text else m for m in mentions)

    return replace(
        document, entities=tuple(replace(e, mentions=edited(e.mentions)) for e in document.entities)
    )
