import io
from dataclasses import replace

import pytest
from udtools.validator import Validator

from coref_logic.document import Document
from coref_logic.errors import CorefError, CorefWarning
from coref_logic.formats import native
from coref_logic.formats.writing import write_documents


def row(id, form, misc="_", head="_"):
    return f"{id}\t{form}\tlemma\tX\t_\t_\t{head}\t_\t_\t{misc}\n"


SAMPLE = "".join(
    [
        "# newdoc id = one\n# global.Entity = GRP-etype-infstat\n# speaker = Bo\n# addressee = Cy\n",
        row("1-2", "Ann's"),
        row(1, "Ann", "Entity=(2-animal-new(1-person-new", 3),
        row(2, "'s", "Entity=1)", 1),
        row(3, "dog", "Entity=2)|SpaceAfter=No", 0),
        row(4, ".", head=3),
        "\n# newpar\n",
        row(1, "They", "Entity=(3-person-giv)|SplitAnte=1<3,2<3", 0),
        row("1.1", "ran"),
        "\n# newdoc id = two\n",
        row(1, "She", "Entity=(1-person-new)"),
    ]
)


def test_text_speakers_types_and_heads_from_the_tree(read, chains):
    one, two = read("a.conllu", SAMPLE)
    assert (one.id, one.text, len(one.words)) == ("one", "Ann's dog.\n\nThey", 5)
    assert [(s.speaker, s.addressee) for s in one.sentences] == [("Bo", "Cy"), (None, None)]
    assert chains(one) == [["Ann's dog"], ["Ann's"], ["They"]]
    assert [(e.type, e.mentions[0].head) for e in one.entities[:2]] == [
        ("animal", (6, 9)),
        ("person", (0, 3)),
    ]
    assert (two.id, two.entities[0].type) == ("two", "person")


def test_a_treebank_has_no_coreference_layer(read):
    assert read("a.conllu", row(1, "Rain"))[0].entities is None


def test_a_stated_head_counts_empty_nodes_and_parts(read, chains):
    lines = [row(1, "a", "Entity=(e5[1/2]-x-3"), row("1.1", "_", "Entity=(e6-x-1)")]
    lines += [row(2, "b", "Entity=e5[1/2])"), row(3, "c"), row(4, "d", "Entity=(e5[2/2]-x-3)")]
    with pytest.warns(CorefWarning) as warned:
        [document] = read("a.conllu", "".join(lines))
    assert (chains(document), document.entities[0].mentions[0].head) == ([["a b c d"]], (2, 3))
    assert ["discontinuous" in str(w.message) for w in warned] == [True, False]


def test_converting_keeps_columns_comments_and_further_annotation(read, written):
    text = written(read("a.conllu", SAMPLE)[:1], "conllu").read_text()
    prefix = text.split("Entity=(")[1].split("2-animal")[0]
    expected = SAMPLE.split("# newdoc id = two")[0].replace("GRP-etype-infstat", "eid-etype-head-other")
    expected = expected.replace("animal-", "animal-3-infstat:").replace("person-", "person-1-infstat:")
    assert text.replace(prefix, "") == expected


def test_resolving_replaces_the_annotation_and_says_so(read, tmp_path):
    bridged = SAMPLE.replace("|SplitAnte=", "|Bridge=1<3|SplitAnte=")
    document = replace(read("a.conllu", bridged)[0], entities=(), resolved="")
    with pytest.warns(CorefWarning, match="Bridge"):
        write_documents([document], "conllu", tmp_path / "out.conllu")
    text = (tmp_path / "out.conllu").read_text()
    assert (
        row(3, "dog", "SpaceAfter=No", 0) + row(4, ".", head=3) + "\n# newpar\n" + row(1, "They", head=0)
        in text
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Entity=1)", "_", r":6: `\(1` is never closed"),
        ("Entity=1)", "Entity=9)", r":7: `9\)` closes no mention"),
        ("4\t.\tlemma", "4\t.", ":9: not a CoNLL-U word"),
        ("4\t.", "5\t.", ":9: word 5 where 4 is due"),
    ],
)
def test_faults_name_their_line(read, old, new, message):
    with pytest.raises(CorefError, match=message):
        read("a.conllu", SAMPLE.replace(old, new))


def test_only_columns_that_say_something_count_as_lost(read, written):
    ours = written(read("a.txt", "Ann left."), "conllu").read_text()
    assert [bool(native.render(read("a.conllu", text)[0]).losses) for text in (ours, SAMPLE)] == [False, True]


def test_spaces_for_tabs_and_crlf(read):
    assert read("a.conllu", SAMPLE.replace("\t", "  ").replace("\n", "\r\n")) == read("a.conllu", SAMPLE)


@pytest.mark.parametrize(("before", "inside", "head"), [("_", "Entity=(e1--4", 4), ("Entity=(e1--5", "_", 4)])
def test_a_head_counts_empty_nodes(read, written, before, inside, head):
    rows = [row("0.1", "_", before), row(1, "an", inside), row("1.1", "_"), row(2, "old"), row(3, "dog")]
    [document] = read("a.conllu", "".join(["# sent_id = 1\n", *rows, row(4, "here", "Entity=e1)")]))
    path = written([document], "conllu")
    [again] = read("b.conllu", path.read_text())
    assert f"e1--{head}" in path.read_text()
    assert [d.text[slice(*d.mentions[0][1].head)] for d in (document, again)] == ["dog", "dog"]


@pytest.mark.parametrize("kind", ["person", "ORG", "body part", None])
def test_the_validator_of_universal_dependencies_passes_our_files(story, written, read, kind):
    typed = replace(story, entities=(replace(story.entities[0], type=kind), story.entities[1]))
    path = written([typed, Document("raw", 'Title\n\nZoë  left.\t"She\nran."')], "conllu")
    report = io.StringIO()
    state = Validator(lang="en", level=5, check_coref=True, output=report).validate_files([str(path)])
    assert state.passed(), report.getvalue()
    assert read("a.conllu", path.read_bytes())[0].entities[0].type == kind
