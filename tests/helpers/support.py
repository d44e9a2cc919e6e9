"""What tests of several parts share."""

import contextlib
import io
import sys
import warnings
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pytest

from coref_logic.cli.main import main
from coref_logic.document import Document
from coref_logic.extraction.parser.store import stored_parses

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"


def shared(*parts):
    """A path in the folder of corpora beside the clone; skips the test where it is absent."""
    path = SHARED.joinpath(*parts)
    if not path.exists():
        pytest.skip(f"needs ../shared/{'/'.join(parts)}")
    return path


def stored(text, id="text"):
    """A raw text as a document, with its parse from the cache of parses."""
    document = Document(id, text)
    return document, stored_parses([document])[0]


class Run(NamedTuple):
    status: int
    stdout: str
    stderr: str


def run_cli(*arguments, stdin=""):
    """Run the command line in this process, which loads the parser only once."""
    streams = [io.TextIOWrapper(io.BytesIO(data), encoding="utf-8") for data in (stdin.encode(), b"", b"")]
    status = 0
    with (
        mock.patch.multiple(sys, argv=["coref-logic", *map(str, arguments)], stdin=streams[0]),
        contextlib.redirect_stdout(streams[1]),
        contextlib.redirect_stderr(streams[2]),
        warnings.catch_warnings(),
    ):
        try:
            main()
        except SystemExit as stop:
            if isinstance(stop.code, str):
                print(stop.code, file=sys.stderr)
            status = 1 if isinstance(stop.code, str) else stop.code or 0
    for stream in streams[1:]:
        stream.flush()
    return Run(status, *(stream.buffer.getvalue().decode() for stream in streams[1:]))
