"""A C4.5 tree and the rule file compiled from it decide every pair alike."""

from functools import cache

import numpy as np
import pandas as pd
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rule_learners import decided_by, merged

from coref_logic.engines.clingo_engine import ClingoEngine
from coref_logic.learning.c45.rules import c45_rules
from coref_logic.learning.c45.tree import build_tree
from coref_logic.learning.compiling import Compiler
from coref_logic.learning.tables.features import Feature
from coref_logic.ruleset.heads import LINK
from coref_logic.ruleset.loading import Source, load_ruleset
from coref_logic.ruleset.parsing import parse_atoms

FEATURES = [
    Feature(name, tuple(parse_atoms(atoms, name)), values)
    for name, atoms, values in [
        ("string", "same_string(A, M)", ()),
        ("pronoun", "personal_pronoun(M)", ()),
        ("embedded", "embedded(A)", ()),
        ("sentences", "sentences_apart(A, M, N)", ()),
        ("phrases", "phrases_apart(A, M, N)", ()),
        (
            "gender",
            "genders_agree(A, M), gender_clash(A, M), gender_unknown(A, M)",
            ("agree", "clash", "none"),
        ),
    ]
]


@cache
def base():
    return load_ruleset([])


def random_pairs(random, size, unknown):
    table = pd.DataFrame({name: random.random(size) < 0.4 for name in ("string", "pronoun", "embedded")})
    table["sentences"] = random.integers(0, 8, size)
    table["phrases"] = pd.arrays.IntegerArray(random.integers(1, 30, size), random.random(size) < unknown)
    table["gender"] = pd.Categorical.from_codes(random.integers(0, 3, size), ["agree", "clash", "none"])
    return table


def facts_of(table):
    """Row n is the pair of the mentions 2n and 2n + 1."""
    facts = {("candidate", 2): [(2 * n, 2 * n + 1) for n in table.index]}
    for feature in FEATURES:
        facts |= {atom.signature: [] for atom in feature.atoms}
        for n, cell in table[feature.name].dropna().items():
            if feature.values or feature.numeric or cell:
                atom = feature.atoms[feature.values.index(cell) if feature.values else 0]
                values = {"A": 2 * n, "M": 2 * n + 1, "N": int(cell) if feature.numeric else None}
                facts[atom.signature].append(tuple(values[term.name] for term in atom.arguments))
    return facts


@settings(max_examples=8)
@example(seed=1, unknown=0.3, noise=0.5)
@given(seed=st.integers(0, 10**6), unknown=st.sampled_from([0, 0.3]), noise=st.sampled_from([0.1, 0.5, 1]))
def test_tree_and_rule_file_agree(seed, unknown, noise):
    random = np.random.default_rng(seed)
    pairs = random_pairs(random, 400, unknown)
    seen = pairs[:200]
    numbers = seen.assign(gender=seen["gender"].cat.codes).astype("Float64").fillna(15).to_numpy(dtype=float)
    pull = (numbers - numbers.mean(axis=0)) / numbers.std(axis=0) @ random.normal(size=len(FEATURES))
    pull += noise * random.normal(size=len(seen))
    rows = merged(seen, pull > np.median(pull))

    compiler = Compiler(base())
    text = "\n".join(compiler.link(rule, FEATURES) for rule in c45_rules(rows))
    links = [rule for rule in load_ruleset([Source("tree.lp", text)]).rules if rule.head.signature == LINK]
    linked = [row[2] // 2 for row in ClingoEngine(links).derive(facts_of(pairs), [LINK])[LINK]]
    assert 0 < len(linked) < len(pairs)
    assert sorted(linked) == np.flatnonzero(decided_by(build_tree(rows), pairs)).tolist()
