import pytest

from coref_logic.ruleset.gloss import gloss_body, gloss_rule


@pytest.mark.parametrize(
    ("conditions", "english"),
    [
        ("same_head(A, M)", "the antecedent and the mention have the same head"),
        ("not same_head(A, M)", "the antecedent and the mention have different heads"),
        ("not same_text(A, M)", "the antecedent and the mention are not the same words"),
        ("not definite(A)", 'the antecedent does not start with "the"'),
        ('not head(M, "{a}")', 'the head of the mention is not "{a}"'),
        ("not same_head(_, M)", "it is not true that some mention and the mention have the same head"),
        ("sentences_apart(A, M, N), N <= 1", "the antecedent and the mention are at most 1 sentence apart"),
        ("sentences_apart(A, M, N), 2 <= N", "the antecedent and the mention are at least 2 sentences apart"),
        ("sentence(M, N), N > 0, N < 4", "the mention is in a sentence between 1 and 3"),
        ("sentences_apart(A, M, N), N <= 0", "the antecedent and the mention are 0 sentences apart"),
        ("sentences_apart(A, M, N), N > 0", "the antecedent and the mention are at least 1 sentence apart"),
        ('head(M, "at most 0 times")', 'the head of the mention is "at most 0 times"'),
        ("lone(M)", "the mention (pronoun) stands alone"),
        ("A < M", "the antecedent comes before the mention"),
        ("not odd_one(M)", "“odd one” does not hold for the mention"),
        ("not big(M)", "it is not true that the mention is big and red"),
        (
            "1 < #count { X : same_head(X, M) }",
            "the number of (mention X such that mention X and the mention have the same head) is more than 1",
        ),
    ],
)
def test_conditions(load, conditions, english):
    helpers = "odd_one(M) :- definite(M).\n%! big(M): {M} is big and red.\nbig(M) :- definite(M).\n"
    helpers += "%! lone(M): the pronoun {M} stands alone.\nlone(M) :- definite(M).\n"
    ruleset = load(f"{helpers}link(r, 50, A, M) :- candidate(A, M), {conditions}.")
    assert [gloss.text for gloss in gloss_body(ruleset.named["r"].rule, ruleset.vocabulary)] == [english]


def test_whole_rules_take_their_roles_from_the_head(load):
    ruleset = load("link(r, 50, X, Y) :- gender(X, male), definite(Y). vote(v, -1, M) :- definite(M).")
    link, vote = (named.rule for named in ruleset.named.values())
    assert gloss_rule(link, ruleset.vocabulary, {"X": "“Tom”"}) == (
        'Link the mention to “Tom” (confidence 50) if “Tom” is male and the mention starts with "the".'
    )
    assert gloss_rule(vote, ruleset.vocabulary) == (
        'Count 1 point against linking the mention to anything if the mention starts with "the".'
    )
