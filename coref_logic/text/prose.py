"""The clean view of a text that the parser sees, so that however it was saved it gives the same words."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from coref_logic.document import Markup, Span
from coref_logic.text.chats import marked_notices, read_chat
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
from coref_logic.text.threads import read_thread
from coref_logic.text.turns import Conversation, Party, Turn, Wording, read_transcript
from coref_logic.text.typesetting import Hyphens, find_marks
from coref_logic.text.view import View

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
class Paragraph:
    text: str
    speaker: str | None
    """In a conversation, whose turn it is."""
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
    turns: tuple[Turn, ...] = ()

    def phrase(self, start: int, end: int) -> str:
        """The clean words for a stretch of the text as given, as far as they are in one paragraph."""
        at = bisect_right(self.paragraphs, start, key=lambda paragraph: paragraph._view.starts[0])
        if not at:
            return ""
        view = self.paragraphs[at - 1]._view
        return view.text[bisect_left(view.starts, start) : bisect_left(view.starts, end)].strip()


def clean_view(text: str, markup: Markup | None, wording: Wording) -> Prose:
    view = View.of(text).sub(_LINE_END, "\n").sub(_SOFT_BREAK, "").sub(_COLOUR_CODE, "")
    view = view.edit(marked_notices(view.text)).sub(_INVISIBLE, "")
    protected: list[Span] = []
    unclosed: list[int] = []

    def cleaned(part: View) -> View:
        part, code, fences = _without_markup(part, None if markup == "transcript" else markup)
        protected.extend(code)
        unclosed.extend(fences)
        return _plain_characters(part)

    # Mail shows its turns by marks that the cleaning would remove, while a chat's labels may be in bold.
    if markup == "transcript":
        conversation: Conversation | None = read_transcript(view.text, wording)
    else:
        conversation = None if markup == "html" else read_thread(view.text, wording)
    is_clean = conversation is None
    if conversation is None:
        view = cleaned(view)
        conversation = read_chat(view.text, wording) or Conversation([], [(0, len(view.text))])
    stretches: list[tuple[Span, str | None]] = [(span, None) for span in conversation.narration]
    stretches += [(span, turn.speaker.name) for turn in conversation.turns for span in turn.words]
    paragraphs: list[Paragraph] = []
    for span, speaker in sorted(stretches, key=lambda stretch: stretch[0]):
        paragraphs += _paragraphs(view.cut(*span) if is_clean else cleaned(view.cut(*span)), speaker, wording)
    doubts = tuple(
        f"has a fence on line {line_at(text, start)} that is never closed, so its code is taken to end "
        "where prose begins; close it"
        for start in unclosed[:1]
    )
    turns = tuple(_as_given(turn, view) for turn in conversation.turns)
    return Prose(tuple(paragraphs), tuple(sorted(protected)), doubts, turns)


def line_at(text: str, offset: int) -> int:
    return len(re.findall(r"\r\n?|\n", text[:offset])) + 1


def _as_given(turn: Turn, view: View) -> Turn:
    """With its places in the text as given."""

    def placed(party: Party) -> Party:
        return replace(party, label=view.original(*party.label)) if party.label else party

    return replace(
        turn,
        speaker=placed(turn.speaker),
        words=tuple(view.original(start, end) for start, end in turn.words if start < end),
        to=tuple(map(placed, turn.to)),
        copied=tuple(map(placed, turn.copied)),
        greeted=tuple(map(placed, turn.greeted)),
        signed=turn.signed and placed(turn.signed),
    )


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


def _paragraphs(view: View, speaker: str | None, wording: Wording) -> Iterator[Paragraph]:
    hyphens = Hyphens(view.text, wording.is_word)
    for span in find_paragraphs(view.text):
        clean = _one_line(view.cut(*span), hyphens, wording)
        if clean.text:
            yield Paragraph(clean.text, speaker, clean)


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
