"""Prints whether naming the entities of chunks helps BM25 to find them.

    python benchmarks/search.py CORPUS [RULES...]

The corpus is indexed in chunks of 200 words, with each choice of the fields that `--to chunks` writes. There
is a query for each annotated entity with a proper name: the longest of its mentions that are only capitalised
words, headed by a proper noun. A chunk is found if it is among the ten best and has a word of the query. It
is relevant if the annotation has a mention of the entity in it.
"""

import sys
from collections.abc import Iterator, Sequence

import bm25s

from coref_logic.core import ResolverCore
from coref_logic.document import Chunk, Entity
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.extraction.parser.models import SMALL_PARSER
from coref_logic.resolution.chunks import chunks_at, cut
from coref_logic.resolution.resolved_text import Editor
from coref_logic.resolution.style import CHUNK_WORDS, MIN_CONFIDENCE_IN_CHUNKS, Style

BEST = 10
LONGEST_QUERY = 6


def named_entities(example: Example) -> Iterator[tuple[str, Entity]]:
    parse = example.parse
    proper = {end for end, tag in zip(parse.end, parse.tag, strict=True) if tag in ("NNP", "NNPS")}
    for entity in example.key.entities or ():
        names = [m.text.split() for m in entity.mentions if m.end in proper]
        names = [words[words[0].lower() == "the" :] for words in names]
        names = [w for w in names if 0 < len(w) <= LONGEST_QUERY and all(word[0].isupper() for word in w)]
        if names:
            yield " ".join(max(names, key=len)), entity


def search(texts: Sequence[str], queries: Sequence[tuple[str, set[int]]]) -> tuple[int, int]:
    """How many relevant chunks are found, and how many others."""
    index = bm25s.BM25()
    index.index(bm25s.tokenize(list(texts), show_progress=False), show_progress=False)
    words = bm25s.tokenize([name for name, _ in queries], show_progress=False)
    numbers, scores = index.retrieve(words, k=min(BEST, len(texts)), show_progress=False)
    found = [set(row[score > 0].tolist()) for row, score in zip(numbers, scores, strict=True)]
    right = sum(len(chunks & relevant) for chunks, (_, relevant) in zip(found, queries, strict=True))
    return right, sum(map(len, found)) - right


def main(corpus: str, *rules: str) -> None:
    resolver = ResolverCore(rules or "default")
    chunks: list[Chunk] = []
    queries = []
    # One parser's tags choose the queries, so that all rulesets get the same.
    examples = load_examples([corpus], resolver.parser), load_examples([corpus], SMALL_PARSER)
    for example, tagged in zip(*examples, strict=True):
        resolution = resolver.resolution(example.given, resolver.analyse(example.given, example.parse))
        spans = cut(example.given.text, example.parse, CHUNK_WORDS)
        for name, entity in named_entities(tagged):
            numbered = enumerate(spans, len(chunks))
            queries.append(
                (name, {n for n, (a, b) in numbered if any(a <= m.start < b for m in entity.mentions)})
            )
        chunks += chunks_at(Editor(resolution, Style(MIN_CONFIDENCE_IN_CHUNKS)), spans)
    relevant = sum(len(numbers) for _, numbers in queries)
    print(f"{len(chunks):,} chunks, {len(queries):,} queries, {relevant:,} relevant chunks\n")
    print("| indexed | relevant chunks found | others found |\n|---|--:|--:|")
    for label, texts in {
        "`original`": [chunk.original for chunk in chunks],
        "`text`": [chunk.text for chunk in chunks],
        "`text` and the names in `entities`": [" ".join([c.text, *c.entities.values()]) for c in chunks],
        "`context` and `text`": [f"{chunk.context}\n{chunk.text}" for chunk in chunks],
    }.items():
        right, others = search(texts, queries)
        print(f"| {label} | {right:,} ({right / max(relevant, 1):.1%}) | {others:,} |")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
