"""Coreference resolution that people can read, check and correct.

The names in `__all__` are the public interface. Those that need spaCy, clingo or NumPy load on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from coref_logic.errors import CorefError, CorefWarning

if TYPE_CHECKING:
    from coref_logic.api import evaluate, link, load_parser, prune, read, score, train, write
    from coref_logic.document import (
        Chunk,
        Document,
        Entity,
        Mention,
        Quotation,
        Replacement,
        Sentence,
        to_original_offset,
        to_resolved_offset,
    )
    from coref_logic.learning.pruning import Pruning
    from coref_logic.linking.collection import Collection
    from coref_logic.linking.table import GlobalEntity
    from coref_logic.resolver import Resolver
    from coref_logic.review.explain.notes import Note
    from coref_logic.scoring.metrics import Scores
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


_HOMES = {
    "api": ("evaluate", "link", "load_parser", "prune", "read", "score", "train", "write"),
    "document": (
        "Chunk",
        "Document",
        "Entity",
        "Mention",
        "Quotation",
        "Replacement",
        "Sentence",
        "to_original_offset",
        "to_resolved_offset",
    ),
    "learning.pruning": ("Pruning",),
    "linking.collection": ("Collection",),
    "linking.table": ("GlobalEntity",),
    "resolver": ("Resolver",),
    "review.explain.notes": ("Note",),
    "scoring.metrics": ("Scores",),
}

__all__ = [
    "Chunk",
    "Collection",
    "CorefError",
    "CorefWarning",
    "Document",
    "Entity",
    "GlobalEntity",
    "Mention",
    "Note",
    "Pruning",
    "Quotation",
    "Replacement",
    "Resolver",
    "Scores",
    "Sentence",
    "evaluate",
    "link",
    "load_parser",
    "prune",
    "read",
    "score",
    "to_original_offset",
    "to_resolved_offset",
    "train",
    "write",
]
