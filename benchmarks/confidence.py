"""Prints how many pronouns each `--min-confidence` replaces, and how many of those get a right name.

    python benchmarks/confidence.py CORPUS [RULES...]

A name is right when the annotation puts the pronoun in one entity with a mention of that name. A pronoun
that the annotation leaves out counts as wrongly replaced.
"""

import sys
from collections import Counter

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Mention, Span
from coref_logic.evaluation.corpus import load_examples
from coref_logic.extraction.english.head_words import head_of
from coref_logic.resolution.entity_names import THIRD_PERSON, best_name, form_of, name_span
from coref_logic.resolution.resolved_text import rewrite

THRESHOLDS = (0.0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


def replaced_and_right(key: Document, result: Document) -> tuple[int, int]:
    """Mentions are matched with the annotation by their span or, failing that, by their head."""
    annotated: dict[Span, int] = {head_of(mention): entity.id for entity, mention in key.mentions[::-1]}
    exact = {mention.span: entity.id for entity, mention in key.mentions}

    def form(mention: Mention) -> tuple[str, ...]:
        return form_of(result.text[slice(*name_span(mention))])

    bearers = {}
    for entity in result.entities or ():
        if name := best_name(entity.mentions, result.text):
            alike = [mention for mention in entity.mentions if form(mention) == form(name)]
            bearers[entity.id] = {exact.get(m.span, annotated.get(head_of(m))) for m in alike} - {None}
    starts = {m.start: entity.id for entity, m in key.mentions if m.text.lower() in THIRD_PERSON}
    right = sum(starts.get(each.old[0]) in bearers.get(each.entity, ()) for each in result.replacements)
    return len(result.replacements), right


def main(corpus: str, *rules: str) -> None:
    resolver = ResolverCore(rules or "default")
    pronouns, replaced, right = 0, Counter[float](), Counter[float]()
    for example in load_examples([corpus]):
        result = example.resolved(resolver)
        pronouns += sum(mention.text.lower() in THIRD_PERSON for _, mention in example.key.mentions)
        for least in THRESHOLDS:
            counts = replaced_and_right(example.key, rewrite(result, protected=(), min_confidence=least))
            replaced[least] += counts[0]
            right[least] += counts[1]
    print(f"| `--min-confidence` | pronouns replaced | right names | recall of {pronouns:,} annotated |")
    print("|---|---|---|---|")
    for least in THRESHOLDS:
        shares = f"{right[least] / max(replaced[least], 1):.1%} | {right[least] / max(pronouns, 1):.1%}"
        print(f"| {least:g} | {replaced[least]:,} | {shares} |")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(*sys.argv[1:])
