"""The options of a training run."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Self, get_args

from coref_logic.errors import CorefError

if TYPE_CHECKING:
    from coref_logic.opinions.panel import Panel

Learner = Literal["c45", "ripper", "ranker"]
FeatureSet = Literal["soon", "ng-cardie", "full", "deep"]
Sampling = Literal["all", "soon", "neg-select", "with-new"]
Candidates = Literal["near", "all"]
Strategy = Literal["best-first", "closest-first"]

# Each learner comes with the rest of the system that it is known from.
_USUAL: dict[Learner, tuple[FeatureSet, Sampling, Strategy]] = {
    "c45": ("soon", "soon", "closest-first"),
    "ripper": ("ng-cardie", "neg-select", "best-first"),
    "ranker": ("full", "all", "best-first"),
}
MAX_RULES = 250
MAX_CARD_VOTES = 140
MAX_CORRECTIONS = 20


@dataclass(frozen=True, slots=True)
class Recipe:
    learner: Learner
    features: FeatureSet
    sampling: Sampling
    strategy: Strategy
    pos_select: bool = False
    keep_negatives: bool = False
    candidates: Candidates = "near"
    max_rules: int | None = None
    """For the ranker: by default 250, or 20 on top of other rules."""
    prefix: str = ""
    """Starts each rule's name, so that the file can be loaded beside another."""
    seed: int = 0
    encoder: str | None = None
    """For the `deep` features: a folder, or a name on the Hugging Face hub."""
    opinions: "Panel | None" = None
    """Other resolvers' answers for the corpus, which are features too."""
    adapt: bool = False
    """Whether the encoder learns too, and a pointer to each phrase's edges."""

    def __post_init__(self) -> None:
        choices = {
            "features": FeatureSet,
            "sampling": Sampling,
            "strategy": Strategy,
            "candidates": Candidates,
        }
        for option, allowed in choices.items():
            _check(option, getattr(self, option), get_args(allowed))
        if self.pos_select and self.learner == "ranker":
            raise CorefError("POS-SELECT wraps a learner of links; choose `--learner ripper` or `c45`")
        if self.adapt and self.features != "deep":
            raise CorefError("`--adapt` trains the encoder; add `--features deep`")
        if self.max_rules is not None and self.max_rules < 1:
            raise CorefError("`--max-rules` must be at least 1")
        if self.prefix and not (
            self.prefix.isidentifier() and self.prefix.isascii() and self.prefix[0].islower()
        ):
            raise CorefError(f"`{self.prefix}` cannot start a rule's name; use small letters, digits and `_`")

    @classmethod
    def of(
        cls,
        learner: Learner | None = None,
        features: FeatureSet | None = None,
        sampling: Sampling | None = None,
        strategy: Strategy | None = None,
        **options: Any,
    ) -> Self:
        """What is not given follows the learner, and the learner a paper's features."""
        if learner is None and (options.get("pos_select") or features == "ng-cardie"):
            learner = "ripper"
        learner = learner or ("c45" if features == "soon" else "ranker")
        _check("learner", learner, get_args(Learner))
        usual = _USUAL[learner]
        return cls(learner, features or usual[0], sampling or usual[1], strategy or usual[2], **options)

    @property
    def from_paper(self) -> bool:
        return self.features in ("soon", "ng-cardie")

    @property
    def opinion_names(self) -> list[str]:
        return self.opinions.names if self.opinions else []

    def options(self) -> str:
        """As `coref-logic train` takes them."""
        flags = [
            f"--learner {self.learner} --features {self.features} --sampling {self.sampling}",
            "--adapt" * self.adapt,
            "--pos-select" * self.pos_select,
            "--keep-negatives" * self.keep_negatives,
            f"--candidates {self.candidates} --strategy {self.strategy}",
            f"--max-rules {self.max_rules}" if self.max_rules else "",
            f"--prefix {self.prefix}" if self.prefix else "",
        ]
        return " ".join(filter(None, flags))


def _check(option: str, value: str, allowed: tuple[str, ...]) -> None:
    if value not in allowed:
        raise CorefError(f"`{value}` is no choice for {option}; choose one of {', '.join(allowed)}")
