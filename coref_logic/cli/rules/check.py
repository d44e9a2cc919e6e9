"""`rules check`: report every fault in rule files."""

from typing import Annotated

import typer

from coref_logic.cli.common.options import Cast, Rules, RulesFolder, rules_with_cast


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
    from coref_logic.errors import CorefError
    from coref_logic.ruleset.findings import Finding
    from coref_logic.ruleset.loading import check_ruleset

    rules = rules_with_cast(rules, cast)
    if not (files or rules or rules_folder):
        raise typer.BadParameter("name a rule file to check")
    findings: dict[Finding, None] = {}
    for chosen in [[file] for file in files or []] or [[]]:
        try:
            findings |= dict.fromkeys(check_ruleset([*(rules or []), *chosen], folder=rules_folder))
        except CorefError as error:
            findings[Finding(None, str(error))] = None
    for finding in findings:
        print(finding if finding.is_error else f"{finding.place}: warning: {finding.message}")
    errors = sum(finding.is_error for finding in findings)
    counts = {"error": errors, "warning": len(findings) - errors}
    summary = ", ".join(f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count)
    typer.echo(summary or "No faults found.", err=True)
    raise typer.Exit(int(errors > 0))
