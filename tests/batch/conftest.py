import json

import pytest

NAMES = ["Ann", "Zoë", "Mary", "Jane", "Susan", "Alice"]


@pytest.fixture
def rules(tmp_path):
    path = tmp_path / "mine.lp"
    path.write_text(
        'uses_parser("en_core_web_md").\n'
        'link(she_is_named, 80, A, M) :- candidate(A, M), head(M, "she"), proper_name(A).\n'
    )
    return path


@pytest.fixture
def collection(tmp_path):
    """Writes a JSON Lines file of short texts."""

    def write(count, name="in.jsonl"):
        texts = (f"{NAMES[n % 6]} waited for {n + 2} hours. Then she left." for n in range(count))
        lines = (json.dumps({"id": f"d{n}", "text": text}) + "\n" for n, text in enumerate(texts))
        (tmp_path / name).write_text("".join(lines))
        return tmp_path / name

    return write
