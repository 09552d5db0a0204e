"""Saved games and campaigns that were removed. Nothing is deleted, so each can be got back."""

import shutil
from pathlib import Path

from bridge.saves.errors import explained
from rules.public.words import numbered
from scenarios.library.catalog import data_folder

HOMES = {".bridgewatch": "saves", ".campaign": "campaigns"}


def folder() -> Path:
    return data_folder() / "removed"


def paths() -> list[Path]:
    """The latest played first."""
    found = (path for suffix in HOMES for path in folder().glob(f"[!.]*{suffix}"))
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def _free(place: Path, stem: str, suffix: str) -> Path:
    place.mkdir(parents=True, exist_ok=True)
    return next(path for name in numbered(stem) if not (path := place / f"{name}{suffix}").exists())


def move(path: Path, to: Path) -> Path:
    with explained(path):
        shutil.move(path, to)
    return to


def remove(path: Path) -> Path:
    """A game that was saved under any other suffix is given the usual one."""
    with explained(path):
        return move(path, _free(folder(), path.stem, path.suffix if path.suffix in HOMES else ".bridgewatch"))


def keep_a_copy(path: Path) -> None:
    with explained(path):
        shutil.copy2(path, _free(folder(), path.stem, path.suffix))


def restore(path: Path) -> Path:
    """With a number after its name, if another has taken that."""
    with explained(path):
        return move(path, _free(data_folder() / HOMES[path.suffix], path.stem, path.suffix))
