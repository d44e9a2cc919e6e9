"""Fits the confidence of a rule file that exists."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from coref_logic.core import ResolverCore
from coref_logic.deep.probe_location import copy_probes
from coref_logic.errors import CorefError, warn
from coref_logic.evaluation.corpus import load_examples
from coref_logic.formats.overwriting import Guard
from coref_logic.learning import training
from coref_logic.learning.calibrating import (
    FEWEST_PRONOUNS,
    by_trial,
    calibrated,
    count_pronouns,
    without_calibration,
)
from coref_logic.learning.provenance import fingerprint, recipe_of, trained_on
from coref_logic.opinions.panel import Outputs, Panel
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.sources import find_rule_file, is_prolog
from coref_logic.system.files import atomic_write


def refit(
    file: str | Path,
    corpus: Sequence[str | Path],
    output: Path,
    *,
    rules: Sequence[str | Path],
    seed: int,
    parser: str | None,
    encoder: str | None,
    rules_folder: Path | None,
    opinions: Outputs | None = None,
    force: bool = False,
) -> None:
    """Write the file with a new fit, and no other change. `rules` are its base."""
    path = find_rule_file(file)
    if is_prolog(output) != is_prolog(path):
        raise CorefError(
            f"{output}: calibrating keeps the language of {path}; end the name in `{path.suffix}`"
        )
    ruleset = load_ruleset([*rules, path], folder=rules_folder)
    *base, own = ruleset.files
    panel = Panel.read(opinions)
    panel.refuse_missing(ruleset)
    panel.refuse_unread(ruleset)
    inputs = [*corpus, *panel.files, *(other.path for other in (*ruleset.base_files, *base))]
    guard = Guard(inputs, force=force, copy_of=[path])
    guard.check(output)
    parser = parser or ruleset.parser
    examples = load_examples(corpus, parser)
    if (pronouns := count_pronouns(examples)) < FEWEST_PRONOUNS:
        raise CorefError(
            f"the corpus has {pronouns} annotated third-person pronouns outside GAP's passages, and a fit "
            f"needs {FEWEST_PRONOUNS}; give more documents"
        )

    def load(trial: Source) -> ResolverCore:
        return ResolverCore(
            load_ruleset([*rules, trial], folder=rules_folder), parser=parser, encoder=encoder, opinions=panel
        )

    marks = {fingerprint(example.key) for example in examples}
    if seen := next((other for other in base if trained_on(other) & marks), None):
        warn(f"{seen.path} was learned from some of these documents, so the confidence will be too high")
    if trained_on(own) & marks:
        recipe = recipe_of(own, seed=seed, encoder=encoder, opinions=panel)
        learn = partial(training.train, recipe=recipe, rules=rules, rules_folder=rules_folder, parser=parser)
        text = by_trial(own.text, examples, learn, load, seed)
    else:
        resolver = load(Source(own.path, without_calibration(own.text)))
        text = calibrated(own.text, resolver, examples, seed, "which the rules were not learned from")
    if own.includes and output.resolve().parent != path.resolve().parent:
        warn(f"{output} will need the files that {path} includes; copy them to its folder")
    with guard.replacing(output):
        copy_probes(own, output)
        with atomic_write(output) as stream:
            stream.write(text)
