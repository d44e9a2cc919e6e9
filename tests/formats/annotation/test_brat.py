import pytest

from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats.reading import read_documents

TEXT = "Ann\nLee left.\nShe took her dog.\n"
ANNOTATIONS = """\
T1\tPerson 0 3;4 7\tAnn Lee
T2\tPerson 14 17\tShe
T3\tPerson 23 26\ther
T4\tAnimal 23 30\ther dog
*\tCoreference T1 T2
R1\tCoref Arg1:T3 Arg2:T2\t
"""


@pytest.mark.parametrize("given", ["a.txt", "a.ann", "."])
def test_either_file_or_the_folder_gives_one_document(save, tmp_path, chains, given):
    save("a.txt", TEXT), save("a.ann", ANNOTATIONS), save("annotation.conf", "[entities]")
    [document] = read_documents([tmp_path / given])
    assert (document.id, chains(document)) == ("a", [["Ann\nLee", "She", "her"], ["her dog"]])
    assert [entity.type for entity in document.entities] == ["Person", "Animal"]


def test_offsets_follow_a_text_that_has_gained_crlf(save, read, chains):
    save("a.txt", TEXT.replace("\n", "\r\n"))
    assert chains(read("a.ann", ANNOTATIONS)[0]) == [["Ann\r\nLee", "She", "her"], ["her dog"]]


def test_offsets_that_count_an_emoji_twice(save, read):
    save("a.txt", "😀 Ann")
    assert read("a.ann", "T1 Person 3 6 Ann")[0].entities[0].mentions[0].span == (2, 5)


def test_other_relations_are_no_links(save, read):
    save("a.txt", TEXT)
    with pytest.warns(CorefWarning, match=":7: relations of type `Owns`"):
        assert len(read("a.ann", ANNOTATIONS + "R2\tOwns Arg1:T1 Arg2:T4\n")[0].entities) == 2


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("14 17", "8 11", ":2: the text at 8-11 is `lef`, not `She`"),
        ("T1 T2", "T1 T9", ":5: no mention is called"),
    ],
)
def test_faults_name_their_line(save, read, old, new, message):
    save("a.txt", TEXT)
    with pytest.raises(CorefError, match=message):
        read("a.ann", ANNOTATIONS.replace(old, new))


def test_annotations_need_their_text(read):
    with pytest.raises(CorefError, match="side by side"):
        read("a.ann", ANNOTATIONS)
