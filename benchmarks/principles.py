"""Each principle's record on an annotated corpus, as the comments in rules/principles/ give it.

python benchmarks/principles.py CORPORA/ontogum/train
"""

import sys
from collections import defaultdict

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import load_examples
from coref_logic.learning.tables.labels import entity_labels

LINKS, VETOES, APART, TRAITS = ("link", 4), ("veto", 3), ("cannot_link", 3), ("trait", 4)
WORDING = {
    LINKS: "right in {right:,} of {judged:,} annotated links, beside {unjudged:,} unannotated",
    VETOES: "right in {right:,} of {judged:,} annotated pairs",
    APART: "right in {right:,} of {judged:,} annotated pairs",
    TRAITS: "holds in {right:,} of {judged:,} entities in which several mentions have it",
}


def main(corpus: str) -> None:
    resolver = ResolverCore("principles")
    outcomes = defaultdict(list)
    for example in load_examples([corpus]):
        analysis = resolver.analyse(example.given, example.parse)
        labels, database = entity_labels(example, analysis), resolver.open(analysis, WORDING)
        nearest = {
            (name.name, m): a for name, _, a, m in sorted(database.rows(LINKS), key=lambda row: row[2])
        }
        for (name, m), a in nearest.items():
            outcomes[name, LINKS].append(labels[a] == labels[m] if min(labels[[a, m]]) >= 0 else None)
        for head in (VETOES, APART):
            for name, a, m in database.rows(head):
                if labels[a] >= 0 and labels[m] >= 0:
                    outcomes[name.name, head].append(labels[a] != labels[m])
        values = defaultdict(list)
        for name, m, _, value in database.rows(TRAITS):
            values[name.name, labels[m]].append(value)
        for (name, entity), held in values.items():
            if entity >= 0 and len(held) > 1:
                outcomes[name, TRAITS].append(len(set(held)) == 1)
    for (name, head), found in sorted(outcomes.items()):
        judged = [outcome for outcome in found if outcome is not None]
        figures = {"right": sum(judged), "judged": len(judged), "unjudged": len(found) - len(judged)}
        print(f"{name}: {WORDING[head].format_map(figures)}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
