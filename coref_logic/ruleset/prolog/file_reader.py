"""Parse a Prolog rule file into the same form as a .lp file. The file itself is never consulted."""

from collections.abc import Iterator

from coref_logic.logic import Signature
from coref_logic.ruleset.asp.lowering import MOST_RULES
from coref_logic.ruleset.heads import INCLUDES_SET
from coref_logic.ruleset.prolog.goal_reader import Conditions, variable_names
from coref_logic.ruleset.prolog.spelling import rule_language_name
from coref_logic.ruleset.prolog.term_reader import Node, PrologTokens, TermReader
from coref_logic.ruleset.syntax import Declaration, Extent, Place, Rule, RuleFile

_DECLARATIONS = {("dynamic", 1), ("discontiguous", 1), ("multifile", 1), ("table", 1)}
_PURE_LIBRARIES = {"lists", "aggregate", "dif", "tabling"}


def parse_prolog(text: str, path: str) -> RuleFile:
    """Raises `CorefError` at the first fault, and at anything but pure logic."""
    tokens = PrologTokens(text, path)
    reader = TermReader(tokens)
    rules: list[Rule] = []
    extents: list[Extent] = []
    declarations: list[Declaration] = []
    sets: list[tuple[str, Place]] = []
    while tokens.words[first := reader.at]:
        clause = reader.clause()
        conditions = Conditions(clause, tokens)
        extent, comment = tokens.statement(first, reader.at - 1)
        place = tokens.place(clause.offset)
        if clause.functor in ((":-", 1), ("?-", 1)):
            dynamic = _declared(clause.arguments[0], conditions)
            declarations += [Declaration(signature, place, comment) for signature in dynamic]
            continue
        if clause.functor == INCLUDES_SET:
            sets.append((clause.arguments[0].text, place))
            continue
        if clause.functor in (("-->", 2), ("=>", 2)):
            conditions.fail(clause, f"`{clause.text}` rules are not supported; write `Head :- Body.`")
        left, right = clause.arguments if clause.functor == (":-", 2) else (clause, Node("name", "true", 0))
        head = conditions.atom(left)
        bodies = list(conditions.bodies(right, set(variable_names(left))))
        if not bodies:  # `p(X) :- fail.` says only that there is such a predicate.
            declarations.append(Declaration(head.signature, place, comment))
        rules += [Rule(head, tuple(body), comment) for body in bodies]
        extents += [extent] * len(bodies)
        if len(rules) > MOST_RULES:
            conditions.fail(clause, f"a file may hold {MOST_RULES:,} rules and facts at most; split it")
    return RuleFile(
        path,
        text,
        tuple(rules),
        tuple(extents),
        tokens.header,
        tokens.origin,
        tuple(declarations),
        sets=tuple(sets),
    )


def _declared(directive: Node, conditions: Conditions) -> list[Signature]:
    """The predicates that a harmless directive declares as having no rules. Any other is refused."""
    match directive.functor, directive.arguments:
        case functor, (listed,) if functor in _DECLARATIONS:
            signatures = list(_signatures(listed, conditions))
            return signatures if directive.text == "dynamic" else []
        case ("encoding", 1), (Node("name", "utf8", _, ()),):
            return []
        case ("style_check", 1), (Node("name", "-" | "+", _, (Node("name", _, _, ()),)),):
            return []
        case ("use_module", 1), (Node("name", "library", _, (Node("name", name, _, ()),)),):
            if name in _PURE_LIBRARIES:
                return []
    return conditions.fail(directive, "this directive is refused, because it would run code; remove it")


def _signatures(listed: Node, conditions: Conditions) -> Iterator[Signature]:
    match listed:
        case Node("list", _, _, parts) | Node("name", ",", _, parts):
            for part in parts:
                yield from _signatures(part, conditions)
        case Node("name", "/", _, (Node("name", name, _, ()), Node("number", arity))):
            yield rule_language_name(name, int(arity)), int(arity)
        case _:
            conditions.fail(listed, "declare each predicate as `name/2`, with its number of arguments")
