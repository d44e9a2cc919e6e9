"""What users can write against, as plain data. Run as a script, it prints that for the installed release."""

import dataclasses
import inspect
import json
import re
from importlib import import_module

import typer

import coref_logic
from coref_logic.cli.main import app
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.loading import load_ruleset

SHOWN_IN_THE_MANUAL = [
    "coref_logic.batch.mapping.ordered_map",
    "coref_logic.batch.mapping.workers",
    "coref_logic.engines.clingo_engine.ClingoEngine",
    "coref_logic.engines.columns.ColumnEngine",
    "coref_logic.engines.default.DefaultEngine",
    "coref_logic.engines.prolog.engine.PrologEngine",
    "coref_logic.locations.DATA",
    "coref_logic.ruleset.parsing.parse_rules",
]


def choices(option, command):
    usage, _ = option.get_help_record(typer.Context(command)) or ("", "")
    return re.findall(r"[\w-]+", usage.split()[-1].replace("list[", "")) if "|" in usage else []


def flags(command=None, name="coref-logic"):
    """Each spelling of each command's options, with the values that it accepts where those are listed."""
    command = command or typer.main.get_command(app)
    found = {
        f"{name} {flag}": choices(option, command)
        for option in command.params
        for flag in (*option.opts, *option.secondary_opts)
        if flag.startswith("-")
    }
    for word, below in getattr(command, "commands", {}).items():
        found |= flags(below, f"{name} {word}")
    return found


def predicates():
    """Each documented predicate, with the values that it lists as `POSITION=VALUE`."""
    return {
        f"{name}/{arity}": [f"{at}={format_term(v)}" for at, each in enumerate(entry.values, 1) for v in each]
        for (name, arity), entry in load_ruleset([]).vocabulary.items()
    }


def find(path):
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)


def parameters(function):
    """Each as it can be passed: `POSITION:name` or `name`, and then `=` if it can be left out."""
    if not callable(function) or (isinstance(function, type) and issubclass(function, Exception)):
        return []
    found = []
    for position, each in enumerate(inspect.signature(function).parameters.values()):
        written = each.name if each.kind is each.KEYWORD_ONLY else f"{position}:{each.name}"
        found += [written] if each.default is each.empty else [written, f"{written}="]
    return found


def members(thing):
    """The fields, properties and methods that a class of plain data defines."""
    if not dataclasses.is_dataclass(thing):
        return []
    defined = {*vars(thing), *(field.name for field in dataclasses.fields(thing))}
    return [f".{name}" for name in sorted(defined) if not name.startswith("_")]


def names():
    paths = [*(f"coref_logic.{name}" for name in coref_logic.__all__), *SHOWN_IN_THE_MANUAL]
    return {path: parameters(find(path)) + members(find(path)) for path in paths}


def describe():
    return {"flags": flags(), "predicates": predicates(), "names": names()}


if __name__ == "__main__":
    parts = [
        f'"{part}": {{\n' + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in rows.items())
        for part, rows in describe().items()
    ]
    print("{" + "\n},\n".join(parts) + "\n}}")
