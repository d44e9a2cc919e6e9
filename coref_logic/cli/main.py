"""The entry point: gathers the commands, and turns faults into messages and exit statuses."""

import io
import os
import signal
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated

import typer

from coref_logic.cli import learning, review, rules, scores, texts
from coref_logic.cli.options import with_options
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


_COMMANDS: dict[typer.Typer, tuple[Callable[..., None], ...]] = {
    app: (
        *(texts.resolve, texts.link, texts.explain, texts.serve, texts.facts, texts.convert, texts.fetch),
        *(learning.train, learning.prune, learning.calibrate, learning.pairs, learning.experiment),
        *(scores.evaluate, scores.score),
    ),
    rules_app: (
        *(rules.new, rules.check, rules.fmt, rules.test, rules.vocabulary, rules.lsp),
        *(review.diff, review.suggest, review.stats, review.export, review.apply),
    ),
}
for _group, _commands in _COMMANDS.items():
    for _command in _commands:
        _group.command()(with_options(_command))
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
