"""The exports of Label Studio and Prodigy: spans of characters, and relations between them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from coref_logic.document import Document, Source
from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.annotation.brat import Bound, locate
from coref_logic.formats.building import IDENTITY, NOT_IDENTITY, closure, entities_at

_Json = Mapping[str, Any]
_Relation = tuple[str, str, Sequence[str]]
"""The ids of its two spans, and its labels."""


def is_label_studio_task(record: _Json) -> bool:
    return isinstance(record.get("data"), dict) and bool(record.keys() & {"annotations", "completions"})


def text_key(task: _Json) -> str | None:
    """The project's settings, which are not exported, name the text. It may be the only one."""
    keys = [key for key, value in task["data"].items() if isinstance(value, str)]
    return keys[0] if len(keys) == 1 else None


def with_label_studio(document: Document, task: _Json) -> Document:
    """Of several annotations, the one marked as ground truth counts, or else the last."""
    try:
        done = [
            a for a in task.get("annotations") or task.get("completions") or () if not a.get("was_cancelled")
        ]
        done = [each for each in done if each.get("ground_truth")] or done
        if not done:
            return document
        if len(done) > 1:
            warn(
                f"{document.source}: several annotations, of which the last is read; mark one as ground truth"
            )
        results = done[-1]["result"]
        spans = {r["id"]: r["value"] for r in results if "start" in r.get("value", ())}
        links = [
            (r["from_id"], r["to_id"], r.get("labels") or ()) for r in results if r.get("type") == "relation"
        ]
        return _linked(document, spans, links)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise _damaged(document, "Label Studio", error) from None


def with_prodigy(document: Document) -> Document:
    """Its `spans` are mostly a model's proposals, so only those that are linked are mentions."""
    record: _Json = document.fields
    given = record.get("relations")
    is_prodigy = isinstance(given, list) and (
        "_task_hash" in record or any(isinstance(each, dict) and "head_span" in each for each in given)
    )
    if not is_prodigy or record.get("answer", "accept") != "accept":
        return document
    try:
        spans, links = dict[str, _Json](), list[_Relation]()
        for number, each in enumerate(record["relations"]):
            spans |= {f"head {number}": each["head_span"], f"child {number}": each["child_span"]}
            links.append((f"head {number}", f"child {number}", [each["label"]] if each.get("label") else []))
        linked = _linked(document, spans, links)
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        raise _damaged(document, "Prodigy", error) from None
    return replace(linked, entities=tuple(entity for entity in linked.chains if entity.mentions[1:]))


def _linked(document: Document, marked: Mapping[str, _Json], relations: Iterable[_Relation]) -> Document:
    source = document.source or Source(document.id)
    bounds = {
        id: Bound(source.line, "", ((int(span["start"]), int(span["end"])),), span.get("text") or "")
        for id, span in marked.items()
    }
    # Label Studio writes a line break in a span's text as a backslash and an "n".
    bounds = {id: replace(bound, words="") if "\\n" in bound.words else bound for id, bound in bounds.items()}
    spans = locate(bounds, document.text, source.path, "export the annotation again")
    first_at = {span: id for id, span in reversed(list(spans.items()))}
    links = [(id, first_at[span]) for id, span in spans.items()]
    for one, other, labels in relations:
        if not labels or any(IDENTITY.search(each) and not NOT_IDENTITY.search(each) for each in labels):
            links.append((one, other))
        else:
            warn(f"{source.path}: relations of type {quoted(labels[0])} are not identity, and are left out")
    clusters = ([spans[id] for id in group] for group in closure(spans, links))
    return replace(document, entities=entities_at(clusters, document.text))


def _damaged(document: Document, tool: str, error: Exception) -> CorefError:
    cause = f"{quoted(error.args[0])} is missing" if isinstance(error, KeyError) else error
    return CorefError(f"{document.source}: {tool}'s annotation is damaged ({cause}); export it again")
