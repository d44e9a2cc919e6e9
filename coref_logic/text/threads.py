"""Finds the messages of an e-mail thread or a letter, with their greetings and signatures."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from coref_logic.document import Span
from coref_logic.text.chats import read_chat
from coref_logic.text.headers import Header, Line, header_at
from coref_logic.text.turns import PARTICLES, Conversation, Party, Turn, Wording, party_at

_QUOTE_MARKS = re.compile(r"^(?!>>> .*\d.* >>> *$)[ \t]{0,3}>[> ]*", re.MULTILINE)
_LINE = re.compile(r"\S(?:.*\S)?")
_NOTICE = re.compile(
    r"Get Outlook for .{0,80}|Sent (?:from|via|with|using) (?:my |the )?"
    r"(?:iPhone|iPad|BlackBerry|Android|Samsung|Galaxy|mobile|phone|Outlook|Mail|Yahoo|Proton)\b.{0,80}"
    r"|\[(?:cid:|image:|Quoted text hidden).{0,200}|<< ?.{1,200}>>|\(See attached file: .*"
    r"|- .{1,100}\.(?:docx?|xlsx?|pptx?|pdf)|[-_=*~ ]+|-+ ?End (?:of )?forwarded message ?-+",
    re.IGNORECASE,
)
_DISCLAIMER = re.compile(
    r"\W*(?:caution|confidential\w*(?: notice)?|disclaimer|notice)\W*:.{0,120}\b(?:e-?mail|message)\b"
    r"|\W*(?:this|the information (?:contained )?in this) (?:e-?mail|message|communication|transmission)\b"
    r".{0,250}(?:privileged|intended (?:only|solely|recipient)|originated from outside)"
    r"|If you are not the intended recipient|You received this (?:message|e-?mail) because|To unsubscribe\b",
    re.IGNORECASE | re.DOTALL,
)
_GREETING = re.compile(
    r"(?P<word>(?i:hi|hello|hey|dear(?:est)?|my dear|(?:good )?(?:morning|afternoon|evening))\b,? +)?"
    r"(?P<names>[^:!?—–]{1,80}?) *(?P<mark>[,:!—–]|-+|\.)?"
)
_GREETED = re.compile(r"(?:(?! and )[^,&/])+")
_CLOSING = re.compile(
    r"(?:(?:many |with )?thank(?:s| you)(?: again| so much| a lot| in advance)?(?: (?:and|&) regards)?"
    r"|(?:with )?(?:(?:best|kind(?:est)?|warm(?:est)?) )?(?:regards|wishes)|(?:all the |my )?best"
    r"|(?:yours |very )?(?:sincerely|truly|faithfully|respectfully|cordially)(?: yours)?|yours(?: ever)?"
    r"|(?:with |much |lots of )?love|thx|cheers|take care|talk soon|warmly)(?:[,.!]+ *|$)|--$",
    re.IGNORECASE,
)
_NAME = re.compile(r"[^\W\d_][\w.'’-]*(?: +[^\W\d_][\w.'’-]*){0,3}")
_NO_NAME = re.compile(
    r"(?:all|team|everyone|everybody|folks|guys|there|both|sirs?|madam|colleagues|diary)\b", re.I
)
_SIGNED = re.compile(r"[-–—~* ]{0,4}([^,|(]{1,40})([,|(].{0,60})?")
_RUN_ON = re.compile(r"[a-z\d]{2}(?<!Mrs)(?<!Prof)[.!?] +-{0,2}([^.!?]+)$")
_CONTACT = re.compile(r"--$|.*(?:\d{3}|\w@\w|www\.|://)")
_POSTSCRIPT = re.compile(r"P\.? ?S\b", re.IGNORECASE)
_OPENING_CHARACTERS = 5_000
"""A text whose first header comes later is a story or a report that quotes a message."""
_LONGEST_NOTE = 2_000
_LETTERHEAD_LINES = 8
_SIGNATURE_LINES = 12
_SHORT_LINE = 60


@dataclass(slots=True)
class _Message:
    header: Header
    speaker: Party
    quoted_by: int | None = None
    lines: list[int] = field(default_factory=list)
    readers_of_quoted: tuple[Party, ...] = ()

    @property
    def writers(self) -> tuple[Party, ...]:
        """Who may have written it. A reply with no header is by one to whom the quoted message was sent."""
        return (self.speaker,) if self.speaker.label else self.readers_of_quoted


def read_thread(text: str, wording: Wording) -> Conversation | None:
    if not _opens_thread(text[:_OPENING_CHARACTERS], wording):
        return _read_letter(text, wording) if len(text) < 4 * _OPENING_CHARACTERS else None
    text, lines = _unquoted(text)
    messages = _messages(text, lines, wording)
    for message in messages:
        if message.quoted_by is not None and not message.header.is_forwarded:
            messages[message.quoted_by].readers_of_quoted += (*message.header.to, *message.header.copied)
    return Conversation([_turn(text, lines, message, wording) for message in messages], [])


def _opens_thread(opening: str, wording: Wording) -> bool:
    text, lines = _unquoted(opening)
    for at, line in enumerate(lines):
        if (header := header_at(text, lines, at, wording)) and header.is_sure:
            above = text[: line.start]  # A manual may show a message, and a chat may hold one.
            return above.count("```") % 2 == 0 and read_chat(above, wording) is None
    return False


def _read_letter(text: str, wording: Wording) -> Conversation | None:
    """One that is pasted with no header. It greets and closes once; a short note need not do both."""
    text, lines = _unquoted(text)
    closings = [line for line in lines if _CLOSING.fullmatch(text, line.start, line.end)]
    is_note = not closings and len(text) < _LONGEST_NOTE
    if not (is_note or (len(closings) == 1 and text[closings[0].start] != "-")) or read_chat(text, wording):
        return None
    message = _Message(Header(0, None), Party("(sender)"), lines=list(range(len(lines))))
    turn = _turn(text, lines, message, wording)
    is_greeted = turn.greeted or (closings and len(lines) <= _SIGNATURE_LINES)
    return Conversation([turn], []) if turn.signed and is_greeted else None


def _unquoted(text: str) -> tuple[str, list[Line]]:
    """The text with spaces for its marks of quotation, and its lines."""
    plain = _QUOTE_MARKS.sub(lambda marks: " " * len(marks[0]), text)
    lines, end = [], 0
    for words in _LINE.finditer(plain):
        marks = text[max(end, text.rfind("\n", end, words.start())) : words.start()]
        lines.append(Line(*words.span(), marks.count(">"), plain.count("\n", end, words.start()) != 1))
        end = words.end()
    return plain, lines


def _messages(text: str, lines: list[Line], wording: Wording) -> list[_Message]:
    """A header names the writer of the lines at one depth, until another header at that depth or above."""
    messages: list[_Message] = []
    at_depth: dict[int, int] = {}

    def begin(depth: int, header: Header, above: int | None) -> None:
        if forwarder := header.forwarder:
            if above is not None and not messages[above].speaker.label:
                messages[above].speaker, forwarder = forwarder, replace(forwarder, label=None)
            # Lotus Notes shows no sender for a message that its own writer forwards.
            header = replace(header, sender=header.sender or (forwarder if header.to else None))
        if above is not None and messages[above].header.passes_on:
            header = replace(header, is_forwarded=True)
        for deeper in [each for each in at_depth if each >= depth and header.length]:
            del at_depth[deeper]
        at_depth[depth] = len(messages)
        unnamed = "(sender)" if above is None and not depth else f"(quoted {len(messages) + 1})"
        messages.append(_Message(header, header.sender or Party(unnamed), above))

    def innermost(depth: int) -> int | None:
        return at_depth.get(max((each for each in at_depth if each <= depth), default=-1))

    at = depth = 0
    while at < len(lines):
        if header := header_at(text, lines, at, wording):
            # A block of fields stands at the depth of its words, and "… wrote:" often above it.
            last = min(
                at + header.length - bool(header.to or header.subject or not header.is_quoted), len(lines) - 1
            )
            below = min(at + header.length, len(lines) - 1)
            if messages and header.is_quoted and not header_at(text, lines, below, wording):
                last = below  # Outlook Express quotes the words, but not their header.
            inner = max(lines[at + header.length - 1].depth, lines[last].depth)
            if inner and not messages:
                begin(0, Header(0, None), None)  # Its own words come below what it quotes.
            above = innermost(min(depth, lines[at].depth) if header.is_quoted else lines[at].depth - 1)
            at, depth = at + header.length, inner
            begin(depth, header, above)
            continue
        depth = depth if _is_broken_off(text, lines, at) else lines[at].depth
        if depth not in at_depth:
            begin(depth, Header(0, None), innermost(depth))
        messages[at_depth[depth]].lines.append(at)
        at += 1
    return messages


def _is_broken_off(text: str, lines: list[Line], at: int) -> bool:
    """Whether a program wrapped a long quoted line, and gave its end fewer marks."""
    if not 0 < at < len(lines) - 1 or lines[at].after_gap or lines[at + 1].after_gap:
        return False
    above, line, below = lines[at - 1 : at + 2]
    is_long = above.end - above.start > _SHORT_LINE and text[above.end - 1] not in ".?!"
    return is_long and line.depth < above.depth == below.depth


def _turn(text: str, lines: list[Line], message: _Message, wording: Wording) -> Turn:
    header = message.header
    own = list(_without_notices(text, lines, message.lines))
    greeted: tuple[Party, ...] = ()
    for number in own[: 1 if header.length else _LETTERHEAD_LINES]:
        if greeted := _greeted(text, lines[number], header, wording, is_first=number == own[0]):
            own.remove(number)
            break
    apart, signed = _signature(text, lines, own, message, wording)
    words = [header.subject] if header.subject else []
    for before, number in zip([-2, *own], own, strict=False):
        line = lines[number]
        if number in apart:
            words += filter(None, [apart[number]])
        elif before == number - 1 and before not in apart:
            words[-1] = words[-1][0], line.end
        else:
            words.append((line.start, line.end))
    if own and not signed and (signed := _run_on_signature(text, lines[own[-1]], message, wording)):
        assert signed.label
        words[-1] = words[-1][0], signed.label[0]
    return Turn(
        message.speaker,
        tuple(words),
        header.to,
        header.copied,
        greeted,
        signed,
        message.quoted_by,
        header.is_forwarded,
    )


def _without_notices(text: str, lines: list[Line], numbers: list[int]) -> Iterator[int]:
    in_disclaimer = False
    for before, number in zip([-2, *numbers], numbers, strict=False):
        line = lines[number]
        opens = (
            line.after_gap
            or before != number - 1
            or _NOTICE.fullmatch(text, lines[before].start, lines[before].end)
        )
        in_disclaimer = (
            bool(_DISCLAIMER.match(text, line.start, line.start + 500)) if opens else in_disclaimer
        )
        if text[line.start : line.end] == "--" or not (
            in_disclaimer or _NOTICE.fullmatch(text, line.start, line.end)
        ):
            yield number


def _greeted(text: str, line: Line, header: Header, wording: Wording, *, is_first: bool) -> tuple[Party, ...]:
    """Those whom a line such as "Hi Daniel," or "Joan and Sam:" names, if it holds nothing else."""
    found = _GREETING.fullmatch(text, line.start, line.end)
    if not found or not (found["word"] or (is_first and found["mark"] not in (None, ".", "!"))):
        return ()
    parties = []
    for piece in _GREETED.finditer(text, *found.span("names")):
        start = piece.start() + len(piece[0]) - len(piece[0].lstrip().removeprefix("and "))
        party = _name_at(text, start, piece.end(), wording)
        if not party or not (found["word"] or _is_among(party, header.to) or _has_given_name(party, wording)):
            return ()
        parties.append(party)
    return tuple(parties)


def _signature(
    text: str, lines: list[Line], own: list[int], message: _Message, wording: Wording
) -> tuple[dict[int, Span | None], Party | None]:
    """The name that the writer signs, and what is to be read of each line from the closing on."""
    for index, number in enumerate(own[1:], 1):
        line, above = lines[number], lines[own[index - 1]]
        closing = _CLOSING.match(text, line.start, line.end)
        name = _SIGNED.fullmatch(text, closing.end() if closing else line.start, line.end)
        if not name or not (party := _name_at(text, *name.span(1), wording, message.writers)):
            continue
        below = own[index + 1 : index + 2 + _SIGNATURE_LINES]
        block = list(_signature_block(text, lines, number, below))
        rest = below[len(block) :]
        is_interrupted = not rest or rest[0] > max([number, *block]) + 1
        ends = is_interrupted or bool(_POSTSCRIPT.match(text, lines[rest[0]].start))
        is_own, after_stop = _is_among(party, message.writers), text[above.end - 1] in ".!?"
        if is_closed := not closing and _CLOSING.fullmatch(text, above.start, above.end):
            signs = ends or is_own
        elif is_own:
            signs = ends and (after_stop or (line.after_gap and text[above.end - 1] != ":"))
        else:  # "Thanks, Ann" may well thank her, and the header may know the writer by another name.
            signs = ends and after_stop and not (closing or name[2]) and _has_given_name(party, wording)
            signs = signs and not (message.speaker.label and block)
        if signs:
            apart = {
                n: _unless_contact(text, lines[n]) for n in ([own[index - 1]] if is_closed else []) + block
            }
            return {**apart, number: closing.span() if closing else None}, party
    return {}, None


def _run_on_signature(text: str, line: Line, message: _Message, wording: Wording) -> Party | None:
    """The writer's name at the end of the last line of words: "I will. Thanks, Ann"."""
    found = _RUN_ON.search(text, max(line.start, line.end - _SHORT_LINE), line.end)
    closing = found and _CLOSING.match(text, found.start(1), line.end)
    party = found and _name_at(
        text, closing.end() if closing else found.start(1), line.end, wording, message.writers
    )
    return party if party and _is_among(party, message.writers) else None


def _unless_contact(text: str, line: Line) -> Span | None:
    return None if _CONTACT.match(text, line.start, line.end) else (line.start, line.end)


def _has_given_name(party: Party, wording: Wording) -> bool:
    return wording.is_given_name(party.name.split()[0])


def _signature_block(text: str, lines: list[Line], name: int, below: list[int]) -> Iterator[int]:
    """The lines under a name that are no sentences: a post, a firm, an address."""
    for number in below:
        words = text[lines[number].start : lines[number].end]
        is_sentence = re.search(r"\b[a-z]+ \w+[.?!]$|(?: [a-z]+){4}", words) or _POSTSCRIPT.match(words)
        if is_sentence or lines[number].depth != lines[name].depth:
            return
        yield number


def _name_at(
    text: str, start: int, end: int, wording: Wording, known: tuple[Party, ...] = ()
) -> Party | None:
    written = text[start:end].rstrip(" *")
    if not _NAME.fullmatch(written) or _NO_NAME.match(written) or _CLOSING.fullmatch(written):
        return None
    words = written.split()
    is_cased = all(not word[0].islower() or word in PARTICLES for word in words) and not words[0].islower()
    is_known = _is_among(Party(written), known) and len(written) == 2  # Initials, in any case.
    if not (is_cased or is_known or (len(words) == 1 and wording.is_given_name(written))):
        return None
    return party_at(text, start, start + len(written.removesuffix(".")), wording)


def _is_among(party: Party, others: tuple[Party, ...]) -> bool:
    """Whether its first word begins a word of one's name or address: "Sam", "Samuel Osei".

    Initials do too.
    """
    first = party.name.split()[0].lower()
    spelt = " ".join(f"{other.name} {other.address or ''}" for other in others if other.label).lower()
    initials = (
        "".join(word[0] for word in re.findall(r"\w+", other.name.partition("@")[0])) for other in others
    )
    if any(first in (each.lower(), each[:1].lower() + each[-1:].lower()) for each in initials):
        return True
    return len(first) > 1 and any(
        word.startswith(first) for word in re.split(r"[\W_]+", re.sub(r"@\S*", "", spelt))
    )
