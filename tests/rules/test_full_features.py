"""The features of `--features full`. Brackets mark the mention, or the antecedent and then the mention."""

import pytest
from asking import bare_resolver, holds, values
from support import stored

from coref_logic.ruleset.loading import check_ruleset

CASES = [
    ("pleonastic", True, "[It] is hard to say why."),
    ("pleonastic", True, "[It] rained all day."),
    ("pleonastic", True, "[It] seems that the bus has gone."),
    ("pleonastic", False, "The bus came. [It] was red."),
    ("generic", True, "She likes [dogs]."),
    ("generic", False, "She likes [the dogs]."),
    ("filler", True, "It was, [you] know, quite late."),
    ("filler", False, "Do [you] know the way?"),
    ("set_phrase", True, "They won in [the end]."),
    ("family_surname", True, "Jane Bennet met Lydia Bennet. Then [Bennet] left."),
    ("family_surname", False, "Jane Bennet came in. Then [Bennet] left."),
    ("same_head", True, "I saw [a red lorry]. [The lorry] stopped."),
    ("repeats", True, "I saw [a red lorry]. [The lorry] stopped."),
    ("repeats", False, "I saw [a lorry]. [The red lorry] stopped."),
    ("contrasts", True, "Close [the upper valve]. Then open [the lower valve]."),
    ("contrasts", True, "She bought [two dogs]. He bought [three dogs]."),
    ("contrasts", True, "I like [his car]. I hate [her car]."),
    ("contrasts", False, "Close [the upper valve]. Then open [the valve]."),
    ("name_clash", True, "[Jane Bennet] met [Lydia Bennet]."),
    ("name_clash", True, "[Mr. Bennet] met [Mrs. Bennet]."),
    ("name_clash", False, "[Daniel Brook] came. Then [Mr. Brook] left."),
    ("repeats_personal_name", True, "[Her brother Daniel] drove up. It rained. Then [Daniel] left."),
    ("repeats_personal_name", True, "[Mr. Darcy] met Miss Darcy. It rained. Then [Darcy] left."),
    ("repeats_personal_name", False, "[Mr. Bennet] came. It rained. Then [Mrs. Bennet] left."),
    ("set_apart", True, "[A man] came in. [Another man] followed."),
    ("set_apart", True, "Press [the red button]. Do not press [the green button]."),
    ("set_apart", False, "Press [the red button]. Then release [the button]."),
    ("alias", True, "She moved to [the United States]. She liked [America]."),
    ("likely_speaker", True, '[Mary] sat down by Tom.\n\n"[I] am late," she said.'),
    ("same_name", True, "She founded [Acme Ltd] in May. Then [Acme] grew."),
    ("shortens_name", True, "[Daniel Brook] came. Then [Daniel] left."),
    ("abbreviates", True, "She joined [the World Health Organization]. Then she left [the WHO]."),
    ("describes", True, "She moved to [Chicago]. [The city] was cold."),
    ("names_event", True, "The court [decided] to wait. [The decision] was unpopular."),
    ("they_for_one", True, "[A student] called. [They] were late."),
    ("they_for_one", False, "[A lorry] stopped. [They] were late."),
    ("clash", True, "[His sister] called. [He] was late."),
    ("clash", True, "[The lorry] stopped. [She] was late."),
    ("clash", False, "[The doctor] called. [She] was late."),
    ("binding_violation", True, "[Mary] saw [her]."),
    ("binding_violation", False, "[Mary] saw [herself]."),
    ("binding_violation", False, "[Mary] saw [her] dog."),
    ("binds", True, "[Mary] hurt [herself]."),
    ("owner_is_subject", True, "[Helen] wants to find [her] keys."),
    ("most_salient", True, "[Mary] met Susan. [She] was late."),
    ("most_salient", False, "Mary met [Susan]. [She] was late."),
    ("nearest_parallel", True, "Mary met [Susan]. Tom met [her] too."),
    ("same_party", True, "[I] lost [my] keys."),
    ("same_party", False, '"[I] am late," said Mary.\n\n"[I] am not," said Tom.'),
    ("same_party", True, '"[I] am late," said Mary.\n\n"[You] are not," said Tom.'),
    ("same_party", True, "ANN: [I] am late.\nTOM: [You] are not.\nANN: Oh, good.\nTOM: Sit down."),
    ("names_speaker", True, '[Mary] said, "[I] am late."'),
    ("names_speaker", True, '"[I] am late," said [Mary].'),
    ("names_speaker", True, "[ANN]: [I] am late.\nTOM: You are not.\nANN: Oh, good.\nTOM: Sit down."),
    ("names_addressee", True, "[Susan], did [you] lend the ladder to Frank?"),
    ("party_to_speech", True, '[Mary] said, "[She] is late."'),
    ("includes_speaker", True, "[Bert and I] came early. [We] sat down."),
]


@pytest.mark.parametrize(("name", "expected", "marked"), CASES)
def test_feature(name, expected, marked):
    assert holds(name, marked) == expected


def test_a_pronoun_may_come_before_its_name():
    assert holds("awaited", "Before [she] left the office, [Diana] locked the safe.", reverse=True)


def test_a_term_defined_in_brackets():
    text = 'This lease binds [Acme Holdings Ltd] (the "Company"). The Company shall pay.'
    resolver = bare_resolver()
    analysis = resolver.analyse(*stored(text.replace("[", "").replace("]", "")))
    pairs = resolver.open(analysis, [("defines_term", 2)]).rows(("defines_term", 2))
    heads = {tuple(analysis.parse.word[analysis.phrases[n - 1].head] for n in pair) for pair in pairs}
    assert heads == {("Ltd", "Company")}


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[Mary] left.", "female"),
        ("[Mr. Okonkwo] left.", "male"),
        ("[The actress] left.", "female"),
        ("Mr. Darcy came in. Then [Darcy] left.", "male"),
        ("He met his wife, [Chris], at noon.", "female"),
        ("[Xantu Diller] came in. We thanked Mr. Diller.", "male"),
        ("[Dr Okafor] left.", None),
        ("[The doctor] left.", None),
        ("[They] left.", None),
        ("Mr. Bennet met Mrs. Bennet. Then [Bennet] left.", "male"),
        ("Mr. Bennet met Ms. Bennet. Then [Bennet] left.", None),
    ],
)
def test_gender_is_given_only_where_the_text_shows_it(marked, expected):
    assert values("gender", marked, 2) == ({(expected,)} if expected else set())


def test_a_name_is_a_candidate_at_any_distance():
    assert holds(
        "candidate", "[Agnes Whitlow] ran the depot. " + "A crate fell on a cart. " * 40 + "[Agnes] left."
    )


def test_the_shipped_rules_pass_their_own_check():
    assert [str(finding) for finding in check_ruleset(["default"])] == []
