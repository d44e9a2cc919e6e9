import io
import zlib

import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import DictionaryObject, NameObject, NumberObject, StreamObject

from coref_logic.errors import CorefError, CorefWarning

PICTURE = b"q 100 0 0 100 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 ID \x80 EI Q"


def lines(*texts, top=700, left=72, size=10, step=12):
    return b"".join(
        b"BT /F %d Tf 1 0 0 1 %d %d Tm (%s) Tj ET\n"
        % (size, left, top - step * number, text.encode("cp1252"))
        for number, text in enumerate(texts)
    )


def named(**entries):
    return {NameObject(f"/{key}"): NameObject(v) if isinstance(v, str) else v for key, v in entries.items()}


def pdf(*pages, pack=zlib.compress, as_form=False):
    writer = PdfWriter()
    font = named(Type="/Font", Subtype="/Type1", BaseFont="/Helvetica", Encoding="/WinAnsiEncoding")
    fonts = named(Font=DictionaryObject(named(F=DictionaryObject(font))))

    def stream(data, **entries):
        made = StreamObject()
        made.set_data(pack(data))
        made.update(named(Filter="/FlateDecode", **entries))
        return writer._add_object(made)

    for content in pages:
        page, resources = writer.add_blank_page(612, 792), DictionaryObject(fonts)
        if as_form:
            form = stream(
                content, Subtype="/Form", FormType=NumberObject(1), Resources=DictionaryObject(fonts)
            )
            resources.update(named(XObject=DictionaryObject(named(X=form))))
        page.update(named(Contents=stream(b"/X Do" if as_form else content), Resources=resources))
    return saved(writer)


def saved(writer):
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


def margins(number):
    return lines("Harbour Board, annual report", top=760) + lines(f"Page {number} of 2", top=30)


REPORT = (
    margins(1)
    + lines("The new quay", top=725, size=16)
    + lines("The board met on the first of May, when all", "of its members agreed to build a quay.")
    + lines("Its well-known chair, Catherine Hender-", "son, then told the members that the self-", top=660)
    + lines("1 She has since retired.", top=80, size=8),
    margins(2) + lines("made engineer had sent her the plans of", "the quay."),
)
PARAGRAPHS = [
    "The new quay",
    "The board met on the first of May, when all of its members agreed to build a quay.",
    "Its well-known chair, Catherine Henderson, then told the members that the self-made engineer had sent "
    "her the plans of the quay.",
    "1 She has since retired.",
]


@pytest.fixture
def paragraphs(read):
    return lambda data: read("a.pdf", data)[0].text.strip().split("\n\n")


@pytest.mark.parametrize("as_form", [False, True])
def test_a_sentence_runs_on_past_hyphens_footnotes_footers_and_headers(paragraphs, as_form):
    assert paragraphs(pdf(*REPORT, as_form=as_form)) == PARAGRAPHS


def test_a_page_on_its_side(paragraphs):
    assert paragraphs(pdf(*(b"0 1 -1 0 792 0 cm " + page for page in REPORT))) == PARAGRAPHS


def test_columns_and_indents(paragraphs):
    page = (
        lines("Ann rowed out to the barge", "and tied up at the old stern.")
        + lines("Tom was waiting there with", top=676, left=84)
        + lines("Mary, who had brought a map.", "They spread it on the deck.", left=320)
    )
    assert paragraphs(pdf(page)) == [
        "Ann rowed out to the barge and tied up at the old stern.",
        "Tom was waiting there with Mary, who had brought a map. They spread it on the deck.",
    ]


def test_headings_and_speeches_that_recur_are_no_headers(paragraphs):
    pages = [
        lines(f"Chapter {n}", top=740, size=16) + lines("Ann sat.") + lines("No.", top=80) for n in (1, 2)
    ]
    assert paragraphs(pdf(*pages)) == ["Chapter 1", "Ann sat.", "No.", "Chapter 2", "Ann sat.", "No."]


def locked(password):
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(pdf(*REPORT))))
    writer.encrypt(password, "owner", algorithm="AES-128")
    return saved(writer)


def test_a_file_that_opens_with_no_password_is_read(paragraphs):
    assert paragraphs(locked("")) == PARAGRAPHS


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: locked("sesame"), "encrypted"),
        (lambda: pdf(PICTURE), "no text; if it is scanned"),
        (
            lambda: pdf(PICTURE + b"\n" + margins(1), PICTURE + b"\n" + margins(2)),
            "no text; if it is scanned",
        ),
        (lambda: pdf(*REPORT)[:700], "damaged"),
        (lambda: pdf(*REPORT, pack=lambda data: zlib.compress(data)[:90] + b"\xff" * 40), "damaged"),
        (lambda: pdf(*REPORT, pack=lambda data: zlib.compress(data)[:90]), "damaged"),
        (lambda: b"<html>Please sign in</html>", "damaged, or not a PDF"),
        (lambda: pdf(bytes(80_000_000), pack=lambda data: zlib.compress(data, 1)), "unpacks past the limit"),
    ],
)
def test_what_cannot_be_read_is_named(read, make, cause):
    with pytest.raises(CorefError, match=f"a.pdf: .*{cause}"):
        read("a.pdf", make())


def test_a_page_lost_to_damage_is_not_passed_over_in_silence(paragraphs):
    with pytest.warns(CorefWarning, match="damaged, and some of its text may be missing"):
        paragraphs(pdf(*REPORT).replace(b"/MediaBox [", b"/Media) >>[", 1))


def test_a_scanned_page_among_others_is_named(paragraphs):
    with pytest.warns(CorefWarning, match="page 3 is only a picture"):
        assert paragraphs(pdf(*REPORT, PICTURE)) == PARAGRAPHS
