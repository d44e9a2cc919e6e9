"""`follow`, and the commands that run rules on an opinion."""

import json
import re
from functools import cache

import clingo
import pytest
from support import ROOT, run_cli, stored

import coref_logic
from coref_logic.core import ResolverCore
from coref_logic.opinions.panel import Panel
from coref_logic.review.fact_files import fact_file
from coref_logic.ruleset.loading import Source, load_ruleset

MARK = re.compile(r"\[|\](\d)")
WRONG = "[Helen]1 called [Peter]2. [He]2 waved. [She]2 thanked [him]2."


def record(marked):
    """`[Ann]1` is a mention of entity 1."""
    text, done, starts, clusters = "", 0, [], {}
    for mark in MARK.finditer(marked):
        text, done = text + marked[done : mark.start()], mark.end()
        if mark[1]:
            clusters.setdefault(mark[1], []).append([starts.pop(), len(text)])
        else:
            starts.append(len(text))
    return {"text": text + marked[done:], "clusters": list(clusters.values())}


def resolver(*marked, own="", **options):
    panel = Panel.read({f"system_{n}": record(each) for n, each in enumerate(marked)})
    core = ResolverCore(_ruleset(own), opinions=panel, **options)
    if not options:
        core.solver = _solver(own)
    return core


@cache
def _ruleset(own):
    return load_ruleset(["follow", *[Source("mine.lp", own)] * bool(own)])


@cache
def _solver(own):
    return ResolverCore(_ruleset(own)).solver


def entities(*marked, **options):
    core, (document, parse) = resolver(*marked, **options), stored(record(marked[0])["text"])
    return [
        [m.text for m in e.mentions] for e in core.resolve(document, core.analyse(document, parse)).chains
    ]


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        # Edges and words that are no spans of ours.
        ("The old [red lorry]1 stalled. [It]1 was towed.", [["red lorry", "It"]]),
        ("Sales [grew]1 fast. [The surprise]1 pleased us.", [["grew", "The surprise"]]),
        ("[[Ann]1, my sister]1, sang. [She]1 bowed.", [["Ann, my sister", "Ann", "She"]]),
        # No usual candidate.
        (
            f"[A tanker]1 sank. {'Rain fell on the hills. ' * 20}[A wreck]1 remains.",
            [["A tanker", "A wreck"]],
        ),
        # The principles would link the two names, and take "They" for two people.
        ("[Peter Lund]1 lost [his]1 hat. [Peter Lund]2 found [his]2 cap.", [["Peter Lund", "his"]] * 2),
        (
            "[The twins]1 slept. Rain fell. Night came. [Anna]2 phoned [Ben]3. [They]1 met at noon.",
            [["The twins", "They"]],
        ),
    ],
)
def test_where_no_principle_objects_the_entities_are_the_opinions(marked, expected):
    assert entities(marked) == expected


@pytest.mark.parametrize("options", [{}, {"engine": "prolog"}])
def test_a_principle_takes_one_mention_out_and_the_rest_stay_together(options):
    assert entities(WRONG, **options) == [["Peter", "He", "him"]]


def test_most_opinions_win():
    votes = [f"[Helen]1 met [Agnes]2. [She]{n} smiled." for n in (1, 2, 2)]
    assert entities(*votes) == [["Agnes", "She"]]


CORRECTIONS = 'gender_of("Kim", female). refers_to("[She] left", "Helen Okafor").'


@pytest.mark.filterwarnings("ignore::coref_logic.CorefWarning")
def test_corrections_reach_mentions_with_other_edges():
    assert entities("Poor [old Kim]1 fell. [She]1 wept.", own=CORRECTIONS) == [["old Kim", "She"]]
    assert entities("[The captain, Helen Okafor]1, met [Agnes]2. [She]2 left.", own=CORRECTIONS) == [
        ["The captain, Helen Okafor", "Helen Okafor", "She"]
    ]


def test_the_checksum_covers_what_the_opinion_says():
    same, other = resolver(WRONG).checksum, resolver(WRONG.replace("[She]2", "[She]1")).checksum
    assert resolver(WRONG).checksum == same != other


def test_the_program_runs_on_stock_clingo():
    control = clingo.Control(["--warn=none"])
    control.add(fact_file(resolver(WRONG), stored(record(WRONG)["text"])[0], with_rules=True))
    control.ground()
    found = {
        tuple(a.number for a in x.symbol.arguments) for x in control.symbolic_atoms.by_signature("entity", 2)
    }
    assert found == {(1, 1), (2, 2), (3, 2), (4, 4), (5, 2)}


@pytest.fixture
def files(tmp_path, monkeypatch, save):
    monkeypatch.chdir(tmp_path)
    save("story.txt", record(WRONG)["text"])
    save("out.jsonl", json.dumps(record(WRONG)))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--rules follow", "these rules read another resolver's opinion"),
        ("--rules principles --opinion m=out.jsonl", "no rule reads the opinion `m`"),
        ("--rules follow --opinion GPT-4=out.jsonl", "as in `gpt_4`"),
        ("--rules follow --opinion out.jsonl", "lacks a name or a file"),
        ("--rules follow --opinion m=out.jsonl -o out.jsonl", "would overwrite an input"),
    ],
)
def test_misuse_is_named(files, options, message):
    run = run_cli("resolve", "story.txt", *options.split())
    assert run.status and message in run.stderr and not run.stdout


def test_diff_lists_the_opinions_links_that_a_rule_cuts(files):
    run = run_cli("rules", "diff", "m", "follow", "story.txt", "--opinion", "m=out.jsonl")
    assert "0 gained, 1 lost" in run.stdout and 'lost "She" → "He": one_gender' in run.stdout


def test_explain_names_the_opinion(files):
    options = ("--rules", "follow", "--opinion", "m=out.jsonl", "--mention", "He", "--all")
    run = run_cli("explain", "story.txt", *options)
    assert '✓ the opinion m puts "Peter" and "He" in one entity' in run.stdout


def test_a_file_that_learned_from_an_opinion_says_that_it_needs_it(tmp_path):
    train, dev = (ROOT / "data" / "sample" / part for part in ("train", "dev"))
    rules = coref_logic.train(
        train, tmp_path / "t.lp", learner="c45", opinions={"key": train}, calibrate=False
    )
    assert "linked_by(key, A, M)" in rules.read_text()
    assert coref_logic.evaluate(dev, rules, opinions={"key": dev}).f1() > 0.95
    with pytest.raises(coref_logic.CorefError, match=r"t\.lp:\d+:\d+: .* `--opinion key=FILE`"):
        coref_logic.evaluate(dev, rules)
