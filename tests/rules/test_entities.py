"""Rules that ask about the draft: what the conditions mean, the two passes, and every way to run them."""

import random
import shutil

import clingo
import pytest
from programs import as_sets, rules_of
from prolog_support import swipl
from support import run_cli, stored

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.errors import CorefError
from coref_logic.locations import RULES
from coref_logic.review.fact_files import fact_file
from coref_logic.ruleset.asp.printing import format_facts, format_rule
from coref_logic.ruleset.heads import DRAFT_ENTITY, ENTITY
from coref_logic.ruleset.loading import Source, load_ruleset

TEXT = "The doctor came in. She smiled. The nurse left. The woman waited. The man sat."
RULES_TEXT = """
link(to_doctor, 90, A, M) :- he_or_she(M), head(A, "doctor").
link(by_entity, 80, A, M) :- common_noun(A), common_noun(M), gender(M, G), entity_gender(A, G), not own(A).
own(A) :- gender(A, _).
"""
EXPECTED = [["The doctor", "She", "The woman"]]


def resolver_of(rules, **options):
    return ResolverCore(load_ruleset([Source("mine.lp", rules)]), **options)


def words(document):
    return [[mention.text for mention in entity.mentions] for entity in document.entities]


def resolved(resolver):
    document, parse = stored(TEXT)
    return words(resolver.resolve(document, resolver.analyse(document, parse)))


@pytest.mark.parametrize("engine", ["auto", "clingo", "prolog"])
def test_a_rule_reads_what_the_other_rules_have_joined(engine):
    assert resolved(resolver_of(RULES_TEXT, engine=engine)) == EXPECTED


def test_short_texts_together_get_a_draft_each():
    texts = [Document("1", TEXT), Document("2", TEXT.replace("She", "He"))]
    assert list(map(words, resolver_of(RULES_TEXT).pipe(texts))) == [
        EXPECTED,
        [["The doctor", "He", "The man"]],
    ]


def test_a_rule_that_denies_an_entity_condition_waits_for_the_draft():
    rules = """
    link(to_doctor, 90, A, M) :- he_or_she(M), head(A, "doctor").
    lonely(A) :- mention(A), not entity_gender(A, female).
    link(to_lonely, 99, A, M) :- head(M, "man"), head(A, "doctor"), lonely(A).
    link(to_male, 50, A, M) :- head(M, "nurse"), entity_gender(A, male), A < M.
    """
    assert resolved(resolver_of(rules)) == [["The doctor", "She"]]


def test_an_entity_has_spoken_only_after_its_first_words():
    document, parse = stored('Ann met Sue, and her dog barked. "Go away," said Ann. Sue sat. She wept.')
    resolver = resolver_of(
        "link(name, 90, A, M) :- same_head(A, M), proper_name(M).\n"
        "link(spoke, 80, A, M) :- he_or_she(M), entity_has_spoken(A, M), A < M."
    )
    found = words(resolver.resolve(document, resolver.analyse(document, parse)))
    assert found == [["Ann", "Ann", "She"], ["Sue", "Sue"]]


def test_rules_that_read_no_entity_take_one_pass():
    resolver = resolver_of(RULES_TEXT.splitlines()[1])
    assert DRAFT_ENTITY not in resolver.facts(resolver.analyse(*stored(TEXT)))


def test_a_mention_vote_cannot_read_an_entity():
    with pytest.raises(CorefError, match=r"mine.lp:2:27: a mention vote cannot read `big`"):
        resolver_of("big(M) :- entity_size(M, N), N > 2.\nmention_vote(v, -1, M) :- big(M).")


def stock_clingo(text, name):
    control = clingo.Control(logger=lambda *_: None)
    control.add(text)
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        (only,) = [model.symbols(atoms=True) for model in models]
    return {tuple(term.number for term in atom.arguments) for atom in only if atom.name == name}


@pytest.mark.parametrize("base", [[], ["default"]])
def test_the_whole_program_runs_on_stock_clingo_and_bare_swipl(base, tmp_path):
    resolver = ResolverCore(load_ruleset([*base, Source("mine.lp", RULES_TEXT)]))
    expected = set(resolver.open(resolver.analyse(*stored(TEXT))).rows(ENTITY))
    program = fact_file(resolver, Document("text", TEXT), with_rules=True)
    assert "\ndraft_entity(1," not in program
    assert stock_clingo(program, "entity") == expected
    if not shutil.which("swipl"):
        pytest.skip("needs swipl")
    path = tmp_path / "whole.pl"
    path.write_text(fact_file(resolver, Document("text", TEXT), prolog=True, with_rules=True), "utf-8")
    printed = swipl([path], "forall(entity(M, E), format('~w ~w~n', [M, E]))")
    assert {tuple(map(int, line.split())) for line in printed.splitlines()} == expected


def test_explain_unfolds_an_entity_condition_to_the_mention_that_gave_it(tmp_path):
    text, rules = tmp_path / "a.txt", tmp_path / "a.lp"
    text.write_text(TEXT)
    rules.write_text(RULES_TEXT)
    output = " ".join(run_cli("explain", text, "--rules", rules, "--unfold").stdout.split())
    assert 'the entity of "The doctor" is female' in output
    assert '"The doctor" and "She" are in one draft entity' in output


@pytest.fixture(scope="module")
def long_draft():
    chance = random.Random(0)
    labels, first = {m: int(chance.expovariate(0.15)) for m in range(1, 400)}, {}
    entity = {m: first.setdefault(label, m) for m, label in labels.items()}
    pairs = sorted({(chance.choice(list(entity)), m) for m in entity for _ in range(3)})
    facts = {DRAFT_ENTITY: list(entity.items()), ("candidate", 2): pairs, ("span", 1): [(m,) for m in entity]}
    return entity, pairs, facts | {("sentence", 2): [(m, m // 5) for m in entity]}


@pytest.mark.parametrize("engine", [ColumnEngine, ClingoEngine])
def test_how_often_and_how_lately_agree_with_a_plain_count(engine, long_draft):
    entity, pairs, facts = long_draft
    before = {(a, m): [x for x in entity if entity[x] == entity[a] and x < m] for a, m in pairs}
    expected = {
        ("entity_mentions_before", 3): {(a, m, len(xs)) for (a, m), xs in before.items()},
        ("entity_sentences_back", 3): {(a, m, m // 5 - xs[-1] // 5) for (a, m), xs in before.items() if xs},
        ("entity_size", 2): {(m, list(entity.values()).count(e)) for m, e in entity.items()},
    }
    rules = rules_of((RULES / "features/entities.lp").read_text("utf-8"))
    assert as_sets(engine(rules, block_size=100).derive(facts, list(expected))) == expected


@pytest.mark.parametrize(
    "body",
    [
        "candidate(A, M), same_entity(M, A)",
        "candidate(A, M), not same_entity(A, M)",
        "candidate(A, M), same_entity(X, A), sentence(X, 3)",
        "span(A), same_entity(A, X), sentence(X, M), same_entity(X, Y), Y > 390",
        "candidate(A, M), same_entity(A, X), X = M + 1",
        "candidate(A, M), same_entity(A, _), not same_entity(_, M + 300)",
        "span(A), M = #count { X : candidate(X, A), not same_entity(X, A) }",
    ],
)
def test_same_entity_is_rewritten_without_changing_its_meaning(body, long_draft):
    facts = long_draft[2]
    rules = rules_of(f"p(A, M) :- {body}. same_entity(X, Y) :- draft_entity(X, E), draft_entity(Y, E).")
    expected = stock_clingo(format_facts(facts) + "\n".join(map(format_rule, rules)), "p")
    assert expected
    assert set(ColumnEngine(rules).derive(facts, [("p", 2)])["p", 2]) == expected
