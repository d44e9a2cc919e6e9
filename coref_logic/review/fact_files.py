"""A document's facts as a file that clingo or SWI-Prolog can read."""

from collections.abc import Iterable

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefError
from coref_logic.extraction.facts import WRITERS
from coref_logic.resolution.entities import ANSWER
from coref_logic.ruleset.asp.printing import format_facts, format_rule
from coref_logic.ruleset.prolog.file_writer import facts_to_prolog


def fact_file(
    resolver: ResolverCore, document: Document, *, prolog: bool = False, with_rules: bool = False
) -> str:
    if prolog and with_rules:
        raise CorefError(
            "`--program` is for clingo; for Prolog, load the output of `rules export --to prolog` too"
        )
    ((parse, _),) = resolver.parse([document])
    facts = resolver.facts(resolver.analyse(document, parse, cached=False), {*WRITERS, *ANSWER})
    if prolog:
        return facts_to_prolog(facts, resolver.ruleset.base_files, resolver.ruleset)
    text = "% coref-logic facts 1\n" + format_facts(facts)
    if with_rules:
        text += "".join(f"{format_rule(rule)}\n" for rule in resolver.ruleset.rules)
        text += "#show entity/2.\n#show contradiction/2.\n"
    return text


def one_document(documents: Iterable[Document], id: str | None, path: str) -> Document:
    found = [document for document in documents if id in (None, document.id)]
    if len(found) == 1:
        return found[0]
    if not found:
        raise CorefError(f"{path}: there is no document" + (f" `{id}`" if id else ""))
    raise CorefError(f"{path} holds {len(found):,} documents; choose one, as in `--document {found[0].id}`")
