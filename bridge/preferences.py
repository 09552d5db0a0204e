"""Choices that the group has made once, each a word in a file of the data folder."""

from contextlib import suppress
from pathlib import Path

from scenarios.library.catalog import data_folder

_unsaved: dict[Path, str] = {}  # where the folder cannot be written, a choice lasts for this run


def recall(name: str) -> str:
    path = data_folder() / name
    with suppress(OSError, ValueError):
        return _unsaved.get(path) or path.read_text(encoding="utf-8").strip()
    return ""


def remember(name: str, choice: str) -> None:
    path = data_folder() / name
    _unsaved[path] = choice
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(choice, encoding="utf-8")
        del _unsaved[path]
