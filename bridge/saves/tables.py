"""The present format. Rows are only ever added, so a window reads the game as it last saw it, whatever others do."""

import json
import os
import zlib
from sqlite3 import Connection
from typing import NamedTuple

from bridge.saves import format_1
from bridge.saves.parts import Parts
from rules.public.steps import Position, Step, codec
from rules.public.words import Event

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"BWch")
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE game (title TEXT NOT NULL, scenario TEXT NOT NULL, source TEXT NOT NULL) STRICT",
    """CREATE TABLE revisions (
        number INTEGER PRIMARY KEY, stamp BLOB NOT NULL,
        cursor INTEGER NOT NULL, last INTEGER NOT NULL, summary TEXT NOT NULL
    ) STRICT""",
    """CREATE TABLE steps (
        number INTEGER NOT NULL, revision INTEGER NOT NULL, base INTEGER NOT NULL,
        events BLOB NOT NULL, details BLOB NOT NULL, PRIMARY KEY (number, revision)
    ) STRICT""",
    "CREATE TABLE parts (id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, body BLOB NOT NULL) STRICT",
)


class Heading(NamedTuple):
    title: str
    scenario: str
    source: str


class Revision(NamedTuple):
    """Where a step, an undo or a redo left the game. The stamp tells apart copies that have gone different ways."""

    number: int
    stamp: bytes
    cursor: int
    last: int
    summary: str

    def next(self, cursor: int, last: int, summary: str) -> Revision:
        return Revision(self.number + 1, os.urandom(8), cursor, last, summary)


def format_of(database: Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _create(database: Connection, heading: Heading, revision: Revision) -> None:
    for statement in SCHEMA:
        database.execute(statement)
    database.execute("INSERT INTO game VALUES (?, ?, ?)", heading)
    add_revision(database, revision)


def begin(database: Connection, heading: Heading, first: Step, summary: str) -> None:
    revision = Revision(0, os.urandom(8), 0, 0, summary)
    _create(database, heading, revision)
    add_step(database, revision, first, Parts())


def migrate(database: Connection) -> None:
    """Within the caller's transaction. Old steps are not rewritten, so this is quick however long the game."""
    if format_of(database) == 1:
        heading = heading_of(database)
        _create(database, heading, Revision(0, *format_1.set_aside(database)))


def heading_of(database: Connection) -> Heading:
    return Heading(*database.execute("SELECT title, scenario, source FROM game").fetchone())


def summary_of(database: Connection) -> str:
    return format_1.summary_of(database) if format_of(database) == 1 else newest(database).summary


def newest(database: Connection) -> Revision:
    return Revision(*database.execute("SELECT * FROM revisions ORDER BY number DESC LIMIT 1").fetchone())


def first_stamp(database: Connection) -> bytes:
    return bytes(database.execute("SELECT stamp FROM revisions WHERE number = 0").fetchone()[0])


def holds(database: Connection, revision: Revision) -> bool:
    query = "SELECT 1 FROM revisions WHERE number = ? AND stamp = ?"
    return database.execute(query, (revision.number, revision.stamp)).fetchone() is not None


def add_revision(database: Connection, revision: Revision) -> None:
    database.execute("INSERT INTO revisions VALUES (?, ?, ?, ?, ?)", revision)


def table_locked(database: Connection) -> bool:
    return database.execute("SELECT 1 FROM sqlite_schema WHERE name = 'table_locked'").fetchone() is not None


def lock_table(database: Connection, locked: bool) -> None:
    """The lock is no step, so that undo cannot lift it. It is an empty table, which earlier releases pass over."""
    database.execute(
        "CREATE TABLE IF NOT EXISTS table_locked (unused)" if locked else "DROP TABLE IF EXISTS table_locked"
    )


def add_step(database: Connection, revision: Revision, step: Step, parts: Parts) -> None:
    position = step.position
    details = {
        "lines": step.lines,
        "pending": position.pending,
        "shown": position.shown,
        "overrides": step.overrides,
        "settled": parts.keep(database, position.settled),
        "origin": parts.keep(database, step.origin) if step.origin else None,
    }
    # Compressing also gives each a checksum, so that damage is noticed.
    blobs = (zlib.compress(each, 1) for each in (codec.pack_events(step.events), json.dumps(details).encode()))
    database.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?)", (revision.cursor, revision.number, step.base, *blobs))


def _row(database: Connection, revision: Revision, number: int) -> tuple[int, bytes, bytes] | None:
    query = "SELECT base, events, details FROM steps WHERE number = ? AND revision <= ? ORDER BY revision DESC LIMIT 1"
    row: tuple[int, bytes, bytes] | None = database.execute(query, (number, revision.number)).fetchone()
    return row


def log_of(database: Connection, revision: Revision, number: int) -> tuple[int, list[Event]]:
    row = _row(database, revision, number)
    base, events = (row[0], zlib.decompress(row[1])) if row else format_1.log_of(database, number)
    if base >= number:
        raise ValueError("a step builds on a later one")
    return base, codec.unpack_events(events)


def step(database: Connection, revision: Revision, number: int, parts: Parts) -> Step:
    base, events = log_of(database, revision, number)
    if row := _row(database, revision, number):
        details = json.loads(zlib.decompress(row[2]))
        settled = parts.read(database, details["settled"])
        origin = parts.read(database, details["origin"]) if details["origin"] else b""
    else:
        details, settled, origin = format_1.state_of(database, number)
    position = Position(settled, tuple(details["pending"]), details["shown"])
    overrides = {int(serial): total for serial, total in details["overrides"].items()}
    return Step(base, tuple(details["lines"]), position, events, overrides, origin)
