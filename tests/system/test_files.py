import errno
import io
import zipfile

import pytest

from coref_logic.errors import CorefError, CorefWarning
from coref_logic.system import files
from coref_logic.system.files import atomic_write, decode, read_text

TEXT = "Zoë said “CAFÉ”.\r\nShe\tleft.\rEnd\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_unicode_encodings_give_the_same_text_with_its_own_line_endings(encoding):
    assert decode(TEXT.encode(encoding), "a") == TEXT


def test_windows_1252_is_read_with_a_warning():
    with pytest.warns(CorefWarning, match="a: not UTF-8"):
        assert decode((TEXT + "CAFÉ”").encode("cp1252"), "a") == TEXT + "CAFÉ”"


@pytest.mark.filterwarnings("ignore:.*1252")
@pytest.mark.parametrize(
    "text", ["", "Café", "It’s", "£5 — ½ × ÿ", "Ann\0 left é", "1\t_\t_\t(1)|(2\té\n" * 30]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_short_and_odd_texts_keep_their_encoding(text, encoding):
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("shift", range(4))
def test_the_first_block_may_end_within_a_character(monkeypatch, encoding, shift):
    monkeypatch.setattr(files, "_BLOCK_BYTES", 4096)
    text = "a" * shift + "Ann said so. " * 150 + "😀" * 2000
    assert decode(text.encode(encoding), "a") == text


def test_a_later_byte_in_another_encoding_is_refused_with_its_line(monkeypatch):
    monkeypatch.setattr(files, "_BLOCK_BYTES", 4096)
    with pytest.raises(CorefError, match="a:5001: the encoding changes"):
        decode("Zoë\n".encode() * 5000 + b"It\x92s\n", "a")


def word_file():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("word/document.xml", "<w/>")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (word_file(), "a Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "a Word"),
        (b"{\\rtf1 Ann}", "an RTF"),
        (bytes(range(256)), "not text in UTF-8"),
        (bytes(100), "not text in UTF-8"),
        ("Ann left".encode("utf-16")[:-1], "not text in UTF-8"),
    ],
)
def test_what_is_not_text_is_named(data, cause):
    with pytest.raises(CorefError, match=f"^a.txt: .*{cause}"):
        decode(data, "a.txt")


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(CorefError, match="gone: no such file"):
        read_text(tmp_path / "gone")
    with pytest.raises(CorefError, match="is a folder"):
        read_text(tmp_path)


@pytest.mark.parametrize("data", [b"a" * 11, b"abc\n" * 3])
def test_text_past_the_limit_is_refused(monkeypatch, data):
    monkeypatch.setattr(files, "MAX_CHARACTERS", 10)
    assert decode(data[:10], "a") == data[:10].decode()
    with pytest.raises(CorefError, match="more than 10 characters"):
        decode(data, "a")


@pytest.mark.parametrize(
    ("fault", "seen"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "full"), CorefError)]
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(save, fault, seen):
    path = save("out.txt", "old")
    with pytest.raises(seen), atomic_write(path) as stream:
        stream.write("half")
        raise fault
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_writing_keeps_permissions_links_and_line_endings(save):
    path = save("real.txt", "old")
    path.chmod(0o600)
    link = path.with_name("link.txt")
    link.symlink_to(path)
    with atomic_write(link) as stream:
        stream.write("é\r\n")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (
        True,
        "é\r\n".encode(),
        0o600,
    )
