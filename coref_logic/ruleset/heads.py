"""The predicates that a ruleset derives, and those that choose and cluster. Any other head is a helper."""

import re

from coref_logic.logic import Signature
from coref_logic.ruleset.syntax import Atom, Rule, with_atoms

CANDIDATE = ("candidate", 2)
LINK = ("link", 4)
PAIR_VOTE = ("vote", 4)
MENTION_VOTE = ("mention_vote", 3)
SPLIT_LINK = ("split_link", 4)
LINKS = (LINK, SPLIT_LINK)
"""Their figure is a confidence."""
DISABLED = ("disabled", 1)
WEIGHT = ("weight", 2)
OVERRULES = ("overrules", 2)
STRATEGY = ("strategy", 1)
STRATEGIES = ("best_first", "closest_first")
MUST_LINK = ("must_link", 2)
CANNOT_LINK = ("cannot_link", 2)
TRAIT = ("trait", 3)
VETO = ("veto", 3)
PAIR_RULES = (*LINKS, PAIR_VOTE, VETO)
"""These hold only for candidates, and end in the antecedent and the mention."""
SHIPPED = ("shipped", 1)
GRADED_BY = ("graded_by", 2)
INCLUDES_SET = ("includes_set", 1)
"""How Prolog says `#include <name>.`"""

# What rules/ makes of those.
MENTION = ("mention", 1)
OPTION = ("option", 4)
SUPPORT = ("support", 4)
CHOSEN = ("chosen", 2)
ANTECEDENT = ("antecedent", 2)
ENTITY = ("entity", 2)
DRAFT_ENTITY = ("draft_entity", 2)
"""`entity` as the first pass left it."""
SAME_ENTITY = ("same_entity", 2)
FINAL_GENDER = ("final_gender", 2)
SHOWN_SPEAKER = ("shown_speaker", 2)
FULFILLED, NEEDLESS = ("fulfilled", 1), ("needless", 1)

SPEAKS = ("speaks", 4)
SPEAKER_VOTE = ("speaker_vote", 4)
SPEECH_WEIGHTED: dict[Signature, tuple[str, ...]] = {
    SPEAKS: ("Name", "Confidence", "X", "Q"),
    ("same_voice", 4): ("Name", "Confidence", "P", "Q"),
    ("hears", 4): ("Name", "Confidence", "X", "Q"),
    SPEAKER_VOTE: ("Name", "Weight", "X", "T"),
}
SPEECH_HEADS = {**SPEECH_WEIGHTED, ("cannot_speak", 3): ("Name", "X", "Q")}
"""These decide who speaks a quotation, and to whom."""
WEIGHTED: dict[Signature, tuple[str, ...]] = {
    LINK: ("Name", "Confidence", "A", "M"),
    SPLIT_LINK: ("Name", "Confidence", "A", "M"),
    PAIR_VOTE: ("Name", "Weight", "A", "M"),
    ("vote", 3): ("Name", "Weight", "M"),
    MENTION_VOTE: ("Name", "Weight", "M"),
    **SPEECH_WEIGHTED,
}
NAMED_CONSTRAINTS: dict[Signature, tuple[str, ...]] = {
    ("must_link", 3): ("Name", "X", "Y"),
    ("cannot_link", 3): ("Name", "X", "Y"),
    ("trait", 4): ("Name", "M", "Kind", "Value"),
    VETO: ("Name", "A", "M"),
    ("veto", 2): ("Name", "M"),
}
NAMED = WEIGHTED | NAMED_CONSTRAINTS | SPEECH_HEADS
CAST_ALIAS = ("cast_alias", 3)
CORRECTIONS: dict[Signature, tuple[str, ...]] = {
    ("gender_of", 2): ("Phrase", "Gender"),
    ("same", 2): ("Phrase", "Other"),
    ("different", 2): ("Phrase", "Other"),
    ("is_mention", 1): ("Phrase",),
    ("called", 2): ("Phrase", "Name"),
    ("refers_to", 3): ("Passage", "Phrase", "Other"),
    ("said_by", 2): ("Passage", "Name"),
    ("refers_to", 2): ("Phrase", "Other"),
    ("is_new", 1): ("Phrase",),
    ("refers_to_nothing", 1): ("Phrase",),
    CAST_ALIAS: ("Phrase", "Name", "Gender"),
}
USES_PARSER = ("uses_parser", 1)
USES_PROBES = ("uses_probes", 2)
STANDS_ON = ("stands_on", 1)
LEARNED_RULE = ("learned_rule", 1)
LEARNED_WITH = ("learned_with", 1)
LEARNED_FROM = ("learned_from", 1)
CONFIDENCE_POINTS = ("confidence_points", 3)
ABOUT_FILE: dict[Signature, tuple[str, ...]] = {
    USES_PARSER: ("Pipeline",),
    USES_PROBES: ("File", "Checksum"),
    STANDS_ON: ("Base",),
    LEARNED_RULE: ("Name",),
    LEARNED_WITH: ("Options",),
    LEARNED_FROM: ("Fingerprints",),
    CONFIDENCE_POINTS: ("Evidence", "Points", "Points"),
}
"""Facts that say what a file needs and how it was learned. The loader and the tools read them."""
HEADS: dict[Signature, tuple[str, ...]] = {
    **NAMED,
    CANDIDATE: ("A", "M"),
    MUST_LINK: ("X", "Y"),
    CANNOT_LINK: ("X", "Y"),
    TRAIT: ("M", "Kind", "Value"),
    STRATEGY: ("Strategy",),
    DISABLED: ("Name",),
    WEIGHT: ("Name", "Figure"),
    OVERRULES: ("Link", "Veto"),
    **CORRECTIONS,
    **ABOUT_FILE,
}
"""Each with the names of its arguments."""
UNRESERVED = {SPLIT_LINK, OVERRULES, *CORRECTIONS, *NAMED_CONSTRAINTS, *SPEECH_HEADS}
"""Names too natural for a helper to be reserved: in a file that also reads one, it is that file's helper."""

_PRIVATE = re.compile(r"__\d+$")


def private_name(name: str, file_number: int) -> str:
    return f"{name}__{file_number}"


def written_name(name: str) -> str:
    """A linked predicate's name as its file has it."""
    return _PRIVATE.sub("", name)


def renamed(rule: Rule, names: dict[Signature, str]) -> Rule:
    def atom(old: Atom) -> Atom:
        name = names.get(old.signature)
        return Atom(name, old.arguments, old.negated, old.place) if name else old

    return with_atoms(rule, atom)
