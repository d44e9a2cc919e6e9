"""How well and how cheaply `link` joins entities across documents.

python benchmarks/linking.py types CORPORA/gum/dev
python benchmarks/linking.py ecb CORPORA/ecb/dev
python benchmarks/linking.py gum CORPORA/gum/dev CORPORA/gum/test
python benchmarks/linking.py time CORPORA/ontogum/dev
python benchmarks/linking.py scale 10000:2000 100000:20000 50000:2000
"""

import os
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path

import coref_logic
from coref_logic import Document, Entity, Mention
from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import Key, load_examples
from coref_logic.extraction.english.lexicon import given_names

# GUM's type for those of ours that it lacks.
GUM_TYPES = {
    "group": "person",
    "building": "place",
    "food": "substance",
    **dict.fromkeys(("vehicle", "artifact", "body"), "object"),
    **dict.fromkeys(("communication", "cognition", "state", "quantity"), "abstract"),
}
# The first and last of `GRP-etype-infstat-salience-centering-minspan-link-identity`.
IDENTITY = re.compile(r"\((\d+)-(?:[^-()|\s]*-){6}([^()|\s]+)")


def _annotated(paths: Sequence[str]) -> tuple[list[Document], list[Document]]:
    resolver = ResolverCore("default")
    examples = load_examples(paths, resolver.parser)
    return [example.key for example in examples], [example.resolved(resolver) for example in examples]


def _annotation(key: Key, entity: Entity) -> int | None:
    """The annotated entity that has the most of its names."""
    found = Counter(id for m in entity.mentions if m.kind == "name" for id in key.entities([m]))
    return max(found, key=found.__getitem__, default=None)


def types(*paths: str) -> None:
    pairs: Counter[tuple[str | None, str | None]] = Counter()
    for annotated, result in zip(*_annotated(paths), strict=True):
        key, right = Key(annotated), {entity.id: entity.type for entity in annotated.chains}
        for entity in (*result.chains, *(result.lone_names or ())):
            if (id := _annotation(key, entity)) is not None:
                pairs[right[id], GUM_TYPES.get(entity.type or "", entity.type)] += 1
    hits = sum(count for (marked, said), count in pairs.items() if marked == said)
    print(f"{pairs.total()} named entities, {hits / pairs.total():.1%} right")
    for kind in ("person", "place", "organization"):
        marked, said = (sum(n for pair, n in pairs.items() if pair[side] == kind) for side in (0, 1))
        print(f"{kind}: precision {pairs[kind, kind] / said:.1%}, recall {pairs[kind, kind] / marked:.1%}")


def ecb(folder: str) -> None:
    """B-cubed, a topic at a time. A marked name goes with the nearest mention whose head it holds."""
    resolver = coref_logic.Resolver(cache=True)
    labels: dict[str, list[tuple[Hashable, Hashable]]] = defaultdict(list)
    for topic in sorted(Path(folder).glob("*.jsonl")):
        for document in coref_logic.link(resolver.pipe(coref_logic.read(topic))):
            for name in document.fields["names"]:  # type: ignore[attr-defined]
                start, end, right = name["start"], name["end"], (topic, name["entity"])
                near = [
                    (abs(m.start - start) + abs(m.end - end), e.global_id or f"{document.id} {e.id}")
                    for e, m in document.mentions
                    if m.head and start <= m.head[0] < end
                ]
                labels["link"].append((right, (topic, min(near)[1] if near else (document.id, start))))
                labels["equal spelling"].append((right, (topic, document.text[start:end].lower())))
    for system, pairs in labels.items():
        sizes = [Counter(pair[side] for pair in pairs) for side in (0, 1)]
        recall, precision = (
            sum(n * n / sizes[side][pair[side]] for pair, n in Counter(pairs).items()) / len(pairs)
            for side in (0, 1)
        )
        f = 2 * precision * recall / (precision + recall)
        print(
            f"{system}: {len(pairs)} names, B-cubed {f:.1%}, precision {precision:.1%}, recall {recall:.1%}"
        )


def _pairs(labels: Mapping[tuple[str, int], str]) -> set[tuple[tuple[str, int], ...]]:
    """Of entities in two documents with one label."""
    groups = defaultdict(list)
    for entity, label in labels.items():
        groups[label].append(entity)
    return {
        p for label, group in groups.items() if label for p in combinations(group, 2) if p[0][0] != p[1][0]
    }


def gum(*paths: str) -> None:
    """GUM gives an identity only to what has a Wikipedia page, and not to all of that."""
    keys, results = _annotated(paths)
    right, ids, names = {}, {}, {}
    for annotated, result in zip(keys, coref_logic.link(results), strict=True):
        key, lines = Key(annotated), annotated.source.lines if annotated.source else ()
        identities = {int(id): identity for id, identity in IDENTITY.findall("\n".join(lines))}
        for entity in (entity for entity in result.entities or () if entity.global_id):
            at = (result.id, entity.id)
            right[at] = identities.get(_annotation(key, entity) or 0, "")
            ids[at], names[at] = entity.global_id or "", entity.name.lower()
    wanted = _pairs(right)
    for system, labels in (("link", ids), ("equal spelling", names)):
        joined = _pairs(labels)
        both, either = (sum(test(map(right.get, pair)) for pair in joined) for test in (all, any))
        hits = len(joined & wanted)
        print(
            f"{system}: {hits / both:.1%} right of {both} pairs where both have an identity, "
            f"{hits / either:.1%} of {either} where either has; recall {hits / len(wanted):.1%}"
        )


def _run(*arguments: str | Path) -> tuple[float, int]:
    """The command's CPU seconds and its peak memory in MB."""
    command = [sys.executable, "-c", "from coref_logic.cli.main import main; main()", *map(str, arguments)]
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        sys.exit(f"`{arguments[0]}` failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss // 1024


def time(*paths: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        texts, stored, linked = (Path(name) / f"{file}.jsonl" for file in ("texts", "stored", "linked"))
        coref_logic.write((Document(d.id, d.text) for d in coref_logic.read(*paths)), texts)
        resolving, _ = _run("resolve", texts, "--rules", "fast", "-o", stored)
        linking, _ = _run("link", stored, "-o", linked)
    print(f"resolve with fast {resolving:.1f} s, link {linking:.1f} s: {linking / resolving:.0%}")


def _generated(count: int, population: int) -> Iterator[Document]:
    """Each has a person, a firm and a bare "Smith". A fifth of the people are Smiths."""
    chance = random.Random(0)
    syllables = [a + b for a in "bdfgklmnprstvz" for b in "aeiou"]
    given = {gender: given_names(gender) for gender in ("male", "female")}

    def word() -> str:
        return "".join(chance.choices(syllables, k=4)).title()

    people = [
        (f"{chance.choice(given[gender]).title()} {word() if number % 5 else 'Smith'}", gender)
        for number, gender in enumerate(chance.choices(list(given), k=population))
    ]
    firms = [word() for _ in range(population // 4)]
    for number in range(count):
        (person, gender), firm = chance.choice(people), chance.choice(firms) + chance.choice(("", " Group"))
        person = person.split()[-1] if chance.random() < 0.2 else chance.choice(("", "Dr. ")) + person
        text = f"{person} of {firm} met Smith at meeting {number}."
        named = ((person, "person", gender), (firm, "organization", None), ("Smith", "person", None))
        entities = []
        for id, (name, kind, sex) in enumerate(named, 1):
            start = text.index(name) if id < 3 else text.rindex(name)
            mention = Mention(start, start + len(name), name, kind="name", name=(start, start + len(name)))
            entities.append(Entity(id, (mention,), name, kind, gender=sex))
        yield Document(str(number), text, entities=tuple(entities))


def scale(*sizes: str) -> None:
    """Each size is DOCUMENTS:PEOPLE."""
    with tempfile.TemporaryDirectory() as name:
        for count, people in (map(int, size.split(":")) for size in sizes):
            stored, table = Path(name) / f"{count}.jsonl", Path(name) / f"{count}.csv"
            coref_logic.write(_generated(count, people), stored)
            seconds, memory = _run("link", stored, "-o", table)
            rows = len(table.read_text(encoding="utf-8").splitlines()) - 1
            print(f"{count:,} documents, {people:,} people: {seconds:.1f} s, {memory} MB, {rows:,} entities")


if __name__ == "__main__":
    {each.__name__: each for each in (types, ecb, gum, time, scale)}[sys.argv[1]](*sys.argv[2:])
