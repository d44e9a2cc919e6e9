"""What to tell someone who wrote something that the rule language does not have."""

import unicodedata

CONSTRAINT = "a rule needs a head; to forbid a link, write `cannot_link(A, M) :- ...`"
CHOICE = "choice rules are not supported, since a ruleset has one answer; derive `link` or `vote` instead"
DISJUNCTION = "a rule has one head; write a rule for each"
CLASSICAL_NEGATION = "`-` cannot stand before a name; write `not`"

_OPTIMISING = "optimising is not supported, since a ruleset has one answer; give points with `vote` instead"
_EMPTY = "an empty `#min` or `#max` has no value to compare; add a condition that it has an element"
_ADVICE = {
    "#script": "`#script` is refused, because it would run code; write the logic as rules",
    "@": "external functions are refused, because they would run code; write the logic as rules",
    "#external": "`#external` is not supported; state the fact, or declare it with `#defined name/arity.`",
    "#program": "`#program` is not supported, since all rules are grounded together; remove the line",
    "{": "braces need a function; write `#count { X : condition }`",
    ":": "conditional literals are not supported; write `:-` after a head, or use `#count { X : condition }`",
    "**": "powers are not supported; multiply instead",
    "\\+": "`\\+` is Prolog; write `not`",
    "!": "write `not` before a condition, or `!=` between values",
    "=<": "write `<=`",
    "=>": "write `>=` to compare, or `head :- conditions.` for a rule",
    "and": "join conditions with a comma",
    "or": "write a rule for each alternative",
    "if": "write `:-` between the head and its conditions",
    "[": 'there are no lists; state facts such as `title("dr"; "mr").`',
    "#": "a comment starts with `%`",
    "/": "a comment starts with `%`",
    '"': 'this string does not end on its line; close it with `"`',
    "\0": "a NUL character would end the program here; remove it",
    **dict.fromkeys(["\\=", "\\=="], "write `!=`"),
    **dict.fromkeys("'`‘’“”„«»", 'strings take straight double quotes; write `"word"`'),
    **dict.fromkeys("–—−", "this is a dash; write `-`"),
    **dict.fromkeys(
        "&?^~", "bit operations and theory atoms are not supported; use commas, `not` and arithmetic"
    ),
    **dict.fromkeys(["#minimize", "#maximize", "#minimise", "#maximise", ":~"], _OPTIMISING),
    **dict.fromkeys(["#inf", "#sup", "#infimum", "#supremum"], _EMPTY),
    **dict.fromkeys(
        ["#true", "#false"], "`#true` and `#false` are not supported; remove the condition or the rule"
    ),
}


def unexpected(word: str, expected: str) -> str:
    if advice := _ADVICE.get(word) or _ADVICE.get(word[:1] if word[:1] in "'" else ""):
        return advice
    if not word:
        return f"the file ends in the middle of a rule; expected {expected}"
    if len(word) == 1 and not (word.isascii() and word.isprintable()):
        name = unicodedata.name(word, f"U+{ord(word):04X}").lower()
        return f"this character ({name}) may stand only in a string or a comment; remove or retype it"
    return f"unexpected `{word[:40]}`; expected {expected}"
