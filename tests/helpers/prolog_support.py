"""What the Prolog tests share: awkward rules and values, and a bare `swipl`."""

import os
import subprocess

from coref_logic.logic import Compound, Constant
from coref_logic.ruleset.prolog.clause_writer import format_call
from coref_logic.ruleset.prolog.spelling import predicate_name

_TERMS = [
    Compound("f", (1,)),
    Compound("", (1, 2)),
    Compound("", (1,)),
    Compound("", ()),
    Compound("a", (1, 1)),
]
MIXED = [(value,) for value in [-7, 0, 3, 8, "a", "é", "", *map(Constant, ["e", "zz", "table"]), *_TERMS]]
"""Rows for `q/1`, of every kind of value."""
CORNERS = [
    "p((X, Y)) :- q(X), q(Y), X < Y.",
    "p((X, Y)) :- q(X), q(Y), X >= Y + 1.",
    "p((X / Y, X \\ Y)) :- q(X), q(Y).",
    "p(X) :- q(2 * X + 1).",
    "p(X) :- q(X), not q(X + 1).",
    "p(X) :- q(X), X = 0..5.",
    "p(X) :- q(Y), X = Y..1.",
    "p(X) :- q((X, _)).",
    "p(X) :- q(Y), f(X) = Y.",
    "p(table) :- q(X), X = table.",
    "p(S) :- S = #sum { X : q(X); 3 : q(_); 3, b : q(_) }.",
    "p(N) :- N = #count { X : q(X); X, 1 : q(X); (X, 1) : q(X) }.",
    "p((L, G)) :- L = #min { X : q(X), X > 8 }, G = #max { X : q(X) }.",
    "p(X) :- q(X), X > #max { Y : q(Y), Y < -7 }, X < #min { Y : q(Y), Y != Y }.",
    "n(1..3). c(N) :- N = #count { X : n(X) }. p(X) :- q(X), n(X), c(X). p(X) :- q(X), not n(X), not c(X).",
    "number(1). length(2, 2). length_(3, 3). name(4, 4). dynamic. true. is(5, 5).\n"
    "p(X) :- number(X). p(X) :- length(X, _). p(X) :- length_(X, _), name(4, _), is(_, _), dynamic, true.",
    "p(X') :- q(X'), q(_X), q(X), X = _X, X = X', X != a'.",
]
"""Programs for `p/1` on which plain Prolog would part from clingo."""


def swipl(files, goal):
    """What the goal prints. Any warning fails the test."""
    command = ["swipl", "-f", "none", "-g", goal, "-t", "halt", *map(str, files)]
    done = subprocess.run(command, capture_output=True, timeout=120, env=os.environ | {"LC_ALL": "C"})
    assert (done.returncode, done.stderr.decode()) == (0, ""), done.stderr.decode()
    return done.stdout.decode()


def differences(folder, files, expected):
    """The predicates whose answers in a bare `swipl` are not the expected rows."""
    lines = [":- encoding(utf8).", "has_answers(G, Rows) :- findall(G, G, A), sort(A, B), sort(Rows, B)."]
    for (name, arity), rows in expected.items():
        goal = predicate_name((name, arity)) + (f"({', '.join('_' * arity)})" if arity else "")
        listed = ", ".join(format_call(name, row) for row in rows)
        lines.append(f"differs({name}) :- \\+ has_answers({goal}, [{listed}]).")
    check = folder / "check.pl"
    check.write_text("\n".join(lines) + "\n", "utf-8")
    return swipl([*files, check], "forall(differs(Name), writeln(Name))").split()
