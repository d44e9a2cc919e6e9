"""The bits needed to send a ruleset and its exceptions (Quinlan 1995), which RIPPER minimises."""

from math import log2


def rule_bits(conditions: int, possible: int) -> float:
    """How many conditions, then which of the possible ones; halved, since conditions are redundant."""
    if not conditions:
        return 0.0
    length = log2(conditions) + (2 * log2(log2(conditions)) if conditions > 1 else 0)
    return (length + _subset_bits(possible, conditions, conditions)) / 2


def exception_bits(covered: tuple[float, float], everything: tuple[float, float]) -> float:
    """Which covered rows are negative and which others positive. Both counts are (negative, positive)."""
    total, inside = sum(everything), sum(covered)
    outside = total - inside
    wrong, missed = covered[0], everything[1] - covered[1]
    # The receiver knows the number of errors, and expects them to divide as the classes do.
    expected_wrong = (wrong + missed) * everything[1] / total
    if inside > outside:
        bits = _subset_bits(inside, wrong, expected_wrong) + _subset_bits(outside, missed, missed)
    else:
        expected_missed = wrong + missed - expected_wrong
        bits = _subset_bits(inside, wrong, wrong) + _subset_bits(outside, missed, expected_missed)
    return log2(total + 1) + bits


def _subset_bits(size: float, chosen: float, expected: float) -> float:
    """To name the chosen members of a set, to a receiver who expects a number of them."""
    if size <= 0:
        return 0.0
    chance = min(max(expected / size, 1e-12), 1 - 1e-12)
    return -chosen * log2(chance) - (size - chosen) * log2(1 - chance)
