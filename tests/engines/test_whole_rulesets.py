"""Constraints, second choices and two passes give one answer on every engine, stock clingo and swipl."""

import random
from functools import cache

import clingo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from programs import as_sets
from prolog_support import swipl
from support import stored

from coref_logic.core import ResolverCore
from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.prolog.engine import PrologEngine
from coref_logic.logic import Constant
from coref_logic.resolution.entities import ANSWER
from coref_logic.review.fact_files import fact_file
from coref_logic.ruleset.heads import DRAFT_ENTITY, ENTITY
from coref_logic.ruleset.loading import Source, load_ruleset

pytestmark = pytest.mark.usefixtures("small_parser")
SECOND_CHOICE, OVERRULED = ("second_choice", 2), ("overruled", 3)
WANTED = (*ANSWER, SECOND_CHOICE, OVERRULED)
NAMES = [Constant(name) for name in "abcdef"]


@cache
def engines():
    rules = load_ruleset([]).rules
    return ColumnEngine(rules, block_size=4), ClingoEngine(rules), PrologEngine(rules)


def random_heads(dice):
    """What a rule file might derive for a dozen mentions."""
    spans = range(1, 13)
    pairs = [(a, m) for m in spans for a in spans if 0 < m - a < 5 or (a > m and dice.random() < 0.05)]

    def rows(most, *pools):
        drawn = [[dice.choice(pool) for pool in pools] for _ in range(dice.randint(0, most))]
        flat = [tuple(v for part in row for v in (part if type(part) is tuple else [part])) for row in drawn]
        return list(dict.fromkeys(flat))

    return {
        ("span", 1): [(m,) for m in spans],
        ("candidate", 2): pairs,
        ("link", 4): rows(12, NAMES, [50, 90], pairs),
        ("vote", 4): rows(70, NAMES, [-3, 2, 5, 8], pairs),
        ("veto", 3): rows(4, NAMES, pairs),
        ("must_link", 3): rows(2, NAMES, spans, spans),
        ("cannot_link", 3): rows(3, NAMES, spans, spans),
        ("trait", 4): rows(12, NAMES, spans, NAMES[:2], [1, 2]),
        ("shipped", 1): rows(5, NAMES),
        ("disabled", 1): rows(1, NAMES),
        ("strategy", 1): rows(dice.random() < 0.3, [Constant("closest_first")]),
    }


@settings(max_examples=12)
@given(st.integers())
def test_engines_agree_on_random_links_and_constraints(seed):
    facts = random_heads(random.Random(seed))
    first, *others = (as_sets(engine.derive(facts, WANTED)) for engine in engines())
    assert others == [first, first]


def test_the_random_cases_reach_second_choices_and_overruling():
    answers = [engines()[0].derive(random_heads(random.Random(seed)), WANTED) for seed in range(20)]
    assert all(sum(bool(answer[s]) for answer in answers) >= 3 for s in (SECOND_CHOICE, OVERRULED))


STORY = (
    'Tom met the doctor at the mill. She smiled. He left. "I am tired," said Anna Reed. '
    "The doctor knew Anna. The woman thanked her, and the man waved his hat. "
    "Ben saw Tom. He told the doctor that it was closed."
)
FIRST_PASS = """
trait(one_gender, M, gender, G) :- gender(M, G).
link(to_doctor, 90, A, M) :- he_or_she(M), head(A, "doctor").
vote(fitting, 9, A, M) :- fits(A, M).
vote(repeated, 7, A, M) :- same_head(A, M).
"""
SECOND_PASS = [
    "link(by_gender, 80, A, M) :- common_noun(M), gender(M, G), entity_gender(A, G), candidate(A, M).",
    "veto(clashing, A, M) :- entity_gender_clash(A, M).",
    "vote(often, N, A, M) :- entity_mentions_before(A, M, N), category(M, person).",
    "vote(lately, 4, A, M) :- entity_sentences_back(A, M, N), N <= 1, same_category(A, M).",
    "vote(spoke, 12, A, M) :- entity_has_spoken(A, M), he_or_she(M).",
    "vote(anew, 3, A, M) :- genders_agree(A, M), not same_entity(A, M).",
    'must_link(one_anna, X, Y) :- entity_name_word(X, "reed"), head(Y, "anna").',
    'cannot_link(not_ben, X, Y) :- head(X, "ben"), same_entity(Y, Z), head(Z, "tom"), X != Y.',
    "trait(one_size, M, size, N) :- entity_size(M, N), N > 2, proper_name(M).",
    'candidate(A, M) :- head(M, "man"), draft_entity(A, A), entity_has_name(A), A < M.',
]


def test_two_passes_give_one_answer_everywhere(tmp_path):
    ruleset = load_ruleset([Source("mine.lp", FIRST_PASS + "\n".join(SECOND_PASS))])
    document, parse = stored(STORY)
    answers = []
    for engine in "prolog", "clingo", "auto":
        core = ResolverCore(ruleset, engine=engine, cache=True)
        facts = core.facts(core.analyse(document, parse))
        answers.append(core.solver.engine.derive(facts, ANSWER))
    answers.append(core.solver.engine.derive_together([facts, facts], ANSWER)[1])
    answers += [e(ruleset.rules, block_size=12).derive(facts, ANSWER) for e in (ColumnEngine, ClingoEngine)]
    assert all(as_sets(answer) == as_sets(answers[0]) for answer in answers)
    entities = set(answers[0][ENTITY])
    assert entities != set(facts[DRAFT_ENTITY])

    control = clingo.Control(["--warn=none"])
    control.add(fact_file(core, document, with_rules=True))
    control.ground()
    atoms = list(control.symbolic_atoms.by_signature(*ENTITY))
    assert {
        tuple(term.number for term in atom.symbol.arguments) for atom in atoms if atom.is_fact
    } == entities

    (tmp_path / "whole.pl").write_text(fact_file(core, document, prolog=True, with_rules=True), "utf-8")
    printed = swipl([tmp_path / "whole.pl"], "forall(entity(M, E), format('~w ~w~n', [M, E]))")
    assert {tuple(map(int, line.split())) for line in printed.splitlines()} == entities
