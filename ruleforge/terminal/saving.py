"""Records on disk. Each is written whole or not at all, and never over another file."""

import os
import re
from pathlib import Path

from ruleforge.match.record import (
    CLOSING,
    LONGEST_RULES,
    Record,
    RecordError,
    Step,
    encode,
    further_moves,
)
from ruleforge.match.transcript import Transcript, reopened
from ruleforge.spec.files import data_folder
from ruleforge.spec.writing import free_path, with_retries, write_whole

LARGEST_FILE = 50_000_000
_PAGE = 4096


def open_saved(path: Path) -> Transcript:
    """Raises RecordError if the file cannot be read, or is damaged."""
    try:
        if path.exists() and (not path.is_file() or path.stat().st_size > LARGEST_FILE):
            raise RecordError(f"{path} is not a saved game.")
        data = path.read_bytes()
    except OSError as error:
        raise RecordError(f"Cannot read {path}: {error.strerror}.") from None
    return reopened(data, str(path))


class SaveFile:
    """The file of one game. It is changed only while it is as this object last left it."""

    def __init__(self, path: Path, resumed: bool = False) -> None:
        self.path = path
        self._target = Path(os.path.realpath(path))
        self._left = self._identity() if resumed else None
        # The record's own list of moves, which only grows, and how much of it has been written.
        self._moves: list[Step] | None = None
        self._written = 0

    def _identity(self) -> tuple[int, int, int] | None:
        try:
            found = self._target.stat()
        except OSError:
            return None
        return found.st_ino, found.st_size, found.st_mtime_ns

    def write(self, record: Record) -> None:
        if (identity := self._identity()) not in (None, self._left):
            cause = "has been changed by something else" if self._left else "already exists"
            raise RecordError(f"{self.path} {cause}, so it is left alone. Choose another name.")
        if len(record.rules) > LONGEST_RULES:
            raise RecordError(f"The rules are too long to be saved to {self.path}.")
        moves, self._moves = self._moves, None
        goes_on = identity and moves is record.moves and 0 < self._written < len(moves)
        try:
            if not (goes_on and self._append(record.moves[self._written :])):
                self._replace(encode(record))
        except OSError as error:
            raise RecordError(f"Cannot save to {self.path}: {error.strerror}.") from None
        self._moves, self._written = record.moves, len(record.moves)

    def _append(self, steps: list[Step]) -> bool:
        """Writes over the closing brackets, if that is one write within one page of the file.

        A process cannot be killed in the middle of such a write, and a disk has room for it.
        """
        assert self._left is not None
        start, data = self._left[1] - len(CLOSING), further_moves(steps).encode("ascii")
        if start // _PAGE != (start + len(data)) // _PAGE:
            return False
        with with_retries(lambda: open(self._target, "r+b", buffering=0)) as file:  # noqa: SIM115
            try:
                file.seek(start)
                file.write(data)
                os.fsync(file.fileno())
            finally:
                file.close()
                self._left = self._identity()
        return True

    def _replace(self, text: str) -> None:
        try:
            write_whole(self._target, text.encode("ascii"), private=True)
        finally:
            # Ctrl-C may come just after the file is replaced, and it is still ours.
            self._left = self._identity()


def _folder() -> Path:
    return data_folder() / "saved"


def saved_games() -> list[Path]:
    """Those that were kept under no name of the user's, the latest first."""
    found = (path for path in _folder().glob("*.json") if path.is_file())
    return sorted(found, key=lambda path: path.stat().st_mtime, reverse=True)


def default_path(game: str) -> Path:
    """Where a game is kept when nobody has named a file."""
    folder = _folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        folder = Path()
    stem = re.sub(r"[^a-z0-9]+", "_", game.lower()).strip("_")[:40] or "game"
    return free_path(folder / f"{stem}.json")
