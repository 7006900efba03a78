"""A file is written whole or not at all, whoever writes it."""

import errno
import os
import stat

import pytest

from ruleforge.spec.writing import WholeFile, write_whole

unix = pytest.mark.skipif(os.name == "nt", reason="needs links and modes")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_nothing_changes_until_it_is_kept(tmp_path):
    (path := tmp_path / "a").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), WholeFile(path) as file:
        file.write(b"new")
        raise KeyboardInterrupt
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT])
def test_a_full_disk_is_called_that(tmp_path, monkeypatch, number):
    def full(handle):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="the disk is full"):
        write_whole(tmp_path / "a", b"new")
    assert os.listdir(tmp_path) == []


@unix
def test_a_link_stays_a_link_and_its_file_keeps_its_mode(tmp_path):
    (path := tmp_path / "a").write_bytes(b"old")
    path.chmod(0o640)
    (link := tmp_path / "link").symlink_to(path)
    write_whole(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), mode(path)) == (True, b"new", 0o640)


@unix
def test_a_new_file_has_the_usual_mode_unless_it_is_private(tmp_path):
    (usual := tmp_path / "usual").touch()
    write_whole(tmp_path / "a", b"")
    write_whole(tmp_path / "b", b"", private=True)
    assert (mode(tmp_path / "a"), mode(tmp_path / "b")) == (mode(usual), 0o600)


def test_a_read_only_file_is_left_alone(tmp_path, monkeypatch):
    (path := tmp_path / "a").write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # root may write anything
    with pytest.raises(PermissionError, match="read-only"):
        write_whole(path, b"new")
    assert path.read_bytes() == b"old"
