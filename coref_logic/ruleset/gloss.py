"""Say conditions and rules in English, in the words of the vocabulary's comments."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from coref_logic.logic import Constant, Value
from coref_logic.ruleset.asp.grammar import MIRRORED
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.heads import CANDIDATE, HEADS, PAIR_RULES, written_name
from coref_logic.ruleset.named_rules import grading
from coref_logic.ruleset.syntax import (
    ANONYMOUS,
    Aggregate,
    Arithmetic,
    Atom,
    Comparison,
    Condition,
    Interval,
    Rule,
    Term,
    Variable,
    atoms,
    positive_atoms,
    variables,
)
from coref_logic.ruleset.tables import is_table, without_idle_columns
from coref_logic.ruleset.vocabulary import MENTIONS, PLACEHOLDER, Vocabulary

Names = Mapping[str, str]
"""The wording for each variable, by its name."""
DEFAULT_NAMES: Names = {"A": "the antecedent", "M": "the mention"}

_RELATIONS = {
    "=": "",
    "!=": "other than ",
    "<": "less than ",
    "<=": "at most ",
    ">": "more than ",
    ">=": "at least ",
}
_ORDER = {
    "=": "is",
    "!=": "is not",
    "<": "comes before",
    "<=": "is not after",
    ">": "comes after",
    ">=": "is not before",
}
_DESCRIBED = re.compile(r"\bthe (pronoun|name|verb|variant|definite|earlier|main subject) (\{(\w+)\})")
_AGGREGATES = {"count": "the number of", "sum": "the sum of", "min": "the least", "max": "the greatest"}
_HEADS = {
    ("link", 4): "link {3} to {2} (confidence {1})",
    ("split_link", 4): "count {2} among those that {3} stands for (confidence {1})",
    ("vote", 4): "count {1} points {sign} linking {3} to {2}",
    ("vote", 3): "count {1} points {sign} linking {2} to anything",
    ("mention_vote", 3): "count {1} points {sign} {2} being a mention",
    ("candidate", 2): "consider linking {1} to {0}",
    ("must_link", 2): "always join {0} and {1}",
    ("cannot_link", 2): "never join {0} and {1}",
    ("trait", 3): "keep {0} apart from mentions whose {1} is not {2}",
    ("must_link", 3): "always join {1} and {2}",
    ("cannot_link", 3): "never join {1} and {2}",
    ("trait", 4): "keep {1} apart from mentions whose {2} is not {3}",
    ("veto", 3): "do not link {2} to {1}",
    ("veto", 2): "do not link {1} to anything",
    ("speaks", 4): "give quotation {3} to {2} (confidence {1})",
    ("same_voice", 4): "give quotations {2} and {3} one speaker (confidence {1})",
    ("hears", 4): "take quotation {3} as said to {2} (confidence {1})",
    ("speaker_vote", 4): "count {1} points {sign} {2} speaking the turn of quotation {3}",
    ("cannot_speak", 3): "do not give quotation {2} to {1}",
    ("strategy", 1): "choose antecedents {0}",
    ("disabled", 1): "switch off the rule {0}",
    ("weight", 2): "give the rule {0} the figure {1}",
    ("overrules", 2): "let the link {0} overrule the veto {1}",
    ("gender_of", 2): "{0} is {1}",
    ("same", 2): "{0} is {1}",
    ("different", 2): "{0} is not {1}",
    ("is_mention", 1): "{0} is a mention",
    ("called", 2): "the entity of {0} is called {1}",
    ("refers_to", 3): "in {0}, {1} is {2}",
    ("said_by", 2): "the line that starts with {0} is said by {1}",
    ("refers_to", 2): "{0} refers to {1}",
    ("cast_alias", 3): "{0} is a name of the character {1}, whose gender is {2}",
    ("is_new", 1): "{0} refers to nothing earlier",
    ("refers_to_nothing", 1): "{0} refers to nothing",
}

_SUBJECT = r"(?:word |the [a-z ]+ (?:of|in|before|after|around) )?\{\w+\}(?: and \{\w+\})?"
_CLAUSE = re.compile(rf"({_SUBJECT}) ([a-z]+)\b(.*)")
_QUOTED = re.compile(r'"[^"]*"(?:, (?="))?')
_HARD_TO_NEGATE = re.compile(
    r"\b(?:and|but|no|not|neither|never|only|some|each|every)\b|[,;]|\bor (?:is|has|\{)"
)
_ASIDE = re.compile(r", (?:as|where|counting|but for|followed|said|after) .*")
_NEGATED = {"is": "is not", "are": "are not", "can": "cannot", "has": "does not have", "have": "do not have"}
_UNITS = "(sentence|word|mention|paragraph|time|point|token|clause|phrase)s"
_AS_SPOKEN = [
    (re.compile(pattern), better)
    for pattern, better in (
        (rf"\bat most 0 {_UNITS}\b", r"0 \1s"),
        (rf"\bmore than 0 {_UNITS}\b", r"at least 1 \1"),
        (rf"(?<![\d.,-])(?<!and )(?<!quotation )\b1 {_UNITS}\b", r"1 \1"),
        (r"(?<![\d.,-])\b1 time\b", "once"),
        (r"(?<![\d.,-])(?<!and )\b2 times\b", "twice"),
        (r"\bhas been (\w+) 0 times\b", r"has never been \1"),
        (r"\bis number at most 1 among\b", "is the first among"),
        (r"\bis number at most (\d+) among\b", r"is one of the first \1 among"),
        (r"\bis number more than 1 among\b", "comes after the first among"),
        (r"\bis number more than (\d+) among\b", r"comes after the first \1 among"),
        (r"\bin (sentence|paragraph) between\b", r"in a \1 between"),
        (r"\bdoes not have the (\w+) `none`", r"has a \1"),
        (r"\bhas the (\w+) `none`", r"has no \1"),
        (r'\ba form of "i"', 'a form of "I"'),
    )
]


@dataclass(frozen=True, slots=True)
class Gloss:
    text: str
    conditions: tuple[Condition, ...]
    """What the text stands for: one condition, or an atom with the comparisons that bound its number."""


def gloss_rule(rule: Rule, vocabulary: Vocabulary, names: Names | None = None) -> str:
    """The rule as one sentence."""
    counted = counting_condition(rule, vocabulary)
    texts = [gloss.text for gloss in gloss_body(rule, vocabulary, names) if gloss.conditions != (counted,)]
    sentence = gloss_head(rule, vocabulary, names) + (f" if {listed(texts)}" if texts else "")
    return f"{sentence[:1].upper()}{sentence[1:]}."


def gloss_head(rule: Rule, vocabulary: Vocabulary, names: Names | None = None) -> str:
    head, names = rule.head, _names_in(rule, vocabulary, names)
    if head.signature not in _HEADS:
        return gloss_condition(head, vocabulary, names)
    words = [gloss_term(term, names) for term in head.arguments]
    weight = head.arguments[1] if head.name.endswith("vote") else None
    each = ""
    if (graded := grading(rule)) and (atom := counting_condition(rule, vocabulary)):
        entry = vocabulary[atom.signature]
        step = {atom.signature: replace(entry, wording=entry.tagged("Each")[0].removesuffix("."))}
        weight, each = graded[0], f" for each {_gloss_atom(atom, step, names)}"
    if isinstance(weight, int):
        words[1] = str(abs(weight))
    sign = "against" if isinstance(weight, int) and weight < 0 else "for"
    sentence = _HEADS[head.signature].format(*words, sign=sign) + each
    return re.sub(r"^count 1 points", "count 1 point", sentence)


def counting_condition(rule: Rule, vocabulary: Vocabulary) -> Atom | None:
    """The condition that gives a graded vote its number of steps, if its `Each:` line says what a step is."""
    graded = grading(rule)
    giving = (c for c in rule.body if graded and isinstance(c, Atom) and graded[1] in c.arguments)
    return next(
        (a for a in giving if a.signature in vocabulary and vocabulary[a.signature].tagged("Each")), None
    )


def gloss_body(rule: Rule, vocabulary: Vocabulary, names: Names | None = None) -> list[Gloss]:
    """The rule's conditions, leaving out the `candidate` that every link and vote needs."""
    implicit = Atom(CANDIDATE[0], rule.head.arguments[-2:]) if rule.head.signature in PAIR_RULES else None
    body = [condition for condition in rule.body if condition != implicit]
    return gloss_conditions(
        body, vocabulary, _names_in(rule, vocabulary, names), also_used=variables(rule.head)
    )


def _names_in(rule: Rule, vocabulary: Vocabulary, given: Names | None) -> Names:
    """The head says which variable is the antecedent, whatever the rule calls it."""
    head, entry = rule.head, vocabulary.get(rule.head.signature)
    roles = HEADS.get(head.signature) or (entry.parameters if entry else ())
    found = {
        term.name: DEFAULT_NAMES[role]
        for role, term in zip(roles, head.arguments, strict=False)
        if role in DEFAULT_NAMES and isinstance(term, Variable)
    }
    if head.name == "mention_vote":
        found = dict.fromkeys(found, "the phrase")
    others = {name: f"mention {name}" for name in _mention_variables(rule.body, vocabulary)}
    return {**others, **(found or DEFAULT_NAMES), **(given or {})}


def gloss_conditions(
    conditions: Sequence[Condition],
    vocabulary: Vocabulary,
    names: Names = DEFAULT_NAMES,
    *,
    also_used: set[str] | None = None,
) -> list[Gloss]:
    """A number that is only compared with fixed ones is worded in its atom: "at most 1 sentence apart"."""
    mentions = _mention_variables(conditions, vocabulary)
    names = {**{name: f"mention {name}" for name in mentions}, **names}
    limits: dict[str, list[Comparison]] = {}
    uses = Counter(also_used or ())
    for condition in conditions:
        if isinstance(condition, Comparison) and (name := _limited(condition)):
            limits.setdefault(name, []).append(condition)
        else:
            uses.update(variables(condition))
    positive = positive_atoms(conditions)
    merged = {
        n: found for n, found in limits.items() if uses[n] == 1 and n in variables(*positive) - mentions
    }
    worded = {name: _limit(found) for name, found in merged.items()}
    glosses = []
    for condition in conditions:
        bounds = [limit for name in sorted(variables(condition)) for limit in merged.get(name, ())]
        if isinstance(condition, Comparison) and variables(condition) and variables(condition) <= mentions:
            glosses.append(Gloss(_gloss_order(condition, names), (condition,)))
        elif condition not in bounds:
            # Where the number itself is known, its limit follows the sentence.
            limited = "".join(
                f" ({worded[n]})" for n in sorted(variables(condition) & worded.keys() & names.keys())
            )
            text = gloss_condition(condition, vocabulary, {**worded, **names})
            glosses.append(Gloss(text + limited, (condition, *bounds)))
    return glosses


def _mention_variables(conditions: Sequence[Condition], vocabulary: Vocabulary) -> set[str]:
    return (DEFAULT_NAMES.keys() & variables(*conditions)) | {
        term.name
        for atom in atoms(conditions)
        if atom.signature in vocabulary
        for parameter, term in zip(vocabulary[atom.signature].parameters, atom.arguments, strict=True)
        if parameter in MENTIONS and isinstance(term, Variable) and term != ANONYMOUS
    }


def _limited(comparison: Comparison) -> str | None:
    match comparison:
        case Comparison(Variable(name), _, int()) | Comparison(int(), _, Variable(name)):
            return name
    return None


def _limit(comparisons: Sequence[Comparison]) -> str:
    bounds = [
        (c.relation, c.right) if isinstance(c.left, Variable) else (MIRRORED[c.relation], c.left)
        for c in comparisons
    ]
    match sorted(bounds, key=lambda bound: bound[0]):
        case [("<" | "<=" as upper, int(high)), (">" | ">=" as lower, int(low))]:
            low, high = low + (lower == ">"), high - (upper == "<")
            return str(low) if low == high else f"between {low} and {high}"
    return " and ".join(_RELATIONS[relation] + format_term(number) for relation, number in bounds)


def _gloss_order(comparison: Comparison, names: Names) -> str:
    left, right = gloss_term(comparison.left, names), gloss_term(comparison.right, names)
    return f"{left} {_ORDER[comparison.relation]} {right}"


def gloss_condition(condition: Condition, vocabulary: Vocabulary, names: Names = DEFAULT_NAMES) -> str:
    if isinstance(condition, Atom):
        return _gloss_atom(condition, vocabulary, names)
    left = gloss_term(condition.left, names)
    if isinstance(condition, Aggregate):
        cases = [
            ", ".join(gloss_term(term, names) for term in element.terms)
            + " such that " * bool(element.conditions)
            + listed([gloss.text for gloss in gloss_conditions(element.conditions, vocabulary, names)])
            for element in condition.elements
        ]
        relation = _RELATIONS[MIRRORED[condition.relation]]
        return f"{_AGGREGATES[condition.function]} ({'; '.join(cases)}) is {relation}{left}"
    if {condition.left, condition.right} == set(map(Variable, DEFAULT_NAMES)):
        return _gloss_order(condition, names)
    relation = "not " if condition.relation == "!=" else _RELATIONS[condition.relation]
    return f"{left} is {relation}{gloss_term(condition.right, names)}"


def _gloss_atom(atom: Atom, vocabulary: Vocabulary, names: Names) -> str:
    entry = vocabulary.get(atom.signature)
    words = [gloss_term(term, names) for term in atom.arguments]
    if entry is None:
        holds = "does not hold" if atom.negated else "holds"
        return f"“{written_name(atom.name).replace('_', ' ')}” {holds}{' for ' * bool(words)}{listed(words)}"
    wording = entry.wording
    if is_table(entry.file):
        wording = (atom.negated and entry.negative) or wording
        wording = without_idle_columns(wording, entry.parameters, atom)
    elif atom.negated:
        wording = not_true(wording) if ANONYMOUS in atom.arguments else entry.negative or negated(wording)
    given = {
        parameter: "some mention" if term == ANONYMOUS and parameter in MENTIONS else word
        for parameter, term, word in zip(entry.parameters, atom.arguments, words, strict=True)
    }
    if re.match(r"[A-Z][a-z]* [a-z{]", wording):
        wording = wording[0].lower() + wording[1:]
    # "the pronoun {M}" suits a letter or quoted words, but not "the mention".
    wording = _DESCRIBED.sub(
        lambda match: f"{match[2]} ({match[1]})" if given[match[3]][:1].islower() else match[0], wording
    )
    # Words of the text go in last, so that nothing rewrites them.
    plain = {parameter: word for parameter, word in given.items() if re.fullmatch(r"[\w -]+", word)}
    wording = PLACEHOLDER.sub(lambda match: plain.get(match[1], match[0]), wording)
    return PLACEHOLDER.sub(lambda match: given[match[1]], as_spoken(wording))


def gloss_term(term: Term | Value, names: Names = DEFAULT_NAMES) -> str:
    if isinstance(term, Variable):
        return "something" if term == ANONYMOUS else names.get(term.name, term.name)
    if isinstance(term, Constant):
        return term.name.replace("_", " ")
    if isinstance(term, Interval):
        return f"between {gloss_term(term.low, names)} and {gloss_term(term.high, names)}"
    if isinstance(term, Arithmetic):
        return re.sub(r"\b[A-Z]\w*", lambda match: names.get(match[0], match[0]), format_term(term))
    return f'"{term}"' if isinstance(term, str) else format_term(term)


def as_spoken(wording: str) -> str:
    """Mend what a number or a value does to a wording, as in "at most 0 times"."""
    for pattern, better in _AS_SPOKEN:
        wording = pattern.sub(better, wording)
    return wording


def not_true(wording: str) -> str:
    return f"it is not true that {wording[:1].lower()}{wording[1:]}"


def negated(wording: str) -> str:
    """Negate the verb of a simple clause. Anything else gets a form that is clumsy but always right."""
    wording = re.sub(r", not an? [^{]*$", "", wording)  # As in "is a thing, not a person".
    match = _CLAUSE.fullmatch(wording)
    if not match or _HARD_TO_NEGATE.search(_ASIDE.sub("", _QUOTED.sub("", match[3]))):
        return not_true(wording)
    subject, verb, rest = match.groups()
    if verb in ("has", "have") and re.match(r" (?:been|\w+ed)\b", rest):
        return f"{subject} {verb} not{rest}"
    if verb in _NEGATED:
        return f"{subject} {_NEGATED[verb]}{rest}"
    if (
        verb in ("was", "were", "may", "must", "could", "would")
        or verb.endswith("ly")
        or verb in ("both", "also")
    ):
        return not_true(wording)
    if not verb.endswith("s") and re.match(r"the \w+s |\{\w+\} and ", subject):
        return f"{subject} do not {verb}{rest}"
    if verb.endswith("s") and verb != "always":
        stem = re.sub(r"(?<=ch|sh|ss|.x|.o)es$|s$", "", re.sub(r"(?<=\w\w)ies$", "ys", verb))
        return f"{subject} does not {stem}{rest}"
    return not_true(wording)


def listed(parts: Sequence[str]) -> str:
    if len(parts) < 2:
        return "".join(parts)
    if any("," in _QUOTED.sub("", part) for part in parts[:-1]):
        return f"{'; '.join(parts[:-1])}; and {parts[-1]}"
    comma = "," if len(parts) > 2 or " and " in parts[0] else ""
    return f"{', '.join(parts[:-1])}{comma} and {parts[-1]}"
