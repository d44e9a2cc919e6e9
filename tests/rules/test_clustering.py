"""rules/choice/clustering.lp keeps every constraint through whole chains, and cuts nothing without cause."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st
from programs import as_sets, rules_of

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.locations import RULES

FILES = ("antecedents.lp", "clustering.lp", "constraints.lp", "second_choices.lp")
CLUSTERING = rules_of("".join((RULES / "choice" / name).read_text("utf-8") for name in FILES))
ENGINE = ColumnEngine(CLUSTERING)
WANTED = [("entity", 2), ("antecedent", 2), ("contradiction", 2)]
MENTIONS = range(1, 10)


def facts_of(chosen=(), must=(), cannot=(), traits=(), others=(), mentions=MENTIONS):
    """`others` are the pairs to fall back on, best first."""
    ranked = {pair: -rank for rank, pair in enumerate(others, 1)} | dict.fromkeys(chosen, 0)
    return {
        ("mention", 1): [(mention,) for mention in mentions],
        ("option", 4): [(a, m, 1, figure) for (a, m), figure in ranked.items()],
        ("must_link", 2): list(must),
        ("cannot_link", 2): list(cannot),
        ("trait", 3): list(traits),
    }


@st.composite
def cases(draw):
    random = draw(st.randoms(use_true_random=True))

    def pairs(most):
        return {tuple(random.sample(MENTIONS, 2)) for _ in range(random.randint(0, most))}

    forward = random.choice([0, 0.2, 0.6])
    antecedents = {
        m: random.choice(MENTIONS if random.random() < forward else MENTIONS[:m]) for m in MENTIONS
    }
    chosen = [(a, m) for m, a in antecedents.items() if a != m]
    traits = {(random.choice(MENTIONS), random.choice("ggn"), random.choice("xy")) for _ in range(6)}
    others = [(a, m) for a, m in sorted(pairs(12)) if antecedents[m] != m]
    return chosen, pairs(3), pairs(2), sorted(traits)[: random.choice([0, 3, 6])], others


def closure(pairs):
    """The first mention of each mention's set."""
    first = {mention: mention for mention in MENTIONS}
    for pair in pairs:
        kept, dropped = sorted(first[mention] for mention in pair)
        first = {mention: kept if label == dropped else label for mention, label in first.items()}
    return first


def breaches(entity, must, cannot, traits):
    """Two values of a trait may meet only where a group in that entity holds both."""
    group = closure(must)
    unlike = [(x, y, k) for (x, k, v), (y, other, w) in combinations(traits, 2) if k == other and v != w]
    joined = {(entity[x], kind) for x, y, kind in unlike if group[x] == group[y]}
    clashing = [(x, y) for x, y, kind in unlike if (entity[x], kind) not in joined]
    return [(x, y) for x, y in [*cannot, *clashing] if entity[x] == entity[y] and group[x] != group[y]]


@settings(max_examples=120)
@given(cases())
def test_constraints_hold_and_only_broken_entities_lose_links(case):
    chosen, must, cannot, traits, others = case
    answer = ENGINE.derive(facts_of(*case), WANTED)
    entity, kept, group = dict(answer["entity", 2]), set(answer["antecedent", 2]), closure(must)

    assert len(answer["entity", 2]) == len(MENTIONS)
    assert kept <= {*chosen, *others}
    assert len(kept) == len({m for _, m in kept})
    assert entity == closure([*kept, *must])
    assert not breaches(entity, must, cannot, traits)
    assert set(answer["contradiction", 2]) == {(x, y) for x, y in cannot if group[x] == group[y]}

    whole = closure([*chosen, *must])
    broken = {whole[x] for x, _ in breaches(whole, must, cannot, traits)}
    assert kept >= {(a, m) for a, m in chosen if whole[m] not in broken}


@given(cases())
def test_both_engines_cluster_alike(case):
    facts = facts_of(*case)
    assert as_sets(ENGINE.derive(facts, WANTED)) == as_sets(ClingoEngine(CLUSTERING).derive(facts, WANTED))


def kept_links(**case):
    return sorted(ENGINE.derive(facts_of(**case), WANTED)["antecedent", 2])


def test_a_chain_is_cut_where_its_trait_changes():
    chain = [(1, 2), (2, 3), (3, 4), (4, 5), (5, 6)]
    traits = [(2, "gender", "male"), (4, "gender", "female"), (6, "gender", "female")]
    assert kept_links(chosen=chain, traits=traits) == [(1, 2), (2, 3), (4, 5), (5, 6)]


def test_the_later_of_two_barred_mentions_loses_its_link():
    assert kept_links(chosen=[(1, 2), (2, 3), (3, 4)], cannot=[(3, 1)]) == [(1, 2), (3, 4)]


def test_must_link_does_not_carry_a_barred_pair_into_one_entity():
    assert kept_links(chosen=[(1, 3), (2, 4)], must=[(3, 4)], cannot=[(1, 2)]) == [(1, 3)]


def genders(**values):
    return [(m, "gender", value) for value, mentions in values.items() for m in mentions]


def test_a_mention_takes_its_best_antecedent_that_breaks_no_constraint():
    case = {"chosen": [(4, 5), (4, 6)], "traits": genders(female=[3, 5], male=[6])}
    assert kept_links(**case, others=[(3, 6), (1, 6), (2, 6)]) == [(1, 6), (4, 5)]


def test_second_choices_that_collide_get_another_round():
    case = {"chosen": [(3, 4), (3, 5), (3, 6)], "traits": genders(neuter=[4], male=[5], female=[6])}
    assert kept_links(**case, others=[(2, 5), (2, 6), (1, 6)]) == [(1, 6), (2, 5), (3, 4)]


def test_an_entity_that_was_cut_keeps_its_sound_forward_links():
    assert kept_links(chosen=[(2, 1), (2, 3), (2, 4)], traits=genders(male=[3], female=[4])) == [
        (2, 1),
        (2, 3),
    ]


def test_a_group_takes_a_mention_that_agrees_with_one_of_its_members_and_no_other():
    names = [
        (1, "name", "liz"),
        (2, "name", "eliza"),
        (4, "name", "eliza"),
        (5, "name", "liz"),
        (6, "name", "jo"),
    ]
    chosen = [(2, 3), (3, 4), (3, 5), (3, 6)]
    assert kept_links(chosen=chosen, must=[(1, 2)], traits=names) == [(2, 3), (3, 4), (3, 5)]


def test_a_chain_may_run_through_a_whole_book():
    mentions = range(1, 10_001)
    traits = [(1, "gender", "male"), (5001, "gender", "female")]
    facts = facts_of([(m - 1, m) for m in mentions[1:]], traits=traits, mentions=mentions)
    entity = dict(ENGINE.derive(facts, WANTED)["entity", 2])
    assert entity == {m: 1 if m <= 5000 else 5001 for m in mentions}
