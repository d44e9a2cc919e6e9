"""Hand rules and facts to the grounder's process, and read its atoms back."""

import pickle
import re
import signal
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from coref_logic.engines.child import Child
from coref_logic.engines.program import ENDLESS, OVERFLOW, TOO_LARGE, TOO_MUCH_MEMORY, refusal
from coref_logic.errors import CorefError
from coref_logic.logic import Compound, Constant, Row, Signature, Value
from coref_logic.ruleset.syntax import Rule

SECONDS = 3.0
"""The CPU time of one step, besides a part for each atom known before it."""
BYTES = 800e6
"""What the steps of one request may take together, besides a part for each fact."""

_GROUNDER = Child([sys.executable, "-P", str(Path(__file__).with_name("child_process.py"))])
_STEPS_AT_ONCE = 200
_OUT_OF_MEMORY = "check that memory has not run out"
_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^(),"]*\(|[^(),"]+|\)', re.DOTALL)
_ESCAPE = re.compile(r"\\(.)")


@dataclass(frozen=True, slots=True)
class Step:
    """Text that is grounded in one go, and the rule to name if that fails."""

    text: str
    rule: Rule
    recursive: bool


def ground(facts: str, steps: Sequence[Step], wanted: Sequence[Signature]) -> list[list[Row]]:
    """The rows of each wanted predicate, after the steps have been grounded in their order."""
    texts = [step.text for step in steps]
    # Each call of the grounder costs as much as a large rule, so steps go one by one only to find a fault.
    runs = [
        "\n".join(texts[start : start + _STEPS_AT_ONCE]) for start in range(0, len(texts), _STEPS_AT_ONCE)
    ]
    number, answer = _ask(facts, runs, wanted)
    if "atoms" not in answer and len(runs) < len(texts):
        number, answer = _ask(facts, texts, wanted)
    if "atoms" not in answer:
        if number is None:
            raise CorefError(f"clingo stopped without an answer; {_OUT_OF_MEMORY}")
        step = steps[answer.get("largest", number)]
        raise refusal(step.rule, _cause(answer, step.recursive))
    return [read_rows(atoms, *signature) for atoms, signature in zip(answer["atoms"], wanted, strict=True)]


def _cause(answer: dict[str, Any], recursive: bool) -> str:
    if "overran" in answer:
        return ENDLESS if recursive else TOO_MUCH_MEMORY if "largest" in answer else TOO_LARGE
    if "overflow" in answer or answer.get("status") == -signal.SIGFPE:
        return OVERFLOW
    if "message" in answer:
        cause = answer["message"].partition("error: ")[2].partition("\n")[0].removesuffix(" in:")
        return f"is refused by clingo ({cause}); run `rules check`"
    return f"made clingo stop without an answer; {_OUT_OF_MEMORY}"


def read_rows(atoms: list[str], name: str, arity: int) -> list[Row]:
    """Of atoms in clingo's spelling."""
    if not arity:
        return [() for _ in atoms]
    insides = [atom[len(name) + 1 : -1] for atom in atoms]
    try:
        numbers = map(int, ",".join(insides).split(","))
        return list(zip(*[numbers] * arity, strict=True))
    except ValueError:
        return [_row(inside) for inside in insides]


def _row(text: str) -> Row:
    values: list[Value] = []
    around: list[tuple[str, list[Value]]] = []
    for token in _TOKEN.findall(text):
        if token[0] == '"':
            values.append(_ESCAPE.sub(lambda match: "\n" if match[1] == "n" else match[1], token[1:-1]))
        elif token[-1] == "(":
            around.append((token[:-1], values))
            values = []
        elif token == ")":
            arguments = tuple(values)
            name, values = around.pop()
            values.append(Compound(name, arguments))
        else:
            values.append(int(token) if token.lstrip("-").isdigit() else Constant(token))
    return tuple(values)


def _ask(facts: str, texts: list[str], wanted: Sequence[Signature]) -> tuple[int | None, dict[str, Any]]:
    """The step that was running last, and the reply."""
    with _GROUNDER.pipes() as (requests, replies):
        step = None
        try:
            pickle.dump((facts, texts, list(wanted), BYTES, SECONDS), requests)
            requests.flush()
            while not isinstance(reply := pickle.load(replies), dict):
                step = reply
        except (EOFError, OSError, pickle.UnpicklingError):
            return step, {"status": _GROUNDER.stop()}
        if reply["retiring"]:
            _GROUNDER.stop()
        return step, reply
