import pytest
from doc_examples import run_page


@pytest.mark.parametrize("page", ["docs/scale.md", "docs/limits.md"])
def test_the_examples_run(page, tmp_path):
    assert run_page(page, tmp_path)
