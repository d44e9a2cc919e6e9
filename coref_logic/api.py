"""The commands as plain functions, over paths or documents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from coref_logic.batch.mapping import workers
from coref_logic.core import ResolverCore
from coref_logic.deep.probe_location import copy_probes
from coref_logic.document import Document
from coref_logic.engines.solver import EngineName
from coref_logic.errors import CorefError, warn
from coref_logic.evaluation import evaluate as evaluation
from coref_logic.evaluation.corpus import has_singletons, load_examples
from coref_logic.extraction.parser import models
from coref_logic.formats.annotation.jsonlines import as_response
from coref_logic.formats.overwriting import Guard
from coref_logic.formats.reading import read_documents
from coref_logic.formats.writing import format_for, write_documents
from coref_logic.learning import pruning
from coref_logic.learning.pruning import Pruning, Removal
from coref_logic.learning.recipe import Candidates, FeatureSet, Learner, Recipe, Sampling, Strategy
from coref_logic.linking.collection import Collection, link_documents
from coref_logic.opinions.panel import Outputs, Panel
from coref_logic.resolution.style import MIN_CONFIDENCE_IN_CHUNKS, Style
from coref_logic.ruleset.editing import copy_tables, edit_rule_file
from coref_logic.ruleset.loading import load_ruleset
from coref_logic.ruleset.sources import find_rule_file, is_prolog
from coref_logic.ruleset.tables import is_table, with_cast
from coref_logic.scoring.alignment import Match
from coref_logic.scoring.metrics import Scores
from coref_logic.scoring.scorer import score_documents
from coref_logic.system.files import atomic_write_bytes

if TYPE_CHECKING:
    from spacy.language import Language

Documents = str | Path | Document | Iterable[str | Path | Document]
"""A file, a folder or a document, or several."""
Rules = str | Path | Sequence[str | Path]
"""A shipped ruleset's name or a rule file, or several to combine."""


def load_parser(name: str | None = None) -> "Language":
    """The spaCy pipeline that a resolver uses, fetched if need be. Each call loads a new copy to change."""
    # Past the cache: a component added to the shared copy would run in every resolver.
    return models.load_new_parser(name or models.DEFAULT_PARSER)


def read(
    *paths: str | Path, format: str | None = None, text_field: str | None = None, id_field: str | None = None
) -> Iterator[Document]:
    """Stream the documents of files and folders. The format is told from the content and the extension."""
    return read_documents(paths, format=format, text_field=text_field, id_field=id_field)


def write(
    documents: Document | Iterable[Document],
    path: str | Path,
    *,
    format: str | None = None,
    force: bool = False,
) -> None:
    """Write to a file or into a folder: in the format that the extension names, or else as JSON.

    Here and in `train` and `prune`, a read-only file or one with someone's work is replaced only by `force`.
    """
    if str(path).endswith("/"):
        Path(path).mkdir(parents=True, exist_ok=True)

    def not_from_there(document: Document) -> Document:
        Guard(_paths([document]), force=True).check(Path(path))
        return document

    each = map(not_from_there, [documents] if isinstance(documents, Document) else documents)
    first = list(islice(each, 1))
    guard = Guard(force=force, copy_of=_paths(document for document in first if not document.checksum))
    write_documents(chain(first, each), format or format_for(Path(path), "json"), Path(path), guard=guard)


def link(
    documents: Documents,
    rules: Rules = "default",
    *,
    entities: str | Path | None = None,
    link_rules: Rules = (),
    parser: str | None = None,
    engine: EngineName = "auto",
    chunk_words: int | None = None,
    jobs: int = 1,
) -> Collection:
    """Join the named entities of files, folders or documents. Those that are not yet results are resolved.

    `entities` is a table whose rows hold and keep their ids. The `same` and `different` of `rules` hold
    across documents too. With `chunk_words`, each document also has its `chunks`.
    """
    items = [documents] if isinstance(documents, str | Path | Document) else documents
    runs = groupby(items, lambda item: isinstance(item, Document))
    given: Iterable[Any] = chain.from_iterable(run if whole else read(*map(str, run)) for whole, run in runs)
    style = Style(MIN_CONFIDENCE_IN_CHUNKS, chunk_words=chunk_words) if chunk_words is not None else Style()
    options: dict[str, Any] = {"parser": parser, "engine": engine, "style": style}
    with workers(jobs):
        return link_documents(
            given, _rule_files(rules), table=entities, link_rules=_rule_files(link_rules), **options
        )


def train(
    corpus: Documents,
    output: str | Path,
    *,
    rules: Rules = (),
    learner: Learner | None = None,
    features: FeatureSet | None = None,
    sampling: Sampling | None = None,
    strategy: Strategy | None = None,
    candidates: Candidates = "near",
    pos_select: bool = False,
    max_rules: int | None = None,
    prefix: str = "",
    seed: int = 0,
    parser: str | None = None,
    encoder: str | Path | None = None,
    probe_corpora: Sequence[Documents] = (),
    adapt: bool = False,
    calibrate: bool = True,
    opinions: Outputs | None = None,
    force: bool = False,
) -> Path:
    """Learn a rule file and return its path. `rules` stay as they are: a base, or features of your own."""
    from coref_logic.learning import training

    panel = Panel.read(opinions)
    recipe = Recipe.of(
        learner,
        features,
        sampling,
        strategy,
        pos_select=pos_select,
        candidates=candidates,
        max_rules=max_rules,
        prefix=prefix,
        seed=seed,
        encoder=str(encoder) if encoder else None,
        opinions=panel,
        adapt=adapt,
    )
    items, base = _items(corpus), _rule_files(rules)
    others = [
        _items(each) for each in ([probe_corpora] if isinstance(probe_corpora, str | Path) else probe_corpora)
    ]
    inputs = [*_paths(chain(items, *others)), *map(find_rule_file, base), *panel.files]
    with Guard(inputs, force=force).replacing(Path(output)):
        parser = parser or load_ruleset(base).parser
        examples, *more = (load_examples(each, parser) for each in (items, *others))
        learned = training.train(
            examples, recipe, rules=base, parser=parser, probe_corpora=more, calibrate=calibrate
        )
        training.save(learned, Path(output))
    return Path(output)


def prune(
    file: str | Path,
    corpus: Documents,
    output: str | Path,
    *,
    rules: Rules = (),
    metric: str = "muc",
    singletons: bool | None = None,
    match: Match = "exact",
    parser: str | None = None,
    encoder: str | Path | None = None,
    rules_folder: Path | None = None,
    opinions: Outputs | None = None,
    report: Callable[[Removal[str]], None] = lambda _: None,
    force: bool = False,
) -> Pruning:
    """Write the rule file without the rules that the corpus scores better without. `rules` are its base."""
    items, path, base = _items(corpus), find_rule_file(file), list(map(find_rule_file, _rule_files(rules)))
    if any(map(path.samefile, base)):
        raise CorefError(f"{path}: --rules names files that stay as they are; leave this one out of it")
    if is_prolog(output) != is_prolog(path):
        raise CorefError(f"{output}: pruning keeps the language of {path}; end the name in `{path.suffix}`")
    ruleset = pruning.load_for_pruning(path, base, rules_folder)
    panel = Panel.read(opinions)
    panel.refuse_unread(ruleset)
    inputs = [*_paths(items), *panel.files, *(f.path for f in (*ruleset.base_files, *ruleset.files))]
    guard = Guard(inputs, force=force, copy_of=[path])
    guard.check(Path(output))
    includes_rules = not all(is_table(name) for name, _ in ruleset.files[-1].includes)
    if includes_rules and Path(output).resolve().parent != path.resolve().parent:
        warn(f"{output} will need the files that {path} includes; copy them to its folder")
    examples = load_examples(items, parser or ruleset.parser)
    result = pruning.prune(
        ruleset,
        examples,
        metric=metric,
        singletons=singletons,
        match=match,
        encoder=encoder,
        opinions=panel,
        report=report,
    )
    with guard.replacing(Path(output)):
        copy_probes(ruleset.files[-1], Path(output))
        copy_tables(ruleset.files[-1], Path(output))
        with atomic_write_bytes(output) as stream:
            stream.write(edit_rule_file(path, remove=result.removed))
    return result


def evaluate(
    corpus: Documents,
    rules: Rules = "default",
    *,
    cast: str | Path | None = None,
    singletons: bool | None = None,
    match: Match = "exact",
    parser: str | None = None,
    encoder: str | Path | None = None,
    opinions: Outputs | None = None,
) -> Scores:
    """Resolve annotated documents and score the result: with singletons, by default, if they mark them."""
    resolver = ResolverCore(
        with_cast(_rule_files(rules), cast), parser=parser, encoder=encoder, opinions=opinions
    )
    examples = load_examples(_items(corpus), resolver.parser)
    resolver.singletons = has_singletons(examples) if singletons is None else singletons
    return evaluation.evaluate(examples, resolver, match=match).total


def score(
    key: Documents, response: Documents, *, singletons: bool | None = None, match: Match = "exact"
) -> Scores:
    """Score a response against a key. Their documents are paired by id.

    By default, singletons count only if both sides have some.
    """
    keys, responses = (
        chain.from_iterable([item] if isinstance(item, Document) else read(item) for item in _items(side))
        for side in (key, response)
    )
    return score_documents(keys, map(as_response, responses), singletons=singletons, match=match)


def _items(given: Documents) -> list[str | Path | Document]:
    items = [given] if isinstance(given, str | Path | Document) else list(given)
    if not items:
        raise CorefError("no documents were given; give annotated files, folders or documents")
    for item in items:
        if isinstance(item, Document) and item.entities is None:
            raise CorefError(f"{item.place} has no annotation; give documents with entities")
    return items


def _paths(items: Iterable[str | Path | Document]) -> list[str | Path]:
    """The files that were named, and those that the documents came from."""
    places = (item.source and item.source.path if isinstance(item, Document) else item for item in items)
    return [place for place in places if place]


def _rule_files(rules: Rules) -> Sequence[str | Path]:
    return [rules] if isinstance(rules, str | Path) else rules
