"""The words of SRT and WebVTT cues, run together into turns."""

import html
import re
from collections.abc import Iterator
from itertools import groupby

from coref_logic.errors import CorefError
from coref_logic.formats.building import Turn
from coref_logic.system.files import decode
from coref_logic.text.chats import opening_label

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
_UNNAMED = "(unnamed)"


def extract_srt(data: bytes, name: str) -> list[Turn]:
    return _turns(decode(data, name), name, "srt")


def extract_vtt(data: bytes, name: str) -> list[Turn]:
    return _turns(decode(data, name), name, "vtt")


def _turns(text: str, name: str, format: str) -> list[Turn]:
    paragraphs: list[tuple[str | None, list[str]]] = []
    label = None
    for voice, line, after_pause in _cue_lines(text, name, format):
        last_voice, above = paragraphs[-1] if paragraphs else (None, ["."])
        ended = _ENDED.search(above[-1])
        dash = _NEW_SPEAKER.match(line)
        line = line[dash.end() :] if dash else line
        own_label = opening_label(line)
        if own_label and own_label["name"] == label and not ended:  # A meeting's transcript labels every cue.
            line, own_label = line[own_label.end() :].lstrip(), None
        # A voice ends with its cue, unless the next cue has none and plainly goes on with the sentence.
        if not (voice or ended or after_pause or dash) and line[:1].islower():
            voice = last_voice
        if not paragraphs or dash or own_label or voice != last_voice or (after_pause and ended):
            paragraphs.append((voice, []))
            label = own_label["name"] if own_label else None
        paragraphs[-1][1].append(line)
    unnamed = _UNNAMED if any(voice for voice, _ in paragraphs) else None
    return [Turn(voice or unnamed, " ".join(lines).strip()) for voice, lines in paragraphs]


def _cue_lines(text: str, name: str, format: str) -> Iterator[tuple[str | None, str, bool]]:
    """Each line's voice and words, and whether a pause comes before it."""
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
        end, voice = cue.end_time.in_milliseconds(), None
        payload = cue.lines[:-1] if cue.lines[-2:-1] == [" "] and cue.lines[-1].isdigit() else cue.lines
        for line in payload:
            for index, part in enumerate(_VOICE.split(line)):
                words = _without_tags(part or "")
                if index % 2:
                    voice = words or None
                elif words and not (rolls and words == shown):
                    yield voice, words, after_pause
                    shown, after_pause = words, False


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
