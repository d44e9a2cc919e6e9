"""`rules stats`: what each rule does on an annotated corpus."""

from pathlib import Path
from typing import Annotated

import typer

from coref_logic.cli.common.options import (
    Cast,
    Encoder,
    Opinions,
    Output,
    Parser,
    Rules,
    RulesFolder,
    ScoreSingletons,
    emit,
    opinion_files,
    rules_with_cast,
)
from coref_logic.cli.common.score_table import ScoreFormat

Quick = Annotated[bool, typer.Option("--quick", help="Leave out the score without each rule.")]


def stats(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="[FILE] CORPUS", help="A rule file or shipped name, then annotated files."),
    ],
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    to: ScoreFormat = "table",
    output: Output = None,
    quick: Quick = False,
    singletons: ScoreSingletons = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Measure what each rule does on an annotated corpus.

    Counts how often it fires, is right and decides, and scores the corpus without it. With a FILE, only its
    rules are counted, on top of the rulesets that --rules names. The draft entities are held fixed.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.errors import CorefError
    from coref_logic.evaluation.corpus import has_singletons, load_examples
    from coref_logic.review.signoff.dossier import own_names
    from coref_logic.review.stats.measures import rule_stats
    from coref_logic.review.stats.summary import stats_json, stats_table
    from coref_logic.ruleset.sources import shipped_names
    from coref_logic.system.files import refuse_overwrite

    first = paths[0]
    file = [first] if first in shipped_names() or Path(first).suffix.lower() in (".lp", ".pl") else []
    if not (corpus := paths[len(file) :]):
        raise typer.BadParameter("name an annotated corpus after the rule file")
    rules = rules_with_cast(rules, cast, *([] if file else ["default"]))
    resolver = ResolverCore(
        [*(rules or ()), *file] or "default",
        parser=parser,
        encoder=encoder,
        rules_folder=rules_folder,
        opinions=opinion_files(opinion),
    )
    named = resolver.ruleset.named
    names = named.keys() & (own_names(first, resolver) if file else named)
    if not names:
        where = first if file else resolver.ruleset.files[-1].path
        raise CorefError(f"{where}: no named rule to count; `coref-logic rules diff` shows what it changes")
    inputs = [*corpus, *resolver.panel.files, *(each.path for each in resolver.ruleset.files)]
    refuse_overwrite(output, inputs)
    examples = load_examples(corpus, parser)
    resolver.singletons = has_singletons(examples) if singletons is None else singletons
    found = rule_stats(examples, resolver, names, ablate=not quick)
    emit((stats_json if to == "json" else stats_table)(found, named), output, inputs)
