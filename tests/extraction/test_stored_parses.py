"""The cache of parses: when it is used, and when it must not be."""

import gzip
import shutil

import pytest
from support import run_cli

from coref_logic import Resolver
from coref_logic.core import ResolverCore
from coref_logic.extraction.parser import store
from coref_logic.extraction.parser.models import parser_digest

TEXT = "Ann met Tom at the mill. She told him that it was closed."


@pytest.fixture
def stored_files(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "cache_folder", lambda: tmp_path / "cache")
    return lambda: sorted(tmp_path.glob("cache/**/*.gz"))


def resolved(*options):
    run = run_cli("resolve", "-", "--to", "json", *options, stdin=TEXT)
    assert run.status == 0, run
    return run


def test_resolve_keeps_a_parse_only_when_asked_and_then_needs_no_parser(stored_files, monkeypatch, save):
    mine = ["--rules", "default", "--rules", save("mine.lp", 'different("Tom", "him").')]
    plain, corrected = resolved(), resolved(*mine)
    assert not stored_files()
    assert resolved("--cache") == plain
    monkeypatch.setattr(store, "load_parser", None)
    assert resolved("--cache", *mine) == corrected != plain


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[:40],
        lambda data: data[:10] + b"\xff" * 20 + data[30:],
        lambda data: data[:-8] + bytes(8),
        lambda data: b"",
        lambda data: gzip.compress(b"{}"),
        lambda data: gzip.compress(b"[1]"),
    ],
)
def test_a_damaged_parse_is_made_again(stored_files, damage):
    resolver = Resolver([], cache=True, singletons=True)
    first = resolver(TEXT)
    (path,) = stored_files()
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert resolver(TEXT) == first
    assert gzip.decompress(path.read_bytes()) == gzip.decompress(whole)


def test_an_edited_parser_gets_its_own_parses_and_checksum(stored_files, tmp_path):
    import spacy

    def run(folder):
        core = ResolverCore([], parser=str(folder), cache=True)
        return core.checksum, len(core("Ann met Tom.").words)

    nlp = spacy.blank("en")
    nlp.add_pipe("parser")
    nlp.initialize()
    nlp.to_disk(tmp_path / "own")
    checksum, words = run(tmp_path / "own")
    shutil.copytree(tmp_path / "own", tmp_path / "copy")
    (tmp_path / "copy" / ".DS_Store").touch()
    assert run(tmp_path / "copy") == (checksum, words)
    assert len(stored_files()) == 1

    nlp.tokenizer.add_special_case("met", [{"ORTH": "m"}, {"ORTH": "et"}])
    nlp.to_disk(tmp_path / "own")
    other_checksum, other_words = run(tmp_path / "own")
    assert other_checksum != checksum
    assert other_words == words + 1


def test_a_package_has_the_digest_of_its_pipeline(tmp_path, monkeypatch, save):
    for name in (
        "packed/meta.json",
        "packed/__init__.py",
        "packed/own-1.0/meta.json",
        "packed/own-1.0/config.cfg",
    ):
        save(name, "")
    monkeypatch.syspath_prepend(tmp_path)
    assert parser_digest("packed") == parser_digest(str(tmp_path / "packed" / "own-1.0"))
    save("packed/components.py", "")
    assert parser_digest("packed") != parser_digest(str(tmp_path / "packed" / "own-1.0"))
