"""Word files and EPUB books."""

import io
import json
import sys
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from numbered_words import HTML, Words, nested
from support import run_cli

from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats.documents import archives


def word():
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Confidential"
    document.add_heading("The keys", 1)
    line = document.add_paragraph("Helen lo")
    line.add_run("st").bold = True
    for tag, inner, words in ("del", "delText", " his"), ("ins", "t", " her"):
        changed = f'<w:r><w:{inner} xml:space="preserve">{words}</w:{inner}></w:r>'
        line._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}>{changed}</w:{tag}>"))
    line.add_run(" keys & a <pen>.")
    line.add_run("2").font.superscript = True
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


def run(words, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{words}</w:t></w:r>"


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content}</w:p>"


NAMESPACES = f'{nsdecls("w", "r", "m", "a", "c")} xmlns:mc="urn:mc" xmlns:new="urn:new"'
STYLES = (
    '<w:style w:styleId="Secret"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:styleId="Heir"><w:basedOn w:val="Secret"/></w:style>'
    '<w:style w:styleId="Loop"><w:basedOn w:val="Loop"/></w:style>'
)


def word_file(body, notes="", chunk=("none", None)):
    link = f'<Relationships><Relationship Id="c" Target="/word/{chunk[0]}"/></Relationships>'
    return zipped(
        {
            "word/document.xml": f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>",
            "word/styles.xml": f"<w:styles {NAMESPACES}>{STYLES}</w:styles>",
            "word/footnotes.xml": f"<w:footnotes {NAMESPACES}>{notes}</w:footnotes>",
            "word/_rels/document.xml.rels": link,
            f"word/{chunk[0]}": chunk[1],
        }
    )


def math(**parts):
    return "".join(f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>" for name, text in parts.items())


BOX = f"<w:txbxContent>{paragraph(run('Box.'))}</w:txbxContent>"
TWICE = "<mc:AlternateContent><mc:Choice>{0}</mc:Choice><mc:Fallback>{0}</mc:Fallback></mc:AlternateContent>"


@pytest.mark.parametrize(
    ("inner", "expected"),
    [
        (f'<w:fldSimple w:instr="MERGEFIELD Tenant">{run("Helen")}</w:fldSimple>', "Helen"),
        (run("Susan", "<w:vanish/>"), ""),
        (run("Susan", '<w:rStyle w:val="Heir"/>'), ""),
        (run("Helen", '<w:rStyle w:val="Heir"/><w:vanish w:val="0"/>'), "Helen"),
        ("<m:oMath><m:r><m:t>x=2y</m:t></m:r></m:oMath>", "x=2y"),
        (f"<m:oMath><m:f>{math(num='1', den='a+b')}</m:f></m:oMath>", "1/(a+b)"),
        (f"<m:oMath><m:sSup>{math(e='x', sup='2')}</m:sSup><m:d>{math(e='y')}</m:d></m:oMath>", "x^2(y)"),
        (f"<m:oMath><m:rad><m:deg/>{math(e='2')}</m:rad></m:oMath>", "√(2)"),
        ('<w:r><w:t>5 </w:t><w:sym w:font="Symbol" w:char="F06D"/><w:t>g</w:t></w:r>', "5 μg"),
        (
            '<w:r><w:fldChar><w:ffData><w:ddList><w:result w:val="1"/><w:listEntry w:val="Ann"/>'
            '<w:listEntry w:val="Bo"/></w:ddList></w:ffData></w:fldChar></w:r>',
            "Bo",
        ),
        ('<w:r><w:t>a</w:t><w:br w:type="page"/><w:t>b</w:t><w:tab/><w:t>c</w:t></w:r>', "a\nb c"),
    ],
)
def test_what_a_paragraph_holds(read, inner, expected):
    assert read("a.docx", word_file(paragraph(run("(") + inner + run(")"))))[0].text == f"({expected})\n"


@pytest.mark.parametrize(
    ("first", "expected"),
    [
        (paragraph(run("M"), '<w:framePr w:dropCap="drop"/>'), "Margaret.\n"),
        (paragraph(run("M"), "<w:rPr><w:del/></w:rPr>"), "Margaret.\n"),
        (paragraph(run("M"), '<w:framePr w:dropCap="none"/>'), "M\n\nargaret.\n"),
        (paragraph(run("M"), '<w:pStyle w:val="Heir"/>'), "argaret.\n"),
    ],
)
def test_where_a_paragraph_ends(read, first, expected):
    assert read("a.docx", word_file(first + paragraph(run("argaret."))))[0].text == expected


def test_boxes_follow_their_paragraph_and_notes_the_text(read):
    cited = '<w:r><w:footnoteReference w:id="7"/></w:r>'
    body = paragraph(f"{run('Ann')}<w:r>{TWICE.format(BOX)}</w:r>{run(' left.')}{cited}") + paragraph(
        run("End.")
    )
    notes = f'<w:footnote w:id="7">{paragraph(run("Note."))}</w:footnote>'
    assert read("a.docx", word_file(body, notes))[0].text == "Ann left.[1]\n\nBox.\n\nEnd.\n\nNote.\n"


AROUND_CHUNK = f'{paragraph(run("One."))}<w:altChunk r:id="c"/>{paragraph(run("Three."))}'


@pytest.mark.parametrize(
    "chunk",
    [
        ("c.html", "<p>Two.<p hidden>No."),
        ("c.txt", "Two.".encode("utf-16")),
        ("c.docx", word_file(paragraph(run("Two.")))),
        ("c.mht", "MIME-Version: 1.0\nContent-Type: text/html\n\n<p>Two."),
    ],
    ids=lambda chunk: chunk[0],
)
def test_an_inserted_file_is_read_in_its_place(read, chunk):
    assert read("a.docx", word_file(AROUND_CHUNK, chunk=chunk))[0].text == "One.\n\nTwo.\n\nThree.\n"


@pytest.mark.parametrize(
    "data",
    [
        word_file(AROUND_CHUNK, chunk=("c.rtf", r"{\rtf1 Two.}")),
        word_file(paragraph(run("See:") + "<w:r><w:drawing><c:chart/></w:drawing></w:r>")),
    ],
    ids=["rtf", "chart"],
)
def test_a_part_that_is_passed_over_is_named(read, data):
    with pytest.warns(CorefWarning, match="a.docx: .* is not read"):
        read("a.docx", data)


RUNS = nested(
    [
        *(
            run("@"),
            run("@", '<w:rStyle w:val="Loop"/>'),
            run("~", "<w:vanish/>"),
            f"<w:del>{run('~')}</w:del>",
        ),
        *("<w:r><w:instrText>~</w:instrText></w:r>", "<m:oMath><m:r><m:t>@</m:t></m:r></m:oMath>"),
        f"<w:moveFrom>{run('~')}</w:moveFrom>",
    ],
    [f"<{tag}>{{}}</{tag}>" for tag in ("w:hyperlink", "w:ins", "w:fldSimple", "w:smartTag", "new:thing")],
)
BLOCKS = nested(
    [
        paragraph("RUNS"),
        f"<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>{paragraph(run('~'))}</w:tc></w:tr></w:tbl>",
    ],
    ["<w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>", "<w:sdt><w:sdtContent>{}</w:sdtContent></w:sdt>"],
)


@given(blocks=BLOCKS, runs=RUNS)
def test_every_word_of_a_word_file_comes_out_once_and_in_order(tmp_path_factory, blocks, runs):
    words = Words()
    body = words.fill(paragraph(run("@") + runs) + blocks.replace("RUNS", runs))
    words.check(tmp_path_factory.getbasetemp() / "a.docx", word_file(body))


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


def test_a_chapter_is_xml(read):
    body = (
        '<p><![CDATA[Marsh & Sons <sold> it.]]></p><a id="x" hidden=""/><svg><title/><text>Map</text></svg>'
    )
    assert read("a.epub", book({"OPS/a.xhtml": chapter(body)}))[0].text.endswith(
        "Marsh & Sons <sold> it.\n\nMap\n"
    )


@given(first=HTML, second=HTML)
def test_every_word_of_a_book_comes_out_once_and_in_order(tmp_path_factory, first, second):
    words = Words()
    one, two = (chapter(words.fill(f"<p><![CDATA[@]]></p><title/>{body}")) for body in (first, second))
    data = book({"OPS/text/first part.xhtml": one, "OPS/a.xhtml": two})
    words.check(tmp_path_factory.getbasetemp() / "a.epub", data)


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


@pytest.mark.parametrize(("name", "library"), [("a.pdf", "pypdf"), ("a.srt", "webvtt")])
def test_without_the_extra_the_message_says_what_to_install(read, monkeypatch, name, library):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(CorefError, match=r'pip install "coref-logic\[documents\]"'):
        read(name, "")
