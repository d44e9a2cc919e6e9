"""`POST /resolve`: what it takes and gives, as its OpenAPI description has it."""

from copy import copy
from dataclasses import fields
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Markup, MentionKind, Span
from coref_logic.formats import native
from coref_logic.resolution.style import MIN_CONFIDENCE, MIN_CONFIDENCE_IN_CHUNKS, Style
from coref_logic.resolution.unmatched import Unmatched

STALE = "Coref-Logic-Stale-Rules"


class ResolveRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    text: str
    id: str = Field("text", description="What corrections know the document by.")
    markup: Markup | None = Field(None, description="Where the text is not plain.")
    singletons: bool = Field(False, description="Also give entities of one mention.")
    min_confidence: float | None = Field(
        None,
        ge=0,
        le=1,
        description=f"Of a name to be written [{MIN_CONFIDENCE}; {MIN_CONFIDENCE_IN_CHUNKS} with chunks].",
    )
    brackets: bool = Field(False, description="Add the name after the mention, in brackets.")
    first_only: bool = Field(False, description="Name an entity only once in a sentence.")
    descriptions: bool = Field(False, description='Name "the company" too.')
    keep_quotations: bool = Field(False, description="Leave quotations as they were spoken.")
    chunk_words: int | None = Field(None, ge=1, description="Also give chunks of about this many words.")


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


class Chunk(_Open):
    id: str
    document: str
    start: int
    end: int
    text: str = Field(description="With a name for each entity from outside it.")
    original: str
    entities: list[Named]
    replacements: list[Replacement]


class Resolution(_Open):
    """What `resolve --to json` writes."""

    version: int
    id: str
    text: str
    resolved: str = Field(description="The text with names in place of pronouns.")
    entities: list[Entity]
    replacements: list[Replacement]
    quotations: list[Quotation]
    checksum: str = Field(description="Of all that decided the result.")
    markup: Markup | None = None
    sentences: list[Sentence]
    chunks: list[Chunk] | None = Field(None, description="Only with `chunk_words`.")


class Refusal(BaseModel):
    detail: str


_STALE = {
    "description": "A rule file now has a fault, so the last good rules ran.",
    "schema": {"type": "boolean"},
}
RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {"model": Resolution, "headers": {STALE: _STALE}},
    401: {"model": Refusal, "description": "The token is missing or wrong."},
    403: {"model": Refusal, "description": "The Host or Origin is foreign."},
    413: {"model": Refusal, "description": "The body is past the limit."},
    422: {"model": Refusal, "description": "The request is malformed, or the text cannot be resolved."},
}


def resolve(resolver: ResolverCore, request: ResolveRequest) -> dict[str, object]:
    _ = resolver.engine, resolver.draft_engine, resolver.checksum  # Made once, and shared by the copies.
    resolver = copy(resolver)
    resolver.singletons, resolver.unmatched = request.singletons, Unmatched(())
    options = request.model_dump(include={field.name for field in fields(Style)}, exclude_none=True)
    least = MIN_CONFIDENCE_IN_CHUNKS if request.chunk_words else MIN_CONFIDENCE
    resolver.style = Style(**{"min_confidence": least, **options})
    document = resolver(Document(request.id, request.text, markup=request.markup))
    return native.to_json(document) | (
        {"chunks": native.chunks_json(document)} if request.chunk_words else {}
    )
