"""Whether the layout of a conversation changes its result, and how time grows with its length.

python benchmarks/layouts.py CORPORA/chats/dev.jsonl [--rules fast] [--layouts NAME ...] [--messages N ...]

Each chat is written out in each layout, read as a file and scored as `conversations.py` scores it. With
`--messages`, the chats are strung into one thread of each length instead, which is timed.
"""

import argparse
import json
import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from conversations import tally

from coref_logic import Document, Resolver, read
from coref_logic.extraction.english.clean_text import to_prose


class Message(NamedTuple):
    name: str
    to: str
    words: str
    start: int
    """Of its words, in the chat as it was annotated."""


Layout = Callable[[Sequence[Message]], str]


def lines(template: str, top: str = "") -> Layout:
    def filled(m: Message) -> str:
        given, surname = m.name.split()
        return template.format(
            **m._asdict(), handle=f"{given}_{surname}".lower(), listed=f"{surname}, {given}"
        )

    return lambda messages: top + "".join(map(filled, messages))


def records(record: Callable[[Message], dict[str, Any]], key: str | None = None) -> Layout:
    return lambda messages: json.dumps({key: [*map(record, messages)]} if key else [*map(record, messages)])


def quoted_replies(messages: Sequence[Message]) -> str:
    parts = (
        f"{'>' * depth}On 5 Mar 2024 at 09:14, {m.name} wrote:\n{'>' * (depth + 1)} {m.words}\n"
        for depth, m in enumerate(reversed(messages[:-1]))
    )
    return lines("From: {name}\nTo: {to}\nSubject:\n\n{words}\n\n")(messages[-1:]) + "".join(parts)


OUTLOOK = lines(
    "-----Original Message-----\nFrom: {listed}\nSent: Monday\nTo: {to}\nSubject: RE:\n\n{words}\n\n"
)
NEWEST_FIRST = ("outlook.txt", "replies.txt")
LAYOUTS: dict[str, Layout] = {
    "plain.txt": lines("{name}: {words}\n"),
    "handles.txt": lines("{handle}: {words}\n"),
    "irc.txt": lines("[14:02] <{handle}> {words}\n"),
    "surname-first.txt": lines("{listed}: {words}\n"),
    "otter.txt": lines("{name}  0:02\n{words}\n\n"),
    "android.txt": lines("05/03/2024, 09:12 - {name}: {words}\n"),
    "iphone.txt": lines("[3/5/24, 9:12:04\u202fAM] {name}: {words}\n"),
    "zoom.vtt": lines("00:00:02.310 --> 00:00:05.120\n{name}: {words}\n\n", "WEBVTT\n\n"),
    "messages.json": records(lambda m: {"role": "user", "name": m.name, "content": m.words}),
    "whisperx.json": records(lambda m: {"speaker": m.name, "text": m.words}, "segments"),
    "slack.json": records(
        lambda m: (
            {"type": "message", "ts": "1", "user": m.name, "text": m.words}
            | {"user_profile": {"real_name": m.name}}
        )
    ),
    "outlook.txt": lambda messages: OUTLOOK(messages[::-1]),
    "replies.txt": quoted_replies,
}


def messages_of(text: str) -> list[Message]:
    found = list(re.finditer(r"^([^:\n]+): (.*\S)", text, re.MULTILINE))
    names = {each[1] for each in found}
    return [Message(each[1], min(names - {each[1]}), each[2], each.start(2)) for each in found]


def written(layout: str, messages: Sequence[Message]) -> Document:
    with TemporaryDirectory() as folder:
        path = Path(folder, layout)
        path.write_text(LAYOUTS[layout](messages), encoding="utf-8")
        (document,) = read(path)
    return document


def speakers_given(resolved: Document, messages: Sequence[Message]) -> Iterator[tuple[int, set[str]]]:
    """Each mention's start in the annotated chat, and the parties whose labels are in its entity."""
    turns = to_prose(resolved.text, resolved.markup).turns
    names = {party.label: party.name.replace("_", " ").title() for turn in turns for party in turn.parties}
    entities = {mention.start: entity for entity, mention in resolved.mentions if mention.kind == "pronoun"}
    at = 0
    for message in messages:
        at = resolved.text.index(message.words, at)
        for offset in range(len(message.words)):
            if entity := entities.get(at + offset):
                yield message.start + offset, {names[m.span] for m in entity.mentions if m.span in names}
        at += len(message.words)


def score(resolver: Resolver, layout: str, chats: Sequence[dict[str, Any]]) -> str:
    counts: Counter[tuple[str, str]] = Counter()
    for chat in chats:
        messages = messages_of(chat["text"])
        resolved = resolver(written(layout, messages))
        given = dict(speakers_given(resolved, messages[:: -1 if layout in NEWEST_FIRST else 1]))
        counts += tally(chat, given)
    return "; ".join(
        f"{person} {100 * counts[person, 'right'] / max(counts[person, 'given'], 1):.1f}"
        f" / {100 * counts[person, 'right'] / counts[person, 'annotated']:.1f}"
        for person in ("I", "you")
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chats", type=Path)
    parser.add_argument("--rules", default="default")
    parser.add_argument("--layouts", nargs="+", default=list(LAYOUTS), choices=LAYOUTS)
    parser.add_argument("--messages", nargs="+", type=int, default=[])
    options = parser.parse_args()
    chats = list(map(json.loads, options.chats.read_text(encoding="utf-8").splitlines()))
    every = [message for chat in chats for message in messages_of(chat["text"])]
    resolver = Resolver(options.rules, cache=not options.messages)
    resolver("Ann left. She ran.")  # Loads the models.
    for layout in options.layouts:
        for length in options.messages:
            start = time.process_time()
            resolver(written(layout, list(islice(cycle(every), length))))
            print(f"{layout:18} {length:6} messages: {time.process_time() - start:6.1f} s", flush=True)
        if not options.messages:
            print(f"{layout:18} right / found: {score(resolver, layout, chats)}", flush=True)


if __name__ == "__main__":
    main()
