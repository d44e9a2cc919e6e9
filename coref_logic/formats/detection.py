"""Tells a file's format from its name and its first lines."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from coref_logic.formats.annotation import brat, conll, gap, muc, webanno
from coref_logic.formats.annotation import conllu_reader as conllu
from coref_logic.formats.documents.extracting import KINDS, by_signature
from coref_logic.formats.records import is_prose, opens_with_object
from coref_logic.system.spreadsheet import DELIMITERS, column_key, split_line

SUFFIXES = {
    "text": (".txt", ".text"),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm", ".xhtml"),
    "json": (".json", ".jsonl", ".jsonlines", ".ndjson"),
    "conll": (".conll", "_conll", ".key", ".response"),
    "conllu": (".conllu",),
    "muc": (".sgml", ".sgm"),
    "brat": (".ann",),
    "csv": (".csv", ".tsv", ".tab"),
    "gap": (),
    "webanno": (),
    **{format: (f".{format}",) for format in KINDS},
}
ALIASES = {"jsonl": "json", "jsonlines": "json", "tsv": "csv", "txt": "text", "md": "markdown", "sgml": "muc"}
ALIASES |= {"word": "docx", "webvtt": "vtt", "email": "eml", "mailbox": "mbox"}

_PROLOGUE = r"\s*+(?:<\?xml[^<>]*>\s*+|<!--[^>]*>\s*+)*+"
_MUC = re.compile(rf"{_PROLOGUE}(?:<[^<>]*>\s*+){{0,2}}<DOC[\s>]|{_PROLOGUE}<.*<COREF\s", re.I | re.DOTALL)
_HTML = re.compile(rf"{_PROLOGUE}<(?:!doctype\s+html|html|head|body|div|p|h[1-6]|article|pre)[\s>]", re.I)
_MARKDOWN = re.compile(r"^(?:```|~~~[a-z]|#{1,6} \S)|\]\((?:https?:|[./#])", re.MULTILINE)
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')


def by_name(path: str) -> str | None:
    name = PurePath(path).name.lower()
    return next((format for format, suffixes in SUFFIXES.items() if name.endswith(suffixes)), None)


def to_extract(path: str, start: bytes) -> str | None:
    """The format, if it is one whose text must be extracted. Here too the content overrules the name."""
    named = by_name(path)
    return by_signature(start[:4096]) or (named if named in KINDS else None)


def detect(path: str, head: Sequence[str], text_field: str | None) -> str:
    """Content that is unmistakable overrules the name; content that only suggests yields to it."""
    named, start = by_name(path), "".join(line[:2000] for line in head)
    lines = [line for line in head if line.strip()]
    if named in ("markdown", "html") or not lines:
        return named or "text"
    if webanno.HEADER.match(start):
        return "webanno"
    if _is_gap(lines):
        return "gap"
    if named == "csv":
        return named
    if (_JSON.match(start) or opens_with_object(lines[0])) and (
        named == "json" or not is_prose("".join(head))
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
