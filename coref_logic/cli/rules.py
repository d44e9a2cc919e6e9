"""The `rules` commands for writing a rule file: `new`, `check`, `fmt`, `test`, `vocabulary` and `lsp`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from coref_logic.cli.options import Cast, Rules, RulesFolder, Setup, say
from coref_logic.errors import CorefError, counted


def new(
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="The file to make [standard output].")
    ] = None,
    source: Annotated[
        str | None, typer.Option("--from", metavar="R", help="Start from a copy of this ruleset.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Start a rule file, empty or copied from a ruleset."""
    from coref_logic.deep.probe_location import copy_probes
    from coref_logic.ruleset.editing import copied_rule_file, copy_tables, empty_rule_file
    from coref_logic.ruleset.sources import is_prolog, read_rule_file
    from coref_logic.system.files import atomic_write, forcing

    file = None if str(file) == "-" else file
    text = copied_rule_file(source) if source else empty_rule_file(str(file or "mine.lp"))
    if file is None:
        if source:
            copy_tables(read_rule_file(source), None)
        print(text, end="")
        return
    if file.exists() and not force:
        raise CorefError(f"{file}: this already exists; choose another name, or add --force")
    if is_prolog(file):
        raise CorefError(f"{file}: a .pl file would be read as Prolog; end the name with .lp")
    with forcing(force):
        if source:
            copy_probes(read_rule_file(source), file)
            copy_tables(read_rule_file(source), file)
        with atomic_write(file) as stream:
            stream.write(text)
    beside = "" if source else "--rules default "
    say(f"Wrote {file}. Use it with `{beside}--rules {file}`.")


def check(
    files: Annotated[
        list[str] | None, typer.Argument(metavar="FILE", help="Rule files or shipped rulesets.")
    ] = None,
    rules: Rules = None,
    cast: Cast = None,
    rules_folder: RulesFolder = None,
) -> None:
    """Find mistakes in rule files.

    Each FILE is checked by itself, on top of the rulesets that --rules names. Errors give exit status 1;
    warnings do not.
    """
    from coref_logic.ruleset.findings import Finding
    from coref_logic.ruleset.loading import check_ruleset

    rules = Setup(rules, cast).rule_files()
    if not (files or rules or rules_folder):
        raise typer.BadParameter("name a rule file to check")
    findings: dict[Finding, None] = {}
    for chosen in [[file] for file in files or []] or [[]]:
        try:
            findings |= dict.fromkeys(check_ruleset([*rules, *chosen], folder=rules_folder))
        except CorefError as error:
            findings[Finding(None, str(error))] = None
    for finding in findings:
        print(finding if finding.is_error else f"{finding.place}: warning: {finding.message}")
    errors = sum(finding.is_error for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    summary = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    say(summary or "No faults found.")
    raise typer.Exit(int(errors > 0))


def fmt(
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="The rule files to tidy.")],
    check: Annotated[
        bool, typer.Option("--check", help="Change nothing; exit with status 1 if a file is untidy.")
    ] = False,
    force: Annotated[bool, typer.Option("--force", help="Tidy a read-only file too.")] = False,
) -> None:
    """Tidy rule files in place, keeping every comment."""
    from coref_logic.formats.overwriting import Guard
    from coref_logic.ruleset.editing import rewritten, tidy
    from coref_logic.ruleset.sources import shipped_names
    from coref_logic.system.files import atomic_write_bytes

    for path in files:
        if str(path) in shipped_names() and not path.exists():
            raise CorefError(f"`{path}` is shipped, and stays as it is; `rules new --from {path}` copies it")
    tidied = {path: rewritten(path, tidy) for path in files}
    changed = [path for path in tidied if tidied[path] != path.read_bytes()]
    for path in changed:
        if not check:
            with Guard(force=force, copy_of=[path]).replacing(path), atomic_write_bytes(path) as stream:
                stream.write(tidied[path])
        say(f"{path}: {'untidy; run `coref-logic rules fmt` on it' if check else 'tidied'}")
    raise typer.Exit(int(check and bool(changed)))


def test(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Rule files or shipped rulesets.")],
    setup: Setup,
) -> None:
    """Try the examples written beside rules.

    An example is a comment such as `% Must link: [The ship] sank, and [it] was raised.`

    Each FILE is tried by itself, on top of the rulesets that --rules names. A failure gives exit status 1.
    """
    from coref_logic.review.explain.notes import Note, as_text
    from coref_logic.review.reporting import file_line
    from coref_logic.review.rule_examples import examples_in, try_examples

    # Most examples are about other rules, and no other system has seen their texts.
    panel = replace(setup.panel, required=False)
    passed = failed = 0
    for file in files:
        resolver = setup.resolver([*setup.rule_files(), file], opinions=panel)
        panel.refuse_unread(resolver.ruleset)
        examples = examples_in(resolver.ruleset, file)
        for outcome in try_examples(resolver, examples):
            example = outcome.example
            passed, failed = passed + (not outcome.faults), failed + bool(outcome.faults)
            if outcome.faults:
                demand = "must link" if example.must_link else "must not link"
                title = f"{file_line(example.place)}: {demand}: {example.written}"
                print(as_text(Note("failure", title, outcome.faults)))
    if not passed + failed:
        raise CorefError(
            f"{', '.join(files)}: no examples to try; above a rule, write a comment such as "
            "`% Must link: [The ship] sank, and [it] was raised.` or `% Must not link: ...`"
        )
    print(f"{counted(passed, 'example')} passed" + (f", {failed} failed." if failed else "."))
    raise typer.Exit(int(failed > 0))


def vocabulary(
    word: Annotated[
        str, typer.Argument(metavar="WORD", help="Show only the entries that hold this word.")
    ] = "",
    to: Annotated[Literal["text", "markdown"], typer.Option("--to", help="The format to write.")] = "text",
    rules: Rules = None,
    rules_folder: RulesFolder = None,
) -> None:
    """List the predicates that a rule can use."""
    from coref_logic.ruleset.findings import did_you_mean
    from coref_logic.ruleset.loading import load_ruleset
    from coref_logic.ruleset.vocabulary import as_markdown, as_text, matching

    ruleset = load_ruleset(rules or [], folder=rules_folder)
    entries = matching(ruleset.vocabulary, word)
    if not entries:
        advice = did_you_mean(word, (name for name, _ in ruleset.vocabulary), "leave it out to see them all")
        raise CorefError(f"no predicate's entry holds `{word}`; {advice}")
    write = as_markdown if to == "markdown" else as_text
    print(write(entries, [*ruleset.base_files, *ruleset.files]), end="")


def lsp(
    rules: Rules = None,
    rules_folder: RulesFolder = None,
    # Some editors add this flag by themselves.
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,
) -> None:
    """Run a language server for editors.

    It gives faults, completion, hover, definitions and formatting, on standard input and output. Each open
    file is checked on top of the rulesets that --rules names.
    """
    from coref_logic.workbench.extra import require_extra

    require_extra("pygls")
    from coref_logic.workbench.language_server import language_server

    # The server closes the stream that it is given.
    with open(sys.stdout.fileno(), "wb", closefd=False) as stream:
        language_server(rules or [], rules_folder).start_io(stdout=stream)
