"""The clean view of a text that the parser sees, so that however it was saved it gives the same words."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from coref_logic.document import Markup, Span
from coref_logic.text.markup import (
    BREAK,
    KEPT_HYPHEN,
    KEPT_NEWLINE,
    find_blocks,
    find_inline,
    find_preformatted,
    link_labels,
)
from coref_logic.text.paragraphs import find_paragraphs
from coref_logic.text.typesetting import Hyphens, find_marks
from coref_logic.text.view import View

TURN_LABEL = re.compile(r"(?:\A|(?<=\n\n))([^\n]{1,100}):\n(?!\n)")
"""Opens a turn where the markup is `transcript`. One in round brackets is no name: "(quoted):"."""

_LINE_END = re.compile("[\r\x0b\x0c\x85\u2028](?:(?<=\r)\r?\n)?")
_COMMON = re.compile("[ -~\n]+")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")
_TAB = re.compile("\t")
_INVISIBLE = re.compile(
    "[\0-\x08\x0e-\x1b\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
)
_ODD_SPACE = re.compile(f"[^\\S \n{BREAK}]")
# The bound keeps normalising, which sorts the accents, cheap on an endless run of them.
_ACCENTS = re.compile("[\u0300-\u036f]{1,8}")
_SPELT_OUT = re.compile("[…ﬀ-ﬆ]")
_LIGATURE = re.compile("[ﬀ-ﬆ]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_PLAIN_MARKS = [
    *((quote, "'") for quote in "‘’‚‛ʼ`´‹›『』"),
    *((quote, '"') for quote in "“”„‟«»「」"),
    ("\u2010", "-"),
    ("\u2212", "-"),
]
_DOUBLED_QUOTE = re.compile("``|''")
_DASH = re.compile(r"[-–—―](?:[-–—―]++|(?<=[—―])|(?<=\s.)(?=\s))")
_SOFT_BREAK = re.compile("\xad *+\n *+(?=\\w)")
_SPACES = re.compile("  +")


@dataclass(frozen=True, slots=True)
class Wording:
    """What the view must know of the text's language."""

    is_personal: Callable[[str], bool]
    """Whether a label before a colon reads as a person's name."""
    is_word: Callable[[str], bool]
    is_abbreviation: Callable[[str], bool]
    """Whether a number may follow its full stop: "Fig.3"."""


@dataclass(frozen=True, slots=True)
class Paragraph:
    text: str
    speaker: str | None
    """In a transcript, whose turn it is, also in the later paragraphs of a turn."""
    label: Span | None
    """Where the speaker's name stands in the text as given, if this paragraph opens a turn."""
    _view: View = field(repr=False)

    def original(self, start: int, end: int) -> Span:
        """Where `text[start:end]`, which is not empty, stands in the text as given."""
        return self._view.starts[start], self._view.ends[end - 1]

    def originals(self, spans: Iterable[Span]) -> list[Span]:
        starts, ends = self._view.starts, self._view.ends
        return [(starts[start], ends[end - 1]) for start, end in spans]


@dataclass(frozen=True, slots=True)
class Prose:
    paragraphs: tuple[Paragraph, ...]
    protected: tuple[Span, ...]
    """Code, addresses and tags in the text as given, in order. They are never to be rewritten."""
    doubts: tuple[str, ...] = ()
    """What the user is to be warned of, each worded to follow the document's name."""

    def phrase(self, start: int, end: int) -> str:
        """The clean words for a stretch of the text as given, as far as they are in one paragraph."""
        at = bisect_right(self.paragraphs, start, key=lambda paragraph: paragraph._view.starts[0])
        if not at:
            return ""
        view = self.paragraphs[at - 1]._view
        return view.text[bisect_left(view.starts, start) : bisect_left(view.starts, end)].strip()


def clean_view(text: str, markup: Markup | None, wording: Wording) -> Prose:
    view = View.of(text).sub(_LINE_END, "\n").sub(_SOFT_BREAK, "").sub(_COLOUR_CODE, "").sub(_INVISIBLE, "")
    if markup == "transcript":
        return _transcript(view, wording)
    view, protected, unclosed = _without_markup(view, markup)
    doubts = tuple(
        f"has a fence on line {line_at(text, start)} that is never closed, so its code is taken to end "
        "where prose begins; close it"
        for start in unclosed[:1]
    )
    return Prose(tuple(_paragraphs(_plain_characters(view), wording)), tuple(sorted(protected)), doubts)


def line_at(text: str, offset: int) -> int:
    return len(re.findall(r"\r\n?|\n", text[:offset])) + 1


def _transcript(view: View, wording: Wording) -> Prose:
    paragraphs, protected = [], []
    labels = list(TURN_LABEL.finditer(view.text))
    ends = [*(label.start() for label in labels), len(view.text)]
    for label, end in zip([None, *labels], ends, strict=True):
        turn, code, _ = _without_markup(view.cut(label.end() if label else 0, end), None)
        protected += code
        speaker = label[1] if label else None
        name = view.original(*label.span(1)) if label and label[1][0] != "(" else None
        for paragraph in _paragraphs(_plain_characters(turn), wording, finds_speakers=False):
            paragraphs.append(replace(paragraph, speaker=speaker, label=name))
            name = None
    return Prose(tuple(paragraphs), tuple(sorted(protected)))


def joined_lines(text: str, is_word: Callable[[str], bool]) -> str:
    """Printed text with each paragraph on one line, its divided words whole and its ligatures spelt out."""
    text = _SOFT_BREAK.sub("", text).replace("\u2010", "-")
    text = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)
    hyphens = Hyphens(text, is_word)
    parts = (View.of(part).edit(hyphens.edits(part)).text for part in text.strip().split("\n\n"))
    return "\n\n".join(part.replace("\n", " ") for part in parts) + "\n"


def _without_markup(view: View, markup: Markup | None) -> tuple[View, list[Span], list[int]]:
    """With the places of what is protected, and of the fences that are never closed."""
    labels, fences = link_labels(view.text), list[int]()
    if markup == "html":
        edits, code = find_preformatted(view.text)
    else:
        view = view.sub(_TAB, "    ")
        edits, code, fences = find_blocks(view.text, markdown=markup == "markdown")
    protected, unclosed = [view.original(*span) for span in code], [view.starts[at] for at in fences]
    view = view.edit(edits)
    if markup == "html":
        view = view.swap([("\n", " "), (KEPT_NEWLINE, "\n")])
    edits, spans = find_inline(view.text, markup, labels)
    protected += [view.original(*span) for span in spans]
    return view.edit(edits), protected, unclosed


def _plain_characters(view: View) -> View:
    # Most texts have none of these, which their few rare characters show faster than a search for each.
    rare = "".join(set(_COMMON.sub("", view.text)))
    for pattern, new in (_INVISIBLE, ""), (_ODD_SPACE, " "), (_SURROGATE, "\ufffd"):
        if pattern.search(rare):
            view = view.sub(pattern, new)
    if _SPELT_OUT.search(rare):
        view = view.sub(_SPELT_OUT, lambda match: unicodedata.normalize("NFKC", match[0]))
    if _ACCENTS.search(rare):
        view = view.edit(_compositions(view.text))
    return view.sub(_DOUBLED_QUOTE, '"').swap(_PLAIN_MARKS)


def _compositions(text: str) -> Iterator[tuple[int, int, str]]:
    done = 0
    for accents in _ACCENTS.finditer(text):
        start = accents.start() - 1
        if start >= done and text[start].isalpha():
            yield start, accents.end(), unicodedata.normalize("NFC", text[start : accents.end()])
        done = accents.end()


def _paragraphs(view: View, wording: Wording, *, finds_speakers: bool = True) -> Iterator[Paragraph]:
    speaker, hyphens = None, Hyphens(view.text, wording.is_word)
    for block in find_paragraphs(view.text, wording.is_personal if finds_speakers else None):
        if block.label:
            speaker = view.text[slice(*block.label)]
        clean = _one_line(view.cut(block.start, block.end), hyphens, wording)
        if clean.text:
            yield Paragraph(clean.text, speaker, block.label and view.original(*block.label), clean)


def _one_line(view: View, hyphens: Hyphens, wording: Wording) -> View:
    view = view.edit(hyphens.edits(view.text)).swap([("\n", " ")]).sub(_SPACES, " ")
    view = view.edit(find_marks(view.text, wording.is_abbreviation))
    view = view.sub(_DASH, _spaced_dash).swap([("–", "-"), (KEPT_HYPHEN, "-")]).sub(_SPACES, " ")
    start, end = view.text.startswith(" "), len(view.text.rstrip(" "))
    return view.cut(start, end) if end - start < len(view.text) else view


def _spaced_dash(dash: re.Match[str]) -> str:
    """A quotation mark stays beside the dash that it encloses, so its direction can still be told."""
    text, (start, end) = dash.string, dash.span()
    before, after = text[max(0, start - 2) : start].rjust(2), text[end : end + 2].ljust(2)
    opens = before[1] in "\"'" and before[0].isspace()
    closes = after[0] in "\"'" and (after[1].isspace() or after[1] in ",.;)")
    return f"{'' if opens else ' '}--{'' if closes else ' '}"
