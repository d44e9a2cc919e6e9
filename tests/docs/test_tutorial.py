"""The tutorial's commands run, and tell the story that its prose does."""

import csv
import re

from doc_examples import run_page
from playwright.sync_api import expect
from serving import running
from support import ROOT, run_cli

from coref_logic import read
from coref_logic.workbench.bench import Bench


def entity_number(marked, mention):
    found = re.search(rf"\[{mention}\](\d+)", marked)
    return found and found[1]


def give_verdict(sheet, rule, verdict):
    with sheet.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.reader(stream))
    column = [title.lower() for title in rows[0]].index("verdict")
    next(row for row in rows if rule in row)[column] = verdict
    with sheet.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(rows)


def click_through(page, address):
    """Steps 2 to 4, by the words that the tutorial puts in bold."""

    def press(name):
        page.locator("#panel").get_by_role("button", name=name, exact=True).first.click()
        page.wait_for_selector("body:not(.busy)")

    def mention(words, number=0):
        page.locator(".text mark").get_by_text(words, exact=True).nth(number).click()

    page.goto(address)
    mention("his")
    expect(page.locator("#panel h2")).to_contain_text("Tom Price")
    page.locator(".options").get_by_role("button", name="Evelyn Marsh").first.click()
    expect(page.locator("#panel h2")).to_contain_text("Evelyn Marsh", timeout=60_000)
    page.wait_for_selector("body:not(.busy)")
    mention("Evelyn Marsh")
    page.get_by_text("Gender, name, merge or part").click()
    press("male")
    page.get_by_label("Document").select_option("berths")
    for number in (0, 1):
        mention("The visitor", number)
        page.locator(".options").get_by_role("button", name="A tanker").first.click()
        page.wait_for_selector("body:not(.busy)")
    press("Close")
    press("Suggest rules from my corrections")
    expect(page.locator(".suggestion .changes")).to_contain_text("[The visitor] carried diesel")
    press("Add to mine.lp")


def test_the_tutorial(tmp_path, monkeypatch, browser):
    first, second = (ROOT / "docs/start.md").read_text(encoding="utf-8").split("<!-- verdict -->")
    texts = list(read(*(ROOT / "data/examples" / name for name in ("harbour.txt", "berths.txt"))))
    with running(Bench(texts, ["default", str(tmp_path / "mine.lp")])) as server, browser.new_page() as tab:
        tab.set_default_timeout(120_000)
        click_through(tab, server.address)
    assert f"file=mine.lp\n{(tmp_path / 'mine.lp').read_text()}```" in first
    page = tmp_path / "part.md"
    page.write_text(first, encoding="utf-8")
    resolved = run_page(page, tmp_path)[0].output
    assert entity_number(resolved, "He") == (entity_number(resolved, "Evelyn Marsh") or "none")

    give_verdict(tmp_path / "review.csv", "vessel_is_tanker", "80")
    page.write_text(second, encoding="utf-8")
    signed_off = run_page(page, tmp_path)[-1].output
    assert "link(vessel_is_tanker, 80," in (tmp_path / "mine.lp").read_text()
    assert entity_number(signed_off, "The vessel") == (entity_number(signed_off, "A tanker") or "none")

    monkeypatch.chdir(tmp_path)
    checksum = (tmp_path / "checksum.txt").read_text().strip()
    refused = run_cli("resolve", "data/examples/harbour.txt", "--checksum", checksum)
    assert refused.status == 1
    assert "checksum" in refused.stderr
