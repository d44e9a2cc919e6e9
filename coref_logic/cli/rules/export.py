"""`rules export`: a rule file in a form for review, or as Prolog."""

from typing import Annotated, Literal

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
from coref_logic.cli.rules.stats import Quick

_BY_SUFFIX = {
    ".html": "html",
    ".htm": "html",
    ".csv": "csv",
    ".pl": "prolog",
    ".md": "markdown",
    ".markdown": "markdown",
    "": "markdown",
}


def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A rule file or a shipped ruleset.")],
    to: Annotated[
        Literal["html", "markdown", "csv", "prolog"] | None,
        typer.Option("--to", case_sensitive=False, help="The format to write [told from -o, or markdown]."),
    ] = None,
    output: Output = None,
    corpus: Annotated[
        list[str] | None,
        typer.Option(
            "--corpus",
            metavar="CORPUS",
            help="An annotated file or folder, for statistics and examples; repeat it for more.",
        ),
    ] = None,
    rules: Rules = None,
    cast: Cast = None,
    opinion: Opinions = None,
    quick: Quick = False,
    singletons: ScoreSingletons = None,
    parser: Parser = None,
    encoder: Encoder = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Write rules out for review, or as Prolog.

    --rules names the rulesets that FILE is used on top of. `rules apply` reads verdicts back from the CSV.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.deep.probe_location import copy_probes
    from coref_logic.evaluation.corpus import has_singletons, load_examples
    from coref_logic.review.signoff import exports
    from coref_logic.review.signoff.dossier import gather, own_names
    from coref_logic.review.stats.measures import rule_stats
    from coref_logic.ruleset.sources import read_rule_file
    from coref_logic.system.files import refuse_overwrite

    rules = rules_with_cast(rules, cast)
    form = to or _BY_SUFFIX.get(output.suffix.lower() if output else "")
    if corpus and form == "prolog":
        raise typer.BadParameter("Prolog has no place for statistics; leave out --corpus")
    opinions = opinion_files(opinion) if corpus or opinion else None
    resolver = ResolverCore(
        [*(rules or ()), file], parser=parser, encoder=encoder, rules_folder=rules_folder, opinions=opinions
    )
    inputs = [*(corpus or ()), *resolver.panel.files, *(each.path for each in resolver.ruleset.files)]
    refuse_overwrite(output, inputs)
    if form is None:
        raise typer.BadParameter("end the name in .html, .md, .csv or .pl, or add --to", param_hint="-o")
    if form == "prolog":
        emit(exports.to_prolog(file, resolver), output, inputs)
        copy_probes(read_rule_file(file), output)
        return
    stats = None
    if corpus:
        examples = load_examples(corpus, parser)
        resolver.singletons = has_singletons(examples) if singletons is None else singletons
        stats = rule_stats(examples, resolver, own_names(file, resolver), ablate=not quick)
    write = {"html": exports.to_html, "markdown": exports.to_markdown, "csv": exports.to_csv}[form]
    emit(write(gather(file, resolver, stats, corpus or ())), output, inputs)
