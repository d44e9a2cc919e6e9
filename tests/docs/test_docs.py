"""The README and the manual: every example runs, and every link leads somewhere."""

import re

import pytest
from doc_examples import BLOCK, run_page
from support import ROOT

PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
RUN_ELSEWHERE = {
    "docs/python.md": "test_api.py",
    "docs/start.md": "docs/test_tutorial.py",
    "docs/training.md": "learning/test_guide.py",
}
COMMAND = re.compile(r"^(?:\$ |(?:coref-logic|python|import|from) )", re.MULTILINE)
# An install, a cluster, or a corpus that the repository lacks. `deep` needs its encoder installed.
EXCUSE = re.compile(r"pip install|^\./run |^clingo |\bdeep\b|--scheduler|CORPORA|corpora/|gum/", re.MULTILINE)
LINK = re.compile(r"\]\((?!https?:)([^)#\s]*)(?:#([^)\s]*))?\)")


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def unrun_examples(text):
    for fence, body in BLOCK.findall(text):
        language, *marks = fence.split() or [""]
        runs = language in ("sh", "console", "python") or any(mark.startswith("file=") for mark in marks)
        if ("skip" in marks or (not runs and COMMAND.search(body))) and not EXCUSE.search(body):
            yield body


def anchors(path):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(path)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for name, anchor in LINK.findall(re.sub(r"`[^`\n]*`", "", BLOCK.sub("", read(page)))):
        target = (ROOT / page).parent / name if name else ROOT / page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{name}#{anchor}".rstrip("#")


@pytest.mark.parametrize("page", [page for page in PAGES if page not in RUN_ELSEWHERE])
def test_the_examples_run(page, tmp_path):
    run_page(page, tmp_path)


@pytest.mark.parametrize(("page", "test"), RUN_ELSEWHERE.items())
def test_another_test_runs_the_page(page, test):
    source = read(f"tests/{test}")
    assert page in PAGES and f'"{page}"' in source and "run_page(" in source


@pytest.mark.parametrize("page", PAGES)
def test_no_example_is_left_out_that_could_run(page):
    assert list(unrun_examples(read(page))) == []


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md", "data/README.md"])
def test_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_careless_page_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `deep` end\n[a](#the-deep-end) [b](page.md#other) [c](gone.md) `[d](code)`\n"
        "```\ncoref-logic one\n```\n```sh skip\ntwo\n```\n```sh skip\npip install .\n```\n"
    )
    assert list(broken_links(page)) == ["page.md#other", "gone.md"]
    assert list(unrun_examples(read(page))) == ["coref-logic one\n", "two\n"]


def test_the_architecture_page_names_real_files_and_every_part_of_the_package():
    named = set(re.findall(r"`([\w./]+(?:/|\.py|\.lp|\.sh|\.toml))`", read("docs/architecture.md")))
    package = ROOT / "coref_logic"
    assert [name for name in named if not (ROOT / name).exists() and not (package / name).exists()] == []
    parts = {path.name for path in package.glob("[a-z]*.py")}
    parts |= {f"{path.parent.name}/" for path in package.glob("*/__init__.py")}
    assert parts - named == set()
