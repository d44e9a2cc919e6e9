"""`rules new`: start a rule file."""

from pathlib import Path
from typing import Annotated

import typer

from coref_logic.errors import CorefError


def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="The file to make [standard output].")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="R", help="Start from a copy of this ruleset.")
    ] = None,
) -> None:
    """Start a rule file, empty or copied from a ruleset."""
    from coref_logic.deep.probe_location import copy_probes
    from coref_logic.ruleset.edit.starter import copied_rule_file, copy_tables, empty_rule_file
    from coref_logic.ruleset.sources import is_prolog, read_rule_file
    from coref_logic.system.files import atomic_write

    file = None if str(file) == "-" else file
    text = copied_rule_file(source) if source else empty_rule_file(str(file or "mine.lp"))
    if file is None:
        if source:
            copy_tables(read_rule_file(source), None)
        print(text, end="")
        return
    if file.exists():
        raise CorefError(f"{file}: this already exists; choose another name, or remove it first")
    if is_prolog(file):
        raise CorefError(f"{file}: a .pl file would be read as Prolog; end the name with .lp")
    if source:
        copy_probes(read_rule_file(source), file)
        copy_tables(read_rule_file(source), file)
    with atomic_write(file) as stream:
        stream.write(text)
    beside = "" if source else "--rules default "
    typer.echo(f"Wrote {file}. Use it with `{beside}--rules {file}`.", err=True)
