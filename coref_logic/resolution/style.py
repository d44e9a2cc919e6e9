"""The options of resolved text."""

from dataclasses import dataclass

from coref_logic.errors import CorefError, quoted

MIN_CONFIDENCE = 0.5
MIN_CONFIDENCE_IN_CHUNKS = 0.8
CHUNK_WORDS = 200


@dataclass(frozen=True, slots=True)
class Style:
    min_confidence: float = MIN_CONFIDENCE
    """A mention stays as it is when its name is less sure than this."""
    brackets: bool = False
    """Add the name after the mention, as in "she [Helen Okafor]"."""
    first_only: bool = False
    """Leave a mention whose entity the sentence has already named."""
    descriptions: bool = False
    """Name "the company" too."""
    keep_quotations: bool = False
    chunk_words: int | None = None
    """If given, the document is also cut into chunks of about this many words."""
    parties: bool = False
    """Name "I", "we" and "you" too, as in "I [Noor Haddad]"."""

    def __post_init__(self) -> None:
        least, words = self.min_confidence, self.chunk_words
        if not 0 <= least <= 1:
            raise CorefError(f"a confidence of {least} is out of range; give one from 0 to 1")
        if words is not None and words < 1:
            raise CorefError(f"a chunk cannot have {quoted(words)} words; give 1 or more")
