import clingo
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coref_logic.errors import CorefError
from coref_logic.logic import Compound, Constant
from coref_logic.ruleset.asp.printing import format_facts, format_rule
from coref_logic.ruleset.asp.tokens import MOST_CHARACTERS
from coref_logic.ruleset.checks.safety import unsafe_variables
from coref_logic.ruleset.dependencies import components, needed, predicate_graph
from coref_logic.ruleset.editing import tidy
from coref_logic.ruleset.parsing import parse_rules
from coref_logic.ruleset.syntax import Atom, Rule


def joined(template, *parts):
    return st.tuples(*parts).map(lambda values: template.format(*values))


def one_of(words):
    return st.sampled_from(words.split())


def rule_texts(variable):
    number = st.recursive(
        variable | one_of("0 1 2 3 -1 n 0x2"),
        lambda inner: (
            joined("{}{}{}", inner, st.sampled_from(["+", " - ", "*", "/", "\\"]), inner)
            | joined("({})", inner)
            | joined("-({})", inner)
            | joined("|{}|", inner)
        ),
        max_leaves=3,
    )
    plain = variable | number | one_of(r'a "s" "%\"\\" f(1) (1,2) (1,) ()')
    # Clingo settles a variable's scope before it spells pools out, so only the rule's own stand in them.
    pooled = one_of('X Y X+1 n a "s" (1,2)')
    term = (
        plain
        | joined("({};{})", pooled, pooled)
        | joined("{}..{}", number, number)
        | joined("f({};{})", pooled, pooled)
    )
    sign = st.sampled_from(["", "", "not ", "not not "])
    relation = one_of("= == != < <= > >=")
    literal = (
        joined("{}p({})", sign, term)
        | joined("{}q({}, {})", sign, term, term | st.just("_"))
        | joined("{}q({},{};{},{})", sign, pooled, pooled, pooled, pooled)
        | joined("{}{} {} {}", sign, term, relation, term)
    )
    aggregate = joined("{}{{ Z,{} : p(Z), {} ; 1 }}", one_of("#sum #count #min #max"), term, literal)
    condition = (
        literal
        | joined("{} {} {} {} {}", plain, relation, plain, relation, plain)
        | joined("{}{} {} {}", sign, variable, relation, aggregate)
        | joined("{} {} {}", aggregate, relation, one_of("1 2 1..2"))
        | joined("1 {} 4", aggregate)
    )
    gap = st.sampled_from([", ", ";", " %* a %* b *% *% ,", ", % c.\n"])
    return joined("r({}) :- q(X,Y){}{}{}{}.", term, gap, condition, gap, condition)


FACTS = '#const n = 2. p(0..2; a; "s"; f(1)). q(1, 2; 2, 2; 0, 3; -1, 1; 3, 1).\n'


@settings(max_examples=100)
@given(text=rule_texts(one_of("X Y")))
def test_clingo_gives_the_same_answer_for_what_was_written_parsed_and_tidied(text, answer):
    file = parse_rules(FACTS + text, "a.lp")
    printed = "\n".join(map(format_rule, file.rules))
    assert answer(printed) == answer(FACTS + text)
    assert parse_rules(printed, "a.lp").rules == file.rules
    tidied = parse_rules(tidy(file), "a.lp")
    assert tidied.rules == file.rules
    assert tidy(tidied) == tidied.text


@settings(max_examples=100)
@given(text=rule_texts(one_of("X Y W W")))
def test_what_passes_as_safe_is_safe_for_clingo(text, answer):
    file = parse_rules(FACTS + text, "a.lp")
    if not any(True for rule in file.rules for _ in unsafe_variables(rule, file.doubly_negated)):
        assert "p(0)" in answer(FACTS + text)


@given(st.text(st.characters() | st.sampled_from('"\\\n\r\0%).\ud800')))
def test_any_text_stays_one_string(text):
    control = clingo.Control()
    control.add(format_facts({("w", 1): [(text,)], ("end", 0): [()]}))
    control.ground([("base", [])])
    found = {atom.symbol.name: [s.string for s in atom.symbol.arguments] for atom in control.symbolic_atoms}
    kept = "".join("\ufffd" if c == "\0" or "\ud800" <= c <= "\udfff" else c for c in text)
    assert found == {"w": [kept], "end": []}


@given(st.text())
def test_any_comment_stays_a_comment(comment):
    text = format_rule(Rule(Atom("p"), (), f"*{comment}"), comment=True)
    assert parse_rules(text, "a.lp").rules == (Rule(Atom("p")),)


@given(st.lists(one_of('p X ( ) , ; . :- not 1 .. = { } : #count #const #show "a" % %* *% - | _ /')))
def test_nonsense_gives_a_message_with_a_place(words):
    try:
        parse_rules(" ".join(words), "a.lp")
    except CorefError as error:
        assert str(error).startswith("a.lp:1:")


def test_facts_print_every_kind_of_value():
    row = (-1, "a", Constant("a"), Compound("f", (1,)), Compound("", (1,)))
    assert format_facts({("p", 5): [row]}) == 'p(-1, "a", a, f(1), (1,)).\n'


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_header_comments_places_and_extents(newline):
    lines = [
        "% coref-logic rules 1",
        "% Corpus: é.",
        "",
        "% Loose.",
        "",
        "% One.",
        "% Two.",
        "p :-",
        '  q("é"), r. % End.',
        "s.",
    ]
    text = newline.join(lines)
    file = parse_rules(text, "a.lp")
    assert (file.header, file.origin) == ("coref-logic rules 1", "Corpus: é.")
    assert [rule.comment for rule in file.rules] == ["One.\nTwo.", ""]
    assert str(file.rules[0].body[1].place) == "a.lp:9:11"
    assert [text[e.start : e.end] for e in file.extents] == [newline.join(lines[5:9]), "s."]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#script (python)\nimport os\n#end.", "1:1: `#script` is refused"),
        ("p(X) :- X = @f(1).", "1:13: external functions are refused"),
        ("{ p }.", "1:1: choice rules"),
        ("1 { p; q } 1.", "1:1: choice rules"),
        (":- p.", "1:1: a rule needs a head"),
        ("p; q.", "1:2: a rule has one head"),
        ("-p.", "1:1: a head cannot be negated"),
        ("p :- -q(1).", "`-` cannot stand before a name"),
        ("p :- q(X) : r(X).", "1:11: conditional literals"),
        ("#minimize { 1 : p }.", "1:1: optimising"),
        ("#include incmode.", "1:1: only a file in this folder"),
        ("p :- q\nr :- s.", "1:7: something is missing here; add `,` or `.`"),
        ("p :- q(“a”).", "1:8: strings take straight double quotes"),
        ("p :- q('a').", "1:8: strings take straight double quotes"),
        ('p("a).', "1:3: this string does not end"),
        ('p("\\d").', "1:3: a string has no escape `\\d`"),
        ("p.\0q.", "1:3: a NUL character"),
        ("p :-\xa0q.", "1:5: this character (no-break space)"),
        ("p(0.5).", "1:3: `0.5` is no number"),
        ("p(2147483648).", "1:3: `2147483648` is no number"),
        ("p :- Same(A).", "1:6: a predicate's name starts with a lower-case letter"),
        ("p :- \\+ q.", "1:6: `\\+` is Prolog"),
        ("%* open", "1:1: this comment never ends"),
        ("% coref-logic rules 3\n{ p }.", "1:21: this file is in rule format 3"),
        ("#const a = b. #const b = a.", "1:15: a constant has one value"),
        pytest.param("p(" + "(" * 5000 + ").", "may nest 60 deep", id="brackets"),
        pytest.param("p(1" + "+1" * 5000 + ").", "may nest 60 deep", id="sum"),
        pytest.param(
            "p :- " + "1 + 1 < #sum { 1 : " * 5000, "an aggregate cannot hold another", id="aggregates"
        ),
        pytest.param("p(" + ", ".join(["(1;2)"] * 40) + ").", "these pools stand for over", id="pools"),
        pytest.param(" " * (MOST_CHARACTERS + 1), "5,000,000 characters at most", id="size"),
    ],
)
def test_refusals_say_where_and_why(text, message):
    with pytest.raises(CorefError) as error:
        parse_rules(text, "a.lp")
    assert message in str(error.value)


@given(st.dictionaries(st.integers(0, 7), st.lists(st.integers(0, 8), unique=True, max_size=3)))
def test_components_are_the_mutually_reachable_sets_in_order(edges):
    graph = {("p", a): [("p", b) for b in targets] for a, targets in edges.items()}
    rank = {node: number for number, component in enumerate(components(graph)) for node in component}
    assert rank.keys() == graph.keys()
    for one in graph:
        for other in needed(graph, [one]) & graph.keys():
            assert rank[other] == rank[one] if one in needed(graph, [other]) else rank[other] < rank[one]


def test_only_needed_rules_are_kept():
    rules = parse_rules("a :- not b. b :- 1 < #count { X : c(X) }. c(1). d :- a.", "a.lp").rules
    assert components(predicate_graph(rules)) == [(("c", 1),), (("b", 0),), (("a", 0),), (("d", 0),)]
