"""Writing a file whole or not at all. Every file that RuleForge makes is written here.

A `tempfile` and a rename would replace a link or a read-only file, and lose its permissions.
"""

import errno
import os
import re
import secrets
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Self, TypeVar

T = TypeVar("T")

_WAITS = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0)


class WholeFile:
    """A draft beside `path`, which takes its place only at `keep`. Each step may raise OSError.

    A link is written through, and a file keeps its permissions. A `private` one is for its owner
    alone, and takes the place of a link too.
    """

    def __init__(self, path: Path, private: bool = False) -> None:
        self._target, self._private = path if private else Path(os.path.realpath(path)), private
        if is_read_only(self._target):  # replacing it would get round that
            raise PermissionError(errno.EACCES, "it is read-only")
        self._draft = self._target.with_name(f".ruleforge-{secrets.token_hex(8)}.tmp")
        mode = 0o600 if private or self._target.exists() else 0o666
        with _naming_a_full_disk():
            self._stream = open(  # noqa: SIM115
                self._draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.discard()

    def write(self, data: bytes) -> None:
        try:
            with _naming_a_full_disk():
                self._stream.write(data)
                self._stream.flush()
        except OSError:
            self.discard()  # a full disk gets its room back at once
            raise

    def keep(self, elsewhere: Path | None = None) -> None:
        with _naming_a_full_disk():
            os.fsync(self._stream.fileno())
            self._stream.close()
            if not self._private and self._target.exists():
                _copy_permissions(self._target, self._draft)
            with_retries(lambda: os.replace(self._draft, elsewhere or self._target))

    def discard(self) -> None:
        with suppress(OSError):  # closing tries once more to write what there was no room for
            self._stream.close()
        self._draft.unlink(missing_ok=True)


def write_whole(path: Path, data: bytes, private: bool = False) -> None:
    with WholeFile(path, private) as file:
        file.write(data)
        file.keep()


def is_read_only(path: Path) -> bool:
    return os.path.exists(path) and not os.access(path, os.W_OK)


def _copy_permissions(old: Path, new: Path) -> None:
    status = old.stat()
    with suppress(OSError):  # a memory stick may have no permissions, and few may change an owner
        new.chmod(stat.S_IMODE(status.st_mode))
        if hasattr(os, "chown"):
            os.chown(new, status.st_uid, status.st_gid)


@contextmanager
def _naming_a_full_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            error.strerror = f"the disk is full ({error.strerror})"
        raise


def with_retries(act: Callable[[], T]) -> T:
    """On Windows, an indexer or a virus scanner may hold a file open for a moment."""
    for wait in _WAITS:
        try:
            return act()
        except PermissionError:
            time.sleep(wait)
    return act()


def free_path(path: Path) -> Path:
    """`path`, or if that is taken, the first free one of name-2, name-3 and so on."""
    stem = re.sub(r"-\d+$", "", path.stem)
    numbered = (path.with_name(f"{stem}-{n}{path.suffix}") for n in count(2))
    while os.path.lexists(path):
        path = next(numbered)
    return path
