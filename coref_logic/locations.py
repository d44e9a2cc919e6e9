"""Where the shipped files and the user's cache are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the three folders inside the package; a clone has them beside it.
_SHIPPED = PACKAGE / "shipped" if (PACKAGE / "shipped").is_dir() else PACKAGE.parent

RULES = _SHIPPED / "rules"
LEARNED = _SHIPPED / "learned"
DATA = _SHIPPED / "data"


def cache_folder() -> Path:
    """The folder for fetched models and stored parses; `COREF_LOGIC_CACHE` moves it."""
    from platformdirs import user_cache_path

    return Path(os.environ.get("COREF_LOGIC_CACHE") or user_cache_path("coref-logic"))
