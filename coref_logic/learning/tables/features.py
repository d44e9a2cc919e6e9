"""The columns of a training table, each defined by predicates of the rule files."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from coref_logic.errors import CorefError
from coref_logic.extraction.english.lexicon import broader_nouns
from coref_logic.extraction.parser.parse import Parse
from coref_logic.learning.tables.conditions import Test
from coref_logic.logic import Constant
from coref_logic.ruleset.asp.printing import format_term
from coref_logic.ruleset.heads import written_name
from coref_logic.ruleset.parsing import parse_atoms
from coref_logic.ruleset.sources import is_shipped
from coref_logic.ruleset.syntax import Atom, Comparison, Condition, Variable
from coref_logic.ruleset.vocabulary import MENTIONS, Entry, Vocabulary

A, M, N = Variable("A"), Variable("M"), Variable("N")
_NOUNS = 700
_OF_STAGES = ("mentions", "edges", "cards")

# A paper's name for a feature, and its predicate or, for a feature of three values, the predicate of each.
_Definition = str | Mapping[str, str]
_GENDER = {"agree": "genders_agree(A, M)", "clash": "gender_clash(A, M)", "unknown": "gender_unknown(A, M)"}
PAPER_FEATURES: Mapping[str, Mapping[str, _Definition]] = {
    "soon": {
        "DIST": "sentences_apart(A, M, N)",
        "J_PRONOUN": "personal_pronoun(M)",
        "STR_MATCH": "same_string(A, M)",
        "DEF_NP": "starts_with_the(M)",
        "DEM_NP": "demonstrative(M)",
        "NUMBER": "numbers_agree(A, M)",
        "SEMCLASS": {
            "agree": "classes_agree(A, M)",
            "clash": "class_clash(A, M)",
            "unknown": "classes_undecided(A, M)",
        },
        "GENDER": _GENDER,
        "PROPER_NAME": "both_names(A, M)",
        "ALIAS": "alias(A, M)",
    },
    "ng-cardie": {
        "PRO_STR": "same_pronoun_string(A, M)",
        "PN_STR": "same_name_string(A, M)",
        "SOON_STR_NONPRO": "same_noun_string(A, M)",
        "PRONOUN_1": "personal_pronoun(A)",
        "PRONOUN_2": "personal_pronoun(M)",
        "DEMONSTRATIVE_2": "demonstrative(M)",
        "BOTH_PROPER_NOUNS": {
            "both": "both_names(A, M)",
            "one": "one_name(A, M)",
            "neither": "no_names(A, M)",
        },
        "NUMBER": {
            "agree": "numbers_agree(A, M)",
            "clash": "number_clash(A, M)",
            "unknown": "number_unknown(A, M)",
        },
        "GENDER": _GENDER,
        "ANIMACY": "same_animacy(A, M)",
        "APPOSITIVE": "apposition(A, M)",
        "PREDNOM": "predicate_nominal(A, M)",
        "BINDING": "binding_violation(A, M)",
        "CONTRAINDICES": "contraindexed(A, M)",
        "SPAN": "overlap(A, M)",
        "MAXIMALNP": "same_outer_phrase(A, M)",
        "SYNTAX": "syntax_violation(A, M)",
        "INDEFINITE": "new_indefinite(A, M)",
        "PRONOUN": "noun_after_pronoun(A, M)",
        "EMBEDDED_1": "embedded(A)",
        "TITLE": "has_title(A, M)",
        "WNCLASS": {
            "agree": "same_class(A, M)",
            "clash": "class_clash(A, M)",
            "unknown": "class_unknown(A, M)",
        },
        "ALIAS": "alias(A, M)",
        "SENTNUM": "sentences_apart(A, M, N)",
        "PRO_RESOLVE": "naive_antecedent(A, M)",
    },
}


@dataclass(frozen=True, slots=True)
class Feature:
    """True or false as its one atom is; a number if that atom has the variable `N`; else one of `values`."""

    name: str
    atoms: tuple[Atom, ...]
    values: tuple[str, ...] = ()
    leans: int = 0
    """Above 0 if being true or large speaks for a link, below if against: by 2 for a feature of the pair."""
    graded: bool = False
    """Whether a vote counts its weight once for each unit of the number."""
    on_cards: bool = True
    """Not the counts of the `full` set, since a card reads those as graded steps."""

    @property
    def numeric(self) -> bool:
        return N in self.atoms[0].arguments

    @property
    def is_users(self) -> bool:
        return written_name(self.atoms[0].name) != self.atoms[0].name

    @property
    def of_pair(self) -> bool:
        return {A, M} <= set(self.atoms[0].arguments)

    def conditions(self, test: Test, variable: Variable = N) -> tuple[Condition, ...]:
        """A learner's test on this column, in the rule language."""
        atom = self.atoms[0]
        if self.values:
            return (self.atoms[self.values.index(str(test.value))],)
        if not self.numeric:
            return (replace(atom, negated=not test.value),)
        if test.operator == "is unknown":
            return (Atom(atom.name, (*atom.arguments[:-1], Variable("_")), negated=True),)
        assert isinstance(test.value, int | float)
        bound = int(test.value // 1)
        limit = (
            Comparison(variable, "<=", bound) if test.operator == "<=" else Comparison(variable, ">", bound)
        )
        return (Atom(atom.name, (*atom.arguments[:-1], variable)), limit)


def pair_features(name: str, vocabulary: Vocabulary, opinions: Sequence[str] = ()) -> list[Feature]:
    """A named set of features over A and M, with the opinions' and the user's documented helpers."""
    own = [f for entry in vocabulary.values() if _is_users(entry) for f in _features(entry, (A, M))]
    own += opinion_features(vocabulary, opinions, "opinions")
    if name in PAPER_FEATURES:
        return [*(_paper_feature(*item) for item in PAPER_FEATURES[name].items()), *own]
    sets = {"full", name}
    if not any(name in entry.features for entry in vocabulary.values()) or name in _OF_STAGES:
        choices = "`soon`, `ng-cardie`, `full` or `deep`"
        raise CorefError(f"there is no feature set `{name}`; choose {choices}")
    entries = [e for e in vocabulary.values() if sets & set(e.features) and not _is_helper(e)]
    return [*(feature for entry in entries for feature in _features(entry, (A, M))), *own]


def graded_features(vocabulary: Vocabulary) -> list[Feature]:
    """Those that only scorecards read."""
    entries = [e for e in vocabulary.values() if "cards" in e.features and not _is_helper(e)]
    return [feature for entry in entries for feature in _features(entry, (A, M))]


def span_features(vocabulary: Vocabulary, feature_set: str, *, deep: bool = False) -> list[Feature]:
    """The features of one span that mention votes may read: the set `mentions`, or `edges`."""
    entries = [e for e in vocabulary.values() if feature_set in e.features and (deep or not e.model)]
    return [feature for entry in entries for feature in _features(entry, (M,))]


def opinion_features(vocabulary: Vocabulary, opinions: Sequence[str], feature_set: str) -> list[Feature]:
    """For each opinion, the predicates of the set. Their first argument is its name."""
    entries = [entry for entry in vocabulary.values() if feature_set in entry.features]
    found = []
    for name, entry in product(opinions, entries):
        for feature in _features(replace(entry, parameters=entry.parameters[1:]), (A, M)):
            atom = Atom(entry.name, (Constant(name), *feature.atoms[0].arguments))
            if M in atom.arguments:
                found.append(
                    Feature(feature.name.replace("(", f"({name}, ", 1), (atom,), leans=feature.leans)
                )
    return found


def noun_features(parses: Iterable[Parse]) -> list[Feature]:
    """For the nouns, and the kinds of noun, that a corpus has most of: its guidelines may single them out."""
    nouns = Counter(
        lemma
        for parse in parses
        for lemma, tag in zip(parse.lemma, parse.tag, strict=True)
        if tag in ("NN", "NNS")
    )
    kinds = Counter(kind for noun in nouns.elements() for kind in broader_nouns(noun))
    return [
        Feature(f'{name}(M, "{word}")', (Atom(name, (M, word)),))
        for name, counts in (("lemma", nouns), ("broader", kinds))
        for word in sorted(word for word, _ in counts.most_common(_NOUNS))
        if word.isascii() and word.isalpha()
    ]


def _is_users(entry: Entry) -> bool:
    return _is_helper(entry) and not is_shipped(entry.place)


def _is_helper(entry: Entry) -> bool:
    return written_name(entry.name) != entry.name


def _paper_feature(name: str, definition: _Definition) -> Feature:
    if isinstance(definition, str):
        return Feature(name, tuple(parse_atoms(definition, name)))
    return Feature(name, tuple(parse_atoms(", ".join(definition.values()), name)), tuple(definition))


def _features(entry: Entry, subjects: tuple[Variable, ...]) -> Iterator[Feature]:
    mentions = sum(parameter in MENTIONS for parameter in entry.parameters)
    rest = entry.parameters[mentions:]
    if mentions not in (1, len(subjects)) or len(rest) > 1 or set(rest) & MENTIONS:
        return
    endings = [()] if not rest else [(N,)] if rest == ("N",) else [(value,) for value in entry.values[-1]]
    for about in [subjects] if mentions == 2 else [(subject,) for subject in reversed(subjects)]:
        for ending in endings:
            arguments = (*about, *ending)
            name = f"{entry.name}({', '.join(map(format_term, arguments))})"
            stated = entry.tagged("Leans" if M in about else "Antecedent")
            leans = {"for.": 1, "against.": -1}.get(next(iter(stated), ""), 0)
            yield Feature(
                name,
                (Atom(entry.name, arguments),),
                leans=leans * len(about),
                graded=bool(entry.tagged("Each")),
                on_cards=N not in arguments or "full" not in entry.features or _is_users(entry),
            )
