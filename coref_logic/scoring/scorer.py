"""Scores resolved documents against annotated ones."""

import re
from collections.abc import Collection, Iterable, Sequence

from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.scoring.alignment import Match, align
from coref_logic.scoring.metrics import METRICS, Scores, score_clusterings


def score_document(
    key: Document,
    response: Document,
    *,
    singletons: bool = True,
    match: Match = "exact",
    metrics: Collection[str] = METRICS,
) -> Scores:
    aligned = align(key, response, singletons=singletons, match=match)
    return score_clusterings(aligned.key, aligned.response, metrics)


def score_documents(
    keys: Iterable[Document],
    responses: Iterable[Document],
    *,
    singletons: bool | None = None,
    match: Match = "exact",
) -> Scores:
    """The total over a corpus, whose documents are paired by id."""
    pairs = pair_documents(keys, responses)
    singletons = both_have_singletons(pairs) if singletons is None else singletons
    return sum((score_document(*pair, singletons=singletons, match=match) for pair in pairs), Scores())


def both_have_singletons(pairs: Sequence[tuple[Document, Document]]) -> bool:
    """A side with none has left them out, and would lose points for mentions that it never meant to give."""
    return all(
        any(len(entity.mentions) == 1 for document in side for entity in document.chains)
        for side in zip(*pairs, strict=True)
    )


def pair_documents(
    keys: Iterable[Document], responses: Iterable[Document]
) -> list[tuple[Document, Document]]:
    """Each key with the response of the same id, in the keys' order. Both sides must have the same ids."""
    wanted, given = _by_id(keys, "key"), _by_id(responses, "response")
    if wanted.keys() != given.keys():
        parts = [
            {_with_part(name, other): d for name, d in side.items()}
            for side, other in ((wanted, given), (given, wanted))
        ]
        if parts[0].keys() == parts[1].keys() and len(parts[0]) == len(wanted) == len(given):
            wanted, given = parts
    missing = [document for name, document in wanted.items() if name not in given]
    extra = [document for name, document in given.items() if name not in wanted]
    if missing:
        instead = f", which has `{extra[0].id}` instead" if extra else ""
        raise CorefError(f"{_some(missing)} not in the response{instead}; give both sides the same documents")
    if extra:
        raise CorefError(f"{_some(extra)} not in the key; give both sides the same documents")
    return [(key, given[name]) for name, key in wanted.items()]


def _with_part(id: str, others: Collection[str]) -> str:
    """The neural resolvers call the parts of CoNLL's `nw/bell` `nw/bell_0`, `nw/bell_1` and so on."""
    part = re.fullmatch(r"(.+)_part([0-9]{3})", id)
    theirs = f"{part[1]}_{int(part[2])}" if part else f"{id}_0"
    return theirs if theirs in others else id


def _by_id(documents: Iterable[Document], side: str) -> dict[str, Document]:
    found: dict[str, Document] = {}
    for document in documents:
        if document.id in found:
            raise CorefError(f"{document.place} is in the {side} twice; give each document an id of its own")
        found[document.id] = document
    if not found:
        raise CorefError(f"the {side} has no documents; give a file with coreference annotation")
    return found


def _some(documents: list[Document]) -> str:
    first, *others = documents
    return f"{first.place} and {len(others):,} more are" if others else f"{first.place} is"
