"""Do suggested rules help on other documents of the same genre?

For each genre, 20 corrections are drawn from the annotation of three documents. Every suggested rule is
accepted, and the genre's other documents are scored without the rules and with them.

    python benchmarks/suggestions.py CORPORA/ontogum/train CORPORA/ontogum/dev --genres news bio
"""

import argparse
import random
from collections.abc import Iterable, Iterator, Sequence

from coref_logic.core import ResolverCore
from coref_logic.document import Mention, Span
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.evaluation.evaluate import evaluate
from coref_logic.formats.reading import read_corpus
from coref_logic.review.diff.moves import homes
from coref_logic.review.suggest.suggestions import Suggester, as_text
from coref_logic.ruleset.sources import Source
from coref_logic.scoring.breakdown import genre_of
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.significance import paired_bootstrap
from coref_logic.workbench.choices import Choice, Corrector

CORRECTIONS, DOCUMENTS = 20, 3


def has_other_edges(mention: Mention, annotated: Iterable[Span]) -> bool:
    """Wrong edges are no fault of the link."""
    return any(start == mention.start or end == mention.end for start, end in annotated)


def corrections(example: Example, resolver: ResolverCore) -> Iterator[str]:
    """The line that the workbench would write for each mention whose link the annotation contradicts."""
    analysis = resolver.analyse(example.given, example.parse)
    result = resolver.resolve(example.given, analysis)
    key, found, corrector = homes(example.key), homes(result), Corrector(result, analysis, {})
    for _, mention in result.mentions:
        chain = [m.span for m in key[mention.span].mentions] if mention.span in key else []
        earlier = [span for span in chain if span < mention.span and span in found]
        if earlier and not any(found[span] is found[mention.span] for span in earlier):
            yield from corrector.edit(Choice("refers_to", mention.span, earlier[-1])).added
        elif mention.antecedent and (
            chain[0] == mention.span if chain else not has_other_edges(mention, key)
        ):
            yield from corrector.edit(Choice("is_new", mention.span)).added


def measure(
    examples: Sequence[Example], rules: str, seed: int, show: bool
) -> tuple[int, list[Scores], list[Scores]]:
    draw = random.Random(seed)
    shuffled = draw.sample(list(examples), len(examples))
    taught, others = shuffled[:DOCUMENTS], shuffled[DOCUMENTS:]
    thorough = ResolverCore(rules, singletons=True)
    lines = [line for example in taught for line in corrections(example, thorough)]
    mine = Source("mine.lp", "\n".join(draw.sample(lines, min(CORRECTIONS, len(lines)))))
    found = Suggester([rules, mine], ResolverCore).suggestions(taught)
    if show:
        print(as_text(found, 3))
    before = list(evaluate(others, ResolverCore(rules)).each)
    accepted = Source("accepted.lp", "\n".join(suggestion.text for suggestion in found))
    return (
        len(found),
        before,
        list(evaluate(others, ResolverCore([rules, accepted])).each) if found else before,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", nargs="+")
    parser.add_argument("--genres", nargs="+", required=True)
    parser.add_argument("--rules", default="default")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print the suggested rules")
    options = parser.parse_args()
    documents = read_corpus(options.corpus)
    totals: tuple[list[Scores], list[Scores]] = ([], [])

    def row(name: str, count: object, *sides: list[Scores]) -> None:
        old, new = (100 * sum(side, Scores()).f1("conll") for side in sides)
        print(f"| {name} | {count} | {len(sides[0])} | {old:.1f} | {new - old:+.2f} |", flush=True)

    print("| genre | rules | other documents | CoNLL F1 | change |\n|---|--:|--:|--:|--:|")
    for genre in options.genres:
        examples = load_examples(document for document in documents if genre_of(document) == genre)
        count, *sides = measure(examples, options.rules, options.seed, options.show)
        row(genre, count, *sides)
        for total, side in zip(totals, sides, strict=True):
            total += side
    row("all", "", *totals)
    difference = paired_bootstrap(*totals)
    print(f"95% interval of the change: {100 * difference.low:+.2f} to {100 * difference.high:+.2f}")


if __name__ == "__main__":
    main()
