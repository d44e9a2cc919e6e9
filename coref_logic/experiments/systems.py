"""Draws the experiments' documents, then trains, prunes and scores their systems, keeping each result."""

import contextlib
import hashlib
import json
import random
import zipfile
import zlib
from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass, replace
from itertools import combinations
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pandas as pd

from coref_logic.core import ResolverCore
from coref_logic.document import Document
from coref_logic.errors import CorefError, warn
from coref_logic.evaluation.corpus import Example, load_examples
from coref_logic.evaluation.trials import Trials
from coref_logic.extraction.english.clean_text import prose_of
from coref_logic.extraction.parser.store import parse_key
from coref_logic.formats.reading import read_corpus
from coref_logic.learning import training
from coref_logic.learning.learned_file import LearnedFile
from coref_logic.learning.provenance import fingerprint
from coref_logic.learning.pruning import prune, require_links
from coref_logic.learning.recipe import Candidates, Recipe, Strategy
from coref_logic.learning.tables.builder import Table, as_table
from coref_logic.learning.tables.features import Feature, pair_features
from coref_logic.learning.tables.sampling import SAMPLINGS
from coref_logic.locations import cache_folder
from coref_logic.ruleset.editing import edit_text
from coref_logic.ruleset.loading import Ruleset, Source, load_ruleset
from coref_logic.ruleset.named_rules import rule_name
from coref_logic.ruleset.sources import read_rule_file
from coref_logic.scoring.alignment import Match
from coref_logic.scoring.metrics import CONLL, Counts, Scores
from coref_logic.system.files import atomic_write_bytes

Paths = Sequence[str | Path]


@dataclass(frozen=True)
class Split:
    training: Sequence[Example]
    pruning: Sequence[Example]
    test: Sequence[Example]


def draw_split(
    training: Paths, test: Paths, pruning: Paths, *, size: int, seed: int, parser: str | None
) -> Split:
    """Up to `size` training and pruning documents, and every test document.

    Without a pruning corpus, the training corpus gives up what it has to spare, and at least a third.
    """
    pool = _shuffled(training, seed)
    spare = _shuffled(pruning, seed) if pruning else []
    if not spare:
        if len(pool) < 2:
            raise CorefError(f"{training[0]}: one document is too few to train and prune on; add --pruning")
        cut = min(size, len(pool) * 2 // 3)
        pool, spare = pool[:cut], pool[cut:]
    parts = {"training": pool[:size], "pruning": spare[:size], "test": read_corpus(test)}
    for one, other in combinations(parts, 2):
        if shared := set(map(fingerprint, parts[one])) & set(map(fingerprint, parts[other])):
            warn(f"the {one} and {other} documents have {len(shared):,} in common; keep them apart")
    examples = [load_examples(documents, parser) for documents in parts.values()]
    for part in examples:
        require_links(part)
    return Split(*examples)


def _shuffled(paths: Paths, seed: int) -> list[Document]:
    """The order goes by id, so two annotations of the same texts give the same draw."""
    documents = sorted(read_corpus(paths), key=lambda document: document.id)
    random.Random(seed).shuffle(documents)
    return documents


_DAMAGE = (OSError, ValueError, EOFError, zipfile.BadZipFile, zlib.error)


class Cache:
    """Every key also covers the resolver's rules, word lists and parser, and the code that does the work."""

    def __init__(self, resolver: ResolverCore) -> None:
        self._folder = cache_folder() / "experiments" / resolver.checksum

    def get(self, key: object) -> Any:
        """What was put under the key, or None."""
        try:
            return json.loads(self._path(key, "json").read_bytes())
        except (OSError, ValueError):
            return None

    def put(self, key: object, value: Any) -> None:
        _store(self._path(key, "json"), lambda stream: stream.write(json.dumps(value).encode()))

    def value(self, key: object, make: Callable[[], Any]) -> Any:
        if (found := self.get(key)) is None:
            self.put(key, found := make())
        return found

    def table(self, key: object, features: Sequence[Feature], make: Callable[[], Table]) -> Table:
        path = self._path(key, "npz")
        with contextlib.suppress(*_DAMAGE), path.open("rb") as stream, np.load(stream) as stored:
            return as_table([dict(stored)], features)
        table = make()
        columns = {name: _plain(part[name]) for part in (table.rows, table.features) for name in part.columns}
        _store(path, lambda stream: np.savez_compressed(stream, **columns))
        return table

    def _path(self, key: object, suffix: str) -> Path:
        return self._folder / f"{_digest(key)}.{suffix}"


def identity(example: Example) -> str:
    """Tells one annotated document from any other. The cache's folder covers the parser."""
    return _digest(
        (example.key.id, parse_key(example.given, "", prose_of(example.given)), example.key.entities)
    )


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:24]


def _plain(cells: "pd.Series[Any]") -> Any:
    return cells.cat.codes.to_numpy() if isinstance(cells.dtype, pd.CategoricalDtype) else cells.to_numpy()


def _store(path: Path, write: Callable[[BinaryIO], object]) -> None:
    # A cache that cannot be written only costs time.
    with contextlib.suppress(OSError, CorefError), atomic_write_bytes(path) as stream:
        write(stream)


@dataclass(frozen=True)
class System:
    label: str
    recipe: Recipe
    """Its prefix tells it from every other recipe or choice of documents."""
    documents: tuple[int, ...] | None = None
    """Places among the training documents and then the pruning ones; by default all of the former."""
    pruned_on: int = 0
    """How many of the pruning documents RULE-SELECT gets."""
    strategy: Strategy | None = None
    """What chooses antecedents on the test documents, if not the recipe's own strategy."""


@dataclass(frozen=True)
class Model:
    text: str
    pairs: int
    positives: int
    """In the training table, after sampling."""


@dataclass(frozen=True)
class Result:
    system: System
    model: Model
    links: int
    """The number of its `link` rules."""
    each: Sequence[Scores]

    @property
    def total(self) -> Scores:
        return sum(self.each, Scores())


class Bench:
    """One split and one set of options. No step is done twice, in this run or a later one."""

    def __init__(
        self,
        split: Split,
        *,
        candidates: Candidates = "all",
        match: Match = "exact",
        seed: int = 0,
        parser: str | None = None,
        rules_folder: Path | None = None,
    ) -> None:
        self.split, self.candidates, self.match, self.seed = split, candidates, match, seed
        self._parser, self._folder = parser, rules_folder
        self._cache = Cache(ResolverCore([], parser=parser, rules_folder=rules_folder))
        self._pool = [*split.training, *split.pruning]
        self._identities = {id(e): identity(e) for e in (*self._pool, *split.test)}
        self._tables: dict[tuple[str, int], Table] = {}

    def results(self, systems: Sequence[System]) -> list[Result]:
        models = [self._model(system) for system in systems]
        texts, test = [model.text for model in models], self._key(self.split.test)
        strategies = [system.strategy or system.recipe.strategy for system in systems]
        keys = [("scores", *run, test, self.match) for run in zip(texts, strategies, strict=True)]
        found = [self._cache.get(key) for key in keys]
        for strategy in dict.fromkeys(strategies):
            if missing := [n for n, s in enumerate(strategies) if s == strategy and found[n] is None]:
                whole = {self._learned(systems[n]).text: None for n in missing}
                resolver = self._together(list(whole), strategy)
                trials = Trials(self.split.test, resolver, metrics=CONLL, match=self.match)
                for n in missing:
                    each = trials.score(without=resolver.ruleset.named.keys() - _kinds(texts[n]))
                    found[n] = [{name: astuple(one[name]) for name in CONLL} for one in each]
                    self._cache.put(keys[n], found[n])
        return [
            Result(system, model, list(_kinds(model.text).values()).count("link"), list(map(_scores, each)))
            for system, model, each in zip(systems, models, found, strict=True)
        ]

    def sample(self, system: System) -> Table:
        """The pairs that the system learns from."""
        table = self._pairs(system)
        return table[SAMPLINGS[system.recipe.sampling](table.rows)]

    def resolver(self, text: str) -> ResolverCore:
        return ResolverCore(self._ruleset([text]), parser=self._parser)

    def _model(self, system: System) -> Model:
        model, examples = self._learned(system), self.split.pruning[: system.pruned_on]
        if not examples:
            return model
        removed = self._cache.value(
            ("pruning", model.text, self._key(examples), self.match),
            lambda: prune(self._ruleset([model.text]), examples, singletons=False, match=self.match).removed,
        )
        return replace(
            model, text=edit_text(read_rule_file(Source("learned.lp", model.text)), remove=removed)
        )

    def _learned(self, system: System) -> Model:
        examples = [self._pool[place] for place in self._places(system)]

        def learn() -> tuple[str, int, int]:
            learned, features = self._start(system, examples)
            labels = self.sample(system).rows["coreferent"]
            # A small draw may hold no positive pair, and then nothing is learned.
            text = training.finish(learned, features, self._pairs(system)) if labels.any() else learned.text()
            return text, len(labels), int(labels.sum())

        key = ("model", system.recipe, self.candidates, self.seed, self._key(examples))
        return Model(*self._cache.value(key, learn))

    def _pairs(self, system: System) -> Table:
        places, cut = self._places(system), len(self.split.training)
        table = self._table(system, 0, self.split.training)
        if max(places) >= cut:
            more = self._table(system, cut, self.split.pruning)
            table = Table(
                pd.concat([table.rows, more.rows], ignore_index=True),
                pd.concat([table.features, more.features], ignore_index=True),
            )
        return table[table.rows["document"].isin(places).to_numpy()]

    def _table(self, system: System, first: int, examples: Sequence[Example]) -> Table:
        name = system.recipe.features
        if (name, first) not in self._tables:
            learned, features = self._start(system, examples)
            key = ("table", name, self.candidates, self._key(examples))
            table = self._cache.table(key, features, lambda: training.pair_table(learned, features))
            table.rows["document"] += first
            self._tables[name, first] = table
        return self._tables[name, first]

    def _start(self, system: System, examples: Sequence[Example]) -> tuple[LearnedFile, list[Feature]]:
        recipe = replace(system.recipe, candidates=self.candidates, seed=self.seed)
        learned = training.start(
            LearnedFile(examples, recipe, (), self._folder, self._parser, lambda _: None)
        )
        return learned, pair_features(recipe.features, learned.base_ruleset.vocabulary)

    def _places(self, system: System) -> Sequence[int]:
        return system.documents or range(len(self.split.training))

    def _together(self, texts: Sequence[str], strategy: Strategy) -> ResolverCore:
        """Several systems as one program, so that the features run once for all of them."""
        ruleset = self._ruleset([*texts, f"strategy({strategy.replace('-', '_')})."])
        return ResolverCore(replace(ruleset, rules=tuple(dict.fromkeys(ruleset.rules))), parser=self._parser)

    def _ruleset(self, texts: Sequence[str]) -> Ruleset:
        sources = [Source(f"learned-{number}.lp", text) for number, text in enumerate(texts, 1)]
        return load_ruleset(sources, folder=self._folder)

    def _key(self, examples: Sequence[Example]) -> list[str]:
        return [self._identities[id(example)] for example in examples]


def _kinds(text: str) -> dict[str, str]:
    """Each named rule of a file, and whether it is a link or a vote."""
    rules = read_rule_file(Source("learned.lp", text)).rules
    return {name: rule.head.name for rule in rules if (name := rule_name(rule))}


def _scores(stored: dict[str, list[float]]) -> Scores:
    return Scores({name: Counts(*counts) for name, counts in stored.items()})
