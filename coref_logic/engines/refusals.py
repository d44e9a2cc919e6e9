"""Why an engine gives up on a rule, in the same words on every engine."""

from coref_logic.errors import CorefError
from coref_logic.ruleset.asp.printing import format_signature
from coref_logic.ruleset.heads import written_name
from coref_logic.ruleset.syntax import Rule

ENDLESS = "keeps deriving new facts from its own; give its recursion a bound"
TOO_LARGE = (
    "has too many combinations to try; "
    "tie its variables together, as `candidate(A, M)` does, or narrow its intervals"
)
TOO_MUCH_MEMORY = "takes the most of the memory that all rules together may use; make it derive fewer facts"
OVERFLOW = "calculates a number beyond 32 bits (2,147,483,647); use smaller weights or numbers"


class Refused(Exception):
    """Raised with one of the causes above by a step that does not know its rule."""


def refusal(rule: Rule, cause: object) -> CorefError:
    place = f"{rule.place}: " if rule.place else ""
    name, arity = rule.head.signature
    return CorefError(f"{place}the rule for `{format_signature((written_name(name), arity))}` {cause}")
