"""The words of SRT and WebVTT cues, run together into turns."""

import html
import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from coref_logic.errors import CorefError
from coref_logic.extraction.english.clean_text import ENGLISH
from coref_logic.formats.building import transcript
from coref_logic.system.files import decode
from coref_logic.text.chats import is_plainly_a_speaker, opening_label

_VOICE = re.compile(r"(?<!\w)<v(?:\.[^\s<>]*+)?\s++([^<>]++)>|</v>", re.IGNORECASE)
# Only the tags that players know: in "x<y, but x>z" and "<inaudible>" the brackets are text.
_TAG = re.compile(
    r"</?(?:[bciusv]|em|strong|font|span|ruby|rt|lang)(?:\.[^\s<>]*+)?(?:\s++[\w-]++\s*+=[^<>]*+)?\s*+>"
    r"|<lang\s++[\w-]++>|<\d++:[\d:.,]++>|\{\\[^{}]*+\}|\{/?[biu]\}",
    re.IGNORECASE,
)
_LINE_BREAK = re.compile(r"<br\s*+/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w++;")
_NO_CUE = re.compile(r"(?:NOTE|STYLE|REGION)\b")
_NEW_SPEAKER = re.compile(r"[-–—](?![-\d]) *|>>+ *")
_TIMED_WORD = re.compile(r"<\d[\d:.]++><c")
_TIMINGS = re.compile(r"\d[,.]\d++ *+-+>|--> *+\d")
_ENDED = re.compile(r"[.!?][\"'”’)\]]*$|[\])♪]$")
_PAUSE_MILLISECONDS = 2000
_ANY_LABEL = re.compile(r"(?P<name>[^:]{1,80}):(?= |$)")


class _Line(NamedTuple):
    voice: str | None
    words: str
    dash: str
    """The mark of a new speaker, if it has one."""
    opens_cue: bool
    after_pause: bool


def extract_srt(data: bytes, name: str) -> list[str]:
    return _paragraphs(decode(data, name), name, "srt")


def extract_vtt(data: bytes, name: str) -> list[str]:
    return _paragraphs(decode(data, name), name, "vtt")


def _paragraphs(text: str, name: str, format: str) -> list[str]:
    paragraphs: list[tuple[str | None, list[str]]] = []
    for voice, words, dash, _, after_pause in _with_labels_as_voices(list(_cue_lines(text, name, format))):
        last_voice, above = paragraphs[-1] if paragraphs else (None, ["."])
        ended = _ENDED.search(above[-1])
        # A voice ends with its cue, unless the next cue has none and plainly goes on with the sentence.
        if not (voice or ended or after_pause or dash) and words[:1].islower():
            voice = last_voice
        if not paragraphs or dash or voice != last_voice or (after_pause and ended):
            paragraphs.append((voice, []))
        paragraphs[-1][1].append(words)
    turns = [(voice, " ".join(lines).strip()) for voice, lines in paragraphs]
    return [transcript(turns)[0]] if any(voice for voice, _ in turns) else [words for _, words in turns]


def _with_labels_as_voices(lines: list[_Line]) -> Iterator[_Line]:
    """A film's "BEN:" names the speaker of one cue. A meeting's "Ben:" holds until the speaker changes."""
    labels = [None if line.voice else opening_label(line.words) for line in lines]
    turns = Counter(label["name"] for label in labels if label)
    # Zoom labels every cue, with whatever its speaker typed for a name.
    is_meeting = turns.total() > max(1, sum(line.opens_cue for line in lines) / 2)
    voice, holds = None, False
    for line, label in zip(lines, labels, strict=True):
        if line.dash or line.voice or (line.opens_cue and not holds):
            voice = None
        if is_meeting and line.opens_cue and not line.voice:
            label = label or _ANY_LABEL.match(line.words)
        if label and (is_meeting or is_plainly_a_speaker(label["name"], turns[label["name"]], ENGLISH)):
            voice, holds = label[0].rstrip(" :"), ">" in line.dash or not label["name"].isupper()
            line = line._replace(words=line.words[label.end() :].lstrip())
        yield line._replace(voice=line.voice or voice)


def _cue_lines(text: str, name: str, format: str) -> Iterator[_Line]:
    import webvtt

    lines = re.split(r"\r\n?|\n", text)
    first = next((number for number, line in enumerate(lines) if line.strip()), 0)
    # SRT parts its cues by a line that looks empty; in WebVTT a line of spaces is a part of the cue.
    given = [line.strip() or (line if format == "vtt" else "") for line in lines[first:]]
    cues = webvtt.from_buffer(_rejoined(given) if format == "vtt" else given, format=format).captions
    _refuse_lost_cues(lines, {line.strip() for cue in cues for line in cue.lines}, name)
    # Automatic captions roll: each cue shows the line before it again.
    rolls, shown, end = _TIMED_WORD.search(text), "", 0
    for cue in cues:
        after_pause = cue.start_time.in_milliseconds() - end > _PAUSE_MILLISECONDS
        end, voice, opens = cue.end_time.in_milliseconds(), None, True
        payload = cue.lines[:-1] if cue.lines[-2:-1] == [" "] and cue.lines[-1].isdigit() else cue.lines
        for line in payload:
            for index, part in enumerate(_VOICE.split(line)):
                words = _without_tags(part or "")
                if index % 2:
                    voice = words or None
                elif words and not (rolls and words == shown):
                    dash = found[0] if (found := _NEW_SPEAKER.match(words)) else ""
                    yield _Line(voice, words.removeprefix(dash), dash, opens, after_pause)
                    shown, opens, after_pause = words, False, False


def _without_tags(line: str) -> str:
    line = _TAG.sub("", _LINE_BREAK.sub(" ", line))
    return " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), line).split())


def _rejoined(lines: list[str]) -> list[str]:
    """Without the empty lines within a cue's words, after which the library would drop the rest."""
    joined: list[str] = []
    cue_end = 0
    for block in (list(group) for has_text, group in groupby(lines, key=bool) if has_text):
        is_cue = any("-->" in line for line in block)
        if cue_end and not (is_cue or _NO_CUE.match(block[0]) or "".join(block).isdigit()):
            joined[cue_end:cue_end] = block
            cue_end += len(block)
        else:
            joined += [*block, ""]
            cue_end = len(joined) - 1 if is_cue else cue_end
    return joined


def _refuse_lost_cues(lines: list[str], kept: set[str], name: str) -> None:
    """The library drops a cue whose timings it cannot read, or takes them for words, and says nothing."""
    for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True), 1):
        if _TIMINGS.search(line) and (line.strip() in kept or (below.strip() and below.strip() not in kept)):
            raise CorefError(
                f"{name}:{number}: this cue is damaged; mend its number or its timings, "
                "which read like `00:00:01.000 --> 00:00:03.000`"
            )
