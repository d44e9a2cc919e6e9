"""Asks `explain` about a text under a small rule file."""

import json

from support import run_cli


def run_explain(folder, rules, text, *options, name="mine.lp"):
    (folder / name).write_text(rules, encoding="utf-8")
    (folder / "story.txt").write_text(text, encoding="utf-8")
    run = run_cli("explain", folder / "story.txt", "--rules", folder / name, *options)
    return run._replace(**{f: getattr(run, f).replace(f"{folder}/", "") for f in ("stdout", "stderr")})


def explained(*arguments, **options):
    run = run_explain(*arguments, **options)
    assert (run.status, run.stderr) == (0, "")
    return run.stdout


def notes(*arguments):
    """Every note of the JSON answer, each before its details."""

    def flat(found):
        return [each for note in found for each in (note, *flat(note["details"]))]

    return flat(json.loads(explained(*arguments, "--to", "json"))["notes"])
