"""Text in, entities out."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from coref_logic.core import EngineName, ResolverCore
from coref_logic.document import Document


class Resolver:
    """Loads rule files once, then resolves one text or a stream of them.

    `rules` names shipped rulesets and rule files, to be combined. `min_confidence` leaves a pronoun as it
    is in the resolved text when a link on the way to its name is less sure than that. `encoder` is a folder
    that holds the encoder, for rules that read its grades; by default, `COREF_LOGIC_ENCODER` or the hub.
    `cache` keeps each text's parse on disk for the next run.
    """

    def __init__(
        self,
        rules: str | Path | Sequence[str | Path] = "default",
        *,
        parser: str | None = None,
        engine: EngineName = "auto",
        rules_folder: str | Path | None = None,
        singletons: bool = False,
        min_confidence: float = 0.0,
        encoder: str | Path | None = None,
        cache: bool = False,
    ) -> None:
        self._core = ResolverCore(
            rules,
            parser=parser,
            engine=engine,
            rules_folder=rules_folder,
            singletons=singletons,
            min_confidence=min_confidence,
            encoder=encoder,
            cache=cache,
        )

    def __call__(self, text: str | Document, *, id: str = "text") -> Document:
        return self._core(text, id=id)

    def pipe(self, texts: Iterable[str | Document]) -> Iterator[Document]:
        """Resolve texts in their order, parsing short ones in batches. A bare string's id is its number."""
        return self._core.pipe(texts)
