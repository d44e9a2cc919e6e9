"""Tries each drafted rule on the texts, and writes up those that make several corrections needless."""

import re
import textwrap
import warnings
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefWarning
from coref_logic.evaluation.corpus import Example, has_singletons
from coref_logic.extraction.analysis import Analysis
from coref_logic.formats.terminal import harmless
from coref_logic.learning.compiling import Compiler
from coref_logic.resolution.unmatched import Unmatched
from coref_logic.review.diff.moves import moves
from coref_logic.review.examples.comments import read_examples
from coref_logic.review.examples.outcomes import try_examples
from coref_logic.review.explain.pointing import in_context
from coref_logic.review.pages.jinja import counted
from coref_logic.review.reasons import file_line
from coref_logic.review.suggest.drafts import FEWEST_CORRECTIONS, Draft, Text, drafts, features_for
from coref_logic.review.suggest.wishes import Outcome, Wish, wishes_in, without_links_corrected
from coref_logic.ruleset.asp.printing import WIDTH, format_comment, format_rule
from coref_logic.ruleset.gloss.sentences import gloss_rule
from coref_logic.ruleset.loading import Ruleset, load_ruleset
from coref_logic.ruleset.sources import Source, parse_source
from coref_logic.ruleset.syntax import Rule
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_document

_MOST_TRIALS = 6
_MOST_EXAMPLES = 5
_TRIED = "suggested.lp"


@dataclass(frozen=True, slots=True)
class Change:
    document: str
    start: int
    end: int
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


class Suggester:
    """`rules` hold the corrections. `resolver_for` makes a resolver with the caller's options."""

    def __init__(
        self,
        rules: Sequence[str | Source],
        resolver_for: Callable[[Ruleset], ResolverCore],
        folder: Path | None = None,
    ) -> None:
        self._rules, self._plain_rules = list(rules), list(map(without_links_corrected, rules))
        self._resolver_for, self._folder = resolver_for, folder
        self._corrected, self._plain = self._resolver(self._rules), self._resolver(self._plain_rules)
        self.corrections = 0
        """How many the last search had to learn from: those that change a result."""

    def suggestions(self, examples: Sequence[Example], corpus: Sequence[Example] = ()) -> list[Suggestion]:
        """The best first. No two do the work of the same corrections."""
        texts = [self._text(number, example) for number, example in enumerate(examples)]
        left = {wish for text in texts for wish in text.wishes}
        self.corrections = len({wish.correction for wish in left})
        if self.corrections < FEWEST_CORRECTIONS:
            return []
        taught = [text for text in texts if text.wishes]
        features = features_for(taught, self._plain)
        compiler = Compiler(self._corrected.ruleset)
        promising = (
            draft
            for draft in drafts(taught, self._plain, features)
            if len(left.intersection(draft.pairs)) >= FEWEST_CORRECTIONS
        )
        found = []
        for draft in islice(promising, _MOST_TRIALS):
            rule = compiler.rule(*draft.head, draft.tests, features, draft.guard)
            tried = Source(_TRIED, format_rule(rule))
            resolver = self._resolver([*self._plain_rules, tried])
            needless = []
            for text in taught:
                if open_wishes := [wish for wish in text.wishes if wish in left and wish in draft.pairs]:
                    outcome = Outcome.of(text.example, resolver)
                    needless += [wish for wish in open_wishes if wish.is_met(outcome)]
            if len({wish.correction for wish in needless}) >= FEWEST_CORRECTIONS:
                left.difference_update(needless)
                found.append(self._written_up(rule, draft, needless, texts, corpus))
        return found

    def summary(self, found: Sequence[Suggestion]) -> str:
        """Of the last search."""
        given = counted(self.corrections, "correction")
        if self.corrections < FEWEST_CORRECTIONS:
            return f"A rule needs two corrections that change a link; these texts have {self.corrections}."
        if not found:
            return f"No short rule does the work of two of the {given} without undoing much else."
        needless = sum(len(suggestion.needless) for suggestion in found)
        return f"{counted(len(found), 'rule')} would make {needless} of {given} needless."

    def _resolver(self, rules: Sequence[str | Source]) -> ResolverCore:
        # The caller has loaded these files, and heard of their faults.
        with warnings.catch_warnings(action="ignore", category=CorefWarning):
            resolver = self._resolver_for(load_ruleset(rules, folder=self._folder))
        resolver.singletons, resolver.unmatched = True, Unmatched(())
        return resolver

    def _text(self, number: int, example: Example) -> Text:
        corrected = Outcome.of(example, self._corrected)
        wishes = list(wishes_in(number, corrected, self._corrected.ruleset.corrections))
        plain = Outcome.of(example, self._plain) if wishes else corrected
        return Text(example, corrected, plain, [wish for wish in wishes if not wish.is_met(plain)])

    def _written_up(
        self,
        rule: Rule,
        draft: Draft,
        needless: Sequence[Wish],
        texts: Sequence[Text],
        corpus: Sequence[Example],
    ) -> Suggestion:
        resolver = self._resolver([*self._rules, Source(_TRIED, format_rule(rule))])
        gloss = gloss_rule(rule, resolver.ruleset.vocabulary)
        passages = [_passage(texts[wish.text].plain.analysis, *draft.pairs[wish]) for wish in needless]
        comment = _wrapped(gloss)
        for passage in list(dict.fromkeys(passages))[:_MOST_EXAMPLES]:
            example = _wrapped(f"Must {'' if draft.points > 0 else 'not '}link: {passage}")
            # Cut out of its text, a passage may be read otherwise. It must not become a test that fails.
            passes = self._passes(replace(rule, comment="\n".join(example)))
            comment += example if passes else _wrapped(f"Holds only in its own text: {passage}")
        return Suggestion(
            gloss,
            format_rule(replace(rule, comment="\n".join(comment)), comment=True, width=WIDTH),
            tuple(
                file_line(correction.place) for correction in dict.fromkeys(w.correction for w in needless)
            ),
            tuple(
                c
                for text in texts
                for c in _changes(text.corrected.document, Outcome.of(text.example, resolver))
            ),
            (_score(corpus, self._corrected), _score(corpus, resolver)) if corpus else None,
        )

    def _passes(self, rule: Rule) -> bool:
        source = Source(_TRIED, format_rule(rule, comment=True))
        resolver, examples = self._resolver([*self._plain_rules, source]), read_examples(parse_source(source))
        return not any(outcome.faults for outcome in try_examples(resolver, examples, cached=False))


def _changes(before: Document, after: Outcome) -> Iterator[Change]:
    for move in moves(before, after.document):
        span = move.mention.span
        yield Change(before.id, *span, in_context(before.text, span), *move.names)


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
