"""Adds the names of the shipped rules to data/later_rule_names.txt, so that they can be retired safely."""

from coref_logic.ruleset.loading import load_ruleset
from coref_logic.ruleset.named_rules import LATER_NAMES, first_release_names, released_names
from coref_logic.ruleset.sources import shipped_names
from coref_logic.system.files import atomic_write

HEADER = "# The names of rules shipped since the first release. scripts/record_rule_names.py adds to them."


def main() -> None:
    today = {name for ruleset in shipped_names() for name in load_ruleset([ruleset]).named}
    names = sorted((released_names() | today) - first_release_names())
    with atomic_write(LATER_NAMES) as stream:
        stream.write("\n".join([HEADER, *names]) + "\n")


if __name__ == "__main__":
    main()
