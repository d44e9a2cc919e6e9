"""`rules lsp`: a language server for rule files."""

import sys
from typing import Annotated

import typer

from coref_logic.cli.common.options import Rules, RulesFolder


def lsp(
    rules: Rules = None,
    rules_folder: RulesFolder = None,
    # Some editors add this flag by themselves.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,
) -> None:
    """Run a language server for editors.

    It gives faults, completion, hover, definitions and formatting, on standard input and output. Each open
    file is checked on top of the rulesets that --rules names.
    """
    from coref_logic.workbench.extra import require_extra

    require_extra("pygls")
    from coref_logic.workbench.language_server import language_server

    # The server closes the stream that it is given.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
        language_server(rules or [], rules_folder).start_io(stdout=stream)
