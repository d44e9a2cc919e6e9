"""One answer, many views: the `Resolution` of a document, which every output and explanation only reads.

A mention goes by its number as a span of the `Analysis`, as it does in the rules.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from coref_logic.document import Document, Entity, Mention, Span
from coref_logic.extraction.analysis import Analysis
from coref_logic.extraction.naming.spelling import Form
from coref_logic.extraction.naming.wording import Wording

POINTS_PER_LOG_ODDS = 10
"""Ten more points make a pair e times as likely. The ranker learns its weights on this scale."""


class Option(NamedTuple):
    """An antecedent that a mention could have taken. The greater option wins."""

    tier: int
    """2 by a user's link rule, 1 by a shipped one, 0 by votes alone."""
    figure: int
    """The link rule's figure, or the total of the votes."""


@dataclass(frozen=True, slots=True)
class Link:
    kind: Literal["link", "votes", "split_link", "must_link"]
    antecedents: tuple[int, ...]
    """Only a `split_link` has more than one."""
    rules: tuple[str, ...]
    """Those that spoke for it, strongest first. A correction goes by its kind, such as `refers_to`."""
    confidence: float
    """The chance that it is right."""
    options: Mapping[int, Option]
    """All that the mention could have taken, its antecedent and its rivals alike."""
    points: int = 0
    """The total of the votes on it, whether or not they decided."""


class Sureness(NamedTuple):
    """Of a mention's name."""

    confidence: float
    weakest: int | None = None
    """The mention with the weakest link on the way to a use of the name."""


@dataclass(frozen=True, slots=True)
class Name:
    """What an entity with more than pronouns goes by: a stated name, its members', or its best wording."""

    stated: str | None
    members: tuple[int, ...]
    """For a group that is named after its members, a mention of each."""
    best: Wording | None
    form: Form
    bearers: tuple[int, ...]
    """The mentions that use it."""
    sureness: Mapping[int, Sureness]
    """For each mention of the entity."""

    @property
    def is_repeatable(self) -> bool:
        return self.stated is not None or bool(self.members or (self.best and self.best.repeatable))

    @property
    def is_plural(self) -> bool:
        return bool(self.members or (self.best and self.best.plural))

    @property
    def is_proper(self) -> bool:
        return self.stated is not None or bool(self.members or (self.best and self.best.proper))


@dataclass(frozen=True, slots=True)
class Referent:
    entity: Entity
    """As plain data, but for its name, whose spelling depends on the style: see `Names.label`."""
    mentions: Mapping[int, Mention]
    wordings: Mapping[int, Wording]
    """Of its names and noun phrases."""
    name: Name | None


@dataclass(frozen=True, slots=True)
class Resolution:
    document: Document
    """With its sentences, entities and quotations."""
    analysis: Analysis
    protected: Sequence[Span]
    """Code, addresses and tags, which no view may edit."""
    links: Mapping[int, Link]
    first_mention: Mapping[int, int]
    """For every mention, the first of its entity. A span that is no mention has none."""
    referents: Mapping[int, Referent]
    """For each mention of the document's entities, in the order of the text."""
