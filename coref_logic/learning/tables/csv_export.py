"""A training table as CSV."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from coref_logic.evaluation.corpus import Example
from coref_logic.learning import training
from coref_logic.learning.learned_file import LearnedFile, RuleFiles
from coref_logic.learning.recipe import Recipe
from coref_logic.learning.tables.features import pair_features
from coref_logic.learning.tables.sampling import SAMPLINGS
from coref_logic.system.spreadsheet import guard


def pairs_as_csv(
    examples: Sequence[Example],
    recipe: Recipe,
    rules: RuleFiles = (),
    rules_folder: Path | None = None,
    parser: str | None = None,
) -> str:
    """`document`, `antecedent` and `anaphor` as `facts` numbers them, the features, and `coreferent`."""
    learned = training.start(LearnedFile(examples, recipe, rules, rules_folder, parser, lambda _: None))
    features = pair_features(recipe.features, learned.base_ruleset.vocabulary, recipe.opinion_names)
    table = training.pair_table(learned, features)
    table = table[~table.rows["decided"].to_numpy()]
    table = table[SAMPLINGS[recipe.sampling](table.rows)]
    ids = np.array([guard(example.key.id) for example in examples], dtype=object)
    places = table.rows[["antecedent", "anaphor"]]
    columns = pd.concat(
        [places, table.features[[f.name for f in features]], table.rows["coreferent"]], axis=1
    )
    columns.insert(0, "document", ids[table.rows["document"].to_numpy()])
    return columns.to_csv(index=False, lineterminator="\n")
