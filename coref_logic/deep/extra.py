"""Whether a ruleset needs the `deep` extra, and what to install if so. Imports none of its libraries."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from coref_logic.errors import CorefError, how_to_install
from coref_logic.logic import Signature
from coref_logic.ruleset.dependencies import needed, predicate_graph
from coref_logic.ruleset.heads import HEADS, written_name
from coref_logic.ruleset.loading import Ruleset

if TYPE_CHECKING:
    from coref_logic.deep.grading import Grader

LIBRARIES = ("huggingface_hub", "safetensors")


def encoder_facts(ruleset: Ruleset) -> set[Signature]:
    return {signature for signature, entry in ruleset.vocabulary.items() if entry.model and entry.supplied}


def reads_encoder(ruleset: Ruleset) -> bool:
    """Whether a link, vote, constraint or helper of the loaded files rests on a fact from the encoder."""
    graph = predicate_graph(ruleset.rules)
    helpers = [signature for signature in graph if written_name(signature[0]) != signature[0]]
    return bool(needed(graph, [*HEADS, *helpers]) & encoder_facts(ruleset))


def require_extra() -> None:
    if missing := [name for name in LIBRARIES if find_spec(name) is None]:
        raise CorefError(f"facts from the encoder need {', '.join(missing)}; {how_to_install('deep')}")


def grader_for(ruleset: Ruleset, encoder: str | None) -> "Grader | None":
    """None for a ruleset that reads no fact from the encoder."""
    if not reads_encoder(ruleset):
        return None
    require_extra()
    from coref_logic.deep.grading import load_grader

    return load_grader(ruleset.files, encoder)
