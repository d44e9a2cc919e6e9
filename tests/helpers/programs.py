"""Random stratified programs with their facts, for holding one engine to another."""

from hypothesis import strategies as st

from coref_logic.logic import Constant
from coref_logic.ruleset.parsing import parse_rules

SYMBOLS = {"a": Constant("a"), "b": Constant("b"), '"a"': "a", '"é \\"q\\""': 'é "q"'}
GIVEN = [("p", 1), ("q", 2), ("r", 2), ("s", 3), ("label", 2)]
SPANS = range(1, 7)
RELATIONS = ["=", "!=", "<", "<=", ">", ">="]


def rules_of(text):
    return parse_rules(text, "test.lp").rules


def as_sets(answer):
    """An engine's answer, fit for comparing; it must hold no row twice."""
    assert all(len(rows) == len(set(rows)) for rows in answer.values())
    return {signature: set(rows) for signature, rows in answer.items()}


@st.composite
def programs(draw, *, recursion=True, compounds=True):
    """The text of a program, its facts, and the predicates that it defines."""
    return random_program(draw(st.randoms(use_true_random=True)), recursion=recursion, compounds=compounds)


def random_program(random, *, recursion=True, compounds=True):
    writer = _Writer(random, compounds)
    lines = [random.choice(_CANDIDATES) for _ in range(random.randint(1, 2))]
    defined = [("candidate", 2)]
    for number in range(random.randint(2, 7)):
        signature = (f"d{number}", random.choice([0, 1, 1, 2, 2, 2, 3, 4]))
        lines += [writer.rule(signature) for _ in range(random.choice([1, 1, 2, 3]))]
        if recursion and signature[1] == 2 and random.random() < 0.2:
            step = random.choice([signature[0], "q", "candidate"])
            lines.append(f"{signature[0]}(X, Z) :- {signature[0]}(X, Y), {step}(Y, Z).")
        defined.append(signature)
        writer.readable += [signature] * 2
    return "\n".join(lines), _facts(random), defined


_CANDIDATES = [
    "candidate(A, M) :- span(M), D = 1..3, A = M - D, span(A).",
    "candidate(A, M) :- span(M), span(A), A < M.",
    "candidate(A, M) :- q(M, K), q(A, K), A != M.",
    "candidate(A, A + 1) :- span(A).",
]


def _facts(random):
    def rows(count, *pools):
        return list(dict.fromkeys(tuple(random.choice(pool) for pool in pools) for _ in range(count)))

    symbols, numbers = list(SYMBOLS.values()), [*SPANS, -2, 0, 1_000_000][: random.choice([6, 8, 9])]
    return {
        ("span", 1): [(span,) for span in SPANS],
        ("p", 1): rows(random.randint(0, 6), SPANS),
        ("q", 2): rows(random.randint(4, 14), SPANS, numbers),
        ("r", 2): [(span, random.choice(numbers)) for span in SPANS if random.random() < 0.8],
        ("s", 3): rows(random.randint(5, 30), SPANS, SPANS, numbers),
        ("label", 2): rows(random.randint(2, 9), SPANS, symbols + [1] * random.randint(0, 1)),
    }


class _Writer:
    """Writes safe rules: a variable is used only after a condition has given it a value."""

    def __init__(self, random, compounds):
        self.random, self.compounds = random, compounds
        self.readable = [*GIVEN, ("span", 1), ("candidate", 2)]
        self.count = 0

    def chance(self, probability):
        return self.random.random() < probability

    def fresh(self, bound):
        self.count += 1
        bound.append(f"V{self.count}")
        return bound[-1]

    def constant(self):
        return self.random.choice(list(SYMBOLS)) if self.chance(0.25) else str(self.random.randint(-1, 4))

    def term(self, bound):
        if not bound or self.chance(0.15):
            return self.constant()
        left = self.random.choice(bound)
        if self.chance(0.8):
            return left
        right = self.random.choice([*bound, "2", "3"])
        within_32_bits = [f"|{left} - {right}|", f"{left} \\ 100 * ({right} \\ 100)"]
        return self.random.choice([*within_32_bits, *(f"{left} {sign} {right}" for sign in "+-/\\")])

    def atom(self, bound, *, negated=False):
        name, arity = self.random.choice(self.readable)
        known, arguments = list(bound), []
        if arity >= 2 and known[:2] == ["A", "M"] and self.chance(0.6):
            arguments = ["A", "M"]
        while len(arguments) < arity:
            if self.chance(0.1):
                argument = "_"
            elif negated or (known and self.chance(0.45 if arguments else 0.85)):
                argument = self.term(known)
            elif len(bound) > len(known) and self.chance(0.1):
                argument = bound[-1]
            else:
                argument = self.fresh(bound)
            arguments.append(argument)
        return "not " * negated + _applied(name, arguments)

    def simple_condition(self, bound):
        kind = self.random.random()
        if kind < 0.55 or not bound:
            return self.atom(bound)
        if kind < 0.72:
            return self.atom(bound, negated=True)
        if kind < 0.88:
            return f"{self.random.choice(bound)} {self.random.choice(RELATIONS)} {self.term(bound)}"
        if kind < 0.94:
            value = self.term(bound)
            return f"{self.fresh(bound)} = {value}"
        low = self.random.choice(bound)
        high = self.random.choice([f"{low} + 2", f"{low} - 1", f"{low} + 1"])
        return f"{self.fresh(bound) if self.chance(0.7) else self.random.choice(bound)} = {low}..{high}"

    def aggregate(self, bound):
        function, elements = self.random.choice(["sum", "count", "min", "max"]), []
        for _ in range(self.random.choice([1, 1, 1, 2])):
            inner = list(bound)
            conditions = [self.atom(inner), *(self.simple_condition(inner) for _ in range(self.chance(0.4)))]
            terms = [self.term(inner[len(bound) :] or inner) for _ in range(self.random.randint(1, 2))]
            elements.append(f"{', '.join(terms)} : {', '.join(conditions)}")
        if self.chance(0.6):
            guard = f"{self.fresh(bound)} ="
        else:
            guard = f"{self.random.randint(0, 4)} {self.random.choice(RELATIONS)}"
        return f"{guard} #{function} {{ {'; '.join(elements)} }}"

    def rule(self, signature):
        name, arity = signature
        bound = ["A", "M"] if self.chance(0.6) else []
        body = ["candidate(A, M)" if bound else self.atom(bound)]
        for _ in range(self.random.randint(0, 3)):
            body.append(self.aggregate(bound) if self.chance(0.2) else self.simple_condition(bound))
        head = ["A", "M"] if arity >= 2 and bound[:1] == ["A"] and self.chance(0.8) else []
        head += [self.term(bound) for _ in range(arity - len(head))]
        if self.compounds and head and self.chance(0.05):
            head[-1] = self.random.choice(["f({})", "({}, 1)"]).format(head[-1])
        if self.chance(0.3):
            self.random.shuffle(body)
        return f"{_applied(name, head)} :- {', '.join(body)}."


def _applied(name, arguments):
    return f"{name}({', '.join(arguments)})" if arguments else name
