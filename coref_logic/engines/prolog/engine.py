"""The engine that runs the rules on SWI-Prolog."""

import re
import weakref
from collections.abc import Collection, Sequence
from functools import partial
from itertools import count

from coref_logic.engines.program import Program
from coref_logic.engines.prolog.compiler import compile_plan
from coref_logic.engines.prolog.conversion import Encodings, decode_rows
from coref_logic.engines.prolog.tabling import Plan
from coref_logic.engines.prolog.thread import WORKER, PrologError, ask
from coref_logic.engines.refusals import ENDLESS, OVERFLOW, TOO_LARGE, TOO_MUCH_MEMORY, refusal
from coref_logic.errors import CorefError
from coref_logic.logic import Facts, Row, Signature
from coref_logic.ruleset.heads import CANDIDATE
from coref_logic.ruleset.syntax import Rule, atoms

# What one call may use: a fixed part, and a part that grows with the document. Seconds are CPU time.
SECONDS, SECONDS_PER_ROW_AND_CLAUSE = 3.0, 0.3e-6
RECURSIVE_ROWS, RECURSIVE_ROWS_PER_FACT = 500_000, 50
STORED_ROWS, STORED_ROWS_PER_FACT = 3_000_000, 10

_MOST_MODULES = 16
_module_numbers = count()


class PrologEngine:
    def __init__(self, rules: Sequence[Rule]) -> None:
        """Raises `CorefError` where SWI-Prolog is missing."""
        self._rules = tuple(rules)
        self._program = Program(rules)
        self._modules: dict[tuple[frozenset[Signature], frozenset[Signature]], _Module] = {}
        WORKER.do(partial(ask, "true"))

    def __reduce__(self) -> tuple[type["PrologEngine"], tuple[Sequence[Rule]]]:
        """Another process has another Prolog, so only the rules travel."""
        return PrologEngine, (self._rules,)

    def derive(self, facts: Facts, wanted: Collection[Signature]) -> dict[Signature, list[Row]]:
        return WORKER.do(lambda: self._module(facts, wanted).derive(facts))

    def _module(self, facts: Facts, wanted: Collection[Signature]) -> "_Module":
        key = (frozenset(wanted), frozenset(facts.keys() & self._program.rules.keys()))
        module = self._modules.pop(key) if key in self._modules else _Module(self._program, *key)
        self._modules[key] = module
        if len(self._modules) > _MOST_MODULES:
            del self._modules[next(iter(self._modules))]
        return module


class _Module:
    """The rules that one question needs, loaded into a Prolog module of their own."""

    def __init__(self, program: Program, wanted: Collection[Signature], given: Collection[Signature]) -> None:
        self._code = code = compile_plan(Plan(program, wanted, given), sorted(wanted))
        self._name = f"coref_logic_{next(_module_numbers)}"
        self._tables = ",".join(f"{name}/{arity}" for (_, arity), name in code.tables.items())
        answers = [f"answer({name},{arity})" for (_, arity), name in code.questions.items()]
        self._steps = ",".join([*code.steps, *answers])
        weakref.finalize(self, WORKER.later, partial(ask, f"uninstall({self._name})"))
        ask(f"install({self._name},[{self._tables}],[{','.join(code.origins)}],[{','.join(code.clauses)}])")

    def derive(self, facts: Facts) -> dict[Signature, list[Row]]:
        given = {signature: rows for signature, rows in facts.items() if signature in self._code.tables}
        size, encodings = sum(map(len, given.values())), Encodings()
        each = SECONDS_PER_ROW_AND_CLAUSE * (len(self._code.clauses) + 100)
        pairs = f"{self._name}:{self._code.tables.get(CANDIDATE, 'none')}(_,_)"
        allowance = f"seconds({SECONDS + each * size:f},{each:.9f},{pairs})"
        recursive = RECURSIVE_ROWS + RECURSIVE_ROWS_PER_FACT * size
        stored = STORED_ROWS + STORED_ROWS_PER_FACT * size
        most_rows = f"rows({recursive},{stored},{STORED_ROWS_PER_FACT},{pairs})"
        try:
            for signature, rows in given.items():
                listed = rows.tolist() if hasattr(rows, "tolist") else rows
                for batch in encodings.batches(self._code.tables[signature], signature[1], listed):
                    ask(f"add([{batch}],{self._name})")
            reply = ask(f"run({self._name},[{self._steps}],{allowance},{most_rows})")
        except PrologError as error:
            raise self._refusal(str(error)) from None
        finally:
            ask(f"clear({self._name},[{self._tables}])")
        return dict(zip(self._code.questions, map(decode_rows, reply.splitlines()), strict=True))

    def _refusal(self, error: str) -> CorefError:
        match = re.fullmatch(r"refused\((\w+),(\w+),(\d+)\)", error)
        if not match or match[2] not in self._code.origins:
            return CorefError(f"Prolog stopped without an answer ({error}); try `--engine auto`")
        rules = self._code.origins[match[2]]
        rule = rules[int(match[3]) - 1]
        if match[1] != "overran":
            return refusal(rule, OVERFLOW if match[1] == "overflow" else TOO_MUCH_MEMORY)
        heads = {other.head.signature for other in rules}
        looping = [r for r in (rule, *rules) if any(atom.signature in heads for atom in atoms(r.body))]
        return refusal(looping[0], ENDLESS) if looping else refusal(rule, TOO_LARGE)
