"""Finds the Markdown and HTML in a text: that of whole lines, and that within them.

Plain text often has some too, but there only the marks that can mean nothing else are taken.
No library gives the offsets of both. Every pattern either stops at the next place where it
could start or has a bounded length, so the scan is linear whatever the input.
"""

import html
import re
from collections import defaultdict, deque
from collections.abc import Callable, Iterator

from coref_logic.document import Markup, Span
from coref_logic.text.code import find_code, reads_as_prose
from coref_logic.text.view import Edit

BREAK = "\u2029"
"""Ends a paragraph."""

KEPT_NEWLINE = "\u2028"
"""Stands for a line break in `<pre>`, while those of other HTML become spaces."""

_FRONT_MATTER = re.compile(r"---\n[\w-]+:.*\n(?:.*\n){0,200}?(?:---|\.\.\.)$", re.M)
_QUOTE_MARKS = re.compile(r"(?>(?: *+>)*) ?")
_FENCE = re.compile(r" *+(?:(?:[-*+]|\d{1,3}[.)]) ++)?(`{3,}+(?=[^`]*$)|~{3,}+)")
_RULE = re.compile(r"[ |:]*+(?:[-=*_~][ |:]*+){3,}+$")
_LINK_DEFINITION = re.compile(r" {0,3}\[[^\]^]++\]: *+<?(?:\w+:|[./#]|\w+[./])\S*+(?: ++[\"'(].*)?$")
_DEFINED_LABEL = re.compile(r"^ {0,3}\[([^\]\n]++)\]:", re.M)
_HEADING = re.compile(r" {0,3}#{1,6} ++")
_BULLET = re.compile(r" *+(?:[-*+•◦▪‣]|(\d{1,3})[.)]|\[\^\w+\]:) ++(?:\[[ xX]\] )?")
_PARAGRAPH = re.compile(r"\n *+\n(\S.*+(?>(?:\n.++)*))")
_MOST_UNCLOSED_FENCES = 20  # Each costs a search to the end of the text.
_PRE = re.compile(
    r"<!--.*?(?:-->|\Z)|<(script|style|textarea)\b.*?(?:</\1|\Z)|<pre(\s[^<>]*+)?>(.*?)(?:</pre\s*+>|\Z)",
    re.IGNORECASE | re.DOTALL,
)
_MARKED_AS_CODE = re.compile(r"<code\b|<pre\s[^<>]*\b(?:lang-|language-|highlight|code|brush|src)", re.I)
_PRE_LINE = re.compile(r"(?:\A|\n)(?>(?:(?:&gt;|>) ?)*)")
_PIPE = re.compile(r"(?<!\\)\|")

KEPT_HYPHEN = "\u2011"
"""Stands for a hyphen in code or an address, so that two of them are not taken for a dash."""

BLOCK_TAGS = frozenset(
    """address article aside blockquote body button caption center dd details dialog div dl dt fieldset
    figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li main menu nav ol
    option p section select summary table tbody td tfoot th thead title tr ul""".split()  # noqa: SIM905
)
_INLINE_TAGS = frozenset(
    """a abbr b bdi big br cite del dfn em font i img input ins label link mark meta q s small span strike
    strong sub sup time u wbr""".split()  # noqa: SIM905
)
_HIDDEN_TAGS = frozenset({"script", "style", "pre", "template", "svg", "math", "textarea", "noscript"})
_CODE_TAGS = frozenset({"code", "kbd", "samp", "tt", "var"})
_KNOWN_TAGS = BLOCK_TAGS | _INLINE_TAGS | _HIDDEN_TAGS | _CODE_TAGS

_HTML_MARK = re.compile(r"<|&|@|://|www\.")
_ANY_MARK = re.compile(r"<|&|@|`|\*|_|~|\[|\]|\\|://|www\.")
_TAG = re.compile(
    r"""<(/?)([a-zA-Z][\w:-]*+)(?:\s(?:="[^"<]*+"|="[^"]{0,500}+"|='[^'<]*+'|[^<>=]++|=){0,120}+)?/?>"""
)
_DECLARATION = re.compile(r"<[!?][a-zA-Z\[][^<>]*+>")
_AUTOLINK = re.compile(r"<(\w++://[^\s<>]++|[^\s<>@]++@[^\s<>]++)>")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|\w{2,32});")
_URL_REST = re.compile(r"(?>(?:[^\s<>\"“”()\[\]`—]|\([^\s()<>]*+\))*)")
_DOMAIN = re.compile(r"@[\w-]++(?>(?:\.[\w-]++)+)")
_CODE = re.compile(r"(`{1,3}+)(?!`)( ?)([^\s`](?:[^`\u2029]{0,300}[^\s`])?)\2\1(?!`)")
_CLOSED_QUOTE = re.compile(r"[.,!?]'")
_TITLE = r"\"[^\"]{0,300}+\"|'[^']{0,300}+'|\([^()]{0,300}+\)"
_TARGET = rf"\(\s*+(?:[^()\s]|\([^()\s]*+\)){{0,2000}}+(?:\s++(?:{_TITLE}))?\s*+\)"
_LABEL = r"\[(?:[^\[\]\u2029]|\[[^\[\]]*+\]){0,500}+\]"
_LINK = re.compile(rf"{_LABEL}({_TARGET}|\[[^\[\]]*+\]|)")
_FOOTNOTE = re.compile(r"\[\^\w++\]")
_RAISED_NUMBER = re.compile(r"(?:<a\s[^<>]*+>)?(\d[\d,–-]{0,30}+)(?:</a>)?</sup>", re.I)
RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_RUN = re.compile(r"\*++|_++|~++")
_PUNCTUATION = frozenset("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")


def find_preformatted(text: str) -> tuple[list[Edit], list[Span]]:
    """As `find_blocks`, for HTML's `<pre>`, which holds code or, as in a mail archive, wrapped prose."""
    edits: list[Edit] = []
    code: list[Span] = []
    for pre in (found for found in _PRE.finditer(text) if found[3]):
        start, end = pre.span(3)
        own = [(start, end)] if _MARKED_AS_CODE.search(pre[0]) else list(find_code(text, start, end))
        code += own
        edits += [(first, last, BREAK) for first, last in own]
        edges = [start, *(edge for span in own for edge in span), end]
        for first, last in zip(edges[::2], edges[1::2], strict=True):
            breaks = (line.span() for line in _PRE_LINE.finditer(text[first:last]) if line[0])
            edits += [(first + a, first + b, KEPT_NEWLINE) for a, b in breaks]
    return sorted(edits), code


def find_blocks(text: str, *, markdown: bool) -> tuple[list[Edit], list[Span], list[int]]:
    """The edits that remove the marks, the stretches of code, and the fences that are never closed.

    Lines end in a bare line feed.
    """
    edits: list[Edit] = []
    code: list[Span] = []
    position = 0
    if front_matter := markdown and _FRONT_MATTER.match(text):
        position = front_matter.end()
        edits.append((0, position, BREAK))
        code.append((0, position))
    previous, in_list, in_table = "", False, False
    unclosed: list[int] = []
    while position < len(text):
        end = _line_end(text, position)
        quoted = _QUOTE_MARKS.match(text, position, end)
        start = quoted.end() if quoted and ">" in quoted[0] else position
        line = text[start:end]
        if start > position:
            edits.append((position, start, ""))
        if line and not previous and not line.startswith(" "):
            in_list = False
        in_table = "|" in line and (in_table or line.startswith("|") or _heads_table(text, end))
        indented = markdown and line.startswith("    ") and not previous and not in_list
        if not line.strip():
            line = ""
        elif (closed := _fence_end(text, (start, end), markdown, unclosed)) or (
            (indented and not line.lstrip().startswith("<")) or _LINK_DEFINITION.match(line)
        ):
            end, line = closed or end, ""
            edits.append((start, end, BREAK))
            code.append((start, end))
        elif _RULE.match(line):
            edits.append((start, end, BREAK))
            line = ""
        elif heading := _HEADING.match(line):
            edits.extend(_heading_edits(line, start, heading.end()))
            line = ""
        elif in_table:
            edits.extend((start + pipe.start(), start + pipe.end(), BREAK) for pipe in _PIPE.finditer(line))
        elif (bullet := _BULLET.match(line)) and (in_list or _may_open_list(bullet, previous, text, end)):
            edits.append((start, start + bullet.end(), BREAK))
            in_list = True
        if (in_table or not line) and end < len(text):
            edits.append((end, end + 1, BREAK))
        previous, position = line, end + 1
    return edits, code, unclosed if markdown else []


def link_labels(text: str) -> set[str]:
    """The labels that the text defines links for, in lower case."""
    return {label.lower() for label in _DEFINED_LABEL.findall(text)} if "]:" in text else set()


def _line_end(text: str, position: int) -> int:
    end = text.find("\n", position)
    return len(text) if end < 0 else end


def _next_line(text: str, end: int) -> str:
    return text[end + 1 : _line_end(text, end + 1)]


def _heads_table(text: str, end: int) -> bool:
    below = _next_line(text, end)
    return "|" in below and bool(_RULE.match(below))


def _fence_end(text: str, line: Span, markdown: bool, unclosed: list[int]) -> int | None:
    """Where the code block that this line opens ends. In plain text, tildes only divide scenes."""
    start, end = line
    fence = _FENCE.match(text, start, end)
    if not fence or (not markdown and (fence[1][0] == "~" or unclosed)):
        return None
    if len(unclosed) < _MOST_UNCLOSED_FENCES:
        # In Markdown, a fence that names a language opens the next block, so this one was left open.
        rest = r"(?: *+|(\w[\w+#-]*+) *+)" if markdown else "() *+"
        later = re.compile(rf"^[ >]*+{fence[1][0]}{{{len(fence[1])},}}+{rest}$", re.M).search(text, end)
        if later and not later[1]:
            return later.end()
    unclosed.append(start)
    if not markdown:
        return None
    # Markdown would read all the rest as code. Here the code ends at the first paragraph of prose.
    for paragraph in _PARAGRAPH.finditer(text, end):
        if _FENCE.match(paragraph[1]) or reads_as_prose(paragraph[1]):
            return paragraph.start()
    return len(text)


def _heading_edits(line: str, start: int, marks: int) -> Iterator[Edit]:
    yield start, start + marks, BREAK
    words = line.rstrip(" ").rstrip("#")
    if words.endswith(" ") and marks < len(words) < len(line):
        yield start + len(words), start + len(line), ""


def _may_open_list(bullet: re.Match[str], previous: str, text: str, end: int) -> bool:
    """A hard wrap can bring a dash or a number to the start of a line in mid-sentence."""
    below = _BULLET.match(_next_line(text, end))
    if not previous or previous.rstrip().endswith(":") or (below and bool(below[1]) == bool(bullet[1])):
        return True
    return bullet[1] is None and (previous.rstrip()[-1] in ".!?" or "-" not in bullet[0])


def find_inline(text: str, markup: Markup | None, labels: set[str]) -> tuple[list[Edit], list[Span]]:
    """The edits that remove the markup, and the stretches that must never be rewritten.

    `labels` are those of the text's link definitions, in lower case.
    """
    scan = _Scan(text, markup, labels)
    marks, position = _HTML_MARK if markup == "html" else _ANY_MARK, 0
    while mark := marks.search(text, position):
        position = _HANDLERS[mark[0]](scan, mark.start()) or mark.end()
    return sorted(scan.edits), scan.protected


class _Scan:
    """Each handler takes the place of a mark, and returns where to go on, or None if it was no markup."""

    def __init__(self, text: str, markup: Markup | None, labels: set[str]) -> None:
        self.text, self.markup, self.labels = text, markup, labels
        self.edits: list[Edit] = []
        self.protected: list[Span] = []
        self.done = 0
        self.never_closed: set[str] = set()
        self.link_ends: dict[int, int] = {}
        self.openers: dict[str, deque[Span]] = defaultdict(lambda: deque(maxlen=3))

    def replace(self, start: int, end: int, new: str = "") -> int:
        self.edits.append((start, end, new))
        self.done = end
        return end

    def hide(self, start: int, end: int, new: str = "") -> int:
        self.protected.append((start, end))
        return self.replace(start, end, new)

    def keep_as_word(self, start: int, inner: Span, end: int) -> int:
        self.protected.append((start, end))
        word = self.text[slice(*inner)]
        if self.markup == "html":
            word = html.unescape(_TAG.sub("", word))
        word = "_".join(word.split()).replace("-", KEPT_HYPHEN)
        for edit in (start, inner[0], ""), (*inner, word), (inner[1], end, ""):
            if edit[0] < edit[1]:
                self.replace(*edit)
        return end

    def closer(self, pattern: str, position: int) -> re.Match[str] | None:
        if pattern in self.never_closed:
            return None
        found = re.compile(pattern, re.I).search(self.text, position)
        if not found:
            self.never_closed.add(pattern)
        return found

    def angle(self, at: int) -> int | None:
        if self.text.startswith("<!--", at) and (closing := self.closer("-->", at + 2)):
            return self.hide(at, closing.end())
        if declaration := _DECLARATION.match(self.text, at):
            return self.hide(*declaration.span())
        if link := _AUTOLINK.match(self.text, at):
            return self.keep_as_word(at, link.span(1), link.end())
        tag = _TAG.match(self.text, at)
        return self.tag(tag) if tag else None

    def tag(self, tag: re.Match[str]) -> int | None:
        name = tag[2].lower()
        # In plain text, "<name>" is a placeholder and "a <b and c> d" a comparison.
        if not self.markup and (
            name not in _KNOWN_TAGS or (" " in tag[0].rstrip(" />") and "=" not in tag[0])
        ):
            return None
        if name == "sup" and (number := _RAISED_NUMBER.match(self.text, tag.end())):
            return self.hide(tag.start(), number.end(), number[1].translate(RAISED))
        opens = not tag[1] and not tag[0].endswith("/>")
        if name == "pre" and self.markup == "html":  # Its code is gone already.
            return self.hide(*tag.span(), BREAK)
        if opens and name in _HIDDEN_TAGS | _CODE_TAGS and (end := self.closer(rf"</{name}\s*>", tag.end())):
            inner = self.text[tag.end() : min(end.start(), tag.end() + 300)]
            # Mail archives also set whole paragraphs in `<tt>`.
            if name == "tt" and len(inner.split()) > 4 and reads_as_prose(inner):
                return self.hide(*tag.span())
            if name in _CODE_TAGS:
                return self.keep_as_word(tag.start(), (tag.end(), end.start()), end.end())
            return self.hide(tag.start(), end.end(), BREAK if name == "pre" else "")
        return self.hide(*tag.span(), BREAK if name in BLOCK_TAGS else "\n" if name == "br" else "")

    def entity(self, at: int) -> int | None:
        entity = _ENTITY.match(self.text, at)
        # `unescape` would also read the "&not" of "&nothing;".
        if not entity or len(character := html.unescape(entity[0])) > 2:
            return None
        return self.replace(at, entity.end(), character)

    def address(self, at: int) -> int | None:
        is_mail = self.text[at] == "@"
        start = at
        while start > max(self.done, at - 64) and _in_address(self.text[start - 1], is_mail):
            start -= 1
        if (start == at) != (self.text[at] == "w"):
            return None
        rest = (_DOMAIN if is_mail else _URL_REST).match(self.text, at)
        if not rest:
            return None
        end = at + len(rest[0].rstrip(".,;:!?'’*_"))
        return self.keep_as_word(start, (start, end), end) if end > at + 3 else None

    def code(self, at: int) -> int | None:
        code = _CODE.match(self.text, at)
        # Older books open their quotations with a backtick.
        if not code or (not self.markup and _CLOSED_QUOTE.search(code[3])):
            return None
        return self.keep_as_word(at, code.span(3), code.end())

    def open_bracket(self, at: int) -> int | None:
        if note := _FOOTNOTE.match(self.text, at):
            return self.hide(*note.span())
        link = _LINK.match(self.text, at)
        if not link:
            return None
        label = link[1][1:-1] or self.text[at + 1 : link.start(1) - 1]
        if not link[1].startswith("(") and " ".join(label.lower().split()) not in self.labels:
            return None
        if at > self.done and self.text[at - 1] == "!":
            return self.hide(at - 1, link.end())
        self.link_ends[link.start(1) - 1] = link.end()
        return self.replace(at, at + 1)

    def close_bracket(self, at: int) -> int | None:
        return self.hide(at, self.link_ends.pop(at)) if at in self.link_ends else None

    def escape(self, at: int) -> int | None:
        escaped = self.text[at + 1 : at + 2]
        if self.markup and (escaped in _PUNCTUATION or escaped == "\n"):
            return self.replace(at, at + 2, escaped)
        return None

    def emphasis(self, at: int) -> int:
        run = _RUN.match(self.text, at)
        assert run
        mark, end = self.text[at], run.end()
        before, after = self.text[at - 1 : at] or " ", self.text[end : end + 1] or " "
        in_word = before.isalnum() and after.isalnum()
        if end - at > 3 or run[0] == "~" or (in_word and not (self.markup and mark == "*")):
            return end
        if mark == "_":
            # Italics in books run over paragraphs, so underscores need no partner.
            return end if before.isspace() and after.isspace() else self.replace(at, end)
        openers = self.openers[mark]
        if openers and not before.isspace() and (not after.isalnum() or in_word):
            opener = openers.pop()
            if at - opener[1] < 2000 and BREAK not in self.text[opener[1] : at]:
                self.replace(*opener)
                if end - at > opener[1] - opener[0] and openers:
                    self.replace(*openers.pop())
                elif end - at < opener[1] - opener[0]:
                    # "***Ann* left**": the rest of the opener still waits, though its marks are gone.
                    openers.append((opener[1], opener[1]))
                return self.replace(at, end)
        if not after.isspace() and (not before.isalnum() or in_word):
            openers.append((at, end))
        return end


def _in_address(character: str, is_mail: bool) -> bool:
    return character.isalnum() or (is_mail and character in "._+%-")


_HANDLERS: dict[str, Callable[[_Scan, int], int | None]] = {
    "<": _Scan.angle,
    "&": _Scan.entity,
    "`": _Scan.code,
    "[": _Scan.open_bracket,
    "]": _Scan.close_bracket,
    "\\": _Scan.escape,
    **dict.fromkeys(["@", "://", "www."], _Scan.address),
    **dict.fromkeys("*_~", _Scan.emphasis),
}
