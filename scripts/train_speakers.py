"""Learns learned/speakers.lp, the scorecard for quotations that no principle decides, from LitBank.

    python scripts/train_speakers.py LITBANK -o learned/speakers.lp
    python scripts/train_speakers.py LITBANK --record dev

The fit is convex, so it needs no seed. `--record` prints how often each rule is right on a split.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
from scipy.optimize import minimize

from coref_logic.core import ResolverCore
from coref_logic.engines.columns import Database
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.parser.models import parser_identity
from coref_logic.extraction.parser.parse import Parse
from coref_logic.learning.ranker.softmax import Choices
from coref_logic.resolution.answer import POINTS_PER_LOG_ODDS
from coref_logic.ruleset.asp.tokens import HEADER
from coref_logic.ruleset.vocabulary import Entry
from coref_logic.system.files import atomic_write, read_lines

IN_PDNC = ("11_", "160_", "1342_")
POSSIBLE = ("possible_speaker", 2)
RIDGE = 1.0
RECORDED = [("speaker_of", 2), ("speaker_reason", 3), ("has_principle", 1), ("speaker_confidence", 2)]


@dataclass(frozen=True)
class Excerpt:
    answer: Database
    speakers: dict[int, str]
    """The annotated speaker, by the number of our quotation."""
    entities: dict[int, str]
    """The annotated entity, by the number of our span."""
    annotated: int

    def rows(self, name: str, arity: int) -> list[Any]:
        return list(self.answer.rows((name, arity)))


def read_excerpts(
    litbank: Path,
    split: str,
    resolver: ResolverCore,
    wanted: list[tuple[str, int]],
    *,
    restored: bool = False,
) -> Iterator[Excerpt]:
    files = [file for file in sorted((litbank / split).glob("*.conll")) if not file.name.startswith(IN_PDNC)]
    for file, example in zip(files, load_examples(files, resolver.parser), strict=True):
        folder = litbank / "quotations" / split
        quotations = _labelled(folder / f"{file.stem}.ann", example, "QUOTE", "ATTRIB")
        mentions = _labelled(folder / f"{file.stem}.entities.ann", example, "MENTION", "COREF")
        parse = _with_paragraphs(example.parse, quotations) if restored else example.parse
        analysis = resolver.analyse(example.given, parse)
        speakers = {
            number: speaker
            for number, quote in enumerate(analysis.quotes, 1)
            for words, speaker in quotations
            if quote.outer is None and quote.first + 1 in words
        }
        yield Excerpt(
            resolver.open(analysis, wanted), speakers, _entities(analysis, mentions), len(quotations)
        )


def _with_paragraphs(parse: Parse, quotations: list[tuple[range, str]]) -> Parse:
    """LitBank has lost its paragraphs. Each turn gets one, and the narration between too."""
    spoken: dict[int, str] = {
        sentence: speaker
        for words, speaker in quotations
        for sentence in range(parse.sentence[words[0]], parse.sentence[words[-1]] + 1)
    }
    breaks = (
        spoken.get(number) != spoken.get(number - 1) and not parse.word[words.start].islower()
        for number, words in enumerate(parse.sentences)
    )
    return replace(parse, paragraph=list(accumulate(map(int, breaks))))


def _labelled(path: Path, example: Example, stretch: str, label: str) -> list[tuple[range, str]]:
    """A stretch's line has its id, then the sentence and word of each end. A label's has that and a name."""
    lines = [line.rstrip("\r\n").split("\t") for line in read_lines(path)]
    labels = {cells[1]: cells[2] for cells in lines if cells[0] == label}
    starts = [words.start for words in example.parse.sentences]
    return [
        (range(starts[int(c[2])] + int(c[3]), starts[int(c[4])] + int(c[5]) + 1), labels[c[1]])
        for c in lines
        if c[0] == stretch and c[1] in labels
    ]


def _entities(analysis: Analysis, mentions: list[tuple[range, str]]) -> dict[int, str]:
    """Each span has the entity of the shortest annotated mention that holds its head."""
    longest_first = sorted(mentions, key=lambda mention: -len(mention[0]))
    at = {word: entity for words, entity in longest_first for word in words}
    return {number: at[p.head] for number, p in enumerate(analysis.phrases, 1) if p.head in at}


def learn(litbank: Path, resolver: ResolverCore) -> str:
    features = [e for e in resolver.ruleset.vocabulary.values() if "speakers" in e.features]
    excerpts = list(
        read_excerpts(litbank, "train", resolver, [POSSIBLE, *(f.signature for f in features)], restored=True)
    )
    table, groups, right = [], [], []
    for number, excerpt in enumerate(excerpts):
        holding = [set(excerpt.rows(*feature.signature)) for feature in features]
        for turn, person in sorted((turn, person) for person, turn in excerpt.rows(*POSSIBLE)):
            if turn in excerpt.speakers:
                table.append([True, *((person, turn) in pairs for pairs in holding)])
                groups.append(number * 10_000 + turn)
                right.append(excerpt.entities.get(person) == excerpt.speakers[turn])
    columns, labels = np.array(table), np.array(right)
    weights = _fit(columns, Choices.of(np.array(groups), labels), features)
    votes = [("Count {points} for anybody who may speak a turn.", "any_speaker", POSSIBLE[0])]
    votes += [(f"Count {{points}} for X if {_wording(f)}.", f.name, f.name) for f in features]
    blocks = [
        f"% {sentence.format(points=f'{weight} points')}\n"
        f"% Training: right in {labels[holds].mean():.0%} of {holds.sum():,} cases, "
        f"against {labels.mean():.0%} of all.\n"
        f"speaker_vote({name}, {weight}, X, T) :- {condition}(X, T).\n"
        for weight, holds, (sentence, name, condition) in sorted(
            zip(weights, columns.T, votes, strict=True), key=lambda each: -each[0]
        )
        if abs(weight) > 1
    ]
    header = (
        f"{HEADER}\n"
        f"% Corpus: litbank/quotations/train ({len(excerpts)} documents, {len(set(groups))} turns)\n"
        "% Made by: scripts/train_speakers.py\n"
        f"% Parser: {parser_identity(resolver.parser)}\n\n"
        "% Who speaks a turn that no principle of rules/speakers/ decides, and who the pronoun in a tag is.\n"
        "% X is a possible speaker, and T the quotation that opens the turn.\n"
    )
    return "\n".join([header, *blocks])


def _wording(feature: Entry) -> str:
    return feature.wording.format(X="X", T="T")


def _fit(columns: Any, choices: Choices, features: list[Entry]) -> list[int]:
    """A softmax over each turn's possible speakers and "somebody else", signed as the features lean."""

    def loss(weights: Any) -> tuple[float, Any]:
        total, _, slopes = choices.evaluate(columns @ weights)
        shrunk = np.r_[0, weights[1:]]
        return total + RIDGE * shrunk @ shrunk / 2, RIDGE * shrunk - slopes @ columns

    signs = [(0, None) if f.tagged("Leans") == ("for.",) else (None, 0) for f in features]
    fitted = minimize(loss, np.zeros(len(features) + 1), jac=True, bounds=[(None, None), *signs])
    return [round(POINTS_PER_LOG_ODDS * weight) for weight in fitted.x]


def record(litbank: Path, split: str, resolver: ResolverCore) -> str:
    """A quotation is right when the annotation has the chosen mention in its speaker's entity."""
    tallies: dict[str, Counter[bool]] = defaultdict(Counter)
    annotated = 0
    for excerpt in read_excerpts(litbank, split, resolver, RECORDED):
        annotated += excerpt.annotated
        by_principle = {quotation for (quotation,) in excerpt.rows("has_principle", 1)}
        names = {q: name.name for q, name, _ in excerpt.rows("speaker_reason", 3) if q in by_principle}
        sureness = dict(excerpt.rows("speaker_confidence", 2))
        for person, quotation in excerpt.rows("speaker_of", 2):
            if quotation in excerpt.speakers:
                right = excerpt.entities.get(person) == excerpt.speakers[quotation]
                band = "50 or more" if sureness[quotation] >= 50 else "under 50"
                tallies[names.get(quotation, f"the scorecard, {band}")][right] += 1
    lines = [f"{name:<28}{tally[True]:>5} of {tally.total():>4}" for name, tally in sorted(tallies.items())]
    found = sum(tally[True] for tally in tallies.values())
    return "\n".join([*lines, f"{'all annotated':<28}{found:>5} of {annotated:>4}  {found / annotated:.1%}"])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("litbank", type=Path, help="the folder that holds train/, dev/ and quotations/")
    parser.add_argument("--rules", action="append", help="the rules that make the draft (fiction, speakers)")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("-o", "--output", type=Path)
    task.add_argument("--record", metavar="SPLIT")
    options = parser.parse_args()
    resolver = ResolverCore(options.rules or ["fiction", "speakers"])
    if options.record:
        print(record(options.litbank, options.record, resolver))
        return
    text = learn(options.litbank, resolver)
    with atomic_write(options.output) as stream:
        stream.write(text)


if __name__ == "__main__":
    main()
