"""Zip archives of markup: opening one within the limits, and reading an EPUB book."""

import io
import posixpath
import re
import zipfile
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree import ElementTree

from coref_logic.errors import CorefError, quoted, warn
from coref_logic.formats.documents.html_text import xhtml_paragraphs
from coref_logic.system.files import MAX_BYTES, MAX_CHARACTERS, decode

_MARKUP = (".xml", ".rels", ".xhtml", ".html", ".htm", ".opf", ".ncx")
_ENCRYPTION = "META-INF/encryption.xml"
# Free books list their fonts there too.
_ENCRYPTED_CHAPTER = re.compile(rb"""URI=["'][^"']*\.(?:x?html?|xml)["']""", re.IGNORECASE)


def open_archive(data: bytes, name: str) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if any(part.flag_bits & 1 for part in parts):
        raise encrypted(name)
    markup = [part for part in parts if part.filename.lower().endswith(_MARKUP)]
    for counted, limit, what in (markup, MAX_CHARACTERS, "bytes of markup"), (parts, MAX_BYTES, "bytes"):
        if sum(part.file_size for part in counted) > limit:
            raise CorefError(f"{name}: unpacks to more than the limit of {limit:,} {what}; split it up")
    if damaged := archive.testzip():  # This also holds each part to the size that it states.
        raise ValueError(f"its part `{damaged}` cannot be unpacked")
    return archive


def encrypted(name: str) -> CorefError:
    return CorefError(f"{name}: this file is encrypted; give a copy with no password or copy protection")


def linked_part(part: str, address: str) -> str:
    """The name of the part that another refers to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(part), unquote(address))).lstrip("/")


def extract_epub(data: bytes, name: str) -> Iterator[str]:
    archive = open_archive(data, name)
    if _ENCRYPTION in archive.namelist() and _ENCRYPTED_CHAPTER.search(archive.read(_ENCRYPTION)):
        raise encrypted(name)
    rootfile = ElementTree.fromstring(archive.read("META-INF/container.xml").lstrip()).find(".//{*}rootfile")
    if rootfile is None:
        raise ValueError("it does not list its parts")
    contents = linked_part("", rootfile.attrib["full-path"])
    package = ElementTree.fromstring(archive.read(contents).lstrip())
    items = {item.get("id"): item.attrib for item in package.iterfind("{*}manifest/{*}item")}
    for chapter in dict.fromkeys(item.get("idref") for item in package.iterfind("{*}spine/{*}itemref")):
        if chapter not in items:
            raise ValueError(f"it lacks its part `{chapter}`")
        part = linked_part(contents, items[chapter]["href"])
        if re.search("html|xml|oeb1", items[chapter].get("media-type", "html")):
            yield from (text for _, text in xhtml_paragraphs(decode(archive.read(part), name)))
        else:
            warn(f"{name}: its part {quoted(part)} is no text, and is not read")
