"""Options of the commands that read and write documents, and their way with a bad document."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated, Self, TypeVar

import typer

from coref_logic.errors import CorefError

_T = TypeVar("_T")

OUTPUT_FORMATS = (
    "terminal, json, jsonlines, conll, conllu, muc, brat, resolved, text, csv, tsv, gap, "
    "or a CSV table: mentions, entities, quotations, cast, characters or network"
)

Inputs = Annotated[
    list[str], typer.Argument(metavar="INPUT", help="Files, folders, or - for standard input.")
]
From = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="F",
        help="text, markdown, html, docx, pdf, epub, srt, vtt, eml, json, jsonlines, conll, conllu, muc, "
        "brat, csv, tsv or gap [told from the content and the extension].",
    ),
]
To = Annotated[str | None, typer.Option("--to", metavar="F", help=f"{OUTPUT_FORMATS} [told from -o].")]
Destination = Annotated[
    str | None,
    typer.Option("--output", "-o", metavar="PATH", help="A file, or FOLDER/ for a file for each document."),
]
DocumentId = Annotated[
    str | None, typer.Option("--document", metavar="ID", help="Which document, if the file has several.")
]
TextField = Annotated[
    str | None, typer.Option("--text-field", metavar="NAME", help="The field or column with the text [text].")
]
IdField = Annotated[
    str | None, typer.Option("--id-field", metavar="NAME", help="The field or column with the id [id].")
]
Jobs = Annotated[int, typer.Option("--jobs", "-j", metavar="N", min=1, help="Processes to work in.")]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Work on the Dask cluster there.")
]


def destination(given: str | None) -> Path | None:
    """None for standard output. A name that ends in a slash is a folder, and is made here."""
    if given is None or given == "-":
        return None
    if given.endswith(("/", os.sep)):
        Path(given).mkdir(parents=True, exist_ok=True)
    return Path(given)


class Faults:
    """Prints each bad document's fault as it comes. If any did, the `with` block ends in exit status 1."""

    def __init__(self) -> None:
        self.count = 0

    def report(self, error: CorefError) -> None:
        self.count += 1
        print(error, file=sys.stderr)

    def unless_all_bad(self, items: Iterable[_T]) -> Iterator[_T]:
        """The items; if there were only faults, stop before an empty output replaces an earlier one."""
        empty = True
        for item in items:
            empty = False
            yield item
        if empty and self.count:
            raise typer.Exit(1)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, raised: type[BaseException] | None, *_: object) -> None:
        if self.count and raised is None:
            raise typer.Exit(1)
