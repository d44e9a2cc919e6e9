"""rules/clustering.lp keeps every constraint through whole chains, and cuts nothing without cause."""

from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st
from programs import as_sets, rules_of

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.locations import RULES

CLUSTERING = rules_of(
    "".join((RULES / name).read_text("utf-8") for name in ("clustering.lp", "constraints.lp"))
)
ENGINE = ColumnEngine(CLUSTERING)
WANTED = [("entity", 2), ("antecedent", 2), ("contradiction", 2)]
MENTIONS = range(1, 10)


def facts_of(chosen=(), must=(), cannot=(), traits=(), mentions=MENTIONS):
    return {
        ("mention", 1): [(mention,) for mention in mentions],
        ("chosen", 2): list(chosen),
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
    return chosen, pairs(3), pairs(2), sorted(traits)[: random.choice([0, 3, 6])]


def closure(pairs):
    """The first mention of each mention's set."""
    first = {mention: mention for mention in MENTIONS}
    for pair in pairs:
        kept, dropped = sorted(first[mention] for mention in pair)
        first = {mention: kept if label == dropped else label for mention, label in first.items()}
    return first


def breaches(entity, must, cannot, traits):
    group = closure(must)
    clashing = [(x, y) for (x, kind, v), (y, other, w) in combinations(traits, 2) if kind == other and v != w]
    return [(x, y) for x, y in [*cannot, *clashing] if entity[x] == entity[y] and group[x] != group[y]]


@settings(max_examples=400)
@given(cases())
def test_constraints_hold_and_only_broken_entities_lose_links(case):
    chosen, must, cannot, traits = case
    answer = ENGINE.derive(facts_of(*case), WANTED)
    entity, kept, group = dict(answer["entity", 2]), set(answer["antecedent", 2]), closure(must)

    assert len(answer["entity", 2]) == len(MENTIONS)
    assert kept <= set(chosen)
    assert entity == closure([*kept, *must])
    assert not breaches(entity, must, cannot, traits)
    assert set(answer["contradiction", 2]) == {(x, y) for x, y in cannot if group[x] == group[y]}

    draft = closure([*chosen, *must])
    broken = {draft[x] for x, _ in breaches(draft, must, cannot, traits)}
    assert kept >= {(a, m) for a, m in chosen if draft[m] not in broken}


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


def test_a_chain_may_run_through_a_whole_book():
    mentions = range(1, 10_001)
    traits = [(1, "gender", "male"), (5001, "gender", "female")]
    facts = facts_of([(m - 1, m) for m in mentions[1:]], traits=traits, mentions=mentions)
    entity = dict(ENGINE.derive(facts, WANTED)["entity", 2])
    assert entity == {m: 1 if m <= 5000 else 5001 for m in mentions}
