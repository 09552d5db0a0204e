"""Where saved games are kept, and which there are."""

from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from bridge.saves import tables
from bridge.saves.errors import SaveError, explained
from bridge.saves.file import SaveFile, open_database
from rules.public.words import Refused, find, numbered
from scenarios.library.catalog import data_folder, typed_path

SUFFIX = ".bridgewatch"
MOST_REMEMBERED = 50


@dataclass(slots=True)
class SavedGame:
    path: Path
    played: datetime
    title: str = ""
    summary: str = ""
    problem: str = ""
    scenario: str = ""

    @property
    def name(self) -> str:
        """What `resume` takes."""
        return self.path.stem if self.path.parent == folder() else str(self.path)

    @property
    def label(self) -> str:
        """Its name, if someone has given it one."""
        return self.title if self.title and self.path.stem.startswith(f"{self.scenario[:60]}-") else self.path.stem


def folder() -> Path:
    return data_folder() / "saves"


def fresh_paths(scenario: str) -> Iterator[Path]:
    """To try in turn, since another new game may take any of them first."""
    stem = f"{scenario[:60]}-{datetime.now():%Y%m%d-%H%M%S}"
    return (folder() / f"{name}{SUFFIX}" for name in numbered(stem))


def rescue_path(scenario: str, stamp: str) -> Path:
    return folder() / f"{scenario[:60]}-rescued-{stamp[:8]}{SUFFIX}"


def _kept_elsewhere() -> list[Path]:
    with suppress(OSError):
        lines = (folder() / "elsewhere.txt").read_text("utf-8", "surrogateescape").splitlines()
        return [path for path in map(Path, lines) if path.is_file()]
    return []


def remember(path: Path) -> None:
    """A game saved outside the folder is listed too. It is safe even if this note cannot be written."""
    path = path.absolute()
    if path.parent != folder() or path.suffix != SUFFIX:
        paths = list(dict.fromkeys([path, *_kept_elsewhere()]))[:MOST_REMEMBERED]
        with suppress(OSError):
            folder().mkdir(parents=True, exist_ok=True)
            (folder() / "elsewhere.txt").write_text("\n".join(map(str, paths)), "utf-8", "surrogateescape")


def paths() -> list[Path]:
    """The latest played first."""
    ours = folder().glob(f"[!.]*{SUFFIX}")  # on a memory stick, macOS keeps a hidden `._NAME` beside each file
    found = [path for path in {*ours, *_kept_elsewhere()} if path.is_file()]
    return sorted(found, key=lambda path: (path.stat().st_mtime_ns, path), reverse=True)


def describe(path: Path) -> SavedGame:
    game = SavedGame(path, datetime.fromtimestamp(path.stat().st_mtime))
    try:
        with explained(path), closing(open_database(path)) as database:
            heading = tables.heading_of(database)
            game.title, game.scenario, game.summary = heading.title, heading.scenario, tables.summary_of(database)
    except SaveError as error:
        game.problem = str(error)
    return game


def identity(path: Path) -> str:
    """What a game is known by, whatever its name. Empty if there is none to read."""
    with suppress(SaveError), explained(path), closing(SaveFile(path)) as file:
        return tables.first_stamp(file.reader).hex()
    return ""


def revision(path: Path) -> str:
    """It differs after every step, undo and redo. Empty if there is no game to read."""
    with suppress(SaveError), explained(path), closing(SaveFile(path)) as file:
        return tables.newest(file.reader).stamp.hex()
    return ""


def locate(name: str | None) -> Path:
    """A file, a game's name in the folder, or else the latest."""
    if name and (Path(name).exists() or Path(name).name != name):
        return typed_path(name)
    known = paths()
    if not known:
        raise SaveError(
            f"there is no saved game{f' called {name}' if name else ' yet'}. `bridgewatch play` starts one."
        )
    if not name:
        return known[0]
    names = {path.stem: path for path in reversed(known)}
    try:
        return find(name.removesuffix(SUFFIX), names, "saved game called")
    except Refused as refusal:
        raise SaveError(str(refusal)) from None
