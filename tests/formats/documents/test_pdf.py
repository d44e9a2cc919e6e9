import io
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numbered_words import Words
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import FreeText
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


TWO_LINES = (
    "The tenant shall pay the rent on the first day of each month, and",
    "she shall keep the garden tidy at all times of the year.",
)
SENTENCE = " ".join(TWO_LINES)


@pytest.mark.parametrize("top", [725, 60])
@pytest.mark.parametrize(
    "labels",
    [
        ["Patient 1041", "Patient 1187", "Patient 1203"],
        ["Patient 1041", "Patient 1042", "Patient 1043"],
        ["Article 1", "Article 2", "Article 3"],
        ["Article 1: Rent", "Article 2: Garden", "Article 3: Tenant"],
        ["Case no. 7", "Case no. 8"],
        ["$500", "2019", "II"],
    ],
)
def test_a_label_where_a_header_could_be_stays_and_the_true_header_goes(paragraphs, labels, top):
    pages = [
        margins(n) + b"".join([lines(label, top=top), lines(*TWO_LINES)][:: 1 if top > 700 else -1])
        for n, label in enumerate(labels, 1)
    ]
    assert paragraphs(pdf(*pages)) == [
        x for label in labels for x in [label, SENTENCE][:: 1 if top > 700 else -1]
    ]


def test_a_header_that_changes_is_kept_once(paragraphs):
    pages = [lines(f"Patient {n}", top=760) + lines(*TWO_LINES, *TWO_LINES) for n in (1041, 1041, 1187, 1187)]
    assert [each for each in paragraphs(pdf(*pages)) if "Patient" in each] == ["Patient 1041", "Patient 1187"]


@pytest.mark.parametrize("gap", [12, 22])
@pytest.mark.parametrize(
    "names", [("NORA", "EDGAR", "NORA", "MRS LINDE"), ("Nora", "Edgar", "Nora", "Maud") * 3]
)
def test_a_speaker_at_the_top_of_every_page_stays(paragraphs, names, gap):
    def speech(name, top):
        return lines(name, top=top, left=300 - 3 * len(name)) + lines(*TWO_LINES, top=top - gap)

    pages = [
        margins(n) + speech(names[2 * n - 2], 720) + speech(names[2 * n - 1], 650)
        for n in range(1, len(names) // 2 + 1)
    ]
    assert " ".join(paragraphs(pdf(*pages))) == " ".join(f"{name} {SENTENCE}" for name in names)


@pytest.mark.parametrize(
    ("header", "place"),
    [
        *(
            (header, {})
            for header in ("{}", "- {} -", "{} / 3", "Page {}", "Annual report | {}", "CONFIDENTIAL")
        ),
        *(("Smith {}", {"left": 500}), ("Report {}", {"size": 8}), ("{} The Harbour Board", {})),
    ],
)
@pytest.mark.parametrize("top", [760, 30])
def test_headers_and_page_numbers_go(paragraphs, header, place, top):
    pages = [lines(header.format(n), top=top, **place) + lines(*TWO_LINES, *TWO_LINES) for n in (11, 12, 13)]
    assert " ".join(paragraphs(pdf(*pages))) == " ".join([SENTENCE] * 6)


PLEA = (
    "The plaintiff alleges that on the third of May she delivered",
    "40 crates of glass to the warehouse of the defendant, and that",
    "his foreman signed for them at the gate, which is at number 3",
    "and has been so since the old yard was sold by the harbour to",
    "a firm that has refused ever since to pay for any of the glass.",
)


@pytest.mark.parametrize(
    "page",
    [
        b"".join(
            lines(str(n), left=50, top=700 - 24 * n) + lines(x, top=700 - 24 * n)
            for n, x in enumerate(PLEA * 3, 1)
        ),
        b"".join(
            lines(x, top=700 - 12 * n) + lines(str(n), left=560, top=700 - 12 * n)
            for n, x in enumerate(PLEA * 3, 1)
        ),
        lines(*map(str, range(1, 29)), left=40, step=24) + lines(*PLEA * 3, top=670, step=13),
        lines("5", "10", "15", left=40, top=652, step=60) + lines(*PLEA * 3),
        lines(*(f"{n:2}   {line}" for n, line in enumerate(PLEA * 3, 1))),
    ],
    ids=["left", "right", "ruled", "every fifth", "typed"],
)
def test_line_numbers_go_and_the_texts_own_stay(paragraphs, page):
    assert paragraphs(pdf(page)) == [" ".join(PLEA * 3)]


@pytest.mark.parametrize("item", [("apples and pears",), TWO_LINES])
def test_the_numbers_of_items_stay(paragraphs, item):
    rows = [row for n in range(1, 25) for row in (f"{n} {item[0]}", *item[1:])]
    assert " ".join(paragraphs(pdf(lines(*rows)))) == " ".join(rows)


def test_what_was_typed_onto_a_page_is_read(paragraphs):
    writer = PdfWriter(clone_from=PdfReader(io.BytesIO(pdf(lines("Tenant:") + lines("Signed.", top=600)))))
    writer.add_annotation(0, FreeText(text="Helen Marsh", rect=(120, 697, 300, 710)))
    assert " ".join(paragraphs(saved(writer))) == "Tenant: Helen Marsh Signed."


@settings(max_examples=40)
@given(
    pages=st.lists(st.lists(st.integers(0, 4), max_size=4), min_size=2, max_size=4),
    has_margins=st.booleans(),
)
def test_every_word_comes_out_once_and_in_order(tmp_path_factory, pages, has_margins):
    words, drawn = Words(), []
    header = words.hidden()
    for number, blocks in enumerate(pages, 1):
        page = lines(header, top=770) + lines(f"{header} | {number}", top=30) if has_margins else b""
        for at, length in enumerate([3, *blocks]):  # A block of no lines is a heading.
            rows = [words.shown(2 + (number + row) % 6) for row in range(length)] or [words.shown()]
            page += lines(*rows, top=720 - 120 * at, size=10 if length else 16)
        drawn.append(page)
    words.check(tmp_path_factory.getbasetemp() / "a.pdf", pdf(*drawn))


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


@pytest.mark.parametrize(
    "make",
    [
        lambda: pdf(*REPORT).replace(b"/MediaBox [", b"/Media) >>[", 1),
        lambda: pdf(*REPORT).replace(b"/Contents", b"/Contants", 1),
        lambda: pdf(*REPORT).replace(b"/Resources", b"/Rasources", 1),
        lambda: pdf(*REPORT, pack=lambda data: zlib.compress(data, 0).replace(b"quay", b"qxxy")),
    ],
)
def test_text_lost_to_damage_is_not_passed_over_in_silence(paragraphs, make):
    with pytest.warns(CorefWarning, match="damaged, and some of its text may be missing"):
        paragraphs(make())


def test_a_scanned_page_among_others_is_named(paragraphs):
    with pytest.warns(CorefWarning, match="page 3 is only a picture"):
        assert paragraphs(pdf(*REPORT, PICTURE)) == PARAGRAPHS
