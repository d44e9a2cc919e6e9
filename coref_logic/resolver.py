"""Text in, entities out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

from coref_logic.core import ResolverCore
from coref_logic.document import Chunk, Document, Span
from coref_logic.engines.solver import EngineName
from coref_logic.errors import CorefError
from coref_logic.formats.messages import Message, conversation, resolved_messages
from coref_logic.opinions.panel import Outputs
from coref_logic.resolution.chunks import chunks_at, cut, locate
from coref_logic.resolution.resolved_text import Editor
from coref_logic.resolution.style import CHUNK_WORDS, MIN_CONFIDENCE, MIN_CONFIDENCE_IN_CHUNKS, Style
from coref_logic.ruleset.tables import with_cast

if TYPE_CHECKING:
    from coref_logic.review.explain.notes import Note


class Resolver:
    """Loads rule files once, then resolves one text or a stream of them.

    `rules` names shipped rulesets and rule files, to be combined. `encoder` is a folder that holds the
    encoder, for rules that read its grades; by default, `COREF_LOGIC_ENCODER` or the hub.
    `cast` is a CSV file of characters, with the columns `name`, `aliases` and `gender`.
    `opinions` names other resolvers' output for the same texts, as in `{"maverick": "out.jsonl"}`.
    `cache` keeps each text's parse on disk for the next run.

    The other options shape the resolved text. `min_confidence` leaves a pronoun whose name is less sure than
    that. `brackets` adds names and replaces nothing; `first_only` names an entity once in a sentence;
    `descriptions` names "the company" too; `keep_quotations` leaves them as spoken; `parties` adds
    names to "I" and "you".
    """

    def __init__(
        self,
        rules: str | Path | Sequence[str | Path] = "default",
        *,
        cast: str | Path | None = None,
        opinions: Outputs | None = None,
        parser: str | None = None,
        engine: EngineName = "auto",
        rules_folder: str | Path | None = None,
        singletons: bool = False,
        min_confidence: float = MIN_CONFIDENCE,
        brackets: bool = False,
        first_only: bool = False,
        descriptions: bool = False,
        keep_quotations: bool = False,
        parties: bool = False,
        encoder: str | Path | None = None,
        cache: bool = False,
    ) -> None:
        self._core = ResolverCore(
            rules if cast is None else with_cast([rules] if isinstance(rules, str | Path) else rules, cast),
            parser=parser,
            engine=engine,
            rules_folder=rules_folder,
            singletons=singletons,
            style=Style(min_confidence, brackets, first_only, descriptions, keep_quotations, parties=parties),
            encoder=encoder,
            cache=cache,
            opinions={} if opinions is None else opinions,
        )

    def __call__(self, text: str | Document, *, id: str = "text") -> Document:
        return self._core(_as_document(text, id, "the text"))

    def pipe(self, texts: Iterable[str | Document] | Document) -> Iterator[Document]:
        """Resolve texts in their order, parsing short ones in batches. A bare string's id is its number."""
        if isinstance(texts, str | bytes | Document | PurePath) or not isinstance(texts, Iterable):
            return self._core.pipe([_as_document(texts, "1", "the text")])
        if isinstance(texts, Mapping) or hasattr(texts, "columns"):
            raise CorefError(
                f"`pipe` would resolve the keys of this `{type(texts).__name__}`; give it the column or the "
                "values that hold the texts"
            )
        return self._core.pipe(_as_document(text, str(n), f"text {n}") for n, text in enumerate(texts, 1))

    def chunks(
        self,
        text: str | Document,
        boundaries: Iterable[Span | str] | None = None,
        *,
        words: int = CHUNK_WORDS,
        min_confidence: float = MIN_CONFIDENCE_IN_CHUNKS,
        id: str = "text",
    ) -> list[Chunk]:
        """Resolve a whole text, and give it in chunks that each name the entities from outside them.

        `boundaries` are another splitter's chunks, as spans or as texts in order, whose white space may
        differ. Without them the text is cut at paragraphs and sentences, into chunks of up to `words` words.
        """
        style = replace(self._core.style, min_confidence=min_confidence, chunk_words=words)
        document = _as_document(text, id, "the text")
        spans = None if boundaries is None else locate(document.text, boundaries)
        resolution = self._core.resolution(*self._core.prepare([document])[0])
        self._core.unmatched.report()
        if spans is None:
            spans = cut(document.text, resolution.analysis.parse, words)
        return list(chunks_at(Editor(resolution, style), spans))

    def messages(self, messages: Sequence[Message], *, newest: int | None = None) -> list[dict[str, Any]]:
        """Resolve a conversation, and give back each message with its `content` resolved.

        With `newest`, only that many are given back. They are read after the opening and the last few
        hundred words, so the time does not grow with the history.
        """
        return resolved_messages(self._core(conversation(messages, newest)), newest)

    def explain(
        self,
        text: str | Document,
        mention: str | None = None,
        other: str | None = None,
        *,
        unfold: bool = False,
        quotation: str | None = None,
    ) -> "list[Note]":
        """Why each link was made; or that of one mention; or why two are in one entity, or are not.

        Name a mention by its words, by their second use (`she@2`) or by offsets (`10-13`).
        `quotation` asks who speaks the quotation that holds those words.
        """
        from coref_logic.review.explain.inquiry import Inquiry
        from coref_logic.review.explain.questions import answer
        from coref_logic.review.explain.speakers import explain_quotation

        document = _as_document(text, "text", "the text")
        (parse,) = self._core.parse([document])
        asked = [words for words in (mention, other) if words is not None]
        inquiry = Inquiry(self._core, document, parse, unfold=unfold)
        spoken = [] if quotation is None else [explain_quotation(inquiry, quotation)]
        return [*spoken, *(answer(inquiry, *asked) if asked or not spoken else ())]


def _as_document(given: object, id: str, called: str) -> Document:
    """`called` is how a message names it."""
    if isinstance(given, str | Document):
        return Document(id, given) if isinstance(given, str) else given
    if given is None or str(given) in ("nan", "<NA>", "NaT"):
        raise CorefError(
            f'{called} is missing ({given}); give "" in its place, as pandas does with `.fillna("")`'
        )
    advice = "give a string or a Document"
    if isinstance(given, bytes | PurePath):
        advice = "decode it" if isinstance(given, bytes) else "read the file with `coref_logic.read`"
    elif isinstance(given, Iterable):
        advice += ", or give several to `pipe`"
    raise CorefError(f"{called} is of type `{type(given).__name__}`; {advice}")
