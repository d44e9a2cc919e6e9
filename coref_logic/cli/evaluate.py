"""`coref-logic evaluate`: resolve an annotated corpus and score the result."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from coref_logic.cli.common.options import (
    Cast,
    Corpus,
    Encoder,
    EngineName,
    Opinions,
    Parser,
    Rules,
    RulesFolder,
    ScoreSingletons,
    opinion_files,
    rules_with_cast,
)
from coref_logic.cli.common.score_table import MatchOption, ScoreFormat
from coref_logic.errors import CorefError


def evaluate(
    corpus: Corpus,
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    singletons: ScoreSingletons = None,
    match: MatchOption = "exact",
    raw: Annotated[
        bool, typer.Option("--raw", help="Use only the text, not its words, sentences or speakers.")
    ] = False,
    addressees: Annotated[
        bool, typer.Option("--addressees", help="Also use the corpus's addressees.")
    ] = False,
    characters: Annotated[
        bool, typer.Option("--characters", help="For PDNC: give each novel its own characters as the cast.")
    ] = False,
    details: Annotated[
        bool, typer.Option("--details", help="Add an interval, and scores by genre and kind of mention.")
    ] = False,
    errors: Annotated[bool, typer.Option("--errors", help="List every error in its context.")] = False,
    to: ScoreFormat = "table",
    engine: EngineName = "auto",
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Resolve annotated documents and score the result.

    Without --rules, the ruleset is `default`. GAP and WinoBias get their own scores, and folders of PDNC
    those of speakers and characters.
    """
    from coref_logic.cli.common import evaluation_report as report
    from coref_logic.core import ResolverCore
    from coref_logic.evaluation import evaluate as evaluation
    from coref_logic.evaluation.corpus import has_singletons, load_examples
    from coref_logic.evaluation.novels import evaluate_novels
    from coref_logic.evaluation.stereotypes import evaluate_schemas
    from coref_logic.formats.annotation.pdnc import novel_folders, read_novel
    from coref_logic.formats.annotation.winobias import read_schemas, winobias_files
    from coref_logic.ruleset.loading import Source, load_ruleset

    if characters and (cast or not novel_folders(corpus)):
        advice = "leave out `--cast`" if cast else "for another corpus, give a sheet to `--cast`"
        raise CorefError(f"`--characters` takes each novel's cast from PDNC; {advice}")
    chosen = rules_with_cast(rules, cast, "default") or ["default"]

    def resolver_with(*first: Source) -> ResolverCore:
        ruleset = load_ruleset([*first, *chosen], folder=rules_folder)
        return ResolverCore(
            ruleset, parser=parser, encoder=encoder, engine=engine, opinions=opinion_files(opinion)
        )

    resolver = resolver_with()
    if files := _only(corpus, winobias_files, "file of WinoBias"):
        schemas = [schema for file in files for schema in read_schemas(file)]
        report.print_stereotypes(evaluate_schemas(schemas, resolver), to, errors=errors)
        return
    if folders := _only(corpus, novel_folders, "novel of PDNC"):
        novels = list(map(read_novel, folders))
        each = list(evaluate_novels(novels, resolver, resolver_with if characters else None))
        report.print_novels(novels, each, to, errors=errors)
        return
    examples = load_examples(corpus, parser, raw=raw, addressees=addressees)
    if all(example.partial for example in examples):
        report.print_gap(evaluation.evaluate_gap(examples, resolver), to)
        resolver.unmatched.report()
        return
    resolver.singletons = has_singletons(examples) if singletons is None else singletons
    result = evaluation.evaluate(examples, resolver, match=match)
    recall = evaluation.span_recall(examples, resolver) if details else None
    report.print_evaluation(
        result, to, singletons=resolver.singletons, match=match, span_recall=recall, errors=errors
    )


def _only(
    corpus: Sequence[str | Path], find: Callable[[list[str | Path]], list[Path]], kind: str
) -> list[Path]:
    """The inputs' parts of a corpus with its own scores, which cannot be mixed with any other."""
    found = {given: find([given]) for given in corpus}
    if any(found.values()) and (others := [given for given in corpus if not found[given]]):
        raise CorefError(f"{others[0]}: this is no {kind}, which has its own scores; evaluate it apart")
    return [path for paths in found.values() for path in paths]
