"""One SQLite file a game, with one transaction for every step."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Self

from rules import codec
from rules.core.events import Event
from rules.core.words import Refused
from rules.history import Position, Step

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"BWch")
SCHEMA = f"""
    PRAGMA application_id = {APPLICATION_ID};
    PRAGMA user_version = {FORMAT};
    CREATE TABLE game (
        title TEXT NOT NULL, scenario TEXT NOT NULL, source TEXT NOT NULL,
        cursor INTEGER NOT NULL, summary TEXT NOT NULL
    ) STRICT;
    CREATE TABLE steps (
        number INTEGER PRIMARY KEY, base INTEGER NOT NULL, events BLOB NOT NULL,
        details BLOB NOT NULL, settled BLOB NOT NULL
    ) STRICT;
"""


class SaveError(Refused):
    """The file cannot be opened, read or written. It is as it was."""


def _damaged(path: Path) -> SaveError:
    return SaveError(f"{path} is damaged, or is not a saved game. It has been left untouched.")


def _connect(where: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(where, timeout=0, autocommit=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn what can go wrong with a save into a sentence that names it."""
    try:
        yield
    except sqlite3.OperationalError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # text that cannot be decoded has none
        if code == sqlite3.SQLITE_BUSY:
            raise SaveError(f"{path} is open in another Bridgewatch. Close that one first.") from None
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN):
            cause = "the disk is full" if code == sqlite3.SQLITE_FULL else f"the disk is full or read-only ({error})"
            raise SaveError(f"cannot save to {path}: {cause}. What was saved before is safe.") from None
        raise _damaged(path) from None
    except sqlite3.DatabaseError, zlib.error, ValueError, TypeError, LookupError:
        raise _damaged(path) from None
    except OSError as error:
        raise SaveError(f"cannot use {path}: {error.strerror}.") from None


def open_database(path: Path) -> sqlite3.Connection:
    """An existing save of a format that this release knows."""
    if not path.is_file():
        raise SaveError(f"there is no saved game at {path}.")
    database = _connect(path.absolute())
    try:
        if database.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise _damaged(path)
        if (version := database.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise SaveError(f"{path} has format {version}, from a newer Bridgewatch. Upgrade to open it.")
        if path.stat().st_size % database.execute("PRAGMA page_size").fetchone()[0]:
            raise _damaged(path)  # SQLite would fill a last page that was cut short with zeros
    except BaseException:
        database.close()
        raise
    return database


def _insert(database: sqlite3.Connection, number: int, step: Step) -> None:
    position = step.position
    details = {"lines": step.lines, "pending": position.pending, "shown": position.shown, "overrides": step.overrides}
    details |= {"origin": step.origin.decode()} if step.origin else {}
    # Compressing also gives each part a checksum, so that damage is noticed.
    parts = (codec.pack_events(step.events), json.dumps(details).encode(), position.settled)
    row = (number, step.base, *(zlib.compress(part, 1) for part in parts))
    database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", row)


def _put_in_place(part: Path, path: Path) -> None:
    """Of two games that want one name at once, only one can link to it. An empty file, such as mktemp's, is no game."""
    try:
        path.hardlink_to(part)
    except OSError:  # the name is taken, or this is a memory stick, which has no links
        if path.exists() and (not path.is_file() or path.stat().st_size):
            problem = f"{path} already exists, and is never overwritten. Resume it, or choose another name."
            raise SaveError(problem) from None
        part.replace(path)


class Save:
    """A game's steps on disk. It holds the file's lock until it is closed, so a second process is refused."""

    def __init__(self, path: Path, writing: bool = True) -> None:
        self.path = path
        with explained(path):
            self._database = database = open_database(path)
            try:
                if writing:
                    database.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT;")
                self.scenario, self.cursor = database.execute("SELECT scenario, cursor FROM game").fetchone()
                (self.last,) = database.execute("SELECT max(number) FROM steps").fetchone()
            except BaseException:
                database.close()
                raise

    @classmethod
    def create(cls, path: Path, title: str, scenario: str, source: str, first: Step, summary: str) -> Self:
        """The file is written whole, so that it is never a save without a game in it."""
        with explained(path), closing(_connect(":memory:")) as draft:
            draft.executescript(SCHEMA)
            draft.execute("INSERT INTO game VALUES (?, ?, ?, 0, ?)", (title, scenario, source, summary))
            _insert(draft, 0, first)
            path.parent.mkdir(parents=True, exist_ok=True)
            part = path.with_name(f".{path.name}.{os.getpid()}.part")
            try:
                with part.open("wb") as file:
                    file.write(draft.serialize())
                    file.flush()
                    os.fsync(file.fileno())
                _put_in_place(part, path)
            finally:
                part.unlink(missing_ok=True)
        return cls(path)

    def close(self) -> None:
        self._database.close()

    def step(self, number: int) -> Step:
        with explained(self.path):
            query = "SELECT base, events, details, settled FROM steps WHERE number = ?"
            base, events, details, settled = self._database.execute(query, (number,)).fetchone()
            found = json.loads(zlib.decompress(details))
            position = Position(zlib.decompress(settled), tuple(found["pending"]), found["shown"])
            overrides = {int(serial): total for serial, total in found["overrides"].items()}
            log, origin = codec.unpack_events(zlib.decompress(events)), found.get("origin", "").encode()
            return Step(base, tuple(found["lines"]), position, log, overrides, origin)

    def log_of(self, number: int) -> tuple[int, list[Event]]:
        with explained(self.path):
            query = "SELECT base, events FROM steps WHERE number = ? AND base < number"
            base, events = self._database.execute(query, (number,)).fetchone()
            return base, codec.unpack_events(zlib.decompress(events))

    @contextmanager
    def _moving_to(self, number: int, summary: str) -> Iterator[None]:
        database = self._database
        with explained(self.path):
            try:
                database.execute("BEGIN")
                yield
                database.execute("UPDATE game SET cursor = ?, summary = ?", (number, summary))
                database.execute("COMMIT")
            finally:
                if database.in_transaction:
                    database.execute("ROLLBACK")
        self.cursor = number

    def append(self, step: Step, summary: str) -> None:
        number = self.cursor + 1
        with self._moving_to(number, summary):
            self._database.execute("DELETE FROM steps WHERE number >= ?", (number,))
            _insert(self._database, number, step)
        self.last = number

    def move_to(self, number: int, summary: str) -> None:
        with self._moving_to(number, summary):
            pass
