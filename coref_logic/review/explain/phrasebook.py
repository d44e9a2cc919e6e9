"""How a ruleset's conditions read as reasons, and the questions that tell which of them held.

A predicate's comment gives its wording: `Because:` as a reason, and for one with a number, `Less:` or `More:`
as what sets one candidate above another. `Unlike:` is for what most candidates meet, such as agreement, and
so is said only against one that does not. `{A}` is the entity's name, and `"{A}"` the mention's words.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from coref_logic.engines.columns import ColumnEngine
from coref_logic.logic import Constant, Signature
from coref_logic.review.reporting import typeset
from coref_logic.ruleset.gloss import gloss_body, gloss_term
from coref_logic.ruleset.heads import CANDIDATE, SPEECH_HEADS
from coref_logic.ruleset.loading import Ruleset
from coref_logic.ruleset.named_rules import NamedRule
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.syntax import ANONYMOUS, Atom, Comparison, Condition, Rule, Variable, variables
from coref_logic.ruleset.vocabulary import Entry

NAME, WORDS, OWN_WORDS = "\ue002", "\ue000", "\ue001"
"""Where a wording has the name and the words of a rule's first mention, and the words of its second."""
RIVAL = Variable("Rival__")

_QUESTIONS = """
compared__(A, M) :- antecedent(A, M).
compared__(A, M) :- chosen(A, M).
compared__(A, M) :- option(A, M, 0, _), entity(M, E), not entity(A, E).
cast__(Name, W, A, M) :- option(A, M, 0, _), counted_vote(Name, W, A, M).
cast__(Name, C, A, M) :- has_link(A, M), support(A, M, Name, C).

% said__(Name, Figure, A, M): a rule or a correction bears on a link, or on a rival's claim.
said__(Name, Figure, A, M) :- compared__(A, M), cast__(Name, Figure, A, M).
said__(Name, C, A, M) :- split_antecedent(Name, C, A, M).
said__(Source, 100, A, M) :- forced_antecedent(Source, A, M).
said__(is_new(Written), 100, M, M) :- is_new(Written), phrase(Written, M).

% spoken__(Name, Figure, X, Y, Q): a rule or a correction, with its last two arguments, gives Q its speaker.
spoken__(Name, S, X, Q, Q) :-
    speaker_source(Q, Q), claimant(Q, X), speaker_claim(Q, X, S, Name), Name != said_by.
spoken__(Term, 1000, X, Q, Q) :- said_to_speak(Term, X, Q).
spoken__(Name, C, P, Q, Q) :- speaker_source(Q, From), handing(Name, C, P, Q, Way), handed(P, From, _, Way).
spoken__(Name, W, X, T, Q) :-
    in_turn(Q, T), not has_principle(Q), favourite(X, T), counted_speaker_vote(Name, W, X, T), W > 0.

% unmet__(Why, M): the choice that M lost, and each constraint between their entities. Or why it had none.
unmet__(A, M) :- chosen(A, M), not antecedent(A, M).
lost__(E, F, M) :- chosen(A, M), not antecedent(A, M), entity(A, E), entity(M, F), E != F.
borne__(Name, E, Kind, V) :- counted_trait(Name, X, Kind, V), entity(X, E).
parted__(Name, E, F) :- counted_cannot_link(Name, X, Y), entity(X, E), entity(Y, F).
unmet__(Name, M) :- lost__(E, F, M), borne__(Name, E, Kind, V), borne__(_, F, Kind, W), V != W.
unmet__(Name, M) :- lost__(E, F, M), parted__(Name, E, F).
unmet__(Name, M) :- lost__(E, F, M), parted__(Name, F, E).
open__(M) :- open_pair(_, M).
shut__(M) :- candidate(_, M), not open__(M).
spared__(Name, M) :- shut__(M), vetoed(Name, _, M), candidate(A, M), not vetoed(Name, A, M).
unmet__("weak", M) :- open__(M), not anaphor(M).
unmet__("barred", M) :- shut__(M).
unmet__(Name, M) :- shut__(M), vetoed(Name, _, M), not spared__(Name, M).

% An entity is nearer than another only if it is nearer than each of the other's mentions.
rival__(E, M) :- option(A, M, 0, _), entity(A, E), not entity(M, E).
contender__(A, M) :- rival__(E, M), candidate(A, M), entity(A, E).
contender__(A, M) :- option(A, M, 0, _), compared__(A, M).
"""
SAID, SPOKEN, UNMET = ("said__", 4), ("spoken__", 5), ("unmet__", 2)
GRADED, HELD, HELD_FOR_SPEECH = ("graded__", 4), ("held__", 3), ("held_for_speech__", 3)
ASKED: tuple[Signature, ...] = (SAID, SPOKEN, UNMET, GRADED, HELD, HELD_FOR_SPEECH)

_WORDED = {("link", 4), ("split_link", 4), ("vote", 4), ("must_link", 3), ("speaks", 4), ("speaker_vote", 4)}
_COMPARISONS: dict[str, Literal["<", ">"]] = {"Less": "<", "More": ">"}
_PLACEHOLDER = re.compile(r'(")?\{(\w+)\}(?(1)")')
_FIRST_SENTENCE = re.compile(
    r'(?!Must (?:not )?link|---).+?\."?(?=\s+"?[A-Z]|\s*$)', re.DOTALL | re.MULTILINE
)


@dataclass(frozen=True, slots=True)
class Phrase:
    """A condition on a rule's first mention."""

    conditions: tuple[Condition, ...]
    reasons: tuple[str, ...]
    """From its predicate's `Because:` lines. The last is for an entity that has no name."""
    gloss: str | None
    """Its definition, unless that needs a value which only the proof has."""
    contrast: "Contrast | None"
    is_routine: bool
    """Whether it says little unless a rival fares worse."""


@dataclass(frozen=True, slots=True)
class Contrast:
    """What to say of a candidate whose number is less, or more, than that of the `RIVAL`."""

    text: str
    predicate: str
    relation: str
    conditions: tuple[Condition, ...]


class Phrasebook:
    """Its `engine` runs the ruleset, or only `rules` of it, and can be asked for `ASKED` too."""

    def __init__(
        self, ruleset: Ruleset, rules: Sequence[Rule] = (), engine: type[ColumnEngine] = ColumnEngine
    ) -> None:
        self._vocabulary = ruleset.vocabulary
        worded = [n for n in ruleset.named.values() if n.rule.head.signature in _WORDED]
        self.alternatives = [(named, rule) for named in worded for rule in named.alternatives]
        """`HELD` gives places in this list, for the rules that have several."""
        self.first = {named.name: n for n, (named, _) in reversed(list(enumerate(self.alternatives)))}
        self.phrases = [tuple(self._phrases(rule)) for _, rule in self.alternatives]
        contrasts = (phrase.contrast for phrases in self.phrases for phrase in phrases if phrase.contrast)
        graded = "".join(
            f'graded__("{name}", N, A, M) :- contender__(A, M), {name}(A, M, N).\n'
            for name in sorted({contrast.predicate for contrast in contrasts})
        )
        questions = parse_rules(_QUESTIONS + graded, __name__).rules
        self.engine = engine([*(rules or ruleset.rules), *questions, *self._which_held()])

    def _which_held(self) -> Iterator[Rule]:
        for number, (named, rule) in enumerate(self.alternatives):
            if named.alternatives[1:]:
                name, ends = Constant(named.name), rule.head.arguments[-2:]
                if rule.head.signature in SPEECH_HEADS:
                    head, asked = HELD_FOR_SPEECH, Atom(SPOKEN[0], (name, ANONYMOUS, *ends, ANONYMOUS))
                else:
                    among = SAID[0] if named.kind in ("must_link", "split_link") else "cast__"
                    head, asked = HELD, Atom(among, (name, ANONYMOUS, *ends))
                yield Rule(Atom(head[0], (number, *ends)), (asked, *rule.body))

    def _phrases(self, rule: Rule) -> Iterator[Phrase]:
        first, second = rule.head.arguments[-2:]
        if not (isinstance(first, Variable) and isinstance(second, Variable)):
            return
        for gloss in gloss_body(rule, self._vocabulary, {first.name: WORDS, second.name: OWN_WORDS}):
            atom = gloss.conditions[0]
            if not isinstance(atom, Atom) or first not in atom.arguments or atom.signature == CANDIDATE:
                continue
            if entry := self._vocabulary.get(atom.signature):
                is_whole = gloss.conditions[1:] or variables(atom) <= variables(first, second)
                routine, contrast = (
                    (*_tagged(entry, "Unlike", atom, rule),),
                    self._contrast(entry, atom, rule),
                )
                reasons = (*_tagged(entry, "Because", atom, rule), *routine)
                text = typeset(gloss.text) if is_whole else None
                is_routine = bool(routine or (contrast and not reasons))
                yield Phrase(gloss.conditions, reasons, text, contrast, is_routine)

    def _contrast(self, entry: Entry, atom: Atom, rule: Rule) -> Contrast | None:
        ends = rule.head.arguments[-2:]
        for tag, relation in _COMPARISONS.items():
            if atom.arguments[:-1] == ends and (text := next(_tagged(entry, tag, atom, rule), None)):
                own, rivals = Variable("Own__"), Variable("Rivals__")
                conditions = (
                    replace(atom, arguments=(*ends, own)),
                    replace(atom, arguments=(RIVAL, ends[1], rivals)),
                    Comparison(own, relation, rivals),
                )
                return Contrast(text, atom.name, relation, conditions)
        return None


def _tagged(entry: Entry, tag: str, atom: Atom, rule: Rule) -> Iterator[str]:
    """Nothing where the rule uses the predicate otherwise than its wordings suppose."""
    first, second = rule.head.arguments[-2:]
    terms = dict(zip(entry.parameters, atom.arguments, strict=True))
    if atom.negated or ("A" in terms and terms.get("M", second) != second):
        return

    def slot(match: re.Match[str]) -> str:
        if (term := terms[match[2]]) == first:
            return WORDS if match[1] else NAME
        return OWN_WORDS if term == second else gloss_term(term)

    for wording in entry.tagged(tag):
        if variables(*(terms[name] for _, name in _PLACEHOLDER.findall(wording))) <= variables(first, second):
            yield _PLACEHOLDER.sub(slot, wording.removesuffix("."))


def stated_reason(named: NamedRule) -> str | None:
    """The sentence that opens the comment of a principle: a shipped rule that was written by hand."""
    sentence = _FIRST_SENTENCE.match(
        named.rule.comment.strip() if named.shipped and not named.learned else ""
    )
    return " ".join(sentence[0].split()) if sentence else None
