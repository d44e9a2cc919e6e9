"""Documents, mentions and entities as plain data.

Every offset is half-open and counts code points in `Document.text`.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from html import escape
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    import pandas as pd

Span = tuple[int, int]
MentionKind = Literal["pronoun", "name", "noun", "event"]
Markup = Literal["markdown", "html", "transcript"]

_SHOWN_CHARACTERS = 20_000
MENTION_COLUMNS = (
    *("document", "entity", "name", "start", "end", "text", "head", "kind"),
    *("antecedent_start", "antecedent_end", "antecedent", "rules", "confidence"),
)


@dataclass(frozen=True, slots=True)
class Sentence:
    words: tuple[Span, ...]
    speaker: str | None = None
    addressee: str | None = None


@dataclass(frozen=True, slots=True)
class Mention:
    """A phrase that refers to something. An annotated file may give no more than its place."""

    start: int
    end: int
    text: str
    head: Span | None = None
    antecedent: Span | None = None
    rules: tuple[str, ...] = ()
    """The names of the rules that spoke for the link to the antecedent, strongest first."""
    confidence: float | None = None
    """The chance that this link is right."""
    kind: MentionKind | None = None
    possessive: bool = False
    """Whether it is a possessive pronoun, or a phrase that ends in its own `'s`."""
    core: Span | None = None
    """The part that can stand as a name: no apposition, parenthesis, relative clause or `'s`."""
    minimal: tuple[Span, ...] = ()
    """MUC's `MIN`: a response matches when it lies within the mention and holds one of these."""
    optional: bool = False
    """MUC's `STATUS="OPT"`: its link counts only if the response has it."""
    name: Span | None = None
    """The proper name that it holds, with any title: "Mr. Holt" in "my dear Mr. Holt"."""

    @property
    def span(self) -> Span:
        return (self.start, self.end)


@dataclass(frozen=True, slots=True)
class Entity:
    """Mentions of one thing, in the order of the text (by start, longer first)."""

    id: int
    mentions: tuple[Mention, ...]
    name: str = ""
    type: str | None = None
    members: tuple[int, ...] = ()
    """For a group with split antecedents, the ids of the two or more entities that it is made of."""
    auxiliary: bool = False
    """Whether it has one mention, and is listed only because it is such a group or a member of one."""
    gender: str | None = None
    global_id: str | None = None
    """What `link` knows a named entity by, in every document of a collection."""
    global_name: str | None = None

    @property
    def label(self) -> str:
        """Its name on one line. An annotated file gives no names, so the first mention stands in."""
        return " ".join((self.name or self.mentions[0].text).split())


@dataclass(frozen=True, slots=True)
class Quotation:
    start: int
    end: int
    speaker: Span | None = None
    """A mention of its speaker: the subject of its tag, if it has one."""
    addressee: Span | None = None
    rules: tuple[str, ...] = ()
    """The names of the rules that spoke for the speaker, strongest first."""
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Replacement:
    """A pronoun's place in the text, and the place of the name that stands for it in the resolved text."""

    old: Span
    new: Span
    entity: int
    confidence: float | None = None
    """The chance that the name is right."""


@dataclass(frozen=True, slots=True)
class Chunk:
    """A stretch of a document, in which the first mention of each entity from outside it has its name."""

    id: str
    document: str
    start: int
    end: int
    text: str
    original: str
    entities: Mapping[int, str]
    """The name of each entity that it probably speaks of, by the entity's id."""
    replacements: tuple[Replacement, ...]
    """`old` counts in the document's text, and `new` in the chunk's."""
    fields: Mapping[str, object]
    confidences: Mapping[int, float] = field(default_factory=dict)
    """For each of `entities`, the chance that it is spoken of here."""
    context: str = ""
    """One line to embed with it: the title, the headings above it, and the names of its entities."""
    global_ids: Mapping[int, str] = field(default_factory=dict)
    """From `link`, for each of `entities` that has a name."""


@dataclass(frozen=True, slots=True)
class Source:
    """Where a document was read, for messages and for writing it back with nothing lost."""

    path: str
    line: int = 1
    format: str = "text"
    lines: tuple[str, ...] = ()
    """The document's own lines, in a format whose other columns and comments a writer keeps."""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"


@dataclass(frozen=True, slots=True)
class Document:
    id: str
    text: str
    sentences: tuple[Sentence, ...] | None = None
    """The split into sentences and words; None for raw text that has not been parsed."""
    entities: tuple[Entity, ...] | None = None
    """None where nothing was annotated or resolved, which differs from having no entities."""
    quotations: tuple[Quotation, ...] = ()
    resolved: str | None = None
    replacements: tuple[Replacement, ...] = ()
    checksum: str | None = None
    """Identifies everything that decided the entities: rules, code, word lists, parser and opinions."""
    markup: Markup | None = None
    fields: Mapping[str, object] = field(default_factory=dict)
    """A record's other fields, which pass through to the output."""
    source: Source | None = field(default=None, compare=False)
    pronouns_left: int = field(default=0, compare=False)
    """How many pronouns kept their place only because their name was too doubtful."""
    chunks: tuple[Chunk, ...] | None = field(default=None, compare=False)
    lone_names: tuple[Entity, ...] | None = field(default=None, compare=False)
    """The named entities that `entities` leaves out for having one mention. Their ids follow on."""

    @property
    def words(self) -> list[Span]:
        return [word for sentence in self.sentences or () for word in sentence.words]

    @property
    def place(self) -> str:
        """How a message names this document."""
        return f"{self.source}: document `{self.id}`" if self.source else f"document `{self.id}`"

    @property
    def chains(self) -> tuple[Entity, ...]:
        """The entities that count in scores, and in formats that have no members."""
        return tuple(entity for entity in self.entities or () if not entity.auxiliary)

    @property
    def mentions(self) -> list[tuple[Entity, Mention]]:
        """Each mention with its entity, in the order of the text."""
        pairs = [(entity, mention) for entity in self.entities or () for mention in entity.mentions]
        return sorted(pairs, key=lambda pair: (pair[1].start, -pair[1].end))

    def mention_rows(self) -> list[tuple[object, ...]]:
        """The values of `MENTION_COLUMNS` for each mention."""
        return [
            (
                *(self.id, entity.id, entity.label, m.start, m.end, m.text),
                *(m.head and self.text[slice(*m.head)], m.kind, *(m.antecedent or (None, None))),
                *(m.antecedent and self.text[slice(*m.antecedent)], " ".join(m.rules), m.confidence),
            )
            for entity, m in self.mentions
            if not entity.auxiliary
        ]

    def to_pandas(self) -> "pd.DataFrame":
        """A row for each mention, as `--to mentions` writes them."""
        import pandas as pd

        gapped = {"antecedent_start": "Int64", "antecedent_end": "Int64", "confidence": "float64"}
        return pd.DataFrame(self.mention_rows(), columns=MENTION_COLUMNS).astype(gapped)

    def _repr_html_(self) -> str:
        """How a notebook shows it: each entity in a colour, with its name and rules under the pointer."""
        text = self.text[:_SHOWN_CHARACTERS]
        tags = []
        for number, (entity, mention) in enumerate(self.mentions):
            if mention.start < mention.end <= len(text):
                sure = "" if mention.confidence is None else f"confidence {mention.confidence:.2f}"
                title = escape("\n".join(filter(None, (entity.name, sure, *mention.rules))))
                style = f"background: hsla({entity.id * 137 % 360}, 80%, 55%, 0.3); border-radius: 0.25em"
                tags.append((mention.start, 1, number, f'<span style="{style}" title="{title}">'))
                tags.append((mention.end, 0, -number, f"<sub>{entity.id}</sub></span>"))
        parts, done = [], 0
        for place, _, _, tag in sorted(tags):
            parts += [escape(text[done:place]), tag]
            done = place
        rest = len(self.text) - len(text)
        parts += [escape(text[done:]), f"<i> … and {rest:,} more characters</i>" if rest else ""]
        # The classes keep MathJax from reading what lies between two dollar signs as a formula.
        opening = (
            '<div class="tex2jax_ignore mathjax_ignore" style="white-space: pre-wrap; line-height: 1.8">'
        )
        return f"{opening}{''.join(parts)}</div>"


def to_resolved_offset(offset: int, replacements: Sequence[Replacement]) -> int:
    """Where an offset of the text lies in the resolved text. One in a pronoun goes to its name's start."""
    return _map_offset(offset, replacements, "old", "new")


def to_original_offset(offset: int, replacements: Sequence[Replacement]) -> int:
    """Where an offset of the resolved text lies in the text. One in a name goes to its pronoun's start."""
    return _map_offset(offset, replacements, "new", "old")


def _map_offset(offset: int, replacements: Sequence[Replacement], source: str, target: str) -> int:
    here, there = attrgetter(source), attrgetter(target)
    count = bisect_right(replacements, offset, key=lambda replacement: here(replacement)[0])
    if not count:
        return offset
    last = replacements[count - 1]
    beyond = offset - here(last)[1]
    return int(there(last)[0] if beyond < 0 else there(last)[1] + beyond)
