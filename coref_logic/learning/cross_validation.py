"""Cross-validation: whether rules learned from some documents help on the others."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from coref_logic.core import ResolverCore
from coref_logic.errors import CorefError
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.evaluation.evaluate import evaluate
from coref_logic.learning.provenance import fingerprint, trained_on
from coref_logic.opinions.panel import Panel
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.scoring.metrics import CONLL, Scores
from coref_logic.scoring.significance import bootstrap_interval, paired_bootstrap


@dataclass(frozen=True)
class CrossValidation:
    folds: int
    singletons: bool
    learned: Sequence[Scores]
    """For each document, under rules that were learned without it."""
    base: Sequence[Scores] | None
    """For the same documents under the base alone, if that links anything."""
    seen_by_base: int

    def __str__(self) -> str:
        rows = {"base": self.base, "base + learned": self.learned} if self.base else {"learned": self.learned}
        metrics = (*CONLL, "conll")
        lines = [
            f"{self.folds}-fold cross-validation on {len(self.learned):,} documents, "
            f"{'with' if self.singletons else 'without'} singletons",
            f"{'F1':<16}" + "".join(f"{metric:>8}" for metric in metrics),
        ]
        for name, each in rows.items():
            total = sum(each, Scores())
            lines.append(f"{name:<16}" + "".join(f"{100 * total.f1(metric):>8.1f}" for metric in metrics))
        lines.append(self._verdict())
        if self.seen_by_base:
            lines.append(f"The base was itself trained on {self.seen_by_base:,} of these, which flatters it.")
        return "\n".join(lines)

    def _verdict(self) -> str:
        if not self.base:
            interval = bootstrap_interval(self.learned)
            return f"CoNLL F1, 95% interval: {100 * interval.low:.1f} to {100 * interval.high:.1f}."
        gain = paired_bootstrap(self.base, self.learned)
        if gain.low > 0:
            verdict = "The learned rules help."
        elif gain.high < 0:
            verdict = "The learned rules do harm; use the base alone."
        else:
            verdict = "These documents do not show that the learned rules help."
        bounds = f"95% interval {100 * gain.low:+.1f} to {100 * gain.high:+.1f}"
        return f"Change in CoNLL F1: {100 * gain.value:+.1f} ({bounds}). {verdict}"


def cross_validate(
    examples: Sequence[Example],
    learn: Callable[[Sequence[Example]], str],
    folds: int,
    rules: Sequence[str | Path],
    folder: Path | None,
    parser: str | None,
    seed: int,
    report: Callable[[str], None],
    opinions: Panel | None = None,
) -> CrossValidation:
    """`learn` gives the text of a rule file to load after `rules`. GAP passages are only learned from."""
    scored = [example for example in examples if not example.partial]
    singletons = has_singletons(scored)

    def resolver(*more: Source) -> ResolverCore:
        ruleset = load_ruleset([*rules, *more], folder=folder)
        read = opinions and opinions.read_by(ruleset)
        return ResolverCore(ruleset, parser=parser, singletons=singletons, opinions=read)

    base = resolver()
    held_out: list[Example] = []
    learned: list[Scores] = []
    for number, fold in enumerate(divide(scored, folds, seed), 1):
        report(f"Fold {number} of {folds}")
        inside = set(map(id, fold))
        text = learn([example for example in examples if id(example) not in inside])
        learned += evaluate(fold, resolver(Source("learned.lp", text))).each
        held_out += fold
    seen = set().union(*(trained_on(file) for file in base.ruleset.files))
    return CrossValidation(
        folds,
        singletons,
        learned,
        evaluate(held_out, base).each if base.ruleset.named else None,
        sum(fingerprint(example.key) in seen for example in scored),
    )


def without_held_out(
    corpora: Sequence[Sequence[Example]], examples: Sequence[Example], part: Sequence[Example]
) -> list[list[Example]]:
    """Other corpora may have their own annotation of the texts that `part` leaves out of `examples`."""
    held_out = {fingerprint(e.key) for e in examples} - {fingerprint(e.key) for e in part}
    return [[e for e in corpus if fingerprint(e.key) not in held_out] for corpus in corpora]


def divide(examples: Sequence[Example], folds: int, seed: int) -> list[list[Example]]:
    """Whole documents, dealt at random. Copies of one text go together, lest one be tested on another."""
    texts = sorted({fingerprint(example.key) for example in examples})
    if not 2 <= folds <= len(texts):
        raise CorefError(
            f"`--folds {folds}`: there must be at least 2 folds and a document for each, "
            f"and the corpus has {len(texts):,}"
        )
    random.Random(seed).shuffle(texts)
    fold_of = {text: number % folds for number, text in enumerate(texts)}
    divided: list[list[Example]] = [[] for _ in range(folds)]
    for example in examples:
        divided[fold_of[fingerprint(example.key)]].append(example)
    return divided
