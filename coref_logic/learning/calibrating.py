"""Fits the confidence of links, on documents that the rules were not learned from."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from coref_logic.core import ResolverCore
from coref_logic.deep.probe_location import named_probes
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, Key
from coref_logic.extraction.naming.replacing import THIRD_PERSON
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.provenance import fingerprint, with_section
from coref_logic.resolution.confidence import FIT_POINTS_PER_LOG_ODDS, GLOSSES, Evidence, Witness, read_fit
from coref_logic.ruleset.heads import CONFIDENCE_POINTS
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.system.progress import tracked

if TYPE_CHECKING:
    from coref_logic.deep.grading import Grader

Learn = Callable[[Sequence[Example]], str]
"""Gives the text of a rule file."""

FEWEST_PRONOUNS = 100
_MOST_WORDS_LEARNED = 60_000
_MOST_WORDS_JUDGED = 200_000
_PENALTY = 3.0
# With no case to learn from, a link keeps the figure that it claims.
_PRIOR = {"figure": 1.0, "share": 1.0}
# A few long chains could otherwise give these a sign that no reader would believe.
_LEANINGS = dict.fromkeys(
    ["figure", "more_rules", "backing", "share", "points", "margin", "allies"], (0, None)
) | dict.fromkeys(["opposition", "rivals", "distance"], (None, 0))

_HEADING = "% --- The confidence of links"
_LEGEND = """\
% Each piece of a link's evidence counts the points in its row: first for "he", "she", "it" and "they", then
% for any other mention. A total of 0 is even odds that the link is right, and 100 more make the odds e times
% as good. No link depends on these."""
# Release 0.1.0 had another heading, and rows that were comments.
_SECTION = re.compile(r"^% --- The confidence of (?:links|resolved text)\r?\n(?:%.*\n?)*\s*", re.MULTILINE)
_ROW = re.compile(rf"^(?:%[ \t]*Confidence:|{CONFIDENCE_POINTS[0]}\().*\n?(?:\r?\n)?", re.MULTILINE)


class _Case(NamedTuple):
    evidence: Evidence
    third_person: bool
    right: bool


def count_pronouns(examples: Sequence[Example]) -> int:
    """The annotated third-person pronouns of the documents that are annotated in full."""
    keys = (example.key for example in examples if not example.partial)
    return sum(m.text.lower() in THIRD_PERSON for key in keys for e in key.entities or () for m in e.mentions)


def with_confidence(text: str, learned: LearnedFile, learn: Learn) -> str:
    """The text of a file that has just been learned, with a fit unless its base has one."""
    if read_fit(learned.base_ruleset.files):
        return text
    examples, seed = learned.examples, learned.recipe.seed
    if (pronouns := count_pronouns(examples)) < FEWEST_PRONOUNS:
        learned.report(f"No confidence is fitted: that takes {FEWEST_PRONOUNS} pronouns, not {pronouns}")
        return text

    def load(file: Source, grader: "Grader | None" = None) -> ResolverCore:
        ruleset = load_ruleset([*learned.base, file], folder=learned.folder)
        return ResolverCore(
            ruleset,
            parser=learned.parser,
            encoder=learned.recipe.encoder,
            grader=grader,
            opinions=learned.recipe.opinions,
        )

    if learned.grader and not named_probes(learned.base_ruleset.files):
        # The grades carry the weight, and training has kept probes for each document that did not see it.
        resolver = load(Source("learned.lp", text), learned.grader)
        return calibrated(text, resolver, examples, seed, "graded by out-of-fold probes")
    try:
        return by_trial(text, examples, learn, load, seed)
    except CorefError as error:
        learned.report(f"No confidence is fitted: {error}")
        return text


def by_trial(
    text: str, examples: Sequence[Example], learn: Learn, load: Callable[[Source], ResolverCore], seed: int
) -> str:
    """For rules learned from the examples: trial rules are learned from some, and judged on the rest."""
    taught, held_out = _hold_out(examples, seed)
    if not (count_pronouns(taught) and count_pronouns(held_out)):
        raise CorefError("the corpus cannot be divided into two parts with pronouns; give more documents")
    trial = load(Source("trial.lp", learn(taught)))
    return calibrated(text, trial, held_out, seed, f"under trial rules learned from {len(taught):,} others")


def _hold_out(examples: Sequence[Example], seed: int) -> tuple[list[Example], list[Example]]:
    """Documents to learn trial rules from, half of a small corpus and less of a large one, and the others."""
    marks = [fingerprint(example.key) for example in examples]
    words = sum(len(example.parse) for example in examples if not example.partial)
    share, learned = min(0.5, _MOST_WORDS_LEARNED / words), set[str]()
    for partial in (False, True):
        texts = sorted({mark for mark, e in zip(marks, examples, strict=True) if e.partial == partial})
        learned |= set(random.Random(seed).sample(texts, round(share * len(texts))))
    return (
        [example for example, mark in zip(examples, marks, strict=True) if mark in learned],
        [example for example, mark in zip(examples, marks, strict=True) if mark not in learned],
    )


def calibrated(text: str, resolver: ResolverCore, examples: Sequence[Example], seed: int, how: str) -> str:
    """A rule file's text with a new fit, from what `resolver` makes of the examples."""
    judged = _sample([example for example in examples if not example.partial], seed)
    cases = [case for e in tracked(judged, "Fitting the confidence") for case in _cases(resolver, e)]
    columns = [_points([case for case in cases if case.third_person == third]) for third in (True, False)]
    rows = [
        f"{CONFIDENCE_POINTS[0]}({name}, {one}, {other}).".ljust(46) + f"% {gloss}"
        for (name, gloss), one, other in zip(GLOSSES.items(), *columns, strict=True)
        if one or other
    ]
    origin = f"Fitted on {len(judged):,} documents with {count_pronouns(judged):,} pronouns, {how}"
    section = "\n".join([_HEADING, f"% {origin}. Seed: {seed}.", _LEGEND, "", *rows])
    return with_section(without_calibration(text), section)


def without_calibration(text: str) -> str:
    return _ROW.sub("", _SECTION.sub("", text))


def _sample(examples: list[Example], seed: int) -> list[Example]:
    share = _MOST_WORDS_JUDGED / max(sum(len(example.parse) for example in examples), 1)
    return examples if share >= 1 else random.Random(seed).sample(examples, 1 + int(share * len(examples)))


def _cases(resolver: ResolverCore, example: Example) -> Iterator[_Case]:
    resolution = resolver.resolution(example.given, resolver.analyse(example.given, example.parse))
    key, witness = Key(example.key), Witness(resolution.analysis, resolution.first_mention)
    for number, link in sorted(resolution.links.items()):
        if resolver.trust.judges(link):
            mentions = resolution.referents[number].mentions
            right = key.entities([mentions[number]]) & key.entities([mentions[link.antecedents[0]]])
            yield _Case(witness.evidence(number, link), witness.is_third_person(number), bool(right))


def _points(cases: Sequence[_Case]) -> list[int]:
    """Logistic regression whose penalty draws it towards the prior, which scikit-learn's cannot be given."""
    values = np.array([[case.evidence.get(name, 0) for name in GLOSSES] for case in cases], float)
    values, right = values.reshape(len(cases), len(GLOSSES)), np.array([case.right for case in cases])
    prior = np.array([_PRIOR.get(name, 0.0) for name in GLOSSES])

    def loss(factors: np.ndarray) -> tuple[float, np.ndarray]:
        totals, off = values @ factors, factors - prior
        value = np.sum(np.logaddexp(0, totals) - right * totals) + _PENALTY * off @ off / 2
        return value, values.T @ (expit(totals) - right) + _PENALTY * off

    bounds = [_LEANINGS.get(name, (None, None)) for name in GLOSSES]
    factors = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    return [round(factor * FIT_POINTS_PER_LOG_ODDS) for factor in factors]
