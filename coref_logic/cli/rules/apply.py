"""`rules apply`: carry a reviewer's verdicts into a rule file."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def apply(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The rule file that was exported.")],
    sheet: Annotated[str, typer.Argument(metavar="SHEET", help="Its CSV, with verdicts filled in.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help="Write here, and leave FILE as it is."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Go on if FILE has changed, but not the rules with verdicts.")
    ] = False,
) -> None:
    """Carry a reviewer's verdicts into a rule file.

    SHEET comes from `rules export --to csv`. A verdict is keep, drop or a new figure.
    """
    from coref_logic.deep.probe_location import copy_probes
    from coref_logic.errors import CorefError
    from coref_logic.review.signoff.verdicts import apply_verdicts, describe, read_verdicts
    from coref_logic.ruleset.edit.starter import copy_tables
    from coref_logic.ruleset.sources import read_rule_file, shipped_names
    from coref_logic.system.files import atomic_write_bytes, refuse_overwrite

    if Path(file).suffix.lower() in (".csv", ".tsv"):
        raise CorefError(f"{file}: the rule file comes first; write `rules apply FILE SHEET`")
    if file in shipped_names() and output is None:
        raise CorefError(f"`{file}` is shipped, and stays as it is; add `-o FILE` for a reviewed copy")
    refuse_overwrite(output, [sheet])
    verdicts = read_verdicts(file, sheet, force=force)
    edited = apply_verdicts(file, verdicts)
    if str(output) == "-":
        sys.stdout.buffer.write(edited)
    else:
        copy_probes(read_rule_file(file), output)
        copy_tables(read_rule_file(file), output or Path(file))
        with atomic_write_bytes(output or file) as stream:
            stream.write(edited)
    typer.echo("\n".join(describe(verdicts)), err=True)
