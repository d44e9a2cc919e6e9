import shutil

from coref_logic.core import ResolverCore
from coref_logic.locations import PACKAGE


def test_the_checksum_follows_the_code_but_not_its_folder_or_line_ends(tmp_path, monkeypatch):
    def checksum(folder, edit):
        copy = shutil.copytree(PACKAGE, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
        for path in copy.rglob("*.py"):
            path.write_bytes(edit(path.read_bytes()))
        monkeypatch.setattr("coref_logic.core.PACKAGE", copy)
        return ResolverCore([]).checksum

    here = ResolverCore([]).checksum
    assert checksum("moved", lambda code: code.replace(b"\n", b"\r\n")) == here
    assert (
        checksum("edited", lambda code: code.replace(b"MIN_CONFIDENCE = 0.", b"MIN_CONFIDENCE = 0.9")) != here
    )
