"""Quotations, and who speaks each word to whom."""

from collections import Counter
from dataclasses import dataclass, replace

from coref_logic.extraction.english.clauses import SUBJECTS, subject_of
from coref_logic.extraction.english.word_classes import word_class
from coref_logic.extraction.parser.parse import Parse
from coref_logic.extraction.parser.pipeline import SPEAKER_LABEL
from coref_logic.extraction.spans.phrases import NOUN_TAGS

NARRATOR = ""
_MAX_QUOTATION_WORDS = 2_000
_TAG_REACH = 7  # words from a quotation to the verb of its "she said"
_EXCHANGE_GAP = 60  # words of narration that end an exchange


@dataclass(frozen=True, slots=True)
class Quote:
    first: int
    last: int
    speaker: int | None = None
    """The head word of the phrase that names the speaker."""
    stated: bool = False
    """Whether the text says so, as in "she said", or it is inferred from the turns."""
    turn: int = 0
    """The first word of the first quotation that its speaker utters in this turn."""


@dataclass(frozen=True, slots=True)
class Voice:
    speaker: str
    addressee: str | None = None
    turn: int = 0
    quote: Quote | None = None
    speaker_word: int | None = None
    addressee_word: int | None = None


def find_quotes(parse: Parse) -> list[Quote]:
    """The outermost quotations that hold speech, not those that only mark a term or a title."""
    spans = [span for span in _quoted_spans(parse) if _is_speech(parse, *span)]
    quoted = {word for first, last in spans for word in range(first, last + 1)}
    quotes = []
    for first, last in spans:
        speaker = _stated_speaker(parse, first, last, quoted)
        quotes.append(Quote(first, last, speaker, speaker is not None, first))
    return _infer_speakers(parse, quotes, quoted)


def find_voices(parse: Parse, quotes: list[Quote]) -> list[Voice]:
    """The voice of each word."""
    characters = _quoted_speakers(parse, quotes)
    speakers = [NARRATOR if s is None or s in characters else s for s in parse.speaker]
    labels = {
        parse.speaker[parse.sentence[w]]: w
        for w in reversed(range(len(parse)))
        if parse.dep[w] == SPEAKER_LABEL
    }
    turns = [i for i, speaker in enumerate(speakers) if i == 0 or speaker != speakers[i - 1]]
    voices: list[Voice] = []
    for number, (start, end) in enumerate(zip(turns, [*turns[1:], len(speakers)], strict=False)):
        speaker = speakers[start]
        neighbours = [speakers[turns[n]] for n in (number - 1, number + 1) if 0 <= n < len(turns)]
        other = next((s for s in neighbours if s != NARRATOR), None) if speaker != NARRATOR else None
        for sentence in range(start, end):
            addressee = parse.addressee[sentence] or other
            words = parse.sentences[sentence]
            turn = parse.sentences[start][0] if speaker != NARRATOR else -1
            voice = Voice(
                speaker, addressee, turn, None, labels.get(speaker), labels.get(addressee or NARRATOR)
            )
            voices.extend([voice] * len(words))

    keys = [_speaker_key(parse, quote, characters) for quote in quotes]
    for number, quote in enumerate(quotes):
        partner = _partner(quotes, keys, number)
        addressee = parse.addressee[parse.sentence[quote.first]] if keys[number] in characters else None
        voice = Voice(
            keys[number],
            addressee or (None if partner is None else keys[partner]),
            quote.turn,
            quote,
            quote.speaker,
            None if partner is None else quotes[partner].speaker,
        )
        voices[quote.first : quote.last + 1] = [voice] * (quote.last + 1 - quote.first)
    return voices


def _quoted_spans(parse: Parse) -> list[tuple[int, int]]:
    spans = []
    opening: int | None = None
    for word, text in enumerate(parse.word):
        starts_paragraph = word == 0 or _paragraph(parse, word) != _paragraph(parse, word - 1)
        # A speech of several paragraphs reopens without closing.
        if opening is not None and (starts_paragraph or word - opening > _MAX_QUOTATION_WORDS):
            spans.append((opening, word - 1))
            opening = None
        if text not in ('"', "'"):
            continue
        free_before = starts_paragraph or parse.spaced[word - 1] or parse.word[word - 1] in ("(", "[")
        opens = free_before and not parse.spaced[word]
        if opening is None:
            opening = word if opens else None
        elif text == parse.word[opening]:
            if opens and text == '"':
                spans.append((opening, word - 1))
                opening = word
            # After an s, a single mark is more likely a possessive.
            elif not opens and (text == '"' or not parse.lower[word - 1].endswith(("s", "in"))):
                spans.append((opening, word))
                opening = None
    if opening is not None and parse.word[opening] == '"':
        spans.append((opening, len(parse) - 1))
    return spans


def _paragraph(parse: Parse, word: int) -> int:
    return parse.paragraph[parse.sentence[word]]


def _is_speech(parse: Parse, first: int, last: int) -> bool:
    punctuated = last - 1 > first and parse.word[last - 1] in ("!", "?", ",", ".", ";", "--", "—")
    starts_sentence = parse.sentences[parse.sentence[first]][0] == first
    personal = any(tag in ("PRP", "PRP$") for tag in parse.tag[first:last])
    return personal or last - first > 6 or (punctuated and starts_sentence)


def _stated_speaker(parse: Parse, first: int, last: int, quoted: set[int]) -> int | None:
    runs_on = parse.word[last - 1] in (",", "!", "?", "--", "—") or parse.word[last + 1 : last + 2] == [","]
    after = range(last + 1, min(last + 1 + _TAG_REACH * 3, len(parse)))
    for word in after if runs_on else ():
        if word in quoted or _paragraph(parse, word) != _paragraph(parse, last) or parse.tag[word] == ".":
            break
        sure = parse.word[last - 1] == "," and parse.tag[word] in ("VBD", "VBZ") and word - last <= 3
        if (sure or _reports(parse, word)) and (
            speaker := _speaker_of(parse, word, quoted, last)
        ) is not None:
            return speaker
    if first and parse.tag[first - 1] != "." and _paragraph(parse, first - 1) == _paragraph(parse, first):
        for word in range(first - 1, max(first - 1 - _TAG_REACH * 3, -1), -1):
            if word in quoted or parse.tag[word] == ".":
                break
            if _reports(parse, word):
                return _speaker_of(parse, word, quoted, -1)
    return None


def _reports(parse: Parse, word: int) -> bool:
    return parse.tag[word].startswith("VB") and parse.lemma[word] in word_class("speech_verbs")


def _speaker_of(parse: Parse, verb: int, quoted: set[int], quote_end: int) -> int | None:
    subject = subject_of(parse, verb)
    inverted = all(not word[0].isalnum() for word in parse.word[max(quote_end, verb - 3) + 1 : verb])
    if subject is not None and subject not in quoted and not (inverted and subject < verb):
        return subject
    # In "said Jane", the parser often takes the subject for an object.
    for word in range(verb + 1, min(verb + _TAG_REACH, len(parse))):
        if parse.tag[word] in (",", ".", ":", "IN", "``"):
            break
        if parse.tag[word] in (*NOUN_TAGS, "PRP") and parse.dep[word] not in ("compound", "poss", "nmod"):
            return word
    return None


def _infer_speakers(parse: Parse, quotes: list[Quote], quoted: set[int]) -> list[Quote]:
    turns: list[list[Quote]] = []
    for quote in quotes:
        if turns and _continues(parse, turns[-1], quote):
            turns[-1].append(quote)
        else:
            turns.append([quote])

    speakers: list[int | None] = []
    result: list[Quote] = []
    for number, turn in enumerate(turns):
        speaker = next((quote.speaker for quote in turn if quote.stated), None)
        stated = speaker is not None
        if speaker is None:
            speaker = _subject_before(parse, turn[0].first, quoted)
        # Two people take turns.
        if (
            speaker is None
            and number >= 2
            and all(turns[n][0].first - turns[n - 1][-1].last < _EXCHANGE_GAP for n in (number, number - 1))
        ):
            speaker = speakers[number - 2]
        speakers.append(speaker)
        result.extend(replace(quote, speaker=speaker, stated=stated, turn=turn[0].first) for quote in turn)
    return result


def _continues(parse: Parse, turn: list[Quote], quote: Quote) -> bool:
    previous = turn[-1]
    if parse.word[previous.last] != parse.word[previous.first]:
        return quote.first == previous.last + 1
    if _paragraph(parse, previous.last) != _paragraph(parse, quote.first):
        return False
    named = next((q.speaker for q in turn if q.stated), None)
    if quote.speaker is not None and named is not None and quote.speaker != named:
        return False
    # Where the text has no paragraphs, only a short "she said" keeps a turn going.
    gap = quote.first - previous.last - 1
    return parse.paragraph[-1] > 0 or (
        gap > 0
        and parse.sentence[quote.first] - parse.sentence[previous.last] <= 1
        and (previous.stated or (quote.speaker is None and gap < _TAG_REACH))
    )


def _subject_before(parse: Parse, first: int, quoted: set[int]) -> int | None:
    """The subject of the narration that leads up to a quotation in its paragraph."""
    if first == 0 or first - 1 in quoted or _paragraph(parse, first - 1) != _paragraph(parse, first):
        return None
    for word in parse.sentences[parse.sentence[first - 1]]:
        if (
            word < first
            and word not in quoted
            and parse.dep[word] in SUBJECTS
            and parse.dep[parse.head[word]] == "ROOT"
        ):
            return word if parse.tag[word] == "NNP" or parse.lower[word] in ("i", "he", "she") else None
    return None


def _quoted_speakers(parse: Parse, quotes: list[Quote]) -> set[str]:
    """The given speakers who speak in quotation marks, so that the rest of their sentences is narration."""
    touched = {
        s for quote in quotes for s in range(parse.sentence[quote.first], parse.sentence[quote.last] + 1)
    }
    within = Counter(parse.speaker[sentence] for sentence in touched)
    return {
        speaker
        for speaker, count in Counter(parse.speaker).items()
        if speaker and 2 * within[speaker] > count
    }


def _speaker_key(parse: Parse, quote: Quote, characters: set[str]) -> str:
    given = parse.speaker[parse.sentence[min(quote.first + 1, quote.last)]]
    if given in characters:
        return given
    word = quote.speaker
    if word is None:
        return f"#{quote.turn}"
    if parse.lower[word] == "i":
        return given or NARRATOR
    if parse.tag[word] == "NNP":
        return " ".join(
            parse.lower[
                min([word, *(c for c in parse.children[word] if parse.dep[c] == "compound")]) : word + 1
            ]
        )
    return f"#{word}"


def _partner(quotes: list[Quote], keys: list[str], number: int) -> int | None:
    """The nearest quotation by someone else in the same exchange, an earlier one first."""
    for step in (-1, 1):
        for other in range(number + step, number + 8 * step, step):
            if not 0 <= other < len(quotes):
                break
            earlier, later = sorted((other, other - step))
            if quotes[later].first - quotes[earlier].last > _EXCHANGE_GAP:
                break
            if keys[other] != keys[number]:
                return other
    return None
