"""`POST /resolve`: what it takes and gives, as its OpenAPI description has it."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Discriminator, Field, Tag, model_validator

from coref_logic.batch.collection import load_for_long_run
from coref_logic.core import ResolverCore
from coref_logic.document import Document, Markup, MentionKind, Source, Span
from coref_logic.formats import native
from coref_logic.formats.messages import conversation, resolved_messages
from coref_logic.resolution.style import MIN_CONFIDENCE, MIN_CONFIDENCE_IN_CHUNKS, Style
from coref_logic.resolution.unmatched import Unmatched

STALE = "Coref-Logic-Stale-Rules"
MAX_BODIES = 10_000


class ResolveRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    text: str | None = None
    messages: list[dict[str, Any]] | None = Field(
        default=None, description="A conversation, in place of `text`."
    )
    newest: int | None = Field(
        default=None, ge=1, description="Resolve only so many last `messages`, however long the history."
    )
    id: str = Field(default="text", description="What corrections know the document by.")
    markup: Markup | None = Field(default=None, description="Where the text is not plain.")
    singletons: bool = Field(default=False, description="Also give entities of one mention.")
    min_confidence: float | None = Field(
        default=None,
        ge=0,
        le=1,
        description=f"Of a name to be written [{MIN_CONFIDENCE}; {MIN_CONFIDENCE_IN_CHUNKS} with chunks].",
    )
    brackets: bool = Field(default=False, description="Add the name after the mention, in brackets.")
    first_only: bool = Field(default=False, description="Name an entity only once in a sentence.")
    descriptions: bool = Field(default=False, description='Name "the company" too.')
    keep_quotations: bool = Field(default=False, description="Leave quotations as they were spoken.")
    parties: bool = Field(default=False, description='Add names to "I" and "you".')
    chunk_words: int | None = Field(
        default=None, ge=1, description="Also give chunks of about this many words."
    )

    @model_validator(mode="after")
    def _has_one_input(self) -> Self:
        if (self.text is None) == (self.messages is None) or (self.newest and self.messages is None):
            raise ValueError("give either `text`, or `messages` with any `newest`")
        return self

    def document(self, number: int | None) -> Document:
        """`number` is its index in a list, for messages."""
        source = None if number is None else Source("body", number)
        if self.text is None:
            return replace(conversation(self.messages or [], self.newest), id=self.id, source=source)
        return Document(self.id, self.text, markup=self.markup, source=source)

    @property
    def style(self) -> Style:
        options = self.model_dump(include={field.name for field in fields(Style)}, exclude_none=True)
        least = MIN_CONFIDENCE_IN_CHUNKS if self.chunk_words else MIN_CONFIDENCE
        return Style(**{"min_confidence": least, **options})


Numbered = tuple[int | None, ResolveRequest]
OneOrMore = Annotated[
    Annotated[ResolveRequest, Tag("one")]
    | Annotated[list[ResolveRequest], Field(max_length=MAX_BODIES), Tag("list")],
    Discriminator(lambda body: "list" if isinstance(body, list) else "one"),
]


class _Open(BaseModel):
    """Later releases may add fields."""

    model_config = ConfigDict(extra="allow")


class Mention(_Open):
    start: int
    end: int
    text: str
    head: Span | None
    antecedent: Span | None
    rules: list[str] = Field(description="Those that spoke for the link, strongest first.")
    confidence: float | None
    kind: MentionKind | None = None
    possessive: bool = False
    core: Span | None = Field(None, description="The part that can stand as a name.")
    name: Span | None = Field(None, description="The proper name that it holds.")


class Entity(_Open):
    id: int
    name: str
    type: str | None = None
    gender: str | None = None
    members: list[int] = Field([], description="For a group with split antecedents, the ids of its entities.")
    auxiliary: bool = Field(False, description="It has one mention, and is a group or a member of one.")
    mentions: list[Mention]


class Replacement(_Open):
    old: Span = Field(description="In `text`.")
    new: Span = Field(description="In `resolved`.")
    entity: int
    confidence: float | None = None


class Quotation(_Open):
    start: int
    end: int
    speaker: Span | None
    addressee: Span | None
    rules: list[str]
    confidence: float | None


class Sentence(_Open):
    words: list[Span]
    speaker: str | None = None
    addressee: str | None = None


class Named(_Open):
    id: int
    name: str
    confidence: float = Field(description="The chance that the chunk speaks of it.")


class Chunk(_Open):
    id: str
    document: str
    start: int
    end: int
    text: str = Field(description="With a name for each entity from outside it.")
    original: str
    context: str = Field(description="The title, the headings above it and its entities, to embed with it.")
    entities: list[Named]
    replacements: list[Replacement]


class Resolution(_Open):
    """What `resolve --to json` writes."""

    version: int
    id: str
    text: str
    resolved: str = Field(description="The text with names in place of pronouns.")
    entities: list[Entity]
    lone_names: list[Entity] = Field([], description="Names of one mention, which `entities` leaves out.")
    replacements: list[Replacement]
    quotations: list[Quotation]
    checksum: str = Field(description="Of all that decided the result.")
    markup: Markup | None = None
    sentences: list[Sentence]
    chunks: list[Chunk] | None = Field(None, description="Only with `chunk_words`.")
    messages: list[dict[str, Any]] | None = Field(None, description="Those given, with resolved content.")


class Refusal(BaseModel):
    detail: str


_STALE = {
    "description": "A rule file now has a fault, so the last good rules ran.",
    "schema": {"type": "boolean"},
}
RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {"model": Resolution | list[Resolution], "headers": {STALE: _STALE}},
    401: {"model": Refusal, "description": "The token is missing or wrong."},
    403: {"model": Refusal, "description": "The Host or Origin is foreign."},
    413: {"model": Refusal, "description": "The body is past the limit."},
    422: {"model": Refusal, "description": "The request is malformed, or the text cannot be resolved."},
    500: {"model": Refusal, "description": "Each process that took the text died."},
    503: {"model": Refusal, "description": "The queue is full; see `Retry-After`."},
}


class Answering:
    """Gives the JSON of each body in a batch, joined by commas. It travels to the workers with its rules."""

    def __init__(self, resolver: ResolverCore) -> None:
        self._resolver, self._ready = resolver, False
        resolver.unmatched = Unmatched(())  # A service has no end at which to report them.

    def __call__(self, bodies: Sequence[Numbered]) -> bytes:
        resolver = self._resolver
        if not self._ready:
            load_for_long_run(resolver.parser)
            self._ready = True
        answers = []
        documents = [body.document(number) for number, body in bodies]
        for (_, body), prepared in zip(bodies, resolver.prepare(documents), strict=True):
            resolver.singletons, resolver.style = body.singletons, body.style
            document = resolver.resolve(*prepared)
            answer = native.to_json(document)
            if body.chunk_words:
                answer["chunks"] = native.chunks_json(document)
            if body.text is None:
                answer["messages"] = resolved_messages(document, body.newest)
            answers.append(native.json_line(answer).rstrip())
        return ",".join(answers).encode(errors="replace")
