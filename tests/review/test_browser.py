"""Both pages in Chromium."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from stories import annotated, write_corpus
from support import run_cli

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Entity, Mention
from coref_logic.review.pages import html_writer

HOSTILE = '</script><script>window.ran=1</script><img src=x onerror="window.ran=1"> =SUM(A1) "). evil('
RULES = f"""% coref-logic rules 1
% {HOSTILE}

%! guess(M): a model finds {{M}} likely </script><b>.
%  Model: toy.
guess(M) :- pronoun(M).

% {HOSTILE}
link(named, 90, A, M) :- proper_name(A), guess(M), genders_agree(A, M).
link(repeated, 95, A, M) :- head(A, "she"), head(M, "she").
link(brothers, 70, A, M) :- head(A, "brother"), same_head(A, M).
link(unicorns, 50, A, M) :- head(A, "unicorn"), pronoun(M).
vote(liking, 0, A, M) :- head(A, "mary"), head(M, "she").
"""
STORY = (
    "[Mary]1 met [John]2. [She]1 thanked [him]2. [Susan]3 came. [She]3 smiled. "
    "[Her brother]4 sat. [The brother]4 ate."
)
PHONE = {"width": 360, "height": 700}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    rules = folder / "my.lp"
    rules.write_text(RULES)
    documents = [annotated(STORY, "story"), annotated(f"[Ann]1 left. [She]1 wrote {HOSTILE}", HOSTILE)]
    key = write_corpus(folder / "key.jsonl", documents)
    assert run_cli("resolve", key, "--rules", rules, "-o", folder / "text.html").status == 0
    for name, options in {"rules.html": [], "quick.html": ["--quick"]}.items():
        assert run_cli("rules", "export", rules, "--corpus", key, "-o", folder / name, *options).status == 0
    return folder


@pytest.fixture
def visit(browser, folder):
    """Opens a page. In every test it must fetch nothing, report no error and run none of the users' text."""
    page = browser.new_page()
    requests, errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))

    def opened(name):
        page.goto((folder / name).as_uri())
        return page

    yield opened
    assert (len(requests), errors, page.evaluate("window.ran")) == (1, [], None)
    page.close()


def mention(page, words):
    return page.locator("article:visible mark").get_by_text(words, exact=True).first


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_selecting_a_mention_shows_its_chain_and_reason(visit):
    page = visit("text.html")
    mention(page, "him").click()
    expect(page.locator(".chain")).to_have_text(["John", "him"])
    expect(page.locator("#chain b")).to_have_text(["John", "him"])
    why = page.locator("#why")
    expect(why.locator(".sentence")).to_contain_text('"him" is John (90% sure), by your rule named (my.lp:9)')
    why.get_by_text("Rules and points").click()
    expect(why).to_contain_text("“John” is a name; a model finds “him” likely </script><b> neural model;")
    why.get_by_role("button", name="John").click()
    expect(why).to_contain_text('"John" refers to nothing earlier')


def test_a_nested_mention_leads_to_the_one_around_it(visit):
    page = visit("text.html")
    mention(page, "Her").click()
    page.locator("#panel p", has_text="is inside").get_by_role("button").click()
    expect(page.locator(".chain")).to_have_text(["Her brother", "The brother"])


def test_the_keyboard_reaches_mentions_chains_errors_and_the_panel(visit):
    page = visit("text.html")
    steps = [("ArrowRight", "Mary"), ("ArrowRight", "John"), ("n", "him"), ("a", "John"), ("e", "She")]
    for key, words in steps:
        page.keyboard.press(key)
        expect(page.locator(".selected:focus")).to_have_text(words)
    page.keyboard.press("Tab")
    expect(page.locator("#panel :focus")).to_have_text("Close")
    page.keyboard.press("Escape")
    expect(page.locator(".selected")).to_have_count(0)


def test_errors_are_listed_explained_and_can_be_hidden(visit):
    page = visit("text.html")
    page.get_by_role("button", name="Wrong links").click()
    expect(page.locator(".selected")).to_have_text("She")
    expect(page.locator(".fault")).to_contain_text("Annotated antecedent: “Susan”")
    page.get_by_label("Mark errors").uncheck()
    expect(page.get_by_role("button", name="Wrong links")).to_have_count(0)


def test_another_document_and_its_text_stay_text(visit):
    page = visit("text.html")
    page.get_by_label("Document").select_option(index=1)
    expect(page.locator(".text:visible")).to_have_text(f"Ann left. She wrote {HOSTILE}")
    mention(page, "She").click()
    expect(page.locator("#chain")).to_contain_text("</script><script>")
    assert page.title() == HOSTILE


def test_on_a_phone_the_panel_leaves_the_mention_in_sight(visit):
    page = visit("text.html")
    page.set_viewport_size(PHONE | {"height": 420})
    expect(page.locator("#panel")).to_be_hidden()
    mention(page, "The brother").click()
    mark, panel = (page.locator(name).bounding_box() for name in (".selected", "#panel"))
    assert 0 < mark["y"] < mark["y"] + mark["height"] <= panel["y"] and fits(page)


def test_a_novel_keeps_the_panel_small(visit, folder):
    text = "Ann ran and ran.\n\n" * 40_000
    chain = tuple(Mention(start, start + 3, "Ann") for start in range(0, len(text), 18))
    rendered = html_writer(ResolverCore(folder / "my.lp")).render(
        Document("novel", text, None, (Entity(1, chain),))
    )
    (folder / "novel.html").write_text(rendered.header + rendered.text, encoding="utf-8")
    page = visit("novel.html")
    page.locator("#entities .row").click()
    page.keyboard.press("p")
    assert "mention 40,000 of 40,000" in page.locator("#panel").inner_text()
    expect(page.locator(".selected")).to_be_in_viewport()
    assert page.locator("#panel li").count() < 100


def test_the_chart_marks_chapters_and_a_search_needs_no_full_stop(visit, folder):
    names = ["Mr. Darcy", *(f"Guest {letter}" for letter in "ABCDEFG")]
    text = "".join(f"Chapter {n}\n\n{', '.join(names)} sat.{' It rained.' * 200}\n\n" for n in (1, 2))
    text += "Mr. Darcy met Guest G."  # The two most mentioned have the numbers 1 and 8, of 7 colours.
    entities = tuple(
        Entity(id, tuple(Mention(*found.span(), name) for found in re.finditer(name, text)), name, "person")
        for id, name in enumerate(names, 1)
    )
    rendered = html_writer(ResolverCore(folder / "my.lp")).render(Document("book", text, None, entities))
    (folder / "book.html").write_text(rendered.header + rendered.text, encoding="utf-8")
    page = visit("book.html")
    rows = page.locator(".appearances .row")
    assert [tick.get_attribute("title") for tick in rows.first.locator("b").all()] == [
        "Chapter 1",
        "Chapter 2",
    ]
    assert all(one != other for one, other in pairwise(row.get_attribute("class") for row in rows.all()))
    page.get_by_label("Find an entity").fill("mr darcy")
    expect(page.locator("#entities .words")).to_have_text(["Mr. Darcy"])


def test_rules_can_be_searched_and_sorted(visit):
    page = visit("rules.html")
    names = page.locator("article:visible h3 code")
    page.get_by_label("Order").select_option(label="Most harmful first")
    expect(names.first).to_have_text("repeated")
    page.get_by_label("Order").select_option(label="Lowest figure first")
    expect(names).to_have_text(["liking", "unicorns", "brothers", "named", "repeated"])
    page.get_by_label("Search").fill("NEVER fires")
    expect(names).to_have_text(["unicorns"])
    expect(page.locator("#count")).to_have_text("1 of 6 rules")


def test_a_rule_shows_its_comment_model_and_examples_as_text(visit):
    rule = visit("rules.html").locator("#rule-named")
    expect(rule.locator(".comment")).to_have_text(HOSTILE)
    expect(rule.locator("li:has(.model)")).to_contain_text("a model finds the mention likely")
    rule.get_by_text("Examples").click()
    expect(rule.locator(".wrong mark.antecedent").first).to_be_visible()


def test_the_rules_fit_a_phone_and_print_with_examples(visit):
    page = visit("rules.html")
    page.set_viewport_size(PHONE)
    assert fits(page)
    page.emulate_media(media="print", color_scheme="dark")
    expect(page.get_by_label("Search")).to_be_hidden()
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    assert page.locator("#rule-named .right li").first.evaluate("item => item.checkVisibility()")
    assert page.pdf().startswith(b"%PDF")


def test_an_error_shows_the_annotated_chain_and_next_stays_under_the_pointer(visit):
    page = visit("text.html")
    page.get_by_role("button", name="Wrong links").click()
    expect(page.locator("#annotated")).to_have_text("Annotated chain of 2: “Susan” · “She”")
    expect(page.locator("mark.expected")).to_have_text("Susan")
    mention(page, "Mary").click()
    button, places = page.get_by_label("Next in the chain"), []
    for _ in range(3):
        places.append(button.bounding_box())
        button.click()
        expect(button).to_be_focused()
    assert places == places[:1] * 3


def test_there_is_a_way_back_from_an_antecedent_and_from_another_document(visit):
    page = visit("text.html")
    mention(page, "him").click()
    for back in (page.get_by_label("Back").click, page.go_back, lambda: page.keyboard.press("b")):
        page.keyboard.press("a")
        expect(page.locator(".selected")).to_have_text("John")
        back()
        expect(page.locator(".selected")).to_have_text("him")
    page.get_by_label("Document").select_option(index=1)
    page.go_back()
    expect(page.get_by_label("Document")).to_have_value("story")
    expect(page.locator(".selected:visible")).to_have_text("him")


def test_the_keys_work_after_a_control_was_used_and_the_current_row_is_in_sight(visit):
    page = visit("text.html")
    page.set_viewport_size({"width": 1000, "height": 330})
    page.get_by_label("Mark errors").click()
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".selected")).to_have_text("The brother")
    expect(page.locator("#chain [aria-current=true]")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator("#entities [aria-current=true]")).to_contain_text("brother")
    expect(page.locator("#entities [aria-current=true]")).to_be_in_viewport()


def test_a_search_forgives_plurals_and_curly_quotes_and_starts_at_the_top(visit):
    page = visit("rules.html")
    page.set_viewport_size({"width": 1000, "height": 300})
    for typed, found in {
        "“unicorn”": "unicorns",
        "likely antecedents": "named",
        "‘brother’": "brothers",
    }.items():
        page.get_by_label("Search").fill("")
        page.evaluate("scrollTo(0, 1e5)")
        page.get_by_label("Search").fill(typed)
        expect(page.locator("article:visible h3 code")).to_have_text([found])
        expect(page.locator("article:visible h3")).to_be_in_viewport()


def test_back_from_a_rule_restores_the_search_with_its_list(visit):
    page = visit("rules.html")
    page.get_by_label("Search").fill("repeated")
    page.locator("#rule-repeated").evaluate("rule => rule.innerHTML += '<a href=#rule-brothers>other</a>'")
    page.get_by_role("link", name="other").click()
    expect(page.locator("#count")).to_have_text("6 rules")
    page.go_back()
    expect(page.get_by_label("Search")).to_have_value("repeated")
    expect(page.locator("#count")).to_have_text("1 of 6 rules")


def test_a_group_leads_to_its_members(visit, folder):
    (folder / "split.lp").write_text(
        "split_link(both, 90, A, M) :- candidate(A, M), proper_name(A), family(M, they)."
    )
    run_cli(
        "resolve",
        "-",
        "--rules",
        folder / "split.lp",
        "-o",
        folder / "group.html",
        stdin="Anna phoned Ben. They met.",
    )
    page = visit("group.html")
    mention(page, "They").click()
    expect(page.locator("#members")).to_have_text("This group is made of Anna and Ben.")
    page.locator("#members").get_by_role("button", name="Ben").click()
    expect(page.locator(".selected")).to_have_text("Ben")


def test_a_quick_export_offers_no_order_that_it_has_no_figures_for(folder):
    assert "Most useful" in (folder / "rules.html").read_text(encoding="utf-8")
    assert "Most useful" not in (folder / "quick.html").read_text(encoding="utf-8")


def test_the_panel_says_what_explain_says_and_only_the_alternative_that_held(visit, folder):
    rules = (f'link(r, 80, A, M) :- head(A, "{name}"), pronoun(M).\n' for name in ("zoe", "ann"))
    (folder / "either.lp").write_text("".join(rules))
    (folder / "short.txt").write_text('Ann met Mary. She smiled.\n\n"Come in," said Mary.')
    options = (folder / "short.txt", "--rules", folder / "either.lp")
    assert run_cli("resolve", *options, "-o", folder / "short.html").status == 0
    page = visit("short.html")
    for item, asked in ((".said", ("--quotation", "Come in")), ("mark:text('She')", ("--mention", "She"))):
        page.locator(item).click()
        expect(page.locator(".sentence")).to_have_text(
            run_cli("explain", *options, *asked).stdout.split("\n")[0]
        )
    assert "either.lp:2" in (why := page.locator("#why").text_content()) and "zoe" not in why
