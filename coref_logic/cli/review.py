"""The `rules` commands for judging rules: `diff`, `suggest`, `stats`, `export` and `apply`."""

import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import typer

from coref_logic.cli.options import (
    AnswerFormat,
    Cache,
    Force,
    Jobs,
    Output,
    Reading,
    RuleFile,
    ScoreFormat,
    ScoreSingletons,
    Setup,
    result_to,
    say,
)
from coref_logic.errors import CorefError, warn

_CHANGES_IN_A_DIFF = 40
_CHANGES_OF_A_SUGGESTION = 10
_BY_SUFFIX = {
    ".html": "html",
    ".htm": "html",
    ".csv": "csv",
    ".pl": "prolog",
    ".md": "markdown",
    ".markdown": "markdown",
    "": "markdown",
}

Quick = Annotated[bool, typer.Option("--quick", help="Leave out the score without each rule.")]


def diff(
    old: Annotated[
        str, typer.Argument(metavar="OLD", help="A rule file or shipped ruleset, or several joined by +.")
    ],
    new: Annotated[str, typer.Argument(metavar="NEW", help="Likewise, as in default+mine.lp.")],
    inputs: Annotated[
        list[str] | None, typer.Argument(metavar="INPUT", help="Texts or annotated files to resolve.")
    ] = None,
    *,
    all_: Annotated[
        bool, typer.Option("--all", help=f"List every change, not the first {_CHANGES_IN_A_DIFF}.")
    ] = False,
    to: AnswerFormat = "text",
    cache: Cache = False,
    setup: Setup,
    reading: Reading,
) -> None:
    """Show what differs between two rulesets, and its effect.

    Lists the rules added, removed and changed; with INPUT, the links gained and lost; with annotation, the
    change in score. The rulesets that --rules names are loaded under both OLD and NEW.

    OLD may be an opinion's name: `rules diff maverick follow story.txt --opinion maverick=out.jsonl` lists
    where it breaks a principle.
    """
    from coref_logic.core import ResolverCore
    from coref_logic.evaluation.corpus import Example, parse_texts
    from coref_logic.review.diff import Comparison, compare_rules
    from coref_logic.review.link_changes import compare_results, compare_with_opinion
    from coref_logic.ruleset.loading import load_ruleset

    panel = setup.panel
    if old in panel.names and not inputs:
        raise typer.BadParameter("name the texts that the opinion is about", param_hint="INPUT")
    if new in panel.names and old not in panel.names:
        raise typer.BadParameter(f"an opinion comes first, as in `rules diff {new} {old}`", param_hint="NEW")

    def resolver(side: str) -> ResolverCore:
        ruleset = load_ruleset([*setup.rule_files(), *_parts(side)], folder=setup.rules_folder)
        read = panel if old in panel.names else panel.read_by(ruleset)
        return setup.resolver(ruleset, opinions=read, cache=cache)

    def examples(paths: list[str]) -> list[Example]:
        found = parse_texts(reading.some_documents(paths), after)
        if any(example.partial for example in found):
            warn("GAP marks one pronoun a passage, so it is taken as plain text; `evaluate` gives its score")
        return found

    after = resolver(new)
    if inputs and old in panel.names:
        comparison = Comparison(None, *compare_with_opinion(old, after, examples(inputs)))
    else:
        before = resolver(old)
        panel.refuse_unread(before.ruleset, after.ruleset)
        comparison = Comparison(compare_rules(before.ruleset, after.ruleset))
        if inputs:
            comparison = Comparison(comparison.rules, *compare_results(before, after, examples(inputs)))
    listed = None if all_ else _CHANGES_IN_A_DIFF
    print(comparison.as_json() if to == "json" else comparison.as_text(listed), end="")


def _parts(side: str) -> list[str]:
    parts = side.split("+")
    return [side] if Path(side).exists() or not all(parts) else parts


def suggest(
    inputs: Annotated[list[str], typer.Argument(metavar="TEXTS", help="The texts that were corrected.")],
    *,
    corpus: Annotated[
        list[str] | None,
        typer.Option("--corpus", metavar="PATH", help="Annotated files to score each rule on."),
    ] = None,
    all_: Annotated[
        bool, typer.Option("--all", help=f"List every change, not the first {_CHANGES_OF_A_SUGGESTION}.")
    ] = False,
    output: Output = None,
    force: Force = False,
    cache: Cache = False,
    setup: Setup,
    reading: Reading,
) -> None:
    """Propose general rules in place of corrections.

    Give `--rules default --rules mine.lp`. The result is a rule file: copy what you accept into your own.
    """
    from coref_logic.evaluation.corpus import load_examples, parse_texts
    from coref_logic.review.suggestions import Suggester, as_text

    first = setup.resolver(cache=cache)
    if not first.ruleset.corrections:
        raise CorefError("these rules hold no corrections; give `--rules default --rules mine.lp`")
    with result_to(output, force, first, *inputs, *(corpus or ())) as write:
        examples = parse_texts(reading.some_documents(inputs), first)
        for example in examples:
            first.analyse(example.given, example.parse)
        first.unmatched.report()
        trial = partial(setup.resolver, grader=first.grader, opinions=first.panel)
        suggester = Suggester(setup.rule_files("default"), trial, setup.rules_folder)
        found = suggester.suggestions(examples, load_examples(corpus, first.parser) if corpus else ())
        write(as_text(found, None if all_ else _CHANGES_OF_A_SUGGESTION))
    say(suggester.summary(found))


def stats(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="[FILE] CORPUS", help="A rule file or shipped name, then annotated files."),
    ],
    *,
    to: ScoreFormat = "table",
    output: Output = None,
    force: Force = False,
    quick: Quick = False,
    singletons: ScoreSingletons = None,
    jobs: Jobs = 1,
    setup: Setup,
) -> None:
    """Measure what each rule does on an annotated corpus.

    Counts how often it fires, is right and decides, and scores the corpus without it. With a FILE, only its
    rules are counted, on top of the rulesets that --rules names. The draft entities are held fixed.
    """
    from coref_logic.batch.mapping import workers
    from coref_logic.evaluation.corpus import has_singletons, load_examples
    from coref_logic.review.exports import own_names
    from coref_logic.review.stats import rule_stats, stats_json, stats_table
    from coref_logic.ruleset.sources import shipped_names

    first = paths[0]
    file = [first] if first in shipped_names() or Path(first).suffix.lower() in (".lp", ".pl") else []
    if not (corpus := paths[len(file) :]):
        raise typer.BadParameter("name an annotated corpus after the rule file")
    resolver = setup.resolver([*setup.rule_files(), first] if file else None)
    named = resolver.ruleset.named
    names = named.keys() & (own_names(first, resolver) if file else named)
    if not names:
        where = first if file else resolver.ruleset.files[-1].path
        raise CorefError(f"{where}: no named rule to count; `coref-logic rules diff` shows what it changes")
    with result_to(output, force, resolver, *corpus) as write, workers(jobs):
        examples = load_examples(corpus, resolver.parser)
        resolver.singletons = has_singletons(examples) if singletons is None else singletons
        found = rule_stats(examples, resolver, names, ablate=not quick)
        write((stats_json if to == "json" else stats_table)(found, named))


def export(
    file: RuleFile,
    *,
    to: Annotated[
        Literal["html", "markdown", "csv", "prolog"] | None,
        typer.Option("--to", case_sensitive=False, help="The format to write [told from -o, or markdown]."),
    ] = None,
    output: Output = None,
    force: Force = False,
    corpus: Annotated[
        list[str] | None,
        typer.Option(
            "--corpus",
            metavar="CORPUS",
            help="Annotated or plain texts, for statistics and examples; repeat it for more.",
        ),
    ] = None,
    quick: Quick = False,
    singletons: ScoreSingletons = None,
    jobs: Jobs = 1,
    setup: Setup,
) -> None:
    """Write rules out for review, or as Prolog.

    --rules names the rulesets that FILE is used on top of. `rules apply` reads verdicts back from the CSV.
    """
    from coref_logic.batch.mapping import workers
    from coref_logic.deep.probe_location import copy_probes
    from coref_logic.evaluation.corpus import has_singletons, load_examples, parse_texts
    from coref_logic.formats.reading import read_documents
    from coref_logic.review import exports
    from coref_logic.review.exports import gather, own_names
    from coref_logic.review.stats import rule_stats
    from coref_logic.ruleset.sources import read_rule_file

    form = to or _BY_SUFFIX.get(output.suffix.lower() if output else "")
    if corpus and form == "prolog":
        raise typer.BadParameter("Prolog has no place for statistics; leave out --corpus")
    opinions = setup.opinions if corpus or setup.opinion else None
    resolver = setup.resolver([*setup.rule_files(), file], opinions=opinions)
    with result_to(output, force, resolver, *(corpus or ())) as write, workers(jobs):
        if form is None:
            raise typer.BadParameter("end the name in .html, .md, .csv or .pl, or add --to", param_hint="-o")
        if form == "prolog":
            write(exports.to_prolog(file, resolver))
            copy_probes(read_rule_file(file), output)
            return
        stats = None
        if corpus:
            if not (texts := list(read_documents(corpus))):
                raise CorefError(f"{corpus[0]}: there is no document; give a text or an annotated file")
            annotated = [text for text in texts if text.entities is not None]
            if 0 < len(annotated) < len(texts):
                warn(f"only {len(annotated)} of {len(texts)} documents are annotated; the rest are left out")
            examples = (
                load_examples(annotated, resolver.parser) if annotated else parse_texts(texts, resolver)
            )
            resolver.singletons = has_singletons(examples) if singletons is None else singletons
            stats = rule_stats(examples, resolver, own_names(file, resolver), ablate=not quick)
        render = {"html": exports.to_html, "markdown": exports.to_markdown, "csv": exports.to_csv}[form]
        write(render(gather(file, resolver, stats, corpus or ())))


def apply(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The rule file that was exported.")],
    sheet: Annotated[str, typer.Argument(metavar="SHEET", help="Its CSV, with verdicts filled in.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="PATH", help="Write here, and leave FILE as it is."),
    ] = None,
    force: Annotated[
        bool,
        typer.Option(
            "--force",
            help="Go on if FILE has changed, but not the rules with verdicts; and replace a file that is "
            "read-only or holds other rules.",
        ),
    ] = False,
) -> None:
    """Carry a reviewer's verdicts into a rule file.

    SHEET comes from `rules export --to csv`. A verdict is keep, drop or a new figure.
    """
    from coref_logic.deep.probe_location import copy_probes
    from coref_logic.formats.overwriting import Guard
    from coref_logic.review.verdicts import apply_verdicts, describe, read_verdicts
    from coref_logic.ruleset.editing import copy_tables
    from coref_logic.ruleset.sources import read_rule_file, shipped_names
    from coref_logic.system.files import atomic_write_bytes

    if Path(file).suffix.lower() in (".csv", ".tsv"):
        raise CorefError(f"{file}: the rule file comes first; write `rules apply FILE SHEET`")
    if file in shipped_names() and output is None:
        raise CorefError(f"`{file}` is shipped, and stays as it is; add `-o FILE` for a reviewed copy")
    verdicts = read_verdicts(file, sheet, force=force)
    edited = apply_verdicts(file, verdicts)
    if str(output) == "-":
        sys.stdout.buffer.write(edited)
    else:
        original, target = read_rule_file(file), output or Path(file)
        with Guard([sheet], force=force, copy_of=[original.path, sheet]).replacing(target):
            copy_probes(original, output)
            copy_tables(original, target)
            with atomic_write_bytes(target) as stream:
                stream.write(edited)
    say("\n".join(describe(verdicts)))
