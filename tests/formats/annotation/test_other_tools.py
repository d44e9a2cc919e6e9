"""Annotation as other tools and corpora lay it out."""

import json

import pytest
from support import run_cli

import coref_logic
from coref_logic.errors import CorefError, CorefWarning

TEXT = "Bo fed his old dog . He left ."
CHAINS = [["Bo", "his", "He"], ["his old dog"]]
WORDS = TEXT.split()
SENTENCES = [WORDS[:6], WORDS[6:]]
CLUSTERS = [[[0, 0], [2, 2], [6, 6]], [[2, 4]]]
CELLS = ["(1)", "-", "(2|(1)", "-", "2)", "-", "(1)", "-", "-"]


def conll(row, cells=CELLS, header="#begin document (farm); part 000"):
    rows = [
        row.format(n=n % 6, word=word, cell=cell)
        for n, (word, cell) in enumerate(zip(WORDS, cells, strict=True))
    ]
    return "\n".join([header, *rows[:6], "", *rows[6:], "", "#end document", ""])


def webanno(layers, cells):
    lines, start = ["#FORMAT=WebAnno TSV 3.3", *layers, "", "", "#Text=Bo fed his old dog ."], 0
    for n, word in enumerate(WORDS):
        lines += ["", "#Text=He left ."] * (n == 6)
        row = cells.get(n, cells[None]).split()
        lines.append("\t".join([f"{n // 6 + 1}-{n % 6 + 1}", f"{start}-{start + len(word)}", word, *row, ""]))
        start += len(word) + 1
    return "\n".join(lines) + "\n"


LAYOUTS = {
    "empty-cell.conll": conll("{n}\t{word}\t{cell}", [cell.strip("-") for cell in CELLS]),
    "underscores.conll": conll("{n}\t{word}\t{cell}", [cell.replace("|", "_") for cell in CELLS]),
    "typed.conll": conll(
        "{n}\t{word}\t{cell}",
        [c.replace("1", "person-1").replace("2", "animal-2").replace("|", "") for c in CELLS],
        "# begin document farm",
    ),
    "ud-columns.conll": conll("{n}\t{word}\tlemma\tX\t_\t_\t0\tdep\t_\tSpaceAfter=No\t{cell}"),
    "predicted.jsonl": json.dumps({"sentences": SENTENCES, "predicted_clusters": CLUSTERS}),
    "allennlp.json": json.dumps({"document": WORDS, "clusters": CLUSTERS}),
    "tokens.jsonl": json.dumps({"tokens": WORDS, "clusters": CLUSTERS}),
    "wl-coref.jsonlines": json.dumps(
        {
            "cased_words": WORDS,
            "sent_id": [0] * 6 + [1] * 3,
            "span_clusters": [[[first, last + 1] for first, last in cluster] for cluster in CLUSTERS],
        }
    ),
    "preco.jsonl": json.dumps(
        {
            "sentences": [SENTENCES[0], [" "], SENTENCES[1]],
            "mention_clusters": [[[0, 0, 1], [0, 2, 3], [2, 0, 1]], [[0, 2, 5]]],
        }
    ),
    "pieces.jsonlines": json.dumps(
        {
            "sentences": [["[CLS]", "B", "##o", *WORDS[1:4], "[SEP]"], ["[CLS]", *WORDS[4:], "[SEP]"]],
            "subtoken_map": [0, 0, 0, 1, 2, 3, 3, 4, 4, 5, 6, 7, 8, 8],
            "sentence_map": [0] * 10 + [1] * 4,
            "clusters": [[[1, 2], [4, 4], [10, 10]], [[4, 8]]],
        }
    ),
    "chains.tsv": webanno(
        ["#T_CH=a.CoreferenceLink|referenceType|referenceRelation"],
        {
            None: "_ _",
            0: "*[1] *->1-1",
            2: "*[1]|*[2] *->1-2|*->2-1",
            3: "*[2] *->2-1",
            4: "*[2] *->2-1",
            6: "*[1] *->1-3",
        },
    ),
    "relations.tsv": webanno(
        [
            "#T_SP=a.POS|value",
            "#T_SP=a.Referent|entity",
            "#T_RL=a.Coref|type|BT_a.Referent",
            "#T_RL=a.Dependency|type|BT_a.POS",
        ],
        {
            None: "X _ _ _ dep 1-2",
            0: "X person ana 1-3[2_0] dep 1-2",
            2: "X animal[1]|person[2] ana 2-1[0_2] dep 1-2",
            3: "X animal[1] _ _ dep 1-2",
            4: "X animal[1] _ _ dep 1-2",
            6: "X person _ _ dep 2-2",
        },
    ),
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_the_same_document(read, chains, written, name):
    [document] = read(name, LAYOUTS[name])
    assert (document.text, len(document.sentences), chains(document)) == (TEXT, 2, CHAINS)
    assert {sentence.speaker for sentence in document.sentences} == {None}
    [again] = coref_logic.read(written([document], "conll"))
    assert (again.text, chains(again)) == (TEXT, CHAINS)


@pytest.mark.parametrize(
    "lines",
    [
        "T1\tPROP_PER 0 2\tBo\nT2\tPRON_PER 7 10\this\nT3\tBo-0 0 2\tBo\nT4\tBo-0 7 10\this\n",
        "MENTION\tT1\t0\t0\t0\t0\tBo\tPER\tPROP\nMENTION\tT2\t0\t2\t0\t2\this\tPER\tPRON\nCOREF\tT1\tBo-0\nCOREF\tT2\tBo-0\n",
    ],
)
def test_litbank(read, save, chains, lines):
    save("a.txt", TEXT)
    [document] = read("a.ann", lines)
    assert (chains(document), document.entities[0].type) == ([["Bo", "his"]], "PER")


def test_a_brat_type_with_a_number_links_nothing(read, save, chains):
    save("a.txt", TEXT)
    assert chains(*read("a.ann", "T1\tTier-1 0 2\tBo\nT2\tTier-1 7 10\this\n")) == [["Bo"], ["his"]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.sgml", '<referent id="r1" group="1">\nBo\n</referent>\n', "a.sgml:1: .*xrenner"),
        ("a.conllu", "# global.columns = ID FORM IDENTITY\n1 Bo (EntityID=1)\n", "Universal Anaphora"),
        ("a.ann", "MENTION\tT1\t0\t1\t0\t1\tBo\tPER\tPROP\n", "a.ann:1: the text has other words"),
        ("a.ann", "MENTION\tT1\t7\t0\t7\t0\tBo\tPER\tPROP\n", "a.ann:1: the text has other words"),
        ("a.tsv", LAYOUTS["relations.tsv"].replace("1-3[2_0]", "1-2"), "a.tsv:9: a relation joins"),
        ("a.tsv", LAYOUTS["chains.tsv"].replace("\t*->1-1", ""), "a.tsv:6: expected 5 columns"),
        ("a.jsonl", LAYOUTS["preco.jsonl"].replace("[2, 0, 1]", "[0, 5, 7]"), "is no mention"),
        ("a.jsonl", LAYOUTS["pieces.jsonlines"].replace("8, 8]", "8]"), "`subtoken_map` does not list"),
    ],
)
def test_what_cannot_be_read_is_named(read, save, name, content, message):
    if name.endswith(".ann"):
        save("a.txt", TEXT)
    with pytest.raises(CorefError, match=message):
        read(name, content)


def test_clusters_under_an_unknown_name_draw_a_warning(read):
    with pytest.warns(CorefWarning, match="`coref_clusters` is not read"):
        read("a.jsonl", json.dumps({"sentences": SENTENCES, "coref_clusters": CLUSTERS}))


@pytest.mark.filterwarnings("ignore:.*predicted_clusters")
def test_a_response_is_scored_by_its_predictions_and_paired_by_its_part(save):
    headers = [f"#begin document (nw/farm); part 00{part}" for part in (0, 1)]
    key = save("key.conll", "".join(conll("farm 0 {n} {word} - {cell}", header=header) for header in headers))
    record = {"sentences": SENTENCES, "clusters": CLUSTERS, "predicted_clusters": [[[0, 0], [2, 2]]]}
    response = save(
        "out.jsonlines", "\n".join(json.dumps({"doc_key": f"nw/farm_{n}", **record}) for n in (0, 1))
    )
    assert json.loads(run_cli("score", key, response, "--to", "json").stdout)["muc"]["recall"] == 0.5
    assert coref_logic.score(response, response)["muc"].recall == 0.5
    assert coref_logic.score(response, key).f1() == 1
