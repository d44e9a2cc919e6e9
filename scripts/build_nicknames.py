"""Rebuilds data/nicknames.tsv from names.csv of https://github.com/carltonnorthern/nicknames.

python scripts/build_nicknames.py names.csv
"""

import csv
import sys
from collections import defaultdict
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
HEADER = (
    "# From carltonnorthern/nicknames (Apache License 2.0), changed as README.md says.\n"
    "# nickname\tfull names\n"
)


def spellings(nickname: str) -> list[str]:
    """The source has "Kittie" but no "Kitty", and "Betsy" but no "Betsey"."""
    endings = ("ie", "ey", "y")
    for ending in endings:
        if nickname.endswith(ending) and len(stem := nickname.removesuffix(ending)) >= 3:
            return [stem + other for other in endings]
    return [nickname]


def main(source: Path) -> None:
    full_names = defaultdict(set)
    with source.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            full, short = row["name1"].strip().lower(), row["name2"].strip().lower()
            if row["relationship"] == "has_nickname" and full.isalpha() and short.isalpha():
                for spelling in set(spellings(short)) - {full}:
                    full_names[spelling].add(full)
    rows = (f"{short}\t{' '.join(sorted(full))}\n" for short, full in sorted(full_names.items()))
    (DATA / "nicknames.tsv").write_text(HEADER + "".join(rows), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
