"""Prints how often names are right at each `--min-confidence`, and how true the confidence is.

    python benchmarks/confidence.py CORPUS [RULES...]

A link is right when the annotation puts its two ends in one entity. A name in the resolved text is right
when it puts the pronoun in one entity with a mention of that name. A mention that the annotation leaves out
counts as wrong, and so does a pronoun that is given two names.
"""

import sys
from collections import defaultdict

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.evaluation.corpus import Key, load_examples
from coref_logic.extraction.naming.replacing import THIRD_PERSON
from coref_logic.resolution.answer import Resolution
from coref_logic.resolution.resolved_text import rewrite
from coref_logic.resolution.style import Style

THRESHOLDS = (0.0, 0.5, 0.6, 0.65, 0.7, 0.75, 0.8, 0.9)
BANDS = 5


def judged_links(key: Document, resolution: Resolution) -> list[tuple[float, bool]]:
    """The confidence of each link, and whether it is right."""
    entities, mentions = Key(key).entities, {m.span: m for _, m in resolution.document.mentions}
    return [
        (m.confidence, bool(entities([m]) & entities([mentions[m.antecedent]])))
        for m in mentions.values()
        if m.antecedent
    ]


def judged_names(key: Document, resolution: Resolution, least: float) -> list[tuple[float, bool]]:
    """The confidence of each replacement, and whether its name is right."""
    annotation, bearers = Key(key), defaultdict(set)
    for number, referent in resolution.referents.items():
        # The annotation may have no split antecedents to confirm "Anna and Ben".
        if referent.name and not referent.name.members and number in referent.name.bearers:
            bearers[referent.entity.id] |= annotation.entities([referent.mentions[number]])
    starts = {m.start: entity.id for entity, m in key.mentions if m.text.lower() in THIRD_PERSON}
    return [
        (each.confidence, starts.get(each.old[0]) in bearers[each.entity])
        for each in rewrite(resolution, Style(least)).replacements
    ]


def print_bands(what: str, judged: list[tuple[float, bool]]) -> None:
    print(f"\n| confidence | {what} | mean claim | right |\n|---|--:|--:|--:|")
    for band in range(BANDS):
        if inside := [each for each in judged if min(int(each[0] * BANDS), BANDS - 1) == band]:
            claim, right = (sum(column) / len(inside) for column in zip(*inside, strict=True))
            limits = f"{band / BANDS:g} to {(band + 1) / BANDS:g}"
            print(f"| {limits} | {len(inside):,} | {claim:.1%} | {right:.1%} |")


def main(corpus: str, *rules: str) -> None:
    resolver = ResolverCore(rules or "default")
    pronouns, links, names = 0, [], defaultdict(list)
    for example in load_examples([corpus], resolver.parser):
        resolution = resolver.resolution(example.given, resolver.analyse(example.given, example.parse))
        pronouns += sum(mention.text.lower() in THIRD_PERSON for _, mention in example.key.mentions)
        links += judged_links(example.key, resolution)
        for least in THRESHOLDS:
            names[least] += judged_names(example.key, resolution, least)
    print(f"| `--min-confidence` | pronouns replaced | right names | recall of {pronouns:,} annotated |")
    print("|---|--:|--:|--:|")
    for least in THRESHOLDS:
        replaced, right = len(names[least]), sum(is_right for _, is_right in names[least])
        print(
            f"| {least:g} | {replaced:,} | {right / max(replaced, 1):.1%} | {right / max(pronouns, 1):.1%} |"
        )
    print_bands("links", links)
    print_bands("names", names[0.0])


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
