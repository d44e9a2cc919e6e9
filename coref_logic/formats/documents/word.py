"""The text of a Word file (ECMA-376), as it prints with its tracked changes accepted.

Every element is entered unless it is known to be left out, so one that is new loses no words.
Elements go by their local names, which are the same in the standard's strict and transitional
forms, and for paragraphs, runs and text also in equations and drawings.
"""

import string
import zipfile
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, fromstring

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.documents import mail
from coref_logic.formats.documents.archives import encrypted, linked_part, open_archive
from coref_logic.formats.documents.html_text import html_paragraphs, tidy_paragraphs, xhtml_paragraphs
from coref_logic.system.files import decode
from coref_logic.text.markup import RAISED

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_LEFT_OUT = ("del", "moveFrom", "rt")
"""Deleted and moved text, and the pronunciation above a word."""
_NOT_READ = {"chart": "a chart", "OLEObject": "an embedded object", "subDoc": "a linked document"}
_CHARACTERS = {
    "tab": " ",
    "ptab": " ",
    "br": "\n",
    "cr": "\n",
    "noBreakHyphen": "\u2011",
    "softHyphen": "\xad",
}
_OPERATORS = {"den": "/", "sup": "^", "sub": "_", "num": "", "deg": ""}
"""What precedes each part of an equation when it is written on one line."""
_SYMBOLS = {
    "Symbol": dict(zip(string.ascii_lowercase, "αβχδεφγηιϕκλμνοπθρστυϖωξψζ", strict=True))
    | dict(zip(string.ascii_uppercase, "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ", strict=True))
    | dict(zip("\xa2\xa3\xa5\xac\xad\xae\xaf\xb3\xb4\xb7\xb8\xb9\xbb\xbe", "′≤∞←↑→↓≥×•÷≠≈—", strict=True))
    | dict(zip("\xd2\xd3\xd4\xd6\xe2\xe3\xe4", "®©™√®©™", strict=True)),
    "Wingdings": dict(zip("JLo\xa8\xe0\xe8\xfb\xfc\xfd\xfe", "☺☹☐☐→→✗✓☒☑", strict=True)),
}


def extract(data: bytes, name: str) -> Iterator[str]:
    if data.startswith(_OLD_OFFICE):  # Word also wraps a file with a password in its old format.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise encrypted(name)
        raise CorefError(f"{name}: this is a Word file in the old .doc format; save it as .docx")
    for paragraph in _Reader(open_archive(data, name), name).everything():
        yield from tidy_paragraphs(paragraph)


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _value(element: Element | None, name: str = "val") -> str | None:
    attributes = () if element is None else element.items()
    return next((value for key, value in attributes if _local(key) == name), None)


def _is_on(switch: Element | None) -> bool:
    return switch is not None and _value(switch) not in ("0", "false", "off")


class _Reader:
    def __init__(self, archive: zipfile.ZipFile, name: str) -> None:
        self._archive, self._name = archive, name
        self._parts = {part.lower(): part for part in archive.namelist()}
        self._main = self._links_of("").get("officeDocument", "word/document.xml")
        self._links = self._links_of(self._main)
        styles = self._optional("styles").findall("{*}style")
        self._styles = {_value(style, "styleId"): style for style in styles}
        self._notes = {
            (f"{kind}Reference", _value(note, "id")): note
            for kind in ("footnote", "endnote")
            for note in self._optional(f"{kind}s")
        }
        self._cited: list[Element] = []

    def everything(self) -> Iterator[str]:
        yield from self._paragraphs(fromstring(self._read(self._main)))
        for note in self._cited:  # It grows where a note cites another.
            yield from self._paragraphs(note)

    def _read(self, part: str) -> bytes:
        if part.lower() not in self._parts:
            raise ValueError(f"it lacks its part `{part}`")
        return self._archive.read(self._parts[part.lower()])

    def _optional(self, kind: str) -> Element:
        part = self._links.get(kind, f"word/{kind}.xml")
        return fromstring(self._read(part)) if part.lower() in self._parts else Element(kind)

    def _links_of(self, part: str) -> dict[str, str]:
        """The parts that one refers to, by the link's id and by its type."""
        listing = linked_part(part, f"_rels/{part.rpartition('/')[2]}.rels")
        return {
            key: linked_part(part, link.get("Target", ""))
            for link in (fromstring(self._read(listing)) if listing.lower() in self._parts else ())
            for key in (link.get("Id", ""), link.get("Type", "").rpartition("/")[2])
        }

    def _paragraphs(self, parent: Element) -> Iterator[str]:
        """Each is followed by the text boxes that are anchored in it."""
        held = ""
        for element in self._children(parent):
            match _local(element.tag):
                case "p":
                    boxes: list[Element] = []
                    held += self._words(element, _value(element.find("{*}pPr/{*}pStyle")), boxes)
                    if not self._joins_next(element):
                        yield held
                        held = ""
                    for box in boxes:
                        yield from self._paragraphs(box)
                case "altChunk":
                    yield from self._chunk(self._links[_value(element, "id") or ""])
                case "r" | "oMath":
                    yield self._words([element], None, [])
                case _:
                    yield held
                    held = ""
                    yield from self._paragraphs(element)
        yield held

    def _children(self, parent: Iterable[Element]) -> Iterator[Element]:
        for child in parent:
            name = _local(child.tag)
            if name == "AlternateContent":  # It holds the same twice, the last for older programs.
                with_text = [each for each in child if each.find(".//{*}t") is not None]
                yield from self._children((with_text or list(child))[-1])
            elif name in _NOT_READ:
                warn(f"{self._name}: {_NOT_READ[name]} in it is not read; paste its text in if it matters")
            # Names that end in "Pr" hold properties.
            elif not (name in _LEFT_OUT or name.endswith("Pr") or name.startswith("bookmark")):
                yield from [child] if child.find("{*}trPr/{*}del") is None else ()

    def _joins_next(self, paragraph: Element) -> bool:
        """A dropped capital is a paragraph of its own, and a paragraph's end can be a tracked deletion."""
        style = _value(paragraph.find("{*}pPr/{*}pStyle"))
        frame = self._property(paragraph, style, "{*}pPr/{*}framePr")
        is_deleted = paragraph.find("{*}pPr/{*}rPr/{*}del") is not None
        return is_deleted or _value(frame, "dropCap") in ("drop", "margin")

    def _property(self, own: Element | None, style: str | None, path: str) -> Element | None:
        """As the element states it, or else its style, or else the nearest that this is based on."""
        found, seen = None if own is None else own.find(path), set()
        while found is None and style in self._styles and style not in seen:
            seen.add(style)
            found, style = self._styles[style].find(path), _value(self._styles[style].find("{*}basedOn"))
        return found

    def _run(self, run: Element, paragraph_style: str | None, boxes: list[Element]) -> str:
        style, vanish = _value(run.find("{*}rPr/{*}rStyle")), "{*}rPr/{*}vanish"
        # A run's own switch decides. Its style's reverses its paragraph's (17.7.3).
        own = run.find(vanish)
        by_style = [_is_on(self._property(None, each, vanish)) for each in (style, paragraph_style)]
        if _is_on(own) or (own is None and sum(by_style) == 1):
            return ""
        words = self._words(run, paragraph_style, boxes)
        is_raised = _value(run.find("{*}rPr/{*}vertAlign")) == "superscript"
        return words.translate(RAISED) if is_raised and "[" not in words else words

    def _words(self, parent: Iterable[Element], style: str | None, boxes: list[Element]) -> str:
        return "".join(self._inline(child, style, boxes) for child in self._children(parent))

    def _inline(self, element: Element, style: str | None, boxes: list[Element]) -> str:
        match name := _local(element.tag):
            case "t":
                return (element.text or "").replace("\n", " ")
            case "r":
                return self._run(element, style, boxes)
            case "txbxContent" | "txBody":
                boxes.append(element)
            case "relIds":  # SmartArt keeps its words in a part of their own.
                boxes.append(fromstring(self._read(self._links[_value(element, "dm") or ""])))
            case "textpath":
                return element.get("string", "")
            case "footnoteReference" | "endnoteReference":
                self._cited.append(self._notes.pop((name, _value(element, "id")), Element("note")))
                return f"[{len(self._cited)}]"
            case "sym":
                letter = chr(int(_value(element, "char") or "fffd", 16))
                plain = chr(ord(letter) - 0xF000) if "\uf020" <= letter <= "\uf0ff" else letter
                return _SYMBOLS.get(_value(element, "font") or "", {}).get(plain, plain)
            case "ddList":
                entries = element.findall("{*}listEntry")[int(_value(element.find("{*}result")) or 0) :]
                return (entries and _value(entries[0])) or ""
            case _ if "math" in element.tag.removesuffix(name):
                return _on_one_line(element, [self._inline(x, style, boxes) for x in self._children(element)])
            case _:
                return _CHARACTERS.get(name) or self._words(element, style, boxes)
        return ""

    def _chunk(self, part: str) -> Iterable[str]:
        """Another file, which Word turns into paragraphs when it opens this one."""
        data, suffix = self._read(part), part.lower().rpartition(".")[2]
        if data.startswith(b"PK\x03\x04"):
            return extract(data, self._name)
        if suffix in ("mht", "mhtml") or data.lstrip()[:13].lower() == b"mime-version:":
            return list(mail.extract(data, self._name))[1:]  # All but its header.
        if data.startswith((b"{\\rtf", _OLD_OFFICE)) or suffix == "xml":
            warn(
                f"{self._name}: its part {quoted(part)} is not read; open the file in Word and save it again"
            )
            return ()
        text = decode(data, self._name)
        if suffix == "txt" or "<" not in text:
            return text.splitlines()
        return (words for _, words in (xhtml_paragraphs if suffix == "xhtml" else html_paragraphs)(text))


def _on_one_line(element: Element, parts: list[str]) -> str:
    """A part of an equation, so that a half does not become "12"."""
    name, words = _local(element.tag), "".join(parts)

    def mark(kind: str, default: str) -> str:
        stated = _value(element.find(f"{{*}}{name}Pr/{{*}}{kind}"))
        return default if stated is None else stated

    if name in _OPERATORS and words:
        return _OPERATORS[name] + (words if words.isalnum() else f"({words})")
    if name == "d":
        return mark("begChr", "(") + mark("sepChr", "|").join(parts) + mark("endChr", ")")
    if name == "rad":
        return f"{''.join(parts[:-1])}√({parts[-1]})"
    if name == "nary":
        return f"{mark('chr', '∫')}{''.join(parts[:-1])} {parts[-1]}"
    return " ".join(parts) if name in ("func", "m", "mr", "eqArr", "oMathPara", "limLow", "limUpp") else words
