"""The entry point: gathers the commands, and turns faults into messages and exit statuses."""

import io
import os
import signal
import sys
import warnings
from contextlib import suppress
from typing import Annotated

import typer

from coref_logic.cli.calibrate import calibrate
from coref_logic.cli.convert import convert
from coref_logic.cli.evaluate import evaluate
from coref_logic.cli.experiment import experiment
from coref_logic.cli.explain import explain
from coref_logic.cli.facts import facts
from coref_logic.cli.pairs import pairs
from coref_logic.cli.prune import prune
from coref_logic.cli.resolve import resolve
from coref_logic.cli.rules.apply import apply
from coref_logic.cli.rules.check import check
from coref_logic.cli.rules.diff import diff
from coref_logic.cli.rules.export import export
from coref_logic.cli.rules.fmt import fmt
from coref_logic.cli.rules.lsp import lsp
from coref_logic.cli.rules.new import new
from coref_logic.cli.rules.stats import stats
from coref_logic.cli.rules.suggest import suggest
from coref_logic.cli.rules.test import test
from coref_logic.cli.rules.vocabulary import vocabulary
from coref_logic.cli.score import score
from coref_logic.cli.serve import serve
from coref_logic.cli.train import train
from coref_logic.errors import CorefError, CorefWarning

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
rules_app = typer.Typer(
    no_args_is_help=True, rich_markup_mode=None, help="Check, edit and review rule files."
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"coref-logic {version('coref-logic')}")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Coreference resolution that people can read, check and correct."""


app.command()(resolve)
app.command()(explain)
app.command()(serve)
app.command()(facts)
app.command()(train)
app.command()(prune)
app.command()(calibrate)
app.command()(evaluate)
app.command()(score)
app.command()(convert)
app.command()(pairs)
app.command()(experiment)
rules_app.command()(check)
rules_app.command()(new)
rules_app.command()(fmt)
rules_app.command()(test)
rules_app.command()(diff)
rules_app.command()(suggest)
rules_app.command()(stats)
rules_app.command()(export)
rules_app.command()(apply)
rules_app.command()(vocabulary)
rules_app.command()(lsp)
app.add_typer(rules_app, name="rules")


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    print(f"warning: {message}", file=sys.stderr)


def _terminate(number: int, _: object) -> None:
    sys.exit(128 + number)


def _drop_output() -> None:
    """Python flushes standard output on the way out, and would fail again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def main() -> None:
    warnings.showwarning = _show_warning
    warnings.simplefilter("always", CorefWarning)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # As an exception, a request to stop removes drafts and ends workers on its way out.
    earlier = signal.signal(signal.SIGTERM, _terminate)
    try:
        try:
            app(prog_name="coref-logic")
        finally:
            signal.signal(signal.SIGTERM, earlier)
            sys.stdout.flush()
    except CorefError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except MemoryError:
        sys.exit("memory ran out; divide the input, or use fewer --jobs")
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except OSError as error:
        _drop_output()
        sys.exit(f"{error.filename or 'output'}: {error.strerror or error}")
