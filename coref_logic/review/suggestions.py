"""Rules in place of corrections that join, or part, the same two words again and again.

Votes that were learned from a few corrections gained nothing on other texts, so none are offered.
"""

import re
import textwrap
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from coref_logic.core import ResolverCore
from coref_logic.errors import CorefWarning, counted
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.extraction.analysis import Analysis
from coref_logic.formats.terminal import harmless
from coref_logic.logic import Constant
from coref_logic.resolution.unmatched import Unmatched, named_spans
from coref_logic.review.explain.notes import in_context
from coref_logic.review.link_changes import moves
from coref_logic.review.reporting import file_line
from coref_logic.review.rule_examples import read_examples, try_examples
from coref_logic.ruleset.asp.printing import WIDTH, format_comment, format_rule
from coref_logic.ruleset.corrections import SETTLING, Correction
from coref_logic.ruleset.gloss import gloss_rule
from coref_logic.ruleset.loading import Ruleset, load_ruleset
from coref_logic.ruleset.sources import Source, parse_source, read_rule_file
from coref_logic.ruleset.syntax import Atom, Rule, Variable
from coref_logic.ruleset.tables import is_table
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document

_ABOUT_LINKS = (*SETTLING, "same", "different")
_KINDS = {"name": "proper_name", "noun": "common_noun"}
_FEWEST_CORRECTIONS, _MOST_TRIALS, _MOST_EXAMPLES = 2, 6, 5
_TRIED = "suggested.lp"


@dataclass(frozen=True, slots=True)
class Change:
    document: str
    context: str
    old: str
    new: str
    """The mention's entity without the rule, and with it."""


@dataclass(frozen=True, slots=True)
class Suggestion:
    gloss: str
    text: str
    """The rule under its gloss and examples, ready to add to a file."""
    needless: tuple[str, ...]
    """The places of the corrections that it would do the work of."""
    changes: tuple[Change, ...]
    """What else it would change in the texts."""
    score: tuple[float, float] | None = None
    """CoNLL F1 on a corpus, without the rule and with it."""


class _Outcome:
    """One ruleset's result for a text. A phrase goes by the number of its usual span."""

    def __init__(self, example: Example, resolver: ResolverCore) -> None:
        self.analysis = resolver.analyse(example.given, example.parse, cached=False)
        self.document = resolver.resolve(example.given, self.analysis)
        numbers = {self.analysis.span(n): usual for n, usual in enumerate(self.analysis.usual, 1)}
        self.chains: dict[int, list[int]] = {}
        for entity in self.document.entities or ():
            chain = [numbers[mention.span] for mention in entity.mentions]
            self.chains |= dict.fromkeys(chain, chain)
        links = (mention for _, mention in self.document.mentions)
        self.antecedents = {numbers[m.span]: numbers[m.antecedent] for m in links if m.antecedent}

    def entities(self, *mentions: int) -> set[int]:
        return {self.chains.get(m, [m])[0] for m in mentions}


@dataclass(frozen=True, slots=True, eq=False)
class _Wish:
    """A correction, as it bears on the text of that number."""

    correction: Correction
    text: int
    subjects: set[int]
    others: set[int]

    def is_met(self, outcome: _Outcome) -> bool:
        ones, others = outcome.entities(*self.subjects), outcome.entities(*self.others)
        match self.correction.kind:
            case "refers_to":
                return ones <= others
            case "same":
                return len(ones | others) == 1
            case "different":
                return ones.isdisjoint(others)
            case "is_new":
                return ones == self.subjects
        return all(len(outcome.chains.get(m, ())) < 2 for m in self.subjects)

    def pairs(self, plain: _Outcome, corrected: _Outcome) -> Iterator[tuple[int, int, bool]]:
        """Each antecedent and mention that the correction joins or parts, and whether it joins them."""
        both_ways = self.correction.kind in ("same", "different")
        for mention in sorted(self.subjects | self.others if both_ways else self.subjects):
            if (lost := plain.antecedents.get(mention)) and len(corrected.entities(lost, mention)) > 1:
                yield lost, mention, False
            for other in corrected.chains.get(mention, ()):
                if other < mention and len(plain.entities(other, mention)) > 1:
                    yield other, mention, True


class _Words(NamedTuple):
    """The heads of a mention and of its antecedent, to be joined or parted."""

    kind: str
    mention: str
    antecedent: str
    joins: bool

    def rule(self, corrections: int, ruleset: Ruleset) -> Rule:
        a, m = Variable("A"), Variable("M")
        stem = f"{'' if self.joins else 'against_'}head_{self.mention}_to_head_{self.antecedent}"
        stem = re.sub(r"[^a-z0-9]+", "_", stem)
        name = next(name for n in count(1) if (name := stem + f"_{n}" * (n > 1)) not in ruleset.named)
        confidence = round(100 * (corrections + 1) / (corrections + 2))  # Laplace's rule of succession.
        head = Atom("link", (Constant(name), confidence, a, m))
        body = [Atom("candidate", (a, m)), Atom(_KINDS[self.kind], (m,))]
        body += Atom("head", (m, self.mention)), Atom("head", (a, self.antecedent))
        return Rule(head if self.joins else Atom("veto", (Constant(name), a, m)), tuple(body))


class Suggester:
    """`rules` hold the corrections. `resolver_for` makes a resolver with the caller's options."""

    def __init__(
        self,
        rules: Sequence[str | Source],
        resolver_for: Callable[[Ruleset], ResolverCore],
        folder: Path | None = None,
    ) -> None:
        self._rules, self._plain_rules = list(rules), list(map(_without_links_corrected, rules))
        self._resolver_for, self._folder = resolver_for, folder
        self._corrected, self._plain = self._resolver(self._rules), self._resolver(self._plain_rules)
        self.corrections = 0
        """How many the last search had to learn from: those that change a result."""

    def suggestions(self, examples: Sequence[Example], corpus: Sequence[Example] = ()) -> list[Suggestion]:
        """The best first. No two do the work of the same corrections, and each is tried on the texts."""
        results = [_Outcome(example, self._corrected) for example in examples]
        repeated = self._repeated_words(examples, results)
        found: list[Suggestion] = []
        done: set[_Wish] = set()
        for words in sorted(repeated, key=lambda words: -len(repeated[words]))[:_MOST_TRIALS]:
            pairs = {wish: pair for wish, pair in repeated[words].items() if wish not in done}
            if (number := len({wish.correction for wish in pairs})) < _FEWEST_CORRECTIONS:
                continue
            rule = words.rule(number, self._corrected.ruleset)
            resolver = self._resolver(self._plain_rules, rule)
            outcomes = {n: _Outcome(examples[n], resolver) for n in {wish.text for wish in pairs}}
            met = [wish for wish in pairs if wish.is_met(outcomes[wish.text])]
            if len(needless := dict.fromkeys(wish.correction for wish in met)) < _FEWEST_CORRECTIONS:
                continue
            done.update(met)
            resolver = self._resolver(self._rules, rule)
            gloss = gloss_rule(rule, resolver.ruleset.vocabulary)
            passages = [_passage(results[wish.text].analysis, *pairs[wish]) for wish in met]
            changes = (
                Change(example.given.id, in_context(example.given.text, move.mention.span), *move.names)
                for example, result in zip(examples, results, strict=True)
                for move in moves(result.document, _Outcome(example, resolver).document)
            )
            score = (_score(corpus, self._corrected), _score(corpus, resolver)) if corpus else None
            places = tuple(file_line(correction.place) for correction in needless)
            found.append(Suggestion(gloss, self._written(rule, gloss, passages), places, (*changes,), score))
        return found

    def summary(self, found: Sequence[Suggestion]) -> str:
        """Of the last search."""
        given = counted(self.corrections, "correction")
        if self.corrections < _FEWEST_CORRECTIONS:
            return f"A rule needs two corrections that change a link; these texts have {self.corrections}."
        if not found:
            return f"No rule on two repeated words does the work of two of the {given}."
        needless = sum(len(suggestion.needless) for suggestion in found)
        return f"{counted(len(found), 'rule')} would make {needless} of {given} needless."

    def _repeated_words(
        self, examples: Sequence[Example], results: Sequence[_Outcome]
    ) -> dict[_Words, dict[_Wish, tuple[int, int]]]:
        """For each two heads, the corrections that are about them, each with its nearest such pair."""
        found: dict[_Words, dict[_Wish, tuple[int, int]]] = defaultdict(dict)
        effective = set()
        for number, (example, corrected) in enumerate(zip(examples, results, strict=True)):
            if not (wishes := list(self._wishes(number, corrected))):
                continue
            plain, phrases = _Outcome(example, self._plain), corrected.analysis.phrases
            for wish in (wish for wish in wishes if not wish.is_met(plain)):
                effective.add(wish.correction)
                for antecedent, mention, joins in wish.pairs(plain, corrected):
                    here, there = phrases[mention - 1], phrases[antecedent - 1]
                    if here.kind in _KINDS and there.kind in _KINDS:
                        heads = example.parse.lower[here.head], example.parse.lower[there.head]
                        found[_Words(here.kind, *heads, joins)][wish] = antecedent, mention
        self.corrections = len(effective)
        return found

    def _wishes(self, text: int, corrected: _Outcome) -> Iterator[_Wish]:
        for correction in self._corrected.ruleset.corrections:
            if correction.kind in _ABOUT_LINKS and correction.applies_to(corrected.document.id):
                subjects, *others = named_spans(correction, corrected.analysis)
                if subjects and all(others):
                    yield _Wish(correction, text, subjects, set().union(*others))

    def _resolver(self, rules: Sequence[str | Source], *more: Rule) -> ResolverCore:
        tried = [Source(_TRIED, format_rule(rule)) for rule in more]
        # The caller has loaded these files, and heard of their faults.
        with warnings.catch_warnings(action="ignore", category=CorefWarning):
            resolver = self._resolver_for(load_ruleset([*rules, *tried], folder=self._folder))
        resolver.singletons, resolver.unmatched = True, Unmatched(())
        return resolver

    def _written(self, rule: Rule, gloss: str, passages: Sequence[str]) -> str:
        resolver, comment = self._resolver(self._plain_rules, rule), _wrapped(gloss)
        for passage in list(dict.fromkeys(passages))[:_MOST_EXAMPLES]:
            lines = _wrapped(f"Must {'not ' * (rule.head.name == 'veto')}link: {passage}")
            source = Source(_TRIED, format_rule(replace(rule, comment="\n".join(lines)), comment=True))
            # Cut out of its text, a passage may be read otherwise. It must not become a test that fails.
            (outcome,) = try_examples(resolver, read_examples(parse_source(source)), cached=False)
            comment += _wrapped(f"Holds only in its own text: {passage}") if outcome.faults else lines
        return format_rule(replace(rule, comment="\n".join(comment)), comment=True, width=WIDTH)


def _without_links_corrected(given: str | Source) -> Source | str:
    """A rule file with blanks in place of its corrections of links, so that each rule keeps its line."""
    file = read_rule_file(given)
    if is_table(file.path):
        return given
    text = file.text
    for rule, extent in zip(file.rules, file.extents, strict=True):
        if rule.head.name in _ABOUT_LINKS and all(isinstance(term, str) for term in rule.head.arguments):
            blank = "".join(c if c in "\r\n" else " " for c in text[extent.code_start : extent.code_end])
            text = text[: extent.code_start] + blank + text[extent.code_end :]
    return given if text == file.text else Source(file.path, text)


def _score(corpus: Sequence[Example], resolver: ResolverCore) -> float:
    singletons = has_singletons(corpus)
    each = (score_document(e.key, e.resolved(resolver), singletons=singletons) for e in corpus)
    return sum(each, Scores()).f1("conll")


def _passage(analysis: Analysis, *pair: int) -> str:
    """The sentences of two spans, with the spans in brackets, and those between if they are few."""
    parse, phrases = analysis.parse, [analysis.phrases[number - 1] for number in sorted(pair)]
    first, last = (parse.sentence[phrase.head] for phrase in phrases)
    text = ""
    for sentence in range(first, last + 1) if last - first <= 2 else (first, last):
        for i in parse.sentences[sentence]:
            text += "[" * sum(p.first == i for p in phrases) + re.sub(r"[\[\]]", r"\\\g<0>", parse.word[i])
            text += "]" * sum(p.last == i for p in phrases) + " " * parse.spaced[i]
        text += " "
    return " ".join(text.split())


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(
        text, WIDTH - 2, subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
    )


def as_text(suggestions: Sequence[Suggestion], most: int | None) -> str:
    """A rule file, in which comments say what each rule would do."""
    parts = []
    for number, suggestion in enumerate(suggestions, 1):
        changes = suggestion.changes
        lines = _wrapped(f"--- Suggestion {number} would make needless: {', '.join(suggestion.needless)}.")
        if suggestion.score:
            old, new = (100 * score for score in suggestion.score)
            lines.append(f"CoNLL F1 on the corpus: {old:.2f} → {new:.2f} ({new - old:+.2f}).")
        lines.append(f"Other mentions that it would move: {len(changes):,}.")
        lines += [f"  {c.document}: {c.context}  ({c.old} → {c.new})" for c in changes[:most]]
        lines += [f"  and {len(changes) - most:,} more; --all lists them"] if most and changes[most:] else []
        parts.append(format_comment("\n".join(map(harmless, lines))) + f"\n{harmless(suggestion.text)}\n")
    return "\n".join(parts)
