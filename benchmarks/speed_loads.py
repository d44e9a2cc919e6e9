"""The texts that the speed benchmark runs on."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from coref_logic.document import Document
from coref_logic.formats.reading import read_corpus

NOVELS = {"pride": "1342_pride_and_prejudice.txt", "moby": "2489_moby_dick.txt"}
MILLION = "million"
"""Both novels three times over, as one document."""
SHORT_TEXTS = 10_000


def load(name: str, corpora: Path) -> list[Document]:
    """`ontogum-SPLIT`, `pride`, `moby`, `million` or `short`; with `:N`, about its first N words."""
    kind, _, limit = name.partition(":")
    if kind in (*NOVELS, MILLION):
        text = "\n\n".join(_novel(name, corpora) for name in ([*NOVELS] * 3 if kind == MILLION else [kind]))
        if limit:
            ends = [word.end() for word in re.finditer(r"\S+", text)]
            text = text[: ends[: int(limit)][-1]]
        return [Document(kind, text)]
    if kind == "short":
        documents = list(_short_texts(corpora))[:SHORT_TEXTS]
    else:
        documents = read_corpus([corpora / "ontogum" / kind.removeprefix("ontogum-")])
    taken, total = [], 0
    for document in documents:
        if limit and total >= int(limit):
            break
        taken.append(document)
        total += words(document)
    return taken


def words(document: Document) -> int:
    """Runs of characters between spaces, in every load."""
    return len(document.text.split())


def visible(document: Document) -> Document:
    """All that a system is given of an annotated document: words, sentence breaks and speakers."""
    sentences = document.sentences and tuple(replace(s, addressee=None) for s in document.sentences)
    return Document(document.id, document.text, sentences)


def _novel(name: str, corpora: Path) -> str:
    return (corpora / "novels" / NOVELS[name]).read_text(encoding="utf-8")


def _short_texts(corpora: Path) -> Iterator[Document]:
    """Of the novels' sentences with at most 25 words, each with the next."""
    text = " ".join(word for name in NOVELS for word in _novel(name, corpora).split())
    sentences = re.split(r"""(?<=[a-z]{3}[.?!]) |(?<=[a-z][.?!]["”]) (?=["“A-Z])|(?<=[a-z];) """, text)
    for number, pair in enumerate(pairwise(s for s in sentences if s.count(" ") < 25)):
        yield Document(str(number), " ".join(pair))
