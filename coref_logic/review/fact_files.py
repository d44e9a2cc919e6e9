"""A document's facts as a file that clingo or SWI-Prolog can read."""

from collections.abc import Iterable

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.engines.program import without_entity_pairs
from coref_logic.errors import CorefError
from coref_logic.extraction.facts import WRITERS
from coref_logic.resolution.entities import ANSWER
from coref_logic.ruleset.asp.printing import format_facts, format_rule
from coref_logic.ruleset.dependencies import with_draft
from coref_logic.ruleset.heads import DRAFT_ENTITY, NEEDLESS, SAME_ENTITY
from coref_logic.ruleset.prolog.file_writer import facts_to_prolog, program_to_prolog

_HEADER = "% coref-logic facts 1\n"


def fact_file(
    resolver: ResolverCore, document: Document, *, prolog: bool = False, with_rules: bool = False
) -> str:
    """The draft is among the facts, unless the file has its rules and no correction bears on the text."""
    (parse,) = resolver.parse([document])
    ruleset = resolver.ruleset
    facts = resolver.facts(resolver.analyse(document, parse, cached=False), {*WRITERS, *ANSWER})
    if not with_rules:
        return (
            facts_to_prolog(facts, ruleset.base_files, ruleset) if prolog else _HEADER + format_facts(facts)
        )
    passes = ruleset.rules
    if NEEDLESS not in facts:
        facts = {signature: rows for signature, rows in facts.items() if signature != DRAFT_ENTITY}
        passes = with_draft(ruleset.rules, ruleset.passes)
    rules = [rule for rule in without_entity_pairs(passes) if rule.head.signature != SAME_ENTITY]
    if prolog:
        return program_to_prolog(facts, rules)
    program = "".join(f"{format_rule(rule)}\n" for rule in rules)
    return f"{_HEADER}{format_facts(facts)}{program}#show entity/2.\n#show contradiction/2.\n"


def one_document(documents: Iterable[Document], id: str | None, path: str) -> Document:
    found = [document for document in documents if id in (None, document.id)]
    if len(found) == 1:
        return found[0]
    if not found:
        raise CorefError(f"{path}: there is no document" + (f" `{id}`" if id else ""))
    raise CorefError(f"{path} holds {len(found):,} documents; choose one, as in `--document {found[0].id}`")
