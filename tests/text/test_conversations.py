"""The turns of chats, meetings and e-mail threads that are pasted as text."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from coref_logic.extraction.english.clean_text import to_prose


def said(text):
    """Each turn's speaker and words."""
    prose = to_prose(text, None)
    starts = [(each.original(0, 1)[0], each.text) for each in prose.paragraphs]
    return [
        (turn.speaker.name, " ".join(w for at, w in starts if any(a <= at < b for a, b in turn.words)))
        for turn in prose.turns
    ]


@pytest.mark.parametrize(
    "layout",
    [
        "{}: {}",
        "{} (she/her): {}",
        "[00:01:02] {}: {}",
        "{} (00:02):\n{}\n",
        "[{}]: {}",
        "05/03/2024, 09:12 - {}: {}",
        "3/5/24, 9:12\u202fPM - {}: {}",
        "5/3/24 9:12 p. m. - {}: {} <This message was edited>",
        "05.03.24, 09:12 - {}: {}\n05.03.24, 09:12 - Bo left\n05.03.24, 09:12 - Bo: <Media omitted>",
        "5.3.2024 klo 9.12 - {}: {}",
        "2024-03-05, 9:12 in the evening - ~ {} 🌻: {}",
        "[3/5/24, 9:12:04\u202fAM] {}: {}\n\u200e[3/5/24, 9:13:40\u202fAM] Kiln: \u200eBild weggelassen",
        "[9:12 AM, 3/5/2024] {}: {}",
        "09:12:04 From {} to Everyone:\n\t{}",
        "{}  0:02  \n{}\n",
        "{}\n  9:12 AM\n{} (edited)",
        "{}\n:palm_tree:  9:12 AM\n{}\nLast reply 2 days agoView thread",
        "{} — Today at 9:12 AM\n{}",
        "{}, [05.03.2024 09:12]\n{}\n",
        "[Yesterday 9:12 AM] {}\n{}",
        "0:0:0.0 --> 0:0:2.3\n{}\n{}",
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_layout_gives_the_same_turns(layout, line_end):
    turns = [("Ida Brandt", "I lit it at 9:30."), ("Omar", "Note: it is hot"), ("Ida Brandt", "Did you see?")]
    text = "\n".join(layout.format(*turn) for turn in turns).replace("\n", line_end)
    assert said(text) == turns
    assert [text[slice(*turn.speaker.label)] for turn in to_prose(text, None).turns] == [n for n, _ in turns]


@pytest.mark.parametrize(
    ("text", "speakers"),
    [
        ("mika_92: i broke it\ntobyr: i can mend it\nmika_92: thanks", "mika_92/tobyr/mika_92"),
        ("14:02 -!- bo has joined\n14:02 <@ann> hi\n14:03  * bo waves\n14:03 < bo> ann: hi", "ann/bo"),
        ("<nightowl> hi\n<pkeller> hello", "nightowl/pkeller"),
        ("Okafor, Helen: I agree.\nBrandt, Lukas: So do I.", "Helen Okafor/Lukas Brandt"),
        ("JOHN SMITH, ANCHOR: I am here.\nDR. LEE: So am I.", "JOHN SMITH/DR. LEE"),
        ("5/3/24, 9:12 - +44 7700 900123: hi\nMum: said so", "+44 7700 900123"),
        ("user: Help.\nassistant: Here.\n\nCost: low\n\nCost: high" + "\n\nMore." * 20, "user/assistant"),
        (
            "Ann Lee  0:02\nsee you\nat 9:30\nbo's iPad  0:09\nYes.\nTom Hill  0:12\nNo.",
            "Ann Lee/bo's iPad/Tom Hill",
        ),
        (
            "Hi.\n--- Forwarded by Ann Lee/Acme on 03/05/2024 09:20 AM ---\nTo: Bo\n\nI won.",
            "Ann Lee/Ann Lee",
        ),
        ("Hi.\n-----Original Message-----\nI won.", "(sender)/(quoted 2)"),
        ("Q. Where were you?\nA. At home.\nMR. HALE: I object.\nQ. Alone?", "Q/A/MR. HALE/Q"),
        ("Support: Hello.\nAnn: I am locked out.\nSupport: I see.", "Support/Ann/Support"),
        ("Tana,\n\nI need it today.\n\nSara Holt\nAcme Corp.\n713-555-0100", "(sender)"),
        ("You said:\nHelp.\nChatGPT said:\nHere.", "You/ChatGPT"),
        ("Ann: I have one\nreason: it rains\nand pours\nBo: Yes.", "Ann/Bo"),
    ],
)
def test_who_may_be_a_speaker(text, speakers):
    assert "/".join(name for name, _ in said(text)) == speakers


@pytest.mark.parametrize(
    "text",
    [
        "I bake on Sundays.\nNote: I use rye.\nbaking: my oven is hot.\nstorage: I freeze half.",
        "Monday  9:30\nI took the train.\n\nTuesday  14:00\nI gave my talk.",
        "05/03/2024 09:12 - I went out.\n06/03/2024 10:12 - I met Tom. He said: hello.",
        "2024-03-05 09:12:01 - INFO: started\n2024-03-05 09:12:02 - ERROR: it failed",
        "John 3:16\nFor God so loved the world.\n\nMark 4:12\nThey may see.",
        "Lunch  12:30\nIn the hall.\n\nLunch  12:30\nIn the garden.",
        "name: kiln\ntype: oven\nname: glaze\ntype: paint",
        "Patient: Luis Ortega\nDoctor: Ann Lee\n\nHe is well.",
        "Decision: We buy it.\nAction Items: Ida pays.\n\nDecision: We sell.\nAction Items: Omar asks.",
        "Morning: I ran.\nEvening: I read.\n\nMorning: I swam.\nEvening: I wrote.",
        "API: What you call.\nCPU: What runs it.\nSSD: Where it is kept.",
        "A. I mix it.\nB. I bake it.\n\nA. I cut it.\nB. I eat it.",
        "From: London\nTo: Paris\nDate: 3 May\n\nI went by train.",
        "Orwell wrote:\n\n> I write.\n\nOn 3 May 1921, Kafka wrote:\n\n> I cannot.",
        "My favourite author is still the same:\n\nJane Austen",
        "A header looks like this.\n\n```\nFrom: Ann Lee\nSubject: Keys\n```\n\nIt has fields.",
        "She walked on.\n\n" * 400 + "From: Ann Lee\nSubject: Keys\n\nI have them.",
    ],
)
def test_other_texts_have_no_turns(text):
    assert said(text) == []


@pytest.mark.parametrize(
    "above",
    [
        "On Tue, 5 Mar 2024 at 09:14, Amir Shah <amir@example.org> wrote:\n> ",
        "On Tuesday, March 5, 2024, 09:14:22 AM EST, Amir Shah <amir@example.org> wrote:\n\n",
        "On Tue, Mar 05, 2024 at 09:14:22AM +0100, Amir Shah wrote:\n> ",
        "Sent from my iPhone\n\n> On Mar 5, 2024, at 9:14 AM, Amir Shah <\n> amir@example.org> wrote:\n>\n> ",
        "Am 05.03.2024 um 09:14 schrieb Amir Shah:\n> ",
        "Le mar. 5 mars 2024 à 09:14, Amir Shah <amir@example.org> a écrit :\n> ",
        "2024-03-05 9:14 GMT+01:00 Amir Shah <amir@example.org>:\n> ",
        "--- Amir Shah <amir@example.org> wrote:\n> ",
        '>>> "Amir Shah" <amir@example.org> 03/05/24 09:14AM >>>\n',
        " -----Original Message-----\nFrom: \tShah, Amir [mailto:a@example.org]\nSent:\tMonday\nTo:\tBo\n\n",
        "_______\n*From:* Desk <d@example.org> on behalf of Amir Shah\n\n*Sent:* Monday\n\n*To:* Bo\n\n",
        "Von: Shah, Amir\nGesendet: Dienstag, 5. März 2024 09:14\nAn: Bo\nBetreff: AW:\n\n",
        "Begin forwarded message:\n\n> From: Amir Shah <amir@example.org>\n> To: Bo\n>\n> ",
        "\tAmir Shah/LON/Acme@ACME\n\t03/05/2024 09:14 AM\n\t\t\n\t\t To: Bo\n\t\t cc: \n\t\t Subject: \n\n",
        "Amir Shah@ACME\nSent by: Jo Park@ACME\n03/05/2024 09:14 AM\nTo: Bo\ncc:\nSubject:\n\n",
        'From:  "Shah, Amir" <amir@example.org>\n03/05/2024 09:14 AM\n\n\nTo: Bo\ncc:\nSubject:\n\n',
        "  Amir Shah\n  <a@example.org>   To: Bo\n     cc:\n  03/05/2024   Subject: Keys\n  09:14 AM\n\n",
        "From: Shah, Amir\n\nSent: Monday\n\nTo: Lee, Bo; Holt,\n\nSam; Park, Jo\n\nSubject: RE:\n\n",
        "From:  Amir Shah     03/05/2024 09:14 AM\n\nSent by: Jo Park\nTo: Bo\ncc:\nSubject:\n\n",
        "----- Original Message -----\nFrom: Amir Shah\nTo: Bo\nSubject: Re:\n\n\n> ",
        "Amir Shah <amir@example.org>\nTue, Mar 5, 9:14 AM (2 days ago)\nto me\n\n",
    ],
)
def test_each_mail_programs_way_of_quoting(above):
    assert said(f"I have them.\n\n{above}I lost them.") == [
        ("(sender)", "I have them."),
        ("Amir Shah", "I lost them."),
    ]


@pytest.mark.parametrize(
    ("date", "quoted_by"),
    [("Tuesday, March 5, 2024 at 9:14 AM", 0), ("Tue, 5 Mar 2024 09:14:00 +0100", None)],
)
def test_outlook_on_a_mac_quotes_by_a_bare_header(date, quoted_by):
    text = f"Yes.\n\nFrom: Ann Lee\nDate: {date}\nTo: Bo;\n\nIt is on me; come.\n\nRe: golf"
    turn = to_prose(text, None).turns[1]
    assert (turn.quoted_by, [party.name for party in turn.to]) == (quoted_by, ["Bo"])


def test_replies_between_the_lines_belong_to_one_message():
    text = (
        "On 05/03/2024 09:14, Amir Shah wrote:\n> Did you?\n\nNo.\n\n> Will you?\n> > Go.\n\nYes.\n\n-Clara"
    )
    assert said(text) == [
        ("(sender)", "No. Yes."),
        ("Amir Shah", "Did you? Will you?"),
        ("(quoted 3)", "Go."),
    ]
    first, second, third = to_prose(text, None).turns
    assert (first.signed.name, second.quoted_by, third.quoted_by) == ("Clara", 0, 1)


def test_all_the_parties_of_a_forwarded_message():
    text = """See below.

---------------------- Forwarded by Clara Boyd/LON/Acme on 03/05/2024
09:20 AM ---------------------------

"Shah, Amir" <Amir@example.org> on 03/05/2024 09:14:33 AM
To: Joan Pickering/LON/Acme@ACME, Samuel
Osei/LON/Acme@ACME, Lee, Ann <al@example.org>
cc: 'bo@example.org'
Subject: RE: [staff] Keys

Hi Joan and Sam,
I lost them.

Thanks,
Amir
Office Manager
+44 20 7946 0000

This e-mail is confidential and intended only for those named. If you
got it in error, tell us.
"""
    assert said(text) == [
        ("Clara Boyd", "See below."),
        ("Amir Shah", "Keys I lost them. Thanks, Office Manager"),
    ]
    turn = to_prose(text, None).turns[1]
    names = [[party.name for party in role] for role in (turn.to, turn.copied, turn.greeted, [turn.signed])]
    assert names == [
        ["Joan Pickering", "Samuel Osei", "Ann Lee"],
        ["bo@example.org"],
        ["Joan", "Sam"],
        ["Amir"],
    ]
    assert (turn.speaker.address, turn.quoted_by, turn.forwarded) == ("amir@example.org", 0, True)


@pytest.mark.parametrize(
    ("ending", "signed"),
    [
        ("I agree.\n\nBest regards,\n\nMiriam Cole, MD\n\nP.S. I have a cat.", "Miriam Cole"),
        ("I agree.\nmiriam", "miriam"),
        ("I agree.\nMC", "MC"),
        ("I agree.\n\nThanks, Miriam", "Miriam"),
        ("I agree.\n\nThanks, Daniel", None),
        ("I agree.\n\nMiriam Cole (she/her)", "Miriam Cole"),
        ("I agree to it. Thanks, Miriam", "Miriam"),
        ("I agree to it. Thanks, Daniel", None),
        ("I will ask Mrs. Cole", None),
        ("I will ask\nPeter", None),
        ("Ask this man:\n\nPeter Holt", None),
    ],
)
def test_what_is_a_signature(ending, signed):
    (turn,) = to_prose(f"From: mcole@example.org (Miriam Cole)\nSubject: Plan\n\n{ending}", None).turns
    assert (turn.signed and turn.signed.name) == signed


PIECES = st.sampled_from(
    [
        *("From: Ann Lee <a@b.org>", "To: Lee, Bo; ,", "Subject: Re:", "-----Original Message-----", "cc:"),
        *("On 3 May 2021 at 9:14, Bo wrote:", "Hi Ann,", "Thanks,", "Ann", "-- ", "3/5/24 9:12 AM", "to me"),
        *("Ann: hi", "Bo, :", "5/3/24, 9:12 - Bo: ", "5/3/24, 9:12 - ,: hi", "Bo  0:02", "<bo> hi", "words"),
        *("\n", "\n", "\n", "\n\n", "\n> ", "\n> > ", "\r\n", " ", "**", "…"),
    ]
)


@given(st.lists(PIECES, max_size=25).map("".join), st.sampled_from([None, "markdown", "transcript"]))
def test_labels_and_words_never_overlap(text, markup):
    prose = to_prose(text, markup)
    spans = [party.label for turn in prose.turns for party in turn.parties if party.label]
    spans += [each.original(0, len(each.text)) for each in prose.paragraphs]
    edges = [edge for span in sorted(spans) for edge in span]
    assert edges == sorted(edges)
    assert all(text[start:end].strip() for start, end in spans)
