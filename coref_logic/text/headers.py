"""What mail programs write above a message: a block of fields, or a line such as "On … wrote:"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from coref_logic.document import Span
from coref_logic.text.turns import Party, Wording, party_at

# An English thread often holds the headers of a program that was set to another language.
_KEYS = {
    "from": "from|von|de|da|van|från|fra",
    "to": "to|an|à|a|para|aan|till|til",
    "cc": "cc|kopie",
    "subject": "subject|re|betreff|objet|asunto|assunto|oggetto|onderwerp|ämne|emne",
    "date": "date|sent|datum|gesendet|envoyé|enviado(?: el| em)?|fecha|data|inviato|verzonden|skickat|sendt",
    "other": r"bcc|importance|attachments?|sent by|sender|received|references|[a-z]+(?:-[a-z0-9]+){1,5}",
}
_ANY_KEY = "|".join(f"(?P<{kind}>{keys})" for kind, keys in _KEYS.items())
_FIELD = re.compile(rf"\**(?:{_ANY_KEY})\**\s?:\**\s*|please respond to\s", re.IGNORECASE)
_DIVIDER = re.compile(
    r"[-_= ]{0,80}(?:begin )?(?P<kind>original|forwarded) (?:message|appointment)"
    r"(?: from .{1,120})?:?[-_= ]*$"
    r"|-{3,80} ?forwarded by (?P<by>.{1,80}?)\son\s[\d\sAPM/.:-]{6,60}?-{3,80} *$"
    r"|[-_=]{5,200} *$|-{3,80}[^\n-]{3,40}-{3,80} *$",
    re.IGNORECASE | re.MULTILINE,
)
_ZONE = r"\s\(?(?:[-+]\d{4}|(?:[A-Z]{2,3}T|UTC)[-+:\d]*)\)?"
_TIME = rf"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[AaPp]\.?[Mm]\b\.?)?(?:{_ZONE}){{0,2}}"
_WEEKDAY = r"(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\w*,? "
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)\w*"
_FIGURES = r"\d{1,4}[/.-]\d\d?[/.-]\d{2,4}"
_DAY = rf"(?:{_FIGURES}|(?:{_WEEKDAY})?(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?)"
_WHEN = rf"(?:{_DAY},?\s+(?:at )?)?{_TIME}"
_DATE_AFTER = re.compile(rf"(?<!\s)\s+(?:on\s+)?(?:{_WHEN}(?: \([\w ]+\))?|{_FIGURES})$")
_ONLY_DATE = re.compile(_WHEN)
_DATE_BEFORE = re.compile(
    rf"[^<@]*(?:{_TIME}|\b\d{{4}}|\d/\d\d)(?: Uhr| \w+ (?:Standard|Daylight) Time)?[,\s]\s*(?=\D)", re.DOTALL
)
_DATED = "On|At|Le|El|Il|Em|In a message dated"
_VERBS = "wrote|writes|a écrit|escribió|ha scritto|escreveu"
# `who` may hold the date as well. Each may be wrapped over a few lines.
_ATTRIBUTIONS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        rf"(?:-+ ?)?(?:{_DATED})\s(?P<who>(?:(?!\n *On\s).)+)\s(?:{_VERBS})\s?:[ -]*",
        r"(?:Am|Op|Den)\s[^<>]+\d\s(?:Uhr\s)?(?:schrieb|schreef|skrev)\s(?P<who>.+):",
        r"(?P<who>\d{4}[/-]\d\d?[/-]\d\d?\s.+@.+>):?",  # Gmail, in some regions
        r">>> ?(?P<who>.+?\d[\sAPM]*?)\s*>>>",  # GroupWise
        r"(?:-+ ?)?(?P<who>[^\n]+?(?:\s*<[^<>]+>)?)\s(?:wrote|writes)(?:\s(?:on|in)\s.+)?:",
        r"Quoting (?P<who>.+):",
    )
]
_COLUMNS = re.compile(
    r"(?P<who>\S+(?: \S+){0,5})(?:[ \t]*\n[ \t]*\S+(?: \S+){0,5}){0,2}[ \t]{2,}To:(?P<to>.*)"
    r"(?P<below>(?:\n.*){1,30}?)[ \t]{2}cc:(?:.*\n){1,30}?.*[ \t]{2}Subject:"
)
_OUTLOOK = re.compile(r"Sent:|Date:.{1,40} at \d")
_SENTENCE = re.compile(r"(?: [a-z]+\b){2}(?![.@])")
_SURE = re.compile(r"\d:\d\d|\w@\w| at \w+\.\w")
_RECIPIENT = re.compile(r"""(?:"[^"]{0,200}"|<[^<>]{0,200}>|\([^()]{0,200}\)|[^,;])+""")
_REPLY_MARKS = re.compile(r"(?:(?:re|fwd?|aw|wg|sv|tr)\s?:\s*|\[[^\[\]]{1,30}\]\s*)*", re.IGNORECASE)
_NOBODY = re.compile(r"(?:i|me|you|he|she|they|we|someone|undisclosed.recipients)", re.IGNORECASE)
_LISTS = ("to", "cc")
_MOST_LINES = 300
_WRAPPED_LINES = 3
_LONGEST_LINE = 400


@dataclass(frozen=True, slots=True)
class Line:
    """One that has words, without its quotation marks and outer spaces."""

    start: int
    end: int
    depth: int
    """How many ">" quote it."""
    after_gap: bool


@dataclass(frozen=True, slots=True)
class Header:
    length: int
    """In lines."""
    sender: Party | None
    to: tuple[Party, ...] = ()
    copied: tuple[Party, ...] = ()
    subject: Span | None = None
    is_sure: bool = True
    """Whether it shows the text to be mail, as "Orwell wrote:" does not."""
    is_quoted: bool = True
    """Whether it belongs to the message above, rather than having been pasted below it."""
    is_forwarded: bool = False
    passes_on: bool = False
    """Whether its subject says that the message below is forwarded."""
    forwarder: Party | None = None


def header_at(text: str, lines: Sequence[Line], at: int, wording: Wording) -> Header | None:
    """`text` has spaces in place of the marks of quotation."""
    found = (read(text, lines, at, wording) for read in (_columns, _block, _attribution))
    return next(filter(None, found), None)


def _columns(text: str, lines: Sequence[Line], first: int, wording: Wording) -> Header | None:
    """Lotus Notes also sets the sender and the date to the left of the fields."""
    if not lines[first].after_gap:
        return None
    last = next((n for n in range(first, len(lines) - 1) if lines[n + 1].after_gap), len(lines) - 1)
    start, end = lines[first].start, lines[last].end
    if not (found := _COLUMNS.match(text, start, min(end, start + 10 * _LONGEST_LINE))):
        return None
    # A list that goes on below is mingled with the left column, so none of it is sure.
    to = _recipients(text, found.span("to"), wording) if found["below"].count("\n") == 1 else ()
    return Header(last + 1 - first, _party(text, found.span("who"), wording), tuple(to))


def _block(text: str, lines: Sequence[Line], first: int, wording: Wording) -> Header | None:
    above = _FIELD.match(text, lines[first - 1].start) if first and not lines[first].after_gap else None
    if above and above["other"] and (own := _FIELD.match(text, lines[first].start)) and own["other"]:
        return None  # The run of fields has been tried from its start.
    at, divider = first, _DIVIDER.match(text, lines[first].start)
    while divider and at < len(lines) and lines[at].start < divider.end():
        at += 1
    at, signed = _dated_sender(text, lines, at)
    at, fields = _fields(text, lines, at, signed is not None)
    who = fields.get("from", signed)
    date = who and _DATE_AFTER.search(text, who[0], min(who[1], who[0] + _LONGEST_LINE))
    if who and date:
        who = who[0], date.start()
    sender = _party(text, who, wording) if who else None
    is_named = divider and (divider["by"] or (divider["kind"] and (fields or divider[0].count("-") > 3)))
    # A ticket too has "From:", "To:" and "Date:".
    is_person = sender and (sender.address or (" " in sender.name and wording.is_personal(sender.name)))
    is_mail = "subject" in fields or is_person
    if not is_named and not (who and is_mail and fields.keys() - {"from", "other"}):
        return None
    subject = fields.get("subject", (0, 0))
    marks = _REPLY_MARKS.match(text, *subject)
    assert marks
    return Header(
        at - first,
        sender,
        tuple(_recipients(text, fields.get("to", (0, 0)), wording)),
        tuple(_recipients(text, fields.get("cc", (0, 0)), wording)),
        (marks.end(), subject[1]) if marks.end() < subject[1] else None,
        is_quoted=bool(
            divider or signed or date or _OUTLOOK.search(text, lines[first].start, lines[at - 1].end)
        ),
        is_forwarded=divider is not None and "forward" in divider[0].lower(),
        passes_on=marks[0].lower().startswith("fw"),
        forwarder=_party(text, divider.span("by"), wording) if divider and divider["by"] else None,
    )


def _dated_sender(text: str, lines: Sequence[Line], at: int) -> tuple[int, Span | None]:
    """Lotus Notes and Gmail's page have no "From:", but a name and then a date, on one line or two."""
    if at + 1 >= len(lines) or _ONLY_DATE.fullmatch(text, lines[at].start, lines[at].end):
        return at, None
    by_proxy = text.startswith("Sent by:", lines[at + 1].start)
    for last in range(at, min(at + 2 + by_proxy, len(lines) - 1)):
        start, end = lines[at].start, lines[last].end
        date = _DATE_AFTER.search(text, start, end) if end - start < _LONGEST_LINE else None
        if (
            date
            and not _FIELD.match(text, start, end)
            and (last == at or date.start() == lines[last - 1].end)
        ):
            return last + 1, (start, min(date.start(), lines[at].end))
    return at, None


def _fields(text: str, lines: Sequence[Line], at: int, is_signed: bool) -> tuple[int, dict[str, Span]]:
    """The line after the last field, and the value of each kind."""
    fields: dict[str, Span] = {}
    if is_signed and text.startswith("to ", lines[at].start):
        return at + 1, {"to": (lines[at].start + len("to "), lines[at].end)}
    limit = min(len(lines), at + _MOST_LINES)

    def new_field(number: int) -> re.Match[str] | None:
        found = _FIELD.match(text, lines[number].start, lines[number].end) if number < limit else None
        kind = found and (found.lastgroup or "other")
        is_stray = found and kind == "other" and not found[0].startswith("Sent by")
        is_body = found and lines[number].after_gap and fields and ("subject" in fields or is_stray)
        return None if is_body or (kind in fields and kind != "other") else found

    def lists_on(number: int) -> bool:
        below = text[lines[number + 1].start : lines[number + 1].end]
        return (text[lines[number].end - 1] in ",;" or ";" in below) and not _SENTENCE.search(below)

    while field := new_field(at):
        kind, last = field.lastgroup or "other", at
        fields[kind] = field.end(), lines[at].end
        # A long value is wrapped, and a pasted one has lost the indentation that shows it.
        while last + 1 < limit and (not lines[last + 1].after_gap or (kind in _LISTS and lists_on(last))):
            if _FIELD.match(text, lines[last + 1].start, lines[last + 1].end):
                break
            last += 1
        if kind == "subject" and (last > at + 1 or not new_field(last + 1)):
            last = at
        elif not new_field(last + 1):
            ends = (
                n for n in range(at, last) if lines[n + 1].after_gap or text[lines[n].end - 1] not in ",;"
            )
            last = next(ends, last)
        fields[kind], at = (field.end(), lines[last].end), last + 1
    return at, fields


def _attribution(text: str, lines: Sequence[Line], at: int, wording: Wording) -> Header | None:
    start = lines[at].start
    for last in range(at, min(at + _WRAPPED_LINES, len(lines))):
        end = lines[last].end
        if end - start > _LONGEST_LINE or (last > at and lines[last].after_gap):
            break
        matches = (pattern.fullmatch(text, start, end) for pattern in _ATTRIBUTIONS)
        if text[end - 1] in ":>-" and (found := next(filter(None, matches), None)):
            first, stop = found.span("who")
            after, before = _DATE_AFTER.search(text, first, stop), _DATE_BEFORE.match(text, first, stop)
            who = (first, after.start()) if after else (before.end() if before else first, stop)
            sender, is_sure = _party(text, who, wording), bool(_SURE.search(found[0]))
            # Some programs put the line inside the quotation, and a copy from the screen has no marks.
            depths = [line.depth for line in lines[max(at - 1, 0) : last + 2]]
            if (is_sure or depths[-1] > min(depths)) and (_is_name(sender) if sender else before):
                return Header(last + 1 - at, sender, is_sure=is_sure)
    return None


def _is_name(sender: Party) -> bool:
    """Not the "This is what she" of a sentence that ends in "wrote:"."""
    words = sender.name.split()
    return (
        len(words) == 1
        or 2 * sum(word.islower() for word in words) < len(words)
        or (bool(sender.address) and len(words) < 4)
    )


def _party(text: str, span: Span, wording: Wording) -> Party | None:
    party = party_at(text, *span, wording)
    return None if party is None or _NOBODY.fullmatch(party.name) else party


def _recipients(text: str, span: Span, wording: Wording) -> Iterator[Party]:
    """A comma divides two people, or one person's surname from the given name."""
    pieces = [piece for piece in _RECIPIENT.finditer(text, *span) if piece[0].strip()]
    has_semicolons = ";" in text[slice(*span)].rstrip(";")
    while pieces:
        piece = pieces.pop(0)
        end, word = piece.end(), piece[0].strip()
        if pieces and text[end] == "," and not re.search(r"[@/<\"]", word):
            given = re.split(r"[<(\[]", pieces[0][0])[0].split()
            is_short = len(given) == 1 or (len(given) == 2 and len(given[1].rstrip(".")) == 1)
            is_surname = (
                word.istitle()
                and " " not in word
                and ("<" in pieces[0][0] or not wording.is_given_name(word))
            )
            if has_semicolons or (is_surname and is_short and "@" not in given[0]):
                end = pieces.pop(0).end()
        if party := _party(text, (piece.start(), end), wording):
            yield party
