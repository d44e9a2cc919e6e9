import re
import textwrap
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from numbered_words import Words, nested

from coref_logic.extraction.english.clean_text import looks_english, to_prose

FIRST = 'Zoë met Mr. O\'Neil -- a well-known baker -- at noon. "I like you," she said to him.'
SECOND = "He laughed... and AT&T paid for the bread that the two of them had eaten."
CLEAN = f"{FIRST}\n\n{SECOND}"


def texts(text, markup=None):
    return [paragraph.text for paragraph in to_prose(text, markup).paragraphs]


def protected(text, markup=None):
    return [text[start:end] for start, end in to_prose(text, markup).protected]


def wrap(text, width):
    return "\n\n".join(textwrap.fill(part, width) for part in text.split("\n\n"))


SAVED = {
    "clean": (CLEAN, None),
    "crlf": ("\ufeff" + wrap(CLEAN, 40).replace("\n", "\r\n"), None),
    "cr": (wrap(CLEAN, 40).replace("\n", "\r"), None),
    "decomposed": (unicodedata.normalize("NFD", CLEAN), None),
    "typeset": (
        CLEAN.replace(" -- ", "—")
        .replace('"I', "“I")
        .replace('"', "”")
        .replace("'", "’")
        .replace("...", "…"),
        None,
    ),
    "en dashes": (CLEAN.replace("--", "–"), None),
    "typed dashes": (CLEAN.replace(" -- ", "--"), None),
    "odd spaces": (
        CLEAN.replace("Mr. ", "Mr.\xa0").replace(" at ", " \t at\u200b ").replace("ak", "a\xadk"),
        None,
    ),
    "italics": (CLEAN.replace("you", "_you_").replace("Zoë", "**Zoë**"), None),
    "markdown": (
        "---\ntitle: x\n---\n> "
        + FIRST.replace("Zoë", "***Zoë***").replace("baker", '[baker](http://x.org/a_(b) "it")')
        + "\n\n```\nshe = 1\n\n```\n\n    he = 2\n\n![her](a.png)\n\n1. "
        + SECOND.replace("bread", "~~bread~~[^1]"),
        "markdown",
    ),
    "html": (
        "<!DOCTYPE html><style>p {}</style><!-- she --><P title='a>b'>"
        + FIRST.replace("ë", "&euml;").replace("met ", "<b>met</b>\n\n").replace('"', "&quot;")
        + "</P><script>if (a<b) it()</script><div>"
        + SECOND.replace("&", "&amp;"),
        "html",
    ),
}


@pytest.mark.parametrize("way", SAVED)
def test_a_text_saved_any_way_gives_the_same_prose(way):
    text, markup = SAVED[way]
    assert texts(text, markup) == [FIRST, SECOND]
    paragraph = to_prose(text, markup).paragraphs[0]
    at = paragraph.text.index("she said")
    assert text[slice(*paragraph.original(at, at + 8))] == "she said"


@pytest.mark.parametrize("width", range(12, 90, 3))
def test_the_width_of_a_hard_wrap_does_not_matter(width):
    assert texts(wrap(CLEAN, width)) == [FIRST, SECOND]


@pytest.mark.parametrize(
    ("text", "markup", "word"),
    [
        ("Zoe\u0308 left", None, "Zoe\u0308"),
        ("<i>Zo&euml;</i> left", "html", "Zo&euml;"),
        ("_Zoë_ left", None, "Zoë"),
    ],
)
def test_a_word_maps_to_all_of_its_characters_and_no_markup(text, markup, word):
    (paragraph,) = to_prose(text, markup).paragraphs
    assert [text[start:end] for start, end in paragraph.originals([(0, 3), (4, 8)])] == [word, "left"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", []),
        (" \n\t\n", []),
        (
            "# Ann #\nShe left\n- one\n- two\n  more\n\nEnd\n===\nBye",
            ["Ann", "She left", "one", "two more", "End", "Bye"],
        ),
        ("| a | b |\n|---|:-:|\n| c | d |", ["a", "b", "c", "d"]),
        ("She was\n12. He was - I think\n- older.", ["She was 12. He was -- I think -- older."]),
        ("Ann left.\nShe ran.", ["Ann left. She ran."]),
        ("One.\nTwo.\nThree.\nFour.\nFive.", ["One.", "Two.", "Three.", "Four.", "Five."]),
        ("A title\n" + "She ran. " * 20, ["A title", ("She ran. " * 20).strip()]),
        ("  Ann ran\nhome.\n  Bo ran\naway.", ["Ann ran home.", "Bo ran away."]),
        ("Use snake_case, 2 * 3 * 4 and a <name> if a <b and c> d.", None),
        ("`Stop,' said Ann, `now.'", ["'Stop,' said Ann, 'now.'"]),
        ("“I—” he said—“—no”", ['"I --" he said -- " -- no"']),
        ("Run `git log --all` first.", ["Run git_log_--all first."]),
        ("Ann left.\n\n~~~\n\nBo came.\n\n~~~\n", ["Ann left.", "Bo came."]),
        ("Dear Bo,\n\n    I am well.", ["Dear Bo,", "I am well."]),
        ("[Ann] met [Bo][b] [sic] [1][2] [at](\n/a).\n\n[ann]: /a\n[b]: /b", ["Ann met Bo [sic] [1][2] at."]),
        ("\x1b[32mAnn\x1b[0m left.", ["Ann left."]),
        ("**Ann *left*** and ***Bo* came**", ["Ann left and Bo came"]),
    ],
)
def test_plain_text(text, expected):
    assert texts(text) == ([text] if expected is None else expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It went to Ines Roth.[7] She left.[8][note 2]", "It went to Ines Roth. She left."),
        ("Roth[3, 5–9] won,[a] and she left.[citation needed]Bo came.", "Roth won, and she left. Bo came."),
        ("[12] Roth won. [4] [5] She left.", "Roth won. She left."),
        (
            'It is by Ines Roth.12 She said "no."3 Bo,4,5 who won, left.6',
            'It is by Ines Roth. She said "no." Bo, who won, left.',
        ),
        ("Roth left in 1931.4 She ran.", "Roth left in 1931. She ran."),
        ("Roth¹² and Lind† won.³ They left.", "Roth and Lind won. They left."),
        ("Roth<sup>12</sup> won.<sup><a href='#n'>[3]</a></sup> She left.", "Roth won. She left."),
        ('"[S]he ha[d] left."', '"She had left."'),
        ("See Fig.3 And No.5 Ltd, p.12 Then v2.1 Or 3.14 Of 1,200 Men, 5'11 Tall, 9 km², 10³.", None),
        ("As [3] shows, Windows10 and file.7 are in [1932] AC 562 and John 3:16 Too.", None),
        ("Ines Lind-\nqvist con-\ntinued the devel- \n opment.", "Ines Lindqvist continued the development."),
        ("Ines Lind\xad\nqvist left.", "Ines Lindqvist left."),
        (
            "A so-\ncalled blue-\neyed Anglo-\nSaxon, aged 20-\n30.",
            "A so-called blue-eyed Anglo-Saxon, aged 20-30.",
        ),
        ("Ann Green-\nwood left. Greenwood ran.", "Ann Greenwood left. Greenwood ran."),
        ("Ann Lind- qvist left. Lindqvist ran- quickly.", "Ann Lindqvist left. Lindqvist ran- quickly."),
        (
            "She came to-\nday, only to-day, pre-\nand post-war.",
            "She came to-day, only to-day, pre- and post-war.",
        ),
    ],
)
def test_marks_and_hyphens_that_cling_to_a_word(text, expected):
    assert texts(text) == [expected or text]


def test_a_name_keeps_its_place_and_loses_its_marks():
    text = "Title\n\nIt is by <b>Ines</b> Lind-\nqvist.[7] She left."
    prose = to_prose(text, None)
    start, end = prose.paragraphs[1].original(9, 23)
    assert (text[start:end], prose.phrase(start, end)) == ("Ines</b> Lind-\nqvist", "Ines Lindqvist")


def test_code_addresses_and_tags_are_protected_also_in_plain_text():
    text = (
        "See `it`, https://x.org/her_a. Mail her.x@it.org or <b>www.it.com</b> [her](/his).\n\n```\nit\n```"
    )
    expected = ["`it`", "https://x.org/her_a", "her.x@it.org", "<b>", "www.it.com", "</b>", "](/his)"]
    assert protected(text) == [*expected, "```\nit\n```"]


def test_code_in_html_is_one_word():
    text = "<p>Call <code>it &lt; <b>2</b></code>.<br><br>Go<pre>she</pre>"
    assert texts(text, "html") == ["Call it_<_2.", "Go"]
    assert "<code>it &lt; <b>2</b></code>" in protected(text, "html")


@pytest.mark.parametrize(
    ("text", "markup"),
    [
        ("Dr. Lee: I am\nhere.\nBo: So am I.\n\nReally.", None),
        ("[00:01] Dr. Lee (softly): I am here.\r\n\r\n[00:02] Bo:\r\nSo am I.\r\n\r\nReally.", None),
        ("**Dr. Lee:** I am here.\n\n**Bo**: So am I.\n\nReally.", "markdown"),
        ("<p><b>Dr. Lee:</b> I am here.<br>Bo: So am I.<p>Really.", "html"),
    ],
)
def test_a_transcript_gives_its_speakers(text, markup):
    prose = to_prose(text, markup)
    assert [text[slice(*turn.speaker.label)] for turn in prose.turns] == ["Dr. Lee", "Bo"]
    found = [(paragraph.speaker, paragraph.text) for paragraph in prose.paragraphs]
    assert found == [("Dr. Lee", "I am here."), ("Bo", "So am I."), ("Bo", "Really.")]


@pytest.mark.parametrize(
    "text",
    [
        "NOTE: It is hot.\nWARNING: It burns.\nNOTE: Wait.",
        "Colour: red\nWeight: two tons",
        "PARIS: The talks ended.",
        "He said: go.\nShe said: no.\nHe said: yes.",
        "Ann: a life.\n\nBo: a life.\n\n" + "More prose.\n\n" * 20,
    ],
)
def test_other_colons_make_no_transcript(text):
    assert {paragraph.speaker for paragraph in to_prose(text, None).paragraphs} == {None}


ARCHIVE = """<p>Sent
by Ann</p><PRE>
Hi Tom,

&gt; Helen sold her boat in the
&gt; spring.

She had owned it (see <a href="?a=b">this</a>) for
ten years. Run this:
$ cp her it

def sell(it):
    \"\"\"She sells it.

    He buys it.
    \"\"\"
    return her

select her from it
</PRE><pre><code>She left.</code></pre><!-- <pre> --><p>Bye

now.</p>"""


def test_prose_in_pre_is_text_and_code_in_it_is_not():
    assert texts(ARCHIVE, "html") == [
        "Sent by Ann",
        "Hi Tom,",
        "Helen sold her boat in the spring.",
        "She had owned it (see this) for ten years. Run this:",
        "Bye now.",
    ]
    kept = "".join(protected(ARCHIVE, "html"))
    assert all(code in kept for code in ("cp her it", "He buys it.", "return her", "select her", "She left."))


def test_a_paragraph_in_typewriter_type_is_prose():
    assert texts("<tt>Helen sold her old boat.</tt> Run <tt>ls it</tt>.", "html") == [
        "Helen sold her old boat. Run ls_it."
    ]


@pytest.mark.parametrize("later", ["", "\n\n```python\nshe\n```\n"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_fence_that_is_never_closed_ends_where_prose_begins(later, line_end):
    text = f"# Notes\n\n```sh\nmake it\n\nx = her\n\nHelen sold her boat.{later}".replace("\n", line_end)
    assert texts(text, "markdown") == ["Notes", "Helen sold her boat."]
    (doubt,) = to_prose(text, "markdown").doubts
    assert "line 3" in doubt


PIECES = [
    *"aé .'\"*_`~[]()<>&@\\|#-—:!\n\r\t\0\u0301\u200b\u2029\xa0",
    *[
        "Ann",
        "ANN: ",
        "BO:",
        "\n\n",
        "<p>",
        "<code>",
        "<pre>",
        "</pre>",
        "</code>",
        "<!--",
        "-->",
        "&amp;",
        "&#10;",
        "&#13;",
        "```",
    ],
    *[
        "http://",
        "www.",
        "x.org",
        "](a)",
        "- ",
        "# ",
        "---",
        "    ",
        "> ",
        "**",
        "<br>",
        "[1]",
        "[a]",
        "2",
        "²",
        "-\n",
    ],
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from([None, "markdown", "html"])
)
def test_any_text_gives_clean_paragraphs_whose_places_run_forward(text, markup):
    prose = to_prose(text, markup)
    places = []
    for paragraph in prose.paragraphs:
        assert paragraph.text == " ".join(paragraph.text.split()) != ""
        places += paragraph.originals((at, at + 1) for at in range(len(paragraph.text)))
    assert places == sorted(places)
    assert all(0 <= start < end <= len(text) for start, end in [*places, *prose.protected])


MARKDOWN = nested(
    [
        "@",
        "\n\n@",
        "\n\n# @\n",
        "\n\n- @\n- @\n\n",
        "\n\n> @\n\n",
        "\n\n| @ |\n|---|\n| @ |\n\n",
        "\n\n```\n~\n```\n\n",
    ],
    ["{}", "<b>{}</b>", "[@](/a){}", "<!--~-->{}"],
)
PAGE = nested(
    [
        "@",
        "<p>@",
        "<br>@",
        "<!--~-->",
        "<script>~</script>",
        "<pre>See @ now.\n\n~ = 1</pre>",
        "<img alt='~'>",
    ],
    [f"<{tag}>{{}}</{tag}>" for tag in ("div", "b", "td", "my-own")],
)


@given(st.tuples(MARKDOWN, st.just("markdown")) | st.tuples(PAGE, st.just("html")))
def test_every_word_of_marked_up_text_comes_out_once_and_in_order(case):
    words = Words()
    text = words.fill(case[0])
    assert re.findall(r"zq\w*", " ".join(texts(text, case[1]))) == words.kept


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Bonjour.",
        CLEAN,
        "ARRIVING MONDAY STOP SEND MONEY STOP " * 30,
        "Juan de la Cruz, Vincent van Gogh, Simone de Beauvoir, Otto von Bismarck. " * 5,
        "Olga emigrated. Her fiancé followed.",
        "Her fiancé owns a café.",
        "Don't believe it.",
        "Crate 1 arrived in week 1. " * 200,
        "Nguyen sneezed. He apologised.",
        "Pt c/o dyspnoea. He denies pyrexia.",
        "Pedro ordered paella. He adores chorizo.",
        "Ann wrote «Привет» and 你好 on the card.",
    ],
)
def test_english_passes(text):
    assert looks_english(text)


@pytest.mark.parametrize(
    "text",
    [
        "Marie est partie de la maison avec une amie, et elle ne sait pas quand le train arrive.",
        "Die Frau ist mit dem Zug nach Bonn gefahren, und sie hat das Buch nicht gelesen.",
        "La niña fue al mercado con su madre para comprar una cesta de fruta, pero no la encontró.",
        "Pedro vino ayer. Yo no he visto a su hermano.",
        "Yo no he visto.",
        "Jens kom her i går.",
        "Ali her gün okula gider.",
        "Анна вышла из дома рано утром, потому что она спешила на поезд.",
        "安娜一大早就离开了家，因为她急着赶火车去北京看望她的母亲。",
    ],
)
def test_other_languages_do_not(text):
    assert not looks_english(text)


@pytest.mark.parametrize("times", [1, 30])
def test_only_the_foreign_part_of_a_text_is_protected(times):
    english, spanish = "Pedro came in, and he sat down with the others.", "Yo no he visto a su hermano"
    text = f"{english}\n\n" * 3 + f"{spanish}.\n\n" * times
    assert {part.strip(".") for part in protected(text)} == {spanish}
    assert "not English, first on line 7" in to_prose(text, None).doubts[0]


def test_the_fields_of_a_header_do_not_run_together():
    prose = to_prose("Patient: Luis Ortega\nDate of visit: 4 March\n\nHe is well.", None)
    assert [each.text for each in prose.paragraphs][:2] == ["Patient: Luis Ortega", "Date of visit: 4 March"]
