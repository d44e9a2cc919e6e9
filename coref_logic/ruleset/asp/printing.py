"""Write terms, rules and facts as text that clingo and `parsing` both read back."""

import re

from coref_logic.logic import Compound, Constant, Facts, Signature, Value
from coref_logic.ruleset.syntax import (
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Element,
    Function,
    Interval,
    Rule,
    Term,
    Variable,
)

WIDTH = 110
INDENT = "    "

_SPECIAL = re.compile('[\\\\"\n\0\ud800-\udfff]')
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n"}
_BINDING = {"+": 2, "-": 2, "*": 3, "/": 3, "\\": 3}


def format_string(text: str) -> str:
    """Any text as one string. A NUL or a lone surrogate, which clingo cannot hold, becomes U+FFFD."""
    return '"' + _SPECIAL.sub(lambda match: _ESCAPES.get(match[0], "\ufffd"), text) + '"'


def format_signature(signature: Signature) -> str:
    return f"{signature[0]}/{signature[1]}"


def format_term(term: Term | Value, binding: int = 0) -> str:
    """`binding` is the strength of the operator around the term, which decides on brackets."""
    if isinstance(term, int):
        return f"{term:d}"
    if isinstance(term, Constant | Variable):
        return term.name
    if isinstance(term, str):
        return format_string(term)
    if isinstance(term, Function | Compound):
        comma = "," if not term.name and len(term.arguments) == 1 else ""
        return f"{term.name}({', '.join(map(format_term, term.arguments))}{comma})"
    match term:
        case Interval(low, high):
            own, text = 1, f"{format_term(low, 2)}..{format_term(high, 2)}"
        case Arithmetic("abs", (operand,)):
            return f"|{format_term(operand)}|"
        case Arithmetic(operator, operands):
            own = _BINDING[operator]
            text = f"{format_term(operands[0], own)} {operator} {format_term(operands[1], own + 1)}"
    return f"({text})" if own < binding else text


def format_condition(condition: Condition) -> str:
    if isinstance(condition, Atom):
        arguments = f"({', '.join(map(format_term, condition.arguments))})" if condition.arguments else ""
        return f"{'not ' * condition.negated}{condition.name}{arguments}"
    left = f"{format_term(condition.left)} {condition.relation}"
    if isinstance(condition, Comparison):
        return f"{left} {format_term(condition.right)}"
    return f"{left} #{condition.function} {{ {'; '.join(map(_format_element, condition.elements))} }}"


def _format_element(element: Element) -> str:
    terms = ", ".join(map(format_term, element.terms))
    if terms and not element.conditions:
        return terms
    return f"{terms} : {', '.join(map(format_condition, element.conditions))}".strip()


def format_comment(comment: str) -> str:
    """Comment lines, each with its line break. No text can end the comment or open a block."""
    lines = comment.replace("\0", "\ufffd").splitlines()
    return "".join(f"%{line}\n" if line[:1] in ("", "!") else f"% {line}\n" for line in lines)


def format_rule(rule: Rule, *, comment: bool = False, width: int | None = None) -> str:
    """The rule on one line or, if that is wider than `width`, with a line for each condition."""
    above = format_comment(rule.comment) if comment else ""
    return above + lay_out(format_condition(rule.head), [format_condition(c) for c in rule.body], width)


def lay_out(head: str, conditions: list[str], width: int | None) -> str:
    if not conditions:
        return f"{head}."
    line = f"{head} :- {', '.join(conditions)}."
    if width is None or len(line) <= width:
        return line
    return f"{head} :-\n{INDENT}" + f",\n{INDENT}".join(conditions) + "."


def format_facts(facts: Facts) -> str:
    """One fact a line."""
    return "".join(
        f"{name}({', '.join(map(format_term, row))}).\n" if row else f"{name}.\n"
        for (name, _), rows in facts.items()
        for row in rows
    )
