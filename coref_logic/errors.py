"""The faults and warnings that users are meant to see."""

import warnings


class CorefError(Exception):
    """A fault that the user can mend. Its message says where, what, and what to do next."""


class CorefWarning(UserWarning):
    """Something doubtful that did not stop the work."""


def how_to_install(extra: str) -> str:
    return f'run `pip install "coref-logic[{extra}]"`, or `pip install ".[{extra}]"` in a clone'


def warn(message: str) -> None:
    warnings.warn(message, CorefWarning, stacklevel=3)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def quoted(value: object) -> str:
    """A piece of the user's file, made short and harmless enough for a one-line message."""
    text = "".join(c if c.isprintable() else repr(c)[1:-1] for c in str(value)[:41])
    return f"`{text[:40]}…`" if len(text) > 40 else f"`{text}`"
