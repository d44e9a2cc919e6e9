"""The options that commands share, each declared once, and what those commands do alike.

A command's parameter of a dataclass, such as `Setup`, stands for all the options of that class. Libraries
that are slow to load are imported where they are used, so that `--help` is quick.
"""

import inspect
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields, is_dataclass
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from coref_logic.errors import CorefError
from coref_logic.learning.recipe import Candidates
from coref_logic.resolution.style import CHUNK_WORDS, MIN_CONFIDENCE, MIN_CONFIDENCE_IN_CHUNKS, Style

if TYPE_CHECKING:
    from coref_logic.core import ResolverCore
    from coref_logic.document import Document
    from coref_logic.linking.collection import Collection
    from coref_logic.opinions.panel import Panel
    from coref_logic.ruleset.loading import Ruleset

Corpus = Annotated[list[str], typer.Argument(metavar="CORPUS", help="Annotated files or folders.")]
RuleFile = Annotated[str, typer.Argument(metavar="FILE", help="A rule file or a shipped ruleset.")]
Force = Annotated[
    bool,
    typer.Option("--force", help="Replace a file that is read-only or holds rules, annotation or verdicts."),
]
Cache = Annotated[
    bool, typer.Option("--cache", help="Keep the parse, which holds the text, for a faster next run.")
]
Pairing = Annotated[Candidates, typer.Option("--candidates", help="Which earlier mentions to pair with.")]
AnswerFormat = Annotated[Literal["text", "json"], typer.Option("--to", help="The form of the answer.")]
ScoreFormat = Annotated[Literal["table", "json"], typer.Option("--to", help="A table, or unrounded JSON.")]
Match = Annotated[
    Literal["exact", "head"],
    typer.Option("--match", help="Whether mentions match by their whole span or by their head word."),
]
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
    typer.Option("--parser", metavar="NAME", help="A spaCy model's name or folder [the rules' own]."),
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
From = Annotated[
    str | None,
    typer.Option(
        "--from",
        metavar="F",
        help="text, markdown, html, docx, pdf, epub, srt, vtt, eml, mbox, json, messages, jsonlines, conll, "
        "conllu, muc, brat, webanno, csv, tsv or gap [told from the content and the extension].",
    ),
]
Jobs = Annotated[int, typer.Option("--jobs", "-j", metavar="N", min=1, help="Processes to work in.")]
Scheduler = Annotated[
    str | None, typer.Option("--scheduler", metavar="ADDRESS", help="Work on the Dask cluster there.")
]


@dataclass(frozen=True)
class Setup:
    """What makes a resolver."""

    rules: Rules = None
    cast: Cast = None
    opinion: Opinions = None
    parser: Parser = None
    encoder: Encoder = None
    rules_folder: RulesFolder = None

    def rule_files(self, *otherwise: str) -> list[str]:
        """`otherwise` are the command's rules when --rules names none."""
        from coref_logic.ruleset.tables import with_cast

        return with_cast(self.rules or otherwise, self.cast)

    @cached_property
    def opinions(self) -> dict[str, list[Path]]:
        """A name that is given twice has the documents of both files."""
        files: dict[str, list[Path]] = {}
        for option in self.opinion or ():
            name, _, file = option.partition("=")
            if not (name and file):
                raise typer.BadParameter(
                    f"`{option}` lacks a name or a file; write both, as in `maverick=out.jsonl`",
                    param_hint="--opinion",
                )
            files.setdefault(name, []).append(Path(os.path.expanduser(file)))  # noqa: PTH111
        return files

    @cached_property
    def panel(self) -> "Panel":
        from coref_logic.opinions.panel import Panel

        return Panel.read(self.opinions)

    def parser_for(self, rules: Sequence[str]) -> str | None:
        from coref_logic.ruleset.loading import load_ruleset

        return self.parser or load_ruleset(rules, folder=self.rules_folder).parser

    @property
    def keywords(self) -> dict[str, Any]:
        """All but the rules, as the library's functions take them."""
        return {name: getattr(self, name) for name in ("parser", "encoder", "rules_folder", "opinions")}

    def resolver(self, rules: "Sequence[str] | Ruleset | None" = None, **options: Any) -> "ResolverCore":
        from coref_logic.core import ResolverCore

        return ResolverCore(self.rule_files("default") if rules is None else rules, **self.keywords | options)


@dataclass(frozen=True)
class Reading:
    """How to read texts."""

    format: From = None
    text_field: Annotated[
        str | None, typer.Option(metavar="NAME", help="The field or column with the text [text].")
    ] = None
    id_field: Annotated[
        str | None, typer.Option(metavar="NAME", help="The field or column with the id [id].")
    ] = None

    def documents(self, inputs: Sequence[str], **options: Any) -> "Iterator[Document]":
        from coref_logic.formats.reading import read_documents

        return read_documents(inputs, **vars(self), **options)

    def some_documents(self, inputs: Sequence[str]) -> "list[Document]":
        if not (found := list(self.documents(inputs))):
            raise CorefError(f"{inputs[0]}: there is no document; give a text")
        return found


@dataclass(frozen=True)
class Wording:
    """How names are written into a text."""

    min_confidence: Annotated[
        float | None,
        typer.Option(
            metavar="C",
            min=0,
            max=1,
            help="In resolved text, keep a pronoun whose name is less sure than this; 0 replaces all "
            f"[{MIN_CONFIDENCE}, or {MIN_CONFIDENCE_IN_CHUNKS} in chunks].",
        ),
    ] = None
    brackets: Annotated[
        bool, typer.Option("--brackets", help='Add each name and replace nothing: "she [Helen Okafor]".')
    ] = False
    first_only: Annotated[
        bool, typer.Option("--first-only", help="Name each entity only once in a sentence.")
    ] = False
    descriptions: Annotated[
        bool, typer.Option("--descriptions", help='Also name descriptions, such as "the company".')
    ] = False
    keep_quotations: Annotated[
        bool, typer.Option("--keep-quotations", help="Leave quotations as they were spoken.")
    ] = False
    parties: Annotated[
        bool, typer.Option("--parties", help='Also say who speaks and hears: "I [Noor Haddad]".')
    ] = False
    chunk_words: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help=f"With --to chunks, the most words in one [{CHUNK_WORDS}]."),
    ] = None

    def style(self, format: str | None) -> Style:
        from coref_logic.formats.writing import format_name

        options, in_chunks = vars(self).copy(), format_name(format or "") == "chunks"
        if self.chunk_words and not in_chunks:
            raise typer.BadParameter("it needs `--to chunks`", param_hint="--chunk-words")
        if self.min_confidence is None:
            options["min_confidence"] = MIN_CONFIDENCE_IN_CHUNKS if in_chunks else MIN_CONFIDENCE
        options["chunk_words"] = (self.chunk_words or CHUNK_WORDS) if in_chunks else None
        return Style(**options)


@dataclass(frozen=True)
class Linking:
    """What joins entities across documents."""

    entities: Annotated[
        Path | None,
        typer.Option(
            "--entities", metavar="FILE", help="A table of entities whose rows hold across documents."
        ),
    ] = None
    link_rules: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Your own rules for joining across documents; repeatable."),
    ] = None

    def collection(self, documents: "Iterable[Document]", setup: Setup, **options: Any) -> "Collection":
        from coref_logic.linking.collection import link_documents

        options |= {"table": self.entities, "link_rules": self.link_rules or ()}
        return link_documents(documents, setup.rule_files("default"), **setup.keywords, **options)


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer needs it: with each parameter that is a dataclass spread into its fields."""
    declared = inspect.signature(command).parameters
    groups: dict[str, Any] = {
        name: p.annotation for name, p in declared.items() if is_dataclass(p.annotation)
    }
    spread = [
        each.replace(kind=each.KEYWORD_ONLY)
        for name, parameter in declared.items()
        for each in (inspect.signature(groups[name]).parameters.values() if name in groups else [parameter])
    ]

    @wraps(command)
    def run(**values: Any) -> None:
        for name, group in groups.items():
            values[name] = group(**{field.name: values.pop(field.name) for field in fields(group)})
        command(**values)

    run.__signature__ = inspect.Signature(spread)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in spread}
    return run


@contextmanager
def result_to(
    output: Path | None, force: bool, resolver: "ResolverCore | None", *inputs: str | Path
) -> Iterator[Callable[[str], object]]:
    """Yields the function that prints a result, or writes it. A file is refused before the work is done."""
    from coref_logic.formats.overwriting import Guard
    from coref_logic.system.files import atomic_write

    if output is None or str(output) == "-":
        yield sys.stdout.write
        return
    loaded = [*resolver.panel.files, *(file.path for file in resolver.ruleset.files)] if resolver else []
    parts: list[str] = []
    with Guard([*inputs, *loaded], force=force).replacing(output):
        yield parts.append
        with atomic_write(output) as stream:
            stream.writelines(parts)


def say(message: str) -> None:
    """Progress and summaries go to standard error."""
    print(message, file=sys.stderr)
