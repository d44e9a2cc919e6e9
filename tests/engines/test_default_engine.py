"""The engines give what the stock clingo does, for documents alone, together and in blocks."""

import json
import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from programs import as_sets, random_program, rules_of
from support import run_cli, shared, stored

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.engines.columns import ColumnEngine
from coref_logic.engines.default import DefaultEngine, Together
from coref_logic.engines.program import Program
from coref_logic.engines.prolog.engine import PrologEngine
from coref_logic.extraction.parser.models import SMALL_PARSER
from coref_logic.locations import LEARNED, RULES
from coref_logic.logic import Constant
from coref_logic.resolution.entities import ANSWER
from coref_logic.ruleset.heads import ENTITY
from coref_logic.ruleset.loading import Source, load_ruleset

pytestmark = pytest.mark.usefixtures("small_parser")
TEXTS = [
    "Ann met Tom at the mill. She told him that it was closed.",
    "",
    '"I have lost my key," said Mrs. Reed. Her son found it, and he gave it back to Mrs. Reed.',
    "Tom left. He ran.",
]


def facts_of(resolver, text):
    return resolver.facts(resolver.analyse(*stored(text)))


@pytest.mark.parametrize("name", ["default", "fiction", "soon"])
def test_a_shipped_file_gives_the_entities_that_the_stock_clingo_finds(name, tmp_path):
    novel = shared("corpora", "novels", "1342_pride_and_prejudice.txt").read_text(encoding="utf-8")
    text = novel[novel.index("It is a truth") :][:1100]
    (tmp_path / "text.txt").write_bytes(text.encode())
    # Only a file that stands on no set can be handed to clingo as it is.
    is_plain = len(ResolverCore(name).ruleset.files) == 1
    options = [
        "--rules",
        name,
        "--parser",
        SMALL_PARSER,
        "-o",
        tmp_path / "facts.lp",
        *([] if is_plain else ["--program"]),
    ]
    assert run_cli("facts", tmp_path / "text.txt", *options).status == 0
    files = [tmp_path / "facts.lp", *([*RULES.glob("*.lp"), LEARNED / f"{name}.lp"] if is_plain else [])]
    command = [sys.executable, "-m", "clingo", "--outf=2", "--warn=none", "--models=0", *files]
    report = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    (model,) = report["Call"][0]["Witnesses"]

    resolver = ResolverCore(name)
    facts = facts_of(resolver, text)
    answers = [
        resolver.solver.engine.derive(facts, ANSWER),
        ColumnEngine(resolver.ruleset.rules, block_size=17).derive(facts, ANSWER),
        ClingoEngine(resolver.ruleset.rules, block_size=60).derive(facts, ANSWER),
        PrologEngine(resolver.ruleset.rules).derive(facts, ANSWER),
        resolver.solver.engine.derive_together([facts_of(resolver, TEXTS[0]), facts], ANSWER)[1],
    ]
    assert any(mention != entity for mention, entity in answers[0][ENTITY])
    for answer in answers:
        assert {f"entity({mention},{entity})" for mention, entity in answer[ENTITY]} == set(model["Value"])
        assert as_sets(answer) == as_sets(answers[0])


def test_corrections_stay_with_their_own_document_among_several():
    mine = 'same("Tom", "the mill"). different("Her son", "he"). called("Ann", "Annie").'
    resolver = ResolverCore(load_ruleset(["default", Source("mine.lp", mine)]))
    documents = [Document(str(number), text) for number, text in enumerate(TEXTS)]
    assert list(resolver.pipe(documents)) == list(map(resolver, documents))


@settings(max_examples=40)
@given(st.integers(), st.sampled_from([ColumnEngine, ColumnEngine, ClingoEngine]))
def test_any_program_answers_for_documents_together_as_it_does_for_each(seed, engine):
    dice = random.Random(seed)
    text, facts, wanted = random_program(dice)
    documents = [
        {signature: [row for row in rows if dice.random() < share] for signature, rows in facts.items()}
        for share in (1, 0.7, 0, 0.7)
    ]
    together = Together(Program(rules_of(text)), facts)
    answer = engine(together.rules).derive(together.facts(documents), list(map(together.signature, wanted)))
    alone = ColumnEngine(rules_of(text))
    expected = [as_sets(alone.derive(document, wanted)) for document in documents]
    assert list(map(as_sets, together.apart(answer, wanted, len(documents)))) == expected


def test_a_long_chain_that_breaks_a_trait_is_mended_within_the_limits():
    mentions = range(1, 8001)
    gender = {m: Constant("male" if m <= 4000 else "female") for m in mentions}
    facts = {
        ("mention", 1): [(m,) for m in mentions],
        ("chosen", 2): [(m - 1, m) for m in mentions[1:]],
        ("trait", 3): [(m, Constant("gender"), gender[m]) for m in mentions],
    }
    answer = DefaultEngine(load_ruleset([]).rules).derive(facts, [ENTITY])
    assert set(answer[ENTITY]) == {(m, 1 if m <= 4000 else 4001) for m in mentions}
