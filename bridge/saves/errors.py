"""What can go wrong with a save, as sentences that name it."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rules.public.words import Refused


class SaveError(Refused):
    """The file cannot be opened, read or written. It is as it was."""


class Unreadable(SaveError):
    """No game that this release can read is there."""


class NameTaken(SaveError):
    """A new save would take the place of another file."""


def damaged(path: Path) -> Unreadable:
    return Unreadable(f"{path} is damaged, or is not a saved game. It has been left untouched.")


def _why_not_saved(code: int) -> str | None:
    if code == sqlite3.SQLITE_READONLY_DBMOVED:
        return "it was moved just now, so try again"
    return {
        sqlite3.SQLITE_FULL: "the disk is full",
        sqlite3.SQLITE_IOERR: "the disk is full, failing or unplugged",
        sqlite3.SQLITE_READONLY: "it or its folder is read-only",
        sqlite3.SQLITE_CANTOPEN: "its folder is read-only, full or gone",
    }.get(code & 0xFF)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        code = getattr(error, "sqlite_errorcode", 0)  # text that cannot be decoded has none
        if code & 0xFF == sqlite3.SQLITE_BUSY:
            raise SaveError(f"{path} is locked by another program. Try again, or close that one.") from None
        if cause := _why_not_saved(code):
            raise SaveError(f"cannot save to {path}: {cause}. What was saved before is safe.") from None
        raise damaged(path) from None
    except sqlite3.DatabaseError, zlib.error, ValueError, TypeError, LookupError:
        raise damaged(path) from None
    except OSError as error:
        raise SaveError(f"cannot use {path}: {error.strerror}.") from None
