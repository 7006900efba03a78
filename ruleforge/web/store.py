"""The tables on disk, in one SQLite file."""

import errno
import json
import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path, PurePath
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import TypeAdapter

from ruleforge.match.record import Peek, Step
from ruleforge.web.company import Company
from ruleforge.web.migrations import from_version_1
from ruleforge.web.setups import Setup

VERSION = 2
_APPLICATION = int.from_bytes(b"RlFg")
_SCHEMA = f"""
BEGIN;
CREATE TABLE tables (code TEXT PRIMARY KEY, touched REAL NOT NULL, finished INTEGER NOT NULL,
    company TEXT NOT NULL, peeks TEXT NOT NULL, under_way TEXT NOT NULL,
    dealt INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE setups (code TEXT PRIMARY KEY, setup TEXT NOT NULL);
CREATE TABLE moves (code TEXT, number INTEGER, seat INTEGER NOT NULL, move TEXT NOT NULL,
    ms INTEGER, PRIMARY KEY (code, number)) WITHOUT ROWID;
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""
# On macOS, only a full sync reaches the disk itself.
_SETTINGS = """
PRAGMA locking_mode = EXCLUSIVE; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT;
"""
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_COMPANY = TypeAdapter(Company)
_SPACE_NEEDED = 1 << 16  # bytes, for the files that SQLite keeps beside a database


class StoreError(Exception):
    """The database cannot be used. The message names the file and the cause."""


class DiskFull(StoreError):
    """The disk is full."""


class Usage(NamedTuple):
    """When a table was last used, and whether it has a finished game, or an unfinished one."""

    touched: float
    finished: bool
    unfinished: bool


def address_of_file(path: PurePath) -> str:
    """SQLite refuses a host's name, so that of a Windows share goes into the path."""
    parts = urlsplit(path.as_uri())
    return f"file:////{parts.netloc}{parts.path}" if parts.netloc else f"file://{parts.path}"


@dataclass
class Stored:
    """A table, apart from its setup. `under_way` is the match's account of unfinished moves."""

    company: Company
    moves: Sequence[Step] = ()
    peeks: Sequence[Peek] = ()
    under_way: dict[str, Any] = field(default_factory=dict)
    finished: bool = False


def _kind_of(error: sqlite3.Error) -> int:
    """An error that Python raises by itself has no code."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


class Store:
    """Threads may share it, but processes may not. A write outlives the process that made it."""

    def __init__(self, path: Path) -> None:
        self._path, self._lock = path, threading.Lock()
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            version = self._inspect() if path.exists() else 0
            self._db = sqlite3.connect(path, timeout=0, check_same_thread=False)
            try:
                self._prepare(version)
            except sqlite3.Error:
                self._db.close()
                raise
        except OSError as error:
            if error.errno == errno.ENOSPC:
                raise self._disk_full() from None
            raise StoreError(f"{path.parent} cannot hold the tables: {error.strerror}.") from None
        except sqlite3.Error as error:
            if _kind_of(error) == sqlite3.SQLITE_BUSY:
                message = f"Another server is using {path}. Stop it, or give this one other --data."
                raise StoreError(message) from None
            if _kind_of(error) in _DAMAGE:
                raise self._unfit(f"is damaged: {error}") from None
            raise self._unusable(error) from None

    def _prepare(self, version: int) -> None:
        self._db.executescript(_SETTINGS)
        if version == 0:
            self._db.executescript(_SCHEMA)
        elif version == 1:
            with self._db:
                self._db.execute("BEGIN")
                from_version_1(self._db)
                self._db.execute(f"PRAGMA user_version = {VERSION}")

    def _inspect(self) -> int:
        """The file's version, or 0 if blank. It is only read, so an unfit one stays as it is."""
        # Without a log left by a server, there is no need even to make one beside it.
        alone = not Path(f"{self._path}-wal").exists()
        address = f"{address_of_file(self._path.resolve())}?mode=ro&immutable={int(alone)}"
        with closing(sqlite3.connect(address, timeout=0, uri=True)) as db:
            application, version, size = (
                db.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "schema_version")
            )
            if (application, version, size) == (0, 0, 0):
                return 0
            if version > VERSION:
                raise self._unfit("was written by a newer RuleForge, so upgrade to open it")
            if application != _APPLICATION or version < 1:
                raise self._unfit("is not a database of RuleForge's tables")
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise self._unfit("is damaged")
            db.execute("SELECT 1 FROM tables, setups, moves LIMIT 0")
        return int(version)

    def _unfit(self, fault: str) -> StoreError:
        advice = "It is left as it was. To start afresh, move it away or give other --data."
        return StoreError(f"{self._path} {fault}. {advice}")

    def _disk_full(self) -> DiskFull:
        return DiskFull(f"The disk is full. Make room on it: {self._path} has come to no harm.")

    def _unusable(self, error: sqlite3.Error) -> StoreError:
        """SQLite calls it a full disk only when that stops it writing to the database itself."""
        if _kind_of(error) == sqlite3.SQLITE_FULL:
            return self._disk_full()
        with suppress(OSError):
            if shutil.disk_usage(self._path.parent).free < _SPACE_NEEDED:
                return self._disk_full()
        return StoreError(f"{self._path} cannot be used: {error}.")

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock, self._db:
                yield self._db
        except sqlite3.Error as error:
            raise self._unusable(error) from None

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def usages(self) -> dict[str, Usage]:
        with self._transaction() as db:
            rows = db.execute("SELECT code, touched, finished, dealt AND NOT finished FROM tables")
            return {code: Usage(*usage) for code, *usage in rows}

    def touch(self, code: str) -> None:
        """Notes that the table has been opened, unless there is no room to."""
        with suppress(StoreError), self._transaction() as db:
            db.execute("UPDATE tables SET touched = ? WHERE code = ?", [time.time(), code])

    def outlines(self) -> dict[str, tuple[str, list[str]]]:
        """The game and the people of each table that can be read."""
        found = {}
        with self._transaction() as db:
            query = "SELECT code, setup, company FROM tables JOIN setups USING (code)"
            for code, setup, company in db.execute(query):
                with suppress(ValueError, TypeError, LookupError):
                    people = _COMPANY.validate_json(company).people.everybody
                    found[code] = json.loads(setup)["title"], [p.name for p in people if not p.bot]
        return found

    def read(self, code: str) -> tuple[Setup, Stored]:
        """Raises ValueError or TypeError if what it finds is not a table."""
        with self._transaction() as db:
            setup, company, peeks, under_way, finished = db.execute(
                "SELECT setup, company, peeks, under_way, finished"
                " FROM tables JOIN setups USING (code) WHERE code = ?",
                [code],
            ).fetchone()
            query = "SELECT seat, move, ms FROM moves WHERE code = ? ORDER BY number"
            moves = [Step(*row) for row in db.execute(query, [code])]
        looks = [Peek(*peek) for peek in json.loads(peeks)]
        parts = _COMPANY.validate_json(company), moves, looks, json.loads(under_way)
        stored = Stored(*parts, bool(finished))
        return Setup(**json.loads(setup)), stored

    def write(self, code: str, table: Stored, since: int, setup: Setup | None) -> None:
        """The moves before number `since` are here already, as is the setup if none is given."""
        parts = (
            json.dumps(it, default=vars) for it in (table.company, table.peeks, table.under_way)
        )
        row = code, time.time(), table.finished, *parts, table.company.seed is not None
        moves = [(code, n, *step) for n, step in enumerate(table.moves[since:], since)]
        with self._transaction() as db:
            db.execute("REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)", row)
            if setup:
                db.execute("REPLACE INTO setups VALUES (?, ?)", [code, json.dumps(asdict(setup))])
            if not since:
                db.execute("DELETE FROM moves WHERE code = ?", [code])
            db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", moves)

    def delete(self, code: str) -> None:
        with self._transaction() as db:
            for name in ("tables", "setups", "moves"):
                db.execute(f"DELETE FROM {name} WHERE code = ?", [code])
