"""What each command has written, so that it can tell its own output from a file of the user's.

A mark within the file would not do: a CSV has no place for one. So each output leaves an empty file
here, named for a digest of its contents.
"""

import hashlib
from contextlib import suppress
from pathlib import Path

from ruleforge.spec.files import data_folder


def _entry(what: str, digest: str) -> Path:
    return data_folder() / "written" / f"{what}-{digest}"


def note(what: str, digest: str) -> None:
    """`digest` is a SHA-256. If it cannot be noted, the file will be taken for the user's."""
    entry = _entry(what, digest)
    with suppress(OSError):
        entry.parent.mkdir(parents=True, exist_ok=True)
        entry.touch()


def is_noted(what: str, path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return _entry(what, hashlib.file_digest(file, "sha256").hexdigest()).exists()
    except OSError:
        return False
