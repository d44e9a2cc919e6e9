"""`#include "parties.csv".`: a spreadsheet as a helper."""

import subprocess

import clingo
import pytest
from asking import unmarked
from explaining import explained
from hypothesis import given
from hypothesis import strategies as st
from support import run_cli, stored

from coref_logic import CorefError, CorefWarning
from coref_logic.core import ResolverCore
from coref_logic.ruleset.editing import edit_rule_file
from coref_logic.ruleset.loading import Source, check_ruleset, load_ruleset
from coref_logic.ruleset.tables import parse_cast, parse_table
from coref_logic.system.spreadsheet import format_rows

pytestmark = pytest.mark.usefixtures("small_parser")
TABLE = 'Name,Term,Since\n"Acme Holdings, Ltd.",the Seller,1999\nCafé Rouge,the Buyer,2004\n'
ROWS = [("acme holdings, ltd.", "the seller", 1999), ("café rouge", "the buyer", 2004)]
RULES = """#include "parties.csv".
link(listed, 95, A, M) :- matches_phrase(A, Name), parties(Name, Term, Year), matches_phrase(M, Term),
                          Year < 2000.
link(spare, 50, A, M) :- head(A, "ship"), head(M, "vessel").
"""
TEXT = "Acme Holdings Ltd sells valves to Café Rouge. The Seller delivers them, and the Buyer pays."


@pytest.fixture
def rules(save):
    save("parties.csv", TABLE)
    save("deal.txt", TEXT)
    return save("mine.lp", RULES)


def rows_of(text, path="parties.csv"):
    return [rule.head.arguments for rule in parse_table(text, path).rules]


def chains(rules, engine="auto"):
    resolver = ResolverCore(rules, engine=engine)
    document, parse = stored(TEXT)
    result = resolver.resolve(document, resolver.analyse(document, parse))
    return [[mention.text for mention in entity.mentions] for entity in result.entities]


@pytest.mark.parametrize("engine", ["auto", "clingo", "prolog"])
def test_a_row_links_its_phrases_on_every_engine(rules, engine):
    assert chains(rules, engine) == [["Acme Holdings Ltd", "The Seller"]]


SEMICOLONS = "Name;Term;Since\nAcme Holdings, Ltd.;the Seller;1999\nCafé Rouge;the Buyer;2004\n"


@pytest.mark.parametrize(
    "saved",
    [
        TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
        TABLE.replace("\n", "\r"),
        SEMICOLONS.replace(";", "\t").encode("utf-16"),
        SEMICOLONS,
        TABLE.replace(",T", ", T").replace(",the", ", the").replace(",S", ", S"),
        f"sep=;\n{SEMICOLONS}",
        f"Parties to the deal,,\n,,\n{TABLE},,\n\n",
        f"Parties to the deal\n\n{TABLE}",
        f"# Source: the registry\n# Checked\n{TABLE}",
        f"```csv\n{TABLE}```\n",
        TABLE.replace("1999", "1999.0"),
        TABLE.replace("\n", ",,\n"),
        "".join(f"{index},{line}\n" for index, line in zip(["", 0, 1], TABLE.splitlines(), strict=True)),
        TABLE.replace("the Buyer", " THE\N{NO-BREAK SPACE}BUYER ").replace("é", "e\u0301"),
    ],
)
def test_a_table_is_read_as_spreadsheets_save_it(rules, save, saved):
    save("parties.csv", saved)
    assert [rule.head.arguments for rule in load_ruleset([rules]).files[0].rules] == ROWS


def test_a_list_of_one_column_keeps_its_commas():
    assert rows_of("Name\nAnn\nSmith, John\nBen; Benny\n") == [("ann",), ("smith, john",), ("ben; benny",)]


def test_a_total_is_left_out_and_a_row_of_units_is_named():
    text = "Name,Term,Share\nunit,,per cent\nAcme Ltd,the Seller,60\nBrook Ltd,the Buyer,40\nTotal,,100\n"
    with pytest.warns(CorefWarning) as warned:
        assert [name for name, *_ in rows_of(text)] == ["unit", "acme ltd", "brook ltd"]
    total, units = (str(each.message) for each in warned)
    assert total.startswith("parties.csv:5:1: the row `total` adds up") and units.startswith(
        "parties.csv:2:1: "
    )


def test_a_row_called_total_that_adds_nothing_up_stays():
    with pytest.warns(CorefWarning, match="parties.csv:4:1: the row `total` counts like any other"):
        assert rows_of("Name,Share\nShell,20\nEni,30\nTotal,10\n")[-1] == ("total", 10)
    with pytest.warns(CorefWarning, match="cast.csv:3: the row `Total`"):
        parse_cast("name,aliases,mentions\nAnn,Annie,3\nTotal,,3\n", "cast.csv")


@pytest.mark.filterwarnings("ignore:.*read as a string")
def test_only_whole_numbers_are_numbers():
    cells = ["12", "-3", "0", "007", "3.5", "4000000000", "3M", ""]
    text = "Key,Value\n" + "".join(f"k,{cell}\n" for cell in cells)
    assert [value for _, value in rows_of(text)] == [12, -3, 0, "007", "3.5", "4000000000", "3m", ""]


def test_a_number_in_another_form_draws_a_warning(rules, save):
    save("parties.csv", TABLE.replace("2004", '"2,004"'))
    assert "parties.csv:3:1: `2,004` is read as a string" in run_cli("rules", "check", rules).stderr


@pytest.mark.filterwarnings("ignore:.*look like rows")
@given(st.lists(st.tuples(*[st.text('ab",;\t\n\\%=', min_size=1).map("x{}x".format)] * 2), max_size=5))
def test_cells_stay_text(rows):
    squeezed = [tuple(" ".join(cell.split()) for cell in row) for row in rows]
    assert rows_of(format_rows([("One", "Other"), *rows])) == squeezed


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("parties.csv", "\n", "parties.csv:1: this table is empty"),
        ("parties.csv", "a,b\n1,2\n1,2,3\n", "parties.csv:3: 3 cells under 2 columns"),
        ("parties.csv", 'a,b\n1,"2\n', "parties.csv:2: a quotation mark"),
        ("parties.csv", 'a,"b\nc"\n1,2\n', "has a line break"),
        ("2024.csv", "a\n1\n", "rename the file"),
        ("link.csv", "a,b,c,d\n", "none can be `link`"),
    ],
)
def test_a_faulty_table_is_refused(name, text, message):
    with pytest.raises(CorefError, match=message):
        parse_table(text, name)


def test_the_files_name_gives_the_helpers():
    assert parse_table("a\n1\n", "lists/Cast List (2).TSV").rules[0].head.name == "cast_list_2"


def test_a_table_without_rows_holds_for_nothing(rules, save):
    save("parties.csv", "Name,Term,Since\n")
    assert chains(rules) == []


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("vote(v, 1, M) :- text(M, T), parties(T).", "write `parties(Name, Term, Since)`"),
        ('vote(v, 1, M) :- text(M, T), parties(T, "The Seller", _).', 'did you mean `"the seller"`'),
        ("", "no rule reads this table"),
    ],
)
def test_checks_know_the_columns_and_cells(rules, save, rule, message):
    (finding,) = check_ruleset([save("mine.lp", f'#include "parties.csv".\n{rule}')])
    assert message in str(finding)


def test_the_checksum_follows_the_cells_but_not_the_line_ends(rules, save):
    before = load_ruleset([rules]).checksum
    save("parties.csv", TABLE.replace("\n", "\r\n"))
    assert load_ruleset([rules]).checksum == before
    save("parties.csv", TABLE.replace("1999", "1998"))
    assert load_ruleset([rules]).checksum != before


def test_a_table_outside_the_folder_is_refused(rules, save, tmp_path):
    with pytest.raises(CorefError, match="outside the rule file's folder"):
        load_ruleset([save("inner/up.lp", '#include "../parties.csv".')])
    (tmp_path / "inner/parties.csv").symlink_to(tmp_path / "parties.csv")
    with pytest.raises(CorefError, match="outside the rule file's folder"):
        load_ruleset([save("inner/linked.lp", RULES)])


def test_a_table_is_no_rule_file(rules):
    with pytest.raises(CorefError, match="a table is no rule file"):
        load_ruleset([rules.with_name("parties.csv")])


@pytest.mark.parametrize("options", [("--all",), ("--unfold",)])
def test_an_explanation_cites_the_row_that_a_spreadsheet_shows(save, tmp_path, options):
    save("parties.csv", TABLE.replace("Since\n", 'Since\n"Brook\nand Sons",the Agent,1980\n'))
    rules = RULES.replace("Term, Year)", "Term, _)").replace("Year < 2000", "A < M")
    text = explained(tmp_path, rules, TEXT, *options)
    assert 'parties.csv has a row with name "acme holdings, ltd.", term "the seller"\n' in text
    assert "row 3 of parties.csv  (parties.csv:4)" in text


@pytest.mark.parametrize(
    ("marked", "cell", "matches"),
    [
        ("[Dr. Okafor's] car broke down.", "dr okafor", True),
        ("They met [the Mayor of Leeds, who resigned].", "mayor of leeds", True),
        ("They met [poor Jane].", "jane", True),
        ("They met [Mr. O’Neill].", "Mr O'Neill", True),
        ("They met [Jane Bennet].", "jane", False),
        ("They met [Jane and Ann].", "jane", False),
        ("They chose [the other bank].", "bank", False),
    ],
)
def test_only_a_whole_phrase_matches(marked, cell, matches):
    text, (span,) = unmarked(marked)
    resolver = ResolverCore(load_ruleset([Source("m.lp", f'vote(v, 1, M) :- matches_phrase(M, "{cell}").')]))
    analysis = resolver.analyse(*stored(text))
    (number,) = (n for n in range(1, len(analysis.phrases) + 1) if analysis.span(n) == span)
    assert ((number, cell) in resolver.facts(analysis)["matches_phrase", 2]) == matches


def test_the_whole_program_runs_on_stock_clingo(rules):
    control = clingo.Control(["--warn=none"])
    control.add(run_cli("facts", rules.with_name("deal.txt"), "--rules", rules, "--program").stdout)
    control.ground()
    (link,) = control.symbolic_atoms.by_signature("link", 4)
    assert link.symbol.arguments[0].name == "listed"


def test_a_prolog_export_holds_the_rows_loads_again_and_runs_on_bare_swipl(rules, tmp_path):
    run_cli("rules", "export", rules, "-o", tmp_path / "mine.pl")
    assert chains(tmp_path / "mine.pl") == chains(rules)
    run_cli("facts", tmp_path / "deal.txt", "--rules", rules, "-o", tmp_path / "facts.pl")
    goal = "forall((antecedent(A, M), text(A, S), text(M, T)), writeln(S-T))"
    command = ["swipl", "-g", goal, "-t", "halt", "mine.pl", "facts.pl"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (run.stdout, run.stderr) == ("acme holdings ltd-the seller\n", "")


def test_a_copy_keeps_the_statement_and_takes_the_table_along(save, tmp_path):
    table = save("lists/parties.csv", TABLE)
    save("lists/part.lp", RULES)
    original, copy = save("mine.lp", '#include "lists/part.lp".\n'), tmp_path / "elsewhere/copy.lp"
    assert run_cli("rules", "new", copy, "--from", original).status == 0
    assert '#include "lists/parties.csv".' in copy.read_text()
    assert (copy.parent / "lists/parties.csv").read_bytes() == table.read_bytes()
    assert chains(copy) == chains(original)


def test_removing_a_rule_keeps_the_statement(rules):
    assert edit_rule_file(rules, remove=["listed"]).decode().startswith('#include "parties.csv".\nlink(spare')


def test_a_review_sheet_lists_the_rules_and_not_the_rows(rules):
    sheet = run_cli("rules", "export", rules, "--to", "csv").stdout
    assert "listed" in sheet
    assert "acme" not in sheet
