"""The three sets of documents that the experiments use."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from coref_logic.document import Document
from coref_logic.errors import CorefError, warn
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.formats.reading import read_corpus
from coref_logic.learning.provenance import fingerprint
from coref_logic.learning.pruning.rule_file import require_links

Paths = Sequence[str | Path]


@dataclass(frozen=True)
class Split:
    training: Sequence[Example]
    pruning: Sequence[Example]
    test: Sequence[Example]


def draw_split(
    training: Paths, test: Paths, pruning: Paths, *, size: int, seed: int, parser: str | None
) -> Split:
    """Up to `size` training and pruning documents, and every test document.

    Without a pruning corpus, the training corpus gives up what it has to spare, and at least a third.
    """
    pool = _shuffled(training, seed)
    spare = _shuffled(pruning, seed) if pruning else []
    if not spare:
        if len(pool) < 2:
            raise CorefError(f"{training[0]}: one document is too few to train and prune on; add --pruning")
        cut = min(size, len(pool) * 2 // 3)
        pool, spare = pool[:cut], pool[cut:]
    parts = {"training": pool[:size], "pruning": spare[:size], "test": read_corpus(test)}
    for one, other in combinations(parts, 2):
        if shared := set(map(fingerprint, parts[one])) & set(map(fingerprint, parts[other])):
            warn(f"the {one} and {other} documents have {len(shared):,} in common; keep them apart")
    examples = [load_examples(documents, parser) for documents in parts.values()]
    for part in examples:
        require_links(part)
    return Split(*examples)


def _shuffled(paths: Paths, seed: int) -> list[Document]:
    """The order goes by id, so two annotations of the same texts give the same draw."""
    documents = sorted(read_corpus(paths), key=lambda document: document.id)
    random.Random(seed).shuffle(documents)
    return documents
