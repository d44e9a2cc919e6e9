"""Word files and EPUB books."""

import io
import json
import sys
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from support import run_cli

from coref_logic.errors import CorefError
from coref_logic.formats.documents import archives


def word():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Confidential"
    document.add_heading("The keys", 1)
    paragraph = document.add_paragraph("Helen lo")
    paragraph.add_run("st").bold = True
    for tag, inner, words in ("del", "delText", " his"), ("ins", "t", " her"):
        run = f'<w:r><w:{inner} xml:space="preserve">{words}</w:{inner}></w:r>'
        paragraph._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}>{run}</w:{tag}>"))
    paragraph.add_run(" keys & a <pen>.")
    paragraph.add_run("2").font.superscript = True
    document.add_paragraph("One item", "List Bullet")
    for cell, words in zip(document.add_table(1, 2).rows[0].cells, ("Left", "Right"), strict=True):
        cell.text = words
    document.save(stream := io.BytesIO())
    return stream.getvalue()


def zipped(parts):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, content in parts.items():
            if content is not None:
                archive.writestr(
                    name, content, zipfile.ZIP_STORED if name == "mimetype" else zipfile.ZIP_DEFLATED
                )
    return stream.getvalue()


def chapter(body):
    return f'<html xmlns="http://www.w3.org/1999/xhtml"><head><title>Book</title></head><body>{body}</body></html>'


def book(changes=()):
    items = "".join(
        f'<item id="{id}" href="{href}" media-type="application/xhtml+xml"/>'
        for id, href in (("two", "a.xhtml"), ("one", "text/first%20part.xhtml"))
    )
    parts = {
        "mimetype": "application/epub+zip",
        "META-INF/container.xml": '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container">'
        '<rootfiles><rootfile full-path="OPS/book.opf"/></rootfiles></container>',
        "OPS/book.opf": '<package xmlns="http://www.idpf.org/2007/opf" version="3.0"><metadata/>'
        f'<manifest>{items}</manifest><spine><itemref idref="one"/><itemref idref="two"/></spine></package>',
        "OPS/a.xhtml": chapter("<h1>Two</h1><p>She found them.</p>"),
        "OPS/text/first part.xhtml": chapter(
            '<h1>One</h1><script src="a.js"/><p><span>Z</span>oë lost\n  <span epub:type="pagebreak">7</span>'
            "her&#160;keys.</p>"
        ),
    }
    return zipped(parts | dict(changes))


BOOK = "One\n\nZoë lost her keys.\n\nTwo\n\nShe found them.\n"


@pytest.mark.parametrize("name", ["a.docx", "A.DOCX", "no-extension"])
def test_a_word_file_reads_as_with_its_changes_accepted(read, name):
    text = "The keys\n\nHelen lost her keys & a <pen>.²\n\nOne item\n\nLeft\n\nRight\n"
    assert read(name, word())[0].text == text


def test_offsets_index_the_text_in_the_output(save):
    record = json.loads(run_cli("resolve", save("a.docx", word()), "--to", "json").stdout)
    assert "Helen lost Helen's keys" in record["resolved"]
    mentions = [mention for entity in record["entities"] for mention in entity["mentions"]]
    assert {record["text"][mention["start"] : mention["end"]] for mention in mentions} >= {"Helen", "her"}


@pytest.mark.parametrize("name", ["a.epub", "no-extension"])
def test_a_book_is_read_in_the_order_of_its_spine(read, name):
    assert read(name, book())[0].text == BOOK


def encrypting(part):
    return {"META-INF/encryption.xml": f'<encryption><CipherReference URI="{part}"/></encryption>'}


def test_scrambled_fonts_are_no_obstacle(read):
    assert read("a.epub", book(encrypting("OPS/font.otf")))[0].text == BOOK


OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.docx", lambda: OLD_OFFICE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
        ("a.docx", lambda: OLD_OFFICE, "old .doc format"),
        ("a.docx", lambda: word()[:5000], "damaged"),
        ("a.docx", lambda: zipped({"notes.txt": "Hi"}), "not a Word file"),
        ("a.docx", lambda: b"", "empty"),
        ("a.epub", lambda: book(encrypting("OPS/a.xhtml")), "encrypted"),
        ("a.epub", lambda: book({"OPS/a.xhtml": None}), "damaged"),
        ("a.epub", lambda: book().replace(b"epub+zip", b"epub-zip"), "damaged"),
        (
            "a.epub",
            lambda: book(dict.fromkeys(["OPS/a.xhtml", "OPS/text/first part.xhtml"], "<img/>")),
            "scanned",
        ),
    ],
)
def test_what_cannot_be_read_is_named(read, name, make, cause):
    with pytest.raises(CorefError, match=f"{name}: .*{cause}"):
        read(name, make())


@pytest.mark.parametrize(("limit", "part"), [("MAX_CHARACTERS", "OPS/a.xhtml"), ("MAX_BYTES", "OPS/a.png")])
def test_an_archive_is_refused_before_it_is_unpacked_past_the_limit(read, monkeypatch, limit, part):
    monkeypatch.setattr(archives, limit, 10_000)
    with pytest.raises(CorefError, match="unpacks to more than the limit of 10,000"):
        read("a.epub", book({part: " " * 10_000}))


@pytest.mark.parametrize(
    ("name", "library"),
    [("a.docx", "mammoth"), ("a.epub", "fast_ebook"), ("a.pdf", "pypdf"), ("a.srt", "webvtt")],
)
def test_without_the_extra_the_message_says_what_to_install(read, monkeypatch, name, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(CorefError, match=r'pip install "coref-logic\[documents\]"'):
        read(name, "")
