"""The comments and statements that say where a learned file came from."""

import hashlib
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import fields
from pathlib import PurePath
from typing import Any

from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example
from coref_logic.extraction.parser.models import parser_identity
from coref_logic.learning.recipe import Recipe
from coref_logic.logic import Signature
from coref_logic.opinions.panel import Panel
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.asp.tokens import HEADER
from coref_logic.ruleset.heads import LEARNED_FROM, LEARNED_WITH
from coref_logic.ruleset.syntax import Atom, Rule, RuleFile

_TRAINING = "% --- For `calibrate` and `prune`: how it was learned, and from which documents"


def header(examples: Sequence[Example], recipe: Recipe, parser: str | None, more: Sequence[str]) -> str:
    """A record for the reader, which no tool goes by."""
    lines = [
        f"Corpus: {corpus_names(examples)}",
        f"Options: {recipe.options()}",
        f"Seed: {recipe.seed}",
        f"Parser: {parser_identity(parser)}",
        *["Opinions: " + ", ".join(recipe.opinion_names)] * bool(recipe.opinion_names),
        *more,
    ]
    return "\n".join([HEADER, *("% " + " ".join(line.split()) for line in lines)])


def statement(signature: Signature, text: str) -> str:
    return format_rule(Rule(Atom(signature[0], (text,))))


def corpus_names(examples: Iterable[Example]) -> str:
    places = Counter(_corpus_name(example) for example in examples)
    corpora = [f"{place} ({count:,} documents)" for place, count in list(places.items())[:5]]
    return " ".join(", ".join(corpora).split()) + ", and more" * (len(places) > 5)


def footer(examples: Iterable[Example], recipe: Recipe) -> str:
    marks = sorted({fingerprint(example.key) for example in examples if not example.partial})
    lines = [statement(LEARNED_FROM, line) for line in textwrap.wrap(" ".join(marks), 90)]
    return "\n".join([_TRAINING, "", statement(LEARNED_WITH, recipe.options()), *lines])


def with_section(text: str, section: str) -> str:
    """A rule file's text with one more section, at its end but for the footer."""
    body, heading, marks = text.partition(_TRAINING)
    added = f"\n\n{section}\n" + "\n" * bool(heading)
    return body.rstrip() + (added.replace("\n", "\r\n") if "\r\n" in text else added) + heading + marks


def recipe_of(file: RuleFile, *, seed: int, encoder: str | None, opinions: Panel | None = None) -> Recipe:
    """That by which the file says that it was learned."""
    options: dict[str, Any] = {
        name.replace("-", "_"): int(value) if value.isdigit() else value or True
        for name, value in re.findall(r"--([\w-]+)(?: (\w\S*))?", " ".join(file.strings(LEARNED_WITH)))
    }
    if not options or not options.keys() <= {field.name for field in fields(Recipe)}:
        raise CorefError(
            f"{file.path}: it has no statement `learned_with` as `train` writes it, so its rules cannot be "
            "learned again; give documents that it was not learned from"
        )
    if options.get("features") == "entities":  # In format 1, `full` and a few more.
        options["features"] = "full"
    options |= {"seed": seed, "encoder": encoder, "opinions": opinions}
    return Recipe.of(**options)


def fingerprint(document: Document) -> str:
    """The same for a text in any format."""
    return hashlib.sha256("".join(filter(str.isalnum, document.text)).encode()).hexdigest()[:8]


def trained_on(file: RuleFile) -> set[str]:
    return {mark for marks in file.strings(LEARNED_FROM) for mark in marks.split()}


def _corpus_name(example: Example) -> str:
    """The last two parts of its path, which say what it is without saying where the user keeps it."""
    if example.key.source is None:
        return "documents in memory"
    path = PurePath(example.key.source.path)
    one_of_many = example.key.source.line <= 2 and not example.partial and path.parent.name
    return "/".join((path.parent if one_of_many else path).parts[-2:])
