"""Documents from files, folders and standard input, one at a time, each in the format that it shows."""

import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import nullcontext
from itertools import chain, takewhile
from pathlib import Path, PurePath
from typing import BinaryIO, NoReturn

from coref_logic.document import Document, Markup, Source
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats import records, slack
from coref_logic.formats.annotation import brat, conll, gap, muc, webanno
from coref_logic.formats.annotation import conllu_reader as conllu
from coref_logic.formats.building import Results, with_ids
from coref_logic.formats.documents import extracting
from coref_logic.formats.records import FieldNames
from coref_logic.system.files import CutLine, decode_lines, join_lines, opened, peekable, whole_lines
from coref_logic.system.spreadsheet import DELIMITERS, column_key, split_line

_STANDARD_INPUT = "<stdin>"
_HEAD_LINES = 40
_COUNTED_BYTES = 2**30
_MARKUP: dict[str, Markup] = {"markdown": "markdown", "html": "html"}
_ONE_DOCUMENT = {"text", *_MARKUP, *extracting.KINDS} - {"mbox"}
# Not readable, but surely meant as input: each is better named as a fault than passed over.
_OFFICE = (".doc", ".odt", ".rtf", ".xls", ".xlsx")

_SUFFIXES = {
    "text": (".txt", ".text"),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm", ".xhtml"),
    "json": (".json", ".jsonl", ".jsonlines", ".ndjson"),
    "conll": (".conll", "_conll", ".key", ".response"),
    "conllu": (".conllu",),
    "muc": (".sgml", ".sgm"),
    "brat": (".ann",),
    "csv": (".csv", ".tsv", ".tab"),
    "messages": (),
    "gap": (),
    "webanno": (),
    **{format: (f".{format}",) for format in extracting.KINDS},
}
_ALIASES = {
    "jsonl": "json",
    "jsonlines": "json",
    "tsv": "csv",
    "txt": "text",
    "md": "markdown",
    "sgml": "muc",
}
_ALIASES |= {"slack": "json", "whisperx": "json", "prodigy": "json", "label-studio": "json"}
_ALIASES |= {"word": "docx", "webvtt": "vtt", "email": "eml", "mailbox": "mbox"}

_PROLOGUE = r"\s*+(?>(?:<\?xml[^<>]*>\s*+|<!--[^>]*>\s*+)*)"
_MUC = re.compile(rf"{_PROLOGUE}(?:<[^<>]*>\s*+){{0,2}}<DOC[\s>]|{_PROLOGUE}<.*<COREF\s", re.I | re.DOTALL)
_HTML = re.compile(rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|body|div|p|h[1-6]|article|pre)[\s>]", re.I)
_MARKDOWN = re.compile(r"^(?:```|~~~[a-z]|#{1,6} \S)|\]\((?:https?:|[./#])", re.MULTILINE)
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')


def read_documents(
    inputs: Sequence[str | Path],
    *,
    format: str | None = None,
    text_field: str | None = None,
    id_field: str | None = None,
    on_error: Callable[[CorefError], None] | None = None,
    leave_out: Collection[Path] = (),
) -> Iterator[Document]:
    """Stream the documents of files, folders and `-`.

    With `on_error`, the fault of a bad document or file is handed to it and the rest go on.
    `leave_out` holds the resolved paths of files in the folders that are not to be read.
    """
    format, names = _known(format), FieldNames(text_field, id_field)
    # Folders are listed first, so that a run never reads what it has itself written.
    listed = [path for given in inputs for path in _expand(os.fspath(given), format, leave_out)]
    stems = _stems([path for path in listed if isinstance(path, str)])
    for path in listed:
        for result in (
            [path] if isinstance(path, CorefError) else _read_file(path, stems[path], format, names)
        ):
            if isinstance(result, Document):
                yield result
            elif on_error:
                on_error(result)
            else:
                raise result


def read_corpus(inputs: Sequence[str | Path]) -> list[Document]:
    """The annotated documents; it is an error if there are none."""
    corpus, bare = [], []
    for document in read_documents(inputs):
        if document.entities is None:
            bare.append(document.place)
        else:
            corpus.append(document)
    if not any(document.entities for document in corpus):
        raise CorefError(
            f"{', '.join(map(str, inputs[:3]))}: no coreference is annotated; "
            "give CoNLL, CoNLL-U, jsonlines, MUC, brat or JSON files with entities"
        )
    if bare:
        warn(f"{bare[0]} has no annotation, and is left out{_and_more(bare)}")
    return corpus


def input_files(inputs: Sequence[str | Path], leave_out: Collection[Path] = ()) -> Iterator[str | Path]:
    """Every file that the inputs stand for, which output must not replace."""
    for given in inputs:
        path = Path(given)
        if os.fspath(given) != "-" and path.is_dir():
            yield from _files_under(path, leave_out)
        else:
            yield from filter(None, (given, brat.partner(path)))


def expected_documents(inputs: Sequence[str | Path]) -> int | None:
    """About how many documents the inputs hold, where that is quick to tell."""
    total = 0
    try:
        for file in map(Path, input_files(inputs)):
            if file.is_file() and _by_name(file.name) in _ONE_DOCUMENT:
                total += 1
            elif file.is_file() and file.suffix.lower() in (".jsonl", ".jsonlines", ".ndjson"):
                if file.stat().st_size > _COUNTED_BYTES:
                    return None
                with file.open("rb") as stream:
                    total += sum(not line.isspace() for line in stream)
            else:
                return None
    except (OSError, CorefError):
        return None
    return total


def _and_more(items: Sequence[object]) -> str:
    return f" (and {len(items) - 1:,} more)" if len(items) > 1 else ""


def _known(format: str | None) -> str | None:
    if format is None:
        return None
    name = _ALIASES.get(format.lower(), format.lower())
    if name not in _SUFFIXES:
        raise CorefError(f"cannot read {quoted(format)}; choose from {', '.join(_SUFFIXES)}, tsv, jsonlines")
    return name


def _files_under(folder: Path, leave_out: Collection[Path] = ()) -> list[Path]:
    def refuse(error: OSError) -> NoReturn:
        raise CorefError(f"{error.filename}: cannot be read: {error.strerror}")

    files = []
    seen = {folder.resolve(), *folder.resolve().parents}
    for root, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        visible = [name for name in sorted(folders) if not name.startswith((".", "__MACOSX"))]
        folders.clear()
        for name in sorted(visible, key=lambda name: Path(root, name).is_symlink()):
            target = Path(root, name).resolve()
            if target in seen:
                warn(f"{Path(root, name)}: passed over, as it leads to a folder above it or one already read")
            else:
                seen.add(target)
                folders.append(name)
        files += [Path(root, name) for name in names if not name.startswith((".", "~$"))]
    return sorted(file for file in files if not (leave_out and Path(os.path.realpath(file)) in leave_out))


def _expand(given: str, format: str | None, leave_out: Collection[Path]) -> Sequence[str | CorefError]:
    if given == "-" or not Path(given).is_dir():
        return [given]
    try:
        files = _files_under(Path(given), leave_out)
    except CorefError as error:
        return [error]
    files = [file for file in files if not slack.is_index(file)]
    if format:
        chosen = [file for file in files if _by_name(file.name) == format] or files
    else:
        # brat's `.txt` is read with its `.ann`, and its settings are no documents.
        files = [
            f for f in files if f.suffix != ".conf" and not (_by_name(f.name) == "text" and brat.partner(f))
        ]
        chosen = [file for file in files if _by_name(file.name) or file.suffix.lower() in ("", *_OFFICE)]
        if others := sorted(set(files) - set(chosen)):
            warn(f"{others[0]}: passed over for its unknown extension{_and_more(others)}; name it to read it")
    return [str(file) for file in chosen] or [CorefError(f"{given}: no files to read in this folder")]


def _stems(paths: Sequence[str]) -> dict[str, str]:
    """What each file's documents are named after: its name, and for namesakes what tells them apart."""
    namesakes: dict[tuple[str, bool], dict[str, Path]] = defaultdict(dict)
    for path in paths:
        file = Path(os.path.abspath("stdin" if path == "-" else path))  # noqa: PTH100 (keeps links' names)
        # brat's two files are one document, and the ids of records end in a number.
        own = file.with_suffix(".txt") if _by_name(path) == "brat" else file
        namesakes[file.stem, _by_name(path) in ("json", "csv")][path] = own
    stems = {}
    for files in namesakes.values():
        folders = zip(*(file.parent.parts for file in files.values()), strict=False)
        shared = len(list(takewhile(lambda names: len(set(names)) == 1, folders)))
        in_folder = Counter(file.parent for file in set(files.values()))
        for path, file in files.items():
            stem = "/".join(
                [*file.parent.parts[shared:], file.name if in_folder[file.parent] > 1 else file.stem]
            )
            stems[path] = stem.encode("utf-8", "replace").decode()  # A file's name need not be valid Unicode.
    return stems


def _read_file(path: str, stem: str, format: str | None, names: FieldNames) -> Results:
    name = _STANDARD_INPUT if path == "-" else path
    try:
        empty = True
        with nullcontext(sys.stdin.buffer) if path == "-" else opened(path) as stream:
            for result in with_ids(_results(stream, path, name, format, names), stem):
                empty = False
                yield result
        if empty:
            warn(f"{name}: holds no documents")
    except CorefError as error:
        yield error


def _results(stream: BinaryIO, path: str, name: str, format: str | None, names: FieldNames) -> Results:
    if format is None and Path(path).is_file() and (brat.partner(Path(path)) or _by_name(path) == "brat"):
        format = "brat"
    stream = peekable(stream)
    format = format or _to_extract(path, stream.peek())
    if format in extracting.KINDS:
        return extracting.read(stream, name, format)
    lines = decode_lines(stream, name)
    if format is None:
        head = _head(lines, waits=not Path(path).is_file())
        format, lines = _detect(path, head, names.text), chain(head, lines)
    if format in ("json", "messages"):
        return records.read_json(lines, name, names, as_messages=format == "messages")
    lines = whole_lines(lines)
    match format:
        case "conll":
            return conll.read(lines, name)
        case "conllu":
            return conllu.read(lines, name)
        case "webanno":
            return iter([webanno.read(lines, name)])
        case "csv":
            return records.read_csv(lines, name, names)
        case "gap":
            return gap.read(lines, name)
        case "muc":
            return muc.read(lines, name)
        case "brat":
            return iter([brat.read(Path(name))])
    source = Source(name, format=format)
    return iter([Document("", join_lines(lines, name), markup=_MARKUP.get(format), source=source)])


def _head(lines: Iterator[str], *, waits: bool) -> list[str]:
    """Enough lines to tell the format by. A pipe of JSON Lines `waits` for an answer to its first."""
    head = []
    for line in lines:
        head.append(line)
        is_record = waits and records.opens_with_object(line)
        if len(head) == _HEAD_LINES or len(line) > 100_000 or isinstance(line, CutLine) or is_record:
            break
    return head


def _by_name(path: str) -> str | None:
    name = PurePath(path).name.lower()
    return next((format for format, suffixes in _SUFFIXES.items() if name.endswith(suffixes)), None)


def _to_extract(path: str, start: bytes) -> str | None:
    """The format, if it is one whose text must be extracted. Here too the content overrules the name."""
    named = _by_name(path)
    return extracting.by_signature(start[:4096]) or (named if named in extracting.KINDS else None)


def _detect(path: str, head: Sequence[str], text_field: str | None) -> str:
    """Content that is unmistakable overrules the name; content that only suggests yields to it."""
    named, start = _by_name(path), "".join(line[:2000] for line in head)
    lines = [line for line in head if line.strip()]
    if named in ("markdown", "html") or not lines:
        return named or "text"
    if webanno.HEADER.match(start):
        return "webanno"
    if _is_gap(lines):
        return "gap"
    if named == "csv":
        return named
    if (_JSON.match(start) or records.opens_with_object(lines[0])) and (
        named == "json" or not records.is_prose("".join(head))
    ):
        return "json"
    if _MUC.match(start) or muc.REFERENT.match(start):
        return "muc"
    if columns := _columns(lines):
        return columns
    if named not in (None, "text"):
        return named
    if all(brat.MENTION_LINE.fullmatch(line.strip()) for line in lines[:2]):
        return "brat"
    if _HTML.match(start):
        return "html"
    if _is_table(lines, text_field or "text"):
        return "csv"
    return named or ("markdown" if _MARKDOWN.search(start) else "text")


def _columns(lines: Sequence[str]) -> str | None:
    for line in lines:
        if conll.BEGIN.match(line):
            return "conll"
        if conllu.comment(line)[0] in ("newdoc", "sent_id", "global.entity", "global.columns"):
            return "conllu"
        if not line.startswith("#"):
            cells = line.split("\t")
            return "conllu" if len(cells) == 10 and re.fullmatch("1|1-[0-9]|0.1", cells[0]) else None
    return None


def _is_gap(lines: Sequence[str]) -> bool:
    return any(all(column_key(c) in column_key(line[:500]) for c in gap.COLUMNS) for line in lines[:10])


def _is_table(lines: Sequence[str], text_field: str) -> bool:
    """A header of short names, the text's among them, over a row as wide."""
    for delimiter in DELIMITERS:
        header, row = (split_line(line, delimiter) for line in (*lines, "")[:2])
        names = len(header) > 1 and all(re.fullmatch(r"[\w-]*", name) for name in header)
        if names and column_key(text_field) in map(column_key, header) and len(row) == len(header):
            return True
    return False
