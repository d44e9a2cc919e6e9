"""Runs the examples of a Markdown page, in order, in one scratch folder. A block's first line says how:

| fence | what happens |
|---|---|
| `sh` | each line is a command that must succeed |
| `console` | each `$ ` line is such a command, with its output under it, in which `...` is any text |
| `console fails` | likewise, but the last command must fail |
| `console sample` | the output varies with the shipped rulesets, so it is not compared |
| `python` | the code runs, and shares its names with later blocks |
| `LANGUAGE file=NAME` | the text is saved under that name |
| `prolog` | `rules check` must find no fault in the rules |
| any other, or with `skip` | nothing |

`python tests/helpers/doc_examples.py PAGE...` rewrites the output in each `sample` block.
"""

import contextlib
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from support import ROOT, Run, run_cli

BLOCK = re.compile(r"^```([^\n]*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
_SHELL_SYNTAX = re.compile(r"[|<>;&*$]")


class Step(NamedTuple):
    command: str
    output: str
    """Standard error, then standard output."""


def run_page(page, folder):
    """Run a page, named from the repository's root, in a folder that gets the example and sample data."""
    return _run_blocks((ROOT / page).read_text(encoding="utf-8"), Path(folder))[0]


def matches(expected, output):
    """A line of `...` stands for any lines, and `...` within a line for any text in it."""
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.split("..."))) + r"\n"
        for line in _lines(expected)
    )
    return bool(re.fullmatch(pattern, "".join(f"{line}\n" for line in _lines(output))))


def _lines(text):
    return [line.rstrip() for line in text.strip("\n").splitlines()]


def _run_blocks(text, folder):
    """The steps that ran, and the page with fresh samples."""
    for part in ("data/examples", "data/sample"):
        shutil.copytree(ROOT / part, folder / part, dirs_exist_ok=True)
    steps, names = [], {}

    def run_block(block):
        (language, *marks), body = block[1].split() or [""], block[2]
        if "skip" in marks:
            return block[0]
        if name := next((mark.removeprefix("file=") for mark in marks if mark.startswith("file=")), None):
            Path(name).write_text(body, encoding="utf-8")
        elif language == "prolog":
            Path("example.lp").write_text(body, encoding="utf-8")
            checked = _step("coref-logic rules check example.lp").output
            assert checked == "No faults found.\n", f"{body}{checked}"
        elif language == "python":
            exec(compile(body, "example", "exec"), names)
        elif language == "sh":
            lines = body.replace("\\\n", "").splitlines()
            steps.extend(_step(line) for line in lines if shlex.split(line, comments=True))
        elif language == "console":
            done = _run_console(body, marks)
            steps.extend(done)
            if "sample" in marks:
                return f"```{block[1]}\n" + "".join(f"$ {s.command}\n{s.output}" for s in done) + "```"
        return block[0]

    with contextlib.chdir(folder):
        return steps, BLOCK.sub(run_block, text)


def _run_console(body, marks):
    parts = _COMMAND.split(body)[1:]
    examples = list(zip(parts[::2], parts[1::2], strict=True))
    assert examples, f"no `$ ` line in:\n{body}"
    steps = []
    for number, (command, expected) in enumerate(examples, 1):
        step = _step(command, fails="fails" in marks and number == len(examples))
        assert "sample" in marks or matches(expected, step.output), f"$ {command}\nprinted\n{step.output}"
        steps.append(step)
    return steps


def _step(command, fails=False):
    run = _run(command.replace("\\\n", ""))
    assert bool(run.status) == fails, f"$ {command}\nended with status {run.status}\n{run.stderr}{run.stdout}"
    return Step(command, run.stderr + run.stdout)


def _run(command):
    """In this process where no shell is needed, so that the parser loads once."""
    words = shlex.split(command, comments=True)
    if words[0] == "coref-logic" and not _SHELL_SYNTAX.search(re.sub(r"'[^']*'|\"[^\"$]*\"", "", command)):
        return run_cli(*words[1:])
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PATH": path},
    )
    return Run(done.returncode, done.stdout, done.stderr)


if __name__ == "__main__":
    for page in map(Path, sys.argv[1:]):
        text = page.read_text(encoding="utf-8")
        end = max((block.end() for block in BLOCK.finditer(text) if "sample" in block[1].split()), default=0)
        with tempfile.TemporaryDirectory() as scratch:
            page.write_text(_run_blocks(text[:end], Path(scratch))[1] + text[end:], encoding="utf-8")
