"""The runner of documented examples fails when a page is wrong."""

import pytest
from doc_examples import matches, run_page


def page(tmp_path, text):
    (tmp_path / "page.md").write_text(text)
    return run_page(tmp_path / "page.md", tmp_path)


def test_blocks_share_a_folder(tmp_path):
    text = (
        "```prolog file=a.lp\np.\n```\n```sh\ncp a.lp b.lp  # a copy\n```\n```console\n$ cat b.lp\np.\n```\n"
    )
    assert [step.output for step in page(tmp_path, text)] == ["", "p.\n"]


@pytest.mark.parametrize(
    "block",
    [
        "console\n$ echo one\ntwo",
        "sh\ncoref-logic rules check absent.lp",
        "console fails\n$ echo one\none",
        "console sample\n$ false | cat",
        "python\nassert 1 == 2",
    ],
)
def test_a_wrong_example_fails(tmp_path, block):
    with pytest.raises(AssertionError):
        page(tmp_path, f"```{block}\n```\n")


def test_dots_stand_for_any_text():
    assert matches("a ... d\n...\nz", "a b c d\nx\ny\nz\n")
    assert not matches("a ... d", "a b\nc d\n")
