"""Subtitles and e-mail, which say who speaks."""

from base64 import b64encode
from email.message import EmailMessage

import pytest
from hypothesis import given
from hypothesis import strategies as st
from numbered_words import HTML, Words
from support import run_cli, shared

from coref_logic import Resolver
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.extraction.english.clean_text import to_prose
from coref_logic.formats.reading import read_documents


def turns(document):
    return [(each.speaker, each.text) for each in to_prose(document.text, document.markup).paragraphs]


def srt(*cues):
    return "\n".join(f"{n}\n00:00:0{n},000 --> 00:00:0{n},900\n{cue}\n" for n, cue in enumerate(cues, 1))


def vtt(*cues):
    return "WEBVTT\n\nNOTE by hand\n\n" + srt(*cues).replace(",000", ".000").replace(",900", ".900")


FILM = srt("{\\an8}Zoë says <i>she</i>\nhas", "them in her coat.", "- Where?\n- In the hall.")


@pytest.mark.parametrize(
    "saved",
    [
        FILM.encode(),
        FILM.replace("\n", "\r\n").encode("utf-16"),
        FILM.replace("\n", " \r").encode("utf-8-sig"),
        f"\n\n{FILM}\n\n".encode(),
    ],
)
def test_only_the_cues_words_are_text_and_a_sentence_runs_on(read, saved):
    assert read("a.srt", saved)[0].text == "Zoë says she has them in her coat.\n\nWhere?\n\nIn the hall.\n"


def test_subtitles_are_known_on_standard_input():
    assert run_cli("convert", "-", "--to", "text", stdin=srt("Tom has", "them.")).stdout == "Tom has them.\n"


def test_voices_are_speakers_however_they_are_named(read):
    (document,) = read(
        "a.vtt", vtt("<v.loud host>Note: R&amp;D", "is shut.", "<v Ben>Why?</v> <v host>Flood.")
    )
    assert turns(document) == [("host", "Note: R&D is shut."), ("Ben", "Why?"), ("host", "Flood.")]


@pytest.mark.parametrize("first", ["<v Ben>I sold my boat.</v>", "<v Ben>I sold my boat"])
def test_a_voice_ends_with_its_cue(read, first):
    (document,) = read("a.vtt", vtt(first, "I never saw Ben again.", "<v Ben>No.</v> He lied."))
    assert [speaker for speaker, _ in turns(document)] == ["Ben", "(unnamed)", "Ben", "(unnamed)"]


@pytest.mark.parametrize(
    "line", ["If x<y then Helen wins, but if x>y she loses.", "If a<b and b>c, <inaudible> R&D&notes."]
)
@pytest.mark.parametrize(("name", "layout"), [("a.srt", srt), ("a.vtt", vtt)])
def test_only_real_tags_go(read, name, layout, line):
    assert read(name, layout(f'<font color="red"><I>{line}</I></font>'))[0].text == f"{line}\n"


CUE = st.lists(
    st.sampled_from(
        ["@", "@.\n@", "<i>@</i>", "<c.loud>@</c>", "<v Ann>@", "<@>", "@<br>@", "\n\n@", "\n- @", "{\\an8}@"]
    ),
    max_size=4,
).map(lambda parts: "@" + "".join(parts))


@pytest.mark.parametrize(("name", "layout"), [("a.srt", srt), ("a.vtt", vtt)])
@given(cues=st.lists(CUE, min_size=1, max_size=5))
def test_every_word_of_subtitles_comes_out_once_and_in_order(tmp_path_factory, name, layout, cues):
    words = Words()
    words.check(tmp_path_factory.getbasetemp() / name, words.fill(layout(*cues)).encode())


def test_he_is_not_the_one_who_speaks(read):
    document = Resolver()(*read("a.vtt", vtt("<v Clara>I wrote to Peter.", "<v Tom>Did he answer?")))
    assert ["Peter", "he"] in [[mention.text for mention in each.mentions] for each in document.entities]


def test_a_meetings_labels_do_not_break_a_sentence(read):
    (document,) = read("a.vtt", vtt("Ann Lee: I spoke to", "Ann Lee: the manager.", "Tom Hill: Good."))
    assert turns(document) == [("Ann Lee", "I spoke to the manager."), ("Tom Hill", "Good.")]


@pytest.mark.parametrize(
    ("cues", "speakers"),
    [
        (["Where is he?", "BEN: I sold\nmy boat.", "I never saw it.", "Nor I."], "(unnamed)/BEN/(unnamed)"),
        (["- BEN: I sold it.\n- Did you?", "Yes."], "BEN/(unnamed)"),
        (["Speaker 1: I sold it.", "I am glad.", "Really.", "Speaker 2: I too."], "Speaker 1/Speaker 2"),
        ([">> BEN: I sold it.", "I am glad.", ">> Did you?"], "BEN/(unnamed)"),
        (["Ann Lee: Hello.", "bo's iPad (2): Hi.", "Ann Lee: Bye."], "Ann Lee/bo's iPad/Ann Lee"),
        (["Warning: it is hot.", "Reason: the sun.", "We left."], "None"),
    ],
)
def test_how_long_a_cues_label_holds(read, cues, speakers):
    assert "/".join(str(speaker) for speaker, _ in turns(*read("a.srt", srt(*cues)))) == speakers


def test_rolling_captions_are_read_once_but_repeated_words_stay(read):
    rolling = vtt("we<00:00:01.500><c> met</c>", "we met", "we met\nat<00:00:03.500><c> noon</c>")
    assert read("a.vtt", rolling)[0].text == "we met at noon\n"
    assert read("a.vtt", vtt("No.", "No."))[0].text == "No. No.\n"


@pytest.mark.parametrize(
    ("name", "content", "place"),
    [
        ("a.srt", srt("One.", "Two.").replace("02,000 -->", "02,000 ->"), "a.srt:6: this cue is damaged"),
        ("a.srt", srt("One.", "Two.").replace("\n2\n", "\n"), "a.srt:5: this cue is damaged"),
        ("a.vtt", vtt("One.", "Two.").replace("02.000", "O2.000"), "a.vtt:10: this cue is damaged"),
        ("a.vtt", "Hello.", "damaged, or not a WebVTT file"),
        ("a.eml", "Hello.", "damaged, or not an e-mail"),
    ],
)
def test_damage_is_named(read, name, content, place):
    with pytest.raises(CorefError, match=place):
        read(name, content)


def mail(body, sender="Tom Hill <tom@example.com>", **options):
    message = EmailMessage()
    message["From"], message["Subject"] = sender, "Zoë’s keys"
    message.set_content(body, **options)
    return message


@pytest.mark.parametrize("cte", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize("charset", ["utf-8", "cp1252"])
def test_a_body_is_decoded_and_its_quoted_lines_have_other_speakers(read, cte, charset):
    body = "I’ve got:\nZoë’s keys.\n\n> Did you ask?\n> > Mine are\n> > lost.\n\nTom"
    assert turns(*read("a.eml", bytes(mail(body, cte=cte, charset=charset)))) == [
        ("Tom Hill", "Zoë's keys"),
        ("Tom Hill", "I've got: Zoë's keys."),
        ("(quoted 2)", "Did you ask?"),
        ("(quoted 3)", "Mine are lost."),
    ]


@pytest.mark.parametrize(
    ("quotation", "subtype"),
    [
        ("On Mon, 3 May 2021 at 09:14, Ann Lee <ann@example.com>\nwrote:\n> I lost them.", "plain"),
        ("On Mon, May 3, 2021 at 9:14\u202fAM Ann Lee <\nann@example.com> wrote:\n\n> I lost them.", "plain"),
        ("On 03/05/2021 09:14, Ann Lee wrote:\n> I lost them.", "plain"),
        ("> On May 3, 2021, at 09:14, Ann Lee <ann@example.com> wrote:\n>\n> I lost them.", "plain"),
        ("Ann Lee <ann@example.com> writes:\n\n> I lost them.", "plain"),
        ("-----Original Message-----\nFrom: Lee, Ann\nSent: Monday\nTo: Tom\n\nI lost them.", "plain"),
        ("<div>On 3 May 2021, Ann Lee wrote:<br></div><blockquote>I lost <b>them</b>.</blockquote>", "html"),
        ("<p><b>From:</b> Ann Lee<br><b>Sent:</b> Monday<br><b>To:</b> Tom</p><p>I lost them.</p>", "html"),
    ],
)
def test_a_reply_names_whom_it_quotes(read, quotation, subtype):
    (document,) = read("a.eml", bytes(mail(f"I have them.\n\n{quotation}", subtype=subtype)))
    assert turns(document)[1:] == [("Tom Hill", "I have them."), ("Ann Lee", "I lost them.")]


def test_each_i_is_its_writer_also_after_a_round_trip(read, save):
    body = "I have my doubts.\n\nAnn Lee wrote:\n> I lost my keys."
    stored = run_cli("convert", save("message", bytes(mail(body))), "--to", "json").stdout
    document = Resolver()(*read("a.jsonl", stored))
    chains = {entity.name: [mention.text for mention in entity.mentions] for entity in document.entities}
    assert chains == {"Tom Hill": ["Tom Hill", "I", "my"], "Ann Lee": ["Ann Lee", "I", "my"]}


@pytest.mark.parametrize("line_end", [b"\r", b"\r\n", b"  \n"])
def test_soft_line_breaks_join_however_the_lines_end(read, line_end):
    header, body = bytes(mail("Margaret " * 20, cte="quoted-printable")).split(b"\n\n")
    assert b"=\n" in body
    data = (header + b"\n").replace(b"\n", line_end) + line_end.lstrip(b" ") + body.replace(b"\n", line_end)
    assert turns(*read("a.eml", data))[1] == ("Tom Hill", ("Margaret " * 20).strip())


def part(kind, body, *headers):
    return "\n".join([f"Content-Type: {kind}", *headers, "", body])


def multipart(kind, *parts):
    mark = f"b{sum(map(len, parts))}"
    return part(
        f'multipart/{kind}; boundary="{mark}"',
        "".join(f"--{mark}\n{each}\n" for each in parts) + f"--{mark}--",
    )


PICTURE = part("image/gif", "R0lGODlh", "Content-Transfer-Encoding: base64")
OMAR = "From: Omar Aziz <omar@example.org>\nSubject: Beans\n\nI planted them."


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (multipart("mixed", "\nOne.", PICTURE, "\nTwo."), "Ann: One. / Ann: Two."),
        (multipart("mixed", "\nBo wrote:\n> One.", PICTURE, "\n> Two."), "Bo: One. / Bo: Two."),
        (
            multipart("mixed", "\nSee.", part("message/rfc822", OMAR), "\nBye."),
            "Ann: See. / Omar Aziz: Beans / Omar Aziz: I planted them. / Ann: Bye.",
        ),
        (
            multipart("digest", f"\n{OMAR}", "\nFrom: Helen <h@example.org>\n\nI lost mine."),
            "Omar Aziz: Beans / Omar Aziz: I planted them. / Helen: I lost mine.",
        ),
        (
            part("message/rfc822", b64encode(OMAR.encode()).decode(), "Content-Transfer-Encoding: base64"),
            "Omar Aziz: Beans / Omar Aziz: I planted them.",
        ),
        (
            multipart("alternative", "\nSee HTML.", part("text/html", "I have all the keys.")),
            "Ann: I have all the keys.",
        ),
        (
            part("text/html", '<table><col style="display:none"><tr><td>One.</table><p>Two.'),
            "Ann: One. / Ann: Two.",
        ),
        (part("text/html", '<p>One.<p style="display:none">Preview<p>Two.'), "Ann: One. / Ann: Two."),
        ("\nThis is what she wrote:\n> Go.", "Ann: This is what she wrote: / (quoted 2): Go."),
    ],
)
def test_every_part_is_read_with_its_writer(read, body, expected):
    (document,) = read("a.eml", f"From: Ann <ann@example.org>\n{body}")
    assert " / ".join(map(": ".join, turns(document))) == expected


@pytest.mark.parametrize("label", ["ISO-8859-1", "us-ascii", "utf-8", "unknown-8bit"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.filterwarnings("ignore:.*1252")
def test_a_wrong_label_garbles_nothing(read, label, encoding):
    words = "Zoë’s builder said, “I want €400” – and left."
    data = f"From: Ann\nSubject: {words}\n{part(f'text/plain; charset={label}', words)}".encode(encoding)
    assert read("a.eml", data)[0].text == f"From: Ann\nSubject: {words}\n\n{words}\n"


ENVELOPE = "From ann@example.org Mon Mar  2 09:00:00 2026\n"


@pytest.mark.parametrize("name", ["a.mbox", "a"])
@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_a_mailbox_gives_a_document_for_each_message(save, name, line_end, encoding):
    bodies = ["From here it is far.\n>From there too.", "-----BEGIN PGP MESSAGE-----", "At the café."]
    text = "".join(f"{ENVELOPE}{mail(body, cte='quoted-printable')}\n" for body in bodies)
    faults = []
    path = save(name, text.replace("\n", line_end).encode(encoding))
    assert [(each.id, turns(each)[1][1]) for each in read_documents([path], on_error=faults.append)] == [
        ("a", "From here it is far. From there too."),
        ("a-3", "At the café."),
    ]
    assert [str(fault) for fault in faults] == [f"{path}:11: this e-mail is encrypted; save a decrypted copy"]


PARTS = st.recursive(
    st.sampled_from(
        ["\n@\n\n> @\n> > @\n@", PICTURE, multipart("alternative", "\n@", part("text/html", "~"))]
    )
    | HTML.map(lambda html: part("text/html", html)),
    lambda inner: (
        st.lists(inner, min_size=1, max_size=3).map(lambda parts: multipart("mixed", *parts))
        | inner.map(lambda body: part("message/rfc822", f"From: Bo\nSubject: @\n{body}"))
    ),
    max_leaves=5,
)


@given(bodies=st.lists(PARTS, min_size=1, max_size=3))
def test_every_word_of_mail_comes_out_once_and_in_order(tmp_path_factory, bodies):
    words = Words()
    messages = [words.fill(f"From: Ann\nSubject: @\n{body}\n\n") for body in bodies]
    name, text = ("a.mbox", ENVELOPE.join(["", *messages])) if messages[1:] else ("a.eml", messages[0])
    words.check(tmp_path_factory.getbasetemp() / name, text.encode())


def test_an_address_stands_for_a_sender_with_no_name(read):
    assert turns(*read("a.eml", bytes(mail("I agree.", "tom@example.com"))))[1] == (
        "tom@example.com",
        "I agree.",
    )


def test_the_header_says_who_is_written_to(read):
    message = mail("I agree.")
    message["To"], message["Cc"] = '"Lee, Zoë" <zoe@example.com>', "Bo <bo@example.com>, al@example.com"
    (turn,) = to_prose(read("a.eml", bytes(message))[0].text, None).turns
    assert [party.name for party in turn.parties] == ["Tom Hill", "Zoë Lee", "Bo", "al@example.com"]


def test_an_attachment_is_not_passed_over_in_silence(read):
    message = mail("See this.")
    message.add_attachment(b"%PDF", "application", "pdf", filename="plan.pdf")
    with pytest.warns(CorefWarning, match="`plan.pdf` are not read"):
        assert turns(*read("a.eml", bytes(message)))[1:] == [("Tom Hill", "See this.")]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(mail(b"0", maintype="application", subtype="pkcs7-mime")), "encrypted"),
        (bytes(mail("-----BEGIN PGP MESSAGE-----\n\nhQEM")), "encrypted"),
        pytest.param(bytes(mail("<div>" * 20_001, subtype="html")), "20,000 elements open", id="nested"),
        (bytes(mail("I have the keys.", cte="base64")).replace(b"SSBo", b"S"), "damaged"),
    ],
)
def test_an_unreadable_body_is_named(read, data, cause):
    with pytest.raises(CorefError, match=cause):
        read("a.eml", data)


@pytest.mark.parametrize(
    ("name", "links"),
    [
        ("keys.srt", {"them": "her keys"}),
        ("migration.vtt", {"he": "Miguel", "I": "Anna"}),
        ("migration.vtt", {"It": "the billing database"}),
        ("base64.eml", {"I": "Tom Hill", "He": "Peter"}),
        ("quoted-printable.eml", {"I": "Tom Hill", "her": "Margaret Okafor"}),
    ],
)
def test_reported_files(name, links):
    document = Resolver()(*read_documents([shared("faults", "documents", name)]))
    first = {mention.text: entity.mentions[0].text for entity, mention in document.mentions}
    assert {word: first.get(word) for word in links} == links
