"""Each value of each feature in both papers, read from the table that the learners get."""

import re
from functools import cache

import pytest
from stories import annotated

from coref_logic.core import ResolverCore
from coref_logic.evaluation.corpus import load_examples
from coref_logic.learning.tables.builder import as_table, pair_columns
from coref_logic.learning.tables.features import PAPER_FEATURES, pair_features
from coref_logic.ruleset.loading import Source
from coref_logic.ruleset.parsing import parse_atoms

SHARED_CASES = {
    "distance": [
        (0, "[Mary] said that [she] was late."),
        (1, "[Mary] was late. [She] ran."),
        (2, "[Mary] was late. The bus had gone. [She] ran."),
    ],
    "pronoun": [
        (True, "[Mary] was late. [She] ran."),
        (True, "[Mary] lost [her] keys."),
        (True, "[Mary] hurt [herself]."),
        (True, "[Mary] will call [you]."),
        (False, "[She] saw [the doctor]."),
    ],
    "demonstrative": [
        (True, "I bought [a car]. [This car] is fast."),
        (True, "I bought [two cars]. [Those cars] are fast."),
        (True, "I bought [a car]. [That] was a mistake."),
        (False, "I bought [a car]. [The car] is fast."),
    ],
    "gender": [
        ("agree", "[Mr. Diller] was late. [He] ran."),
        ("agree", "[Diller] was late. [He] ran. We thanked Mr. Diller."),
        ("clash", "[Mr. Diller] was late. [She] ran."),
        ("unknown", "[The president] was late. [She] ran."),
    ],
    "alias": [
        (True, "[Bent Simpson] was late. [Mr. Simpson] ran."),
        (True, "[International Business Machines Corp.] grew. Then [IBM] shrank."),
        (True, "He joined [the Securities and Exchange Commission]. Then he left [the SEC]."),
        (True, "We met [Mr. Dingell]. Later [Chairman John Dingell] spoke."),
        (False, "[Mrs. Washington] was late. We saw [her]."),
        (False, "[The talk] was long. [The meeting] ended."),
        (False, "[Mr. Bennet] was late. [Mrs. Bennet] ran."),
    ],
}
CASES = {
    "soon": {
        "DIST": SHARED_CASES["distance"],
        "J_PRONOUN": SHARED_CASES["pronoun"],
        "STR_MATCH": [
            (True, "I bought [a car]. [The car] is fast."),
            (True, "[She] was late. [She] ran."),
            (False, "I bought [a red car]. [The car] is fast."),
        ],
        "DEF_NP": [
            (True, "I bought [a car]. [The car] is fast."),
            (False, "I bought [the car]. [My car] is fast."),
        ],
        "DEM_NP": SHARED_CASES["demonstrative"],
        "NUMBER": [
            (True, "[The boys] were late. [They] ran."),
            (True, "I bought [a car]. [It] is fast."),
            (False, "[The boys] were late. [He] ran."),
        ],
        "SEMCLASS": [
            ("agree", "[The chairman] was late. [Mr. Lim] ran."),
            ("agree", "[Mr. Lim] was late. [He] ran."),
            ("agree", "I had [an idea]. [The idea] was good."),
            ("clash", "[IBM] hired [Mr. Lim]."),
            ("clash", "[Mr. Lim] was late. [She] ran."),
            ("unknown", "[Mr. Lim] had [an idea]."),
        ],
        "GENDER": SHARED_CASES["gender"],
        "PROPER_NAME": [(True, "[IBM] hired [Mr. Lim]."), (False, "[IBM] hired [a doctor].")],
        "ALIAS": SHARED_CASES["alias"],
    },
    "ng-cardie": {
        "PRO_STR": [
            (True, "[She] said that [she] was late."),
            (False, "[She] lost [her] keys."),
            (False, "[Mary] was late. [Mary] ran."),
        ],
        "PN_STR": [
            (True, "[Mary] was late. [Mary] ran."),
            (False, "[Bent Simpson] was late. [Mr. Simpson] ran."),
            (False, "I bought [the car]. [The car] is fast."),
        ],
        "SOON_STR_NONPRO": [
            (True, "I bought [a car]. [The car] is fast."),
            (True, "[Mary] was late. [Mary] ran."),
            (False, "[She] was late. [She] ran."),
            (False, "I bought [a red car]. [The car] is fast."),
        ],
        "PRONOUN_1": [(True, "[She] saw [the doctor]."), (False, "[Mary] was late. [She] ran.")],
        "PRONOUN_2": SHARED_CASES["pronoun"],
        "DEMONSTRATIVE_2": SHARED_CASES["demonstrative"],
        "BOTH_PROPER_NOUNS": [
            ("both", "[IBM] hired [Mr. Lim]."),
            ("one", "[IBM] hired [a doctor]."),
            ("one", "[A doctor] saw [Mr. Lim]."),
            ("neither", "[She] saw [the doctor]."),
        ],
        "NUMBER": [
            ("agree", "[The boys] were late. [They] ran."),
            ("clash", "[The boys] were late. [He] ran."),
            ("unknown", "[Mary] will call [you]."),
        ],
        "GENDER": SHARED_CASES["gender"],
        "ANIMACY": [
            (True, "[She] saw [the doctor]."),
            (True, "I bought [a car]. [It] is fast."),
            (True, "[The boys] were late. [They] ran."),
            (True, "I bought [two cars]. [They] are fast."),
            (True, "[Mary] will call [you]."),
            (False, "[I] bought [a car]."),
            (False, "[Mr. Lim] had [an idea]."),
        ],
        "APPOSITIVE": [
            (True, "[Ann Lee, [the mayor]], was late."),
            (False, "[Ann Lee] is [the mayor]."),
            (False, "We met [the doctor], [the mayor] and the judge."),
        ],
        "PREDNOM": [
            (True, "[Ann Lee] is [the mayor]."),
            (True, "[She] became [a doctor]."),
            (False, "[She] saw [the doctor]."),
        ],
        "BINDING": [
            (True, "[Mary] hurt [her]."),
            (True, "[She] saw [the doctor]."),
            (True, "[She] said that [Mary] was late."),
            (False, "[Mary] hurt [herself]."),
            (False, "[Mary] lost [her] keys."),
            (False, "[Mary] said that [she] was late."),
            (False, "[Her] mother saw [Mary]."),
            (False, "[Ann Lee] is [the mayor]."),
            (False, "[Ann Lee, [the mayor]], was late."),
            (False, "[Mary] was late, but [Mary] ran."),
        ],
        "CONTRAINDICES": [
            (True, "I like [the door of [the house]]."),
            (True, "We met [the doctor] and [the mayor]."),
            (False, "[She] saw [the doctor]."),
            (False, "I like [the picture of [it]]."),
        ],
        "SPAN": [(True, "I like [[her] sister]."), (False, "I like [his] picture of [the house].")],
        "MAXIMALNP": [
            (True, "I like [his] picture of [the house]."),
            (True, "I like [[her] sister]."),
            (False, "[Mary] lost [her] keys."),
        ],
        "SYNTAX": [
            (True, "[Mary] hurt [her]."),
            (True, "We met [the doctor] and [the mayor]."),
            (True, "I like [[her] sister]."),
            (True, "I like [his] picture of [the house]."),
            (False, "[Mary] lost [her] keys."),
        ],
        "INDEFINITE": [
            (True, "[IBM] hired [a doctor]."),
            (False, "[Ann Lee, [a doctor]], was late."),
            (False, "[She] saw [the doctor]."),
        ],
        "PRONOUN": [
            (True, "[She] saw [the doctor]."),
            (False, "[She] lost [her] keys."),
            (False, "[Mary] lost [her] keys."),
        ],
        "EMBEDDED_1": [
            (True, "I like the door of [the house]. [It] is red."),
            (False, "I like [the door of the house]. [It] is red."),
        ],
        "TITLE": [
            (True, "[She] was elected [president]."),
            (True, "She was elected [president]. [The vote] was close."),
            (False, "[She] saw [the doctor]."),
        ],
        "WNCLASS": [
            ("agree", "[The chairman] was late. [Mr. Lim] ran."),
            ("clash", "[IBM] hired [Mr. Lim]."),
            ("unknown", "I had [an idea]. [The idea] was good."),
        ],
        "ALIAS": SHARED_CASES["alias"],
        "SENTNUM": SHARED_CASES["distance"],
        "PRO_RESOLVE": [
            (True, "[Mary] met John. [She] smiled."),
            (True, "[Mary] was late. Susan saw [her]."),
            (False, "Mary met [John]. [She] smiled."),
            (False, "[Mary] met Susan. [She] smiled."),
            (False, "[Mary] was late. [Mary] ran."),
        ],
    },
}


@cache
def every_pair():
    return ResolverCore([Source("all.lp", "candidate(A, M) :- mention(A), mention(M), A < M.")])


def marked_spans(marked):
    """The two bracketed spans, in the order of the text."""
    spans, opened = [], []
    for passed, bracket in enumerate(re.finditer(r"[][]", marked)):
        if bracket[0] == "[":
            opened.append(bracket.start() - passed)
        else:
            spans.append((opened.pop(), bracket.start() - passed))
    return sorted(spans, key=lambda span: (span[0], -span[1]))


@cache
def rows(paper, marked, only=""):
    """The table's row for the bracketed pair, if it has one."""
    resolver = every_pair()
    (example,) = load_examples([annotated(re.sub(r"[][]", "", marked))])
    analysis = resolver.analyse(example.given, example.parse)
    numbers = {analysis.span(number): number for number in range(1, len(analysis.phrases) + 1)}
    antecedent, anaphor = (numbers[span] for span in marked_spans(marked))
    features = pair_features(paper, resolver.ruleset.vocabulary)
    conditions = parse_atoms(only, "test") if only else []
    table = as_table([pair_columns(example, resolver, features, conditions)], features)
    return table.features[(table.rows["antecedent"] == antecedent) & (table.rows["anaphor"] == anaphor)]


@pytest.mark.parametrize(
    ("paper", "feature", "value", "marked"),
    [(paper, name, *case) for paper, each in CASES.items() for name, cases in each.items() for case in cases],
)
def test_value(paper, feature, value, marked):
    assert rows(paper, marked)[feature].tolist() == [value]


@pytest.mark.parametrize(("paper", "count"), [("soon", 10), ("ng-cardie", 25)])
def test_every_value_of_every_feature_has_a_case(paper, count):
    assert len(PAPER_FEATURES[paper]) == count
    for feature in pair_features(paper, every_pair().ruleset.vocabulary):
        assert {value for value, _ in CASES[paper][feature.name]} >= set(feature.values or (0, 1))


@pytest.mark.parametrize(
    ("barred", "marked"),
    [
        (True, "I met Tom's daughter. [[His] daughter's eyes] were blue."),
        (True, "I like [his] picture of [the house]."),
        (True, "We met [the doctor] and [the mayor]."),
        (False, "I met [Tom's daughter]. [His] daughter's eyes were blue."),
        (False, "[Mary] lost [her] keys."),
    ],
)
def test_soon_bars_a_nested_mention_from_its_own_root_phrase(barred, marked):
    assert len(rows("soon", marked, "within_own_phrase(A, M)")) == barred
