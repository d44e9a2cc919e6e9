"""`rules fmt`: tidy rule files in place."""

from pathlib import Path
from typing import Annotated

import typer

from coref_logic.errors import CorefError


def fmt(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="The rule files to tidy.")],
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing; exit with status 1 if a file is untidy.")
    ] = False,
) -> None:
    """Tidy rule files in place, keeping every comment."""
    from coref_logic.ruleset.edit.in_place import rewritten
    from coref_logic.ruleset.edit.tidying import tidy
    from coref_logic.ruleset.sources import shipped_names
    from coref_logic.system.files import atomic_write_bytes

    for path in files:
        if str(path) in shipped_names() and not path.exists():
            raise CorefError(f"`{path}` is shipped, and stays as it is; `rules new --from {path}` copies it")
    tidied = {path: rewritten(path, tidy) for path in files}
    changed = [path for path in tidied if tidied[path] != path.read_bytes()]
    for path in changed:
        if not check:
            with atomic_write_bytes(path) as stream:
                stream.write(tidied[path])
        typer.echo(f"{path}: {'untidy; run `coref-logic rules fmt` on it' if check else 'tidied'}", err=True)
    raise typer.Exit(int(check and bool(changed)))
