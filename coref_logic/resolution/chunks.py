"""Cuts a document into chunks that stand alone, since each names the entities that come from outside it."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from coref_logic.document import Chunk, Span
from coref_logic.extraction.naming.replacing import SPEECH_PRONOUNS, THIRD_PERSON
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.resolution.answer import Resolution
from coref_logic.resolution.outline import Outline
from coref_logic.resolution.resolved_text import Edit, Editor, apply_edits
from coref_logic.resolution.style import MIN_CONFIDENCE_IN_CHUNKS
from coref_logic.resolution.subjects import LEAST_CONFIDENCE, Subjects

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
