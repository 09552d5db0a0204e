"""Where the table went after this game. Like the lock it is no step, and earlier releases pass over it."""

import os
from pathlib import Path
from sqlite3 import Connection


def read(database: Connection) -> Path | None:
    if not database.execute("SELECT 1 FROM sqlite_schema WHERE name = 'sequel'").fetchone():
        return None
    return Path(os.fsdecode(database.execute("SELECT path FROM sequel").fetchone()[0]))


def write(database: Connection, path: Path) -> None:
    database.execute("CREATE TABLE IF NOT EXISTS sequel (path BLOB NOT NULL) STRICT")
    database.execute("DELETE FROM sequel")
    database.execute("INSERT INTO sequel VALUES (?)", (os.fsencode(path.absolute()),))
