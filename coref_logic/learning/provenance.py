"""The comments that say where a learned file came from."""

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
from coref_logic.opinions.panel import Panel
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.syntax import RuleFile

_FINGERPRINTS = (
    "% Fingerprints of the training documents, by which `prune` can tell that it was given one of them:"
)


def header(examples: Sequence[Example], recipe: Recipe, base: Ruleset, parser: str | None) -> str:
    lines = [
        "coref-logic rules 1",
        f"Corpus: {corpus_names(examples)}",
        f"Options: {recipe.options()}",
        f"Seed: {recipe.seed}",
        f"Parser: {parser_identity(parser)}",
    ]
    if recipe.opinion_names:
        lines.append("Opinions: " + ", ".join(recipe.opinion_names))
    if base.files:
        lines.append("Base: " + ", ".join(PurePath(file.path).name for file in base.files))
    legend = "% M is the mention to resolve and A its possible antecedent."
    return "\n".join("% " + " ".join(line.split()) for line in lines) + f"\n\n{legend}"


def corpus_names(examples: Iterable[Example]) -> str:
    places = Counter(_corpus_name(example) for example in examples)
    corpora = [f"{place} ({count:,} documents)" for place, count in list(places.items())[:5]]
    return " ".join(", ".join(corpora).split()) + ", and more" * (len(places) > 5)


def footer(examples: Iterable[Example]) -> str:
    marks = sorted({fingerprint(example.key) for example in examples if not example.partial})
    return "\n".join([_FINGERPRINTS, *("% " + line for line in textwrap.wrap(" ".join(marks), 108))])


def with_section(text: str, section: str) -> str:
    """A rule file's text with one more section, at its end but for the fingerprints."""
    body, heading, marks = text.partition(_FINGERPRINTS)
    added = f"\n\n{section}\n" + "\n" * bool(heading)
    return body.rstrip() + (added.replace("\n", "\r\n") if "\r\n" in text else added) + heading + marks


def recipe_of(file: RuleFile, *, seed: int, encoder: str | None, opinions: Panel | None = None) -> Recipe:
    """That by which the header says that the file was learned."""
    line = re.search(r"^\s*Options: (.*)", file.origin, re.MULTILINE)
    options: dict[str, Any] = {
        name.replace("-", "_"): int(value) if value.isdigit() else value or True
        for name, value in re.findall(r"--([\w-]+)(?: (\w\S*))?", line[1] if line else "")
    }
    if not options or not options.keys() <= {field.name for field in fields(Recipe)}:
        raise CorefError(
            f"{file.path}: its header has no line `Options:` as `train` writes it, so its rules cannot be "
            "learned again; give documents that it was not learned from"
        )
    options |= {"seed": seed, "encoder": encoder, "opinions": opinions}
    return Recipe.of(**options)


def fingerprint(document: Document) -> str:
    """The same for a text in any format."""
    return hashlib.sha256("".join(filter(str.isalnum, document.text)).encode()).hexdigest()[:8]


def trained_on(rule_file_text: str) -> set[str]:
    return set(re.findall(r"\b[0-9a-f]{8}\b", rule_file_text.partition(_FINGERPRINTS)[2]))


def _corpus_name(example: Example) -> str:
    """The last two parts of its path, which say what it is without saying where the user keeps it."""
    if example.key.source is None:
        return "documents in memory"
    path = PurePath(example.key.source.path)
    one_of_many = example.key.source.line <= 2 and not example.partial and path.parent.name
    return "/".join((path.parent if one_of_many else path).parts[-2:])
