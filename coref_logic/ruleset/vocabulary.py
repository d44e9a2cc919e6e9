"""The documented predicates: read from the `%!` comments above their rules, and listed for reference."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from coref_logic.errors import CorefError
from coref_logic.logic import Signature
from coref_logic.ruleset.asp.printing import INDENT
from coref_logic.ruleset.findings import Finding, doubt
from coref_logic.ruleset.heads import written_name
from coref_logic.ruleset.parsing import parse_atoms
from coref_logic.ruleset.syntax import Atom, Place, RuleFile, Term

MENTIONS = frozenset({"A", "M", "X", "Y"})
LOWER_CASE = frozenset({"Word", "Text", "Key"})
STRINGS = LOWER_CASE | {"Written", "Id"}
NUMBERS = frozenset({"N", "I"})
"""An argument's name says what it holds."""
WORDINGS = ("Not", "Because", "Unlike", "Less", "More", "Each")
"""The tags that word a predicate: denied, as a reason (against a rival, or by its N), and a step of N."""

_FIRST_LINE = re.compile(r"!\s*([a-z]\w*)\s*(?:\(([\w\s,]*)\))?\s*:\s*(.*)")
_TAGGED = re.compile(r"([A-Z][a-z]+):\s+(.*)")
_VALUES = re.compile(r"(\w+)\s*=\s*(.+?)\.?")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENDS_SENTENCE = re.compile(r"""[.!?]["')]?$""")


@dataclass(frozen=True, slots=True)
class Entry:
    name: str
    parameters: tuple[str, ...]
    wording: str
    """The first line's sentence without its full stop, with `{Parameter}` where an argument goes."""
    prose: str
    tags: tuple[tuple[str, str], ...]
    values: tuple[tuple[Term, ...], ...]
    """For each argument, all that it can be; empty where that is open."""
    implies: tuple[Atom, ...]
    """What follows from this predicate, with its parameters as variables."""
    place: Place
    supplied: bool
    """Whether these are facts from Python, which no rule derives."""

    @property
    def signature(self) -> Signature:
        return (self.name, len(self.parameters))

    @property
    def file(self) -> str:
        return self.place.path

    def tagged(self, tag: str) -> tuple[str, ...]:
        """The text of each line that starts `tag:`."""
        return tuple(text for name, text in self.tags if name == tag)

    @property
    def negative(self) -> str | None:
        """The wording of the predicate's denial, where the comment gives one."""
        return next((text.removesuffix(".") for text in self.tagged("Not")), None)

    @property
    def examples(self) -> tuple[str, ...]:
        return self.tagged("Example")

    @property
    def features(self) -> tuple[str, ...]:
        """The feature sets that use this predicate."""
        return tuple(re.findall(r"[\w-]+", " ".join(self.tagged("Feature"))))

    @property
    def model(self) -> str | None:
        """The neural model that supplies these facts."""
        return next((text.removesuffix(".") for text in self.tagged("Model")), None)


Vocabulary = Mapping[Signature, Entry]


def read_entries(file: RuleFile) -> tuple[dict[Signature, Entry], list[Finding]]:
    """The file's documented predicates in its order, and a warning for each comment that cannot be used."""
    documented = [(d.place, d.comment) for d in file.declarations]
    documented += [(rule.place, rule.comment) for rule in file.rules if rule.place and "!" in rule.comment]
    derived = {rule.head.signature for rule in file.rules}
    defined = derived | {declaration.signature for declaration in file.declarations}
    entries: dict[Signature, Entry] = {}
    findings = []
    for place, comment in sorted(dict.fromkeys(documented), key=lambda pair: pair[0].line):
        for block in re.split(r"(?m)^(?=!)", comment)[1:]:
            try:
                entry = _entry(block, place, derived)
            except CorefError as error:
                findings.append(doubt(place, f"in the `%!` comment above, {error}"))
                continue
            if entry.signature in defined:
                entries.setdefault(entry.signature, entry)
            else:
                described = f"{entry.name}/{len(entry.parameters)}"
                findings.append(
                    doubt(place, f"the comment above describes `{described}`; no rule here defines it")
                )
    return entries, findings


def _entry(block: str, place: Place, derived: set[Signature]) -> Entry:
    first, *lines = block.splitlines()
    match = _FIRST_LINE.fullmatch(first)
    if not match:
        raise CorefError("write the first line as `%! name(A, M): {A} stands so to {M}.`")
    name, parameters = match[1], tuple(re.findall(r"\w+", match[2] or ""))
    (_, wording), *parts = _parts(match[3], lines)
    tags = tuple((tag, text) for tag, text in parts if tag)
    for text in (wording, *(text for tag, text in tags if tag in WORDINGS)):
        if unknown := set(PLACEHOLDER.findall(text)) - set(parameters):
            raise CorefError(
                f"`{{{min(unknown)}}}` is no argument of `{name}`; use the names in its brackets"
            )
    values = dict(_values(text, parameters) for tag, text in tags if tag == "Values")
    return Entry(
        name,
        parameters,
        wording.removesuffix("."),
        " ".join(text for tag, text in parts if not tag),
        tags,
        tuple(values.get(parameter, ()) for parameter in parameters),
        tuple(atom for tag, text in tags if tag == "Implies" for atom in parse_atoms(text, "`Implies:`")),
        place,
        (name, len(parameters)) not in derived,
    )


def _parts(wording: str, lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each tag with its text, which runs on to the next line until its sentence ends. Prose has no tag."""
    tag, text = "", wording
    for line in filter(None, map(str.strip, lines)):
        match = _TAGGED.fullmatch(line)
        if match or _ENDS_SENTENCE.search(text):
            yield tag, text
            tag, text = (match[1], match[2]) if match else ("", line)
        else:
            text += f" {line}"
    yield tag, text


def _values(text: str, parameters: tuple[str, ...]) -> tuple[str, tuple[Term, ...]]:
    match = _VALUES.fullmatch(text)
    if not match or match[1] not in parameters:
        raise CorefError("write `Values: Argument = one, other.` with one of the predicate's arguments")
    return match[1], parse_atoms(f"values({match[2]})", "`Values:`")[0].arguments


# --- The reference, for the terminal and for docs/vocabulary.md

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
