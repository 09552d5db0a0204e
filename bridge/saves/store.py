"""A game's steps on disk, as one window sees them."""

import os
import stat
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Self

from bridge.saves import saved_games, sequel, tables
from bridge.saves.errors import NameTaken, SaveError, Unreadable, explained
from bridge.saves.file import SaveFile, draft, write_new
from bridge.saves.parts import Parts
from bridge.saves.tables import Heading, Revision
from rules.public.steps import MovedOn, Position, Step
from rules.public.words import Event, Refused

PLAYED_ELSEWHERE = "the game has moved on in another window."


class Save:
    """A `Store`. It reads the revision that it last saw, and writes only while that is the file's newest."""

    def __init__(self, path: Path) -> None:
        self._parts = Parts()
        self.rescues = 0  # how often the file has been lost, and written out again
        self._intruder: tuple[int, ...] | None = None  # what was last found at the path in place of this game
        with explained(path), ExitStack() as on_failure:
            self._file = on_failure.enter_context(closing(SaveFile(path)))
            self.heading = tables.heading_of(self._file.reader)
            self._seen = tables.newest(self._file.reader)
            self._locked = tables.table_locked(self._file.reader)
            on_failure.pop_all()

    @classmethod
    def create(cls, path: Path, heading: Heading, first: Step, summary: str) -> Self:
        _write_first_step(path, heading, first, summary)
        return cls(path)

    def close(self) -> None:
        self._file.close()

    @property
    def path(self) -> Path:
        return self._file.path

    @property
    def at_risk(self) -> bool:
        """Closing it now might leave the game in no file."""
        return not (self._file.closed or self._file.untouched or self._file.renamed)

    @property
    def cursor(self) -> int:
        return self._seen.cursor

    @property
    def last(self) -> int:
        return self._seen.last

    def step(self, number: int) -> Step:
        with explained(self.path):
            return tables.step(self._file.reader, self._seen, number, self._parts)

    def log_of(self, number: int) -> tuple[int, list[Event]]:
        with explained(self.path):
            return tables.log_of(self._file.reader, self._seen, number)

    def append(self, step: Step, summary: str) -> None:
        revision = self._seen.next(self.cursor + 1, self.cursor + 1, summary)
        parts, self._parts = self._parts, Parts()  # what it learns is true only if the step is kept
        with self._writing(revision) as database:
            tables.add_step(database, revision, step, parts)
        self._parts = parts

    def move_to(self, number: int, summary: str) -> None:
        with self._writing(self._seen.next(number, self.last, summary)):
            pass

    @contextmanager
    def _writing(self, revision: Revision) -> Iterator[Connection]:
        replaced = "the save was moved or replaced just now."
        if not self._found_at_its_path():
            raise MovedOn(replaced)
        with explained(self.path), self._file.transaction() as database:
            if tables.newest(database) != self._seen:
                raise MovedOn(PLAYED_ELSEWHERE)
            tables.add_revision(database, revision)
            yield database
        if not (self._file.in_place or self._reopen(self.path, revision)):
            raise MovedOn(replaced)
        self._seen = revision

    @property
    def table_locked(self) -> bool:
        """As it was last read, while the file cannot be."""
        with suppress(SaveError), explained(self.path):
            if self._in_reach():
                self._locked = tables.table_locked(self._file.reader)
        return self._locked

    def lock_table(self, locked: bool) -> None:
        if not self._found_at_its_path():
            raise Refused("the save was moved or replaced. Take a step, which saves it again, and then try.")
        with explained(self.path), self._file.transaction() as database:
            tables.lock_table(database, locked)

    @property
    def sequel(self) -> Path | None:
        """The save of the game that the table went on to."""
        with suppress(SaveError), explained(self.path):
            if self._in_reach():
                return sequel.read(self._file.reader)
        return None

    def lead_to(self, path: Path) -> None:
        """This is not play, so the other game stays the latest for `resume`."""
        with explained(self.path):
            played = self.path.stat()
            if not played.st_mode & stat.S_IWUSR:  # one that is kept read-only stays so, even for root
                return
            with self._file.transaction() as database:
                sequel.write(database, path)
            os.utime(self.path, ns=(played.st_atime_ns, played.st_mtime_ns))

    @property
    def has_news(self) -> bool:
        """Whether another window has taken a step. This never rescues the game: a copy may be half written."""
        with explained(self.path):
            return self._in_reach() and tables.newest(self._file.reader) != self._seen

    def _in_reach(self) -> bool:
        """`_found_at_its_path`, cheap enough to ask all the time."""
        try:
            status = self.path.stat()
        except OSError:
            return False
        found = (status.st_ino, status.st_mtime_ns, status.st_size)
        if found == self._intruder or not self._found_at_its_path():
            self._intruder = found
            return False
        return True

    def catch_up(self, position: Position) -> tuple[str, Position] | None:
        news = "" if self._found_at_its_path() else self._rescue(position)
        with explained(self.path):
            newest = tables.newest(self._file.reader)
            if newest == self._seen and not news:
                return None
            position = tables.step(self._file.reader, newest, newest.cursor, self._parts).position
        self._seen = newest
        return news or PLAYED_ELSEWHERE, position

    def _found_at_its_path(self) -> bool:
        if self._file.untouched:
            return True
        needed = self._seen
        if not self._file.in_place:  # its successor must have the steps of other windows too
            with suppress(Unreadable), explained(self.path), closing(self._file.copy()) as copy:
                needed = tables.newest(copy) if tables.holds(copy, needed) else needed
        return self._reopen(self.path, needed)

    def _reopen(self, path: Path, revision: Revision) -> bool:
        """Go on in the file at this path, if it is this game and has reached this revision."""
        with suppress(Unreadable), explained(path), ExitStack() as unwanted:
            found = unwanted.enter_context(closing(SaveFile(path)))
            if tables.holds(found.reader, revision):
                unwanted.pop_all()
                self._file.close()
                self._file = found
                return True
        return False

    def _rescue(self, position: Position) -> str:
        """The path no longer holds the game, so write it out again. The result is what the table must be told."""
        lost = self.path
        self.rescues += 1
        with suppress(Unreadable), explained(lost), closing(self._file.copy()) as copy:
            if tables.holds(copy, self._seen):
                newest = tables.newest(copy)
                with suppress(SaveError):
                    write_new(copy, lost)
                if self._reopen(lost, newest):
                    return ""
                # The name follows from the game, so that each of its windows goes on in the same file.
                refuge = saved_games.rescue_path(self.heading.scenario, newest.stamp.hex())
                with explained(refuge), suppress(NameTaken):
                    refuge.parent.mkdir(parents=True, exist_ok=True)
                    write_new(copy, refuge)
                if self._reopen(refuge, newest):
                    cause = "was replaced by another file" if lost.exists() else "can no longer be reached"
                    return f"the save {cause}, so the whole game is now saved as {refuge.stem}."
        refuge = saved_games.rescue_path(self.heading.scenario, os.urandom(4).hex())
        _write_first_step(refuge, self.heading, Step(-1, (), position, []), self._seen.summary)
        found = SaveFile(refuge)
        self._file.close()
        self._file, self._parts = found, Parts()
        return f"the save was overwritten or lost, so the game is now saved as {refuge.stem}. Its log starts here."


def _write_first_step(path: Path, heading: Heading, first: Step, summary: str) -> None:
    with explained(path), closing(draft(heading, first, summary)) as database:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_new(database, path)
