"""Finds, fetches and loads the spaCy pipeline that parses the text."""

import hashlib
import json
import re
import shutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from coref_logic.errors import CorefError
from coref_logic.locations import cache_folder
from coref_logic.system.progress import progress

if TYPE_CHECKING:
    from spacy.language import Language

TRANSFORMER_PARSER, SMALL_PARSER = "en_core_web_trf", "en_core_web_md"
DEFAULT_PARSER = TRANSFORMER_PARSER
_SPACY_SERIES = "3.8"
_STRAY = re.compile(r"(^|/)(\.|__pycache__)")
_FETCHABLE = re.compile(r"en_core_web_(sm|md|lg|trf)")


def load_parser(name: str | None = None) -> "Language":
    """The pipeline in an installed package or a folder; one of spaCy's English models is fetched if need be.

    Each is loaded once in a process, unless its files change.
    """
    return _load(name or DEFAULT_PARSER, parser_digest(name))


def parser_identity(name: str | None = None) -> str:
    """A pipeline's name and version, such as `en_core_web_md-3.8.0`, found without loading it."""
    meta = _locate(name or DEFAULT_PARSER) / "meta.json"
    try:
        return "{lang}_{name}-{version}".format_map(json.loads(meta.read_bytes()))
    except (ValueError, KeyError, TypeError):
        raise CorefError(f"{meta}: gives no language, name and version; save the pipeline again") from None


def parser_digest(name: str | None = None) -> str:
    """The SHA-256 of a pipeline's files, since one that is edited or retrained keeps its name and version.

    It is the same for an installed package and for a folder with that package's pipeline.
    """
    top = _locate(name or DEFAULT_PARSER)
    config = top / "config.cfg"
    folder = top if config.is_file() else next(top.glob("*/config.cfg"), config).parent
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    files |= {path.name: path for path in top.glob("*.py") if path.name != "__init__.py"}
    try:
        kept = sorted((n, path) for n, path in files.items() if not _STRAY.search(n) and path.is_file())
        digest = _digest(tuple((n, path, path.stat().st_size, path.stat().st_mtime_ns) for n, path in kept))
    except OSError as error:
        raise CorefError(f"{error.filename}: the parser's file cannot be read ({error.strerror})") from None
    if any(file.endswith(".onnx") for file in files):  # Another runtime may round differently.
        from coref_logic.transformer import runtime

        return hashlib.sha256((digest + runtime.identity()).encode()).hexdigest()
    return digest


@cache
def _digest(files: tuple[tuple[str, Path, int, int], ...]) -> str:
    digest = hashlib.sha256()
    for name, path, *_ in files:
        with path.open("rb") as stream:
            digest.update(name.encode(errors="replace") + hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


def require_parser(nlp: "Language", name: str) -> None:
    """Refuse a pipeline that gives no dependency trees: mentions are read off them."""
    if not any("token.dep" in nlp.get_pipe_meta(pipe).assigns for pipe in nlp.pipe_names):
        raise CorefError(f"{name}: the pipeline has no dependency parser; use one such as {DEFAULT_PARSER}")


@cache
def _load(name: str, digest: str) -> "Language":
    return load_new_parser(name)


def load_new_parser(name: str) -> "Language":
    """A copy of the pipeline that nothing else in the process shares."""
    import spacy

    import_module("coref_logic.extraction.parser.word_vectors")  # It registers its component.
    folder = _locate(name)
    try:
        # A package is imported, as it may register components of its own.
        nlp = spacy.load(name if folder == _installed(name) else folder)
    except Exception as error:  # a damaged model fails in whichever library reads the damaged file
        cause = str(error).strip().partition("\n")[0]
        remedy = "delete that folder" if folder.is_relative_to(cache_folder()) else "install it again"
        raise CorefError(f"{folder}: spaCy cannot load the parser ({cause}); {remedy}") from error
    require_parser(nlp, name)
    return nlp


def _locate(name: str) -> Path:
    """The folder that holds the pipeline's `meta.json`."""
    # An installed copy of the transformer is the stock one, which needs PyTorch; ours is made from it.
    if name != TRANSFORMER_PARSER:
        if package := _installed(name):
            return package
        if Path(name, "meta.json").is_file():
            return Path(name)
    if not _FETCHABLE.fullmatch(name):
        raise CorefError(
            f"{name}: no such parser; give `--parser` an installed spaCy pipeline, a folder that holds one, "
            "or en_core_web_sm, en_core_web_md, en_core_web_lg or en_core_web_trf"
        )
    form = "" if name != TRANSFORMER_PARSER else "-float32" if _on_gpu() else "-int8"
    folder = cache_folder() / "parsers" / f"{name}-{_SPACY_SERIES}{form}"
    if not folder.is_dir():
        _fetch(name, folder)
    if not (folder / "meta.json").is_file():
        raise CorefError(f"{folder}: the stored parser is incomplete; delete that folder")
    return folder


def _on_gpu() -> bool:
    from coref_logic.transformer import runtime

    return runtime.device() != runtime.CPU


def _installed(name: str) -> Path | None:
    spec = find_spec(name) if name.isidentifier() else None
    package = Path(spec.origin).parent if spec and spec.origin else None
    return package if package and (package / "meta.json").is_file() else None


def _fetch(name: str, folder: Path) -> None:
    """Of several processes one does the work, and the folder gets its name only when it is whole."""
    from filelock import FileLock

    from coref_logic.system import conda_forge

    scratch = folder.with_name(f".{folder.name}.unfinished")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            if folder.is_dir():
                return
            shutil.rmtree(scratch, ignore_errors=True)  # What a killed run left.
            scratch.mkdir()
            try:
                (_converted if name == TRANSFORMER_PARSER else _downloaded)(name, scratch).rename(folder)
            finally:
                shutil.rmtree(scratch)
    except conda_forge.FetchError as error:
        channel = conda_forge.without_secrets(conda_forge.channel())
        smaller = "; `--rules fast` needs only a 30 MB model" if name == TRANSFORMER_PARSER else ""
        raise CorefError(
            f"{name}: the parser is not installed, and fetching it from {channel} failed ({error}); go "
            f"online and try again, or run `coref-logic fetch --parser {name}` on a machine that is and "
            f"copy its cache to {cache_folder()}, or install it with `python -m spacy download {name}`"
            + smaller
        ) from error
    except OSError as error:
        raise CorefError(
            f"{folder}: cannot store the parser ({error.strerror or error}); "
            "set COREF_LOGIC_CACHE to a writable folder"
        ) from error


def _downloaded(name: str, scratch: Path) -> Path:
    from coref_logic.system import conda_forge

    package = conda_forge.unpack(f"spacy-model-{name} {_SPACY_SERIES}.*", scratch)
    config = next(package.glob(f"site-packages/{name}/*/config.cfg"), None)
    if config is None:
        raise conda_forge.FetchError("its package holds no pipeline")
    return config.parent


def _converted(name: str, scratch: Path) -> Path:
    from coref_logic.extraction.parser.conversion import convert, is_convertible
    from coref_logic.system.conda_forge import FetchError

    package = _installed(name)
    stock = next(filter(is_convertible, package.iterdir()), None) if package else None
    if stock is None:
        stock = _downloaded(name, scratch)
        if not is_convertible(stock):
            raise FetchError("its weights are not those of version 3.8.0")
    with progress(f"Converting {name}"):
        convert(stock, scratch / "converted", quantised=not _on_gpu())
    return scratch / "converted"
