"""How often "I" and "you" get the right speaker in two-person chats.

python benchmarks/conversations.py CORPORA/chats/dev.jsonl [RULES ...]

"Right" is the share of the pronouns that are given a speaker whose speaker is the annotated one.
"Found" is the share of those with an annotated speaker that get it.
A pronoun is given the speaker whose label its entity holds.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from coref_logic import Document, Resolver

LABEL = re.compile(r"^([^:\n]+):", re.MULTILINE)


def speakers_given(resolved: Document) -> Iterator[tuple[int, set[str]]]:
    """The start of each mention, and the speakers whose labels are in its entity."""
    labels = {label.span(1): label[1] for label in LABEL.finditer(resolved.text)}
    for entity in resolved.entities or ():
        speakers = {labels[mention.span] for mention in entity.mentions if mention.span in labels}
        yield from ((mention.start, speakers) for mention in entity.mentions if mention.kind == "pronoun")


def tally(chat: dict[str, Any], given: dict[int, set[str]]) -> Counter[tuple[str, str]]:
    """For "I" and for "you": how many are given a speaker, have an annotated one, and are right."""
    counts: Counter[tuple[str, str]] = Counter()
    for pronoun in chat["pronouns"]:
        person = "you" if chat["text"][pronoun["start"]].lower() in "yu" else "I"
        speakers = given.get(pronoun["start"], set())
        counts[person, "given"] += bool(speakers)
        counts[person, "annotated"] += pronoun["party"] is not None
        counts[person, "right"] += speakers == {pronoun["party"]}
    return counts


def main(path: str, *rules: str) -> None:
    chats = list(map(json.loads, Path(path).read_text(encoding="utf-8").splitlines()))
    resolver = Resolver(rules or "default", cache=True)
    counts: Counter[tuple[str, str]] = Counter()
    for chat, resolved in zip(chats, resolver.pipe(chat["text"] for chat in chats), strict=True):
        counts += tally(chat, dict(speakers_given(resolved)))
    for person in ("I", "you"):
        right, given_one, annotated = (counts[person, each] for each in ("right", "given", "annotated"))
        print(f"{person}: right {right / max(given_one, 1):.1%} of {given_one}, ", end="")
        print(f"found {right / annotated:.1%} of {annotated}")


if __name__ == "__main__":
    main(*sys.argv[1:])
