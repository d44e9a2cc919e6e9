"""Writes CoNLL-U with CorefUD's entities, into the input's own lines where it was CoNLL-U."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate

from coref_logic.document import Document, Source
from coref_logic.formats.annotation import conllu_reader as conllu
from coref_logic.formats.annotation.brackets import Run, bracketable, by_word, sentences_of, word_runs
from coref_logic.formats.rendering import SPACING, Detail, Rendered, lost

_HELD = (
    *(Detail.ENTITIES, Detail.TYPES, Detail.MEMBERS, Detail.HEADS),
    *(Detail.WORDS, Detail.SPEAKERS, Detail.ADDRESSEES),
)
_REWRITTEN = tuple(f"{name}=" for name in ("Entity", *conllu.SPLIT))
_TYPES = {
    **{name: name for name in ("person", "place", "organization", "animal", "plant", "object")},
    **{name: name for name in ("substance", "time", "number", "abstract", "event", "other")},
    **dict.fromkeys(("per", "people"), "person"),
    **dict.fromkeys(("loc", "location", "gpe", "fac"), "place"),
    **dict.fromkeys(("org", "organisation"), "organization"),
    **dict.fromkeys(("veh", "artifact"), "object"),
    **dict.fromkeys(("quantity", "money", "percent"), "number"),
    "date": "time",
}
"""CorefUD's types, under their own names and those of other schemes."""
_ESCAPES = str.maketrans({space: f"\\{letter}" for letter, space in conllu.SPACES.items()})
_Others = Mapping[tuple[int, int], str]


def render(document: Document) -> Rendered:
    losses: list[str] = []
    runs = word_runs(document, losses, within_sentences=True, auxiliary=True)
    runs = bracketable(runs, losses, may_touch=True)
    if not document.words:
        return Rendered(document.id, "", losses=("documents with no words (left out)",))
    # An eid must be unique in the file, and each document is rendered on its own.
    prefix = f"d{hashlib.blake2s(document.id.encode(), digest_size=5).hexdigest()}.e"
    held, source = list(_HELD), document.source
    eids: dict[str, str] = {}
    others: _Others = {}
    if source and source.format == "conllu" and sum(map(_is_word, source.lines)) == len(document.words):
        held.append(Detail.COLUMNS)
        lines: Sequence[str] = source.lines
        if document.resolved is None:
            eids, others = _carried_over(source, runs, prefix)
    else:
        lines = list(_new_lines(document, losses))
    if any(run.head is None and (kind := run.entity.type) and _etype(kind) != kind for run in runs):
        losses.append("entity types that CorefUD lacks (given as its nearest)")
    empty_nodes = _empty_nodes(lines)
    cells = {
        word: [f"Entity={_cell(*brackets, prefix, others, empty_nodes)}"]
        for word, brackets in by_word(runs).items()
    }
    for word, links in _splits(runs, prefix, losses).items():
        cells[word].append(f"SplitAnte={','.join(links)}")
    output = [f"# newdoc id = {' '.join(document.id.split())}"]
    if document.entities is not None:
        output.append(f"# global.Entity = {conllu.COREFUD_FIELDS}")
    word, in_sentence = 0, False
    for line in (*lines, ""):
        if not line.strip():
            output += [""] * in_sentence
            in_sentence = False
        elif line.startswith("#"):
            output += [line] * (conllu.comment(line)[0] not in ("newdoc", "global.entity"))
        else:
            *row, misc = conllu.cells_of(line)
            is_word, in_sentence = row[0].isdigit(), True
            output.append(
                "\t".join([*row, _misc(misc, cells.get(word, ()) if is_word else (), eids, losses)])
            )
            word += is_word
    while output[-1]:  # Comments after the last sentence would run into the next document.
        output.pop()
    return Rendered(document.id, "\n".join(output) + "\n", losses=(*lost(document, *held), *losses))


def _is_word(line: str) -> bool:
    return bool(re.match(r"\s*[0-9]+\s", line))


def _empty_nodes(lines: Sequence[str]) -> list[int]:
    words = accumulate(map(_is_word, lines))
    return [word for word, line in zip(words, lines, strict=True) if re.match(r"\s*[0-9]+\.", line)]


def _etype(kind: str) -> str:
    return kind and _TYPES.get(kind.lower(), "other")


def _escaped(value: str) -> str:
    return re.sub(r"[-%()|=,\s]", lambda found: "".join(f"%{b:02X}" for b in found[0].encode()), value)


def _carried_over(source: Source, runs: Sequence[Run], prefix: str) -> tuple[dict[str, str], _Others]:
    """The new eid of each label of the input, and the further fields of each of its mentions."""
    entity_at = {(run.first, run.last): run.entity.id for run in runs}
    eids, others = {}, {}
    for label, fields, first, last in conllu.brackets_of(source):
        if (first, last) in entity_at:
            eids[label] = f"{prefix}{entity_at[first, last]}"
            own = ("eid", "grp", "etype", "entity", "head", "other")
            extra = [f"{k}:{v.replace(',', '%2C')}" for k, v in fields.items() if v and k not in own]
            others[first, last] = ",".join(filter(None, [fields.get("other"), *extra]))
    return eids, others


def _cell(
    opening: list[Run],
    alone: list[Run],
    closing: list[Run],
    prefix: str,
    others: _Others,
    empty_nodes: Sequence[int],
) -> str:
    def opened(run: Run) -> str:
        stated = others.get((run.first, run.last), "").split(",")
        marks = [mark for mark in stated if mark and mark != conllu.AUXILIARY]
        other = ",".join(marks + [conllu.AUXILIARY] * run.entity.auxiliary)
        kind = run.entity.type or ""
        etype, head = _etype(kind), "1" if other else ""  # A field after the head needs one before it.
        if run.head is not None:
            head = str(run.head - run.first + len(conllu.between(empty_nodes, run.first, run.head)) + 1)
        if etype != kind and head and f"{conllu.OWN_TYPE}:" not in other:
            other = ",".join(filter(None, [other, f"{conllu.OWN_TYPE}:{_escaped(kind)}"]))
        return f"({prefix}{run.entity.id}-{etype}-{head}-{other}".rstrip("-")

    singles = "".join(f"{opened(run)})" for run in alone)
    closings = "".join(f"{prefix}{run.entity.id})" for run in closing)
    return closings + "".join(map(opened, opening)) + singles if opening else singles + closings


def _splits(runs: Sequence[Run], prefix: str, losses: list[str]) -> dict[int, list[str]]:
    """A group's members stand on the first word of its first mention."""
    firsts = {run.entity.id: run for run in reversed(runs)}
    links: dict[int, list[str]] = {}
    for id, run in reversed(firsts.items()):
        if not all(member in firsts for member in run.entity.members):
            losses.append("the members of a group, where one has no mention left (left out)")
        elif run.entity.members:
            links.setdefault(run.first, []).extend(f"{prefix}{m}<{prefix}{id}" for m in run.entity.members)
    return links


def _misc(misc: str, ours: Sequence[str], eids: Mapping[str, str], losses: list[str]) -> str:
    items = []
    for item in misc.split("|"):
        if item.startswith("Bridge="):
            name, _, value = item.partition("=")
            links = re.findall(r"([^<,]+)<([^:,]+)(:[^,]*)?", value)
            if links and all(a in eids and b in eids for a, b, _ in links):
                items.append(f"{name}=" + ",".join(f"{eids[a]}<{eids[b]}{kind}" for a, b, kind in links))
            else:
                losses.append("`Bridge=` links between entities that are gone (left out)")
        elif item != "_" and not item.startswith(_REWRITTEN):
            items.append(item)
    for new in ours:
        items.insert(next((n for n, item in enumerate(items) if item.lower() > new.lower()), len(items)), new)
    return "|".join(items) or "_"


def _new_lines(document: Document, losses: list[str]) -> Iterator[str]:
    text, words = document.text, document.words
    edges = [0, *(edge for word in words for edge in word), len(text)]
    gaps = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if any(gap.strip(" \t\r\n") for gap in gaps):  # Markup, or a space that has no escape.
        losses.append(SPACING)
        gaps = [re.sub(r"[^ \t\r\n]+", " ", gap) for gap in gaps]
    name, word = re.sub(r"[\s/]", "_", document.id), 0
    for count, sentence in enumerate(sentences_of(document), 1):
        if word and gaps[word].count("\n") > 1:
            yield "# newpar"
        yield f"# sent_id = {name}-{count}"
        for key, value in (("speaker", sentence.speaker), ("addressee", sentence.addressee)):
            if value:
                yield f"# {key} = {' '.join(value.split())}"
        forms = [re.sub(r"\s", " ", text[start:end]).strip() or "_" for start, end in sentence.words]
        if forms != [text[start:end] for start, end in sentence.words]:
            losses.append(SPACING)
        after = gaps[word + 1 : word + 1 + len(forms)]
        yield "# text = " + "".join(f + " " * bool(gap) for f, gap in zip(forms, after, strict=True)).rstrip()
        for number, (form, gap) in enumerate(zip(forms, after, strict=True), 1):
            word += 1
            usual = ("",) if word == len(words) else (" ", "\n\n") if number == len(forms) else (" ",)
            misc = (
                [] if gap in usual else [f"SpacesAfter={gap.translate(_ESCAPES)}" if gap else "SpaceAfter=No"]
            )
            if not gap and number == len(forms) and word < len(words):
                losses.append(SPACING)
            if word == 1 and gaps[0]:
                misc.append(f"SpacesBefore={gaps[0].translate(_ESCAPES)}")
            # Strict readers want a tree, so this is the flat one that claims nothing.
            tree = ("1", "dep") if number > 1 else ("0", "root")
            yield "\t".join([str(number), form, *"_X__", *tree, "_", "|".join(misc) or "_"])
        yield ""
