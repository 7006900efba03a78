"""Files as editors really save them."""

import os

import pytest

from ruleforge.spec.reader import read_source
from tests.spec.support import located, refusal

TEXT = "name: Café “Noël”\nabout: Liar’s game\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_way_of_saving_gives_the_same_text(tmp_path, encoding, line_end):
    path = tmp_path / "game.yaml"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert read_source(path) == TEXT


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        ("a: é\nb: ".encode() + b"\xe9\n", ("bad-encoding", 2, 4)),
        ("a: b".encode("utf-16")[:-1], ("bad-encoding", 1, 4)),
        (b"\x89PNG\r\n\x1a\n\0\0\0", ("not-text", 1, 1)),
        (b"PK\x03\x04", ("not-text", 1, 1)),
    ],
)
def test_what_cannot_be_read_for_sure_is_refused(tmp_path, data, expected):
    path = tmp_path / "game.yaml"
    path.write_bytes(data)
    assert located(refusal(read_source, path)) == [expected]


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "game.yaml"
    with path.open("wb") as stream:
        stream.truncate(50_000_000)
    assert refusal(read_source, path)[0].code == "file-too-big"


def test_only_an_ordinary_file_is_opened(tmp_path):
    assert refusal(read_source, tmp_path)[0].code == "not-a-file"
    assert refusal(read_source, tmp_path / "none.yaml")[0].code == "missing-file"
    assert refusal(read_source, tmp_path / ("long" * 100))[0].code == "unreadable-file"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting_on_it(tmp_path):
    os.mkfifo(tmp_path / "pipe.yaml")
    assert refusal(read_source, tmp_path / "pipe.yaml")[0].code == "not-a-file"
