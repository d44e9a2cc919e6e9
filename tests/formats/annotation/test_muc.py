from dataclasses import replace

import pytest

from coref_logic.document import Document, Entity, Mention
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats.reading import read_documents

SAMPLE = """\
<DOC>
<DOCNO> 891102-0189. </DOCNO>
<HL> <COREF ID="1" MIN="Smith|John Smith">Mr. John
Smith</COREF> of AT&T </HL>
<TXT>
<p>
<coref id=2 type="IDENT" ref="3">He</coref> said 3 < 4.
<p>
<COREF ID=3 REF=1 STATUS="OPT" MIN="chief">The <COREF ID=4>firm</COREF>'s <ENAMEX>chief</ENAMEX></COREF>
&amp; <COREF ID="5" REF="4" STAT="OPT" MIN="\\"Big\\" Co">the "Big" Co</COREF> agree.
</TXT>
</DOC>
"""


def test_entities_are_the_closure_of_ref(read, chains):
    [document] = read("a.sgml", SAMPLE)
    assert document.id == "891102-0189."
    assert chains(document) == [["Mr. John\nSmith", "He", "The firm's chief"], ["firm", 'the "Big" Co']]
    assert " ".join(document.text.split()) == (
        'Mr. John Smith of AT&T He said 3 < 4. The firm\'s chief & the "Big" Co agree.'
    )


def test_min_and_optional_links(read):
    [document] = read("a.sgml", SAMPLE)
    mentions = [mention for entity in document.entities for mention in entity.mentions]
    minimal = [[document.text[a:b] for a, b in mention.minimal] for mention in mentions]
    assert minimal == [["Smith", "John\nSmith"], [], ["chief"], [], ['"Big" Co']]
    assert [mention.optional for mention in mentions] == [False, False, True, False, True]
    assert mentions[1].antecedent == mentions[2].span


def test_a_key_reads_back_the_same(read, written):
    [document] = read("a.sgml", SAMPLE)
    pair = [document, replace(document, id="<b> & c")]
    assert list(read_documents([written(pair, "muc")])) == pair


def test_a_response_gives_heads_as_min_and_its_own_links(story, written):
    text = written([story], "muc").read_text()
    assert '<COREF ID="1">Ann Lee</COREF>' in text
    assert '<COREF ID="3" MIN="dog"><COREF ID="4" TYPE="IDENT" REF="2">her</COREF> dog</COREF>' in text


def test_an_endless_attribute_is_passed_over(read, chains):
    assert chains(read("a.sgml", f"<DOC><COREF {'a' * 200_000}>Ann</COREF></DOC>")[0]) == [["Ann"]]


def test_a_ref_to_nothing_warns(read):
    with pytest.warns(CorefWarning, match=":7: REF `9` names no mention"):
        assert len(read("a.sgml", SAMPLE.replace('ref="3"', 'ref="9"'))[0].entities) == 3


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("He</coref>", "He", ":7: `<COREF>` is never closed"),
        ("agree", "</COREF>", ":10: `</COREF>` closes no mention"),
        ("id=2", "id=1", ":7: a second mention with ID `1`"),
        ('ref="3"', 'ref="3', ":7: a broken COREF tag"),
        ("</DOC>", "", ":1: .* cut short"),
    ],
)
def test_faults_name_their_line(read, old, new, message):
    with pytest.raises(CorefError, match=message):
        read("a.sgml", SAMPLE.replace(old, new))


@pytest.mark.parametrize(
    ("phrase", "head", "least"),
    [
        ("the late Dr. Ines van Roth, a chemist", "Roth", "Ines van Roth"),
        ("Hale & Moss PLC of Surrey", "PLC", "Hale & Moss PLC"),
        ("The Bank of Leeds", "Bank", "Bank of Leeds"),
        ("old Tom O'Hara, Jr.'s", "O'Hara", "Tom O'Hara, Jr."),
        ("Ann's Leeds office", "office", "office"),
    ],
)
def test_the_min_of_a_name_is_the_whole_name(written, phrase, head, least):
    mention = Mention(0, len(phrase), phrase, (phrase.index(head), phrase.index(head) + len(head)))
    path = written([Document("a", phrase, entities=(Entity(1, (mention,)),))], "muc")
    [(_, again)] = next(read_documents([path])).mentions
    assert [phrase[start:end] for start, end in again.minimal] == [least]
