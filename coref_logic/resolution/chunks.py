"""Cuts a document into chunks that stand alone, since each names the entities that come from outside it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from numbers import Integral

from coref_logic.document import Chunk, Span
from coref_logic.errors import CorefError, quoted
from coref_logic.extraction.naming.replacing import SPEECH_PRONOUNS, THIRD_PERSON
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.resolution.answer import Resolution
from coref_logic.resolution.outline import Outline
from coref_logic.resolution.resolved_text import Edit, Editor, apply_edits
from coref_logic.resolution.style import MIN_CONFIDENCE_IN_CHUNKS
from coref_logic.resolution.subjects import LEAST_CONFIDENCE, Subjects
from coref_logic.text.view import View

_UNSEEN = re.compile(r"[\s\x00-\x1f\x7f-\x9f\xad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]+")
"""Splitters trim, join and drop white space and invisible characters as they please."""
_HEADING = re.compile(r"(?<![^\r\n\ufeff])[ \t]*#{1,6}(?:[ \t][^\r\n]*|(?![^\r\n]))")
_TAG = re.compile(r"<[/!]?[a-zA-Z][^<>]*>")
_SPACE = re.compile(r"\s")
_LINE_BREAKS = re.compile(r"(?:\r\n|[\r\n])(?>(?:[ \t]*+(?:\r\n|[\r\n]))*)")


def cut(text: str, parse: Parse, words: int) -> list[Span]:
    """As many whole turns or paragraphs as fit in `words`.

    A longer turn is cut at paragraphs, a longer paragraph at sentences, and a sentence never. The chunks
    hold all of the text but the white space between them.
    """
    edges = [0, *(_boundary(text, parse, sentence[0]) for sentence in parse.sentences[1:]), len(text)]
    sizes = [len(text[start:end].split()) for start, end in pairwise(edges)]
    needed, turns = sizes.copy(), _turns_of_sentences(parse)
    # The first sentence of a paragraph, and then of a turn, asks for room for all of it.
    for units in parse.paragraph, turns:
        for _, group in groupby(range(len(parse.sentences)), key=units.__getitem__):
            sentences = list(group)
            if (whole := sum(sizes[number] for number in sentences)) <= words or units is turns:
                needed[sentences[0]] = max(whole, needed[sentences[0]])
    starts, filled = [0], 0
    for number in range(len(parse.sentences)):
        is_under_label = number and turns[number - 1] == turns[number] and _is_label(parse, number - 1)
        if filled and filled + needed[number] > words and not is_under_label:
            starts.append(edges[number])
            filled = 0
        filled += sizes[number]
    trimmed = (_trimmed(text, start, end) for start, end in pairwise([*starts, len(text)]))
    return [(start, end) for start, end in trimmed if start < end]


def _turns_of_sentences(parse: Parse) -> list[int]:
    """For each sentence, the index of its turn; in narration, a negative number of its own."""
    turns = [-1 - number for number in range(len(parse.sentences))]
    for index, turn in enumerate(parse.turns):
        for span in (*turn.words, *(party.label for party in turn.parties if party.label)):
            for word in parse.words_in(span):
                turns[parse.sentence[word]] = index
    return turns


def _is_label(parse: Parse, sentence: int) -> bool:
    return any(parse.dep[word] == SPEAKER_LABEL for word in parse.sentences[sentence])


def _speaker_above(parse: Parse, subjects: Subjects, span: Span) -> Iterator[Edit]:
    """The label that a chunk lacks if it starts within a turn."""
    words = parse.words_in(span)
    if parse.turns and words and not _is_label(parse, sentence := parse.sentence[words[0]]):
        speaker = subjects.speaker(parse.speaker[sentence] or "(narration)")
        if speaker.name[0] != "(":
            yield Edit((span[0], span[0]), f"{speaker.name}: ", speaker.id or 0, speaker.confidence)


def chunks_at(editor: Editor, spans: Sequence[Span]) -> tuple[Chunk, ...]:
    resolution, least = editor.resolution, min(editor.style.min_confidence, LEAST_CONFIDENCE)
    document, analysis, referents = resolution.document, resolution.analysis, resolution.referents
    heads = sorted((analysis.parse.start[analysis.phrases[number - 1].head], number) for number in referents)
    outline, subjects = Outline(document, editor.names.speller), Subjects(resolution, editor.names)
    # A conversation's fields hold all its messages, which are not to be repeated in every chunk.
    is_transcript = document.markup == "transcript"
    fields = {
        name: value for name, value in document.fields.items() if not (is_transcript and type(value) is list)
    }
    alone = _alone_in_gender(resolution) if editor.style.min_confidence <= MIN_CONFIDENCE_IN_CHUNKS else ()
    chunks = []
    for count, (start, end) in enumerate(spans, 1):
        inside = sorted(n for _, n in heads[bisect_left(heads, (start,)) : bisect_left(heads, (end,))])
        first = analysis.parse.words_in((start, end)).start
        # A chunk that opens with "She" says nothing by itself, so the only woman is named even in doubt.
        opening = [n for n in inside if n in alone and analysis.phrases[n - 1].head == outline.skip(first)]
        edits = [
            *_speaker_above(analysis.parse, subjects, (start, end)),
            *_first_mentions(editor, inside, start, opening),
        ]
        text, replacements = apply_edits(document.text, (start, end), edits)
        about = subjects.within((start, end), inside, least)
        headings = outline.above(first)
        names = dict.fromkeys(" ".join(each.name.split()) for each in about)
        chunks.append(
            Chunk(
                id=f"{document.id}#{count}",
                document=document.id,
                start=start,
                end=end,
                text=text,
                original=document.text[start:end],
                entities={each.id: each.name for each in about if each.id},
                replacements=replacements,
                fields=fields,
                confidences={each.id: each.confidence for each in about if each.id},
                context=" | ".join(filter(None, (" > ".join(headings), "; ".join(names)))),
            )
        )
    return tuple(chunks)


def _alone_in_gender(resolution: Resolution) -> set[int]:
    """Each "she" of the document's only woman, and each "he" of its only man, where they have a name."""
    analysis, referents = resolution.analysis, resolution.referents
    # Entities by the gender that a name or noun of theirs shows; under None, people whose name shows none.
    shown: dict[str | None, set[int]] = defaultdict(set)
    for number, entity in resolution.first_mention.items():
        own, kind = analysis.attributes[number - 1], analysis.phrases[number - 1].kind
        only_describes = analysis.positions[number - 1].role in ("predicate", "apposition")
        is_person = own.gender or (kind == "name" and own.category == "person")
        if is_person and kind != "pronoun" and own.number != "plural" and not only_describes:
            shown[own.gender].add(entity)
    unknown = shown[None] - shown["female"] - shown["male"]
    return {
        number
        for number, referent in referents.items()
        if analysis.attributes[number - 1].family in ("he", "she")
        and (referent.name and referent.name.is_proper)
        and (shown[analysis.attributes[number - 1].gender] or unknown) == {resolution.first_mention[number]}
    }


def _first_mentions(
    editor: Editor, mentions: Sequence[int], start: int, needed: Sequence[int]
) -> Iterator[Edit]:
    """Where an entity's first mention is doubtful or cannot take its name, the next one does."""
    referents = editor.resolution.referents
    named_inside = {referents[number].entity.id for number in mentions if editor.holds_name(number)}
    settled = set()
    for number in mentions:
        referent = referents[number]
        id, name, wording = referent.entity.id, referent.name, referent.wordings.get(number)
        if editor.is_due_as_party(number) and isinstance(edit := editor.edit(number), Edit):
            settled.add(id)
            yield edit
        if id in settled or name is None:
            continue
        is_native = id in named_inside and referent.entity.mentions[0].start >= start
        if is_native or editor.holds_name(number) or (wording and not name.is_proper):
            settled.add(id)
        elif _may_take_name(editor, number) and isinstance(
            edit := editor.edit(number, or_beside=True, in_doubt=number in needed), Edit
        ):
            settled.add(id)
            yield edit


def _may_take_name(editor: Editor, mention: int) -> bool:
    if wording := editor.resolution.referents[mention].wordings.get(mention):
        return wording.proper or editor.is_description(mention)
    return editor.word(mention) in THIRD_PERSON | SPEECH_PRONOUNS


def _boundary(text: str, parse: Parse, word: int) -> int:
    """Before a sentence, and before any markup that opens its line."""
    after, before = parse.end[word - 1], parse.start[word]
    if breaks := list(_LINE_BREAKS.finditer(text, after, before)):
        return max(reversed(breaks), key=lambda found: min(len(found[0].splitlines()), 2)).end()
    space = _SPACE.search(text, after, before)
    return space.end() if space else before


def _trimmed(text: str, start: int, end: int) -> Span:
    piece = text[start:end]
    return start + len(piece) - len(piece.lstrip()), start + len(piece.rstrip())


# --- The chunks of another splitter


def locate(text: str, boundaries: Iterable[Span | str]) -> list[Span]:
    """The spans of chunks that are given so, or as their texts in order. They may overlap."""
    if isinstance(boundaries, str):
        raise CorefError("`boundaries` is one string; give a list of the chunks' texts or of their spans")
    views: list[View] = []
    spans: list[Span] = []
    for number, given in enumerate(boundaries, 1):
        match getattr(given, "page_content", given):  # LangChain's `Document`
            case str(piece):
                views = views or _views(text)
                if (span := _find(text, views, piece, spans[-1] if spans else (0, 0))) is None:
                    raise CorefError(
                        f"chunk {number}, {quoted(piece)}, is not in the text after the chunk before it; "
                        "give the chunks in order and with their words unchanged, or give their spans"
                    )
                spans.append(span)
            case (Integral() as start, Integral() as end) if 0 <= int(start) <= int(end) <= len(text):
                spans.append((int(start), int(end)))
            case _:
                raise CorefError(
                    f"chunk {number}, {quoted(given)}, is no span of the text, which has {len(text):,} "
                    "characters; give (start, end) or the chunk's text"
                )
    return spans


def _views(text: str) -> list[View]:
    """The text's visible characters: without Markdown's headings, all of them, and without HTML's tags."""
    whole = View.of(text)
    views = {view.text: view for view in (whole.sub(_HEADING, ""), whole, whole.sub(_TAG, ""))}
    return [view.sub(_UNSEEN, "") for view in views.values()]


def _find(text: str, views: Sequence[View], piece: str, previous: Span) -> Span | None:
    """A chunk follows the one before it at once, or overlaps it as little as it can, or comes later."""
    if not (wanted := _UNSEEN.sub("", piece)):
        return previous[1], previous[1] + len(piece) * text.startswith(piece, previous[1])
    size = len(wanted)
    places = [(v, bisect_left(v.starts, previous[0]), bisect_left(v.starts, previous[1])) for v in views]
    searches: tuple[Callable[[str, int, int], int], ...] = (
        lambda within, _, end: within.find(wanted, end, end + size),
        lambda within, start, end: within.rfind(wanted, max(start + 1, end - size + 1), end + size - 1),
        lambda within, _, end: within.find(wanted, end),
        lambda within, start, _: within.find(wanted, start),
    )
    for search in searches:
        for view, start, end in places:
            if (at := search(view.text, start, end)) >= 0:
                first, last = view.original(at, at + size)
                exact = first - (len(piece) - len(piece.lstrip()))
                return (exact, exact + len(piece)) if text.startswith(piece, max(exact, 0)) else (first, last)
    return None
