"""Write a rule file, and a document's facts, as two Prolog files that a bare `swipl` loads in either order.

The rule file holds only its own rules, so it stays short and can be edited. The facts file is a module
that also holds the files of rules/, and which `user` inherits from. So a helper in the rule file hides a
predicate of the same name without changing it, as it does in the rule language.
"""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from textwrap import fill

from coref_logic import locations
from coref_logic.errors import CorefError
from coref_logic.logic import Constant, Facts, Signature
from coref_logic.ruleset.asp.printing import INDENT, WIDTH, format_comment
from coref_logic.ruleset.asp.tokens import HEADER, LINE_BREAK, Tokens
from coref_logic.ruleset.dependencies import components, cycles, predicate_graph
from coref_logic.ruleset.heads import ABOUT_FILE, CANDIDATE, HEADS, INCLUDES_SET, NAMED
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.migration import upgraded_text
from coref_logic.ruleset.named_rules import facts_about
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.prolog.clause_writer import SUPPORT, ClauseWriter, format_call
from coref_logic.ruleset.prolog.goals import Column, integer_columns
from coref_logic.ruleset.prolog.spelling import format_indicator
from coref_logic.ruleset.sources import is_prolog, is_set, read_folder, tables_of, with_includes
from coref_logic.ruleset.syntax import Aggregate, Atom, Rule, RuleFile, atoms, by_head
from coref_logic.ruleset.tables import is_table
from coref_logic.ruleset.units import base_unit, for_candidates, linked_rules, private_unit
from coref_logic.ruleset.vocabulary import MENTIONS

_NUMBERS = MENTIONS | {"I", "N", "Confidence", "Weight"}
"""The names of arguments that hold whole numbers."""
_IN_USER = (*HEADS, INCLUDES_SET)
_USAGE = """\
% To query these rules:  coref-logic facts TEXT --rules THIS_FILE --to prolog > facts.pl
%   swipl THIS_FILE facts.pl
%   ?- coreferent(A, B).
"""
_PROGRAM = """\
% A document's facts and every rule, as coref-logic wrote them. Ask coreferent(A, B) or entity(M, E).

:- encoding(utf8).
:- style_check(-discontiguous).
"""
_MODULE = """\
% A document's facts, then the candidates, features and clustering, as coref-logic wrote them.
% Load this with an exported rule file, and ask coreferent(A, B) or entity(M, E).

:- module(coref_logic, []).
:- encoding(utf8).
:- set_module(base(system)).
:- add_import_module(user, coref_logic, start).
:- style_check(-discontiguous).
"""


def rule_file_to_prolog(file: RuleFile, base_files: Sequence[RuleFile] | None = None) -> str:
    """The file as Prolog, comments and all. `base_files` are those of rules/, by default the shipped ones."""
    if is_prolog(file.path):
        return file.text
    written = file
    parts = [part for part in with_includes(file) if not is_table(part.path)] if is_set(file) else [file]
    file = parse_rules("\n\n".join(map(upgraded_text, parts)), file.path)
    if places := [place for name, place in file.includes if not is_table(name)]:
        raise CorefError(f"{places[0]}: Prolog cannot follow `#include`; copy those rules in here")
    tables = tables_of(written)
    rules = [rule for part in (file, *tables) for rule in part.rules]
    base_files = read_folder(locations.RULES) if base_files is None else base_files
    helpers = private_unit([file, *tables], base_unit(tuple(base_files)).entries).defined
    known = {column for column in _integer_columns(base_files) if column[0] not in helpers}
    own = [rule for rule in rules if rule.head.signature in helpers]
    writer = ClauseWriter(integer_columns(own, known))
    runs = Counter(signature for signature, _ in groupby(rule.head.signature for rule in rules))
    directives = [
        _USAGE,
        ":- encoding(utf8).\n",
        _directive("multifile", [*HEADS, *[INCLUDES_SET] * bool(file.sets)]),
        _directive("dynamic", (signature for signature in helpers if signature not in runs)),
        _directive("discontiguous", (signature for signature in helpers if runs[signature] > 1)),
        _directive(
            "table", (signature for signature in cycles(predicate_graph(file.rules)) if signature in helpers)
        ),
        *(f"\n{format_call(INCLUDES_SET[0], [Constant(name)])}.\n" for name, _ in file.sets),
    ]
    heading = f"{HEADER}\n{format_comment(file.origin)}"
    rows = "".join(line for table in tables for line in _rows(table, writer))
    return f"{heading}\n{''.join(directives)}\n{_statements(file, writer)}{rows}"


def _rows(table: RuleFile, writer: ClauseWriter) -> Iterator[str]:
    yield "\n" + format_comment(table.declarations[0].comment) * bool(table.rules)
    for rule in table.rules:
        yield f"{writer.clause(rule)}  {format_comment(rule.comment)}"


def facts_to_prolog(
    facts: Facts, base_files: Sequence[RuleFile] | None = None, ruleset: Ruleset | None = None
) -> str:
    """One document's facts, with all that an exported rule file needs in order to run on them."""
    base_files = read_folder(locations.RULES) if base_files is None else base_files
    base, sets = base_unit(tuple(base_files)), list(_included_rules(ruleset)) if ruleset else []
    rules = [rule for rule in (*base.rules, *sets) if rule.head.signature not in facts]
    derived = {rule.head.signature for rule in rules}
    writer = ClauseWriter(_integer_columns(base_files), _IN_USER)
    read = sorted({atom.signature for rule in rules for atom in atoms(rule.body)})
    stated = dict.fromkeys([*base.defined, *read, *facts])
    parts = [
        _MODULE,
        _directive("multifile", _IN_USER, "user:"),
        _directive("table", (s for s in HEADS if s not in NAMED and s not in ABOUT_FILE), "user:"),
        _directive("dynamic", (s for s in stated if s not in derived and s not in _IN_USER)),
        _directive("table", (s for s in _worth_tabling(rules) if s not in _IN_USER)),
    ]
    for signature, rows in facts.items():
        module = "user:" * (signature in HEADS)
        entry = base.entries.get(signature)
        if rows and entry:
            wording = re.sub("[{}]", "", entry.wording)
            parts += ["\n", format_comment(f"{entry.name}({', '.join(entry.parameters)}): {wording}.")]
        parts += [f"{module}{format_call(signature[0], row)}.\n" for row in rows]
    for file in base_files:
        parts.append("\n" + format_comment(f"--- {Path(file.path).name}\n{file.origin}"))
        for rule in file.rules:
            if rule.head.signature in derived:
                parts.append(f"\n{format_comment(rule.comment)}{writer.clause(for_candidates(rule))}\n")
    parts += ["\n% --- The shipped rules that a rule file may include\n"] * bool(sets)
    parts += [f"\n{format_comment(rule.comment)}{writer.clause(rule)}\n" for rule in sets]
    return "".join([*parts, "\n", SUPPORT.read_text("utf-8")])


def program_to_prolog(facts: Facts, rules: Sequence[Rule]) -> str:
    """One document's facts and a linked program, as a file that stands alone."""
    rules = [rule for rule in rules if rule.head.signature not in facts]
    derived = {rule.head.signature for rule in rules}
    read = {atom.signature for rule in rules for atom in atoms(rule.body)}
    numbers = {
        (signature, n)
        for signature, rows in facts.items()
        for n in range(signature[1])
        if all(isinstance(row[n], int) for row in rows)
    }
    writer = ClauseWriter(integer_columns(rules, numbers))
    parts = [
        _PROGRAM,
        _directive("dynamic", sorted({*read, *facts} - derived)),
        _directive("table", _worth_tabling(rules)),
        *(f"{format_call(name, row)}.\n" for (name, _), rows in facts.items() for row in rows),
        *(f"\n{writer.clause(rule)}\n" for rule in rules),
    ]
    return "".join([*parts, "\n", SUPPORT.read_text("utf-8")])


def _included_rules(ruleset: Ruleset) -> Iterator[Rule]:
    """Each holds only if the rule file names its set, so that these facts serve any rule file."""
    yield from facts_about(ruleset.named)
    vocabulary = base_unit(ruleset.base_files).entries
    included = {name for file in ruleset.files for name, _ in file.sets}
    for number, unit in enumerate(ruleset.units, 1):
        if unit.name and unit.name in included:
            named = Atom(INCLUDES_SET[0], (Constant(unit.name),))
            for other, _ in (each for file in unit.files for each in file.sets if each[0] != unit.name):
                yield Rule(Atom(named.name, (Constant(other),)), (named,))
            for rule in linked_rules(private_unit(unit.files, vocabulary), number):
                yield replace(rule, body=(named, *rule.body)) if rule.head.signature in HEADS else rule


def _integer_columns(base_files: Sequence[RuleFile]) -> set[Column]:
    base = base_unit(tuple(base_files))
    named = {**{signature: entry.parameters for signature, entry in base.entries.items()}, **HEADS}
    given = {(s, n) for s, names in named.items() for n, name in enumerate(names) if name in _NUMBERS}
    inferred = integer_columns(base.rules, given)
    return {column for column in inferred if column in given or column[0] not in HEADS}


def _worth_tabling(rules: Sequence[Rule]) -> list[Signature]:
    """All but the plain features of a pair, which are quicker to work out again than to remember."""
    graph = predicate_graph(rules)
    plain, defining = {CANDIDATE}, by_head(rules)
    for signature, *_ in components(graph):
        own = defining[signature]
        is_pairwise = signature[1] > 1 and any(atom.signature in plain for atom in atoms(own[0].body))
        if is_pairwise and len(own) == 1 and not any(isinstance(c, Aggregate) for c in own[0].body):
            plain.add(signature)
    recursive = cycles(graph)
    return [signature for signature in graph if signature in recursive or signature not in plain]


def _directive(name: str, signatures: Iterable[Signature], module: str = "") -> str:
    listed = ", ".join(module + format_indicator(signature) for signature in signatures)
    if not listed:
        return ""
    line = f":- {name} {listed}."
    return fill(line, WIDTH, subsequent_indent=INDENT, break_long_words=False, break_on_hyphens=False) + "\n"


def _statements(file: RuleFile, writer: ClauseWriter) -> str:
    """The rules with the comments between them, each where it stood. Directives leave no trace."""
    comments = list(_comments(file))
    starts = [start for start, _, _ in comments]
    pieces = dict(zip(starts, comments, strict=True))
    for extent, group in groupby(zip(file.extents, file.rules, strict=True), key=lambda pair: pair[0]):
        inside = starts[bisect_left(starts, extent.code_start) : bisect_left(starts, extent.code_end)]
        notes = [line for start in inside for line in pieces.pop(start)[2].splitlines()]
        clauses = "\n".join(writer.clause(rule, notes) for _, rule in group)
        pieces[extent.code_start] = (extent.code_start, extent.code_end, clauses)
    written: list[str] = []
    reached = 0
    for start, end, piece in sorted(pieces.values()):
        breaks = len(LINE_BREAK.findall(file.text, reached, start))
        trails = not breaks and piece.startswith("%")
        written += [" " if trails else "\n\n" if breaks > 1 else "\n", piece]
        reached = end
    return "".join(written[1:]) + "\n"


def _comments(file: RuleFile) -> Iterator[tuple[int, int, str]]:
    """Each comment below the header and origin, with its offsets, as `%` lines."""
    text, tokens = file.text, Tokens(file.text, file.path)
    in_origin = len(file.origin.splitlines())
    for start, end in tokens.comments[bool(file.header) :]:
        is_block, lines = text.startswith("%*", start), tokens.lines_of(start, end)
        if in_origin > 0:
            in_origin -= len(lines)
        else:
            comment = format_comment("\n".join(lines)) if is_block else text[start:end]
            yield start, end, comment.rstrip().replace("\0", "\ufffd") or "%"
