"""Read Prolog text as terms with their places. Nothing is run, and no directive changes the syntax."""

import re
from dataclasses import dataclass
from typing import Literal, NoReturn

from coref_logic.errors import CorefError
from coref_logic.ruleset.asp.grammar import LARGEST_NUMBER
from coref_logic.ruleset.asp.tokens import Cursor, Tokens

_TOKEN = re.compile(
    r"""\s*+(
        %[^\r\n]*+ | /\*.*?(?:\*/|\Z) | 0'(?:\\.|''|.) | [0-9]\w*+(?:\.[0-9]\w*+)? | \w++
      | (?P<quote>["'])
        (?>(?: \\x[0-9A-Fa-f]++\\ | \\[0-7]++\\ | \\\r\n | \\. | (?P=quote){2} | (?!(?P=quote))[^\\\n] )*)
        (?P=quote)
      | [-+*/\\^<>=~:.?@\#&$]++ | . | \Z
    )""",
    re.VERBOSE | re.DOTALL,
)
_SYMBOLS = re.compile(r"[-+*/\\^<>=~:.?@#&$]+|[!;]")
_NUMBER = re.compile(r"[0-9][0-9_]{0,19}|0x[0-9A-Fa-f]{1,19}|0o[0-7]{1,19}|0b[01]{1,39}")
_ESCAPE = r"\\(?:x([0-9A-Fa-f]+)\\?|u([0-9A-Fa-f]{4})|U([0-9A-Fa-f]{8})|([0-7]+)\\?|(\r\n|.))"
_ESCAPED = dict(zip("abefnrstv\\'\"`", "\a\b\x1b\f\n\r \t\v\\'\"`", strict=True)) | {"\n": "", "\r\n": ""}
_COMPARISONS = "= \\= == \\== @< @=< @> @>= =.. is =:= =\\= < =< > >= as"
_INFIX = {
    name: (priority, kind)
    for priority, kind, names in [
        (1200, "xfx", ":- --> =>"),
        (1100, "list", "; |"),
        (1050, "xfy", "-> *->"),
        (1000, "list", ","),
        (700, "xfx", _COMPARISONS),
        (500, "yfx", "+ - /\\ \\/ xor"),
        (400, "yfx", "* / // mod rem div << >>"),
        (200, "xfy", "^ ** :"),
    ]
    for name in names.split()
}
_DECLARATIONS = ["dynamic", "discontiguous", "multifile", "table", "initialization"]
_PREFIX = {":-": 1200, "?-": 1200, "\\+": 900, "-": 200, "+": 200, **dict.fromkeys(_DECLARATIONS, 1150)}
_ADVICE = {
    "<=": "write `=<`",
    "!": "write `\\==` between values; cuts are not supported",
    "#": "this is the rule language, not Prolog; write `aggregate_all/4`, or keep the rule in a .lp file",
    "..": "write `between(Low, High, X)`",
    **dict.fromkeys("\"'", "this quotation does not end on its line; close it"),
    **dict.fromkeys("`‘’“”„«»", 'strings take straight double quotes; write `"word"`'),
}
_DEEPEST = 100


@dataclass(frozen=True, slots=True)
class Node:
    """A term. A conjunction or disjunction has all its parts as arguments, and so has a list."""

    kind: Literal["name", "variable", "number", "string", "list"]
    text: str
    offset: int
    arguments: tuple["Node", ...] = ()

    @property
    def functor(self) -> tuple[str, int]:
        return (self.text if self.kind == "name" else "", len(self.arguments))


class PrologTokens(Tokens):
    def _scan(self, position: int) -> None:
        for match in _TOKEN.finditer(self.text, position):
            word = match[1]
            if word.startswith("/*") and not word[2:].endswith("*/"):
                raise CorefError(f"{self.place(match.start(1))}: this comment never ends; close it with `*/`")
            if word.startswith(("%", "/*")):
                self.comments.append(match.span(1))
                continue
            self.words.append(word)
            self.offsets.append(match.start(1))
            if not word:
                return

    def lines_of(self, start: int, end: int) -> list[str]:
        if self.text.startswith("/*", start):
            inside = self.text[start + 2 : end - 2].strip("* \t\r\n")
            return [line.strip().lstrip("* ") for line in inside.splitlines()]
        return [self.text[start + 1 : end].removeprefix(" ").rstrip()]


class TermReader(Cursor):
    """Reads with Prolog's standard operators."""

    def clause(self) -> Node:
        node = self._term(1200, 0)
        self.expect(".", "`,` or `.`")
        return node

    def unexpected(self, expected: str) -> NoReturn:
        word = self.words[self.at]
        if not word:
            self.fail(f"the file ends in the middle of a clause; expected {expected}")
        if self.words[self.at - 1] in ("not", "#"):
            self.fail(_ADVICE.get(self.words[self.at - 1], "`not` is the rule language; write `\\+`"))
        shown = word[:40] if word.isprintable() else ascii(word[:40])
        self.fail(_ADVICE.get(word) or f"unexpected `{shown}`; expected {expected}")

    def _touches(self) -> bool:
        """Whether this token follows the last with no space, as the bracket of a compound term must."""
        offsets = self.tokens.offsets
        return offsets[self.at] == offsets[self.at - 1] + len(self.words[self.at - 1])

    def _term(self, most: int, depth: int) -> Node:
        left = self._primary(most, depth)
        while (word := self.words[self.at]) in _INFIX and _INFIX[word][0] <= most:
            (priority, kind), parts, depth = _INFIX[word], [left], depth + 1
            while self.accept(word):
                parts.append(self._term(priority - (kind != "xfy"), depth))
                if kind != "list":
                    break
            left = Node("name", ";" if word == "|" else word, left.offset, tuple(parts))
        return left

    def _arguments(self, closing: str, depth: int) -> tuple[Node, ...]:
        parts = [self._term(999, depth + 1)]
        while self.accept(","):
            parts.append(self._term(999, depth + 1))
        self.expect(closing, f"`,` or `{closing}`")
        return tuple(parts)

    def _primary(self, most: int, depth: int) -> Node:
        if depth > _DEEPEST:
            self.fail(f"a term may nest {_DEEPEST} deep at most; split it with variables")
        word, offset = self.words[self.at], self.tokens.offsets[self.at]
        if self.accept("("):
            inner = self._term(1200, depth + 1)
            self.expect(")", "`,` or `)`")
            return inner
        if self.accept("["):
            return Node("list", "", offset, () if self.accept("]") else self._arguments("]", depth))
        leaf = self._leaf(word, offset)
        self.at += 1
        following = self.words[self.at]
        if leaf.kind != "name":
            return leaf
        if following == "(" and self._touches():
            self.at += 1
            return Node("name", leaf.text, offset, self._arguments(")", depth))
        if word in _PREFIX and following not in (")", "]", ".", "", *(_INFIX.keys() - _PREFIX.keys())):
            operand = self._term(min(_PREFIX[word], most), depth + 1)
            if word == "-" and operand.kind == "number":
                return Node("number", str(-int(operand.text)), offset)
            return Node("name", word, offset, (operand,))
        return leaf

    def _leaf(self, word: str, offset: int) -> Node:
        first = word[:1]
        if first in ("'", '"') and len(word) > 1:
            return Node("name" if first == "'" else "string", self._unquoted(word), offset)
        if first.isdigit():
            base = 0 if word[1:2].isalpha() else 10
            value = int(word.replace("_", ""), base) if _NUMBER.fullmatch(word) else None
            if value is None or value > LARGEST_NUMBER:
                self.fail(f"`{word[:40]}` is no number here; write a whole one up to {LARGEST_NUMBER}")
            return Node("number", str(value), offset)
        if first == "_" or first.isupper():
            return Node("variable", word, offset)
        if not first.isalpha() and (word == "." or not _SYMBOLS.fullmatch(word)):
            self.unexpected("a variable, name, number or string")
        return Node("name", word, offset)

    def _unquoted(self, word: str) -> str:
        def character(match: re.Match[str]) -> str:
            if not match.lastindex:
                return word[0]
            if match.lastindex == 5 and match[5] in _ESCAPED:
                return _ESCAPED[match[5]]
            code = -1 if match.lastindex == 5 else int(match[match.lastindex], 8 if match[4] else 16)
            if not 0 < code <= 0x10FFFF or 0xD800 <= code <= 0xDFFF:
                self.fail(f"a string cannot hold `{match[0][:12]}`; write a backslash as `\\\\`")
            return chr(code)

        if "\0" in word:
            self.fail("a string cannot hold a NUL character; remove it")
        return re.sub(f"{_ESCAPE}|{word[0] * 2}", character, word[1:-1], flags=re.DOTALL)
