"""Fits the confidence of resolved text, on documents that the rules were not learned from."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from coref_logic.core import ResolverCore
from coref_logic.deep.probe_location import named_probes
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, Key
from coref_logic.extraction.naming.pronouns import THIRD_PERSON
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.provenance import fingerprint, with_section
from coref_logic.resolution.calibration import Calibration, read_calibration, without_calibration
from coref_logic.resolution.entities import POINTS_PER_LOG_ODDS
from coref_logic.resolution.entity_names import Names
from coref_logic.resolution.evidence import GLOSSES, Evidence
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
# With no case to learn from, a link keeps the figure that it claims, and a name that of its path.
_PRIOR = {"link.figure": 1.0, "link.share": 1.0, "name.path": 1.0}
# A few long chains could otherwise give these a sign that no reader would believe.
_LEANINGS = dict.fromkeys(
    ["link.figure", "link.share", "link.points", "link.margin", "name.path", "name.uses"], (0, None)
) | dict.fromkeys(
    ["link.distance", "name.other_nouns", "name.rivals", "name.later", "name.modifier", "name.empty_it"],
    (None, 0),
)


@dataclass(frozen=True, slots=True)
class _Case:
    evidence: Evidence
    third_person: bool
    right: bool
    weight: float = 1.0


def count_pronouns(examples: Sequence[Example]) -> int:
    """The annotated third-person pronouns of the documents that are annotated in full."""
    keys = (example.key for example in examples if not example.partial)
    return sum(m.text.lower() in THIRD_PERSON for key in keys for e in key.entities or () for m in e.mentions)


def with_confidence(text: str, learned: LearnedFile, learn: Learn) -> str:
    """The text of a file that has just been learned, with a fit unless its base has one."""
    if read_calibration(learned.base_ruleset.files):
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
    documents = [
        (resolver.names(example.given, resolver.analyse(example.given, example.parse)), Key(example.key))
        for example in tracked(judged, "Fitting the confidence")
    ]
    links = _fit("link.", documents, _link_cases)
    for names, _ in documents:
        names.judge.trust = replace(names.judge.trust, calibration=Calibration(links))
    calibration = Calibration(links | _fit("name.", documents, _name_cases))
    origin = (
        f"Fitted on {len(judged):,} documents with {count_pronouns(judged):,} pronouns, {how}. Seed: {seed}."
    )
    return with_section(without_calibration(text), calibration.section(origin))


def _sample(examples: list[Example], seed: int) -> list[Example]:
    share = _MOST_WORDS_JUDGED / max(sum(len(example.parse) for example in examples), 1)
    return examples if share >= 1 else random.Random(seed).sample(examples, 1 + int(share * len(examples)))


def _link_cases(names: Names, key: Key) -> list[_Case]:
    judge, cases = names.judge, []
    for named in names.by_id.values():
        for number, mention in named.mentions.items():
            antecedent = named.mentions.get(judge.antecedents.get(number, 0))
            if antecedent and (evidence := judge.evidence(number, mention)):
                right = bool(key.entities([mention]) & key.entities([antecedent]))
                cases.append(_Case(evidence, judge.witness.is_third_person(number), right))
    return cases


def _name_cases(names: Names, key: Key) -> list[_Case]:
    """One slip can misname a whole chain, so the mentions of a long one count for less each."""
    witness, cases = names.judge.witness, []
    for named in (each for each in names.by_id.values() if not each.split):
        bearers = key.entities(named.mentions[number] for number in named.use.bearers)
        paths = [
            path
            for path in names.judge.paths(named.mentions, named.use)
            if path.steps and path.before is None and names.spelling(path.mention, 1.0)
        ]
        cases += [
            _Case(
                witness.of_name(path.mention, named.use, path.chance, path.steps),
                witness.is_third_person(path.mention),
                bool(key.entities([named.mentions[path.mention]]) & bearers),
                len(paths) ** -0.5,
            )
            for path in paths
        ]
    return cases


def _fit(
    card: str, documents: Sequence[tuple[Names, Key]], cases_of: Callable[[Names, Key], list[_Case]]
) -> dict[str, tuple[float, float]]:
    cases = [case for document in documents for case in cases_of(*document)]
    names = [name for name in GLOSSES if name.startswith(card)]
    columns = [_points(names, [c for c in cases if c.third_person == third]) for third in (True, False)]
    return {name: (one, other) for name, one, other in zip(names, *columns, strict=True) if one or other}


def _points(names: Sequence[str], cases: Sequence[_Case]) -> list[float]:
    """Logistic regression whose penalty draws it towards the prior, which scikit-learn's cannot be given."""
    values = np.array([[case.evidence.get(name, 0) for name in names] for case in cases], float)
    values = values.reshape(len(cases), len(names))
    right, weights = np.array([case.right for case in cases]), np.array([case.weight for case in cases])
    prior = np.array([_PRIOR.get(name, 0.0) for name in names])

    def loss(factors: np.ndarray) -> tuple[float, np.ndarray]:
        totals, off = values @ factors, factors - prior
        value = weights @ (np.logaddexp(0, totals) - right * totals) + _PENALTY * off @ off / 2
        return value, values.T @ (weights * (expit(totals) - right)) + _PENALTY * off

    bounds = [_LEANINGS.get(name, (None, None)) for name in names]
    factors = minimize(loss, prior, jac=True, method="L-BFGS-B", bounds=bounds).x
    return [round(float(factor) * POINTS_PER_LOG_ODDS, 1) + 0.0 for factor in factors]
