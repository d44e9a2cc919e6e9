"""The check that the libraries of the extra `serve` are installed."""

from importlib.util import find_spec

from coref_logic.errors import CorefError, how_to_install


def require_extra(*libraries: str) -> None:
    if missing := [name for name in libraries if find_spec(name) is None]:
        raise CorefError(f"this command needs {missing[0]}; {how_to_install('serve')}")
