"""The workbench in Chromium."""

import json

import pytest
from playwright.sync_api import expect

HOSTILE = '</div><div class=block><img src=x onerror="window.ran=1"> "). evil( \\'
expect.set_options(timeout=20_000)


@pytest.fixture
def visit(browser):
    """In every test the page must ask only its own server, raise no error and run none of the users' text."""
    page = browser.new_page()
    requests, errors, origins = [], [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))

    def opened(client):
        origins.append(client.server.origin)
        page.goto(client.server.address)
        page.wait_for_selector("body:not(.busy) mark")
        return page

    yield opened
    assert all(url.startswith(origins[0]) for url in requests)
    assert (errors, page.evaluate("window.ran")) == ([], None)
    page.close()


def mention(page, words):
    return page.locator(".text mark").get_by_text(words, exact=True).first


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        page.wait_for_selector("body:not(.busy)")


@pytest.mark.parametrize("width", [1200, 360])
def test_two_clicks_mend_a_link_and_one_undoes_it(serve, visit, width):
    client = serve()
    page = visit(client)
    page.set_viewport_size({"width": width, "height": 700})
    mention(page, "she").click()
    expect(page.locator(".options button").first).to_be_in_viewport()
    expect(page.locator("#why .sentence")).to_contain_text('"she" is Mary (60% sure), not Jane')
    page.locator(".options").get_by_role("button", name="Jane").click()
    expect(page.locator("#outcome")).to_contain_text("“She” Mary → Jane")
    expect(page.locator(".chain")).to_have_text(["Jane", "she", "She"])
    expect(page.locator(".selected")).to_be_in_viewport()
    expect(page.locator("#why .sentence")).to_contain_text('"she" is Jane: your correction says so')
    assert len(client.lines()) == 1 and page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator("#undo").click()
    expect(page.locator(".chain")).to_have_text(["Mary", "she", "She"])
    assert client.lines() == []


def test_entities_are_merged_parted_and_named_and_text_stays_text(serve, visit):
    client = serve(f"Jane met Mary. {HOSTILE} Then she left.")
    page = visit(client)

    def more(words, button):
        mention(page, words).click()
        page.get_by_text("Gender, name, merge or part").click()
        return page.get_by_role("button", name=button)

    more("Mary", "Merge with").click()
    mention(page, "Jane").click()
    expect(page.locator(".chain")).to_have_text(["Jane", "Mary", "she"])
    more("Mary", "Part from").click()
    mention(page, "Jane").click()
    expect(page.locator(".chain")).to_have_text(["Mary", "she"])
    rename = more("she", "Rename")
    page.get_by_label("Name", exact=True).fill(HOSTILE)
    rename.click()
    expect(page.locator("#panel h2")).to_contain_text(HOSTILE)
    expect(page.locator(".text")).to_contain_text(HOSTILE)
    assert [line.split("(")[0] for line in client.lines()] == ["different", "called"]
    page.get_by_text("Rules and points").click()
    expect(page.locator("#explanation")).to_contain_text("base.lp:3")


def test_doubts_are_worked_through_by_keyboard_and_the_text_exported(serve, visit):
    client = serve()
    page = visit(client)
    press(page, "d")
    expect(page.locator("#doubt")).to_have_text("Doubt 1 of 4: this link is 60% sure, 2 mentions at stake.")
    press(page, "1", "y", "d", "x")
    expect(page.locator("#panel")).to_contain_text("That was the last doubt")
    assert [line.split("(")[0] for line in client.lines()] == ["refers_to", "refers_to", "refers_to_nothing"]
    assert ["Jane", "she", "She"] in client.chains()
    page.get_by_label("This text is reviewed").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="JSON Lines").click()
    assert json.loads(download.value.path().read_text())["entities"][0]["name"] == "Jane"


def test_undo_returns_to_its_doubt_and_back_retraces_each_step(serve, visit):
    page = visit(serve())
    press(page, "d", "1")
    expect(page.locator(".selected")).not_to_have_text("she")
    press(page, "u")
    expect(page.locator(".selected")).to_have_text("she")
    expect(page.locator("#doubt")).to_contain_text("Doubt 1 of 4")
    mention(page, "Tom").click()
    press(page, "ArrowLeft")
    for words in ("Tom", "she"):
        page.go_back()
        expect(page.locator(".selected")).to_have_text(words)


def test_a_phrase_that_is_no_mention_is_picked_by_keyboard(serve, visit):
    client = serve(own=b'mention_vote(no_gates, -5, M) :- head(M, "gate").')
    page = visit(client)
    mention(page, "it").click()
    press(page, "c", *["ArrowLeft"] * 4)
    expect(page.locator(".spare.pointed")).to_have_text("the gate")
    press(page, "Enter")
    assert ["the gate", "it"] in [chain[:2] for chain in client.chains()]


def test_a_choice_shows_and_the_next_can_be_made_before_the_text_is_resolved(serve, visit):
    client = serve()
    page, held = visit(client), []
    page.route("**/choices", lambda route: held.append(route), times=1)
    mention(page, "she").click()
    page.locator(".options").get_by_role("button", name="Jane").click()
    expect(mention(page, "she")).to_have_attribute("data-pending", "Jane")
    mention(page, "It").click()
    page.keyboard.press("x")
    expect(page.locator("[data-pending]")).to_have_count(2)
    held[0].continue_()
    page.wait_for_selector("body:not(.busy)")
    assert [line.split("(")[0] for line in client.lines()] == ["refers_to", "refers_to_nothing"]
    expect(page.locator("[data-pending]")).to_have_count(0)


def test_a_double_click_or_a_held_key_answers_one_doubt(serve, visit):
    client = serve()
    page = visit(client)
    press(page, "d")
    for count in (1, 2):  # The server answers between the two clicks.
        page.locator(".options button").first.hover()
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_selector("body:not(.busy)")
    assert len(client.lines()) == 1
    for _ in range(2):
        page.keyboard.down("y")
        page.wait_for_selector("body:not(.busy)")
    assert len(client.lines()) == 2


def test_an_edit_elsewhere_shows_and_a_faulty_one_leaves_the_last_result(serve, visit):
    client = serve()
    page = visit(client)
    mention(page, "she").click()
    client.file.write_text('gender_of("Mary", male).\n')
    expect(page.locator(".chain")).to_have_text(["Jane", "she", "She"])
    expect(page.locator("#outcome")).to_contain_text("Changed: 2")
    client.file.write_text('gender_of("Mary", mael).\n')
    expect(page.locator("#fault")).to_contain_text("mine.lp:1:19: `mael` is not a gender")
    press(page, "f")
    expect(page.locator(".refused")).to_contain_text("Nothing was changed")
    expect(page.locator(".chain")).to_have_text(["Jane", "she", "She"])
    client.file.write_text("")
    expect(page.locator("#fault")).to_be_hidden()
    expect(page.locator(".chain")).to_have_text(["Mary", "she", "She"])


def test_a_misspelt_name_and_an_edited_passage_are_shown_first(serve, visit):
    own = 'gender_of("Jaine", male).\nrefers_to("Then [she] shut", "Jane").\n' + 'called("Tom", "T").\n'
    lines = visit(serve(own=own.encode())).locator("#corrections .line")
    expect(lines).to_contain_text(["if the passage was edited", 'did you mean "Jane"?', '"Tom"'])


def test_a_suggested_rule_is_added_by_a_button(serve, visit):
    text = "A tanker came. The vessel docked. A boy sang. A tanker sank. The vessel burned. A dog ran."
    own = b'refers_to("[The vessel] docked", "A tanker"). refers_to("[The vessel] burned", "A tanker").'
    client = serve(text, own=own, base="")
    page = visit(client)
    page.get_by_role("button", name="Suggest rules").click()
    expect(page.locator("#suggestions")).to_contain_text("It does the work of 2 corrections")
    page.get_by_role("button", name="Add to mine.lp").dblclick()
    expect(page.locator("#outcome")).to_contain_text("Added to mine.lp")
    assert client.file.read_text().count("Must link: [A tanker] came.") == 1
    assert client.chains("A tanker left. The vessel was old.") == [["A tanker", "The vessel"]]


def test_one_of_two_like_lines_is_given_to_another_speaker(serve, visit):
    client = serve('Jane met Mary.\n\n"Yes," said Jane.\n\nTom sat down.\n\n"Yes," said Jane.')
    page = visit(client)
    labels = page.locator(".said")
    for name in ("Mary", "Tom"):
        labels.last.click()
        page.locator(".options").get_by_role("button", name=name).click()
        expect(labels.last).to_have_attribute("data-name", name)
    expect(labels.first).to_have_attribute("data-name", "Jane")
    (line,) = client.lines()
    assert line.startswith("said_by(") and '"Tom")' in line
    page.get_by_text("Rules and points").click()
    expect(page.locator("#explanation")).to_contain_text("mine.lp:4")
