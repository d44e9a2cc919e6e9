"""A small rules/ folder, so that these tests do not change with the shipped vocabulary."""

import shutil

import clingo
import pytest

from coref_logic import locations
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.loading import Source, check_ruleset, load_ruleset

FEATURES = """\
% coref-logic rules 1
% A few features.

#defined span/1.

%! head(M, Word): the head of {M} is {Word}.
#defined head/2.

%! written(M, Written): {M} is written {Written}.
#defined written/2.

%! sentence(M, N): {M} is in sentence {N}.
#defined sentence/2.

%! gender(M, G): {M} is {G}.
%  By pronoun
%  or title.
%  Values: G = male, female,
%    neuter.
%  Example: "she" is female.
%  Feature: soon, ng-cardie.
#defined gender/2.

%! tail(M, T): {M} ends in a phrase of the kind {T}.
%  Values: T = of, clause.
%  Several: a mention can have both.
#defined tail/2.

%! definite(M): {M} starts with "the".
%  Model: encoder.
#defined definite/1.

%! candidate(A, M): {A} is a candidate for {M}.
candidate(A, M) :- mention(A), mention(M), A < M.

%! same_head(A, M): {A} and {M} have the same head.
%  Not: {A} and {M} have different heads.
same_head(A, M) :- candidate(A, M), head(A, Word), head(M, Word).

%! same_text(A, M): {A} and {M} are the same words.
%  Implies: same_head(A, M).
same_text(A, M) :- same_head(A, M), written(A, Written), written(M, Written).

%! sentences_apart(A, M, N): {A} and {M} are {N} sentences apart.
sentences_apart(A, M, T - S) :- candidate(A, M), sentence(A, S), sentence(M, T).
"""


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("rules")
    for name in ("variants", "antecedents", "clustering", "constraints", "corrections", "second_choices"):
        shutil.copy(locations.RULES / "choice" / f"{name}.lp", path)
    (path / "features.lp").write_text(FEATURES)
    # Whatever else those files read holds for nothing here.
    faults = [f.message for f in check_ruleset([], folder=path) if f.message.startswith("unknown predicate")]
    (path / "rest.lp").write_text("".join(f"#defined {fault.split('`')[1]}.\n" for fault in faults))
    return path


def sources(texts):
    return [Source(f"{name}.lp", text) for name, text in zip("abc", texts, strict=False)]


@pytest.fixture(scope="session")
def load(folder):
    return lambda *texts: load_ruleset(sources(texts), folder=folder)


@pytest.fixture(scope="session")
def findings(folder):
    return lambda *texts: check_ruleset(sources(texts), folder=folder)


@pytest.fixture(scope="session")
def answer():
    """The atoms, as text, of the one answer that clingo finds for a program or a ruleset and facts."""

    def solve(program, facts=""):
        text = program if isinstance(program, str) else "\n".join(map(format_rule, program.rules))
        control = clingo.Control(["0"], logger=lambda *_: None)
        control.add(f"{text}\n{facts}")
        control.ground([("base", [])])
        with control.solve(yield_=True) as models:
            (only,) = [{str(atom) for atom in model.symbols(atoms=True)} for model in models]
        return only

    return solve
