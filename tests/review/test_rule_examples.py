import pytest
from support import run_cli

from coref_logic.errors import CorefError
from coref_logic.review.rule_examples import read_examples
from coref_logic.ruleset.sources import Source, read_rule_file

RULE = 'link(boat, 90, A, M) :- head(A, "ship"), head(M, "vessel").\n'
SHIP, CART = "[A ship] came. [The vessel] left.", "[A cart] came. [The vessel] left."
VETO = 'cannot_link(X, Y) :- candidate(X, Y), head(X, "ship"), head(Y, "vessel").\n'
DOUBT = 'vote(doubt, -5, A, M) :- candidate(A, M), head(A, "cart").\n'


def tried(tmp_path, text, *options, name="mine.lp"):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return run_cli("rules", "test", tmp_path / name, *options)


def examples(text):
    return read_examples(read_rule_file(Source("mine.lp", text)))


@pytest.mark.parametrize(
    "text",
    [
        f"% Must link: {SHIP}\n% Must not link: {CART}\n{RULE}",
        f"% Must not link: {SHIP}\n% Must link: {CART}\n{VETO}",
        f"% Must not link: {CART}\n% Must link: {SHIP}\n{DOUBT}",
        f'% Must link: {SHIP}\n% Must not link: {CART}\nsame("a ship", "the vessel") :- document("d").',
    ],
)
def test_examples_pass(tmp_path, text):
    assert tried(tmp_path, text) == (0, "2 examples passed.\n", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"% Must link: {CART}\n{RULE}", '✗ the head of "A cart" is "ship" (in fact "cart")'),
        (f"% Must not link: {SHIP}\n{RULE}", "The rule holds:"),
        (f"% Must link: {SHIP}\n{RULE}{VETO}", "A constraint bars"),
        (f"% Must link: {SHIP}\n{RULE}disabled(boat).", "it is switched off"),
        (f"% Must not link: {CART}\n{VETO}", "The rule does not hold:"),
        (f"% Must link: {CART}\n{DOUBT}", "-5 doubt"),
        (f"% Must link: {CART}\n\n{RULE}", "are not in one entity"),
        (f"% Must not link: A ship came [in]. [The vessel] left.\n{RULE}", '"in" is not a mention'),
        (f'% Must link: {CART}\n{RULE}same("a cart", "the vessel").', "The rule does not hold:"),
    ],
)
def test_a_failing_example_says_why(tmp_path, text, cause):
    run = tried(tmp_path, text)
    assert run.status == 1
    assert run.stdout.startswith(f"{tmp_path}/mine.lp:1: must ")
    assert cause in run.stdout
    assert run.stdout.endswith("0 examples passed, 1 failed.\n")


def test_other_rulesets_and_prolog_files(tmp_path):
    assert tried(tmp_path, f"% Must link: {SHIP}\n{RULE}", name="mine.pl").status == 0
    (tmp_path / "base.lp").write_text(VETO)
    assert tried(tmp_path, f"% Must link: {SHIP}\n{RULE}", "--rules", tmp_path / "base.lp").status == 1


def test_a_file_without_examples_does_not_pass(tmp_path):
    run = tried(tmp_path, RULE)
    assert run.status == 1
    assert "no examples" in run.stderr


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_example_belongs_to_the_rule_that_it_touches(line_end):
    text = f"% must link: {SHIP}\na.\n% Must link: {SHIP}\n\n% Must link: {SHIP}\n\nb.  % MUST LINK: {SHIP}\n"
    text += f'% Must link: {SHIP}\nc("% Must link: no").\n'
    found = examples(text.replace("\n", line_end))
    assert [(e.place.line, e.rule and e.rule.head.name) for e in found] == [
        *[(1, "a"), (3, "a"), (5, None), (7, "b"), (8, "c")]
    ]


def test_brackets_nest_escape_and_run_on():
    (example,) = examples("% Must not link: [[Her] aunt]\n%   wrote \\[sic\\].\n% Prose.\na.")
    assert (example.text, example.pair) == ("Her aunt wrote [sic].", ((0, 3), (0, 8)))


@pytest.mark.parametrize(
    "written", ["[Ann] left.", "[Ann] left [her.", "Ann] [a] [b]", "[] [a]", "[a] [b] [c]"]
)
def test_faulty_brackets_are_reported(written):
    with pytest.raises(CorefError, match=r"mine.lp:2:1: this example"):
        examples(f"\n% Must link: {written}\na.")
