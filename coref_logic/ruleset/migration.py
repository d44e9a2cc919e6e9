"""Format 1 said in comments how a file was learned. This gives the statements that they stand for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from coref_logic.logic import Constant, Signature
from coref_logic.ruleset import heads
from coref_logic.ruleset.asp.printing import format_rule
from coref_logic.ruleset.asp.tokens import FORMAT_VERSION, HEADER, LINE_BREAK
from coref_logic.ruleset.syntax import Atom, Place, Rule, RuleFile, Term

_Statement = tuple[Signature, tuple[Term, ...], Place | None]

_FIRST_PARSER = "en_core_web_md"
_STOCK_PARSER = re.compile(r"en_core_web_(?:sm|md|lg|trf)(?=-|$)")
_PROBES = r"Probes:\s*(.+?),\s*SHA-256\s+([0-9a-f]{64})"
_FINGERPRINTS = r"Fingerprints of the training documents.*((?:\s*%[ 0-9a-f]+\r?$)+)"
_CONFIDENCE = r"Confidence:[ \t]*link\.(\w+)[ \t]*(\S*)[ \t]*(\S*)"
_FIGURE = re.compile(r"[-+]?\d{1,4}(?:\.\d+)?")
# `Base:` lists files, also those of the shipped sets as they then were.
_SHIPPED_FILES = {
    "agreement.lp, binding.lp, groups.lp, meaning.lp, names.lp, reference.lp": "principles",
    "hearing.lp, pronouns.lp, speaking.lp, speakers.lp": "speakers",
    "descriptions.lp, forms.lp, names.lp, narrator.lp": "characters",
    "courts.lp, parties.lp, terms.lp": "legal",
    "others.lp, patient.lp, things.lp": "clinical",
    "opinions.lp": "follow",
    **{f"{name}.lp": name for name in ("default", "deep", "fiction", "fiction-deep", "soon", "ng-cardie")},
}


def migrated(file: RuleFile) -> RuleFile:
    """A file without a header is in format 1. One that has a statement of some kind keeps just its own."""
    if _version(file) == FORMAT_VERSION:
        return file
    stated = {rule.head.signature for rule in file.rules}
    found = [*_learned_rules(file), *_training(file), *_confidence(file)]
    found += () if heads.STRATEGY in stated else _base(file)
    rules = (Rule(Atom(kind[0], terms, place=place)) for kind, terms, place in found if kind not in stated)
    return replace(file, from_comments=tuple(dict.fromkeys(rules)))


def upgraded_text(file: RuleFile) -> str:
    """The text of a .lp file in today's format."""
    text = file.text.replace(file.header, HEADER.removeprefix("% "), 1) if file.header else file.text
    statements = "".join(f"{format_rule(rule)}\n" for rule in file.from_comments)
    return f"{text.rstrip()}\n\n% --- How these rules were learned\n\n{statements}" if statements else text


def _version(file: RuleFile) -> int:
    return int(file.header.split()[-1]) if file.header else 1


def _learned_rules(file: RuleFile) -> Iterator[_Statement]:
    for rule in file.rules:
        if rule.head.signature in heads.NAMED and "Training:" in rule.comment:
            yield heads.LEARNED_RULE, rule.head.arguments[:1], rule.place


def _training(file: RuleFile) -> Iterator[_Statement]:
    for line, place in _comments(file, _PROBES):
        yield heads.USES_PROBES, line.groups(), place
    for line, place in _comments(file, _FINGERPRINTS):
        for marks in re.findall(r"[0-9a-f][ 0-9a-f]*", line[1]):
            yield heads.LEARNED_FROM, (marks,), place
    for line, place in _comments(file, r"Options: (--learner .*\S)"):
        yield heads.LEARNED_WITH, (line[1],), place
        for named, at in _comments(file, r"Parser: (\S+)"):
            # A pipeline of the user's own had to be given at each run, and still can be.
            stock = _STOCK_PARSER.match(named[1])
            yield heads.USES_PARSER, (stock[0] if stock else _FIRST_PARSER,), at


def _confidence(file: RuleFile) -> Iterator[_Statement]:
    """In tens of today's points. Its rows for names go, since a name's confidence follows from its links'."""
    for line, place in _comments(file, _CONFIDENCE):
        points = (round(10 * float(each)) if _FIGURE.fullmatch(each) else each for each in line.groups()[1:])
        yield heads.CONFIDENCE_POINTS, (Constant(line[1]), *points), place


def _base(file: RuleFile) -> Iterator[_Statement]:
    """Only for a file that states no strategy: any other was learned to stand alone."""
    for line, place in _comments(file, r"Base: (.*\.[lp][lp])\s*$") if "Options:" in file.origin else ():
        names = [name for name in line[1].split(", ") if not name.lower().endswith((".csv", ".tsv"))]
        listed = f", {', '.join(names)}, "
        for files, name in _SHIPPED_FILES.items():
            listed = listed.replace(f", {files}, ", f", {name}, ")
        for name in listed.split(", ")[1:-1]:
            yield heads.STANDS_ON, (name,), place


def _comments(file: RuleFile, pattern: str) -> Iterator[tuple[re.Match[str], Place]]:
    line, reached = 1, 0
    for match in re.finditer(rf"^%[ \t]*{pattern}", file.text, re.MULTILINE):
        line, reached = line + len(LINE_BREAK.findall(file.text, reached, match.start())), match.start()
        yield match, Place(file.path, line, 1)
