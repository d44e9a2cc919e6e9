"""The text of a new rule file."""

import re
from os.path import relpath
from pathlib import Path

from coref_logic.errors import CorefError, warn
from coref_logic.ruleset.asp.printing import format_string
from coref_logic.ruleset.asp.tokens import HEADER
from coref_logic.ruleset.migration import upgraded_text
from coref_logic.ruleset.sources import is_prolog, is_set, read_rule_file, tables_of, with_includes
from coref_logic.ruleset.syntax import RuleFile
from coref_logic.ruleset.tables import is_table
from coref_logic.system.files import atomic_write_bytes

_STATEMENT = re.compile(r"[a-z_]+\(.*\)\.")
_USAGE = "Use it beside a shipped ruleset: --rules default --rules"
_INCLUDE = re.compile(r'^[ \t]*#include\s*"([^"]*)"\s*\.', re.MULTILINE)
_EXAMPLES = """\
% To use an example, remove its `%` and change its words. `coref-logic rules check` finds mistakes,
% and `coref-logic rules vocabulary` lists what a rule can ask.

% --- Corrections, which quote the text's own words.

% gender_of("Dr Okafor", female).
% same("the Company", "Acme Holdings Ltd").
% different("Miss Bennet", "Lydia").
% is_mention("Save As").
% called("Lizzy", "Elizabeth Bennet").
% refers_to("Then [she] left the room", "[Jane] sat down") :- document("chapter-1").
% is_new("and then [the doctor] came").
% refers_to_nothing("[It] was getting late").

% --- Rules. M is the mention to resolve, and A its possible antecedent.

% link(vessel_is_ship, 90, A, M) :- candidate(A, M), head(A, "ship"), head(M, "vessel").
% vote(one_is_vague, -10, M) :- head(M, "one").
% cannot_link(tenant_is_not_it, A, M) :- candidate(A, M), head(A, "tenant"), head(M, "it").

% --- Changes to any loaded rule, by the name that `coref-logic explain` shows.

% disabled(one_is_vague).
% weight(vessel_is_ship, 60).
"""


def empty_rule_file(name: str) -> str:
    return f"{HEADER}\n% {_USAGE} {' '.join(name.splitlines())}\n\n{_EXAMPLES}"


def without_template(comment: str) -> str:
    """A comment without what `rules new` wrote: its advice, and examples that were left commented out."""
    advice = {line.lstrip("% ") for line in _EXAMPLES.splitlines() if line}
    lines = (line.strip() for line in comment.splitlines())
    return "\n".join(
        n for n in lines if n not in advice and not n.startswith(_USAGE) and not _STATEMENT.fullmatch(n)
    )


def copied_rule_file(name_or_path: str | Path) -> str:
    """A ruleset with the files that it includes, in one text that needs only its tables beside it."""
    original = read_rule_file(name_or_path)
    if is_prolog(original.path):
        raise CorefError(f"{original.path}: only .lp files can be copied; name one, or a shipped ruleset")
    files = sorted(with_includes(original), key=lambda file: file.path != original.path)
    texts = [_only_tables_included(file, original) for file in files if not is_table(file.path)]
    return "\n\n".join([*texts, _EXAMPLES])


def copy_tables(original: RuleFile, copy: Path | None) -> None:
    """Puts the tables of a rule file where a copy of it will look for them. It replaces none."""
    for table in tables_of(original):
        if copy is None:
            warn(f"these rules include the table {table.path}; keep it beside them")
            continue
        target, data = copy.parent / _name_from(original, table.path), Path(table.path).read_bytes()
        if not target.exists():
            with atomic_write_bytes(target) as stream:
                stream.write(data)
        elif target.read_bytes() != data:
            warn(f"{copy} will read {target}, which differs from {table.path}; check which you want")


def _only_tables_included(file: RuleFile, original: RuleFile) -> str:
    def kept(statement: re.Match[str]) -> str:
        name = _name_from(original, Path(file.path).parent / statement[1])
        return f"#include {format_string(name)}." if is_table(name) else ""

    return _INCLUDE.sub(kept, upgraded_text(file)).rstrip()


def _name_from(original: RuleFile, path: str | Path) -> str:
    folder = original.path if is_set(original) else Path(original.path).parent
    return Path(relpath(path, folder)).as_posix()
