"""A small annotated corpus, made up from a few patterns, for tests that learn or prune."""

import json
import random
import re

from coref_logic.document import Document, Entity, Mention

WOMEN, MEN = ("Mary", "Susan", "Laura", "Alice"), ("John", "Peter", "David", "Thomas")
THINGS = ("car", "house", "book", "table", "boat", "letter")
PATTERNS = (
    "{Woman} met {Man}. {She} thanked {him}.",
    "{Man} bought {a_thing}. {It} pleased {Woman}.",
    "{Woman} liked {the_thing}, but {she} sold {it}.",
    "{Man} wrote to a friend. {He} waited for a week.",
    "It rained. {Woman} lost {her} keys in a garden.",
    "A doctor saw {the_thing}. {Man} paid a doctor.",
)


def annotated(marked, id="text"):
    """`[Ann]1 left. [She]1 ran.` as a document with its entities."""
    text, entities = "", {}
    for plain, words, number in re.findall(r"([^[]*)(?:\[(.*?)\](\d+))?", marked):
        text += plain
        if words:
            entities.setdefault(int(number), []).append(Mention(len(text), len(text + words), words))
            text += words
    return Document(id, text, entities=tuple(Entity(n, tuple(found)) for n, found in entities.items()))


def story(seed):
    draw = random.Random(seed)
    thing = draw.choice(THINGS)
    forms = {
        1: {"Woman": draw.choice(WOMEN), "She": "She", "she": "she", "her": "her"},
        2: {"Man": draw.choice(MEN), "He": "He", "him": "him"},
        3: {"a_thing": f"a {thing}", "the_thing": f"the {thing}", "It": "It", "it": "it"},
    }
    marks = {name: f"[{words}]{number}" for number, each in forms.items() for name, words in each.items()}
    return annotated(" ".join(draw.sample(PATTERNS, len(PATTERNS))).format(**marks), f"story-{seed}")


def write_corpus(path, documents):
    def record(document):
        entities = [
            {"id": e.id, "mentions": [{"start": m.start, "end": m.end, "text": m.text} for m in e.mentions]}
            for e in document.entities
        ]
        return {"version": 1, "id": document.id, "text": document.text, "entities": entities}

    path.write_text("".join(json.dumps(record(document)) + "\n" for document in documents))
    return path


def write_stories(path, seeds):
    return write_corpus(path, map(story, seeds))


# One of each thing that a rule file can hold.
MIXED = """
link(name, 90, A, M) :- same_string(A, M), both_names(A, M).
link(noun, 60, A, M) :- same_head(A, M), common_noun(M).
link(noun, 60, A, M) :- same_head(A, M), definite(M).
link(near, 70 - N, A, M) :- pronoun(M), phrases_apart(A, M, N), N <= 2.
vote(gender, 12, A, M) :- genders_agree(A, M).
vote(far, -N, A, M) :- sentences_apart(A, M, N).
vote(any, -4, M) :- mention(M).
vote(pronouns, 2, M) :- pronoun(M).
vote(sleeping, 40, M) :- mention(M).
mention_vote(no_empty_it, -3, M) :- pleonastic(M).
mention_vote(no_pronoun, -2, M) :- third_person(M).
mention_vote(subjects, 2, M) :- role(M, subject).
weight(pronouns, 9).
disabled(sleeping) :- document("story-0").
trait(M, gender, G) :- gender(M, G).
cannot_link(A, M) :- overlap(A, M).
must_link(A, M) :- head(A, "keys"), head(M, "garden").
"""
