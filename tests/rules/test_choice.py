"""rules/choice/antecedents.lp picks each mention's antecedent as the rule language promises."""

import pytest
from programs import rules_of

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.locations import RULES

FILES = ("antecedents.lp", "constraints.lp")
VOTING = (RULES / "choice" / "variants.lp").read_text("utf-8").partition("%! variant(M)")[0]
CHOICE = rules_of(VOTING + "".join((RULES / "choice" / name).read_text("utf-8") for name in FILES))
SETTING = "span(M) :- M = 1..7. candidate(A, 5) :- span(A)."


@pytest.fixture(params=[ClingoEngine, ColumnEngine])
def derive(request):
    def rows(text, *signature):
        engine = request.param(CHOICE + rules_of(f"{SETTING} {text}"))
        return sorted(engine.derive({}, [signature])[signature])

    return rows


@pytest.mark.parametrize(
    ("text", "antecedent"),
    [
        ("", None),
        ("link(a, 0, 1, 5). vote(b, 900, 4, 5).", 1),
        ("link(a, 90, 1, 5). link(b, 80, 4, 5). link(c, 80, 4, 5).", 1),
        ("link(a, 80, 1, 5). link(a, 80, 3, 5).", 3),
        ("link(a, 80, 1, 5). link(a, 80, 6, 5).", 6),
        ("link(a, 80, 4, 5). link(a, 80, 6, 5).", 4),
        ("link(a, 80, 5, 5).", None),
        ("link(a, 90, 1, 5). link(b, 10, 3, 5). vote(c, 5, 4, 5). strategy(closest_first).", 3),
        ("vote(a, 9, 1, 5). vote(b, 1, 3, 5). vote(c, -1, 4, 5). strategy(closest_first).", 3),
        ("vote(a, 3, 1, 5). vote(b, 3, 1, 5). vote(c, 5, 4, 5).", 1),
        ("vote(a, 3, 1, 5). vote(a, 3, 1, 5) :- span(_). vote(c, 5, 4, 5).", 4),
        ("vote(a, 3, 1, 5). vote(b, -3, 5).", None),
        ("vote(b, 1, 5).", 4),
        ("link(a, 90, 1, 5). link(b, 80, 4, 5). disabled(a).", 4),
        ("link(a, 90, 1, 5). link(b, 80, 4, 5). weight(b, 95). ", 4),
        ("link(a, 90, 1, 5). weight(a, 95). disabled(a).", None),
        ("vote(a, 3, 1, 5). vote(b, -3, 5). weight(b, -2).", 1),
        ("vote(a, 3, 1, 5). vote(b, 2, 2, 5). weight(a, 1).", 2),
        ("link(a, 90, 1, 5). vote(b, 1, 2, 5). cannot_link(1, 5).", 2),
        ("link(a, 90, 1, 5). vote(b, 1, 2, 5). cannot_link(5, 1).", 2),
        ("link(a, 90, 1, 5). link(b, 9, 2, 5). trait(1, g, x). trait(5, g, y). trait(2, h, z).", 2),
        ("link(a, 90, 1, 5). link(b, 9, 2, 5). trait(t, 1, g, x). trait(t, 5, g, y).", 2),
        ("link(a, 90, 1, 5). trait(t, 1, g, x). trait(t, 5, g, y). disabled(t).", 1),
        ("link(a, 90, 1, 5). vote(b, 1, 2, 5). cannot_link(c, 5, 1).", 2),
        ("link(a, 90, 1, 5). cannot_link(c, 5, 1). disabled(c).", 1),
        ("link(a, 90, 1, 5). vote(b, 1, 2, 5). veto(c, 1, 5).", 2),
        ("link(a, 90, 1, 5). vote(b, 1, 2, 5). veto(c, 5).", None),
        ("link(a, 90, 1, 5). veto(c, 5). veto(d, 1, 5). disabled(c). disabled(d).", 1),
        ("link(a, 90, 1, 5). veto(c, 1, 5). shipped(c).", 1),
        ("link(a, 90, 1, 5). veto(c, 1, 5). shipped(c). shipped(a).", None),
        ("link(a, 90, 1, 5). link(b, 9, 2, 5). shipped(a).", 2),
        ("link(a, 90, 1, 5). link(b, 9, 1, 5). link(c, 10, 2, 5). shipped(a).", 2),
        ("link(a, 90, 1, 5). link(b, 9, 2, 5). mention_vote(c, -1, 1).", 2),
        ("link(a, 90, 1, 5). mention_vote(c, -1, 1). mention_vote(d, 1, 1).", 1),
        ("link(a, 90, 1, 5). mention_vote(c, -1, 5). disabled(c).", 1),
        ("link(a, 90, 1, 5). mention_vote(c, -1, 5). demanded(5).", 1),
    ],
)
def test_the_choice(derive, text, antecedent):
    assert derive(text, "chosen", 2) == ([(antecedent, 5)] if antecedent else [])


def test_the_reasons_are_the_links_or_else_the_votes_in_favour(derive):
    votes = "vote(a, 4, 1, 5). vote(b, -1, 1, 5). vote(c, 2, 5). vote(d, 1, 2, 5)."

    def reasons(text):
        return [(name.name, figure) for a, _, name, figure in derive(text, "support", 4) if a == 1]

    assert reasons(votes) == [("a", 4), ("c", 2)]
    assert reasons(f"{votes} link(e, 70, 1, 5).") == [("e", 70)]
