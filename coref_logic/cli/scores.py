"""The commands that score: `evaluate` and `score`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from coref_logic.cli.options import Corpus, EngineName, From, Match, ScoreFormat, ScoreSingletons, Setup
from coref_logic.errors import CorefError


def evaluate(
    corpus: Corpus,
    *,
    setup: Setup,
    singletons: ScoreSingletons = None,
    match: Match = "exact",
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
) -> None:
    """Resolve annotated documents and score the result.

    Without --rules, the ruleset is `default`. GAP and WinoBias get their own scores, and folders of PDNC
    those of speakers and characters.
    """
    from coref_logic.cli import reports
    from coref_logic.core import ResolverCore
    from coref_logic.evaluation import evaluate as evaluation
    from coref_logic.evaluation.corpus import has_singletons, load_examples
    from coref_logic.evaluation.novels import evaluate_novels
    from coref_logic.formats.annotation.pdnc import novel_folders, read_novel
    from coref_logic.formats.annotation.winobias import read_schemas, winobias_files
    from coref_logic.ruleset.loading import Source, load_ruleset

    if characters and (setup.cast or not novel_folders(corpus)):
        advice = "leave out `--cast`" if setup.cast else "for another corpus, give a sheet to `--cast`"
        raise CorefError(f"`--characters` takes each novel's cast from PDNC; {advice}")

    def resolver_with(*first: Source) -> ResolverCore:
        ruleset = load_ruleset([*first, *setup.rule_files("default")], folder=setup.rules_folder)
        return setup.resolver(ruleset, engine=engine)

    resolver = resolver_with()
    if files := _only(corpus, winobias_files, "file of WinoBias"):
        schemas = [schema for file in files for schema in read_schemas(file)]
        reports.print_stereotypes(evaluation.evaluate_schemas(schemas, resolver), to, errors=errors)
        return
    if folders := _only(corpus, novel_folders, "novel of PDNC"):
        novels = list(map(read_novel, folders))
        each = list(evaluate_novels(novels, resolver, resolver_with if characters else None))
        reports.print_novels(novels, each, to, errors=errors)
        return
    examples = load_examples(corpus, resolver.parser, raw=raw, addressees=addressees)
    if all(example.partial for example in examples):
        reports.print_gap(evaluation.evaluate_gap(examples, resolver), to)
        resolver.unmatched.report()
        return
    resolver.singletons = has_singletons(examples) if singletons is None else singletons
    result = evaluation.evaluate(examples, resolver, match=match)
    recall = evaluation.span_recall(examples, resolver) if details else None
    reports.print_evaluation(
        result, to, singletons=resolver.singletons, match=match, span_recall=recall, errors=errors
    )


def score(
    key: Annotated[str, typer.Argument(metavar="KEY", help="The annotated file or folder.")],
    response: Annotated[str, typer.Argument(metavar="RESPONSE", help="A resolver's output for it.")],
    to: ScoreFormat = "table",
    singletons: Annotated[
        bool | None,
        typer.Option(
            "--singletons/--no-singletons", help="Score entities of one mention [if both have some]."
        ),
    ] = None,
    match: Match = "exact",
    format: From = None,
) -> None:
    """Score a resolver's output against annotation.

    The metrics are MUC, B-cubed, CEAF, BLANC, LEA and CoNLL F1.
    """
    from coref_logic.cli.reports import print_scores
    from coref_logic.formats.annotation.jsonlines import as_response
    from coref_logic.formats.reading import read_documents
    from coref_logic.scoring.scorer import both_have_singletons, pair_documents, score_document

    keys, responses = (read_documents([path], format=format) for path in (key, response))
    pairs = pair_documents(keys, map(as_response, responses))
    singletons = both_have_singletons(pairs) if singletons is None else singletons
    each = [score_document(*pair, singletons=singletons, match=match) for pair in pairs]
    print_scores(each, to, singletons=singletons, match=match)


def _only(
    corpus: Sequence[str | Path], find: Callable[[list[str | Path]], list[Path]], kind: str
) -> list[Path]:
    """The inputs' parts of a corpus with its own scores, which cannot be mixed with any other."""
    found = {given: find([given]) for given in corpus}
    if any(found.values()) and (others := [given for given in corpus if not found[given]]):
        raise CorefError(f"{others[0]}: this is no {kind}, which has its own scores; evaluate it apart")
    return [path for paths in found.values() for path in paths]
