"""Finds the turns of a chat or a meeting that was pasted or saved as text.

A layout is a row of `LAYOUTS`. It is recognised from the whole text, so one "Note:" line is no speaker.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from coref_logic.document import Span
from coref_logic.text.markup import BREAK
from coref_logic.text.turns import PARTICLES, Conversation, Party, Turn, Wording, party_at
from coref_logic.text.view import Edit

_HALF_DAY = r"(?: ?[AaPp]\.? ?[Mm]\b\.?)"
_TIME = rf"\d{{1,3}}:\d\d?(?::\d\d?)?(?:[.,]\d{{1,3}})?{_HALF_DAY}?"
_DATE = r"\d{1,4}[./-] ?(?:\d\d?|[A-Za-z]{3})[./-] ?\d{1,4}\.?"
# Phones put words of their language around the time, and some divide it by full stops: "5.3.2024 klo 9.12".
_DATED = rf"{_DATE}[^\d\n:\]]{{1,12}}\d\d?[:.h]\d\d(?:[:.]\d\d)?(?: ?[^\W\d][^\d\n:\]<-]{{0,16}}?)??"
_MONTH_DAY = r"(?:[A-Z][a-z]{2,8},? ){1,2}\d\d?(?:st|nd|rd|th)?(?:, \d{4})?"
_DAY = rf"(?:{_DATE}|\d\d?/\d\d?|Today|Yesterday|{_MONTH_DAY})"
_WHEN = rf"(?:{_DAY},?(?: at |T| {{1,2}}))?{_TIME}(?:Z|, {_DATE}| ?(?:-+>?|–) ?{_TIME})?"
_STAMP = rf"(?:\[{_WHEN}\]|\({_WHEN}\)|{_WHEN})"
_WORD = r"[\w.'#&-]{1,30}"
_EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff]"
_ASIDE = rf"(?: ?\([^()\n]{{0,60}}\)| \[[^\[\]\n]{{0,60}}\]| [|/-] [^:\n]{{1,40}}?| ?{_EMOJI}{{1,4}})"
_NAME = rf"(?P<name>@?[^\W\d_][\w.'-]{{0,30}}(?:,? {_WORD}){{0,5}}?){_ASIDE}{{0,2}}"
_ANY_NAME = r"(?P<name>[^:\"\n]{1,60})"
_COLON = r" ?:(?= |$)"
_ASSISTANTS = "user|assistant|system|human|ai|bot|chatbot|model|you|chatgpt|claude|gemini|copilot"


@dataclass(frozen=True, slots=True)
class Layout:
    opening: str
    """What opens a turn, from the start of a line. If its group `name` is empty, it opens a notice."""
    unmistakable: bool = False
    """Whether its names may be any words, as no other kind of text has such lines."""
    timed: bool = True
    """Whether a program wrote it, which puts a title and the like above the first turn."""
    needs: str = ""
    """What some line must open with."""


# The first that fits the text is taken.
LAYOUTS = {
    # 05/03/2024, 09:12 - Ida Brandt: …
    "WhatsApp on Android": Layout(rf"{_DATED} [-–] (?:{_ANY_NAME}{_COLON})?", unmistakable=True),
    # [3/5/24, 9:12:04 AM] Ida Brandt: …
    "WhatsApp on an iPhone or the web": Layout(
        rf"\[(?:{_DATED}|{_TIME}, {_DATE})\] (?:{_ANY_NAME}{_COLON})?", unmistakable=True
    ),
    # 09:12:04 From Ida Brandt to Everyone: …
    "Zoom's chat": Layout(
        rf"{_WHEN} +From +(?P<name>[^:\n]{{1,60}}?)(?: +[Tt]o +(?P<to>[^:\n]{{1,60}}))?{_COLON}",
        unmistakable=True,
    ),
    # [14:02] <nightowl> …
    "IRC": Layout(
        rf"(?:{_STAMP} +)?(?:<[ @+%~&]?(?P<name>[^\W\d][\w|^`\[\]-]{{0,30}})>:?(?= +[^\s<])|-!- |[*=]{{3}} )"
        rf"|{_STAMP} +(?:\*|-->|<--|--) ",
        unmistakable=True,
    ),
    # Ida Brandt  0:02, as Otter, Teams, Slack, Discord and Telegram have it above the words
    "name and time above": Layout(
        rf"\[?{_NAME}\]?(?:\s?:[\w+-]{{1,40}}:)?(?:,? +| +[-–—•·|] +| *\n *){_STAMP}:? *$"
    ),
    # [9:12 AM] Ida Brandt
    "time and name above": Layout(rf"{_STAMP}(?: +| [-–—] | *\n){_NAME} *$(?<![.,])"),
    # "Q. …" and "A. …", between which counsel speak
    "testimony": Layout(r"(?P<name>[QA](?=\.)|[A-Z][A-Z. ]{2,30}(?=:))[.:](?= )", timed=False, needs=r"Q\. "),
    # Ida Brandt: …, with any time before or after the name
    "name and colon": Layout(
        rf"(?:{_STAMP}(?: +| [-–] | *\n))?\[?{_NAME}\]?(?: +{_STAMP})?(?<! said){_COLON}", timed=False
    ),
    # A heading "User", or "ChatGPT said:"
    "role above": Layout(rf"(?P<name>(?i:{_ASSISTANTS}))(?: said:)? *$", timed=False),
}
_OPENINGS = {layout: re.compile(rf"^ {{0,40}}(?:{layout.opening})", re.M) for layout in LAYOUTS.values()}

_NOTICE = re.compile(
    r"<(?:Media omitted|This message was edited|attached: [^<>\n]{1,200})>|\(edited\) *$"
    r"|(?:^|(?<=: )) {0,8}(?:"
    r"(?:image|video|audio|sticker|GIF|document|Contact card) omitted|.{1,100} \(file attached\)|null"
    r"|(?:This message was|You) deleted(?: this message)?\.?|Missed (?:voice|video) call"
    r"|Messages (?:and calls|to this \w+) are .{0,30}end-to-end.*|Transcribed by \S+"
    r") *$"
    rf"|^ {{0,8}}(?:{_STAMP}|\d+ repl(?:y|ies)|[^\n.:]{{1,60}} (?:started|stopped) transcription"
    r"|(?:[A-Z][\w'-]{1,30},? ){2,4}(?:joined|left) the meeting|Last reply .{1,40}View thread) *$",
    re.MULTILINE,
)
_MARKED_NOTICE = re.compile(r"^\u200e?\[\d[^\]\n]{8,40}\] [^:\n]{1,60}: (\u200e.*)", re.MULTILINE)
_ROLE = re.compile(
    rf"{_ASSISTANTS}|me|tool|agent|question|answer|(?:unknown |unidentified )?speaker[ _]?\w{{0,3}}", re.I
)
_ASSISTANT_CHAT = re.compile(_ASSISTANTS, re.IGNORECASE)
_HANDLE = re.compile(r"@.*|[^\W\d_]{2,}[._-]?\d+|[^\W\d_]+[._][^\W\d_]{2,}")
_NO_SPEAKER = re.compile(
    r"(?:notes?|nb|ps|warn(?:ing)?|caution|important|tip|hint|examples?|step|chapter|section|part|figure|table"
    r"|sources?|from|to|b?cc|re|subject|date|time|title|name|address|phone|email|location|status|todo|error"
    r"|info|debug|usage|input|output|results?|summary|abstract|background|methods|conclusions?|keywords|update"
    r"|edit|pros|cons|price|description|https?|attendees|participants|speakers|today|yesterday|day|week"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)(?![^\s,])"
    r"|(?:\w+,? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d",
    re.IGNORECASE,
)
_NO_CONTACT = re.compile(r"^(?:INFO|DEBUG|WARN(?:ING)?|ERROR|Note)$|^I |[a-z]{3}\. [A-Z]\w* [a-z]| said$")
_ACRONYM = re.compile("[A-Z]{3,4}")
_THEN_FIGURE = re.compile(r" \d")
_VERSE = re.compile(r"\w+ [1-9]\d?:\d\d?")
_FILLED_IN = re.compile(r"(?: +[A-Z][\w.'-]*){2,4}(?<!\.) *$", re.MULTILINE)
_LINE = re.compile(r"\S.*")
_BLOCK = re.compile(r".+(?:\n.+)*")
_SENTENCE_END = re.compile(r"[a-z]{2}[.!?][\"')]?(?:\s|$)")
_PARAGRAPH = re.compile(r"\n *\n *(?=\S)")
_FEW_LINES = 3


def marked_notices(text: str) -> Iterator[Edit]:
    """An iPhone puts a left-to-right mark before each notice of WhatsApp's, in whatever language."""
    for found in _MARKED_NOTICE.finditer(text) if "\u200e" in text else ():
        yield *found.span(1), ""


def opening_label(line: str) -> re.Match[str] | None:
    """What may be a speaker's name and its colon. Only the whole text can tell."""
    label = _OPENINGS[LAYOUTS["name and colon"]].match(line)
    return label if label and _may_be_name(label["name"]) else None


def read_chat(text: str, wording: Wording) -> Conversation | None:
    """`text` has lost its markup."""
    text = text.replace(BREAK, "\n")
    for layout, opening in _OPENINGS.items():
        if not re.search(f"^ {{0,40}}{layout.needs}", text, re.MULTILINE):
            continue
        found = [(each, _speaker(each, layout, wording)) for each in opening.finditer(text)]
        labels = [(each, party.name) for each, party in found if party]
        # A diary has dated lines too, but few with a colon.
        if not labels or (layout.unmistakable and len(labels) < len(found) / 3):
            continue
        if names := _speakers_among(text, labels, layout, wording):
            kept = [
                (each, party)
                for each, party in found
                if (party.name in names if party else layout.unmistakable)
            ]
            return _conversation(text, kept, layout, wording)
    return None


def _speaker(opening: re.Match[str], layout: Layout, wording: Wording) -> Party | None:
    name = opening["name"]
    if not name or (_NO_CONTACT.search(name) if layout.unmistakable else _NO_SPEAKER.match(name)):
        return None
    if not layout.unmistakable and not (layout.timed and _stands_apart(opening)):
        # A message too may end in a time: "see you at 9:30".
        ends_in_time = name.split()[-1].islower() and _THEN_FIGURE.match(opening.string, opening.end("name"))
        if ends_in_time or not _may_be_name(name):
            return None
    return party_at(opening.string, *opening.span("name"), wording) or Party(f"({name})")


def _stands_apart(opening: re.Match[str]) -> bool:
    """Whether a name and its time are set off as a heading is, so that the name may be in any case."""
    text, (start, end) = opening.string, opening.span()
    heads_paragraph = text.endswith("\n\n", 0, start) and text[end + 1 : end + 2].strip()
    return "\n" not in opening[0] and bool(heads_paragraph or text.startswith("  ", opening.end("name")))


def _may_be_name(label: str) -> bool:
    words = label.split()
    is_cased = all(not word[0].islower() or word in PARTICLES for word in words)
    return not _NO_SPEAKER.match(label) and (is_cased or (label.islower() and len(words) <= 2))


def _speakers_among(
    text: str, labels: list[tuple[re.Match[str], str]], layout: Layout, wording: Wording
) -> set[str]:
    """The names that are speakers'; none unless enough of them are plainly so, and open much of the text."""
    turns = Counter(name for _, name in labels)
    at_top = len(_LINE.findall(text, 0, labels[0][0].start())) <= _FEW_LINES
    # A turn above which no line is empty is a paragraph too.
    starts = {each.end() for each in _PARAGRAPH.finditer(text)}
    paragraphs = len(starts | {each.start() + len(each[0]) - len(each[0].lstrip()) for each, _ in labels})
    if layout.unmistakable and re.search(f"{_TIME}|{_DATE}", labels[0][0][0]):
        return set(turns) if at_top or len(labels) >= max(2, paragraphs / 5) else set()

    plain = {name for name in turns if is_plainly_a_speaker(name, turns[name], wording, timed=layout.timed)}
    roles = {name for name in turns if _ASSISTANT_CHAT.fullmatch(name)}
    if at_top and labels[0][1] in roles and len(roles) > 1:  # An assistant's long answers have headings.
        return {
            name
            for name in plain
            if _ROLE.fullmatch(name)
            or (turns[name] > 1 and (wording.is_personal(name) or _HANDLE.fullmatch(name)))
        }
    sure = plain if layout.timed else plain - _headwords(turns, wording)
    evidence = sum(
        name in sure and not _VERSE.fullmatch(each[0].strip()) and not _FILLED_IN.match(text, each.end())
        for each, name in labels
    )
    if len(labels) < paragraphs / 5 or evidence < max(2, len(labels) / 2):
        return set()
    if layout.timed:
        return set(turns)
    # A wrapped line may also open with a word and a colon, but then not every line has a label.
    lines = len(_LINE.findall(text, labels[0][0].start()))
    any_case = len(labels) > 0.9 * lines or any(name.islower() for name in plain)
    return plain | {
        name
        for name in turns
        if not name.islower() or (any_case and _is_no_phrase(name, turns[name], wording))
    }


def _headwords(turns: Counter[str], wording: Wording) -> set[str]:
    """The labels that suggest minutes, a form or a glossary. One alone may be a speaker: "Support"."""
    words = {
        name
        for name in turns
        if not _ROLE.fullmatch(name)
        and (wording.is_topic(name) or (turns[name] == 1 and _ACRONYM.fullmatch(name)))
        and not wording.is_personal(name)
    }
    return words if len(words) > 1 else set()


def is_plainly_a_speaker(name: str, turns: int, wording: Wording, *, timed: bool = False) -> bool:
    if _ROLE.fullmatch(name) or _HANDLE.fullmatch(name) or name.isupper():
        return True
    if not _may_be_name(name):
        return False
    first, *rest = name.split()
    is_unknown = not rest and not wording.is_word(name.lower())
    if name.islower():
        return (
            wording.is_given_name(first)
            or (is_unknown and (timed or turns > 1))
            or (not rest and wording.is_personal(name))
        )
    # An agenda's "Lunch  12:30" recurs too.
    return wording.is_personal(name) or (turns > 1 and (bool(rest) or is_unknown or not timed))


def _is_no_phrase(name: str, turns: int, wording: Wording) -> bool:
    return turns > 1 or (" " not in name and not wording.is_word(name))


def _conversation(
    text: str, openings: list[tuple[re.Match[str], Party | None]], layout: Layout, wording: Wording
) -> Conversation:
    starts = [*(opening.start() for opening, _ in openings), len(text)]
    turns = []
    for (opening, speaker), end in zip(openings, starts[1:], strict=True):
        if speaker and (words := tuple(_without_notices(text, opening.end(), end))):
            named = opening.groupdict().get("to", "") or "Everyone"
            hearer = None if named.startswith("Everyone") else party_at(text, *opening.span("to"), wording)
            turns.append(Turn(speaker, words, to=(hearer,) if hearer else ()))
    # A title, a date and a list of the speakers hold no sentence.
    blocks = _BLOCK.finditer(text, 0, starts[0])
    above = (
        [each.span() for each in blocks if _SENTENCE_END.search(each[0])]
        if layout.timed
        else [(0, starts[0])]
    )
    return Conversation(turns, above)


def _without_notices(text: str, start: int, end: int) -> Iterator[Span]:
    edges = [start, *(edge for notice in _NOTICE.finditer(text, start, end) for edge in notice.span()), end]
    return ((a, b) for a, b in zip(edges[::2], edges[1::2], strict=True) if text[a:b].strip())
