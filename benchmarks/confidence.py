"""Prints how often the names in resolved text are right: at each `--min-confidence`, and in each band.

    python benchmarks/confidence.py CORPUS [RULES...]

A name is right when the annotation puts the pronoun in one entity with a mention of that name. A pronoun
that the annotation leaves out counts as wrongly replaced, and so does one that is given two names.
"""

import sys
from collections import defaultdict

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.evaluation.corpus import Key, load_examples
from coref_logic.extraction.naming.pronouns import THIRD_PERSON
from coref_logic.resolution.entity_names import Names
from coref_logic.resolution.resolved_text import rewrite
from coref_logic.resolution.style import Style

THRESHOLDS = (0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9)
BANDS = 5


def judged(key: Document, names: Names, least: float) -> list[tuple[float, bool]]:
    """The confidence of each replacement, and whether its name is right."""
    annotation = Key(key)
    bearers = {
        id: annotation.entities(named.mentions[number] for number in named.use.bearers)
        for id, named in names.by_id.items()
    }
    for id, named in names.by_id.items():
        if named.split:  # The annotation may have no split antecedents to confirm "Anna and Ben".
            bearers[id] = set()
    starts = {m.start: entity.id for entity, m in key.mentions if m.text.lower() in THIRD_PERSON}
    return [
        (each.confidence, starts.get(each.old[0]) in bearers[each.entity])
        for each in rewrite(names, Style(least), ()).replacements
    ]


def main(corpus: str, *rules: str) -> None:
    resolver = ResolverCore(rules or "default")
    pronouns, results = 0, defaultdict(list)
    for example in load_examples([corpus]):
        names = resolver.names(example.given, resolver.analyse(example.given, example.parse))
        pronouns += sum(mention.text.lower() in THIRD_PERSON for _, mention in example.key.mentions)
        for least in THRESHOLDS:
            results[least] += judged(example.key, names, least)
    print(f"| `--min-confidence` | pronouns replaced | right names | recall of {pronouns:,} annotated |")
    print("|---|--:|--:|--:|")
    for least in THRESHOLDS:
        replaced, right = len(results[least]), sum(is_right for _, is_right in results[least])
        print(
            f"| {least:g} | {replaced:,} | {right / max(replaced, 1):.1%} | {right / max(pronouns, 1):.1%} |"
        )
    print("\n| confidence | replacements | mean claim | right names |\n|---|--:|--:|--:|")
    for band in range(BANDS):
        if inside := [each for each in results[0.0] if min(int(each[0] * BANDS), BANDS - 1) == band]:
            claim, right = (sum(column) / len(inside) for column in zip(*inside, strict=True))
            limits = f"{band / BANDS:g} to {(band + 1) / BANDS:g}"
            print(f"| {limits} | {len(inside):,} | {claim:.1%} | {right:.1%} |")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
