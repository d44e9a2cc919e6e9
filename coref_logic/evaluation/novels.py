"""Scores speakers and characters on whole novels, from their raw text."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

from coref_logic.core import ResolverCore
from coref_logic.document import Document, Entity, Quotation
from coref_logic.extraction.parser.store import stored_parses
from coref_logic.formats.annotation.pdnc import CHARACTERS, Line, Novel, alias_key
from coref_logic.ruleset.sources import Source
from coref_logic.scoring.metrics import Counts, bcub
from coref_logic.system.progress import tracked

ALL = "all"


@dataclass(frozen=True)
class Attribution:
    line: Line
    quotation: Quotation | None
    given: str | None
    """The character by whose aliases the entity of the quotation's speaker is most often called."""

    @property
    def is_right(self) -> bool:
        return self.given is not None and alias_key(self.given) == alias_key(self.line.speaker)


@dataclass(frozen=True)
class NovelScores:
    attributions: Sequence[Attribution] = ()
    names: Counts = field(default_factory=Counts)
    """B³ over the mentions whose words are an alias."""

    def __add__(self, other: "NovelScores") -> "NovelScores":
        return NovelScores((*self.attributions, *other.attributions), self.names + other.names)

    def accuracy(self, kind: str = ALL) -> float | None:
        right = [each.is_right for each in self.attributions if kind in (ALL, each.line.kind)]
        return sum(right) / len(right) if right else None


def evaluate_novels(
    novels: Sequence[Novel], resolver: ResolverCore, cast_with: Callable[[Source], ResolverCore] | None = None
) -> Iterator[NovelScores]:
    """`cast_with` makes the same resolver with a cast, if each novel is to be given its own."""
    for novel in tracked(novels, "Resolving"):
        own = cast_with(Source(f"{novel.document.id}/{CHARACTERS}", novel.cast)) if cast_with else resolver
        own.singletons, own.unmatched = True, resolver.unmatched
        (parse,) = stored_parses([novel.document], own.parser)
        yield score_novel(novel, own.resolve(novel.document, own.analyse(novel.document, parse)))
    resolver.unmatched.report()


def score_novel(novel: Novel, response: Document) -> NovelScores:
    """The response should have its singletons, or a name that is linked to nothing goes uncounted."""
    called = [(entity, _characters(novel, entity)) for entity in response.entities or ()]
    character_at = {
        mention.span: characters.most_common(1)[0][0]
        for entity, characters in called
        if characters
        for mention in entity.mentions
    }
    outermost = list(_outermost(response.quotations))
    ends = [quotation.end for quotation in outermost]
    attributions = []
    for line in novel.lines:
        start, end = line.parts[0] if line.parts else (0, 0)
        place = bisect_right(ends, start)
        found = outermost[place] if place < len(ends) and outermost[place].start < end else None
        given = character_at.get(found.speaker) if found and found.speaker else None
        attributions.append(Attribution(line, found, given))
    return NovelScores(attributions, _b_cubed([characters for _, characters in called]))


def _characters(novel: Novel, entity: Entity) -> Counter[str]:
    """How often the entity is called by an alias of each character. A shared alias tells nothing."""
    bearers = (novel.aliases.get(alias_key(mention.text), ()) for mention in entity.mentions)
    return Counter(name for names in bearers if len(names) == 1 for name in names)


def _outermost(quotations: Sequence[Quotation]) -> Iterator[Quotation]:
    end = 0
    for quotation in quotations:
        if quotation.start >= end:
            end = quotation.end
            yield quotation


def _b_cubed(entities: Sequence[Counter[str]]) -> Counts:
    numbers = count()
    response = [[(next(numbers), name) for name in each.elements()] for each in entities if each]
    key = defaultdict(list)
    for mention in chain.from_iterable(response):
        key[mention[1]].append(mention)
    return bcub(list(key.values()), response)
