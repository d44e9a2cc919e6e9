"""The reference of every documented predicate, for the terminal and for docs/vocabulary.md."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from coref_logic.ruleset.asp.printing import INDENT
from coref_logic.ruleset.heads import written_name
from coref_logic.ruleset.syntax import RuleFile
from coref_logic.ruleset.vocabulary import PLACEHOLDER, WORDINGS, Entry, Vocabulary

_INTRODUCTION = """\
# Vocabulary

The predicates that a rule's conditions can use; see [the rule language](rule-language.md) for the rest.
`coref-logic rules vocabulary --to markdown` writes this page from the comments in `rules/`, and
`coref-logic rules vocabulary WORD` searches it.

`A`, `M`, `X` and `Y` are mentions. `Word`, `Text` and `Key` are lower-case strings in double quotes, and
`Written` is a string that keeps its letter case. A predicate of `(A, M)` holds only for candidate pairs.
"""
FIRST_PART = {
    "A mention's words": "head text modifier name_word surname matches_phrase",
    "What a mention is": "pronoun he_or_she proper_name common_noun definite indefinite possessive family "
    "gender number category entity_type role",
    "How two mentions relate": "candidate sentences_apart same_sentence same_paragraph same_head same_text "
    "same_name clash fits apposition most_salient",
    "Speech, entities and documents": "speaker same_speaker same_entity entity_gender document",
}
"""The predicates that most rules are written with, by subject."""
_LABELS = {"Feature": "Feature sets", "Model": "From the model"}
_WIDTH = 100


def matching(vocabulary: Vocabulary, word: str) -> list[Entry]:
    """The entries that hold the word anywhere, in any letter case."""
    return [
        entry
        for entry in vocabulary.values()
        if word.casefold()
        in " ".join([f"{entry.name}/{len(entry.parameters)}", *notes(entry, "")]).casefold()
    ]


def as_text(entries: Sequence[Entry], files: Sequence[RuleFile]) -> str:
    lines = []
    for file, group in _by_file(entries, files):
        lines += [f"--- {Path(file.path).name}", ""]
        for entry in group:
            lines.append(_usage(entry))
            for note in notes(entry, ""):
                lines += textwrap.wrap(note, _WIDTH, initial_indent=INDENT, subsequent_indent=INDENT)
            lines.append("")
    return "\n".join(lines)


def as_markdown(entries: Sequence[Entry], files: Sequence[RuleFile]) -> str:
    lines = [_INTRODUCTION, *_first_part(entries)]
    for file, group in _by_file(entries, files):
        summary = " ".join(file.origin.split("\n\n")[0].split())
        lines += [f"## {_escaped(Path(file.path).name)}", "", *([_escaped(summary), ""] if summary else [])]
        lines += ["| predicate | meaning |", "|---|---|"]
        lines += [f"| `{_usage(e)}` | {'<br>'.join(map(_escaped, notes(e, '`')))} |" for e in group]
        lines.append("")
    return "\n".join(lines)


def _first_part(entries: Sequence[Entry]) -> Iterator[str]:
    named = {entry.name: entry for entry in entries}
    yield "## To begin with\n"
    yield "Most rules need only these. The later sections have every predicate, by file.\n"
    for subject, names in FIRST_PART.items():
        yield f"| {subject.lower()} | meaning |\n|---|---|"
        for entry in (named[name] for name in names.split() if name in named):
            meaning = _filled(entry.wording, "`")
            yield f"| `{_usage(entry)}` | {'<br>'.join(map(_escaped, [meaning, *entry.tagged('Values')]))} |"
        yield ""


def _by_file(entries: Sequence[Entry], files: Sequence[RuleFile]) -> Iterator[tuple[RuleFile, list[Entry]]]:
    for file in files:
        if group := [entry for entry in entries if entry.file == file.path]:
            yield file, group


def _usage(entry: Entry) -> str:
    return written_name(entry.name) + (f"({', '.join(entry.parameters)})" if entry.parameters else "")


def notes(entry: Entry, quote: str) -> list[str]:
    sentences = f"{entry.wording[:1].upper()}{entry.wording[1:]}. {entry.prose}".strip()
    meaning = _filled(sentences, quote)
    return [meaning, *(f"{_LABELS.get(tag, tag)}: {text}" for tag, text in entry.tags if tag not in WORDINGS)]


def _filled(wording: str, quote: str) -> str:
    """With each argument's name in its place, quoted once."""
    return re.sub(f"`?{PLACEHOLDER.pattern}`?", rf"{quote}\1{quote}", wording)


def _escaped(text: str) -> str:
    """Text that stays text in a Markdown table, with its code spans kept."""
    spans = re.compile(r"(`[^`]+`)|[\\<>*\[\]&`]")
    return spans.sub(lambda match: match[1] or f"\\{match[0]}", text).replace("|", "\\|")
