"""Remakes the pictures of the workbench and the two HTML pages in docs/images/. Needs `chromium` on PATH."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.evaluation.corpus import load_examples
from coref_logic.locations import DATA
from coref_logic.review.exports import gather, to_html
from coref_logic.review.pages import html_writer
from coref_logic.review.stats import rule_stats

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
TEXT = """\
Helen Okafor bought the lighthouse in March. It had stood empty for years, and she meant to live in it.

Her brother Daniel drove up with his tools. He looked at the roof and shook his head. \
Helen said that she would find him a longer ladder.

The neighbours watched from their gardens. By June they were bringing Okafor cake, \
and the lighthouse had its lamp again.
"""


def save(page: Page, name: str) -> None:
    page.screenshot(path=IMAGES / name)
    Image.open(IMAGES / name).quantize(256, Image.Quantize.FASTOCTREE).save(IMAGES / name, optimize=True)


def show_workbench(page: Page) -> None:
    command = [Path(sys.executable).with_name("coref-logic"), "serve", DATA / "examples" / "harbour.txt"]
    command += ["--rules", "default", "--rules", "mine.lp", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            page.goto(server.stdout.readline())
            page.locator(".text").get_by_text("his", exact=True).click(timeout=120_000)
            page.locator(".options").get_by_role("button", name="Evelyn Marsh").first.click()
            page.wait_for_selector("body:not(.busy) #outcome")
            page.get_by_text("your correction says so").wait_for()
            page.mouse.move(0, 0)
            save(page, "workbench.png")
        finally:
            server.terminate()


def main() -> None:
    resolver = ResolverCore()
    given, writer = Document("The lighthouse", TEXT), html_writer(resolver)
    analysis = resolver.analyse(given, *resolver.parse([given]), cached=False)
    text = writer.render(writer.with_input(resolver.resolve(given, analysis), given, analysis))
    corpus = [str(DATA / "sample" / "dev")]
    rules = gather("default", resolver, rule_stats(load_examples(corpus, resolver.parser), resolver), corpus)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1100, "height": 600}, device_scale_factor=1.5)
        page.set_content(text.header + text.text)
        page.locator(".text").get_by_text("she", exact=True).first.click()
        save(page, "resolved.png")

        page.goto("about:blank")
        page.set_content(to_html(rules))
        page.get_by_label("Order").select_option(label="Most useful first")
        page.get_by_label("Search").fill("the antecedent")
        page.get_by_label("All examples").check()
        page.locator("section:visible").first.evaluate("section => section.scrollIntoView()")
        save(page, "rules.png")

        page.set_viewport_size({"width": 1100, "height": 720})
        show_workbench(page)


if __name__ == "__main__":
    main()
