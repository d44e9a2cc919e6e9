"""The words of SRT and WebVTT cues, run together into paragraphs."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from coref_logic.errors import CorefError
from coref_logic.formats.documents.turns import Extracted, as_prose, as_transcript
from coref_logic.system.files import decode
from coref_logic.text.paragraphs import opening_label

_VOICE = re.compile(r"<v(?:\.[^\s<>]*+)?\s++([^<>]++)>")
_TAG = re.compile(r"</?[a-zA-Z\d][^<>]*+>|\{\\[^{}]*+\}")
_NEW_SPEAKER = re.compile(r"[-–—](?![-\d]) *|>>+ *")
_TIMED_WORD = re.compile(r"<\d[\d:.]++><c")
_TIMINGS = re.compile(r"\d[,.]\d++ *+-+>|--> *+\d")
_ENDED = re.compile(r"[.!?][\"'”’)\]]*$|[\])♪]$")
_PAUSE_MILLISECONDS = 2000


@dataclass
class _Paragraph:
    voice: str | None
    lines: list[str]


def extract_srt(data: bytes, name: str) -> Extracted:
    return _extract(decode(data, name), name, "srt")


def extract_vtt(data: bytes, name: str) -> Extracted:
    return _extract(decode(data, name), name, "vtt")


def _extract(text: str, name: str, format: str) -> Extracted:
    paragraphs: list[_Paragraph] = []
    label = None
    for voice, line, after_pause in _cue_lines(text, name, format):
        last = paragraphs[-1] if paragraphs else _Paragraph(None, ["."])
        ended = _ENDED.search(last.lines[-1])
        dash = _NEW_SPEAKER.match(line)
        line = line[dash.end() :] if dash else line
        own_label = opening_label(line)
        if own_label and own_label[1] == label and not ended:  # A meeting's transcript labels every cue.
            line, own_label = line[own_label.end() :].lstrip(), None
        if not paragraphs or dash or own_label or (voice and voice != last.voice) or (after_pause and ended):
            paragraphs.append(_Paragraph(voice or last.voice, []))
            label = own_label[1] if own_label else None
        paragraphs[-1].lines.append(line)
    turns = [(paragraph.voice, " ".join(paragraph.lines).strip()) for paragraph in paragraphs]
    return as_transcript(turns) if any(voice for voice, _ in turns) else as_prose(words for _, words in turns)


def _cue_lines(text: str, name: str, format: str) -> Iterator[tuple[str | None, str, bool]]:
    """Each line's voice and words, and whether a pause comes before it."""
    import webvtt

    lines = re.split(r"\r\n?|\n", text)
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    # SRT parts its cues by a line that looks empty; in WebVTT a line of spaces is a part of the cue.
    given = [line.strip() or (line if format == "vtt" else "") for line in lines[first:]]
    cues = webvtt.from_buffer(given, format=format).captions
    _refuse_lost_cues(lines, {line.strip() for cue in cues for line in cue.lines}, name)
    # Automatic captions roll: each cue shows the line before it again.
    rolls, shown, end = _TIMED_WORD.search(text), "", 0
    for cue in cues:
        after_pause = cue.start_time.in_milliseconds() - end > _PAUSE_MILLISECONDS
        end, voice = cue.end_time.in_milliseconds(), None
        payload = cue.lines[:-1] if cue.lines[-2:-1] == [" "] and cue.lines[-1].isdigit() else cue.lines
        for line in payload:
            for index, part in enumerate(_VOICE.split(line)):
                words = " ".join(html.unescape(_TAG.sub("", part)).split())
                if index % 2:
                    voice = words
                elif words and not (rolls and words == shown):
                    yield voice, words, after_pause
                    shown, after_pause = words, False


def _refuse_lost_cues(lines: list[str], kept: set[str], name: str) -> None:
    """The library drops a cue whose timings it cannot read, or takes them for words, and says nothing."""
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if _TIMINGS.search(line) and (line.strip() in kept or (below.strip() and below.strip() not in kept)):
            raise CorefError(
                f"{name}:{number}: this cue is damaged; mend its number or its timings, "
                "which read like `00:00:01.000 --> 00:00:03.000`"
            )
