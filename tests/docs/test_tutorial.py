"""The tutorial's commands run, and tell the story that its prose does."""

import csv
import re

from doc_examples import run_page
from support import ROOT, run_cli

PAUSE = "<!-- verdict -->"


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


def test_the_tutorial(tmp_path, monkeypatch):
    first, second = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8").split(PAUSE)
    page = tmp_path / "part.md"
    page.write_text(first, encoding="utf-8")
    steps = run_page(page, tmp_path)
    before, after = (step.output for step in steps if " resolve " in step.command)
    assert entity_number(before, "his") != (entity_number(before, "Evelyn Marsh") or "none")
    assert entity_number(after, "his") == (entity_number(after, "Evelyn Marsh") or "none")
    assert 'gained "his" → "Evelyn Marsh"' in next(step.output for step in steps if " diff " in step.command)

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
