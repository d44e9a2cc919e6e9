"""Word files and EPUB books, which are both zip archives of markup."""

import io
import posixpath
import re
import zipfile
from urllib.parse import unquote

from coref_logic.errors import CorefError
from coref_logic.formats.documents.html_text import html_paragraphs
from coref_logic.formats.documents.turns import Extracted, as_prose
from coref_logic.system.files import MAX_BYTES, MAX_CHARACTERS, decode

_MARKUP = (".xml", ".rels", ".xhtml", ".html", ".htm", ".opf", ".ncx")
_ENCRYPTION = "META-INF/encryption.xml"
# Free books list their fonts there too.
_ENCRYPTED_CHAPTER = re.compile(rb"""URI=["'][^"']*\.(?:x?html?|xml)["']""", re.IGNORECASE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def extract_word(data: bytes, name: str) -> Extracted:
    import mammoth

    if data.startswith(_OLD_OFFICE):  # Word also wraps a file with a password in its old format.
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise _encrypted(name)
        raise CorefError(f"{name}: this is a Word file in the old .doc format; save it as .docx")
    _checked(data, name)
    html = mammoth.convert_to_html(
        io.BytesIO(data), convert_image=lambda _: [], include_embedded_style_map=False
    ).value
    return as_prose(text for _, text in html_paragraphs(html))


def extract_epub(data: bytes, name: str) -> Extracted:
    from fast_ebook import epub

    archive = _checked(data, name)
    if _ENCRYPTION in archive.namelist() and _ENCRYPTED_CHAPTER.search(archive.read(_ENCRYPTION)):
        raise _encrypted(name)
    book, paragraphs = epub.read_epub(data, {"lazy": True, "ignore_ncx": True, "ignore_nav": True}), []
    folder = posixpath.dirname(next(part for part in archive.namelist() if part.lower().endswith(".opf")))
    for chapter in dict.fromkeys(chapter for chapter, _ in book.get_spine()):
        if (item := book.get_item_with_id(chapter)) is None:
            raise ValueError(f"it lacks its part `{chapter}`")
        if "html" in item.get_media_type():
            # The library's own `get_content` finds no file whose address has a "%20".
            content = archive.read(posixpath.normpath(posixpath.join(folder, unquote(item.get_name()))))
            paragraphs += html_paragraphs(decode(content, name))
    return as_prose(text for _, text in paragraphs)


def _checked(data: bytes, name: str) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if any(part.flag_bits & 1 for part in parts):
        raise _encrypted(name)
    markup = [part for part in parts if part.filename.lower().endswith(_MARKUP)]
    for counted, limit, what in (markup, MAX_CHARACTERS, "bytes of markup"), (parts, MAX_BYTES, "bytes"):
        if sum(part.file_size for part in counted) > limit:
            raise CorefError(f"{name}: unpacks to more than the limit of {limit:,} {what}; split it up")
    if damaged := archive.testzip():  # This also holds each part to the size that it states.
        raise ValueError(f"its part `{damaged}` cannot be unpacked")
    return archive


def _encrypted(name: str) -> CorefError:
    return CorefError(f"{name}: this file is encrypted; give a copy with no password or copy protection")
