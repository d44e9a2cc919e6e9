"""One system on one load, in a process of its own: `speed_systems.py SYSTEM WARM_UP INPUT OUTPUT`.

Each system first runs on the warm-up file, which leaves start-up out of the times that are printed.
"""

import json
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import psutil
from spacy.language import Language
from spacy.tokens import Doc

from coref_logic.batch.collection import Inputs, load_for_long_run, resolve_collection
from coref_logic.batch.mapping import workers
from coref_logic.core import ResolverCore, batches
from coref_logic.document import Document, Mention
from coref_logic.extraction.parser.models import SMALL_PARSER, load_parser
from coref_logic.extraction.parser.parse import Parse
from coref_logic.formats.building import gather_entities
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import WRITERS, write_documents

Run = Callable[[Path, Path], int]
"""Reads one file and writes another. Returns how many documents failed."""

_BATCH_WORDS = 4_000


def parse_alone(nlp: Language, batch_words: int) -> Run:
    """The whole pipeline on unwrapped paragraphs or given words."""

    def pieces(document: Document) -> Iterator[Doc]:
        if document.sentences is None:
            return (nlp.make_doc(" ".join(part.split())) for part in re.split(r"\n\s*\n", document.text))
        starts = [not number for sentence in document.sentences for number in range(len(sentence.words))]
        words = [document.text[start:end] for start, end in document.words]
        return iter([Doc(nlp.vocab, words=words, sent_starts=list(starts))])

    def run(source: Path, _: Path) -> int:
        batch, size = [], 0
        for doc in (doc for document in read_documents([source]) for doc in pieces(document)):
            batch.append(doc)
            size += len(doc)
            if size >= batch_words:
                list(nlp.pipe(batch, batch_size=len(batch)))
                batch, size = [], 0
        list(nlp.pipe(batch, batch_size=len(batch) + 1))
        return 0

    return run


def ours(resolver: ResolverCore) -> Run:
    """All that `resolve --to json -o FILE` does."""

    def run(source: Path, output: Path) -> int:
        faults: list[Exception] = []
        resolve_collection(resolver, Inputs([source]), WRITERS["json"], output, on_error=faults.append)
        return len(faults)

    return run


def xrenner(peer: "subprocess.Popen[str]") -> Run:
    load_for_long_run(SMALL_PARSER)
    parser = ResolverCore([], parser=SMALL_PARSER)

    def run(source: Path, output: Path) -> int:
        assert peer.stdin and peer.stdout
        resolved, failed = [], 0
        for batch in batches(read_documents([source])):
            for document, parse in zip(batch, parser.parse(batch), strict=True):
                print(json.dumps("".join(_conllu(parse))), file=peer.stdin, flush=True)
                clusters = json.loads(peer.stdout.readline())
                failed += clusters is None
                spans = [[(parse.start[a], parse.end[b]) for a, b in cluster] for cluster in clusters or ()]
                groups = {
                    str(number): [Mention(a, b, document.text[a:b]) for a, b in cluster]
                    for number, cluster in enumerate(spans)
                }
                resolved.append(replace(document, entities=gather_entities(groups)))
        write_documents(resolved, "json", output)
        return failed

    return run


def _conllu(parse: Parse) -> Iterator[str]:
    for words, speaker in zip(parse.sentences, parse.speaker, strict=True):
        if speaker:
            yield f"# speaker = {speaker}\n"
        for i in words:
            head = 0 if parse.head[i] == i else parse.head[i] - words.start + 1
            cells = (i - words.start + 1, parse.word[i], parse.lemma[i], parse.tag[i], parse.tag[i], "_")
            yield "\t".join(map(str, (*cells, head, parse.dep[i].lower(), "_", "_"))) + "\n"
        yield "\n"


def cpu_seconds() -> float:
    """Of this process and all its descendants, living or not."""
    return sum(sum(p.cpu_times()[:4]) for p in (psutil.Process(), *psutil.Process().children(recursive=True)))


def main(system: str, warm_up: Path, source: Path, output: Path) -> None:
    with ExitStack() as stack:
        if system == "stock":
            # A paragraph at a time, so that none is padded to the length of another.
            run = parse_alone(import_module("en_core_web_trf").load(), batch_words=1)
        elif system.endswith("/parse"):
            parser = ResolverCore(system.partition("/")[0]).parser
            load_for_long_run(parser)
            run = parse_alone(load_parser(parser), _BATCH_WORDS)
        elif system == "xrenner":
            command = [xrenner_python(output.parent), Path(__file__).with_name("xrenner_peer.py")]
            peer = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
            run = xrenner(stack.enter_context(peer))
        else:
            rules, engine, *cores = system.split("/")
            stack.enter_context(workers(2 if cores == ["jobs"] else 1))
            run = ours(ResolverCore(rules, engine=engine))  # type: ignore[arg-type]
        run(warm_up, output)
        cpu, wall = cpu_seconds(), time.perf_counter()
        failed = run(source, output)
        print(json.dumps({"cpu": cpu_seconds() - cpu, "wall": time.perf_counter() - wall, "failed": failed}))


def xrenner_python(folder: Path) -> Path:
    return folder / "xrenner" / ("Scripts" if sys.platform == "win32" else "bin") / "python"


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
