"""Stand-off annotation, as brat and LitBank write it: a `.txt` file, and an `.ann` file beside it."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from pathlib import Path

from coref_logic.document import Document, Mention, Sentence, Source, Span
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.building import IDENTITY, closure, gather_entities, leave_out_empty
from coref_logic.formats.rendering import Detail, Rendered, lost
from coref_logic.system.files import read_lines, read_text

MENTION_LINE = re.compile(r"(T\w+)\s+(\S+) +([0-9]{1,9} +[0-9]{1,9}(?: *; *[0-9]{1,9} +[0-9]{1,9})*)(\s.*)?")
_LINK_LINE = re.compile(r"(\*|R\w+)\s+(\S+)((?: +\S+){2,})(?:\t.*| *)")
_OTHER_LINE = re.compile(r"[EAMN]\w+\s|#")
_ENTITY_NAME = re.compile(r".*-[0-9]+")
_UNTYPED = "Mention"
_FRAGMENT = re.compile(r"\S(?:[^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]*\S)?")

_LITBANK_LINE = re.compile(r"(MENTION|COREF|COP|APPOS|QUOTE|ATTRIB)\s+(\S+)\s+(.+)")
_LITBANK_PLACE = re.compile(r"(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(.+?)\s+(\S+)\s+\S+")
_WORD = re.compile(r"\S+")


@dataclass(frozen=True, slots=True)
class Bound:
    """A mention's offsets, and the words that are to stand there: in brat, a `T` line."""

    line: int
    type: str
    fragments: tuple[Span, ...]
    words: str


def partner(path: Path) -> Path | None:
    """The other file of a `.txt` and `.ann` pair, if it is there."""
    other = {".txt": ".ann", ".ann": ".txt"}.get(path.suffix.lower())
    choices = (path.with_suffix(other), path.with_suffix(other.upper())) if other else ()
    return next((choice for choice in choices if choice.is_file()), None)


def read(path: Path) -> Document:
    """`path` is either file of the pair."""
    other = partner(path)
    if other is None:
        raise CorefError(f"{path}: brat needs NAME.txt and NAME.ann side by side; add the missing one")
    annotations, plain = (path, other) if path.suffix.lower() == ".ann" else (other, path)
    text, lines = read_text(plain), list(read_lines(annotations))
    if _LITBANK_LINE.match(next(filter(None, map(str.strip, lines)), "")):
        return _read_litbank(lines, text, str(annotations))
    bounds, links = _parse(lines, str(annotations))
    worded = {label: bound for label, bound in bounds.items() if any(a != b for a, b in bound.fragments)}
    for label in sorted(bounds.keys() - worded):
        leave_out_empty(f"{annotations}:{bounds[label].line}")
    spans = locate(
        worded, text, str(annotations), "restore the annotated `.txt`, or read it with `--from text`"
    )
    links = links or _links_by_type(worded, spans)
    groups, types = {}, {}
    for number, linked in enumerate(closure(bounds, links), 1):
        group = [label for label in linked if label in worded]
        groups[str(number)] = [Mention(*spans[label], text[slice(*spans[label])]) for label in group]
        kinds = (worded[label].type for label in sorted(group, key=spans.__getitem__))
        if kind := next((kind for kind in kinds if kind != _UNTYPED), None):
            types[str(number)] = kind
    source = Source(str(annotations), 1, "brat")
    return Document("", text, entities=gather_entities(groups, types), source=source)


def _parse(lines: Iterable[str], path: str) -> tuple[dict[str, Bound], list[tuple[str, str]]]:
    bounds: dict[str, Bound] = {}
    linked: list[tuple[int, list[str]]] = []
    ignored: dict[str, int] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        if found := MENTION_LINE.fullmatch(line):
            if found[1] in bounds:
                raise CorefError(
                    f"{path}:{number}: a second {quoted(found[1])}; give each mention its own id"
                )
            edges = [int(edge) for edge in re.findall("[0-9]+", found[3])]
            fragments = tuple(zip(edges[::2], edges[1::2], strict=True))
            bounds[found[1]] = Bound(number, found[2], fragments, found[4] or "")
        elif found := _LINK_LINE.fullmatch(line):
            if found[1] == "*" or IDENTITY.search(found[2]):
                linked.append((number, [argument.rpartition(":")[2] for argument in found[3].split()]))
            else:
                ignored.setdefault(
                    f"relations of type {quoted(found[2])} (links are called Coreference)", number
                )
        elif _OTHER_LINE.match(line):
            ignored.setdefault("events, attributes and notes", number)
        elif line:
            raise CorefError(
                f"{path}:{number}: not a brat line; expected one like `T1<tab>Person 0 3<tab>Ann`"
            )
    for what, number in ignored.items():
        warn(f"{path}:{number}: {what} are left out")
    for number, labels in linked:
        if unknown := [label for label in labels if label not in bounds]:
            raise CorefError(f"{path}:{number}: no mention is called {quoted(unknown[0])}; mend the link")
    return bounds, [(labels[0], label) for _, labels in linked for label in labels[1:]]


def _links_by_type(bounds: dict[str, Bound], spans: dict[str, Span]) -> list[tuple[str, str]]:
    """LitBank marks each mention twice: with its type, and with its entity (`Ida-0`) for a type."""
    named = [label for label, bound in bounds.items() if _ENTITY_NAME.fullmatch(bound.type)]
    twins = {spans[label]: label for label in sorted(bounds.keys() - named)}
    links = [(label, twins[spans[label]]) for label in named if spans[label] in twins]
    if not links:
        return []
    members = {bounds[label].type: label for label in named}
    links += [(label, members[bounds[label].type]) for label in named]
    for label in bounds:  # The type is the `PER` of `PRON_PER`.
        kind = re.sub("^(PROP|NOM|PRON)_", "", bounds[label].type)
        bounds[label] = replace(bounds[label], type=_UNTYPED if _ENTITY_NAME.fullmatch(kind) else kind)
    return links


def _offsets(text: str, width: Callable[[int], int], first: int = 0) -> dict[int, int]:
    """From offsets that count character `n` as `width(n)`, to ours."""
    theirs = list(accumulate(map(width, range(len(text))), initial=first))
    return {theirs[ours]: ours for ours in reversed(range(len(theirs)))}


def locate(bounds: dict[str, Bound], text: str, path: str, advice: str) -> dict[str, Span]:
    """The spans, by the first way of counting under which each mention quotes the text rightly."""
    countings: Sequence[Callable[[], Callable[[int], int | None]]] = (
        lambda: int,
        # The file has gained or lost CRLF since it was annotated.
        lambda: _offsets(text, lambda n: not text.startswith("\r\n", n)).get,
        lambda: _offsets(text, lambda n: 1 + (text[n] == "\n")).get,
        # brat counts a byte order mark, and tools in Java or JavaScript count an emoji twice.
        lambda: _offsets(text, lambda _: 1, first=1).get,
        lambda: _offsets(text, lambda n: 1 + (text[n] > "\uffff")).get,
    )
    failures = []
    for counting in countings:
        ours = counting()
        placed = {label: _fragments(bound, ours, text) for label, bound in bounds.items()}
        failures.append([bounds[label] for label, fragments in placed.items() if not fragments])
        if not failures[-1]:
            break
    else:
        bound = min(failures, key=len)[0]
        start, end = bound.fragments[0][0], bound.fragments[-1][1]
        raise CorefError(
            f"{path}:{bound.line}: the text at {start}-{end} is {quoted(text[start:end])}, "
            f"not {quoted(bound.words.strip())}; {advice}"
        )
    for label, parts in placed.items():
        if any(text[one[1] : other[0]].strip() for one, other in pairwise(parts)):
            warn(f"{path}:{bounds[label].line}: a discontinuous mention is read as one span, gaps included")
    return {label: (parts[0][0], max(end for _, end in parts)) for label, parts in placed.items()}


def _fragments(bound: Bound, ours: Callable[[int], int | None], text: str) -> list[Span]:
    """The fragments without spaces at their edges; none if they are not the words that the line quotes."""
    fragments = []
    for start, end in ((ours(start), ours(end)) for start, end in bound.fragments):
        if start is None or end is None or not start < end <= len(text):
            return []
        if (words := text[start:end]).strip():
            fragments.append((end - len(words.lstrip()), start + len(words.rstrip())))
    found = " ".join(text[start:end] for start, end in fragments)
    return sorted(fragments) if bound.words.split() in ([], found.split()) else []


def render(document: Document) -> Rendered:
    losses = list(lost(document, Detail.ENTITIES, Detail.TYPES))
    lines: list[str] = []
    links = []
    for entity in document.chains:
        labels = []
        kind = re.sub(r"[^\w-]", "_", entity.type or _UNTYPED)
        for mention in entity.mentions:
            # An annotation is one line, so a mention over a line break goes in fragments.
            parts = list(_FRAGMENT.finditer(document.text, mention.start, mention.end))
            if not parts:
                losses.append("mentions with no words (left out)")
                continue
            labels.append(f"T{len(lines) + 1}")
            offsets = ";".join(f"{part.start()} {part.end()}" for part in parts)
            lines.append(f"{labels[-1]}\t{kind} {offsets}\t{' '.join(part[0] for part in parts)}\n")
        if len(labels) > 1:
            links.append(f"*\tCoreference {' '.join(labels)}\n")
    return Rendered(document.id, "".join(lines + links), losses=tuple(losses), plain_text=document.text)


def _read_litbank(lines: Sequence[str], text: str, path: str) -> Document:
    """LitBank's own lines, `MENTION` and `COREF`, over a text with a sentence a line."""
    words = [[w.span() for w in _WORD.finditer(text, *line.span())] for line in re.finditer(".*\n?", text)]
    mentions: dict[str, tuple[Mention, str]] = {}
    labels: dict[str, str] = {}
    for number, line in enumerate(map(str.strip, lines), 1):
        kind, id, rest = found.groups() if (found := _LITBANK_LINE.fullmatch(line)) else (line, "", "")
        if kind == "MENTION":
            mentions[id] = _litbank_mention(rest, words, text, f"{path}:{number}")
        elif kind == "COREF":
            labels[id] = rest
        elif kind in ("COP", "APPOS"):
            warn(f"{path}: `COP` and `APPOS` links are not identity in LitBank, and are left out")
        elif kind:
            raise CorefError(
                f"{path}:{number}: no `MENTION` or `COREF` line; give LitBank's coreference file"
            )
    if unknown := sorted(labels.keys() - mentions.keys()):
        raise CorefError(f"{path}: no mention is called {quoted(unknown[0])}; mend its `COREF` line")
    groups: dict[str, list[Mention]] = {}
    types: dict[str, str] = {}
    for id, (mention, type) in mentions.items():
        groups.setdefault(labels.get(id, id), []).append(mention)
        types.setdefault(labels.get(id, id), type)
    sentences = tuple(Sentence(tuple(spans)) for spans in words if spans)
    source = Source(path, 1, "brat")
    return Document("", text, sentences, gather_entities(groups, types), source=source)


def _litbank_mention(
    cells: str, words: Sequence[Sequence[Span]], text: str, place: str
) -> tuple[Mention, str]:
    """From the first sentence and word, the last sentence and word, the text, the type and the kind."""
    if found := _LITBANK_PLACE.fullmatch(cells):
        with suppress(IndexError):
            start, end = words[int(found[1])][int(found[2])][0], words[int(found[3])][int(found[4])][1]
            if text[start:end].split() == found[5].split():
                return Mention(start, end, text[start:end]), found[6]
    raise CorefError(f"{place}: the text has other words at this mention; restore the annotated `.txt`")
