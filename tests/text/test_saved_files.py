"""Files as people save them, and their resolved text, through the real parser and rules."""

import json
import re
import textwrap
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from support import run_cli, shared

import coref_logic
from coref_logic import Document, Resolver, to_original_offset, to_resolved_offset

STORY = """Renée Dubois owns a café near the station. She opened it in 2019, and her brother Noël keeps \
the accounts.

"I can't find the key," he said. Renée gave him hers, and the brothers next door lent them their ladder.
"""
MARKDOWN = """# The café

**Renée Dubois** owns [a café](https://example.org/her/it) near the station. She opened it in 2019.

- Her brother Noël keeps the accounts, and he runs `it --her` each night.

```
she = it
```
"""
TRANSCRIPT = """RENÉE: I opened my café in 2019, and my brother Noël keeps its accounts for me.
OMAR: Do you trust him?
RENÉE: He's never lost a receipt.
OMAR: I lose mine all the time.
"""
FILES = {"story.txt": STORY, "notes.md": MARKDOWN, "talk.txt": TRANSCRIPT}


def wrapped(text):
    return "\n".join(
        textwrap.fill(line, 60, break_long_words=False, break_on_hyphens=False) for line in text.split("\n")
    )


CHANGES = {
    "hard wraps": wrapped,
    "curly quotes": lambda text: re.sub(r'"(.*?)"', r"“\1”", text, flags=re.S).replace("'", "’"),
    "two spaces": lambda text: text.replace(". ", ".  "),
    "tabs": lambda text: text.replace(": ", ":\t"),
    "no-break spaces": lambda text: text.replace("in 2019", "in\xa02019"),
    "blank lines": lambda text: "\n\n" + text.replace("\n\n", "\n \n\n") + "\n\n",
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
}


@pytest.fixture(scope="module")
def resolver():
    return Resolver()


def chains(document):
    def letters(text):
        return "".join(filter(str.isalnum, unicodedata.normalize("NFC", text)))

    return [
        [(len(letters(document.text[: m.start])), letters(m.text)) for m in e.mentions]
        for e in document.entities
    ]


def assert_offsets_hold(document):
    text, resolved, replacements = document.text, document.resolved, document.replacements
    assert all(text[m.start : m.end] == m.text for _, m in document.mentions)
    for offset, character in enumerate(text):
        if not any(r.old[0] <= offset < r.old[1] for r in replacements):
            moved = to_resolved_offset(offset, replacements)
            assert (resolved[moved], to_original_offset(moved, replacements)) == (character, offset)


@settings(max_examples=25)
@given(
    name=st.sampled_from(list(FILES)),
    changes=st.sets(st.sampled_from(list(CHANGES))),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
@example(name="story.txt", changes=set(CHANGES), encoding="utf-16")
@example(name="notes.md", changes=set(CHANGES), encoding="utf-8-sig")
@example(name="talk.txt", changes=set(CHANGES), encoding="utf-8")
@pytest.mark.filterwarnings("ignore:.*1252")
def test_a_saved_file_gives_the_entities_of_the_clean_one(
    resolver, tmp_path_factory, name, changes, encoding
):
    text = FILES[name]
    clean = resolver(Document(name, text, markup="markdown" if name.endswith(".md") else None))
    for change, apply in CHANGES.items():
        if change in changes and (change, encoding) != ("decomposed accents", "cp1252"):
            text = apply(text)
    path = tmp_path_factory.mktemp("saved") / name
    path.write_bytes(text.encode(encoding))
    [result] = resolver.pipe(coref_logic.read(path))
    assert result.text == text
    assert chains(result) == chains(clean) != []
    assert_offsets_hold(result)


def test_the_command_keeps_the_text_as_it_was_saved(tmp_path):
    text = "Helen lost\r\nher keys.\r\n"
    (tmp_path / "a.txt").write_bytes(text.encode("utf-16"))
    record = json.loads(run_cli("resolve", tmp_path / "a.txt", "--to", "json").stdout)
    assert (record["text"], record["resolved"]) == (text, "Helen lost\r\nHelen's keys.\r\n")


@pytest.mark.parametrize(
    ("data", "status", "cause"),
    [
        (b"%PDF-1.7\n\xe2\xe3", 1, "PDF"),
        (b"```\nAnn left. She ran.\n```\n", 0, "all code or markup"),
        (
            "Il cherche une clé dans le jardin, mais elle est sur la table et il ne la voit pas.".encode(),
            0,
            "English",
        ),
    ],
)
def test_what_is_no_english_text_is_named(tmp_path, data, status, cause):
    (tmp_path / "a.txt").write_bytes(data)
    run = run_cli("resolve", tmp_path / "a.txt")
    assert run.status == status
    assert cause in run.stderr


@pytest.mark.parametrize("format", ["text", "conllu"])
def test_another_language_is_left_as_it_is(tmp_path, format):
    text = "Pedro vino ayer. Yo no he visto a su hermano."
    rules, path = tmp_path / "all.lp", tmp_path / "a"
    rules.write_text('must_link(A, M) :- candidate(A, M), head(A, "pedro"), head(M, "he").')
    path.write_text(run_cli("convert", "-", "--to", format, stdin=text).stdout)
    run = run_cli("resolve", path, "--rules", rules, "--min-confidence", 0, "--to", "resolved")
    assert (run.stdout.strip(), "not English" in run.stderr) == (text, True)


@pytest.mark.parametrize(
    ("markup", "template"),
    [
        (None, "Helen left. {She} wrote to http://example.org/her/she and her@example.org about {her} keys."),
        (
            "markdown",
            '*Helen* left. {She} ran `she her` on [{her} page](her/she "her").\n\n```\nshe\n```\n\n    her\n',
        ),
        (
            "html",
            '<p title="her">Helen left.<!-- she --> <b>{She}</b> ran <code>she</code> on <a href="her">{her}'
            " page</a>.</p><script>she</script><pre>her</pre>",
        ),
    ],
)
def test_code_addresses_and_tags_are_never_rewritten(tmp_path, markup, template):
    rules = tmp_path / "all.lp"
    rules.write_text('must_link(A, M) :- candidate(A, M), head(A, "helen"), head(M, ("she"; "her")).')
    result = Resolver(rules)(Document("a", template.format(She="She", her="her"), markup=markup))
    assert result.resolved == template.format(She="Helen", her="Helen's")
    assert_offsets_hold(result)


def links_are_right(case, result):
    def entity(span):
        inside = [(e, m) for e, m in result.mentions if span[0] <= m.head[0] and m.head[1] <= span[1]]
        nearest = min(inside, key=lambda p: abs(p[1].start - span[0]) + abs(p[1].end - span[1]), default=None)
        return nearest and nearest[0].id

    same = all(entity(a) and entity(a) == entity(b) for a, b in case["same"])
    return same and not any(entity(a) and entity(a) == entity(b) for a, b in case["different"])


def test_everyday_cases_read_right_wherever_their_links_are():
    lines = shared("cases", "cases.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [case for case in map(json.loads, lines) if "resolved" in case]
    results = Resolver(singletons=True, min_confidence=0).pipe(case["text"] for case in cases)
    linked = [
        (case, result) for case, result in zip(cases, results, strict=True) if links_are_right(case, result)
    ]
    assert len(linked) > len(cases) / 2
    assert {c["id"]: r.resolved[:200] for c, r in linked if r.resolved != c["resolved"]} == {}
