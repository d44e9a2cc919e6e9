"""Options that several commands share."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

Corpus = Annotated[list[str], typer.Argument(metavar="CORPUS", help="Annotated files or folders.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="PATH", help="Write here, not to standard output.")
]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rules",
        metavar="R",
        help="A rule file, or a shipped ruleset such as default or fiction; repeat it to combine them.",
    ),
]
Cast = Annotated[
    str | None,
    typer.Option(
        "--cast", metavar="FILE", help="A CSV of characters, with columns name, aliases and gender."
    ),
]
Opinions = Annotated[
    list[str] | None,
    typer.Option(
        "--opinion",
        metavar="NAME=FILE",
        help="Another resolver's output for the same documents, for `--rules follow` or your own rules; "
        "repeatable.",
    ),
]
RulesFolder = Annotated[
    Path | None,
    typer.Option(
        "--rules-folder", metavar="FOLDER", help="An edited copy of the rules/ folder, to use in its place."
    ),
]
Parser = Annotated[
    str | None,
    typer.Option("--parser", metavar="NAME", help="A spaCy model's name or folder [en_core_web_md]."),
]
Encoder = Annotated[
    str | None,
    typer.Option(
        "--encoder", metavar="FOLDER", help="For `deep`: the encoder's folder, or its name on the hub."
    ),
]
EngineName = Annotated[
    Literal["auto", "clingo", "prolog"], typer.Option("--engine", help="What runs the rules.")
]
ScoreSingletons = Annotated[
    bool | None,
    typer.Option(
        "--singletons/--no-singletons", help="Score entities of one mention [if the corpus marks them]."
    ),
]
Seed = Annotated[int, typer.Option("--seed", metavar="N", help="Seeds everything random.")]


def rules_with_cast(rules: list[str] | None, cast: str | None, *otherwise: str) -> list[str] | None:
    """`otherwise` are the command's rules when --rules names none."""
    from coref_logic.ruleset.cast import with_cast

    return rules if cast is None else with_cast(rules or otherwise, cast)


def opinion_files(options: list[str] | None) -> dict[str, list[Path]]:
    """A name that is given twice has the documents of both files."""
    files: dict[str, list[Path]] = {}
    for option in options or ():
        name, _, file = option.partition("=")
        if not (name and file):
            raise typer.BadParameter(
                f"`{option}` lacks a name or a file; write both, as in `maverick=out.jsonl`",
                param_hint="--opinion",
            )
        files.setdefault(name, []).append(Path(os.path.expanduser(file)))  # noqa: PTH111
    return files


def named_file(path: Path | None) -> Path | None:
    """For `-o` where standard output carries the report."""
    if str(path) == "-":
        raise typer.BadParameter("the rules cannot go to standard output; name a file")
    return path


def emit(text: str, output: Path | None, inputs: Sequence[str | Path]) -> None:
    """Print a result, or write it to a file that is none of the inputs."""
    from coref_logic.system.files import atomic_write, refuse_overwrite

    if output is None or str(output) == "-":
        sys.stdout.write(text)
        return
    refuse_overwrite(output, inputs)
    with atomic_write(output) as stream:
        stream.write(text)
