"""A comparison of two rulesets, as text or JSON."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from itertools import groupby

from coref_logic.formats.terminal import harmless
from coref_logic.review.diff.links import LinkChange, ScoreChange
from coref_logic.review.diff.statements import RuleChange

_LEVEL = 0.05
_TITLES = {"muc": "MUC", "bcub": "B³", "ceafe": "CEAF-e", "conll": "CoNLL"}


@dataclass(frozen=True, slots=True)
class Comparison:
    rules: Sequence[RuleChange] | None
    """None where the old side is an opinion."""
    links: Sequence[LinkChange] | None = None
    """None where no text was given."""
    score: ScoreChange | None = None

    def as_json(self) -> str:
        return json.dumps({"version": 1, **asdict(self)}) + "\n"

    def as_text(self, most: int | None) -> str:
        """`most` limits each of the two lists."""
        parts = [_cause_lines(self.links or ()) if self.rules is None else _rule_lines(self.rules, most)]
        parts += [_link_lines(self.links, most)] if self.links is not None else []
        parts += [_score_lines(self.score)] if self.score else []
        return harmless("\n\n".join(map("\n".join, parts))) + "\n"


def _rule_lines(changes: Sequence[RuleChange], most: int | None) -> Iterator[str]:
    counts = Counter(change.change for change in changes)
    yield "Rules: " + ", ".join(f"{counts[kind]:,} {kind}" for kind in ("added", "removed", "changed"))
    for change in changes[:most]:
        yield f"  {change.change} {change.name or ''}".rstrip()
        for sign, statements in (("-", change.old), ("+", change.new)):
            for statement in statements:
                yield f"    {sign} {statement.logic}  ({statement.place})"
        yield from (f"      {statement.english}" for statement in change.new or change.old)
    yield from _the_rest(len(changes), most)


def _cause_lines(changes: Sequence[LinkChange]) -> Iterator[str]:
    counts = Counter(change.rule for change in changes)
    yield "The rules depart from the opinion by:" if counts else "The rules keep the opinion's entities."
    yield from (f"  {count:>5,}  {rule}" for rule, count in counts.most_common())


def _link_lines(changes: Sequence[LinkChange], most: int | None) -> Iterator[str]:
    def counted(kind: str) -> str:
        verdicts = [change.right for change in changes if change.change == kind]
        judged = f" ({verdicts.count(True):,} right, {verdicts.count(False):,} wrong)"
        return f"{len(verdicts):,} {kind}" + judged * any(verdict is not None for verdict in verdicts)

    yield f"Links: {counted('gained')}, {counted('lost')}"
    for (document, (start, end), context), group in groupby(
        changes[:most], lambda c: (c.document, c.mention, c.context)
    ):
        yield f"  {document} {start}-{end}: {context}"
        for change in group:
            verdict = "" if change.right is None else ", right" if change.right else ", wrong"
            link = f'"{change.mention_text}" → "{change.antecedent_text}"{verdict}'
            yield f"    {change.change} {link}: {change.rule}" + f"  ({change.place})" * bool(change.place)
    yield from _the_rest(len(changes), most)


def _the_rest(count: int, most: int | None) -> Iterator[str]:
    if most is not None and count > most:
        yield f"  and {count - most:,} more; --all lists them"


def _score_lines(score: ScoreChange) -> Iterator[str]:
    yield f"F1 on {score.documents:,} annotated document{'s' * (score.documents > 1)}:"
    for name, title in _TITLES.items():
        old, new = 100 * score.old[name], 100 * score.new[name]
        yield f"  {title:<7}{old:6.2f} → {new:6.2f}  {new - old:+.2f}"
    if score.documents == 1:
        yield "One document cannot show whether a change is significant."
        return
    low, high = (100 * bound for bound in score.interval)
    yield (
        f"The change in CoNLL F1 is {'significant' if score.p < _LEVEL else 'not significant'}: "
        f"p = {score.p:.2g}, 95% interval {low:+.2f} to {high:+.2f} (paired bootstrap over documents)."
    )
