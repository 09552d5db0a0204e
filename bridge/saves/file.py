"""A save as a file on a disk, which other programs may move, replace or delete at any time."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from sqlite3 import Connection

from bridge.saves import tables
from bridge.saves.errors import NameTaken, Unreadable, damaged, explained
from rules.public.steps import Step

PATIENCE = 3  # seconds to wait for another window's transaction


def _connect(where: Path | str) -> Connection:
    """Line mode looks for other windows' steps from a second thread, and never from two at once."""
    return sqlite3.connect(where, timeout=PATIENCE, autocommit=True, check_same_thread=False)


def _make_durable(database: Connection) -> None:
    """On macOS a plain fsync stops at the drive's cache. EXTRA also flushes the journal's removal, which commits."""
    database.executescript("PRAGMA fullfsync = ON; PRAGMA synchronous = EXTRA")


def open_database(path: Path) -> Connection:
    """An existing save of a format that this release knows."""
    if not path.is_file():
        raise Unreadable(f"there is no saved game at {path}.")
    with ExitStack() as on_failure:
        database = on_failure.enter_context(closing(_connect(path.absolute())))
        database.execute("BEGIN")  # so that no other window is writing while the size is read
        if database.execute("PRAGMA application_id").fetchone()[0] != tables.APPLICATION_ID:
            raise damaged(path)
        if (version := tables.format_of(database)) > tables.FORMAT:
            raise Unreadable(f"{path} has format {version}, from a newer Bridgewatch. Upgrade to open it.")
        if path.stat().st_size % database.execute("PRAGMA page_size").fetchone()[0]:
            raise damaged(path)  # SQLite would fill a last page that was cut short with zeros
        database.execute("COMMIT")
        _make_durable(database)
        on_failure.pop_all()
    return database


def in_memory(contents: bytes) -> Connection:
    """A copy of a save, in the present format."""
    if not contents:
        raise ValueError("the file is empty")
    with ExitStack() as on_failure:
        copy = on_failure.enter_context(closing(_connect(":memory:")))
        copy.deserialize(contents)
        tables.migrate(copy)
        on_failure.pop_all()
    return copy


def draft(heading: tables.Heading, first: Step, summary: str) -> Connection:
    """A new save, in memory."""
    database = _connect(":memory:")
    tables.begin(database, heading, first, summary)
    return database


def write_new(database: Connection, path: Path) -> None:
    """The file appears whole or not at all, and never in place of another."""
    part = path.absolute().parent / f".bridgewatch-{os.urandom(6).hex()}.part"
    with explained(path):
        part.touch()
        try:
            with closing(_connect(part)) as copy:
                _make_durable(copy)
                copy.execute("PRAGMA journal_mode = OFF")
                database.backup(copy)
            _put_in_place(part, path)
        finally:
            part.unlink(missing_ok=True)


def _put_in_place(part: Path, path: Path) -> None:
    """Of two games that want one name at once, only one can link to it. An empty file, such as mktemp's, is no game."""
    journal = Path(f"{path}-journal")
    if journal.exists() and not path.exists():  # SQLite would play it back into the new file
        raise NameTaken(f"{journal} is part of an earlier game. Choose another name.")
    try:
        path.hardlink_to(part)
    except OSError:  # the name is taken, or this is a memory stick, which has no links
        if path.exists() and (not path.is_file() or path.stat().st_size):
            problem = f"{path} already exists, and is never overwritten. Resume it, or choose another name."
            raise NameTaken(problem) from None
        part.replace(path)


class SaveFile:
    """An open save, which holds no lock between transactions. Only a transaction changes the file, or its format."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._copy: Connection | None = None
        with explained(path), ExitStack() as opened:
            self._database = opened.enter_context(closing(open_database(path)))
            # This can still read the game once the file has lost its name.
            self._handle = opened.enter_context(path.open("rb", buffering=0))
            self._last_known = os.fstat(self._handle.fileno())
            if tables.format_of(self._database) < tables.FORMAT:
                self._copy = in_memory(self._database.serialize())
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._drop_copy()
        self._opened.close()

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None

    def _status(self) -> os.stat_result | None:
        """None if the path no longer leads to the file that was opened."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status if os.path.samestat(status, self._last_known) else None

    @property
    def in_place(self) -> bool:
        return self._status() is not None

    @property
    def closed(self) -> bool:
        return self._handle.closed

    @property
    def renamed(self) -> bool:
        return not self.in_place and os.fstat(self._handle.fileno()).st_nlink > 0

    @property
    def untouched(self) -> bool:
        """By anyone else, as far as its size and time can tell."""
        now, then = self._status(), self._last_known
        return now is not None and (now.st_mtime_ns, now.st_size) == (then.st_mtime_ns, then.st_size)

    def copy(self) -> Connection:
        """What the file that was opened holds now, wherever it is."""
        self._handle.seek(0)
        return in_memory(self._handle.readall())

    @property
    def reader(self) -> Connection:
        """SQLite must not read a file that has moved, since it would take its successor's journal for its own."""
        if self._copy is None and not self.in_place:
            self._copy = self.copy()
        return self._copy or self._database

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        database = self._database
        try:
            database.execute("BEGIN IMMEDIATE")
            tables.migrate(database)
            yield database
            database.execute("COMMIT")
        finally:
            if database.in_transaction:
                database.execute("ROLLBACK")
        self._last_known = os.fstat(self._handle.fileno())
        self._drop_copy()
