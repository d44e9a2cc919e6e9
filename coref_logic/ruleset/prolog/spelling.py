"""How names and strings are spelt in Prolog, and which predicate names Prolog keeps for itself."""

import re
from functools import cache
from pathlib import Path

from coref_logic.logic import Signature

# What a rule file may call from Prolog's library and from support.pl.
_CALLED = """aggregate_all/3 aggregate_all/4 member/2 memberchk/2 dif/2 greatest_of/3 least_of/3
    sorts_before/2 sort_key/2 end_of_file/0"""
# Library predicates that reach the system. Any other is simply an unknown predicate.
_SYSTEM_LIBRARY = """process_create/3 process_kill/1 read_file_to_string/3 read_file_to_terms/3
    read_file_to_codes/3 read_line_to_string/2 csv_read_file/2 csv_write_file/2 copy_file/2
    delete_directory_and_contents/1 make_directory_path/1 http_open/3 http_get/3 tcp_connect/3
    www_open_url/1 use_foreign_library/1 load_foreign_library/1 shell/0 edit/1 make/0"""
_OPERATORS = re.compile(
    "as|discontiguous|div|divmod|dynamic|initialization|is|meta_predicate|mod|module_transparent|multifile"
    "|public|rdiv|rem|table|tdiv|thread_initialization|thread_local|tnot|volatile|xor"
)
_PLAIN = re.compile(r"[a-z][A-Za-z0-9_]*")
_ESCAPES = {"\\": "\\\\", "\n": "\\n", "\t": "\\t"}


@cache
def _reserved() -> frozenset[str]:
    listed = Path(__file__).with_name("builtins.txt").read_text("ascii").partition("\n")[2]
    return frozenset(f"{listed} {_CALLED} {_SYSTEM_LIBRARY}".split())


def is_reserved(signature: Signature) -> bool:
    return f"{signature[0]}/{signature[1]}" in _reserved()


def _collides(name: str, arity: int) -> bool:
    stem = name.rstrip("_")
    return is_reserved((stem, arity)) or (not arity and bool(_OPERATORS.fullmatch(stem)))


def predicate_name(signature: Signature) -> str:
    """`length/2` is Prolog's, so ours is `length_/2`; and our `length_/2` is `length__/2`."""
    name, arity = signature
    return quoted_atom(name + "_" * _collides(name, arity))


def rule_language_name(name: str, arity: int) -> str:
    """The inverse of `predicate_name`."""
    return name.removesuffix("_") if _collides(name, arity) else name


def format_indicator(signature: Signature) -> str:
    name = predicate_name(signature)
    return f"({name})/{signature[1]}" if _OPERATORS.fullmatch(name) else f"{name}/{signature[1]}"


def format_constant(name: str) -> str:
    return f"({name})" if _OPERATORS.fullmatch(name) else quoted_atom(name)


def quoted_atom(name: str) -> str:
    return name if _PLAIN.fullmatch(name) else quoted(name, "'")


def quoted(text: str, quote: str) -> str:
    """Any text as one token. A lone surrogate, which Prolog cannot hold, becomes U+FFFD."""

    def escaped(character: str) -> str:
        if character == quote:
            return "\\" + quote
        if "\ud800" <= character <= "\udfff":
            return "\ufffd"
        # SWI-Prolog 9.0 takes an escape such as `\xD8000\` for a surrogate.
        is_plain = character.isprintable() or character > "\uffff"
        return _ESCAPES.get(character, character if is_plain else f"\\x{ord(character):X}\\")

    return quote + "".join(map(escaped, text)) + quote
